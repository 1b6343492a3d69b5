//! Prints and assembles the lines of a listing by *traces* of the encoder, which spare it the search.
//!
//! The `speller` prints a line as phrases, and `syntax` proves that the assembler would cut it at the same places. The
//! phrases fall into `groups` that share no free bit. The first time that a group comes, the encoder is run on it with
//! `symbolic` numbers, and what it does is kept as guards and outputs. From then on, all groups that pass those guards
//! are encoded by evaluating a few terms. So traces have no rule of their own for inverting or choosing, and whatever
//! they cannot follow is left to the search.

mod follower;
mod forest;
mod frame;
mod groups;
mod library;
mod members;
mod observe;
mod outline;
mod phrase;
mod placing;
mod record;
mod speech;
mod speller;
mod symbolic;
mod syntax;

use std::ops::Range;

use groups::{Encoder, Entry, Outcome, Progress};
use library::Task;
use members::{CellId, Form, Kind};
use rustc_hash::FxHashMap;
use speech::Speech;
use speller::{Place, Speller};
use syntax::LabelNames;

use super::assembler::place::Placer;
use super::{Reader, Record, image};
use crate::bits::{Bits, Cube, ones};
use crate::lower::code_reads::CodeReads;
use crate::lower::program::{Lowering, ShapeKey, Site};
use crate::model::{self, Layout, Model, Role, UnitId, Word};
use crate::term::{Flat, Label, Namer, Operator, Printer, Scene, StoreId, Substitution, TermId, Terms, Text, TextId};

/// A line that traces have printed.
#[derive(Clone, Debug)]
pub struct Spelled {
    phrases: Range<usize>,
    /// Whether it is one phrase, which tries each opcode that it may be.
    pub is_whole: bool,
}

/// A line of the word or bundle that is to be assembled.
pub enum Shown<'a> {
    /// The line of that number, as [`Traces::spell`] counts them, with pins on those bits of its entry.
    Line(usize, &'a Spelled, u128),
    Pool(StoreId),
}

/// What the assembler makes of some lines.
pub enum Assembled {
    /// The bytes that they came from.
    Same,
    /// Those, but another size in its first pass.
    OtherDraft,
    Other(Vec<u8>),
}

/// What follows from the layout of a word or bundle.
struct Arrangement {
    unit: UnitId,
    layout: usize,
    form: Form,
    /// The layouts that carry the same instructions.
    layouts: Vec<usize>,
    /// The opening line, if there is one, and then the others in order.
    places: Vec<Place>,
    /// What must hold of a word, or of the words of a bundle that are no instructions.
    rules: Vec<Flat>,
    /// The row of a word.
    opcode: Option<Flat>,
    /// For each 16 bytes, the bits that are neither fixed nor carry anything.
    spare: Vec<u128>,
    /// By the lines that are shown, whether the assembler gives each its own slot; first for the usual ones.
    usual: (u128, bool),
    is_placed: FxHashMap<u128, bool>,
}

/// All that has been learnt of one description's lines.
pub struct Traces {
    speller: Speller,
    encoder: Encoder,
    speech: Speech,
    arrangements: Vec<Arrangement>,
    /// By unit and layout: whether it has been met, and then its arrangement if traces can follow it.
    numbers: Vec<Vec<Option<Option<usize>>>>,
    current: usize,
}

impl Traces {
    /// Nothing if words that read one another may agree in several ways. With `has_names`, labels may have any name.
    pub fn new(model: &Model, has_names: bool) -> Option<Self> {
        CodeReads::of(model).is_acyclic.then_some(())?;
        let prefix = |text| match model.terms[TextId(text)] {
            Text::Label { base, unit, prefix, style, .. } => {
                Some(Label { base, unit, prefix, style }.name_prefix(&model.terms).to_owned())
            }
            _ => None,
        };
        let mut prefixes: Vec<String> = (0..model.terms.text_count() as u32).filter_map(prefix).collect();
        prefixes.sort_unstable();
        prefixes.dedup();
        Some(Self {
            speller: Speller::new(LabelNames { prefixes, is_any: has_names }),
            encoder: Encoder::default(),
            speech: Speech::default(),
            arrangements: Vec::new(),
            numbers: model.units.iter().map(|unit| vec![None; unit.layouts.len()]).collect(),
            current: 0,
        })
    }

    /// Has `reader` decode what starts at `offset`.
    #[inline]
    pub fn read_at(&mut self, lowering: &mut Lowering, reader: &mut Reader, offset: usize) -> Record {
        reader.read_with(offset, |reader, unit, layout| {
            let number = self.number(lowering, unit, layout)?;
            self.speller.forest.code.forget();
            let scene = reader.scene(0);
            let probe = self.speller.forest.code.probe(&lowering.terms, &[], &scene);
            let Arrangement { rules, opcode, .. } = &self.arrangements[number];
            rules.iter().all(|rule| probe.eval(rule).is_some_and(|value| value != 0)).then_some(())?;
            Some(if let Some(opcode) = opcode { Some(probe.eval(opcode)? as usize) } else { None })
        })
    }

    /// For when other bytes have been read in between.
    pub fn forget(&mut self) {
        self.speller.forest.code.forget();
    }

    #[inline]
    fn number(&mut self, lowering: &mut Lowering, unit: UnitId, layout: usize) -> Option<usize> {
        let known = self.numbers[unit.index()][layout];
        known.unwrap_or_else(|| self.arrange(lowering, unit, layout))
    }

    /// Turns to a word or bundle in that layout, and says whether traces can follow it.
    #[inline]
    pub fn begin(&mut self, lowering: &mut Lowering, unit: UnitId, layout: usize) -> bool {
        let Some(number) = self.number(lowering, unit, layout) else { return false };
        self.speech.truncate([0; 3]);
        (self.current, self.speech.reads_place) = (number, false);
        true
    }

    #[cold]
    fn arrange(&mut self, lowering: &mut Lowering, unit: UnitId, layout: usize) -> Option<usize> {
        let arrangement = self.arrangement(lowering, unit, layout);
        let number = arrangement.is_some().then_some(self.arrangements.len());
        self.arrangements.extend(arrangement);
        self.numbers[unit.index()][layout] = Some(number);
        number
    }

    fn arrangement(&mut self, lowering: &mut Lowering, id: UnitId, index: usize) -> Option<Arrangement> {
        let model = lowering.model();
        let (unit, layout) = (&model[id], &model[id].layouts[index]);
        // The script of an opcode table has its rows, and not what the table itself asks of a word.
        let is_bare = |line: &model::Line| {
            let format = &model[line.word.format];
            format.kind != model::Kind::Opcodes
                || !unit.is_bundle
                || format.conditions.is_empty() && format.fixed == Cube::ANY
        };
        let is_regular = model[unit.format].sizing.is_none() && unit.lines.iter().all(is_bare);
        (is_regular && !lowering.order_varies(id)).then_some(())?;
        let given =
            unit.stores.iter().zip(&layout.lens).map(|(&store, &len)| if model[store].has_ops { len } else { 0 });
        let shape = lowering.shape(&ShapeKey { unit: id, given: given.collect(), size: None, order: Vec::new() });
        let len =
            |store| unit.stores.iter().zip(&layout.lens).find(|(each, _)| **each == store).map_or(0, |(_, len)| *len);
        let numbered: Vec<_> = unit.lines.iter().enumerate().collect();
        let entries = numbered.chunk_by(|a, b| a.1.store == b.1.store).flat_map(|lines| {
            (0..len(lines[0].1.store)).flat_map(move |index| lines.iter().map(move |&(line, _)| (Some(line), index)))
        });
        let lines = unit.is_bundle.then_some((None, 0)).into_iter().chain(entries);
        let place = |(line, index)| self.speller.place(lowering, (id, line), Site { index, lens: shape.lens });
        let places: Vec<Place> = lines.map(place).collect();
        (places.len() <= 128).then_some(())?;
        let is_usual = |place: &Place| place.line.1.is_none_or(|line| unit.lines[line].role == Role::Op);
        let usual = places.iter().rev().fold(0, |shown, place| shown << 1 | u128::from(is_usual(place)));
        let mut rules = Vec::new();
        for part in if unit.is_bundle { &unit.parts } else { &unit.lines } {
            for rule in rules_of(model, &mut lowering.terms, &part.word) {
                let each = (0..len(part.store)).map(|index| lowering.term_at(rule, Site { index, lens: shape.lens }));
                rules.extend(
                    Vec::from_iter(each).into_iter().map(|rule| self.speller.forest.code.add(&lowering.terms, rule)),
                );
            }
        }
        let has_opcodes = !unit.is_bundle && model[unit.lines[0].word.format].kind == model::Kind::Opcodes;
        let opcode = has_opcodes.then(|| lowering.opcode_row((id, Some(0)))).flatten();
        let opcode = opcode.map(|row| lowering.term_at(row, Site { index: 0, lens: shape.lens }));
        Some(Arrangement {
            rules,
            opcode: opcode.map(|row| self.speller.forest.code.add(&lowering.terms, row)),
            unit: id,
            layout: index,
            form: self.encoder.library.members.form(lowering, id, &shape)?,
            layouts: shape.layouts.clone(),
            usual: (usual, is_placed(model, &places, usual)),
            places,
            spare: spare_bits(layout),
            is_placed: FxHashMap::default(),
        })
    }

    /// Whether the word or bundle has a target, or has read its address or other code.
    pub fn reads_place(&self) -> bool {
        self.speech.reads_place
    }

    /// Whether the instructions, with no other line among them, go to their own slots if each begins unmistakably.
    pub fn is_placed(&self) -> bool {
        self.arrangements[self.current].usual.1
    }

    /// Prints the line of that number: 0 for the opening one or a word, and then as [`Reader::lines`] has them. Gives
    /// nothing if it is left to the search.
    #[inline]
    pub fn spell(
        &mut self,
        lowering: &mut Lowering,
        reader: &Reader,
        number: usize,
        namer: &dyn Namer,
        printer: &mut Printer,
    ) -> Option<Spelled> {
        let (place, start) = (self.arrangements[self.current].places[number], self.speech.phrases.len());
        let is_whole = self.speller.spell(
            lowering,
            place,
            &reader.scene(place.site.index),
            Some(namer),
            printer,
            &mut self.speech,
        )?;
        Some(Spelled { phrases: start..self.speech.phrases.len(), is_whole })
    }

    /// Calls `visit` with the number of each instruction or opening line that may have a target, and with whether
    /// `printer` has that line and its targets.
    #[inline]
    pub fn find_targets(
        &mut self,
        lowering: &mut Lowering,
        reader: &Reader,
        printer: &mut Printer,
        mut visit: impl FnMut(usize, bool, &mut Printer),
    ) {
        let arrangement = &self.arrangements[self.current];
        for (number, &place) in
            arrangement.places.iter().enumerate().filter(|(number, _)| arrangement.usual.0 >> number & 1 == 1)
        {
            let scene = reader.scene(place.site.index);
            if place.has_label && self.speller.may_have_target(lowering, place, &scene) {
                visit(
                    number,
                    self.speller.spell(lowering, place, &scene, None, printer, &mut self.speech).is_some(),
                    printer,
                );
            }
        }
    }

    /// What the assembler makes of `lines`, for the record of `reader` with those `bytes`; nothing if that takes a search.
    pub fn assemble<'a>(
        &mut self,
        lowering: &mut Lowering,
        reader: &Reader,
        bytes: &[u8],
        lines: impl Iterator<Item = Option<Shown<'a>>>,
    ) -> Option<Assembled> {
        let inputs = self.speech.inputs.len();
        let listed = self.enter(lowering, reader, lines);
        let assembled = listed.and_then(|listed| self.encode(lowering, reader, bytes, &listed));
        self.speech.inputs.truncate(inputs);
        assembled
    }

    /// Gives the encoder its entries, and says which pools are listed.
    fn enter<'a>(
        &mut self,
        lowering: &mut Lowering,
        reader: &Reader,
        lines: impl Iterator<Item = Option<Shown<'a>>>,
    ) -> Option<Vec<StoreId>> {
        let Self {
            speller, encoder: Encoder { library: library::Library { members, .. }, entries, .. }, speech, ..
        } = self;
        let (model, arrangement, cells) =
            (lowering.model(), &mut self.arrangements[self.current], reader.scene(0).cells);
        let (mut listed, mut shown) = (Vec::new(), 0);
        entries.clear();
        for line in lines {
            match line? {
                Shown::Pool(store) => {
                    let member = members.of_kind(Kind::Pool(store, reader.entries(store).len() as u32));
                    entries.insert(listed.len(), Entry::new(member, speech.inputs.len() as u32, None));
                    speech.inputs.extend(reader.entries(store).iter().map(|&entry| entry as i128));
                    listed.push(store);
                }
                Shown::Line(number, spelled, pinned) => {
                    shown |= 1 << number;
                    if pinned != 0 {
                        let Place { line: (unit, line), site, .. } = arrangement.places[number];
                        let cell = model.terms[model[unit].lines[line?].store].first_cell + site.index as usize;
                        entries.push(Entry::new(
                            members.of_kind(Kind::Pin(cell as CellId, pinned)),
                            speech.inputs.len() as u32,
                            None,
                        ));
                        speech.inputs.push(cells[cell] as i128);
                    }
                    for &said in &speech.phrases[spelled.phrases.clone()] {
                        entries.push(Entry::new(members.of_phrase(lowering, speller, said), said.inputs, said.row));
                    }
                }
            }
        }
        entries.extend(arrangement.form.closing.iter().map(|&member| Entry::new(member, 0, None)));
        let Arrangement { usual, is_placed: known, places, .. } = arrangement;
        (if shown == usual.0 {
            usual.1
        } else {
            *known.entry(shown).or_insert_with(|| is_placed(model, places, shown))
        })
        .then_some(listed)
    }

    fn encode(
        &mut self,
        lowering: &mut Lowering,
        reader: &Reader,
        bytes: &[u8],
        listed: &[StoreId],
    ) -> Option<Assembled> {
        let (model, scene) = (lowering.model(), Scene { recall: None, ..reader.scene(0) });
        let outcome = self.run(lowering, &scene, false)?;
        let (arrangement, found) = (&self.arrangements[self.current], &self.encoder.cells);
        let unit = &model[arrangement.unit];
        self.speech.reads_place |= outcome.reads_place;
        let is_same = |(store, &len): (&StoreId, &u32)| {
            let cells = model.terms[*store].first_cell..model.terms[*store].first_cell + len as usize;
            found[cells.clone()].iter().zip(&scene.cells[cells]).all(|(progress, entry)| progress.found == *entry)
        };
        let is_zero = |(index, spare): (usize, &u128)| *spare == 0 || image::chunk(bytes, 16 * index) & spare == 0;
        if outcome.layout != arrangement.layout
            || !unit.stores.iter().zip(&unit.layouts[outcome.layout].lens).all(is_same)
            || !arrangement.spare.iter().enumerate().all(is_zero)
        {
            let found = packed(model, &unit.layouts[outcome.layout], found);
            return (found != bytes).then_some(Assembled::Other(found));
        }
        let is_ahead = |input: &u32| self.speech.inputs[*input as usize] > scene.here.into();
        if !unit.is_bundle || !self.speech.labels.iter().any(is_ahead) {
            return Some(Assembled::Same);
        }
        let size = self.draft_size(lowering, reader, &scene, listed)?;
        Some(if size == bytes.len() { Assembled::Same } else { Assembled::OtherDraft })
    }

    /// The size that the assembler's first pass gives a bundle that has a label ahead.
    fn draft_size(
        &mut self,
        lowering: &mut Lowering,
        reader: &Reader,
        scene: &Scene,
        listed: &[StoreId],
    ) -> Option<usize> {
        let arrangement = &self.arrangements[self.current];
        let unit = &lowering.model()[arrangement.unit];
        let has_room = |layout: &&Layout| {
            unit.stores
                .iter()
                .zip(&layout.lens)
                .all(|(store, &len)| !listed.contains(store) || len as usize >= reader.entries(*store).len())
        };
        let least = arrangement
            .layouts
            .iter()
            .map(|&index| &unit.layouts[index])
            .filter(has_room)
            .map(|layout| layout.size)
            .min()?;
        if !listed.is_empty() {
            return Some(least);
        }
        let inputs = self.speech.inputs.clone();
        for &label in self.speech.labels.iter().filter(|&&label| inputs[label as usize] > scene.here.into()) {
            self.speech.inputs[label as usize] = i128::from(scene.here) + least as i128;
        }
        let outcome = self.run(lowering, scene, true);
        self.speech.inputs = inputs;
        Some(unit.layouts[outcome?.layout].size)
    }

    #[inline]
    fn run(&mut self, lowering: &mut Lowering, scene: &Scene, is_draft: bool) -> Option<Outcome> {
        let Arrangement { unit, form, .. } = &self.arrangements[self.current];
        let layouts = &lowering.model()[*unit].layouts;
        let outcome = self.encoder.encode(&mut Task {
            lowering,
            speller: &self.speller,
            form,
            inputs: &self.speech.inputs,
            scene,
            is_draft,
        })?;
        // The end has been taken to lie where it does.
        (!outcome.reads_end || layouts[outcome.layout].size as u64 == scene.end.wrapping_sub(scene.here))
            .then_some(outcome)
    }
}

/// Whether the lines of `places` that have a bit in `shown` go to their own slots, if only their order tells apart
/// those of one format.
fn is_placed(model: &Model, places: &[Place], shown: u128) -> bool {
    let mut placer = Placer::new(model, places[0].line.0);
    let lines = places.iter().enumerate().filter(|(number, _)| shown >> number & 1 == 1);
    lines.filter_map(|(_, place)| Some((place.line.1?, place.site.index))).all(|(line, index)| {
        placer.first_like(line) == Some(line) && placer.take(line) == super::solver::Place::Word(line, index)
    })
}

/// Terms that all hold only if the format of `word` takes it.
fn rules_of(model: &Model, terms: &mut Terms, word: &Word) -> Vec<TermId> {
    let (format, mut args, mut rules) = (&model[word.format], Substitution::of_args(&word.args), Vec::new());
    if format.fixed != Cube::ANY {
        let bits = Bits::from_mask(format.fixed.mask);
        let (value, fixed) = (bits.gather(format.fixed.value), terms.gather(word.args[0], bits));
        rules.push(terms.binary_with(Operator::Equal, fixed, value as i128));
    }
    if let Some(row) = format.row.filter(|_| format.kind == model::Kind::Opcodes) {
        let row = args.term(terms, row);
        rules.push(terms.add(crate::term::Term::Maybe(row, 0)));
    }
    rules.extend(format.conditions.iter().map(|rule| args.term(terms, rule.condition)));
    rules
}

fn spare_bits(layout: &Layout) -> Vec<u128> {
    let mut used = vec![0; layout.size];
    layout.moves.iter().for_each(|each| image::write(&mut used, each.at, each.width, ones(each.width)));
    let spare = |index: usize| {
        let fixed = layout.fixed.get(index).map_or(0, |cube| cube.mask);
        ones(8 * (layout.size - 16 * index).min(16) as u32) & !image::chunk(&used, 16 * index) & !fixed
    };
    (0..layout.size.div_ceil(16)).map(spare).collect()
}

/// The bytes that `layout` makes of the entries `cells`.
fn packed(model: &Model, layout: &Layout, cells: &[Progress]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(layout.size + 16);
    layout.fixed.iter().for_each(|cube| bytes.extend(cube.value.to_le_bytes()));
    bytes.resize(layout.size, 0);
    for each in &layout.moves {
        let entry = cells[model.terms[each.store].first_cell + each.entry as usize].found;
        image::write(&mut bytes, each.at, each.width, entry >> each.low & ones(each.width));
    }
    bytes
}
