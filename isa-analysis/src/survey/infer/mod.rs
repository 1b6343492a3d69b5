//! Guesses the fields in unknown bits, from the words that have them.

mod known;
mod relations;
mod split;
pub mod statistics;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use isa_dsl::bits::{Bits, Run, ones};
use isa_dsl::model::{Field, FormatId, Typed};
use isa_dsl::notation::counted;
use serde::Serialize;

pub use self::known::Known;
use self::relations::{Base, Cause, Words};
use self::split::Splitter;
use super::samples::Pile;
use super::tally::Label;

/// With fewer different words than this, a guess says that it has too little.
const ENOUGH_WORDS: usize = 8;
/// The most values that a histogram lists.
const MOST_BARS: usize = 64;
/// The most cases that the evidence of a relation spells out.
const SHOWN_CASES: usize = 4;

/// Adjacent unknown bits.
#[derive(Serialize)]
pub struct RunReport {
    pub bits: String,
    /// A character for each bit, the highest first: its value if it never changes, and otherwise `x`.
    pub pattern: String,
    #[serde(flatten)]
    pub histogram: Histogram,
    pub fields: Vec<Guess>,
    /// Why the guesses are not to be trusted.
    pub too_little: Option<String>,
}

/// The most frequent values, the first first.
#[derive(Serialize)]
pub struct Histogram {
    pub values: Vec<Bar>,
    /// How many different values were counted.
    pub distinct: usize,
}

#[derive(Serialize)]
pub struct Bar {
    pub value: String,
    pub count: u64,
}

/// A likely field.
#[derive(Serialize)]
pub struct Guess {
    pub bits: String,
    #[serde(skip)]
    pub run: Run,
    #[serde(flatten)]
    pub histogram: Histogram,
    pub goes_with: Vec<Relation>,
    /// What would declare it.
    #[serde(skip)]
    pub lines: Vec<String>,
}

/// Something that a field goes with.
#[derive(Serialize)]
pub struct Relation {
    /// `opcode`, `equals`, `follows`, `register`, `offset` or `layout`.
    pub kind: &'static str,
    /// The field, type or base that it names.
    pub with: Option<String>,
    pub evidence: String,
}

/// The bits of one `unknown` line.
pub struct Subject<'a> {
    /// Nothing for a piece of a bundle.
    pub format: Option<FormatId>,
    pub width: u32,
    pub mask: u128,
    pub pile: &'a Pile,
}

/// The runs of `subject`, lowest first.
pub fn runs(known: &Known, labels: &[Label], subject: &Subject) -> Vec<RunReport> {
    let words = Words::new(known, subject.format, subject.mask, &subject.pile.samples);
    let (common, mut names) = (subject.pile.common, Vec::new());
    if let Some(format) = subject.format.map(|format| &known.model[format]) {
        let values = format.values.iter().chain(&format.parameters).map(|value| &value.about);
        names.extend(format.fields.iter().map(|field| &field.about).chain(values).map(|about| about.name.clone()));
    }
    let report = |&run: &Run| {
        let siblings = subject.format.map(|format| known.siblings(format, run.mask())).unwrap_or_default();
        let splitter = Splitter { known, words: &words, run, varying: run.mask() & !common.mask, siblings: &siblings };
        let mut guesser = Guesser { splitter: &splitter, labels, subject, names: &mut names };
        let found = splitter.fields();
        let mut free = found.iter().fold(run.mask(), |free, field| free & !field.mask());
        let fields = found.into_iter().map(|field| guesser.guess(field, &mut free)).collect();
        let digit = |bit: u32| match (common.mask >> bit & 1, common.value >> bit & 1) {
            (0, _) => 'x',
            (_, value) => char::from(b'0' + value as u8),
        };
        RunReport {
            bits: guesser.position(run),
            pattern: (run.low..=run.high()).rev().map(digit).collect(),
            histogram: histogram(subject.pile, run),
            fields,
            too_little: too_little(&words, run),
        }
    };
    Bits::from_mask(subject.mask).runs().iter().map(report).collect()
}

fn too_little(words: &Words, run: Run) -> Option<String> {
    let usual = statistics::counts(words.values(run)).into_values().max().unwrap_or(0);
    match (words.distinct.len(), words.distinct.len() - usual) {
        (all, _) if all < ENOUGH_WORDS => Some(format!("only {}", counted(all, "different word"))),
        (_, unusual @ (1 | 2)) => Some(format!("one value in all but {}", counted(unusual, "different word"))),
        _ => None,
    }
}

fn histogram(pile: &Pile, run: Run) -> Histogram {
    let mut counts: BTreeMap<u128, u64> = BTreeMap::new();
    pile.values.iter().for_each(|(&value, count)| *counts.entry(run.gather(value)).or_default() += count);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let bars = counts.iter().take(MOST_BARS).map(|&(value, count)| Bar { value: format!("{value:#x}"), count });
    Histogram { values: bars.collect(), distinct: counts.len() }
}

/// Words the guesses about one run.
struct Guesser<'a, 'b> {
    splitter: &'b Splitter<'a>,
    labels: &'b [Label],
    subject: &'b Subject<'b>,
    /// The names that the format has, or is offered.
    names: &'b mut Vec<String>,
}

impl<'a> Guesser<'a, '_> {
    fn position(&self, run: Run) -> String {
        self.splitter.known.model.position(&Bits::run(run.low, run.width), self.subject.width)
    }

    /// `wanted`, or that with the field's position if it is taken.
    fn name(&mut self, wanted: &str, is_generic: bool, run: Run) -> String {
        let position = self.position(run);
        let mut name = wanted.to_owned();
        if is_generic || self.names.contains(&name) {
            name = format!("{wanted}_{}", position.split('-').next().unwrap_or_default());
        }
        while self.names.contains(&name) {
            name.push('x');
        }
        self.names.push(name.clone());
        name
    }

    /// The name of `kind` with a blank before it, if a line can use it as it is.
    fn type_suffix(&self, kind: Option<FormatId>) -> String {
        let kind = kind.map(|kind| &self.splitter.known.model[kind]).filter(|kind| kind.parameters.is_empty());
        kind.map(|kind| format!(" {}", kind.about.name)).unwrap_or_default()
    }

    /// The field that like formats have around `run` and within the bits `free`, if most of their weight agrees;
    /// with its format and its bits.
    fn in_siblings(&self, run: Run, free: u128) -> Option<(FormatId, &'a Field, Run)> {
        let (model, siblings) = (self.splitter.known.model, self.splitter.siblings);
        let mut votes: BTreeMap<Run, (f64, f64, FormatId, &Field)> = BTreeMap::new();
        for &(sibling, weight) in siblings {
            for (field, _) in model[sibling].named_fields() {
                let mask = field.bits.mask();
                if let [place] = field.bits.runs()[..]
                    && mask & run.mask() == run.mask()
                    && mask & !(free | run.mask()) == 0
                {
                    let (sum, best, ..) = *votes.entry(place).or_insert((0.0, weight, sibling, field));
                    let vote =
                        if weight > best { (weight, sibling, field) } else { (best, votes[&place].2, votes[&place].3) };
                    votes.insert(place, (sum + weight, vote.0, vote.1, vote.2));
                }
            }
        }
        let total: f64 = siblings.iter().map(|(_, weight)| weight).sum();
        let (place, (sum, _, format, field)) = votes.into_iter().max_by(|a, b| a.1.0.total_cmp(&b.1.0))?;
        (2.0 * sum > total).then_some((format, field, place))
    }

    /// What the bits `run` are. The field may take more of the constant bits `free`.
    fn guess(&mut self, mut run: Run, free: &mut u128) -> Guess {
        let (words, model) = (self.splitter.words, self.splitter.known.model);
        let sibling = self.in_siblings(run, *free);
        if let Some((.., place)) = sibling {
            (run, *free) = (place, *free & !place.mask());
        }
        let (position, count) = (self.position(run), counted(words.distinct.len(), "different word"));
        let (mut goes_with, mut lines) = (Vec::new(), Vec::new());
        let mut add = |kind, with: Option<&str>, evidence| {
            goes_with.push(Relation { kind, with: with.map(str::to_owned), evidence })
        };
        let mut kind = None;
        let equal = (0..words.fields.len()).find(|&field| words.equals(run, field).is_some());
        let (offset, register) = (words.offset(run), words.register(run));
        if let Some(leaf) = equal.map(|field| words.fields[field]) {
            add("equals", Some(&leaf.path), format!("equals `{}` in all {count}", leaf.path));
            kind = leaf.kind().filter(|_| leaf.bits.width() == run.width);
        } else if let Some((cause, _)) = words.cause(run) {
            let cases = self.cases(cause, run);
            match cause {
                Cause::Opcode => add("opcode", None, format!("follows from the opcode in all {count}: {cases}")),
                Cause::Field(field) => {
                    let path = &words.fields[field].path;
                    add("follows", Some(path), format!("follows from `{path}` in all {count}: {cases}"));
                }
            }
        } else if let Some(evidence) = self.only_in(run) {
            add("opcode", None, evidence);
        }
        let register = register
            .filter(|register| equal.is_none() && offset.is_none_or(|offset| offset.evidence < register.evidence));
        if let Some(register) = register {
            let name = register.file.kind.map(|kind| &*model[kind].about.name);
            let (rate, chance) = (100.0 * register.rate, 100.0 * register.chance);
            let file = name.map(|name| format!(" as a `{name}`")).unwrap_or_default();
            add(
                "register",
                name,
                format!(
                    "a register: in {rate:.0}% of the words an instruction nearby has it{file}, against {chance:.0}% by chance"
                ),
            );
            kind = register.file.kind.filter(|_| register.file.width == run.width);
        } else if let Some(offset) = offset.filter(|_| equal.is_none()) {
            let name = self.name("offset", true, run);
            let (base, from) = match offset.base {
                Base::End => (Some("end"), "end + "),
                Base::Here => (Some("here"), "here + "),
                Base::Zero => (None, ""),
            };
            let scale = if offset.scale == 1 { String::new() } else { format!(" * {}", offset.scale) };
            let (sum, all) = (format!("{from}{name}{scale}"), counted(words.samples.len(), "word"));
            add(
                "offset",
                base,
                format!(
                    "an offset: `{sum}` lands on an instruction in all {all}, against {:.0}% by chance",
                    100.0 * offset.chance
                ),
            );
            lines.push(format!("{position} {name}{}", if offset.signed { " signed" } else { "" }));
            lines.push(format!("{} label({}) = {sum}", self.name("target", false, run), offset.scale));
        }
        let mut wanted = (if register.is_some() { "register" } else { "field" }, true);
        if let Some((format, field, _)) = sibling {
            let path = format!("{}.{}", model[format].about.name, field.about.name);
            add("layout", Some(&path), format!("like formats have a field in these bits, such as `{path}`"));
            let own = field.value().and_then(Typed::word).map(|word| word.format);
            (wanted, kind) =
                ((&*field.about.name, false), own.filter(|_| register.is_some() || kind.is_none()).or(kind));
        }
        if lines.is_empty() {
            lines.push(format!("{position} {}{}", self.name(wanted.0, wanted.1, run), self.type_suffix(kind)));
        }
        Guess { bits: position, run, histogram: histogram(self.subject.pile, run), goes_with, lines }
    }

    /// The value of `run` for the first few values of `cause`.
    fn cases(&self, cause: Cause, run: Run) -> String {
        let words = self.splitter.words;
        let cases: BTreeMap<u128, u128> =
            words.distinct.iter().map(|&word| (words.key(cause, word), run.gather(word.0))).collect();
        // The rarer values say more.
        let frequency = statistics::counts(cases.values().copied());
        let mut cases: Vec<(u128, u128)> = cases.into_iter().collect();
        cases.sort_by_key(|(_, value)| frequency[value]);
        let case = |(key, value): (u128, u128)| match cause {
            Cause::Opcode => format!("{value:#x} for {}", self.labels[key as usize].name),
            Cause::Field(_) => format!("{value:#x} for {key:#x}"),
        };
        listed(cases.into_iter().map(case))
    }

    /// The few opcodes in which `run` is not 0, if the others are too many for chance.
    fn only_in(&self, run: Run) -> Option<String> {
        let words = &self.splitter.words.distinct;
        let set: Vec<usize> =
            words.iter().filter(|(word, _)| word & run.mask() != 0).map(|&(_, label)| label).collect();
        let mut labels: Vec<(usize, usize)> = statistics::counts(set.iter().copied()).into_iter().collect();
        labels.sort_by_key(|&(label, count)| (Reverse(count), label));
        let within = words.iter().filter(|word| labels.iter().any(|(label, _)| *label == word.1)).count();
        let evidence = (set.len() - labels.len()) as f64 * (words.len() as f64 / within as f64).log2();
        (evidence >= relations::CONVINCING).then(|| {
            let names = listed(labels.iter().map(|&(label, _)| self.labels[label].name.clone()));
            format!(
                "set only in {names}, and in none of the {} of other opcodes",
                counted(words.len() - within, "different word")
            )
        })
    }
}

fn listed(mut items: impl Iterator<Item = String>) -> String {
    let mut shown: Vec<String> = items.by_ref().take(SHOWN_CASES).collect();
    shown.extend(items.next().map(|_| "...".to_owned()));
    shown.join(", ")
}

/// The lines that declare the guessed fields of `runs`. With `keeps_rest`, others keep the remaining bits of
/// `subject` unknown.
pub fn lines(known: &Known, subject: &Subject, runs: &[RunReport], keeps_rest: bool) -> Vec<String> {
    let guesses = || runs.iter().flat_map(|run| &run.fields);
    let left = guesses().fold(subject.mask & ones(subject.width), |left, guess| left & !guess.run.mask());
    let mut parts: Vec<(Run, Vec<String>)> = guesses().map(|guess| (guess.run, guess.lines.clone())).collect();
    if parts.is_empty() || subject.format.is_none() {
        return Vec::new();
    }
    for &run in Bits::from_mask(if keeps_rest { left } else { 0 }).runs() {
        parts.push((
            run,
            vec![format!("{} unknown", known.model.position(&Bits::run(run.low, run.width), subject.width))],
        ));
    }
    parts.sort_by_key(|(run, _)| if known.model.msb0 { u32::MAX - run.low } else { run.low });
    parts.into_iter().flat_map(|(_, lines)| lines).collect()
}
