//! Rows of one table that print the same text, so that the assembler can reach only the first (E0105).

use rustc_hash::{FxHashMap, FxHashSet};

use super::Checker;
use super::query::{Test, Tests};
use super::rows::Rows;
use super::solvable::Shown;
use crate::bits::Cube;
use crate::diagnostic::{Code, Diagnostic};
use crate::model::Typed;
use crate::source::Span;
use crate::syntax::{Rule, Tree};
use crate::term::{Mode, SELF_ARG, Term, TermId, Terms, Text, TextId};

/// A row is compared with so many earlier rows of the same text.
const COMPARED: usize = 8;

/// Part of what a cell gives, less the defaults, warnings and operand names in it.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Part<'a> {
    String(String),
    Text(TextId),
    Call(usize, &'a [TermId]),
    Value(TermId),
    /// A template whose only holes are `{}`. They count from the row's lowest value, whatever that is.
    Numbered(&'a str),
}

/// Numbers texts, so that those which print alike have the same number.
struct Spellings<'a> {
    terms: &'a Terms,
    numbers: FxHashMap<Vec<Part<'a>>, usize>,
    known: FxHashMap<TextId, usize>,
}

impl<'a> Spellings<'a> {
    fn intern(&mut self, parts: Vec<Part<'a>>) -> usize {
        let next = self.numbers.len();
        *self.numbers.entry(parts).or_insert(next)
    }

    fn of(&mut self, text: TextId) -> usize {
        if let Some(&number) = self.known.get(&text) {
            return number;
        }
        let mut parts = Vec::new();
        self.add(text, &mut parts);
        let number = self.intern(parts);
        self.known.insert(text, number);
        number
    }

    fn add(&mut self, text: TextId, parts: &mut Vec<Part<'a>>) {
        let terms = self.terms;
        match &terms[text] {
            Text::Default(..) | Text::Warn(..) => {}
            Text::Literal(string) => match parts.last_mut() {
                Some(Part::String(before)) => before.push_str(&terms[*string]),
                _ => parts.extend((!terms[*string].is_empty()).then(|| Part::String(terms[*string].to_owned()))),
            },
            Text::Hole(_, inner) => self.add(*inner, parts),
            Text::Sequence(inner) => inner.iter().for_each(|&each| self.add(each, parts)),
            Text::Call(body, args) => parts.push(Part::Call(self.of(*body), args)),
            _ => parts.push(Part::Text(text)),
        }
    }
}

impl<'a> Checker<'a> {
    pub(super) fn check_twins(&mut self, rows: &Rows<'a>, faulty: &FxHashSet<u32>) {
        if rows.format.broken {
            // A column that tells rows apart may be missing.
            return;
        }
        let terms = &self.model.terms;
        let table_texts = rows.format.text.filter(|_| !rows.is_enum()).and_then(|text| cells(terms, text, rows.term));
        let text_of = |row: u32| match table_texts {
            _ if rows.is_enum() => rows.format.variants.get(row as usize)?.text,
            texts => texts?.get(row as usize).copied(),
        };
        let mut spellings = Spellings { terms, numbers: FxHashMap::default(), known: FxHashMap::default() };
        let mut shown = Shown::new(terms);
        let mut groups: FxHashMap<_, Vec<u32>> = FxHashMap::default();
        for (&row, (header, line)) in &rows.lines {
            let is_judged = line.mode == Mode::Plain && !faulty.contains(&row);
            let has_text = rows.is_enum() || header.given.iter().any(|name| name == "text");
            let Some(text) = text_of(row).filter(|_| is_judged && has_text) else { continue };
            let cell = header.given.iter().zip(&line.given).find(|(name, _)| *name == "text");
            let numbered = cell.and_then(|(_, &span)| numbered(&self.trees[span], span));
            let spelling = match numbered {
                Some(template) => spellings.intern(vec![Part::Numbered(template)]),
                None => spellings.of(text),
            };
            // Other given columns may be printed beside the text, and tell the rows apart.
            let others = rows.format.values.iter().filter(|value| header.given.contains(&value.about.name));
            let others = others.filter(|value| !["text", "name"].contains(&value.about.name.as_str()));
            let others: Vec<Part> = others.filter_map(|value| given(terms, &value.value, rows.term, row)).collect();
            let group = groups.entry((spelling, others, header.about.span, rows.guard(row))).or_default();
            let twin = group.iter().take(COMPARED).copied().find(|&earlier| {
                let differing = self.differing_bits(rows, earlier, row);
                differing.is_some_and(|bits| numbered.is_some() || shown.own_bits(text) & bits == 0)
            });
            match twin {
                Some(earlier) if rows.share_a_name(earlier, row) => {}
                Some(earlier) => self.report_twin(rows, earlier, row),
                None => group.push(row),
            }
        }
    }

    /// The bits that tell two rows apart, if one row could stand for both and only the word's own bits decide.
    fn differing_bits(&self, rows: &Rows, a: u32, b: u32) -> Option<u128> {
        let cubes = |row: u32| &rows.patterns[row as usize].cubes;
        let within = |row: u32, mask: u128| -> FxHashSet<Cube> {
            cubes(row).iter().map(|cube| Cube::new(cube.mask & mask, cube.value)).collect()
        };
        let columns = rows.lines[&a].0.tested.iter().map(|column| column.key.mask());
        let [column] = columns.filter(|&mask| within(a, mask) != within(b, mask)).collect::<Vec<_>>()[..] else {
            return None;
        };
        let (first, second) = (cubes(a).first()?, cubes(b).first()?);
        let differing = (first.value ^ second.value) & first.mask & second.mask & column;
        let tests = Tests::default().matching(&self.model.terms, rows.key, Cube::new(differing, 0));
        let own = |bits, test: &Test| if let Test::Bits(SELF_ARG, cube) = test { Some(bits | cube.mask) } else { None };
        tests.0.iter().try_fold(0, own).filter(|&bits| bits != 0)
    }

    fn report_twin(&mut self, rows: &Rows, earlier: u32, row: u32) {
        let (this, that) = (rows.name(row, "this row"), rows.name(earlier, "an earlier row"));
        self.report(
            Diagnostic::new(Code::NotInvertible, rows.span(row), format!("{this} prints the same text as {that}"))
                .label("no text assembles to this")
                .also(rows.span(earlier), "the earlier row")
                .help("give it a text of its own, or make the two one row, with a comma between the patterns"),
        );
    }
}

/// The cell at `span`, if it has holes and all of them are `{}`.
fn numbered(tree: &Tree, span: Span) -> Option<&str> {
    let mut holes = tree.within(span).filter(|node| node.rule() == Rule::hole).peekable();
    (holes.peek().is_some() && holes.all(|hole| hole.child(Rule::expression).is_none())).then(|| tree.source(span))
}

/// The cells of the column of the table `row` that `text` is.
fn cells(terms: &Terms, text: TextId, row: TermId) -> Option<&[TextId]> {
    match &terms[text] {
        Text::Pick(selector, cells) if *selector == row => Some(cells),
        Text::Hole(_, inner) => cells(terms, *inner, row),
        Text::Sequence(parts) => parts.iter().find_map(|&part| cells(terms, part, row)),
        _ => None,
    }
}

/// What `column` of the table `term` gives in `row`.
fn given(terms: &Terms, column: &Typed, term: TermId, row: u32) -> Option<Part<'static>> {
    let value = match column {
        Typed::Text(text) => return cells(terms, *text, term)?.get(row as usize).copied().map(Part::Text),
        Typed::Symbol(value) | Typed::Register(value) => *value,
        _ => column.term()?,
    };
    let mut open = vec![value];
    while let Some(value) = open.pop() {
        match &terms[value] {
            Term::Pick(selector, cells) if *selector == term => {
                return cells.get(row as usize).copied().map(Part::Value);
            }
            Term::Fit(inner, _) | Term::Gather(inner, _) => open.push(*inner),
            _ => {}
        }
    }
    None
}
