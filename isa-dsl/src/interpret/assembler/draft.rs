//! The size that a word or bundle has in the assembler's first pass.
//!
//! A draft reads no code, and takes every label ahead to stand as near as it can. So it depends only on its own lines
//! and on the items above it, and a listing can work it out too. Where that is not the true size, the listing pins
//! it. The first pass over a listing thus finds every address, and no other set of sizes gets a chance to agree with
//! itself.

use super::hints::Outcome;
use super::lines::Piece;
use super::{outline, place};
use crate::interpret::solver::{Content, Nowhere, Solver};
use crate::model::{Kind, Model, UnitId};

/// Every size that a word or bundle of `model` can have, rising.
pub fn sizes(model: &Model) -> Vec<usize> {
    let mut sizes: Vec<usize> =
        model.code.iter().flat_map(|&unit| &model[unit].layouts).map(|each| each.size).collect();
    sizes.sort_unstable();
    sizes.dedup();
    sizes
}

/// The least and the greatest size of the word `unit` that go with the mnemonic of `text`.
fn sizes_for(solver: &mut Solver, unit: UnitId, text: &str) -> Option<(usize, usize)> {
    let model = solver.description.model();
    let table = &model[model[unit].format];
    let rows = match table.kind == Kind::Opcodes && table.sizing.is_some() {
        true => solver.lowering.opcodes_for((unit, Some(0)), text),
        false => Vec::new(),
    };
    if rows.is_empty() {
        return model[unit].sizes().map(|size| (size, size)).reduce(hull);
    }
    let words = rows.iter().flat_map(|&row| &table.variants[row as usize].word);
    words.flat_map(|word| model[word.format].sizes()).map(|size| (size, size)).reduce(hull)
}

/// The least range that holds two ranges of sizes.
fn hull(a: (usize, usize), b: (usize, usize)) -> (usize, usize) {
    (a.0.min(b.0), a.1.max(b.1))
}

/// The size of `lines`, if they are a word whose mnemonic has only one, so that no draft is needed.
pub fn only_size(solver: &mut Solver, bundle: Option<UnitId>, lines: &[Piece]) -> Option<usize> {
    let model = solver.description.model();
    let text = lines.first().filter(|_| bundle.is_none())?.text;
    let units = outline::words_for(solver, model, text);
    let (least, greatest) = units.iter().filter_map(|&unit| sizes_for(solver, unit, text)).reduce(hull)?;
    // An alias may share its mnemonic with an instruction of another size, but no listing has one.
    (least == greatest).then_some(least)
}

/// The least size that goes with the pins and pool lines of `lines`, whatever their operands.
pub fn least_size(solver: &mut Solver, bundle: Option<UnitId>, lines: &[Piece]) -> usize {
    let model = solver.description.model();
    let units = bundle.map_or_else(|| outline::words_for(solver, model, lines[0].text), |unit| vec![unit]);
    let with_pins = |&unit: &UnitId| {
        let mut job = place::read(solver, model, unit, lines).ok()?.job;
        if bundle.is_some() {
            return solver.least_size(&job);
        }
        let (least, _) = sizes_for(solver, unit, lines[0].text)?;
        if job.statements[0].pins.is_empty() {
            return Some(least);
        }
        job.statements[0].content = Content::Numbers(Vec::new());
        solver.solve(&job, &Nowhere).map(|solution| solution.bytes.len().max(least))
    };
    let granules = || units.iter().map(|&unit| model[unit].granule).min();
    units.iter().filter_map(with_pins).min().or_else(granules).unwrap_or(0)
}

/// The size of a draft that came to `outcome`. `least` is its [`least_size`].
pub fn size(outcome: &Outcome, least: usize, has_looked_ahead: bool) -> usize {
    // A listed pool has the true target, and would grow by an entry for the one that stands in for it.
    let solution = outcome.solution.as_ref().filter(|_| !(outcome.lists_pool && has_looked_ahead));
    solution.map_or(least, |solution| solution.bytes.len())
}
