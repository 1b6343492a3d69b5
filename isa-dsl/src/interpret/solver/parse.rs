//! Matches each line against its text, and claims what the holes and the rows say.

use std::sync::Arc;

use super::agenda::Work;
use super::expand::Site;
use super::facts::{self, Blame, exactly};
use super::failure::{Cause, Expected};
use super::peek::Known;
use super::{Content, Origin, Outcome, Place, Search, Solver, tokens};
use crate::bits::{Cube, ones};
use crate::model::Kind;
use crate::term::{Style, SymbolId, Term, TermId, Text, TextId};

/// A table with more rows than this is searched by how its texts begin.
const FEW_ROWS: usize = 8;

/// What is left to do when a text has matched. Each frame names the one after it.
#[derive(Clone, Debug)]
pub struct Frame {
    rest: Rest,
    next: Option<u32>,
}

#[derive(Clone, Debug)]
enum Rest {
    /// The parts of a sequence from that one on.
    Parts(TextId, u32),
    /// Take that row, whose text began there.
    Row(TermId, u32, usize),
    /// That operand, which began there, is over.
    Hole(TextId, usize),
}

/// The line being matched.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    statement: usize,
    line: &'a str,
    site: Site,
    at: usize,
    frame: Option<u32>,
}

impl<'s> Search<'s, '_> {
    /// Claims the entries that are listed. They go first, since they rule out many readings of the other lines.
    pub(super) fn listed_pools(&mut self) -> Outcome {
        for (statement, number) in self.job.statements.iter().zip(0..) {
            let (Content::Numbers(entries), Place::Pool(store)) = (&statement.content, statement.place) else {
                continue;
            };
            (self.blame, self.origin) = (Blame::NONE, Origin { statement: number, start: 0, end: 0 });
            for (&entry, index) in entries.iter().zip(0..self.solver.terms[store].count) {
                let cell = self.solver.cell(store, index);
                self.claim(cell, exactly(entry as i128))?;
            }
        }
        Ok(())
    }

    /// Reads the statements from that one on, and then settles what they claim.
    pub(super) fn statements_from(&mut self, first: usize) -> Outcome {
        for (number, statement) in self.job.statements.iter().enumerate().skip(first) {
            self.blame = Blame::of(number as u32);
            self.origin = Origin { statement: number as u32, start: 0, end: 0 };
            match (&statement.content, statement.place) {
                (Content::Text(line), place) => return self.text_statement(number, line, place),
                (Content::Numbers(words), Place::Word(line, index)) => {
                    let line = &self.model[self.job.unit].lines[line];
                    let word = self.entry_bits(line.store, index, line.bits.clone());
                    words.iter().try_for_each(|&bits| self.claim(word, exactly(bits as i128)))?;
                    self.pin_word(number, line.word.format)?;
                }
                (Content::Numbers(_), Place::Opening | Place::Pool(_)) => {}
            }
        }
        if self.is_dry { Ok(()) } else { self.settle() }
    }

    fn text_statement(&mut self, statement: usize, line: &'s str, place: Place) -> Outcome {
        let (unit, model) = (self.job.unit, self.model);
        let mut cursor = Cursor { statement, line, site: Site { index: 0, lens: self.shape.lens }, at: 0, frame: None };
        let Place::Word(number, index) = place else {
            self.pin_bundle(statement)?;
            let (_, text) = self.solver.root(unit, None, None, cursor.site);
            return self.run(text.ok_or(self.blame)?, cursor);
        };
        let word = &model[unit].lines[number];
        cursor.site.index = index;
        cursor.at = self.literal(cursor, &word.before)?;
        let table = &model[word.word.format];
        if table.kind != Kind::Opcodes {
            self.pin_word(statement, word.word.format)?;
            let (_, text) = self.solver.root(unit, Some(number), None, cursor.site);
            return self.run(text.ok_or(self.blame)?, cursor);
        }
        let beginnings = self.solver.beginnings(word.word.format);
        let mut opcodes = beginnings.matching(line.as_bytes(), cursor.at);
        // A mnemonic may be right although the marks after it are not.
        if let (true, Some(mnemonic)) =
            (opcodes.is_empty() && self.notes.is_some(), line[cursor.at..].split_whitespace().next())
        {
            opcodes = beginnings.with_word(mnemonic);
        }
        self.note_at(cursor.statement, cursor.at, cursor.at, Cause::Syntax(Expected::Mnemonic));
        self.choose(statement as u32, opcodes, |this, opcode| {
            let (Some(row), Some(text)) = this.solver.root(unit, Some(number), Some(opcode), cursor.site) else {
                return Err(this.blame);
            };
            this.pin_word(
                statement,
                table.variants[opcode as usize].word.as_ref().map_or(word.word.format, |word| word.format),
            )?;
            let frame = this.push(Rest::Row(row, opcode, cursor.at), None);
            this.run(text, Cursor { frame, ..cursor })
        })
    }

    fn push(&mut self, rest: Rest, next: Option<u32>) -> Option<u32> {
        self.solver.frames.push(Frame { rest, next });
        Some(self.solver.frames.len() as u32 - 1)
    }

    fn literal(&mut self, cursor: Cursor, wanted: &str) -> Result<usize, Blame> {
        tokens::literal(cursor.line.as_bytes(), cursor.at, wanted).map_err(|(at, index)| {
            if self.notes.is_some() {
                self.note_syntax(cursor, at, Expected::Literal(wanted.into(), index));
            }
            self.blame
        })
    }

    /// Matches `text`, what follows it in the line, and the statements after that.
    fn run(&mut self, text: TextId, mut cursor: Cursor<'s>) -> Outcome {
        let mut current = Some(text);
        loop {
            let Some(text) = current.take() else {
                let Some(frame) = cursor.frame else { return self.end_of_line(cursor) };
                let Frame { rest, next } = self.solver.frames[frame as usize].clone();
                cursor.frame = next;
                match rest {
                    Rest::Parts(sequence, index) => current = self.part(sequence, index, &mut cursor),
                    Rest::Row(row, index, start) => {
                        self.claim_at(cursor, start, |this| this.take_row(row, index, start == cursor.at))?;
                    }
                    Rest::Hole(..) => {}
                }
                continue;
            };
            match self.solver.terms[text] {
                Text::Literal(symbol) => cursor.at = self.symbol(cursor, symbol)?,
                Text::Sequence(_) => current = self.part(text, 0, &mut cursor),
                Text::Call(..) => current = Some(self.solver.expand(text, cursor.site)),
                Text::Hole(_, inner) => {
                    if self.notes.is_some() {
                        cursor.frame = self.push(Rest::Hole(text, cursor.at), cursor.frame);
                    }
                    current = Some(inner);
                }
                Text::Number(term, style) => cursor.at = self.number(cursor, term, style)?,
                Text::Label { address, unit, prefix, style } => {
                    cursor.at = self.label(cursor, address, unit, prefix, style)?
                }
                Text::Symbol(term) => match self.peek(term) {
                    Some(Some(symbol)) => cursor.at = self.symbol(cursor, SymbolId(symbol as u32))?,
                    _ => return self.choose_symbol(term, cursor),
                },
                Text::Pick(row, ref cells) => {
                    let cells = cells.clone();
                    let rows = self.possible_rows(text, row, &cells, cursor);
                    let enter = |this: &mut Self, index: u32| Cursor {
                        frame: this.push(Rest::Row(row, index, cursor.at), cursor.frame),
                        ..cursor
                    };
                    let [only] = rows[..] else {
                        return self.choose(cursor.statement as u32, rows, |this, index| {
                            let cursor = enter(this, index);
                            this.run(cells[index as usize], cursor)
                        });
                    };
                    (current, cursor) = (Some(cells[only as usize]), enter(self, only));
                }
                Text::Default(target, value) => {
                    self.defaults.push(facts::Default { target, value, is_busy: false });
                    if !self.is_dry
                        && !matches!(self.solver.terms[target], Term::Gather(word, _) if matches!(self.solver.terms[word], Term::Entry(..)))
                    {
                        self.add_task(Work::Default(target, value));
                    }
                }
                Text::Warn(condition, message) => self.warnings.push((cursor.statement, condition, message)),
                Text::Remark(_) | Text::Lookup(..) => {}
            }
        }
    }

    /// Part number `index` of a sequence. The cursor will go on with the next.
    fn part(&mut self, sequence: TextId, index: u32, cursor: &mut Cursor) -> Option<TextId> {
        let Text::Sequence(parts) = &self.solver.terms[sequence] else { return None };
        let part = parts[index as usize];
        if (index as usize + 1) < parts.len() {
            cursor.frame = self.push(Rest::Parts(sequence, index + 1), cursor.frame);
        }
        Some(part)
    }

    fn end_of_line(&mut self, cursor: Cursor) -> Outcome {
        let after = match self.job.statements[cursor.statement].place {
            Place::Word(line, _) => &self.model[self.job.unit].lines[line].after,
            _ => "",
        };
        let at = tokens::skip_blanks(cursor.line.as_bytes(), self.literal(cursor, after)?);
        if at < cursor.line.len() {
            self.note_syntax(cursor, at, Expected::End);
            return Err(self.blame);
        }
        self.statements_from(cursor.statement + 1)
    }

    fn symbol(&mut self, cursor: Cursor, symbol: SymbolId) -> Result<usize, Blame> {
        match tokens::literal(cursor.line.as_bytes(), cursor.at, &self.solver.terms[symbol]) {
            Ok(end) => Ok(end),
            Err(_) if self.notes.is_none() => Err(self.blame),
            Err(_) => self.literal(cursor, &String::from(&self.solver.terms[symbol])),
        }
    }

    /// Tries each string that `term` can be.
    fn choose_symbol(&mut self, term: TermId, cursor: Cursor<'s>) -> Outcome {
        let (mut symbols, mut open) = (Vec::new(), vec![term]);
        while let Some(term) = open.pop() {
            match &self.solver.terms[term] {
                Term::Const(symbol) if !symbols.contains(symbol) => symbols.push(*symbol),
                Term::Pick(_, cells) => open.extend(cells.iter().rev()),
                _ => {}
            }
        }
        let nothing = self.solver.terms.literal("");
        self.choose(cursor.statement as u32, symbols, |this, symbol| {
            let after = Cursor { at: this.symbol(cursor, SymbolId(symbol as u32))?, ..cursor };
            this.claim_at(after, cursor.at, |this| this.claim(term, exactly(symbol)))?;
            this.run(nothing, after)
        })
    }

    /// The rows that the line and the bits so far leave open.
    fn possible_rows(&mut self, pick: TextId, row: TermId, cells: &Arc<[TextId]>, cursor: Cursor) -> Vec<u32> {
        let (line, is_explaining) = (cursor.line.as_bytes(), self.notes.is_some());
        let mut rows: Vec<u32> = if cells.len() > FEW_ROWS && !is_explaining {
            self.solver.cell_beginnings(pick, cells).matching(line, cursor.at)
        } else {
            let Solver { terms, initials, .. } = &mut *self.solver;
            let mut fits = |index: &u32| {
                let cell = cells[*index as usize];
                initials.admits(terms, cell, line, cursor.at)
                    && terms.as_literal(cell).is_none_or(|text| tokens::literal(line, cursor.at, text).is_ok())
            };
            (0..cells.len() as u32).filter(|index| is_explaining || fits(index)).collect()
        };
        let Term::Row(table, key, _) = self.solver.terms[row] else { return rows };
        if rows.len() > 1 && !self.is_dry {
            let tested = self.solver.tested_bits(table);
            if let Known::Bits(known) = self.read::<false>(key, tested) {
                let patterns = &self.solver.terms[table].rows;
                let is_open =
                    |index: &u32| patterns[*index as usize].cubes.iter().any(|cube| cube.meet(known).is_some());
                // To explain, a row that another operand rules out must still be read, so that the two conflict.
                let is_by_text = is_explaining && self.solver.terms.facts(key).reads.any(crate::term::Reads::SLOT);
                rows.retain(|index| is_open(index) || is_by_text);
            }
        }
        rows
    }

    /// Makes a claim for the text from `start` to the cursor.
    fn claim_at(&mut self, cursor: Cursor, start: usize, claim: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        let (line, mut end) = (cursor.line.as_bytes(), cursor.at);
        let mut start = tokens::skip_blanks(line, start).min(end);
        // A message shows the whole word, and not just the digits of `r4`.
        while start < end && start > 0 && (line[start - 1].is_ascii_alphanumeric() || line[start - 1] == b'$') {
            start -= 1;
        }
        while end > start && line[end - 1].is_ascii_whitespace() {
            end -= 1;
        }
        self.origin = Origin { statement: cursor.statement as u32, start: start as u32, end: end as u32 };
        self.note_operand(cursor);
        claim(self)
    }

    fn number(&mut self, cursor: Cursor, term: TermId, style: Style) -> Result<usize, Blame> {
        let Some((value, at)) = tokens::number(cursor.line.as_bytes(), cursor.at, style) else {
            self.note_syntax(cursor, tokens::skip_blanks(cursor.line.as_bytes(), cursor.at), Expected::Number);
            return Err(self.blame);
        };
        let mask =
            if let Style::Float { exponent, fraction } = style { ones(1 + exponent + fraction) } else { u128::MAX };
        self.claim_at(Cursor { at, ..cursor }, cursor.at, |this| {
            match value.filter(|&value| value as u128 & !mask == 0) {
                Some(value) => this.claim(term, Some(Cube::new(mask, value as u128))),
                None => this.refuse(Cause::Misfit),
            }
        })?;
        Ok(at)
    }

    fn label(
        &mut self,
        cursor: Cursor,
        term: TermId,
        unit: u32,
        prefix: SymbolId,
        style: Style,
    ) -> Result<usize, Blame> {
        let line = cursor.line.as_bytes();
        let named = tokens::name(cursor.line, cursor.at);
        self.solver.read_surroundings |= named.is_some();
        let defined = named.and_then(|(name, end)| Some((Some(self.surroundings.label(name)?.into()), end)));
        let numeric = || {
            let start = tokens::literal(line, cursor.at, &self.solver.terms[prefix]).ok()?;
            let (number, end) = tokens::number(line, start + usize::from(line.get(start) == Some(&b'+')), style)?;
            // A name such as `loop_7` is a label: were it an address, a lost label would go unnoticed.
            let names_end_by = if self.solver.takes_names_as_addresses { end } else { start };
            named.is_none_or(|(_, name_end)| name_end <= names_end_by).then_some(())?;
            // Hex wraps to 64 bits, so the address meant is the nearer one.
            let is_hex = matches!(style, Style::Integer { radix: 16, .. });
            let wraps = |number: i128| is_hex && number - i128::from(self.job.here) >= 1 << 63;
            let number = number
                .filter(|number| number.unsigned_abs() < 1 << if is_hex { 64 } else { 65 })
                .map(|number| if wraps(number) { number - (1 << 64) } else { number });
            Some((number.map(|number| number * i128::from(unit)), end))
        };
        let (address, at) = match (defined.or_else(numeric), named) {
            (Some(found), _) => found,
            (None, Some((_, end))) if self.is_dry => (Some(0), end),
            (None, Some((_, at))) => {
                self.claim_at(Cursor { at, ..cursor }, cursor.at, |this| this.refuse(Cause::Label))?;
                return Err(self.blame);
            }
            (None, None) => {
                let prefix = self.notes.as_ref().map(|_| self.solver.terms[prefix].to_owned()).unwrap_or_default();
                self.note_syntax(cursor, tokens::skip_blanks(line, cursor.at), Expected::Label(prefix));
                return Err(self.blame);
            }
        };
        self.claim_at(Cursor { at, ..cursor }, cursor.at, |this| {
            match address.filter(|address| address % i128::from(unit) == 0) {
                Some(address) => this.claim(term, exactly(address)),
                None => this.refuse(Cause::Misfit),
            }
        })?;
        Ok(at)
    }

    /// The operands that the cursor is in, innermost first, each with where it began.
    fn holes(&self, cursor: Cursor) -> Vec<(TextId, usize)> {
        let frames = std::iter::successors(cursor.frame, |&frame| self.solver.frames[frame as usize].next);
        let rests = frames.map(|frame| &self.solver.frames[frame as usize].rest);
        rests.filter_map(|rest| if let Rest::Hole(text, start) = *rest { Some((text, start)) } else { None }).collect()
    }

    fn note_operand(&mut self, cursor: Cursor) {
        if self.notes.is_some() {
            let hole = self.holes(cursor).first().map(|&(text, _)| (text, cursor.site));
            self.notes.iter_mut().for_each(|notes| notes.operand = hole);
        }
    }

    fn note_syntax(&mut self, cursor: Cursor, at: usize, expected: Expected) {
        self.note_operand(cursor);
        self.note_at(cursor.statement, at, at, Cause::Syntax(expected));
    }
}
