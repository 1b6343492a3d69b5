//! Encodes a word or bundle as groups of members that share no free bit, each by its traces.
//!
//! The encoder takes the first way that works, so for groups that cannot hinder one another its result is that of each
//! on its own. The members are taken in the order of the text. One whose text settles its bits at once is done, and
//! those bits are the *context* of the members after it, as an opcode is of its operands. The others are joined
//! wherever they touch the same free bit, such as a read port or a pool, and are encoded after the last line.

use super::library::{Halt, Library, Task};
use super::members::CellId;
use super::record::{Output, Trace};
use crate::limits;

/// Stands for no entry.
const NO_ENTRY: u32 = u32::MAX;
/// The one search of the assembler goes through other groups again each time that it changes its mind in one. So an
/// estimate of its steps must lie well within its limit.
const STEPS: u64 = limits::SOLVER_STEPS as u64 / 4;

/// A member of the word or bundle at hand.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub member: u32,
    /// The index of the first of its inputs.
    pub inputs: u32,
    /// How many entries before it the last row of its frame begins whose later rivals may have this text.
    row: Option<u8>,
    /// The first entry of its group, unless it is done; and the next.
    leader: u32,
    next: u32,
    /// In the first: the last of the group, whether one of them chooses the layout, and whether one waits.
    last: u32,
    has_layout: bool,
    waits: bool,
}

impl Entry {
    #[inline]
    pub fn new(member: u32, inputs: u32, row: Option<u8>) -> Self {
        Self { member, inputs, row, leader: NO_ENTRY, next: NO_ENTRY, last: 0, has_layout: false, waits: false }
    }
}

/// What is known so far of an entry of a store.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub found: u128,
    /// The bits that members which are done have given.
    pub settled: u128,
    /// The other bits that groups touch, and one more than the index of the latest claim on them.
    claimed: u128,
    claims: u32,
}

impl Progress {
    #[inline(always)]
    fn settle(&mut self, mask: u128, bits: u128) {
        (self.found, self.settled) = (self.found | bits, self.settled | mask);
    }
}

/// Free bits that the group of `entry` touches.
struct Claim {
    mask: u128,
    entry: u32,
    /// As [`Progress::claims`], for the one before it.
    earlier: u32,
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
    pub library: Library,
    /// What is to be encoded, in the order of the text.
    pub entries: Vec<Entry>,
    /// By entry of a store.
    pub cells: Vec<Progress>,
    claims: Vec<Claim>,
    /// An entry of the group that chooses the layout.
    layout_entry: Option<u32>,
    /// By `also` row: the attempt in which an entry last looked at it, and that entry.
    lookers: Vec<(u64, u32)>,
    attempt: u64,
    outcome: Outcome,
    /// The entries that are defaults, and those that have been the first of a group.
    defaults: Vec<u32>,
    leaders: Vec<u32>,
}

impl Encoder {
    /// Encodes the entries. Gives nothing if they are left to the search.
    pub fn encode(&mut self, task: &mut Task) -> Option<Outcome> {
        self.cells.resize(task.form.is_fixed.len().max(1), Progress::default());
        loop {
            match self.attempt(task) {
                Ok(()) => {
                    return Some(self.outcome)
                        .filter(|outcome| outcome.steps.saturating_mul(outcome.readings) <= STEPS);
                }
                Err(Halt::Learnt) => self.lookers.resize(self.library.members.also_row_count(), (0, 0)),
                Err(Halt::Refused) => return None,
            }
        }
    }

    fn attempt(&mut self, task: &mut Task) -> Result<(), Halt> {
        self.cells[task.form.cells.clone()].fill(Progress::default());
        self.claims.clear();
        (self.layout_entry, self.attempt) = (None, self.attempt + 1);
        self.outcome = Outcome { layout: task.form.first_layout, readings: 1, ..Outcome::default() };
        self.defaults.clear();
        self.leaders.clear();
        for at in 0..self.entries.len() {
            self.entries[at].leader = NO_ENTRY;
            self.add(task, at)?;
        }
        for number in 0..self.defaults.len() {
            let at = self.defaults[number] as usize;
            let target = self.library.members.list[self.entries[at].member as usize].target;
            if target.is_some_and(|(cell, mask)| mask & !self.cells[cell as usize].settled != 0) {
                self.join(task, at)?;
            }
        }
        for number in 0..self.leaders.len() {
            let at = self.leaders[number] as usize;
            if self.entries[at].leader == at as u32 {
                let trace = self.trace_of_group(task, at)?.ok_or(Halt::Refused)?;
                self.keep(task, trace);
                self.library.members.briefs[self.entries[at].member as usize].stay_open();
            }
        }
        Ok(())
    }

    /// Encodes an entry at once, or else puts it in a group.
    #[inline(always)]
    fn add(&mut self, task: &mut Task, at: usize) -> Result<(), Halt> {
        let (members, id) = (&self.library.members, self.entries[at].member);
        let brief = &members.briefs[id as usize];
        // Defaults wait for the last line, since they see all that the text settles.
        if brief.is_default {
            self.defaults.push(at as u32);
            return Ok(());
        }
        let is_free =
            || task.form.is_fixed[brief.cell as usize] && brief.mask & self.cells[brief.cell as usize].claimed == 0;
        let is_alone =
            !(brief.waits | brief.has_layout) && (brief.cell_count == 1 && is_free() || brief.cell_count == 0);
        if !is_alone || members.also_rows(id).iter().any(|&row| self.lookers[row as usize].0 == self.attempt) {
            let leader = self.join(task, at)?;
            let Entry { waits, has_layout, .. } = self.entries[leader];
            return if waits || has_layout { Ok(()) } else { self.try_to_end(task, leader) };
        }
        match self.library.trace_alone(task, &self.entries[at], &self.cells)? {
            Some(trace) if self.settle(task, trace, None) => {
                let members = &mut self.library.members;
                members.briefs[id as usize].patience = None;
                members.also_rows(id).iter().for_each(|&row| self.lookers[row as usize] = (self.attempt, at as u32));
                Ok(())
            }
            _ => self.join(task, at).map(drop),
        }
    }

    /// Makes one group of an entry and all that it shares something with, and gives the leader.
    #[inline(never)]
    fn join(&mut self, task: &Task, at: usize) -> Result<usize, Halt> {
        let Self { library, entries, cells, claims, lookers, .. } = self;
        let (entry, own) = (&mut entries[at], at as u32);
        let (id, brief) = (entry.member, &library.members.briefs[entry.member as usize]);
        let mut has_layout = brief.has_layout;
        (entry.leader, entry.next, entry.last, entry.has_layout, entry.waits) =
            (own, NO_ENTRY, own, false, brief.waits);
        library.members.each_cell(
            id,
            #[inline(always)]
            |cell, mask| {
                has_layout |= !task.form.is_fixed[cell as usize];
                let progress = &mut cells[cell as usize];
                let mask = mask & !progress.settled;
                let (mut shared, mut number) = (mask & progress.claimed, progress.claims);
                while let Some(claim) = claims.get((number as usize).wrapping_sub(1)).filter(|_| shared != 0) {
                    if claim.mask & shared != 0 && entries[claim.entry as usize].leader != NO_ENTRY {
                        merge(entries, claim.entry, own);
                        shared &= !claim.mask;
                    }
                    number = claim.earlier;
                }
                if mask & !progress.claimed != 0 {
                    claims.push(Claim { mask, entry: own, earlier: progress.claims });
                    (progress.claimed, progress.claims) = (progress.claimed | mask, claims.len() as u32);
                }
            },
        );
        for &row in library.members.also_rows(id) {
            let (attempt, other) = std::mem::replace(&mut lookers[row as usize], (self.attempt, own));
            if attempt == self.attempt && entries[other as usize].leader == NO_ENTRY {
                library.members.briefs[entries[other as usize].member as usize].waits = true;
                return Err(Halt::Learnt);
            } else if attempt == self.attempt {
                merge(entries, other, own);
            }
        }
        if has_layout && let Some(other) = self.layout_entry.replace(own) {
            merge(entries, other, own);
        }
        let leader = entries[at].leader as usize;
        entries[leader].has_layout |= has_layout;
        if leader == at {
            self.leaders.push(own);
        }
        Ok(leader)
    }

    /// Is done with a group if its text settles its bits.
    #[inline(never)]
    fn try_to_end(&mut self, task: &mut Task, leader: usize) -> Result<(), Halt> {
        if let Some(trace) = self.trace_of_group(task, leader)?
            && self.settle(task, trace, self.library.group.home())
        {
            self.library.members.briefs[self.entries[leader].member as usize].patience = None;
            self.library.group.cells.iter().for_each(|&(cell, mask)| self.cells[cell as usize].claimed &= !mask);
            relabel(&mut self.entries, leader as u32, NO_ENTRY);
        }
        Ok(())
    }

    /// The trace of the group of `leader`.
    #[inline(always)]
    fn trace_of_group(&mut self, task: &mut Task, leader: usize) -> Result<Option<usize>, Halt> {
        let entries = &self.entries[..];
        let group = std::iter::successors(entries.get(leader), |entry| entries.get(entry.next as usize));
        let trace = self.library.trace(task, group, entries[leader].has_layout, &self.cells)?;
        let retries = |trace: usize| self.library.traces[trace].extras.iter().flat_map(|extras| &extras.retries);
        Ok(trace.filter(|&trace| !retries(trace).any(|&retry| passes_row(entries, leader as u32, retry))))
    }

    /// Takes the bits of an eager `trace` as settled if they are likely to stand, and says whether they are. Those of a
    /// narrow group go to its `home`.
    #[inline(always)]
    fn settle(&mut self, task: &Task, trace: usize, home: Option<CellId>) -> bool {
        let (library, cells) = (&self.library, &mut self.cells);
        let (trace, probe) = (&library.traces[trace], library.probe(task.scene));
        let others = trace.extras.as_ref().map_or(&[][..], |extras| &extras.outputs);
        let cell = |output: &Output| home.unwrap_or(output.cell) as usize;
        let likely = |output: &Output| task.scene.cells.get(cell(output)).map_or(0, |entry| entry & output.mask);
        let stand =
            |outputs: &[Output]| outputs.iter().all(|each| library.recorder.value(each, &probe) == likely(each));
        let first = likely(&trace.output);
        if !trace.is_eager
            || library.recorder.value(&trace.output, &probe) != first
            || !others.is_empty() && !stand(others)
        {
            return false;
        }
        cells[cell(&trace.output)].settle(trace.output.mask, first);
        others.iter().for_each(|output| cells[cell(output)].settle(output.mask, likely(output)));
        self.outcome.add(trace);
        true
    }

    /// Adds the outputs of the trace of a group to the result.
    #[inline(always)]
    fn keep(&mut self, task: &Task, trace: usize) {
        let (library, home) = (&self.library, self.library.group.home());
        let (trace, probe) = (&library.traces[trace], library.probe(task.scene));
        let others = trace.extras.as_ref().map_or(&[][..], |extras| &extras.outputs);
        for output in [&trace.output].into_iter().chain(others) {
            self.cells[home.unwrap_or(output.cell) as usize].found |= library.recorder.value(output, &probe);
        }
        self.outcome.add(trace);
    }
}

impl Outcome {
    #[inline(always)]
    fn add(&mut self, trace: &Trace) {
        self.steps += u64::from(trace.steps);
        if let Some(extras) = &trace.extras {
            self.layout = extras.layout.unwrap_or(self.layout);
            self.readings = self.readings.saturating_mul(extras.readings.into());
            (self.reads_place, self.reads_end) =
                (self.reads_place | extras.reads_place, self.reads_end | extras.reads_end);
        }
    }
}

/// Whether the assembler would try other rows of the frames that follow, before it reads the member `own` of a group
/// in another way for the sake of the `later` ones.
fn passes_row(entries: &[Entry], leader: u32, (own, later): (u32, u128)) -> bool {
    let group =
        std::iter::successors(Some(leader), |&at| Some(entries[at as usize].next).filter(|&next| next != NO_ENTRY));
    let rows = group.clone().zip(0..).filter(|(_, number)| later >> number & 1 == 1);
    let mut starts = rows.filter_map(|(at, _)| Some(at - u32::from(entries[at as usize].row?)));
    starts.any(|start| Some(start) > group.clone().nth(own as usize))
}

/// Makes one group of those of two entries.
#[inline(always)]
fn merge(entries: &mut [Entry], a: u32, b: u32) {
    let (a, b) = (entries[a as usize].leader, entries[b as usize].leader);
    let (kept, gone) = (a.min(b), a.max(b));
    if kept == gone {
        return;
    }
    let (Entry { last, has_layout, waits, .. }, leader) = (entries[gone as usize], &mut entries[kept as usize]);
    // Each step links the lesser of the two rests.
    let (mut tail, mut rest) = (if leader.last < gone { leader.last } else { kept }, gone);
    (leader.last, leader.has_layout, leader.waits) =
        (leader.last.max(last), leader.has_layout | has_layout, leader.waits | waits);
    relabel(entries, gone, kept);
    while rest != NO_ENTRY {
        let next = &mut entries[tail as usize].next;
        if rest < *next {
            std::mem::swap(next, &mut rest);
        }
        tail = *next;
    }
}

/// Gives the group of `first` another leader.
#[inline(always)]
fn relabel(entries: &mut [Entry], mut first: u32, leader: u32) {
    while let Some(entry) = entries.get_mut(first as usize) {
        (entry.leader, first) = (leader, entry.next);
    }
}
