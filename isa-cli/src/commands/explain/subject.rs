//! Turns what was typed into code.

use std::path::Path;
use std::str::FromStr;

use isa_dsl::bits::width_of;
use isa_dsl::diagnostic::nearest;
use isa_dsl::interpret::image::word_bytes;
use isa_dsl::interpret::{Reader, State};
use isa_dsl::model::{FormatId, Kind};
use isa_dsl::notation::{counted, number};
use isa_dsl::{Description, Program};

use crate::error::{self, Error, Result};
use crate::hex::{self, Form};
use crate::input;
use crate::pool;
use crate::select::require_code;

/// What messages call an argument.
const NAME: &str = "<argument>";
/// More than this is a job for `isa disasm`.
const MOST_BYTES: usize = 4096;

/// The argument `POOL[INDEX]=NUMBER,...`.
#[derive(Clone)]
pub struct Entries {
    pool: String,
    first: u64,
    values: Vec<u128>,
}

impl FromStr for Entries {
    type Err = &'static str;

    fn from_str(argument: &str) -> std::result::Result<Self, Self::Err> {
        let parsed = || {
            let (target, values) = argument.split_once('=')?;
            let (pool, first) = match target.split_once('[') {
                Some((pool, index)) => (pool, input::parse_number(index.strip_suffix(']')?).ok()?),
                None => (target, 0),
            };
            let values = values.split(',').map(|value| number(value.trim())).collect::<Option<_>>()?;
            Some(Self { pool: pool.to_owned(), first, values })
        };
        parsed().ok_or("expected a pool and numbers, such as descriptors=0x36f,0x6c368 or descriptors[5]=0x36f")
    }
}

impl Entries {
    /// Entries before the first that is given become 0, if the pool lacks them.
    pub fn fill(&self, description: &Description, program: &mut Program) -> Result {
        let name = &self.pool;
        let shape = pool::named(description, name)?;
        let end = self.first.saturating_add(self.values.len() as u64);
        if end > shape.count.into() || self.values.iter().any(|&value| width_of(value) > shape.width) {
            return Err(Error::usage(format!(
                "`{name}` holds up to {} of {}",
                counted(shape.count, "entry"),
                counted(shape.width, "bit")
            )));
        }
        let entries = program.pools.entry(name.clone()).or_default();
        entries.resize(entries.len().max(end as usize), 0);
        entries[self.first as usize..end as usize].copy_from_slice(&self.values);
        Ok(())
    }
}

/// A number in hex, with or without its `0x`.
fn hex_number(text: &str) -> Option<u128> {
    let text = text.trim().to_ascii_lowercase();
    number(&format!("0x{}", text.strip_prefix("0x").unwrap_or(&text)))
}

/// One text for each word or bundle that is asked about. A dump that was pasted without quotes is one.
pub fn arguments(given: &[String]) -> Result<Vec<String>> {
    if given.len() > 2 && given.iter().all(|each| is_hex(each)) {
        return Ok(vec![given.join(" ")]);
    }
    given.iter().map(|each| if each == "-" { input::read_assembly(Path::new("-")) } else { Ok(each.clone()) }).collect()
}

/// A mnemonic such as `add` has only hex digits too, but no decimal one.
fn is_hex(text: &str) -> bool {
    let mut words = text.split(|each: char| each.is_whitespace() || each == ',').filter(|word| !word.is_empty());
    let is_number =
        |word: &str| word.strip_prefix("0x").unwrap_or(word).chars().all(|c| c.is_ascii_hexdigit() || c == '_');
    let is_mnemonic = |word: &str| word.len() % 2 == 1 && word.chars().all(char::is_alphabetic);
    text.trim_start().starts_with(|each: char| each.is_ascii_digit())
        || words.clone().all(is_number) && !words.next().is_some_and(is_mnemonic)
}

/// The format called `name`, and the word of it that `text` gives in hex.
pub fn word_of(description: &Description, name: &str, text: &str) -> Result<(FormatId, u128)> {
    let formats =
        || description.model().formats().filter(|(_, format)| format.width > 0 && !matches!(format.kind, Kind::Row(_)));
    let (id, format) = formats().find(|(_, format)| format.about.name == name).ok_or_else(|| {
        let error = Error::usage(format!("{} has no format or enum `{name}` with bits", description.name()));
        let near = nearest(name, formats().map(|(_, format)| &*format.about.name));
        near.into_iter().fold(error, |error, near| error.help(format!("did you mean `{near}`?")))
    })?;
    let bits = hex_number(text).filter(|&bits| width_of(bits) <= format.width);
    Ok((
        id,
        bits.ok_or_else(|| {
            Error::input(format!("`{text}` is not a hex number of up to {}", counted(format.width, "bit")))
        })?,
    ))
}

/// The code that `text` stands for, at the address and with the pools of `setting`.
pub fn program(description: &Description, text: &str, form: Option<Form>, mut setting: Program) -> Result<Program> {
    require_code(description).map_err(|error| error.help("`--as FORMAT` reads a word of any format"))?;
    let program = if form.is_none() && !is_hex(text) {
        assemble(description, text, &setting)?
    } else {
        // A word of hex letters alone, such as `fadd`, is a mnemonic if it can be.
        let as_assembly =
            (form.is_none() && !text.contains(char::is_numeric)).then(|| assemble(description, text, &setting));
        if let Some(Ok(program)) = as_assembly {
            program
        } else {
            setting.code = bytes(description, text, form)?;
            setting
        }
    };
    match program.code.len() {
        0 => Err(Error::input("there is no code to explain")),
        1..=MOST_BYTES => Ok(program),
        size => {
            Err(Error::input(format!("{size} bytes are too many to explain"))
                .help("`--file` and `--offset` pick one word"))
        }
    }
}

fn bytes(description: &Description, text: &str, form: Option<Form>) -> Result<Vec<u8>> {
    let model = description.model();
    let first = |code: &[u8]| Reader::bare(description, code, 0).next();
    let decodes = |code: &Vec<u8>| first(code).is_some_and(|record| matches!(record.state, State::Decoded(..)));
    if let (None, Some(word)) = (form, hex_number(text)) {
        // One number is one word, with or without its leading zeros.
        let digits = text.trim().trim_start_matches("0x").replace('_', "").len();
        let mut sizes: Vec<usize> = model.word_sizes().filter(|size| 2 * size >= digits).collect();
        sizes.sort_unstable();
        let words: Vec<Vec<u8>> = sizes.iter().map(|&size| word_bytes(word, size, model.big_endian)).collect();
        let is_whole = |code: &&Vec<u8>| {
            let longer = [code, &[0; 16][..]].concat();
            first(&longer).is_some_and(|record| record.size == code.len())
        };
        if let Some(code) = words.iter().find(is_whole).or(words.first()) {
            return Ok(code.clone());
        }
    }
    hex::parse(NAME, text, form, description).or_else(|doubt| {
        // The bytes are shown with their reading, so a doubt about their order is settled by trying.
        let readings = [Form::Bytes, Form::Words].map(|form| hex::parse(NAME, text, Some(form), description).ok());
        let readings: Vec<Vec<u8>> =
            readings.into_iter().flatten().filter(|_| form.is_none() && !text.contains("0x")).collect();
        readings.iter().find(|code| decodes(code)).or(readings.first()).cloned().ok_or(doubt)
    })
}

fn assemble(description: &Description, text: &str, setting: &Program) -> Result<Program> {
    let assembly = isa_analysis::explain::assemble(description, NAME, text, setting)?;
    error::show(&assembly.warnings);
    Ok(assembly.program)
}
