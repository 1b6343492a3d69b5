//! Prints encode plans. Each stage is a function that tries its rows, and calls the next with a copy of the claims.

use super::code::{Block, Signature};
use super::expr::{Expr, Ty};
use super::inputs::out_of_range;
use super::needs::Needs;
use super::{Function, Generator};
use crate::bits::Range;
use crate::lower::encode::{Alternative, Cell, Question, Search, Stage, WANTED_ARG};
use crate::lower::invert::{Step, Want};
use crate::term::{Reads, SELF_ARG, TermId};

const FOUND: &str = "struct $_u128 *found";

/// The search that is being written.
struct Frame<'a> {
    question: &'a Question,
    /// The structure that holds the claims, and what is asked of each of `wants`.
    state: String,
    /// The goals, then the columns.
    wants: Vec<TermId>,
    needs: Needs,
}

impl Frame<'_> {
    fn column(&self, column: TermId) -> usize {
        let goals = self.question.goals.len();
        goals + self.wants[goals..].iter().position(|&each| each == column).unwrap_or(0)
    }

    /// A call of the stage `name` with the state `state`.
    fn call(&self, block: &Block, name: &str, state: &str) -> String {
        format!(
            "{name}({})",
            [vec![state.to_owned(), "found".to_owned()], self.needs.passed(block)].concat().join(", ")
        )
    }
}

impl Generator<'_> {
    /// What a search reads besides its goals.
    pub fn search_needs(&mut self, question: &Question) -> Needs {
        // Every step is made of parts of these.
        let checked = self.needs_of_all(question.goals.iter().chain(&question.conditions).copied());
        checked.without(SELF_ARG) | self.defaults_needs(&question.defaults)
    }

    /// The word that meets the array `goals` and has `bits` in `mask`. Leaves the block if there is none.
    pub fn searched(
        &mut self,
        block: &mut Block,
        question: &Question,
        goals: &[(String, TermId)],
        [mask, bits]: [&Expr; 2],
    ) -> Expr {
        for (index, (name, term)) in goals.iter().enumerate() {
            let (value, range) = (Expr::variable(format!("goals[{index}].value"), Ty::Wide), self.range(*term));
            let is_given = Expr::test(format!("goals[{index}].kind == $$_WANT_VALUE"));
            if range != Range::FULL {
                block.when(Expr::all([is_given, value.outside(range, Range::FULL)]).code, out_of_range(name, range, 1));
            }
        }
        let name = self.function(Function::Search(question.clone()), |this, name| this.search(name, question));
        let found = block.variable(&Expr::literal(0, Ty::Wide), Ty::Wide);
        let own = vec![mask.passed(Ty::Wide), bits.passed(Ty::Wide), "goals".to_owned(), format!("&{found}")];
        let arguments = [own, self.search_needs(question).passed(block)].concat();
        block.fail_if(format!("!{name}({})", arguments.join(", ")));
        found
    }

    fn search(&mut self, name: &str, question: &Question) -> String {
        let (plan, stem) =
            (Search::new(&mut self.terms, &question.goals, &question.conditions), name["$_".len()..].to_owned());
        let wants: Vec<TermId> =
            question.goals.iter().chain(plan.stages.iter().flat_map(|stage| &stage.columns)).copied().collect();
        let state = format!("struct {}", self.globals.global(&[&stem, "state"]));
        let mut code =
            format!("{state} {{\n   struct $_impl_claims claims;\n   struct $_want wants[{}];\n}};\n\n", wants.len());
        let (frame, mut next) = (Frame { question, state, wants, needs: self.search_needs(question) }, String::new());
        for stage in [None].into_iter().chain(plan.stages.iter().rev().map(Some)) {
            let (mut block, name) = (Block::new("return false;"), self.globals.global(&[&stem, "stage"]));
            let own = vec![format!("const {} *before", frame.state), FOUND.to_owned()];
            let parameters = [own, frame.needs.declare(&mut block)].concat();
            match stage {
                Some(stage) => self.stage(&mut block, stage, &frame, &next),
                None => self.last_stage(&mut block, &frame),
            }
            code += &Signature::new("bool", &name, parameters).definition(&block);
            next = name;
        }
        let mut block = Block::new("return false;");
        let own = ["struct $_u128 mask", "struct $_u128 bits", "const struct $_want *goals", FOUND].map(String::from);
        let parameters = [own.to_vec(), frame.needs.declare(&mut block)].concat();
        block.line(format!("{} state;\n\nmemset(&state, 0, sizeof(state));", frame.state));
        block.line(format!("memcpy(state.wants, goals, {} * sizeof(*goals));", question.goals.len()));
        block.line("state.claims.mask = mask;\nstate.claims.bits = bits;");
        if question.fixed.mask != 0 {
            let [mask, value] = [question.fixed.mask, question.fixed.value].map(|bits| Expr::mask(bits, Ty::Wide));
            block.fail_if(format!("!$_impl_claim(&state.claims, {mask}, {value})"));
        }
        plan.goals.iter().enumerate().for_each(|(index, cell)| self.cell(&mut block, cell, index, &frame));
        self.steps(&mut block, &plan.start, "state", &frame);
        block.line(format!("return {};", frame.call(&block, &next, "&state")));
        code + &Signature::new("bool", name, parameters).definition(&block)
    }

    /// The defaults fill the word, which must then be what was asked for.
    fn last_stage(&mut self, block: &mut Block, frame: &Frame) {
        let word = self.so_far(block, "before->claims", frame);
        for &condition in &frame.question.conditions {
            let holds = self.value(block, condition).is_not_zero();
            block.fail_if(holds.negated().code);
        }
        frame.question.goals.iter().enumerate().for_each(|(index, &goal)| self.require(block, index, goal));
        block.line(format!("*found = {word};\nreturn true;"));
    }

    /// Makes the format's own bits those of `claims`, with the defaults.
    fn so_far(&mut self, block: &mut Block, claims: &str, frame: &Frame) -> Expr {
        let [mask, bits] = ["mask", "bits"].map(|member| Expr::variable(format!("{claims}.{member}"), Ty::Wide));
        let word = self.filled(block, &frame.question.defaults, [&mask, &bits], Ty::Wide);
        let word = block.held(word);
        block.bind(SELF_ARG, word.clone());
        word
    }

    fn stage(&mut self, block: &mut Block, stage: &Stage, frame: &Frame, next: &str) {
        let is_free =
            |&column: &TermId| Expr::test(format!("before->wants[{}].kind == $$_WANT_FREE", frame.column(column)));
        let is_unclaimed = Expr::all(stage.columns.iter().map(is_free)).code;
        for row in stage.idle_rows(&self.terms) {
            let mut attempt = block.failing("break;");
            attempt.when(format!("!({is_unclaimed})"), "break;");
            self.alternative(&mut attempt, stage, row, frame, next);
            block.breakable(&attempt);
        }
        block.when(is_unclaimed, format!("return {};", frame.call(block, next, "before")));
        for row in stage.rows.iter().filter(|row| !row.keys.is_empty()) {
            let mut attempt = block.failing("break;");
            self.alternative(&mut attempt, stage, row, frame, next);
            block.gap();
            block.breakable(&attempt);
        }
        block.line("return false;");
    }

    fn alternative(&mut self, block: &mut Block, stage: &Stage, row: &Alternative, frame: &Frame, next: &str) {
        let cells = || stage.columns.iter().map(|&column| frame.column(column)).zip(&row.cells);
        cells().filter(|(_, cell)| cell.is_known).for_each(|(index, cell)| self.require(block, index, cell.term));
        block.line(format!("{} state = *before;", frame.state));
        cells().filter(|(_, cell)| !cell.is_known).for_each(|(index, cell)| self.cell(block, cell, index, frame));
        let goals = frame.question.goals.iter().enumerate();
        for (goal, _) in goals.filter(|&(_, &goal)| row.also.is_some() && stage.gives(&self.terms, goal)) {
            block.line(format!("state.wants[{goal}].kind = $$_WANT_FREE;"));
        }
        for key in &row.keys {
            let (mut attempt, is_only) = (block.inner(), row.keys.len() == 1);
            let state = if is_only { "state" } else { "keyed" };
            if !is_only {
                attempt.line(format!("{} keyed = state;", frame.state));
            }
            self.steps(&mut attempt, key, state, frame);
            let call = frame.call(&attempt, next, &format!("&{state}"));
            if let Some(is_on_row) = row.also {
                attempt.fail_if(format!("!{call}"));
                attempt.bind(SELF_ARG, Expr::variable("(*found)", Ty::Wide));
                let is_on_row = self.value(&mut attempt, is_on_row).is_not_zero();
                attempt.fail_if(is_on_row.negated().code);
                cells().for_each(|(index, cell)| self.require(&mut attempt, index, cell.term));
                attempt.line("return true;");
            } else {
                attempt.when(call, "return true;");
            }
            if is_only { block.text += &attempt.text } else { block.breakable(&attempt) }
        }
    }

    /// Leaves the block unless the want of that index allows the value of `term`.
    fn require(&mut self, block: &mut Block, index: usize, term: TermId) {
        let (mut exists, value) = self.attempt(block, term);
        // The call that sets the value must come before the value is read.
        exists = block.held(exists);
        block.fail_if(format!("!$_impl_allows(&before->wants[{index}], {exists}, {})", value.passed(Ty::Wide)));
    }

    /// Claims what `cell` needs in order to meet the want of that index.
    fn cell(&mut self, block: &mut Block, cell: &Cell, index: usize, frame: &Frame) {
        let kinds = [("VALUE", &cell.equal), ("NONE", &cell.absent), ("SOME", &cell.present)];
        for (count, (kind, steps)) in kinds.into_iter().filter(|(_, steps)| !steps.is_empty()).enumerate() {
            let (mut body, test) = (block.inner(), format!("if (state.wants[{index}].kind == $$_WANT_{kind})"));
            body.bind(WANTED_ARG, Expr::variable(format!("state.wants[{index}].value"), Ty::Wide));
            self.steps(&mut body, steps, "state", frame);
            if count == 0 { block.braces(test, &body) } else { block.otherwise(&format!("else {test}"), &body) }
        }
    }

    /// Makes the claims in the variable `state`, and leaves the block unless they agree.
    fn steps(&mut self, block: &mut Block, steps: &[Step], state: &str, frame: &Frame) {
        for step in steps {
            let mut value = |block: &mut Block, term: TermId| {
                if self.terms.facts(term).reads.any(Reads::arg(SELF_ARG)) {
                    self.so_far(block, &format!("{state}.claims"), frame);
                }
                self.held(block, term)
            };
            let agrees = match step {
                Step::Bits(bits, term) => {
                    let (mask, bits) = (Expr::mask(bits.mask(), Ty::Wide), value(block, *term).scatter(bits, Ty::Wide));
                    Expr::call(format!("$_impl_claim(&{state}.claims, {mask}, {bits})"), Ty::Small)
                }
                Step::Column(column, want) => {
                    let (kind, value) = match want {
                        Want::Is(term) => ("VALUE", value(block, *term)),
                        Want::Absent => ("NONE", Expr::truth(false)),
                        Want::Present => ("SOME", Expr::truth(false)),
                    };
                    let (index, value) = (frame.column(*column), value.passed(Ty::Wide));
                    Expr::call(format!("$_impl_ask(&{state}.wants[{index}], $$_WANT_{kind}, {value})"), Ty::Small)
                }
                Step::Test(condition) => value(block, *condition).is_not_zero(),
                Step::IfClaimed(mask, first, second) => {
                    let [first, second] = [first, second].map(|steps| {
                        let mut body = block.inner();
                        self.steps(&mut body, steps, state, frame);
                        body
                    });
                    let claimed = Expr::variable(format!("{state}.claims.mask"), Ty::Wide)
                        .matches(crate::bits::Cube::new(*mask, *mask));
                    block.braces(format!("if ({})", if *mask == 0 { "false" } else { &claimed.code }), &first);
                    block.otherwise("else", &second);
                    continue;
                }
            };
            block.fail_if(agrees.negated().code);
        }
    }
}
