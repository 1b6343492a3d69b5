//! Prints terms.
//!
//! The code for a term is an expression, after statements that leave the block where the term is `none`. A term that
//! is large or is a table becomes a function. One that can be `none` gives its value through a pointer, and returns
//! whether it has one.

use super::code::{Block, Signature, array};
use super::expr::{Expr, Move, Storage, Ty};
use super::{Function, Generator};
use crate::bits::{Range, ones};
use crate::lower::groups;
use crate::term::{Operator, Term, TermId};

/// A term of more operations than this is not written out where it is used.
const INLINE_SIZE: u32 = 12;
/// A table whose key has no more bits than this needs no function to find its row.
const DIRECT_BITS: u32 = 4;

impl Generator<'_> {
    pub fn range(&self, term: TermId) -> Range {
        self.terms.facts(term).range
    }

    pub fn is_fallible(&self, term: TermId) -> bool {
        self.terms.facts(term).fallible
    }

    /// The operations that writing `term` out takes, where each call is two.
    fn size(&mut self, term: TermId) -> u32 {
        if let Some(&size) = self.sizes.get(&term) {
            return size;
        }
        let operands = match &self.terms[term] {
            Term::Pick(..) => return u32::MAX,
            Term::Row(_, key, _) => vec![*key],
            other => other.operands(),
        };
        let size = operands.into_iter().fold(1, |sum, operand| match self.size(operand) {
            size @ ..=INLINE_SIZE => sum + size,
            _ => sum + 2,
        });
        self.sizes.insert(term, size);
        size
    }

    /// The value of `term`.
    pub fn value(&mut self, block: &mut Block, term: TermId) -> Expr {
        if let Some(known) = block.known.get(&term) {
            return known.clone();
        }
        let value = if self.size(term) <= INLINE_SIZE {
            self.written_out(block, term)
        } else if self.is_fallible(term) {
            let (exists, value) = self.attempt(block, term);
            block.fail_if(exists.negated().code);
            value
        } else {
            self.call(block, term, None)
        };
        let value = value.within(self.range(term));
        if value.is_cheap() {
            block.known.insert(term, value.clone());
        }
        value
    }

    /// The value of `term`, in a form that costs nothing to repeat.
    pub fn held(&mut self, block: &mut Block, term: TermId) -> Expr {
        let value = self.value(block, term);
        let held = block.held(value);
        block.known.insert(term, held.clone());
        held
    }

    /// A test that `term` is not `none`, and what holds its value once that has passed. It does not leave the block.
    pub fn attempt(&mut self, block: &mut Block, term: TermId) -> (Expr, Expr) {
        let ty = Ty::of(self.range(term));
        if self.terms[term] == Term::None {
            return (Expr::truth(false), Expr::literal(0, ty));
        }
        if !self.is_fallible(term) || block.known.contains_key(&term) {
            return (Expr::truth(true), self.value(block, term));
        }
        let value = block.variable(&Expr::literal(0, ty), ty).within(self.range(term));
        (self.call(block, term, Some(&value)), value)
    }

    /// Whether `condition` is neither 0 nor `none`, as an expression that needs no statements before it.
    pub fn holds(&mut self, block: &Block, condition: TermId) -> Expr {
        let truth = self.terms.truth(condition);
        let mut trial = block.inner();
        let value = self.value(&mut trial, truth);
        if trial.text.is_empty() { value } else { self.call(block, truth, None) }.is_not_zero()
    }

    fn call(&mut self, block: &Block, term: TermId, result: Option<&Expr>) -> Expr {
        let name = self.function(Function::Term(term), |this, name| this.term_function(name, term));
        let mut arguments = self.needs(term).passed(block);
        arguments.extend(result.map(|result| format!("&{result}")));
        let ty = if result.is_some() { Ty::Small } else { Ty::of(self.range(term)) };
        Expr::call(format!("{name}({})", arguments.join(", ")), ty)
    }

    fn term_function(&mut self, name: &str, term: TermId) -> String {
        let (ty, is_fallible) = (Ty::of(self.range(term)), self.is_fallible(term));
        let nothing = if is_fallible { Expr::truth(false) } else { Expr::literal(0, ty) };
        let mut block = Block::new(format!("return {nothing};"));
        let mut parameters = self.needs(term).declare(&mut block);
        parameters.extend(is_fallible.then(|| format!("{} *result", ty.name())));
        let give = |block: &mut Block, value: Expr| match value.passed(ty) {
            value if is_fallible => block.line(format!("*result = {value};\nreturn true;")),
            value => block.line(format!("return {value};")),
        };
        if let Term::Pick(row, cells) = self.terms[term].clone() {
            self.pick(&mut block, row, &cells, self.range(term), &give);
        } else {
            let value = self.written_out(&mut block, term);
            give(&mut block, value);
        }
        Signature::new(if is_fallible { "bool" } else { ty.name() }, name, parameters).definition(&block)
    }

    /// A number that chooses among the rows of a table, and the row for each of its values.
    pub fn selector(&mut self, block: &mut Block, row: TermId, rows: usize) -> (Expr, Vec<Option<usize>>) {
        match self.terms[row].clone() {
            Term::Row(table, key, guards) if guards.is_empty() && self.terms[table].width <= DIRECT_BITS => {
                let (key, table) = (self.value(block, key), &self.terms[table]);
                let find = |key| table.dispatch().find(|_| key, |_| true).map(|row| row as usize);
                (key.slice(0, table.width), (0..1 << table.width).map(find).collect())
            }
            _ => (self.value(block, row), (0..rows).map(Some).collect()),
        }
    }

    /// Branches on `selector` to what `arm` writes for each distinct one of `cells`. Every arm must leave the block.
    pub fn choose<T: Copy + Eq + std::hash::Hash>(
        &mut self,
        block: &mut Block,
        selector: &Expr,
        cells: &[Option<T>],
        arm: &mut dyn FnMut(&mut Self, &mut Block, T),
    ) {
        let mut arms: Vec<(Vec<usize>, Block)> = Vec::new();
        for (cell, values) in groups(cells.iter().copied()) {
            let mut body = block.inner();
            match cell {
                Some(cell) => arm(self, &mut body, cell),
                None => body.fail_now(),
            }
            arms.push((values, body));
        }
        branch(block, selector, arms);
    }

    fn pick(
        &mut self,
        block: &mut Block,
        row: TermId,
        cells: &[TermId],
        range: Range,
        give: &dyn Fn(&mut Block, Expr),
    ) {
        let (selector, rows) = self.selector(block, row, cells.len());
        let cell = |row: &Option<usize>| row.map(|row| cells[row]).filter(|&cell| self.terms[cell] != Term::None);
        let cells: Vec<Option<TermId>> = rows.iter().map(cell).collect();
        let constants: Option<Vec<i128>> = cells.iter().map(|&cell| self.terms.as_const(cell?)).collect();
        if let Some(constants) = constants.filter(|constants| constants.len() > 2) {
            let storage = Storage::of(range);
            block.line(array(&storage.to_string(), "values", constants.iter().map(|&each| storage.initializer(each))));
            block.gap();
            return give(block, storage.read(format!("values[{}]", selector.code)));
        }
        self.choose(block, &selector, &cells, &mut |this, body, cell| {
            let value = this.value(body, cell);
            give(body, value);
        });
    }

    fn written_out(&mut self, block: &mut Block, term: TermId) -> Expr {
        let ty = Ty::of(self.range(term));
        match self.terms[term].clone() {
            Term::Const(value) => Expr::literal(value, ty),
            Term::None | Term::Pick(..) => {
                block.fail_now();
                Expr::literal(0, ty)
            }
            Term::Arg(index, _) => match block.arg(index).cleaned() {
                value if value.ty == Ty::Small && ty == Ty::U64 => value,
                value => value.cast(ty),
            },
            Term::Here => Expr::variable("context->address", ty),
            Term::End => Expr::loose("context->address + context->size", ty),
            Term::Index => Storage::word(8).read("context->index"),
            Term::Len(store) => self.store_len(store),
            Term::Code(address) => {
                let (address, value) = (self.value(block, address), block.variable(&Expr::literal(0, ty), ty));
                let (address, big_endian) = (address.passed(Ty::Wide), self.model.big_endian);
                block.fail_if(format!("!$_impl_code_at(context, {address}, {big_endian}, &{value})"));
                value
            }
            Term::Entry(store, index) => {
                let index = match Ty::of(self.range(index)) {
                    Ty::Wide => self.fit(block, index, Range::unsigned(32)),
                    // A negative index becomes one that is too large.
                    _ => self.value(block, index),
                };
                let (name, value) = (self.store_function(store), block.variable(&Expr::literal(0, ty), ty));
                block.fail_if(format!("!{name}(context, {}, &{value})", index.passed(Ty::U64)));
                value
            }
            Term::Gather(word, bits) => match self.terms[word] {
                Term::Arg(index, range) if range.low >= 0 && bits.mask() <= ones(range.width()) => {
                    block.arg(index).value.gather(&bits)
                }
                _ if bits.runs().len() == 1 && bits.mask() <= ones(64) => self.value(block, word).gather(&bits),
                _ => self.held(block, word).gather(&bits),
            },
            Term::Signed(value, width) => {
                let value = self.value(block, value);
                match ty {
                    Ty::Wide => Expr::call(format!("$_impl_sign_extend_wide({}, {width})", value.passed(ty)), ty),
                    _ => Expr::call(format!("$_impl_sign_extend({}, {width})", value.passed(Ty::U64)), ty),
                }
            }
            Term::Join(parts) => {
                let mut end = 0;
                let moves = parts.iter().map(|&(part, width)| {
                    end += width;
                    let is_whole = width > 0 && width <= 64 && end <= 64;
                    let source = if is_whole { self.value(block, part) } else { self.held(block, part) };
                    Move { source, from: 0, width, to: end - width }
                });
                Expr::moved(moves.collect::<Vec<_>>(), ty)
            }
            Term::Maybe(value, width) => {
                let flag = Move { source: Expr::literal(1, Ty::U64), from: 0, width: 1, to: width };
                let (exists, source) = self.attempt(block, value);
                let source = if width > 64 { block.held(source) } else { source };
                let flagged = Expr::moved([Move { source, from: 0, width, to: 0 }, flag], ty);
                either(block, &exists, &flagged, &Block::default(), &Expr::literal(0, ty), ty)
            }
            Term::Fit(value, range) => self.fit(block, value, range).cast(ty),
            Term::Binary(operator, a, b) => self.binary(block, operator, [term, a, b]),
            Term::Or(a, b) => {
                let (exists, first) = self.attempt(block, a);
                let mut otherwise = block.inner();
                let second = self.value(&mut otherwise, b);
                either(block, &exists, &first, &otherwise, &second, ty)
            }
            Term::Row(..) => {
                let call = self.row_call(block, term);
                if !self.is_fallible(term) {
                    return Expr::call(call, Ty::Small);
                }
                let row = block.fresh("row");
                block.line(format!("const int {row} = {call};"));
                block.fail_if(format!("{row} < 0"));
                Expr::variable(row, Ty::Small)
            }
        }
    }

    /// The value of `term`, which leaves the block unless it lies in `range`.
    pub fn fit(&mut self, block: &mut Block, term: TermId, range: Range) -> Expr {
        if range.covers(self.range(term)) {
            return self.value(block, term);
        }
        let value = self.held(block, term);
        block.fail_if(value.outside(range, self.range(term)).code);
        value
    }

    fn binary(&mut self, block: &mut Block, operator: Operator, [term, a, b]: [TermId; 3]) -> Expr {
        let [range, left, right] = [term, a, b].map(|each| self.range(each));
        let (ty, x) = (Ty::of(range), self.value(block, a));
        let mut all = Ty::of(range.hull(left).hull(right));
        let signs = match operator {
            Operator::And | Operator::Or => return self.connective(block, operator == Operator::And, &x, b),
            Operator::Equal | Operator::NotEqual | Operator::Less | Operator::LessOrEqual => {
                let y = self.value(block, b);
                return comparison(operator, [&x, &y], [left, right]);
            }
            Operator::Divide | Operator::Remainder => {
                // The least value of a type has no quotient by -1 in it.
                if right.contains(-1) && left.low <= i64::MIN.into() {
                    all = Ty::Wide;
                }
                return self.division(block, operator, x.cast(all), [a, b]).cast(ty);
            }
            Operator::ShiftLeft | Operator::ShiftRight => {
                let count = self.fit(block, b, Range::new(0, 127));
                let all = if right.high < 64 { Ty::of(range.hull(left)) } else { Ty::Wide };
                return shift(operator == Operator::ShiftLeft, &x, &count, all).cast(ty);
            }
            Operator::Add => ("+", "add"),
            Operator::Subtract => ("-", "subtract"),
            Operator::Multiply => ("*", "multiply"),
            Operator::BitAnd => ("&", "and"),
            Operator::BitXor => ("^", "xor"),
        };
        let y = self.value(block, b);
        if let Some(value) = x.constant.zip(y.constant).and_then(|(x, y)| operator.apply(x, y)) {
            return Expr::literal(value, ty);
        }
        // The low bits of these results depend on low bits alone.
        x.binary(signs, &y, if all == Ty::Wide && ty != Ty::Wide { Ty::U64 } else { all }).cast(ty)
    }

    /// The right side is read only if the left does not settle the result.
    fn connective(&mut self, block: &mut Block, is_and: bool, left: &Expr, right: TermId) -> Expr {
        let (left, mut further) = (left.is_not_zero(), block.inner());
        let right = self.value(&mut further, right).is_not_zero();
        if further.text.is_empty() {
            return if is_and { Expr::all([left, right]) } else { Expr::any([left, right]) };
        }
        let result = block.variable(&left, Ty::U64);
        further.line(format!("{result} = {};", right.code));
        block.braces(format!("if ({}{result})", if is_and { "" } else { "!" }), &further);
        result
    }

    /// Euclid's, whose remainder is never negative.
    fn division(&mut self, block: &mut Block, operator: Operator, x: Expr, [a, b]: [TermId; 2]) -> Expr {
        let (ty, is_quotient) = (x.ty, operator == Operator::Divide);
        if let Some(divisor) = self.terms.as_const(b).filter(|&divisor| divisor > 0 && divisor.count_ones() == 1) {
            let power = divisor.trailing_zeros();
            return match power {
                _ if is_quotient => shift(false, &x, &Expr::literal(power.into(), Ty::U64), ty),
                ..=64 => x.slice(0, power),
                _ => block.held(x).slice(0, power),
            };
        }
        let y = self.held(block, b).cast(ty);
        if y.constant == Some(0) {
            block.fail_now();
            return y;
        }
        if self.range(b).contains(0) {
            block.fail_if(y.is_not_zero().negated().code);
        }
        let x = if self.range(a).low == i128::MIN && self.range(b).contains(-1) {
            let (x, cube) = (block.held(x), |value: i128| crate::bits::Cube::new(u128::MAX, value as u128));
            block.fail_if(Expr::all([x.matches(cube(i128::MIN)), y.matches(cube(-1))]).code);
            x
        } else {
            x
        };
        let (sign, name) = if is_quotient { ("/", "quotient") } else { ("%", "remainder") };
        match ty {
            Ty::Wide => Expr::call(format!("$_impl_{name}_wide({}, {})", x.code, y.code), ty),
            Ty::I64 => Expr::call(format!("$_impl_{name}({}, {})", x.code, y.code), ty),
            _ => x.binary((sign, name), &y, ty),
        }
    }
}

/// Branches on `selector` to the arm that has its value. The arm with the most values also takes those that none has.
pub fn branch(block: &mut Block, selector: &Expr, mut arms: Vec<(Vec<usize>, Block)>) {
    if let Some(value) = selector.constant {
        arms.retain(|(values, _)| values.contains(&(value as usize)));
    }
    let Some(largest) = (0..arms.len()).rev().max_by_key(|&index| arms[index].0.len()) else { return block.fail_now() };
    let (_, last) = arms.remove(largest);
    match &arms[..] {
        [] => {}
        [(values, body)] if values.len() == 1 => {
            let test = match values[0] {
                1 if selector.bits == 1 => selector.is_not_zero().code,
                value => format!("{selector} == {value}"),
            };
            block.guarded(&test, body);
        }
        _ => {
            let labels = |values: Vec<usize>| values.iter().map(usize::to_string).collect();
            let arms = arms.into_iter().map(|(values, body)| (labels(values), body));
            return block.switch(&selector.code, &arms.chain([(Vec::new(), last)]).collect::<Vec<_>>());
        }
    }
    block.text.push_str(&last.text);
}

/// `first` if `test` holds, and otherwise `second` after the statements `before`.
fn either(block: &mut Block, test: &Expr, first: &Expr, before: &Block, second: &Expr, ty: Ty) -> Expr {
    if test.constant == Some(1) {
        return first.cast(ty);
    }
    if before.text.is_empty() {
        let (first, second) = (first.cast(ty), second.cast(ty));
        let name = block.fresh("tmp");
        block.line(format!("const {} {name} = {test} ? {first} : {second};", ty.name()));
        return Expr::variable(name, ty);
    }
    let (result, mut then, mut otherwise) = (block.variable(&Expr::literal(0, ty), ty), block.inner(), before.clone());
    then.line(format!("{result} = {};", first.passed(ty)));
    otherwise.line(format!("{result} = {};", second.passed(ty)));
    block.braces(format!("if ({})", test.code), &then);
    block.otherwise("else", &otherwise);
    result
}

/// `count` is less than the width of `ty`, which holds the result.
fn shift(is_left: bool, x: &Expr, count: &Expr, ty: Ty) -> Expr {
    let count = if count.ty == Ty::Wide { count.cast(Ty::U64) } else { count.clone() };
    let typed = |ty: Ty| match x.cast(ty) {
        x if x.constant.is_some() => format!("({}){x}", ty.name()),
        x => x.to_string(),
    };
    match ty {
        _ if count.constant == Some(0) => x.cast(ty),
        Ty::Wide => {
            let name = if is_left { "shift_left" } else { "shift_right" };
            Expr::call(format!("$_impl_{name}({}, {})", x.passed(ty), count.passed(Ty::U64)), ty)
        }
        // C does not define a left shift of a negative number.
        _ if is_left => Expr::loose(format!("{} << {count}", typed(Ty::U64)), Ty::U64).cast(ty),
        _ => Expr::loose(format!("{} >> {count}", typed(ty)), ty),
    }
}

/// Compilers warn of a comparison that the ranges of its sides settle, so such a one is a constant.
fn comparison(operator: Operator, [x, y]: [&Expr; 2], ranges: [Range; 2]) -> Expr {
    let [left, right] = [(x, ranges[0]), (y, ranges[1])].map(|(side, range)| match side.constant {
        Some(value) => Range::new(value, value),
        None => range,
    });
    let (least, most) = (operator.apply(left.low, right.high), operator.apply(left.high, right.low));
    let is_settled = match operator {
        Operator::Less | Operator::LessOrEqual => least == most,
        _ => left.high < right.low || right.high < left.low || left.low == left.high && left == right,
    };
    if x.code == y.code {
        return Expr::truth(operator.apply(0, 0) == Some(1));
    }
    if is_settled {
        return Expr::truth(least == Some(1));
    }
    let ty = Ty::of(left.hull(right));
    let needs_no_cast = |side: &Expr, other: &Expr| side.ty == Ty::Small && ty == Ty::U64 && other.constant.is_some();
    let [x, y] =
        [(x, y), (y, x)].map(|(side, other)| if needs_no_cast(side, other) { side.clone() } else { side.cast(ty) });
    Expr::test(match (operator, ty) {
        (Operator::Equal, Ty::Wide) => format!("$_impl_equal({x}, {y})"),
        (Operator::NotEqual, Ty::Wide) => format!("!$_impl_equal({x}, {y})"),
        (Operator::Less, Ty::Wide) => format!("$_impl_less({x}, {y})"),
        (_, Ty::Wide) => format!("!$_impl_less({y}, {x})"),
        (Operator::Equal, _) => format!("{x} == {y}"),
        (Operator::NotEqual, _) => format!("{x} != {y}"),
        (Operator::Less, _) => format!("{x} < {y}"),
        _ => format!("{x} <= {y}"),
    })
}
