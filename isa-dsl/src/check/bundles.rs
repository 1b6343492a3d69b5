//! The bits that layouts place (E0107), and layouts that look alike (E0108, E0104).

use rustc_hash::{FxHashMap, FxHashSet};

use super::Checker;
use super::index::Index;
use crate::bits::{Bits, Cube, Run, ones};
use crate::diagnostic::{Code, Diagnostic};
use crate::model::{Layout, Move, Unit};
use crate::notation::hex_bytes;
use crate::source::Span;
use crate::term::StoreId;

impl Checker<'_> {
    pub(super) fn check_bundles(&mut self) {
        let model = self.model;
        for unit in model.units.iter().filter(|unit| unit.is_bundle && !model[unit.format].broken) {
            self.check_placement(unit);
            self.check_layouts(unit);
            if self.gives_up(model[unit.format].about.span) {
                return;
            }
        }
    }

    fn check_placement(&mut self, unit: &Unit) {
        // A wrong slice shows in every layout that has it, and in every entry that its piece carries.
        let mut told = FxHashSet::default();
        for layout in &unit.layouts {
            let mut placed: FxHashMap<(StoreId, u32), (u128, u128)> = FxHashMap::default();
            for each in &layout.moves {
                let (once, twice) = placed.entry((each.store, each.entry)).or_default();
                *twice |= *once & mask(each);
                *once |= mask(each);
            }
            for (&store, &len) in unit.stores.iter().zip(&layout.lens) {
                for entry in 0..len {
                    let (once, twice) = placed.get(&(store, entry)).copied().unwrap_or_default();
                    let missing = ones(self.model.terms[store].width) & !once;
                    if missing | twice != 0 && told.insert((store, missing, twice)) {
                        self.report_placement(unit, layout, (store, entry), missing, twice);
                    }
                }
            }
        }
    }

    fn report_placement(&mut self, unit: &Unit, layout: &Layout, entry: (StoreId, u32), missing: u128, twice: u128) {
        let (store, line) = (&self.model[entry.0], unit.layout_lines[layout.line].span);
        let name = store.entry_name(entry.1);
        // In a slice, bit 0 is the lowest whatever the `bit_order`.
        let slice = |mask: u128| {
            let is_whole = mask == ones(self.model.terms[entry.0].width);
            if is_whole { format!("`{name}`") } else { format!("`{name}[{}]`", Bits::from_mask(mask)) }
        };
        let mut parts: Vec<(Span, u128)> = Vec::new();
        for each in layout.moves.iter().filter(|each| (each.store, each.entry) == entry) {
            match parts.iter_mut().find(|(span, placed)| *span == each.span && placed & mask(each) == 0) {
                Some((_, placed)) => *placed |= mask(each),
                None => parts.push((each.span, mask(each))),
            }
        }
        let message = match (missing, twice) {
            (_, 0) => format!("this layout leaves out {}", slice(missing)),
            (0, _) => format!("this layout places {} twice", slice(twice)),
            _ => format!("this layout places {} twice, and leaves out {}", slice(twice), slice(missing)),
        };
        let mut diagnostic = Diagnostic::new(Code::SlotBits, line, message);
        for (span, placed) in parts.into_iter().filter(|(_, placed)| twice == 0 || placed & twice != 0).take(4) {
            diagnostic = diagnostic.also(span, format!("places {}", slice(placed)));
        }
        self.report(diagnostic.help("a layout places every bit of each entry that it carries once"));
    }

    fn check_layouts(&mut self, unit: &Unit) {
        let head = |layout: &Layout| layout.fixed.first().copied().unwrap_or_default();
        let index = Index::new((0..).zip(unit.layouts.iter().map(head)).collect());
        let mut faulty_lines = FxHashSet::default();
        for (number, layout) in (0..).zip(&unit.layouts) {
            if faulty_lines.contains(&layout.line) {
                continue;
            }
            let near = index.meeting(head(layout), number).take_while(|_| self.search.spend(1)).flatten();
            let earlier = near.map(|(other, _)| &unit.layouts[other as usize]);
            let rivals: Vec<&Layout> = earlier.filter(|other| meet(&other.fixed, &layout.fixed).is_some()).collect();
            let Some(rival) = rivals.first() else { continue };
            if !layout.is_else || self.are_covering(&rivals, layout) {
                faulty_lines.insert(layout.line);
                self.report_rival(unit, layout, rival);
            }
        }
    }

    /// Whether `rivals` match all that `layout` does.
    fn are_covering(&mut self, rivals: &[&Layout], layout: &Layout) -> bool {
        // Only the bits that the rivals fix and the layout does not can decide, and they must fit one pattern.
        let (mut packed, mut width) = (vec![Cube::ANY; rivals.len()], 0);
        for at in 0..rivals.iter().map(|rival| rival.fixed.len()).max().unwrap_or(0) {
            let chunk = |layout: &Layout| layout.fixed.get(at).copied().unwrap_or_default();
            let open =
                Bits::from_mask(rivals.iter().fold(0, |mask, each| mask | chunk(each).mask) & !chunk(layout).mask);
            if width + open.width() > 128 {
                return false;
            }
            for (cube, rival) in packed.iter_mut().zip(rivals) {
                cube.mask |= open.gather(chunk(rival).mask).unbounded_shl(width);
                cube.value |= open.gather(chunk(rival).value).unbounded_shl(width);
            }
            width += open.width();
        }
        self.search.covers(&packed, Cube::ANY)
    }

    fn report_rival(&mut self, unit: &Unit, layout: &Layout, rival: &Layout) {
        let (line, other) = (unit.layout_lines[layout.line].span, unit.layout_lines[rival.line].span);
        let [this, that] = [layout, rival].map(|each| self.spelling(each));
        let diagnostic = if layout.is_else {
            Diagnostic::new(Code::Unreachable, line, format!("no code reaches the layout `{this}`"))
                .label(format!("`{that}` is tried first"))
                .help("put the layout with more constants first")
        } else {
            let both = meet(&layout.fixed, &rival.fixed).unwrap_or_default();
            Diagnostic::new(Code::LayoutOverlap, line, format!("the layout `{this}` cannot be told from `{that}`"))
                .label(format!("both match {}", example(&both)))
                .help("give a piece a constant that differs, such as `has(slot)`, `size` or `last`, or write `else`")
        };
        self.report(if line == other { diagnostic } else { diagnostic.also(other, "the earlier layout") });
    }

    /// The elements of one combination.
    fn spelling(&self, layout: &Layout) -> String {
        let mut spans: Vec<Span> = layout.elements.iter().map(|element| element.span).collect();
        spans.dedup();
        spans.iter().map(|&span| self.sources.text(span)).collect::<Vec<_>>().join(" ")
    }
}

fn mask(each: &Move) -> u128 {
    Run { low: each.low, width: each.width }.mask()
}

/// The images that match both, if any does.
pub fn meet(a: &[Cube], b: &[Cube]) -> Option<Vec<Cube>> {
    let chunk = |cubes: &[Cube], at: usize| cubes.get(at).copied().unwrap_or_default();
    (0..a.len().max(b.len())).map(|at| chunk(a, at).meet(chunk(b, at))).collect()
}

/// The start of an image that matches `fixed`.
pub fn example(fixed: &[Cube]) -> String {
    let masks: Vec<u8> = fixed.iter().flat_map(|cube| cube.mask.to_le_bytes()).collect();
    let Some(last) = masks.iter().rposition(|&mask| mask != 0) else { return "any bytes".to_owned() };
    let bytes = fixed.iter().flat_map(|cube| cube.value.to_le_bytes()).take(last + 1);
    format!("code that starts with {}", hex_bytes(&bytes.collect::<Vec<_>>()))
}
