//! Holds a generated module against the interpreter.

use isa_dsl::interpret::{Reader, State};
use isa_dsl::model::{Format, FormatId};
use isa_dsl::term::{Printer, Scene};
use isa_dsl::{Description, Origin, Program};

#[path = "effects.rs"]
mod effects;
pub use effects::effects_agree;

/// What a decoder makes of one record: its offset and size, then its fault or its lines.
pub type Reading = (usize, usize, Vec<String>);

/// Seeded bytes. Runs of zeros and ones reach fixed bits that chance would not.
pub fn noise(seed: u64, len: usize) -> Vec<u8> {
    let mut state = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1;
    let byte = |_| {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        let [kind, value, mask, ..] = (state >> 16).to_le_bytes();
        [0, 0xff, value & mask, value & 15].get(usize::from(kind % 8)).copied().unwrap_or(value)
    };
    (0..len).map(byte).collect()
}

/// The interpreter's reading. A bundle's instructions have their mnemonic in front.
pub fn interpreted(description: &Description, program: &Program) -> Vec<Reading> {
    let (mut reader, mut printer, mut readings) = (Reader::new(description, program), Printer::default(), Vec::new());
    while let Some(record) = reader.next() {
        let mut lines = Vec::new();
        match record.state {
            State::Undecoded(fault) => lines.push(fault.to_string()),
            State::Decoded(unit, _) => {
                let is_bundle = description.model()[unit].is_bundle;
                lines.extend(is_bundle.then(|| reader.print_opening(&mut printer).unwrap_or(".raw 0x0").to_owned()));
                for op in reader.ops() {
                    let text = reader.print(&op, &mut printer).map_or(raw(op.bits, op.line.bits.width()), str::to_owned);
                    lines.push(if is_bundle { format!("{:?} {text}", reader.mnemonic(&op)) } else { text });
                }
            }
        }
        readings.push((record.offset, record.size, lines));
    }
    readings
}

/// The generated code's reading, where `lines` gives those of a word or bundle in its context.
macro_rules! generated {
    ($context:expr, |$value:ident, $here:pat_param| $lines:expr) => {{
        let context = $context;
        let readings = context.program().map(|record| match record {
            Ok(found) => {
                let ($value, $here) = (found.value, &context.at_offset(found.offset));
                (found.offset, found.size, $lines)
            }
            Err(error) => (error.offset, error.size, vec![error.cause.to_string()]),
        });
        readings.collect::<Vec<_>>()
    }};
}
pub(crate) use generated;

/// The lines of a bundle, after its opening line.
macro_rules! bundle_lines {
    ($opening:expr, $bundle:expr, $here:expr) => {{
        let ops = $bundle.instructions($here).map(|op| format!("{:?} {op}", op.mnemonic()));
        std::iter::once($opening.to_string()).chain(ops).collect::<Vec<_>>()
    }};
}
pub(crate) use bundle_lines;

/// Checks that the readings are the same, and gives how many records decoded.
#[track_caller]
pub fn agree(description: &Description, program: &Program, generated: &[Reading]) -> usize {
    let interpreted = interpreted(description, program);
    for (found, expected) in generated.iter().zip(&interpreted) {
        assert_eq!(found, expected, "in {:02x?}", &program.code[expected.0..][..expected.1]);
    }
    assert_eq!(generated.len(), interpreted.len());
    Reader::new(description, program).filter(|record| matches!(record.state, State::Decoded(..))).count()
}

fn raw(bits: u128, width: u32) -> String {
    format!(".raw 0x{bits:0digits$x}", digits = width.div_ceil(4) as usize)
}

pub fn compile(text: &str) -> Description {
    Description::compile(&Origin::text("isa", text), None).unwrap()
}

/// Noise, with five entries in each pool.
pub fn program(description: &Description) -> Program {
    let mut program = Program::new(noise(1, 20_001));
    program.address = 0x1000;
    for (_, pool) in description.model().pools() {
        program.pools.insert(pool.about.name.clone(), vec![0, 1, 0xbeef, 0xffff_ffff, 77]);
    }
    program
}

/// What an accessor gives, as the interpreter would hold it.
pub trait Number {
    fn number(self) -> Option<i128>;
}

macro_rules! numbers {
    ($($ty:ty),*) => {$(
        impl Number for $ty {
            fn number(self) -> Option<i128> {
                Some(self as i128)
            }
        }
    )*};
}
numbers!(bool, u8, u16, u32, u64, u128, i8, i16, i32, i64, i128);

impl<T: Number> Number for Option<T> {
    fn number(self) -> Option<i128> {
        self?.number()
    }
}

/// One word of a format, at the start of a program.
pub struct Probe<'a> {
    pub bits: u128,
    description: &'a Description,
    format: &'a Format,
    reader: Reader<'a>,
}

/// Words of the format `name`: its extremes, and noise.
pub fn probes<'a>(description: &'a Description, program: &'a Program, name: &str) -> Vec<Probe<'a>> {
    let format = description.model().formats.iter().find(|format| format.about.name == name).unwrap();
    let (all, noise) = (u128::MAX >> (128 - format.width), noise(2, 16 * 600));
    let words = noise.as_chunks().0.iter().map(|bytes| u128::from_le_bytes(*bytes) & all);
    let probe = |bits| Probe { bits, description, format, reader: Reader::new(description, program) };
    [0, all, all >> 1, all ^ all >> 1].into_iter().chain(words).map(probe).collect()
}

impl Probe<'_> {
    fn scene(&self) -> Scene<'_> {
        let (model, scene) = (self.description.model(), self.reader.scene(0));
        let sizes = model.code.iter().map(|&unit| &model[unit]);
        // A word ends after its own size, whether it is read by its table or by the format of its row.
        let is_own = |id: FormatId| std::ptr::eq(&model[id], self.format);
        let has_row = |id: FormatId| model[id].variants.iter().flat_map(|row| &row.word).any(|word| is_own(word.format));
        let own = sizes.clone().find(|unit| is_own(unit.format) || has_row(unit.format)).map(|_| self.format.width as usize / 8);
        let varying = self.format.sizing.as_ref().and_then(|each| model.terms.eval(each.size, &[self.bits as i128], &scene));
        let size = varying.map(|size| size as usize).or(own).or(sizes.map(|unit| unit.granule).min()).unwrap_or(1);
        Scene { end: scene.here + size as u64, ..scene }
    }

    pub fn text(&self, found: impl isakit::Text) {
        let (terms, mut printer) = (&self.description.model().terms, Printer::default());
        let printed = printer.text(terms, self.format.text.unwrap(), &[self.bits as i128], &self.scene());
        let expected = printed.map_or(raw(self.bits, self.format.width), |()| printer.finish().to_owned());
        assert_eq!((found.to_string(), found.is_raw()), (expected, printed.is_none()), "{:#x}", self.bits);
    }

    pub fn value(&self, name: &str, found: Option<i128>) {
        let value = self.format.values.iter().find(|value| value.about.name == name).map(|value| &value.value);
        let term = value.or_else(|| self.format.field(name)?.value()).unwrap().term().unwrap();
        let expected = self.description.model().terms.eval(term, &[self.bits as i128], &self.scene());
        assert_eq!(found, expected, "{}.{name} of {:#x}", self.format.about.name, self.bits);
    }
}
