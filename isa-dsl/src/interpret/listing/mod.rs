//! Writes listings that assemble back to the same bytes.
//!
//! One sweep finds the labels and cuts the code into stretches. Threads list those, and they are written in order.

mod annotate;
mod draft;
mod labels;
mod lister;
mod memo;
mod page;
mod pins;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::Range;
use std::sync::atomic::Ordering;
use std::sync::mpsc;
use std::thread;

pub(super) use annotate::pool_line;
use labels::{Labels, STRETCH_BYTES};
pub use lister::org_line;
use lister::{Earlier, Lister};

use super::solver::Solver;
use super::traces::Traces;
use super::{ListingOptions, Program, Reader, Record};
use crate::lower::program::Lowering;
use crate::stack::with_deep_stack;
use crate::{Description, limits};

/// Each thread learns the description anew and has a memo of its own, so many would cost more than they gain.
const MOST_THREADS: usize = 4;
/// One more is worth that for each so many bytes of code.
const BYTES_A_THREAD: usize = 16 << 20;
/// Less code than this is searched for sooner than traces are learnt.
const TRACED_BYTES: usize = 8 << 10;

/// How a listing finds what the assembler makes of its lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// Whichever is quicker for that much code.
    #[default]
    Quickest,
    /// By the encoder's search alone.
    Search,
    /// By traces of that search, as far as they go.
    Traces,
    /// By both, with a panic where they differ.
    Both,
}

/// What a thread has learnt of a description.
pub struct Tools<'d> {
    solver: Solver<'d>,
    traces: Option<Traces>,
    pins: pins::Pins,
    method: Method,
    /// How many times lines have been left to the search.
    searches: usize,
    /// Whether a line of the last word or bundle has a target, and traces did not print it.
    has_targets: bool,
}

impl<'d> Tools<'d> {
    fn new(description: &'d Description, sections: &[Section], method: Method) -> Self {
        let is_traced = match method {
            Method::Quickest => size(sections) >= TRACED_BYTES,
            Method::Search => false,
            Method::Traces | Method::Both => true,
        };
        let has_names = sections.iter().any(|section| !section.names.is_empty());
        let traces = is_traced.then(|| Traces::new(&description.model, has_names));
        Self {
            solver: Solver::new(description),
            traces,
            pins: pins::Pins::default(),
            method,
            searches: 0,
            has_targets: false,
        }
    }

    /// Has `reader` decode what starts at `offset`.
    #[inline]
    fn read_at(&mut self, reader: &mut Reader, offset: usize) -> Record {
        match self.traces() {
            Some((traces, lowering)) => traces.read_at(lowering, reader, offset),
            None => reader.read_at(offset),
        }
    }

    #[inline]
    fn traces(&mut self) -> Option<(&mut Traces, &mut Lowering<'d>)> {
        Some((self.traces.as_mut()?, &mut self.solver.lowering))
    }
}

fn size(sections: &[Section]) -> usize {
    sections.iter().map(|section| section.program.code.len()).sum()
}

/// A program among those of one listing, and what its container says of it. All texts are printed as they are.
pub struct Section<'a> {
    /// The lines above it.
    pub heading: String,
    /// The code.
    pub program: &'a Program,
    /// As [`ListingOptions::names`], but an address may have several. Targets are written with the first.
    pub names: Vec<(u64, String)>,
    /// Comments, each for the word that has the byte at that offset; in the order of the offsets.
    pub comments: Vec<(usize, String)>,
}

impl<'a> Section<'a> {
    /// `program` with no heading and no comments.
    pub fn new(program: &'a Program, names: impl IntoIterator<Item = (u64, String)>) -> Self {
        Self { heading: String::new(), program, names: names.into_iter().collect(), comments: Vec::new() }
    }
}

/// What a thread lists at a time: stretches, each with the index of its section.
type Batch = Vec<(usize, Range<usize>)>;

impl Description {
    /// The listing of `program`. It assembles to the same code and pools.
    pub fn disassemble(&self, program: &Program) -> String {
        let mut listing = Vec::new();
        // Writing to memory cannot fail, and all that is written is text.
        _ = self.write_listing(program, &ListingOptions::default(), &mut listing);
        String::from_utf8(listing).unwrap_or_default()
    }

    /// The labels that a listing makes of [`ListingOptions::names`], for a container's directives to refer to.
    #[doc(hidden)]
    pub fn label_names(&self, program: &Program, names: BTreeMap<u64, String>) -> BTreeMap<u64, String> {
        let (labels, _) =
            Labels::sweep(self, &Section::new(program, names), &mut Tools::new(self, &[], Method::Search));
        labels.given().collect()
    }

    /// Writes the listing of `program` as it is made. Long code is listed on several threads.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_listing(&self, program: &Program, options: &ListingOptions, out: &mut dyn Write) -> io::Result<()> {
        self.write_sections(&[Section::new(program, options.names.clone())], options, out)
    }

    /// As [`Self::write_listing`], for programs that each have their own address and labels.
    #[doc(hidden)]
    pub fn write_sections(
        &self,
        sections: &[Section],
        options: &ListingOptions,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let new_tools = || Box::new(Tools::new(self, sections, options.method));
        let mut tools = new_tools();
        let sweep = || sections.iter().map(|section| Labels::sweep(self, section, &mut tools)).unzip();
        let (labels, stretches): (Vec<_>, Vec<_>) = with_deep_stack(sweep);
        let (batches, mut tools) = (batches(stretches), Some(tools));
        let threads = match size(sections).div_ceil(BYTES_A_THREAD) {
            0 | 1 => 1,
            count => thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS).min(count),
        };
        let lister = |mut tools: Option<Box<_>>| {
            let (mut last, labels): (Option<(usize, Box<Lister>)>, _) = (None, &labels);
            move |batch: &Batch| {
                let texts = batch.iter().map(|&(index, ref stretch)| {
                    let new = |earlier| Box::new(Lister::new(self, &sections[index], options, &labels[index], earlier));
                    let lister = match last.take() {
                        Some((section, lister)) if section == index => lister,
                        Some((_, lister)) => new(Earlier::Lister(lister)),
                        None => new(Earlier::Tools(tools.take().unwrap_or_else(new_tools))),
                    };
                    last.insert((index, lister)).1.list(stretch.clone())
                });
                texts.collect::<String>()
            }
        };
        thread::scope(|scope| {
            let start = |first: usize| {
                let (sender, receiver) = mpsc::sync_channel(2);
                let (share, tools) = (batches.iter().skip(first).step_by(threads), tools.take());
                let work = move || _ = share.map(lister(tools)).try_for_each(|text| sender.send(text));
                thread::Builder::new().stack_size(limits::STACK_BYTES).spawn_scoped(scope, work).ok().map(|_| receiver)
            };
            let (receivers, mut own): (Vec<_>, _) = ((0..threads).map(start).collect(), lister(None));
            for (batch, receiver) in batches.iter().zip(receivers.iter().cycle()) {
                let text = match receiver {
                    // A thread ends early only by a panic, which the scope passes on.
                    Some(receiver) => receiver.recv().map_err(io::Error::other)?,
                    None => own(batch),
                };
                out.write_all(text.as_bytes())?;
                options.listed.fetch_add(batch.iter().map(|(_, stretch)| stretch.len()).sum(), Ordering::Relaxed);
            }
            Ok(())
        })
    }
}

/// Gathers the stretches of each section, so that short sections do not cost a message between threads each.
fn batches(stretches: Vec<Vec<Range<usize>>>) -> Vec<Batch> {
    let (mut batches, mut open, mut bytes) = (Vec::new(), Batch::new(), 0);
    for (section, stretches) in stretches.into_iter().enumerate() {
        for stretch in stretches {
            bytes += stretch.len();
            open.push((section, stretch));
            if bytes >= STRETCH_BYTES {
                batches.push(std::mem::take(&mut open));
                bytes = 0;
            }
        }
    }
    batches.extend((!open.is_empty()).then_some(open));
    batches
}
