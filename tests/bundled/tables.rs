//! Every item that docs/tables.md names exists in its revision, and a `test` line reaches it.

use std::collections::{BTreeSet, HashMap};
use std::fs;

use isa_dsl::Description;
use isa_dsl::interpret::{Reader, State};
use isa_dsl::model::{Format, FormatId, Kind, Model, TestClaim, Typed};

use crate::{description, packing};

/// The names of a format and of its members.
fn names(format: &Format) -> impl Iterator<Item = String> {
    let members =
        format.named_fields().map(|(field, _)| &field.about).chain(format.values.iter().map(|each| &each.about));
    members.map(|member| format!("{}.{}", format.about.name, member.name)).chain([format.about.name.clone()])
}

/// Adds a format, what it extends, and the formats of its fields, values and tested columns.
fn reach(model: &Model, id: FormatId, reached: &mut BTreeSet<String>) {
    let format = &model[id];
    reached.extend(names(format));
    let columns = format.tables.iter().flat_map(|table| &table.tested).map(|column| &column.value);
    let members = format.named_fields().map(|(_, value)| value).chain(format.values.iter().map(|each| &each.value));
    // An opcode table has all the fields that it extends, and a word of it only those of its row.
    let inner = members.chain(columns).filter_map(Typed::word).filter(|_| format.kind != Kind::Opcodes);
    inner.filter(|word| word.format != id).for_each(|word| reach(model, word.format, reached));
    let mut base = format.base;
    while let Some(id) = base {
        reached.insert(model[id].about.name.clone());
        base = model[id].base;
    }
}

/// What the words and bundles of the `test` lines are made of.
fn tested(description: &Description) -> BTreeSet<String> {
    let (model, mut reached) = (description.model(), BTreeSet::new());
    for test in &model.tests {
        match &test.claim {
            TestClaim::Word { word, .. } => {
                reach(model, word.format, &mut reached);
                let reader = Reader::bare(description, &[], 0);
                let eval = |term, args: &[i128]| model.terms.eval(term, args, &reader.scene(0));
                let args: Vec<i128> = word.args.iter().map(|&arg| eval(arg, &[]).unwrap_or(0)).collect();
                let row = model[word.format].row.and_then(|row| eval(row, &args));
                if let Some(inner) = row.and_then(|row| model[word.format].variants[row as usize].word.as_ref()) {
                    reach(model, inner.format, &mut reached);
                }
            }
            TestClaim::Code { bytes, .. } => {
                let mut reader = Reader::bare(description, bytes, test.address);
                while let Some(record) = reader.next() {
                    let State::Decoded(unit, layout) = record.state else { continue };
                    let (unit, name) = (&model[unit], &model[model[unit].format].about.name);
                    let layout = &unit.layouts[layout];
                    let pieces = layout.elements.iter().filter_map(|element| Some(&unit.pieces[element.piece?].about));
                    let slots = layout.moves.iter().map(|each| &model[each.store].about);
                    reached.extend(pieces.chain(slots).map(|part| format!("{name}.{}", part.name)));
                    reached.insert(name.clone());
                    for op in reader.ops().chain(reader.parts()) {
                        reach(model, op.line.word.format, &mut reached);
                        reader.format(&op).into_iter().for_each(|(format, _)| reach(model, format, &mut reached));
                    }
                }
            }
        }
    }
    reached
}

/// What a revision tests, and those of its pieces that the default revision tests: each is written once for both.
fn tested_in(isa: &str) -> BTreeSet<String> {
    let revision = description(isa);
    let (model, mut reached) = (revision.model(), tested(&revision));
    if let Some((name, _)) = isa.split_once('@') {
        let by_default = tested(&description(name));
        for unit in &model.units {
            let pieces =
                unit.pieces.iter().map(|piece| format!("{}.{}", model[unit.format].about.name, piece.about.name));
            reached.extend(pieces.filter(|piece| by_default.contains(piece)));
        }
    }
    reached
}

fn quoted(cell: &str) -> impl Iterator<Item = &str> {
    cell.split('`').skip(1).step_by(2)
}

#[test]
fn every_item_of_the_page_exists_and_is_tested() {
    let page = fs::read_to_string("docs/tables.md").unwrap().replace('\r', "");
    let (mut reached, mut missing, mut tables) = (HashMap::new(), Vec::new(), 0);
    for table in page.split("\n\n").filter(|paragraph| paragraph.starts_with('|')) {
        let rows: Vec<Vec<&str>> = table.lines().map(|line| line.trim_matches('|').split('|').collect()).collect();
        for (column, heading) in rows[0].iter().enumerate().skip(1) {
            let isa = quoted(heading).next().unwrap();
            let reached = reached.entry(isa).or_insert_with(|| tested_in(isa));
            for row in &rows[2..] {
                assert!(quoted(row[column]).next().is_some(), "{row:?} names no item");
                missing.extend(quoted(row[column]).filter(|item| !reached.contains(*item)).map(|item| (isa, item)));
            }
        }
        tables += 1;
    }
    assert_eq!(tables, 5);
    assert!(missing.is_empty(), "no `test` line reaches {missing:?}");
}

#[test]
fn both_bifrost_documents_have_every_quadword_format_and_pos() {
    let mut dice = fastrand::Rng::with_seed(1);
    for isa in ["bifrost@early", "bifrost@notes"] {
        let description = description(isa);
        for count in 1..=8 {
            for given in 0..=packing::room_for_constants(count) {
                let tuples: Vec<_> = (0..count).map(|_| dice.u128(..1 << 78)).collect();
                let constants: Vec<_> = (0..given).map(|_| dice.u64(..1 << 60)).collect();
                let (header, constants) = (dice.u64(..1 << 35), packing::with_dummies(count, &constants));
                let code = packing::clause(header, &tuples, &constants);
                let mut reader = Reader::bare(&description, &code, 0);
                let State::Decoded(unit, _) = reader.read_at(0).state else {
                    // The early notes lack the last value of `pos`.
                    assert_eq!((isa, count, constants.len()), ("bifrost@early", 6, 7));
                    continue;
                };
                let slots: Vec<_> = description.model()[unit].stores.iter().map(|&slot| reader.entries(slot)).collect();
                let expected = [vec![header.into()], tuples, constants.into_iter().map(u128::from).collect()];
                assert_eq!(slots, expected, "{isa}");
            }
        }
    }
}
