//! Runs the encoder on one group with symbols for its inputs, and keeps what it does as a trace.

use std::cell::RefCell;
use std::ops::Range;

use isa_runtime::__private::encoder::program::Cell;
use isa_runtime::__private::encoder::{self, Content, Job, Part, Search, Statement, Stop};

use super::follower::{Copies, Follower, Log, Saying, Variable};
use super::members::{CellId, Form, Kind, Member, cell_id, cell_of};
use super::phrase::Token;
use super::speller::Speller;
use super::symbolic::{self, Symbolic, with_tape};
use super::syntax::LabelNames;
use crate::bits::ones;
use crate::interpret::solver::Memory;
use crate::lower::program::Lowering;
use crate::term::{Flat, FlatCode, Naming, Printer, Probe, Scene, Style, TermId, Terms};

/// The most alternatives that the search of one group tries.
const STEPS: u32 = encoder::STEPS / 8;

/// The bits that a trace gives one entry.
#[derive(Debug, Default)]
pub struct Output {
    pub mask: u128,
    /// Those that are the same for all inputs.
    fixed: u128,
    pub cell: CellId,
    /// Where [`Recorder::parts`] has the others.
    parts: Range<u32>,
}

/// What the encoder makes of a group, for all inputs that pass the same guards. It fills one line of the cache.
#[derive(Debug)]
#[repr(align(64))]
pub struct Trace {
    pub output: Output,
    /// How many alternatives are tried for each reading of the text.
    pub steps: u32,
    /// Whether the text alone settles the outputs, so that the phrases after it find them settled.
    pub is_eager: bool,
    pub extras: Option<Box<Extras>>,
}

/// What few traces have.
#[derive(Debug)]
pub struct Extras {
    /// Those for other entries.
    pub outputs: Vec<Output>,
    /// The index of the layout, if the group chooses it.
    pub layout: Option<usize>,
    pub reads_place: bool,
    pub reads_end: bool,
    /// How many readings of the text come to the agenda.
    pub readings: u32,
    /// See [`Log::retries`]. These count members.
    pub retries: Box<[(u32, u128)]>,
}

/// A group to encode.
pub struct Request<'a> {
    pub members: Vec<&'a Member>,
    /// Entries, each with its bits that are settled.
    pub context: &'a [(CellId, u128)],
    /// The inputs of the members, and then those entries.
    pub args: &'a [i128],
    pub form: &'a Form,
    pub has_layout: bool,
    pub is_draft: bool,
    pub scene: &'a Scene<'a>,
}

pub struct Recording {
    /// Nothing if the search has failed, or cannot be traced.
    pub trace: Option<Trace>,
    pub guards: Vec<TermId>,
    /// Its statements are the members, after as many as the context has entries.
    pub log: Log,
}

pub struct Recorder {
    /// The guards and outputs of all traces.
    pub terms: Terms,
    /// The terms of all outputs, each with its lowest bit.
    parts: Vec<(Flat, u32)>,
    copies: RefCell<Copies>,
    memory: Memory<Symbolic>,
}

impl Default for Recorder {
    fn default() -> Self {
        Self { terms: Terms::default(), parts: Vec::new(), copies: RefCell::default(), memory: Memory::new(32) }
    }
}

impl Recorder {
    /// The bits of `output`.
    #[inline(always)]
    pub fn value(&self, output: &Output, probe: &Probe<true>) -> u128 {
        let mut value = output.fixed;
        for &(term, at) in &self.parts[output.parts.start as usize..output.parts.end as usize] {
            value |= (probe.eval(term).unwrap_or(0) as u128) << (at % 128);
        }
        value
    }

    pub fn record(
        &mut self,
        lowering: &mut Lowering,
        speller: &Speller,
        code: &mut FlatCode<true>,
        request: &Request,
    ) -> Recording {
        let first = (request.args.len() - request.context.len()) as u32;
        let given = request.context.iter().zip(first..).map(|(&(cell, mask), input)| {
            let pins = Vec::from_iter((mask != 0).then(|| (cell_of(lowering, cell), mask, input)));
            (Content::Numbers, Saying { pins, ..Saying::default() })
        });
        let (mut contents, mut sayings): (Vec<_>, Vec<_>) = given.unzip();
        let (mut input, mut defaulted) = (0, Vec::new());
        for member in &request.members {
            let (content, saying) = statement(lowering, speller, request, member, input);
            contents.push(content);
            sayings.push(saying);
            input += member.inputs;
            if let Kind::Defaults(_, cell, mask) = member.kind {
                defaulted.push((cell_of(lowering, cell), mask));
            }
        }
        defaulted.extend(request.form.optional.iter().filter(|_| request.has_layout));
        let statements = contents.iter().zip(&sayings);
        let statements: Vec<Statement> = statements
            .map(|(&content, saying)| Statement { content, text: &saying.text, pins: saying.pins.len() as u32 })
            .collect();
        let size = request.scene.end.wrapping_sub(request.scene.here) as u32;
        let job = Job {
            statements: &statements,
            shape: request.form.record,
            here: request.scene.here,
            step_limit: STEPS,
            prefers_closed_pools: true,
            ignores_code: request.is_draft,
            part: Some(Part { size, defaulted: &defaulted, has_layout: request.has_layout }),
            ..Job::default()
        };
        let (terms, labels) = (std::mem::take(&mut self.terms), &speller.automaton.labels);
        let ((trace, log), tape) =
            symbolic::record(terms, || self.search(lowering, labels, code, request, job, &sayings));
        self.terms = tape.terms;
        Recording { trace: trace.filter(|_| !tape.is_cut), guards: tape.guards, log }
    }

    fn search(
        &mut self,
        lowering: &mut Lowering,
        labels: &LabelNames,
        code: &mut FlatCode<true>,
        request: &Request,
        job: Job,
        sayings: &[Saying],
    ) -> (Option<Trace>, Log) {
        let log = &RefCell::<Log>::default();
        let (args, scene, mut suspension) = (request.args, request.scene, None);
        loop {
            let follower = Follower { lowering, sayings, args, scene, labels, log, copies: &self.copies };
            let mut search = Search::new(lowering.program(), job, &follower, self.memory.workspace());
            match search.search(suspension.as_ref()) {
                Stop::Solved if !search.seen.gave_up => {
                    let log = log.take();
                    return (trace(&lowering.terms, code, &mut self.parts, &search, request, &log), log);
                }
                Stop::Solved | Stop::Failed => return (None, log.take()),
                Stop::Suspended(need) => {
                    suspension = Some(search.suspension());
                    drop(search);
                    lowering.provide(need);
                }
                Stop::Full => {
                    drop(search);
                    (suspension, self.memory, log.borrow_mut().readings) = (None, self.memory.doubled(), 0);
                }
            }
        }
    }
}

/// What a search that is solved has found.
fn trace(
    terms: &Terms,
    code: &mut FlatCode<true>,
    all_parts: &mut Vec<(Flat, u32)>,
    search: &Search<Symbolic>,
    request: &Request,
    log: &Log,
) -> Option<Trace> {
    let mut outputs = Vec::<Output>::new();
    let mut seen = Vec::new();
    for fact in search.facts().iter().rev() {
        let Some(cell) =
            Cell::of_subject(fact.subject).map(|cell| cell_id(terms, cell)).filter(|cell| !seen.contains(cell))
        else {
            continue;
        };
        seen.push(cell);
        let (bits, given) =
            (fact.wanted()?, request.context.iter().find(|(each, _)| *each == cell).map_or(0, |(_, mask)| *mask));
        let (fixed, parts) = with_tape(|tape| tape.parts(bits.value & !given));
        let first = all_parts.len() as u32;
        with_tape(|tape| all_parts.extend(parts.into_iter().map(|(term, at)| (code.add(&tape.terms, term), at))));
        let parts = first..all_parts.len() as u32;
        outputs.extend((bits.mask & !given != 0).then_some(Output { cell, mask: bits.mask & !given, fixed, parts }));
    }
    // The assembler tries each size in turn as the end, which must not lead it to another layout.
    (!(request.has_layout && log.reads_end)).then_some(())?;
    let given = request.context.len() as u32;
    (given as usize + request.members.len() <= 128).then_some(())?;
    let (output, readings) = (outputs.pop().unwrap_or_default(), log.readings.max(1));
    let layout = if request.has_layout { Some(search.layout()?.number as usize) } else { None };
    let retries: Box<[_]> = log.retries.iter().map(|(own, later)| (own - given, later >> given)).collect();
    let is_plain = outputs.is_empty() && layout.is_none() && retries.is_empty() && readings == 1 && !log.reads_place;
    let extras = Extras { outputs, layout, reads_place: log.reads_place, reads_end: log.reads_end, readings, retries };
    let (is_eager, steps) = (!log.has_chosen && !request.has_layout, search.steps() / readings + 1);
    Some(Trace { output, steps, is_eager, extras: (!is_plain).then(|| extras.into()) })
}

/// The statement of a member whose inputs are the arguments from `input` on.
fn statement(
    lowering: &mut Lowering,
    speller: &Speller,
    request: &Request,
    member: &Member,
    input: u32,
) -> (Content, Saying) {
    let pinned = |pins| Saying { pins, ..Saying::default() };
    match member.kind {
        Kind::Pin(cell, mask) => (Content::Numbers, pinned(vec![(cell_of(lowering, cell), mask, input)])),
        Kind::Pool(store, count) => {
            let entry = |index| (Cell::new(store.0, index), ones(lowering.terms[store].width), input + index);
            (Content::Pool(store.0), pinned((0..count).map(entry).collect()))
        }
        Kind::Defaults(..) | Kind::Layout(_) => (Content::Numbers, Saying::default()),
        Kind::Phrase(wording, setting) => {
            let (own, after) = (&speller.wordings[wording as usize], setting.sequel.example());
            let phrase = speller.phrase_of(wording);
            let (script, site) = lowering.phrase(phrase.line, phrase.site, &phrase.pieces, after);
            let (mut printer, mut variables) = (Printer::default(), Vec::new());
            for token in &own.tokens {
                let (start, input) = (printer.line.len(), input + variables.len() as u32);
                let naming = if let Token::Label(_) = token { setting.naming } else { Naming::Address };
                let fixed = write(&mut printer, &lowering.terms, token, naming, request, input);
                let span = start..printer.line.len();
                variables.extend(fixed.map(|fixed| Variable {
                    token: token.clone(),
                    naming,
                    span,
                    fixed_end: start + fixed,
                    input,
                }));
            }
            (Content::Text { script, site }, Saying { text: printer.line + after, variables, pins: Vec::new() })
        }
    }
}

/// Adds `token`. For an input, gives how many of its first bytes are the same for all values of that sign.
fn write(
    printer: &mut Printer,
    terms: &Terms,
    token: &Token,
    naming: Naming,
    request: &Request,
    input: u32,
) -> Option<usize> {
    let (start, value) = (printer.line.len(), || request.args[input as usize]);
    match *token {
        Token::String(ref string) => {
            printer.push(string);
            None
        }
        Token::Number(style, _) => {
            printer.number(value(), false, style);
            let sign = usize::from(printer.line[start..].starts_with(['+', '-']));
            Some(sign + if let Style::Integer { prefix: true, .. } = style { 2 } else { 0 })
        }
        // A label stands for its address alone, so any name will do that is no other's.
        Token::Label(label) if naming != Naming::Address => {
            let prefix = if naming == Naming::Counted { label.name_prefix(terms) } else { "" };
            printer.line += &format!("{prefix}{}{input}", if naming == Naming::Counted { "" } else { "name" });
            Some(prefix.len())
        }
        Token::Label(label) => {
            let distance = value() - label.base.address(request.scene.here, request.scene.end);
            printer.label(terms, label, distance, request.scene);
            printer.targets.pop().inspect(|target| printer.mark_as_address(target));
            Some(terms[label.prefix].len())
        }
    }
}
