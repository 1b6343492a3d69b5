//! Finds the opcodes whose text always assembles to the word that it came from, so that a listing need not try.
//!
//! Such a text has a mnemonic that no other row can begin with. Its operands are numbers and names, each ended by a
//! mark that none of them can hold, so a line reads in one way. Together with the row they give every bit of the word.
//! Whatever is in doubt is not plain.

use rustc_hash::FxHashMap;

use super::{Solver, tokens};
use crate::bits::{Cube, ones};
use crate::model::{Kind, UnitId};
use crate::term::{Mode, Operator, Style, Term, TermId, Text, TextId};

/// The marks that mean nothing to the assembler itself, as those of comments, labels and pins do.
const MARKS: &[u8] = b" ,()[]<>+-*#!$%&.";

/// What has been worked out so far.
#[derive(Default)]
pub struct Plain {
    /// By unit and opcode row, whether it is plain.
    rows: FxHashMap<(UnitId, usize), bool>,
    /// By unit and operand, the bits that it gives. Most rows share their operands.
    operands: FxHashMap<(UnitId, TextId), Option<u128>>,
}

impl Solver<'_> {
    /// Whether row `opcode` of a word's opcode table is plain.
    pub fn is_plain(&mut self, unit: UnitId, opcode: usize) -> bool {
        if let Some(&known) = self.plain.rows.get(&(unit, opcode)) {
            return known;
        }
        let table = &self.model[self.model[unit].format];
        let is_plain = table.sizing.is_none() && self.settled_bits(unit, opcode) == Some(ones(table.width));
        self.plain.rows.insert((unit, opcode), is_plain);
        is_plain
    }

    /// The bits that a row's line gives, if it reads in one way.
    fn settled_bits(&mut self, unit: UnitId, opcode: usize) -> Option<u128> {
        let model = self.model;
        let table =
            Some(&model[model[unit].format]).filter(|table| table.kind == Kind::Opcodes && !model.has_bundles())?;
        let text = self.lowering.opcode_text((unit, Some(0)), opcode)?;
        let parts = self.parts(unit, text);
        let start = self.lowering.terms.as_literal(*parts.first()?)?.to_owned();
        let mnemonic = start.split_once(' ').map(|(word, _)| word).or((parts.len() == 1).then_some(&start))?;
        let is_alone = |&each: &UnitId| {
            let trie = self.trie(model[each].format);
            trie.rivals(mnemonic).all(|rival| (each, rival as usize) == (unit, opcode))
        };
        if !mnemonic.starts_with(|first: char| first.is_ascii_alphabetic()) || !model.code.iter().all(is_alone) {
            return None;
        }
        let mut bits = Cube::common(&table.variants[opcode].cubes).mask;
        for (index, &part) in parts.iter().enumerate() {
            if let Some(literal) = self.lowering.terms.as_literal(part) {
                literal
                    .bytes()
                    .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_' || MARKS.contains(&byte))
                    .then_some(())?;
                continue;
            }
            let next = parts.get(index + 1).map_or(Some(" "), |&next| self.lowering.terms.as_literal(next))?;
            next.bytes().next().filter(|&first| !tokens::is_name(first))?;
            bits |= self.operand_bits(unit, part)?;
        }
        Some(bits)
    }

    /// `text` as a list of literals and operands.
    fn parts(&mut self, unit: UnitId, text: TextId) -> Vec<TextId> {
        let inner = match self.lowering.terms[text].clone() {
            Text::Call(..) => vec![self.lowering.expand((unit, Some(0)), text)],
            Text::Hole(_, inner) => vec![inner],
            Text::Sequence(parts) => parts.to_vec(),
            Text::Default(..) | Text::Warn(..) => vec![],
            _ => return vec![text],
        };
        let parts: Vec<TextId> = inner.into_iter().flat_map(|each| self.parts(unit, each)).collect();
        let joined = self.lowering.terms.sequence(parts);
        match &self.lowering.terms[joined] {
            Text::Sequence(parts) => parts.to_vec(),
            _ => vec![joined],
        }
    }

    fn operand_bits(&mut self, unit: UnitId, operand: TextId) -> Option<u128> {
        if let Some(&known) = self.plain.operands.get(&(unit, operand)) {
            return known;
        }
        let bits = match self.lowering.terms[operand].clone() {
            Text::Number(value, Style::Integer { .. }) => self.shown_bits(value),
            // A number that starts with a digit is not taken for a label's name.
            Text::Label { address, prefix, style: Style::DECIMAL | Style::HEX, .. }
                if self.lowering.terms[prefix].is_empty() =>
            {
                self.shown_bits(address)
            }
            Text::Pick(row, cells) => self.name_bits(unit, row, &cells),
            _ => None,
        };
        self.plain.operands.insert((unit, operand), bits);
        bits
    }

    /// The bits of the key of a table whose rows are names, such as `sp`, or letters and a number, such as `r{}`.
    fn name_bits(&mut self, unit: UnitId, row: TermId, cells: &[TextId]) -> Option<u128> {
        let Term::Row(table, key, ref guards) = self.lowering.terms[row] else { return None };
        let bits = self.shown_bits(key).filter(|_| guards.is_empty())?;
        let (patterns, whole) = (self.lowering.terms[table].rows.clone(), ones(self.lowering.terms[table].width));
        let (mut names, mut classes) = (Vec::new(), Vec::new());
        for (pattern, &cell) in patterns.iter().zip(cells) {
            let parts = self.parts(unit, cell);
            let name = self.lowering.terms.as_literal(*parts.first()?)?.to_ascii_lowercase();
            let is_word = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
            match (&parts[1..], &pattern.cubes[..]) {
                _ if !is_word || pattern.mode == Mode::Else => return None,
                ([], [only]) if only.mask == whole => {}
                (&[number], _) => {
                    let Text::Number(value, Style::DECIMAL) = self.lowering.terms[number] else { return None };
                    self.shown_bits(value).filter(|&shown| shown == bits)?;
                    classes.push(name.clone());
                }
                _ => return None,
            }
            names.push(name);
        }
        names.sort_unstable();
        let is_in_class = |name: &String| {
            let mut rests = classes.iter().filter_map(|class| name.strip_prefix(class));
            rests.any(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
        };
        (names.windows(2).all(|pair| pair[0] != pair[1]) && !names.iter().any(is_in_class)).then_some(bits)
    }

    /// The bits of the word that the value of `term` gives back, by steps that take no choice.
    fn shown_bits(&self, term: TermId) -> Option<u128> {
        let terms = &self.lowering.terms;
        let is_given = |term: TermId| matches!(terms[term], Term::Const(_) | Term::Here | Term::End);
        let is_word = |term: TermId| matches!(terms[term], Term::Entry(store, _) if !terms[store].global);
        match terms[term] {
            _ if terms.facts(term).range.width() > 96 => None,
            Term::Gather(word, ref bits) if is_word(word) => Some(bits.mask()),
            Term::Signed(inner, _) if matches!(terms[inner], Term::Gather(..)) => self.shown_bits(inner),
            Term::Binary(Operator::Add | Operator::Subtract, a, b) if is_given(b) => self.shown_bits(a),
            Term::Binary(Operator::Add | Operator::Subtract, a, b) if is_given(a) => self.shown_bits(b),
            Term::Binary(Operator::Multiply, a, b) if terms.as_const(b).is_some_and(|scale| scale > 0) => {
                self.shown_bits(a)
            }
            _ => None,
        }
    }
}
