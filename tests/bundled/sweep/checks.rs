//! Holds generated methods, through their shims, against the positions that the description gives.

use std::collections::HashMap;

use fastrand::Rng;
use isa_dsl::bits::{Cube, ones};
use isa_dsl::interpret::Reader;
use isa_dsl::lower::operands::{Operand, operands};
use isa_dsl::model::{Content, Field, Format, Model};
use isa_dsl::term::{Scene, TermId};
use isa_dsl::{Description, Origin};

/// The words that each field, format and row is tried on.
const SAMPLES: usize = 24;

/// The methods of a format. Each takes the word and its arguments, and then the index of a field. An error is `None`.
pub struct Accessors {
    pub new: fn() -> Option<i128>,
    pub get: fn(&[i128], usize) -> Option<i128>,
    pub set: fn(&[i128], usize, i128) -> Option<i128>,
}

/// Makes a word from its operands.
pub type Constructor = fn(&[Option<i128>]) -> Option<i128>;

/// The methods of a module, after the indexes of their formats and rows.
pub struct Shims {
    pub formats: &'static [(usize, Accessors)],
    pub rows: &'static [(usize, usize, Constructor)],
}

/// A type of the generated API, as the interpreter would hold it.
pub trait Number: Sized {
    fn of(number: Option<i128>) -> Option<Self>;
    fn to_i128(self) -> Option<i128>;
}

pub fn of<T: Number>(number: i128) -> Option<T> {
    T::of(Some(number))
}

macro_rules! number {
    ($ty:ty, |$number:ident| $of:expr, |$value:ident| $back:expr) => {
        impl Number for $ty {
            fn of(number: Option<i128>) -> Option<Self> {
                let $number = number?;
                $of
            }
            fn to_i128(self) -> Option<i128> {
                let $value = self;
                Some($back as i128)
            }
        }
    };
}
macro_rules! integers {
    ($($ty:ty),*) => { $(number!($ty, |number| number.try_into().ok(), |value| value);)* };
}
macro_rules! wrapper {
    ($ty:ty) => {
        number!($ty, |number| Checked::<$ty>::checked(<$ty>::from_bits(of(number)?)), |word| word.bits());
    };
}
macro_rules! opcodes {
    ($ty:ty) => {
        number!($ty, |number| <$ty>::decode(of(number)?).ok(), |word| word.encode());
    };
}
integers!(u8, u16, u32, u64, u128, i8, i16, i32, i64, i128);
number!(bool, |number| (0..2).contains(&number).then_some(number == 1), |value| value);

impl<T: Number> Number for Option<T> {
    fn of(number: Option<i128>) -> Option<Self> {
        number.map_or(Some(None), |number| of(number).map(Some))
    }
    fn to_i128(self) -> Option<i128> {
        self?.to_i128()
    }
}

impl<T: Number> Number for Result<T, isakit::EncodeError> {
    fn of(number: Option<i128>) -> Option<Self> {
        T::of(number).map(Ok)
    }
    fn to_i128(self) -> Option<i128> {
        self.ok()?.to_i128()
    }
}

/// A `T`, whether or not it comes in a `Result`.
pub trait Checked<T> {
    fn checked(self) -> Option<T>;
}

impl<T> Checked<T> for T {
    fn checked(self) -> Option<T> {
        Some(self)
    }
}

impl<T> Checked<T> for Result<T, isakit::EncodeError> {
    fn checked(self) -> Option<T> {
        self.ok()
    }
}

/// The positions of a field, its lowest bit first.
fn positions(field: &Field) -> impl Iterator<Item = u32> + '_ {
    field.bits.runs().iter().flat_map(|run| run.low..run.low + run.width)
}

fn with_field(word: i128, field: &Field, raw: i128) -> i128 {
    positions(field).zip(0..).fold(word, |word, (at, bit)| word & !(1 << at) | (raw >> bit & 1) << at)
}

struct Sweep<'a> {
    model: &'a Model,
    scene: Scene<'a>,
    accessors: HashMap<usize, &'a Accessors>,
    dice: Rng,
}

impl Sweep<'_> {
    fn eval(&self, term: TermId, args: &[i128]) -> Option<i128> {
        self.model.terms.eval(term, args, &self.scene)
    }

    fn exists(&self, field: &Field, args: &[i128]) -> bool {
        field.condition.as_ref().is_none_or(|(term, _)| self.model.terms.holds(*term, args, &self.scene))
    }

    /// A word of `format`, and its arguments. The first two words are all zeros and all ones, but for the fixed
    /// bits of the branches that they take.
    fn frame(&mut self, format: &Format, sample: usize) -> Vec<i128> {
        let word = [0, u128::MAX].get(sample).copied().unwrap_or_else(|| self.dice.u128(..));
        let mut args = vec![(word & ones(format.width)) as i128, 0];
        for parameter in &format.parameters {
            let range = parameter.value.term().map(|term| self.model.terms.facts(term).range);
            args.push(range.map_or(0, |range| self.dice.i128(range.low..=range.high)));
        }
        for field in format.fields.iter().filter(|field| field.condition.is_some()) {
            if let (Content::Fixed(value), true) = (&field.content, self.exists(field, &args)) {
                args[0] = with_field(args[0], field, *value as i128);
            }
        }
        args
    }

    /// Setting a field changes its bits alone, getting it gives the value back, and what does not fit is refused.
    fn field(&mut self, id: usize, index: usize) {
        let (format, accessors) = (&self.model.formats[id], self.accessors[&id]);
        let field = &format.fields[index];
        let Content::Value { signed, scale, offset, .. } = field.content else { return };
        let span = 1 << field.bits.width();
        let (lowest, highest) = if signed { (-span / 2, span / 2 - 1) } else { (0, span - 1) };
        let (name, mut tried) = (format!("{}.{}", format.about.name, field.about.name), 0);
        for sample in 0..1000 * SAMPLES {
            let args = self.frame(format, sample);
            if !self.exists(field, &args) {
                assert_eq!((accessors.get)(&args, index), None, "{name} of {args:x?}");
                continue;
            }
            for raw in [lowest - 1, lowest, -1, self.dice.i128(lowest..=highest), highest, highest + 1] {
                let (value, mut after) = (raw * scale + offset, args.clone());
                after[0] = with_field(args[0], field, raw);
                let fits = (lowest..=highest).contains(&raw) && self.exists(field, &after);
                assert_eq!(
                    (accessors.set)(&args, index, value),
                    fits.then_some(after[0]),
                    "{name} = {value} in {args:x?}"
                );
                assert!(!fits || (accessors.get)(&after, index) == Some(value), "{name} of {after:x?}");
            }
            let between = (accessors.set)(&args, index, lowest * scale + offset + 1);
            assert!(scale == 1 || between.is_none(), "{name} takes a value between its steps");
            tried += 1;
            if tried == SAMPLES {
                return;
            }
        }
        panic!("{name} exists in too few words");
    }

    /// `start` with each field that the getters find in the word of `args`, and the bits that this should settle.
    fn copy_fields(&self, id: usize, args: &[i128], start: i128) -> (i128, u128) {
        let (format, accessors) = (&self.model.formats[id], self.accessors[&id]);
        let (mut made, mut known) = (args.to_vec(), format.fixed.mask);
        made[0] = start;
        let mut fields: Vec<_> = format.fields.iter().enumerate().filter(|(_, each)| self.exists(each, args)).collect();
        fields.sort_by_key(|(_, field)| field.condition.is_some());
        for (index, field) in fields.into_iter().filter(|(_, field)| field.value().is_some()) {
            let set = (accessors.get)(args, index).and_then(|value| (accessors.set)(&made, index, value));
            made[0] = set.unwrap_or_else(|| panic!("{}.{} of {args:x?}", format.about.name, field.about.name));
            known |= field.bits.mask();
        }
        (made[0], known)
    }

    /// `new` and the setters give a word's known bits.
    fn format(&mut self, id: usize) {
        let format = &self.model.formats[id];
        for sample in 0..SAMPLES {
            let mut args = self.frame(format, sample);
            args[0] = (args[0] as u128 & !format.fixed.mask | format.fixed.value) as i128;
            let (made, known) = self.copy_fields(id, &args, (self.accessors[&id].new)().unwrap());
            assert_eq!(made as u128 & known, args[0] as u128 & known, "{} {args:x?}", format.about.name);
        }
    }

    /// A row's constructor gives that row with those operands, and the setters give the rest of its known bits.
    fn row(&mut self, table: &Format, index: usize, constructor: Constructor) {
        let (row, model) = (&table.variants[index], self.model);
        let (word, name) = (row.word.as_ref().unwrap(), format!("{}.{}", table.about.name, row.about.name));
        let (id, format) = (word.format.index(), &model[word.format]);
        let shown = operands(&model.terms, format, format.text.unwrap());
        let is_row = |sweep: &Self, bits: i128| sweep.eval(table.row.unwrap(), &[bits]) == Some(index as i128);
        let values = |sweep: &Self, args: &[i128]| -> Vec<Option<i128>> {
            let value = |operand: &Operand| match operand {
                Operand::Field(at) => sweep.eval(format.fields[*at].value()?.term()?, args),
                Operand::Value(at) => sweep.eval(format.values[*at].value.term()?, args),
                Operand::Column(bits) => Some(bits.gather(args[0] as u128) as i128),
            };
            shown.iter().map(value).collect()
        };
        let mut tried = 0;
        for _ in 0..1000 * SAMPLES {
            let cube = row.cubes[self.dice.usize(..row.cubes.len())];
            let bits = (self.dice.u128(..) & ones(table.width) & !cube.mask | cube.value) as i128;
            if !is_row(self, bits) {
                continue;
            }
            let mut args: Vec<i128> = word.args.iter().map(|&arg| self.eval(arg, &[bits]).unwrap_or(0)).collect();
            let given = values(self, &args);
            let made = constructor(&given).unwrap_or_else(|| panic!("{name} refuses {given:?}, of {bits:#x}"));
            let (whole, fields) = self.copy_fields(id, &args, made);
            // Which of a row's duplicate opcodes a word has is no field's value.
            let known = fields | Cube::common(&row.cubes).mask;
            assert_eq!(whole as u128 & known, bits as u128 & known, "{name}: {bits:#x} comes back as {whole:#x}");
            args[0] = made;
            assert_eq!(values(self, &args), given, "{name}: the operands of {bits:#x} make {made:#x}");
            assert!(is_row(self, made) && is_row(self, whole), "{name}: {made:#x} or {whole:#x} is another row");
            tried += 1;
            if tried == SAMPLES {
                return;
            }
        }
        panic!("{name} takes too few words");
    }
}

pub fn run(path: &str, shims: &Shims) {
    let description = Description::compile_trusted(&Origin::File(path.into()), None).unwrap();
    let (model, reader) = (description.model(), Reader::bare(&description, &[], 0));
    let accessors = shims.formats.iter().map(|(id, accessors)| (*id, accessors)).collect();
    let mut sweep = Sweep { model, scene: reader.scene(0), accessors, dice: Rng::with_seed(1) };
    assert!(!shims.formats.is_empty() && !shims.rows.is_empty());
    for &(id, _) in shims.formats {
        (0..model.formats[id].fields.len()).for_each(|index| sweep.field(id, index));
        sweep.format(id);
    }
    for &(table, index, constructor) in shims.rows {
        sweep.row(&model.formats[table], index, constructor);
    }
}
