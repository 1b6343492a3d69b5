//! Prints effect plans: the operands of an instruction, the registers that it reads and writes, and its flow.

use super::code::{Block, Signature, array, comment, string};
use super::enums::enumeration;
use super::expr::{Expr, Ty};
use super::needs::{CONTEXT, Needs};
use super::op::{Lines, OP};
use super::text::BUFFER;
use super::{Function, Generator, heading};
use crate::lower::effects::{EffectPlan, OperandPlan};
use crate::lower::stream::checks;
use crate::model::{Flow, FormatId, Kind, OperandRole};
use crate::term::{TermId, TextId};

const EFFECTS: &str = "struct $_effects *effects";
const OPERAND: &str = "const struct $_operand *operand";

const TYPES: &str = "\
struct $_operand {
   const char *name;
   enum $_role role;
   /* Whether the text of the instruction leaves it out. */
   bool is_implicit;
   /* The number or byte address that it stands for, if any. */
   bool has_value;
   struct $_u128 value;
   /* Private. */
   unsigned id;
};

/* Neighbouring registers that an operand reads or writes. */
struct $_access {
   unsigned first, count;
   /* The lanes of each, with lane 0 in bit 0. */
   uint32_t lanes;
   /* Its index in `operands`. */
   unsigned operand;
};

/* What an instruction does. One with an unknown opcode has no operands. */
struct $_effects {
   enum $_flow flow;
   unsigned operand_count, read_count, write_count;
   /* Those of the text in its order, then the implicit ones. */
   struct $_operand operands[$$_MAX_OPERANDS];
   /* In the order of the operands. A register may come several times. */
   struct $_access reads[$$_MAX_ACCESSES], writes[$$_MAX_ACCESSES];
};

";

fn role(role: OperandRole) -> String {
    format!("$$_ROLE_{}", role.name().to_ascii_uppercase())
}

fn flow(flow: Flow) -> String {
    format!("$$_FLOW_{}", flow.name().to_ascii_uppercase())
}

/// The terms of a plan, but for its texts.
fn terms(plan: &EffectPlan) -> Vec<TermId> {
    let of_operand = |operand: &OperandPlan| {
        let runs = operand.runs.iter().flat_map(|(_, run)| [run.first, run.count, run.lanes]);
        runs.chain([operand.role]).chain(operand.value).collect::<Vec<_>>()
    };
    plan.operands.iter().flat_map(of_operand).chain([plan.flow]).collect()
}

fn texts(plan: &EffectPlan) -> Vec<Option<TextId>> {
    plan.operands.iter().map(|operand| operand.text).collect()
}

impl Generator<'_> {
    pub fn effect_types(&mut self) {
        let plans = &self.effects.plans;
        if plans.is_empty() {
            return;
        }
        let (roles, flows) = (OperandRole::ALL.map(role), Flow::ALL.map(flow));
        let most = |count: &dyn Fn(&EffectPlan) -> usize| plans.iter().map(count).max().unwrap_or(0).max(1);
        let accesses = most(&|plan| plan.runs(OperandRole::reads).count().max(plan.runs(OperandRole::writes).count()));
        let operands = most(&|plan| plan.operands.len());
        let limits = [
            ("$$_MAX_OPERANDS", operands),
            ("$$_MAX_ACCESSES", accesses),
            ("$$_REGISTER_COUNT", self.effects.register_names.len()),
        ];
        self.globals.reserve(roles.iter().chain(&flows).map(String::as_str).chain(limits.map(|(name, _)| name)));
        self.interface += &heading("Operands", "");
        self.interface += &enumeration("enum $_role", roles.map(|name| (name, "")));
        self.interface += &enumeration("enum $_flow", flows.map(|name| (name, "")));
        self.interface.extend(limits.map(|(name, value)| format!("#define {name} {value}\n")));
        self.interface += "\n";
        for file in &self.model.registers {
            let [first, count] =
                ["first", "count"].map(|word| self.globals.constant(&["registers", &file.about.name, word]));
            self.interface += &format!(
                "{}#define {first} {}\n#define {count} {}\n\n",
                comment(&file.about.doc, ""),
                file.first,
                file.count
            );
        }
        self.interface += TYPES;
        self.private += include_str!("effects.h");

        let (mut block, names) = (Block::default(), &self.effects.register_names);
        block.line(array("char *const", "names", names.iter().map(|name| string(name)).chain(["NULL".to_owned()])));
        block.line("\nreturn names[index + (uint64_t)1 > $$_REGISTER_COUNT ? $$_REGISTER_COUNT : index];");
        let about = comment(
            "",
            "How a listing spells a register, or NULL. The registers of all files are numbered in one sequence.",
        );
        self.publish(&about, &Signature::new("const char *", "$_register_name", ["unsigned index".to_owned()]), &block);
    }

    /// What it takes to find the plan of a word, and to meet what `of_plan` says of each plan.
    fn plan_needs(&mut self, id: FormatId, of_plan: fn(&mut Self, &EffectPlan) -> Needs) -> Needs {
        let (effects, format) = (self.effects, &self.model[id]);
        let found = match format.kind {
            Kind::Opcodes => self.needs_of_all(format.row),
            _ => self.refusal_needs(id).unwrap_or_default(),
        };
        effects.rows(id).iter().fold(found, |needs, &plan| needs | of_plan(self, &effects.plans[plan]))
    }

    fn term_needs_of(&mut self, plan: &EffectPlan) -> Needs {
        self.needs_of_all(terms(plan))
    }

    fn text_needs_of(&mut self, plan: &EffectPlan) -> Needs {
        texts(plan).into_iter().flatten().fold(Needs::default(), |needs, text| needs | self.text_needs(text))
    }

    /// Branches to what `arm` writes for the plan of a word, or leaves the block if it has none. `same` gives the
    /// first plan for which `arm` writes the same.
    fn by_plan(
        &mut self,
        block: &mut Block,
        id: FormatId,
        same: &[usize],
        arm: &mut dyn FnMut(&mut Self, &mut Block, usize),
    ) {
        let (plans, format) = (self.effects.rows(id), &self.model[id]);
        let (selector, rows) = match format.row.filter(|_| format.kind == Kind::Opcodes) {
            Some(row) => self.selector(block, row, plans.len()),
            None => {
                checks(format).into_iter().for_each(|(check, _)| self.check(block, check));
                (Expr::literal(0, Ty::U64), vec![Some(0)])
            }
        };
        let decodes = |row: &usize| format.variants.get(*row).is_none_or(|row| row.mode != crate::term::Mode::Also);
        let cells: Vec<Option<usize>> = rows.iter().map(|row| Some(same[*plans.get(row.filter(decodes)?)?])).collect();
        self.choose(block, &selector, &cells, arm);
    }

    /// For each plan, the first that has the same `key`.
    fn alike<K: Clone + Eq + std::hash::Hash>(&self, key: impl Fn(&EffectPlan) -> K) -> Vec<usize> {
        let mut first = rustc_hash::FxHashMap::default();
        self.effects.plans.iter().enumerate().map(|(index, plan)| *first.entry(key(plan)).or_insert(index)).collect()
    }

    /// The private function that fills `effects` for a word, and what it needs.
    fn effects_function(&mut self, id: FormatId) -> (String, Needs) {
        let needs = self.plan_needs(id, Self::term_needs_of);
        self.hints.insert(Function::Effects(id), self.stems[id.index()].clone());
        let name = self.function(Function::Effects(id), |this, name| {
            let mut block = Block::new("return;");
            let parameters = [vec![EFFECTS.to_owned()], needs.declare(&mut block)].concat();
            block.line("effects->flow = $$_FLOW_NEXT;\neffects->operand_count = effects->read_count = effects->write_count = 0;\n");
            let without_text = |operand: &OperandPlan| (OperandPlan { text: None, ..operand.clone() }, operand.text.is_none());
            let same = this.alike(|plan| (plan.operands.iter().map(without_text).collect::<Vec<_>>(), plan.flow));
            this.by_plan(&mut block, id, &same, &mut |this, arm, index| {
                let plan = &this.effects.plans[index];
                let name = this.function(Function::Plan(index), |this, name| this.plan_function(name, plan));
                let arguments = [vec!["effects".to_owned()], this.term_needs_of(plan).passed(arm)].concat();
                arm.line(format!("{name}({});\nreturn;", arguments.join(", ")));
            });
            Signature::new("void", name, parameters).definition(&block)
        });
        (name, needs)
    }

    /// The constant of `constants` that `term` gives the index of.
    fn enum_value(&mut self, block: &mut Block, term: TermId, ty: &str, constants: &[String]) -> String {
        let value = self.value(block, term);
        match value.constant.and_then(|index| constants.get(index as usize)) {
            Some(constant) => constant.clone(),
            None => format!("({ty}){}", value.cast(Ty::U64)),
        }
    }

    fn plan_function(&mut self, name: &str, plan: &EffectPlan) -> String {
        let mut block = Block::new("return;");
        let parameters = [vec![EFFECTS.to_owned()], self.term_needs_of(plan).declare(&mut block)].concat();
        for (id, operand) in plan.operands.iter().enumerate() {
            self.unless_none(&mut block, operand.role, |this, body| this.operand(body, id, operand));
        }
        if self.terms.as_const(plan.flow) != Some(Flow::Next as i128) {
            let flow = self.enum_value(&mut block, plan.flow, "enum $_flow", &Flow::ALL.map(flow));
            block.line(format!("effects->flow = {flow};"));
        }
        Signature::new("void", name, parameters).definition(&block)
    }

    /// What `write` writes, where `term` is not `none`.
    fn unless_none(&mut self, block: &mut Block, term: TermId, write: impl FnOnce(&mut Self, &mut Block)) {
        let (exists, value) = self.attempt(block, term);
        let mut body = block.inner();
        body.known.insert(term, value);
        match exists.constant {
            Some(0) => {}
            Some(_) => write(self, block),
            None => {
                write(self, &mut body);
                block.guarded(&exists.code, &body);
            }
        }
    }

    fn operand(&mut self, block: &mut Block, id: usize, operand: &OperandPlan) {
        let role = self.enum_value(block, operand.role, "enum $_role", &OperandRole::ALL.map(role));
        block.line(format!(
            "$_impl_operand(effects, {id}, {}, {role}, {});",
            string(&operand.name),
            operand.text.is_none()
        ));
        if let Some(term) = operand.value {
            self.unless_none(block, term, |this, body| {
                let value = this.value(body, term).passed(Ty::Wide);
                body.line(format!("$_impl_operand_value(effects, {value});"));
            });
        }
        for (role, run) in &operand.runs {
            self.unless_none(block, run.first, |this, body| {
                let [first, count, lanes] =
                    [run.first, run.count, run.lanes].map(|term| this.value(body, term).passed(Ty::U64));
                let (reads, writes) = (role.reads(), role.writes());
                body.line(format!("$_impl_access(effects, {reads}, {writes}, {first}, {count}, {lanes});"));
            });
        }
    }

    /// The private function that adds the operand `id` of a word to a line, and what it needs.
    fn operands_function(&mut self, id: FormatId) -> (String, Needs) {
        let needs = self.plan_needs(id, Self::text_needs_of);
        let own = || ["char *out", "unsigned id"].map(String::from).to_vec();
        self.hints.insert(Function::Operands(id), self.stems[id.index()].clone());
        let name = self.function(Function::Operands(id), |this, name| {
            let (mut block, same) = (Block::new("return NULL;"), this.alike(texts));
            let parameters = [own(), needs.declare(&mut block)].concat();
            this.by_plan(&mut block, id, &same, &mut |this, arm, index| {
                let plan = &this.effects.plans[index];
                let needs = this.text_needs_of(plan);
                let name = this.function(Function::OperandTexts(texts(plan)), |this, name| {
                    let (mut block, mut arms) = (Block::new("return NULL;"), Vec::new());
                    let parameters = [own(), needs.declare(&mut block)].concat();
                    for (id, text) in texts(plan).into_iter().enumerate().filter_map(|(id, text)| Some((id, text?))) {
                        let mut arm = block.inner();
                        this.reserve_line(text);
                        this.last_statements(&mut arm, text);
                        arms.push((vec![id.to_string()], arm));
                    }
                    block.switch("id", &arms);
                    block.fail_now();
                    Signature::new("char *", name, parameters).definition(&block)
                });
                arm.line(format!(
                    "return {name}({});",
                    [vec!["out, id".to_owned()], needs.passed(arm)].concat().join(", ")
                ));
            });
            Signature::new("char *", name, parameters).definition(&block)
        });
        (name, needs)
    }

    /// The public functions of an instruction format.
    pub fn effect_functions(&mut self, id: FormatId) {
        let (function, needs) = self.effects_function(id);
        if let Some(mut draft) = self.reader(id, needs, "", &[EFFECTS]) {
            let arguments = [vec!["effects".to_owned()], needs.passed(&draft.block)].concat();
            draft.block.line(format!("{function}({});", arguments.join(", ")));
            let name = self.name(id, &["effects"]);
            self.finish(draft, &comment("", "What a word reads and writes, and how control goes on."), "void", &name);
        }
        let (function, needs) = self.operands_function(id);
        if let Some(mut draft) = self.reader(id, needs, "", &[BUFFER[0], BUFFER[1], OPERAND]) {
            Self::start_line(&mut draft.block);
            let arguments = [vec!["out, operand->id".to_owned()], needs.passed(&draft.block)].concat();
            draft.block.line(format!("out = {function}({});", arguments.join(", ")));
            Self::finish_or_empty(&mut draft.block);
            let (name, about) = (self.name(id, &["print_operand"]), comment("", OPERAND_TEXT));
            self.finish(draft, &about, "size_t", &name);
        }
    }

    /// The same for an `op`.
    pub fn op_effects(&mut self, lines: &Lines) {
        let mut block = Block::new("return;");
        block.line(format!("{CONTEXT} = &op->context;\n"));
        self.by_line(&mut block, lines, |this, arm, line| {
            let ((function, needs), args) = (this.effects_function(line.word.format), this.line_args(line));
            let arguments = [vec!["effects".to_owned()], this.arguments(arm, needs, &args)].concat();
            arm.line(format!("{function}({});", arguments.join(", ")));
            if let Some(term) = this.effects.bundle_flow(line) {
                let mut body = arm.inner();
                let flow = this.enum_value(&mut body, term, "enum $_flow", &Flow::ALL.map(flow));
                body.line(format!("effects->flow = {flow};"));
                arm.guarded("effects->flow == $$_FLOW_NEXT", &body);
            }
            arm.line("break;");
        });
        let about = comment("", "What it reads and writes, and how control goes on.");
        self.publish(&about, &Signature::new("void", "$_op_effects", [EFFECTS, OP].map(String::from)), &block);

        let (mut parameters, mut block) = Self::op_printer();
        parameters.insert(BUFFER.len(), OPERAND.to_owned());
        self.by_line(&mut block, lines, |this, arm, line| {
            let ((function, needs), args) = (this.operands_function(line.word.format), this.line_args(line));
            let arguments = [vec!["out, operand->id".to_owned()], this.arguments(arm, needs, &args)].concat();
            arm.line(format!("out = {function}({});\nbreak;", arguments.join(", ")));
        });
        Self::finish_or_empty(&mut block);
        self.publish(&comment("", OPERAND_TEXT), &Signature::new("size_t", "$_op_print_operand", parameters), &block);
    }
}

const OPERAND_TEXT: &str = "The text of one of its operands, with its modifiers. That of an implicit one is empty.";
