//! Makes a container from the directives of an assembly.

use std::collections::BTreeMap;

use isa_dsl::source::Span;
use isa_dsl::{Assembly, Code, Description, Diagnostics, Program, diagnostic::Diagnostic, notation};

use super::arguments::{Argument, Arguments, Checked};
use super::draft::{ANY, ShaderDraft};
use super::names::hex_byte;
use crate::shbin::layout::{Part, Piece};
use crate::shbin::warnings::Subject;
use crate::shbin::{MOST_SHADERS, Shbin};
use crate::{Error, ErrorKind};

/// Each directive, and how its arguments are written.
pub const DIRECTIVES: [(&str, &str); 21] = [
    ("dvle", "[version=N] [type=N] [geometry=N] [merge=N] [inputs=N] [outputs=N]"),
    ("gsh", "point | variable VERTICES | fixed cN VERTICES"),
    ("entry", "LABEL [, LABEL]"),
    ("in", "NAME vN[-vN]"),
    ("fvec", "NAME cN[-cN]"),
    ("ivec", "NAME iN[-iN]"),
    ("bool", "NAME bN[-bN]"),
    ("out", "PROPERTY oN[.xyzw]"),
    ("setf", "cN(X, Y, Z, W)"),
    ("seti", "iN(X, Y, Z, W)"),
    ("setb", "bN true | false"),
    ("label", "NAME LABEL [id=N] [unknown=N]"),
    ("strings", "\"TEXT\", ..."),
    ("uniform", "NAME FIRST, LAST"),
    ("output", "WORD, WORD"),
    ("constant", "WORD, WORD, WORD, WORD, WORD"),
    ("nodvle", ""),
    ("dvlp", "version=N"),
    ("spare_descriptors", "WORD, ..."),
    ("descriptor_tails", "WORD, ..."),
    ("layout", "PART | PART=OFFSET | align | zero(N) | bytes(HEX), ..."),
];

/// What the directives of an assembly say.
pub struct Parsed<'a> {
    assembly: &'a Assembly,
    /// It has no code yet, and only the spare descriptors.
    shbin: Shbin,
    /// For each shader, the directive that gave each of its parts.
    spans: Vec<BTreeMap<Subject, Span>>,
    /// The shaders that have neither `.entry` nor a label `main`.
    without_entry: Vec<usize>,
}

impl Parsed<'_> {
    /// The file, and what will keep it from working.
    pub fn write(mut self, description: &Description) -> Result<(Vec<u8>, Diagnostics), Error> {
        let ((pool, capacity), Program { code, address, pools, .. }) =
            (super::pool(description)?, &self.assembly.program);
        let refuse = |message| Err(Error::new(ErrorKind::DoesNotFit, message));
        let (words, []) = code.as_chunks() else {
            let bytes = notation::counted(code.len(), "byte");
            return refuse(format!("a SHBIN file holds whole words, but the code has {bytes}"));
        };
        if *address != 0 {
            return refuse(format!("the code of a SHBIN file starts at 0, but `.org` says {address:#x}"));
        }
        self.shbin.code = words.iter().copied().map(u32::from_le_bytes).collect();
        let mut pooled: Vec<u32> = pools.get(pool).into_iter().flatten().map(|&entry| entry as u32).collect();
        if !self.shbin.descriptors.is_empty() {
            pooled.resize(capacity, 0);
        }
        self.shbin.descriptors.splice(..0, pooled);
        Ok((self.shbin.to_bytes()?, self.warnings()))
    }

    fn warnings(&self) -> Diagnostics {
        let place = |subject: Option<(usize, Subject)>, message: String| {
            let span = subject.and_then(|(shader, subject)| self.spans[shader].get(&subject));
            match (span, subject) {
                (Some(&span), _) => Diagnostic::new(Code::Container, span, message),
                (None, Some((shader, _))) => {
                    Diagnostic::placeless(Code::Container, format!("shader {shader}: {message}"))
                }
                (None, None) => Diagnostic::placeless(Code::Container, message),
            }
        };
        let without_entry = self.without_entry.iter().map(|&shader| {
            place(Some((shader, Subject::Entry)), "there is no label `main`, so the shader starts at word 0".to_owned())
                .help("add the label, or name another with `.entry`")
        });
        let warnings = self.shbin.warnings().into_iter().map(|warning| place(warning.subject, warning.message));
        Diagnostics::new(self.assembly.warnings.sources().clone(), without_entry.chain(warnings).collect())
    }
}

/// Reads the directives of `assembly`. With none, the file has one vertex shader.
pub fn parse(assembly: &Assembly) -> Result<Parsed<'_>, Diagnostics> {
    let shaders = assembly.directives.iter().filter(|directive| directive.name == "dvle").count();
    let mut file = FileDraft {
        labels: &assembly.labels,
        // One more, for the shader that may come before the first `.dvle`.
        parts: Part::all(shaders.min(MOST_SHADERS) + 1).map(|part| (part.to_string(), part)).collect(),
        placed: BTreeMap::new(),
        shbin: Shbin::default(),
        shaders: Vec::new(),
        nodvle: None,
    };
    let mut mistakes = Vec::new();
    for directive in &assembly.directives {
        if let Err(mistake) = file.add(&directive.name, directive.span, Arguments::new(directive)) {
            let usage = DIRECTIVES.iter().find(|(name, _)| *name == directive.name && mistake.code == Code::Directive);
            let usage = usage.map(|(name, arguments)| format!("write `{}`", format!(".{name} {arguments}").trim_end()));
            mistakes.push(usage.into_iter().fold(mistake, Diagnostic::help));
        }
    }
    let parsed = file.finish(assembly, &mut mistakes);
    if mistakes.is_empty() { Ok(parsed) } else { Err(Diagnostics::new(assembly.warnings.sources().clone(), mistakes)) }
}

struct FileDraft<'a> {
    labels: &'a BTreeMap<String, u64>,
    /// What `.layout` may name.
    parts: BTreeMap<String, Part>,
    /// Where it has.
    placed: BTreeMap<Part, Span>,
    shbin: Shbin,
    shaders: Vec<ShaderDraft>,
    nodvle: Option<Span>,
}

impl FileDraft<'_> {
    fn add(&mut self, directive: &str, span: Span, mut arguments: Arguments) -> Checked {
        match directive {
            "nodvle" => self.nodvle = Some(span),
            "dvlp" => self.shbin.version = arguments.options([("version", ANY)])?[0].unwrap_or(0),
            "spare_descriptors" | "descriptor_tails" => {
                let Shbin { descriptors: spare_descriptors, descriptor_tails, .. } = &mut self.shbin;
                let words = if directive == "descriptor_tails" { descriptor_tails } else { spare_descriptors };
                arguments.try_for_each(|word| word.number(ANY).map(|word| words.push(word)))?;
            }
            "layout" => {
                while let Some(item) = arguments.next() {
                    let piece = self.piece(item, &mut arguments)?;
                    self.shbin.layout.get_or_insert_default().push(piece);
                }
            }
            _ => {
                if directive == "dvle" || self.shaders.is_empty() {
                    if self.shaders.len() == MOST_SHADERS {
                        return Err(Diagnostic::new(
                            Code::Limit,
                            span,
                            format!("a file holds up to {MOST_SHADERS} DVLEs"),
                        ));
                    }
                    self.shaders.push(ShaderDraft::default());
                }
                let last = self.shaders.len() - 1;
                self.shaders[last].add(directive, span, &mut arguments, self.labels)?;
            }
        }
        arguments.next().map_or(Ok(()), |extra| Err(extra.mistake("is one argument too many")))
    }

    fn piece(&mut self, item: Argument, arguments: &mut Arguments) -> Checked<Piece> {
        Ok(match item.text.to_ascii_lowercase().as_str() {
            "align" => Piece::Align,
            "zero" => Piece::Zeros(arguments.word()?),
            "bytes" => {
                let hex = arguments.required()?;
                let bytes = hex.text.as_bytes().chunks(2).map(hex_byte).collect::<Option<_>>();
                Piece::Gap(bytes.ok_or_else(|| hex.mistake("is not pairs of hex digits"))?)
            }
            name => {
                let unknown =
                    || item.mistake("is no part of this file").suggest(name, self.parts.keys().map(String::as_str));
                let part = *self.parts.get(name).ok_or_else(unknown)?;
                if let Some(first) = self.placed.insert(part, item.span) {
                    return Err(item.mistake("is placed twice").also(first, "first here"));
                }
                match arguments.clone().next() {
                    Some(next) if next.text.starts_with(|first: char| first.is_ascii_digit()) => {
                        Piece::Stray(part, arguments.word()?)
                    }
                    _ => Piece::Part(part),
                }
            }
        })
    }

    fn finish<'a>(mut self, assembly: &'a Assembly, mistakes: &mut Vec<Diagnostic>) -> Parsed<'a> {
        match self.nodvle {
            None if self.shaders.is_empty() => self.shaders.push(ShaderDraft::default()),
            Some(span) if !self.shaders.is_empty() => {
                mistakes.push(Diagnostic::new(Code::Directive, span, "`.nodvle` stands in a file that has a shader"));
            }
            _ => {}
        }
        for (part, &span) in self.placed.range(Part::Shader(self.shaders.len(), None)..) {
            mistakes.push(Diagnostic::new(Code::Directive, span, format!("`{part}` is no part of this file")));
        }
        let lacks_entry = |&index: &usize| !self.shaders[index].has_entry(self.labels);
        let without_entry = (0..self.shaders.len()).filter(lacks_entry).collect();
        let code_words = (assembly.program.code.len() / 4) as u32;
        let spans;
        (self.shbin.shaders, spans) =
            self.shaders.into_iter().map(|draft| draft.finish(self.labels, code_words)).unzip();
        Parsed { assembly, shbin: self.shbin, spans, without_entry }
    }
}
