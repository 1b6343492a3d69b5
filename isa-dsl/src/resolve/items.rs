//! The items at the top level, and the order in which they are resolved.

use super::scope::Scope;
use super::{Failed, Global, Resolved, Resolver, about};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::model::{About, ElfTarget, Format, FormatId, Kind, UnitId};
use crate::source::Span;
use crate::syntax::Files;
use crate::syntax::ast::{Item, Keyword, Line, Member, Name, Number, WordItem};

/// Every revision that `files` declare.
pub fn revisions(files: &Files) -> Vec<About> {
    let declared = files.items.iter().flatten().filter_map(|line| match &line.kind {
        Item::Revision(name) => Some(about(line, Some(name))),
        _ => None,
    });
    declared.collect()
}

impl<'a> Resolver<'a> {
    pub(super) fn run(&mut self, files: &'a Files) {
        let mut items = Vec::new();
        for line in files.items.iter().flatten() {
            match &line.kind {
                Item::Broken(Some(name)) => _ = self.lost_names.insert(name),
                Item::Broken(None) | Item::Use(_, None) => self.has_lost_file = true,
                _ => {}
            }
        }
        if !files.items.is_empty() {
            self.gather(files, 0, &mut vec![false; files.items.len()], &mut items);
        }
        self.name_items(&items);
        for format in self.format_ids() {
            _ = self.declare(format);
        }
        for format in self.format_ids() {
            _ = self.declare_slots(format);
        }
        self.declare_registers(&items);
        self.declare_pools(&items);
        // Rows add formats as they are resolved.
        let mut next = 0;
        while next < self.scopes.len() {
            self.resolve_members(FormatId(next as u32));
            next += 1;
        }
        for unit in 0..self.model.units.len() {
            self.finish_bundle(UnitId(unit as u32));
        }
        self.size_words();
        self.stream(&items);
        self.tests(&items);
        for format in self.format_ids() {
            self.collect_members(format);
        }
        self.check_sized_types();
        self.spell_registers(&items);
        self.resolve_effects();
        self.spellings(&items);
        self.limit_nesting();
        self.report_missing_names();
    }

    pub(super) fn format_ids(&self) -> impl Iterator<Item = FormatId> + use<> {
        (0..self.scopes.len() as u32).map(FormatId)
    }

    /// The items of this revision in reading order, with those of a used file in the place of its `use`.
    fn gather(&mut self, files: &'a Files, file: usize, seen: &mut [bool], items: &mut Vec<&'a Line<Item>>) {
        if std::mem::replace(&mut seen[file], true) {
            return;
        }
        for line in &files.items[file] {
            match &line.kind {
                _ if !self.is_active(line) => {}
                Item::Use(_, Some(used)) => self.gather(files, *used as usize, seen, items),
                _ => items.push(line),
            }
        }
    }

    fn name_items(&mut self, items: &[&'a Line<Item>]) {
        let mut settings: Vec<(&str, Span)> = Vec::new();
        let mut revisions: Vec<&Name> = Vec::new();
        for &line in items {
            let setting = match &line.kind {
                Item::ByteOrder(name) => {
                    self.model.big_endian = self.choice(name, ["little", "big"]);
                    "byte_order"
                }
                Item::BitOrder(name) => {
                    self.model.msb0 = self.choice(name, ["lsb0", "msb0"]);
                    "bit_order"
                }
                Item::AddressUnit(bytes) => {
                    self.model.address_unit = self.address_unit(bytes).ok();
                    "address_unit"
                }
                Item::Elf(machine, class) => {
                    self.model.elf = self.elf_target(machine, class.as_ref()).ok();
                    "elf"
                }
                Item::Code(_) => "code",
                Item::Word(item) => {
                    let format = self.add_format(line, item);
                    if item.keyword != Keyword::Length {
                        self.name_global(&item.name, Global::Format(format));
                        continue;
                    }
                    "length"
                }
                Item::Prose => {
                    self.model.prose.push(about(line, None));
                    continue;
                }
                Item::Revision(name) => {
                    if let Some(first) = revisions.iter().find(|each| each.value == name.value) {
                        self.duplicate(&name.value, name.span, first.span);
                    }
                    revisions.push(name);
                    continue;
                }
                _ => continue,
            };
            match settings.iter().find(|(each, _)| *each == setting) {
                Some(&(_, first)) => _ = self.duplicate(setting, line.span, first),
                None => settings.push((setting, line.span)),
            }
        }
    }

    fn address_unit(&mut self, bytes: &Number) -> Resolved<u32> {
        match bytes.value as usize {
            1..=limits::BUNDLE_BYTES if bytes.value <= u32::MAX.into() => Ok(bytes.value as u32),
            _ => {
                self.fail(Code::Malformed, bytes.span, format!("an address counts 1 to {} bytes", limits::BUNDLE_BYTES))
            }
        }
    }

    fn elf_target(&mut self, machine: &Number, class: Option<&Number>) -> Resolved<ElfTarget> {
        if let Some(class) = class.filter(|class| !matches!(class.value, 32 | 64)) {
            return self.fail(Code::Malformed, class.span, "the class of an ELF file is 32 or 64");
        }
        match u16::try_from(machine.value) {
            Ok(machine) => Ok(ElfTarget { machine, class: class.map(|class| class.value as u8) }),
            Err(_) => self.fail(Code::Malformed, machine.span, "the machine of an ELF file is at most 65535"),
        }
    }

    /// Whether `name` is the second of `options`.
    fn choice(&mut self, name: &Name, options: [&str; 2]) -> bool {
        if !options.contains(&&*name.value) {
            let message = format!("expected `{}` or `{}`", options[0], options[1]);
            self.report(Diagnostic::new(Code::UnknownName, name.span, message));
        }
        name.value == options[1]
    }

    pub(super) fn duplicate(&mut self, name: &str, span: Span, first: Span) -> Failed {
        self.report(
            Diagnostic::new(Code::Duplicate, span, format!("`{name}` is given twice")).also(first, "first here"),
        )
    }

    pub(super) fn name_global(&mut self, name: &'a Name, global: Global) {
        match self.globals.get(&*name.value) {
            Some(&(_, first)) => _ = self.duplicate(&name.value, name.span, first),
            None => _ = self.globals.insert(&name.value, (global, name.span)),
        }
    }

    fn add_format(&mut self, line: &Line<Item>, item: &'a WordItem) -> FormatId {
        let has_formats = |member: &Line<Member>| match &member.kind {
            Member::Table(sections) => {
                sections.iter().flat_map(|each| &each.given).any(|(name, _)| name.value == "format")
            }
            _ => false,
        };
        let id = FormatId(self.scopes.len() as u32);
        let kind = match item.keyword {
            Keyword::Format => Kind::Format,
            Keyword::Fields => Kind::Fields,
            Keyword::Enum if item.base.is_some() || item.members.iter().any(has_formats) => Kind::Opcodes,
            Keyword::Enum | Keyword::Modifier => Kind::Enum,
            Keyword::Length => Kind::Length,
            Keyword::Bundle => Kind::Bundle(self.add_unit(id, true)),
        };
        let about = about(line, Some(&item.name));
        self.model.formats.push(Format {
            about,
            kind,
            is_modifier: item.keyword == Keyword::Modifier,
            broken: item.broken,
            ..Format::default()
        });
        self.scopes.push(Scope { item: Some(item), has_lost_lines: item.broken, ..Scope::default() });
        id
    }

    /// The format, enum or bundle called `name`, declared.
    pub(super) fn format_named(&mut self, name: &Name) -> Resolved<FormatId> {
        match self.global(&name.value, name.span) {
            Some(Global::Format(format)) => self.declare(format).map(|()| format),
            Some(Global::Registers(_)) => {
                self.fail(Code::Mismatch, name.span, format!("`{}` is a register file, and no type", name.value))
            }
            Some(_) => self.fail(Code::Mismatch, name.span, format!("`{}` is a pool, and no type", name.value)),
            None if self.is_lost(&name.value) => Err(Failed),
            None => {
                let message = format!("there is no format or enum `{}`", name.value);
                let mistake = Diagnostic::new(Code::UnknownName, name.span, message);
                let known = self.globals.keys().copied().chain(["signed", "unknown", "unused"]);
                Err(self.report(mistake.suggest(&name.value, self.rationed(known))))
            }
        }
    }

    fn stream(&mut self, items: &[&'a Line<Item>]) {
        let names = items.iter().find_map(|line| if let Item::Code(names) = &line.kind { Some(names) } else { None });
        let names = names.map_or(&[][..], Vec::as_slice);
        for (index, name) in names.iter().enumerate() {
            if let Some(first) = names[..index].iter().find(|each| each.value == name.value) {
                self.duplicate(&name.value, name.span, first.span);
            } else if let Ok(unit) = self.code_unit(name) {
                self.model.code.push(unit);
            }
        }
        if let Some(line) = items.iter().find(|line| matches!(line.kind, Item::AddressUnit(_))) {
            self.check_address_unit(line.span);
        }
        if let Some(format) = self.format_ids().find(|&id| self.model[id].kind == Kind::Length) {
            _ = self.length(format);
        }
    }

    fn length(&mut self, format: FormatId) -> Resolved<()> {
        let span = self.model[format].about.span;
        let bits = self.member(format, &Name { span, value: "bits".to_owned() })?;
        let bits = self.integer(&bits, span)?;
        let terms = &self.model.terms;
        let sizes = if let crate::term::Term::Pick(_, cells) = &terms[bits] { cells.to_vec() } else { vec![bits] };
        let is_bytes = |bits: i128| bits > 0 && bits % 8 == 0 && bits <= 8 * limits::BUNDLE_BYTES as i128;
        if !self.model[format].width.is_multiple_of(8)
            || !sizes.iter().all(|&size| terms.as_const(size).is_none_or(is_bytes))
        {
            return self.fail(
                Code::Malformed,
                span,
                "`length` reads whole bytes, and gives the bits of 1 to 512 whole bytes",
            );
        }
        self.model.length = Some((format, bits));
        Ok(())
    }
}
