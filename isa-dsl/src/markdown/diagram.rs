//! The bit diagram of a word: highest bit first, in rows of 32 bits if it is long.
//!
//! Parts that overlap, or exist under a condition, get further lanes below the first.

use std::collections::BTreeSet;

use super::parts::Part;
use super::svg::{self, Area, Canvas, Tone};
use crate::bits::{Bits, Run, ones};

const WIDEST: f32 = 832.0;
const WIDEST_BIT: f32 = 72.0;
/// A word of more bits than this is folded.
const ONE_ROW: u32 = 40;
const ROW_BITS: u32 = 32;
const LANE_HEIGHT: f32 = 30.0;
const CAPTION_HEIGHT: f32 = 14.0;
const LONGEST_UPRIGHT: usize = 20;
/// Below more lanes than this, the positions are repeated.
const FEW_LANES: usize = 4;

/// Parts that share no bit.
struct Lane<'a> {
    condition: Option<&'a str>,
    mask: u128,
    parts: Vec<&'a Part<'a>>,
}

/// The picture of `parts` in a word of `width` bits.
pub fn draw(parts: &[Part], width: u32, msb0: bool) -> String {
    let row_bits = if width <= ONE_ROW { width.max(1) } else { ROW_BITS };
    let bit = (WIDEST / row_bits as f32).floor().min(WIDEST_BIT);
    let mut painter = Painter { canvas: Canvas::default(), bit, row_bits, width, msb0, top: 0, y: 0.0 };
    let (lanes, rows) = (lanes(parts), width.div_ceil(row_bits));
    // Rows start at position 0, wherever the description has that.
    let end = if msb0 { width } else { rows * row_bits };
    for row in 0..rows {
        painter.row(&lanes, end - row * row_bits);
    }
    painter.canvas.finish(bit * row_bits as f32, painter.y)
}

fn lanes<'a>(parts: &'a [Part<'a>]) -> Vec<Lane<'a>> {
    let mut order: Vec<&Part> = parts.iter().collect();
    order.sort_by_key(|part| (part.condition().is_some(), part.is_shared()));
    let mut lanes = vec![Lane { condition: None, mask: 0, parts: Vec::new() }];
    for part in order {
        let (condition, mask) = (part.condition(), part.bits.mask());
        match lanes.iter_mut().find(|lane| lane.condition == condition && lane.mask & mask == 0) {
            Some(lane) => {
                lane.mask |= mask;
                lane.parts.push(part);
            }
            None => lanes.push(Lane { condition, mask, parts: vec![part] }),
        }
    }
    lanes
}

struct Painter {
    canvas: Canvas,
    /// The width of one bit.
    bit: f32,
    row_bits: u32,
    width: u32,
    msb0: bool,
    /// One more than the bit at the left edge of the current row.
    top: u32,
    y: f32,
}

impl Painter {
    fn left_of(&self, bit: u32) -> f32 {
        (self.top - 1 - bit) as f32 * self.bit
    }

    fn area(&self, run: Run, height: f32) -> Area {
        Area { x: self.left_of(run.high()), y: self.y, width: run.width as f32 * self.bit, height }
    }

    fn row(&mut self, lanes: &[Lane], top: u32) {
        self.top = top;
        let mask = ones(top.min(self.width)) & !ones(top.saturating_sub(self.row_bits));
        let within = |run: &Run| Bits::from_mask(run.mask() & mask).runs().first().copied();
        let all = lanes.iter().flat_map(|lane| &lane.parts).flat_map(|part| part.bits.runs());
        let edges = all
            .chain(Bits::from_mask(mask).runs())
            .filter_map(within)
            .flat_map(|run| [run.low, run.high()])
            .collect::<BTreeSet<u32>>();
        self.y += if self.y > 0.0 { 10.0 } else { 0.0 };
        self.positions(&edges);
        let shown = || lanes.iter().enumerate().filter(|(index, lane)| *index == 0 || lane.mask & mask != 0);
        for (index, lane) in shown() {
            let mut boxes = Vec::new();
            for &part in &lane.parts {
                boxes.extend(part.bits.runs().iter().filter_map(within).map(|run| (part, run)));
            }
            self.y += if index > 0 { 4.0 } else { 0.0 };
            if let Some(condition) = lane.condition {
                self.condition(condition, self.left_of(127 - (lane.mask & mask).leading_zeros()));
            }
            self.lane(&boxes, if index == 0 { mask & !lane.mask } else { 0 });
        }
        if shown().count() > FEW_LANES {
            self.positions(&edges);
        }
    }

    fn positions(&mut self, bits: &BTreeSet<u32>) {
        self.y += CAPTION_HEIGHT;
        for &bit in bits {
            let position = if self.msb0 { self.width - 1 - bit } else { bit };
            self.canvas.number(self.left_of(bit) + self.bit / 2.0, self.y - 4.0, position);
        }
    }

    fn condition(&mut self, condition: &str, x: f32) {
        let room = self.bit * self.row_bits as f32;
        let caption = svg::shorten(&format!("if {condition}"), (room / svg::SMALL_CHARACTER) as usize);
        let x = x.min((room - caption.chars().count() as f32 * svg::SMALL_CHARACTER).floor());
        self.y += CAPTION_HEIGHT;
        self.canvas.caption(x, self.y - 4.0, &caption);
    }

    /// Draws `boxes`, and an outline where the word has `gaps` between them.
    fn lane(&mut self, boxes: &[(&Part, Run)], gaps: u128) {
        let label = |&(part, run): &(&Part, Run)| {
            let label = part.label_of(run);
            match part.tone {
                _ if svg::fits(&label, run.width as f32 * self.bit) => (label, 0.0),
                Tone::Unknown => ("?".to_owned(), 0.0),
                Tone::Unused => ("-".to_owned(), 0.0),
                _ => {
                    let upright = svg::shorten(&label, LONGEST_UPRIGHT);
                    let height = svg::length(&upright).ceil() + 8.0;
                    (upright, height)
                }
            }
        };
        let labels: Vec<(String, f32)> = boxes.iter().map(label).collect();
        let height = labels.iter().map(|(_, height)| *height).fold(LANE_HEIGHT, f32::max);
        for &gap in Bits::from_mask(gaps).runs() {
            self.canvas.rectangle(self.area(gap, height), Tone::Unused, true);
        }
        for (&(part, run), (label, _)) in boxes.iter().zip(labels) {
            let area = self.area(run, height);
            self.canvas.rectangle(area, part.tone, false);
            self.canvas.ticks(area, run.width);
            self.canvas.label(area, &label);
        }
        self.y += height;
    }
}
