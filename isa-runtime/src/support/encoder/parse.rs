//! Matches each line against its script, and constrains what the holes and the rows say.

use super::agenda::Work;
use super::choices::Options;
use super::facts::{ConflictSet, KnownBits, ones};
use super::program::{BY_SITE, Choice, Element, Hole, Node, Operation, Site, Step};
use super::{
    Cause, Content, Expected, Failed, Input, Need, Next, Operator, Origin, Outcome, Pin, Search, Sight, Spelling,
    Style, Value, tokens,
};

/// Where matching stands.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cursor {
    statement: u32,
    /// The byte of the line.
    at: u32,
    /// The next element.
    address: u32,
    /// One more than the index of the innermost frame; 0 for none.
    frame: u32,
}

/// What is left to do when a script has matched.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    /// The node whose row `index` is then taken; or 0, and `index` is the number of an operand.
    row: u32,
    index: u32,
    /// Where in the line the script began.
    start: u32,
    /// The element to go on with, and the frame of the script that has it.
    resume: u32,
    next: u32,
}

/// The ways to go on from a cursor, which stands after the element that has them.
#[derive(Clone, Copy, Debug)]
pub(super) struct TextOptions {
    cursor: Cursor,
    /// The node and the `b` of that element.
    term: u32,
    record: u32,
    kind: Kind,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    /// A bit for each row that is left.
    FewRows(u64),
    /// The rows that the choice's trie gives, or all of them.
    ManyRows {
        uses_trie: bool,
    },
    /// The opcodes that the host finds alike.
    SimilarOpcodes,
    Symbols,
    Spellings,
}

impl<'a, V: Value> Search<'a, V> {
    /// The text of a statement.
    #[inline(always)]
    pub fn line(&self, statement: u32) -> &'a str {
        self.job.statements[statement as usize].text
    }

    /// Constrains the entries that are listed. They go first, since they rule out many readings of the other lines.
    pub(super) fn listed_pools(&mut self) -> Outcome {
        for (statement, number) in self.job.statements.iter().zip(0..) {
            if let Content::Pool(_) = statement.content {
                (self.conflict, self.origin) = (ConflictSet::NONE, Origin { statement: number, start: 0, end: 0 });
                self.statement = Some(number);
                self.pins(number, None)?;
            }
        }
        Ok(())
    }

    fn pins(&mut self, statement: u32, opcode: Option<u32>) -> Outcome {
        for pin in 0..self.job.statements[statement as usize].pins {
            match self.host.pin(statement, opcode, pin) {
                Pin::Bits(cell, bits) => self.constrain_cell(cell, bits)?,
                Pin::Misfit => self.refuse(Cause::Misfit)?,
                Pin::Unknown => return Err(Failed),
                Pin::Elsewhere => {}
            }
        }
        Ok(())
    }

    /// Goes on with the first statement from `first` on that has a text, or else with the agenda.
    pub(super) fn statements_from(&mut self, first: u32) -> Outcome<Next> {
        for (statement, number) in self.job.statements[first as usize..].iter().zip(first..) {
            self.conflict = ConflictSet::NONE.with(number);
            (self.origin, self.statement) = (Origin { statement: number, start: 0, end: 0 }, Some(number));
            match statement.content {
                Content::Text { script, .. } => {
                    return Ok(Next::Script(Cursor { statement: number, at: 0, address: script, frame: 0 }));
                }
                Content::Numbers => self.pins(number, None)?,
                Content::Pool(_) => {}
            }
        }
        if self.job.is_dry {
            return Ok(Next::Solved);
        }
        (self.seen.all_lines, self.statement) = (true, None);
        self.show(Sight::Agenda);
        self.constrain_size()?;
        if self.job.lists_readings {
            self.host.note_reading(self);
            self.conflict.add(&ConflictSet::below(self.level));
            return Err(Failed);
        }
        Ok(Next::Agenda)
    }

    /// The node that `term` of an element is at the site of a statement.
    #[inline(always)]
    fn at_site(&self, statement: u32, term: u32) -> Result<u32, Need> {
        if term & BY_SITE == 0 {
            return Ok(term);
        }
        let Content::Text { site, .. } = self.job.statements[statement as usize].content else { return Ok(0) };
        let (terms, slot) = (self.program.list(Site::read(self.program, site).terms), term & !BY_SITE);
        terms
            .get(slot as usize)
            .map(|node| u32::from_le_bytes(*node))
            .filter(|&node| node != 0)
            .ok_or(Need::Term { site, slot })
    }

    /// Matches from `cursor` on, up to the next choice or the end of the line.
    pub(super) fn run_script(&mut self, mut cursor: Cursor) -> Outcome<Next> {
        let (program, line) = (self.program, self.line(cursor.statement));
        self.statement = Some(cursor.statement);
        loop {
            let (before, Element { step, a, b }) = (cursor, Element::read(program, cursor.address));
            macro_rules! node {
                ($term:expr) => {
                    match self.at_site(cursor.statement, $term) {
                        Ok(node) => {
                            self.show(Sight::Node(node));
                            node
                        }
                        Err(need) => return Ok(Next::Suspend(need, before)),
                    }
                };
            }
            cursor.address += Element::WORDS;
            match Step::from_code(step) {
                Step::End => {
                    let Some(&frame) = self.frames.numbered(cursor.frame) else {
                        return self.end_of_line(line, cursor);
                    };
                    (cursor.address, cursor.frame) = (frame.resume, frame.next);
                    if frame.row != 0 {
                        self.end_row(frame.row, frame.index, frame.start, cursor)?;
                    }
                }
                Step::Literal | Step::OnlyLiteral => cursor.at = self.literal(line, cursor, a, b)?,
                Step::Choice => {
                    let row = node!(a);
                    match self.possible_rows(line, row, b, cursor)? {
                        Ok(only) => cursor = self.begin_row(line, row, b, only, cursor)?,
                        Err(kind) => return self.choose_text(kind, row, b, cursor),
                    }
                }
                Step::Hole if self.job.has_spellings => return self.choose_text(Kind::Spellings, node!(a), b, cursor),
                Step::Hole => cursor.at = self.hole(node!(a), Hole::read(program, b), cursor)?,
                Step::Symbol => {
                    let term = node!(a);
                    let symbol = self.settled_value(term).flatten().map(V::number);
                    match program.items(b).find(|[value, _, _]| symbol == Some((*value).into())) {
                        Some([_, at, len]) => cursor.at = self.literal(line, cursor, at, len)?,
                        None => return self.choose_text(Kind::Symbols, term, b, cursor),
                    }
                }
                Step::Default => {
                    let (target, value) = (node!(a), node!(b));
                    if !self.add_default(target, value) && !self.job.is_dry {
                        self.add_task(Work::Default(target, value));
                    }
                }
                Step::Warn => {
                    let warning = [cursor.statement, node!(a), b];
                    self.is_full |= !self.warnings.push(warning);
                }
                Step::Pins => self.pins(cursor.statement, a.checked_sub(1))?,
                Step::Operand => cursor = self.enter(0, a, b, cursor)?,
                Step::Format if self.job.explains => self.host.enter_format(cursor.statement, a),
                Step::Format => {}
                Step::Jump => cursor.address = a,
                Step::Pending => return Ok(Next::Suspend(Need::Script(a), before)),
                Step::Fail => return Err(Failed),
                Step::Take => self.take_row(node!(a), b, false)?,
            }
        }
    }

    /// The cursor at the start of `script`, after which matching goes on at `cursor`.
    #[inline(always)]
    fn enter(&mut self, row: u32, index: u32, script: u32, cursor: Cursor) -> Outcome<Cursor> {
        if !self.frames.push(Frame { row, index, start: cursor.at, resume: cursor.address, next: cursor.frame }) {
            self.is_full = true;
            return Err(Failed);
        }
        Ok(Cursor { address: script, frame: self.frames.len as u32, ..cursor })
    }

    #[inline(always)]
    fn literal(&mut self, line: &str, cursor: Cursor, at: u32, len: u32) -> Outcome<u32> {
        let wanted = self.program.string(at, len);
        match self.try_literal(line.as_bytes(), cursor.at as usize, wanted) {
            Ok(end) => Ok(end as u32),
            Err((at, index)) => self.refuse_syntax(cursor, at, Expected::Literal(wanted, index)),
        }
    }

    #[inline(always)]
    fn try_literal(&self, line: &[u8], at: usize, wanted: &str) -> Result<usize, (usize, usize)> {
        let found = tokens::literal(line, at, wanted);
        self.show(Sight::Literal(wanted, at, found));
        found
    }

    /// The least row from `from` on whose text may stand at the cursor, by `trie`.
    #[inline(always)]
    fn next_start(&self, trie: u32, Cursor { statement, at, .. }: Cursor, from: u32) -> Option<u32> {
        match self.tracer().filter(|tracer| tracer.next_variable(statement, at as usize).is_some()) {
            Some(tracer) => tracer.next_start(trie, statement, at as usize, from),
            None => self.program.next_start(trie, self.line(statement).as_bytes(), at as usize, from),
        }
    }

    fn end_of_line(&mut self, line: &str, cursor: Cursor) -> Outcome<Next> {
        match tokens::skip_blanks(line.as_bytes(), cursor.at as usize) {
            at if at < line.len() => self.refuse_syntax(cursor, at, Expected::End),
            _ => self.statements_from(cursor.statement + 1),
        }
    }

    /// The only row of a choice that the line and the bits so far leave open, or else how to go through several.
    #[inline(always)]
    fn possible_rows(&mut self, line: &str, row: u32, record: u32, cursor: Cursor) -> Outcome<Result<u32, Kind>> {
        let (program, node, choice) = (self.program, self.node(row), Choice::read(self.program, record));
        let (line, at) = (line.as_bytes(), cursor.at as usize);
        if choice.is_opcode != 0 {
            if !self.job.explains {
                return Ok(Err(Kind::ManyRows { uses_trie: true }));
            }
            self.note_at(cursor.statement, at, Expected::Mnemonic);
            // A mnemonic may be right although the marks after it are not.
            let is_unknown = program.next_start(choice.trie, line, at, 0).is_none();
            return Ok(Err(if is_unknown { Kind::SimilarOpcodes } else { Kind::ManyRows { uses_trie: true } }));
        }
        match node.operation() {
            // The site has settled the row.
            Operation::Const => return Ok(Ok(program.number(node.a) as u32)),
            Operation::None => return Err(Failed),
            _ if program.word(choice.scripts) == 1 => return Ok(Ok(0)),
            _ if self.job.explains || self.job.has_expressions => return Ok(Err(Kind::ManyRows { uses_trie: false })),
            _ if choice.first == 0 => return Ok(Err(Kind::ManyRows { uses_trie: true })),
            _ => {}
        }
        let first = tokens::skip_blanks(line, at);
        let next = line.get(first).map_or(b' ', |next| next.to_ascii_lowercase().min(127));
        let class = program.word(choice.first + u32::from(next / 4)) >> (next % 4 * 8) & 0xff;
        let set = choice.first + 32 + 2 * class;
        let mut rows = u64::from(program.word(set)) | u64::from(program.word(set + 1)) << 32;
        if self.tracer().is_some_and(|tracer| tracer.next_variable(cursor.statement, first) == Some(first)) {
            rows = ones(program.word(choice.scripts)) as u64;
        }
        if has_several(rows) {
            rows = retain(rows, |index| {
                let Element { step, a, b } = Element::read(program, program.item(choice.scripts, index));
                step != Step::OnlyLiteral as u32 || self.try_literal(line, at, program.string(a, b)).is_ok()
            });
        }
        if let Some(known) = has_several(rows).then(|| self.key_for_text(node)).flatten() {
            rows = retain(rows, |index| self.admits(node, index, known));
        }
        match rows {
            0 => Err(Failed),
            _ if has_several(rows) => Ok(Err(Kind::FewRows(rows))),
            _ => Ok(Ok(rows.trailing_zeros())),
        }
    }

    /// What is settled of the key of `row`, as far as that may rule out texts.
    #[inline]
    fn key_for_text(&mut self, row: Node) -> Option<KnownBits<V>> {
        let known = (row.operation() == Operation::Row && !self.job.is_dry).then(|| self.known_key(row))?;
        // To explain, a row that another operand rules out must still be read, so that the two conflict.
        known.filter(|_| !(self.job.explains && self.node(row.a).is(Node::READS_SLOT)))
    }

    #[inline(always)]
    fn admits(&self, row: Node, index: u32, known: KnownBits<V>) -> bool {
        let has_key = || self.program.keys(self.program.pattern(row.b, index)).any(|key| key.differences(known) == 0);
        self.traced_key(row, index, known).unwrap_or_else(has_key)
    }

    fn choose_text(&mut self, kind: Kind, term: u32, record: u32, cursor: Cursor) -> Outcome<Next> {
        self.choose(cursor.statement, Options::Text(TextOptions { cursor, term, record, kind }), 0)
    }

    /// The least of `options` from `from` on.
    #[inline]
    pub(super) fn text_from(&mut self, options: TextOptions, mut from: u32) -> Option<u32> {
        let (program, TextOptions { cursor, term, record, kind }) = (self.program, options);
        self.statement = Some(cursor.statement);
        match kind {
            Kind::FewRows(rows) => {
                Some(rows.unbounded_shr(from)).filter(|&rest| rest != 0).map(|rest| from + rest.trailing_zeros())
            }
            Kind::ManyRows { uses_trie } => {
                let (choice, row) = (Choice::read(program, record), self.node(term));
                let known = if choice.is_opcode == 0 { self.key_for_text(row) } else { None };
                loop {
                    from = if uses_trie { self.next_start(choice.trie, cursor, from)? } else { from };
                    if from >= program.word(choice.scripts) {
                        return None;
                    }
                    if known.is_none_or(|known| self.admits(row, from, known)) {
                        return Some(from);
                    }
                    from += 1;
                }
            }
            Kind::SimilarOpcodes => self.host.similar_opcode(cursor.statement, cursor.at as usize, from),
            Kind::Symbols => (from < program.word(record) / 3).then_some(from),
            Kind::Spellings => Some(from),
        }
    }

    #[inline]
    pub(super) fn take_text(&mut self, options: TextOptions, option: u32) -> Outcome<Next> {
        let (program, TextOptions { mut cursor, term, record, kind }) = (self.program, options);
        let (line, start) = (self.line(cursor.statement), cursor.at);
        match kind {
            Kind::FewRows(_) | Kind::ManyRows { .. } | Kind::SimilarOpcodes => {
                cursor = self.begin_row(line, term, record, option, cursor)?;
            }
            Kind::Symbols => {
                let [value, at, len] = program.items(record).nth(option as usize).ok_or(Failed)?;
                cursor.at = self.literal(line, cursor, at, len)?;
                self.speak_for(start, cursor);
                self.constrain(term, Some(KnownBits::exactly(value.into())))?;
            }
            Kind::Spellings => cursor.at = self.spelling(term, Hole::read(program, record), cursor, option)?,
        }
        Ok(Next::Script(cursor))
    }

    /// Goes into row `index` of a choice. A row that is one string is done at once.
    #[inline(always)]
    fn begin_row(&mut self, line: &str, row: u32, record: u32, index: u32, cursor: Cursor) -> Outcome<Cursor> {
        let script = self.program.item(Choice::read(self.program, record).scripts, index);
        let Element { step, a, b } = Element::read(self.program, script);
        if step != Step::OnlyLiteral as u32 {
            return self.enter(row, index, script, cursor);
        }
        let after = Cursor { at: self.literal(line, cursor, a, b)?, ..cursor };
        self.end_row(row, index, cursor.at, after).map(|()| after)
    }

    /// Takes the row whose text runs from `start` to the cursor.
    #[inline(always)]
    fn end_row(&mut self, row: u32, index: u32, start: u32, cursor: Cursor) -> Outcome {
        self.speak_for(start, cursor);
        self.take_row(row, index, start == cursor.at)
    }

    /// Makes the text from `start` to the cursor the origin of the constraints that follow.
    #[inline(always)]
    fn speak_for(&mut self, start: u32, cursor: Cursor) {
        if self.job.explains {
            self.set_origin(start, cursor);
        }
    }

    #[cold]
    fn set_origin(&mut self, start: u32, cursor: Cursor) {
        let (line, mut end) = (self.line(cursor.statement).as_bytes(), cursor.at as usize);
        let mut start = tokens::skip_blanks(line, start as usize).min(end);
        // A message shows the whole word, and not just the digits of `r4`.
        while start < end && start > 0 && (line[start - 1].is_ascii_alphanumeric() || line[start - 1] == b'$') {
            start -= 1;
        }
        while end > start && line[end - 1].is_ascii_whitespace() {
            end -= 1;
        }
        self.origin = Origin { statement: cursor.statement, start: start as u32, end: end as u32 };
        self.set_operand(cursor);
    }

    fn set_operand(&mut self, cursor: Cursor) {
        let innermost = self.operands_from(cursor.frame).next();
        self.operand = innermost.map(|operand| (cursor.statement, operand));
    }

    /// The numbers of the operands that a frame lies within, the innermost first.
    pub fn operands_from(&self, frame: u32) -> impl Iterator<Item = u32> {
        let frames = core::iter::successors(self.frames.numbered(frame), |frame| self.frames.numbered(frame.next));
        frames.filter(|frame| frame.row == 0).map(|frame| frame.index)
    }

    #[inline(always)]
    fn refuse_syntax<T>(&mut self, cursor: Cursor, at: usize, expected: Expected<'a>) -> Outcome<T> {
        if self.job.explains {
            self.set_operand(cursor);
            self.note_at(cursor.statement, at, expected);
        }
        Err(Failed)
    }

    #[cold]
    fn note_at(&mut self, statement: u32, at: usize, expected: Expected<'a>) {
        self.note(Origin { statement, start: at as u32, end: at as u32 }, Cause::Syntax(expected));
    }

    /// Takes the host's reading of that number of a hole. Its last is the plain one.
    #[cold]
    fn spelling(&mut self, term: u32, hole: Hole, cursor: Cursor, option: u32) -> Outcome<u32> {
        let Cursor { statement, at, frame, .. } = cursor;
        match self.host.spelling(self, &super::HoleAt { hole, term, statement, at: at as usize, frame }, option) {
            Spelling::Plain { warning } => {
                self.close_choice();
                self.is_full |= warning.is_some_and(|message| !self.warnings.push([statement, 0, message]));
                self.hole(term, hole, cursor)
            }
            Spelling::Other { start, end, value } => {
                self.speak_for(start as u32, Cursor { at: end as u32, ..cursor });
                match value {
                    Ok(value) => self.constrain(term, Some(KnownBits::exactly(value)))?,
                    Err(cause) => self.refuse(cause)?,
                }
                Ok(end as u32)
            }
        }
    }

    /// Matches a number or a label as a listing has it, and gives its end.
    #[inline]
    fn hole(&mut self, term: u32, hole: Hole, cursor: Cursor) -> Outcome<u32> {
        if hole.unit != 0 {
            return self.label(term, hole, cursor);
        }
        let (line, start, style) = (self.line(cursor.statement).as_bytes(), cursor.at as usize, hole.style());
        let Some((Some(number), end)) = tokens::number(line, start, style) else {
            self.show(Sight::NoToken(hole, start));
            if let Some((_, end)) = tokens::number(line, start, style) {
                self.speak_for(cursor.at, Cursor { at: end as u32, ..cursor });
                return self.refuse(Cause::Misfit);
            }
            return self.refuse_syntax(cursor, tokens::skip_blanks(line, start), Expected::Number);
        };
        let mask =
            if let Style::Float { exponent, fraction } = style { ones(1 + exponent + fraction) } else { u128::MAX };
        self.speak_for(cursor.at, Cursor { at: end as u32, ..cursor });
        let value = self.input(Input::Number(style, start, end), number);
        let is_meant =
            || self.takes_top_bit(term, tokens::has_wrapped(line, start, number)) || !value.has_any(1 << 127);
        match !value.has_any(!mask) && is_meant() {
            true => self.constrain(term, Some(KnownBits::new(mask, value)))?,
            false => self.refuse(Cause::Misfit)?,
        }
        Ok(end as u32)
    }

    /// Whether `term` takes a number whose top bit is set: one of 128 bits if `is_huge`, and else a negative one.
    pub fn takes_top_bit(&self, term: u32, is_huge: bool) -> bool {
        let node = self.node(term);
        let is_full = self.bounds(node) == (i128::MIN, i128::MAX);
        if is_huge { is_full } else { !(is_full && node.is(Node::IS_BITS)) }
    }

    /// The address that the term of a label counts from.
    pub fn base_of(&self, label: Hole) -> i128 {
        [0, self.job.here, self.end()][label.base as usize].into()
    }

    fn label(&mut self, term: u32, hole: Hole, cursor: Cursor) -> Outcome<u32> {
        let (text, at, style) = (self.line(cursor.statement), cursor.at as usize, hole.style());
        let (line, prefix) = (text.as_bytes(), self.program.string(hole.prefix_at, hole.prefix_len));
        let (named, from, unit) = (tokens::name(text, at), self.base_of(hole), i128::from(hole.unit));
        self.seen.surroundings |= named.is_some();
        let defined = named.and_then(|(name, end)| Some((Some(i128::from(self.host.label(name)?) - from), end)));
        let numeric = || {
            let start = tokens::literal(line, at, prefix).ok()?;
            let (number, end) = tokens::number(line, start + usize::from(line.get(start) == Some(&b'+')), style)?;
            // A name such as `loop_7` is a label: were it an address, a lost label would go unnoticed.
            let names_end_by = if self.job.takes_names_as_addresses { end } else { start };
            named.is_none_or(|(_, name_end)| name_end <= names_end_by).then_some(())?;
            // Hex wraps to 64 bits, so the address meant is the nearer one.
            let is_hex = matches!(style, Style::Integer { radix: 16, .. });
            let wraps = |number: i128| is_hex && number + from - i128::from(self.job.here) >= 1 << 63;
            let number = number
                .filter(|&number| !tokens::has_wrapped(line, start, number))
                .filter(|number| number.unsigned_abs() < 1 << if is_hex { 64 } else { 65 })
                .map(|number| if wraps(number) { number - (1 << 64) } else { number });
            Some((number.map(|number| number * unit), end))
        };
        let (address, end) = match (defined.or_else(numeric), named) {
            (Some((Some(address), end)), _) => (self.distance(hole, address + from, at, end).ok_or(Cause::Misfit), end),
            (other, _) => {
                self.show(Sight::NoToken(hole, at));
                match (other, named) {
                    (Some((_, end)), _) => (Err(Cause::Misfit), end),
                    (None, Some((_, end))) => (if self.job.is_dry { Ok(V::ZERO) } else { Err(Cause::Label) }, end),
                    (None, None) => {
                        return self.refuse_syntax(cursor, tokens::skip_blanks(line, at), Expected::Label(prefix));
                    }
                }
            }
        };
        self.speak_for(cursor.at, Cursor { at: end as u32, ..cursor });
        match address {
            Ok(address) => self.constrain(term, Some(KnownBits::whole(address)))?,
            Err(cause) => self.refuse(cause)?,
        }
        Ok(end as u32)
    }

    /// The value of the term of `label` for the `target` between those bytes of the line, if its unit divides that.
    fn distance(&self, label: Hole, target: i128, start: usize, end: usize) -> Option<V> {
        let base = if label.base == 0 { V::ZERO } else { self.address(label.base == 2) };
        let distance = self.input(Input::Label(label, start, end), target).apply(Operator::Subtract, base)?;
        distance.apply(Operator::Remainder, V::of(label.unit.into()))?.is(0).then_some(distance)
    }
}

#[inline(always)]
fn has_several(rows: u64) -> bool {
    rows & rows.wrapping_sub(1) != 0
}

#[inline(always)]
fn retain(rows: u64, keeps: impl Fn(u32) -> bool) -> u64 {
    let (mut kept, mut rest) = (0, rows);
    while rest != 0 {
        kept |= u64::from(keeps(rest.trailing_zeros())) << rest.trailing_zeros();
        rest &= rest - 1;
    }
    kept
}
