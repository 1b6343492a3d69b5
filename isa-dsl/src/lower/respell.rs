//! How a word becomes one of another row with the same format, and still means what its fields say.
//!
//! Where an `if` cell tells two rows apart by the order of their operands, an `also text` that exchanges the operands
//! says which other word is the same instruction: the one whose first text shows what that `also text` does.

use super::encode::Question;
use crate::bits::Cube;
use crate::model::{FormatId, Model, Variant};
use crate::term::{Mode, Operator, Reads, SELF_ARG, Substitution, Support, Term, TermId, Terms, Text, TextId};

/// A search for the same instruction under another spelling.
#[derive(Clone, Debug)]
pub struct Respelling {
    /// Its goals are what the first text shows, and among its conditions is that the word is the row's.
    pub question: Question,
    /// For each goal, the value that it must have, as a term of the old word.
    pub values: Vec<TermId>,
    /// The bits that stay as they are.
    pub kept: u128,
}

/// The respellings to try, in order, on a word that has the patterns of row `index` of `table` and is not that row's.
pub fn respellings(terms: &mut Terms, model: &Model, table: FormatId, index: usize) -> Vec<Respelling> {
    let (table, row) = (&model[table], &model[table].variants[index]);
    let (Some(word), Some(decoded), true) = (&row.word, table.row, row.conditional) else { return Vec::new() };
    let is_sibling = |other: &Variant| {
        !std::ptr::eq(other, row)
            && other.word.as_ref().is_some_and(|other| other.format == word.format)
            && other.cubes.iter().any(|a| row.cubes.iter().any(|&b| a.meet(b).is_some()))
    };
    let format = &model[word.format];
    if !table.variants.iter().any(is_sibling) || !reads_only_word(terms, decoded) || format.width != table.width {
        return Vec::new();
    }
    let Some((first, others)) = format.text.and_then(|text| spellings(terms, text)) else { return Vec::new() };
    let is_this = terms.binary_with(Operator::Equal, decoded, index as i128);
    let respelling = |other: TextId| {
        let mut pairs = Vec::new();
        pair(terms, [first, other], &mut pairs)?;
        let (goals, values): (Vec<TermId>, Vec<TermId>) = pairs.into_iter().unzip();
        let mut shown = Support::default();
        goals.iter().for_each(|&goal| shown.add_term(terms, goal, u128::MAX));
        let unknown = Reads::ARGS.without(Reads::arg(SELF_ARG)) | Reads::CONTEXT;
        let mut question = Question::new(terms, format, &goals, unknown);
        question.conditions.push(is_this);
        Some(Respelling { question, values, kept: !shown.mask(SELF_ARG) | Cube::common(&row.cubes).mask })
    };
    others.into_iter().filter_map(respelling).collect()
}

fn reads_only_word(terms: &Terms, term: TermId) -> bool {
    terms.facts(term).reads.without(Reads::arg(SELF_ARG)) == Reads::default()
}

/// The `text` line of a format whose whole text is `text`, and its `also text` lines.
fn spellings(terms: &Terms, text: TextId) -> Option<(TextId, Vec<TextId>)> {
    match &terms[text] {
        // Defaults and warnings follow the lines.
        Text::Sequence(parts)
            if parts[1..].iter().all(|&part| matches!(terms[part], Text::Default(..) | Text::Warn(..))) =>
        {
            spellings(terms, parts[0])
        }
        Text::Pick(row, cells) => {
            let Term::Row(table, key, _) = &terms[*row] else { return None };
            let is_choice =
                terms.as_const(*key).is_some() && terms[*table].rows[1..].iter().all(|row| row.mode == Mode::Also);
            is_choice.then(|| (cells[0], cells[1..].to_vec()))
        }
        _ => None,
    }
}

/// Adds the terms that two texts show in the same places. Nothing if they differ in more than those.
fn pair(terms: &mut Terms, [a, b]: [TextId; 2], pairs: &mut Vec<(TermId, TermId)>) -> Option<()> {
    if a == b && !terms.text_facts(a).reads.any(Reads::arg(SELF_ARG)) {
        return Some(());
    }
    let shown: Vec<(TermId, TermId)> = match (terms[a].clone(), terms[b].clone()) {
        (Text::Hole(_, a), Text::Hole(_, b)) => return pair(terms, [a, b], pairs),
        (Text::Sequence(a), Text::Sequence(b)) if a.len() == b.len() => {
            return a.iter().zip(b.iter()).try_for_each(|(&a, &b)| pair(terms, [a, b], pairs));
        }
        (Text::Call(body, a), Text::Call(other, b)) if body == other => {
            a.iter().copied().zip(b.iter().copied()).collect()
        }
        (Text::Call(body, args), _) => vec![(*args.first()?, value_spelled(terms, body, b)?)],
        (Text::Number(a, style), Text::Number(b, other)) if style == other => vec![(a, b)],
        _ => return None,
    };
    for (a, b) in shown.into_iter().filter(|&(a, b)| a != b || terms.facts(a).reads.any(Reads::arg(SELF_ARG))) {
        (reads_only_word(terms, a) && reads_only_word(terms, b)).then(|| pairs.push((a, b)))?;
    }
    Some(())
}

/// The value of the enum whose text is `names` that prints what `column` does. Both must choose among fixed strings,
/// as `{compare}` and `{compare.mirrored}` do.
fn value_spelled(terms: &mut Terms, names: TextId, mut column: TextId) -> Option<TermId> {
    if let Text::Call(body, args) = terms[column].clone() {
        column = Substitution::of_args(&args).text(terms, body);
    }
    let (Text::Pick(own, names), Text::Pick(row, cells)) = (terms[names].clone(), terms[column].clone()) else {
        return None;
    };
    let Term::Row(table, key, _) = terms[own] else { return None };
    matches!(terms[key], Term::Arg(SELF_ARG, _)).then_some(())?;
    let value = |cell: &TextId| {
        let at = names.iter().position(|name| name == cell && terms.as_literal(*name).is_some());
        let cube = at.and_then(|at| terms[table].rows[at].cubes.first().copied());
        terms.add(cube.map_or(Term::None, |cube| Term::Const(cube.value as i128)))
    };
    let values = cells.iter().map(value).collect();
    Some(terms.add(Term::Pick(row, values)))
}
