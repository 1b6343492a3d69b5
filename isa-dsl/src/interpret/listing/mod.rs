//! Writes listings that assemble back to the same bytes.
//!
//! One sweep finds the labels and cuts the code into stretches. Threads list those, and they are written in order.

mod annotate;
mod labels;
mod lister;
mod memo;
mod page;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::Range;
use std::sync::mpsc;
use std::thread;

pub(super) use annotate::pool_line;
use labels::Labels;
use lister::Lister;

use super::{ListingOptions, Program};
use crate::{Description, limits};

/// Each thread learns the description anew and has a memo of its own, so many would cost more than they gain.
const MOST_THREADS: usize = 4;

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
        let options = ListingOptions { names, ..ListingOptions::default() };
        let (labels, _) = Labels::sweep(self, program, &options);
        labels.given().collect()
    }

    /// Writes the listing of `program` as it is made. Long code is listed on several threads.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_listing(&self, program: &Program, options: &ListingOptions, out: &mut dyn Write) -> io::Result<()> {
        let (labels, stretches) = Labels::sweep(self, program, options);
        let threads = match stretches.len() {
            1 => 1,
            count => thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS).min(count),
        };
        let lister = || Lister::new(self, program, options, &labels);
        thread::scope(|scope| {
            let start = |first: usize| {
                let (sender, receiver) = mpsc::sync_channel(2);
                let mut share = stretches.iter().skip(first).step_by(threads);
                let work = move || {
                    let mut lister = lister();
                    _ = share.try_for_each(|stretch: &Range<usize>| sender.send(lister.list(stretch.clone())));
                };
                thread::Builder::new().stack_size(limits::STACK_BYTES).spawn_scoped(scope, work).ok().map(|_| receiver)
            };
            let (receivers, mut own): (Vec<_>, _) = ((0..threads).map(start).collect(), None);
            for (stretch, receiver) in stretches.iter().zip(receivers.iter().cycle()) {
                let text = match receiver {
                    // A thread ends early only by a panic, which the scope passes on.
                    Some(receiver) => receiver.recv().map_err(io::Error::other)?,
                    None => own.get_or_insert_with(lister).list(stretch.clone()),
                };
                out.write_all(text.as_bytes())?;
            }
            Ok(())
        })
    }
}
