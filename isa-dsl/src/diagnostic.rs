//! Errors and warnings, and how they are shown.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::limits;
use crate::source::{Sources, Span};

macro_rules! codes {
    ($($(#[$doc:meta])* $name:ident = $id:literal,)*) => {
        /// The kind of a mistake. Its identifier, such as `E0003`, never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Code { $($(#[$doc])* $name,)* }

        impl Code {
            /// Every code, in the order of their identifiers.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// The identifier: `E` and four digits for an error, `W` for a warning.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$name => $id,)* }
            }
        }
    };
}

codes! {
    /// A line does not follow the grammar.
    Syntax = "E0001",
    /// A file cannot be read, or is not what it should be.
    File = "E0002",
    /// A name is not defined.
    UnknownName = "E0003",
    /// A name or setting is given twice.
    Duplicate = "E0004",
    /// A value of one kind stands where another is needed.
    Mismatch = "E0005",
    /// A value or position does not fit its bits.
    TooWide = "E0006",
    /// Something is defined through itself, or a file uses itself.
    Cycle = "E0007",
    /// A limit on size or work was passed.
    Limit = "E0008",
    /// An item lacks a part, or has one that does not belong there.
    Malformed = "E0009",
    /// Bits of a word are not accounted for.
    Unaccounted = "E0101",
    /// Fields overlap without saying so.
    FieldOverlap = "E0102",
    /// Rows match the same word without saying so.
    RowOverlap = "E0103",
    /// No word reaches a row.
    Unreachable = "E0104",
    /// A table cannot be run backwards.
    NotInvertible = "E0105",
    /// A `test` line does not hold.
    TestFailed = "E0106",
    /// A layout leaves out bits of a slot, or places them twice.
    SlotBits = "E0107",
    /// Two layouts cannot be told apart.
    LayoutOverlap = "E0108",
    /// A line of assembly is no instruction.
    Instruction = "E0201",
    /// An operand does not fit its place.
    Operand = "E0202",
    /// Operands or instructions cannot be encoded together.
    Conflict = "E0203",
    /// A label is missing or defined twice.
    Label = "E0204",
    /// A directive or annotation is wrong.
    Directive = "E0205",
    /// An annotation or pool line contradicts the text, and was dropped.
    DroppedWish = "W0201",
    /// An instruction breaks a `warn` rule.
    Rule = "W0202",
    /// A file is written as asked, but its loader will not take it.
    Container = "W0203",
    /// A part of a description has no effect.
    NoEffect = "W0204",
}

/// One mistake.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Its kind.
    pub code: Code,
    /// The headline.
    pub message: String,
    /// Places, each with a remark that may be empty. The first is the mistake itself.
    pub labels: Vec<(Span, String)>,
    /// Advice, shown last.
    pub help: Vec<String>,
    /// The replacements that follow the advice, where it leaves no choice. An editor offers them as one fix.
    pub edits: Vec<(Span, String)>,
}

impl Diagnostic {
    /// A mistake at `span`.
    pub fn new(code: Code, span: Span, message: impl Into<String>) -> Self {
        Self::placeless(code, message).also(span, "")
    }

    /// A mistake that has no place in a text.
    pub fn placeless(code: Code, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), labels: Vec::new(), help: Vec::new(), edits: Vec::new() }
    }

    /// Puts a remark at the mistake's own place.
    #[must_use]
    pub fn label(mut self, remark: impl Into<String>) -> Self {
        if let Some((_, first)) = self.labels.first_mut() {
            *first = remark.into();
        }
        self
    }

    /// Points at a further place.
    #[must_use]
    pub fn also(mut self, span: Span, remark: impl Into<String>) -> Self {
        self.labels.push((span, remark.into()));
        self
    }

    /// Adds advice.
    #[must_use]
    pub fn help(mut self, advice: impl Into<String>) -> Self {
        self.help.push(advice.into());
        self
    }

    /// Adds to its fix: `text` in the place of `span`.
    #[must_use]
    pub fn edit(mut self, span: Span, text: impl Into<String>) -> Self {
        self.edits.push((span, text.into()));
        self
    }

    /// Suggests the one of `known` that is spelled most like `name`, if any is close.
    #[must_use]
    pub fn suggest<'a>(self, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let Some(near) = nearest(name, known) else { return self };
        let advised = self.help(format!("did you mean `{near}`?"));
        match advised.labels.first() {
            Some(&(span, _)) if span.range().len() == name.len() => advised.edit(span, near),
            _ => advised,
        }
    }

    /// Whether it is a warning rather than an error.
    pub fn is_warning(&self) -> bool {
        self.code.id().starts_with('W')
    }
}

/// The one of `known` that is spelled most like `name`, if any is close.
#[doc(hidden)]
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wanted = name.to_lowercase();
    // Comparing is quadratic in the length.
    if !(1..=128).contains(&wanted.len()) {
        return None;
    }
    let most = (wanted.len() / 3).clamp(1, 4);
    let plausible = known.into_iter().filter(|each| each.len().abs_diff(wanted.len()) <= most && *each != name);
    let scored = plausible.map(|each| (strsim::osa_distance(&wanted, &each.to_lowercase()), each));
    // More than half of the longer name must be right: `j` is no guess at `q`, nor `ld` at `li`.
    let is_close = |(distance, each): &(usize, &str)| *distance <= most && 2 * distance < each.len().max(wanted.len());
    scored.filter(is_close).min().map(|(_, each)| each)
}

/// All the mistakes of one run. `Display` shows them as rustc would, without colour.
#[derive(Clone, Default)]
pub struct Diagnostics {
    sources: Arc<Sources>,
    list: Vec<Diagnostic>,
}

impl Diagnostics {
    /// Sorts `list` by place, and drops repeats.
    #[doc(hidden)]
    pub fn new(sources: Arc<Sources>, mut list: Vec<Diagnostic>) -> Self {
        let place = |each: &Diagnostic| (each.labels.first().map(|(span, _)| *span), each.code);
        list.sort_by(|a, b| (place(a), &a.message).cmp(&(place(b), &b.message)));
        list.dedup_by(|a, b| place(a) == place(b) && a.message == b.message);
        Self { sources, list }
    }

    /// One error that has no place in a text.
    #[doc(hidden)]
    pub fn placeless(code: Code, message: impl Into<String>) -> Self {
        Self::new(Arc::default(), vec![Diagnostic::placeless(code, message)])
    }

    /// The texts that the mistakes are in.
    #[doc(hidden)]
    pub fn sources(&self) -> &Arc<Sources> {
        &self.sources
    }

    /// The mistakes, in the order of their places.
    #[doc(hidden)]
    pub fn list(&self) -> &[Diagnostic] {
        &self.list
    }

    /// Whether there is nothing to report.
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// The code of each mistake.
    pub fn codes(&self) -> impl Iterator<Item = Code> {
        self.list.iter().map(|each| each.code)
    }

    /// All the messages, with terminal colours if `colour` is set.
    pub fn render(&self, colour: bool) -> String {
        let mut messages: Vec<String> = self.shown().map(|each| self.render_one(each, colour)).collect();
        if self.list.len() > messages.len() {
            messages.push(format!("and {} more", self.list.len() - messages.len()));
        }
        messages.join("\n\n")
    }

    /// The first mistakes, as many as can be shown quickly.
    #[doc(hidden)]
    pub fn shown(&self) -> impl Iterator<Item = &Diagnostic> {
        let mut quoted = 0;
        self.list.iter().take(limits::MESSAGES).take_while(move |each| {
            let has_room = quoted < limits::QUOTED_BYTES;
            quoted += files(each).into_iter().map(|file| self.quoted(each, file).len()).sum::<usize>();
            has_room
        })
    }

    /// One message.
    #[doc(hidden)]
    pub fn render_one(&self, diagnostic: &Diagnostic, colour: bool) -> String {
        let level = if diagnostic.is_warning() { Level::WARNING } else { Level::ERROR };
        let mut group = Group::with_title(level.primary_title(&diagnostic.message).id(diagnostic.code.id()));
        for file in files(diagnostic) {
            group = group.element(self.snippet(diagnostic, file));
        }
        for advice in &diagnostic.help {
            // A title's control characters are made visible, and a message's are not.
            let advice: String = advice.chars().filter(|&each| each == '\n' || !each.is_control()).collect();
            group = group.element(Level::HELP.message(advice));
        }
        if colour { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }

    /// The lines of `file` that `diagnostic` points at. The rest is cut off, as it may be long.
    fn quoted(&self, diagnostic: &Diagnostic, file: u32) -> Range<usize> {
        let text = &self.sources.files[file as usize].text;
        let spans = || diagnostic.labels.iter().map(|(span, _)| span).filter(|span| span.file == file);
        let first = spans().map(|span| span.start as usize).min().unwrap_or(0);
        let last = spans().map(|span| span.end as usize).max().unwrap_or(0);
        text[..first].rfind('\n').map_or(0, |at| at + 1)..text[last..].find('\n').map_or(text.len(), |at| last + at + 1)
    }

    fn snippet<'a>(&'a self, diagnostic: &'a Diagnostic, file: u32) -> Snippet<'a, annotate_snippets::Annotation<'a>> {
        let (source, Range { start, end }) = (&self.sources.files[file as usize], self.quoted(diagnostic, file));
        let labels = diagnostic.labels.iter().enumerate().filter(|(_, (span, _))| span.file == file);
        let (_, line) = self.sources.place(Span::new(file, start, start));
        let annotations = labels.map(|(index, (span, remark))| {
            let kind = if index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
            let annotation = kind.span(span.start as usize - start..span.end as usize - start);
            if remark.is_empty() { annotation } else { annotation.label(remark) }
        });
        Snippet::source(&source.text[start..end]).line_start(line).path(&source.name).annotations(annotations)
    }
}

/// The files that `diagnostic` points into, in the order of its labels.
fn files(diagnostic: &Diagnostic) -> Vec<u32> {
    let mut files = Vec::new();
    for (span, _) in &diagnostic.labels {
        if !files.contains(&span.file) {
            files.push(span.file);
        }
    }
    files
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.render(false))
    }
}

/// As `Display`, so that `unwrap` and a failing `main` show the messages.
impl fmt::Debug for Diagnostics {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "\n{self}")
    }
}

impl std::error::Error for Diagnostics {}
