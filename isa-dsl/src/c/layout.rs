//! Finds a bundle's layout, and moves the entries of its slots out of its bytes and into them.
//!
//! Where layouts are few, each has straight code. Where they are many, each entry is placed by itself: at offsets
//! from a table if the layouts only shift it along, and otherwise by a branch.

use rustc_hash::FxHashMap;

use super::Generator;
use super::code::{Block, Signature, array, indented};
use super::expr::{Expr, Move, Storage, Ty};
use super::term::branch;
use super::tree::Tree;
use crate::bits::{Cube, Run};
use crate::lower::groups;
use crate::lower::layouts::{Listed, MANY, Span, only_shifts, spans};
use crate::model::{Layout, UnitId};

pub const CODE: [&str; 2] = ["const uint8_t *code", "size_t size"];

/// Where a span lies, as far as is known before the layout is.
pub struct Place {
    span: Span,
    /// An expression for the byte that `span.at` counts from, if that is not the first.
    base: Option<String>,
    /// How many bytes are sure to lie from there on.
    room: u32,
}

impl Place {
    pub fn fixed(spans: &[Span], size: usize) -> Vec<Self> {
        spans.iter().map(|&span| Self { span, base: None, room: size as u32 }).collect()
    }

    fn offset(&self, byte: u32) -> String {
        match (&self.base, byte) {
            (None, _) => byte.to_string(),
            (Some(base), 0) => base.clone(),
            (Some(base), _) => format!("{base} + {byte}"),
        }
    }

    fn pointer(&self, byte: u32) -> String {
        if self.base.is_none() && byte == 0 { "code".to_owned() } else { format!("code + {}", self.offset(byte)) }
    }
}

/// The entry of `width` bits that lies at `places` of `code`.
pub fn read(places: &[Place], width: u32) -> Expr {
    let mut moves = Vec::new();
    for place in places {
        let Span { mut low, mut at, width } = place.span;
        while low < place.span.low + width {
            let wanted = (place.span.low + width - low).min(64 - low % 64).min(64 - at % 8);
            // A load may take in bytes that are not wanted, if they are the layout's own.
            let size = (at % 8 + wanted).div_ceil(8).next_power_of_two();
            let size = if size <= place.room { size } else { size / 2 };
            let start = (at / 8).min(place.room - size);
            let width = wanted.min(8 * (start + size) - at);
            let source = match size {
                1 => Storage::word(8).read(format!("code[{}]", place.offset(start))),
                _ => {
                    Expr::call(format!("$_impl_load{}({})", 8 * size, place.pointer(start)), Ty::U64).of_bits(8 * size)
                }
            };
            moves.push(Move { source, from: at - 8 * start, width, to: low });
            (low, at) = (low + width, at + width);
        }
    }
    Expr::moved(moves, Ty::of_width(width))
}

/// Statements that put `entry` at `places` of `code`.
fn write(block: &mut Block, places: &[Place], entry: &Expr) {
    for place in places {
        let Span { low, at, width } = place.span;
        for done in (0..width).step_by(64) {
            let (width, pointer) = ((width - done).min(64), place.pointer(0));
            block.line(format!(
                "$_impl_insert({pointer}, {}, {width}, {});",
                at + done,
                entry.slice(low + done, width).code
            ));
        }
    }
}

/// Whether the 128 bits from byte `16 * chunk` on match, where bytes past the end are 0.
fn matches(chunk: usize, cube: Cube) -> Expr {
    let mut tests = Vec::new();
    let mut left = cube.mask;
    while left != 0 {
        let byte = left.trailing_zeros() / 8;
        let width = if ((left >> (8 * byte)) as u64) < 256 { 8 } else { 64 };
        let mask = left >> (8 * byte) & crate::bits::ones(width);
        tests.push(peek(16 * chunk + byte as usize, width).matches(Cube::new(mask, cube.value >> (8 * byte))));
        left &= !(mask << (8 * byte));
    }
    Expr::all(tests)
}

fn peek(offset: usize, width: u32) -> Expr {
    Expr::call(format!("$_impl_peek{width}(code, size, {offset})"), Ty::U64).of_bits(width)
}

fn run(chunk: usize, run: Run) -> Expr {
    let width = if run.low % 8 + run.width <= 8 { 8 } else { 64 };
    peek(16 * chunk + run.low as usize / 8, width).slice(run.low % 8, run.width)
}

/// What is done with the entry `index` of the slot `slot`, given where it lies.
type Transfer<'a> = &'a dyn Fn(&mut Block, usize, u32, &[Place]);

/// Columns of the table of layouts, each with a byte offset for every layout.
#[derive(Default)]
struct Offsets(Vec<Vec<u32>>);

impl Offsets {
    fn index(&mut self, column: Vec<u32>) -> usize {
        self.0.iter().position(|each| *each == column).unwrap_or_else(|| {
            self.0.push(column);
            self.0.len() - 1
        })
    }
}

impl Generator<'_> {
    /// The table of layouts, and the private functions that find one, read the slots and write them.
    pub fn layouts(&mut self, id: UnitId) {
        let (unit, names, mut offsets) = (&self.model[id], self.bundles[&id].clone(), Offsets::default());
        let shapes: Vec<_> = unit.stores.iter().map(|&store| self.terms[store]).collect();
        let entry = |slot: usize, index: u32| names.slots[slot].entry("bundle->", &index.to_string());
        let ty = format!("struct {}", self.globals.global(&["impl", &self.stems[unit.format.index()], "layout"]));
        let reading = self.transfers(id, &ty, &mut offsets, &|block, slot, index, places| {
            let (width, entry) = (shapes[slot].width, entry(slot, index));
            block.line(format!("{entry} = {};", Storage::word(width).convert(&read(places, width))));
            self.flag_on_reading(id, slot).into_iter().for_each(|flag| block.line(format!("bundle->{flag} = true;")));
        });
        let writing = self.transfers(id, &ty, &mut offsets, &|block, slot, index, places| {
            write(block, places, &Storage::word(shapes[slot].width).read(entry(slot, index)));
        });
        self.layout_table(id, &ty, &offsets);
        self.find_layout(id);
        let layout = "int layout".to_owned();
        let (from, to) = (
            [format!("{} *bundle", names.ty), CODE[0].to_owned()],
            [format!("const {} *bundle", names.ty), "uint8_t *code".to_owned()],
        );
        self.private +=
            &Signature::new("void", &names.read, from.into_iter().chain([layout.clone()])).definition(&reading);
        self.private += &Signature::new("void", &names.write, to.into_iter().chain([layout])).definition(&writing);
    }

    /// The flag of a slot that may be left out, if reading the slot sets it. That saves a second test of the layout.
    pub fn flag_on_reading(&self, id: UnitId, slot: usize) -> Option<&str> {
        let (unit, own) = (&self.model[id], &self.bundles[&id].slots[slot]);
        let is_read = |layout: &Layout| layout.lens[slot] == 0 || !spans(layout, unit.stores[slot], 0).is_empty();
        own.given.as_deref().filter(|_| !own.is_array && unit.layouts.iter().all(is_read))
    }

    /// `ty` is that of a row of the table of layouts.
    fn transfers(&self, id: UnitId, ty: &str, offsets: &mut Offsets, transfer: Transfer) -> Block {
        let (unit, table, mut block) = (&self.model[id], &self.bundles[&id].layouts, Block::new("return;"));
        let selector = Expr::variable("layout", Ty::Small);
        let entries = unit
            .stores
            .iter()
            .enumerate()
            .flat_map(|(slot, &store)| (0..self.terms[store].count).map(move |index| (slot, store, index)));
        if unit.layouts.len() <= MANY {
            let arm = |(number, layout): (usize, &Layout)| {
                let mut body = Block::default();
                for (slot, store, index) in entries.clone().filter(|&(slot, _, index)| index < layout.lens[slot]) {
                    transfer(&mut body, slot, index, &Place::fixed(&spans(layout, store, index), layout.size));
                }
                body.line("return;");
                (vec![number], body)
            };
            branch(&mut block, &selector, unit.layouts.iter().enumerate().map(arm).collect());
            return block;
        }
        // Given a subscript, gcc works out the address of the row anew for each slot.
        block.line(format!("const {ty} *row = {table} + layout;\n"));
        for (slot, store, index) in entries {
            let all: Vec<Vec<Span>> = unit.layouts.iter().map(|layout| spans(layout, store, index)).collect();
            let places: Vec<_> = groups(&all).into_iter().filter(|(spans, _)| !spans.is_empty()).collect();
            let (Some(&(first, _)), mut body) = (places.first(), Block::default()) else { continue };
            let least = |layouts: &[usize]| layouts.iter().map(|&layout| unit.layouts[layout].size).min().unwrap_or(0);
            if only_shifts(&all) {
                let shifted = first.iter().enumerate().map(|(part, span)| {
                    let starts = all.iter().map(|spans| spans.get(part).map(|span| span.at / 8));
                    let room = starts
                        .clone()
                        .zip(&unit.layouts)
                        .filter_map(|(start, layout)| Some(layout.size as u32 - start?))
                        .min();
                    let column = offsets.index(starts.map(Option::unwrap_or_default).collect());
                    let base = Some(format!("row->offsets[{column}]"));
                    Place { span: Span { at: span.at % 8, ..*span }, base, room: room.unwrap_or(0) }
                });
                transfer(&mut body, slot, index, &shifted.collect::<Vec<_>>());
            } else if let [(spans, layouts)] = &places[..] {
                transfer(&mut body, slot, index, &Place::fixed(spans, least(layouts)));
            } else {
                let arms = places.iter().enumerate().map(|(number, (spans, layouts))| {
                    let mut arm = Block::default();
                    transfer(&mut arm, slot, index, &Place::fixed(spans, least(layouts)));
                    arm.line("break;");
                    (layouts.iter().filter(|_| number + 1 < places.len()).map(usize::to_string).collect(), arm)
                });
                body.switch("layout", &arms.collect::<Vec<_>>());
            }
            if all.iter().any(Vec::is_empty) {
                block.guarded(&format!("row->counts[{slot}] > {index}"), &body);
            } else {
                block.text += &body.text;
            }
        }
        block
    }

    fn layout_table(&mut self, id: UnitId, ty: &str, offsets: &Offsets) {
        let (unit, names) = (&self.model[id], self.bundles[&id].clone());
        let (mut fixed, mut starts) = (Vec::<String>::new(), FxHashMap::default());
        let list = |numbers: &mut dyn Iterator<Item = u32>| {
            numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(", ")
        };
        let rows = unit.layouts.iter().enumerate().map(|(index, layout)| {
            let (start, count) = *starts.entry(&layout.fixed).or_insert_with(|| {
                let bytes = layout
                    .fixed
                    .iter()
                    .flat_map(|cube| cube.mask.to_le_bytes().into_iter().zip(cube.value.to_le_bytes()));
                let (start, bytes) = (fixed.len(), bytes.enumerate().filter(|(_, (mask, _))| *mask != 0));
                fixed.extend(bytes.map(|(at, (mask, value))| format!("{{{at}, {mask:#04x}, {value:#04x}}}")));
                (start, fixed.len() - start)
            });
            let lists =
                [list(&mut layout.lens.iter().copied()), list(&mut offsets.0.iter().map(|column| column[index]))];
            let lists: String =
                lists.iter().filter(|list| !list.is_empty()).map(|list| format!(", {{{list}}}")).collect();
            format!("{{{start}, {count}, {}{lists}}}", layout.size)
        });
        let rows: Vec<String> = rows.collect();
        let arrays =
            [("counts", unit.stores.len()), ("offsets", offsets.0.len())].into_iter().filter(|(_, len)| *len > 0);
        let arrays: String = arrays.map(|(name, len)| format!("uint16_t {name}[{len}];\n")).collect();
        let members = format!("uint32_t first_fixed;\nuint16_t fixed_count, size;\n{arrays}");
        fixed.extend(fixed.is_empty().then(|| "{0, 0, 0}".to_owned()));
        self.private += &format!("{}\n\n", array("struct $_impl_fixed", &names.fixed, fixed));
        self.private += &format!("{ty} {{\n{}}};\n\n{}\n\n", indented(&members), array(ty, &names.layouts, rows));
    }

    /// The function that gives the layout which matches, even if the code ends within it, or -1.
    fn find_layout(&mut self, id: UnitId) {
        let (dispatch, mut block) = (&self.plans.layouts[id.index()], Block::new("return -1;"));
        if let Some(Listed { common, deciding, layouts }) = Listed::new(&self.model[id], dispatch) {
            let entries = layouts.iter().map(|layout| layout.map_or("-1".to_owned(), |layout| layout.to_string()));
            block.line(array(
                if self.model[id].layouts.len() < 128 { "int8_t" } else { "int16_t" },
                "layouts",
                entries,
            ));
            let [low, high] = [0, 8].map(|offset| peek(offset, 64));
            let first = match deciding.mask() | common.mask {
                ..256 => peek(0, 8),
                256..=0xffff_ffff_ffff_ffff => low,
                _ => Expr::call(format!("$_u128_of({low}, {high})"), Ty::Wide),
            };
            let first = block.held(first);
            block.gap();
            block.fail_if(first.matches(common).negated().code);
            block.line(format!("return layouts[{}];", first.gather(&deciding).code));
        } else {
            Tree { dispatch, run: &run, matches: &matches, guards: &FxHashMap::default() }.write(&mut block);
        }
        self.private += &Signature::new("int", &self.bundles[&id].find, CODE.map(String::from)).definition(&block);
    }
}
