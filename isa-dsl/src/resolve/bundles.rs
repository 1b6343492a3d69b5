//! Pools, slots, and the lines that a word or bundle has in a listing.

use super::expression::Context;
use super::scope::{Binding, Declared};
use super::{Failed, Global, Part, Resolved, Resolver, about, all};
use crate::bits::Bits;
use crate::diagnostic::Code;
use crate::limits;
use crate::model::{About, FormatId, Kind, Line, Role, Store, Typed, Unit, UnitId, Word};
use crate::notation;
use crate::syntax::ast::{self, ExprKind, Item, Member, Name, Segment};
use crate::term::{StoreId, Term, TermId, Text};

impl<'a> Resolver<'a> {
    pub(super) fn add_unit(&mut self, format: FormatId, is_bundle: bool) -> UnitId {
        self.model.units.push(Unit {
            format,
            is_bundle,
            granule: 1,
            stores: Vec::new(),
            lines: Vec::new(),
            parts: Vec::new(),
            defaults: Vec::new(),
            pieces: Vec::new(),
            layout_lines: Vec::new(),
            layouts: Vec::new(),
        });
        UnitId(self.model.units.len() as u32 - 1)
    }

    /// Adds a store, whose entries are plain numbers so far.
    fn add_store(
        &mut self,
        about: About,
        role: Role,
        owner: Option<UnitId>,
        width: u32,
        count: Option<u32>,
    ) -> StoreId {
        let terms = self.terms();
        let (store, index) = (terms.store(width, count.unwrap_or(1), owner.is_none()), terms.add(Term::Index));
        let entry = Typed::Int(terms.add(Term::Entry(store, index)), Some(width));
        let (is_array, has_ops) = (count.is_some(), role == Role::Op);
        self.model.stores.push(Store { about, role, owner, is_array, entry, default: None, has_ops });
        owner.inspect(|unit| self.model.units[unit.index()].stores.push(store));
        store
    }

    fn declare_store<T>(
        &mut self,
        line: &ast::Line<T>,
        store: &ast::Store,
        owner: Option<UnitId>,
        room: u128,
    ) -> Resolved<StoreId> {
        let width = match (&store.width, &store.type_name) {
            (Some(width), _) if store.role == Role::Op => {
                return self.fail(Code::Malformed, width.span, "an `op` needs a format");
            }
            (Some(width), _) => self.width(width)?,
            (None, type_name) => {
                self.word_type(&type_name.as_ref().ok_or(Failed)?.name).map(|format| self.model[format].width)?
            }
        };
        let count = store.count.as_ref().map_or(1, |count| count.value);
        if width == 0 || count == 0 {
            return self.fail(Code::Malformed, store.name.span, "this has no bits");
        }
        if count > room {
            return self.fail(Code::Limit, store.name.span, format!("there is room for only {room} more entries"));
        }
        if let Some(around) = store.around.as_ref().filter(|_| store.role != Role::Op) {
            return self.fail(Code::Malformed, around.span, "only an `op` has a text around it");
        }
        let count = store.count.as_ref().map(|_| count as u32);
        Ok(self.add_store(about(line, Some(&store.name)), store.role, owner, width, count))
    }

    pub(super) fn declare_pools(&mut self, items: &[&'a ast::Line<Item>]) {
        let mut room = limits::POOL_ENTRIES;
        for line in items {
            let Item::Pool(pool) = &line.kind else { continue };
            let declared = match pool.count {
                Some(_) => self.declare_store(line, pool, None, room),
                None => self.fail(
                    Code::Malformed,
                    pool.name.span,
                    format!("a pool needs a count: `{}[16]`", pool.name.value),
                ),
            };
            let typed = declared.and_then(|store| {
                room -= u128::from(self.model.terms[store].count);
                self.type_entry(Context::default(), store, pool).map(|_| store)
            });
            match typed {
                Ok(store) => self.name_global(&pool.name, Global::Pool(store)),
                Err(Failed) => _ = self.lost_names.insert(&pool.name.value),
            }
        }
    }

    pub(super) fn declare_slots(&mut self, format: FormatId) -> Resolved<()> {
        let Kind::Bundle(unit) = self.model[format].kind else { return Ok(()) };
        let mut room = limits::SLOT_ENTRIES;
        let declared = (0..self.scope(format).members.len()).map(|index| {
            let line = self.scope(format).members[index].line;
            let Member::Store(slot) = &line.kind else { return Ok(()) };
            let store = self.declare_store(line, slot, Some(unit), room)?;
            room -= u128::from(self.model.terms[store].count);
            self.scope(format).names.insert(&slot.name.value, (Binding::Store(index, store), slot.name.span));
            Ok(())
        });
        all(declared).map(drop).inspect_err(|_| self.model.formats[format.index()].broken = true)
    }

    fn type_entry(&mut self, context: Context, store: StoreId, line: &ast::Store) -> Resolved<Typed> {
        let mut entry = self.model[store].entry.clone();
        if let Some(type_name) = &line.type_name {
            entry = self.convert(context, &entry, type_name, line.name.span)?;
            self.model.stores[store.index()].entry = entry.clone();
        }
        Ok(entry)
    }

    pub(super) fn slot_entry(&mut self, bundle: FormatId, slot: &ast::Store) -> Resolved<Typed> {
        let Some(&(Binding::Store(_, store), _)) = self.scope(bundle).names.get(&*slot.name.value) else {
            return Err(Failed);
        };
        self.type_entry(Context::of(bundle), store, slot)
    }

    /// Entry number `i` of `store`, with its type.
    pub(super) fn store_entry(&mut self, store: StoreId) -> Resolved<Typed> {
        let Some(unit) = self.model[store].owner else { return Ok(self.model[store].entry.clone()) };
        let bundle = self.model[unit].format;
        match self.scopes[bundle.index()].names.get(&*self.model[store].about.name) {
            Some(&(Binding::Store(index, _), _)) => self.part(bundle, Part::Member(index))?.ok_or(Failed),
            _ => Err(Failed),
        }
    }

    /// The unit that `code` lists as `name`.
    pub(super) fn code_unit(&mut self, name: &Name) -> Resolved<UnitId> {
        if let Kind::Bundle(unit) = self.format_named(name).map(|format| self.model[format].kind)? {
            return Ok(unit);
        }
        let format = self.word_type(name)?;
        let width = self.model[format].width;
        if width == 0 || !width.is_multiple_of(8) {
            return self.fail(
                Code::Malformed,
                name.span,
                format!("`{}` has {}, and code is whole bytes", name.value, notation::counted(width, "bit")),
            );
        }
        let unit = self.add_unit(format, false);
        let about = About { name: name.value.clone(), doc: String::new(), span: name.span };
        let store = self.add_store(about, Role::Op, Some(unit), width, None);
        let first = self.terms().number(0);
        let bits = self.terms().add(Term::Entry(store, first));
        let word = self.word(Context::default(), format, bits, &[], name.span)?;
        self.model.stores[store.index()].entry = Typed::Word(word.clone());
        let line = self.line(&name.value, Role::Op, store, Bits::run(0, width), word)?;
        let sizes = self.model[format].sizing.as_ref().map_or(vec![width as usize / 8], |sizing| sizing.sizes.clone());
        let layouts = sizes.iter().map(|&size| self.word_layout(store, size, name.span)).collect();
        let whole = &mut self.model.units[unit.index()];
        (whole.granule, whole.lines, whole.layouts) = (sizes[0], vec![line], layouts);
        Ok(unit)
    }

    fn line(&mut self, name: &str, role: Role, store: StoreId, bits: Bits, word: Word) -> Resolved<Line> {
        let span = self.model[store].about.span;
        let text = self.text(word.format)?.map(|_| self.print(&Typed::Word(word.clone()), None, span)).transpose()?;
        Ok(Line { name: name.to_owned(), role, store, bits, word, text, before: String::new(), after: String::new() })
    }

    pub(super) fn finish_bundle(&mut self, unit: UnitId) {
        let format = self.model[unit].format;
        if self.scope(format).declared != Declared::Yes {
            return;
        }
        let slots = all(self.model[unit].stores.clone().into_iter().map(|store| self.add_lines(unit, store)));
        let results = [slots.map(drop), self.check_bundle(format), self.layouts(unit)];
        self.model.formats[format.index()].broken |= results.iter().any(Result::is_err);
        // A default for a slot holds whether or not the opening line is read.
        let own =
            self.model[format].defaults.iter().filter_map(|line| Some((self.store_under(line.target)?, line.clone())));
        let own: Vec<_> = own.filter(|(store, _)| self.model[*store].owner == Some(unit)).collect();
        for (store, line) in own.iter().rev() {
            if matches!(self.model.terms[line.target], Term::Entry(..)) {
                self.model.stores[store.index()].default = Some(line.value);
            }
        }
        self.model.units[unit.index()].defaults.splice(..0, own);
    }

    fn store_under(&self, term: TermId) -> Option<StoreId> {
        match self.model.terms[term] {
            Term::Entry(store, _) => Some(store),
            Term::Gather(word, _) => self.store_under(word),
            _ => None,
        }
    }

    fn check_bundle(&mut self, format: FormatId) -> Resolved<()> {
        let stray = self
            .scope(format)
            .members
            .iter()
            .find(|each| matches!(each.line.kind, Member::Rest(_)))
            .map(|each| each.line.span);
        if let Some(span) = stray {
            return self.fail(Code::Malformed, span, "a bundle's bits are in its pieces");
        }
        let (span, text) = (self.model[format].about.span, self.text(format)?);
        if !text.is_some_and(|text| self.starts_with_word(text)) && !self.scope(format).has_lost_lines {
            return self.fail(
                Code::Malformed,
                span,
                "a bundle needs a `text` that starts with a fixed word, such as \".bundle\"",
            );
        }
        Ok(())
    }

    fn starts_with_word(&self, text: crate::term::TextId) -> bool {
        match &self.model.terms[text] {
            Text::Literal(symbol) => !self.model.terms[*symbol].trim().is_empty(),
            Text::Sequence(parts) => self.starts_with_word(parts[0]),
            Text::Pick(_, cells) => cells.iter().all(|&cell| self.starts_with_word(cell)),
            Text::Call(inner, _) | Text::Hole(_, inner) => self.starts_with_word(*inner),
            _ => false,
        }
    }

    /// Adds the lines, parts and defaults of a slot to its bundle.
    fn add_lines(&mut self, unit: UnitId, store: StoreId) -> Resolved<()> {
        let Typed::Word(word) = self.store_entry(store)? else { return Ok(()) };
        let Store { about, role, .. } = self.model[store].clone();
        let mut whole =
            self.line(&about.name, role, store, Bits::run(0, self.model.terms[store].width), word.clone())?;
        if role == Role::Op {
            (whole.before, whole.after) = self.around(unit, &about.name)?;
            self.model.units[unit.index()].lines.push(whole);
            return Ok(());
        }
        let defaults = self.defaults_of(&word, about.span)?;
        self.model.units[unit.index()].defaults.extend(defaults.into_iter().map(|line| (store, line)));
        self.model.units[unit.index()].parts.push(whole);
        for (index, name) in self.own_fields(word.format) {
            let value = self.word_member(&Typed::Word(word.clone()), name)?;
            let field = self.scope(word.format).fields[&index].clone();
            let (Typed::Word(inner), Some(role)) = (value, field.role) else { continue };
            let line = self.line(&name.value, role, store, field.bits, inner)?;
            self.model.stores[store.index()].has_ops |= role == Role::Op;
            let unit = &mut self.model.units[unit.index()];
            unit.parts.extend((role != Role::Op).then(|| line.clone()));
            unit.lines.extend((role != Role::Data).then_some(line));
        }
        Ok(())
    }

    /// What the slot called `name` prints before and after its instruction.
    fn around(&mut self, unit: UnitId, name: &str) -> Resolved<(String, String)> {
        let mut members = self.scopes[self.model[unit].format.index()].members.iter();
        let around = members.find_map(|each| match &each.line.kind {
            Member::Store(slot) if slot.name.value == name => slot.around.as_ref(),
            _ => None,
        });
        let Some((span, ExprKind::Template(segments))) = around.map(|expr| (expr.span, &*expr.value)) else {
            return Ok(Default::default());
        };
        let is_empty_hole = |segment: &Segment| matches!(segment, Segment::Hole(hole, None) if hole.value.is_none());
        let mut side = |segments: &[Segment]| {
            let text = self.template(Context::default(), segments, span).ok()?;
            self.model.terms.as_literal(text).map(str::to_owned)
        };
        let is_plain = segments.iter().filter(|each| matches!(each, Segment::Hole(..))).count() == 1;
        let hole = segments.iter().position(is_empty_hole).filter(|_| is_plain);
        let sides = hole.and_then(|at| side(&segments[..at]).zip(side(&segments[at + 1..])));
        sides.map_or_else(|| self.fail(Code::Malformed, span, "this is fixed text around one `{}`"), Ok)
    }
}
