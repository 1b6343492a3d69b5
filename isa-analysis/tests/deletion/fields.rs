use std::collections::BTreeMap;

use isa_analysis::survey::Summary;
use isa_dsl::bits::Bits;
use isa_dsl::interpret::Reader;
use isa_dsl::model::{Content, Field, FormatId, Kind};

use crate::{Edit, LEAST_USES, Score, Set, sample, totals};

/// A field that the corpus uses often enough.
#[derive(Clone, Copy)]
struct Used<'a> {
    format: FormatId,
    field: &'a Field,
    /// Those of its bits that vary, in place.
    varying: u128,
}

/// The fields that vary, by format and position, as the intact description decodes them. One that shares its bits
/// or is the opcode would leave no unknown bits.
fn used_fields(set: &Set) -> Vec<Used<'_>> {
    let (model, mut found) = (set.intact.model(), Vec::new());
    for program in &set.programs {
        let mut reader = Reader::new(&set.intact, program);
        for (id, pool) in model.pools() {
            for (&entry, word) in
                reader.entries(id).iter().zip(std::iter::repeat(pool.entry.word()).map_while(|word| word))
            {
                found.extend(reader.fields_of(word.format, vec![entry as i128, 0], 0));
            }
        }
        while reader.next().is_some() {
            let holds_others = |format: FormatId| model[format].fields.iter().any(|field| field.role.is_some());
            let words = reader.ops().chain(reader.parts()).filter(|op| !holds_others(op.line.word.format));
            found.extend(words.flat_map(|op| reader.fields(&op)));
        }
    }
    let mut uses = BTreeMap::new();
    for each in found.iter().filter(|each| each.field.value().is_some() && !each.field.shared) {
        let (used, first, count) = uses
            .entry((each.format, each.field.bits.mask().trailing_zeros(), each.field.about.span))
            .or_insert((Used { format: each.format, field: each.field, varying: 0 }, each.raw, 0));
        used.varying |= each.field.bits.scatter(each.raw ^ *first);
        *count += 1;
    }
    let is_operand = |used: &Used| {
        model[used.format].kind == Kind::Format
            && model[used.format].mnemonic.as_ref() != used.field.value()
            && used.field.about.name != "op"
    };
    let often = uses.into_values().filter(|(_, _, count)| *count >= LEAST_USES).map(|(used, ..)| used);
    often.filter(|used| used.varying != 0 && is_operand(used)).collect()
}

/// Makes one `unknown` line of `fields`, which are of one format. Each lives on as a value that reads the same
/// bits, so that the lines which use it still compile; the survey infers nothing from values.
fn deletion(set: &Set, fields: &[Used]) -> Vec<Edit> {
    let (model, mut edits) = (set.intact.model(), Vec::new());
    let format = &model[fields[0].format];
    let (file, name) = (format.about.span.file, format.about.span.start as usize);
    let body = name + set.text(file)[name..].find('{').unwrap() + 1;
    let is_own = |field: &Field| {
        format.base.is_none_or(|base| model[base].fields.iter().all(|other| other.about.span != field.about.span))
    };
    let mut unknown =
        Some(format!("{} unknown", Bits::from_mask(fields.iter().fold(0, |mask, used| mask | used.field.bits.mask()))));
    let mut added = String::new();
    for Used { field, .. } in fields {
        let (span, line) = (field.about.span, set.line(field.about.span));
        let after_name = set.text(span.file)[span.end as usize..line.end].split("//").next().unwrap();
        let Content::Value { value, signed, scale, offset } = &field.content else { unreachable!() };
        let bits = if *signed { format!("signed(self[{}])", field.bits) } else { format!("self[{}]", field.bits) };
        let value = match value.word().map(|word| &model[word.format].about.name) {
            Some(kind) => {
                match after_name.split_once(&format!("{kind}(")).and_then(|(_, rest)| rest.rsplit_once(')')) {
                    Some((arguments, _)) => format!("{kind}({bits}, {arguments})"),
                    None => format!("{kind}({bits})"),
                }
            }
            None if (*scale, *offset) == (1, 0) => bits,
            None => format!("{bits} * {scale} + {offset}"),
        };
        added += &format!("\n{} = {value}", field.about.name);
        if is_own(field) {
            edits.push((span.file, line, unknown.take().unwrap_or_default()));
        }
    }
    edits.push((file, body..body, format!("{added}\n{}\n", unknown.unwrap_or_default())));
    edits
}

/// The bounds are right if, in each of the field's runs, the bits that vary are those of one guess.
fn has_bounds(set: &Set, survey: &Summary, used: &Used, deleted: &[Used]) -> bool {
    let varying = deleted.iter().fold(0, |mask, used| mask | used.varying);
    let lines = survey.unknown_bits.iter().filter(|line| line.format == set.intact.model()[used.format].about.name);
    let guesses: Vec<u128> =
        lines.flat_map(|line| &line.runs).flat_map(|run| &run.fields).map(|guess| guess.run.mask() & varying).collect();
    let runs = Bits::from_mask(used.field.bits.mask());
    runs.runs().iter().map(|run| run.mask() & used.varying).all(|run| run == 0 || guesses.contains(&run))
}

/// Deletes each of `groups` in turn, and scores each field in it.
fn trials(set: &Set, groups: Vec<&[Used]>, count: Option<usize>) -> [Score; 2] {
    let [mut deletable, mut bounds] = [(); 2].map(|()| Score::default());
    for group in sample(groups, count) {
        let name = |used: &Used| format!("{}.{}", set.intact.model()[used.format].about.name, used.field.about.name);
        let survey = set.survey_after(deletion(set, group));
        deletable.add(survey.is_some(), || name(&group[0]));
        for (survey, used) in survey.iter().flat_map(|survey| group.iter().map(move |used| (survey, used))) {
            bounds.add(has_bounds(set, survey, used, group), || name(used));
        }
    }
    [deletable, bounds]
}

fn touch(low: &Used, high: &Used) -> bool {
    let is_one_run = |used: &Used| used.field.bits.runs().len() == 1;
    let condition = |used: &Used| used.field.condition.as_ref().map(|(term, _)| *term);
    let are_adjacent = low.field.bits.runs()[0].high() + 1 == high.field.bits.runs()[0].low;
    low.format == high.format
        && condition(low) == condition(high)
        && is_one_run(low)
        && is_one_run(high)
        && are_adjacent
}

/// A survey that never split a run would find every field that is deleted alone. So two that touch are deleted
/// together too, and then all that touch.
fn check(counts: [Option<usize>; 3], least: [usize; 3]) {
    let [_, alone] = totals(["fields that can be deleted", "fields alone"], |set| {
        trials(set, used_fields(set).chunks(1).collect(), counts[0])
    });
    let [_, pairs] = totals(["pairs that can be deleted", "fields in pairs"], |set| {
        trials(set, used_fields(set).windows(2).filter(|pair| touch(&pair[0], &pair[1])).collect(), counts[1])
    });
    let [_, stretches] = totals(["stretches that can be deleted", "fields in stretches"], |set| {
        trials(set, used_fields(set).chunk_by(touch).filter(|fields| fields.len() > 2).collect(), counts[2])
    });
    alone.assert_at_least(least[0], "fields alone");
    pairs.assert_at_least(least[1], "fields in pairs");
    stretches.assert_at_least(least[2], "fields in stretches");
}

#[test]
fn a_sample_of_deleted_fields_comes_back() {
    check([Some(3), Some(4), Some(2)], [80, 40, 20]);
}

#[test]
#[ignore = "takes minutes unless it is optimised"]
fn all_deleted_fields_come_back() {
    check([None; 3], [80, 60, 45]);
}
