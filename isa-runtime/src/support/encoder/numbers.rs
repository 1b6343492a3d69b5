//! The further spellings of a number that a description's `numbers` lines allow.

use super::{Style, Value, ones, tokens};

/// What the bits of an operand are to the instruction that reads them.
#[derive(Clone, Copy, Debug)]
pub enum NumberRule {
    /// Two's complement of that width, so a negative number may be written as its bits, and the other way round.
    Integer(u32),
    /// One float, or several side by side, with those bits of exponent and fraction.
    Float(u32, u32),
}

impl NumberRule {
    /// It, as a word of the program.
    pub fn word(self) -> u32 {
        match self {
            Self::Integer(width) => width << 8,
            Self::Float(exponent, fraction) => exponent | fraction << 8,
        }
    }

    /// The reverse of [`Self::word`].
    pub fn from_word(word: u32) -> Self {
        if word & 0xff == 0 { Self::Integer(word >> 8) } else { Self::Float(word & 0xff, word >> 8) }
    }

    /// The number with the same bits as `number` that a term with those bounds takes, if that is another.
    pub fn same_bits(self, number: i128, (low, high): (i128, i128)) -> Option<i128> {
        let Self::Integer(width) = self else { return None };
        match number >> (width - 1) {
            1 if low < 0 => Some((number as u128).sign_extended(width) as i128),
            -1 if (low, high) == (0, ones(width) as i128) => Some(number & high),
            _ => None,
        }
    }

    /// What stands at `at` as a value of a term with those bounds, and where it ends; nothing if that is no news to the
    /// plain reading in `style`. One that does not fit has no value.
    pub fn read(self, line: &[u8], at: usize, style: Style, bounds: (i128, i128)) -> Option<(Option<i128>, usize)> {
        (matches!(style, Style::Integer { .. }) && !tokens::is_in_name(line, at, style)).then_some(())?;
        let plain = tokens::number(line, at, style);
        let Self::Float(exponent, fraction) = self else {
            let (number, end) = plain?;
            let number = number.filter(|&number| !tokens::has_wrapped(line, at, number))?;
            return Some((Some(self.same_bits(number, bounds)?), end));
        };
        let (width, room) = (1 + exponent + fraction, bounds.1.count_ones());
        let (bits, end) = tokens::number(line, at, Style::Float { exponent, fraction })?;
        let holds_floats = bounds == (0, ones(room) as i128) && room >= width && room % width == 0;
        let in_each_lane = |bits: i128| (ones(room) / ones(width) * bits as u128) as i128;
        let is_news = holds_floats && end > plain.map_or(0, |(_, end)| end);
        is_news.then(|| (bits.filter(|&bits| bits as u128 <= ones(width)).map(in_each_lane), end))
    }
}
