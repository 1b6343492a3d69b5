//! Matches each line against its text, and claims what the holes and the rows say.

use super::agenda::Work;
use super::expand::Site;
use super::facts::{Blame, exactly};
use super::failure::{Cause, Expected};
use super::peek::Known;
use super::script::{self, Address, Alternative, Element, Lookahead};
use super::spelling::{Hole, Spelling};
use super::{Content, Origin, Outcome, Place, Reading, Search, tokens};
use crate::bits::{Cube, ones};
use crate::model::Kind;
use crate::term::{Base, Style, SymbolId, Term, TermId, Text, TextId};

/// What is left to do when a script has matched.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    rest: Rest,
    /// Where in the line the script began.
    start: u32,
    /// The element to go on with, and the frame of the script that has it.
    resume: Address,
    next: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
enum Rest {
    /// Take that row.
    Row(TermId, u32),
    /// That operand is over.
    Hole(TextId),
}

/// The rows of a table that are left to try, in order.
enum Rows {
    /// A bit for each.
    Few(u64),
    Many(std::vec::IntoIter<u32>),
}

impl Iterator for Rows {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        match self {
            Self::Few(0) => None,
            Self::Few(rows) => Some(std::mem::replace(rows, *rows & (*rows - 1)).trailing_zeros()),
            Self::Many(rows) => rows.next(),
        }
    }
}

impl Rows {
    #[inline]
    fn has_several(&self) -> bool {
        match self {
            Self::Few(rows) => rows & rows.wrapping_sub(1) != 0,
            Self::Many(rows) => rows.len() > 1,
        }
    }

    #[inline]
    fn retain(&mut self, keeps: impl Fn(u32) -> bool) {
        *self = match self {
            Self::Few(_) => Self::Few(self.fold(0, |rows, row| rows | u64::from(keeps(row)) << row)),
            Self::Many(_) => Self::Many(self.filter(|&row| keeps(row)).collect::<Vec<_>>().into_iter()),
        };
    }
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
        if self.is_dry {
            return Ok(());
        }
        self.solver.has_read_all = true;
        self.claim_size()?;
        if self.demands.is_some() { self.note_demands() } else { self.settle() }
    }

    fn text_statement(&mut self, statement: usize, line: &'s str, place: Place) -> Outcome {
        let (unit, model) = (self.job.unit, self.model);
        let mut cursor = Cursor { statement, line, site: Site { index: 0, lens: self.shape.lens }, at: 0, frame: None };
        let Place::Word(number, index) = place else {
            self.pin_bundle(statement)?;
            let (_, text) = self.solver.root(unit, None, None, cursor.site);
            return self.run_text(text.ok_or(self.blame)?, cursor);
        };
        let word = &model[unit].lines[number];
        cursor.site.index = index;
        cursor.at = self.literal(cursor, &word.before)?;
        let table = &model[word.word.format];
        if table.kind != Kind::Opcodes {
            self.pin_word(statement, word.word.format)?;
            let (_, text) = self.solver.root(unit, Some(number), None, cursor.site);
            return self.run_text(text.ok_or(self.blame)?, cursor);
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
            let cursor = this.enter(Rest::Row(row, opcode), script::EMPTY, cursor);
            this.run_text(text, cursor)
        })
    }

    /// The cursor within a script, after which `rest` is done and matching goes on at `resume`.
    #[inline]
    fn enter(&mut self, rest: Rest, resume: Address, cursor: Cursor<'s>) -> Cursor<'s> {
        self.solver.frames.push(Frame { rest, start: cursor.at as u32, resume, next: cursor.frame });
        Cursor { frame: Some(self.solver.frames.len() as u32 - 1), ..cursor }
    }

    fn literal(&mut self, cursor: Cursor, wanted: &str) -> Result<usize, Blame> {
        tokens::literal(cursor.line.as_bytes(), cursor.at, wanted).map_err(|(at, index)| {
            if self.notes.is_some() {
                self.note_syntax(cursor, at, Expected::Literal(wanted.into(), index));
            }
            self.blame
        })
    }

    fn run_text(&mut self, text: TextId, cursor: Cursor<'s>) -> Outcome {
        let address =
            self.solver.script(text, cursor.site, self.notes.is_some() || self.solver.reading != Reading::Plain);
        self.run(address, cursor)
    }

    /// Matches the script from `address` on, what follows it in the line, and the statements after that.
    fn run(&mut self, mut address: Address, mut cursor: Cursor<'s>) -> Outcome {
        loop {
            let element = self.solver.scripts.elements[address as usize];
            address += 1;
            match element {
                Element::End => {
                    let Some(frame) = cursor.frame else { return self.end_of_line(cursor) };
                    let Frame { rest, start, resume, next } = self.solver.frames[frame as usize];
                    (address, cursor.frame) = (resume, next);
                    if let Rest::Row(row, index) = rest {
                        self.end_row(row, index, start as usize, cursor)?;
                    }
                }
                Element::Literal(symbol) => cursor.at = self.symbol(cursor, symbol)?,
                Element::Hole(hole, inner) => {
                    (address, cursor) = (inner, self.enter(Rest::Hole(hole), address, cursor))
                }
                Element::Rules(call) => self.note_rules(call, cursor.site),
                Element::Number(..) | Element::Label(_) if self.solver.reading != Reading::Plain => {
                    return self.choose_spelling(element, address, cursor);
                }
                Element::Number(..) | Element::Label(_) => cursor.at = self.plain_spelling(element, cursor)?,
                Element::Symbol(term) => match self.peek(term) {
                    Some(Some(symbol)) => cursor.at = self.symbol(cursor, SymbolId(symbol as u32))?,
                    _ => return self.choose_symbol(term, address, cursor),
                },
                Element::Choice(choice) => {
                    let mut rows = self.possible_rows(choice, cursor);
                    if rows.has_several() {
                        return self.choose_text(choice, rows, address, cursor);
                    }
                    let only = rows.next().ok_or(self.blame)?;
                    address = self.begin_row(choice, only, address, &mut cursor)?;
                }
                Element::Default(target, value, takes_task) => {
                    self.defaults.push(self.solver.default(target, value));
                    if takes_task && !self.is_dry {
                        self.add_task(Work::Default(target, value));
                    }
                }
                Element::Warn(condition, message) => self.warnings.push((cursor.statement, condition, message)),
            }
        }
    }

    #[inline(never)]
    fn choose_text(&mut self, choice: u32, rows: Rows, resume: Address, cursor: Cursor<'s>) -> Outcome {
        self.choose(cursor.statement as u32, rows, |this, index| {
            let mut cursor = cursor;
            let address = this.begin_row(choice, index, resume, &mut cursor)?;
            this.run(address, cursor)
        })
    }

    /// Goes into row `index` of a choice, and gives the next element. A row that is one string is done at once.
    #[inline]
    fn begin_row(
        &mut self,
        choice: u32,
        index: u32,
        resume: Address,
        cursor: &mut Cursor<'s>,
    ) -> Result<Address, Blame> {
        let own = &self.solver.scripts.choices[choice as usize];
        let (row, start) = (own.row, cursor.at);
        let address = match own.alternatives[index as usize] {
            Alternative::Literal(symbol) => {
                cursor.at = self.symbol(*cursor, symbol)?;
                return self.end_row(row, index, start, *cursor).map(|()| resume);
            }
            Alternative::Script(address) => address,
            Alternative::Pending(text) => self.solver.new_alternative(choice, index, text),
        };
        *cursor = self.enter(Rest::Row(row, index), resume, *cursor);
        Ok(address)
    }

    /// Takes the row whose text runs from `start` to the cursor.
    #[inline]
    fn end_row(&mut self, row: TermId, index: u32, start: usize, cursor: Cursor) -> Outcome {
        self.claim_at(cursor, start, |this| this.take_row(row, index, start == cursor.at))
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

    #[inline]
    fn symbol(&mut self, cursor: Cursor, symbol: SymbolId) -> Result<usize, Blame> {
        match tokens::literal(cursor.line.as_bytes(), cursor.at, &self.solver.terms[symbol]) {
            Ok(end) => Ok(end),
            Err(_) if self.notes.is_none() => Err(self.blame),
            Err(_) => self.literal(cursor, &String::from(&self.solver.terms[symbol])),
        }
    }

    /// Tries each string that `term` can be.
    fn choose_symbol(&mut self, term: TermId, resume: Address, cursor: Cursor<'s>) -> Outcome {
        let (mut symbols, mut open) = (Vec::new(), vec![term]);
        while let Some(term) = open.pop() {
            match &self.solver.terms[term] {
                Term::Const(symbol) if !symbols.contains(symbol) => symbols.push(*symbol),
                Term::Pick(_, cells) => open.extend(cells.iter().rev()),
                _ => {}
            }
        }
        self.choose(cursor.statement as u32, symbols, |this, symbol| {
            let after = Cursor { at: this.symbol(cursor, SymbolId(symbol as u32))?, ..cursor };
            this.claim_at(after, cursor.at, |this| this.claim(term, exactly(symbol)))?;
            this.run(resume, after)
        })
    }

    /// The rows that the line and the bits so far leave open.
    #[inline]
    fn possible_rows(&mut self, choice: u32, cursor: Cursor) -> Rows {
        let (line, is_explaining) = (cursor.line.as_bytes(), self.notes.is_some());
        let (choice, terms) = (&self.solver.scripts.choices[choice as usize], &self.solver.terms);
        let mut rows = match &choice.lookahead {
            _ if is_explaining || self.solver.reading >= Reading::Expressions => {
                Rows::Many(Vec::from_iter(0..choice.alternatives.len() as u32).into_iter())
            }
            Lookahead::Character(first) => Rows::Few(first.rows(line, cursor.at)),
            Lookahead::Prefix(trie) => Rows::Many(trie.matching(line, cursor.at).into_iter()),
        };
        if rows.has_several() && matches!(rows, Rows::Few(_)) {
            rows.retain(|index| match choice.alternatives[index as usize] {
                Alternative::Literal(symbol) => tokens::literal(line, cursor.at, &terms[symbol]).is_ok(),
                _ => true,
            });
        }
        if let (true, &Term::Row(table, key, _)) = (rows.has_several() && !self.is_dry, &terms[choice.row]) {
            let tested = self.solver.tested_bits(table);
            let known = self.read::<false>(key, tested);
            // To explain, a row that another operand rules out must still be read, so that the two conflict.
            let is_by_text = is_explaining && self.solver.terms.facts(key).reads.any(crate::term::Reads::SLOT);
            if let (Known::Bits(known), false) = (known, is_by_text) {
                let patterns = &self.solver.terms[table].rows;
                rows.retain(|index| patterns[index as usize].cubes.iter().any(|cube| cube.meet(known).is_some()));
            }
        }
        rows
    }

    /// Makes a claim for the text from `start` to the cursor.
    #[inline]
    fn claim_at(&mut self, cursor: Cursor, start: usize, claim: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        if self.notes.is_some() {
            self.note_origin(cursor, start);
        }
        claim(self)
    }

    #[cold]
    fn note_origin(&mut self, cursor: Cursor, start: usize) {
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
    }

    /// Matches a number or a label as a listing has it, and gives its end.
    #[inline]
    fn plain_spelling(&mut self, element: Element, cursor: Cursor) -> Result<usize, Blame> {
        match element {
            Element::Number(term, style) => self.number(cursor, term, style),
            Element::Label(label)
                if let Text::Label { address, base, unit, prefix, style } = self.solver.terms[label] =>
            {
                self.label(cursor, address, base, unit, prefix, style)
            }
            _ => Ok(cursor.at),
        }
    }

    /// Tries each spelling of a number or a label that the reading allows, and then the plain one.
    #[cold]
    fn choose_spelling(&mut self, element: Element, resume: Address, cursor: Cursor<'s>) -> Outcome {
        let (term, style, target) = match element {
            Element::Number(term, style) => (term, style, None),
            Element::Label(label) if let Text::Label { address, style, .. } = self.solver.terms[label] => {
                (address, style, Some(label))
            }
            _ => return Err(self.blame),
        };
        let frames = std::iter::successors(cursor.frame, |&frame| self.solver.frames[frame as usize].next);
        let operands = frames.filter_map(|frame| match self.solver.frames[frame as usize].rest {
            Rest::Hole(hole) if let Text::Hole(name, _) = self.solver.terms[hole] => Some(name),
            _ => None,
        });
        let Cursor { statement, line, at, .. } = cursor;
        let hole = Hole { statement, line, at, term, style, target, operands: operands.collect() };
        let spellings = self.spellings(&hole).into_iter().map(Some).chain([None]);
        self.choose(statement as u32, spellings, |this, spelling| {
            let Some(Spelling { place, value }) = spelling else {
                this.check_spelling(&hole);
                let at = this.plain_spelling(element, cursor)?;
                return this.run(resume, Cursor { at, ..cursor });
            };
            let after = Cursor { at: place.end, ..cursor };
            this.claim_at(after, place.start, |this| match value.and_then(|value| this.wanted_of(&hole, value)) {
                Ok(number) => this.claim(term, exactly(number)),
                Err(cause) => this.refuse(cause),
            })?;
            this.run(resume, after)
        })
    }

    fn number(&mut self, cursor: Cursor, term: TermId, style: Style) -> Result<usize, Blame> {
        let Some((value, at)) = tokens::number(cursor.line.as_bytes(), cursor.at, style) else {
            self.note_syntax(cursor, tokens::skip_blanks(cursor.line.as_bytes(), cursor.at), Expected::Number);
            return Err(self.blame);
        };
        let mask =
            if let Style::Float { exponent, fraction } = style { ones(1 + exponent + fraction) } else { u128::MAX };
        self.claim_at(Cursor { at, ..cursor }, cursor.at, |this| {
            let has_wrapped = |value| tokens::has_wrapped(cursor.line.as_bytes(), cursor.at, value);
            let is_meant = |value| value >= 0 || this.takes_top_bit(term, has_wrapped(value));
            match value.filter(|&value| value as u128 & !mask == 0 && is_meant(value)) {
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
        base: Base,
        unit: u32,
        prefix: SymbolId,
        style: Style,
    ) -> Result<usize, Blame> {
        let line = cursor.line.as_bytes();
        let named = tokens::name(cursor.line, cursor.at);
        self.solver.read_surroundings |= named.is_some();
        let from = base.address(self.job.here, self.job.here.wrapping_add(self.size as u64));
        let defined =
            named.and_then(|(name, end)| Some((Some(i128::from(self.surroundings.label(name)?) - from), end)));
        let numeric = || {
            let start = tokens::literal(line, cursor.at, &self.solver.terms[prefix]).ok()?;
            let (number, end) = tokens::number(line, start + usize::from(line.get(start) == Some(&b'+')), style)?;
            // A name such as `loop_7` is a label: were it an address, a lost label would go unnoticed.
            let names_end_by = if self.solver.takes_names_as_addresses { end } else { start };
            named.is_none_or(|(_, name_end)| name_end <= names_end_by).then_some(())?;
            // Hex wraps to 64 bits, so the address meant is the nearer one.
            let is_hex = matches!(style, Style::Integer { radix: 16, .. });
            let wraps = |number: i128| is_hex && number + from - i128::from(self.job.here) >= 1 << 63;
            let number = number
                .filter(|&number| !tokens::has_wrapped(line, start, number))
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

    /// Notes the innermost operand that the cursor is in.
    fn note_operand(&mut self, cursor: Cursor) {
        let Some(notes) = &mut self.notes else { return };
        let frames = &self.solver.frames;
        let mut outwards = std::iter::successors(cursor.frame, |&frame| frames[frame as usize].next);
        notes.operand = outwards.find_map(|frame| match frames[frame as usize].rest {
            Rest::Hole(text) => Some((text, cursor.site)),
            Rest::Row(..) => None,
        });
    }

    fn note_syntax(&mut self, cursor: Cursor, at: usize, expected: Expected) {
        self.note_operand(cursor);
        self.note_at(cursor.statement, at, at, Cause::Syntax(expected));
    }
}
