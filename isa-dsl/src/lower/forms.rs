//! The forms of an instruction: where in its text a program builder puts the mnemonic, the operands and their modifiers.

use std::rc::Rc;

use isa_runtime::__private::builder::unmarked;
use rustc_hash::FxHashMap;

use super::words::{Part, Words, holes, is_mnemonic, operand_names};
use crate::model::{About, Effects, Format, FormatId, Kind, Model, Typed};
use crate::term::{Substitution, Terms, Text, TextId};

/// No more spellings of a hole than this are taken for modifiers.
const SPELLINGS: usize = 64;

/// One way to write an instruction.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Form {
    /// Its mnemonic and its operands, in order.
    pub pieces: Vec<Piece>,
    /// The fixed text after the last.
    pub end: String,
}

/// The mnemonic or an operand of a [`Form`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Piece {
    /// The name of the operand; nothing for the mnemonic.
    pub name: Option<String>,
    /// Whether its text can be empty.
    pub is_optional: bool,
    /// The fixed text before it.
    pub fixed: String,
    /// The comma or blank that its own text starts with.
    pub separator: &'static str,
    /// The fixed start of its word, such as the `index:` of `index:3`.
    pub prefix: String,
    /// The fixed end.
    pub suffix: String,
    /// The modifiers that it can have, in the order of the text and without their dots.
    pub modifiers: Vec<String>,
}

/// A row of an opcode table, or a format that is an instruction.
pub struct Mnemonic<'m> {
    /// What its mnemonic starts with.
    pub stem: String,
    /// Its prose; nothing if it has no name.
    pub about: Option<&'m About>,
    /// The format of its word.
    pub format: FormatId,
    /// Its forms, in the order of its texts.
    pub forms: Rc<[Form]>,
}

/// What a text can be, whatever the bits.
#[derive(Default)]
struct Outline {
    can_be_empty: bool,
    /// The first characters of what else it can be; `0` stands for a number.
    firsts: Vec<char>,
    /// Up to [`SPELLINGS`] of the strings without a number that it can be.
    spellings: Vec<String>,
    modifiers: Vec<String>,
}

/// Works out forms, and remembers what it has seen of the texts.
pub struct Forms<'m> {
    model: &'m Model,
    terms: Terms,
    outlines: FxHashMap<TextId, Rc<Outline>>,
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}

/// The words of a spelling such as `.abs.neg`.
fn dotted_words(spelling: &str) -> impl Iterator<Item = String> {
    let words = spelling.trim_end().strip_prefix('.').into_iter().flat_map(|rest| rest.split('.'));
    words
        .filter(|word| !word.is_empty() && word.chars().all(|each| each.is_alphanumeric() || each == '_'))
        .map(str::to_owned)
}

impl<'m> Forms<'m> {
    /// Those of `model`.
    pub fn new(model: &'m Model) -> Self {
        Self { model, terms: model.terms.clone(), outlines: FxHashMap::default() }
    }

    /// The instructions that a word of the format `id` can be.
    pub fn of(&mut self, id: FormatId) -> Vec<Mnemonic<'m>> {
        let (model, format) = (self.model, &self.model[id]);
        if format.kind != Kind::Opcodes {
            let (stem, forms) = self.forms(format, &format.effects);
            // Where a field of an enum names the instruction, each of its rows is one.
            let rows = format.mnemonic.iter().filter_map(Typed::word).flat_map(|word| model[word.format].named_rows());
            let named = rows.map(|(_, row)| (row.mnemonic.clone(), Some(&row.about)));
            let own = stem.replace("{name}", "");
            let own = (own.clone(), Some(&format.about).filter(|_| !own.is_empty()));
            return named
                .chain([own])
                .map(|(stem, about)| Mnemonic { stem, about, format: id, forms: forms.clone() })
                .collect();
        }
        let mut shared = FxHashMap::default();
        let rows = format.variants.iter().filter_map(|row| {
            let (id, inner) = row.word.as_ref().map(|word| (word.format, &model[word.format]))?;
            let (stem, forms) = match &row.effects {
                Some(effects) => self.forms(inner, effects),
                None => shared.entry(id).or_insert_with(|| self.forms(inner, &inner.effects)).clone(),
            };
            let stem = stem.replace("{name}", &row.mnemonic);
            Some(Mnemonic {
                about: Some(&row.about).filter(|about| !about.name.is_empty() && !stem.is_empty()),
                stem,
                format: id,
                forms,
            })
        });
        rows.collect()
    }

    /// The fixed start of the mnemonic of `format`, in which `{name}` stands for that of the row, and its forms.
    fn forms(&mut self, format: &Format, effects: &Effects) -> (String, Rc<[Form]>) {
        let words = format.text.and_then(|text| Words::of(&self.model.terms, text, effects));
        let (mut stem, mut forms) = (None, Vec::new());
        for (line, commas) in words.iter().flat_map(Words::lines_with_commas).filter(|(line, _)| !line.is_empty()) {
            let mnemonic = line.iter().position(|word| holes(word).any(|hole| hole == "name")).unwrap_or(0);
            // Marks before a mnemonic, such as one for its unit, are its prefix.
            let marks = if let Part::Literal(text) = line[mnemonic][0] {
                &text[..text.len() - unmarked(text).len()]
            } else {
                ""
            };
            let fixed = line[mnemonic].iter().map_while(|part| match *part {
                Part::Literal(text) => Some(text),
                Part::Hole("name", _) => Some("{name}"),
                _ => None,
            });
            stem.get_or_insert_with(|| fixed.collect::<String>()[marks.len()..].trim_end_matches('.').to_owned());
            let mut form = Form::default();
            for (index, word) in line.iter().enumerate() {
                form.end.push_str(if commas[index] { ", " } else { [" ", ""][usize::from(index == 0)] });
                let names = operand_names(index, word, format, effects);
                if index == mnemonic {
                    self.add_piece(&mut form, None, word);
                    form.pieces.last_mut().into_iter().for_each(|piece| marks.clone_into(&mut piece.prefix));
                } else {
                    self.add_word(&mut form, word, &names, is_mnemonic(index, word));
                }
            }
            add_new(&mut forms, [form]);
        }
        (stem.unwrap_or_default(), forms.into())
    }

    /// Adds a word whose operands are the holes `names`.
    fn add_word(&mut self, form: &mut Form, word: &[Part], names: &[&str], is_first: bool) {
        let literal = |part: &Part| if let Part::Literal(text) = part { Some((*text).to_owned()) } else { None };
        let is_operand = |part: &Part| matches!(part, Part::Hole(name, _) if names.contains(name));
        let Some(first) = word.iter().position(|part| literal(part).is_none()) else {
            return form.end.extend(word.iter().filter_map(literal));
        };
        if names.len() > 1 && !is_first {
            // Each operand has the holes that follow it, and the first also those before it.
            let mut seen = 0;
            for run in word.chunk_by(|a, b| {
                seen += usize::from(is_operand(a));
                literal(a).is_none() && literal(b).is_none() && !(is_operand(b) && seen > 0)
            }) {
                match literal(&run[0]) {
                    Some(text) => form.end.push_str(&text),
                    None => self.add_piece(
                        form,
                        holes(run).find(|name| names.contains(name)).or(holes(run).next()).or(Some("operand")),
                        run,
                    ),
                }
            }
            return;
        }
        let last = word.iter().rposition(|part| literal(part).is_none()).unwrap_or(first);
        self.add_piece(
            form,
            Some(names.first().copied().or(holes(word).next()).unwrap_or("operand")),
            &word[first..=last],
        );
        if let Some(piece) = form.pieces.last_mut() {
            (piece.prefix, piece.suffix) =
                (word[..first].iter().filter_map(literal).collect(), word[last..].iter().filter_map(literal).collect());
            piece.is_optional &= piece.prefix.is_empty() && piece.suffix.is_empty();
        }
    }

    fn add_piece(&mut self, form: &mut Form, name: Option<&str>, parts: &[Part]) {
        let texts: Vec<TextId> = parts
            .iter()
            .map(|part| match *part {
                Part::Literal(text) => self.terms.literal(text),
                Part::Hole(_, text) | Part::Other(text) => text,
            })
            .collect();
        let outline = self.sequence(&texts);
        let separator = if outline.firsts.contains(&',') {
            ", "
        } else if outline.firsts.contains(&' ') {
            " "
        } else {
            ""
        };
        let (name, fixed) = (name.map(str::to_owned), std::mem::take(&mut form.end));
        let (is_optional, modifiers) = (outline.can_be_empty && name.is_some(), outline.modifiers);
        form.pieces.push(Piece { name, is_optional, fixed, separator, modifiers, ..Piece::default() });
    }

    fn outline(&mut self, text: TextId) -> Rc<Outline> {
        if let Some(known) = self.outlines.get(&text) {
            return known.clone();
        }
        let outline = match self.terms[text].clone() {
            Text::Literal(symbol) => {
                let text = self.terms[symbol].to_owned();
                let (can_be_empty, firsts) = (text.is_empty(), text.chars().take(1).collect());
                Rc::new(Outline { can_be_empty, firsts, spellings: vec![text], modifiers: Vec::new() })
            }
            Text::Symbol(term) => {
                let strings: Vec<String> =
                    self.terms.symbols_of(term).into_iter().map(|each| self.terms[each].to_owned()).collect();
                let cells: Vec<TextId> = strings.iter().map(|string| self.terms.literal(string)).collect();
                Rc::new(self.choice(&cells))
            }
            Text::Number(..) | Text::Label { .. } | Text::Lookup(..) => {
                Rc::new(Outline { firsts: vec!['0'], ..Outline::default() })
            }
            Text::Sequence(parts) => Rc::new(self.sequence(&parts)),
            Text::Pick(_, cells) => Rc::new(self.choice(&cells)),
            Text::Call(body, args) => {
                let body = Substitution::of_args(&args).text(&mut self.terms, body);
                self.outline(body)
            }
            Text::Hole(_, inner) => self.outline(inner),
            Text::Remark(_) | Text::Default(..) | Text::Warn(..) => Rc::new(self.sequence(&[])),
        };
        self.outlines.insert(text, outline.clone());
        outline
    }

    fn choice(&mut self, cells: &[TextId]) -> Outline {
        let mut all = Outline::default();
        for &cell in cells {
            let outline = self.outline(cell);
            all.can_be_empty |= outline.can_be_empty;
            add_new(&mut all.firsts, outline.firsts.iter().copied());
            add_new(&mut all.modifiers, outline.modifiers.iter().cloned());
            if let [only] = &outline.spellings[..] {
                add_new(&mut all.modifiers, dotted_words(only));
            }
            add_new(&mut all.spellings, outline.spellings.iter().cloned());
            all.spellings.truncate(SPELLINGS);
        }
        all
    }

    fn sequence(&mut self, parts: &[TextId]) -> Outline {
        let mut all = Outline { can_be_empty: true, spellings: vec![String::new()], ..Outline::default() };
        let parts: Vec<Rc<Outline>> = parts.iter().map(|&part| self.outline(part)).collect();
        for (index, part) in parts.iter().enumerate() {
            add_new(&mut all.firsts, part.firsts.iter().copied().filter(|_| all.can_be_empty));
            all.can_be_empty &= part.can_be_empty;
            all.spellings = product(&all.spellings, &part.spellings);
            add_new(&mut all.modifiers, part.modifiers.iter().cloned());
            // After a dot of the text, as in `.{type}{width}`, the rest of the word is a modifier.
            if matches!(&part.spellings[..], [only] if only.ends_with('.')) {
                let word = parts[index + 1..]
                    .iter()
                    .take_while(|part| part.firsts.iter().all(|first| first.is_alphanumeric()));
                let spellings = word.fold(vec![".".to_owned()], |start, part| product(&start, &part.spellings));
                add_new(&mut all.modifiers, spellings.iter().flat_map(|spelling| dotted_words(spelling)));
            }
        }
        all
    }
}

/// Each of `starts` with each of `ends`, unless those are more than [`SPELLINGS`].
fn product(starts: &[String], ends: &[String]) -> Vec<String> {
    let starts = starts.iter().filter(|_| starts.len() * ends.len() <= SPELLINGS);
    starts.flat_map(|start| ends.iter().map(move |end| format!("{start}{end}"))).collect()
}
