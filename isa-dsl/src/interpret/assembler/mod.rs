//! Assembles a source: labels, the passes in which addresses settle, and the program's pools.

pub mod lines;
pub mod outline;
pub mod place;
mod wishes;

use std::cell::RefCell;
use std::sync::Arc;

use outline::{Item, Outline, Outliner};
use rustc_hash::FxHashMap;

use super::solver::{Solver, Surroundings};
use super::{Assembly, Program};
use crate::diagnostic::{Code, Diagnostic, Diagnostics};
use crate::model::{Model, UnitId};
use crate::notation;
use crate::source::Sources;
use crate::term::Scene;
use crate::{Description, limits};

/// Real code repeats its lines, so the bytes of so many are remembered.
const REMEMBERED_WORDS: usize = 1 << 16;

impl Description {
    /// Assembles `text`, which messages call `name`.
    ///
    /// # Errors
    /// Every mistake in it, and the warnings too.
    pub fn assemble(&self, name: &str, text: &str) -> Result<Assembly, Diagnostics> {
        self.assemble_with(name, text, &[])
    }

    /// As [`Self::assemble`]. The directives named in `foreign` come back in [`Assembly::directives`].
    #[doc(hidden)]
    pub fn assemble_with(&self, name: &str, text: &str, foreign: &[&str]) -> Result<Assembly, Diagnostics> {
        crate::driver::with_deep_stack(|| assemble(&mut Solver::new(self), &self.model, name, text, foreign))
    }

    /// As [`Self::assemble_with`], for a text in which each directive `opener` starts a section with its own address,
    /// labels and pools. There is at least one, and the first has all the warnings.
    #[doc(hidden)]
    pub fn assemble_sections(
        &self,
        name: &str,
        text: &str,
        foreign: &[&str],
        opener: &str,
    ) -> Result<Vec<Assembly>, Diagnostics> {
        let foreign = [foreign, &[opener]].concat();
        crate::driver::with_deep_stack(|| {
            assemble_sections(&mut Solver::new(self), &self.model, name, text, &foreign, Some(opener))
        })
    }
}

/// Assembles `text` with a solver that may have served before.
pub(super) fn assemble<'d>(
    solver: &mut Solver<'d>,
    model: &'d Model,
    name: &str,
    text: &str,
    foreign: &[&str],
) -> Result<Assembly, Diagnostics> {
    Ok(assemble_sections(solver, model, name, text, foreign, None)?.remove(0))
}

fn assemble_sections<'d>(
    solver: &mut Solver<'d>,
    model: &'d Model,
    name: &str,
    text: &str,
    foreign: &[&str],
    opener: Option<&str>,
) -> Result<Vec<Assembly>, Diagnostics> {
    if text.len() > limits::ASSEMBLY_BYTES {
        return Err(Diagnostics::placeless(
            Code::Limit,
            format!("`{name}` is longer than {} MiB", limits::ASSEMBLY_BYTES >> 20),
        ));
    }
    let (mut sources, mut errors) = (Sources::default(), Vec::new());
    sources.add(name.to_owned(), None, text);
    let code = lines::without_comments(&sources.files[0].text, &mut errors);
    let (whole, sources) = (lines::Piece { text: &code, start: 0 }, Arc::new(sources));
    let (mut assemblies, mut known, mut bytes) = (Vec::new(), Known::default(), 0);
    for section in opener.map_or_else(|| vec![whole], |opener| whole.sections(opener)) {
        let outliner =
            Outliner { solver, model, foreign, errors: &mut errors, outline: Outline::default(), open: None };
        let mut outline = outliner.read(section);
        let mut passes = Passes {
            solver,
            model,
            outline: &outline,
            placed: Vec::new(),
            code: Vec::new(),
            diagnostics: FxHashMap::default(),
            known: &mut known,
            earlier_bytes: bytes,
        };
        passes.run(&mut errors);
        let address_of = |item: usize| {
            outline.origin.wrapping_add(passes.placed.get(item).map_or(passes.code.len(), |each| each.offset) as u64)
        };
        let labels = outline.labels.iter().map(|(name, (item, _))| ((*name).to_owned(), address_of(*item))).collect();
        let pools = model.pools().map(|(id, pool)| {
            let entries = passes.solver.pools[id.index()].iter().map(|entry| entry.value);
            (pool.about.name.clone(), entries.collect::<Vec<_>>())
        });
        let pools = pools.filter(|(_, entries)| !entries.is_empty()).collect();
        errors.extend(passes.diagnostics.into_values().flatten());
        let program = Program { address: outline.origin, pools, ..Program::new(passes.code) };
        if !program.pools.is_empty() {
            known.words.clear();
        }
        bytes += program.code.len();
        outline.directives.retain(|directive| Some(&*directive.name) != opener);
        let warnings = Diagnostics::new(sources.clone(), Vec::new());
        assemblies.push(Assembly { program, labels, warnings, directives: outline.directives });
    }
    let has_errors = errors.iter().any(|each| !each.is_warning());
    let warnings = Diagnostics::new(sources, errors);
    if has_errors {
        return Err(warnings);
    }
    assemblies[0].warnings = warnings;
    Ok(assemblies)
}

/// What was found out about lines, and holds in the next section too.
#[derive(Default)]
struct Known<'t> {
    /// The bytes and the reach of words that come out the same wherever they stand.
    words: FxHashMap<&'t str, (Vec<u8>, u32)>,
    /// The first guess at the size of a word, by its mnemonic.
    sizes: FxHashMap<&'t str, usize>,
}

/// What an item saw of the rest when it was last assembled.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Seen {
    /// The offset of that item.
    Offset(usize, usize),
    Code(i128, Option<i128>),
}

/// Where an item lies.
#[derive(Clone, Debug, Default)]
struct Placed {
    offset: usize,
    size: usize,
    /// Nothing until it is first assembled.
    seen: Option<Vec<Seen>>,
    reach: u32,
    is_pool_full: bool,
    lists_pool: bool,
}

struct Passes<'a, 't, 'd> {
    solver: &'a mut Solver<'d>,
    model: &'a Model,
    outline: &'a Outline<'t>,
    placed: Vec<Placed>,
    code: Vec<u8>,
    /// By item, from when it was last assembled.
    diagnostics: FxHashMap<usize, Vec<Diagnostic>>,
    known: &'a mut Known<'t>,
    /// The size of the sections before this one.
    earlier_bytes: usize,
}

/// The program as the last pass left it.
struct Around<'a> {
    outline: &'a Outline<'a>,
    placed: &'a [Placed],
    scene: Scene<'a>,
    seen: RefCell<Vec<Seen>>,
}

impl Around<'_> {
    fn offset(&self, item: usize) -> usize {
        self.placed.get(item).map_or(self.scene.code.len(), |each| each.offset)
    }

    fn see(&self, seen: Seen) {
        let mut all = self.seen.borrow_mut();
        if !all.contains(&seen) {
            all.push(seen);
        }
    }

    fn still_holds(&self, seen: &Seen) -> bool {
        match *seen {
            Seen::Offset(item, offset) => self.offset(item) == offset,
            Seen::Code(address, value) => self.scene.code_at(address) == value,
        }
    }
}

impl Surroundings for Around<'_> {
    fn label(&self, name: &str) -> Option<u64> {
        let &(item, _) = self.outline.labels.get(name)?;
        self.see(Seen::Offset(item, self.offset(item)));
        Some(self.outline.origin.wrapping_add(self.offset(item) as u64))
    }

    fn code(&self, address: i128) -> Option<i128> {
        let value = self.scene.code_at(address);
        self.see(Seen::Code(address, value));
        value
    }
}

impl Passes<'_, '_, '_> {
    fn run(&mut self, errors: &mut Vec<Diagnostic>) {
        self.solver.pools.iter_mut().for_each(Vec::clear);
        for (pool, entries, span) in &self.outline.pools {
            let count = self.model.terms[*pool].count as usize;
            if self.solver.pools[pool.index()].len() + entries.len() > count {
                errors.push(Diagnostic::new(
                    Code::Directive,
                    *span,
                    format!("this pool has room for {}", notation::counted(count, "entry")),
                ));
            }
            self.solver.list_entries(*pool, entries);
        }
        self.placed = (0..self.outline.items.len())
            .map(|item| Placed { size: self.least_size(item), ..Placed::default() })
            .collect();
        let mut order: Vec<usize> = (0..self.placed.len()).collect();
        let mut settled = self.settle(&order);
        // A pool may still do if it is made anew, with the first entries for those that can reach no others.
        if self.placed.iter().any(|each| each.is_pool_full) {
            self.solver.pools.iter_mut().for_each(Vec::clear);
            self.placed.iter_mut().for_each(|each| each.seen = None);
            self.known.words.clear();
            order.sort_by_key(|&item| self.placed[item].reach);
            settled = self.settle(&order);
            let dropped = |(.., span): &(_, _, _)| {
                Diagnostic::new(Code::DroppedWish, *span, "the pool is full as it is listed, so it is made anew")
            };
            errors.extend(self.outline.pools.first().map(dropped));
        }
        errors.extend(settled.err());
    }

    fn units(&mut self, bundle: Option<UnitId>, first_line: usize) -> Vec<UnitId> {
        bundle.map_or_else(
            || outline::words_for(self.solver, self.model, self.outline.lines[first_line].text),
            |unit| vec![unit],
        )
    }

    fn least_size(&mut self, item: usize) -> usize {
        match &self.outline.items[item] {
            Item::Code(None, lines) => {
                // It is only a first guess, so one line speaks for all that have its mnemonic.
                let mnemonic = self.outline.lines[lines.start].text.split(' ').next().unwrap_or_default();
                if !self.known.sizes.contains_key(mnemonic) {
                    let size = self.units(None, lines.start).first().map_or(0, |&unit| self.model[unit].granule);
                    self.known.sizes.insert(mnemonic, size);
                }
                self.known.sizes[mnemonic]
            }
            Item::Code(Some(unit), lines) => {
                let written = place::read(self.solver, self.model, *unit, &self.outline.lines[lines.clone()]);
                written
                    .ok()
                    .and_then(|written| self.solver.least_size(&written.job))
                    .unwrap_or(self.model[*unit].granule)
            }
            Item::Bytes(bytes) => bytes.len(),
            Item::Zeros(..) | Item::Origin(..) | Item::Align(..) => 0,
        }
    }

    /// Assembles the items in `order`, again and again until none sees anything change.
    fn settle(&mut self, order: &[usize]) -> Result<(), Diagnostic> {
        let mut resized = FxHashMap::default();
        // While addresses still move, a wish may fail only for that reason, and its bundle keeps its size.
        let (mut is_final, mut held) = (false, Vec::new());
        for _ in 0..limits::PASSES {
            self.lay_out(&std::mem::take(&mut resized))?;
            let mut is_settled = true;
            for &item in order {
                let Item::Code(bundle, lines) = &self.outline.items[item] else { continue };
                if self.placed[item]
                    .seen
                    .as_ref()
                    .is_some_and(|seen| seen.iter().all(|each| self.around().still_holds(each)))
                {
                    continue;
                }
                is_settled = false;
                let Some(bytes) = self.assemble_item(item, *bundle, lines.clone()) else { continue };
                let Placed { offset, size, .. } = self.placed[item];
                if bytes.len() == size {
                    self.code[offset..offset + size].copy_from_slice(&bytes);
                } else if !is_final
                    && (self.placed[item].lists_pool || bytes.len() < size && self.diagnostics.contains_key(&item))
                {
                    held.push(item);
                } else {
                    resized.insert(item, bytes);
                }
            }
            if is_settled && held.is_empty() {
                return Ok(());
            }
            if is_settled {
                is_final = true;
                held.drain(..).for_each(|item| self.placed[item].seen = None);
            }
        }
        Err(Diagnostic::placeless(
            Code::Limit,
            format!("the addresses have not settled after {} passes", limits::PASSES),
        ))
    }

    fn around(&self) -> Around<'_> {
        around(self.outline, &self.placed, &self.code, self.model)
    }

    fn assemble_item(&mut self, item: usize, bundle: Option<UnitId>, lines: std::ops::Range<usize>) -> Option<Vec<u8>> {
        let word = bundle.is_none().then_some(self.outline.lines[lines.start].text);
        if let Some((bytes, reach)) = word.and_then(|word| self.known.words.get(word)) {
            let placed = &mut self.placed[item];
            (placed.seen, placed.reach, placed.is_pool_full) = (Some(Vec::new()), *reach, false);
            self.diagnostics.remove(&item);
            return Some(bytes.clone());
        }
        let (units, offset) = (self.units(bundle, lines.start), self.placed[item].offset);
        let around = around(self.outline, &self.placed, &self.code, self.model);
        let here = self.outline.origin.wrapping_add(offset as u64);
        let outcome = wishes::assemble(self.solver, self.model, &units, &self.outline.lines[lines], here, &around);
        let mut seen = around.seen.into_inner();
        seen.extend(outcome.read_surroundings.then_some(Seen::Offset(item, offset)));
        let placed = &mut self.placed[item];
        (placed.seen, placed.reach, placed.is_pool_full) = (Some(seen), outcome.reach, outcome.is_pool_full);
        placed.lists_pool = outcome.lists_pool;
        if outcome.diagnostics.is_empty() {
            self.diagnostics.remove(&item);
            let is_kept = !outcome.read_surroundings && self.known.words.len() < REMEMBERED_WORDS;
            let solved = word.zip(outcome.solution.as_ref()).filter(|_| is_kept);
            self.known.words.extend(solved.map(|(word, solution)| (word, (solution.bytes.clone(), outcome.reach))));
        } else {
            self.diagnostics.insert(item, outcome.diagnostics);
        }
        outcome.solution.inspect(|solution| self.solver.commit(solution)).map(|solution| solution.bytes)
    }

    /// Gives each item its offset, and puts the code together anew.
    fn lay_out(&mut self, resized: &FxHashMap<usize, Vec<u8>>) -> Result<(), Diagnostic> {
        let mut code = Vec::with_capacity(self.code.len());
        for (index, (item, placed)) in self.outline.items.iter().zip(&mut self.placed).enumerate() {
            let (start, here) = (code.len(), self.outline.origin.wrapping_add(code.len() as u64));
            let zeros = match item {
                Item::Code(..) => {
                    let old = self.code.get(placed.offset..placed.offset + placed.size);
                    code.extend(resized.get(&index).map(Vec::as_slice).or(old).unwrap_or_default());
                    code.resize(start + resized.get(&index).map_or(placed.size, Vec::len), 0);
                    None
                }
                Item::Bytes(bytes) => {
                    code.extend(bytes);
                    None
                }
                Item::Zeros(count, span) => Some((Some(*count as u64), span)),
                Item::Origin(address, span) => Some((address.checked_sub(here), span)),
                Item::Align(unit, span) => Some((Some((unit - here % unit) % unit), span)),
            };
            match zeros {
                Some((None, span)) => {
                    return Err(Diagnostic::new(
                        Code::Directive,
                        *span,
                        format!("the code has reached {here:#x} already"),
                    ));
                }
                Some((Some(count), span))
                    if count.saturating_add((self.earlier_bytes + start) as u64) > limits::CODE_BYTES as u64 =>
                {
                    return Err(Diagnostic::new(
                        Code::Limit,
                        *span,
                        format!("this makes more than {} MiB of code", limits::CODE_BYTES >> 20),
                    ));
                }
                Some((Some(count), _)) => code.resize(start + count as usize, 0),
                None => {}
            }
            (placed.offset, placed.size) = (start, code.len() - start);
        }
        self.code = code;
        Ok(())
    }
}

fn around<'a>(outline: &'a Outline, placed: &'a [Placed], code: &'a [u8], model: &Model) -> Around<'a> {
    let scene = Scene::of_code(code, outline.origin, model.big_endian);
    Around { outline, placed, scene, seen: RefCell::default() }
}
