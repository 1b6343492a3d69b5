//! Writes reference pages: Markdown as GitHub shows it, with pictures in SVG.
//!
//! The same description gives the same files on every run, and its text never becomes markup.

mod atlas;
mod bundle;
mod diagram;
mod encoding;
mod examples;
mod format;
mod gathered;
mod index;
mod inline;
mod instruction;
mod layout;
mod made;
mod map;
mod mdbook;
mod operands;
mod outline;
mod parts;
mod prose;
mod reference;
mod revisions;
mod slice;
mod spelling;
mod svg;
mod syntax;
mod table;
mod writer;

#[doc(hidden)]
pub use self::mdbook::Site;
use self::outline::{Chapter, Entry};
use self::prose::Topic;
#[doc(hidden)]
pub use self::prose::{fenced, standalone};
use self::reference::Reference;
use self::revisions::Older;
use self::writer::{Names, Writer};
use crate::Description;

const INDEX: &str = "README.md";
const UNKNOWN: &str = "unknown.md";
const ERRATA: &str = "errata.md";
const REVISIONS: &str = "revisions.md";
/// The pages that mdBook has for itself.
const RESERVED: [&str; 5] = ["summary", "index", "print", "toc", "404"];
const OVERVIEW: &str = "Instruction set references";

/// One file of a reference.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// Where it goes within the reference's folder, such as `README.md` or `img/binary.svg`. Whatever the
    /// description's names are, it stays in that folder.
    pub path: String,
    /// Markdown or SVG.
    pub content: String,
}

/// The reference of an instruction set, sorted by path. It opens at `README.md`.
///
/// `revisions` is what [`Description::compile_all`] gives. The pages describe the last, and how the others differ.
///
/// ```
/// use isa_dsl::{Description, Origin, markdown};
///
/// let text = "enum Op : 8 { 0 => halt; 1 => wait }";
/// let pages = markdown::pages(&Description::compile_all(&Origin::text("toy.isa", text))?);
/// assert!(pages.iter().any(|page| page.content.contains("`halt`")));
/// # Ok::<(), isa_dsl::Diagnostics>(())
/// ```
pub fn pages(revisions: &[Description]) -> Vec<Page> {
    site(revisions).pages
}

/// As [`pages`], with their order.
#[doc(hidden)]
pub fn site(revisions: &[Description]) -> Site {
    let Some((default, older)) = revisions.split_last() else { return Site::default() };
    let mut names = Names::default();
    for path in [INDEX, UNKNOWN, ERRATA, REVISIONS].into_iter().chain(RESERVED) {
        names.take(&path.trim_end_matches(".md").to_ascii_lowercase());
    }
    let reference = Reference::new(default);
    let (front, chapters) = outline::outline(&reference, &mut names);
    let book = Book { older: revisions::outline(older, default, &mut names), reference, front, chapters };
    let mut out = book.write(Writer::after(book.write(Writer::default())));
    let contents = std::mem::take(&mut out.titles).into_iter().filter(|(_, path)| path != INDEX).collect();
    Site { pages: out.finish(), title: book.front.title, contents }
}

/// The name of a folder for the reference of the instruction set `name`, which is safe in a path and in a link.
#[doc(hidden)]
pub fn folder(name: &str) -> String {
    inline::file_stem(name)
}

/// The files with which mdBook makes one site of an [`overview`] and its references, each given with its folder.
#[doc(hidden)]
pub fn overview_book(references: &[(&str, &Site)]) -> Vec<Page> {
    mdbook::shelf(OVERVIEW, references)
}

/// A `README.md` that lists several references, each given by its folder and its default revision.
#[doc(hidden)]
pub fn overview(references: &[(&str, &Description)]) -> Page {
    let mut out = Writer::default();
    out.title(1, OVERVIEW);
    let rows = references.iter().map(|(folder, description)| {
        let reference = Reference::bare(description);
        let (front, _) = outline::outline(&reference, &mut Names::default());
        let link = format!("[{}]({}/{INDEX})", inline::label(&front.title), inline::file_stem(folder));
        let revisions = description.model().revisions.iter().map(|revision| inline::code(&revision.name));
        vec![link, prose::summary_of(front.opening()), inline::join(revisions, ", ")]
    });
    out.table(&["Instruction set", "What it is", "Revisions"], &rows.collect::<Vec<_>>());
    Page { path: INDEX.to_owned(), content: out.finish().swap_remove(0).content }
}

/// The plan of a whole reference.
struct Book<'a> {
    reference: Reference<'a>,
    /// The title and the prose of the index.
    front: Chapter,
    chapters: Vec<Chapter>,
    older: Vec<Older<'a>>,
}

impl Book<'_> {
    fn write(&self, mut out: Writer) -> Writer {
        // The index comes last, as it lists what the others gather. Its own notes come first all the same.
        let mut opening = Writer::default();
        self.write_front(&mut opening);
        out.adopt_notes(opening);
        for index in 0..self.chapters.len() {
            self.write_chapter(&mut out, &self.reference, &self.chapters, index);
        }
        for (revision, older) in self.older.iter().enumerate() {
            out.revision = Some(revision);
            for index in 0..older.chapters.len() {
                self.write_chapter(&mut out, &older.reference, &older.chapters, index);
            }
        }
        out.revision = None;
        let appendices = self.write_appendices(&mut out);
        self.write_front(&mut out);
        index::write(&mut out, &self.reference, &self.chapters, appendices);
        out
    }

    fn write_front(&self, out: &mut Writer) {
        out.open(INDEX);
        out.title(1, &self.front.title);
        self.front.opening().for_each(|block| out.prose(block));
    }

    /// Starts a page, with links to the index and to `others`.
    fn open(&self, out: &mut Writer, path: &str, title: &str, others: &[String]) -> String {
        let trail = inline::join(std::iter::once(index::link(&self.front)).chain(others.iter().cloned()), " · ");
        out.open(path);
        out.block(&trail);
        out.title(1, title);
        trail
    }

    fn write_chapter(&self, out: &mut Writer, reference: &Reference, chapters: &[Chapter], at: usize) {
        let chapter = &chapters[at];
        let previous = at.checked_sub(1).map(|at| format!("Previous: {}", index::link(&chapters[at])));
        let next = chapters.get(at + 1).map(|next| format!("Next: {}", index::link(next)));
        let trail =
            self.open(out, &chapter.path, &chapter.title, &previous.into_iter().chain(next).collect::<Vec<_>>());
        if out.revision.is_some() {
            out.block(&format!(
                "This is only what the default revision lacks, or has otherwise. See the [differences]({REVISIONS})."
            ));
        }
        let mut table = None;
        for entry in &chapter.entries {
            if let Entry::Instruction(id, _) = *entry
                && table.replace(id) != Some(id)
            {
                out.title(2, &format!("Opcodes of {}", reference.model[id].about.name));
            }
            entry.write(out, reference);
        }
        out.block("---");
        out.block(&trail);
    }

    /// Adds the pages that follow the chapters. Gives their rows in the table of contents.
    fn write_appendices(&self, out: &mut Writer) -> Vec<Vec<String>> {
        let mut rows = Vec::new();
        let mut open = |out: &mut Writer, path: &str, title: &str, about: &str| {
            self.open(out, path, title, &[]);
            rows.push(vec![format!("[{title}]({path})"), about.to_owned()]);
        };
        if !self.older.is_empty() {
            open(out, REVISIONS, "Revisions", "How the revisions differ, and what only the older ones have");
            revisions::write(out, &self.reference, &self.older);
        }
        open(
            out,
            UNKNOWN,
            "What is still unknown",
            "Opcode holes, unknown bits, values without a name, unverified claims",
        );
        gathered::write_unknown(out, &self.reference);
        if gathered::has_notes(out, Topic::Erratum) {
            open(out, ERRATA, "Errata", "Where the sources are wrong");
            gathered::write_notes(out, Topic::Erratum);
        }
        rows
    }
}
