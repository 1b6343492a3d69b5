//! A whole encode program, with the records that a generated program builder needs besides.

use std::collections::BTreeMap;

use isa_runtime::__private::builder::catalog::{self, Arrangement, Root};

use super::{Lowering, ShapeKey, Site};
use crate::limits;
use crate::lower::code_reads::CodeReads;
use crate::lower::forms::{Form, Forms, Mnemonic};
use crate::lower::groups;
use crate::model::{FormatId, Line, Model, Role, Unit, UnitId};
use crate::term::{StoreId, Term};

/// All that a program builder is made from.
pub struct Catalog<'m> {
    /// The records.
    pub bytes: Vec<u8>,
    /// The strings that they point into.
    pub text: String,
    /// The instructions of each format that a line has.
    pub mnemonics: Vec<(FormatId, Vec<Mnemonic<'m>>)>,
}

impl<'m> Catalog<'m> {
    /// That of `model`, unless it has no `code`, or the tables would exceed [`limits::BUILDER_BYTES`].
    pub fn new(model: &'m Model) -> Option<Self> {
        let (mut forms, mut lowering) = (Forms::new(model), Lowering::new(model));
        let formats = model.code.iter().flat_map(|&unit| Self::lines(&model[unit])).map(|(_, line)| line.word.format);
        let mnemonics: Vec<_> = groups(formats).into_iter().map(|(id, _)| (id, forms.of(id))).collect();
        let units = model.code.iter().map(|&unit| lowering.unit(unit, &mnemonics)).collect::<Option<Vec<u32>>>()?;
        (!units.is_empty()).then_some(())?;
        lowering.complete(limits::BUILDER_BYTES)?;
        lowering.root(&units);
        Some(Self { bytes: lowering.words.into_flattened(), text: lowering.text, mnemonics })
    }

    /// The lines of `unit` that a builder fills, each with its index among all.
    pub fn lines(unit: &Unit) -> impl Iterator<Item = (usize, &Line)> {
        unit.lines.iter().enumerate().filter(|(_, line)| line.role == Role::Op)
    }
}

impl Lowering<'_> {
    fn string_record(&mut self, string: &str) -> u32 {
        let record = self.string(string);
        self.share(&record)
    }

    /// The list of `pairs`, whose keys are rising.
    fn strings_by_key<S: AsRef<str>>(&mut self, pairs: impl IntoIterator<Item = (u32, S)>) -> u32 {
        let pairs: Vec<u32> =
            pairs.into_iter().flat_map(|(key, string)| [key, self.string_record(string.as_ref())]).collect();
        self.list(&pairs)
    }

    fn root(&mut self, units: &[u32]) {
        let (model, reads, reasons) = (self.model, CodeReads::of(self.model), self.all_reasons());
        let tables = model.formats.iter().flat_map(|format| &format.tables).filter(|lines| !lines.about.doc.is_empty());
        let advice = tables.filter_map(|lines| match model.terms[lines.row] {
            Term::Row(table, ..) => Some((table.0, lines.about.doc.replace('\n', " "))),
            _ => None,
        });
        let names: Vec<u32> = model.stores.iter().map(|store| self.string_record(&store.about.name)).collect();
        let words = model.code.iter().map(|&unit| &model[unit]).filter(|unit| !unit.is_bundle);
        let root = Root {
            units: self.list(units),
            pools: self.list(&Vec::from_iter(model.pools().map(|(pool, _)| pool.0))),
            store_names: self.list(&names),
            reasons: self.strings_by_key(reasons),
            advice: self.strings_by_key(advice.collect::<BTreeMap<_, _>>()),
            empty_shape: self.empty_shape(),
            word_size: words.flat_map(Unit::sizes).max().unwrap_or(0) as u32,
            big_endian: model.big_endian.into(),
            code_mask: self.numbers([reads.mask.into()]),
            is_cyclic: (!reads.is_acyclic).into(),
            enumerates: (*model.needs_enumeration.get_or_init(|| crate::check::needs_enumeration(model))).into(),
        };
        self.push(&root.words());
    }

    fn unit(&mut self, id: UnitId, mnemonics: &[(FormatId, Vec<Mnemonic>)]) -> Option<u32> {
        let (model, unit) = (self.model, &self.model[id]);
        let slot_of = |store: StoreId| unit.stores.iter().take_while(|&&each| each != store).count();
        let mut lines = Vec::new();
        for (index, line) in Catalog::lines(unit) {
            // A word's text may be of any of the words that code is made of.
            let words = model.code.iter().map(|&unit| &model[unit]).filter(|each| !each.is_bundle && !unit.is_bundle);
            let formats: Vec<FormatId> = words.map(|word| word.format).chain([line.word.format]).collect();
            let own = mnemonics.iter().filter(|(format, _)| formats.contains(format)).flat_map(|(_, each)| each);
            let (script, site) = self.line((id, Some(index)), Site { index: 0, lens: None }, false);
            let (before, after) = (self.string_record(&line.before), self.string_record(&line.after));
            let record =
                catalog::Line { slot: slot_of(line.store) as u32, before, after, script, site, stems: self.stems(own) };
            lines.push(self.push(&record.words()));
        }
        let counts = unit.layouts.iter().map(|layout| {
            Vec::from_iter(
                unit.stores.iter().zip(&layout.lens).map(|(&store, &len)| if model[store].has_ops { len } else { 0 }),
            )
        });
        let mut arrangements = Vec::new();
        for (given, _) in groups(counts) {
            let shape = self.shape(&ShapeKey { unit: id, given: given.clone(), size: None, order: Vec::new() });
            let entries = Catalog::lines(unit).map(|(index, line)| (Some(index), given[slot_of(line.store)]));
            let places = entries.chain(unit.is_bundle.then_some((None, 1))).map(|(line, count)| {
                let each = (0..count).map(|index| self.line((id, line), Site { index, lens: shape.lens }, false));
                let each: Vec<u32> = each.flat_map(<[u32; 2]>::from).collect();
                self.shared_list(&each)
            });
            let places: Vec<u32> = places.collect();
            let record =
                Arrangement { counts: self.shared_list(&given), shape: shape.record, places: self.list(&places) };
            arrangements.push(self.push(&record.words()));
            (4 * self.words.len() <= limits::BUILDER_BYTES).then_some(())?;
        }
        let opening = unit.is_bundle.then(|| self.trie(unit.format).first_word().unwrap_or_default());
        let record = catalog::Unit {
            opening: opening.map_or(0, |opening| self.string_record(&opening)),
            size: unit.sizes().max().unwrap_or(0) as u32,
            lines: self.list(&lines),
            arrangements: self.list(&arrangements),
        };
        Some(self.push(&record.words()))
    }

    fn stems<'a>(&mut self, mnemonics: impl Iterator<Item = &'a Mnemonic<'a>>) -> u32 {
        let mut stems = BTreeMap::<String, (Vec<u32>, usize)>::new();
        for Mnemonic { stem, forms, format, .. } in mnemonics {
            let (all, least_size) = stems.entry(stem.to_ascii_lowercase()).or_insert((Vec::new(), usize::MAX));
            all.extend(forms.iter().map(|form| self.form(stem, form)));
            *least_size = self.model[*format].sizes().into_iter().fold(*least_size, usize::min);
        }
        let entries = stems.into_iter().flat_map(|(stem, (forms, least_size))| {
            let forms: Vec<u32> = groups(forms).into_iter().map(|(form, _)| form).collect();
            [self.string_record(&stem), self.shared_list(&forms), least_size as u32]
        });
        let entries: Vec<u32> = entries.collect();
        self.shared_list(&entries)
    }

    fn form(&mut self, stem: &str, form: &Form) -> u32 {
        let model = self.model;
        let pieces = form.pieces.iter().map(|piece| {
            let rules = model.numbers.iter().filter(|rule| {
                let is_named = |name: &String| rule.operands.iter().any(|&operand| model.terms[operand] == **name);
                piece.name.as_ref().is_some_and(|name| rule.operands.is_empty() || is_named(name))
                    && rule.applies_to(stem)
            });
            let record = catalog::Piece {
                kind: match (&piece.name, piece.is_optional) {
                    (None, _) => catalog::Piece::MNEMONIC,
                    (_, false) => catalog::Piece::REQUIRED,
                    (_, true) => catalog::Piece::OPTIONAL,
                },
                fixed: self.string_record(&piece.fixed),
                separator: self.string_record(piece.separator),
                prefix: self.string_record(&piece.prefix),
                suffix: self.string_record(&piece.suffix),
                modifiers: self.string_record(&piece.modifiers.iter().flat_map(|each| [".", each]).collect::<String>()),
                numbers: self.shared_list(&Vec::from_iter(rules.map(|rule| rule.kind.rule().word()))),
            };
            self.share(&record.words())
        });
        let pieces: Vec<u32> = pieces.collect();
        let record = catalog::Form { pieces: self.shared_list(&pieces), end: self.string_record(&form.end) };
        self.share(&record.words())
    }
}
