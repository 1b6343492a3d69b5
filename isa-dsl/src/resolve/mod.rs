//! Turns the syntax of one revision into a [`Model`].
//!
//! Items may stand in any order, and a bundle and the formats in it read one another. So each part of
//! each item is resolved when it is first asked for, and remembered; a part that asks for itself is a cycle.
//! A mistake is reported where it is found, and whatever depends on it fails in silence.

mod bitwise;
mod bundles;
mod effects;
mod enums;
mod expression;
mod formats;
mod items;
mod layouts;
mod modifiers;
mod nesting;
mod pieces;
mod registers;
mod repetition;
mod scope;
mod sizes;
mod spelling;
mod tables;
mod tests;
mod text;
mod words;

use std::cell::Cell;

use rustc_hash::{FxHashMap, FxHashSet};

pub use items::revisions;
use scope::Scope;

use crate::bits::{Bits, Run};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::model::{About, FormatId, Model, Typed};
use crate::notation;
use crate::source::{Sources, Span};
use crate::syntax::Files;
use crate::syntax::ast::{Line, Name, Number, Ranges};
use crate::term::{StoreId, TermId, Terms};

/// The model of revision number `revision`. It is whole only if `errors` stays empty.
pub fn resolve(files: &Files, sources: &Sources, revision: Option<usize>, errors: &mut Vec<Diagnostic>) -> Model {
    let model = Model { name: files.name.clone(), revisions: revisions(files), revision, ..Model::default() };
    let mut resolver = Resolver {
        sources,
        model,
        errors,
        globals: FxHashMap::default(),
        lost_names: FxHashSet::default(),
        has_lost_file: false,
        scopes: Vec::new(),
        parts: FxHashMap::default(),
        started: Vec::new(),
        depth: 0,
        referents: FxHashMap::default(),
        has_counted: false,
        unknown_names: FxHashMap::default(),
        suggestions: Cell::new(0),
    };
    resolver.run(files);
    resolver.model
}

/// A mistake that has been reported.
#[derive(Clone, Copy, Debug)]
struct Failed;

type Resolved<T> = Result<T, Failed>;

/// What a name at the top level stands for.
#[derive(Clone, Copy, Debug)]
enum Global {
    Format(FormatId),
    Pool(StoreId),
    /// That one of [`Model::registers`].
    Registers(usize),
}

/// A part of an item that is resolved on its own. The numbers index [`Scope::members`] and a table's columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Part {
    Member(usize),
    Column(usize, usize),
    Text,
    /// The text, as it prints only for words that the format takes.
    CheckedText,
    Conditions,
    Defaults,
    /// The registers or the number that its words stand for.
    Referent,
}

enum Progress {
    Started,
    Done(Resolved<Option<Typed>>),
}

struct Resolver<'a> {
    sources: &'a Sources,
    model: Model,
    errors: &'a mut Vec<Diagnostic>,
    globals: FxHashMap<&'a str, (Global, Span)>,
    /// Names that a line with a mistake may have defined.
    lost_names: FxHashSet<&'a str>,
    has_lost_file: bool,
    /// One for each format.
    scopes: Vec<Scope<'a>>,
    parts: FxHashMap<(FormatId, Part), Progress>,
    /// The parts that are being resolved, outermost first.
    started: Vec<(FormatId, Part, Span)>,
    depth: u32,
    /// What each word stands for, by its format and arguments.
    referents: FxHashMap<(FormatId, Vec<TermId>), registers::Referent>,
    /// Set by `distinct`, whose rule is dropped from a format with too few fields to break it.
    has_counted: bool,
    /// The message for each name that was not found.
    unknown_names: FxHashMap<Span, Diagnostic>,
    /// How many names have been compared with misspelt ones.
    suggestions: Cell<usize>,
}

impl<'a> Resolver<'a> {
    fn terms(&mut self) -> &mut Terms {
        &mut self.model.terms
    }

    fn report(&mut self, mistake: Diagnostic) -> Failed {
        self.errors.push(mistake);
        Failed
    }

    fn fail<T>(&mut self, code: Code, span: Span, message: impl Into<String>) -> Resolved<T> {
        Err(self.report(Diagnostic::new(code, span, message)))
    }

    /// Records that the name at `span` means the member `name` of `format`, if there is one.
    fn link_member(&mut self, span: Span, format: FormatId, name: &str) {
        self.model.links.extend(self.scopes[format.index()].names.get(name).map(|&(_, defined)| (span, defined)));
    }

    /// What `name`, which stands at `span`, means at the top level.
    fn global(&mut self, name: &str, span: Span) -> Option<Global> {
        let &(global, defined) = self.globals.get(name)?;
        self.model.links.push((span, defined));
        Some(global)
    }

    /// Resolves `part` of `format`, which stands at `span`, once.
    fn once(
        &mut self,
        format: FormatId,
        part: Part,
        span: Span,
        resolve: impl FnOnce(&mut Self) -> Resolved<Option<Typed>>,
    ) -> Resolved<Option<Typed>> {
        match self.parts.get(&(format, part)) {
            Some(Progress::Done(result)) => return result.clone(),
            Some(Progress::Started) => {
                let mistake = self.cycle(format, part, span);
                self.parts.insert((format, part), Progress::Done(Err(Failed)));
                return Err(self.report(mistake.help("nothing in a description may be recursive")));
            }
            None => self.parts.insert((format, part), Progress::Started),
        };
        self.started.push((format, part, span));
        let result = self.deeper(span, resolve);
        self.started.pop();
        self.model.formats[format.index()].broken |= result.is_err();
        self.parts.insert((format, part), Progress::Done(result.clone()));
        result
    }

    fn cycle(&self, format: FormatId, part: Part, span: Span) -> Diagnostic {
        let message = format!("a part of `{}` is defined through itself", self.model[format].about.name);
        let links = self.started.iter().skip_while(|(of, each, _)| (*of, *each) != (format, part));
        let links = links.filter(|(_, part, link)| *link != span && matches!(part, Part::Member(_) | Part::Column(..)));
        links.fold(Diagnostic::new(Code::Cycle, span, message), |mistake, (.., link)| {
            mistake.also(*link, "by way of this")
        })
    }

    fn deeper<T>(&mut self, span: Span, resolve: impl FnOnce(&mut Self) -> Resolved<T>) -> Resolved<T> {
        if self.depth == limits::DEPTH {
            return self.fail(Code::Limit, span, format!("definitions nest more than {} deep", limits::DEPTH));
        }
        self.depth += 1;
        let result = resolve(self);
        self.depth -= 1;
        result
    }

    /// Whether `line` is part of this revision.
    fn is_active<T>(&mut self, line: &Line<T>) -> bool {
        let declared = &self.model.revisions;
        for name in line.revisions.iter().flatten() {
            if let Some(revision) = declared.iter().find(|each| each.name == name.value) {
                self.model.links.push((name.span, revision.span));
            } else if !self.is_lost(&name.value) {
                let mistake =
                    Diagnostic::new(Code::UnknownName, name.span, format!("there is no revision `{}`", name.value));
                self.errors.push(mistake.suggest(&name.value, declared.iter().map(|each| &*each.name)));
            }
        }
        // A line of a misspelt revision stays in, so that what it defines is not missed as well.
        let admits = |name: &Name| {
            let index = declared.iter().position(|each| each.name == name.value);
            index.is_none() || index == self.model.revision
        };
        line.revisions.iter().all(|names| names.iter().any(admits))
    }

    /// `names` to suggest from, until so many are misspelt that comparing each with all would take long.
    fn rationed<'n>(&self, names: impl Iterator<Item = &'n str>) -> impl Iterator<Item = &'n str> {
        names.take_while(|_| self.suggestions.replace(self.suggestions.get() + 1) < limits::SUGGESTIONS)
    }

    fn is_lost(&self, name: &str) -> bool {
        self.has_lost_file || self.lost_names.contains(name)
    }

    fn width(&mut self, width: &Number) -> Resolved<u32> {
        match u32::try_from(width.value) {
            Ok(width @ 1..=limits::WIDTH) => Ok(width),
            _ => self.fail(Code::TooWide, width.span, format!("a width is 1 to {} bits", limits::WIDTH)),
        }
    }

    /// The bits that `ranges` name in a word of `width` bits.
    fn bits(&mut self, ranges: &Ranges, width: u32, msb0: bool) -> Resolved<Bits> {
        let (mut runs, mut seen) = (Vec::new(), 0);
        for &(low, high) in &ranges.value {
            if high >= width.into() {
                return self.fail(
                    Code::TooWide,
                    ranges.span,
                    format!("there is no bit {high} in {}", notation::counted(width, "bit")),
                );
            }
            let (low, high) = (low as u32, high as u32);
            let run = Run { low: if msb0 { width - 1 - high } else { low }, width: high - low + 1 };
            if seen & run.mask() != 0 {
                return self.fail(Code::FieldOverlap, ranges.span, "this names a bit twice");
            }
            seen |= run.mask();
            runs.push(run);
        }
        Ok(runs.into_iter().collect())
    }
}

fn about<T>(line: &Line<T>, name: Option<&Name>) -> About {
    About {
        name: name.map_or_else(String::new, |name| name.value.clone()),
        doc: line.doc.clone(),
        span: name.map_or(line.span, |name| name.span),
    }
}

/// All of `results`, each of which has had its chance to report a mistake.
fn all<T>(results: impl IntoIterator<Item = Resolved<T>>) -> Resolved<Vec<T>> {
    results.into_iter().collect::<Vec<_>>().into_iter().collect()
}
