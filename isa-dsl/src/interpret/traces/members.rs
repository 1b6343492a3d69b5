//! What a word or bundle is encoded from: phrases, pins, pool lines and defaults, each with the bits that it touches.

use isa_runtime::__private::encoder::program::{Cell, Shape as ShapeRecord};
use rustc_hash::FxHashMap;

use super::forest::Root;
use super::phrase::{Setting, Token};
use super::speech::Said;
use super::speller::Speller;
use crate::bits::ones;
use crate::lower::program::{Lowering, Piece, Shape};
use crate::model::{Role, UnitId};
use crate::term::{Reads, StoreId, Term, TermId, Terms, Text};

/// The index of an entry among those of all stores.
pub type CellId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A wording of a phrase.
    Phrase(u32, Setting),
    /// Those bits of an entry, which its input gives.
    Pin(CellId, u128),
    /// The line that lists so many entries of a pool, which are its inputs.
    Pool(StoreId, u32),
    /// The defaults that the slots of the shape of that record have for those bits of an entry.
    Defaults(u32, CellId, u128),
    /// The choice of a layout for that shape, and the defaults of all that only some layouts carry.
    Layout(u32),
}

/// One of those things. What it touches is learnt from the searches that it is in, and only grows.
#[derive(Debug)]
pub struct Member {
    pub kind: Kind,
    pub inputs: u32,
    /// The bits that it reads or constrains, but for those of pools.
    pub cells: Vec<(CellId, u128)>,
    /// The rows that it looks at whose choice the bits do not tell, as indices among all such rows.
    pub also_rows: Vec<u32>,
    /// The nodes that it names, in order.
    pub nodes: Vec<u32>,
    /// For a default, the bits that it is for. It does nothing if the text settles them.
    pub target: Option<(CellId, u128)>,
    /// The trees of its traces as a group of its own, by the bits that are settled before it.
    pub alone: Vec<(u128, Root)>,
}

/// What is asked of a member each time that it comes. It fills one line of the cache.
#[derive(Debug, Default)]
#[repr(align(64))]
pub struct Brief {
    /// The first of [`Member::cells`] and the first two of [`Member::also_rows`], and how many there are of each.
    pub cell: CellId,
    pub mask: u128,
    pub cell_count: u8,
    pub also_rows: [u32; 2],
    pub also_row_count: u8,
    /// The one of [`Member::alone`] that was last asked for. Its root is 0 until then.
    pub context: u128,
    pub root: Root,
    /// Members that have the same do the same to their one entry, wherever in an array that is. 0 until it is known.
    pub likeness: u32,
    pub inputs: u32,
    pub is_default: bool,
    /// Whether it touches a pool, or asks how many entries a store has.
    pub has_layout: bool,
    /// Whether it is known to leave something to the agenda, so that its group waits for the last line.
    pub waits: bool,
    /// How many more times a group that it begins may last to the end before it waits; nothing once one has not.
    pub patience: Option<u8>,
    pub reads_code: bool,
}

impl Brief {
    /// Hears that a group which it began has lasted to the end.
    #[inline]
    pub fn stay_open(&mut self) {
        self.waits |= self.patience == Some(0);
        self.patience = self.patience.map(|patience| patience.saturating_sub(1));
    }

    /// Takes over what `member` is now known to touch.
    pub fn refresh(&mut self, member: &Member) {
        let count = |len: usize| len.try_into().unwrap_or(u8::MAX);
        (self.cell, self.mask) = member.cells.first().copied().unwrap_or_default();
        self.also_rows.iter_mut().zip(&member.also_rows).for_each(|(own, row)| *own = *row);
        (self.cell_count, self.also_row_count) = (count(member.cells.len()), count(member.also_rows.len()));
    }
}

impl Member {
    /// Adds to what it touches, and says whether that is news.
    pub fn touch(&mut self, cell: CellId, mask: u128) -> bool {
        let is_news = mask & !self.cells.iter().find(|(each, _)| *each == cell).map_or(0, |(_, known)| *known) != 0;
        if is_news {
            add_bits(&mut self.cells, cell, mask);
        }
        is_news
    }
}

/// Adds to a list of bits by rising entry.
#[inline]
pub fn add_bits(cells: &mut Vec<(CellId, u128)>, cell: CellId, mask: u128) {
    let at = cells.iter().take_while(|(each, _)| *each < cell).count();
    match cells.get_mut(at) {
        Some((own, known)) if *own == cell => *known |= mask,
        _ => cells.insert(at, (cell, mask)),
    }
}

/// What the members of a word or bundle need to know of its [`Shape`].
#[derive(Debug)]
pub struct Form {
    pub record: u32,
    /// The entries of its stores.
    pub cells: std::ops::Range<usize>,
    /// By entry, whether it is in every layout and is no pool's.
    pub is_fixed: Vec<bool>,
    /// The other entries, each with all its bits.
    pub optional: Vec<(Cell, u128)>,
    /// The members that come after the last line.
    pub closing: Vec<u32>,
    /// Its layout, unless one of those chooses it.
    pub first_layout: usize,
}

/// What tells apart members that touch one entry of an array, but for which entry that is.
#[derive(Debug, PartialEq, Eq, Hash)]
enum Likeness {
    Phrase(Box<[Piece]>, Vec<Token>, Setting),
    Pin(u128),
    Defaults(u128),
}

#[derive(Debug, Default)]
pub struct Members {
    pub list: Vec<Member>,
    pub briefs: Vec<Brief>,
    /// By wording, one more than its member in the usual setting; 0 until it has one.
    of_wordings: Vec<u32>,
    of_kinds: FxHashMap<Kind, u32>,
    also_rows: FxHashMap<u32, u32>,
    likenesses: FxHashMap<(Likeness, Vec<TermId>), u32>,
}

/// The number of `cell` among all entries.
pub fn cell_id(terms: &Terms, cell: Cell) -> CellId {
    terms[StoreId(cell.store())].first_cell as CellId + cell.index()
}

/// The reverse of [`cell_id`].
pub fn cell_of(lowering: &Lowering, id: CellId) -> Cell {
    let first = |store: u32| lowering.terms[StoreId(store)].first_cell as CellId;
    let store = (0..lowering.model().stores.len() as u32).rfind(|&store| first(store) <= id).unwrap_or(0);
    Cell::new(store, id - first(store))
}

/// The bits that `term` is, if they are always the same ones.
fn located(terms: &Terms, term: TermId) -> Option<(CellId, u128)> {
    match terms[term] {
        Term::Entry(store, index) => {
            let index = u32::try_from(terms.as_const(index)?).ok().filter(|&index| index < terms[store].count)?;
            Some((cell_id(terms, Cell::new(store.0, index)), ones(terms[store].width)))
        }
        Term::Gather(word, ref bits) if matches!(terms[word], Term::Entry(..)) => {
            located(terms, word).map(|(cell, all)| (cell, all & bits.mask()))
        }
        _ => None,
    }
}

impl Members {
    /// Calls `visit` with each of [`Member::cells`].
    #[inline(always)]
    pub fn each_cell(&self, id: u32, mut visit: impl FnMut(CellId, u128)) {
        match self.briefs[id as usize] {
            Brief { cell_count: 0, .. } => {}
            Brief { cell_count: 1, cell, mask, .. } => visit(cell, mask),
            _ => self.list[id as usize].cells.iter().for_each(|&(cell, mask)| visit(cell, mask)),
        }
    }

    /// [`Member::also_rows`].
    #[inline(always)]
    pub fn also_rows(&self, id: u32) -> &[u32] {
        let brief = &self.briefs[id as usize];
        brief.also_rows.get(..brief.also_row_count.into()).unwrap_or_else(|| &self.list[id as usize].also_rows)
    }

    fn add(&mut self, kind: Kind, inputs: u32, target: Option<(CellId, u128)>) -> u32 {
        let (has_layout, cells) = match kind {
            Kind::Pin(cell, mask) => (false, vec![(cell, mask)]),
            _ => (matches!(kind, Kind::Pool(..) | Kind::Layout(_)), Vec::from_iter(target)),
        };
        let member =
            Member { kind, inputs, cells, also_rows: Vec::new(), nodes: Vec::new(), target, alone: Vec::new() };
        let (is_default, waits) = (target.is_some(), has_layout || target.is_some());
        let mut brief = Brief { inputs, is_default, has_layout, waits, patience: Some(1), ..Brief::default() };
        brief.refresh(&member);
        self.list.push(member);
        self.briefs.push(brief);
        self.list.len() as u32 - 1
    }

    /// The member for a pin or a pool line.
    pub fn of_kind(&mut self, kind: Kind) -> u32 {
        self.of_kinds.get(&kind).copied().unwrap_or_else(|| {
            let member = self.add(kind, if let Kind::Pool(_, count) = kind { count } else { 1 }, None);
            self.of_kinds.insert(kind, member);
            member
        })
    }

    #[inline(always)]
    pub fn of_phrase(&mut self, lowering: &mut Lowering, speller: &Speller, said: &Said) -> u32 {
        match self.of_wordings.get(said.wording as usize) {
            Some(&usual @ 1..) if said.setting == Setting::default() => usual - 1,
            _ => self.add_phrase(lowering, speller, *said),
        }
    }

    #[inline(never)]
    fn add_phrase(&mut self, lowering: &mut Lowering, speller: &Speller, Said { wording, setting, .. }: Said) -> u32 {
        if let Some(&known) = self.of_kinds.get(&Kind::Phrase(wording, setting)) {
            return known;
        }
        let (own, phrase) = (&speller.wordings[wording as usize], speller.phrase_of(wording));
        let target = match *phrase.pieces {
            [Piece::Text(text)] if let Text::Default(target, _) = lowering.terms[text] => {
                let target = lowering.term_at(target, phrase.site);
                located(&lowering.terms, target)
            }
            _ => None,
        };
        let inputs = own.tokens.iter().filter(|token| !matches!(token, Token::String(_))).count();
        let member = self.add(Kind::Phrase(wording, setting), inputs as u32, target);
        self.briefs[member as usize].reads_code = phrase.reads.any(Reads::CODE);
        self.of_kinds.insert(Kind::Phrase(wording, setting), member);
        if setting == Setting::default() {
            self.of_wordings.resize(speller.wordings.len(), 0);
            self.of_wordings[wording as usize] = member + 1;
        }
        member
    }

    /// The form of `shape`; nothing if its defaults do not each have their own bits.
    pub fn form(&mut self, lowering: &Lowering, unit: UnitId, shape: &Shape) -> Option<Form> {
        let (model, terms, program) = (lowering.model(), &lowering.terms, lowering.program());
        let (unit, mut is_fixed, mut optional) = (&model[unit], vec![false; terms.cell_count()], Vec::new());
        for (slot, &store) in unit.stores.iter().enumerate() {
            let least = shape.layouts.iter().map(|&layout| unit.layouts[layout].lens[slot]).min()?;
            for index in 0..shape.room[store.index()] {
                match index < least && model[store].role != Role::Pool {
                    true => is_fixed[terms[store].first_cell + index as usize] = true,
                    false => optional.push((Cell::new(store.0, index), ones(terms[store].width))),
                }
            }
        }
        let (mut targets, mut lines, mut closing) = (Vec::new(), Vec::new(), Vec::new());
        for nodes @ [target, value] in program.items(ShapeRecord::read(program, shape.record).defaults) {
            let (cell, mask) = located(terms, lowering.term_of(target))?;
            lines.push((cell, nodes, terms.facts(lowering.term_of(value)).reads.any(Reads::CODE)));
            if is_fixed[cell as usize] {
                add_bits(&mut targets, cell, mask);
            }
        }
        for (cell, mask) in targets {
            let (id, own) = (
                self.add(Kind::Defaults(shape.record, cell, mask), 0, Some((cell, mask))),
                lines.iter().filter(|line| line.0 == cell),
            );
            let member = &mut self.list[id as usize];
            (member.nodes, self.briefs[id as usize].reads_code) =
                (own.clone().flat_map(|line| line.1).collect(), own.clone().any(|line| line.2));
            member.nodes.sort_unstable();
            closing.push(id);
        }
        if shape.layouts.len() > 1 || !optional.is_empty() {
            closing.push(self.add(Kind::Layout(shape.record), 0, None));
            self.briefs.last_mut()?.reads_code =
                lines.iter().any(|&(cell, _, reads_code)| reads_code && !is_fixed[cell as usize]);
        }
        let spans = unit
            .stores
            .iter()
            .map(|&store| terms[store].first_cell..terms[store].first_cell + terms[store].count as usize);
        let cells = spans.reduce(|all, own| all.start.min(own.start)..all.end.max(own.end)).unwrap_or_default();
        Some(Form { record: shape.record, cells, is_fixed, optional, closing, first_layout: *shape.layouts.first()? })
    }

    /// The index of the row `node` among those with `also` rows.
    pub fn also_row(&mut self, node: u32) -> u32 {
        let next = self.also_rows.len() as u32;
        *self.also_rows.entry(node).or_insert(next)
    }

    pub fn also_row_count(&self) -> usize {
        self.also_rows.len()
    }

    /// The [`Brief::likeness`] of a member that touches only `cell`.
    #[cold]
    pub fn find_likeness(&mut self, lowering: &mut Lowering, speller: &Speller, id: u32, cell: CellId) -> u32 {
        let (member, cell) = (&self.list[id as usize], cell_of(lowering, cell));
        let likeness = match member.kind {
            Kind::Phrase(wording, setting) => {
                let own = &speller.wordings[wording as usize];
                Likeness::Phrase(speller.phrase_of(wording).pieces.clone(), own.tokens.clone(), setting)
            }
            Kind::Pin(_, mask) => Likeness::Pin(mask),
            Kind::Defaults(_, _, mask) => Likeness::Defaults(mask),
            Kind::Pool(..) | Kind::Layout(_) => Likeness::Defaults(0),
        };
        let [own, first] = [cell.index(), 0].map(|index| {
            let index = lowering.terms.number(index.into());
            lowering.terms.add(Term::Entry(StoreId(cell.store()), index))
        });
        let moved = |&node: &u32| {
            let term = lowering.term_of(node);
            lowering.replacement([(own, first), (first, own)], |swap, terms| swap.term(terms, term))
        };
        let mut terms: Vec<TermId> = member.nodes.iter().map(moved).collect();
        terms.sort_unstable();
        terms.push(first);
        let (next, brief) = (self.likenesses.len() as u32 + 1, &mut self.briefs[id as usize]);
        brief.likeness = *self.likenesses.entry((likeness, terms)).or_insert(next);
        brief.likeness
    }
}
