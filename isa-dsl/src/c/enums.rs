//! Enums of values and opcode tables: a C enum of their rows, tables of names, and the function that finds the row.

use super::Generator;
use super::code::{Block, Signature, array, comment, indented, plain, string};
use super::expr::{Expr, hex};
use super::inputs::{Draft, no_encoding, out_of_range};
use crate::bits::Range;
use crate::lower::groups;
use crate::model::{FormatId, Kind};
use crate::term::{Operator, SELF_ARG, Term, TermId};

/// The C enum of a table's named rows.
#[derive(Clone)]
pub struct Rows {
    /// The type, with its `enum`.
    pub ty: String,
    /// For each row of the table, its constant if it has a name.
    pub constants: Vec<Option<String>>,
    /// The last constant, which stands for no row.
    pub none: String,
}

/// The declaration of `ty`. Each constant comes with its prose.
pub fn enumeration<'a>(ty: &str, constants: impl IntoIterator<Item = (String, &'a str)>) -> String {
    let lines: String =
        constants.into_iter().map(|(constant, prose)| format!("{}{constant},\n", comment(prose, ""))).collect();
    format!("{ty} {{\n{}}};\n\n", indented(&lines))
}

impl Generator<'_> {
    pub fn name_rows(&mut self, id: FormatId) {
        let (format, stem) = (&self.model[id], self.stems[id.index()].clone());
        let kind: &[&str] = if format.kind == Kind::Enum { &["kind"] } else { &[] };
        let ty = format!("enum {}", self.name(id, kind));
        let none = self.globals.constant(&[&["no", &stem], kind].concat());
        let constants = format
            .variants
            .iter()
            .map(|row| row.is_named().then(|| self.constant(id, &[kind, &[&row.about.name]].concat())));
        let rows = Rows { constants: constants.collect(), ty, none };
        self.rows.insert(id, rows);
    }

    pub fn value_enum(&mut self, id: FormatId) {
        let [decode, name, index, print] = ["decode", "name", "index", "print"].map(|verb| self.name(id, &[verb]));
        self.value_constants(id);
        self.row_functions(id, &decode, &name);
        self.index(id, &index);
        self.values(id);
        for (row, _) in self.model[id].named_rows() {
            self.numbered(id, row);
        }
        self.print(id, &print);
    }

    pub fn opcode_table(&mut self, id: FormatId) {
        let [decode, name, mnemonic, print] =
            ["decode", "name", "mnemonic", "print"].map(|verb| self.name(id, &[verb]));
        let format = &self.model[id];
        self.row_functions(id, &decode, &name);
        let mnemonics: Vec<&str> = format.named_rows().map(|(_, row)| &*row.mnemonic).collect();
        let about = comment("", "The name of a row up to any slash, or NULL.");
        self.by_row(id, &about, ["const char *", &mnemonic, "NULL"], mnemonics.iter().copied().map(string));
        self.opcodes(id, &mnemonics);
        self.values(id);
        self.print(id, &print);
        self.bytes_function(id);
        for (row, _) in format.named_rows() {
            self.constructor(id, row);
        }
    }

    /// The enum of the mnemonics, which rows may share.
    fn opcodes(&mut self, id: FormatId, mnemonics: &[&str]) {
        let (ty, function) = (format!("enum {}", self.name(id, &["opcode"])), self.name(id, &["to_opcode"]));
        let none = self.globals.constant(&["no", &self.stems[id.index()], "opcode"]);
        let (mut constants, mut by_row) = (Vec::new(), vec![String::new(); mnemonics.len()]);
        for (mnemonic, rows) in groups(mnemonics) {
            let constant = self.constant(id, &["opcode", mnemonic]);
            rows.into_iter().for_each(|row| by_row[row] = constant.clone());
            constants.push((constant, ""));
        }
        self.interface += &comment("", "The mnemonics, which rows may share.");
        self.interface += &enumeration(&ty, constants.into_iter().chain([(none.clone(), "")]));
        self.by_row(id, "", [&ty, &function, &none], by_row);
    }

    /// The lowest value of each row.
    fn value_constants(&mut self, id: FormatId) {
        let format = &self.model[id];
        let lowest =
            format.named_rows().filter_map(|(_, row)| Some((row, u64::try_from(row.bounds(format.width)?.0).ok()?)));
        let constants: Vec<_> =
            lowest.map(|(row, value)| (self.constant(id, &[&row.about.name]), hex(value))).collect();
        if constants.is_empty() {
            return;
        }
        self.interface += &comment("", "The value of each row, or the lowest of its values.");
        let declaration = if format.width < 32 {
            let ty = format!("enum {}", self.name(id, &[]));
            enumeration(&ty, constants.iter().map(|(name, value)| (format!("{name} = {value}"), "")))
        } else {
            constants.iter().map(|(name, value)| format!("#define {name} {value}\n")).collect::<String>() + "\n"
        };
        self.interface += &declaration;
    }

    /// Declares the enum of the rows, and the functions that find one and give its name.
    fn row_functions(&mut self, id: FormatId, decode: &str, name: &str) {
        let (format, Rows { ty, constants, none }) = (&self.model[id], self.rows[&id].clone());
        let named = constants
            .iter()
            .zip(&format.variants)
            .filter_map(|(constant, row)| Some((constant.clone()?, &*row.about.doc)));
        self.interface +=
            &enumeration(&ty, named.chain([(none.clone(), "No row that has a name. It is also their count.")]));
        let needs = self.needs_of_all(format.row);
        if let Some((row, mut draft)) = format.row.zip(self.reader(id, needs, &format!("return {none};"), &[])) {
            let constant = match self.constant_numbers(id) {
                // With an entry for no row, one load takes the place of a test.
                Some(numbers) if matches!(self.terms[row], Term::Row(..)) => {
                    let call = self.row_call(&mut draft.block, row);
                    draft.block.line(array("uint16_t", "rows", [none.clone()].into_iter().chain(numbers)));
                    format!("({ty})rows[(size_t){call} + 1]")
                }
                _ => self.row_constant(&mut draft.block, id, row),
            };
            draft.block.line(format!("return {constant};"));
            self.finish(draft, &comment("", "The row that a word is."), ty, decode);
        }
        let names = format.named_rows().map(|(_, row)| string(&row.about.name));
        self.by_row(id, &comment("", "The name of a row, or NULL."), ["const char *", name, "NULL"], names);
    }

    /// The constant for the row `row` of the table `id`.
    pub fn row_constant(&mut self, block: &mut Block, id: FormatId, row: TermId) -> String {
        let (ty, index) = (self.rows[&id].ty.clone(), self.value(block, row));
        let Some(numbers) = self.constant_numbers(id) else { return format!("({ty}){index}") };
        block.line(array("uint16_t", "rows", numbers));
        format!("({ty})rows[{}]", index.code)
    }

    /// The value of the constant for each row of the table `id`, unless that is the row's index wherever it decodes.
    fn constant_numbers(&self, id: FormatId) -> Option<Vec<String>> {
        let (constants, mut next) = (&self.rows[&id].constants, 0..);
        let count = constants.iter().flatten().count();
        let decoding = self.model[id].variants.iter().rposition(|row| row.mode != crate::term::Mode::Also);
        let number =
            |constant: &Option<String>| constant.as_ref().and_then(|_| next.next()).unwrap_or(count).to_string();
        decoding.is_some_and(|last| last >= count).then(|| constants.iter().map(number).collect())
    }

    /// The function `name`, which gives one of `entries` for each named row, and otherwise `none`.
    fn by_row(
        &mut self,
        id: FormatId,
        about: &str,
        [returns, name, none]: [&str; 3],
        entries: impl IntoIterator<Item = String>,
    ) {
        let (rows, mut block) = (self.rows[&id].clone(), Block::default());
        let entry = if returns == "const char *" { "char *const" } else { returns };
        block.line(array(entry, "entries", entries.into_iter().chain([none.to_owned()])));
        block.gap();
        block.line(format!("return entries[(size_t)row < sizeof(entries) / sizeof(*entries) ? row : {}];", rows.none));
        self.publish(about, &Signature::new(returns, name, [format!("{} row", rows.ty)]), &block);
    }

    fn index(&mut self, id: FormatId, name: &str) -> Option<()> {
        let format = &self.model[id];
        format.named_rows().filter_map(|(_, row)| row.bounds(format.width)).find(|(low, high)| low < high)?;
        let lowest = format.variants.iter().map(|row| match row.bounds(format.width).filter(|_| row.is_named()) {
            Some((low, _)) => self.terms.number(low as i128),
            None => self.terms.add(Term::None),
        });
        let (lowest, all) = (Term::Pick(format.row?, lowest.collect()), Range::unsigned(format.width));
        let (lowest, own) = (self.terms.add(lowest), self.terms.add(Term::Arg(SELF_ARG, all)));
        let index = self.terms.binary(Operator::Subtract, own, lowest);
        let index = self.terms.gather(index, crate::bits::Bits::run(0, format.width));
        let needs = self.needs(index);
        let draft = self.reader(id, needs, "return false;", &[])?;
        let summary = "The value less the lowest of its row, such as the number of a register.";
        self.accessor(draft, name, (index, &crate::model::Typed::Int(index, None)), "", summary);
        Some(())
    }

    /// For a row of several values, the function that makes one from its index.
    fn numbered(&mut self, id: FormatId, index: usize) -> Option<()> {
        let (format, word) = (&self.model[id], self.word_of(id));
        let (row, term, ty) = (&format.variants[index], format.row?, word.ty());
        let (low, high) = row.bounds(format.width).filter(|(low, high)| low < high)?;
        let range = Range::new(0, (high - low).min(i128::MAX as u128) as i128);
        let parameters = [format!("{word} *word"), format!("{} index", ty.name())];
        let (mut draft, given) = (Draft::new(no_encoding(&row.about.name), parameters), Expr::variable("index", ty));
        draft.block.when(given.outside(range, ty.range()).code, out_of_range(&row.about.name, range, 1));
        let value =
            if low == 0 { given } else { draft.block.held(given.binary(("+", "add"), &Expr::mask(low, ty), ty)) };
        if let Some(must_decode) = crate::lower::construct::index_check(&self.terms, format, row) {
            let belongs = if must_decode {
                draft.block.bind(SELF_ARG, value.clone());
                Expr::test(format!("{} == {index}", self.value(&mut draft.block, term)))
            } else {
                Expr::any(row.cubes.iter().map(|&cube| value.matches(cube)))
            };
            draft.block.fail_if(belongs.negated().code);
        }
        self.give_word(id, &mut draft.block, &value);
        let (name, summary) = (
            self.name(id, &["make", &row.about.name]),
            format!("Makes {}: {low} plus `index`.", plain(&row.about.name)),
        );
        self.finish(draft, &comment("", &summary), "const char *", &name);
        Some(())
    }
}
