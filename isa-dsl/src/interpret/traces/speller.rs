//! Prints lines phrase by phrase, from decision trees that grow as the code leads, and says which phrases they were.

use rustc_hash::FxHashMap;

use super::forest::{Forest, LAST_LEAF, Root};
use super::frame::{self, Element};
use super::observe::Observer;
use super::outline::Outlines;
use super::phrase::{self, Sequel, Token};
use super::placing;
use super::speech::{Said, Speech};
use super::syntax::{Automaton, LabelNames, SAFE, State};
use super::voice::{Chars, Stock, Voice};
use crate::interpret::assembler::lines;
use crate::limits;
use crate::lower::program::{LineId, Lowering, Piece, Site};
use crate::term::{Flat, Namer, Printer, Reads, Scene, TermId};

/// The leaf of a phrase or line that is left to the search.
const REFUSED: u32 = LAST_LEAF;

/// Where a line stands, and the root of the tree that finds its frame.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub line: LineId,
    pub site: Site,
    /// Whether any of its texts has a target.
    pub has_label: bool,
    root: Root,
}

#[derive(Debug)]
pub struct Phrase {
    pub line: LineId,
    pub site: Site,
    pub pieces: Box<[Piece]>,
    pub reads: Reads,
    /// Of the tree that finds its spelling.
    root: Root,
}

/// A phrase as the assembler reads it. Spellings that differ only in their remarks, or in where their inputs come
/// from, have the same.
#[derive(Debug)]
pub struct Wording {
    phrase: u32,
    pub tokens: Vec<Token>,
}

/// One way in which a phrase prints.
#[derive(Debug)]
struct Spelling {
    chars: Chars,
    wording: u32,
    sequel: Option<Sequel>,
    /// See [`super::outline::Outline::is_greedy`].
    is_greedy: bool,
    has_colon: bool,
    reads_place: bool,
    /// Whether a line that begins with it can only be taken for its own, once that is asked.
    is_unmistakable: Option<bool>,
}

/// Why a line has not been printed.
enum Hitch {
    /// That phrase is yet to be learnt for the bits at hand.
    Missing(u32),
    /// The assembler might cut the line otherwise.
    Stray,
    Refused,
}

/// A phrase and its [`Phrase::root`].
type Rooted = (u32, Root);

#[derive(Debug)]
struct Frame {
    /// Each with its [`Said::row`].
    phrases: Box<[(Rooted, Option<u8>)]>,
    /// For each of its phrases that has a label: a test that it passes whenever it prints one, and the phrase.
    with_labels: Box<[(Option<Flat>, Rooted)]>,
    /// Nothing if it is one phrase with the whole line.
    start: Option<State>,
    /// Whether it is chosen by an address or by other code.
    reads_place: bool,
}

pub struct Speller {
    pub forest: Forest<false>,
    outlines: Outlines,
    pub automaton: Automaton,
    roots: FxHashMap<(LineId, Site), Root>,
    frames: Vec<Frame>,
    /// By root, the frame that has the whole line as one phrase.
    whole_frames: FxHashMap<Root, u32>,
    phrases: Vec<Phrase>,
    phrase_ids: FxHashMap<(LineId, Site, Box<[Piece]>), u32>,
    label_tests: FxHashMap<u32, Option<TermId>>,
    spellings: Vec<Spelling>,
    stock: Stock,
    pub wordings: Vec<Wording>,
    wording_ids: FxHashMap<(u32, Vec<Token>), u32>,
    /// Those phrases of the line at hand that end where the next begins, and that may read on.
    greedy: Vec<usize>,
}

impl Speller {
    pub fn new(labels: LabelNames) -> Self {
        let (forest, outlines, roots, whole_frames, phrase_ids, wording_ids, stock) = Default::default();
        let (automaton, frames, phrases, spellings, wordings) =
            (Automaton::new(labels), vec![], vec![], vec![], vec![]);
        Self {
            forest,
            outlines,
            automaton,
            roots,
            frames,
            whole_frames,
            phrases,
            phrase_ids,
            label_tests: FxHashMap::default(),
            spellings,
            wordings,
            wording_ids,
            greedy: Vec::new(),
            stock,
        }
    }

    pub fn phrase_of(&self, wording: u32) -> &Phrase {
        &self.phrases[self.wordings[wording as usize].phrase as usize]
    }

    pub fn place(&mut self, lowering: &Lowering, line: LineId, site: Site) -> Place {
        let reads = lowering.reads_of(line, Piece::Line);
        let site = Site { lens: site.lens.filter(|_| reads.any(Reads::LEN)), ..site };
        Place {
            line,
            site,
            has_label: reads.any(Reads::LABEL),
            root: *self.roots.entry((line, site)).or_insert_with(|| self.forest.plant()),
        }
    }

    /// Whether the line at `place` may have a target. It is quicker to ask this than to print the line.
    #[inline]
    pub fn may_have_target(&mut self, lowering: &mut Lowering, place: Place, scene: &Scene) -> bool {
        let Some(frame) = self.frame(lowering, place, scene) else { return true };
        (0..self.frames[frame].with_labels.len()).any(|at| {
            let (test, (phrase, root)) = self.frames[frame].with_labels[at];
            if test.is_some_and(|test| self.forest.code.probe(&lowering.terms, &[], scene).quick(test) == 0) {
                return false;
            }
            let known = self.forest.find(root, &self.forest.code.probe(&lowering.terms, &[], scene));
            let id = known.or_else(|| self.learn_spelling(lowering, phrase, scene)).unwrap_or(REFUSED);
            self.spellings.get(id as usize).is_none_or(|spelling| self.stock.has_label(&spelling.chars))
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
        loop {
            match self.spell_frame(lowering, frame, scene, namer, printer, speech) {
                Ok(()) => return Some(self.frames[frame].start.is_none()),
                Err(Hitch::Missing(phrase)) => _ = self.learn_spelling(lowering, phrase, scene)?,
                Err(Hitch::Stray) => frame = self.whole_frame(lowering, place) as usize,
                Err(Hitch::Refused) => return None,
            }
            speech.truncate(mark);
        }
    }

    #[inline(always)]
    fn spell_frame(
        &mut self,
        lowering: &mut Lowering,
        frame: usize,
        scene: &Scene,
        namer: Option<&dyn Namer>,
        printer: &mut Printer,
        speech: &mut Speech,
    ) -> Result<(), Hitch> {
        let Self { frames, spellings, stock, automaton, outlines, forest, greedy, .. } = self;
        let (frame, terms, start) = (&frames[frame], &lowering.terms, speech.phrases.len());
        let (state, strings) = (frame.start.filter(|_| namer.is_some()).unwrap_or(SAFE), &mut outlines.strings);
        let (probe, mut first, mut has_colon, mut reads_place) =
            (forest.code.probe(terms, &[], scene), REFUSED, false, frame.reads_place);
        greedy.clear();
        printer.clear();
        let mut voice = Voice { terms, scene, automaton, strings, state, namer, printer, speech };
        for &((phrase, root), _) in &frame.phrases {
            let id = forest.find(root, &probe).ok_or(Hitch::Missing(phrase))?;
            let (spelling, inputs) = (spellings.get_mut(id as usize).ok_or(Hitch::Refused)?, voice.speech.inputs.len());
            let setting = voice.say(stock, &probe, &mut spelling.chars).ok_or(Hitch::Refused)?;
            if let Some(sequel) = spelling.sequel {
                while let Some(before) = greedy.pop() {
                    voice.speech.phrases[before].setting.sequel = sequel;
                }
                first = if first == REFUSED { id } else { first };
            }
            if spelling.is_greedy {
                greedy.push(voice.speech.phrases.len());
            }
            (has_colon, reads_place) = (has_colon | spelling.has_colon, reads_place | spelling.reads_place);
            voice.speech.phrases.push(Said { wording: spelling.wording, setting, inputs: inputs as u32, row: None });
        }
        let readers = voice.automaton.readers(voice.state);
        speech.reads_place |= reads_place;
        if readers.has_later {
            speech.phrases[start..].iter_mut().zip(&frame.phrases).for_each(|(said, (_, row))| said.row = *row);
        }
        let text = printer.finish();
        let is_label = || has_colon && lines::Piece { text, start: 0 }.label().is_some();
        if namer.is_some() && (is_label() || !self.is_unmistakable(lowering, first)) {
            return Err(Hitch::Refused);
        }
        if readers.has_stray { Err(Hitch::Stray) } else { Ok(()) }
    }

    /// Whether a line that begins with that spelling can only be taken for its own.
    #[inline]
    fn is_unmistakable(&mut self, lowering: &mut Lowering, spelling: u32) -> bool {
        let Some(Spelling { wording, is_unmistakable, .. }) = self.spellings.get_mut(spelling as usize) else {
            return false;
        };
        *is_unmistakable.get_or_insert_with(|| {
            let Wording { phrase, tokens } = &self.wordings[*wording as usize];
            let Some(Token::String(start)) = tokens.first() else { return false };
            placing::is_unmistakable(
                lowering,
                &mut self.outlines,
                self.phrases[*phrase as usize].line,
                start.trim_start(),
            )
        })
    }

    #[inline(always)]
    fn frame(&mut self, lowering: &mut Lowering, place: Place, scene: &Scene) -> Option<usize> {
        let known = self.forest.find(place.root, &self.forest.code.probe(&lowering.terms, &[], scene));
        Some(if let Some(known) = known { known } else { self.learn_frame(lowering, place, scene)? } as usize)
    }

    fn has_room(&self) -> bool {
        self.frames.len() + self.spellings.len() < limits::TRACES
    }

    #[cold]
    fn learn_frame(&mut self, lowering: &mut Lowering, place: Place, scene: &Scene) -> Option<u32> {
        self.has_room().then_some(())?;
        let mut observer = Observer { lowering, line: place.line, site: place.site, scene, tests: Vec::new() };
        let (elements, tests) = (frame::of_line(&mut observer, &mut self.outlines), observer.tests);
        let cut =
            elements.iter().flat_map(|elements| elements.split_inclusive(|element| matches!(element, Element::Cut)));
        let frame = match frame::rows(&lowering.terms, cut.clone()).filter(|_| elements.is_some()) {
            None => self.whole_frame(lowering, place),
            Some(rows) => {
                let (mut phrases, mut spelled) = (Vec::new(), Vec::new());
                for (phrase, row) in cut.zip(rows) {
                    let pieces: Box<[Piece]> = phrase.iter().filter_map(Element::piece).collect();
                    spelled.extend_from_slice(
                        &phrase[..phrase.len() - usize::from(frame::is_mute(&lowering.terms, &pieces))],
                    );
                    phrases.push((pieces, row));
                }
                let start = self.automaton.start(&lowering.terms, &mut self.outlines.strings, &spelled);
                self.add_frame(lowering, place, phrases, Some(start))
            }
        };
        self.frames[frame as usize].reads_place |=
            tests.iter().any(|&test| lowering.terms.facts(test).reads.any(Reads::ADDRESS | Reads::CODE));
        self.forest.add(place.root, &tests, frame, &lowering.terms, &[], scene);
        Some(frame)
    }

    fn whole_frame(&mut self, lowering: &mut Lowering, place: Place) -> u32 {
        self.whole_frames.get(&place.root).copied().unwrap_or_else(|| {
            let frame = self.add_frame(lowering, place, vec![([Piece::Line].into(), None)], None);
            self.whole_frames.insert(place.root, frame);
            frame
        })
    }

    fn add_frame(
        &mut self,
        lowering: &mut Lowering,
        place: Place,
        phrases: Vec<(Box<[Piece]>, Option<u8>)>,
        start: Option<State>,
    ) -> u32 {
        let (phrases, rows): (Vec<_>, Vec<_>) = phrases.into_iter().unzip();
        let phrase = |pieces: Box<[Piece]>| {
            let reads = pieces.iter().fold(Reads::default(), |all, &piece| all | lowering.reads_of(place.line, piece));
            let site = Site { lens: place.site.lens.filter(|_| reads.any(Reads::LEN)), ..place.site };
            *self.phrase_ids.entry((place.line, site, pieces)).or_insert_with_key(|(line, _, pieces)| {
                self.phrases.push(Phrase {
                    line: *line,
                    site,
                    pieces: pieces.clone(),
                    reads,
                    root: self.forest.plant(),
                });
                self.phrases.len() as u32 - 1
            })
        };
        let phrases: Vec<u32> = phrases.into_iter().map(phrase).collect();
        let phrases: Vec<_> = phrases.into_iter().map(|id| (id, self.phrases[id as usize].root)).collect();
        let with_test = |&(id, root): &Rooted| {
            let Phrase { line, site, ref pieces, reads, .. } = self.phrases[id as usize];
            let test = || {
                *self.label_tests.entry(id).or_insert_with(|| {
                    phrase::label_test(lowering, line, pieces).map(|test| lowering.term_at(test, site))
                })
            };
            Some((
                reads.any(Reads::LABEL).then(test)?.map(|test| self.forest.code.add(&lowering.terms, test)),
                (id, root),
            ))
        };
        let with_labels = phrases.iter().filter_map(with_test).collect();
        self.frames.push(Frame {
            phrases: phrases.into_iter().zip(rows).collect(),
            with_labels,
            start,
            reads_place: false,
        });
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
            let is_greedy = |piece: &Piece| match *piece {
                Piece::Text(text) => self.outlines.of(&observer.lowering.terms, text).is_greedy,
                _ => false,
            };
            let (is_greedy, sequel, has_colon) = (
                pieces.iter().any(is_greedy),
                Sequel::of(&tokens),
                tokens.iter().any(|token| matches!(token, Token::String(string) if string.contains(':'))),
            );
            let wording = *self.wording_ids.entry((phrase, tokens)).or_insert_with_key(|(_, tokens)| {
                self.wordings.push(Wording { phrase, tokens: tokens.clone() });
                self.wordings.len() as u32 - 1
            });
            let is_placed =
                |term: &TermId| observer.lowering.terms.facts(*term).reads.any(Reads::ADDRESS | Reads::CODE);
            let reads_place = observer.tests.iter().any(is_placed)
                || printed.iter().any(|each| {
                    matches!(each.token, Token::Label(_))
                        || matches!(each.token, Token::Number(..)) && is_placed(&each.term)
                });
            let terms = &observer.lowering.terms;
            let chars = self.stock.add(terms, &mut self.forest.code, &printed, frame::is_mute(terms, pieces));
            self.spellings.push(Spelling {
                chars,
                wording,
                sequel,
                is_greedy,
                has_colon,
                reads_place,
                is_unmistakable: None,
            });
            self.spellings.len() as u32 - 1
        });
        let tests = self.forest.joined(&mut observer.lowering.terms, &observer.tests);
        self.forest.add(root, &tests, id, &lowering.terms, &[], scene);
        Some(id)
    }
}
