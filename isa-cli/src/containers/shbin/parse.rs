//! Makes a container from the directives of an assembly.

use std::collections::{BTreeMap, BTreeSet};

use isa_dsl::source::Span;
use isa_dsl::{Assembly, Code, Diagnostics, diagnostic::Diagnostic};

use super::arguments::{Argument, Arguments, Parsed};
use super::layout::{Part, Piece};
use super::strings::{Strings, hex_byte};
use super::vocabulary::*;
use super::{MOST_SHADERS, Shader, Shbin};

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

const ANY: u32 = u32::MAX;

/// The container that `assembly` describes. With no directive it has one vertex shader.
pub fn parse(assembly: &Assembly) -> Result<Shbin, Diagnostics> {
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
    let shbin = file.finish((assembly.program.code.len() / 4) as u32, &mut mistakes);
    if mistakes.is_empty() { Ok(shbin) } else { Err(Diagnostics::new(assembly.warnings.sources().clone(), mistakes)) }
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
    fn add(&mut self, directive: &str, span: Span, mut arguments: Arguments) -> Parsed {
        match directive {
            "nodvle" => self.nodvle = Some(span),
            "dvlp" => self.shbin.version = arguments.options([("version", ANY)])?[0].unwrap_or(0),
            "spare_descriptors" | "descriptor_tails" => {
                let Shbin { spare_descriptors, descriptor_tails, .. } = &mut self.shbin;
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
                self.shaders[last].add(directive, &mut arguments, self.labels)?;
            }
        }
        arguments.next().map_or(Ok(()), |extra| Err(extra.mistake("is one argument too many")))
    }

    fn piece(&mut self, item: Argument, arguments: &mut Arguments) -> Parsed<Piece> {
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

    fn finish(mut self, code_words: u32, mistakes: &mut Vec<Diagnostic>) -> Shbin {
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
        self.shbin.shaders = self.shaders.into_iter().map(|draft| draft.finish(self.labels, code_words)).collect();
        self.shbin
    }
}

#[derive(Default)]
struct ShaderDraft {
    shader: Shader,
    /// The options of `.dvle`.
    header: [Option<u32>; 6],
    /// The directives that may come only once, and have.
    seen: BTreeSet<&'static str>,
    /// The entry point's label, and the word indices that `.entry` gives.
    entry: Option<(String, u32, Option<u32>)>,
    nameless_inputs: u16,
    /// The names of the labels and of the uniforms. Their offsets wait until `.strings` is whole.
    label_names: Vec<Name>,
    uniform_names: Vec<Name>,
}

enum Name {
    /// With the offset that `at=` wishes for.
    Text(Vec<u8>, Option<u32>),
    /// `?`.
    At(u32),
}

impl Name {
    fn new(argument: Argument, at: Option<u32>) -> Parsed<Self> {
        match argument.name()? {
            Some(text) => Ok(Self::Text(text, at)),
            None => at.map(Self::At).ok_or_else(|| argument.mistake("needs the name's offset, as in `at=0`")),
        }
    }
}

impl ShaderDraft {
    fn add(&mut self, directive: &str, arguments: &mut Arguments, labels: &BTreeMap<String, u64>) -> Parsed {
        if ["entry", "gsh"].into_iter().find(|&once| once == directive).is_some_and(|once| !self.seen.insert(once)) {
            return Err(arguments.mistake(format!("a shader has one `.{directive}`; `.dvle` opens the next shader")));
        }
        match directive {
            "dvle" => {
                let (byte, half) = (u8::MAX.into(), u16::MAX.into());
                let keys = [
                    ("version", half),
                    ("type", byte),
                    ("geometry", ANY),
                    ("merge", byte),
                    ("inputs", half),
                    ("outputs", half),
                ];
                self.header = arguments.options(keys)?;
            }
            "gsh" => (self.shader.kind, self.shader.geometry) = (GEOMETRY, geometry(arguments)?),
            "entry" => {
                let start = arguments.required()?;
                let word = start.target(labels)?;
                self.entry =
                    Some((start.text.to_owned(), word, arguments.next().map(|end| end.target(labels)).transpose()?));
            }
            "label" => {
                let (name, word) = (arguments.required()?, arguments.required()?.target(labels)?);
                let [id, unknown, at] = arguments.options([("id", ANY), ("unknown", ANY), ("at", ANY)])?;
                self.label_names.push(Name::new(name, at)?);
                let id = id.unwrap_or(self.shader.labels.len() as u32);
                self.shader.labels.push([id, word, unknown.unwrap_or(0), 0]);
            }
            "strings" => arguments.try_for_each(|each| each.string().map(|bytes| self.shader.strings.extend(bytes)))?,
            "out" => self.shader.outputs.push(output(arguments)?),
            "output" => self.shader.outputs.push(arguments.several(Arguments::word)?),
            "setf" | "seti" | "setb" => self.shader.constants.push(constant(directive, arguments)?),
            "constant" => self.shader.constants.push(arguments.several(Arguments::word)?),
            _ => self.add_uniform(BANKS.into_iter().find(|bank| bank.directive == directive), arguments)?,
        }
        Ok(())
    }

    /// Without a bank, the registers are given in the table's own numbering.
    fn add_uniform(&mut self, bank: Option<Bank>, arguments: &mut Arguments) -> Parsed {
        let name = arguments.required()?;
        let [first, last] = match bank {
            Some(bank) => {
                let (first, last) = arguments.required()?.registers(bank)?;
                [bank.base + first, bank.base + last]
            }
            None => arguments.several(|arguments| arguments.required()?.number(u16::MAX.into()))?,
        };
        if bank == Some(INPUTS) && name.is("-") {
            self.nameless_inputs |= mask(first, last);
            return Ok(());
        }
        self.uniform_names.push(Name::new(name, arguments.options([("at", ANY)])?[0])?);
        self.shader.uniforms.push([0, first | last << 16]);
        Ok(())
    }

    fn finish(self, labels: &BTreeMap<String, u64>, code_words: u32) -> Shader {
        let mut shader = self.shader;
        let label = |name: &str| labels.get(name).map(|address| (address / 4) as u32);
        let (name, start, end) = self.entry.unwrap_or_else(|| ("main".to_owned(), label("main").unwrap_or(0), None));
        shader.entry = [start, end.or_else(|| label(&format!("{name}_end"))).unwrap_or(code_words)];

        let given = std::mem::take(&mut shader.strings);
        let mut strings = Strings::new(&given);
        let label_offsets = shader.labels.iter_mut().map(|label| &mut label[3]).zip(self.label_names);
        let uniform_offsets = shader.uniforms.iter_mut().map(|uniform| &mut uniform[0]).zip(self.uniform_names);
        for (offset, name) in label_offsets.chain(uniform_offsets) {
            *offset = match name {
                Name::Text(text, wish) => strings.place(&text, wish),
                Name::At(offset) => offset,
            };
        }
        shader.strings = strings.bytes;

        // `options` has checked that each fits its field.
        let [version, kind, geometry, merge, inputs, outputs] = self.header;
        shader.version = version.map_or(DVLE_VERSION, |version| version as u16);
        shader.kind = kind.map_or(shader.kind, |kind| kind as u8);
        shader.geometry = geometry.map_or(shader.geometry, u32::to_le_bytes);
        shader.merge = merge.map_or(shader.usual_merge(), |merge| merge as u8);
        shader.input_mask = inputs.map_or(shader.named_inputs() | self.nameless_inputs, |mask| mask as u16);
        shader.output_mask = outputs.map_or(shader.listed_outputs(), |mask| mask as u16);
        shader
    }
}

fn geometry(arguments: &mut Arguments) -> Parsed<[u8; 4]> {
    let vertices = |arguments: &mut Arguments| Ok(arguments.required()?.number(u8::MAX.into())? as u8);
    Ok(match arguments.required()?.one_of(&MODES)? {
        0 => [0; 4],
        1 => [1, 0, vertices(arguments)?, 0],
        _ => [2, arguments.required()?.register(FLOATS)? as u8, 0, vertices(arguments)?],
    })
}

fn output(arguments: &mut Arguments) -> Parsed<[u32; 2]> {
    let (_, property) = PROPERTIES[arguments.required()?.one_of(&PROPERTIES.map(|(name, _)| name))?];
    let (register, lanes) = arguments.required()?.output()?;
    let [unknown] = arguments.options([("unknown", ANY)])?;
    match unknown.unwrap_or(0) {
        unknown if unknown & 0xf == 0 => Ok([property | register << 16, lanes | unknown]),
        _ => Err(arguments.mistake("the low four bits of `unknown` are the lanes, and must be 0")),
    }
}

fn constant(directive: &str, arguments: &mut Arguments) -> Parsed<[u32; 5]> {
    let register = arguments.required()?;
    let (kind, register, [x, y, z, w]) = match directive {
        "setf" => (FLOAT_CONSTANT, register.register(FLOATS)?, arguments.several(Arguments::float)?),
        "seti" => {
            let (register, lanes) = (register.register(INTEGERS)?, arguments.several(|each| each.required()?.byte())?);
            (INTEGER_CONSTANT, register, [u32::from_le_bytes(lanes), 0, 0, 0])
        }
        _ => {
            let register = register.register(BOOLS)?;
            let spelling = arguments.required()?.one_of(&["false", "true", "off", "on", "0", "1"])?;
            (BOOL_CONSTANT, register, [spelling as u32 % 2, 0, 0, 0])
        }
    };
    Ok([kind | register << 16, x, y, z, w])
}
