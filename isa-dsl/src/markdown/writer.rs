//! Collects pages, and the links between them.
//!
//! A link may point ahead, so a reference is written twice: the first time only finds where each [`Target`] lies.

use std::fmt::Write;

use rustc_hash::{FxHashMap, FxHashSet};

use super::prose::{self, Block, Topic};
use super::{Page, inline};

/// Something that has a heading, by name, so that it means the same in every revision.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// A format, enum, bundle, piece or pool.
    Type(String),
    /// An instruction: its enum and its row.
    Row(String, String),
    /// An opcode map: its enum and its node of the decision tree.
    Map(String, u32),
}

/// A heading.
#[derive(Clone, Debug, Default)]
pub struct Place {
    page: String,
    anchor: String,
    /// What it says, as Markdown.
    pub title: String,
}

/// Where each target lies, for each older revision and, under `None`, for the default.
pub type Places = FxHashMap<(Option<usize>, Target), Place>;

/// A paragraph that is set apart, and the heading that it stands under.
#[derive(Clone, Debug)]
pub struct Note {
    pub topic: Topic,
    /// As Markdown.
    pub text: String,
    pub place: Place,
    /// Whether only older revisions have it.
    pub is_old: bool,
}

/// Names of one kind, each of which is given out once.
#[derive(Debug, Default)]
pub struct Names(FxHashMap<String, usize>);

impl Names {
    /// `wanted`, or if that is taken, `wanted-1` and so on, as GitHub numbers equal headings.
    pub fn take(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while self.0.contains_key(&name) {
            let repeats = self.0.entry(wanted.to_owned()).or_default();
            *repeats += 1;
            name = format!("{wanted}-{repeats}");
        }
        self.0.insert(name.clone(), 0);
        name
    }
}

/// A reference in the making.
#[derive(Debug, Default)]
pub struct Writer {
    /// The older revision that is being written, if any.
    pub revision: Option<usize>,
    /// The notes so far, each once.
    pub notes: Vec<Note>,
    /// The title and the path of each page so far.
    pub titles: Vec<(String, String)>,
    noted: FxHashSet<String>,
    known: Places,
    found: Places,
    pages: Vec<Page>,
    text: String,
    place: Place,
    anchors: Names,
    pictures: FxHashMap<String, String>,
    picture_names: Names,
}

impl Writer {
    /// A writer that links to the headings that `draft` wrote.
    pub fn after(draft: Self) -> Self {
        Self { known: draft.found, ..Self::default() }
    }

    /// All pages and pictures, by path.
    pub fn finish(mut self) -> Vec<Page> {
        self.open("");
        self.pages.extend(self.pictures.into_iter().map(|(content, path)| Page { path, content }));
        self.pages.sort_by(|a, b| a.path.cmp(&b.path));
        self.pages
    }

    /// Ends the page, and starts the one at `path`.
    pub fn open(&mut self, path: &str) {
        let done = std::mem::replace(&mut self.place, Place { page: path.to_owned(), ..Place::default() });
        let content = std::mem::take(&mut self.text);
        if !content.is_empty() {
            self.pages.push(Page { path: done.page, content });
        }
        self.anchors = Names::default();
    }

    /// Adds a block of Markdown, unless it is empty.
    pub fn block(&mut self, markdown: &str) {
        if !markdown.is_empty() {
            let gap = if self.text.is_empty() { "" } else { "\n" };
            self.text.extend([gap, markdown, "\n"]);
        }
    }

    /// Adds a heading that is a line of prose.
    pub fn title(&mut self, level: usize, line: &str) {
        if level == 1 {
            self.titles.push((line.to_owned(), self.place.page.clone()));
        }
        self.add_heading(level, line, inline::label(line));
    }

    /// Adds a heading of plain text, at which links to `target` arrive.
    pub fn heading(&mut self, level: usize, plain: &str, target: Target) {
        self.add_heading(level, plain, inline::text(plain.trim()));
        self.found.entry((self.revision, target)).or_insert_with(|| self.place.clone());
    }

    fn add_heading(&mut self, level: usize, plain: &str, title: String) {
        let plain = inline::one_line(plain);
        let mut anchor = self.anchors.take(&inline::anchor(&plain));
        // Renderers differ on the anchors of other headings.
        if !plain.is_ascii() || !plain.contains(|each: char| each.is_ascii_alphanumeric()) {
            anchor = self.anchors.take("heading");
            self.block(&format!("<a name=\"{anchor}\"></a>"));
        }
        self.block(&format!("{} {title}", "#".repeat(level)));
        self.place = Place { page: std::mem::take(&mut self.place.page), anchor, title };
    }

    /// `label`, which is Markdown, as a link to `target` if that has a heading.
    pub fn link(&self, label: &str, target: &Target) -> String {
        let find = |revision| self.known.get(&(revision, target.clone()));
        find(self.revision).or_else(|| find(None)).map_or_else(|| label.to_owned(), |place| self.link_to(label, place))
    }

    /// `label` as a link to `place`.
    pub fn link_to(&self, label: &str, place: &Place) -> String {
        let page = if place.page == self.place.page { "" } else { &place.page };
        format!("[{label}]({page}#{})", place.anchor)
    }

    /// Adds a list.
    pub fn list(&mut self, items: impl IntoIterator<Item = String>) {
        self.block(&inline::join(items.into_iter().map(|item| format!("- {item}")), "\n"));
    }

    /// Adds a code block, unless there are no lines.
    pub fn fence(&mut self, lines: &[String]) {
        if let Some(ticks) = lines.iter().map(|line| inline::longest_ticks(line)).max() {
            let fence = "`".repeat(ticks.max(2) + 1);
            let lines: Vec<String> = lines.iter().map(|line| line.chars().map(inline::printable).collect()).collect();
            self.block(&format!("{fence}text\n{}\n{fence}", lines.join("\n")));
        }
    }

    /// Adds a table, without the columns that are empty throughout.
    pub fn table<S: AsRef<str>>(&mut self, headings: &[S], rows: &[Vec<String>]) {
        let is_used = |&column: &usize| rows.iter().any(|row| row.get(column).is_some_and(|cell| !cell.is_empty()));
        self.grid(headings, rows, &(0..headings.len()).filter(is_used).collect::<Vec<_>>(), "---");
    }

    /// Adds a table with all its columns, centred.
    pub fn centred(&mut self, headings: &[String], rows: &[Vec<String>]) {
        self.grid(headings, rows, &(0..headings.len()).collect::<Vec<_>>(), ":-:");
    }

    fn grid<S: AsRef<str>>(&mut self, headings: &[S], rows: &[Vec<String>], columns: &[usize], rule: &str) {
        fn line<S: AsRef<str>>(cells: &[S], columns: &[usize]) -> String {
            columns.iter().fold("|".to_owned(), |mut line, &column| {
                // Writing to a string cannot fail.
                let _ = write!(line, " {} |", cells.get(column).map_or("", S::as_ref).replace('|', "\\|"));
                line
            })
        }
        if !columns.is_empty() {
            let head = [line(headings, columns), format!("|{}", format!("{rule}|").repeat(columns.len()))];
            self.block(&inline::join(head.into_iter().chain(rows.iter().map(|row| line(row, columns))), "\n"));
        }
    }

    /// Adds a picture. Equal ones share a file.
    pub fn picture(&mut self, name: &str, svg: String) {
        let Self { pictures, picture_names, .. } = self;
        let path =
            pictures.entry(svg).or_insert_with(|| format!("img/{}.svg", picture_names.take(&inline::file_stem(name))));
        let image = format!("![{}]({path})", inline::text(name));
        self.block(&image);
    }

    /// Adds the prose of an item.
    pub fn doc(&mut self, doc: &str) {
        for block in prose::blocks(doc, false) {
            self.prose(&block);
        }
    }

    /// Adds a block of prose.
    pub fn prose(&mut self, block: &Block) {
        match block {
            Block::Title(title) => self.title(2, title),
            Block::Paragraph(text) => self.block(&inline::prose(text)),
            Block::Note(topic, text) => {
                let note = self.note(*topic, text);
                self.block(&format!("> {note}"));
            }
            Block::List(items) => self.list(items.iter().map(|item| inline::prose(item))),
            Block::Fence(lines) => self.fence(lines),
        }
    }

    /// As [`Self::cell`], for the line that has `name`. Gathered notes say that they are about it.
    pub fn cell_about(&mut self, name: &str, doc: &str) -> String {
        let earlier = self.notes.len();
        let cell = self.cell(doc);
        for note in self.notes[earlier..].iter_mut().filter(|_| !name.is_empty()) {
            note.place.title += &format!(", {}", inline::code(name));
        }
        cell
    }

    /// The prose of a line, for a cell of a table.
    pub fn cell(&mut self, doc: &str) -> String {
        let lines = prose::blocks(doc, false).into_iter().map(|block| match block {
            Block::Title(text) | Block::Paragraph(text) => inline::prose(&text),
            Block::Note(topic, text) => self.note(topic, &text),
            Block::List(items) => inline::join(items.iter().map(|item| format!("• {}", inline::prose(item))), "<br>"),
            Block::Fence(lines) => inline::join(lines.iter().map(|line| inline::code(line)), "<br>"),
        });
        inline::join(lines, "<br>")
    }

    /// Starts with the notes of `other`.
    pub fn adopt_notes(&mut self, other: Self) {
        (self.notes, self.noted) = (other.notes, other.noted);
    }

    /// Gathers a note, and gives it as Markdown.
    fn note(&mut self, topic: Topic, text: &str) -> String {
        let text = inline::prose(text.trim());
        let note = format!("**{}** {text}", topic.opening());
        if self.noted.insert(note.clone()) {
            self.notes.push(Note { topic, text, place: self.place.clone(), is_old: self.revision.is_some() });
        }
        note
    }
}
