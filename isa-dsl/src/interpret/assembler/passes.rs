//! Gives each item of a section its bytes and its address, in passes until none changes.
//!
//! The first pass makes a [`draft`] of each item in turn. Each later one assembles again whatever has seen a label,
//! its own address or other code change.

use std::cell::RefCell;
use std::sync::atomic::Ordering;

use isa_runtime::__private::builder::SHRINKS;
use rustc_hash::FxHashMap;

use super::around::{Around, Seen};
use super::hints::{Effort, Outcome};
use super::outline::{Item, Outline};
use super::readings::{self, Request};
use super::{draft, missing};
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::expression::Fault;
use crate::interpret::solver::Solver;
use crate::model::{Model, UnitId};
use crate::term::Scene;
use crate::{limits, notation};

/// Real code repeats its lines, so the bytes of so many are remembered.
const REMEMBERED_WORDS: usize = 1 << 16;

/// The bytes and the reach of words that come out the same wherever they stand.
pub type Remembered<'t> = FxHashMap<&'t str, (Vec<u8>, u32)>;

/// Where an item lies.
#[derive(Clone, Debug, Default)]
pub struct Placed {
    pub offset: usize,
    pub size: usize,
    /// How often the program's pools had grown when it was last assembled.
    pub growths: usize,
    /// Nothing while it is yet to be assembled.
    seen: Option<Vec<Seen>>,
    reach: u32,
    shrinks: u32,
    is_pool_full: bool,
    lists_pool: bool,
}

pub struct Passes<'a, 't, 'd> {
    pub solver: &'a mut Solver<'d>,
    pub model: &'d Model,
    pub outline: &'a Outline<'t>,
    pub placed: Vec<Placed>,
    pub code: Vec<u8>,
    pub growths: missing::Growths,
    /// By item, from when it was last assembled.
    diagnostics: FxHashMap<usize, Vec<Diagnostic>>,
    remembered: &'a mut Remembered<'t>,
    /// The size of the sections before this one.
    earlier_bytes: usize,
}

impl<'a, 't, 'd> Passes<'a, 't, 'd> {
    pub fn new(
        solver: &'a mut Solver<'d>,
        outline: &'a Outline<'t>,
        remembered: &'a mut Remembered<'t>,
        earlier_bytes: usize,
    ) -> Self {
        let (model, placed) = (solver.description.model(), vec![Placed::default(); outline.items.len()]);
        let (code, growths, diagnostics) = Default::default();
        Self { solver, model, outline, placed, code, growths, diagnostics, remembered, earlier_bytes }
    }

    /// Assembles the section, and gives its mistakes and warnings.
    pub fn run(&mut self) -> Vec<Diagnostic> {
        let mut errors = self.list_pools();
        let mut order: Vec<usize> = (0..self.placed.len()).collect();
        let mut settled = self.draft().and_then(|()| self.settle(&order));
        // A pool may still do if it is made anew, with the first entries for those that can reach no others.
        if self.placed.iter().any(|each| each.is_pool_full) {
            self.solver.pools.clear();
            self.growths = missing::Growths::new(self.solver);
            self.placed.iter_mut().for_each(|each| each.seen = None);
            self.remembered.clear();
            order.sort_by_key(|&item| self.placed[item].reach);
            settled = self.settle(&order);
            let dropped = |(.., span): &(_, _, _)| {
                Diagnostic::new(Code::DroppedWish, *span, "the pool is full as it is listed, so it is made anew")
            };
            errors.extend(self.outline.pools.first().map(dropped));
        }
        errors.extend(settled.err());
        errors.extend(self.diagnostics.drain().flat_map(|(_, diagnostics)| diagnostics));
        errors.extend(self.outline.symbols.mistakes(&|item| Ok(self.address(item))));
        if errors.iter().all(Diagnostic::is_warning) {
            errors.extend(self.filled_entries());
        }
        errors
    }

    /// The address of an item, or of the end of the code.
    pub fn address(&self, item: usize) -> u64 {
        self.outline.origin.wrapping_add(self.placed.get(item).map_or(self.code.len(), |each| each.offset) as u64)
    }

    fn list_pools(&mut self) -> Vec<Diagnostic> {
        let mut errors = Vec::new();
        self.solver.pools.clear();
        for (pool, entries, span) in &self.outline.pools {
            let count = self.model.terms[*pool].count as usize;
            if self.solver.pools[pool.index()].len() + entries.len() > count {
                let message = format!("this pool has room for {}", notation::counted(count, "entry"));
                errors.push(Diagnostic::new(Code::Directive, *span, message));
            }
            self.solver.pools.list(self.model, *pool, entries);
        }
        self.growths = missing::Growths::new(self.solver);
        errors
    }

    /// The first pass. For a listing, it gives every item its final size.
    fn draft(&mut self) -> Result<(), Diagnostic> {
        self.lay_out(None)?;
        if self.solver.code_reads().is_acyclic {
            return Ok(());
        }
        // Words that read one another may agree in several ways, so they start from what their own lines say.
        for item in 0..self.placed.len() {
            let bytes = self.attempt(item, Effort::Draft).0.solution.map(|solution| solution.bytes);
            _ = bytes.map(|bytes| self.write(item, bytes));
        }
        Ok(())
    }

    /// The draft of a word or bundle, when all the items before it have their addresses.
    fn draft_item(&mut self, item: usize, bundle: Option<UnitId>) -> Vec<u8> {
        let (outline, here) = (self.outline, self.address(item));
        if let Some(bytes) = self.recall(item) {
            return bytes;
        }
        let lines = outline.lines_of(item);
        if let Some(size) = draft::only_size(self.solver, bundle, lines) {
            return vec![0; size];
        }
        let least = draft::least_size(self.solver, bundle, lines);
        let horizon = Some(here.wrapping_add(least as u64));
        let around = Around { horizon, ..around(outline, &self.placed, Scene::EMPTY, item) };
        let mut outcome = readings::assemble(self.solver, &Request::new(outline, item, here, &around), Effort::Draft);
        let size = draft::size(&outcome, least, around.has_looked_ahead());
        // Entries of the program's pools are given out in the order of the lines, which a later pass keeps.
        let is_final = outcome.solution.as_ref().is_some_and(|solution| solution.entries.is_empty());
        let bytes = if is_final && !outcome.read_surroundings && self.model.pools().next().is_none() {
            self.keep(item, outcome, Vec::new())
        } else {
            outcome.solution.take().map(|solution| solution.bytes)
        };
        bytes.filter(|bytes| bytes.len() == size).unwrap_or_else(|| vec![0; size])
    }

    /// Assembles the items in `order`, again and again until none sees anything change.
    fn settle(&mut self, order: &[usize]) -> Result<(), Diagnostic> {
        let work = 1 + self.placed.len() + self.code.len() / 64;
        let patience = (limits::PASS_WORK / work).clamp(limits::PASSES, limits::PASSES * limits::PASSES);
        // While addresses still move, a hint may fail only for that reason, and its bundle keeps its size.
        let (mut is_final, mut held, mut restless) = (false, Vec::new(), None);
        for pass in 0..patience + limits::PASSES {
            let (mut resized, is_hurried) = (FxHashMap::default(), pass >= patience);
            if pass == patience {
                self.placed.iter_mut().for_each(|each| _ = each.seen.take_if(|seen| !seen.is_empty()));
            }
            restless = None;
            for &item in order {
                if self.is_current(item) {
                    continue;
                }
                restless = restless.or(Some(item));
                let Some(Err(bytes)) = self.assemble_item(item, is_hurried).map(|bytes| self.write(item, bytes)) else {
                    continue;
                };
                let placed = &mut self.placed[item];
                let shrinks = bytes.len() < placed.size;
                if !is_final && (placed.lists_pool || shrinks && self.diagnostics.contains_key(&item)) {
                    held.push(item);
                } else {
                    placed.shrinks = placed.shrinks.saturating_add(shrinks.into());
                    resized.insert(item, bytes);
                }
            }
            if restless.is_none() && held.is_empty() {
                return Ok(());
            }
            if restless.is_none() {
                is_final = true;
                held.drain(..).for_each(|item| self.placed[item].seen = None);
            }
            if !resized.is_empty() {
                self.lay_out(Some(&resized))?;
            }
        }
        let message = format!("the code has not settled after {} passes", patience + limits::PASSES);
        let line = restless.and_then(|item| self.outline.lines_of(item).first());
        Err(line.into_iter().fold(Diagnostic::placeless(Code::Limit, message), |mistake, line| {
            mistake.also(line.span(), "each encoding of this changes the addresses or the code that it depends on")
        }))
    }

    /// Whether the bytes of `item` hold for the program as it is.
    fn is_current(&mut self, item: usize) -> bool {
        if !matches!(self.outline.items[item], Item::Code(..) | Item::Words(..)) {
            return true;
        }
        let (mask, around) = (self.solver.code_reads().mask, self.around(item));
        self.placed[item].seen.as_ref().is_some_and(|seen| seen.iter().all(|each| around.still_holds(each, mask)))
    }

    /// Puts `bytes` in the place of `item`, or gives them back if they have another size.
    fn write(&mut self, item: usize, bytes: Vec<u8>) -> Result<(), Vec<u8>> {
        let Placed { offset, size, .. } = self.placed[item];
        if bytes.len() != size {
            return Err(bytes);
        }
        self.code[offset..offset + size].copy_from_slice(&bytes);
        Ok(())
    }

    fn around(&self, item: usize) -> Around<'_> {
        around(self.outline, &self.placed, Scene::of_code(&self.code, self.outline.origin, self.model.big_endian), item)
    }

    /// What comes of a word or bundle where it now stands, and what it saw of the rest.
    pub fn attempt(&mut self, item: usize, effort: Effort) -> (Outcome, Vec<Seen>) {
        let Item::Code(..) = self.outline.items[item] else { return Default::default() };
        let (scene, here) =
            (Scene::of_code(&self.code, self.outline.origin, self.model.big_endian), self.address(item));
        let around = Around { hides_code: effort == Effort::Draft, ..around(self.outline, &self.placed, scene, item) };
        let outcome = readings::assemble(self.solver, &Request::new(self.outline, item, here, &around), effort);
        let mut seen = around.seen.into_inner();
        seen.extend(outcome.read_surroundings.then_some(Seen::Address(item, here)));
        (outcome, seen)
    }

    /// With `is_hurried`, a word whose size depends on addresses takes its longest form, which ends a chain of jumps
    /// in which each pushes the next out of reach.
    fn assemble_item(&mut self, item: usize, is_hurried: bool) -> Option<Vec<u8>> {
        if let Item::Words(words) = &self.outline.items[item] {
            let around = self.around(item);
            let bytes = words.bytes(self.model, &around);
            self.placed[item].seen = Some(around.seen.into_inner());
            self.diagnostics.remove(&item);
            return bytes.map_err(|mistakes| self.diagnostics.insert(item, mistakes)).ok();
        }
        if let Some(bytes) = self.recall(item) {
            return Some(bytes);
        }
        let (mut outcome, seen) = self.attempt(item, Effort::Explain);
        let found = outcome.solution.as_ref().filter(|_| !seen.is_empty()).map(|solution| solution.bytes.len());
        let Placed { size, shrinks, .. } = self.placed[item];
        let preferred: Vec<usize> = match found {
            Some(found) if is_hurried && matches!(self.outline.items[item], Item::Code(None, _)) => {
                draft::sizes(self.model).into_iter().rev().filter(|&each| each > found).collect()
            }
            Some(found) if found < size && (is_hurried || shrinks >= SHRINKS) => {
                draft::sizes(self.model).into_iter().filter(|&each| each >= size).collect()
            }
            _ => Vec::new(),
        };
        let at_size = |size: usize| {
            self.solver.imposed_size = Some(size);
            let (other, _) = self.attempt(item, Effort::Solve);
            self.solver.imposed_size = None;
            other.solution.is_some().then_some(other)
        };
        outcome = preferred.into_iter().find_map(at_size).unwrap_or(outcome);
        self.keep(item, outcome, seen)
    }

    fn word_text(&self, item: usize) -> Option<&'t str> {
        let Item::Code(None, lines) = &self.outline.items[item] else { return None };
        // In one source `1f` is a float, and in the next a label.
        Some(self.outline.lines[lines.start].text).filter(|text| !self.outline.symbols.has_numeric_label_in(text))
    }

    /// The bytes of a word that has been assembled before.
    fn recall(&mut self, item: usize) -> Option<Vec<u8>> {
        // Each word and bundle comes by here first, in every pass.
        self.outline.lines_of(item).first().inspect(|line| self.solver.reached.store(line.start, Ordering::Relaxed));
        let (bytes, reach) = self.remembered.get(self.word_text(item)?)?;
        let placed = &mut self.placed[item];
        (placed.seen, placed.reach, placed.is_pool_full) = (Some(Vec::new()), *reach, false);
        placed.growths = self.growths.count();
        self.diagnostics.remove(&item);
        Some(bytes.clone())
    }

    /// Records `outcome` as what `item` is, and gives its bytes.
    fn keep(&mut self, item: usize, outcome: Outcome, seen: Vec<Seen>) -> Option<Vec<u8>> {
        if let Some(solution) = &outcome.solution {
            self.solver.pools.commit(solution);
            self.growths.note(self.solver, item);
            let is_kept = outcome.diagnostics.is_empty() && seen.is_empty() && self.remembered.len() < REMEMBERED_WORDS;
            let word = self.word_text(item).filter(|_| is_kept);
            self.remembered.extend(word.map(|word| (word, (solution.bytes.clone(), outcome.reach))));
        }
        let placed = &mut self.placed[item];
        (placed.seen, placed.reach, placed.is_pool_full) = (Some(seen), outcome.reach, outcome.is_pool_full);
        (placed.lists_pool, placed.growths) = (outcome.lists_pool, self.growths.count());
        self.diagnostics.remove(&item);
        self.diagnostics.extend((!outcome.diagnostics.is_empty()).then_some((item, outcome.diagnostics)));
        outcome.solution.map(|solution| solution.bytes)
    }

    /// Gives each item its offset, and puts the code together anew: with the items that are `resized`, or from drafts.
    fn lay_out(&mut self, resized: Option<&FxHashMap<usize, Vec<u8>>>) -> Result<(), Diagnostic> {
        let mut code = Vec::with_capacity(self.code.len());
        for (index, item) in self.outline.items.iter().enumerate() {
            let start = code.len();
            let old = std::mem::replace(&mut self.placed[index].offset, start);
            match (item, resized) {
                (Item::Code(bundle, _), None) => code.extend(self.draft_item(index, *bundle)),
                (Item::Words(words), None) => code.resize(start + words.size(), 0),
                (Item::Code(..) | Item::Words(_), Some(resized)) => {
                    code.extend(
                        resized.get(&index).map_or(&self.code[old..][..self.placed[index].size], Vec::as_slice),
                    );
                }
                (Item::Bytes(bytes), _) => code.extend(bytes),
                (Item::Fill(fill), _) => {
                    let above = |item: usize| match item <= index {
                        true => Ok(self.address(item)),
                        false => Err(Fault::Other("a size can depend only on the labels above it".to_owned())),
                    };
                    let count =
                        fill.count(self.address(index), |count| self.outline.symbols.evaluate(count, index, &above));
                    self.diagnostics.remove(&index);
                    let count = count.map_err(|mistake| self.diagnostics.insert(index, vec![mistake])).unwrap_or(0);
                    if count.saturating_add((self.earlier_bytes + start) as u64) > limits::CODE_BYTES as u64 {
                        let message = format!("this makes more than {} MiB of code", limits::CODE_BYTES >> 20);
                        return Err(Diagnostic::new(Code::Limit, fill.span, message));
                    }
                    code.resize(start + count as usize, fill.byte);
                }
            }
            self.placed[index].size = code.len() - start;
        }
        self.code = code;
        Ok(())
    }
}

fn around<'a>(outline: &'a Outline, placed: &'a [Placed], scene: Scene<'a>, item: usize) -> Around<'a> {
    Around { outline, placed, scene, hides_code: false, item, horizon: None, seen: RefCell::default() }
}
