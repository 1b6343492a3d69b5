//! Takes apart a word of the stream, or a bundle with its pieces and slots.

use isa_dsl::bits::{Bits, Run};
use isa_dsl::interpret::{Op, Reader, Record, State};
use isa_dsl::model::{Element, FormatId, Layout, Line, Role, Unit};
use isa_dsl::notation::hex_bytes;
use isa_dsl::term::{Printer, Reads, SELF_ARG, StoreId};
use isa_dsl::{Description, Program};
use serde::Serialize;

use super::effects::EffectsView;
use super::nearest::{self, Near};
use super::word::{Viewer, WordView};
use crate::Place;
use crate::bundle::{element_bit, element_bits};

/// All that there is to say about a record.
#[derive(Default, Serialize)]
pub struct Explanation {
    pub offset: usize,
    pub address: u64,
    #[serde(serialize_with = "as_hex")]
    pub bytes: Vec<u8>,
    /// Why it does not decode.
    pub reason: Option<String>,
    pub bundle: Option<BundleView>,
    pub words: Vec<WordView>,
    pub nearest: Vec<Near>,
}

#[derive(Serialize)]
pub struct BundleView {
    pub kind: String,
    pub opening: Option<String>,
    /// The line of its `layout`.
    pub place: Place,
    pub elements: Vec<ElementView>,
}

/// A piece, slice or padding.
#[derive(Serialize)]
pub struct ElementView {
    pub name: String,
    /// In the order of the stream.
    pub bits: String,
    pub raw: String,
    pub lines: Vec<PieceLine>,
}

#[derive(Serialize)]
pub struct PieceLine {
    pub bits: String,
    pub raw: String,
    /// Its right side.
    pub holds: String,
    pub place: Place,
}

/// Some bits of a word, and where the bundle has them.
#[derive(Serialize)]
pub struct Source {
    pub bits: String,
    /// An index into the bundle's elements.
    pub element: u32,
    pub name: String,
    pub element_bits: String,
    pub place: Place,
}

fn as_hex<S: serde::Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&hex_bytes(bytes))
}

/// `record` is the last that `reader` gave.
pub fn explain(description: &Description, program: &Program, reader: &Reader, record: &Record) -> Explanation {
    let rest = &program.code[record.offset..];
    let mut explanation = Explanation {
        offset: record.offset,
        address: program.address.wrapping_add(record.offset as u64),
        bytes: rest[..record.size].to_vec(),
        ..Explanation::default()
    };
    match &record.state {
        State::Undecoded(fault) => {
            explanation.reason = Some(fault.to_string());
            explanation.nearest = nearest::units(description, rest, record.size);
        }
        State::Decoded(unit, layout) => {
            let unit = &description.model()[*unit];
            let parts = Parts { description, reader, unit, layout: &unit.layouts[*layout] };
            explanation.bundle = unit.is_bundle.then(|| parts.bundle(&explanation.bytes));
            explanation.words = unit.stores.iter().flat_map(|&store| parts.slot(store)).collect();
        }
    }
    explanation
}

/// A word of any format, outside the stream.
pub fn of_word(description: &Description, reader: &Reader, id: FormatId, args: &[i128]) -> Explanation {
    let (model, viewer) = (description.model(), Viewer { description, reader, index: 0 });
    let mut words = viewer.view(id, args);
    let needs_nothing_else =
        |text: &_| !model.terms.text_facts(*text).reads.without(Reads::arg(SELF_ARG)).any(Reads::ARGS);
    words[0].text = model[id].text.filter(needs_nothing_else).and_then(|text| viewer.print(text, args));
    Explanation { words, ..Explanation::default() }
}

/// The record that a reader has just decoded.
struct Parts<'a> {
    description: &'a Description,
    reader: &'a Reader<'a>,
    unit: &'a Unit,
    layout: &'a Layout,
}

impl Parts<'_> {
    fn name(&self, element: &Element) -> String {
        self.description.sources().text(element.span).to_owned()
    }

    fn bundle(&self, bytes: &[u8]) -> BundleView {
        let model = self.description.model();
        let element = |element: &Element| {
            let bits = element_bits(bytes, element.offset, element.width, model.big_endian);
            let mut lines: Vec<_> = element.piece.iter().flat_map(|&piece| &self.unit.pieces[piece].lines).collect();
            lines.retain(|(_, position)| position.width() > 0);
            let lines = lines.into_iter().map(|(about, position)| PieceLine {
                bits: model.position(position, element.width),
                raw: format!("{:#x}", position.gather(bits)),
                holds: about.name.clone(),
                place: Place::of(self.description, about.span),
            });
            ElementView {
                name: self.name(element),
                bits: Bits::run(element.offset, element.width).to_string(),
                raw: format!("{bits:#x}"),
                lines: lines.collect(),
            }
        };
        BundleView {
            kind: model[self.unit.format].about.name.clone(),
            opening: self.reader.print_opening(&mut Printer::default()).map(str::to_owned),
            place: Place::of(self.description, self.unit.layout_lines[self.layout.line].span),
            elements: self.layout.elements.iter().map(element).collect(),
        }
    }

    /// The words in each entry of a slot.
    fn slot(&self, id: StoreId) -> Vec<WordView> {
        let (model, store) = (self.description.model(), &self.description.model()[id]);
        let mut lines: Vec<&Line> = Vec::new();
        for line in self.unit.lines.iter().chain(&self.unit.parts).filter(|line| line.store == id) {
            // A word that only holds others is shown through them.
            let fields = &model[line.word.format].fields;
            let is_wrapper = !fields.is_empty() && fields.iter().all(|field| field.role.is_some());
            if !is_wrapper && !lines.iter().any(|known| known.word == line.word) {
                lines.push(line);
            }
        }
        let mut words = Vec::new();
        for (&entry, index) in self.reader.entries(id).iter().zip(0..) {
            let viewer = Viewer { description: self.description, reader: self.reader, index };
            if lines.is_empty() {
                let (width, slot) = (model.terms[id].width, Some(store.entry_name(index)));
                let from = self.sources(id, index, &Bits::run(0, width));
                words.push(WordView { slot, from, ..viewer.plain(&store.about, width, entry) });
            }
            for &line in &lines {
                let mut views = viewer.view(line.word.format, &viewer.args(&line.word, &[]));
                let op = Op { line, index, bits: line.bits.gather(entry) };
                views[0].text = self.reader.print(&op, &mut Printer::default()).map(str::to_owned);
                views[0].effects = (line.role == Role::Op).then(|| EffectsView::of(&self.reader.effects(&op)));
                if self.unit.is_bundle {
                    views[0].slot = Some(model.path(line, index));
                    views[0].from = self.sources(id, index, &line.bits);
                }
                words.extend(views);
            }
        }
        words
    }

    /// Where the bits `part` of an entry come from.
    fn sources(&self, store: StoreId, entry: u32, part: &Bits) -> Vec<Source> {
        let model = self.description.model();
        let moves: Vec<_> =
            self.layout.moves.iter().filter(|each| (each.store, each.entry) == (store, entry)).collect();
        let trace = |bit: u32| {
            let in_entry = part.scatter(1 << bit).trailing_zeros();
            let found = *moves.iter().find(|each| (each.low..each.low + each.width).contains(&in_entry))?;
            let element = &self.layout.elements[found.element as usize];
            Some((
                bit,
                found,
                element_bit(element.offset, element.width, found.at + in_entry - found.low, model.big_endian),
            ))
        };
        let traced: Vec<_> = (0..part.width()).filter_map(trace).collect();
        let source = |run: &[(u32, &isa_dsl::model::Move, u32)]| {
            let (first, element) = (run[0].1, &self.layout.elements[run[0].1.element as usize]);
            Source {
                bits: model.position(&run.iter().map(|&(low, ..)| Run { low, width: 1 }).collect(), part.width()),
                element: first.element,
                name: self.name(element),
                element_bits: model
                    .position(&run.iter().map(|&(.., low)| Run { low, width: 1 }).collect(), element.width),
                place: Place::of(self.description, first.span),
            }
        };
        traced.chunk_by(|a, b| (a.1.element, a.1.span) == (b.1.element, b.1.span)).map(source).collect()
    }
}
