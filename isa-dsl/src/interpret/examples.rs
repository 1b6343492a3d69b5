//! Runs a description's `test` lines.

use super::solver::Solver;
use super::{Reader, State};
use crate::Description;
use crate::diagnostic::{Code, Diagnostic};
use crate::model::{Test, TestClaim};
use crate::source::Span;
use crate::term::Printer;

/// One message for each `test` line that does not hold.
pub fn run(description: &Description) -> Vec<Diagnostic> {
    let mut solver = None;
    let tests = description.model.tests.iter();
    tests
        .filter_map(|test| failure(description, test).or_else(|| assembly_failure(description, test, &mut solver)))
        .collect()
}

fn assembly_failure<'d>(
    description: &'d Description,
    test: &Test,
    solver: &mut Option<Solver<'d>>,
) -> Option<Diagnostic> {
    let TestClaim::Code { bytes, lines, assembles: true, .. } = &test.claim else { return None };
    let model = &description.model;
    let mut source = vec![super::org_line(model, test.address)];
    source.extend(test.pools.iter().map(|(pool, entries)| super::listing::pool_line(model, *pool, entries)));
    source.extend(lines.iter().map(|(line, _)| line.clone()));
    let solver = solver.get_or_insert_with(|| Solver::new(description));
    solver.takes_names_as_addresses = true;
    let found = match super::assembler::assemble(solver, model, "", &source.join("\n"), &[]) {
        Ok(assembly) if assembly.program.code == *bytes => return None,
        Ok(assembly)
            if bytes.len() <= 16
                && !model.code.iter().any(|&unit| model[unit].is_bundle)
                && assembly.program.code.len() <= 16 =>
        {
            format!("it assembles to {:#x}", super::image::word(&assembly.program.code, model.big_endian))
        }
        Ok(assembly) => format!(
            "it assembles to \"{}\"",
            assembly.program.code.iter().map(|byte| format!("{byte:02x}")).collect::<String>()
        ),
        Err(errors) => {
            format!("it does not assemble: {}", errors.list().iter().find(|each| !each.is_warning())?.message)
        }
    };
    let span = lines.first()?.1.to(lines.last()?.1);
    Some(
        Diagnostic::new(Code::TestFailed, span, "this test does not hold")
            .label(found)
            .help("`=>` tests only what the code prints"),
    )
}

fn failure(description: &Description, test: &Test) -> Option<Diagnostic> {
    let code = if let TestClaim::Code { bytes, .. } = &test.claim { &bytes[..] } else { &[] };
    let mut reader = Reader::bare(description, code, test.address);
    for (pool, entries) in &test.pools {
        reader.set_pool(*pool, entries);
    }
    let failed = |span: Span, found: String| {
        Some(Diagnostic::new(Code::TestFailed, span, "this test does not hold").label(found))
    };
    match &test.claim {
        TestClaim::Word { word, texts, values } => {
            let (model, scene) = (&description.model, reader.scene(0));
            let (format, bits) = (&model[word.format], model.terms.eval(word.bits(), &[], &scene).unwrap_or(0));
            let size = format.sizing.as_ref().and_then(|sizing| model.terms.eval(sizing.size, &[bits], &scene));
            let size = size.map_or(u64::from(format.width / 8), |size| size as u64);
            let scene = crate::term::Scene { end: test.address.wrapping_add(size), ..scene };
            for (text, expected, span) in texts {
                let mut printer = Printer::default();
                match printer.text(&model.terms, *text, &[], &scene).map(|()| printer.finish()) {
                    Some(found) if found == expected.trim() => {}
                    Some(found) => return failed(*span, format!("it prints \"{found}\"")),
                    None => return failed(*span, "it has no text".to_owned()),
                }
            }
            values.iter().find_map(|(name, term, expected, span)| match model.terms.eval(*term, &[], &scene) {
                found if found == *expected => None,
                Some(found) => failed(*span, format!("`{name}` is {found}")),
                None => failed(*span, format!("`{name}` is none")),
            })
        }
        TestClaim::Code { lines, prints, .. } => {
            let printed = if *prints { printed_lines(reader.clone(), false) } else { return None };
            // Listings have a bundle's lines in the order of the stream, and a test may have either order.
            let expected = || lines.iter().map(|(line, _)| line);
            if expected().eq(&printed) || expected().eq(&printed_lines(reader, true)) {
                return None;
            }
            let differs = (0..lines.len().max(printed.len()))
                .find(|&at| lines.get(at).map(|(line, _)| line) != printed.get(at))?;
            match (lines.get(differs), printed.get(differs)) {
                (Some((_, span)), Some(found)) => failed(*span, format!("it prints \"{found}\"")),
                (Some((_, span)), None) => failed(*span, "the code ends before this".to_owned()),
                (None, found) => failed(test.about.span, format!("it goes on with \"{}\"", found?)),
            }
        }
    }
}

/// The opening lines and the instructions of all the code.
fn printed_lines(mut reader: Reader, in_stream_order: bool) -> Vec<String> {
    let (mut lines, mut printer) = (Vec::new(), Printer::default());
    while let Some(record) = reader.next() {
        if let State::Undecoded(fault) = record.state {
            lines.push(format!("({fault})"));
        }
        lines.extend(reader.print_opening(&mut printer).map(str::to_owned));
        let mut ops: Vec<_> = reader.ops().collect();
        if in_stream_order {
            reader.sort_as_in_stream(&mut ops, |op| Some(*op));
        }
        for op in ops {
            lines.push(reader.print(&op, &mut printer).map_or_else(|| op.raw_text(), str::to_owned));
        }
    }
    lines
}
