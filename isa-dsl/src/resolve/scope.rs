//! What names an item has, its own and those that it inherits.

use rustc_hash::FxHashMap;

use super::{Failed, Part, Resolved, Resolver};
use crate::bits::{Bits, Range};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::model::{About, Field, FormatId, Kind, TableLines, Typed, Value, Word};
use crate::source::Span;
use crate::syntax::ast::{At, Content, Expr, Line, Member, Name, Parameter, Position, Section, Type, WordItem};
use crate::term::{FIRST_PARAMETER, Mode, NAME_ARG, SELF_ARG, StoreId, Term, TermId};

/// The lines and names of one format.
#[derive(Default)]
pub struct Scope<'a> {
    /// Nothing for the format of a row.
    pub item: Option<&'a WordItem>,
    pub declared: Declared,
    pub members: Vec<Entry<'a>>,
    pub names: FxHashMap<&'a str, (Binding<'a>, Span)>,
    /// Where its text comes from, in order.
    pub texts: Vec<(Mode, TextSource<'a>)>,
    /// For the format of a row, the mnemonic.
    pub mnemonic: Option<TermId>,
    /// Whether a line was left out for its syntax, so that a name may be missing for that reason.
    pub has_lost_lines: bool,
    pub is_extended: bool,
    pub is_used: bool,
    /// Names that it lacks. They are no mistake in a mere base, if what extends it supplies them.
    pub missing: Vec<(String, Diagnostic)>,
    /// The fields and tables that have been resolved, by member.
    pub fields: FxHashMap<usize, Field>,
    pub tables: FxHashMap<usize, Vec<TableLines>>,
    /// What its words stand for, once [`Part::Referent`] is resolved.
    pub referent: super::registers::Referent,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Declared {
    #[default]
    No,
    Started,
    Yes,
    Failed,
}

/// A line of a scope.
#[derive(Clone)]
pub struct Entry<'a> {
    pub line: &'a Line<Member>,
    /// Whether it comes from `fields`, and so counts only if it is used.
    pub is_optional: bool,
    /// A field's position.
    pub bits: Option<Bits>,
    /// Whether a later line has taken its name.
    pub is_replaced: bool,
}

#[derive(Clone)]
pub enum Binding<'a> {
    Known(Typed),
    Part(Part),
    /// An attribute of the row that made this format.
    Cell(usize, &'a At<Option<Expr>>, Option<&'a Type>),
    Store(usize, StoreId),
}

#[derive(Clone, Copy)]
pub enum TextSource<'a> {
    Expr(&'a Expr),
    Column(usize, usize),
}

/// The names of the given columns of a table, each once, with the first heading of each.
pub fn columns(sections: &[Section]) -> Vec<&(Name, Option<Type>)> {
    let mut columns: Vec<&(Name, Option<Type>)> = Vec::new();
    for column in sections.iter().flat_map(|section| &section.given) {
        if !columns.iter().any(|(name, _)| name.value == column.0.value) {
            columns.push(column);
        }
    }
    columns
}

impl<'a> Resolver<'a> {
    pub(super) fn scope(&mut self, format: FormatId) -> &mut Scope<'a> {
        &mut self.scopes[format.index()]
    }

    /// Settles the width, parameters and names of `format`, and nothing that needs an expression.
    pub(super) fn declare(&mut self, format: FormatId) -> Resolved<()> {
        let scope = self.scope(format);
        match (scope.declared, scope.item) {
            (Declared::No, Some(item)) => {
                scope.declared = Declared::Started;
                let result = self.deeper(item.name.span, |this| this.declare_item(format, item));
                self.scope(format).declared = if result.is_ok() { Declared::Yes } else { Declared::Failed };
                self.model.formats[format.index()].broken |= result.is_err();
                result
            }
            (Declared::Started, Some(item)) => {
                self.fail(Code::Cycle, item.name.span, format!("`{}` is defined through itself", item.name.value))
            }
            (Declared::Failed, _) => Err(Failed),
            _ => Ok(()),
        }
    }

    fn declare_item(&mut self, format: FormatId, item: &'a WordItem) -> Resolved<()> {
        let kind = self.model[format].kind;
        let is_bundle = matches!(kind, Kind::Bundle(_));
        if is_bundle && (item.base.is_some() || !item.parameters.is_empty()) {
            return self.fail(Code::Malformed, item.name.span, "a bundle has no parameters, and extends nothing");
        }
        if self.model[format].is_modifier && item.base.is_some() {
            return self.fail(Code::Malformed, item.name.span, "a modifier extends nothing");
        }
        let base = item.base.as_ref().map(|name| self.base(name)).transpose()?;
        let width = match (&item.width, base) {
            (Some(width), _) => self.width(width)?,
            (None, Some(base)) => self.model[base].width,
            (None, None) => 0,
        };
        if width == 0 && kind != Kind::Format && kind != Kind::Fields {
            return self.fail(
                Code::Malformed,
                item.name.span,
                format!("`{0}` needs a width: `{0} : 32`", item.name.value),
            );
        }
        self.model.formats[format.index()].width = if is_bundle { 0 } else { width };
        let own = super::all(item.parameters.iter().map(|parameter| self.parameter_type(parameter)))?;
        if let Some(base) = base {
            self.inherit(format, base);
            let is_attribute = |name: &str| match item.members.first().map(|line| &line.kind) {
                Some(Member::Table(sections)) if kind == Kind::Opcodes => {
                    columns(sections).iter().any(|(each, _)| each.value == name)
                }
                _ => false,
            };
            for parameter in self.model[base].parameters.clone() {
                let name = &*parameter.about.name;
                if !is_attribute(name) && !item.parameters.iter().any(|own| own.name.value == name) {
                    self.add_parameter(format, parameter.about, &parameter.value)?;
                }
            }
        }
        let mut own_names: Vec<&Name> = Vec::new();
        // Every format has `name` already.
        for (parameter, kind) in item.parameters.iter().zip(own).filter(|(each, _)| each.name.value != "name") {
            let about = About { name: parameter.name.value.clone(), doc: String::new(), span: parameter.name.span };
            let value = self.add_parameter(format, about, &kind)?;
            self.bind(format, &parameter.name, Binding::Known(value), &mut own_names);
        }
        let inherited_texts = std::mem::take(&mut self.scope(format).texts);
        for line in &item.members {
            if self.is_active(line) {
                self.add_member(format, line, &mut own_names);
            }
        }
        let scope = self.scope(format);
        if scope.texts.first().is_none_or(|(mode, _)| *mode != Mode::Plain) {
            scope.texts.splice(..0, inherited_texts);
        }
        self.place_fields(format);
        Ok(())
    }

    fn base(&mut self, name: &Name) -> Resolved<FormatId> {
        let base = self.format_named(name)?;
        if !matches!(self.model[base].kind, Kind::Format | Kind::Fields) {
            return self.fail(Code::Mismatch, name.span, "only `format` and `fields` items can be extended");
        }
        if std::iter::successors(Some(base), |&base| self.model[base].base).count() > limits::BASES {
            return self.fail(Code::Limit, name.span, format!("`extends` nests more than {} deep", limits::BASES));
        }
        Ok(base)
    }

    /// Gives `format` the lines and names of `base`. The caller binds the parameters anew.
    pub(super) fn inherit(&mut self, format: FormatId, base: FormatId) {
        let is_list = self.model[base].kind == Kind::Fields;
        let from = self.scope(base);
        from.is_extended = true;
        let (mut members, names, texts, lost) =
            (from.members.clone(), from.names.clone(), from.texts.clone(), from.has_lost_lines);
        for member in &mut members {
            let is_named =
                !matches!(&member.line.kind, Member::Field(field) if !matches!(field.content, Content::Named { .. }));
            member.is_optional |= is_list && is_named;
        }
        let scope = self.scope(format);
        (scope.members, scope.names, scope.texts) = (members, names, texts);
        scope.has_lost_lines |= lost;
        self.model.formats[format.index()].base = Some(base);
        self.model.formats[format.index()].broken |= lost;
    }

    /// A value of the parameter's type, over some argument.
    fn parameter_type(&mut self, parameter: &Parameter) -> Resolved<Typed> {
        let arg = |this: &mut Self, range| this.terms().add(Term::Arg(SELF_ARG, range));
        Ok(match (&parameter.width, &parameter.type_name) {
            (Some(width), _) => {
                let width = self.width(width)?;
                Typed::Int(arg(self, Range::unsigned(width)), Some(width))
            }
            (_, Some(name)) if name.value == "text" => Typed::Symbol(arg(self, SYMBOLS)),
            (_, Some(name)) => {
                let format = self.word_type(name)?;
                if !self.model[format].parameters.is_empty() {
                    let mistake =
                        Diagnostic::new(Code::Mismatch, name.span, format!("`{}` has parameters itself", name.value));
                    return Err(self.report(mistake.help("pass the values that you need of it")));
                }
                let bits = arg(self, Range::unsigned(self.model[format].width));
                Typed::Word(Word { format, args: vec![bits, self.name_symbol(format)] })
            }
            (None, None) => Typed::Int(arg(self, Range::signed(32)), None),
        })
    }

    /// Adds a parameter of the same type as `like`. A name that the format has inherited is bound to it.
    pub(super) fn add_parameter(&mut self, format: FormatId, about: About, like: &Typed) -> Resolved<Typed> {
        let count = self.model[format].parameters.len();
        if count == limits::PARAMETERS {
            return self.fail(Code::Limit, about.span, format!("a format has at most {count} parameters"));
        }
        let mut moved = |term: &TermId| {
            let range = self.model.terms.facts(*term).range;
            self.model.terms.add(Term::Arg(FIRST_PARAMETER + count as u32, range))
        };
        let value = match like {
            Typed::Int(term, width) => Typed::Int(moved(term), *width),
            Typed::Symbol(term) => Typed::Symbol(moved(term)),
            Typed::Word(word) => {
                Typed::Word(Word { format: word.format, args: vec![moved(&word.args[0]), word.args[1]] })
            }
            Typed::Label(..) | Typed::Text(_) | Typed::Register(_) => like.clone(),
        };
        if let Some((binding, _)) = self.scope(format).names.get_mut(&*about.name) {
            *binding = Binding::Known(value.clone());
        }
        self.model.formats[format.index()].parameters.push(Value { about, value: value.clone(), expression: None });
        Ok(value)
    }

    /// Binds `name`, in the place of an inherited line of that name.
    pub(super) fn bind(&mut self, format: FormatId, name: &'a Name, binding: Binding<'a>, own: &mut Vec<&'a Name>) {
        self.link_member(name.span, format, &name.value);
        let scope = self.scope(format);
        if let Some(&(ref old, span)) = scope.names.get(&*name.value) {
            if own.iter().any(|each| each.span == span) {
                self.duplicate(&name.value, name.span, span);
                return self.model.formats[format.index()].broken = true;
            }
            if let Binding::Part(Part::Member(index)) = *old {
                scope.members[index].is_replaced = true;
            }
        }
        scope.names.insert(&name.value, (binding, name.span));
        own.push(name);
    }

    fn add_member(&mut self, format: FormatId, line: &'a Line<Member>, own: &mut Vec<&'a Name>) {
        let (index, kind) = (self.scope(format).members.len(), self.model[format].kind);
        self.scope(format).members.push(Entry { line, is_optional: false, bits: None, is_replaced: false });
        match &line.kind {
            Member::Field(crate::syntax::ast::Field { content: Content::Named { name, .. }, .. })
            | Member::Value(name, ..)
            | Member::Store(crate::syntax::ast::Store { name, .. }) => {
                self.bind(format, name, Binding::Part(Part::Member(index)), own);
            }
            Member::Text(mode, expr) => self.scope(format).texts.push((*mode, TextSource::Expr(expr))),
            Member::Table(sections) => {
                let is_enum = matches!(kind, Kind::Enum | Kind::Opcodes);
                for (column, (name, _)) in columns(sections).into_iter().enumerate() {
                    match &*name.value {
                        "text" | "name" | "format" if is_enum => {}
                        "text" => self.scope(format).texts.push((Mode::Plain, TextSource::Column(index, column))),
                        _ => self.bind(format, name, Binding::Part(Part::Column(index, column)), own),
                    }
                }
                for (name, _) in sections.iter().skip(1).flat_map(|section| &section.given) {
                    self.link_member(name.span, format, &name.value);
                }
            }
            _ => {}
        }
    }

    /// Works out the position of each field.
    pub(super) fn place_fields(&mut self, format: FormatId) {
        let (extent, mut next) = (self.extent(format), 0);
        for index in 0..self.scope(format).members.len() {
            if let Member::Field(field) = &self.scope(format).members[index].line.kind {
                let bits = self.position(&field.position, extent.width(), &mut next);
                self.scope(format).members[index].bits = bits.ok().map(|bits| extent.slice(&bits));
            }
        }
    }

    /// The bits at `position` in a word of `width` bits. `next` is where `+WIDTH` goes on.
    pub(super) fn position(&mut self, position: &Position, width: u32, next: &mut u128) -> Resolved<Bits> {
        let following;
        let ranges = match position {
            Position::Ranges(ranges) => ranges,
            Position::Following(count) => {
                let last = next.saturating_add(u128::from(self.width(count)?) - 1);
                following = At { span: count.span, value: vec![(*next, last)] };
                &following
            }
        };
        *next = ranges.value.last().map_or(0, |(_, high)| high.saturating_add(1));
        self.bits(ranges, width, self.model.msb0)
    }

    /// The format's own bits.
    pub(super) fn own_bits(&mut self, format: FormatId) -> TermId {
        let range = Range::unsigned(self.model[format].width);
        self.terms().add(Term::Arg(SELF_ARG, range))
    }

    /// The mnemonic, within `format`.
    pub(super) fn own_name(&mut self, format: FormatId) -> TermId {
        match self.model[format].kind {
            Kind::Bundle(_) => self.name_symbol(format),
            _ => self.scope(format).mnemonic.unwrap_or_else(|| self.terms().add(Term::Arg(NAME_ARG, SYMBOLS))),
        }
    }

    /// What `name` is in a format that no row has passed a mnemonic to.
    pub(super) fn name_symbol(&mut self, format: FormatId) -> TermId {
        let name: String =
            self.model[format].about.name.chars().take(crate::term::Text::LONGEST_SYMBOL as usize).collect();
        self.symbol_term(&name)
    }

    pub(super) fn symbol_term(&mut self, string: &str) -> TermId {
        let symbol = self.terms().symbol(string);
        self.terms().number(symbol.0.into())
    }

    pub(super) fn report_missing_names(&mut self) {
        for (index, scope) in self.scopes.iter().enumerate() {
            let extends = |other: usize| {
                let bases = std::iter::successors(self.model.formats[other].base, |&base| self.model[base].base);
                bases.take(limits::DEPTH as usize).any(|base| base.index() == index)
            };
            for (name, mistake) in &scope.missing {
                let supplies = |(other, scope): (usize, &Scope)| scope.names.contains_key(&**name) && extends(other);
                if scope.is_used || !scope.is_extended || !self.scopes.iter().enumerate().any(supplies) {
                    self.errors.push(mistake.clone());
                }
            }
        }
    }
}

/// What the id of a symbol can be.
pub const SYMBOLS: Range = Range::unsigned(31);
