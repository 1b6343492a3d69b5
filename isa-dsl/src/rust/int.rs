//! Rust's integer types, and expressions that know which they have.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, TokenStreamExt, quote};

use crate::bits::{Bits, Cube, Range, ones};

/// An integer type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Int {
    pub signed: bool,
    pub width: u32,
}

impl Int {
    pub const I64: Self = Self { signed: true, width: 64 };
    pub const U64: Self = Self { signed: false, width: 64 };
    pub const I128: Self = Self { signed: true, width: 128 };
    pub const U128: Self = Self { signed: false, width: 128 };
    /// The types that terms are computed in, the preferred first.
    pub const COMPUTING: [Self; 3] = [Self::I64, Self::U64, Self::I128];

    /// The type that a term with these values is computed in.
    pub fn computing(range: Range) -> Self {
        Self::COMPUTING.into_iter().find(|int| int.range().covers(range)).unwrap_or(Self::I128)
    }

    /// The type that holds a word.
    pub fn word(width: u32) -> Self {
        Self { signed: false, width: width.next_power_of_two().clamp(8, 128) }
    }

    /// The narrowest type that holds these values.
    pub fn narrowest(range: Range) -> Self {
        Self { signed: range.low < 0 && range != Range::FULL, ..Self::word(range.width()) }
    }

    pub fn range(self) -> Range {
        if self.signed { Range::signed(self.width) } else { Range::unsigned(self.width) }
    }

    fn name(self) -> String {
        format!("{}{}", if self.signed { 'i' } else { 'u' }, self.width)
    }

    /// A number with this type's suffix.
    pub fn literal(self, value: i128) -> Expr {
        let magnitude = if self.signed { value.unsigned_abs() } else { value as u128 };
        let digits = match (self, i64::try_from(magnitude)) {
            (Self::I64, Ok(small)) => Literal::i64_suffixed(small),
            _ => parse(&format!("{magnitude:#x}_{}", self.name())),
        };
        if self.signed && value < 0 { Expr::compound(quote!(-#digits), self) } else { Expr::atom(digits, self) }
    }
}

impl ToTokens for Int {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.append(Ident::new(&self.name(), Span::call_site()));
    }
}

fn parse(number: &str) -> Literal {
    number.parse().expect("a number is a literal")
}

/// A mask or a word, without a suffix.
pub fn hex(value: u128) -> Literal {
    if value < 10 { Literal::u128_unsuffixed(value) } else { parse(&format!("{value:#x}")) }
}

/// A count or an index, without a suffix.
pub fn count(value: usize) -> Literal {
    Literal::usize_unsuffixed(value)
}

/// Any number, without a suffix.
pub fn decimal(value: i128) -> TokenStream {
    let magnitude = Literal::u128_unsuffixed(value.unsigned_abs());
    if value < 0 { quote!(-#magnitude) } else { magnitude.into_token_stream() }
}

/// A pattern for `values`, which rise.
pub fn one_of(values: &[usize]) -> TokenStream {
    let runs = values.chunk_by(|a, b| a + 1 == *b).map(|run| match (count(run[0]), count(run[run.len() - 1])) {
        (first, _) if run.len() == 1 => quote!(#first),
        (first, last) => quote!(#first..=#last),
    });
    quote!(#(#runs)|*)
}

/// Whether `word` matches any of `cubes`.
pub fn matches_any(word: &impl ToTokens, cubes: &[Cube]) -> TokenStream {
    // A long chain of `||` would nest deeply.
    if cubes.len() > 16 {
        let cubes =
            cubes.iter().map(|cube| [cube.mask, cube.value].map(hex)).map(|[mask, value]| quote!((#mask, #value)));
        return quote!(__rt::matches_any(#word as u128, &[#(#cubes),*]));
    }
    let tests = cubes.iter().map(|cube| {
        let (mask, value) = (hex(cube.mask), hex(cube.value));
        quote!(#word & #mask == #value)
    });
    if cubes.is_empty() { quote!(false) } else { quote!(#(#tests)||*) }
}

/// An integer expression. As tokens, it has the parentheses that make it safe as an operand.
#[derive(Clone, Debug)]
pub struct Expr {
    pub bare: TokenStream,
    pub int: Int,
    is_atom: bool,
}

impl Expr {
    pub fn atom(tokens: impl ToTokens, int: Int) -> Self {
        Self { bare: tokens.into_token_stream(), int, is_atom: true }
    }

    pub fn compound(bare: TokenStream, int: Int) -> Self {
        Self { bare, int, is_atom: false }
    }

    pub fn cast(self, int: Int) -> Self {
        if self.int == int { self } else { Self::compound(quote!(#self as #int), int) }
    }

    /// `width` bits from bit `from` on, as the bits from `to` on of an `int`.
    pub fn moved(&self, from: u32, width: u32, to: u32, int: Int) -> Self {
        let mut moved = if from + width > self.int.width { self.clone().cast(Int::I128) } else { self.clone() };
        let is_clean = !moved.int.signed && from + width == moved.int.width;
        if from > 0 {
            let from = count(from as usize);
            moved = Self::compound(quote!(#moved >> #from), moved.int);
        }
        moved = moved.cast(int);
        if width < int.width && !is_clean {
            let mask = hex(ones(width));
            moved = Self::compound(quote!(#moved & #mask), int);
        }
        moved.shifted_up(to)
    }

    pub fn shifted_up(self, by: u32) -> Self {
        let places = count(by as usize);
        if by == 0 { self } else { Self::compound(quote!(#self << #places), self.int) }
    }

    /// All of `parts`, under `|`.
    pub fn union(mut parts: Vec<Self>, int: Int) -> Self {
        match parts.len() {
            0 => int.literal(0),
            1 => parts.remove(0),
            _ => Self::compound(quote!(#(#parts)|*), int),
        }
    }

    /// The value that `bits` of this word hold.
    pub fn gather(self, bits: &Bits, int: Int) -> Self {
        self.each_run(bits, int, |word, in_word, width, in_value| word.moved(in_word, width, in_value, int))
    }

    /// A word that holds the low bits of this value in `bits`.
    pub fn scatter(self, bits: &Bits, int: Int) -> Self {
        self.each_run(bits, int, |value, in_word, width, in_value| value.moved(in_value, width, in_word, int))
    }

    fn each_run(self, bits: &Bits, int: Int, part: impl Fn(&Self, u32, u32, u32) -> Self) -> Self {
        if bits.runs().len() > 1 && self.bare.clone().into_iter().nth(1).is_some() {
            let (bare, parts) = (self.bare, Self::atom(quote!(_v), self.int).each_run(bits, int, part).bare);
            return Self::compound(quote!({ let _v = #bare; #parts }), int);
        }
        let mut done = 0;
        let parts = bits.runs().iter().map(|run| {
            done += run.width;
            part(&self, run.low, run.width, done - run.width)
        });
        Self::union(parts.collect(), int)
    }

    /// Whether it lies outside `range`, given that it lies in `known`; nothing if it cannot.
    pub fn outside(&self, range: Range, known: Range) -> Option<TokenStream> {
        if self.int == Int::U128 {
            return Self::compound(quote!(#self as i128), Int::I128).outside(range, known);
        }
        if range.low > known.high || range.high < known.low {
            return Some(quote!(true));
        }
        let (low, high) = (decimal(range.low), decimal(range.high));
        let below = (range.low > known.low).then(|| quote!(#self < #low));
        let tests: Vec<_> = below.into_iter().chain((range.high < known.high).then(|| quote!(#self > #high))).collect();
        (!tests.is_empty()).then(|| quote!(#(#tests)||*))
    }
}

impl ToTokens for Expr {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let bare = &self.bare;
        if self.is_atom { bare.to_tokens(tokens) } else { tokens.extend(quote!((#bare))) }
    }
}
