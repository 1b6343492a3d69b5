//! Prints and assembles the lines of a listing by *traces* of the encoder, which spare it the search.
//!
//! The `speller` prints a line as phrases, and `syntax` proves that the assembler would cut it at the same places. The
//! phrases fall into `groups` that share no free bit. The first time that a group comes, the encoder is run on it with
//! `symbolic` numbers, and what it does is kept as guards and outputs. From then on, all groups that pass those guards
//! are encoded by evaluating a few terms. So traces have no rule of their own for inverting or choosing, and whatever
//! they cannot follow is left to the search.

mod arrangement;
mod assemble;
mod follower;
mod forest;
mod frame;
mod groups;
mod library;
mod members;
mod observe;
mod outline;
mod phrase;
mod placing;
mod record;
mod speech;
mod speller;
mod symbolic;
mod syntax;
mod voice;

use std::ops::Range;

use arrangement::Arrangement;
pub use assemble::{Assembled, Shown};
use groups::Encoder;
use speech::Speech;
use speller::Speller;
use syntax::LabelNames;

use super::{Reader, Record};
use crate::lower::code_reads::CodeReads;
use crate::lower::program::Lowering;
use crate::model::{Model, UnitId};
use crate::term::{Label, Namer, Printer, Text, TextId};

/// A line that traces have printed.
#[derive(Clone, Debug)]
pub struct Spelled {
    phrases: Range<usize>,
    /// Whether it is one phrase, which tries each opcode that it may be.
    pub is_whole: bool,
}

/// All that has been learnt of one description's lines.
pub struct Traces {
    speller: Speller,
    encoder: Encoder,
    speech: Speech,
    arrangements: Vec<Arrangement>,
    /// By unit and layout: whether it has been met, and then its arrangement if traces can follow it.
    numbers: Vec<Vec<Option<Option<usize>>>>,
    current: usize,
}

impl Traces {
    /// Nothing if words that read one another may agree in several ways. With `has_names`, labels may have any name.
    pub fn new(model: &Model, has_names: bool) -> Option<Self> {
        CodeReads::of(model).is_acyclic.then_some(())?;
        let prefix = |text| match model.terms[TextId(text)] {
            Text::Label { base, unit, prefix, style, .. } => {
                Some(Label { base, unit, prefix, style }.name_prefix(&model.terms).to_owned())
            }
            _ => None,
        };
        let mut prefixes: Vec<String> = (0..model.terms.text_count() as u32).filter_map(prefix).collect();
        prefixes.sort_unstable();
        prefixes.dedup();
        Some(Self {
            speller: Speller::new(LabelNames { prefixes, is_any: has_names }),
            encoder: Encoder::default(),
            speech: Speech::default(),
            arrangements: Vec::new(),
            numbers: model.units.iter().map(|unit| vec![None; unit.layouts.len()]).collect(),
            current: 0,
        })
    }

    /// Has `reader` decode what starts at `offset`.
    #[inline]
    pub fn read_at(&mut self, lowering: &mut Lowering, reader: &mut Reader, offset: usize) -> Record {
        reader.read_with(offset, |reader, unit, layout| {
            let number = self.number(lowering, unit, layout)?;
            self.speller.forest.code.forget();
            let scene = reader.scene(0);
            let probe = self.speller.forest.code.probe(&lowering.terms, &[], &scene);
            let Arrangement { rules, opcode, .. } = &self.arrangements[number];
            rules.iter().all(|rule| probe.eval(*rule).is_some_and(|value| value != 0)).then_some(())?;
            Some(if let Some(opcode) = opcode { Some(probe.eval(*opcode)? as usize) } else { None })
        })
    }

    /// For when other bytes have been read in between.
    pub fn forget(&mut self) {
        self.speller.forest.code.forget();
    }

    #[inline]
    fn number(&mut self, lowering: &mut Lowering, unit: UnitId, layout: usize) -> Option<usize> {
        let known = self.numbers[unit.index()][layout];
        known.unwrap_or_else(|| self.arrange(lowering, unit, layout))
    }

    /// Turns to a word or bundle in that layout, and says whether traces can follow it.
    #[inline]
    pub fn begin(&mut self, lowering: &mut Lowering, unit: UnitId, layout: usize) -> bool {
        let Some(number) = self.number(lowering, unit, layout) else { return false };
        self.speech.truncate([0; 3]);
        (self.current, self.speech.reads_place) = (number, false);
        true
    }

    #[cold]
    fn arrange(&mut self, lowering: &mut Lowering, unit: UnitId, layout: usize) -> Option<usize> {
        let arrangement = self.arrangement(lowering, unit, layout);
        let number = arrangement.is_some().then_some(self.arrangements.len());
        self.arrangements.extend(arrangement);
        self.numbers[unit.index()][layout] = Some(number);
        number
    }

    /// Whether the word or bundle has a target, or has read its address or other code.
    pub fn reads_place(&self) -> bool {
        self.speech.reads_place
    }

    /// Whether the instructions, with no other line among them, go to their own slots if each begins unmistakably.
    pub fn is_placed(&self) -> bool {
        self.arrangements[self.current].usual.1
    }

    /// Prints the line of that number: 0 for the opening one or a word, and then as [`Reader::lines`] has them. Gives
    /// nothing if it is left to the search.
    #[inline]
    pub fn spell(
        &mut self,
        lowering: &mut Lowering,
        reader: &Reader,
        number: usize,
        namer: &dyn Namer,
        printer: &mut Printer,
    ) -> Option<Spelled> {
        let (place, start) = (self.arrangements[self.current].places[number], self.speech.phrases.len());
        let is_whole = self.speller.spell(
            lowering,
            place,
            &reader.scene(place.site.index),
            Some(namer),
            printer,
            &mut self.speech,
        )?;
        Some(Spelled { phrases: start..self.speech.phrases.len(), is_whole })
    }

    /// Calls `visit` with the number of each instruction or opening line that may have a target, and with whether
    /// `printer` has that line and its targets.
    #[inline]
    pub fn find_targets(
        &mut self,
        lowering: &mut Lowering,
        reader: &Reader,
        printer: &mut Printer,
        mut visit: impl FnMut(usize, bool, &mut Printer),
    ) {
        let arrangement = &self.arrangements[self.current];
        for (number, &place) in
            arrangement.places.iter().enumerate().filter(|(number, _)| arrangement.usual.0 >> number & 1 == 1)
        {
            let scene = reader.scene(place.site.index);
            if place.has_label && self.speller.may_have_target(lowering, place, &scene) {
                visit(
                    number,
                    self.speller.spell(lowering, place, &scene, None, printer, &mut self.speech).is_some(),
                    printer,
                );
            }
        }
    }
}
