//! Assembles the lines that traces have printed, and compares the result with the bytes that they came from.

use super::arrangement::{Arrangement, is_placed};
use super::groups::{Encoder, Entry, Outcome, Progress};
use super::library::{self, Task};
use super::members::{CellId, Kind};
use super::speech::Said;
use super::speller::Place;
use super::{Spelled, Traces};
use crate::bits::ones;
use crate::interpret::{Reader, image};
use crate::lower::program::Lowering;
use crate::model::{Layout, Model};
use crate::term::{Scene, StoreId};

/// A line of the word or bundle that is to be assembled.
pub enum Shown<'a> {
    /// The line of that number, as [`Traces::spell`] counts them, with pins on those bits of its entry.
    Line(usize, &'a Spelled, u128),
    Pool(StoreId),
}

/// What the assembler makes of some lines.
pub enum Assembled {
    /// The bytes that they came from.
    Same,
    /// Those, but another size in its first pass.
    OtherDraft,
    Other(Vec<u8>),
}

impl Traces {
    /// What the assembler makes of `lines`, for the record of `reader` with those `bytes`; nothing if that takes a search.
    pub fn assemble<'a>(
        &mut self,
        lowering: &mut Lowering,
        reader: &Reader,
        bytes: &[u8],
        lines: impl Iterator<Item = Option<Shown<'a>>>,
    ) -> Option<Assembled> {
        let inputs = self.speech.inputs.len();
        let listed = self.enter(lowering, reader, lines);
        let assembled = listed.and_then(|listed| self.encode(lowering, reader, bytes, &listed));
        self.speech.inputs.truncate(inputs);
        assembled
    }

    /// Gives the encoder its entries, and says which pools are listed.
    fn enter<'a>(
        &mut self,
        lowering: &mut Lowering,
        reader: &Reader,
        lines: impl Iterator<Item = Option<Shown<'a>>>,
    ) -> Option<Vec<StoreId>> {
        let Self {
            speller, encoder: Encoder { library: library::Library { members, .. }, entries, .. }, speech, ..
        } = self;
        let (model, arrangement, cells) =
            (lowering.model(), &mut self.arrangements[self.current], reader.scene(0).cells);
        let (mut listed, mut shown) = (Vec::new(), 0);
        entries.clear();
        for line in lines {
            match line? {
                Shown::Pool(store) => {
                    let member = members.of_kind(Kind::Pool(store, reader.entries(store).len() as u32));
                    entries.insert(listed.len(), Entry::new(member, speech.inputs.len() as u32, None));
                    speech.inputs.extend(reader.entries(store).iter().map(|&entry| entry as i128));
                    listed.push(store);
                }
                Shown::Line(number, spelled, pinned) => {
                    shown |= 1 << number;
                    if pinned != 0 {
                        let Place { line: (unit, line), site, .. } = arrangement.places[number];
                        let cell = model.terms[model[unit].lines[line?].store].first_cell + site.index as usize;
                        entries.push(Entry::new(
                            members.of_kind(Kind::Pin(cell as CellId, pinned)),
                            speech.inputs.len() as u32,
                            None,
                        ));
                        speech.inputs.push(cells[cell] as i128);
                    }
                    let entry =
                        |said: &Said| Entry::new(members.of_phrase(lowering, speller, said), said.inputs, said.row);
                    entries.extend(speech.phrases[spelled.phrases.clone()].iter().map(entry));
                }
            }
        }
        entries.extend(arrangement.form.closing.iter().map(|&member| Entry::new(member, 0, None)));
        let Arrangement { usual, is_placed: known, places, .. } = arrangement;
        (if shown == usual.0 {
            usual.1
        } else {
            *known.entry(shown).or_insert_with(|| is_placed(model, places, shown))
        })
        .then_some(listed)
    }

    fn encode(
        &mut self,
        lowering: &mut Lowering,
        reader: &Reader,
        bytes: &[u8],
        listed: &[StoreId],
    ) -> Option<Assembled> {
        let (model, scene) = (lowering.model(), Scene { recall: None, ..reader.scene(0) });
        let outcome = self.run(lowering, &scene, false)?;
        let (arrangement, found) = (&self.arrangements[self.current], &self.encoder.cells);
        let unit = &model[arrangement.unit];
        self.speech.reads_place |= outcome.reads_place;
        let is_same = |&cell: &CellId| found[cell as usize].found == scene.cells[cell as usize];
        let is_zero = |&(start, spare): &(usize, u128)| image::chunk(bytes, start) & spare == 0;
        if outcome.layout != arrangement.layout
            || !arrangement.cells.iter().all(is_same)
            || !arrangement.spare.iter().all(is_zero)
        {
            let found = packed(model, &unit.layouts[outcome.layout], found);
            return (found != bytes).then_some(Assembled::Other(found));
        }
        let is_ahead = |input: &u32| self.speech.inputs[*input as usize] > scene.here.into();
        if !unit.is_bundle || !self.speech.labels.iter().any(is_ahead) {
            return Some(Assembled::Same);
        }
        let size = self.draft_size(lowering, reader, &scene, listed)?;
        Some(if size == bytes.len() { Assembled::Same } else { Assembled::OtherDraft })
    }

    /// The size that the assembler's first pass gives a bundle that has a label ahead.
    fn draft_size(
        &mut self,
        lowering: &mut Lowering,
        reader: &Reader,
        scene: &Scene,
        listed: &[StoreId],
    ) -> Option<usize> {
        let arrangement = &self.arrangements[self.current];
        let unit = &lowering.model()[arrangement.unit];
        let has_room = |layout: &&Layout| {
            unit.stores
                .iter()
                .zip(&layout.lens)
                .all(|(store, &len)| !listed.contains(store) || len as usize >= reader.entries(*store).len())
        };
        let least = arrangement
            .layouts
            .iter()
            .map(|&index| &unit.layouts[index])
            .filter(has_room)
            .map(|layout| layout.size)
            .min()?;
        if !listed.is_empty() {
            return Some(least);
        }
        let inputs = self.speech.inputs.clone();
        for &label in self.speech.labels.iter().filter(|&&label| inputs[label as usize] > scene.here.into()) {
            self.speech.inputs[label as usize] = i128::from(scene.here) + least as i128;
        }
        let outcome = self.run(lowering, scene, true);
        self.speech.inputs = inputs;
        Some(unit.layouts[outcome?.layout].size)
    }

    #[inline]
    fn run(&mut self, lowering: &mut Lowering, scene: &Scene, is_draft: bool) -> Option<Outcome> {
        let Arrangement { unit, form, .. } = &self.arrangements[self.current];
        let layouts = &lowering.model()[*unit].layouts;
        let outcome = self.encoder.encode(&mut Task {
            lowering,
            speller: &self.speller,
            form,
            inputs: &self.speech.inputs,
            scene,
            is_draft,
        })?;
        // The end has been taken to lie where it does.
        (!outcome.reads_end || layouts[outcome.layout].size as u64 == scene.end.wrapping_sub(scene.here))
            .then_some(outcome)
    }
}

/// The bytes that `layout` makes of the entries `cells`.
fn packed(model: &Model, layout: &Layout, cells: &[Progress]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(layout.size + 16);
    layout.fixed.iter().for_each(|cube| bytes.extend(cube.value.to_le_bytes()));
    bytes.resize(layout.size, 0);
    for each in &layout.moves {
        let entry = cells[model.terms[each.store].first_cell + each.entry as usize].found;
        image::write(&mut bytes, each.at, each.width, entry >> each.low & ones(each.width));
    }
    bytes
}
