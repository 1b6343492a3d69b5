//! What an instruction does with its operands, and where control goes after it.

use super::inline::{self, code};
use super::reference::Reference;
use crate::lower::effects::OperandPlan;
use crate::model::{Flow, FormatId, OperandRole};
use crate::term::{Term, TermId, Terms};

/// A line about that row of an opcode table, or with row 0 about another instruction format. There is none if the
/// description declares nothing.
pub fn line(reference: &Reference, id: FormatId, row: usize) -> Option<String> {
    let plans = reference.description.effects();
    let plan = plans.of(id, row)?;
    let operands = inline::join(plan.operands.iter().filter_map(|each| operand(&plans.terms, each)), ", ");
    let flows: Vec<Flow> = values(&plans.terms, plan.flow).into_iter().map(|index| Flow::ALL[index]).collect();
    let parts = [
        (!operands.is_empty()).then(|| format!("Operands: {operands}")),
        (flows != [Flow::Next])
            .then(|| format!("Flow: {}", inline::join(flows.iter().map(|flow| code(flow.name())), " or "))),
    ];
    Some(inline::join(parts.into_iter().flatten(), " · ")).filter(|line| !line.is_empty())
}

fn operand(terms: &Terms, operand: &OperandPlan) -> Option<String> {
    let roles = values(terms, operand.role).into_iter().map(|index| match OperandRole::ALL[index] {
        OperandRole::Unknown => None,
        OperandRole::Write => Some("written".to_owned()),
        OperandRole::Modify => Some("read and written".to_owned()),
        role => Some(role.name().to_owned()),
    });
    let roles = inline::join(roles.collect::<Option<Vec<_>>>().filter(|roles| !roles.is_empty())?, " or ");
    let remarks = [(operand.text.is_none(), ", implicit"), (terms.facts(operand.role).fallible, ", if present")];
    let remarks: String = remarks.into_iter().filter_map(|(applies, remark)| applies.then_some(remark)).collect();
    Some(format!("{} ({roles}{remarks})", code(&operand.name)))
}

/// The numbers among which `term` chooses, in rising order.
fn values(terms: &Terms, term: TermId) -> Vec<usize> {
    let range = terms.facts(term).range;
    let mut found: Vec<usize> = match &terms[term] {
        Term::None => Vec::new(),
        Term::Pick(_, cells) => cells.iter().flat_map(|&cell| values(terms, cell)).collect(),
        _ => (range.low as usize..=range.high as usize).collect(),
    };
    found.sort_unstable();
    found.dedup();
    found
}
