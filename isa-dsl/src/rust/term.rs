//! Prints terms as `const` expressions.
//!
//! The code for a term gives a plain number, and returns `None` from the enclosing function where the term is
//! `none`. A term that is a table, is large, or whose `none` is caught becomes a function.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use rustc_hash::FxHashMap;

use super::int::{Expr, Int, count, hex};
use super::lookup::lookup;
use super::needs::Use;
use super::tree::{Tree, groups, switch};
use super::{Function, Generator};
use crate::bits::{Range, ones};
use crate::lower::pages::Pages;
use crate::term::{Operator, TableId, Term, TermId};

/// A term of more operations than this is not written out where it is used.
const INLINE_WEIGHT: u32 = 12;

/// The value in `option`, or an early return.
pub fn unwrapped(option: &TokenStream, int: Int) -> Expr {
    Expr::compound(quote!(match #option { Some(_v) => _v, None => return None }), int)
}

impl Generator<'_> {
    pub fn int_of(&self, term: TermId) -> Int {
        Int::computing(self.terms.facts(term).range)
    }

    pub fn is_fallible(&self, term: TermId) -> bool {
        self.terms.facts(term).fallible
    }

    /// The operations that writing `term` out takes.
    fn weight(&mut self, term: TermId) -> u32 {
        if let Some(&weight) = self.known.weights.get(&term) {
            return weight;
        }
        let weight = match &self.terms[term] {
            Term::Pick(..) => u32::MAX,
            Term::Row(_, _, guards) if !guards.is_empty() => u32::MAX,
            other => other.operands().into_iter().fold(1, |sum, operand| match self.weight(operand) {
                weight @ ..=INLINE_WEIGHT => sum + weight,
                _ => sum + 2,
            }),
        };
        self.known.weights.insert(term, weight);
        weight
    }

    /// The value of `term`.
    pub fn value(&mut self, term: TermId) -> Expr {
        let int = self.int_of(term);
        if self.weight(term) <= INLINE_WEIGHT {
            return self.written_out(term);
        }
        let call = self.call(term);
        if self.is_fallible(term) { unwrapped(&call, int) } else { Expr::atom(call, int) }
    }

    /// The value of `term`, which `int` must hold unless only its low bits matter.
    pub fn value_as(&mut self, term: TermId, int: Int) -> Expr {
        match self.terms.as_const(term) {
            Some(value) if int.range().contains(value) => int.literal(value),
            _ => self.value(term).cast(int),
        }
    }

    /// The value of `term` in an `Option`. It does not return.
    pub fn option(&mut self, term: TermId) -> TokenStream {
        match self.terms[term] {
            Term::None => quote!(None::<i64>),
            _ if self.is_fallible(term) => self.call(term),
            _ => {
                let value = self.value(term).bare;
                quote!(Some(#value))
            }
        }
    }

    /// `present` of the value of `term`, or else `absent`. It does not return.
    pub fn map_or(
        &mut self,
        term: TermId,
        absent: &TokenStream,
        present: impl FnOnce(Expr) -> TokenStream,
    ) -> TokenStream {
        if self.terms[term] == Term::None {
            return absent.clone();
        }
        if !self.is_fallible(term) {
            return present(self.value(term));
        }
        let (option, present) = (self.option(term), present(Expr::atom(quote!(_v), self.int_of(term))));
        quote!(match #option { Some(_v) => #present, None => #absent })
    }

    /// Whether `condition` is neither 0 nor `none`, in parentheses. It does not return.
    pub fn holds(&mut self, condition: TermId) -> TokenStream {
        let test = if self.is_fallible(condition) {
            self.map_or(condition, &quote!(false), |value| quote!(#value != 0))
        } else {
            self.is_not_zero(condition)
        };
        quote!((#test))
    }

    fn is_not_zero(&mut self, term: TermId) -> TokenStream {
        let is_small = self.weight(term) <= INLINE_WEIGHT;
        let comparison = match self.terms[term] {
            Term::Binary(operator, a, b) if is_small => self.comparison(operator, a, b),
            _ => None,
        };
        comparison.unwrap_or_else(|| {
            let value = self.value(term);
            quote!(#value != 0)
        })
    }

    fn call(&mut self, term: TermId) -> TokenStream {
        self.request(Function::Term(term));
        let (name, arguments) = (format_ident!("value{}", term.0), self.needs(term).passed());
        quote!(__plan::#name(#arguments))
    }

    pub fn term_function(&mut self, term: TermId) -> TokenStream {
        let (name, needs, int) = (format_ident!("value{}", term.0), self.needs(term), self.int_of(term));
        let (parameters, is_fallible) = (self.declared(needs), self.is_fallible(term));
        let signature = if is_fallible { quote!((#parameters) -> Option<#int>) } else { quote!((#parameters) -> #int) };
        let body = match self.terms[term].clone() {
            Term::Row(table, key, guards) if !guards.is_empty() => {
                let key_int = Int::word(self.terms[table].width.max(64));
                let (key, passed) = (self.value_as(key, key_int).bare, needs.passed());
                let guards = guards.iter().map(|&(row, guard)| (row, self.holds(guard))).collect();
                let tree = self.rows(table, is_fallible, &guards, &parameters, &passed);
                quote!(let _key = #key; #tree)
            }
            _ => match self.written_out(term).bare {
                value if is_fallible => quote!(Some(#value)),
                value => value,
            },
        };
        quote!(#[inline] pub const fn #name #signature { #body })
    }

    /// A table without guards is one function of its key, wherever it is used.
    pub fn table_function(&mut self, table: TableId) -> TokenStream {
        let (name, int) = (format_ident!("table{}", table.0), Int::word(self.terms[table].width.max(64)));
        let is_fallible = !self.terms[table].total;
        let body = self.rows(table, is_fallible, &FxHashMap::default(), &quote!(), &quote!());
        let output = if is_fallible { quote!(Option<i64>) } else { quote!(i64) };
        quote!(#[inline] pub const fn #name(_key: #int) -> #output { #body })
    }

    fn rows(
        &self,
        table: TableId,
        is_fallible: bool,
        guards: &FxHashMap<u32, TokenStream>,
        parameters: &TokenStream,
        passed: &TokenStream,
    ) -> TokenStream {
        let int = Int::word(self.terms[table].width.max(64));
        let output = if is_fallible { quote!(Option<i64>) } else { quote!(i64) };
        let tree = Tree {
            dispatch: self.terms[table].dispatch(),
            chunk: &|_| Expr::atom(quote!(_key), int),
            guard: &|row| guards.get(&row).cloned().unwrap_or_else(|| quote!(true)),
            result: &|row| match (row.map(|row| count(row as usize)), is_fallible) {
                (Some(row), true) => quote!(Some(#row)),
                (Some(row), false) => quote!(#row),
                (None, true) => quote!(None),
                (None, false) => quote!(0),
            },
            signature: quote!((_key: #int, #parameters) -> #output),
            arguments: quote!(_key, #passed),
        };
        let Some(pages) = Pages::new(&self.terms[table]) else { return tree.body() };
        let found = if is_fallible { quote!(Some(_row as i64)) } else { quote!(_row as i64) };
        let (none, key) = ((tree.result)(None), (tree.chunk)(0));
        if !pages.needs_tree() {
            return lookup(&pages, &key, [&found, &none, &none]);
        }
        let (Tree { signature, arguments, .. }, body) = (&tree, tree.body());
        let code = lookup(&pages, &key, [&found, &none, &quote!(_tree(#arguments))]);
        quote!(#[inline(never)] const fn _tree #signature { #body } #code)
    }

    fn written_out(&mut self, term: TermId) -> Expr {
        let int = self.int_of(term);
        match self.terms[term].clone() {
            Term::Const(value) => int.literal(value),
            Term::None => unwrapped(&quote!(None::<i64>), int),
            Term::Arg(index, _) => Expr::atom(Use::Number(int).variable(index), int),
            Term::Here => Expr::atom(quote!(context.place.here), int),
            Term::End => Expr::atom(quote!(context.place.here.wrapping_add(context.place.size as u64)), int),
            Term::Index => Expr::compound(quote!(context.place.index as i64), int),
            Term::Len(store) => Expr::compound(self.store_len(store), int),
            Term::Code(address) => {
                let (address, big_endian) = (self.value_as(address, Int::I128).bare, self.model.big_endian);
                unwrapped(&quote!(context.place.code_at(#address, #big_endian)), int)
            }
            Term::Entry(store, index) => {
                self.request(Function::Store(store));
                let index = self.fit(index, Range::new(0, self.terms[store].count.into()));
                let name = format_ident!("store{}", store.0);
                unwrapped(&quote!(__plan::#name(context, #index as usize)), int)
            }
            Term::Gather(word, bits) if bits.runs().is_empty() => self.after(word, int.literal(0)),
            Term::Gather(word, bits) => self.value(word).gather(&bits, int),
            Term::Signed(value, width) => {
                let (value, spare) = (self.value_as(value, int), count((int.width - width) as usize));
                Expr::compound(quote!(#value << #spare >> #spare), int)
            }
            Term::Join(parts) => {
                let mut at = 0;
                let parts = parts.iter().map(|&(part, width)| {
                    at += width;
                    if width == 0 {
                        self.after(part, int.literal(0))
                    } else if Range::unsigned(width).covers(self.terms.facts(part).range) {
                        self.value_as(part, int).shifted_up(at - width)
                    } else {
                        self.value(part).moved(0, width, at - width, int)
                    }
                });
                Expr::union(parts.collect(), int)
            }
            Term::Maybe(value, width) => {
                let (flag, zero) = (int.literal(1 << width), int.literal(0).bare);
                let flagged = |value: Expr| match value.moved(0, width, 0, int) {
                    _ if width == 0 => quote!(#flag),
                    low => quote!(#low | #flag),
                };
                Expr::compound(self.map_or(value, &zero, flagged), int)
            }
            Term::Fit(value, range) => self.fit(value, range).cast(int),
            Term::Binary(operator, a, b) => match self.comparison(operator, a, b) {
                Some(test) => Expr::compound(quote!((#test) as i64), int),
                None => self.arithmetic(term, operator, a, b).cast(int),
            },
            Term::Or(a, b) => {
                let otherwise = self.value_as(b, int).bare;
                Expr::compound(self.map_or(a, &otherwise, |value| value.cast(int).bare), int)
            }
            Term::Row(table, key, _) => {
                self.request(Function::Table(table));
                let key = self.value_as(key, Int::word(self.terms[table].width.max(64))).bare;
                let name = format_ident!("table{}", table.0);
                let call = quote!(__plan::#name(#key));
                if self.terms[table].total { Expr::atom(call, int) } else { unwrapped(&call, int) }
            }
            Term::Pick(row, cells) => {
                Expr::compound(self.pick(row, &cells, |generator, cell| generator.value_as(cell, int).bare), int)
            }
        }
    }

    /// `result`, unless `term` is `none`.
    fn after(&mut self, term: TermId, result: Expr) -> Expr {
        let value = self.value(term).bare;
        Expr::compound(quote!({ let _ = #value; #result }), result.int)
    }

    /// A `match` with an arm for each distinct cell.
    pub fn pick(
        &mut self,
        row: TermId,
        cells: &[TermId],
        print: impl Fn(&mut Self, TermId) -> TokenStream,
    ) -> TokenStream {
        let row = self.value(row).bare;
        let arms = groups(cells.iter().copied()).into_iter().map(|(cell, rows)| {
            (if self.terms[cell] == Term::None { quote!(return None) } else { print(self, cell) }, rows)
        });
        let arms: Vec<_> = arms.collect();
        if arms.is_empty() { unwrapped(&quote!(None), Int::I64).bare } else { switch(&row, arms) }
    }

    fn fit(&mut self, term: TermId, range: Range) -> Expr {
        let value = self.value(term);
        let Some(outside) = Expr::atom(quote!(_v), value.int).outside(range, self.terms.facts(term).range) else {
            return value;
        };
        let bare = value.bare;
        Expr::compound(quote!({ let _v = #bare; if #outside { return None; } _v }), value.int)
    }

    fn comparison(&mut self, operator: Operator, a: TermId, b: TermId) -> Option<TokenStream> {
        let sign = match operator {
            Operator::Equal => quote!(==),
            Operator::NotEqual => quote!(!=),
            Operator::Less => quote!(<),
            Operator::LessOrEqual => quote!(<=),
            Operator::And | Operator::Or => {
                let (a, b) = (self.is_not_zero(a), self.is_not_zero(b));
                return Some(if operator == Operator::And { quote!((#a) && (#b)) } else { quote!((#a) || (#b)) });
            }
            _ => return None,
        };
        let int = Int::computing(self.terms.facts(a).range.hull(self.terms.facts(b).range));
        let (a, b) = (self.value_as(a, int), self.value_as(b, int));
        Some(quote!(#a #sign #b))
    }

    fn arithmetic(&mut self, term: TermId, operator: Operator, a: TermId, b: TermId) -> Expr {
        let [range, left, right] = [term, a, b].map(|each| self.terms.facts(each).range);
        let mut all = range.hull(left).hull(right);
        if matches!(operator, Operator::Divide | Operator::Remainder) && right.contains(-1) {
            // The least value of a type has no quotient by -1 in it.
            all.low = all.low.saturating_sub(1);
        }
        let int = Int::computing(all);
        let power = self.terms.as_const(b).filter(|&divisor| divisor > 0 && divisor.count_ones() == 1);
        let x = self.value_as(a, int);
        let code = match (operator, power.map(i128::trailing_zeros)) {
            (Operator::Divide, Some(power)) => {
                let power = count(power as usize);
                quote!(#x >> #power)
            }
            (Operator::Remainder, Some(power)) => {
                let mask = hex(ones(power));
                quote!(#x & #mask)
            }
            (Operator::ShiftLeft | Operator::ShiftRight, _) => {
                let places = self.fit(b, Range::new(0, 127));
                let method =
                    if operator == Operator::ShiftLeft { quote!(unbounded_shl) } else { quote!(unbounded_shr) };
                quote!(#int::#method(#x, #places as u32))
            }
            _ => match (operator, self.value_as(b, int), crate::term::can_fail(operator, left, right)) {
                (Operator::Add, y, _) => quote!(#int::wrapping_add(#x, #y)),
                (Operator::Subtract, y, _) => quote!(#int::wrapping_sub(#x, #y)),
                (Operator::Multiply, y, _) => quote!(#int::wrapping_mul(#x, #y)),
                (Operator::Divide, y, false) => quote!(#int::div_euclid(#x, #y)),
                (Operator::Divide, y, true) => unwrapped(&quote!(#int::checked_div_euclid(#x, #y)), int).bare,
                (Operator::Remainder, y, false) => quote!(#int::rem_euclid(#x, #y)),
                (Operator::Remainder, y, true) => unwrapped(&quote!(#int::checked_rem_euclid(#x, #y)), int).bare,
                (Operator::BitAnd, y, _) => quote!(#x & #y),
                (_, y, _) => quote!(#x ^ #y),
            },
        };
        Expr::compound(code, int)
    }
}
