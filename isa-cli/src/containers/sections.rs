//! Listings of several sections. Each has its own address and labels, so each is assembled alone.

use isa_dsl::{Assembly, Description};

use crate::error::{Error, Result, show};

/// The directive that opens a section.
pub const DIRECTIVE: &str = "section";

/// Messages come from no more sections than this, since each costs a pass over the lines above it.
const MOST_REPORTED: usize = 50;

/// Assembles each section of `text`, and shows the warnings. Directives in `foreign` are left to the caller.
pub fn assemble(description: &Description, name: &str, text: &str, foreign: &[&str]) -> Result<Vec<Assembly>> {
    let foreign = [foreign, &[DIRECTIVE]].concat();
    let assemble = |text: &str| description.assemble_with(name, text, &foreign);
    let (mut sections, mut has_failed, mut reported) = (Vec::new(), false, 0);
    for (lines_above, section) in split(text) {
        let mut result = assemble(section);
        has_failed |= result.is_err();
        if !result.as_ref().is_ok_and(|assembly| assembly.warnings.is_empty()) && reported < MOST_REPORTED {
            reported += 1;
            if lines_above > 0 {
                // Once more, so that the messages have the file's line numbers.
                result = assemble(&("\n".repeat(lines_above) + section));
            }
            show(result.as_ref().map_or_else(|errors| errors, |assembly| &assembly.warnings));
        }
        if let Ok(mut assembly) = result {
            assembly.directives.retain(|directive| directive.name != DIRECTIVE);
            sections.push(assembly);
        } else if reported == MOST_REPORTED {
            result?;
        }
    }
    if has_failed { Err(Error::Reported) } else { Ok(sections) }
}

/// The sections of `text`, each with the number of lines above it. The first takes in what comes before it.
fn split(text: &str) -> Vec<(usize, &str)> {
    let (mut starts, mut offset, mut in_comment) = (Vec::new(), 0, false);
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let word = line.trim_start().strip_prefix('.').and_then(|rest| rest.split(char::is_whitespace).next());
        if !in_comment && word.is_some_and(|word| word.eq_ignore_ascii_case(DIRECTIVE)) {
            starts.push(if starts.is_empty() { (0, 0) } else { (index, offset) });
        }
        in_comment = ends_in_comment(line, in_comment);
        offset += line.len();
    }
    if starts.is_empty() {
        return vec![(0, text)];
    }
    let ends = starts.iter().skip(1).map(|&(_, start)| start).chain([text.len()]);
    starts.iter().zip(ends).map(|(&(lines_above, start), end)| (lines_above, &text[start..end])).collect()
}

/// Whether a `/*` is still open at the end of `line`.
fn ends_in_comment(mut line: &str, mut in_comment: bool) -> bool {
    while line.contains('*') {
        let Some((before, after)) = line.split_once(if in_comment { "*/" } else { "/*" }) else { break };
        if !in_comment && (before.contains(';') || before.contains("//") || before.ends_with('/')) {
            break;
        }
        (line, in_comment) = (after, !in_comment);
    }
    in_comment
}
