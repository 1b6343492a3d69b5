//! Every arrangement of bytes that the lines of a `layout` block stand for.

use super::expression::{Context, Meaning};
use super::pieces::{Carrier, Load, Slice};
use super::{Failed, Resolved, Resolver, about, all};
use crate::bits::{Bits, Cube, Range, Run};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::model::{Element, FormatId, Layout, Move, UnitId};
use crate::notation;
use crate::source::Span;
use crate::syntax::ast::{self, Alternative, ElementKind, Expr, ExprKind, Member};
use crate::term::{Scene, StoreId, Term, TermId};

/// An element with its names resolved.
enum Step {
    Carry { span: Span, piece: Option<usize>, carrier: Carrier, args: Vec<i128> },
    Pad(Span, u32),
    Options(Vec<(bool, Vec<Choice>)>),
}

struct Choice {
    step: Step,
    is_optional: bool,
    /// The entry whose optional slices come and go with this one.
    tied_to: Option<(StoreId, TermId)>,
}

/// One way through the start of a line.
#[derive(Clone, Default)]
struct Path<'s> {
    steps: Vec<&'s Step>,
    is_else: bool,
    decided: Vec<((StoreId, TermId), bool)>,
}

impl<'a> Resolver<'a> {
    /// The layout that carries the first `size` bytes of a word.
    pub(super) fn word_layout(&mut self, store: StoreId, size: usize, span: Span) -> Layout {
        let width = 8 * size as u32;
        let first = if self.model.big_endian { self.model.terms[store].width - width } else { 0 };
        let element = Element { span, piece: None, offset: 0, width };
        let runs = image_runs(&element, Run { low: 0, width }, self.model.big_endian);
        let moves = runs
            .into_iter()
            .map(|(low, at, width)| Move { store, entry: 0, low: first + low, at, width, element: 0, span })
            .collect();
        Layout { size, line: 0, is_else: false, lens: vec![1], fixed: Vec::new(), moves, elements: vec![element] }
    }

    pub(super) fn layouts(&mut self, unit: UnitId) -> Resolved<()> {
        let format = self.model[unit].format;
        let (item, members) = (self.scope(format).item.ok_or(Failed)?, self.scope(format).members.clone());
        let granule = item.width.as_ref().ok_or(Failed)?;
        if !granule.value.is_multiple_of(8) {
            return self.fail(Code::Malformed, granule.span, "a bundle's unit is whole bytes");
        }
        self.model.units[unit.index()].granule = granule.value as usize / 8;
        let (mut pieces, mut lines): (Vec<(&ast::Piece, Resolved<Carrier>)>, Vec<_>) = (Vec::new(), Vec::new());
        for member in members {
            match &member.line.kind {
                Member::Piece(piece) => {
                    // A layout names pieces and the bundle's other members alike.
                    let earlier = pieces.iter().map(|(each, _)| &each.name).find(|each| each.value == piece.name.value);
                    let other = self.scope(format).names.get(&*piece.name.value).map(|&(_, span)| span);
                    if let Some(first) = earlier.map(|name| name.span).or(other) {
                        return Err(self.duplicate(&piece.name.value, piece.name.span, first));
                    }
                    pieces.push((piece, self.piece(unit, about(member.line, Some(&piece.name)), piece)));
                }
                Member::Layout(block) => lines.extend(block.iter().filter(|line| self.is_active(line))),
                _ => {}
            }
        }
        if self.scope(format).has_lost_lines {
            return Err(Failed);
        }
        if lines.is_empty() {
            return self.fail(Code::Malformed, item.name.span, "a bundle needs a `layout` with at least one line");
        }
        let added = lines.into_iter().map(|line| {
            let choices = self.choices(format, &pieces, &line.kind)?;
            self.warn_of_idle_options(&choices, &[]);
            self.model.units[unit.index()].layout_lines.push(about(line, None));
            let start = Path { is_else: line.kind.is_else, ..Path::default() };
            let Some(paths) = extend(vec![start], &choices, limits::LAYOUTS - self.model[unit].layouts.len()) else {
                return self.fail(
                    Code::Limit,
                    line.span,
                    format!("a bundle stands for at most {} layouts", limits::LAYOUTS),
                );
            };
            let before = self.model[unit].layouts.len();
            for path in paths {
                let layout = self.layout(unit, &path, line.span)?;
                self.model.units[unit.index()].layouts.extend(layout);
            }
            if self.model[unit].layouts.len() == before {
                return self.fail(
                    Code::SlotBits,
                    line.span,
                    "this layout leaves a gap in an array, which fills from entry 0",
                );
            }
            Ok(())
        });
        all(added).map(drop)
    }

    /// Warns of each optional slice that always comes, since an earlier slice of its entry is not optional.
    fn warn_of_idle_options(&mut self, choices: &[Choice], outer: &[(StoreId, TermId)]) {
        let mut certain = outer.to_vec();
        for choice in choices {
            match (&choice.step, choice.tied_to) {
                (Step::Options(options), _) => {
                    options.iter().for_each(|(_, option)| self.warn_of_idle_options(option, &certain));
                }
                (_, Some(entry)) if !choice.is_optional => certain.push(entry),
                (Step::Carry { span, .. }, Some(entry)) if certain.contains(&entry) => {
                    let warning =
                        Diagnostic::new(Code::NoEffect, *span, "this slice is always present, despite its `?`");
                    let advice = "a slot is carried whole; for a word whose last bytes may be absent, write `tail`";
                    self.model.warnings.push(warning.help(advice));
                }
                _ => {}
            }
        }
    }

    fn choices(
        &mut self,
        format: FormatId,
        pieces: &[(&ast::Piece, Resolved<Carrier>)],
        line: &Alternative,
    ) -> Resolved<Vec<Choice>> {
        all(line.elements.iter().map(|element| {
            let step = match &element.kind {
                ElementKind::One(expr) => self.step(Context::of(format), pieces, expr)?,
                ElementKind::Options(options) => Step::Options(all(options
                    .iter()
                    .map(|option| Ok((option.is_else, self.choices(format, pieces, option)?))))?),
            };
            let tied_to = match &step {
                Step::Carry { piece: None, carrier, .. } => match carrier.lines.first() {
                    Some((_, Load::Slices(slices), _)) => Some((slices[0].store, slices[0].entry)),
                    _ => None,
                },
                _ => None,
            };
            Ok(Choice { step, is_optional: element.optional, tied_to })
        }))
    }

    fn step(&mut self, context: Context, pieces: &[(&ast::Piece, Resolved<Carrier>)], expr: &Expr) -> Resolved<Step> {
        let (span, (name, arguments)) = (
            expr.span,
            match &*expr.value {
                ExprKind::Name(name) => (name.as_str(), &[][..]),
                ExprKind::Call(call) => (call.name.value.as_str(), &call.arguments[..]),
                _ => ("", &[][..]),
            },
        );
        let numbers = all(arguments.iter().map(|argument| self.constant(context, &argument.value)))?;
        if let Some(index) = pieces.iter().position(|(piece, _)| piece.name.value == name) {
            let (piece, carrier) = &pieces[index];
            self.model.links.push((span.part(0, name.len()), piece.name.span));
            let named = arguments.iter().zip(&piece.parameters);
            self.model
                .links
                .extend(named.filter_map(|(given, each)| Some((given.name.as_ref()?.span, each.name.span))));
            let in_order = arguments
                .iter()
                .zip(&piece.parameters)
                .all(|(a, b)| a.name.as_ref().is_none_or(|name| name.value == b.name.value));
            if numbers.len() != piece.parameters.len() || !in_order {
                return self.fail(
                    Code::Mismatch,
                    span,
                    format!(
                        "the piece `{name}` takes {}, in order",
                        notation::counted(piece.parameters.len(), "number")
                    ),
                );
            }
            return Ok(Step::Carry { span, piece: Some(index), carrier: carrier.clone()?, args: numbers });
        }
        if name == "pad" {
            return match numbers[..] {
                [bits @ 1..=4096] => Ok(Step::Pad(span, bits as u32)),
                _ => self.fail(Code::Mismatch, span, "write `pad(BITS)`, with 1 to 4096 bits"),
            };
        }
        if !name.is_empty() && !self.scopes[context.scope.ok_or(Failed)?.index()].names.contains_key(name) {
            let slots = context.scope.iter().flat_map(|format| self.scopes[format.index()].names.keys().copied());
            let known = pieces.iter().map(|(piece, _)| &*piece.name.value).chain(slots).chain(["pad"]);
            return Err(self.report(
                Diagnostic::new(Code::UnknownName, span, format!("there is no piece or slot `{name}`"))
                    .suggest(name, known),
            ));
        }
        let parts = match self.meaning(context, expr)? {
            Meaning::Array(store) => {
                let terms = self.terms();
                (0..terms[store].count)
                    .map(|index| terms.number(index.into()))
                    .collect::<Vec<_>>()
                    .into_iter()
                    .map(|index| terms.add(Term::Entry(store, index)))
                    .collect()
            }
            meaning => vec![self.as_value(context, meaning, span).and_then(|value| self.integer(&value, span))?],
        };
        // Each entry of a whole array follows the one before it in the stream.
        let steps = all(parts.into_iter().map(|part| {
            let Some(slices) = self.slices(context, part) else {
                return self.fail(Code::Mismatch, span, "expected a piece, or bits of a slot");
            };
            let width = slices.iter().map(|slice| slice.bits.width()).sum();
            let carrier = Carrier { width, lines: vec![(Bits::run(0, width), Load::Slices(slices), span)] };
            Ok(Step::Carry { span, piece: None, carrier, args: Vec::new() })
        }))?;
        Ok(match <[Step; 1]>::try_from(steps) {
            Ok([only]) => only,
            Err(steps) => Step::Options(vec![(
                false,
                steps.into_iter().map(|step| Choice { step, is_optional: false, tied_to: None }).collect(),
            )]),
        })
    }

    /// The layout that `path` makes; nothing if it leaves a gap in an array.
    fn layout(&mut self, unit: UnitId, path: &Path, span: Span) -> Resolved<Option<Layout>> {
        let (mut elements, mut offset) = (Vec::new(), 0u32);
        for step in &path.steps {
            let (span, piece, width) = match step {
                Step::Carry { span, piece, carrier, .. } => (*span, *piece, carrier.width),
                Step::Pad(span, bits) => (*span, None, offset.next_multiple_of(*bits) - offset),
                Step::Options(_) => continue,
            };
            elements.push(Element { span, piece, offset, width });
            offset += width;
            if offset as usize > 8 * limits::BUNDLE_BYTES {
                return self.fail(Code::Limit, span, format!("a bundle has at most {} bytes", limits::BUNDLE_BYTES));
            }
        }
        let granule = 8 * self.model[unit].granule as u32;
        if offset == 0 || !offset.is_multiple_of(granule) {
            let message = format!(
                "this layout can have {}, and a bundle is one or more units of {granule}",
                notation::counted(offset, "bit")
            );
            return Err(self.report(
                Diagnostic::new(Code::Malformed, span, message).help(format!("`pad({granule})` fills a unit up")),
            ));
        }
        let (line, size) = (self.model[unit].layout_lines.len() - 1, offset as usize / 8);
        let fixed = vec![Cube::ANY; size.div_ceil(16)];
        let mut layout =
            Layout { size, line, is_else: path.is_else, lens: Vec::new(), fixed, moves: Vec::new(), elements };
        let last = layout.elements.iter().rposition(|element| element.piece.is_some());
        let mut lines = Vec::new();
        for (index, step) in path.steps.iter().enumerate() {
            if let Step::Carry { carrier, args, .. } = step {
                let args = [&[(offset / granule).into(), (Some(index) == last).into()], &args[..]].concat();
                lines.extend(carrier.lines.iter().map(|line| (index, line, args.clone())));
            }
        }
        for (element, (bits, load, span), args) in &lines {
            if let Load::Slices(slices) = load {
                self.add_moves(&mut layout, *element, bits, slices, args, *span)?;
            }
        }
        let mut lens = vec![0; self.model.stores.len()];
        for &store in &self.model[unit].stores {
            let mut entries: Vec<u32> =
                layout.moves.iter().filter(|each| each.store == store).map(|each| each.entry).collect();
            entries.sort_unstable();
            entries.dedup();
            if entries.last().is_some_and(|&last| last as usize >= entries.len()) {
                return Ok(None);
            }
            lens[store.index()] = entries.len() as u32;
            layout.lens.push(entries.len() as u32);
        }
        let cells = vec![
            0;
            self.model[unit]
                .stores
                .last()
                .map_or(0, |&last| self.model.terms[last].first_cell + limits::SLOT_ENTRIES as usize)
        ];
        let scene = Scene { cells: &cells, lens: &lens, ..Scene::EMPTY };
        for (element, (bits, load, span), args) in &lines {
            if let Load::Constant(term) = load {
                let value = self
                    .model
                    .terms
                    .eval(*term, args, &scene)
                    .filter(|&value| Range::unsigned(bits.width()).contains(value));
                let Some(value) = value else {
                    return self.fail(
                        Code::TooWide,
                        *span,
                        format!("in some layout, this does not fit {}", notation::counted(bits.width(), "bit")),
                    );
                };
                self.add_constant(&mut layout, *element, Cube::new(bits.mask(), bits.scatter(value as u128)));
            }
        }
        Ok(Some(layout))
    }

    fn add_moves(
        &mut self,
        layout: &mut Layout,
        element: usize,
        place: &Bits,
        slices: &[Slice],
        args: &[i128],
        span: Span,
    ) -> Resolved<()> {
        let mut done = 0;
        for slice in slices {
            let (store, count) = (slice.store, self.model.terms[slice.store].count);
            let entry =
                self.model.terms.eval(slice.entry, args, &Scene::EMPTY).and_then(|entry| u32::try_from(entry).ok());
            let Some(entry) = entry.filter(|&entry| entry < count) else {
                let mistake = Diagnostic::new(
                    Code::TooWide,
                    span,
                    format!("`{}` has only {}", self.model[store].about.name, notation::counted(count, "entry")),
                );
                return Err(self.report(mistake.also(layout.elements[element].span, "with these arguments")));
            };
            for source in slice.bits.runs() {
                let mut low = source.low;
                for &run in place.slice(&Bits::run(done, source.width)).runs() {
                    for (from, at, width) in image_runs(&layout.elements[element], run, self.model.big_endian) {
                        layout.moves.push(Move {
                            store,
                            entry,
                            low: low + from - run.low,
                            at,
                            width,
                            element: element as u32,
                            span,
                        });
                    }
                    low += run.width;
                }
                done += source.width;
            }
        }
        Ok(())
    }

    fn add_constant(&self, layout: &mut Layout, element: usize, constant: Cube) {
        for &run in Bits::from_mask(constant.mask).runs() {
            for (low, at, width) in image_runs(&layout.elements[element], run, self.model.big_endian) {
                for bit in 0..width {
                    let (chunk, place) = (&mut layout.fixed[(at + bit) as usize / 128], (at + bit) % 128);
                    chunk.mask |= 1 << place;
                    chunk.value |= (constant.value >> (low + bit) & 1) << place;
                }
            }
        }
    }
}

/// Each of `paths`, followed by each way through `choices`; nothing if that makes more than `room`.
fn extend<'s>(mut paths: Vec<Path<'s>>, choices: &'s [Choice], room: usize) -> Option<Vec<Path<'s>>> {
    for choice in choices {
        let mut longer = Vec::new();
        for mut path in paths {
            let decided =
                path.decided.iter().find(|(entry, _)| Some(*entry) == choice.tied_to).map(|(_, taken)| *taken);
            if choice.is_optional && decided != Some(true) {
                let mut without = path.clone();
                without.decided.extend(choice.tied_to.map(|entry| (entry, false)));
                longer.push(without);
            }
            if !choice.is_optional || decided != Some(false) {
                path.decided.extend(choice.tied_to.map(|entry| (entry, true)));
                if let Step::Options(options) = &choice.step {
                    for (is_else, option) in options {
                        longer.extend(extend(
                            vec![Path { is_else: path.is_else || *is_else, ..path.clone() }],
                            option,
                            room,
                        )?);
                    }
                } else {
                    path.steps.push(&choice.step);
                    longer.push(path);
                }
            }
            if longer.len() > room || longer.last().is_some_and(|path| path.steps.len() > 8 * limits::BUNDLE_BYTES) {
                return None;
            }
        }
        paths = longer;
    }
    Some(paths)
}

/// Where `run` of `element` lies in the image: for each stretch, its lowest bit in the element and in the
/// image, and its width.
fn image_runs(element: &Element, run: Run, big_endian: bool) -> Vec<(u32, u32, u32)> {
    if !big_endian {
        return vec![(run.low, element.offset + run.low, run.width)];
    }
    let (mut stretches, mut low) = (Vec::new(), run.low);
    while low <= run.high() {
        let from_start = element.offset + element.width - 1 - low;
        let width = (from_start % 8 + 1).min(run.high() + 1 - low);
        stretches.push((low, from_start / 8 * 8 + 7 - from_start % 8, width));
        low += width;
    }
    stretches
}
