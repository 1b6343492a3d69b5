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
mod tools;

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
pub use tools::Tally;
use tools::{Method, Tools};

use super::{ListingOptions, Program};
use crate::stack::with_deep_stack;
use crate::{Description, limits};

/// Each thread learns the description anew and has a memo of its own, so many would cost more than they gain.
const MOST_THREADS: usize = 4;
/// One more is worth that for each so many bytes of code.
const BYTES_A_THREAD: usize = 16 << 20;
/// Fewer words than this, or pieces of bundles, are searched for sooner than their traces are learnt.
const TRACED_WORDS: usize = 1024;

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
            Labels::sweep(self, &Section::new(program, names), &mut Tools::new(self, Method::Search, true));
        labels.given().collect()
    }

    /// The listing of `program` with those labels, for tests. It is made by traces however short the code is.
    ///
    /// # Panics
    /// If traces and the search make anything else of any lines, or give another listing.
    #[doc(hidden)]
    pub fn checked_listing(
        &self,
        program: &Program,
        names: impl IntoIterator<Item = (u64, String)>,
    ) -> (String, Tally) {
        let (section, options) = (Section::new(program, names), ListingOptions::default());
        let list = |method| {
            let mut tools = Tools::new(self, method, !section.names.is_empty());
            let (labels, _) = Labels::sweep(self, &section, &mut tools);
            let mut lister = Lister::new(self, &section, &options, &labels, Earlier::Tools(tools));
            (lister.list(0..program.code.len()), lister.tally())
        };
        let [(by_search, _), checked] = with_deep_stack(|| [Method::Search, Method::Both].map(list));
        let mut lines = checked.0.lines().zip(by_search.lines());
        assert!(checked.0 == by_search, "traces and the search list {:?}", lines.find(|(a, b)| a != b));
        checked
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
        let size: usize = sections.iter().map(|section| section.program.code.len()).sum();
        let granule = self.model.code.iter().map(|&unit| self.model[unit].granule).min().unwrap_or(1);
        let method = if size >= TRACED_WORDS * granule { Method::Traces } else { Method::Search };
        let new_tools = || Tools::new(self, method, sections.iter().any(|section| !section.names.is_empty()));
        let mut tools = new_tools();
        let sweep = || sections.iter().map(|section| Labels::sweep(self, section, &mut tools)).unzip();
        let (labels, stretches): (Vec<_>, Vec<_>) = with_deep_stack(sweep);
        let (batches, mut tools) = (batches(stretches), Some(tools));
        let threads = match size.div_ceil(BYTES_A_THREAD) {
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
