//! Fits an instruction into one of its forms, which gives the line that the encoder matches.

use super::catalog::{Catalog, Form, Line, Piece};
use super::spelled::{Instruction, Spelled};

/// The most modifiers of one word that are put in order, and the most operands of one form that take `numbers` lines.
pub const MOST: usize = 16;

/// `mnemonic` without the punctuation that it starts with.
pub fn unmarked(mnemonic: &str) -> &str {
    mnemonic.trim_start_matches(|first: char| first.is_ascii_punctuation())
}

fn has_several_dots(word: &str) -> bool {
    word.bytes().filter(|&byte| byte == b'.').count() > 1
}

/// A line, and which `numbers` lines apply where.
#[derive(Clone, Copy)]
pub(super) struct Composed {
    pub text: Spelled<560>,
    /// The first byte of an operand, the byte after it, and its list of rules.
    rules: [[u32; 3]; MOST],
    rule_count: usize,
    /// Whether a form has put a prefix or a suffix on an operand.
    is_completed: bool,
}

impl Composed {
    pub fn new(text: &str) -> Self {
        let mut this = Self { text: Spelled::EMPTY, rules: [[0; 3]; MOST], rule_count: 0, is_completed: false };
        this.text.push(text);
        this
    }

    pub fn rules(&self) -> &[[u32; 3]] {
        &self.rules[..self.rule_count]
    }

    /// Adds `word`. Those of its modifiers that `order` has change places, so that they are in that order.
    fn push_sorted(&mut self, word: &str, order: &str) {
        let rank = |modifier: &str| order.split('.').skip(1).position(|each| each.eq_ignore_ascii_case(modifier));
        let (mut ranked, mut count) = ([(0, ""); MOST], 0);
        let known = word.split('.').skip(1).filter_map(|modifier| Some((rank(modifier)?, modifier)));
        for (place, each) in ranked.iter_mut().zip(known) {
            (*place, count) = (each, count + 1);
        }
        ranked[..count].sort_unstable();
        let mut sorted = ranked[..count].iter().map(|(_, modifier)| *modifier);
        for (at, part) in word.split('.').enumerate() {
            self.text.push(if at == 0 { "" } else { "." });
            self.text.push(if at > 0 && rank(part).is_some() { sorted.next().unwrap_or(part) } else { part });
        }
    }
}

impl Catalog {
    /// The first line for `instruction` that `is_spelled`, or else the first of all. Most instructions have only one.
    /// One that has the operands as they are given goes before the others, so that `12` is no `r12` if it can be a number.
    pub(super) fn compose(
        &self,
        line: Line,
        instruction: &Instruction,
        is_spelled: impl Fn(&Composed) -> bool,
    ) -> Composed {
        // A string may hold several words, with those that a form would add.
        let is_phrase = instruction.operands().any(|operand| operand.contains(' '));
        let plain = is_phrase.then_some(()).into_iter().map(|()| self.plainly(line, instruction));
        let mut lines = self.candidates(line, instruction).chain(plain);
        let Some(first) = lines.next() else { return self.plainly(line, instruction) };
        let mut others = lines.filter(|other| other.text != first.text).peekable();
        if others.peek().is_none() {
            return first;
        }
        match if is_spelled(&first) { Some(first) } else { others.find(&is_spelled) } {
            Some(best) if best.is_completed => {
                others.find(|other| !other.is_completed && is_spelled(other)).unwrap_or(best)
            }
            best => best.unwrap_or(first),
        }
    }

    /// For an instruction that has no form with so many operands, such as a second spelling.
    fn plainly(&self, line: Line, instruction: &Instruction) -> Composed {
        let mut composed = Composed::new(self.string(line.before));
        let mnemonic = instruction.mnemonic.as_str();
        let pieces = self.forms(line, mnemonic).take(1).flat_map(|form| self.pieces(form));
        let marks = pieces.take(1).filter(|piece| piece.kind == Piece::MNEMONIC).map(|piece| self.string(piece.prefix));
        marks.filter(|marks| !mnemonic.starts_with(marks)).for_each(|marks| composed.text.push(marks));
        composed.text.push(mnemonic);
        for (at, operand) in instruction.operands().enumerate() {
            composed.text.push(if at == 0 { " " } else { ", " });
            composed.text.push(operand);
        }
        composed.text.push(self.string(line.after));
        composed
    }

    /// The list of forms and the least size of every stem that `mnemonic` starts with, the longest first.
    pub(super) fn stems(&self, line: Line, mnemonic: &str) -> impl Iterator<Item = (u32, u32)> {
        let (stems, mnemonic) = (self.program.list(line.stems).as_chunks::<3>().0, unmarked(mnemonic).as_bytes());
        (0..=mnemonic.len()).rev().filter_map(move |len| {
            let wanted = mnemonic[..len].iter().map(u8::to_ascii_lowercase);
            let found =
                stems.binary_search_by(|[stem, ..]| self.string(u32::from_le_bytes(*stem)).bytes().cmp(wanted.clone()));
            let [_, forms, least_size] = stems[found.ok()?].map(u32::from_le_bytes);
            Some((forms, least_size))
        })
    }

    fn forms(&self, line: Line, mnemonic: &str) -> impl Iterator<Item = Form> {
        let records = self.stems(line, mnemonic).flat_map(|(forms, _)| self.program.items(forms));
        records.map(|[form]| Form::read(self.program, form))
    }

    /// The line for each form, for each choice of its optional operands, with the modifiers as given and in order.
    fn candidates(&self, line: Line, instruction: &Instruction) -> impl Iterator<Item = Composed> {
        let (given, mut words) =
            (instruction.operands().count() as u32, instruction.operands().chain([instruction.mnemonic.as_str()]));
        let orders = if words.any(has_several_dots) { &[false, true][..] } else { &[false] };
        self.forms(line, instruction.mnemonic.as_str()).flat_map(move |form| {
            let count = |kind| self.pieces(form).filter(|piece| piece.kind == kind).count() as u32;
            let (required, optional) = (count(Piece::REQUIRED), count(Piece::OPTIONAL).min(8));
            let choices = (0..1u32 << optional).filter(move |present| required + present.count_ones() == given);
            choices.flat_map(move |present| {
                orders.iter().map(move |&sorts| self.fill(line, form, instruction, present, sorts))
            })
        })
    }

    fn pieces(&self, form: Form) -> impl Iterator<Item = Piece> {
        self.program.items(form.pieces).map(|[piece]| Piece::read(self.program, piece))
    }

    /// `present` has a bit for each optional operand.
    fn fill(&self, line: Line, form: Form, instruction: &Instruction, mut present: u32, sorts: bool) -> Composed {
        let (mut composed, mut operands) = (Composed::new(self.string(line.before)), instruction.operands());
        for piece in self.pieces(form) {
            composed.text.push(self.string(piece.fixed));
            let is_absent = piece.kind == Piece::OPTIONAL && present & 1 == 0;
            present >>= u32::from(piece.kind == Piece::OPTIONAL);
            let word = match piece.kind {
                Piece::MNEMONIC => instruction.mnemonic.as_str(),
                _ if is_absent => continue,
                _ => operands.next().unwrap_or_default(),
            };
            let (prefix, suffix) = (self.string(piece.prefix), self.string(piece.suffix));
            let is_framed = word.starts_with(prefix) && (!prefix.is_empty() || word.ends_with(suffix));
            let (prefix, suffix) = if is_framed { ("", "") } else { (prefix, suffix) };
            composed.is_completed |= !is_framed && piece.kind != Piece::MNEMONIC;
            composed.text.push(self.string(piece.separator));
            let start = composed.text.len() as u32;
            composed.text.push(prefix);
            if sorts && has_several_dots(word) {
                composed.push_sorted(word, self.string(piece.modifiers))
            } else {
                composed.text.push(word)
            }
            composed.text.push(suffix);
            if self.program.word(piece.numbers) > 0 && composed.rule_count < MOST {
                composed.rules[composed.rule_count] = [start, composed.text.len() as u32, piece.numbers];
                composed.rule_count += 1;
            }
        }
        composed.text.push(self.string(form.end));
        composed.text.push(self.string(line.after));
        composed
    }
}
