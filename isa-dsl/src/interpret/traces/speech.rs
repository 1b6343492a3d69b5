//! The phrases of the lines that have been printed, with the numbers and targets in them.

use rustc_hash::FxHashMap;

use super::phrase::{Printed, Setting, Token};
use crate::bits::ones;
use crate::interpret::solver::tokens;
use crate::term::{Flat, Namer, Naming, Printer, Probe, Scene, Style, Terms};

/// So many floats are remembered with their text.
const FLOATS: usize = 4096;
/// Targets are followed only this far from 0, where no way to write an address wraps.
const REACH: u128 = 1 << 61;

/// A phrase within a line that has been printed.
#[derive(Clone, Copy, Debug)]
pub struct Said {
    pub wording: u32,
    pub setting: Setting,
    /// The index of the first of its inputs.
    pub inputs: u32,
    /// How many phrases before it the last row of its frame begins that has others after it.
    pub row: Option<u8>,
}

/// The phrases of the lines of one word or bundle.
#[derive(Debug, Default)]
pub struct Speech {
    pub phrases: Vec<Said>,
    /// Their numbers, and the addresses of their targets.
    pub inputs: Vec<i128>,
    /// The indices of the inputs that are labels.
    pub labels: Vec<u32>,
    /// Whether a line has a target, or else depends on where it stands.
    pub reads_place: bool,
}

/// How far a [`Speech`] had come.
type Mark = [usize; 3];

impl Speech {
    pub fn mark(&self) -> Mark {
        [self.phrases.len(), self.inputs.len(), self.labels.len()]
    }

    pub fn truncate(&mut self, [phrases, inputs, labels]: Mark) {
        self.phrases.truncate(phrases);
        self.inputs.truncate(inputs);
        self.labels.truncate(labels);
    }
}

/// The text of a float, and whether that is a decimal which reads back as its bits.
pub type Floats = FxHashMap<(u64, Style), (Box<str>, bool)>;

/// Prints the tokens of a line, and adds its inputs to a speech.
pub struct Voice<'a> {
    pub probe: Probe<'a>,
    pub floats: &'a mut Floats,
    /// Without one, targets stay in the printer as addresses.
    pub namer: Option<&'a dyn Namer>,
    pub printer: &'a mut Printer,
    pub speech: &'a mut Speech,
}

impl Voice<'_> {
    /// Prints a token whose value is `term`. Gives nothing if it has none, or one that is left to the search.
    #[inline(always)]
    pub fn say(
        &mut self,
        terms: &Terms,
        scene: &Scene,
        printed: &Printed,
        term: &Flat,
        setting: &mut Setting,
    ) -> Option<()> {
        let input = match printed.token {
            Token::String(ref string) => {
                self.printer.push(string);
                return Some(());
            }
            Token::Number(style @ Style::Float { exponent, fraction }, _) => {
                let bits = self.probe.eval(term)? as u64 & ones(1 + exponent + fraction) as u64;
                (self.float(bits, style) || printed.is_remark).then_some(bits.into())?
            }
            Token::Number(style, _) => {
                self.probe.eval(term).inspect(|&value| self.printer.number(value, false, style))?
            }
            Token::Label(label) => {
                self.printer.label(terms, label, self.probe.eval(term)?, scene)?;
                let (Some(namer), Some(target)) = (self.namer, self.printer.targets.last()) else { return Some(()) };
                let address = target.address;
                (address.unsigned_abs() < REACH && u128::from(scene.end.max(scene.here)) < REACH).then_some(())?;
                setting.naming = namer.name_target(self.printer);
                self.speech
                    .labels
                    .extend((setting.naming != Naming::Address).then_some(self.speech.inputs.len() as u32));
                address
            }
        };
        if !printed.is_remark {
            self.speech.inputs.push(input);
        }
        Some(())
    }

    /// Prints a float, and says whether it reads back.
    #[inline(never)]
    fn float(&mut self, bits: u64, style: Style) -> bool {
        if self.floats.len() == FLOATS {
            self.floats.clear();
        }
        let (text, reads_back) = self.floats.entry((bits, style)).or_insert_with(|| {
            let mut own = Printer::default();
            own.number(bits.into(), false, style);
            let is_same = tokens::number(own.line.as_bytes(), 0, style) == Some((Some(bits.into()), own.line.len()));
            let is_decimal = own.line.ends_with(|last: char| last.is_ascii_digit());
            (own.line.into(), is_same && is_decimal)
        });
        self.printer.line.push_str(text);
        *reads_back
    }
}
