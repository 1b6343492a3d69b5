//! Finds examples in the `test` lines.

use rustc_hash::FxHashMap;

use super::inline;
use crate::Description;
use crate::interpret::{Op, Reader, State};
use crate::model::{Format, FormatId, Kind, Model, Test, TestClaim, Typed, Word};
use crate::term::{Printer, Reads, Scene, StoreId, TextId};

const MOST_OF_A_FORMAT: usize = 3;
const BYTES_IN_A_LINE: usize = 16;

/// A word and its text.
#[derive(Clone, Debug)]
pub struct Example {
    /// The word, and what else its text depends on, as Markdown.
    pub word: String,
    pub text: String,
}

impl Example {
    /// `op` of the record that `reader` has just decoded, unless it has no text.
    pub fn of(model: &Model, reader: &Reader, op: &Op, printer: &mut Printer) -> Option<Self> {
        let (text, table) = (reader.print(op, printer)?.to_owned(), op.line.word.format);
        let template = reader.variant(op).map_or(op.line.text, |row| model[table].variants[row].text);
        let pools = model.pools().map(|(pool, _)| (pool, reader.entries(pool)));
        Some(Self { word: word_with_context(model, table, op.bits, template, reader.scene(0).here, pools), text })
    }
}

/// The first examples of each thing.
#[derive(Debug, Default)]
pub struct Examples {
    /// By enum and row.
    pub rows: FxHashMap<(FormatId, usize), Example>,
    pub formats: FxHashMap<FormatId, Vec<Example>>,
    /// By the bundle's format: its bytes, then its listing.
    pub bundles: FxHashMap<FormatId, Vec<String>>,
}

impl Examples {
    pub fn new(description: &Description) -> Self {
        let (model, mut examples) = (description.model(), Self::default());
        for test in &model.tests {
            match &test.claim {
                TestClaim::Code { bytes, prints: true, .. } => examples.add_code(description, test, bytes),
                TestClaim::Code { .. } => {}
                TestClaim::Word { word, texts, values } => {
                    let Some(bits) = model.terms.as_const(word.bits()) else { continue };
                    let printed = texts.iter().map(|(_, text, _)| text.clone());
                    let values = values.iter().map(|(name, _, value, _)| match value {
                        Some(value) => format!("{name} = {value}"),
                        None => format!("{name} = none"),
                    });
                    let text = inline::join(printed.chain(values), ", ");
                    let pools = test.pools.iter().map(|(pool, entries)| (*pool, &entries[..]));
                    let shown = word_with_context(
                        model,
                        word.format,
                        bits as u128,
                        model[word.format].text,
                        test.address,
                        pools,
                    );
                    examples.add_to_format(word.format, Example { word: shown, text });
                }
            }
        }
        examples
    }

    fn add_to_format(&mut self, format: FormatId, example: Example) {
        let examples = self.formats.entry(format).or_default();
        if examples.len() < MOST_OF_A_FORMAT && examples.iter().all(|other| other.text != example.text) {
            examples.push(example);
        }
    }

    fn add_code(&mut self, description: &Description, test: &Test, bytes: &[u8]) {
        let (model, mut printer) = (description.model(), Printer::default());
        let mut reader = Reader::bare(description, bytes, test.address);
        for (pool, entries) in &test.pools {
            reader.set_pool(*pool, entries);
        }
        while let Some(record) = reader.next() {
            let State::Decoded(unit, _) = record.state else { continue };
            let mut listing: Vec<String> = reader.print_opening(&mut printer).map(str::to_owned).into_iter().collect();
            for op in reader.ops() {
                let Some(example) = Example::of(model, &reader, &op, &mut printer) else { continue };
                listing.push(format!("    {}", example.text));
                for row in rows_of(model, &reader, &op) {
                    self.rows.entry(row).or_insert_with(|| example.clone());
                }
                if let Some((format, _)) = reader.format(&op) {
                    self.add_to_format(format, example);
                }
            }
            if model[unit].is_bundle {
                self.add_bundle(model[unit].format, &bytes[record.offset..][..record.size], listing);
            }
        }
    }

    /// Keeps the first bundle that has several instructions, or else the fullest.
    fn add_bundle(&mut self, format: FormatId, bytes: &[u8], listing: Vec<String>) {
        const ENOUGH: usize = 4;
        let dump = bytes.chunks(BYTES_IN_A_LINE).map(|line| format!("; {}", crate::notation::hex_bytes(line)));
        let length = |lines: &[String]| lines.iter().filter(|line| !line.starts_with(';')).count().min(ENOUGH);
        if self.bundles.get(&format).is_none_or(|kept| length(kept) < length(&listing)) {
            self.bundles.insert(format, dump.chain(listing).collect());
        }
    }
}

/// The words within a plain format that are opcodes: the enum that gives it its mnemonic, and any opcode table.
pub fn opcode_words<'a>(model: &'a Model, format: &'a Format) -> impl Iterator<Item = &'a Word> {
    let name = format.mnemonic.as_ref().and_then(Typed::word);
    let fields = format.named_fields().filter(|(field, _)| field.role.is_none()).filter_map(|(_, value)| value.word());
    name.into_iter().chain(fields.filter(move |word| model[word.format].kind == Kind::Opcodes && Some(*word) != name))
}

/// The rows that `op` is: of its own table, and of the [`opcode_words`] in it.
pub fn rows_of(model: &Model, reader: &Reader, op: &Op) -> Vec<(FormatId, usize)> {
    let Some((format, args)) = reader.format(op) else { return Vec::new() };
    let scene = reader.scene(op.index);
    let inner = opcode_words(model, &model[format]).filter_map(|word| {
        let args = word.args.iter().map(|&arg| model.terms.eval(arg, &args, &scene));
        let args: Vec<i128> = args.map(|arg| arg.unwrap_or(0)).collect();
        Some((word.format, model.terms.eval(model[word.format].row?, &args, &scene)? as usize))
    });
    reader.variant(op).map(|row| (op.line.word.format, row)).into_iter().chain(inner).collect()
}

fn word_with_context<'a>(
    model: &Model,
    format: FormatId,
    bits: u128,
    text: Option<TextId>,
    address: u64,
    pools: impl Iterator<Item = (StoreId, &'a [u128])>,
) -> String {
    let (width, sizing) = (model[format].width, model[format].sizing.as_ref());
    let mut shown =
        inline::code(&match sizing.and_then(|each| model.terms.eval(each.size, &[bits as i128], &Scene::EMPTY)) {
            Some(size) => inline::number(model.leading(bits, width, size as usize), 8 * size as u32),
            None => inline::number(bits, width),
        });
    if address != 0 && text.is_some_and(|text| model.terms.text_facts(text).reads.any(Reads::ADDRESS)) {
        shown += &format!(" at `{:#x}`", address / model.address_unit());
    }
    for (pool, entries) in pools.filter(|(_, entries)| !entries.is_empty()) {
        let entries = inline::join(entries.iter().map(|&entry| inline::number(entry, model.terms[pool].width)), ", ");
        shown += &format!(" with {}", inline::code(&format!("{} [{entries}]", model[pool].about.name)));
    }
    shown
}
