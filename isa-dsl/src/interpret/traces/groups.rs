//! Encodes a word or bundle as groups of members that share no free bit, each by its traces.
//!
//! The encoder takes the first way that works, so for groups that cannot hinder one another its result is that of each
//! on its own. The members are taken in the order of the text. One whose text settles its bits at once is done, and
//! those bits are the *context* of the members after it, as an opcode is of its operands. The others are joined
//! wherever they touch the same free bit, such as a read port or a pool, and are encoded after the last line.

use rustc_hash::FxHashMap;

use super::forest::{Forest, NodeId, Probe};
use super::members::{CellId, Form, Kind, Members, add_bits, cell_id};
use super::record::{Recorder, Recording, Request, Trace};
use super::speller::Speller;
use crate::limits;
use crate::lower::program::Lowering;
use crate::model::Role;
use crate::term::{Scene, StoreId};

/// The leaf of a group that is left to the search.
const REFUSED: u32 = u32::MAX;
/// The group of an entry that is done.
const DONE: u32 = u32::MAX;
/// The one search of the assembler goes through other groups again each time that it changes its mind in one. So an
/// estimate of its steps must lie well within its limit.
const STEPS: u64 = limits::SOLVER_STEPS as u64 / 4;

/// A member of the word or bundle at hand.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub member: u32,
    /// The index of the first of its inputs.
    pub inputs: u32,
    group: u32,
}

impl Entry {
    #[inline]
    pub fn new(member: u32, inputs: u32) -> Self {
        Self { member, inputs, group: DONE }
    }
}

#[derive(Debug, Default)]
struct Group {
    /// Indices of entries, rising; none once it is done or has joined another.
    entries: Vec<u32>,
    /// The bits that they touch of the entries that are [fixed](Form::is_fixed).
    cells: Vec<(CellId, u128)>,
    has_layout: bool,
    waits: bool,
}

/// A word or bundle to encode.
pub struct Task<'a, 'd> {
    pub lowering: &'a mut Lowering<'d>,
    pub speller: &'a Speller,
    pub form: &'a Form,
    pub inputs: &'a [i128],
    /// Has no [`Scene::recall`]. Its cells only tell which first readings are likely to stand.
    pub scene: &'a Scene<'a>,
    pub is_draft: bool,
}

/// Why encoding has stopped.
enum Halt {
    /// A member touches more than was known, so the groups may be others.
    Learnt,
    Refused,
}

/// What has been found besides the entries of the stores.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outcome {
    pub layout: usize,
    pub reads_place: bool,
    pub reads_end: bool,
    readings: u64,
    steps: u64,
}

#[derive(Default)]
pub struct Encoder {
    pub members: Members,
    /// What is to be encoded, in the order of the text.
    pub entries: Vec<Entry>,
    /// The result, by entry of a store.
    pub found: Vec<u128>,
    settled: Vec<u128>,
    /// The free bits that groups touch.
    claimed: Vec<u128>,
    groups: Vec<Group>,
    group_count: usize,
    /// By `also` row: the attempt in which an entry last looked at it, and that entry.
    lookers: Vec<(u64, u32)>,
    attempt: u64,
    outcome: Outcome,
    forest: Forest,
    roots: FxHashMap<Box<[u64]>, NodeId>,
    traces: Vec<Trace>,
    recordings: usize,
    recorder: Recorder,
    key: Vec<u64>,
    args: Vec<i128>,
    values: Vec<u128>,
}

impl Encoder {
    /// Encodes the entries. Gives nothing if they are left to the search.
    pub fn encode(&mut self, task: &mut Task) -> Option<Outcome> {
        let count = task.form.is_fixed.len();
        [&mut self.found, &mut self.settled, &mut self.claimed].into_iter().for_each(|cells| cells.resize(count, 0));
        loop {
            match self.attempt(task) {
                Ok(()) => return Some(self.outcome).filter(|outcome| outcome.steps.saturating_mul(outcome.readings) <= STEPS),
                Err(Halt::Learnt) => self.lookers.resize(self.members.also_row_count(), (0, 0)),
                Err(Halt::Refused) => return None,
            }
        }
    }

    fn attempt(&mut self, task: &mut Task) -> Result<(), Halt> {
        for cell in task.form.cells.clone() {
            (self.found[cell], self.settled[cell], self.claimed[cell]) = (0, 0, 0);
        }
        (self.group_count, self.attempt) = (0, self.attempt + 1);
        self.outcome = Outcome { layout: task.form.first_layout, readings: 1, ..Outcome::default() };
        // Defaults wait for the last line, since they see all that the text settles.
        let mut has_defaults = false;
        for at in 0..self.entries.len() {
            match self.members.list[self.entries[at].member as usize].target {
                Some(_) => has_defaults = true,
                None => self.add(task, at)?,
            }
        }
        for at in (0..self.entries.len()).filter(|_| has_defaults) {
            let target = self.members.list[self.entries[at].member as usize].target;
            if target.is_some_and(|(cell, mask)| mask & !self.settled[cell as usize] != 0) {
                self.add(task, at)?;
            }
        }
        for index in 0..self.group_count {
            if !self.groups[index].entries.is_empty() {
                let trace = self.trace_of_group(task, index)?.ok_or(Halt::Refused)?;
                self.keep(task, trace, self.home(index), false);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn add(&mut self, task: &mut Task, at: usize) -> Result<(), Halt> {
        let entry = self.entries[at];
        let member = &self.members.list[entry.member as usize];
        let (cell, mask) = match member.cells[..] {
            [] => (task.form.cells.start as CellId, 0),
            [only] if task.form.is_fixed[only.0 as usize] => only,
            _ => return self.join(task, at, true),
        };
        let is_shared = |&row: &u32| self.lookers[row as usize].0 == self.attempt;
        if member.waits || member.has_layout || mask & self.claimed.get(cell as usize).unwrap_or(&0) != 0 || member.also_rows.iter().any(is_shared) {
            return self.join(task, at, true);
        }
        match self.trace_alone(task, at, cell, mask, false)? {
            Some(trace) if self.traces[trace].is_eager && self.keep(task, trace, None, true) => {
                self.entries[at].group = DONE;
                for &row in &self.members.list[entry.member as usize].also_rows {
                    self.lookers[row as usize] = (self.attempt, at as u32);
                }
                Ok(())
            }
            _ => self.join(task, at, false),
        }
    }

    /// Makes one group of an entry and all that it shares something with. With `may_end`, that is done at once if it can be.
    #[inline(never)]
    fn join(&mut self, task: &mut Task, at: usize, may_end: bool) -> Result<(), Halt> {
        let (index, id) = (self.group_count, self.entries[at].member as usize);
        self.groups.resize_with(self.groups.len().max(index + 1), Group::default);
        let (member, own) = (&self.members.list[id], &mut self.groups[index]);
        own.entries.clear();
        own.cells.clear();
        own.cells.extend(member.cells.iter().filter(|(cell, _)| task.form.is_fixed[*cell as usize]));
        (own.has_layout, own.waits) = (member.has_layout || own.cells.len() < member.cells.len(), member.waits);
        let mut by_row = Vec::new();
        for &row in &member.also_rows {
            let (attempt, other) = std::mem::replace(&mut self.lookers[row as usize], (self.attempt, at as u32));
            match self.entries.get(other as usize).filter(|_| attempt == self.attempt) {
                Some(&Entry { member, group: DONE, .. }) => {
                    self.members.list[member as usize].waits = true;
                    return Err(Halt::Learnt);
                }
                Some(other) => by_row.push(other.group as usize),
                None => {}
            }
        }
        let (has_layout, settled) = (own.has_layout, &self.settled);
        let shares = |other: &Group| {
            let meets = |&(cell, mask): &(CellId, u128)| {
                member.cells.iter().any(|own| own.0 == cell && own.1 & mask & !settled[cell as usize] != 0)
            };
            !other.entries.is_empty() && (has_layout && other.has_layout || other.cells.iter().any(meets))
        };
        let mut home = index;
        own.entries.push(at as u32);
        for number in 0..index {
            if shares(&self.groups[number]) || by_row.contains(&number) {
                let Ok([into, from]) = self.groups.get_disjoint_mut(if home == index { [number, index] } else { [home, number] }) else { continue };
                into.absorb(from);
                home = home.min(number);
            }
        }
        self.group_count += usize::from(home == index);
        let group = &self.groups[home];
        group.entries.iter().for_each(|&entry| self.entries[entry as usize].group = home as u32);
        group.cells.iter().for_each(|&(cell, mask)| self.claimed[cell as usize] |= mask & !self.settled[cell as usize]);
        if may_end && !group.waits && !group.has_layout { self.try_to_end(task, home) } else { Ok(()) }
    }

    fn try_to_end(&mut self, task: &mut Task, index: usize) -> Result<(), Halt> {
        match self.trace_of_group(task, index)? {
            Some(trace) if self.traces[trace].is_eager && self.keep(task, trace, self.home(index), true) => {
                let group = &mut self.groups[index];
                group.cells.iter().for_each(|&(cell, mask)| self.claimed[cell as usize] &= !mask);
                group.entries.drain(..).for_each(|entry| self.entries[entry as usize].group = DONE);
            }
            _ => {}
        }
        Ok(())
    }

    /// The one entry that a group of several touches. Its traces then serve any entry of that array.
    #[inline]
    fn home(&self, index: usize) -> Option<CellId> {
        match &self.groups[index] {
            Group { entries, cells, has_layout: false, .. } if entries.len() > 1 && cells.len() == 1 => Some(cells[0].0),
            _ => None,
        }
    }

    /// Adds the outputs of `trace` to the result. With `settles`, it does so only if they are likely to stand.
    #[inline(always)]
    fn keep(&mut self, task: &Task, trace: usize, home: Option<CellId>, settles: bool) -> bool {
        let (trace, probe) = (&self.traces[trace], Probe { terms: &self.recorder.terms, args: &self.args, scene: task.scene });
        self.values.clear();
        for output in &trace.outputs {
            let part = |&(term, at): &(_, u32)| (probe.eval(term).unwrap_or(0) as u128) << at;
            let value = output.parts.iter().map(part).fold(output.fixed, |all, part| all | part);
            if settles && task.scene.cells[home.unwrap_or(output.cell) as usize] & output.mask != value {
                return false;
            }
            self.values.push(value);
        }
        for (output, value) in trace.outputs.iter().zip(&self.values) {
            let cell = home.unwrap_or(output.cell) as usize;
            self.found[cell] |= value;
            self.settled[cell] |= if settles { output.mask } else { 0 };
        }
        let outcome = &mut self.outcome;
        outcome.layout = trace.layout.unwrap_or(outcome.layout);
        (outcome.reads_place, outcome.reads_end) = (outcome.reads_place | trace.reads_place, outcome.reads_end | trace.reads_end);
        (outcome.readings, outcome.steps) = (outcome.readings.saturating_mul(trace.readings.into()), outcome.steps + u64::from(trace.steps));
        true
    }

    /// The trace of an entry on its own, which touches no more than the bits `mask` of `cell`.
    #[inline(always)]
    fn trace_alone(&mut self, task: &mut Task, at: usize, cell: CellId, mask: u128, has_layout: bool) -> Result<Option<usize>, Halt> {
        let (Entry { member, inputs, .. }, cell_index) = (self.entries[at], cell as usize);
        let member = &mut self.members.list[member as usize];
        let context = self.settled.get(cell_index).map_or(0, |settled| settled & mask);
        self.args.clear();
        self.args.extend(task.inputs[inputs as usize..][..member.inputs as usize].iter().copied());
        self.args.push(self.found.get(cell_index).map_or(0, |found| *found as i128));
        let root = match member.alone.iter().find(|(each, _)| *each == context) {
            _ if task.is_draft && member.reads_code => None,
            Some((_, root)) => Some(*root),
            None => None,
        };
        let probe = Probe { terms: &self.recorder.terms, args: &self.args, scene: task.scene };
        match root.and_then(|root| self.forest.find(root, &probe)) {
            Some(trace) => Ok((trace != REFUSED).then_some(trace as usize)),
            None => self.by_key(task, &[at as u32], &Vec::from_iter((mask != 0).then_some((cell, mask))), has_layout),
        }
    }

    fn trace_of_group(&mut self, task: &mut Task, index: usize) -> Result<Option<usize>, Halt> {
        let group = std::mem::take(&mut self.groups[index]);
        let trace = match (&group.entries[..], &group.cells[..]) {
            (&[at], cells) if self.is_alone(&group.entries, cells, group.has_layout) => {
                let (cell, mask) = cells.first().copied().unwrap_or_default();
                self.trace_alone(task, at as usize, cell, mask, group.has_layout)
            }
            (entries, cells) => self.by_key(task, entries, cells, group.has_layout),
        };
        self.groups[index] = group;
        trace
    }

    /// Whether the traces of a group are those of its one member, and hold in every shape that has that member.
    #[inline]
    fn is_alone(&self, entries: &[u32], cells: &[(CellId, u128)], has_layout: bool) -> bool {
        let kind = self.members.list[self.entries[entries[0] as usize].member as usize].kind;
        entries.len() == 1 && cells.len() <= 1 && (!has_layout || matches!(kind, Kind::Layout(_)))
    }

    /// The trace of any group. It is recorded if need be.
    #[inline(never)]
    fn by_key(&mut self, task: &mut Task, entries: &[u32], cells: &[(CellId, u128)], has_layout: bool) -> Result<Option<usize>, Halt> {
        self.args.clear();
        for &at in entries {
            let Entry { member, inputs, .. } = self.entries[at as usize];
            self.args.extend(task.inputs[inputs as usize..][..self.members.list[member as usize].inputs as usize].iter().copied());
        }
        self.args.extend(cells.iter().map(|(cell, _)| self.found[*cell as usize] as i128));
        let root = self.root(task, entries, cells, has_layout);
        match self.forest.find(root, &Probe { terms: &self.recorder.terms, args: &self.args, scene: task.scene }) {
            Some(trace) => Ok((trace != REFUSED).then_some(trace as usize)),
            None => self.learn(task, entries, cells, has_layout, root),
        }
    }

    fn root(&mut self, task: &mut Task, entries: &[u32], cells: &[(CellId, u128)], has_layout: bool) -> NodeId {
        let ids = entries.iter().map(|&at| self.entries[at as usize].member);
        let is_draft = task.is_draft && ids.clone().any(|id| self.members.list[id as usize].reads_code);
        let context = |&(cell, mask): &(CellId, u128)| self.settled[cell as usize] & mask;
        if !is_draft && self.is_alone(entries, cells, has_layout) {
            let (alone, context) = (&mut self.members.list[self.entries[entries[0] as usize].member as usize].alone, cells.first().map_or(0, context));
            let at = alone.iter().position(|(each, _)| *each == context).unwrap_or_else(|| {
                alone.push((context, self.forest.plant()));
                alone.len() - 1
            });
            return alone[at].1;
        }
        let is_narrow = !has_layout && entries.len() > 1 && cells.len() == 1;
        self.key.clear();
        self.key.push(u64::from(if is_narrow { 0 } else { task.form.record }) << 32 | (entries.len() as u64) << 1 | u64::from(is_draft));
        for id in ids {
            let known = if is_narrow { self.members.list[id as usize].likeness } else { Some(id) };
            self.key.push(known.unwrap_or_else(|| self.members.find_likeness(task.lowering, task.speller, id, cells[0].0)).into());
        }
        for each @ &(cell, mask) in cells {
            let halves = [mask, context(each)].map(|bits| [bits as u64, (bits >> 64) as u64]);
            self.key.push(if is_narrow { 0 } else { cell.into() });
            self.key.extend_from_slice(halves.as_flattened());
        }
        self.roots.get(&self.key[..]).copied().unwrap_or_else(|| *self.roots.entry(self.key[..].into()).or_insert(self.forest.plant()))
    }

    #[cold]
    fn learn(&mut self, task: &mut Task, entries: &[u32], cells: &[(CellId, u128)], has_layout: bool, mut root: NodeId) -> Result<Option<usize>, Halt> {
        self.recordings += 1;
        (self.recordings <= limits::TRACES).then_some(()).ok_or(Halt::Refused)?;
        // A new member is given all that is settled of its line's entry, which is mostly all that it will touch.
        let word = self.word_of(task, entries[0]).filter(|_| entries.len() == 1);
        let guessed = word.map(|(cell, _)| cell).filter(|_| cells.is_empty() && !has_layout);
        self.args.extend(guessed.map(|cell| self.found[cell as usize] as i128));
        let context = cells.iter().map(|(cell, _)| *cell).chain(guessed).map(|cell| (cell, self.settled[cell as usize]));
        let (context, ids): (Vec<_>, Vec<_>) = (context.collect(), entries.iter().map(|&at| self.entries[at as usize].member).collect());
        let members = ids.iter().map(|&id| &self.members.list[id as usize]).collect();
        let Task { form, scene, is_draft, .. } = *task;
        let request = Request { members, context: &context, args: &self.args, form, has_layout, is_draft, scene };
        let recording = self.recorder.record(task.lowering, task.speller, &request);
        let (has_grown, is_traceable) = self.note_touches(task, &ids, context.len() as u32, &recording, has_layout);
        // One that leaves choices outside its own word will be in a group, and is not worth a try on its own each time.
        if let Some((own, bits)) = word.filter(|_| recording.log.has_chosen) {
            let member = &mut self.members.list[ids[0] as usize];
            member.waits |= member.cells.iter().any(|&(cell, mask)| cell != own || mask & !bits != 0);
        }
        if has_grown {
            let member = &mut self.members.list[ids[0] as usize];
            let is_own = |(cell, _): &(CellId, u128)| context.first().is_some_and(|given| given.0 == *cell);
            if ids.len() > 1 || has_layout || member.has_layout || member.cells.len() > 1 || !member.cells.iter().all(is_own) {
                return Err(Halt::Learnt);
            }
            let cells = member.cells.clone();
            root = self.root(task, entries, &cells, false);
        }
        let leaf = recording.trace.filter(|_| is_traceable).map_or(REFUSED, |trace| {
            self.traces.push(trace);
            self.traces.len() as u32 - 1
        });
        self.forest.add(root, &recording.guards, &Probe { terms: &self.recorder.terms, args: &self.args, scene }, leaf);
        if has_grown { Err(Halt::Learnt) } else { Ok((leaf != REFUSED).then_some(leaf as usize)) }
    }

    /// The bits of the line that a phrase lies in.
    fn word_of(&self, task: &Task, at: u32) -> Option<(CellId, u128)> {
        let Kind::Phrase(wording, _) = self.members.list[self.entries[at as usize].member as usize].kind else { return None };
        let (model, phrase) = (task.lowering.model(), &task.speller.phrases[task.speller.wordings[wording as usize].phrase as usize]);
        let line = &model[phrase.line.0].lines[phrase.line.1?];
        Some((model.terms[line.store].first_cell as CellId + phrase.site.index, line.bits.mask()))
    }

    /// Adds what a search has touched to the members `ids`, which are its statements from `first` on. Says whether that
    /// is news, and whether groups can tell all that it shares with others.
    fn note_touches(&mut self, task: &Task, ids: &[u32], first: u32, recording: &Recording, has_layout: bool) -> (bool, bool) {
        let (model, log, members) = (task.lowering.model(), &recording.log, &mut self.members);
        let (mut has_grown, mut is_traceable) = (false, true);
        // What the agenda touches is the whole group's, and goes to the last member unless another has it.
        let owner = |statement: Option<u32>| match statement {
            Some(statement) => statement.checked_sub(first).map(|at| ids[at as usize] as usize),
            None => ids.last().map(|&id| id as usize),
        };
        let mut bits = Vec::from_iter(&log.bits);
        bits.sort_unstable_by_key(|((statement, cell), _)| (statement.is_none(), *statement, cell.0));
        let mut rooms = log.rooms.clone();
        for (&(statement, cell), &mask) in bits {
            let (Some(id), store) = (owner(statement), StoreId(cell.store())) else { continue };
            if model[store].role == Role::Pool || model.terms[store].global {
                rooms.push((statement, store.0));
                continue;
            }
            let cell = cell_id(&model.terms, cell);
            let cells = ids.iter().filter(|_| statement.is_none()).flat_map(|&id| &members.list[id as usize].cells);
            let known = cells.filter(|(each, _)| *each == cell).fold(0, |all, (_, mask)| all | mask);
            if task.form.is_fixed[cell as usize] || !has_layout {
                has_grown |= members.list[id].touch(cell, mask & !known);
            }
        }
        for (statement, store) in rooms {
            let (Some(id), shape) = (owner(statement), model.terms[StoreId(store)]) else { continue };
            is_traceable &= !shape.global && !task.form.is_fixed[shape.first_cell];
            if statement.is_some() || !has_layout {
                has_grown |= !std::mem::replace(&mut members.list[id].has_layout, true);
            }
        }
        for (&(statement, node), is_row) in log.nodes.iter().map(|each| (each, false)).chain(log.also_rows.iter().map(|each| (each, true))) {
            let Some(id) = owner(statement) else { continue };
            let row = is_row.then(|| members.also_row(node));
            let has_row = |id: &u32| row.is_some_and(|row| members.list[*id as usize].also_rows.contains(&row));
            if statement.is_none() && ids.iter().any(has_row) {
                continue;
            }
            let member = &mut members.list[id];
            if let Err(at) = member.nodes.binary_search(&node) {
                member.nodes.insert(at, node);
                has_grown |= member.likeness.take().is_some();
            }
            if let Some(row) = row.filter(|row| !member.also_rows.contains(row)) {
                member.also_rows.push(row);
                has_grown = true;
            }
        }
        (has_grown, is_traceable)
    }
}

impl Group {
    /// Takes all that `other` has.
    fn absorb(&mut self, other: &mut Self) {
        let is_sorted = self.entries.last() < other.entries.first();
        self.entries.append(&mut other.entries);
        if !is_sorted {
            self.entries.sort_unstable();
        }
        other.cells.iter().for_each(|&(cell, mask)| add_bits(&mut self.cells, cell, mask));
        (self.has_layout, self.waits) = (self.has_layout || other.has_layout, self.waits || other.waits);
    }
}
