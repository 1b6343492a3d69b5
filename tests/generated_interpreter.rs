//! The generated Rust agrees with the interpreter on every example of the manual, and on descriptions made to be
//! awkward. What each has to compare depends on its formats, so this writes a program and runs it.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use isa_dsl::model::{Format, Kind, Model};
use isa_dsl::term::{Reads, SELF_ARG};
use isa_dsl::{Description, Origin, RustOptions};

use generator::Names;

#[path = "../isa-dsl/tests/robustness/generator/mod.rs"]
mod generator;

/// How a method that reads `reads` is called; nothing if it takes parameters.
fn arguments(reads: Reads) -> Option<&'static str> {
    let takes_parameters = reads.without(Reads::arg(SELF_ARG)).any(Reads::ARGS);
    (!takes_parameters).then_some(if reads.any(Reads::CONTEXT) { "(context)" } else { "()" })
}

fn text_arguments(description: &Description, format: &Format) -> Option<&'static str> {
    arguments(description.model().terms.text_facts(description.plans().printing(format.text?)).reads)
}

/// Statements that compare the text, fields and values of each format.
fn format_checks(description: &Description, out: &mut String) {
    let model = description.model();
    let has_bits = |format: &&Format| matches!(format.kind, Kind::Format | Kind::Enum) && format.width > 0;
    for format in model.formats.iter().filter(has_bits) {
        let name = &format.about.name;
        let unwrap = if format.width >= 8 && format.width.is_power_of_two() { "" } else { ".unwrap()" };
        writeln!(out, "impl Number for isa::{name} {{ fn number(self) -> Option<i128> {{ self.bits().number() }} }}")
            .unwrap();
        writeln!(out, "for probe in probes(&description, &program, {name:?}) {{").unwrap();
        writeln!(out, "let (word, context) = (isa::{name}::from_bits(probe.bits as _){unwrap}, &context);").unwrap();
        if let Some(arguments) = text_arguments(description, format) {
            writeln!(out, "probe.text(word.display{arguments});").unwrap();
        }
        let fields = format.named_fields().map(|(field, value)| (&field.about.name, value));
        for (member, value) in fields.chain(format.values.iter().map(|value| (&value.about.name, &value.value))) {
            let term = value.term().filter(|_| value.word().is_none_or(|word| has_bits(&&model[word.format])));
            if let Some(arguments) = term.and_then(|term| arguments(model.terms.facts(term).reads)) {
                writeln!(out, "probe.value({member:?}, word.{member}{arguments}.number());").unwrap();
            }
        }
        out.push_str("}\n");
    }
}

/// An expression for the lines of `value`, a word or bundle of the stream.
fn lines(description: &Description, model: &Model) -> Option<String> {
    let units: Vec<_> = model.code.iter().map(|&unit| &model[unit]).collect();
    let own = match units[..] {
        [] => return None,
        [only] if only.is_bundle => {
            let reads = model.terms.text_facts(model[only.format].text?).reads;
            if reads.any(Reads::ADDRESS | Reads::CODE | Reads::POOL) { "(context)" } else { "()" }
        }
        [only] => text_arguments(description, &model[only.format])?,
        _ => "(context)",
    };
    let has_bundles = units.iter().any(|unit| unit.is_bundle);
    let text = format!("value.display{own}");
    Some(if has_bundles {
        format!("bundle_lines!({text}, value, context)")
    } else {
        format!("vec![{text}.to_string()]")
    })
}

/// A module whose `check` compares the description `text`.
fn module(number: usize, text: &str) -> String {
    let description = Description::compile(&Origin::text("isa", text), None).unwrap();
    let mut body = format!("let description = compile(r###\"{text}\"###);\nlet program = program(&description);\n");
    body.push_str("let context = isa::Context::new().with_code(&program.code, program.address);\n");
    for (_, pool) in description.model().pools() {
        let name = &pool.about.name;
        writeln!(body, "let pool: Vec<_> = program.pools[{name:?}].iter().map(|&entry| entry as _).collect();")
            .unwrap();
        writeln!(body, "let context = context.with_{name}(&pool);").unwrap();
    }
    format_checks(&description, &mut body);
    if let Some(lines) = lines(&description, description.model()) {
        writeln!(body, "assert!(agree(&description, &program, &generated!(context, |value, context| {lines})) > 0);")
            .unwrap();
    }
    if !description.model().code.is_empty() {
        body.push_str("effects_agree(&description, &program, context);\n");
    }
    format!(
        "mod m{number} {{\nuse crate::oracle::*;\nisakit::isa!(mod isa, text = r###\"{text}\"###);\npub fn check() {{\n{body}}}\n}}\n"
    )
}

#[test]
fn texts_values_and_streams_agree() {
    let manual = fs::read_to_string("docs/language.md").unwrap().replace('\r', "");
    let examples = manual.split("```isa\n").skip(1).map(|rest| rest.split("```").next().unwrap().to_owned());
    let files = [
        "docs/toy",
        "tests/generated/arithmetic",
        "tests/generated/encoding",
        "tests/generated/filling",
        "tests/generated/operands",
        "tests/generated/stream",
    ];
    let texts: Vec<String> =
        examples.chain(files.map(|file| fs::read_to_string(format!("{file}.isa")).unwrap())).collect();
    assert!(texts.len() >= 10 + files.len());

    trybuild::TestCases::new().pass(program("generated_interpreter.rs", &texts, ""));
}

/// `ISA_SEEDS=0..200 cargo test --test generated_interpreter random` tries more.
#[test]
fn random_descriptions_compile_without_warnings_and_agree() {
    // The compiler keeps quiet about much in a macro's output, so this is written out as `isa gen` would.
    let written_out = |seed| {
        let description =
            Description::compile(&Origin::text("isa", generator::description(seed, Names::Awkward)), None);
        let items = description.unwrap().rust(&RustOptions::default());
        format!("#[deny(warnings, unused)] pub mod seed{seed} {{ {items} }}\n")
    };
    let cases = trybuild::TestCases::new();
    for seeds in generator::dice::seeds(6).collect::<Vec<_>>().chunks(10) {
        let texts: Vec<String> = seeds.iter().map(|&seed| generator::description(seed, Names::Plain)).collect();
        let others: String = seeds.iter().copied().map(written_out).collect();
        cases.pass(program(&format!("random_from_{}.rs", seeds[0]), &texts, &others));
    }
}

/// Writes a program that compares each of `texts`, and has `others` among its items.
fn program(name: &str, texts: &[String], others: &str) -> PathBuf {
    let oracle = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/generated/oracle.rs");
    let modules: String = texts.iter().enumerate().map(|(number, text)| module(number, text)).collect();
    let calls: String = (0..texts.len()).map(|number| format!("m{number}::check();")).collect();
    let program =
        format!("#![allow(warnings)]\n#[path = {oracle:?}] mod oracle;\n{modules}{others}fn main() {{ {calls} }}");
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, program).unwrap();
    path
}

#[test]
fn the_manual_shows_the_description_that_its_examples_use() {
    let read = |path| fs::read_to_string(path).unwrap();
    assert!(read("docs/generated-api.md").contains(&read("docs/toy.isa")));
}
