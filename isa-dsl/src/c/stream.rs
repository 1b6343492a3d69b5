//! Decodes what `code` lists, a record at a time.

use super::code::{Block, Signature, comment, indented, string};
use super::enums::enumeration;
use super::expr::{Expr, Ty};
use super::layout::{CODE, Place, read};
use super::names::Scope;
use super::needs::CONTEXT;
use super::text::BUFFER;
use super::{Generator, heading};
use crate::bits::Range;
use crate::interpret::Fault;
use crate::lower::layouts::Span;
use crate::lower::stream::{Check, checks, granule, has_size, mark_of_next, word_args};
use crate::model::{FormatId, Kind, UnitId};
use crate::term::{Operator, SELF_ARG, Substitution};

const FAULTS: [(&str, &str); 4] = [
    ("$$_FAULT_UNKNOWN", "No opcode or layout matches."),
    ("$$_FAULT_PADDING", "Zeros, in a stream of bundles."),
    ("$$_FAULT_CUT_OFF", "The code ends within the word or bundle."),
    ("$$_FAULT_INVALID", "A layout matches, but a word in it is invalid."),
];
pub const RECORD: [&str; 2] = ["const struct $_record *record", "const struct $_context *outer"];
/// Moves `here`, a copy of the context, to a record.
const HERE: &str =
    "struct $_context here = *outer;\nconst struct $_context *context = &here;\n\nhere.address = record->address;";

/// A word or bundle that `code` lists.
#[derive(Clone)]
pub struct Listed {
    pub unit: UnitId,
    /// Its constant in the enum of kinds.
    pub kind: String,
    /// Its member of a record.
    pub member: String,
}

impl Generator<'_> {
    /// Gives what `code` lists.
    pub fn stream(&mut self) -> Vec<Listed> {
        let (model, mut scope, mut members) = (self.model, Scope::default(), String::new());
        let mut listed: Vec<Listed> = Vec::new();
        for &unit in &model.code {
            let (id, name) = (model[unit].format, &model[model[unit].format].about.name);
            let member = scope.member(&[name], self.prefix);
            members += &match (self.bundles.get(&unit), self.rows.get(&id).filter(|_| model[id].kind == Kind::Opcodes))
            {
                (Some(bundle), _) => format!("{} {member};\n", bundle.ty),
                (_, Some(rows)) => {
                    format!("struct {{\n   {} word;\n   {} row;\n}} {member};\n", self.word_of(id), rows.ty)
                }
                _ => format!("struct {{\n   {} word;\n}} {member};\n", self.word_of(id)),
            };
            listed.push(Listed {
                unit,
                kind: self.globals.constant(&["record", name]),
                member: format!("record->as.{member}"),
            });
        }
        if listed.is_empty() {
            return listed;
        }
        self.interface += &heading("Programs", "");
        let faults = FAULTS.map(|(name, prose)| (name.to_owned(), prose));
        self.interface +=
            &enumeration("enum $_record_kind", listed.iter().map(|each| (each.kind.clone(), "")).chain(faults));
        let members = format!(
            "enum $_record_kind kind;\nuint64_t address;\n/* Its bytes; at least 1. */\nsize_t size;\n\
             /* For a fault, what is wrong; otherwise NULL. */\nconst char *error;\n\
             /* For an invalid bundle, the word that is wrong; otherwise NULL. */\nconst char *place;\n\
             /* The member that `kind` names. */\nunion {{\n{}}} as;\n",
            indented(&members)
        );
        self.interface += &comment("", "A word, a bundle, or bytes that are neither. Records tile the code.");
        self.interface += &format!("struct $_record {{\n{}}};\n\n", indented(&members));
        self.diagnose();
        self.decode(&listed);
        self.record_print(&listed);
        listed
    }

    /// The word of `format` whose first `size` bytes start `code`, with zeros in the others.
    fn word_in_code(&self, format: FormatId, size: usize) -> Expr {
        let (width, present) = (self.model[format].width, 8 * size as u32);
        let spans: Vec<Span> = match self.model.big_endian {
            true => (0..present).step_by(8).map(|at| Span { low: width - 8 - at, at, width: 8 }).collect(),
            false => vec![Span { low: 0, at: 0, width: present }],
        };
        read(&Place::fixed(&spans, size), width)
    }

    fn decode(&mut self, listed: &[Listed]) {
        let mut block = Block::default();
        block.when("offset >= outer->code_size", "return false;");
        block.line("\nconst uint8_t *code = outer->code + offset;\nconst size_t size = outer->code_size - offset;\n");
        block.line("record->address = outer->origin + offset;\nrecord->error = NULL;\nrecord->place = NULL;");
        for (index, each) in listed.iter().enumerate() {
            block.gap();
            if self.model[each.unit].is_bundle {
                self.try_bundle(&mut block, each);
            } else {
                let model = self.model;
                for size in model[each.unit].sizes().rev() {
                    self.try_word(&mut block, each, size, listed.get(index + 1));
                }
            }
        }
        block.gap();
        block.when("!record->error", "$_impl_diagnose(record, code, size);");
        block.line("return true;");
        let summary = "Decodes what starts `offset` bytes into the code of `outer`. False at the end of the code. The next \
            record starts `record->size` bytes later.";
        let parameters = ["struct $_record *record", RECORD[1], "size_t offset"].map(String::from);
        self.publish(&comment("", summary), &Signature::new("bool", "$_decode", parameters), &block);
    }

    /// Statements that return a record of that kind.
    fn decoded(&mut self, block: &mut Block, each: &Listed, size: &str) {
        let mut earlier = self.model.code.iter().take_while(|&&unit| unit != each.unit);
        if earlier.any(|&unit| self.model[unit].is_bundle && self.can_be_invalid(unit)) {
            block.line("record->error = NULL;\nrecord->place = NULL;");
        }
        block.line(format!("record->kind = {};\nrecord->size = {size};\nreturn true;", each.kind));
    }

    fn try_bundle(&mut self, block: &mut Block, each: &Listed) {
        let (names, member, mut body) = (self.bundles[&each.unit].clone(), &each.member, Block::default());
        let mut valid = Block::default();
        self.decoded(&mut valid, each, &format!("{member}.size"));
        if self.can_be_invalid(each.unit) {
            body.line(format!("const char *place = NULL;\n{HERE}"));
            body.line(format!("const char *error = {}(&{member}, context, &place);", names.validate));
            body.braces("if (!error)", &valid);
            let mut invalid = Block::default();
            invalid.line(format!("record->kind = $$_FAULT_INVALID;\nrecord->size = {member}.size;"));
            invalid.line("record->error = error;\nrecord->place = place;");
            body.braces("if (!record->error)", &invalid);
        } else {
            body = valid;
        }
        block.braces(format!("if ({}(&{member}, code, size))", names.unpack), &body);
    }

    fn try_word(&mut self, block: &mut Block, each: &Listed, size: usize, next: Option<&Listed>) {
        let (unit, mut body) = (&self.model[each.unit], block.failing("break;"));
        let format = &self.model[unit.format];
        body.fail_if(format!("size < {size}"));
        let word = body.held(self.word_in_code(unit.format, size));
        body.bind(SELF_ARG, word.clone());
        if let Some(mark) = next.and_then(|next| mark_of_next(self.model, unit, &self.model[next.unit])) {
            body.fail_if(word.matches(mark).code);
        }
        if let Some(is_whole) = has_size(&mut self.terms, self.model, unit.format, size) {
            self.check(&mut body, Check::Holds(is_whole));
        }
        let mut arguments = Substitution::of_args(&word_args(&mut self.terms, self.model, unit));
        let checks: Vec<_> = checks(format)
            .into_iter()
            .map(|(check, _)| check.map(|term| arguments.term(&mut self.terms, term)))
            .collect();
        if self.needs_of_all(checks.iter().filter_map(|check| check.term())).context {
            body.line(format!("{HERE}\nhere.size = {size};"));
        }
        checks.into_iter().for_each(|check| self.check(&mut body, check));
        if let Some(row) = format.row.filter(|_| format.kind == Kind::Opcodes) {
            let row = arguments.term(&mut self.terms, row);
            let constant = self.row_constant(&mut body, unit.format, row);
            body.line(format!("{}.row = {constant};", each.member));
        }
        body.line(format!("{}.word = {};", each.member, self.word_of(unit.format).convert(&word)));
        self.decoded(&mut body, each, &size.to_string());
        block.breakable(&body);
    }

    /// The function that says what is wrong with bytes that match nothing.
    fn diagnose(&mut self) {
        let (model, mut block) = (self.model, Block::default());
        block.line(format!("size_t stated = {};\n", granule(model)));
        if let Some((format, bits)) = model.length {
            let mut body = block.failing("break;");
            body.fail_if(format!("size < {}", model[format].width / 8));
            let word = body.held(self.word_in_code(format, model[format].width as usize / 8));
            body.bind(SELF_ARG, word);
            if self.needs(bits).context {
                body.line(format!("const struct $_context here = $_context_of(NULL, 0, 0);\n{CONTEXT} = &here;"));
            }
            let bytes = self.terms.binary_with(Operator::Divide, bits, 8);
            let bytes = self.fit(&mut body, bytes, Range::new(1, u64::MAX.into()));
            let bytes = body.held(bytes.cast(Ty::U64));
            body.line(format!("stated = {bytes} > size ? size + 1 : (size_t){bytes};"));
            block.breakable(&body);
            block.gap();
        }
        let fault = |kind: &str, size: &str, fault: Fault| {
            let mut body = Block::default();
            body.line(format!(
                "record->kind = {kind};\nrecord->size = {size};\nrecord->error = {};",
                string(&fault.to_string())
            ));
            body
        };
        block.line("bool is_cut_off = stated > size;");
        for unit in model.code.iter().filter(|&&unit| model[unit].is_bundle) {
            let super::bundle::Names { layouts, fixed, .. } = &self.bundles[unit];
            let (count, largest) = (model[*unit].layouts.len(), self.largest(*unit));
            let agrees =
                format!("$_impl_agrees(code, size, &{fixed}[{layouts}[i].first_fixed], {layouts}[i].fixed_count)");
            block.line(format!("for (size_t i = 0; size < {largest} && i < {count} && !is_cut_off; i++)"));
            block.line(format!("   is_cut_off = {layouts}[i].size > size && {agrees};"));
        }
        block.gap();
        let cut_off = fault(FAULTS[2].0, "size", Fault::CutOff);
        if model.has_bundles() {
            block.line("size_t zeros = 0;\nwhile (zeros < stated && zeros < size && code[zeros] == 0)\n   zeros++;\n");
            block.braces("if (zeros == stated || zeros == size)", &fault(FAULTS[1].0, "zeros", Fault::Padding));
            block.otherwise("else if (is_cut_off)", &cut_off);
        } else {
            block.braces("if (is_cut_off)", &cut_off);
        }
        block.otherwise("else", &fault(FAULTS[0].0, "stated", Fault::Unknown));
        let parameters = ["struct $_record *record", CODE[0], CODE[1]].map(String::from);
        self.private += &Signature::new("void", "$_impl_diagnose", parameters).definition(&block);
    }

    fn record_print(&mut self, listed: &[Listed]) {
        let (mut block, mut arms) = (Block::default(), Vec::new());
        Self::start_line(&mut block);
        for Listed { unit: id, kind, member } in listed {
            let (unit, mut arm) = (&self.model[*id], block.inner());
            let format = &self.model[unit.format];
            let mut plan = format.text.map(|text| self.plans.printing(text));
            let mut raw = Expr::literal(0, Ty::U64);
            if !unit.is_bundle {
                let args = word_args(&mut self.terms, self.model, unit);
                raw = self.word_of(unit.format).read(format!("{member}.word"));
                arm.bind_raw(SELF_ARG, raw.clone(), format.width);
                plan = plan.map(|plan| self.terms.call(plan, &args));
            }
            let plan = plan.unwrap_or_else(|| self.terms.no_text());
            if self.text_needs(plan).context {
                arm.line(HERE);
                arm.line(match self.bundles.get(id) {
                    Some(names) => format!("here = {}(&{member}, 0, &here);", names.context),
                    None => "here.size = (unsigned)record->size;".to_owned(),
                });
            }
            let call = self.printed(&arm, plan);
            arm.line(format!("out = {call};"));
            arm.when("!out", format!("out = $_impl_raw(line, {}, {});", raw.passed(Ty::Wide), format.width));
            arm.line("break;");
            arms.push((vec![kind.clone()], arm));
        }
        let mut nothing = Block::default();
        nothing.line("break;");
        arms.push((Vec::new(), nothing));
        block.switch("record->kind", &arms);
        Self::finish_line(&mut block, None);
        let about = comment("", "The text of a word, or the line that opens a bundle. That of a fault is empty.");
        self.publish(
            &about,
            &Signature::new("size_t", "$_record_print", [BUFFER, RECORD].concat().into_iter().map(String::from)),
            &block,
        );
    }
}
