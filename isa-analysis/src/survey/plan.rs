//! For each format, the few places in a word where something unknown can show. Most formats have none, and
//! their words cost nothing beyond finding the opcode.

use std::cell::Cell;
use std::rc::Rc;

use isa_dsl::Description;
use isa_dsl::bits::{Range, ones};
use isa_dsl::model::{Content, Format, FormatId, Kind, Layout, Model, TableLines, Unit, Word};
use isa_dsl::source::Span;
use isa_dsl::term::{Reads, SELF_ARG, Scene, Support, Term, TermId};
use rustc_hash::FxHashMap;

/// An enum with no more values than this is listed.
const LISTED_VALUES: i128 = 1 << 12;
/// The most words that are tried on one table, and on all.
const TABLE_CASES: u128 = 1 << 15;
const ALL_CASES: u128 = 1 << 18;

/// What to look at in the words of one format.
#[derive(Default)]
pub struct Plan<'a> {
    pub unknown: Vec<Unknown>,
    pub probes: Vec<Probe<'a>>,
    pub tables: Vec<Partial<'a>>,
    /// Whether all of its fields are counted, to compare two sets of files.
    pub is_compared: bool,
}

impl Plan<'_> {
    pub fn is_empty(&self) -> bool {
        self.unknown.is_empty() && self.probes.is_empty() && self.tables.is_empty() && !self.is_compared
    }
}

/// One `unknown` line.
pub struct Unknown {
    pub mask: u128,
    pub condition: Option<TermId>,
    pub span: Span,
    /// For a `rest` line, the bits of the fields that exist only under a condition.
    pub rest: Option<Vec<(TermId, u128)>>,
}

impl Unknown {
    /// Its bits in the word with these arguments, of which an opcode table has tested the bits `opcode`.
    pub fn mask_in(&self, model: &Model, args: &[i128], scene: &Scene, opcode: u128) -> u128 {
        let holds = |condition: TermId| model.terms.holds(condition, args, scene);
        match &self.rest {
            Some(fields) => {
                fields.iter().filter(|field| holds(field.0)).fold(self.mask & !opcode, |rest, field| rest & !field.1)
            }
            None if self.condition.is_none_or(holds) => self.mask,
            None => 0,
        }
    }
}

/// A field or value whose type has holes, or a plan of its own.
pub struct Probe<'a> {
    pub name: &'a str,
    pub word: &'a Word,
    /// Whether it is an enum of values that gives the format its mnemonic.
    pub is_mnemonic: bool,
    /// The bits of the word that it reads.
    pub mask: u128,
    /// For a small enum, whether each value has a name.
    pub named: Option<Rc<[bool]>>,
}

/// A table that has no row for some words.
pub struct Partial<'a> {
    pub table: &'a TableLines,
    /// Set once an instruction has printed without a row of it.
    pub is_optional: Cell<bool>,
}

/// The `unknown` line of a piece, where one layout has it.
pub struct UnknownInPiece {
    pub piece: usize,
    pub line: usize,
    /// The piece's bits, and how many come before it.
    pub width: u32,
    pub offset: u32,
    pub mask: u128,
}

impl UnknownInPiece {
    /// The piece, in the bundle that starts `bytes`.
    pub fn read(&self, bytes: &[u8], big_endian: bool) -> u128 {
        crate::bundle::element_bits(bytes, self.offset, self.width, big_endian)
    }
}

/// The plans of one description.
pub struct Plans<'a> {
    formats: Vec<Option<Plan<'a>>>,
    budget: u128,
    /// What [`names_within_reach`] gave for an enum and a range.
    named: FxHashMap<(FormatId, Range), Option<Rc<[bool]>>>,
    /// Whether two sets of files are to be compared.
    pub compares: bool,
    /// By unit and layout.
    pub pieces: Vec<Vec<Vec<UnknownInPiece>>>,
}

impl<'a> std::ops::Index<FormatId> for Plans<'a> {
    type Output = Plan<'a>;

    fn index(&self, id: FormatId) -> &Plan<'a> {
        self.formats[id.index()].as_ref().expect("every format is planned")
    }
}

impl<'a> Plans<'a> {
    pub fn new(description: &'a Description, compares: bool) -> Self {
        let model = description.model();
        let pieces = |unit: &Unit| unit.layouts.iter().map(|layout| unknown_in_pieces(unit, layout)).collect();
        let formats = model.formats.iter().map(|_| None).collect();
        let pieces = model.units.iter().map(pieces).collect();
        let mut plans = Self { formats, budget: ALL_CASES, named: FxHashMap::default(), compares, pieces };
        model.formats().for_each(|(id, _)| plans.add(description, id));
        plans
    }

    fn add(&mut self, description: &'a Description, id: FormatId) {
        let (model, slot) = (description.model(), &mut self.formats[id.index()]);
        let format = &model[id];
        // An enum is looked up, and not looked into.
        if slot.is_some() || format.row.is_some() {
            slot.get_or_insert_default();
            return;
        }
        let mut plan = Plan { unknown: unknown(format), is_compared: self.compares, ..Plan::default() };
        // A field marked `op` or `pool` has a line of its own.
        let fields = format.named_fields().filter(|(field, _)| field.role.is_none());
        let fields = fields.filter_map(|(field, value)| Some((&*field.about.name, value.word()?)));
        let values = format.values.iter().map(|value| (&*value.about.name, &value.value));
        let tested = format.tables.iter().flat_map(|table| &table.tested);
        let tested = tested.map(|column| (description.sources().text(column.span), &column.value));
        let derived = values.chain(tested).filter_map(|(name, value)| Some((name, value.word()?)));
        let mnemonic = format.mnemonic.as_ref().and_then(|mnemonic| mnemonic.word());
        for (name, word) in fields.chain(derived.filter(|(_, word)| is_own_enum_value(model, word))) {
            self.add(description, word.format);
            let key = (word.format, model.terms.facts(word.bits()).range);
            let named = self.named.entry(key).or_insert_with(|| names_within_reach(model, word)).clone();
            let is_dull = match &named {
                Some(named) => !named.contains(&false),
                None => model[word.format].row.is_none() && self[word.format].is_empty(),
            };
            let is_seen = |probe: &Probe| (probe.word.format, probe.word.bits()) == (word.format, word.bits());
            if !is_dull && !plan.probes.iter().any(is_seen) {
                let mut support = Support::default();
                support.add_term(&model.terms, word.bits(), u128::MAX);
                let is_mnemonic = mnemonic == Some(word) && model[word.format].kind == Kind::Enum;
                plan.probes.push(Probe { name, word, is_mnemonic, mask: support.mask(SELF_ARG), named });
            }
        }
        // An opcode comes first, since what else is found is said to occur in it.
        plan.probes.sort_by_key(|probe| model[probe.word.format].kind != Kind::Opcodes);
        let is_partial = |table: &&TableLines| match model.terms[table.row] {
            // A table that reads other words fails for what is odd in those.
            Term::Row(..) if model.terms.facts(table.row).reads.any(Reads::CONTEXT) => false,
            Term::Row(id, ..) => !model.terms[id].total && !self.always_has_row(model, table.row),
            _ => false,
        };
        let partial = format.tables.iter().filter(is_partial);
        plan.tables = partial.map(|table| Partial { table, is_optional: Cell::new(false) }).collect();
        self.formats[id.index()] = Some(plan);
    }

    /// Whether trying every value of the few bits that `row` reads shows that conditions leave no gap.
    fn always_has_row(&mut self, model: &Model, row: TermId) -> bool {
        let mut support = Support::default();
        support.add_term(&model.terms, row, u128::MAX);
        let Some(cases) = 1u128.checked_shl(support.width()).filter(|&cases| cases <= TABLE_CASES.min(self.budget))
        else {
            return false;
        };
        self.budget -= cases;
        (0..cases).all(|case| model.terms.eval(row, &support.case(case), &Scene::EMPTY).is_some())
    }
}

fn unknown(format: &Format) -> Vec<Unknown> {
    let fields = format.fields.iter().filter(|field| field.content == Content::Unknown).map(|field| Unknown {
        mask: field.bits.mask(),
        condition: field.condition.as_ref().map(|(term, _)| *term),
        span: field.about.span,
        rest: None,
    });
    let conditional = format.fields.iter().filter_map(|field| Some((field.condition.as_ref()?.0, field.bits.mask())));
    let conditional: Vec<(TermId, u128)> = conditional.collect();
    let certain = format.fields.iter().filter(|field| field.condition.is_none());
    let certain = certain.fold(0, |mask, field| mask | field.bits.mask());
    let sometimes = conditional.iter().fold(0, |mask, (_, bits)| mask | bits) & !certain;
    let rest = format.rest.iter().filter(|(content, _)| *content == Content::Unknown).map(|(_, about)| Unknown {
        mask: ones(format.width) & (!format.accounted() | sometimes),
        condition: None,
        span: about.span,
        rest: Some(conditional.clone()),
    });
    fields.chain(rest).filter(|each| each.mask != 0).collect()
}

/// Whether `word` reads bits of the format that it stands in as an enum, rather than passing on a value that has
/// been looked at elsewhere or was written by name.
fn is_own_enum_value(model: &Model, word: &Word) -> bool {
    let (terms, bits) = (&model.terms, word.bits());
    let is_by_name =
        matches!(&terms[bits], Term::Pick(_, cells) if cells.iter().all(|&cell| terms.operands(cell).is_empty()));
    let reads = terms.facts(bits).reads;
    model[word.format].kind == Kind::Enum
        && !is_by_name
        && reads.any(Reads::arg(SELF_ARG))
        && !reads.any(Reads::CONTEXT)
}

/// Whether each value that `word` can have is named, if it is of a small enum that nothing else bears on. Those
/// out of its reach count as named.
fn names_within_reach(model: &Model, word: &Word) -> Option<Rc<[bool]>> {
    let (terms, format) = (&model.terms, &model[word.format]);
    let row = format.row.filter(|_| format.kind == Kind::Enum)?;
    let range = terms.facts(word.bits()).range;
    let is_closed = terms.facts(row).reads.without(Reads::arg(SELF_ARG)) == Reads::default();
    let is_named = |value| {
        let variant = terms.eval(row, &[value], &Scene::EMPTY).map(|row| &format.variants[row as usize]);
        value < range.low || variant.is_some_and(|variant| !variant.about.name.is_empty())
    };
    (is_closed && range.low >= 0 && range.high < LISTED_VALUES).then(|| (0..=range.high).map(is_named).collect())
}

fn unknown_in_pieces(unit: &Unit, layout: &Layout) -> Vec<UnknownInPiece> {
    let mut found = Vec::new();
    for (element, piece) in layout.elements.iter().filter_map(|element| Some((element, element.piece?))) {
        let lines = unit.pieces[piece].lines.iter().enumerate().filter(|(_, (about, _))| about.name == "unknown");
        found.extend(lines.map(|(line, (_, bits))| UnknownInPiece {
            piece,
            line,
            width: element.width,
            offset: element.offset,
            mask: bits.mask(),
        }));
    }
    found
}
