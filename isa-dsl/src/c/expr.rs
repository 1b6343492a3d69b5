//! C's integer types, and expressions that know which they have.

use std::fmt;

use crate::bits::{Bits, Cube, Range, ones, width_of};

/// The type that an expression is computed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ty {
    /// Not negative, and of some type narrower than 64 bits. It is widened before anything could overflow.
    Small,
    U64,
    I64,
    /// 128 bits as two's complement, in a structure.
    Wide,
}

impl Ty {
    /// The type for a term with these values.
    pub fn of(range: Range) -> Self {
        match range {
            _ if Range::unsigned(64).covers(range) => Self::U64,
            _ if Range::signed(64).covers(range) => Self::I64,
            _ => Self::Wide,
        }
    }

    pub fn of_width(width: u32) -> Self {
        Self::of(Range::unsigned(width))
    }

    pub fn range(self) -> Range {
        match self {
            Self::Small | Self::U64 => Range::unsigned(64),
            Self::I64 => Range::signed(64),
            Self::Wide => Range::FULL,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Small | Self::U64 => "uint64_t",
            Self::I64 => "int64_t",
            Self::Wide => "struct $_u128",
        }
    }
}

/// The type in which the interface gives a value: the narrowest that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Storage {
    is_signed: bool,
    /// 1 for `bool`.
    pub width: u32,
}

impl Storage {
    pub fn word(width: u32) -> Self {
        Self { is_signed: false, width: width.next_power_of_two().clamp(8, 128) }
    }

    pub fn of(range: Range) -> Self {
        match range {
            Range { low: 0, high: 1 } => Self { is_signed: false, width: 1 },
            _ => Self { is_signed: range.low < 0, ..Self::word(range.width()) },
        }
    }

    /// What it widens to.
    pub fn ty(self) -> Ty {
        match self {
            Self { width: 128, .. } => Ty::Wide,
            Self { is_signed: true, .. } => Ty::I64,
            _ => Ty::U64,
        }
    }

    /// What `code`, which has this type, holds.
    pub fn read(self, code: impl Into<String>) -> Expr {
        match self.ty() {
            Ty::U64 if self.width < 64 => Expr::variable(code, Ty::Small).of_bits(self.width),
            Ty::I64 if self.width < 64 => Expr::variable(format!("(int64_t){}", code.into()), Ty::I64),
            ty => Expr::variable(code, ty),
        }
    }

    /// `value`, which fits, in this type.
    pub fn convert(self, value: &Expr) -> String {
        match self.width {
            1 => value.is_not_zero().code,
            _ if self.width >= 64 || value.constant.is_some() => value.passed(self.ty()),
            _ if value.ty == Ty::Wide => format!("({self}){value}.lo"),
            _ => format!("({self}){value}"),
        }
    }

    /// `value` in the initializer of a constant array.
    pub fn initializer(self, value: i128) -> String {
        let half = |shift: u32| hex((value >> shift) as u64);
        if self.width == 128 { format!("{{{}, {}}}", half(0), half(64)) } else { Expr::literal(value, self.ty()).code }
    }
}

impl fmt::Display for Storage {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.width {
            1 => out.write_str("bool"),
            128 => out.write_str(Ty::Wide.name()),
            width => write!(out, "{}int{width}_t", if self.is_signed { "" } else { "u" }),
        }
    }
}

/// A mask, or a word.
pub fn hex(value: u64) -> String {
    match value {
        0..10 => value.to_string(),
        10..0x8000_0000 => format!("{value:#x}"),
        _ => format!("UINT64_C({value:#x})"),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    /// A variable or a literal.
    Cheap,
    /// A call or a cast, which needs no parentheses as an operand.
    Tight,
    /// A comparison or a connective, which is 0 or 1.
    Test,
    Loose,
}

/// An integer expression without side effects. It displays with the parentheses that make it safe as an operand.
#[derive(Clone, Debug)]
pub struct Expr {
    pub code: String,
    pub ty: Ty,
    pub constant: Option<i128>,
    /// It has no bits above so many; 128 if it can be negative.
    pub bits: u32,
    form: Form,
}

/// `width` bits of `source` from bit `from` on, which become the bits from `to` on.
#[derive(Clone)]
pub struct Move {
    pub source: Expr,
    pub from: u32,
    pub width: u32,
    pub to: u32,
}

impl Expr {
    fn new(code: impl Into<String>, ty: Ty, form: Form) -> Self {
        let bits = if matches!(ty, Ty::Small | Ty::U64) { 64 } else { 128 };
        Self { code: code.into(), ty, constant: None, bits, form }
    }

    pub fn variable(code: impl Into<String>, ty: Ty) -> Self {
        Self::new(code, ty, Form::Cheap)
    }

    pub fn call(code: impl Into<String>, ty: Ty) -> Self {
        Self::new(code, ty, Form::Tight)
    }

    pub fn loose(code: impl Into<String>, ty: Ty) -> Self {
        Self::new(code, ty, Form::Loose)
    }

    pub fn test(code: impl Into<String>) -> Self {
        Self::new(code, Ty::Small, Form::Test).of_bits(1)
    }

    pub fn truth(value: bool) -> Self {
        Self { code: value.to_string(), ty: Ty::Small, ..Self::literal(value.into(), Ty::U64) }
    }

    /// The low bits of `value` that `ty` holds. A small one is an `int` to C, so it is never shifted left.
    pub fn literal(value: i128, ty: Ty) -> Self {
        let value = match ty {
            Ty::Small | Ty::U64 => (value as u64).into(),
            Ty::I64 => (value as i64).into(),
            Ty::Wide => value,
        };
        let code = match (ty, value) {
            (Ty::Wide, _) => format!("$_u128_of({}, {})", hex(value as u64), hex((value >> 64) as u64)),
            (_, -0x7fff_ffff..256) => value.to_string(),
            (Ty::I64, _) if value == i64::MIN.into() => "INT64_MIN".to_owned(),
            (Ty::I64, _) if !(0..0x8000_0000).contains(&value) => format!("INT64_C({value})"),
            _ => hex(value as u64),
        };
        Self { constant: Some(value), bits: width_of(value as u128), ..Self::variable(code, ty) }
    }

    /// A literal in hex.
    pub fn mask(value: u128, ty: Ty) -> Self {
        let literal = Self::literal(value as i128, ty);
        if matches!(ty, Ty::Small | Ty::U64) { Self { code: hex(value as u64), ..literal } } else { literal }
    }

    pub fn of_bits(self, bits: u32) -> Self {
        Self { bits: self.bits.min(bits), ..self }
    }

    /// Notes that its value lies in `range`.
    pub fn within(self, range: Range) -> Self {
        if range.low >= 0 { self.of_bits(range.width()) } else { self }
    }

    pub fn is_cheap(&self) -> bool {
        self.form == Form::Cheap
    }

    /// Its value in `ty`, or the low bits of it that `ty` holds.
    pub fn cast(&self, ty: Ty) -> Self {
        let cast = match (self.ty, ty, self.constant) {
            _ if self.ty == ty => return self.clone(),
            (_, _, Some(value)) => return Self::literal(value, ty),
            (Ty::I64, Ty::Wide, _) => Self::call(format!("$_impl_widen({})", self.code), ty),
            (_, Ty::Wide, _) => Self::call(format!("$_u128_of({}, 0)", self.code), ty),
            (Ty::Wide, Ty::U64, _) => Self::new(format!("{self}.lo"), ty, self.form),
            (Ty::Wide, ..) => Self::call(format!("({}){self}.lo", ty.name()), ty),
            _ => Self::call(format!("({}){self}", ty.name()), ty),
        };
        if self.bits < 64 || ty != Ty::I64 { cast.of_bits(self.bits) } else { cast }
    }

    /// As [`Self::cast`], where C widens by itself: in an argument or an assignment.
    pub fn passed(&self, ty: Ty) -> String {
        if self.ty == Ty::Small && ty != Ty::Wide { self.code.clone() } else { self.cast(ty).code }
    }

    /// One of C's operators on two values of one type, or the function `$_impl_{name}` for wide ones.
    pub fn binary(&self, (sign, name): (&str, &str), other: &Self, ty: Ty) -> Self {
        let (a, b) = (self.cast(ty), other.cast(ty));
        if ty == Ty::Wide {
            Self::call(format!("$_impl_{name}({}, {})", a.code, b.code), ty)
        } else {
            Self::loose(format!("{a} {sign} {b}"), ty)
        }
    }

    pub fn and(&self, other: &Self, ty: Ty) -> Self {
        match (self.constant, other.constant) {
            (Some(a), Some(b)) => Self::mask((a & b) as u128, ty),
            (Some(0), _) | (_, Some(0)) => Self::literal(0, ty),
            _ => self.binary(("&", "and"), other, ty),
        }
    }

    pub fn or(&self, other: &Self, ty: Ty) -> Self {
        match (self.constant, other.constant) {
            (Some(a), Some(b)) => Self::mask((a | b) as u128, ty),
            (Some(0), _) => other.cast(ty),
            (_, Some(0)) => self.cast(ty),
            _ => self.binary(("|", "or"), other, ty),
        }
    }

    /// Its bits that `other` lacks.
    pub fn without(&self, other: &Self, ty: Ty) -> Self {
        let inverse = match other.constant {
            Some(0) => return self.cast(ty),
            Some(value) if ty == Ty::Wide || self.constant.is_some() => Self::mask(!value as u128, ty),
            Some(value) => Self::call(format!("~UINT64_C({value:#x})"), ty),
            None if ty == Ty::Wide => Self::call(format!("$_impl_not({})", other.cast(ty).code), ty),
            None => Self::call(format!("~{}", other.cast(ty)), ty),
        };
        self.and(&inverse, ty)
    }

    pub fn is_not_zero(&self) -> Self {
        match self.constant {
            Some(value) => Self::truth(value != 0),
            None if self.form == Form::Test => self.clone(),
            None if self.ty == Ty::Wide => Self::test(format!("!$_impl_is_zero({})", self.code)),
            None => Self::test(format!("{self} != 0")),
        }
    }

    /// The opposite of a test.
    pub fn negated(&self) -> Self {
        let is_one_comparison = !self.code.contains("&&") && !self.code.contains("||");
        let flipped = [(" == ", " != "), (" != ", " == ")].into_iter().find_map(|(sign, opposite)| {
            let (left, right) = self.code.rsplit_once(sign).filter(|_| is_one_comparison)?;
            let is_outermost = right.matches('(').count() == right.matches(')').count();
            is_outermost.then(|| Self::test([left, opposite, right].concat()))
        });
        match self.constant {
            Some(value) => Self::truth(value == 0),
            None => flipped.unwrap_or_else(|| Self::test(format!("!{self}"))),
        }
    }

    /// Whether all of `tests` hold.
    pub fn all(tests: impl IntoIterator<Item = Self>) -> Self {
        Self::connected(tests, "&&", true)
    }

    pub fn any(tests: impl IntoIterator<Item = Self>) -> Self {
        Self::connected(tests, "||", false)
    }

    fn connected(tests: impl IntoIterator<Item = Self>, sign: &str, neutral: bool) -> Self {
        let mut tests: Vec<Self> = tests.into_iter().filter(|test| test.constant != Some(neutral.into())).collect();
        if tests.len() < 2 {
            return tests.pop().unwrap_or_else(|| Self::truth(neutral));
        }
        let other = if neutral { "||" } else { "&&" };
        let parts =
            tests.iter().map(|test| if test.code.contains(other) { test.to_string() } else { test.code.clone() });
        Self::test(parts.collect::<Vec<_>>().join(&format!(" {sign} ")))
    }

    /// Whether this word is one of `cube`.
    pub fn matches(&self, cube: Cube) -> Self {
        if let Some(value) = self.constant {
            return Self::truth(cube.matches(value as u128));
        }
        Self::all([0, 64].into_iter().filter(|shift| (cube.mask >> shift) as u64 != 0).map(|shift| {
            let (half, mask, value) = (self.half(shift), (cube.mask >> shift) as u64, (cube.value >> shift) as u64);
            match half.constant {
                Some(half) => Self::truth(half as u64 & mask == value),
                None if ones(half.bits) == mask.into() => Self::test(format!("{half} == {}", hex(value))),
                None => Self::test(format!("({half} & {}) == {}", hex(mask), hex(value))),
            }
        }))
    }

    /// Its 64 bits from bit 0 or 64 on.
    fn half(&self, shift: u32) -> Self {
        match (self.ty, shift, self.constant) {
            (_, _, Some(value)) => Self::literal(value >> shift, Ty::U64),
            (Ty::Small, 0, _) => self.clone(),
            (_, 0, _) => self.cast(Ty::U64),
            _ if self.bits <= 64 => Self::literal(0, Ty::U64),
            _ => Self::new(format!("{}.hi", self.cast(Ty::Wide)), Ty::U64, Form::Tight).of_bits(self.bits - 64),
        }
    }

    /// Whether it lies outside `range`, given that it lies in `known`. It is read twice.
    pub fn outside(&self, range: Range, known: Range) -> Self {
        if range.low > known.high || range.high < known.low {
            return Self::truth(true);
        }
        if let Some(value) = self.constant {
            return Self::truth(!range.contains(value));
        }
        let [low, high] = [range.low, range.high].map(|end| Self::literal(end, self.ty));
        let (below, above) = match self.ty {
            Ty::Wide => (format!("$_impl_less({self}, {low})"), format!("$_impl_less({high}, {self})")),
            _ => (format!("{self} < {low}"), format!("{self} > {high}")),
        };
        let tests = [(range.low > known.low, below), (range.high < known.high, above)];
        Self::any(tests.into_iter().filter(|(can_be, _)| *can_be).map(|(_, test)| Self::test(test)))
    }

    /// The number that `moves` make. A source is read once for each part of it in each half of the result.
    pub fn moved(moves: impl IntoIterator<Item = Move>, ty: Ty) -> Self {
        let (mut halves, mut constant, mut bits) = ([Vec::new(), Vec::new()], 0u128, 0);
        for Move { source, mut from, width, mut to } in moves {
            let end = (from + width).min(source.bits);
            while from < end && (to < 64 || ty == Ty::Wide && to < 128) {
                let width = (end - from).min(64 - from % 64).min(64 - to % 64);
                let half = source.half(from / 64 * 64);
                match half.constant {
                    Some(value) => constant |= (value as u128 >> (from % 64) & ones(width)) << to,
                    None => halves[to as usize / 64].push(half.shifted(from % 64, width, to % 64)),
                }
                (from, to) = (from + width, to + width);
                bits = bits.max(to);
            }
        }
        if halves.iter().all(Vec::is_empty) {
            return Self::mask(constant, ty);
        }
        let [low, high] = [0, 1].map(|index| {
            let mut parts = std::mem::take(&mut halves[index]);
            let constant = Self::mask(constant >> (64 * index), Ty::U64);
            parts.extend((constant.constant != Some(0) || parts.is_empty()).then_some(constant));
            match &parts[..] {
                [only] => only.clone(),
                _ => Self::loose(parts.iter().map(Self::to_string).collect::<Vec<_>>().join(" | "), Ty::U64),
            }
        });
        match ty {
            Ty::Wide => Self::call(format!("$_u128_of({}, {})", low.code, high.code), ty).of_bits(bits),
            Ty::I64 => low.of_bits(bits).cast(ty),
            _ => low.of_bits(bits),
        }
    }

    /// A move within one unsigned half.
    fn shifted(self, from: u32, width: u32, to: u32) -> Self {
        let (mut part, is_top) = (self.clone(), from + width >= self.bits || to + width == 64);
        if from > 0 {
            part = Self::loose(format!("{part} >> {from}"), part.ty);
        }
        if !is_top {
            part = Self::loose(format!("{part} & {}", hex(ones(width) as u64)), part.ty);
        }
        if to > 0 {
            part = Self::loose(format!("{} << {to}", part.cast(Ty::U64)), Ty::U64);
        }
        part
    }

    /// So many bits from bit `from` on.
    pub fn slice(&self, from: u32, width: u32) -> Self {
        self.gather(&Bits::run(from, width))
    }

    /// The value that `bits` of this word hold.
    pub fn gather(&self, bits: &Bits) -> Self {
        let moves = runs(bits).map(|(from, width, to)| Move { source: self.clone(), from, width, to });
        Self::moved(moves, Ty::of_width(bits.width()))
    }

    /// A word that holds the low bits of this value in `bits`.
    pub fn scatter(&self, bits: &Bits, ty: Ty) -> Self {
        Self::moved(runs(bits).map(|(to, width, from)| Move { source: self.clone(), from, width, to }), ty)
    }
}

/// Each run's place in the word, its width, and its place in the value.
fn runs(bits: &Bits) -> impl Iterator<Item = (u32, u32, u32)> {
    bits.runs().iter().scan(0, |done, run| Some((run.low, run.width, std::mem::replace(done, *done + run.width))))
}

impl fmt::Display for Expr {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.form {
            Form::Cheap | Form::Tight => out.write_str(&self.code),
            Form::Test | Form::Loose => write!(out, "({})", self.code),
        }
    }
}
