//! Makes one shader from its directives.

use std::collections::{BTreeMap, BTreeSet};

use isa_dsl::source::Span;

use super::arguments::{Argument, Arguments, Checked};
use super::names::Strings;
use super::{MODES, directive_of};
use crate::shbin::layout::Table;
use crate::shbin::warnings::Subject;
use crate::shbin::{Bank, Constant, Float24, Output, Semantic, Shader, Stage};

/// The greatest value of an option that may have any.
pub const ANY: u32 = u32::MAX;

#[derive(Default)]
pub struct ShaderDraft {
    shader: Shader,
    /// The directive that gave each part.
    spans: BTreeMap<Subject, Span>,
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
    fn new(argument: Argument, at: Option<u32>) -> Checked<Self> {
        match argument.name()? {
            Some(text) => Ok(Self::Text(text, at)),
            None => at.map(Self::At).ok_or_else(|| argument.mistake("needs the name's offset, as in `at=0`")),
        }
    }
}

impl ShaderDraft {
    pub fn add(
        &mut self,
        directive: &str,
        span: Span,
        arguments: &mut Arguments,
        labels: &BTreeMap<String, u64>,
    ) -> Checked {
        if ["entry", "gsh"].into_iter().find(|&once| once == directive).is_some_and(|once| !self.seen.insert(once)) {
            return Err(arguments.mistake(format!("a shader has one `.{directive}`; `.dvle` opens the next shader")));
        }
        let row = |table, index| Some(Subject::Row(table, index));
        let subject = match directive {
            "dvle" | "gsh" => Some(Subject::Stage),
            "entry" => Some(Subject::Entry),
            "label" | "strings" => None,
            "out" | "output" => row(Table::Outputs, self.shader.outputs.len()),
            "setf" | "seti" | "setb" | "constant" => row(Table::Constants, self.shader.constants.len()),
            _ => row(Table::Uniforms, self.shader.uniforms.len()),
        };
        self.spans.extend(subject.map(|subject| (subject, span)));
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
            "gsh" => (self.shader.kind, self.shader.geometry) = geometry(arguments)?.fields(),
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
            _ => self.add_uniform(Bank::ALL.into_iter().find(|&bank| directive_of(bank) == directive), arguments)?,
        }
        Ok(())
    }

    /// Without a bank, the registers are given in the table's own numbering.
    fn add_uniform(&mut self, bank: Option<Bank>, arguments: &mut Arguments) -> Checked {
        let name = arguments.required()?;
        let word = match bank {
            Some(Bank::Input) if name.is("-") => {
                self.nameless_inputs |= arguments.required()?.registers(Bank::Input)?.input_mask();
                return Ok(());
            }
            Some(bank) => arguments.required()?.registers(bank)?.word(),
            None => {
                let [first, last] = arguments.several(|arguments| arguments.required()?.number(u16::MAX.into()))?;
                first | last << 16
            }
        };
        self.uniform_names.push(Name::new(name, arguments.options([("at", ANY)])?[0])?);
        self.shader.uniforms.push([0, word]);
        Ok(())
    }

    /// Whether `.entry` or a label says where it starts.
    pub fn has_entry(&self, labels: &BTreeMap<String, u64>) -> bool {
        self.entry.is_some() || labels.contains_key("main")
    }

    pub fn finish(self, labels: &BTreeMap<String, u64>, code_words: u32) -> (Shader, BTreeMap<Subject, Span>) {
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
        shader.version = version.map_or(Shader::VERSION, |version| version as u16);
        shader.kind = kind.map_or(shader.kind, |kind| kind as u8);
        shader.geometry = geometry.map_or(shader.geometry, u32::to_le_bytes);
        shader.merge = merge.map_or(shader.usual_merge(), |merge| merge as u8);
        shader.input_mask = inputs.map_or(shader.named_inputs() | self.nameless_inputs, |mask| mask as u16);
        shader.output_mask = outputs.map_or(shader.listed_outputs(), |mask| mask as u16);
        (shader, self.spans)
    }
}

fn geometry(arguments: &mut Arguments) -> Checked<Stage> {
    let vertices = |arguments: &mut Arguments| Ok(arguments.required()?.number(u8::MAX.into())? as u8);
    Ok(match arguments.required()?.one_of(&MODES)? {
        0 => Stage::GeometryPoint,
        1 => Stage::GeometryVariable { vertices: vertices(arguments)? },
        _ => {
            Stage::GeometryFixed { start: arguments.required()?.register(Bank::Float)?, vertices: vertices(arguments)? }
        }
    })
}

fn output(arguments: &mut Arguments) -> Checked<[u32; 2]> {
    let (semantic, _) = Semantic::ALL[arguments.required()?.one_of(&Semantic::ALL.map(|(_, name)| name))?];
    let (register, lanes) = arguments.required()?.output()?;
    let ([head, mask], [unknown]) =
        (Output { semantic, register, lanes }.words(), arguments.options([("unknown", ANY)])?);
    match unknown.unwrap_or(0) {
        unknown if unknown & 0xf == 0 => Ok([head, mask | unknown]),
        _ => Err(arguments.mistake("the low four bits of `unknown` are the lanes, and must be 0")),
    }
}

fn constant(directive: &str, arguments: &mut Arguments) -> Checked<[u32; 5]> {
    let register = arguments.required()?;
    Ok(match directive {
        "setf" => {
            let (register, value) = (register.register(Bank::Float)?, [Float24::default(); 4]);
            // `bits(...)` may give more than the 24 bits of a float.
            let ([head, ..], [x, y, z, w]) =
                (Constant::Float { register, value }.words(), arguments.several(Arguments::float)?);
            [head, x, y, z, w]
        }
        "seti" => {
            let register = register.register(Bank::Integer)?;
            Constant::Integer { register, value: arguments.several(|each| each.required()?.byte())? }.words()
        }
        _ => {
            let register = register.register(Bank::Bool)?;
            let spelling = arguments.required()?.one_of(&["false", "true", "off", "on", "0", "1"])?;
            Constant::Bool { register, value: spelling % 2 == 1 }.words()
        }
    })
}
