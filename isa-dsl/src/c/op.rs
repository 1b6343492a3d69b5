//! The instructions of records and bundles, whatever their formats, with their text and mnemonic.

use super::code::{Block, Signature, array, comment, indented};
use super::enums::enumeration;
use super::expr::Storage;
use super::needs::CONTEXT;
use super::stream::{Listed, RECORD};
use super::text::BUFFER;
use super::{Generator, heading};
use crate::lower::stream::{Mnemonic, or_zero, word_args};
use crate::model::{Line, Role, Unit};
use crate::term::{SELF_ARG, Substitution, Term, TermId, Text, TextId};

pub const OP: &str = "const struct $_op *op";

/// The instruction lines of all bundles and of the words that `code` lists, each with its constant.
pub type Lines<'a> = [(String, &'a Line)];

impl<'a> Generator<'a> {
    pub fn ops(&mut self, listed: &[Listed]) {
        let (model, mut lines) = (self.model, Vec::new());
        for unit in &model.units {
            for line in unit.lines.iter().filter(|line| line.role == Role::Op) {
                let parts = ["slot", &self.stems[unit.format.index()], &line.name];
                lines.push((self.globals.constant(&parts[..if unit.is_bundle { 3 } else { 2 }]), line));
            }
        }
        if lines.is_empty() {
            return;
        }
        self.interface += &heading("Instructions of any format", "");
        self.interface +=
            &comment("", "The slots and fields of bundles that hold instructions, and the words that stand alone.");
        self.interface += &enumeration("enum $_slot", lines.iter().map(|(constant, _)| (constant.clone(), "")));
        let members = format!(
            "enum $_slot slot;\n/* The name of that slot or field. */\nconst char *slot_name;\n{} word;\n\
             /* What its text and values read. Its `index` is the entry of the slot. */\nstruct $_context context;\n\
             /* Private. */\nunsigned next, end;\n",
            op_word(&lines)
        );
        self.interface += &comment("", "A cursor over the instructions of a record or a bundle, which it points to.");
        self.interface += &format!("struct $_op {{\n{}}};\n\n", indented(&members));
        let places = self.op_cursors(&lines, listed);
        self.op_next(&lines, &places, op_word(&lines));
        self.op_print(&lines);
        self.op_mnemonic(&lines);
        self.op_effects(&lines);
    }

    /// The functions that start a cursor. Gives each line and index at which an instruction can stand.
    fn op_cursors(&mut self, lines: &Lines, listed: &[Listed]) -> Vec<String> {
        let (mut places, mut arms) = (Vec::new(), Vec::new());
        for (id, _) in self.context.bundles.clone() {
            let (unit, names, first) = (&self.model[id], self.bundles[&id].clone(), places.len());
            for &store in &unit.stores {
                for index in 0..self.terms[store].count {
                    let own = lines.iter().filter(|(_, line)| line.store == store);
                    places.extend(own.map(|(constant, _)| format!("{{{constant}, {index}}}")));
                }
            }
            let (name, mut block) = (self.name(unit.format, &["ops"]), Block::default());
            block.line(format!(
                "op->context = {}(bundle, 0, outer);\nop->next = {first};\nop->end = {};",
                names.context,
                places.len()
            ));
            let parameters =
                ["struct $_op *op".to_owned(), format!("const {} *bundle", names.ty), RECORD[1].to_owned()];
            let about = comment("", "Puts a cursor before the first instruction of a bundle. `outer` may be NULL.");
            self.publish(&about, &Signature::new("void", &name, parameters), &block);
            for Listed { kind, member, .. } in listed.iter().filter(|each| each.unit == id) {
                let mut arm = Block::default();
                arm.line(format!("{name}(op, &{member}, outer);\nbreak;"));
                arms.push((vec![kind.clone()], arm));
            }
        }
        for Listed { unit, kind, member } in listed.iter().filter(|each| !self.model[each.unit].is_bundle) {
            let (unit, mut arm) = (&self.model[*unit], Block::default());
            let word = self.word_of(unit.format).read(format!("{member}.word"));
            let context = self.context.bundles.iter().map(|(_, bundle)| format!("op->context.{bundle} = NULL;\n"));
            arm.line(format!("op->context = *outer;\n{}op->context.index = 0;", context.collect::<String>()));
            arm.line("op->context.size = (unsigned)record->size;");
            arm.line(format!("op->word = {};", op_word(lines).convert(&word)));
            arm.line(format!("op->next = {};\nop->end = op->next + 1;\nbreak;", places.len()));
            arms.push((vec![kind.clone()], arm));
            let own = lines.iter().filter(|(_, line)| unit.stores.contains(&line.store));
            places.extend(own.map(|(constant, _)| format!("{{{constant}, 0}}")));
        }
        if !listed.is_empty() {
            let (mut block, mut empty) = (Block::default(), Block::default());
            empty.line("op->context = *outer;\nop->next = op->end = 0;\nbreak;");
            arms.push((Vec::new(), empty));
            block.switch("record->kind", &arms);
            block.line("op->context.address = record->address;");
            let about = comment(
                "",
                "Puts a cursor before the first instruction of a record. A word is one, and a fault has none.",
            );
            let parameters = ["struct $_op *op", RECORD[0], RECORD[1]].map(String::from);
            self.publish(&about, &Signature::new("void", "$_record_ops", parameters), &block);
        }
        places
    }

    /// The unit that `line` is all of, if that is a word.
    fn unit_of_word(&self, line: &Line) -> Option<&'a Unit> {
        self.model[line.store].owner.map(|unit| &self.model[unit]).filter(|unit| !unit.is_bundle)
    }

    /// The arguments of the instruction at `line`, within [`Self::by_line`].
    pub fn line_args(&mut self, line: &Line) -> Vec<TermId> {
        match self.unit_of_word(line) {
            Some(unit) => word_args(&mut self.terms, self.model, unit),
            None => or_zero(&mut self.terms, &line.word.args),
        }
    }

    /// A `switch` on the slot of `op`, with what `arm` writes for each line.
    pub fn by_line(&mut self, block: &mut Block, lines: &Lines, mut arm: impl FnMut(&mut Self, &mut Block, &Line)) {
        let arms = lines.iter().enumerate().map(|(index, (constant, line))| {
            let mut body = block.inner();
            self.owner.clone_from(&line.name);
            body.bind_raw(SELF_ARG, op_word(lines).read("op->word"), line.bits.width());
            arm(self, &mut body, line);
            ((index + 1 < lines.len()).then(|| constant.clone()).into_iter().collect(), body)
        });
        let arms: Vec<_> = arms.collect();
        block.switch("op->slot", &arms);
    }

    fn op_next(&mut self, lines: &Lines, places: &[String], word: Storage) {
        let (mut block, mut body) = (Block::default(), Block::new("continue;"));
        block.line(array("struct { enum $_slot slot; uint8_t index; }", "places", places.iter().cloned()));
        block.line(format!("{CONTEXT} = &op->context;\n"));
        body.line("op->slot = places[op->next].slot;\nop->context.index = places[op->next++].index;");
        self.by_line(&mut body, lines, |this, arm, line| {
            arm.line(format!("op->slot_name = {};", super::code::string(&line.name)));
            if this.unit_of_word(line).is_some() {
                return arm.line("return true;");
            }
            let index = this.terms.add(Term::Index);
            let entry = this.terms.add(Term::Entry(line.store, index));
            let bits = this.value(arm, entry).gather(&line.bits);
            arm.line(format!("op->word = {};\nreturn true;", word.convert(&bits)));
        });
        block.braces("while (op->next < op->end)", &body);
        block.line("return false;");
        let about = comment("", "Moves to the next instruction, in the order of a listing. False after the last.");
        self.publish(&about, &Signature::new("bool", "$_op_next", ["struct $_op *op".to_owned()]), &block);
    }

    /// The start of a function that prints something of `op`.
    pub fn op_printer() -> (Vec<String>, Block) {
        let mut block = Block::default();
        block.line(format!("{CONTEXT} = &op->context;"));
        Self::start_line(&mut block);
        ([BUFFER[0], BUFFER[1], OP].map(String::from).to_vec(), block)
    }

    fn op_print(&mut self, lines: &Lines) {
        let (parameters, mut block) = Self::op_printer();
        let word = op_word(lines).read("op->word");
        self.by_line(&mut block, lines, |this, arm, line| {
            let plan = match this.unit_of_word(line).and(this.model[line.word.format].text) {
                Some(text) => {
                    let args = this.line_args(line);
                    this.terms.call(this.plans.printing(text), &args)
                }
                None => line.text.map(|text| this.plans.printing(text)).unwrap_or_else(|| this.terms.no_text()),
            };
            let [before, after] = [&line.before, &line.after].map(|text| this.terms.literal(text));
            let plan = this.terms.sequence([before, plan, after]);
            let call = this.printed(arm, plan);
            arm.line(format!("out = {call};"));
            arm.when(
                "!out",
                format!("out = $_impl_raw(line, {}, {});", word.passed(super::expr::Ty::Wide), line.bits.width()),
            );
            arm.line("break;");
        });
        Self::finish_line(&mut block, None);
        let about = comment("", "Its line in a listing, without the annotations that only the assembler needs.");
        self.publish(&about, &Signature::new("size_t", "$_op_print", parameters), &block);
    }

    fn op_mnemonic(&mut self, lines: &Lines) {
        let (parameters, mut block) = Self::op_printer();
        self.by_line(&mut block, lines, |this, arm, line| {
            let (plan, first_word) = this.mnemonic_text(line).unwrap_or_else(|| (this.terms.no_text(), false));
            let call = this.printed(arm, plan);
            arm.line(if first_word {
                format!("out = $_impl_first_word(line, {call});")
            } else {
                format!("out = {call};")
            });
            arm.line("break;");
        });
        Self::finish_or_empty(&mut block);
        let about = comment("", "Its mnemonic, which is empty if its opcode has no name.");
        self.publish(&about, &Signature::new("size_t", "$_op_mnemonic", parameters), &block);
    }

    /// A print plan for the mnemonic, and whether that ends at the first blank.
    fn mnemonic_text(&mut self, line: &Line) -> Option<(TextId, bool)> {
        let args = self.line_args(line);
        Some(match Mnemonic::of(&mut self.terms, self.model, line.word.format, args)? {
            Mnemonic::Row(format, args) => {
                let row = Substitution::of_args(&args).term(&mut self.terms, self.model[format].row?);
                let names = self.model[format]
                    .variants
                    .iter()
                    .map(|row| row.is_named().then(|| self.terms.symbol(&row.mnemonic)));
                let lookup = Text::Lookup(row, names.collect());
                (self.terms.add_text(lookup), false)
            }
            Mnemonic::Printed { text, args, first_word } => {
                (self.terms.call(self.plans.printing(text), &args), first_word)
            }
        })
    }
}

/// The type of an `op`'s word.
fn op_word(lines: &Lines) -> Storage {
    Storage::word(lines.iter().map(|(_, line)| line.bits.width()).max().unwrap_or(0))
}
