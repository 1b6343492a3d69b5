//! Evaluates the effect plan of a decoded instruction.

use super::{Op, Reader};
use crate::Description;
use crate::lower::effects::{EffectPlan, EffectPlans, OperandPlan};
use crate::model::{Flow, Kind, OperandRole, RegisterFile, RegisterRun};
use crate::term::{Printer, Scene, TermId};

/// A register of a description. It is the same whichever operand names it, and prints as a listing spells it.
#[derive(Clone, Copy)]
pub struct Register<'a> {
    description: &'a Description,
    index: u32,
}

impl<'a> Register<'a> {
    fn own_file(self) -> &'a RegisterFile {
        let files = &self.description.model.registers;
        &files[files.partition_point(|file| file.first <= self.index) - 1]
    }

    /// How a listing spells it.
    pub fn name(self) -> &'a str {
        &self.description.effects().register_names[self.index()]
    }

    /// The name of its `registers` item.
    pub fn file(self) -> &'a str {
        &self.own_file().about.name
    }

    /// Its number within its file.
    pub fn number(self) -> usize {
        (self.index - self.own_file().first) as usize
    }

    /// Its place among all registers of the description, as in a bit set.
    pub fn index(self) -> usize {
        self.index as usize
    }
}

impl PartialEq for Register<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for Register<'_> {}

impl PartialOrd for Register<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Register<'_> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.index.cmp(&other.index)
    }
}

impl std::hash::Hash for Register<'_> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

impl std::fmt::Display for Register<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.pad(self.name())
    }
}

impl std::fmt::Debug for Register<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.pad(self.name())
    }
}

impl Description {
    /// Every register that the description declares, in order.
    pub fn registers(&self) -> impl Iterator<Item = Register<'_>> {
        (0..self.model.register_count()).map(|index| Register { description: self, index })
    }
}

/// An operand of a decoded instruction.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Operand<'a> {
    /// Its name in the description.
    pub name: &'a str,
    /// What the instruction does with it.
    pub role: OperandRole,
    /// Its text, with its modifiers. That of an implicit operand is the names of its registers.
    pub text: String,
    /// Whether the text of the instruction leaves it out.
    pub is_implicit: bool,
    /// The number or byte address that it stands for, if any.
    pub value: Option<i128>,
    /// The registers that it reads, each with its lanes. Lane 0 is bit 0.
    pub reads: Vec<(Register<'a>, u32)>,
    /// The registers that it writes, each with its lanes.
    pub writes: Vec<(Register<'a>, u32)>,
}

/// What an instruction of the current record does.
pub struct OpEffects<'a, 'r> {
    description: &'a Description,
    plans: &'a EffectPlans,
    /// Nothing for an unknown opcode.
    plan: Option<&'a EffectPlan>,
    bundle_flow: Option<TermId>,
    args: Vec<i128>,
    scene: Scene<'r>,
}

impl<'a> Reader<'a> {
    /// The operands, registers and flow of `op`.
    pub fn effects(&self, op: &Op) -> OpEffects<'a, '_> {
        let (description, word, scene) = (self.description(), &op.line.word, self.scene(op.index));
        let (plans, format) = (description.effects(), &description.model[word.format]);
        let args: Vec<i128> = word.args.iter().map(|&arg| plans.terms.eval(arg, &[], &scene).unwrap_or(0)).collect();
        let row = match format.row.filter(|_| format.kind == Kind::Opcodes) {
            Some(row) => self.known_opcode(op).map(|row| row as i128).or_else(|| plans.terms.eval(row, &args, &scene)),
            None => {
                let holds = format.conditions.iter().all(|rule| plans.terms.holds(rule.condition, &args, &scene));
                (holds && format.fixed.matches(op.bits)).then_some(0)
            }
        };
        let plan = row.and_then(|row| plans.of(word.format, row as usize));
        OpEffects { description, plans, plan, bundle_flow: plans.bundle_flow(op.line), args, scene }
    }
}

impl<'a> OpEffects<'a, '_> {
    fn eval(&self, term: TermId) -> Option<i128> {
        self.plans.terms.eval(term, &self.args, &self.scene)
    }

    /// How control goes on.
    pub fn flow(&self) -> Flow {
        let terms = self.plan.map(|plan| plan.flow).into_iter().chain(self.bundle_flow);
        let mut flows = terms.filter_map(|term| Some(Flow::ALL[self.eval(term)? as usize]));
        flows.find(|&flow| flow != Flow::Next).unwrap_or(Flow::Next)
    }

    /// The registers that are read, in the order of the operands. One may come several times.
    pub fn reads(&self) -> impl Iterator<Item = Register<'a>> {
        self.all_registers(OperandRole::reads)
    }

    /// The registers that are written, in the order of the operands.
    pub fn writes(&self) -> impl Iterator<Item = Register<'a>> {
        self.all_registers(OperandRole::writes)
    }

    fn all_registers(&self, wanted: fn(OperandRole) -> bool) -> impl Iterator<Item = Register<'a>> {
        self.plan.into_iter().flat_map(move |plan| plan.runs(wanted)).flat_map(|run| self.registers(run))
    }

    fn registers(&self, run: &RegisterRun) -> impl Iterator<Item = Register<'a>> + use<'a> {
        let indices = self.eval(run.first).and_then(|first| Some(first..first + self.eval(run.count)?));
        let description = self.description;
        indices.unwrap_or_default().map(move |index| Register { description, index: index as u32 })
    }

    /// The operands that are present: those of the text in its order, then the implicit ones.
    pub fn operands(&self) -> impl Iterator<Item = Operand<'a>> {
        self.plan.into_iter().flat_map(|plan| &plan.operands).filter_map(|operand| self.operand(operand))
    }

    fn operand(&self, plan: &'a OperandPlan) -> Option<Operand<'a>> {
        let role = OperandRole::ALL[self.eval(plan.role)? as usize];
        let [reads, writes] = [OperandRole::reads, OperandRole::writes].map(|wanted| {
            let runs = plan.runs.iter().filter(|(role, _)| wanted(*role));
            let lanes = |run: &RegisterRun| std::iter::repeat(self.eval(run.lanes).unwrap_or(0) as u32);
            runs.flat_map(|(_, run)| self.registers(run).zip(lanes(run))).collect::<Vec<_>>()
        });
        let (mut printer, value) = (Printer::default(), plan.value.and_then(|value| self.eval(value)));
        self.print(plan, &mut printer);
        Some(Operand {
            name: &plan.name,
            role,
            text: printer.line,
            is_implicit: plan.text.is_none(),
            value,
            reads,
            writes,
        })
    }

    /// Calls `visit` with the name, the role and the text of each of [`Self::operands`], which costs much less.
    pub fn each_operand(&self, printer: &mut Printer, mut visit: impl FnMut(&'a str, OperandRole, &str)) {
        for plan in self.plan.into_iter().flat_map(|plan| &plan.operands) {
            let Some(role) = self.eval(plan.role) else { continue };
            self.print(plan, printer);
            visit(&plan.name, OperandRole::ALL[role as usize], &printer.line);
        }
    }

    /// Makes the text of an operand the line of `printer`.
    fn print(&self, plan: &OperandPlan, printer: &mut Printer) {
        printer.clear();
        let Some(text) = plan.text else {
            let [reads, writes] = [OperandRole::reads, OperandRole::writes].map(|wanted| {
                let runs = plan.runs.iter().filter(|(role, _)| wanted(*role));
                runs.flat_map(|(_, run)| self.registers(run)).collect::<Vec<_>>()
            });
            let registers = reads.iter().chain(writes.iter().filter(|register| !reads.contains(register)));
            return printer.line = registers.map(|register| register.name()).collect::<Vec<_>>().join(" ");
        };
        match printer.text(&self.plans.terms, text, &self.args, &self.scene) {
            Some(()) => _ = printer.finish(),
            None => printer.clear(),
        }
    }
}
