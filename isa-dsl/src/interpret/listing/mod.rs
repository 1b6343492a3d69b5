//! Writes listings that assemble back to the same bytes.
//!
//! One sweep finds the labels and cuts the code into stretches. Threads list those, and they are written in order.

mod annotate;
mod draft;
mod labels;
mod lister;
mod memo;
mod page;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::Range;
use std::sync::atomic::Ordering;
use std::sync::mpsc;
use std::thread;

pub(super) use annotate::pool_line;
use labels::{Labels, STRETCH_BYTES};
use lister::Lister;
pub use lister::org_line;

use super::{ListingOptions, Program};
use crate::{Description, limits};

/// Each thread learns the description anew and has a memo of its own, so many would cost more than they gain.
const MOST_THREADS: usize = 4;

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
        let (labels, _) = Labels::sweep(self, &Section::new(program, names));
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
        let (labels, stretches): (Vec<_>, Vec<_>) = sections.iter().map(|section| Labels::sweep(self, section)).unzip();
        let batches = batches(stretches);
        let threads = match batches.len() {
            0 | 1 => 1,
            count => thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS).min(count),
        };
        let lister = || {
            let (mut last, labels): (Option<(usize, Lister)>, _) = (None, &labels);
            move |batch: &Batch| {
                let texts = batch.iter().map(|&(index, ref stretch)| {
                    let lister = match last.take() {
                        Some((section, lister)) if section == index => lister,
                        other => {
                            Lister::new(self, &sections[index], options, &labels[index], other.map(|(_, each)| each))
                        }
                    };
                    last.insert((index, lister)).1.list(stretch.clone())
                });
                texts.collect::<String>()
            }
        };
        thread::scope(|scope| {
            let start = |first: usize| {
                let (sender, receiver) = mpsc::sync_channel(2);
                let share = batches.iter().skip(first).step_by(threads);
                let work = move || _ = share.map(lister()).try_for_each(|text| sender.send(text));
                thread::Builder::new().stack_size(limits::STACK_BYTES).spawn_scoped(scope, work).ok().map(|_| receiver)
            };
            let (receivers, mut own): (Vec<_>, _) = ((0..threads).map(start).collect(), lister());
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
