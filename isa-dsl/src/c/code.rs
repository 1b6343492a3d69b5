//! C as text: blocks of statements, functions, comments and string literals.
//!
//! Until [`finished`] runs, `$` stands for the prefix of all names and `$$` for that prefix in capitals. A `$` of the
//! description is held as [`DOLLAR`].

use std::cell::Cell;
use std::fmt::Write;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::expr::{Expr, Ty};
use crate::term::TermId;

const INDENT: &str = "   ";
const COLUMNS: usize = 100;
/// A control character, which no comment or literal has otherwise.
const DOLLAR: char = '\u{1}';

/// What an argument of a format is in a block.
#[derive(Clone)]
pub struct Binding {
    pub value: Expr,
    /// Its width, if it comes from a caller, who may have set bits beyond that.
    pub raw_width: Option<u32>,
}

impl Binding {
    /// The value, without such bits.
    pub fn cleaned(self) -> Expr {
        self.raw_width.map_or_else(|| self.value.clone(), |width| self.value.slice(0, width))
    }
}

/// Statements in the making, and what they can refer to.
#[derive(Clone, Default)]
pub struct Block {
    pub text: String,
    /// The statement that leaves when a term is `none`.
    pub fail: String,
    args: FxHashMap<u32, Binding>,
    /// The terms that variables hold already.
    pub known: FxHashMap<TermId, Expr>,
    /// How many variables the function has numbered.
    variables: Rc<Cell<u32>>,
}

impl Block {
    /// The body of a function.
    pub fn new(fail: impl Into<String>) -> Self {
        Self { fail: fail.into(), ..Self::default() }
    }

    /// An empty block within this one.
    pub fn inner(&self) -> Self {
        let (fail, args, known) = (self.fail.clone(), self.args.clone(), self.known.clone());
        Self { text: String::new(), fail, args, known, variables: self.variables.clone() }
    }

    /// As [`Self::inner`], with another way to leave.
    pub fn failing(&self, fail: impl Into<String>) -> Self {
        Self { fail: fail.into(), ..self.inner() }
    }

    pub fn bind(&mut self, index: u32, value: Expr) {
        self.known.clear();
        self.args.insert(index, Binding { value, raw_width: None });
    }

    pub fn bind_raw(&mut self, index: u32, value: Expr, width: u32) {
        self.known.clear();
        self.args.insert(index, Binding { value, raw_width: Some(width) });
    }

    pub fn arg(&self, index: u32) -> Binding {
        self.args.get(&index).cloned().unwrap_or(Binding { value: Expr::literal(0, Ty::U64), raw_width: None })
    }

    pub fn line(&mut self, line: impl AsRef<str>) {
        self.text.extend([line.as_ref(), "\n"]);
    }

    /// An empty line, unless there is one or nothing comes before it.
    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    /// Even one statement gets braces: for an `if` without them, gcc's `-Wall` reads the source again to check the
    /// indentation, which takes seconds in a large header.
    pub fn when(&mut self, condition: impl AsRef<str>, statement: impl AsRef<str>) {
        match condition.as_ref() {
            "false" => {}
            "true" => self.line(statement),
            condition => self.line(format!("if ({condition}) {{\n{}}}", indented(statement.as_ref()))),
        }
    }

    pub fn fail_if(&mut self, condition: impl AsRef<str>) {
        self.when(condition, self.fail.clone());
    }

    pub fn fail_now(&mut self) {
        self.line(self.fail.clone());
    }

    /// `head`, then `body` in braces.
    pub fn braces(&mut self, head: impl AsRef<str>, body: &Self) {
        self.line(format!("{} {{\n{}}}", head.as_ref(), indented(&body.text)).trim_start());
    }

    /// `body` under an `if`.
    pub fn guarded(&mut self, condition: &str, body: &Self) {
        match body.text.trim_end() {
            line if !line.contains('\n') && !line.is_empty() => self.when(condition, line),
            _ => self.braces(format!("if ({condition})"), body),
        }
    }

    /// Adds an `else` to the braces that were written last.
    pub fn otherwise(&mut self, head: &str, body: &Self) {
        self.text.pop();
        self.text.push(' ');
        self.braces(head, body);
    }

    /// `body`, which `break` leaves.
    pub fn breakable(&mut self, body: &Self) {
        self.line(format!("do {{\n{}}} while (0);", indented(&body.text)));
    }

    /// A `switch` whose arms all leave it. One without labels is the default.
    pub fn switch(&mut self, key: &str, arms: &[(Vec<String>, Self)]) {
        self.line(format!("switch ({key}) {{"));
        for (labels, body) in arms {
            let labels: Vec<String> = labels.iter().map(|label| format!("case {label}:")).collect();
            let lines: Vec<String> = labels.chunks(8).map(|labels| labels.join(" ")).collect();
            let head = if lines.is_empty() { "default:".to_owned() } else { lines.join("\n") };
            if body.text.lines().any(declares) {
                self.braces(head, body);
            } else {
                self.text.extend([&head, "\n", &indented(&body.text)]);
            }
        }
        self.line("}");
    }

    /// A name that no other variable of the function has.
    pub fn fresh(&self, stem: &str) -> String {
        self.variables.set(self.variables.get() + 1);
        format!("{stem}{}", self.variables.get())
    }

    /// Declares a variable that starts as `value`.
    pub fn variable(&mut self, value: &Expr, ty: Ty) -> Expr {
        let name = self.fresh("tmp");
        self.line(format!("{} {name} = {};", ty.name(), value.passed(ty)));
        Expr::variable(name, ty)
    }

    /// `value` in a form that costs nothing to repeat.
    pub fn held(&mut self, value: Expr) -> Expr {
        if value.is_cheap() {
            return value;
        }
        let (name, ty) = (self.fresh("tmp"), if value.ty == Ty::Small { Ty::U64 } else { value.ty });
        self.line(format!("const {} {name} = {};", ty.name(), value.code));
        Expr::variable(name, ty).of_bits(value.bits)
    }
}

/// A function's name, result and parameters.
#[derive(Clone)]
pub struct Signature {
    pub returns: String,
    pub name: String,
    /// Declarations, each of which ends in its name.
    pub parameters: Vec<String>,
}

impl Signature {
    pub fn new(returns: impl Into<String>, name: &str, parameters: impl IntoIterator<Item = String>) -> Self {
        Self { returns: returns.into(), name: name.to_owned(), parameters: parameters.into_iter().collect() }
    }

    fn list(&self) -> String {
        if self.parameters.is_empty() { "void".to_owned() } else { self.parameters.join(", ") }
    }

    /// A call of it from a function that has the same parameters.
    pub fn forwarding_call(&self) -> String {
        let names: Vec<&str> = self.parameters.iter().filter_map(|parameter| last_name(parameter)).collect();
        format!("{}({})", self.name, names.join(", "))
    }

    pub fn prototype(&self) -> String {
        format!("static inline {}({});\n", declaration(&self.returns, &self.name), self.list())
    }

    /// Folding can leave a parameter or a variable unread. Such a one is cast to `void`, lest compilers warn.
    pub fn definition(&self, body: &Block) -> String {
        let code = body.text.lines().flat_map(|line| code_of(line).map(|(_, each)| each).chain([' ']));
        let (code, mut uses) = (code.collect::<String>().replace("->", "."), FxHashMap::<&str, u32>::default());
        for path in code.split(|each: char| !is_in_name(each) && each != '.') {
            *uses.entry(path.split('.').next().unwrap_or(path)).or_default() += 1;
        }
        let names = self.parameters.iter().filter_map(|parameter| last_name(parameter));
        let mut text: String =
            names.filter(|name| !uses.contains_key(name)).map(|name| format!("(void){name};\n")).collect();
        for line in body.text.trim_end().lines() {
            text.extend([line, "\n"]);
            let declared = line.split_once(" = ").filter(|_| declares(line.trim_start()) && line.ends_with(';'));
            if let Some(name) = declared.and_then(|(left, _)| last_name(left)).filter(|name| uses.get(name) == Some(&1))
            {
                text.extend([&line[..line.len() - line.trim_start().len()], "(void)", name, ";\n"]);
            }
        }
        format!("static inline {}\n{}({})\n{{\n{}}}\n\n", self.returns, self.name, self.list(), indented(&text))
    }
}

fn last_name(declaration: &str) -> Option<&str> {
    declaration.rsplit([' ', '*']).next()
}

fn declares(line: &str) -> bool {
    ["const ", "static ", "struct ", "uint64_t ", "int64_t "].iter().any(|word| line.starts_with(word))
}

/// `name` after its type, with no blank after a `*`.
pub fn declaration(ty: &str, name: &str) -> String {
    if ty.ends_with('*') { format!("{ty}{name}") } else { format!("{ty} {name}") }
}

pub fn is_in_name(each: char) -> bool {
    each.is_ascii_alphanumeric() || each == '_' || each == '$'
}

pub fn indented(text: &str) -> String {
    text.lines().flat_map(|line| [if line.is_empty() { "" } else { INDENT }, line, "\n"]).collect()
}

/// A constant array, with as many entries in a line as fit.
pub fn array(ty: &str, name: &str, entries: impl IntoIterator<Item = String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for entry in entries {
        match lines.last_mut() {
            Some(line) if line.len() + entry.len() < COLUMNS - 12 => line.extend([" ", &entry, ","]),
            _ => lines.push(entry + ","),
        }
    }
    format!("static const {}[] = {{\n{}}};", declaration(ty, name), indented(&lines.join("\n")))
}

/// A string literal with the bytes of `text`.
pub fn string(text: &str) -> String {
    let mut literal = String::from('"');
    for byte in text.bytes() {
        match byte {
            b'"' | b'\\' => literal.extend(['\\', char::from(byte)]),
            // Two in a row could start a trigraph.
            b'?' if literal.ends_with('?') => literal.push_str("\\?"),
            b'$' => literal.push(DOLLAR),
            b' '..=b'~' => literal.push(char::from(byte)),
            _ => _ = write!(literal, "\\{byte:03o}"),
        }
    }
    literal + "\""
}

/// A line of the description's prose, changed so that it cannot end a comment, start one or join the next line.
pub fn plain(prose: &str) -> String {
    let mut line = String::new();
    for each in prose.chars() {
        match (line.chars().next_back(), each) {
            (_, '\t') => line.push(' '),
            (_, '$') => line.push(DOLLAR),
            (_, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') => {}
            _ if each.is_control() => {}
            (Some('*'), '/') | (Some('/'), '*') | (Some('?'), '?') => line.extend([' ', each]),
            _ => line.push(each),
        }
    }
    let line = line.trim_end();
    if line.ends_with('\\') { format!("{line} .") } else { line.to_owned() }
}

/// A comment with the description's `prose`, and then `summary`, whose names from the description are [`plain`].
pub fn comment(prose: &str, summary: &str) -> String {
    let mut lines: Vec<String> = prose.trim().lines().map(plain).collect();
    if lines.len() > 1 && !summary.is_empty() {
        lines.push(String::new());
    }
    for paragraph in summary.lines() {
        lines.push(String::new());
        for word in paragraph.split(' ') {
            match lines.last_mut() {
                Some(line) if line.is_empty() => line.push_str(word),
                Some(line) if line.len() + word.len() < COLUMNS - 10 => line.extend([" ", word]),
                _ => lines.push(word.to_owned()),
            }
        }
    }
    match &lines[..] {
        [] => String::new(),
        [only] => format!("/* {only} */\n"),
        _ => {
            let lines: String = lines.iter().map(|line| format!("{}\n", format!(" * {line}").trim_end())).collect();
            format!("/*\n{lines} */\n")
        }
    }
}

/// The characters of a line that are not within a string literal or a comment, each with its place.
fn code_of(line: &str) -> impl Iterator<Item = (usize, char)> {
    let mut skipped_to = 0;
    line.char_indices().filter(move |&(at, each)| {
        let rest = &line[at..];
        if at >= skipped_to && rest.starts_with("/*") {
            skipped_to = rest.find("*/").map_or(line.len(), |end| at + end + 2);
        } else if at >= skipped_to && each == '"' {
            let mut is_escaped = true;
            let is_last = |each| {
                let was_escaped = std::mem::replace(&mut is_escaped, false);
                is_escaped = !was_escaped && each == '\\';
                !was_escaped && each == '"'
            };
            skipped_to = rest.find(is_last).map_or(line.len(), |end| at + end + 1);
        }
        at >= skipped_to
    })
}

/// `text` with its prefix, and with long lines broken.
pub fn finished(text: &str, prefix: &str) -> String {
    let text = text.replace("$$", &prefix.to_ascii_uppercase()).replace('$', prefix).replace(DOLLAR, "$");
    let mut out = String::with_capacity(text.len() + text.len() / 8);
    for line in text.lines() {
        let is_in_macro = out.ends_with("\\\n");
        if line.len() <= COLUMNS
            || is_in_macro
            || line.trim_start().starts_with(['#', '/'])
            || line.trim_start().starts_with("* ")
        {
            out.extend([line, "\n"]);
        } else {
            wrap(line, &mut out);
        }
    }
    out
}

/// Breaks a line after commas and operators, the outermost for preference.
fn wrap(line: &str, out: &mut String) {
    let (mut depth, mut breaks) = (0, Vec::new());
    for (at, each) in code_of(line) {
        depth += i32::from(each == '(') - i32::from(each == ')');
        if each == ' ' && [",", "|", "&&", " ?"].iter().any(|end| line[..at].ends_with(end)) {
            breaks.push((at, depth));
        }
    }
    let margin = " ".repeat(line.len() - line.trim_start().len()) + INDENT + INDENT;
    let (mut start, mut room, mut breaks) = (0, COLUMNS, &breaks[..]);
    while line.len() - start > room && !breaks.is_empty() {
        let fitting = breaks.partition_point(|(at, _)| at - start <= room).max(1);
        let best = (0..fitting).rev().min_by_key(|&index| breaks[index].1).unwrap_or(0);
        out.extend([&line[start..breaks[best].0], "\n", &margin]);
        (start, room, breaks) = (breaks[best].0 + 1, COLUMNS.saturating_sub(margin.len()), &breaks[best + 1..]);
    }
    out.extend([&line[start..], "\n"]);
}
