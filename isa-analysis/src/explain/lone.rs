//! Assembles one instruction by itself.

use std::fmt::Write;

use isa_dsl::interpret::org_line;
use isa_dsl::model::TestClaim;
use isa_dsl::{Assembly, Description, Diagnostics, Program};

/// So many bundles are tried around a lone instruction.
const MOST_COMPANIES: usize = 64;

/// Assembles `text`, which messages call `name`, at the address and with the pools of `setting`. An instruction
/// that can only stand in a bundle is given one.
pub fn assemble(description: &Description, name: &str, text: &str, setting: &Program) -> Result<Assembly, Diagnostics> {
    let mut preamble = String::new();
    for (pool, entries) in setting.pools.iter().filter(|(_, entries)| !entries.is_empty()) {
        let entries: Vec<String> = entries.iter().map(|entry| format!("{entry:#x}")).collect();
        let _ = writeln!(preamble, ".{pool} {}", entries.join(", "));
    }
    if setting.address != 0 {
        let _ = writeln!(preamble, "{}", org_line(description.model(), setting.address));
    }
    let alone = match description.assemble(name, &format!("{preamble}{text}")) {
        Err(mistakes) if !text.trim().contains('\n') && !text.trim_start().starts_with('.') => mistakes,
        result => return result,
    };
    // The attempt that read the most of the line says best what is wrong with it.
    let mut best = (None, alone);
    for (before, after) in companies(description).take(MOST_COMPANIES) {
        let mistakes = match description.assemble(name, &format!("{preamble}{before}{text}{after}")) {
            Ok(assembly) => return Ok(assembly),
            Err(mistakes) => mistakes,
        };
        let start = mistakes.list().first().and_then(|first| first.labels.first()).map(|(span, _)| span.start as usize);
        let reach =
            start.and_then(|start| start.checked_sub(preamble.len() + before.len())).filter(|&at| at <= text.len());
        if reach > best.0 {
            best = (reach, mistakes);
        }
    }
    Err(best.1)
}

/// Lines to put before and after an instruction: the word that opens each kind of bundle, and then, for bundles
/// that need several instructions, the shortest of the description's tests with one line left out.
fn companies(description: &Description) -> impl Iterator<Item = (String, String)> {
    let model = description.model();
    let bundles = model.code.iter().map(|&unit| &model[unit]).filter(|unit| unit.is_bundle);
    let templates = bundles.flat_map(|unit| &model[unit.format].templates);
    let openings =
        templates.filter_map(|&(_, span)| description.sources().text(span).split('"').nth(1)?.split([' ', '{']).next());
    let mut tests: Vec<Vec<&str>> = Vec::new();
    for test in &model.tests {
        if let TestClaim::Code { lines, .. } = &test.claim
            && lines.len() > 2
            && lines[0].0.starts_with('.')
        {
            tests.push(lines.iter().map(|(line, _)| &**line).collect());
        }
    }
    tests.sort_by_key(|lines| (lines.len(), lines[1..].concat().len()));
    let gaps = |lines: Vec<&str>| -> Vec<_> {
        (1..lines.len())
            .map(|gap| (lines[..gap].join("\n") + "\n", format!("\n{}", lines[gap + 1..].join("\n"))))
            .collect()
    };
    openings.map(|opening| (format!("{opening}\n"), String::new())).chain(tests.into_iter().flat_map(gaps))
}
