//! Print plans.

use rustc_hash::FxHashMap;

use crate::bits::Bits;
use crate::term::{Mode, Printer, Reads, Scene, Support, SymbolId, Term, Terms, Text, TextId};

/// A text that depends on no more bits than this is listed in full.
const LISTED_BITS: u32 = 8;
/// All lists together have no more strings than this.
const LISTED_STRINGS: usize = 1 << 16;

/// The plan for each of `texts`, and for each text in them.
pub fn plans(terms: &mut Terms, texts: &[TextId]) -> FxHashMap<TextId, TextId> {
    let mut planner =
        Planner { terms, plans: FxHashMap::default(), bodies: FxHashMap::default(), room: LISTED_STRINGS };
    for &text in texts {
        let plan = planner.body(text);
        planner.plans.insert(text, plan);
    }
    planner.plans
}

/// For each of `plans` that has a label, and each such text in them: a plan that prints its labels and nothing else.
pub fn label_plans(terms: &mut Terms, plans: impl Iterator<Item = TextId>) -> FxHashMap<TextId, TextId> {
    fn labels(terms: &mut Terms, text: TextId, done: &mut FxHashMap<TextId, TextId>) -> TextId {
        if !terms.text_facts(text).reads.any(Reads::LABEL) {
            return terms.literal("");
        }
        if let Some(&plan) = done.get(&text) {
            return plan;
        }
        let whole = terms[text].clone();
        let parts: Vec<TextId> = whole.parts().1.into_iter().map(|part| labels(terms, part, done)).collect();
        let plan = match whole {
            Text::Sequence(_) => terms.sequence(parts),
            Text::Pick(..) if parts.iter().all(|&part| part == parts[0]) => parts[0],
            Text::Pick(row, _) => terms.add_text(Text::Pick(row, parts.into())),
            Text::Call(_, args) => terms.call(parts[0], &args),
            _ => text,
        };
        done.insert(text, plan);
        plan
    }
    let mut done = FxHashMap::default();
    plans.for_each(|plan| _ = labels(terms, plan, &mut done));
    done
}

struct Planner<'a> {
    terms: &'a mut Terms,
    plans: FxHashMap<TextId, TextId>,
    bodies: FxHashMap<TextId, TextId>,
    room: usize,
}

impl Planner<'_> {
    fn body(&mut self, text: TextId) -> TextId {
        if let Some(&plan) = self.bodies.get(&text) {
            return plan;
        }
        let plan = self.plan(text);
        let plan = self.listed(plan).unwrap_or(plan);
        self.bodies.insert(text, plan);
        plan
    }

    fn plan(&mut self, text: TextId) -> TextId {
        if let Some(&plan) = self.plans.get(&text) {
            return plan;
        }
        let plan = match self.terms[text].clone() {
            Text::Default(..) | Text::Warn(..) => self.terms.literal(""),
            Text::Remark(inner) | Text::Hole(_, inner) => self.plan(inner),
            Text::Sequence(parts) => {
                let parts: Vec<TextId> = parts.iter().map(|&part| self.plan(part)).collect();
                self.terms.sequence(parts)
            }
            Text::Pick(row, cells) => self.pick(row, &cells),
            Text::Call(body, args) => {
                let body = self.body(body);
                match self.terms[body] {
                    // One step is not worth a call.
                    Text::Lookup(..) | Text::Number(..) => {
                        crate::term::Substitution::of_args(&args).text(self.terms, body)
                    }
                    _ => self.terms.call(body, &args),
                }
            }
            _ => text,
        };
        self.plans.insert(text, plan);
        plan
    }

    fn pick(&mut self, row: crate::term::TermId, cells: &[TextId]) -> TextId {
        let Term::Row(table, key, guards) = self.terms[row].clone() else { return self.terms.no_text() };
        let patterns = self.terms[table].rows.clone();
        let decodes = |index: usize| patterns[index].mode != Mode::Also;
        // Without its `also` rows, a table may have nothing left to decide.
        let kept: Vec<usize> = (0..cells.len()).filter(|&index| decodes(index)).collect();
        let row = if kept.len() == cells.len() {
            row
        } else {
            let rows = kept.iter().map(|&index| {
                (patterns[index].cubes.clone(), patterns[index].mode, crate::term::guard_of(&guards, index as u32))
            });
            self.terms.row(key, self.terms[table].width, rows.collect())
        };
        let cells = kept.iter().map(|&index| self.plan(cells[index])).collect();
        self.terms.add_text(Text::Pick(row, cells))
    }

    /// `text` as a list of strings, if it depends on few bits and on nothing else.
    fn listed(&mut self, text: TextId) -> Option<TextId> {
        let reads = self.terms.text_facts(text).reads;
        if reads.any(Reads::CONTEXT | Reads::LABEL)
            || matches!(self.terms[text], Text::Literal(_) | Text::Lookup(..) | Text::Number(..))
        {
            return None;
        }
        let mut support = Support::default();
        support.add_text(self.terms, text);
        if support.width() > LISTED_BITS {
            return None;
        }
        self.room = self.room.checked_sub(1 << support.width())?;
        let print = |case| {
            // The mark keeps a leading blank.
            let mut printer = Printer::default();
            printer.push("^");
            printer.text(self.terms, text, &support.case(case), &Scene::EMPTY)?;
            Some(self.terms.symbol(&printer.line[1..]))
        };
        let strings: Vec<Option<SymbolId>> = (0..1 << support.width()).map(print).collect();
        let mut parts = Vec::new();
        for (&(mask, range), index) in support.args.iter().zip(0..).filter(|((mask, _), _)| *mask != 0) {
            let arg = self.terms.add(Term::Arg(index, range));
            parts.push((self.terms.gather(arg, Bits::from_mask(mask)), mask.count_ones()));
        }
        let index = self.terms.add(Term::Join(parts.into()));
        Some(self.terms.add_text(Text::Lookup(index, strings.into())))
    }
}
