//! Calls every constructor, getter and setter of the bundled modules. No list of them is kept by hand: this writes a
//! program from the models, with a shim for each, and `checks.rs` is the rest of that program.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use heck::{ToSnakeCase, ToUpperCamelCase};
use isa_dsl::lower::operands::operands;
use isa_dsl::model::{Format, Kind, Model};
use isa_dsl::term::{FIRST_PARAMETER, Mode, Reads, TermId};

use crate::description;

/// The name of a method, by the rules of docs/generated-api.md.
fn method(name: &str) -> String {
    let name = name.to_snake_case();
    match name.as_str() {
        "bits" | "break" | "loop" | "type" | "move" => name + "_",
        _ if name.starts_with(|first: char| first.is_ascii_digit()) => format!("n{name}"),
        _ => name,
    }
}

fn path(model: &Model, format: &Format) -> String {
    let name = format.about.name.to_upper_camel_case();
    match format.kind {
        Kind::Row(table) => format!("isa::{}::{name}", method(&model[table].about.name)),
        _ => format!("isa::{name}"),
    }
}

/// What a method of `format` takes in order to work out `term`, from the frame `args`.
fn arguments(model: &Model, format: &Format, term: TermId) -> String {
    let reads = model.terms.facts(term).reads;
    let parameters = (FIRST_PARAMETER..).take(format.parameters.len()).filter(|&at| reads.any(Reads::arg(at)));
    let context = reads.any(Reads::CONTEXT).then(|| "&isa::Context::new(),".to_owned());
    parameters.map(|at| format!("of(args[{at}])?,")).chain(context).collect()
}

fn format_shim(model: &Model, format: &Format) -> String {
    let (path, mut getters, mut setters) = (path(model, format), String::new(), String::new());
    for (index, field) in format.fields.iter().enumerate() {
        let Some(value) = field.value() else { continue };
        let is_opcode = value.word().is_some_and(|word| model[word.format].kind == Kind::Opcodes);
        let name = if is_opcode { format!("{}_bits", field.about.name) } else { field.about.name.clone() };
        let (getter, setter) = (method(&name), method(&format!("with_{}", method(&name))));
        let read = arguments(model, format, value.term().unwrap());
        let tested = field.condition.as_ref().map_or(String::new(), |(term, _)| arguments(model, format, *term));
        writeln!(getters, "{index} => word.{getter}({read}).to_i128(),").unwrap();
        writeln!(setters, "{index} => word.{setter}(of(value)?, {tested}).to_i128(),").unwrap();
    }
    let start = format!("let word: {path} = of(args[0])?; match field");
    format!(
        "Accessors {{ new: || {path}::new().to_i128(),
        get: |args, field| {{ {start} {{ {getters} _ => unreachable!() }} }},
        set: |args, field, value| {{ {start} {{ {setters} _ => unreachable!() }} }} }}"
    )
}

fn module(name: &str) -> String {
    let description = description(name);
    let (model, mut items, mut formats, mut rows) = (description.model(), String::new(), String::new(), String::new());
    for (id, format) in model.formats().filter(|(_, format)| format.width > 0) {
        let (id, path) = (id.index(), path(model, format));
        match format.kind {
            Kind::Opcodes => {
                writeln!(items, "opcodes!({path});").unwrap();
                let named =
                    |(_, row): &(_, &isa_dsl::model::Variant)| row.mode != Mode::Also && !row.about.name.is_empty();
                for (index, row) in format.variants.iter().enumerate().filter(named) {
                    let word = &model[row.word.as_ref().unwrap().format];
                    let count = operands(&model.terms, word, word.text.unwrap()).len();
                    let values: String = (0..count).map(|at| format!("Number::of(values[{at}])?,")).collect();
                    let constructor = method(&row.about.name);
                    writeln!(rows, "({id}, {index}, |values| {path}::{constructor}({values}).to_i128()),").unwrap();
                }
            }
            Kind::Enum => writeln!(items, "wrapper!({path});").unwrap(),
            Kind::Format | Kind::Row(_) => {
                writeln!(items, "wrapper!({path});").unwrap();
                writeln!(formats, "({id}, {}),", format_shim(model, format)).unwrap();
            }
            _ => {}
        }
    }
    format!(
        "mod {name} {{ use crate::checks::*; use isakit::{name} as isa; {items}
        pub const SHIMS: Shims = Shims {{ formats: &[{formats}], rows: &[{rows}] }}; }}\n"
    )
}

#[test]
fn every_field_and_row_has_the_bits_of_its_description() {
    let (root, names) = (Path::new(env!("CARGO_MANIFEST_DIR")), ["pica200", "vp1", "riscv", "midgard", "bifrost"]);
    let (checks, modules) = (root.join("tests/bundled/sweep/checks.rs"), names.map(module).concat());
    let calls = names.map(|name| format!("checks::run({:?}, &{name}::SHIMS);", root.join(format!("isa/{name}.isa"))));
    let program = format!(
        "#![allow(warnings)]\n#[macro_use] #[path = {checks:?}] mod checks;\n{modules}fn main() {{ {} }}",
        calls.concat()
    );
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sweep.rs");
    fs::write(&path, program).unwrap();
    trybuild::TestCases::new().pass(path);
}
