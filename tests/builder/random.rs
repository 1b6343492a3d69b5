//! Builds programs of random descriptions. The builder's tables are made here, so that no Rust has to be compiled.

use isa_dsl::lower::program::Catalog;
use isa_dsl::term::{Text, TextId};
use isa_dsl::walk::Record;
use isa_dsl::{Description, Origin, Program};
use isakit::__private::builder::{self, Assembler, Instruction};
use isakit::{AssembleError, Label};

use crate::generator::dice::{Dice, seeds};
use crate::generator::{Names, description};
use crate::parts::{Parts, take_apart};

/// The names of the holes that take a label.
fn targets(description: &Description) -> Vec<&str> {
    let terms = &description.model().terms;
    let target = |text| match terms[TextId(text)] {
        Text::Hole(name, inner) if matches!(terms[inner], Text::Label { .. }) => Some(&terms[name]),
        _ => None,
    };
    (0..terms.text_count() as u32).filter_map(target).collect()
}

/// Adds `record`, and gives its lines as assembly. `label` may give a last operand of that name a label in its place.
fn add(
    code: &mut Assembler,
    description: &Description,
    record: &Record,
    mut label: impl FnMut(&str) -> Option<(usize, Label)>,
) -> (String, Result<(), AssembleError>) {
    let model = description.model();
    let number =
        record.bundle.and_then(|name| model.code.iter().position(|&unit| model[model[unit].format].about.name == name));
    let (mut bundle, mut source) = (code.begin(number.map(|number| number as u32)), String::new());
    if let Some(opening) = &record.opening {
        bundle.with(opening.split_once(' ').map_or("", |(_, rest)| rest));
        source += &format!("{opening}\n");
    }
    for op in &record.instructions {
        let lines = number.into_iter().flat_map(|number| Catalog::lines(&model[model.code[number]]));
        let line = lines.zip(0..).find(|((_, line), _)| (0..64).any(|entry| Some(model.path(line, entry)) == op.slot));
        let Parts { mnemonic, operands } = take_apart(op, line.map_or("", |((_, line), _)| &line.before));
        let (mut built, mut text) = (Instruction::new(&mnemonic), op.text.clone());
        let count = operands.len();
        for (index, (own, operand)) in operands.into_iter().enumerate() {
            let start = text.strip_suffix(&own).filter(|start| start.ends_with(' ') && index + 1 == count);
            match start.zip(operand).and_then(|(start, operand)| Some((start, label(operand.name)?))) {
                Some((start, (number, label))) => (text, built) = (format!("{start}L{number}"), built.operand(label)),
                None => built = built.operand(&*own),
            }
        }
        bundle.add(line.map_or(0, |(_, number)| number), &built);
        source +=
            &line.map_or_else(|| format!("{text}\n"), |((_, line), _)| format!("{text} {{slot={}}}\n", line.name));
    }
    (source, bundle.end())
}

/// How many records were built, and how many of their operands were labels.
fn check(seed: u64, text: &str) -> (usize, usize) {
    let (description, mut dice) = (Description::compile(&Origin::text("test.isa", text), None).unwrap(), Dice(seed));
    let Catalog { bytes, text, .. } = Catalog::new(description.model()).unwrap();
    let (catalog, targets) = (builder::Catalog::new(bytes.leak(), text.leak()), targets(&description));
    let mut noise = Program::new(Vec::from_iter((0..600).map(|_| dice.roll() as u8)));
    for (id, pool) in description.model().pools() {
        let shape = description.model().terms[id];
        let entries = (0..shape.count.min(16)).map(|_| u128::from(dice.roll()) & isa_dsl::bits::ones(shape.width));
        noise.pools.insert(pool.about.name.clone(), entries.collect());
    }
    let has_text =
        |record: &Record| record.fault.is_none() && record.instructions.iter().all(|op| !op.text.starts_with(".raw"));
    let (records, mut totals) = (Vec::from_iter(description.records(&noise).filter(has_text)), (0, 0));
    for records in records.chunks(12) {
        let (mut buffer, mut source, mut counts) = (vec![0; 1 << 16], String::new(), (0, 0));
        let mut code = Assembler::new(catalog, &mut buffer, 0);
        let labels: Vec<Label> = records.iter().map(|_| code.label()).collect();
        for (number, record) in records.iter().enumerate() {
            code.bind(labels[number]);
            let (lines, added) = add(&mut code, &description, record, |name| {
                let number = targets.contains(&name).then(|| dice.below(labels.len()))?;
                counts.1 += 1;
                Some((number, labels[number]))
            });
            source += &format!("L{number}:\n");
            match added {
                Ok(()) => (source, counts.0) = (source + &lines, counts.0 + 1),
                Err(error) => {
                    assert!(description.assemble("a.s", &(source.clone() + &lines)).is_err(), "{error}:\n{lines}")
                }
            }
        }
        match (code.finish(), description.assemble("a.s", &source)) {
            (Ok(built), Ok(assembly)) => {
                assert_eq!(built.code(), assembly.program.code, "{source}");
                assembly
                    .program
                    .pools
                    .iter()
                    .for_each(|(name, entries)| assert_eq!(&Vec::from_iter(built.pool(name).unwrap()), entries));
                totals = (totals.0 + counts.0, totals.1 + counts.1);
            }
            (Err(_), Err(_)) => {}
            (built, assembly) => panic!(
                "{built:?}, but the assembler gives {:?}:\n{source}",
                assembly.map(|each| each.program).map_err(|error| error.to_string())
            ),
        }
    }
    totals
}

#[test]
fn the_builder_agrees_with_the_assembler() {
    let (mut records, mut labels, mut failed) = (0, 0, Vec::new());
    // The sizes of five more can settle in several ways, and the last has a row that reads its pool.
    for seed in seeds(24).chain([53, 263, 281, 344, 350, 524]) {
        let text = description(seed, [Names::Plain, Names::Awkward][seed as usize % 2]);
        match std::panic::catch_unwind(|| check(seed, &text)) {
            Ok(counts) => (records, labels) = (records + counts.0, labels + counts.1),
            Err(_) => {
                eprintln!("That was seed {seed}:\n{text}");
                failed.push(seed);
            }
        }
    }
    assert!(failed.is_empty(), "these seeds fail: {failed:?}");
    assert!(records > 500 && labels > 20, "only {records} records and {labels} labels were built");
}
