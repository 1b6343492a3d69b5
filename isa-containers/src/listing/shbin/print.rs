//! Shows a container as directives. What picasso would not have written gets further ones, so that nothing is lost.

use std::collections::BTreeMap;
use std::io::{self, Write};

use isa_dsl::{Description, Program};

use super::names::{Strings, is_plain, quote};
use super::{MODES, decimal, directive_of};
use crate::shbin::layout::Piece;
use crate::shbin::shader::halves;
use crate::shbin::strings::name_at;
use crate::shbin::{Bank, Constant, Output, Registers, Shader, Shbin, Stage};

/// Labels by byte address.
type Names = BTreeMap<u64, String>;

/// Lists are broken into lines of about so many characters.
const LINE_WIDTH: usize = 100;

impl Shbin {
    /// The labels that the directives refer to: those of the label tables, and the ends of each entry procedure.
    pub(crate) fn labels(&self, description: &Description, program: &Program) -> Names {
        let main = |index| if self.shaders.len() == 1 { "main".to_owned() } else { format!("main{index}") };
        let shaders = || self.shaders.iter().enumerate();
        let own = self.shaders.iter().flat_map(|shader| {
            shader.labels.iter().map(|&[_, word, _, name]| match name_at(&shader.strings, name) {
                Some(name) if is_plain(name) => (word, name.escape_ascii().to_string()),
                _ => (word, format!("label{word}")),
            })
        });
        let starts = shaders().map(|(index, shader)| (shader.entry[0], main(index)));
        let ends = shaders().map(|(index, shader)| (shader.entry[1], main(index) + "_end"));

        let mut names = Names::new();
        for (word, name) in own.chain(starts).chain(ends) {
            names.entry(4 * u64::from(word)).or_insert(name);
        }
        description.label_names(program, names)
    }

    /// Writes the directives, each group followed by an empty line. The pool has the first `pooled` descriptors.
    pub(crate) fn print(&self, names: &Names, pooled: usize, out: &mut dyn Write) -> io::Result<()> {
        for shader in &self.shaders {
            shader.print(names, out)?;
            writeln!(out)?;
        }
        if self.shaders.is_empty() {
            writeln!(out, ".nodvle\n")?;
        }
        if self.version != 0 {
            writeln!(out, ".dvlp version={:#x}\n", self.version)?;
        }
        list(".spare_descriptors", self.descriptors[pooled..].iter().map(|word| format!("{word:#010x}")), out)?;
        list(".descriptor_tails", self.descriptor_tails.iter().map(|word| format!("{word:#x}")), out)?;
        list(".layout", self.layout.iter().flatten().flat_map(layout_items), out)
    }
}

/// Writes `items` after `directive`, on as many lines as they need, and then an empty line.
fn list(directive: &str, items: impl Iterator<Item = String>, out: &mut dyn Write) -> io::Result<()> {
    let mut line = String::new();
    for item in items {
        if !line.is_empty() && directive.len() + line.len() + item.len() > LINE_WIDTH {
            writeln!(out, "{directive} {}", std::mem::take(&mut line))?;
        }
        line.extend([if line.is_empty() { "" } else { ", " }, &item]);
    }
    if line.is_empty() { Ok(()) } else { writeln!(out, "{directive} {line}\n") }
}

fn layout_items(piece: &Piece) -> impl Iterator<Item = String> {
    let (item, gap) = match piece {
        Piece::Part(part) => (Some(part.to_string()), &[][..]),
        Piece::Stray(part, offset) => (Some(format!("{part}={offset:#x}")), &[][..]),
        Piece::Zeros(count) => (Some(format!("zero({count})")), &[][..]),
        Piece::Align => (Some("align".to_owned()), &[][..]),
        Piece::Gap(bytes) => (None, &bytes[..]),
    };
    let hex = |chunk: &[u8]| chunk.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    item.into_iter().chain(gap.chunks(32).map(move |chunk| format!("bytes({})", hex(chunk))))
}

impl Shader {
    fn print(&self, names: &Names, out: &mut dyn Write) -> io::Result<()> {
        let target = |word: u32| names.get(&(4 * u64::from(word))).map_or_else(|| word.to_string(), String::clone);
        let (gsh, named_inputs) = (self.gsh(), self.named_inputs());
        self.print_header(gsh.is_some(), out)?;
        gsh.map_or(Ok(()), |mode| writeln!(out, ".gsh {mode}"))?;
        writeln!(out, ".entry {}, {}", target(self.entry[0]), target(self.entry[1]))?;

        let given = (!self.has_usual_strings()).then(|| Strings::new(&self.strings));
        if given.is_some() {
            let strings = self.strings.split_inclusive(|&byte| byte == 0).flat_map(|string| string.chunks(LINE_WIDTH));
            strings.map(quote).try_for_each(|string| writeln!(out, ".strings {string}"))?;
        }
        // The name at an offset, and the option that the offset needs.
        let name = |offset: u32| match name_at(&self.strings, offset) {
            Some(name) => {
                let is_elsewhere = given.as_ref().is_some_and(|given| given.given(name) != Some(offset));
                let name = if is_plain(name) { name.escape_ascii().to_string() } else { quote(name) };
                (name, option("at", offset, is_elsewhere))
            }
            None => ("?".to_owned(), option("at", offset, true)),
        };
        for (&[id, word, unknown, offset], index) in self.labels.iter().zip(0..) {
            let (name, at) = name(offset);
            let (id, unknown) = (option("id", id, id != index), option("unknown", unknown, unknown != 0));
            writeln!(out, ".label {name} {}{id}{unknown}{at}", target(word))?;
        }
        if self.input_mask & named_inputs == named_inputs {
            let mut nameless =
                (0..Bank::Input.count()).filter(|input| (self.input_mask & !named_inputs) >> input & 1 == 1);
            nameless.try_for_each(|input| writeln!(out, ".in - v{input}"))?;
        }
        for &[offset, registers] in &self.uniforms {
            let ((name, at), (directive, registers)) = (name(offset), uniform(registers));
            writeln!(out, ".{directive} {name} {registers}{at}")?;
        }
        for &words in &self.outputs {
            writeln!(out, "{}", output(words).unwrap_or_else(|| raw(".output", &words)))?;
        }
        for &words in &self.constants {
            writeln!(out, "{}", constant(words).unwrap_or_else(|| raw(".constant", &words)))?;
        }
        Ok(())
    }

    /// `.dvle`, with the fields that the other directives do not settle.
    fn print_header(&self, has_gsh: bool, out: &mut dyn Write) -> io::Result<()> {
        let (geometry, named_inputs) = (u32::from_le_bytes(self.geometry), self.named_inputs());
        let options = [
            option("version", self.version.into(), self.version != Shader::VERSION),
            option("type", self.kind.into(), !has_gsh && self.kind != 0),
            option("geometry", geometry, !has_gsh && geometry != 0),
            option("merge", self.merge.into(), self.merge != self.usual_merge()),
            option("inputs", self.input_mask.into(), self.input_mask & named_inputs != named_inputs),
            option("outputs", self.output_mask.into(), self.output_mask != self.listed_outputs()),
        ];
        writeln!(out, ".dvle{}", options.concat())
    }

    /// The arguments of `.gsh`, if it is a geometry shader that they can describe.
    fn gsh(&self) -> Option<String> {
        match self.stage().filter(|stage| stage.fields() == (self.kind, self.geometry))? {
            Stage::GeometryPoint => Some(MODES[0].to_owned()),
            Stage::GeometryVariable { vertices } => Some(format!("{} {vertices}", MODES[1])),
            Stage::GeometryFixed { start, vertices } if start < Bank::Float.count() => {
                Some(format!("{} c{start} {vertices}", MODES[2]))
            }
            _ => None,
        }
    }

    /// Whether the string table is just the names, in the order in which they are listed.
    fn has_usual_strings(&self) -> bool {
        let mut offsets =
            self.labels.iter().map(|label| label[3]).chain(self.uniforms.iter().map(|uniform| uniform[0]));
        let next = |end: usize, offset: u32| {
            Some(end + name_at(&self.strings, offset).filter(|_| offset as usize == end)?.len() + 1)
        };
        offsets.try_fold(0, next) == Some(self.strings.len())
    }
}

fn option(key: &str, value: u32, is_needed: bool) -> String {
    if is_needed { format!(" {key}={value:#x}") } else { String::new() }
}

fn raw(directive: &str, words: &[u32]) -> String {
    format!("{directive} {}", words.iter().map(|word| format!("{word:#010x}")).collect::<Vec<_>>().join(", "))
}

/// The directive and the registers for a uniform's second word.
fn uniform(word: u32) -> (&'static str, String) {
    match Registers::read(word) {
        Some(registers) => (directive_of(registers.bank), registers.to_string()),
        None => ("uniform", format!("{:#x}, {:#x}", halves(word).0, halves(word).1)),
    }
}

fn output(words @ [_, mask]: [u32; 2]) -> Option<String> {
    Some(format!(".out {}{}", Output::read(words)?, option("unknown", mask & !0xf, mask > 0xf)))
}

fn constant(words @ [_, values @ ..]: [u32; 5]) -> Option<String> {
    let float = |word| decimal::print(word).unwrap_or_else(|| format!("bits({word:#08x})"));
    Some(match Constant::read(words)? {
        Constant::Float { register, .. } => format!(".setf c{register}({})", values.map(float).join(", ")),
        other if other.words() != words => return None,
        Constant::Bool { register, value } => format!(".setb b{register} {value}"),
        Constant::Integer { register, value } => {
            format!(".seti i{register}({})", value.map(|lane| lane.to_string()).join(", "))
        }
    })
}
