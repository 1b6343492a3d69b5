//! Messages that can be spelled out in a constant, where there is no `format_args!`.

use core::fmt::{self, Display, Formatter, Write};

/// A template in ASCII, in which each `$` stands for the next of the names and each `#` for the next of the numbers.
pub struct Message {
    template: &'static str,
    names: [&'static str; 2],
    numbers: [i128; 3],
}

impl Message {
    pub const fn new(template: &'static str, names: &[&'static str], numbers: &[i128]) -> Self {
        let mut message = Self { template, names: [""; 2], numbers: [0; 3] };
        message.names.split_at_mut(names.len()).0.copy_from_slice(names);
        message.numbers.split_at_mut(numbers.len()).0.copy_from_slice(numbers);
        message
    }

    /// As much of it as `buffer` holds.
    pub const fn spell<'a>(&self, buffer: &'a mut [u8]) -> &'a str {
        let (mut template, mut out) = (self.template.as_bytes(), Cursor { buffer, len: 0 });
        let (mut name, mut number) = (0, 0);
        while let [first, rest @ ..] = template {
            match first {
                b'$' => out.push(self.names[name].as_bytes()),
                b'#' => out.number(self.numbers[number]),
                _ => out.push(&[*first]),
            }
            (template, name, number) = (rest, name + (*first == b'$') as usize, number + (*first == b'#') as usize);
        }
        let Cursor { buffer, mut len } = out;
        // The end of the buffer may cut a character in two.
        loop {
            match str::from_utf8(buffer.split_at(len).0) {
                Ok(text) => return text,
                Err(error) => len = error.valid_up_to(),
            }
        }
    }
}

impl Display for Message {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (mut names, mut numbers) = (self.names.into_iter(), self.numbers.into_iter());
        self.template.chars().try_for_each(|each| match each {
            '$' => out.write_str(names.next().unwrap_or_default()),
            '#' => write!(out, "{}", numbers.next().unwrap_or_default()),
            _ => out.write_char(each),
        })
    }
}

struct Cursor<'a> {
    buffer: &'a mut [u8],
    len: usize,
}

impl Cursor<'_> {
    const fn push(&mut self, mut bytes: &[u8]) {
        while let ([first, rest @ ..], true) = (bytes, self.len < self.buffer.len()) {
            self.buffer[self.len] = *first;
            (bytes, self.len) = (rest, self.len + 1);
        }
    }

    const fn number(&mut self, number: i128) {
        if number < 0 {
            self.push(b"-");
        }
        self.digits(number.unsigned_abs());
    }

    const fn digits(&mut self, number: u128) {
        if number >= 10 {
            self.digits(number / 10);
        }
        self.push(&[b'0' + (number % 10) as u8]);
    }
}

#[cfg(test)]
mod tests {
    use super::Message;

    #[test]
    fn a_short_buffer_keeps_whole_characters() {
        let message = Message::new("$ is #", &["größe"], &[i128::MIN]);
        assert_eq!(message.spell(&mut [0; 64]), "größe is -170141183460469231731687303715884105728");
        assert_eq!(message.spell(&mut [0; 5]), "grö");
    }
}
