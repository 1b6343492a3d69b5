//! Texts: what is printed, and what the assembler reads.

use std::sync::Arc;

use super::{Reads, Style, SymbolId, Term, TermId, Terms, TextId};
use crate::bits::Range;

/// The most bytes that a value in `range` takes in `style`.
fn longest(style: Style, range: Range) -> u32 {
    match style {
        Style::Integer { radix, digits, .. } => 3 + digits.max(range.width() / radix.ilog2() + 1),
        Style::Float { .. } => 26,
    }
}

/// What the number that a label prints counts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Base {
    /// Address 0.
    Zero,
    /// The word or bundle at hand.
    Here,
    /// The one after it.
    End,
}

impl Base {
    /// Its address, for a word or bundle that lies from `here` to `end`.
    #[inline]
    pub fn address(self, here: u64, end: u64) -> i128 {
        match self {
            Self::Zero => 0,
            Self::Here => here.into(),
            Self::End => end.into(),
        }
    }
}

/// How a [`Text::Label`] is written, with the fields that that has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Label {
    pub base: Base,
    pub unit: u32,
    pub prefix: SymbolId,
    pub style: Style,
}

impl Label {
    /// What a listing puts before a number to make the name of a label.
    pub fn name_prefix(self, terms: &Terms) -> &str {
        Some(&terms[self.prefix]).filter(|prefix| !prefix.is_empty()).unwrap_or("L")
    }
}

/// Characters. If a term in it is `none`, the whole line has no text.
///
/// When a string is pushed, a blank at its start is dropped if the line is empty or ends in a blank. The
/// finished line loses a blank at its end. No string has two blanks in a row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Text {
    /// A fixed string.
    Literal(SymbolId),
    /// The string whose [`SymbolId`] a term gives.
    Symbol(TermId),
    /// A number.
    Number(TermId, Style),
    /// A byte address: the prefix, then the address in units. There is no text unless the unit divides it.
    /// In hex it wraps to 64 bits, and has no sign.
    Label {
        /// The address, less `base`.
        address: TermId,
        /// What a listing adds to `address` to find the place that it names. It changes nothing that is printed.
        base: Base,
        /// Bytes in a unit.
        unit: u32,
        /// What comes before the number.
        prefix: SymbolId,
        /// How the number is written.
        style: Style,
    },
    /// One after another.
    Sequence(Arc<[TextId]>),
    /// The one that a [`Term::Row`] selects.
    Pick(TermId, Arc<[TextId]>),
    /// A text with these arguments. Those that it does not read are 0.
    Call(TextId, Arc<[TermId]>),
    /// A string from a list, by index. Only print plans have these.
    Lookup(TermId, Arc<[Option<SymbolId>]>),
    /// Printed, and never read. This and the following are not in print plans.
    Remark(TextId),
    /// An operand, and its name for messages.
    Hole(SymbolId, TextId),
    /// Prints nothing. Bits of the first term that nothing claims are those of the second. The last wins.
    Default(TermId, TermId),
    /// Prints nothing. The assembler gives this message if the condition holds.
    Warn(TermId, SymbolId),
}

/// What is known of a text without running it.
#[derive(Clone, Copy, Debug, Default)]
pub struct TextFacts {
    /// Whether it can fail to print.
    pub fallible: bool,
    /// What it reads.
    pub reads: Reads,
    /// The longest chain of texts and terms in it.
    pub depth: u32,
    /// How many operations it has, written out in full.
    pub size: u32,
    /// The most of them that one printing runs.
    pub work: u32,
    /// The most bytes that it prints, where no symbol passed as a value is over [`Text::LONGEST_SYMBOL`].
    pub longest: u32,
}

impl Text {
    /// The most bytes in a mnemonic, or in a string that is passed as an argument.
    pub const LONGEST_SYMBOL: u32 = 64;

    /// The terms and the texts that it is made of. The body of a call is among the texts.
    pub fn parts(&self) -> (Vec<TermId>, Vec<TextId>) {
        match self {
            Self::Literal(_) => (vec![], vec![]),
            Self::Symbol(x)
            | Self::Number(x, _)
            | Self::Label { address: x, .. }
            | Self::Lookup(x, _)
            | Self::Warn(x, _) => (vec![*x], vec![]),
            Self::Sequence(parts) => (vec![], parts.to_vec()),
            Self::Pick(row, cells) => (vec![*row], cells.to_vec()),
            Self::Call(body, args) => (args.to_vec(), vec![*body]),
            Self::Remark(inner) | Self::Hole(_, inner) => (vec![], vec![*inner]),
            Self::Default(target, value) => (vec![*target, *value], vec![]),
        }
    }
}

impl Terms {
    /// The strings that the term of a [`Text::Symbol`] can give, but for those that are passed as arguments.
    pub fn symbols_of(&self, term: TermId) -> Vec<SymbolId> {
        let (mut symbols, mut open) = (Vec::new(), vec![term]);
        while let Some(term) = open.pop() {
            match &self[term] {
                &Term::Const(symbol) if !symbols.contains(&SymbolId(symbol as u32)) => {
                    symbols.push(SymbolId(symbol as u32))
                }
                Term::Pick(_, cells) => open.extend(cells.iter().rev()),
                Term::Or(a, b) => open.extend([b, a]),
                _ => {}
            }
        }
        symbols
    }

    /// What is known of `text`.
    #[inline]
    pub fn text_facts(&self, text: TextId) -> &TextFacts {
        &self.text_facts[text.index()]
    }

    /// The string, if `text` is a fixed one.
    pub fn as_literal(&self, text: TextId) -> Option<&str> {
        if let Text::Literal(symbol) = self[text] { Some(&self[symbol]) } else { None }
    }

    /// A fixed string, with each run of blanks made one.
    pub fn literal(&mut self, string: &str) -> TextId {
        let mut collapsed = String::with_capacity(string.len());
        for each in string.chars() {
            if each != ' ' || !collapsed.ends_with(' ') {
                collapsed.push(each);
            }
        }
        let symbol = self.symbol(&collapsed);
        self.add_text(Text::Literal(symbol))
    }

    /// A text that never prints.
    pub fn no_text(&mut self) -> TextId {
        let none = self.add(Term::None);
        self.add_text(Text::Number(none, Style::DECIMAL))
    }

    /// `parts` one after another, with neighbouring strings made one.
    pub fn sequence(&mut self, parts: impl IntoIterator<Item = TextId>) -> TextId {
        let mut flat: Vec<TextId> = Vec::new();
        for whole in parts {
            let pieces = if let Text::Sequence(pieces) = &self[whole] { pieces.to_vec() } else { vec![whole] };
            for piece in pieces {
                match (flat.last().and_then(|&last| self.as_literal(last)), self.as_literal(piece)) {
                    (_, Some("")) => {}
                    (Some(before), Some(after)) => {
                        let joined = self.literal(&[before, after].concat());
                        flat.pop();
                        flat.push(joined);
                    }
                    _ => flat.push(piece),
                }
            }
        }
        match flat[..] {
            [] => self.literal(""),
            [only] => only,
            _ => self.add_text(Text::Sequence(flat.into())),
        }
    }

    /// `body` with `args`, of which only those that it reads are kept.
    pub fn call(&mut self, body: TextId, args: &[TermId]) -> TextId {
        let (reads, zero) = (self.text_facts(body).reads, self.number(0));
        let Some(last) = (0..args.len()).rfind(|&index| reads.any(Reads::arg(index as u32))) else { return body };
        let kept =
            args[..=last].iter().zip(0..).map(|(&arg, index)| if reads.any(Reads::arg(index)) { arg } else { zero });
        self.add_text(Text::Call(body, kept.collect()))
    }

    /// Interns `text`, or something simpler that prints the same.
    pub fn add_text(&mut self, text: Text) -> TextId {
        if let Some(&id) = self.text_ids.get(&text) {
            return id;
        }
        let simpler = match &text {
            Text::Symbol(symbol) => self.as_const(*symbol).map(|id| self.add_text(Text::Literal(SymbolId(id as u32)))),
            Text::Pick(row, _) if self[*row] == Term::None => Some(self.no_text()),
            Text::Pick(row, cells) => self.as_const(*row).map(|row| cells[row as usize]),
            Text::Hole(_, inner) => self.as_literal(*inner).map(|_| *inner),
            _ => None,
        };
        let id = simpler.unwrap_or_else(|| {
            self.text_facts.push(self.text_facts_of(&text));
            self.texts.push(text.clone());
            TextId(self.texts.len() as u32 - 1)
        });
        self.text_ids.insert(text, id);
        id
    }

    fn text_facts_of(&self, text: &Text) -> TextFacts {
        let (terms, texts) = text.parts();
        let combine = if matches!(text, Text::Pick(..)) { u32::max } else { u32::saturating_add };
        let mut facts = TextFacts::default();
        for part in texts.iter().map(|&part| self.text_facts(part)) {
            facts.fallible |= part.fallible;
            facts.reads = facts.reads | part.reads;
            facts.depth = facts.depth.max(part.depth + 1);
            facts.size = facts.size.saturating_add(part.size);
            facts.work = combine(facts.work, part.work);
            facts.longest = combine(facts.longest, part.longest);
        }
        if matches!(text, Text::Call(..)) {
            facts.reads = facts.reads.without(Reads::ARGS);
        }
        for part in terms.iter().map(|&part| self.facts(part)) {
            facts.fallible |= part.fallible;
            facts.reads = facts.reads | part.reads;
            facts.depth = facts.depth.max(part.depth + 1);
            facts.size = facts.size.saturating_add(part.size);
            facts.work = facts.work.saturating_add(part.work);
        }
        (facts.size, facts.work) = (facts.size.saturating_add(1), facts.work.saturating_add(1));
        let length = |symbol: &SymbolId| self[*symbol].len() as u32;
        match text {
            Text::Literal(symbol) => facts.longest = length(symbol),
            Text::Symbol(_) => facts.longest = Text::LONGEST_SYMBOL,
            Text::Number(value, style) => facts.longest = longest(*style, self.facts(*value).range),
            Text::Label { address, unit, prefix, style, .. } => {
                facts.longest = length(prefix) + longest(*style, self.facts(*address).range.hull(Range::unsigned(64)));
                facts.fallible |= *unit > 1;
                facts.reads = facts.reads | Reads::LABEL;
            }
            Text::Lookup(_, strings) => {
                facts.longest = strings.iter().flatten().map(length).max().unwrap_or(0);
                facts.fallible |= strings.contains(&None);
            }
            Text::Default(..) | Text::Warn(..) => facts.fallible = false,
            Text::Sequence(_) | Text::Pick(..) | Text::Call(..) | Text::Remark(_) | Text::Hole(..) => {}
        }
        facts
    }
}
