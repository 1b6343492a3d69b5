//! Cuts one statement into the cells that line up with those of its neighbours.

/// What kind of block a statement stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Items,
    Members,
    Piece,
    Layout,
    Enum,
    Table,
}

impl Context {
    /// That of the block which `head` opens.
    pub fn within(self, head: &str) -> Self {
        let (_, head) = revisions(head);
        match (self, first_word(head)) {
            (_, "") => self,
            (Self::Items, "enum") => Self::Enum,
            (Self::Items, "length") | (Self::Members, "table") => Self::Table,
            (Self::Members, "piece") => Self::Piece,
            (Self::Members, "layout") => Self::Layout,
            _ => Self::Members,
        }
    }

    pub fn has_rows(self) -> bool {
        matches!(self, Self::Enum | Self::Table)
    }
}

/// Neighbouring lines of one shape share their columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Blank,
    /// It has no columns, and does not part the lines around it.
    Comment,
    /// It lines up with nothing.
    Single,
    /// Only its comment lines up.
    Other,
    /// A header of an enum, which starts new columns.
    Header,
    Row,
    Field,
    Slot,
    Value,
    Default,
    Warning,
    /// So many statements on one line.
    Inline(usize, Context),
}

/// Part of a line.
#[derive(Clone, Debug)]
pub struct Cell {
    /// The least number of blanks before it.
    pub gap: usize,
    pub text: String,
}

/// `texts` as cells that are one blank apart.
pub fn spaced(texts: Vec<String>) -> Vec<Cell> {
    with_gap(1, texts)
}

fn with_gap(gap: usize, texts: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<Cell> {
    texts.into_iter().map(|text| Cell { gap, text: text.as_ref().trim().to_owned() }).collect()
}

/// The characters of one line that are neither in a string nor in a comment, with their offsets.
pub fn outside_strings(line: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut in_string, mut is_escaped) = (false, false);
    let code = line.char_indices().filter(move |&(_, each)| {
        let was_in_string = in_string;
        in_string ^= each == '"' && !is_escaped;
        is_escaped = in_string && each == '\\' && !is_escaped;
        !was_in_string && !in_string
    });
    code.take_while(|&(at, _)| !line[at..].starts_with("//"))
}

/// `source` with one blank for each run of them outside strings.
fn squeezed(source: &str) -> String {
    let (mut line, mut copied) = (String::new(), 0);
    for (at, blank) in outside_strings(source).filter(|(_, each)| each.is_whitespace()) {
        if at > copied {
            line.push_str(&source[copied..at]);
            line.push(' ');
        }
        copied = at + blank.len_utf8();
    }
    line + &source[copied..]
}

/// What stands before a brace.
pub fn head(source: &str) -> String {
    let line = squeezed(source);
    match line.rsplit_once(':').filter(|(_, width)| !width.contains(')')) {
        Some((name, width)) => format!("{} : {}", name.trim_end(), width.trim_start()),
        None => line,
    }
}

/// A statement with no more blanks than it needs.
pub fn compact(source: &str, context: Context) -> String {
    let texts: Vec<String> = cut(source, context).1.into_iter().map(|cell| cell.text).collect();
    texts.join(" ").trim().to_owned()
}

/// The shape and cells of a statement of one line.
pub fn cut(source: &str, context: Context) -> (Shape, Vec<Cell>) {
    let line = squeezed(source);
    let (prefix, rest) = revisions(&line);
    let (shape, mut cells) = match context {
        Context::Enum | Context::Table => row(rest, context),
        Context::Members => member(rest),
        Context::Piece => (Shape::Field, with_gap(1, split(rest, position_length(rest)))),
        Context::Items | Context::Layout => (Shape::Other, with_gap(1, [rest])),
    };
    if !prefix.is_empty() {
        cells[0].text = format!("{prefix} {}", cells[0].text).trim_end().to_owned();
    }
    (shape, cells)
}

/// The `@revision` marks that start `line`, and the rest.
pub fn revisions(line: &str) -> (&str, &str) {
    let mut rest = line;
    while let Some(after) = rest.strip_prefix('@').or_else(|| rest.strip_prefix(',').filter(|_| rest != line)) {
        let after = after.trim_start();
        rest = after[first_word(after).len()..].trim_start();
    }
    (line[..line.len() - rest.len()].trim_end(), rest)
}

fn first_word(text: &str) -> &str {
    text.split(|each: char| !each.is_alphanumeric() && each != '_').next().unwrap_or_default()
}

fn split(text: &str, at: usize) -> [&str; 2] {
    text.split_at(at).into()
}

/// Each cell but the first starts with its `|` or `=>`.
fn row(line: &str, context: Context) -> (Shape, Vec<Cell>) {
    let (mut texts, mut start, mut sign, mut skipped) = (Vec::new(), 0, "", 0);
    for (at, _) in outside_strings(line) {
        let found = ["||", "|", "=>"].into_iter().find(|sign| at >= skipped && line[at..].starts_with(sign));
        let Some(found) = found else { continue };
        skipped = at + found.len();
        if found != "||" {
            texts.push(format!("{sign} {}", line[start..at].trim()));
            (start, sign) = (skipped, found);
        }
    }
    texts.push(format!("{sign} {}", line[start..].trim()));
    let is_header = context == Context::Enum && texts.iter().any(|text| text == "=> name");
    (if is_header { Shape::Header } else { Shape::Row }, spaced(texts))
}

fn member(line: &str) -> (Shape, Vec<Cell>) {
    let mut rest = line;
    for keywords in [&["op", "slot", "pool"][..], &["shared"]] {
        if keywords.contains(&first_word(rest)) {
            rest = rest[first_word(rest).len()..].trim_start();
        }
    }
    let marks = line.len() - rest.len();
    let sign = |sign: &str| outside_strings(line).map(|(at, _)| at).find(|&at| line[at..].starts_with(sign));
    let is_value = |at: usize| !line[..at].contains(['"', '!', '<', '>']) && !line[at..].starts_with("==");
    match (position_length(rest), first_word(line), sign("=").filter(|&at| is_value(at))) {
        (length @ 1.., ..) => {
            let [position, rest] = split(line, marks + length);
            let rest = rest.trim_start();
            let [name, kind] = split(rest, if rest.starts_with('=') { rest.len() } else { first_word(rest).len() });
            (Shape::Field, with_gap(2, [position, name, kind].into_iter().filter(|text| !text.is_empty())))
        }
        (_, "op" | "slot" | "pool", _) if !first_word(rest).is_empty() => {
            let [name, kind] = split(rest, rest.find([' ', ':']).unwrap_or(rest.len()));
            let [kind, around] = split(kind, kind.strip_suffix('"').and(kind.find(" \"")).unwrap_or(kind.len()));
            (Shape::Slot, with_gap(2, [&line[..marks], name, kind, around].into_iter().filter(|text| !text.is_empty())))
        }
        (_, "warn", None) => (Shape::Warning, with_gap(1, split(line, sign(" if").unwrap_or(line.len())))),
        (_, "default", Some(at)) => (Shape::Default, assignment(line, at)),
        (_, word, Some(at)) if !matches!(word, "text" | "else" | "also" | "where") => {
            (Shape::Value, assignment(line, at))
        }
        _ => (Shape::Other, with_gap(1, [line])),
    }
}

fn assignment(line: &str, at: usize) -> Vec<Cell> {
    with_gap(1, [&line[..at], &format!("= {}", line[at + 1..].trim_start())])
}

/// How much of `text` is a position, or the `rest` of a `rest unknown`.
fn position_length(text: &str) -> usize {
    if matches!(text, "rest unknown" | "rest unused") {
        return "rest".len();
    }
    let mut length = 0;
    let mut rest = text.strip_prefix('+').unwrap_or(text).trim_start();
    loop {
        let number = first_word(rest);
        let digits = ["0x", "0b", "0X", "0B"].into_iter().find_map(|prefix| number.strip_prefix(prefix));
        let is_digit = |each: char| each == '_' || each.is_digit(if digits.is_some() { 16 } else { 10 });
        if !number.starts_with(|each: char| each.is_ascii_digit()) || !digits.unwrap_or(number).chars().all(is_digit) {
            return length;
        }
        length = text.len() - rest.len() + number.len();
        let Some(more) = text[length..].trim_start().strip_prefix([',', '-']) else { return length };
        rest = more.trim_start();
    }
}
