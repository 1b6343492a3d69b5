//! Keeps the traces of all groups, records those that are missing, and learns from them what each member touches.

use rustc_hash::FxHashMap;

use super::follower::Log;
use super::forest::{Forest, LAST_LEAF, Root};
use super::groups::{Entry, Progress};
use super::members::{CellId, Form, Kind, Members, add_bits, cell_id};
use super::record::{Recorder, Request, Trace};
use super::speller::Speller;
use crate::limits;
use crate::lower::program::Lowering;
use crate::model::Role;
use crate::term::{Probe, Scene, StoreId};

/// The leaf of a group that is left to the search.
const REFUSED: u32 = LAST_LEAF;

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
pub enum Halt {
    /// A member touches more than was known, so the groups may be others.
    Learnt,
    Refused,
}

/// Members that are encoded together.
#[derive(Clone, Debug, Default)]
pub struct Group {
    /// In the order of the text.
    members: Vec<u32>,
    /// The bits that they touch of the entries that are [fixed](Form::is_fixed).
    pub cells: Vec<(CellId, u128)>,
    has_layout: bool,
}

impl Group {
    /// The one entry that a *narrow* group of several members touches. Its traces serve any entry of that array.
    #[inline]
    pub fn home(&self) -> Option<CellId> {
        if let ([(cell, _)], 2.., false) = (&self.cells[..], self.members.len(), self.has_layout) {
            Some(*cell)
        } else {
            None
        }
    }
}

#[derive(Default)]
pub struct Library {
    pub members: Members,
    pub traces: Vec<Trace>,
    forest: Forest<true>,
    roots: FxHashMap<Box<[u64]>, Root>,
    recordings: usize,
    pub recorder: Recorder,
    key: Vec<u64>,
    /// The last that [`Self::trace`] was asked for.
    pub group: Group,
    /// Those of the last trace that was asked for: the inputs of its members, and then the entries that they touch.
    args: Vec<i128>,
}

fn found(leaf: u32) -> Option<usize> {
    (leaf != REFUSED).then_some(leaf as usize)
}

impl Library {
    /// What evaluates the outputs of the last trace that was asked for.
    #[inline(always)]
    pub fn probe<'a>(&'a self, scene: &'a Scene) -> Probe<'a, true> {
        self.forest.code.probe(&self.recorder.terms, &self.args, scene)
    }

    #[inline(always)]
    fn clear_args(&mut self) {
        self.args.clear();
        self.forest.code.forget();
    }

    #[inline(always)]
    fn add_args(&mut self, task: &Task, entry: &Entry) {
        let count = self.members.briefs[entry.member as usize].inputs;
        (entry.inputs..entry.inputs + count).for_each(|at| self.args.push(task.inputs[at as usize]));
    }

    /// As [`Self::trace`] for an entry on its own, which touches no more than one entry of a store.
    #[inline(always)]
    pub fn trace_alone(&mut self, task: &mut Task, entry: &Entry, cells: &[Progress]) -> Result<Option<usize>, Halt> {
        let brief = &self.members.briefs[entry.member as usize];
        let (progress, root) = (&cells[brief.cell as usize], brief.root);
        if brief.context == progress.settled & brief.mask && !(task.is_draft && brief.reads_code) {
            self.clear_args();
            self.add_args(task, entry);
            self.args.push(progress.found as i128);
            if let Some(leaf) = self.forest.find(root, &self.probe(task.scene)) {
                return Ok(found(leaf));
            }
        }
        self.trace(task, std::iter::once(entry), false, cells)
    }

    /// The trace of the group of `entries`; nothing if it is left to the search.
    #[inline(never)]
    pub fn trace<'e>(
        &mut self,
        task: &mut Task,
        entries: impl Iterator<Item = &'e Entry>,
        has_layout: bool,
        cells: &[Progress],
    ) -> Result<Option<usize>, Halt> {
        self.clear_args();
        self.group.members.clear();
        self.group.cells.clear();
        self.group.has_layout = has_layout;
        for entry in entries {
            self.add_args(task, entry);
            let Group { members, cells, .. } = &mut self.group;
            members.push(entry.member);
            self.members.each_cell(
                entry.member,
                #[inline(always)]
                |cell, mask| match cells.last_mut() {
                    Some((own, known)) if *own == cell => *known |= mask,
                    _ if task.form.is_fixed[cell as usize] => add_bits(cells, cell, mask),
                    _ => {}
                },
            );
        }
        self.group.cells.iter().for_each(|(cell, _)| self.args.push(cells[*cell as usize].found as i128));
        let root = self.root(task, cells);
        match self.forest.find(root, &self.probe(task.scene)) {
            Some(leaf) => Ok(found(leaf)),
            None => self.learn(task, cells, root),
        }
    }

    /// The root of the tree of the traces of the group in this context.
    #[inline(always)]
    fn root(&mut self, task: &mut Task, cells: &[Progress]) -> Root {
        let Self { members, group, forest, key, roots, .. } = self;
        let is_draft = task.is_draft && group.members.iter().any(|&id| members.briefs[id as usize].reads_code);
        let context = |&(cell, mask): &(CellId, u128)| cells[cell as usize].settled & mask;
        // The traces of one member hold in every shape that has it.
        if let (&[only], ..=1, false) = (&group.members[..], group.cells.len(), is_draft)
            && let (member, brief) = (&mut members.list[only as usize], &mut members.briefs[only as usize])
            && (!group.has_layout || matches!(member.kind, Kind::Layout(_)))
        {
            let context = group.cells.first().map_or(0, context);
            if brief.root == 0 || brief.context != context {
                let known = member.alone.iter().find(|(each, _)| *each == context).copied();
                (brief.context, brief.root) = known.unwrap_or_else(|| (context, forest.plant()));
                member.alone.extend(known.is_none().then_some((context, brief.root)));
            }
            return brief.root;
        }
        let (home, count) = (group.home(), group.members.len() as u64);
        key.clear();
        key.push(u64::from(if home.is_some() { 0 } else { task.form.record }) << 32 | count << 1 | u64::from(is_draft));
        for &member in &group.members {
            let likeness = |home| match members.briefs[member as usize].likeness {
                0 => members.find_likeness(task.lowering, task.speller, member, home),
                known => known,
            };
            key.push(home.map_or(member, likeness).into());
        }
        for each @ &(cell, mask) in &group.cells {
            let (cell, context) = (if home.is_some() { 0 } else { cell.into() }, context(each));
            key.extend([cell, mask as u64, (mask >> 64) as u64, context as u64, (context >> 64) as u64]);
        }
        match roots.get(&key[..]) {
            Some(&known) => known,
            None => *roots.entry(key[..].into()).or_insert(forest.plant()),
        }
    }

    #[cold]
    fn learn(&mut self, task: &mut Task, cells: &[Progress], mut root: Root) -> Result<Option<usize>, Halt> {
        self.recordings += 1;
        (self.recordings <= limits::TRACES).then_some(()).ok_or(Halt::Refused)?;
        let Task { form, scene, is_draft, .. } = *task;
        let group = &self.group.clone();
        let ids = Vec::from_iter(group.members.iter().map(|&id| id as usize));
        // A new member is given all that is settled of its line's entry, which is mostly all that it will touch.
        let word = self.word_of(task, ids[0]).filter(|_| ids.len() == 1);
        let guessed = word.map(|(cell, _)| cell).filter(|_| group.cells.is_empty() && !group.has_layout);
        self.args.extend(guessed.map(|cell| cells[cell as usize].found as i128));
        let context: Vec<_> = group
            .cells
            .iter()
            .map(|(cell, _)| *cell)
            .chain(guessed)
            .map(|cell| (cell, cells[cell as usize].settled))
            .collect();
        let members = ids.iter().map(|&id| &self.members.list[id]).collect();
        let request = Request {
            members,
            context: &context,
            args: &self.args,
            form,
            has_layout: group.has_layout,
            is_draft,
            scene,
        };
        let recording = self.recorder.record(task.lowering, task.speller, &mut self.forest.code, &request);
        let mut notes = Notes { members: &mut self.members, ids: &ids, first: context.len() as u32, has_grown: false };
        let is_traceable = notes.add_bits(task, &recording.log, group.has_layout);
        notes.add_nodes(&recording.log);
        let has_grown = notes.has_grown;
        ids.iter().for_each(|&id| self.members.briefs[id].refresh(&self.members.list[id]));
        // One that leaves choices outside its own word will be in a group, and is not worth a try on its own each time.
        if let Some((own, bits)) = word.filter(|_| recording.log.has_chosen) {
            let cells = &self.members.list[ids[0]].cells;
            self.members.briefs[ids[0]].waits |= cells.iter().any(|&(cell, mask)| cell != own || mask & !bits != 0);
        }
        if has_grown {
            // The trace still holds for the group as it now is, if that takes the same arguments.
            let grown = self.grown(form, group);
            let is_given = grown.cells.len() <= context.len()
                && grown.cells.iter().zip(&context).all(|(own, given)| own.0 == given.0);
            let needs_none = grown.cells.iter().all(|&(cell, mask)| mask & cells[cell as usize].settled == 0);
            if grown.has_layout != group.has_layout || !(is_given || needs_none && group.cells.is_empty()) {
                return Err(Halt::Learnt);
            }
            self.group = grown;
            root = self.root(task, cells);
        }
        let leaf = recording.trace.filter(|_| is_traceable).map_or(REFUSED, |trace| {
            self.traces.push(trace);
            self.traces.len() as u32 - 1
        });
        self.forest.add(root, &recording.guards, leaf, &self.recorder.terms, &self.args, scene);
        if has_grown { Err(Halt::Learnt) } else { Ok(found(leaf)) }
    }

    /// `group`, with all that its members are now known to touch.
    fn grown(&self, form: &Form, group: &Group) -> Group {
        let mut grown = Group { members: group.members.clone(), ..Group::default() };
        for &id in &group.members {
            grown.has_layout |= self.members.briefs[id as usize].has_layout;
            for &(cell, mask) in &self.members.list[id as usize].cells {
                if form.is_fixed[cell as usize] {
                    add_bits(&mut grown.cells, cell, mask)
                } else {
                    grown.has_layout = true
                }
            }
        }
        grown
    }

    /// The bits of the line that a member lies in, if it is a phrase.
    fn word_of(&self, task: &Task, member: usize) -> Option<(CellId, u128)> {
        let Kind::Phrase(wording, _) = self.members.list[member].kind else { return None };
        let (model, phrase) = (task.lowering.model(), task.speller.phrase_of(wording));
        let line = &model[phrase.line.0].lines[phrase.line.1?];
        Some((model.terms[line.store].first_cell as CellId + phrase.site.index, line.bits.mask()))
    }
}

/// Adds what a search has touched to its members.
struct Notes<'a> {
    members: &'a mut Members,
    /// The statements from `first` on.
    ids: &'a [usize],
    first: u32,
    /// Whether that has been news.
    has_grown: bool,
}

impl Notes<'_> {
    /// The member of a statement. What the agenda touches is the whole group's, and goes to the last if no other has it.
    fn owner(&self, statement: Option<u32>) -> Option<usize> {
        statement
            .map_or(self.ids.last(), |statement| self.ids.get(statement.checked_sub(self.first)? as usize))
            .copied()
    }

    /// Says whether groups can tell all that the search shares with others.
    fn add_bits(&mut self, task: &Task, log: &Log, has_layout: bool) -> bool {
        let (model, mut rooms, mut is_traceable) = (task.lowering.model(), log.rooms.clone(), true);
        let mut bits = log.bits.clone();
        bits.sort_by_key(|(statement, ..)| statement.is_none());
        for (statement, cell, mask) in bits {
            let (Some(id), store) = (self.owner(statement), StoreId(cell.store())) else { continue };
            if model[store].role == Role::Pool || model.terms[store].global {
                rooms.push((statement, store.0));
                continue;
            }
            let cell = cell_id(&model.terms, cell);
            let others = self.ids.iter().filter(|_| statement.is_none()).flat_map(|&id| &self.members.list[id].cells);
            let known = others.filter(|(each, _)| *each == cell).fold(0, |all, (_, mask)| all | mask);
            if task.form.is_fixed[cell as usize] || !has_layout {
                self.has_grown |= self.members.list[id].touch(cell, mask & !known);
            }
        }
        for (statement, store) in rooms {
            let (Some(id), shape) = (self.owner(statement), model.terms[StoreId(store)]) else { continue };
            is_traceable &= !shape.global && !task.form.is_fixed[shape.first_cell];
            if statement.is_some() || !has_layout {
                self.has_grown |= !std::mem::replace(&mut self.members.briefs[id].has_layout, true);
            }
        }
        is_traceable
    }

    fn add_nodes(&mut self, log: &Log) {
        for &(statement, node) in &log.nodes {
            self.owner(statement).inspect(|&id| self.add_node(id, node));
        }
        for &(statement, node) in &log.also_rows {
            let (Some(id), row) = (self.owner(statement), self.members.also_row(node)) else { continue };
            let has_row = |id: &usize| self.members.list[*id].also_rows.contains(&row);
            if !has_row(&id) && (statement.is_some() || !self.ids.iter().any(has_row)) {
                self.members.list[id].also_rows.push(row);
                self.add_node(id, node);
                self.has_grown = true;
            }
        }
    }

    fn add_node(&mut self, id: usize, node: u32) {
        let member = &mut self.members.list[id];
        if let Err(at) = member.nodes.binary_search(&node) {
            member.nodes.insert(at, node);
            self.has_grown |= std::mem::take(&mut self.members.briefs[id].likeness) != 0;
        }
    }
}
