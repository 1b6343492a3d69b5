//! What traces work out once for each layout: its lines, and what must hold of its words.

use rustc_hash::FxHashMap;

use super::Traces;
use super::members::{CellId, Form};
use super::speller::Place;
use crate::bits::{Bits, Cube, ones};
use crate::interpret::assembler::place::Placer;
use crate::interpret::{image, solver};
use crate::lower::program::{Lowering, ShapeKey, Site};
use crate::lower::unpack::Unpacking;
use crate::model::{self, Layout, Model, Role, UnitId, Word};
use crate::term::{Flat, Operator, Substitution, TermId, Terms};

/// What follows from the layout of a word or bundle.
pub struct Arrangement {
    pub unit: UnitId,
    pub layout: usize,
    pub form: Form,
    /// The layouts that carry the same instructions.
    pub layouts: Vec<usize>,
    /// The opening line, if there is one, and then the others in order.
    pub places: Vec<Place>,
    /// What must hold of a word, or of the words of a bundle that are no instructions.
    pub rules: Vec<Flat>,
    /// The row of a word.
    pub opcode: Option<Flat>,
    /// The entries that it carries.
    pub cells: Vec<CellId>,
    /// The bits that are neither fixed nor carry anything, each 128 with their first byte.
    pub spare: Vec<(usize, u128)>,
    /// By the lines that are shown, whether the assembler gives each its own slot; first for the usual ones.
    pub usual: (u128, bool),
    pub is_placed: FxHashMap<u128, bool>,
}

impl Traces {
    pub(super) fn arrangement(&mut self, lowering: &mut Lowering, id: UnitId, index: usize) -> Option<Arrangement> {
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
        let Unpacking { lines, cells, .. } = Unpacking::new(model, unit, layout);
        let entries = lines.iter().map(|&[line, index, _]| (Some(line as usize), index));
        let lines = unit.is_bundle.then_some((None, 0)).into_iter().chain(entries);
        let place = |(line, index)| self.speller.place(lowering, (id, line), Site { index, lens: shape.lens });
        let places: Vec<Place> = lines.map(place).collect();
        (places.len() <= 128).then_some(())?;
        let is_usual = |place: &Place| place.line.1.is_none_or(|line| unit.lines[line].role == Role::Op);
        let usual = places.iter().rev().fold(0, |shown, place| shown << 1 | u128::from(is_usual(place)));
        let mut rules = Vec::new();
        for part in if unit.is_bundle { &unit.parts } else { &unit.lines } {
            for rule in rules_of(model, &mut lowering.terms, &part.word, unit.is_bundle) {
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
            cells,
            spare: spare_bits(layout),
            is_placed: FxHashMap::default(),
        })
    }
}

/// Whether the lines of `places` that have a bit in `shown` go to their own slots, if only their order tells apart
/// those of one format.
pub fn is_placed(model: &Model, places: &[Place], shown: u128) -> bool {
    let mut placer = Placer::new(model, places[0].line.0);
    let lines = places.iter().enumerate().filter(|(number, _)| shown >> number & 1 == 1);
    lines.filter_map(|(_, place)| Some((place.line.1?, place.site.index))).all(|(line, index)| {
        placer.first_like(line) == Some(line) && placer.take(line) == solver::Place::Word(line, index)
    })
}

/// Terms that all hold only if the format of `word` takes it. That it has a row is among them `with_row`.
fn rules_of(model: &Model, terms: &mut Terms, word: &Word, with_row: bool) -> Vec<TermId> {
    let (format, mut args, mut rules) = (&model[word.format], Substitution::of_args(&word.args), Vec::new());
    if format.fixed != Cube::ANY {
        let bits = Bits::from_mask(format.fixed.mask);
        let (value, fixed) = (bits.gather(format.fixed.value), terms.gather(word.args[0], bits));
        rules.push(terms.binary_with(Operator::Equal, fixed, value as i128));
    }
    if let Some(row) = format.row.filter(|_| with_row && format.kind == model::Kind::Opcodes) {
        let row = args.term(terms, row);
        rules.push(terms.add(crate::term::Term::Maybe(row, 0)));
    }
    rules.extend(format.conditions.iter().map(|rule| args.term(terms, rule.condition)));
    rules
}

fn spare_bits(layout: &Layout) -> Vec<(usize, u128)> {
    let mut used = vec![0; layout.size];
    layout.moves.iter().for_each(|each| image::write(&mut used, each.at, each.width, ones(each.width)));
    let spare = |index: usize| {
        let fixed = layout.fixed.get(index).map_or(0, |cube| cube.mask);
        ones(8 * (layout.size - 16 * index).min(16) as u32) & !image::chunk(&used, 16 * index) & !fixed
    };
    (0..layout.size.div_ceil(16)).map(|index| (16 * index, spare(index))).filter(|(_, bits)| *bits != 0).collect()
}
