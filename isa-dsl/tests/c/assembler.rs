//! Holds the program builder against the assembler for its bytes, and against the Rust builder for its refusals.

use std::fmt::Write;

use isa_dsl::lower::program::Catalog;
use isa_dsl::model::UnitId;
use isa_dsl::term::{Text, TextId};
use isa_dsl::walk::{Operand, Record};
use isa_dsl::{Description, Program};
use isa_runtime::__private::builder::{self, Assembler, Instruction};
use isa_runtime::Label;

use crate::calls::{c_name, shown};
use crate::generator::dice::Dice;
use crate::parts::{Parts, address, take_apart};
use crate::toolchain::Project;

const BUFFER: usize = 1 << 21;

#[derive(Clone)]
enum Argument {
    Text(String),
    /// The label before the item of that number.
    Label(usize),
}

#[derive(Clone)]
struct Op {
    /// Its place among the lines of its unit, and among those of all units.
    line: u32,
    slot: usize,
    mnemonic: String,
    operands: Vec<Argument>,
}

/// A word or bundle, as calls and as assembly.
#[derive(Clone)]
pub struct Item {
    /// For a bundle, its place in `code` and the words of its opening line.
    bundle: Option<(u32, String)>,
    ops: Vec<Op>,
    source: Option<String>,
}

impl Item {
    /// A word with one operand.
    pub fn word(mnemonic: &str, operand: &str) -> Self {
        let operands = vec![Argument::Text(operand.to_owned())];
        let ops = vec![Op { line: 0, slot: 0, mnemonic: mnemonic.to_owned(), operands }];
        Self { bundle: None, ops, source: Some(format!("{mnemonic} {operand}\n")) }
    }

    /// A word whose operand is the label of that number.
    pub fn jump(mnemonic: &str, label: usize) -> Self {
        let mut item = Self::word(mnemonic, &format!("L{label}"));
        item.ops[0].operands = vec![Argument::Label(label)];
        item
    }

    /// That of `record`. `label` may give an operand a label in its place.
    fn of(description: &Description, record: &Record, mut label: impl FnMut(&Operand) -> Option<usize>) -> Self {
        let model = description.model();
        let is_own = |unit: UnitId| Some(&*model[model[unit].format].about.name) == record.bundle;
        let number = model.code.iter().position(|&unit| is_own(unit));
        let (mut ops, mut source) =
            (Vec::new(), record.opening.as_ref().map_or(String::new(), |line| format!("{line}\n")));
        for op in &record.instructions {
            let lines = number.into_iter().flat_map(|number| Catalog::lines(&model[model.code[number]]));
            let place =
                lines.zip(0..).find(|((_, line), _)| (0..64).any(|entry| Some(model.path(line, entry)) == op.slot));
            let own = place.map(|((_, line), _)| line);
            let mut all = model.units.iter().flat_map(Catalog::lines);
            let slot = all.position(|(_, line)| own.is_some_and(|own| std::ptr::eq(own, line))).unwrap_or(0);
            let Parts { mnemonic, operands } = take_apart(op, own.map_or("", |line| &line.before));
            let mut text = op.text.clone();
            let operands = operands.into_iter().map(|(spelled, operand)| {
                let is_alone =
                    |at: &usize| text[at + 1 + spelled.len()..].chars().next().is_none_or(|next| next == ',');
                let at =
                    text.find(&format!(" {spelled}")).filter(is_alone).filter(|_| text.matches(&spelled).count() == 1);
                let Some((at, number)) = at.and_then(|at| Some((at, label(operand?)?))) else {
                    return Argument::Text(spelled);
                };
                let prefix = &spelled[..spelled.find(':').map_or(0, |colon| colon + 1)];
                text.replace_range(at + 1..at + 1 + spelled.len(), &format!("{prefix}L{number}"));
                Argument::Label(number)
            });
            ops.push(Op { line: place.map_or(0, |(_, line)| line), slot, mnemonic, operands: operands.collect() });
            source += &own.map_or_else(|| format!("{text}\n"), |line| format!("{text} {{slot={}}}\n", line.name));
        }
        let words = record.opening.as_ref().and_then(|line| line.split_once(' ')).map_or("", |(_, rest)| rest);
        Self { bundle: number.map(|number| (number as u32, words.to_owned())), ops, source: Some(source) }
    }

    /// It with one slip, such as an operand of one of `others`.
    fn damaged(&self, others: &[Self], dice: &mut Dice) -> Self {
        let (mut item, other) = (Self { source: None, ..self.clone() }, &others[dice.below(others.len())]);
        if item.ops.is_empty() || other.ops.is_empty() {
            return item;
        }
        let (at, other) = (dice.below(item.ops.len()), dice.pick(&other.ops));
        let op = &mut item.ops[at];
        let stray = dice.pick(&["0", "-1", "1.5", "0x7fffffff", "4294967295", "1e-3", "-0x80", "70000", "x", "?"]);
        let strays = [other.operands, vec![Argument::Text(stray.to_owned()), Argument::Label(0)]].concat();
        match dice.below(8) {
            0 => op.mnemonic = other.mnemonic,
            1 => {
                let mut parts: Vec<&str> = op.mnemonic.split('.').collect();
                parts[1..].reverse();
                op.mnemonic = parts.join(".");
            }
            2 => _ = op.operands.pop(),
            3 if item.bundle.is_some() => item.ops.push(self.ops[at].clone()),
            _ if op.operands.is_empty() => op.operands.push(dice.pick(&strays)),
            _ => {
                let at = dice.below(op.operands.len());
                op.operands[at] = dice.pick(&strays);
            }
        }
        item
    }

    fn calls(&self) -> String {
        let mut calls = self.bundle.as_ref().map_or(String::new(), |(kind, words)| format!("begin\t{kind}\t{words}\n"));
        for op in &self.ops {
            calls += &self.bundle.as_ref().map_or("push".to_owned(), |_| format!("add\t{}", op.slot));
            let operands = op.operands.iter().map(|operand| match operand {
                Argument::Text(text) => format!("\t={text}"),
                Argument::Label(number) => format!("\t:{number}"),
            });
            _ = writeln!(calls, "\t{}{}", op.mnemonic, operands.collect::<String>());
        }
        calls + if self.bundle.is_some() { "end\n" } else { "" }
    }

    fn add_to(&self, code: &mut Assembler, labels: &[Label]) -> Result<(), String> {
        let mut bundle = code.begin(self.bundle.as_ref().map(|(kind, _)| *kind));
        self.bundle.iter().for_each(|(_, words)| bundle.with(words.as_str()));
        for op in &self.ops {
            let built = op.operands.iter().fold(Instruction::new(&op.mnemonic), |built, operand| match operand {
                Argument::Text(text) => built.operand(text.as_str()),
                Argument::Label(number) => built.operand(labels[*number]),
            });
            bundle.add(op.line, &built);
        }
        bundle.end().map_err(|error| format!("{error:?}"))
    }
}

/// The records of `program` that have a text.
fn records<'a>(description: &'a Description, program: &'a Program) -> Vec<Record<'a>> {
    let has_text =
        |record: &Record| record.fault.is_none() && record.instructions.iter().all(|op| !op.text.starts_with(".raw"));
    description.records(program).filter(has_text).collect()
}

/// The items of `program`, with a label for each target that is one of them.
pub fn items_of(description: &Description, program: &Program) -> Vec<Item> {
    // Targets count from where a record stands once those without a text are gone.
    let (whole, mut program) = (program, program.clone());
    let kept = records(description, whole).into_iter().flat_map(|each| &whole.code[each.offset..][..each.size]);
    program.code = kept.copied().collect();
    let records = records(description, &program);
    let label = |operand: &Operand| records.iter().position(|each| Some(each.offset as i128) == address(operand));
    records.iter().map(|record| Item::of(description, record, label)).collect()
}

/// Programs of a dozen items from `noise`, with labels at random wherever one may stand.
pub fn scrambled(description: &Description, noise: &Program, dice: &mut Dice) -> Vec<Vec<Item>> {
    let terms = &description.model().terms;
    let target = |text| match terms[TextId(text)] {
        Text::Hole(name, inner) if matches!(terms[inner], Text::Label { .. }) => Some(&terms[name]),
        _ => None,
    };
    let targets: Vec<&str> = (0..terms.text_count() as u32).filter_map(target).collect();
    let program = |records: &[Record]| {
        let mut label = |operand: &Operand| targets.contains(&operand.name).then(|| dice.below(records.len()));
        records.iter().map(|record| Item::of(description, record, &mut label)).collect()
    };
    records(description, noise).chunks(12).map(program).collect()
}

/// Calls for `assemble.c`, and what it must print.
pub struct Script<'a> {
    description: &'a Description,
    catalog: builder::Catalog,
    input: String,
    /// Each line, and the calls that lead to it.
    expected: Vec<(String, String)>,
    /// How many instructions are in programs that the assembler gave bytes for, and how many of them have a label.
    pub assembled: usize,
    pub labelled: usize,
    /// The messages that are expected.
    pub errors: Vec<String>,
}

impl<'a> Script<'a> {
    pub fn new(description: &'a Description) -> Self {
        let Catalog { bytes, text, .. } = Catalog::new(description.model()).unwrap();
        let (catalog, input) = (builder::Catalog::new(bytes.leak(), text.leak()), String::new());
        Self { description, catalog, input, expected: Vec::new(), assembled: 0, labelled: 0, errors: Vec::new() }
    }

    fn expect(&mut self, calls: String, outcome: Result<String, String>) {
        self.input += &calls;
        self.errors.extend(outcome.clone().err());
        self.expected.push((outcome.unwrap_or_else(|error| error), calls));
    }

    /// Adds a program. The assembler gives its bytes if all its items have a source, and else the Rust builder does.
    pub fn program(&mut self, items: &[Item], origin: u64) {
        let (mut buffer, mut source, mut kept) = (vec![0; BUFFER], (origin == 0).then(String::new), Vec::new());
        let mut code = Assembler::new(self.catalog, &mut buffer, origin);
        let labels: Vec<Label> = items.iter().map(|_| code.label()).collect();
        _ = writeln!(self.input, "init\t{BUFFER}\t{origin}\t{}", items.len());
        for (number, item) in items.iter().enumerate() {
            code.bind(labels[number]);
            let added = item.add_to(&mut code, &labels);
            let lines = if added.is_ok() { item.source.as_deref() } else { Some("") };
            source = source.zip(lines).map(|(source, lines)| source + &format!("L{number}:\n{lines}"));
            kept.extend(item.ops.iter().filter(|_| added.is_ok()));
            self.expect(format!("bind\t{number}\n{}", item.calls()), added.map(|()| "ok".to_owned()));
        }
        let names = || self.description.model().pools().map(|(_, pool)| &pool.about.name);
        let outcome = code.finish().map_err(|error| format!("{error:?}")).map(|built| {
            let Some(source) = &source else {
                let pools = names().map(|name| built.pool(name).unwrap().collect());
                return printed(built.code(), pools, labels.iter().flat_map(|&label| built.label(label)));
            };
            let assembly = self.description.assemble("a.s", source).unwrap_or_else(|error| panic!("{error}"));
            assert_eq!(built.code(), assembly.program.code, "the Rust builder differs:\n{source}");
            let pools = names().map(|name| assembly.program.pools.get(name).cloned().unwrap_or_default());
            printed(
                &assembly.program.code,
                pools,
                (0..items.len()).map(|number| assembly.labels[&format!("L{number}")]),
            )
        });
        if outcome.is_ok() && source.is_some() {
            let has_label = |op: &&&Op| op.operands.iter().any(|operand| matches!(operand, Argument::Label(_)));
            (self.assembled, self.labelled) =
                (self.assembled + kept.len(), self.labelled + kept.iter().filter(has_label).count());
        }
        self.expect("finish\n".to_owned(), outcome);
    }

    /// Adds `count` short programs, each with a slip in one of `items`.
    pub fn damage(&mut self, items: &[Item], count: usize, dice: &mut Dice) {
        for _ in 0..count.min(2 * items.len()) {
            let mut pair = [0; 2].map(|_| items[dice.below(items.len())].clone());
            pair[0] = pair[0].damaged(items, dice);
            for operand in pair.iter_mut().flat_map(|item| &mut item.ops).flat_map(|op| &mut op.operands) {
                if let Argument::Label(number) = operand {
                    *number %= 2;
                }
            }
            pair[1].source = None;
            self.program(&pair, dice.pick(&[0, 0x1000, u64::MAX - 0x3f]));
        }
    }

    /// Runs it on `header`, which has the prefix `isa`.
    #[track_caller]
    pub fn run(&self, header: &str, compiler: &str) {
        let (model, name) = (self.description.model(), self.description.name());
        let mut glue = String::from("#define SHOW_POOLS");
        for (id, pool) in model.pools() {
            let (ty, show) = match model.terms[id].width.next_power_of_two().max(8) {
                128 => ("struct isa_u128".to_owned(), "SHOW_WIDE"),
                width => (format!("uint{width}_t"), "SHOW_NARROW"),
            };
            _ = write!(glue, " SHOW_POOL(isa_asm_pool_{}, {ty}, {show});", c_name(&pool.about.name));
        }
        for function in ["push", "begin", "add"] {
            let has_it = u8::from(header.contains(&format!("isa_asm_{function}(")));
            _ = write!(glue, "\n#define HAS_{} {has_it}\n", function.to_uppercase());
        }
        let project = Project::new(&[("main.c", include_str!("assemble.c")), ("isa.h", header), ("glue.h", &glue)]);
        project.compile(compiler);
        let output = project.run(&self.input);
        for (found, (expected, calls)) in output.lines().zip(&self.expected) {
            assert!(is_alike(found, expected), "{name}:\n{calls}gives\n{found}\nand not\n{expected}");
        }
        assert_eq!(output.lines().count(), self.expected.len());
    }
}

/// As `assemble.c` prints a program.
fn printed(code: &[u8], pools: impl Iterator<Item = Vec<u128>>, labels: impl Iterator<Item = u64>) -> String {
    let pools =
        pools.flat_map(|entries| [" pool".to_owned(), entries.iter().map(|&each| shown(each as i128)).collect()]);
    let labels = [" labels".to_owned()].into_iter().chain(labels.map(|address| format!(" {address:x}")));
    code.iter().map(|byte| format!("{byte:02x}")).chain(pools).chain(labels).collect()
}

/// The builders number their labels differently, and the Rust one cuts a long quotation short.
fn is_alike(found: &str, expected: &str) -> bool {
    let plain = |line: &str| {
        line.split("label@").map(|part| part.trim_start_matches(char::is_numeric)).collect::<Vec<_>>().join("label@")
    };
    let (found, expected) = (plain(found), plain(expected));
    match expected.split_once("...").zip(expected.rsplit_once("...")) {
        Some(((start, _), (_, end))) => found.starts_with(start) && found.ends_with(end),
        None => found == expected,
    }
}
