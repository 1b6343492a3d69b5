//! Prints print plans as statements that fill the line `_out`, and return `None` where there is no text.

use std::sync::Arc;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use rustc_hash::FxHashMap;

use super::int::{Expr, Int, count};
use super::needs::{Needs, Use};
use super::tree::{groups, switch};
use super::{Function, Generator};
use crate::bits::Range;
use crate::term::{NAME_ARG, Operator, Style, SymbolId, Term, TermId, Terms, Text, TextId};

/// The longest string of a list whose entries are padded to one size, and copied whole.
const LONGEST_PADDED: usize = 63;
/// The length byte of an entry that has no string.
const MISSING: char = '\x7f';
/// A line keeps one block before its text, and is checked a block at a time.
const BLOCK: usize = 16;
/// The longest `.raw`.
const RAW_BYTES: usize = 40;

type List = Arc<[Option<SymbolId>]>;

/// The strings that the output holds, each list once.
#[derive(Default)]
pub struct Strings {
    lists: Vec<List>,
    list_indices: FxHashMap<List, usize>,
    /// Those that are passed as arguments.
    symbols: Vec<Option<SymbolId>>,
    symbol_indices: FxHashMap<SymbolId, usize>,
    longest_line: usize,
}

impl Strings {
    fn symbol(&mut self, symbol: SymbolId) -> usize {
        *self.symbol_indices.entry(symbol).or_insert_with(|| {
            self.symbols.push(Some(symbol));
            self.symbols.len() - 1
        })
    }

    /// A function for each list, and the type of a line.
    pub fn items(&self, terms: &Terms) -> TokenStream {
        let names = (0..self.lists.len()).map(|index| format_ident!("list{index}")).chain([format_ident!("symbol")]);
        let mut padding = 0;
        let lists =
            self.lists.iter().map(|list| &list[..]).chain([&self.symbols[..]]).zip(names).map(|(list, name)| {
                let strings: Vec<Option<&str>> = list.iter().map(|each| each.map(|symbol| &terms[symbol])).collect();
                let longest = strings.iter().flatten().map(|string| string.len()).max().unwrap_or(0);
                let body = if longest > LONGEST_PADDED {
                    let strings = strings.iter().map(|each| each.map_or(quote!(None), |string| quote!(Some(#string))));
                    quote!(_out.any(*[#(#strings),*].get(_index)?))
                } else {
                    let stride = (longest + 1).next_power_of_two().max(2);
                    let is_irregular = strings.iter().any(|each| each.is_none_or(|string| string.starts_with(' ')));
                    padding = padding.max(stride);
                    let (padded, stride) = (padded(&strings, stride), count(stride));
                    quote!(_out.list::<#stride, #is_irregular>(#padded, _index))
                };
                quote!(#[inline] pub fn #name(_out: &mut Line, _index: usize) -> Option<()> { #body })
            });
        let lists: Vec<TokenStream> = lists.collect();
        let size = count((BLOCK + self.longest_line.max(RAW_BYTES) + padding).next_multiple_of(BLOCK));
        quote!(#(#lists)* pub type Line = __rt::Line<#size>;)
    }
}

fn padded(strings: &[Option<&str>], stride: usize) -> String {
    let mut all = String::with_capacity(strings.len() * stride);
    for string in strings {
        let shown = string.unwrap_or_default();
        all.push_str(shown);
        all.extend(std::iter::repeat_n('.', stride - 1 - shown.len()));
        all.push(string.map_or(MISSING, |string| char::from(string.len() as u8)));
    }
    all
}

/// The cells of a table that one arm of a `match` can print.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Arm {
    /// All fixed strings.
    Literals,
    /// Calls that differ only in the mnemonic.
    Calls(TextId, Vec<TermId>),
    /// This text.
    Only(TextId),
}

impl Generator<'_> {
    /// A closure that prints `text` of the model, between two strings, after `prelude`.
    pub fn printer(&mut self, text: TextId, prelude: &TokenStream, around: [&str; 2]) -> TokenStream {
        let text = self.with_room(text, around[0].len() + around[1].len());
        let (statements, [before, after]) = (self.shared(text), around.map(literal));
        quote!(move |_out: &mut __plan::Line| { #prelude #before #statements #after Some(()) })
    }

    /// Statements that print `text` as a whole line. They need what [`Self::printer`] does.
    pub fn line_statements(&mut self, text: TextId) -> TokenStream {
        let text = self.with_room(text, 0);
        self.statements(text)
    }

    /// The print plan of `text`. A line then has room for it, and for so many bytes more.
    fn with_room(&mut self, text: TextId, more: usize) -> TextId {
        let text = self.plans.printing(text);
        let longest = self.terms.text_facts(text).longest as usize + more;
        self.strings.longest_line = self.strings.longest_line.max(longest);
        text
    }

    /// What [`Self::printer`] needs.
    pub fn printer_needs(&mut self, text: TextId) -> Needs {
        self.text_needs(self.plans.printing(text))
    }

    /// Statements for `text`, which others may print too.
    fn shared(&mut self, text: TextId) -> TokenStream {
        if !matches!(self.terms[text], Text::Sequence(_) | Text::Pick(..)) {
            return self.statements(text);
        }
        let arguments = self.text_needs(text).passed();
        self.text_call(text, &arguments)
    }

    fn text_call(&mut self, text: TextId, arguments: &TokenStream) -> TokenStream {
        self.request(Function::Text(text));
        let (name, tried) = (format_ident!("text{}", text.0), self.terms.text_facts(text).fallible.then(|| quote!(?)));
        quote!(__plan::#name(_out, #arguments) #tried;)
    }

    pub fn text_function(&mut self, text: TextId) -> TokenStream {
        let (name, needs) = (format_ident!("text{}", text.0), self.text_needs(text));
        let body = match self.terms[text].clone() {
            Text::Pick(row, cells) => self.text_pick(row, &cells),
            _ => self.statements(text),
        };
        let parameters = self.declared(needs);
        if self.terms.text_facts(text).fallible {
            quote!(pub fn #name(_out: &mut Line, #parameters) -> Option<()> { #body Some(()) })
        } else {
            quote!(pub fn #name(_out: &mut Line, #parameters) { #body })
        }
    }

    fn statements(&mut self, text: TextId) -> TokenStream {
        match self.terms[text].clone() {
            Text::Literal(symbol) => literal(&self.terms[symbol]),
            Text::Symbol(symbol) => {
                let index = self.symbol(symbol);
                quote!(__plan::symbol(_out, #index);)
            }
            Text::Lookup(index, list) => {
                let (index, is_fallible) = (self.value(index), list.contains(&None));
                self.lookup(&list, &index, is_fallible)
            }
            Text::Number(value, _) if self.terms[value] == Term::None => quote!(return None;),
            Text::Number(value, style) => number(self.value(value), self.terms.facts(value).range, style),
            Text::Label { address, unit, prefix, style, .. } => self.label(address, unit, prefix, style),
            Text::Sequence(parts) => parts.iter().map(|&part| self.statements(part)).collect(),
            Text::Pick(..) => self.shared(text),
            Text::Call(body, args) => {
                let callee = self.text_needs(body);
                let arguments = self.arguments(callee, &args);
                self.text_call(body, &arguments)
            }
            Text::Remark(inner) | Text::Hole(_, inner) => self.statements(inner),
            Text::Default(..) | Text::Warn(..) => quote!(),
        }
    }

    fn lookup(&mut self, list: &List, index: &Expr, is_fallible: bool) -> TokenStream {
        let Strings { lists, list_indices, .. } = &mut self.strings;
        let number = *list_indices.entry(list.clone()).or_insert_with(|| {
            lists.push(list.clone());
            lists.len() - 1
        });
        let (name, tried) = (format_ident!("list{number}"), is_fallible.then(|| quote!(?)));
        quote!(__plan::#name(_out, #index as usize) #tried;)
    }

    fn label(&mut self, address: TermId, unit: u32, prefix: SymbolId, style: Style) -> TokenStream {
        let remainder = self.terms.binary_with(Operator::Remainder, address, unit.into());
        let check = (unit > 1).then(|| self.value(remainder)).map(|rest| quote!(if #rest != 0 { return None; }));
        let units = self.terms.binary_with(Operator::Divide, address, unit.into());
        let digits = if matches!(style, Style::Integer { radix: 16, .. }) {
            number(self.value_as(units, Int::U64), Range::unsigned(64), style)
        } else {
            // A label has a sign even where it can be any 128 bits.
            let range = self.terms.facts(units).range;
            number(self.value(units), Range::new(range.low, range.high.min(i128::MAX - 1)), style)
        };
        let prefix = literal(&self.terms[prefix]);
        quote!(#check #prefix #digits)
    }

    fn text_pick(&mut self, row: TermId, cells: &[TextId]) -> TokenStream {
        let many_literals = cells.iter().filter(|&&cell| self.terms.as_literal(cell).is_some()).count() > 3;
        let mut names = vec![0; cells.len()];
        let arms = cells.iter().zip(&mut names).map(|(&cell, name)| match self.terms[cell].clone() {
            Text::Literal(_) if many_literals => Arm::Literals,
            Text::Call(body, args) => {
                let prints_name = self.text_needs(body).args().filter(|(index, _)| *index == NAME_ARG);
                let only_prints_name = prints_name.map(|(_, how)| how).eq([Use::Symbol]);
                match args.get(NAME_ARG as usize).and_then(|&arg| self.terms.as_const(arg)) {
                    Some(symbol) if only_prints_name => {
                        let mut args = args.to_vec();
                        *name = self.strings.symbol(SymbolId(symbol as u32));
                        args[NAME_ARG as usize] = self.terms.add(Term::Index);
                        Arm::Calls(body, args)
                    }
                    _ => Arm::Only(cell),
                }
            }
            _ => Arm::Only(cell),
        });
        let (arms, mut names_table) = (groups(arms), None);
        let arms = arms.into_iter().map(|(arm, rows)| {
            let code = match arm {
                Arm::Literals => {
                    let empty = self.terms.symbol("");
                    let string =
                        |&cell: &TextId| if let Text::Literal(symbol) = self.terms[cell] { symbol } else { empty };
                    let list: List = cells.iter().map(string).map(Some).collect();
                    self.lookup(&list, &Expr::atom(quote!(_row), Int::I64), false)
                }
                Arm::Calls(body, args) if rows.len() > 1 => {
                    names_table.get_or_insert_with(|| {
                        let (names, int) = (names.iter().map(|&name| count(name)), Int::word(32));
                        quote!(const NAMES: &[#int] = &[#(#names),*];)
                    });
                    let callee = self.text_needs(body);
                    let arguments = self.arguments(callee, &args);
                    self.text_call(body, &arguments)
                }
                _ => self.statements(cells[rows[0]]),
            };
            (quote!({ #code }), rows)
        });
        let (choice, row) = (switch(&quote!(_row), arms.collect()), self.value(row).bare);
        quote!(#names_table let _row = #row; #choice)
    }

    /// The index of the string that `term` gives, among those that are passed as arguments.
    pub fn symbol(&mut self, term: TermId) -> TokenStream {
        match self.terms[term].clone() {
            Term::Const(symbol) => {
                let index = count(self.strings.symbol(SymbolId(symbol as u32)));
                quote!(#index)
            }
            Term::Arg(index, _) => {
                let variable = Use::Symbol.variable(index);
                quote!(#variable)
            }
            // No string is an index, so this is free to stand for the mnemonic of the row at hand.
            Term::Index => quote!(NAMES[_row as usize] as usize),
            Term::Pick(row, cells) => self.pick(row, &cells, Self::symbol),
            Term::Fit(inner, _) => self.symbol(inner),
            Term::Or(a, b) => {
                let (a, b) = (self.symbol(a), self.symbol(b));
                quote!(match (|| Some(#a))() { Some(_v) => _v, None => #b })
            }
            _ => quote!(None?),
        }
    }
}

fn literal(string: &str) -> TokenStream {
    match string.chars().next() {
        None => quote!(),
        Some(' ') => quote!(_out.unblank(); _out.push(#string);),
        Some(_) => quote!(_out.push(#string);),
    }
}

fn number(value: Expr, range: Range, style: Style) -> TokenStream {
    let (radix, prefix, upper, plus, least) = match style {
        Style::Integer { radix, prefix, upper, plus, digits } => (radix, prefix, upper, plus, count(digits as usize)),
        Style::Float { exponent, fraction } => {
            let bits = value.cast(Int::U64).bare;
            return quote!(_out.float(#bits, #exponent, #fraction););
        }
    };
    let int = if value.int.width == 128 { Int::U128 } else { Int::U64 };
    let method = if int == Int::U128 { quote!(wide_digits) } else { quote!(digits) };
    let prefix = literal(if !prefix {
        ""
    } else if radix == 2 {
        "0b"
    } else {
        "0x"
    });
    let (plus, radix) = (literal(if plus { "+" } else { "" }), count(radix as usize));
    if range.low >= 0 || range == Range::FULL {
        let value = value.cast(int).bare;
        return quote!(#plus #prefix _out.#method::<#radix, #upper>(#value, #least););
    }
    let (int, value) = (value.int, value.bare);
    quote! {
        let _n: #int = #value;
        if _n < 0 { _out.push("-"); } else { #plus }
        #prefix
        _out.#method::<#radix, #upper>(_n.unsigned_abs(), #least);
    }
}
