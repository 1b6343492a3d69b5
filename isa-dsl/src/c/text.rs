//! Prints print plans, as functions that take the end of a line and return its new end, or `NULL` if there is no text.
//!
//! Nothing checks for room: a line is as large as the longest text, and the padding of the widest list.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::code::{Block, Signature, array, plain, string};
use super::expr::{Expr, Ty};
use super::{Function, Generator};
use crate::bits::Range;
use crate::term::{Operator, Style, SymbolId, Term, TermId, Text, TextId};

/// The longest string of a list whose entries are padded to one size, and copied whole.
const LONGEST_PADDED: usize = 62;
/// `.raw 0x` and 128 bits.
const LONGEST_RAW: usize = 39;
/// The length of a list's entry that has no string.
const MISSING: u8 = 255;

pub const BUFFER: [&str; 2] = ["char *buffer", "size_t size"];

pub type List = Arc<[Option<SymbolId>]>;

/// What all texts share.
#[derive(Default)]
pub struct Strings {
    /// Those that are passed as arguments, and the index of each.
    passed: Vec<Option<SymbolId>>,
    indices: FxHashMap<SymbolId, usize>,
    longest_line: usize,
}

impl Strings {
    /// The bytes that hold any text and its terminator.
    pub fn text_size(&self) -> usize {
        self.longest_line.max(LONGEST_RAW) + 1
    }
}

impl Generator<'_> {
    /// Declares `line`, and `out` for its end.
    pub fn start_line(block: &mut Block) {
        block.line("char line[$$_IMPL_LINE_SIZE];\nchar *out = $_impl_start(line);");
        block.gap();
    }

    /// Makes lines long enough for `plan`.
    pub fn reserve_line(&mut self, plan: TextId) {
        self.strings.longest_line = self.strings.longest_line.max(self.terms.text_facts(plan).longest as usize);
    }

    /// A call that adds the print plan `plan` to the line.
    pub fn printed(&mut self, block: &Block, plan: TextId) -> String {
        self.reserve_line(plan);
        let arguments = self.text_needs(plan).passed(block);
        self.text_call(plan, &arguments)
    }

    /// Returns the line in the caller's buffer, or, if it can lack a text, the bits `raw` of that width.
    pub fn finish_line(block: &mut Block, raw: Option<(&Expr, String)>) {
        if let Some((raw, width)) = raw {
            block.when("!out", format!("out = $_impl_raw(line, {}, {width});", raw.passed(Ty::Wide)));
        }
        block.line("return $_impl_finish(buffer, size, line, out);");
    }

    /// Returns the line in the caller's buffer, or an empty one if it has no text.
    pub fn finish_or_empty(block: &mut Block) {
        block.line("return $_impl_finish(buffer, size, line, out ? out : line + 1);");
    }

    /// What must come before all texts: the size of a line, and the strings that are passed as arguments.
    pub fn text_prelude(&self) -> String {
        let size = format!("#define $$_IMPL_LINE_SIZE ($$_TEXT_SIZE + {})\n\n", LONGEST_PADDED + 2);
        let passed = if self.strings.passed.is_empty() { &[None][..] } else { &self.strings.passed };
        let is_used = self.functions.contains_key(&Function::Strings);
        size + &if is_used { self.list_function("$_impl_string", passed) } else { String::new() }
    }

    fn text_call(&mut self, text: TextId, arguments: &[String]) -> String {
        let name = self.function(Function::Text(text), |this, name| {
            let mut block = Block::new("return NULL;");
            let parameters = [vec!["char *out".to_owned()], this.text_needs(text).declare(&mut block)].concat();
            match this.terms[text].clone() {
                Text::Pick(row, cells) => this.text_pick(&mut block, row, &cells),
                _ => this.last_statements(&mut block, text),
            }
            Signature::new("char *", name, parameters).definition(&block)
        });
        format!("{name}({})", [&["out".to_owned()], arguments].concat().join(", "))
    }

    /// Adds `text`, and returns.
    pub fn last_statements(&mut self, block: &mut Block, text: TextId) {
        let last = self.statements(block, text, None);
        block.line(format!("return {};", last.map_or("out".to_owned(), |step| step.call)));
    }

    /// Adds `text` after the step `before`, but for its last step.
    fn statements(&mut self, block: &mut Block, text: TextId, before: Option<Step>) -> Option<Step> {
        match self.terms[text].clone() {
            Text::Sequence(parts) => {
                return parts.iter().fold(before, |last, &part| self.statements(block, part, last));
            }
            Text::Remark(inner) | Text::Hole(_, inner) => return self.statements(block, inner, before),
            Text::Default(..) | Text::Warn(..) => return before,
            _ => before.into_iter().for_each(|step| step.take(block)),
        }
        let (call, can_fail) = match self.terms[text].clone() {
            Text::Literal(symbol) => (literal(&self.terms[symbol])?, false),
            Text::Symbol(symbol) => {
                self.functions.insert(Function::Strings, String::new());
                (format!("$_impl_string(out, {})", self.string(block, symbol)), false)
            }
            Text::Lookup(index, list) => {
                let index = self.value(block, index);
                (self.list_call(&list, &index), list.contains(&None))
            }
            Text::Number(value, style) => {
                let (value, range) = (self.value(block, value), self.range(value));
                (number(block, value, range.low < 0 && range != Range::FULL, style), false)
            }
            Text::Label { address, unit, prefix, style, .. } => {
                (self.label(block, address, unit, prefix, style), false)
            }
            Text::Call(body, args) => {
                let callee = self.text_needs(body);
                let arguments = self.arguments(block, callee, &args);
                (self.text_call(body, &arguments), self.terms.text_facts(body).fallible)
            }
            _ => {
                let arguments = self.text_needs(text).passed(block);
                (self.text_call(text, &arguments), self.terms.text_facts(text).fallible)
            }
        };
        Some(Step { call, can_fail })
    }

    fn label(&mut self, block: &mut Block, address: TermId, unit: u32, prefix: SymbolId, style: Style) -> String {
        self.held(block, address);
        if unit > 1 {
            let remainder = self.terms.binary_with(Operator::Remainder, address, unit.into());
            let remainder = self.value(block, remainder);
            block.fail_if(remainder.is_not_zero().code);
        }
        let units = self.terms.binary_with(Operator::Divide, address, unit.into());
        let (value, wraps) = (self.value(block, units), matches!(style, Style::Integer { radix: 16, .. }));
        put(block, &self.terms[prefix]);
        let is_signed = !wraps && self.range(units).low < 0;
        number(block, if wraps { value.cast(Ty::U64) } else { value }, is_signed, style)
    }

    fn text_pick(&mut self, block: &mut Block, row: TermId, cells: &[TextId]) {
        let (selector, rows) = self.selector(block, row, cells.len());
        let mut cells: Vec<Option<TextId>> = rows.iter().map(|row| row.map(|row| cells[row])).collect();
        let symbol = |cell: &Option<TextId>| match self.terms[(*cell)?] {
            Text::Literal(symbol) => Some(symbol),
            _ => None,
        };
        let list: List = cells.iter().map(symbol).collect();
        if list.iter().flatten().count() <= 3 {
            return self.choose(block, &selector, &cells, &mut Self::last_statements);
        }
        // One arm looks all the fixed strings up.
        let first = list.iter().position(Option::is_some).and_then(|index| cells[index]);
        cells.iter_mut().zip(list.iter()).filter(|(_, symbol)| symbol.is_some()).for_each(|(cell, _)| *cell = first);
        let selector = block.held(selector);
        self.choose(block, &selector, &cells, &mut |this, body, cell| {
            if Some(cell) == first {
                body.line(format!("return {};", this.list_call(&list, &selector)));
            } else {
                this.last_statements(body, cell);
            }
        });
    }

    fn list_call(&mut self, list: &List, index: &Expr) -> String {
        let name = self.function(Function::List(list.clone()), |this, name| this.list_function(name, list));
        format!("{name}(out, {})", index.passed(Ty::U64))
    }

    fn list_function(&self, name: &str, list: &[Option<SymbolId>]) -> String {
        let strings: Vec<Option<&str>> = list.iter().map(|each| each.map(|symbol| &self.terms[symbol])).collect();
        let longest = strings.iter().flatten().map(|string| string.len()).max().unwrap_or(0);
        let mut block = Block::default();
        if longest > LONGEST_PADDED {
            block.line(array("char *const", "list", strings.iter().map(|each| each.map_or("NULL".to_owned(), string))));
            block.gap();
            block.line("return $_impl_put_any(out, list[index]);");
        } else {
            let entry = |each: &Option<&str>| match each {
                Some(text) => format!("{{{}, {}}}", string(text), text.len()),
                None => format!("{{\"\", {MISSING}}}"),
            };
            let ty = format!("struct {{ char text[{}]; uint8_t length; }}", (longest + 2).next_power_of_two() - 1);
            block.line(array(&ty, "list", strings.iter().map(entry)));
            block.gap();
            if strings.contains(&None) {
                block.when(format!("list[index].length == {MISSING}"), "return NULL;");
            }
            if strings.iter().flatten().any(|string| string.starts_with(' ')) {
                block.when("list[index].text[0] == ' '", "out = $_impl_unblank(out);");
            }
            block.line("memcpy(out, &list[index], sizeof(list[index]));\nreturn out + list[index].length;");
        }
        Signature::new("char *", name, ["char *out", "uint64_t index"].map(String::from)).definition(&block)
    }

    /// The index of the string that `term` gives, among those that are passed as arguments.
    pub fn string(&mut self, block: &mut Block, term: TermId) -> String {
        let renumbered = self.renumbered(term);
        let index = self.value(block, renumbered).passed(Ty::U64);
        match self.terms.as_const(term).map(|symbol| plain(&self.terms[SymbolId(symbol as u32)])) {
            Some(text) if !text.is_empty() => format!("{index} /* {text} */"),
            _ => index,
        }
    }

    /// `term`, giving the index of its string in the place of the [`SymbolId`].
    pub fn renumbered(&mut self, term: TermId) -> TermId {
        let renumbered = match self.terms[term].clone() {
            Term::Const(symbol) => {
                let Strings { passed, indices, .. } = &mut self.strings;
                let index = indices.entry(SymbolId(symbol as u32)).or_insert_with_key(|&symbol| {
                    passed.push(Some(symbol));
                    passed.len() - 1
                });
                Term::Const(*index as i128)
            }
            Term::Pick(row, cells) => Term::Pick(row, cells.iter().map(|&cell| self.renumbered(cell)).collect()),
            Term::Or(a, b) => Term::Or(self.renumbered(a), self.renumbered(b)),
            Term::Fit(inner, _) => return self.renumbered(inner),
            other => other,
        };
        self.terms.add(renumbered)
    }
}

/// A call that gives the new end of the line.
struct Step {
    call: String,
    can_fail: bool,
}

impl Step {
    fn take(self, block: &mut Block) {
        block.line(format!("out = {};", self.call));
        if self.can_fail {
            block.fail_if("!out");
        }
    }
}

fn literal(text: &str) -> Option<String> {
    let out = if text.starts_with(' ') { "$_impl_unblank(out)" } else { "out" };
    (!text.is_empty()).then(|| format!("$_impl_put({out}, {}, {})", string(text), text.len()))
}

fn put(block: &mut Block, text: &str) {
    literal(text).into_iter().for_each(|call| Step { call, can_fail: false }.take(block));
}

/// Writes the sign and the prefix, and gives the call that adds the digits.
fn number(block: &mut Block, mut value: Expr, is_signed: bool, style: Style) -> String {
    let (radix, prefix, upper, plus, least) = match style {
        Style::Integer { radix, prefix, upper, plus, digits } => (radix, prefix, upper, plus, digits),
        Style::Float { exponent, fraction } => {
            return format!("$_impl_float(out, {}, {exponent}, {fraction})", value.passed(Ty::U64));
        }
    };
    let is_wide = value.ty == Ty::Wide;
    if is_signed {
        let (ty, wide) = if is_wide { (Ty::Wide, "_wide") } else { (Ty::I64, "") };
        value = block.held(value.cast(ty));
        let is_negative = if is_wide { format!("{value}.hi >> 63") } else { format!("{value} < 0") };
        block.line(format!("out = $_impl_sign(out, {is_negative}, {plus});"));
        value = Expr::call(format!("$_impl_magnitude{wide}({value})"), if is_wide { Ty::Wide } else { Ty::U64 });
    }
    let base = match radix {
        _ if !prefix => "",
        2 => "0b",
        _ => "0x",
    };
    put(block, &[if plus && !is_signed { "+" } else { "" }, base].concat());
    match radix {
        _ if is_wide => format!("$_impl_digits_wide(out, {}, {radix}, {upper}, {least})", value.code),
        10 => format!("$_impl_decimal(out, {}, {least})", value.passed(Ty::U64)),
        _ => format!("$_impl_digits(out, {}, {}, {upper}, {least})", value.passed(Ty::U64), radix.ilog2()),
    }
}
