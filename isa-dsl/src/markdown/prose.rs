//! Reads `///` and `//!` prose into blocks.

/// What a paragraph that is set apart says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Erratum,
    Unverified,
    Source,
}

impl Topic {
    /// The word that opens such a paragraph.
    pub fn opening(self) -> &'static str {
        match self {
            Self::Erratum => "Erratum:",
            Self::Unverified => "Unverified:",
            Self::Source => "Source:",
        }
    }
}

/// A part of some prose. Its text is as the description has it, with the lines of a paragraph joined.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    Title(String),
    Paragraph(String),
    Note(Topic, String),
    List(Vec<String>),
    Fence(Vec<String>),
}

/// The blocks of `doc`. Only `//!` prose `has_titles`.
pub fn blocks(doc: &str, has_titles: bool) -> Vec<Block> {
    let (mut blocks, mut is_open) = (Vec::new(), false);
    let mut lines = doc.lines();
    while let Some(whole) = lines.next() {
        let line = whole.trim();
        let was_open = std::mem::replace(&mut is_open, !line.is_empty());
        let mut topics = [Topic::Erratum, Topic::Unverified, Topic::Source].into_iter();
        if line.is_empty() {
            continue;
        } else if line.starts_with("```") && !line.trim_start_matches('`').contains('`') {
            let fence = &line[..line.len() - line.trim_start_matches('`').len()];
            let inside = lines.by_ref().take_while(|line| !line.trim().starts_with(fence));
            blocks.push(Block::Fence(inside.map(str::to_owned).collect()));
        } else if let Some(title) = line.strip_prefix("# ").filter(|_| has_titles) {
            blocks.push(Block::Title(title.trim().to_owned()));
        } else if let Some(item) = line.strip_prefix("- ") {
            match blocks.last_mut() {
                Some(Block::List(items)) => items.push(item.trim().to_owned()),
                _ => blocks.push(Block::List(vec![item.trim().to_owned()])),
            }
        } else if let Some(text) = blocks.last_mut().filter(|_| was_open).and_then(Block::running_text) {
            text.extend([" ", line]);
        } else if let Some(topic) = topics.find(|topic| line.starts_with(topic.opening())) {
            blocks.push(Block::Note(topic, line[topic.opening().len()..].to_owned()));
        } else {
            blocks.push(Block::Paragraph(line.to_owned()));
        }
    }
    blocks
}

impl Block {
    /// The text that a further line would continue.
    fn running_text(&mut self) -> Option<&mut String> {
        match self {
            Self::Paragraph(text) | Self::Note(_, text) => Some(text),
            Self::List(items) => items.last_mut(),
            Self::Title(_) | Self::Fence(_) => None,
        }
    }
}

/// The first sentence of `doc`, as Markdown.
pub fn summary(doc: &str) -> String {
    summary_of(&blocks(doc, true))
}

/// The first sentence of the first paragraph, as Markdown.
pub fn summary_of<'a>(blocks: impl IntoIterator<Item = &'a Block>) -> String {
    let first = blocks.into_iter().find_map(|block| if let Block::Paragraph(text) = block { Some(text) } else { None });
    first.map_or_else(String::new, |text| super::inline::first_sentence(text))
}

/// All of `doc` as Markdown that stands by itself, outside a page.
pub fn standalone(doc: &str) -> String {
    let block = |block: Block| match block {
        Block::Title(text) | Block::Paragraph(text) => super::inline::prose(&text),
        Block::Note(topic, text) => super::inline::prose(&format!("{}{text}", topic.opening())),
        Block::List(items) => items.iter().map(|item| format!("- {}\n", super::inline::prose(item))).collect(),
        Block::Fence(lines) => fenced("text", &lines.join("\n")),
    };
    blocks(doc, false).into_iter().map(block).collect::<Vec<_>>().join("\n\n")
}

/// `text` as a block of code, in a fence that nothing in it can close.
pub fn fenced(language: &str, text: &str) -> String {
    let fence = "`".repeat(super::inline::longest_ticks(text).max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}", text.trim_end())
}
