//! A pattern for the bits of an instruction, spelt as the cell of a table is.

use std::str::FromStr;

use isa_dsl::bits::{Bits, Cube, Run, width_of};
use isa_dsl::model::Model;
use isa_dsl::notation::{counted, number};

/// `[POSITION=]DIGITS` or `VALUE/MASK`.
#[derive(Clone, Debug)]
pub struct Pattern {
    /// As the description counts bits; nothing for the whole word.
    position: Option<Bits>,
    cube: Cube,
}

impl FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (position, digits) =
            text.split_once('=').map_or((None, text), |(position, digits)| (Some(position), digits));
        let position = position.map(|text| {
            self::position(text).ok_or("expected a position of bits 0 to 127 before the `=`, such as 26-31 or 9,3")
        });
        let cube = cube(digits.trim())
            .ok_or("expected a number in which a digit may be x, such as 0x2cxxxxxx or 0b10x, or VALUE/MASK")?;
        match position.transpose()? {
            Some(bits) if width_of(cube.value) > bits.width() => {
                Err(format!("{} does not fit {}", digits.trim(), counted(bits.width(), "bit")))
            }
            position => Ok(Self { position, cube }),
        }
    }
}

/// Ranges with commas between them, of which no two overlap.
pub fn position(text: &str) -> Option<Bits> {
    let run = |text: &str| {
        let (low, high) = text.split_once('-').unwrap_or((text, text));
        let (low, high) = (number(low.trim())?, number(high.trim())?);
        (low <= high && high < 128).then(|| Run { low: low as u32, width: (high - low + 1) as u32 })
    };
    let bits: Bits = text.split(',').map(run).collect::<Option<_>>()?;
    (bits.mask().count_ones() == bits.width()).then_some(bits)
}

fn cube(text: &str) -> Option<Cube> {
    if let Some((value, mask)) = text.split_once('/') {
        return Some(Cube::new(number(mask.trim())?, number(value.trim())?));
    }
    let text = text.to_ascii_lowercase();
    let Some((prefix @ ("0x" | "0b"), digits)) = text.split_at_checked(2) else {
        return Some(Cube::new(u128::MAX, number(&text)?));
    };
    let with = |digit: &str| number(&format!("{prefix}{}", digits.replace('x', digit)));
    let (lowest, highest) = (with("0")?, with(if prefix == "0x" { "f" } else { "1" })?);
    Some(Cube::new(!(lowest ^ highest), lowest))
}

impl Pattern {
    /// Whether a word of `width` bits has it. One that lacks some of its bits does not.
    pub fn matches(&self, model: &Model, word: u128, width: u32) -> bool {
        let Some(position) = &self.position else { return self.cube.matches(word) };
        let from_lowest = |run: &Run| if model.msb0 { Run { low: width - 1 - run.high(), ..*run } } else { *run };
        width_of(position.mask()) <= width
            && self.cube.matches(position.runs().iter().map(from_lowest).collect::<Bits>().gather(word))
    }
}
