//! Cuts text into tokens. The grammar's matches leave out signs and keywords, and a line with a mistake has none.

/// What kind of thing a [`Token`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A name, a keyword or a number.
    Word,
    /// With its quotes. One that is never closed ends with its line.
    String,
    /// With its slashes.
    Comment,
    /// Any other character.
    Sign,
}

/// The least part of a line. Only blanks lie between two.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// What it is.
    pub kind: TokenKind,
    /// Its offset in the text that was cut.
    pub start: usize,
    /// Its characters.
    pub text: &'a str,
}

impl Token<'_> {
    /// The offset after it.
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// Whether `character` can be part of a [`TokenKind::Word`].
pub fn is_letter(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The tokens of `text`, which starts outside a string.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let line = || rest.lines().next().unwrap_or(rest).trim_end().len();
        let (kind, length) = match rest.chars().next()? {
            '/' if rest.starts_with("//") => (TokenKind::Comment, line()),
            '"' => (TokenKind::String, string_length(rest.as_bytes()).unwrap_or_else(line)),
            first if is_letter(first) => (TokenKind::Word, rest.find(|each| !is_letter(each)).unwrap_or(rest.len())),
            first => (TokenKind::Sign, first.len_utf8()),
        };
        let token = Token { kind, start: text.len() - rest.len(), text: &rest[..length] };
        rest = &rest[length..];
        Some(token)
    })
}

/// The length of the string that starts `bytes`, with its quotes, if it is closed within its line.
pub fn string_length(bytes: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        match bytes.get(at)? {
            b'"' => return Some(at + 1),
            b'\n' => return None,
            b'\\' if matches!(bytes.get(at + 1), Some(b'"' | b'\\')) => at += 2,
            _ => at += 1,
        }
    }
}

/// `text` without comments, and with one blank wherever tokens stand apart.
pub fn on_one_line(text: &str) -> String {
    let (mut line, mut end) = (String::new(), None);
    for token in tokens(text).filter(|token| token.kind != TokenKind::Comment) {
        if end.replace(token.end()).is_some_and(|end| end < token.start) {
            line.push(' ');
        }
        line.push_str(token.text);
    }
    line
}

/// What the closed `string` stands for, if it is no text with holes.
pub fn unquoted(string: &str) -> String {
    let mut rest = &string[1..string.len() - 1];
    let mut value = String::with_capacity(rest.len());
    while let Some((before, after)) = rest.split_once('\\') {
        let (escaped, after) = after.split_at(after.ceil_char_boundary(1));
        value.extend([before, escaped]);
        rest = after;
    }
    value + rest
}
