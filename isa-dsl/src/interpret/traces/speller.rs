//! Prints lines phrase by phrase, from decision trees that grow as the code leads, and says which phrases they were.

use rustc_hash::FxHashMap;

use super::forest::{Forest, NodeId, Probe};
use super::frame::{self, Element};
use super::observe::Observer;
use super::outline::Outlines;
use super::phrase::{self, Edges, Naming, Printed, Setting, Token};
use super::placing;
use super::syntax::{Automaton, LabelNames, MARK, State};
use crate::bits::ones;
use crate::interpret::assembler::lines;
use crate::interpret::solver::tokens;
use crate::limits;
use crate::lower::program::{LineId, Lowering, Piece, Site};
use crate::term::{Printer, Reads, Scene, Style};

/// The leaf of a phrase or line that is left to the search.
const REFUSED: u32 = u32::MAX;
/// So many floats are remembered with their text.
const FLOATS: usize = 4096;
/// Targets are followed only this far from 0, where no way to write an address wraps.
const REACH: i128 = 1 << 61;

/// Gives the targets of a listing their names.
pub trait Namer {
    /// Takes the last target of `printer`, and rewrites it.
    fn name_target(&self, printer: &mut Printer) -> Naming;
}

/// Where a line stands, and the root of the tree that finds its frame.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub line: LineId,
    pub site: Site,
    /// Whether any of its texts has a target.
    pub has_label: bool,
    root: NodeId,
}

#[derive(Debug)]
pub struct Phrase {
    pub line: LineId,
    pub site: Site,
    pub pieces: Box<[Piece]>,
    pub reads: Reads,
    /// Of the tree that finds its spelling.
    root: NodeId,
}

/// A phrase as the assembler reads it. Spellings that differ only in their remarks, or in where their inputs come
/// from, have the same.
#[derive(Debug)]
pub struct Wording {
    pub phrase: u32,
    pub tokens: Vec<Token>,
    /// Whether a line that begins with it can only be taken for its own, once that is asked.
    is_unmistakable: Option<bool>,
}

#[derive(Debug)]
struct Spelling {
    printed: Box<[Printed]>,
    wording: u32,
    edges: Edges,
    has_colon: bool,
}

#[derive(Debug)]
struct Frame {
    phrases: Box<[u32]>,
    /// Those of its phrases that may have a target.
    with_labels: Box<[u32]>,
    /// Nothing if it is one phrase with the whole line.
    start: Option<State>,
}

/// A phrase within a line that has been printed.
#[derive(Clone, Copy, Debug)]
pub struct Said {
    pub wording: u32,
    pub setting: Setting,
    /// The index of the first of its inputs.
    pub inputs: u32,
}

/// The phrases of the lines of one word or bundle.
#[derive(Debug, Default)]
pub struct Speech {
    pub phrases: Vec<Said>,
    /// Their numbers, and the addresses of their targets.
    pub inputs: Vec<i128>,
    /// The indices of the inputs that are labels.
    pub labels: Vec<u32>,
    /// Whether a line has a target, with a label or without.
    pub has_target: bool,
}

/// How far a [`Speech`] had come.
type Mark = [usize; 3];

impl Speech {
    fn mark(&self) -> Mark {
        [self.phrases.len(), self.inputs.len(), self.labels.len()]
    }

    pub fn truncate(&mut self, [phrases, inputs, labels]: Mark) {
        self.phrases.truncate(phrases);
        self.inputs.truncate(inputs);
        self.labels.truncate(labels);
    }
}

#[derive(Debug)]
pub struct Speller {
    forest: Forest,
    outlines: Outlines,
    pub automaton: Automaton,
    roots: FxHashMap<(LineId, Site), NodeId>,
    frames: Vec<Frame>,
    /// By root, the frame that has the whole line as one phrase.
    whole_frames: FxHashMap<NodeId, u32>,
    pub phrases: Vec<Phrase>,
    phrase_ids: FxHashMap<(LineId, Site, Box<[Piece]>), u32>,
    spellings: Vec<Spelling>,
    pub wordings: Vec<Wording>,
    wording_ids: FxHashMap<(u32, Vec<Token>), u32>,
    /// The text of a float, and whether that reads back as its bits.
    floats: FxHashMap<(u64, Style), (Box<str>, bool)>,
}

impl Speller {
    pub fn new(labels: LabelNames) -> Self {
        let (forest, outlines, roots, whole_frames, phrase_ids, wording_ids, floats) = Default::default();
        let (automaton, frames, phrases, spellings, wordings) = (Automaton::new(labels), vec![], vec![], vec![], vec![]);
        Self { forest, outlines, automaton, roots, frames, whole_frames, phrases, phrase_ids, spellings, wordings, wording_ids, floats }
    }

    pub fn place(&mut self, lowering: &Lowering, line: LineId, site: Site) -> Place {
        let reads = lowering.reads_of(line, Piece::Line);
        let site = Site { lens: site.lens.filter(|_| reads.any(Reads::LEN)), ..site };
        Place { line, site, has_label: reads.any(Reads::LABEL), root: *self.roots.entry((line, site)).or_insert_with(|| self.forest.plant()) }
    }

    /// Whether the line at `place` may have a target. It is quicker to ask this than to print the line.
    #[inline]
    pub fn may_have_target(&mut self, lowering: &mut Lowering, place: Place, scene: &Scene) -> bool {
        let Some(frame) = self.frame(lowering, place, scene) else { return true };
        (0..self.frames[frame].with_labels.len()).any(|at| {
            let spelling = self.spelling(lowering, self.frames[frame].with_labels[at], scene);
            spelling.is_none_or(|id| self.spellings[id].printed.iter().any(|each| matches!(each.token, Token::Label(_))))
        })
    }

    /// Prints the line at `place`, and adds its phrases to `speech`. Without a `namer`, it only prints, and leaves the
    /// targets in `printer`. Gives whether the line is one phrase; nothing if it is left to the search.
    pub fn spell(
        &mut self,
        lowering: &mut Lowering,
        place: Place,
        scene: &Scene,
        namer: Option<&dyn Namer>,
        printer: &mut Printer,
        speech: &mut Speech,
    ) -> Option<bool> {
        let (mut frame, mark) = (self.frame(lowering, place, scene)?, speech.mark());
        while self.spell_frame(lowering, frame, scene, namer, printer, speech)? {
            speech.truncate(mark);
            frame = self.whole_frame(lowering, place) as usize;
        }
        Some(self.frames[frame].start.is_none())
    }

    /// Gives whether the assembler might cut the line otherwise.
    fn spell_frame(
        &mut self,
        lowering: &mut Lowering,
        frame: usize,
        scene: &Scene,
        namer: Option<&dyn Namer>,
        printer: &mut Printer,
        speech: &mut Speech,
    ) -> Option<bool> {
        let (mut state, mut before) = (self.frames[frame].start.filter(|_| namer.is_some()), Setting::default());
        // The phrases from `last` on end where the next begins.
        let (mut first_wording, mut last, mut has_colon) = (None, speech.phrases.len(), false);
        printer.clear();
        for at in 0..self.frames[frame].phrases.len() {
            let id = self.spelling(lowering, self.frames[frame].phrases[at], scene)?;
            let (Self { spellings, automaton, outlines, floats, .. }, terms) = (&mut *self, &lowering.terms);
            let Spelling { ref printed, wording, edges, has_colon: is_colon } = spellings[id];
            let mut said = Said { wording, setting: before.with(edges.own), inputs: speech.inputs.len() as u32 };
            for Printed { token, term, is_remark } in printed {
                let start = printer.line.len();
                match token {
                    Token::String(string) => printer.push(string),
                    &Token::Number(style @ Style::Float { exponent, fraction }, _) => {
                        let bits = terms.eval(*term, &[], scene)? as u64 & ones(1 + exponent + fraction) as u64;
                        (push_float(floats, printer, bits, style) || *is_remark).then_some(())?;
                        speech.inputs.extend((!is_remark).then_some(i128::from(bits)));
                    }
                    &Token::Number(style, _) => {
                        let value = terms.eval(*term, &[], scene)?;
                        printer.number(value, false, style);
                        speech.inputs.extend((!is_remark).then_some(value));
                    }
                    Token::Label(label) => {
                        printer.label(terms, *label, terms.eval(*term, &[], scene)?, scene)?;
                        let (Some(namer), Some(target)) = (namer, printer.targets.last()) else { continue };
                        let address = target.address;
                        (address.abs() < REACH && i128::from(scene.end.max(scene.here)) < REACH).then_some(())?;
                        let naming = namer.name_target(printer);
                        speech.labels.extend((naming != Naming::Address).then_some(speech.inputs.len() as u32));
                        speech.inputs.push(address);
                        (said.setting, speech.has_target) = (said.setting.with(Setting::of_naming(naming)), true);
                    }
                }
                let read = if *is_remark { b" " } else { &printer.line.as_bytes()[start..] };
                state = state.map(|state| automaton.read(terms, &mut outlines.strings, state, read));
            }
            state = state.map(|state| automaton.read(terms, &mut outlines.strings, state, &[MARK]));
            if !edges.is_empty {
                speech.phrases[last..].iter_mut().for_each(|said| said.setting = said.setting.with(edges.for_previous));
                (last, first_wording) = (speech.phrases.len(), first_wording.or(Some(wording as usize)));
            }
            (before, has_colon) = (edges.next(before), has_colon || is_colon);
            speech.phrases.push(said);
        }
        let text = printer.finish();
        if namer.is_some() {
            let is_label = has_colon && lines::Piece { text, start: 0 }.label().is_some();
            (!is_label && self.is_unmistakable(lowering, first_wording?)).then_some(())?;
        }
        Some(state.is_some_and(|state| self.automaton.is_stray(state)))
    }

    #[inline]
    fn is_unmistakable(&mut self, lowering: &mut Lowering, wording: usize) -> bool {
        let Wording { phrase, tokens, is_unmistakable } = &mut self.wordings[wording];
        *is_unmistakable.get_or_insert_with(|| match tokens.first() {
            Some(Token::String(start)) => placing::is_unmistakable(lowering, self.phrases[*phrase as usize].line, start.trim_start()),
            _ => false,
        })
    }

    #[inline]
    fn frame(&mut self, lowering: &mut Lowering, place: Place, scene: &Scene) -> Option<usize> {
        let known = self.forest.find(place.root, &Probe { terms: &lowering.terms, args: &[], scene });
        Some(known.or_else(|| self.learn_frame(lowering, place, scene))? as usize)
    }

    #[inline]
    fn spelling(&mut self, lowering: &mut Lowering, phrase: u32, scene: &Scene) -> Option<usize> {
        let known = self.forest.find(self.phrases[phrase as usize].root, &Probe { terms: &lowering.terms, args: &[], scene });
        known.or_else(|| self.learn_spelling(lowering, phrase, scene)).filter(|&id| id != REFUSED).map(|id| id as usize)
    }

    fn has_room(&self) -> bool {
        self.frames.len() + self.spellings.len() < limits::TRACES
    }

    #[cold]
    fn learn_frame(&mut self, lowering: &mut Lowering, place: Place, scene: &Scene) -> Option<u32> {
        self.has_room().then_some(())?;
        let mut observer = Observer { lowering, line: place.line, site: place.site, scene, tests: Vec::new() };
        let (elements, tests) = (frame::of_line(&mut observer, &mut self.outlines), observer.tests);
        let frame = match elements {
            None => self.whole_frame(lowering, place),
            Some(elements) => {
                let pieces = |phrase: &[Element]| {
                    phrase.iter().filter_map(|element| if let Element::Piece(piece) = element { Some(*piece) } else { None }).collect()
                };
                let phrases = elements.split_inclusive(|element| matches!(element, Element::Cut)).map(pieces).collect();
                let start = self.automaton.start(&lowering.terms, &mut self.outlines.strings, &elements);
                self.add_frame(lowering, place, phrases, Some(start))
            }
        };
        self.forest.add(place.root, &tests, &Probe { terms: &lowering.terms, args: &[], scene }, frame);
        Some(frame)
    }

    fn whole_frame(&mut self, lowering: &Lowering, place: Place) -> u32 {
        self.whole_frames.get(&place.root).copied().unwrap_or_else(|| {
            let frame = self.add_frame(lowering, place, vec![[Piece::Line].into()], None);
            self.whole_frames.insert(place.root, frame);
            frame
        })
    }

    fn add_frame(&mut self, lowering: &Lowering, place: Place, phrases: Vec<Box<[Piece]>>, start: Option<State>) -> u32 {
        let phrase = |pieces: Box<[Piece]>| {
            let reads = pieces.iter().fold(Reads::default(), |all, &piece| all | lowering.reads_of(place.line, piece));
            let site = Site { lens: place.site.lens.filter(|_| reads.any(Reads::LEN)), ..place.site };
            *self.phrase_ids.entry((place.line, site, pieces)).or_insert_with_key(|(line, _, pieces)| {
                self.phrases.push(Phrase { line: *line, site, pieces: pieces.clone(), reads, root: self.forest.plant() });
                self.phrases.len() as u32 - 1
            })
        };
        let phrases: Box<[u32]> = phrases.into_iter().map(phrase).collect();
        let with_labels = phrases.iter().copied().filter(|&each| self.phrases[each as usize].reads.any(Reads::LABEL)).collect();
        self.frames.push(Frame { phrases, with_labels, start });
        self.frames.len() as u32 - 1
    }

    #[cold]
    fn learn_spelling(&mut self, lowering: &mut Lowering, phrase: u32, scene: &Scene) -> Option<u32> {
        self.has_room().then_some(())?;
        let Phrase { line, site, ref pieces, reads, root } = self.phrases[phrase as usize];
        let mut observer = Observer { lowering, line, site, scene, tests: Vec::new() };
        // The entries of a program's pool are searched for, which no trace follows.
        let printed = (!reads.any(Reads::POOL)).then(|| phrase::printed(&mut observer, pieces)).flatten();
        let id = printed.map_or(REFUSED, |printed| {
            let tokens = phrase::read_tokens(&printed);
            let (edges, has_colon) = (Edges::of(&tokens), tokens.iter().any(|token| matches!(token, Token::String(string) if string.contains(':'))));
            let wording = *self.wording_ids.entry((phrase, tokens)).or_insert_with_key(|(_, tokens)| {
                self.wordings.push(Wording { phrase, tokens: tokens.clone(), is_unmistakable: None });
                self.wordings.len() as u32 - 1
            });
            self.spellings.push(Spelling { printed: printed.into(), wording, edges, has_colon });
            self.spellings.len() as u32 - 1
        });
        let tests = observer.tests;
        self.forest.add(root, &tests, &Probe { terms: &lowering.terms, args: &[], scene }, id);
        Some(id)
    }
}

/// Prints a float, and says whether it is a decimal that reads back as `bits`.
fn push_float(floats: &mut FxHashMap<(u64, Style), (Box<str>, bool)>, printer: &mut Printer, bits: u64, style: Style) -> bool {
    if floats.len() == FLOATS {
        floats.clear();
    }
    let (text, reads_back) = floats.entry((bits, style)).or_insert_with(|| {
        let mut own = Printer::default();
        own.number(bits.into(), false, style);
        let read = tokens::number(own.line.as_bytes(), 0, style);
        let reads_back = read == Some((Some(bits.into()), own.line.len())) && own.line.ends_with(|last: char| last.is_ascii_digit());
        (own.line.into(), reads_back)
    });
    printer.line.push_str(text);
    *reads_back
}
