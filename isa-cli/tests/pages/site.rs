//! Parses pages, and follows their links.

use std::collections::{BTreeMap, BTreeSet};

use isa_dsl::{Description, Origin, markdown};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// Files by path.
pub struct Site(pub BTreeMap<String, String>);

/// What a reader sees of a Markdown file.
#[derive(Default)]
pub struct Parsed {
    /// The text of each heading, paragraph, item, cell and code block.
    pub blocks: Vec<String>,
    /// The cells of each row of each table.
    pub rows: Vec<Vec<String>>,
    /// The text and the destination of each link and image.
    pub links: Vec<(String, String)>,
    pub anchors: BTreeSet<String>,
    pub html: Vec<String>,
}

/// A box of a picture, and its label.
#[derive(Debug)]
pub struct Drawn {
    pub label: String,
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub is_dashed: bool,
}

impl Site {
    pub fn of(text: &str) -> Self {
        let revisions =
            Description::compile_all(&Origin::text("toy.isa", text)).unwrap_or_else(|error| panic!("{error}"));
        let site = Self(markdown::pages(&revisions).into_iter().map(|page| (page.path, page.content)).collect());
        assert_eq!(site.faults(), [""; 0]);
        site
    }

    pub fn page(&self, path: &str) -> Parsed {
        parse(self.0.get(path).unwrap_or_else(|| panic!("no {path} among {:?}", self.0.keys())))
    }

    /// The boxes of a picture that have a label.
    pub fn picture(&self, path: &str) -> Vec<Drawn> {
        let document = roxmltree::Document::parse(&self.0[path]).unwrap();
        let boxes = document.descendants().filter(|node| node.has_tag_name("rect")).filter_map(|node| {
            let number = |name| node.attribute(name).unwrap().parse().unwrap();
            let next = node.next_siblings().skip(1).find(|next| next.is_element() && !next.has_tag_name("path"))?;
            let label = next.text().filter(|_| !next.has_attribute("class"))?.to_owned();
            let is_dashed = node.attribute("class").unwrap().ends_with(" o");
            Some(Drawn { label, x: number("x"), y: number("y"), width: number("width"), is_dashed })
        });
        boxes.collect()
    }

    /// Dead links, images and anchors, files that nothing leads to, and pictures that are not XML.
    pub fn faults(&self) -> Vec<String> {
        let markdown = self.0.iter().filter(|(path, _)| path.ends_with(".md"));
        let pages: BTreeMap<&str, Parsed> = markdown.map(|(path, text)| (path.as_str(), parse(text))).collect();
        let (mut faults, mut reached) = (Vec::new(), BTreeSet::from(["README.md".to_owned()]));
        for (path, page) in &pages {
            let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
            for (_, link) in page.links.iter().filter(|(_, link)| !link.contains("://")) {
                let (file, anchor) = link.split_once('#').map_or((link.as_str(), None), |(file, at)| (file, Some(at)));
                let file = if file.is_empty() { (*path).to_owned() } else { format!("{folder}{file}") };
                let has = |anchor| pages.get(file.as_str()).is_some_and(|page| page.anchors.contains(anchor));
                if !self.0.contains_key(&file) || !anchor.is_none_or(has) {
                    faults.push(format!("{path}: {link} is dead"));
                } else if file != *path && !path.ends_with("SUMMARY.md") {
                    reached.insert(file);
                }
            }
        }
        for (path, text) in &self.0 {
            if !reached.contains(path) && !path.ends_with("SUMMARY.md") {
                faults.push(format!("nothing leads to {path}"));
            }
            if let (true, Err(error)) = (path.ends_with(".svg"), roxmltree::Document::parse(text)) {
                faults.push(format!("{path}: {error}"));
            }
        }
        faults
    }
}

impl Parsed {
    #[track_caller]
    pub fn assert_row(&self, cells: &[&str]) {
        assert!(self.rows.iter().any(|row| row == cells), "no row {cells:?} in {:#?}", self.rows);
    }

    #[track_caller]
    pub fn assert_block(&self, text: &str) {
        assert!(self.blocks.iter().any(|block| block == text), "no {text:?} in {:#?}", self.blocks);
    }

    #[track_caller]
    pub fn assert_link(&self, text: &str, to: &str) {
        assert!(self.links.contains(&(text.to_owned(), to.to_owned())), "no {text} to {to} in {:#?}", self.links);
    }
}

fn parse(markdown: &str) -> Parsed {
    let extensions = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS;
    let (mut parsed, mut text, mut link) = (Parsed::default(), String::new(), (0, String::new()));
    for event in Parser::new_ext(markdown, extensions | Options::ENABLE_MATH | Options::ENABLE_FOOTNOTES) {
        match event {
            Event::Text(part) | Event::Code(part) => text += &part,
            Event::SoftBreak => text += " ",
            Event::InlineHtml(html) if &*html == "<br>" => text += "\n",
            Event::InlineHtml(html) | Event::Html(html) => {
                parsed.anchors.extend(html.strip_prefix("<a name=\"").map(|name| name.replace("\">", "")));
                parsed.html.push(html.to_string());
            }
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                link = (text.len(), dest_url.to_string())
            }
            Event::End(TagEnd::Link | TagEnd::Image) => parsed.links.push((text[link.0..].to_owned(), link.1.clone())),
            Event::Start(Tag::TableHead | Tag::TableRow) => parsed.rows.push(Vec::new()),
            Event::End(
                end @ (TagEnd::Heading(_) | TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell | TagEnd::CodeBlock),
            ) => {
                match end {
                    TagEnd::Heading(_) => add_anchor(&mut parsed.anchors, &text),
                    TagEnd::TableCell => parsed.rows.last_mut().unwrap().push(text.clone()),
                    _ => {}
                }
                parsed.blocks.push(std::mem::take(&mut text).trim_end().to_owned());
            }
            _ => {}
        }
    }
    parsed
}

/// GitHub lowers the case, drops punctuation but for `-` and `_`, makes blanks hyphens, and numbers repeats.
fn add_anchor(anchors: &mut BTreeSet<String>, heading: &str) {
    let mut slug = heading.to_lowercase().replace(' ', "-");
    slug.retain(|each| each.is_alphanumeric() || each == '-' || each == '_');
    let mut names = std::iter::once(slug.clone()).chain((1..).map(|repeat| format!("{slug}-{repeat}")));
    names.any(|name| anchors.insert(name));
}

#[test]
fn faults_are_found() {
    let index = "# A b!\n# A b\n[1](#a-b) [2](#a-b-1) [3](#a-b-2) [4](gone.md) ![5](bad.svg)";
    let files = [("README.md", index), ("bad.svg", "<svg>&</svg>"), ("lone.md", "")];
    let faults = Site(files.into_iter().map(|(path, text)| (path.to_owned(), text.to_owned())).collect()).faults();
    assert_eq!(faults[..2], ["README.md: #a-b-2 is dead", "README.md: gone.md is dead"]);
    assert!(faults[2].starts_with("bad.svg: "));
    assert_eq!(faults[3..], ["nothing leads to lone.md"]);
}
