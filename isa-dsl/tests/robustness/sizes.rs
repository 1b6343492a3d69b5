//! Programs whose jumps have short and long forms: they settle, every jump arrives, and their listings keep each size.

use isa_dsl::interpret::Reader;
use isa_dsl::term::Printer;

use crate::generator::dice::{Dice, seeds};
use crate::generator::sizes::PERIOD;
use crate::generator::{Names, description};
use crate::random::round_trip;
use crate::{compile, each_case};

#[test]
fn programs_with_short_and_long_jumps_settle_and_come_back() {
    let cases = seeds(20).map(|seed| PERIOD * seed + PERIOD - 1).map(|seed| (seed, description(seed, Names::Plain)));
    each_case(cases, |seed, text| {
        let (description, mut dice, count) = (compile(text).unwrap(), Dice(seed), 60);
        for has_pins in [false, true] {
            let near = |line: usize, dice: &mut Dice| (line + dice.below(25)).saturating_sub(10).min(count);
            let targets: Vec<Option<usize>> =
                (0..count).map(|line| dice.one_in(2).then(|| near(line, &mut dice))).collect();
            let mut source = String::new();
            for (line, target) in targets.iter().enumerate() {
                let pin = if has_pins && dice.one_in(4) { "{.size=5}" } else { "" };
                source += &format!("l{line}: {}\n", target.map_or("nop".to_owned(), |to| format!("jump l{to} {pin}")));
            }
            let assembly = description.assemble("test.s", &format!("{source}l{count}:")).unwrap();
            assert!(assembly.warnings.is_empty(), "{}", assembly.warnings);
            let (mut reader, mut printer) = (Reader::new(&description, &assembly.program), Printer::default());
            for (line, target) in targets.iter().enumerate() {
                assert_eq!(reader.next().unwrap().offset as u64, assembly.labels[&format!("l{line}")]);
                reader.print(&reader.ops().next().unwrap(), &mut printer).unwrap();
                let expected = target.map(|to| i128::from(assembly.labels[&format!("l{to}")]));
                assert_eq!(printer.targets.first().map(|found| found.address), expected, "line {line} of:\n{source}");
            }
            let listing = round_trip(&description, &assembly.program);
            let is_plain =
                |line: &str| !line.contains(".raw") && line.matches('=').count() == line.matches("{.size=").count();
            assert!(listing.lines().all(is_plain), "{listing}");
        }
    });
}
