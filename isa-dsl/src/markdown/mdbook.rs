//! What mdBook needs besides the pages, to make them a site that can be searched.

use super::{INDEX, Page, inline};

const STYLE: &str = "\
/* Opcode maps and encodings are wider than prose. */
:root { --content-max-width: 1100px; }
table { margin-left: 0; }
table td, table thead th { padding: 3px 10px; }
/* These arrows would lie on the text, and each page links to its neighbours. */
.nav-wide-wrapper { display: none; }
";

/// The pages of one reference, and their order.
#[derive(Clone, Debug, Default)]
pub struct Site {
    /// Sorted by path.
    pub pages: Vec<Page>,
    /// The title of the index, as the description has it.
    pub title: String,
    /// The title and the path of each other page, in reading order.
    pub contents: Vec<(String, String)>,
}

impl Site {
    /// The files that make its folder a book.
    pub fn book(&self) -> Vec<Page> {
        let index = (self.title.clone(), INDEX.to_owned());
        files(&self.title, std::iter::once(&index).chain(&self.contents).map(|page| item(0, "", page)).collect())
    }
}

/// The files that make one book of several references, each in its folder, and of the index that lists them.
pub fn shelf(title: &str, sites: &[(&str, &Site)]) -> Vec<Page> {
    let mut summary = format!("[{title}]({INDEX})\n\n");
    for (folder, site) in sites {
        let folder = format!("{}/", inline::file_stem(folder));
        summary += &item(0, &folder, &(site.title.clone(), INDEX.to_owned()));
        summary.extend(site.contents.iter().map(|page| item(1, &folder, page)));
    }
    files(title, summary)
}

fn item(depth: usize, folder: &str, (title, path): &(String, String)) -> String {
    format!("{}- [{}]({folder}{path})\n", "  ".repeat(depth), inline::label(title))
}

fn files(title: &str, summary: String) -> Vec<Page> {
    let title = inline::one_line(title).replace('\\', "\\\\").replace('"', "\\\"");
    // The default preprocessors would rename README.md but not the links to it, and obey `{{#include}}` in prose.
    let settings = format!(
        "[book]\ntitle = \"{title}\"\nsrc = \".\"\n\n\
         [build]\ncreate-missing = false\nuse-default-preprocessors = false\n\n\
         [output.html]\nadditional-css = [\"book.css\"]\nno-section-label = true\nsmart-punctuation = false\n\n\
         [output.html.fold]\nenable = true\n"
    );
    let files =
        [("SUMMARY.md", format!("# Summary\n\n{summary}")), ("book.css", STYLE.to_owned()), ("book.toml", settings)];
    files.map(|(path, content)| Page { path: path.to_owned(), content }).into()
}
