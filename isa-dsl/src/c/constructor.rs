//! The constructor of each row of an opcode table. It calls a function that all rows of its format share.

use super::Generator;
use super::code::{Block, Signature, comment};
use super::expr::{Expr, Ty};
use super::inputs::{Draft, conflict, no_encoding};
use super::needs::Needs;
use super::setter::unscaled;
use crate::bits::{Cube, Range};
use crate::lower::construct::{Attempts, has_empty_cell};
use crate::lower::encode::{Defaults, Question};
use crate::lower::fields::Scaling;
use crate::lower::operands::{Operand, operands, positions, table_of};
use crate::lower::stream::or_zero;
use crate::model::FormatId;
use crate::notation;
use crate::term::{Reads, SELF_ARG};

pub const WANT: &str = "struct $_want";

/// A format's function `(made, mask, bits, operands, needs)`, which puts operands beside the opcode's bits.
#[derive(Clone)]
pub struct Constructor {
    name: String,
    /// Each with its name in the description, and its type.
    operands: Vec<(String, &'static str)>,
    /// The bits that they settle.
    mask: u128,
    needs: Needs,
}

impl Generator<'_> {
    /// The shared function of a format, for words of the type `ty`.
    fn shared_constructor(&mut self, id: FormatId, ty: Ty) -> Constructor {
        if let Some(done) = self.constructors.get(&(id, ty)) {
            return done.clone();
        }
        let format = &self.model[id];
        let name = self.globals.global(&["impl", &self.stems[id.index()], "make"]);
        let mut made = Constructor { name, operands: Vec::new(), mask: 0, needs: Needs::default() };
        let (mut block, mut claimed, mut goals, mut wants) = (Block::default(), 0, Vec::new(), Vec::new());
        let [mask, bits] = ["mask", "bits"].map(|name| Expr::variable(name, ty));
        for operand in format.text.map_or_else(Vec::new, |text| operands(&self.terms, format, text)) {
            let (name, place, scaling) = match &operand {
                &Operand::Field(index) => {
                    let field = &format.fields[index];
                    let Some(scaling) = Scaling::of(field) else { continue };
                    (field.about.name.clone(), &field.bits, scaling)
                }
                Operand::Column(place) => {
                    let name = notation::bits_at(place.width(), &self.model.position(place, format.width));
                    (name, place, unscaled(Range::unsigned(place.width())))
                }
                &Operand::Value(index) => {
                    let value = &format.values[index];
                    made.mask = table_of(format, index)
                        .into_iter()
                        .flat_map(positions)
                        .fold(made.mask, |mask, bits| mask | bits.mask());
                    for (argument, term) in self.numbers(&value.value) {
                        let name = [&[&*value.about.name], argument.as_slice()].concat().join(" ");
                        let (variable, own) = (format!("operand{}", made.operands.len()), Ty::of(self.range(term)));
                        let takes_none = has_empty_cell(&self.terms, value);
                        wants.push(match takes_none {
                            true => variable,
                            false => format!("{{$$_WANT_VALUE, {}}}", Expr::variable(variable, own).passed(Ty::Wide)),
                        });
                        made.operands.push((name.clone(), if takes_none { WANT } else { own.name() }));
                        goals.push((name, term));
                    }
                    continue;
                }
            };
            let variable = Expr::variable(format!("operand{}", made.operands.len()), Ty::of(scaling.range));
            let value = self.checked(&mut block, &name, &variable, scaling).scatter(place, ty);
            if claimed & place.mask() != 0 {
                let differing = bits.binary(("^", "xor"), &value, ty).and(&Expr::mask(claimed & place.mask(), ty), ty);
                block.when(differing.is_not_zero().code, conflict(&name));
            }
            block.line(format!("bits = {};", bits.or(&value, ty).code));
            claimed |= place.mask();
            made.operands.push((name, variable.ty.name()));
        }
        made.mask |= claimed;
        let (mask, unknown) = (mask.or(&Expr::mask(claimed, ty), ty), Reads::ARGS.without(Reads::arg(SELF_ARG)));
        let mut parameters =
            vec![format!("{} *made", ty.name()), format!("{} mask", ty.name()), format!("{} bits", ty.name())];
        parameters.extend(made.operands.iter().zip(0..).map(|((_, ty), index)| format!("{ty} operand{index}")));
        let word = if goals.is_empty() {
            let defaults = Defaults::of_format(&mut self.terms, format, unknown);
            self.filled(&block, &defaults, [&mask, &bits], ty)
        } else {
            let terms: Vec<_> = goals.iter().map(|(_, term)| *term).collect();
            let question = Question::new(&mut self.terms, format, &terms, unknown | Reads::CONTEXT);
            made.needs = self.search_needs(&question);
            parameters.extend(made.needs.declare(&mut block));
            block.line(format!("const {WANT} goals[] = {{{}}};", wants.join(", ")));
            block.fail = no_encoding(&format.about.name);
            self.searched(&mut block, &question, &goals, [&mask, &bits]).cast(ty)
        };
        let word = block.held(word);
        let alone = self.refusal_needs(id).filter(|needs| needs.without(SELF_ARG) == Needs::default());
        block.line(format!("*made = {word};"));
        match alone.filter(|_| !format.conditions.is_empty()) {
            Some(needs) => {
                block.bind(SELF_ARG, word);
                let refusal = self.refusal(id, &needs.passed(&block));
                block.line(format!("return {refusal};"));
            }
            None => block.line("return NULL;"),
        }
        self.private += &Signature::new("const char *", &made.name, parameters).definition(&block);
        self.constructors.insert((id, ty), made.clone());
        made
    }

    /// The function that makes the row `index` of `table` from its operands.
    pub fn constructor(&mut self, table: FormatId, index: usize) -> Option<()> {
        let (format, storage) = (&self.model[table], self.word_of(table));
        let (row, ty) = (&format.variants[index], storage.ty());
        let word = row.word.as_ref()?;
        let shared = self.shared_constructor(word.format, ty);
        let attempts = Attempts::new(format, row, shared.mask);
        let (first, args) = (*attempts.rests.first()?, or_zero(&mut self.terms, &word.args));
        let decoded = format.row.filter(|_| attempts.must_decode);
        let needs = self.call_needs(shared.needs, &args) | self.needs_of_all(decoded);
        let mut draft = Draft::new(no_encoding(&row.about.name), [format!("{storage} *word")]);
        let names: Vec<String> =
            shared.operands.iter().map(|(name, _)| draft.locals.member(&[name], self.prefix)).collect();
        draft.parameters.extend(shared.operands.iter().zip(&names).map(|((_, ty), name)| format!("{ty} {name}")));
        self.take_inputs(table, needs, &mut draft, word.format)?;
        let block = &mut draft.block;
        block.bind(SELF_ARG, Expr::mask(first.value, ty));
        let arguments = [names, self.arguments(block, shared.needs, &args)].concat();
        let call = |rest: Cube| {
            let pattern = [rest.mask, rest.value].map(|bits| Expr::mask(bits, ty).code);
            format!("{}(&made, {})", shared.name, [&pattern[..], &arguments].concat().join(", "))
        };
        let made = Expr::variable("made", ty);
        block.line(format!(
            "{} made = {};\nconst char *error = {};",
            ty.name(),
            Expr::literal(0, ty).code,
            call(first)
        ));
        block.gap();
        if attempts.is_certain {
            block.when("!error", format!("*word = {};", storage.convert(&made)));
            block.line("return error;");
        } else {
            block.bind(SELF_ARG, made.clone());
            let is_any = |cubes: &[Cube]| Expr::any(cubes.iter().map(|&cube| made.matches(cube)));
            let belongs = match decoded {
                Some(row) => {
                    let is_this = self.terms.binary_with(crate::term::Operator::Equal, row, index as i128);
                    self.holds(block, is_this)
                }
                None => Expr::all([is_any(&row.cubes), is_any(&attempts.taken).negated()]),
            };
            for &rest in &attempts.rests[1..] {
                let is_another = Expr::all([Expr::test("!error"), belongs.negated()]);
                block.when(is_another.code, format!("error = {};", call(rest)));
            }
            block.when("error", "return error;");
            block.fail_if(belongs.negated().code);
            self.give_word(table, block, &made);
        }
        let name = self.name(table, &["make", &row.about.name]);
        self.finish(draft, &comment(&row.about.doc, ""), "const char *", &name);
        Some(())
    }
}
