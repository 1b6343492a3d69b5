//! Cuts a line into *phrases*, such as a mnemonic, a register or a swizzle, which are printed and encoded one by one.
//!
//! The rows that are taken outside the phrases, that of the opcode among them, make the line's *frame*. A cut lies only
//! where no word or number can go on across it, so that a phrase reads the same on its own as within its line.

use isa_runtime::__private::encoder::tokens;

use super::observe::Observer;
use super::outline::{Outline, Outlines, WAYS};
use crate::lower::program::Piece;
use crate::model::Kind;
use crate::term::{Terms, Text, TextId};

/// An opcode that begins like more others than this is not cut.
const RIVALS: usize = 64;

/// What a frame is a list of.
#[derive(Clone, Debug)]
pub enum Element {
    Piece(Piece),
    /// A row begins, which ends at its [`Piece::Take`]. The assembler tries these texts before it and after it.
    Rivals {
        earlier: Vec<TextId>,
        later: Vec<TextId>,
    },
    /// A phrase ends.
    Cut,
}

impl Element {
    pub fn piece(&self) -> Option<Piece> {
        if let Self::Piece(piece) = self { Some(*piece) } else { None }
    }
}

/// For each of `phrases`, how many before it the last row begins that has others after it; nothing if such a row begins
/// after a choice within a phrase.
pub fn rows<'a>(terms: &Terms, phrases: impl Iterator<Item = &'a [Element]>) -> Option<Vec<Option<u8>>> {
    let (mut rows, mut distance) = (Vec::new(), None::<u8>);
    for phrase in phrases {
        let is_fixed = |element: &Element| !matches!(element, Element::Piece(Piece::Text(text)) if terms.as_literal(*text).is_none());
        if let Some(start) =
            phrase.iter().rposition(|element| matches!(element, Element::Rivals { later, .. } if !later.is_empty()))
        {
            distance = Some(phrase[..start].iter().all(is_fixed).then_some(0)?);
        }
        rows.push(distance);
        distance = distance.map(|distance| distance.saturating_add(1));
    }
    Some(rows)
}

/// Whether `pieces` never have text.
pub fn is_mute(terms: &Terms, pieces: &[Piece]) -> bool {
    pieces.iter().all(|piece| match *piece {
        Piece::Text(text) => matches!(terms[text], Text::Default(..)),
        other => other != Piece::Line,
    })
}

/// The frame of the line that `observer` is at; nothing if the line has no text, or is best read as a whole.
pub fn of_line(observer: &mut Observer, outlines: &mut Outlines) -> Option<Vec<Element>> {
    let (model, line) = (observer.lowering.model(), observer.line);
    let word = line.1.map(|word| &model[line.0].lines[word]);
    let mut framer = Framer { observer, outlines, elements: Vec::new() };
    word.inspect(|word| framer.add_string(&word.before));
    match word.filter(|word| model[word.word.format].kind == Kind::Opcodes) {
        Some(word) => framer.add_opcode(word.word.format)?,
        None => {
            let text = framer.observer.lowering.line_text(line)?;
            framer.add(text, true)?;
        }
    }
    word.inspect(|word| framer.add_string(&word.after));
    Some(framer.with_cuts())
}

struct Framer<'a, 'o, 'd> {
    observer: &'a mut Observer<'o, 'd>,
    outlines: &'a mut Outlines,
    elements: Vec<Element>,
}

impl Framer<'_, '_, '_> {
    /// Adds a string in two pieces, since its last marks go with what follows: `add` and ` $r`.
    fn add_string(&mut self, string: &str) {
        let bytes = string.as_bytes();
        let marks_end = bytes.iter().rposition(|&byte| !tokens::is_word(byte)).map_or(0, |last| last + 1);
        let (head, tail) = string
            .split_at(bytes[..marks_end].iter().rposition(|&byte| tokens::is_word(byte)).map_or(0, |last| last + 1));
        let pieces = [head, tail].into_iter().filter(|piece| !piece.is_empty());
        self.elements
            .extend(pieces.map(|piece| Element::Piece(Piece::Text(self.observer.lowering.terms.literal(piece)))));
    }

    fn add_opcode(&mut self, table: crate::model::FormatId) -> Option<()> {
        let (row, index, text) = self.observer.opcode()?;
        let (start, lowering) = (self.elements.len(), &mut *self.observer.lowering);
        (!self.outlines.of(&lowering.terms, text).may_be_blank).then_some(())?;
        self.elements.push(Element::Rivals { earlier: Vec::new(), later: Vec::new() });
        self.add(text, true)?;
        let lowering = &mut *self.observer.lowering;
        let strings = self.elements[start..].iter().map_while(|element| match element {
            Element::Piece(Piece::Text(text)) => lowering.terms.as_literal(*text),
            _ => Some(""),
        });
        // A row within the text may have a rival, but the line has this mnemonic all the same.
        let mnemonic: String = strings.collect();
        let trie = lowering.trie(table);
        let mut rivals: Vec<u32> =
            trie.compatible(&mnemonic).filter(|&rival| rival != index).take(RIVALS + 1).collect();
        (rivals.len() <= RIVALS).then_some(())?;
        rivals.sort_unstable();
        rivals.dedup();
        let variants = &lowering.model()[table].variants;
        let texts = |rows: &[u32]| rows.iter().filter_map(|&rival| variants[rival as usize].text).collect();
        let (earlier, later) = rivals.split_at(rivals.partition_point(|&rival| rival < index));
        self.elements[start] = Element::Rivals { earlier: texts(earlier), later: texts(later) };
        self.elements.push(Element::Piece(Piece::Take(row, index)));
        Some(())
    }

    /// Adds `text`. If it is all of the line, it is cut however few ways it has.
    fn add(&mut self, text: TextId, is_all: bool) -> Option<()> {
        let terms = &self.observer.lowering.terms;
        let outline = self.outlines.of(terms, text);
        let is_large = outline.ways > WAYS && outline.has_cut;
        match terms[text].clone() {
            Text::Literal(symbol) => {
                let string = terms[symbol].to_owned();
                self.add_string(&string);
            }
            Text::Warn(..) => {}
            Text::Hole(_, inner) => self.add(inner, is_all)?,
            Text::Sequence(parts) => {
                let is_text = |part: &&TextId| !matches!(terms[**part], Text::Default(..) | Text::Warn(..));
                let is_all = is_all && parts.iter().filter(is_text).count() == 1;
                parts.iter().try_for_each(|&part| self.add(part, is_all))?;
            }
            Text::Call(..) if is_large || is_all => {
                let body = self.observer.expand(text)?;
                self.add(body, is_all)?;
            }
            Text::Pick(row, cells) if is_large || is_all && cells.len() == 1 && !outline.may_be_blank => {
                let index = self.observer.observe(row)? as usize;
                if cells.len() == 1 || self.outlines.opens(&self.observer.lowering.terms, &cells, index) {
                    self.elements
                        .push(Element::Rivals { earlier: cells[..index].to_vec(), later: cells[index + 1..].to_vec() });
                    self.add(cells[index], is_all)?;
                    self.elements.push(Element::Piece(Piece::Take(row, index as u32)));
                } else {
                    self.elements.push(Element::Piece(Piece::Text(text)));
                }
            }
            _ => self.elements.push(Element::Piece(Piece::Text(text))),
        }
        Some(())
    }

    /// The elements, with a cut after each phrase. Small phrases are joined, unless they reach into other lines, where
    /// each way of theirs would multiply the ways of a group.
    fn with_cuts(self) -> Vec<Element> {
        let Self { observer, outlines, elements } = self;
        let text_of =
            |element: &Element| if let Element::Piece(Piece::Text(text)) = element { Some(*text) } else { None };
        let reads_others: Vec<bool> =
            elements.iter().map(|element| text_of(element).is_some_and(|text| observer.reads_others(text))).collect();
        let terms = &observer.lowering.terms;
        let is_default =
            |element: &Element| text_of(element).is_some_and(|text| matches!(terms[text], Text::Default(..)));
        let string_of = |element: &Element| terms.as_literal(text_of(element)?);
        let own: Vec<Outline> = elements
            .iter()
            .map(|element| text_of(element).map_or(Outline::EMPTY, |text| outlines.of(terms, text)))
            .collect();
        let joined =
            |range: std::ops::Range<usize>| own[range].iter().fold(Outline::EMPTY, |all, &each| all.then(each));
        let may_cut = |&at: &usize| {
            let is_marks = |string: &str| string.bytes().next().is_some_and(|first| !tokens::is_word(first));
            let leads_in = string_of(&elements[at - 1]).is_some_and(is_marks) && text_of(&elements[at]).is_some();
            !matches!(elements[at - 1], Element::Rivals { .. })
                && (!leads_in || is_default(&elements[at]) || string_of(&elements[at]).is_some())
                && !joined(at..elements.len()).may_cling
        };
        let (mut cuts, mut last) = (Vec::<usize>::new(), 0..0);
        for end in (1..elements.len()).filter(may_cut).chain([elements.len()]) {
            // The end of a row adds no way, unless it is the opcode's.
            let ends_row = end < elements.len()
                && elements[last.end..end].iter().all(|element| matches!(element, Element::Piece(Piece::Take(..))));
            let is_joined = (ends_row || joined(last.start..end).ways <= WAYS)
                && !reads_others[last.start..end].contains(&true)
                && !elements[last.start..end].iter().any(is_default);
            if is_joined || last.is_empty() {
                last.end = end;
            } else {
                cuts.push(last.end);
                last = last.end..end;
            }
        }
        let mut framed = Vec::new();
        for (at, element) in elements.into_iter().enumerate() {
            framed.extend(cuts.contains(&at).then_some(Element::Cut));
            framed.push(element);
        }
        framed.push(Element::Cut);
        framed
    }
}
