//! Files as the programs that a description decodes, and as listings. This serves isakit's own tools.

mod elf;
pub mod shbin;

use std::collections::BTreeMap;
use std::io::{self, Write};

use isa_dsl::{Description, ListingOptions, Program, interpret};

use crate::shbin::Shbin;
use crate::{Error, ErrorKind, hex};

/// The directive that opens a section.
pub const SECTION: &str = "section";

/// The code of one file.
#[derive(Debug, Default)]
pub struct Input {
    /// At least one.
    pub sections: Vec<Section>,
    /// The file, if it is a SHBIN file.
    pub shbin: Option<Shbin>,
    /// What its reader should know, safe to print.
    pub warnings: Vec<String>,
}

/// A stretch of code. All its texts are safe to print.
#[derive(Debug, Default)]
pub struct Section {
    /// Its name, if the file has sections.
    pub name: Option<String>,
    /// The member of an archive that it is in: its index and its name.
    pub member: Option<(usize, String)>,
    /// The code, its address, its pools, and where its symbols and data are.
    pub program: Program,
    /// The best symbol of each address.
    pub symbols: BTreeMap<u64, String>,
    /// The other symbols.
    aliases: Vec<(u64, String)>,
    /// Comments by offset, in order.
    comments: Vec<(usize, String)>,
}

impl From<Program> for Section {
    fn from(program: Program) -> Self {
        Self { program, ..Self::default() }
    }
}

impl From<Program> for Input {
    fn from(program: Program) -> Self {
        Self { sections: vec![program.into()], ..Self::default() }
    }
}

impl Input {
    /// The blocks of hex text that are called `wanted`, or all of them.
    pub fn from_blocks(blocks: Vec<hex::Block>, wanted: &[String]) -> Result<Self, Error> {
        let has_names = blocks.len() > 1;
        let sections = blocks.into_iter().enumerate().map(|(index, block)| {
            let mut program = Program::new(block.bytes);
            program.address = block.address.unwrap_or(0);
            (block.name.or_else(|| has_names.then(|| format!("block{index}"))), program)
        });
        let sections: Vec<_> = sections.collect();
        let names = || sections.iter().filter_map(|(name, _)| name.as_deref());
        require_sections(wanted, names(), || names().map(section_name).collect())?;
        let kept = sections
            .into_iter()
            .filter(|(name, _)| wanted.is_empty() || is_among(name.as_deref().unwrap_or(""), wanted));
        let sections =
            kept.map(|(name, program)| Section { name: name.as_deref().map(section_name), ..program.into() });
        Ok(Self { sections: sections.collect(), ..Self::default() })
    }

    /// Writes the listing: what the container says, then the code.
    pub fn write(&self, description: &Description, options: &ListingOptions, out: &mut dyn Write) -> io::Result<()> {
        let (mut sections, mut member) = (Vec::new(), None);
        for (index, section) in self.sections.iter().enumerate() {
            let program = &section.program;
            let names = section.symbols.clone().into_iter().chain(section.aliases.clone());
            let is_within =
                |address: u64| address.checked_sub(program.address).is_some_and(|at| at <= program.code.len() as u64);
            let (names, outside): (Vec<_>, Vec<_>) = names.partition(|&(address, _)| is_within(address));

            let mut lines = Vec::from_iter((index > 0).then(String::new));
            if std::mem::replace(&mut member, section.member.as_ref()) != member {
                lines.extend(member.map(|(_, name)| format!("; member {name}")));
            }
            lines.extend(section.name.iter().map(|name| format!(".{SECTION} {name}")));
            lines.extend(
                outside.iter().map(|(address, name)| format!("; {name} is at {address:#x}, outside this section")),
            );

            let mut listed = interpret::Section::new(program, names);
            listed.heading = lines.into_iter().map(|line| line + "\n").collect();
            listed.comments.clone_from(&section.comments);
            if let Some(file) = &self.shbin {
                let names = file.labels(description, program);
                file.print(&names, shbin::pooled(program), out)?;
                listed.names.extend(names);
            }
            sections.push(listed);
        }
        description.write_sections(&sections, options, out)
    }
}

/// The sizes and the byte order of the description's words.
pub fn hex_options(description: &Description, form: Option<hex::Form>) -> hex::Options {
    let model = description.model();
    hex::Options { form, word_sizes: model.word_sizes().collect(), big_endian: model.big_endian }
}

/// The bytes of hex text that holds words of `size` bytes and no code, such as the entries of a pool.
pub fn hex_words(text: &str, size: u8, big_endian: bool) -> Result<Vec<hex::Block>, Error> {
    let options = hex::Options { form: None, word_sizes: vec![size.into()], big_endian };
    hex::read(text, &options, Some(hex::Form::WordsOf(size)))
}

/// Whether a section is called one of `wanted`: by the file, by its listing, or with `_` for all punctuation.
fn is_among(name: &str, wanted: &[String]) -> bool {
    wanted.iter().any(|each| each == name || *each == section_name(name) || *each == symbol_name(name))
}

/// Fails unless each of `wanted` is among `found`. `with_code` gives the names to suggest.
fn require_sections<'a>(
    wanted: &[String],
    found: impl Iterator<Item = &'a str> + Clone,
    with_code: impl FnOnce() -> Vec<String>,
) -> Result<(), Error> {
    const MOST_SUGGESTED: usize = 20;
    let is_found = |each: &String| found.clone().any(|name| is_among(name, std::slice::from_ref(each)));
    let Some(missing) = wanted.iter().find(|each| !is_found(each)) else { return Ok(()) };
    let (error, mut names) =
        (Error::new(ErrorKind::NoSuchSection, format!("there is no section `{missing}`")), Vec::new());
    for name in with_code() {
        names.extend((names.len() < MOST_SUGGESTED && !names.contains(&name)).then_some(name));
    }
    Err(if names.is_empty() { error } else { error.with_help(format!("its code is in {}", names.join(", "))) })
}

/// `name` with `_` for each byte that a label cannot have, which takes in all that a terminal would act on.
fn symbol_name(name: &str) -> String {
    safe_name(name, b".$@")
}

/// As [`symbol_name`], for a name that is no label.
fn section_name(name: &str) -> String {
    safe_name(name, b".$@-+")
}

fn safe_name(name: &str, punctuation: &[u8]) -> String {
    let safe =
        |byte: u8| if byte.is_ascii_alphanumeric() || punctuation.contains(&byte) { char::from(byte) } else { '_' };
    name.bytes().map(safe).collect()
}
