//! Sorts the unknown words of an enum into opcodes.
//!
//! Which bits of an unknown word are its opcode is a guess, made in two steps. First a word takes the shape of a
//! near row: of those whose shape is free around it, the one that explains the most unknown words. Then groups
//! that differ only in bits which rows nearby leave to operands are joined. The opcodes overlap neither the
//! table's rows nor each other, so any number of their rows can be pasted.

mod row;
mod table;
mod tree;

use std::cmp::Reverse;

use isa_dsl::bits::{Cube, ones};
use isa_dsl::model::{Content, Format, Kind, Model};
use rustc_hash::{FxHashMap, FxHashSet};

pub use self::row::Writer;
pub use self::table::Table;
use self::tree::{Tree, conflicts};
use super::findings::{Finding, Spot};

/// The most unknown opcodes of one enum that are told apart.
const MOST_HOLES: usize = 1024;
/// When this many different words wait, they are sorted, so that memory stays bounded.
const MOST_WORDS: usize = 1 << 14;
/// A row may serve as the model if it is at most this many bits further off than the nearest that could.
const SLACK: u32 = 1;

/// Some words, and where they were seen.
#[derive(Clone)]
pub struct Words {
    /// The bits that are the same in all of them.
    pub common: Cube,
    /// The arguments of the first.
    pub args: Vec<i128>,
    pub seen: Finding,
    /// The files that have any, in rising order.
    pub files: Vec<(usize, u64)>,
}

impl Words {
    fn first(&self) -> u128 {
        self.args[0] as u128
    }

    fn absorb(&mut self, other: &Self) {
        self.common = Cube::common(&[self.common, other.common]);
        self.seen.absorb(&other.seen);
        self.files.extend(&other.files);
    }
}

/// An unknown opcode.
pub struct Hole {
    /// What its row takes.
    pub cubes: Vec<Cube>,
    /// The row of the [`Table`] whose shape it has.
    pub like: Option<usize>,
    /// The rows that its own overlaps: those whose guards refuse its words, or the wider row that takes them today.
    pub shadowed: Vec<usize>,
    pub words: Words,
}

/// A row that takes the words today, with a value that has no name in some of its bits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Wider {
    pub row: usize,
    pub field: u128,
}

/// The unknown opcodes of one enum.
#[derive(Default)]
pub struct Holes {
    /// Words that are not sorted yet, by the bits that rows test and by the row that takes them, if any.
    waiting: FxHashMap<(u128, Option<Wider>), Words>,
    pub found: Vec<(Option<Wider>, Hole)>,
    /// Sightings for which there was no room.
    pub unlisted: u64,
}

impl Holes {
    /// Counts the word with these arguments.
    pub fn add(&mut self, table: &Table, wider: Option<Wider>, args: &[i128], spot: Spot) {
        let word = args[0] as u128;
        let common = Cube::new(ones(table.format.width), word);
        let key = word & (table.tested | wider.map_or(0, |wider| wider.field));
        let new = || Words { common, args: args.to_vec(), seen: Finding::new(spot), files: Vec::new() };
        let words = self.waiting.entry((key, wider)).or_insert_with(new);
        words.common = Cube::common(&[words.common, common]);
        words.seen.count(spot);
        match words.files.last_mut().filter(|(file, _)| *file == spot.file) {
            Some((_, count)) => *count += 1,
            None => words.files.push((spot.file, 1)),
        }
        if self.waiting.len() == MOST_WORDS {
            self.sort(table);
        }
    }

    /// Sorts what is left, and joins the groups that are one opcode.
    pub fn finish(&mut self, table: &Table) {
        self.sort(table);
        if table.format.kind == Kind::Opcodes {
            self.join(table);
        }
    }

    fn sort(&mut self, table: &Table) {
        let mut waiting: Vec<_> = self.waiting.drain().collect();
        waiting.sort_by_key(|(key, words)| (Reverse(words.seen.count), *key));
        let tree =
            Tree::new(waiting.iter().zip(0..).map(|(((key, _), _), at)| (Cube::new(u128::MAX, *key), at)).collect());
        let mut is_sorted = vec![false; waiting.len()];
        let within = |cubes: &[Cube], wider: Option<Wider>, is_sorted: &[bool]| -> Vec<usize> {
            let mut found: Vec<usize> = cubes.iter().flat_map(|&cube| tree.meeting(cube)).collect();
            found.retain(|&at| !is_sorted[at] && waiting[at].0.1 == wider);
            found.sort_unstable();
            found.dedup();
            found
        };
        for (wider, hole) in &mut self.found {
            for at in within(&hole.cubes, *wider, &is_sorted) {
                hole.words.absorb(&waiting[at].1);
                is_sorted[at] = true;
            }
        }
        for (seed, ((_, wider), words)) in waiting.iter().enumerate() {
            if is_sorted[seed] {
                continue;
            }
            if self.found.len() == MOST_HOLES {
                self.unlisted += words.seen.count;
                continue;
            }
            let members = |cubes: &[Cube]| within(cubes, *wider, &is_sorted);
            let evidence = |cubes: &[Cube]| {
                let common: Vec<Cube> = members(cubes).iter().map(|&at| waiting[at].1.common).collect();
                let is_one = !table.are_two_opcodes(common.iter().map(|words| words.value));
                is_one.then(|| (common.len(), Cube::common(&common)))
            };
            let mut hole = self.hole_around(table, *wider, words, evidence);
            for at in members(&hole.cubes) {
                if at != seed {
                    hole.words.absorb(&waiting[at].1);
                }
                is_sorted[at] = true;
            }
            self.found.push((*wider, hole));
        }
    }

    /// The opcode of `words`. `evidence` says how many different words a shape takes, and what they have in
    /// common; nothing if they are not one opcode.
    fn hole_around(
        &self,
        table: &Table,
        wider: Option<Wider>,
        words: &Words,
        evidence: impl Fn(&[Cube]) -> Option<(usize, Cube)>,
    ) -> Hole {
        let (word, required) = (words.first(), wider.map_or(0, |wider| wider.field | table.rows[wider.row].opcode));
        let exact = Cube::new(table.tested | required, word);
        let shadowed = table.meeting(exact);
        let is_free = |cube: &Cube| {
            let mut taken = self.found.iter().flat_map(|(_, hole)| &hole.cubes);
            table.is_free(*cube, &shadowed) && taken.all(|other| cube.meet(*other).is_none())
        };
        let mut shapes: FxHashMap<Vec<Cube>, Option<(usize, Cube)>> = FxHashMap::default();
        let (mut nearest, mut best) = (None, None);
        for at in table.near(word) {
            let (row, wrong) = (&table.rows[at], table.rows[at].wrong(word));
            if nearest.is_some_and(|nearest| wrong.count_ones() > nearest + SLACK) {
                break;
            }
            let Some(cubes) = row.moved_to(word).filter(|_| required & !row.opcode == 0) else { continue };
            let weigh = || cubes.iter().all(is_free).then(|| evidence(&cubes)).flatten();
            let Some((count, common)) = *shapes.entry(cubes.clone()).or_insert_with(weigh) else { continue };
            nearest.get_or_insert(wrong.count_ones());
            let tested = row.columns.iter().filter(|&column| column & row.opcode != 0);
            let agreed = tested.take_while(|&column| column & wrong == 0).count();
            let misfit = row.layout.map_or(0, |layout| misfit(layout, row.opcode, common));
            let rank = (Reverse(count), Reverse(agreed), misfit, wrong.count_ones(), row.columns.len(), at);
            if best.as_ref().is_none_or(|(best, _)| rank < *best) {
                best = Some((rank, cubes));
            }
        }
        let (like, cubes) = best.map_or((None, vec![exact]), |(rank, cubes)| (Some(rank.5), cubes));
        Hole { cubes, like, shadowed, words: words.clone() }
    }

    /// Joins groups that differ only in bits which a row near them leaves to its operands.
    fn join(&mut self, table: &Table) {
        let mut at = 0;
        while at < self.found.len() {
            let (wider, hole) = &self.found[at];
            let word = hole.words.first();
            let near = table.near(word);
            let distance = |row: usize| table.rows[row].wrong(word).count_ones();
            let near = near.iter().filter(|&&row| distance(row) <= distance(near[0]) + SLACK);
            let required = wider.map_or(0, |wider| wider.field);
            let operands: FxHashSet<u128> = near.map(|&row| !table.rows[row].opcode & !required).collect();
            let mut others: Vec<usize> = (at + 1..self.found.len()).collect();
            let differences =
                |other: usize| conflicts(Cube::common(&hole.cubes), Cube::common(&self.found[other].1.cubes));
            others.retain(|&other| {
                let differences = differences(other);
                self.found[other].0 == *wider && operands.iter().any(|operands| differences & !operands == 0)
            });
            others.sort_by_key(|&other| differences(other).count_ones());
            match others.into_iter().find_map(|other| self.joined(table, at, other)) {
                Some((cube, members)) => {
                    for &other in members.iter().rev() {
                        let (_, other) = self.found.remove(other);
                        self.found[at].1.words.absorb(&other.words);
                    }
                    (self.found[at].1.cubes, self.found[at].1.like) = (vec![cube], None);
                }
                None => at += 1,
            }
        }
    }

    /// A free pattern that has the words of two groups, and the groups after `first` that lie in it.
    fn joined(&self, table: &Table, first: usize, second: usize) -> Option<(Cube, Vec<usize>)> {
        let [(wider, a), (_, b)] = [first, second].map(|at| &self.found[at]);
        let words = Cube::common(&[a.words.common, b.words.common]);
        let shapes = Cube::common(&[Cube::common(&a.cubes), Cube::common(&b.cubes)]);
        let narrow = Cube::new(words.mask & (table.tested | wider.map_or(0, |wider| wider.field)), words.value);
        [shapes, narrow].into_iter().filter(|&cube| table.is_free(cube, &a.shadowed)).find_map(|cube| {
            let touches = |hole: &Hole| hole.cubes.iter().any(|each| each.meet(cube).is_some());
            let members: Vec<usize> =
                (0..self.found.len()).filter(|&at| at != first && touches(&self.found[at].1)).collect();
            let is_within = |&at: &usize| {
                let (other, Hole { words: Words { common, .. }, .. }) = &self.found[at];
                at > first && other == wider && cube.mask & !common.mask == 0 && cube.matches(common.value)
            };
            let words = members.iter().chain([&first]).map(|&at| self.found[at].1.words.first());
            (!table.are_two_opcodes(words) && members.iter().all(is_within)).then_some((cube, members))
        })
    }
}

/// How badly `layout` suits words that have the bits `common`: it should leave no bit unread that is ever set, and
/// have few fields that are always 0.
fn misfit(layout: &Format, opcode: u128, common: Cube) -> u32 {
    let ever_set = (!common.mask | common.value) & ones(layout.width) & !opcode;
    let read = layout.fields.iter().filter(|field| !matches!(field.content, Content::Unknown | Content::Unused));
    let read = read.fold(0, |mask, field| mask | field.bits.mask());
    let idle = layout.named_fields().filter(|(field, _)| field.bits.mask() & (ever_set | opcode) == 0).count();
    (ever_set & !read).count_ones() * layout.width + idle as u32
}

/// The first rule of a row's format that refuses the word with these arguments, as indexes of the row and the rule.
pub fn refusal(model: &Model, table: &Table, args: &[i128], scene: &isa_dsl::term::Scene) -> Option<(usize, usize)> {
    let rows = table.meeting(Cube::new(u128::MAX, args[0] as u128));
    // A row with a guard may not be meant for this word at all, and then another could be.
    if rows.iter().any(|&row| table.rows[row].is_guarded()) {
        return None;
    }
    rows.into_iter().find_map(|at| {
        let (row, terms) = (&table.rows[at], &model.terms);
        let inner = row.variant.word.as_ref()?.args.iter().map(|&arg| terms.eval(arg, args, scene).unwrap_or(0));
        let inner: Vec<i128> = inner.collect();
        Some((at, row.layout?.conditions.iter().position(|rule| !terms.holds(rule.condition, &inner, scene))?))
    })
}
