//! The code of a `test` line, taken apart as `isa explain` does.

use isa_analysis::diagram::of_word;
use isa_analysis::explain::{self, Explanation, WordView};
use isa_dsl::notation::bits_at;
use isa_dsl::source::Span;

use super::{LINE_WIDTH, columns, diagram, fenced, paragraphs};
use crate::project::Project;

/// Nothing if `line` is no test, or if no revision that has it can decode.
pub fn describe(project: &Project, line: Span) -> Option<String> {
    let descriptions = project.revisions().iter().filter_map(|revision| revision.outcome.as_ref().ok());
    let mut tests = descriptions.flat_map(|each| each.model().tests.iter().map(move |test| (each, test)));
    let (description, test) =
        tests.find(|(_, test)| (test.about.span.file, test.about.span.end) == (line.file, line.end))?;
    Some(paragraphs(explain::test(description, test).iter().map(record)))
}

fn record(record: &Explanation) -> String {
    let opening = record.bundle.as_ref().and_then(|bundle| bundle.opening.as_ref()).map(|line| format!("`{line}`"));
    let reason = record.reason.as_ref().map(|reason| format!("It does not decode: {reason}."));
    let nearest = record.nearest.iter().map(|near| match near.distance {
        0 => [near.name.clone(), near.obstacle.clone().unwrap_or_default()],
        count => [near.name.clone(), format!("differs in {}", bits_at(count, &near.bits))],
    });
    let nearest = fenced("text", &columns(&nearest.collect::<Vec<_>>()));
    paragraphs(opening.into_iter().chain(reason).chain([nearest]).chain(record.words.iter().map(word)))
}

fn word(word: &WordView) -> String {
    let slot = word.slot.as_ref().map_or_else(String::new, |slot| format!("{slot} = "));
    let title = format!("{slot}{}  {}", word.raw, word.text.as_deref().unwrap_or_default());
    let fields = word.fields.iter().chain(&word.values).map(|field| {
        let bits = if field.bits.is_empty() { "=" } else { &field.bits };
        [bits, &field.name, &field.raw, &field.meaning].map(str::to_owned)
    });
    let picture = if word.fields.is_empty() { String::new() } else { diagram(&of_word(word, LINE_WIDTH)) };
    fenced("text", &paragraphs([title.trim_end().to_owned(), picture, columns(&fields.collect::<Vec<_>>())]))
}
