use isa_analysis::survey::Summary;
use isa_dsl::model::Format;

use crate::{Edit, LEAST_USES, Score, Set, sample, totals};

/// The rows that the corpus uses often enough, each with its table, in the order of the description.
fn used_rows(set: &Set) -> Vec<(&Format, String)> {
    let mut rows = Vec::new();
    for opcode in set.survey_by(&set.intact).opcodes.into_iter().filter(|opcode| opcode.count >= LEAST_USES) {
        let table = set.intact.model().formats.iter().find(|format| Some(&format.about.name) == opcode.table.as_ref());
        rows.extend(table.map(|table| (table, opcode.name)));
    }
    rows.sort_by_key(|(table, name)| (table.about.span, table.variants.iter().position(|row| row.about.name == *name)));
    rows
}

/// Deletes `rows` with their `also` rows. The `numbers` lines go too: they may name a row, and decode nothing.
fn deletion(set: &Set, rows: &[(&Format, String)]) -> Vec<Edit> {
    let rows = rows.iter().flat_map(|(table, name)| table.variants.iter().filter(move |row| row.about.name == *name));
    let rows = rows.map(|row| (row.about.span.file, set.line(row.about.span), String::new()));
    let numbers = set.intact.model().numbers.iter().map(|line| line.about.span);
    rows.chain(numbers.map(|span| (span.file, span.range(), String::new()))).collect()
}

fn patterns(survey: &Summary) -> Vec<&str> {
    survey.unknown_opcodes.iter().map(|opcode| &*opcode.pattern).collect()
}

/// A row whose words stop decoding must come back as one opcode, and one whose words fall to a wider row as a
/// likely opcode.
fn alone(set: &Set, count: Option<usize>) -> [Score; 3] {
    let [mut deletable, mut unknown, mut fallen] = [(); 3].map(|()| Score::default());
    for row in sample(used_rows(set), count) {
        let survey = set.survey_after(deletion(set, std::slice::from_ref(&row)));
        deletable.add(survey.is_some(), || row.1.clone());
        match survey {
            Some(survey) if survey.unknown_instructions > 0 => {
                unknown.add(survey.unknown_opcodes.len() == 1, || format!("{}: {:?}", row.1, patterns(&survey)));
            }
            Some(survey) => {
                fallen.add(survey.likely_opcodes.len() == 1, || format!("{}: {}", row.1, survey.likely_opcodes.len()))
            }
            None => {}
        }
    }
    [deletable, unknown, fallen]
}

/// A survey that called all unknown words one opcode would pass the trials above. Two rows that follow each other
/// must come back as two.
fn in_pairs(set: &Set, count: Option<usize>) -> [Score; 1] {
    let (rows, mut score) = (used_rows(set), Score::default());
    let uses = set.survey_by(&set.intact).opcodes;
    let uses = |(table, name): &(&Format, String)| {
        uses.iter()
            .find(|opcode| opcode.name == *name && opcode.table.as_ref() == Some(&table.about.name))
            .unwrap()
            .count
    };
    for pair in sample(rows.windows(2).filter(|pair| std::ptr::eq(pair[0].0, pair[1].0)).collect(), count) {
        let survey = set.survey_after(deletion(set, pair));
        let mut expected = [uses(&pair[0]), uses(&pair[1])];
        if let Some(survey) = survey.filter(|survey| survey.unknown_instructions == expected[0] + expected[1]) {
            expected.sort_by(|a, b| b.cmp(a));
            let is_right = survey.unknown_opcodes.iter().map(|opcode| opcode.seen.count).eq(expected);
            score.add(is_right, || format!("{} and {}: {:?}", pair[0].1, pair[1].1, patterns(&survey)));
        }
    }
    [score]
}

fn check(counts: [Option<usize>; 2], least: [usize; 2]) {
    let names =
        ["rows that can be deleted", "rows that come back as one opcode", "rows that are called likely opcodes"];
    let [_, unknown, _] = totals(names, |set| alone(set, counts[0]));
    let [pairs] = totals(["pairs that come back as two opcodes"], |set| in_pairs(set, counts[1]));
    unknown.assert_at_least(least[0], "rows");
    pairs.assert_at_least(least[1], "pairs of rows");
}

#[test]
fn a_sample_of_deleted_rows_comes_back() {
    check([Some(3), Some(1)], [96, 66]);
}

#[test]
#[ignore = "takes minutes unless it is optimised"]
fn all_deleted_rows_come_back() {
    check([None; 2], [96, 80]);
}
