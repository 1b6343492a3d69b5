//! The operands and flow of an instruction.

use isa_dsl::interpret::OpEffects;
use isa_dsl::walk::{Operand, Register};
use serde::Serialize;

/// What an instruction does.
#[derive(Serialize)]
pub struct EffectsView {
    pub operands: Vec<OperandView>,
    pub flow: &'static str,
}

#[derive(Serialize)]
pub struct OperandView {
    pub name: String,
    pub role: &'static str,
    pub text: String,
    pub implicit: bool,
    pub reads: Vec<String>,
    pub writes: Vec<String>,
}

impl EffectsView {
    pub fn of(effects: &OpEffects) -> Self {
        let names = |registers: &[(Register, u32)]| registers.iter().map(|(each, _)| each.to_string()).collect();
        let operand = |operand: Operand| OperandView {
            name: operand.name.to_owned(),
            role: operand.role.name(),
            implicit: operand.is_implicit,
            reads: names(&operand.reads),
            writes: names(&operand.writes),
            text: operand.text,
        };
        Self { operands: effects.operands().map(operand).collect(), flow: effects.flow().name() }
    }
}
