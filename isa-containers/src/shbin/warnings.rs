//! What a file may say, but picasso refuses to write or libctru cannot load.

use std::collections::HashSet;
use std::fmt;

use super::layout::{Part, Table};
use super::strings::name_at;
use super::{Bank, Constant, Output, Registers, Semantic, Shader, Shbin, Stage};

/// libctru uploads so many words to a vertex unit, and drops the rest.
const VERTEX_WORDS: usize = 512;
/// A branch has 12 bits for its target.
const CODE_WORDS: usize = 4096;
const DESCRIPTORS: usize = 128;
/// libctru's output map has room for so many registers, and it does not check.
const MAPPED_OUTPUTS: u8 = 7;

/// Something in a sound file that will not work on the console.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub(crate) subject: Option<(usize, Subject)>,
    pub(crate) message: String,
}

/// The part of a shader that a warning is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Subject {
    Stage,
    Entry,
    /// The entry of that index.
    Row(Table, usize),
}

impl Warning {
    /// The index of the shader that it is about, unless it is about the whole file.
    pub fn shader(&self) -> Option<usize> {
        self.subject.map(|(shader, _)| shader)
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(shader) = self.shader() {
            write!(out, "shader {shader}: ")?;
        }
        out.write_str(&self.message)
    }
}

impl Shbin {
    /// What would keep libctru from loading this file, or the GPU from running it as it says.
    /// The instructions are not looked at.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings: Vec<_> =
            self.file_faults().into_iter().map(|message| Warning { subject: None, message }).collect();
        for (index, shader) in self.shaders.iter().enumerate() {
            let header =
                [(Subject::Stage, shader.stage_fault()), (Subject::Entry, shader.entry_fault(self.code.len()))];
            let faults = header.into_iter().chain(shader.output_faults()).chain(shader.uniform_faults());
            warnings.extend(
                faults
                    .chain(shader.constant_faults())
                    .filter_map(|(subject, fault)| Some(Warning { subject: Some((index, subject)), message: fault? })),
            );
        }
        warnings
    }

    fn file_faults(&self) -> Vec<String> {
        let (words, descriptors, mut faults) = (self.code.len(), self.descriptors.len(), Vec::new());
        if self.shaders.is_empty() {
            faults.push("the file has no shader".to_owned());
        } else if words > VERTEX_WORDS && self.shaders.iter().all(|shader| shader.stage() == Some(Stage::Vertex)) {
            faults.push(format!("the code has {words} words, and a vertex shader gets only the first {VERTEX_WORDS}"));
        } else if words > CODE_WORDS {
            faults.push(format!("the code has {words} words, and the GPU holds {CODE_WORDS}"));
        }
        if descriptors > DESCRIPTORS {
            faults.push(format!("the file has {descriptors} descriptors, and the GPU holds {DESCRIPTORS}"));
        }
        // libctru never looks at the labels.
        let is_loaded = |part: &Part| !matches!(part, Part::Shader(_, Some(Table::Labels)));
        let unaligned = self.unaligned_parts().into_iter().filter(is_loaded);
        faults.extend(unaligned.map(|part| format!("`{part}` is not at a multiple of 4 bytes, as libctru assumes")));
        faults
    }
}

/// For each entry of a table, what `check` finds wrong with it.
fn rows<T: Copy>(
    table: Table,
    entries: &[T],
    mut check: impl FnMut(T) -> Option<String>,
) -> impl Iterator<Item = (Subject, Option<String>)> {
    entries.iter().enumerate().map(move |(index, &entry)| (Subject::Row(table, index), check(entry)))
}

impl Shader {
    fn stage_fault(&self) -> Option<String> {
        match self.stage() {
            None if self.kind == Stage::GEOMETRY => Some(format!("there is no geometry mode {}", self.geometry[0])),
            None => Some(format!("type {} is neither a vertex shader nor a geometry shader", self.kind)),
            Some(Stage::GeometryFixed { vertices: 0, .. }) => Some("the array of vertices is empty".to_owned()),
            // Each vertex takes at least one register.
            Some(Stage::GeometryFixed { start, vertices }) if start.saturating_add(vertices) > Bank::Float.count() => {
                Some(format!("the array of vertices at c{start} runs past c95"))
            }
            Some(_) => None,
        }
    }

    fn entry_fault(&self, words: usize) -> Option<String> {
        let [start, end] = self.entry.map(|word| word as usize);
        if start >= words {
            Some(format!("the entry point is word {start}, which is outside the code"))
        } else if end < start || end > words {
            Some(format!("the entry procedure ends at word {end}, which is before its start or outside the code"))
        } else if end.max(start + 1) > VERTEX_WORDS && self.stage() == Some(Stage::Vertex) {
            Some(format!("the entry procedure is not within the {VERTEX_WORDS} words that a vertex shader gets"))
        } else {
            None
        }
    }

    fn output_faults(&self) -> impl Iterator<Item = (Subject, Option<String>)> {
        let mut taken = [0; Output::REGISTERS as usize];
        rows(Table::Outputs, &self.outputs, move |words| {
            let Some(output) = Output::read(words) else {
                return Some(format!(
                    "the output {:#x}, {:#x} has no known meaning, register or lanes",
                    words[0], words[1]
                ));
            };
            let taken = &mut taken[usize::from(output.register)];
            let earlier = std::mem::replace(taken, *taken | output.lanes);
            if output.register >= MAPPED_OUTPUTS && output.semantic != Semantic::Dummy {
                Some(format!("`{output}` makes libctru write past its output map; above o6, only `dummy` is allowed"))
            } else if output.register >= MAPPED_OUTPUTS && self.kind == Stage::GEOMETRY {
                Some(format!("a geometry shader has no o{}; its outputs end at o6", output.register))
            } else {
                (earlier & output.lanes != 0).then(|| format!("`{output}` shares a lane with an earlier output"))
            }
        })
    }

    fn uniform_faults(&self) -> impl Iterator<Item = (Subject, Option<String>)> {
        let (mut names, mut taken) = (HashSet::new(), HashSet::new());
        rows(Table::Uniforms, &self.uniforms, move |[offset, word]| {
            let Some(name) = name_at(&self.strings, offset) else {
                return Some(format!("a uniform has no name at offset {offset:#x} of the string table"));
            };
            let (is_new, name) = (names.insert(name), name.escape_ascii());
            let Some(registers @ Registers { bank, first, last }) = Registers::read(word) else {
                return Some(format!("the uniform `{name}` is in no range of registers"));
            };
            let shared = (first..=last).filter(|&register| !taken.insert((bank, register))).count();
            if is_new {
                (shared > 0).then(|| format!("`{name}`, in {registers}, overlaps an earlier uniform"))
            } else {
                Some(format!("two uniforms are called `{name}`, and libctru finds only the first"))
            }
        })
    }

    /// A constant in a uniform's register is no fault: it is that uniform's first value.
    fn constant_faults(&self) -> impl Iterator<Item = (Subject, Option<String>)> {
        let mut taken = HashSet::new();
        rows(Table::Constants, &self.constants, move |words| match Constant::read(words).map(Constant::register) {
            Some(register) => {
                (!taken.insert(register)).then(|| format!("{register} is set twice, and the last value wins"))
            }
            None => Some(format!("the constant {:#010x} has no known kind or register", words[0])),
        })
    }
}
