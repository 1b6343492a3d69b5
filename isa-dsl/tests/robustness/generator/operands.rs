//! Enums, and the fields, values and tables of a format.

use super::{Free, Generator, Type};

/// The lines of a format, and the parts of its text.
#[derive(Default)]
pub struct Operands {
    pub lines: Vec<String>,
    pub shown: Vec<String>,
}

impl Generator {
    /// Named values and numbered ranges, with holes or a row for the rest.
    pub(super) fn value_enum(&mut self) -> Type {
        let (name, width) = (self.item_name(), self.dice.within(1..=7));
        let (mut rows, mut low, end) = (Vec::new(), 0, 1 << width);
        while low < end && rows.len() < 6 {
            let high = if self.dice.one_in(2) { low } else { self.dice.within(low..=end - 1) };
            let (row, letter) = (self.member_name(), char::from(b'p' + rows.len() as u8));
            rows.push(match (low == high, self.dice.one_in(4)) {
                (true, true) => format!("{low} => {row}"),
                (true, false) => format!("{low:#b} => {row} | \"%{letter}\""),
                (false, true) => format!("{low}, {high} => {row} | \"{letter}{letter}\""),
                (false, false) => format!("{low}-{high:#x} => {row} | \"{letter}{{}}\""),
            });
            if low == high && self.dice.one_in(4) {
                rows.push(format!("also {low} => {row} | \"alias_{letter}\""));
            }
            low = high + 1 + u32::from(self.dice.one_in(4));
        }
        if low < end && self.dice.one_in(2) {
            rows.push("else _ => ? | \"other{self:d}\"".to_owned());
        }
        self.item(&format!("enum {name} : {width}"), &rows);
        Type { name, width }
    }

    pub(super) fn nested_format(&mut self) -> Type {
        let (name, width) = (self.item_name(), self.dice.within(2..=20));
        let Operands { mut lines, shown } = self.operands(Free::all(width), 2);
        let (open, close) = self.dice.pick(&[("[", "]"), ("(", ")"), ("<", ">")]);
        lines.push(format!("text \"{open}{}{close}\"", shown.join(self.dice.pick(&[", ", " : ", "|"]))));
        self.item(&format!("format {name} : {width}"), &lines);
        Type { name, width }
    }

    /// At most `most` operands, and lines that account for all of `free`.
    pub(super) fn operands(&mut self, mut free: Free, most: u32) -> Operands {
        let mut made = Operands::default();
        for _ in 0..self.dice.within(1..=most) {
            if free.count() > 0 {
                let shown = self.operand(&mut free, &mut made.lines);
                made.shown.push(shown);
            }
        }
        if free.count() > 0 {
            let line = match self.dice.below(4) {
                0 => format!("{free} unknown"),
                1 => format!("{free} unused"),
                _ => {
                    let name = self.member_name();
                    format!("{free} {name}\ndefault {name} = {}", self.dice.below(2))
                }
            };
            made.lines.push(line);
        }
        made
    }

    /// Adds the lines of one operand, and gives its text.
    fn operand(&mut self, free: &mut Free, lines: &mut Vec<String>) -> String {
        let (room, name) = (free.count(), self.member_name());
        match (self.dice.below(19), self.pool.clone()) {
            (0, _) if room >= 3 => self.conditional(&name, free, lines),
            (1, _) if room >= 3 => self.table(&name, free, lines),
            (2, _) if room >= 2 => {
                let (bits, part) = (self.some(free, 2, 12), self.member_name());
                lines.push(format!("{bits} {name}\nshared {} {part}", self.dice.pick(&bits.0)));
                format!("{{{name}}}/{{{part}}}")
            }
            (3, Some(pool)) if room >= 2 => {
                lines.push(format!("{} {name}", free.take(&mut self.dice, 2)));
                format!("{{{pool}[{name}]:#x}}")
            }
            (4, _) => {
                let (bits, target, unit) = (self.some(free, 1, 24), self.member_name(), self.dice.pick(&[1, 2, 4]));
                let (base, from) = (self.dice.pick(&["here", "end"]), self.dice.pick(&["", "", ", here", ", end"]));
                lines.push(format!("{bits} {name} signed\n{target} label(1{from}) = {base} + {name} * {unit}"));
                format!("{{{target}{}}}", if from.is_empty() { ":#x" } else { "" })
            }
            (5, _) if room >= 16 => {
                let (width, style) = self.dice.pick(&[(16, "f16"), (24, "f7.16"), (32, "f32"), (64, "f64")]);
                let (width, style) = if width > room { (16, "f16") } else { (width, style) };
                lines.push(format!("{} {name}", free.take(&mut self.dice, width)));
                format!("{{{name}:{style}}}")
            }
            (6, _) if room >= 2 => {
                let (low, high, other) = (free.take(&mut self.dice, 1), self.some(free, 1, 60), self.member_name());
                lines.push(format!("{low} {name}\n{high} {other}"));
                let joined = format!("({name}, {other})");
                let values = [format!("signed({joined})"), format!("{joined} ^ 3"), format!("9 - {joined}")];
                format!("{{{}}}", self.dice.pick(&values))
            }
            (7, _) => {
                lines.push(format!("{} {name}\nwarn \"it is one\" if {name} == 1", self.some(free, 1, 4)));
                format!("{{{name}}}")
            }
            (8, _) if room >= 3 => self.modified(&name, free, lines),
            (9, _) if room >= 3 => {
                let (count, bits, length) = (free.take(&mut self.dice, 2), self.some(free, 1, 6), self.member_name());
                let (least, text) = (self.dice.pick(&["", " + 1"]), self.member_name());
                lines.push(format!("{bits} {name}\n{count} {length}{least}"));
                lines.push(format!("{text} = run(\"v{{}}\", {name}, {length}, \":\")"));
                format!("@{{{text}}}")
            }
            (10, _) => {
                let (bits, text) = (self.some(free, 1, 12), self.member_name());
                lines.push(format!("{bits} {name}\n{text} = list(\"k{{}}\", {name}, \"+\")"));
                format!("[{{{text}}}]")
            }
            (11, _) if room >= 4 => {
                let (high, low, other) = (free.take(&mut self.dice, 2), self.some(free, 2, 7), self.member_name());
                lines.push(format!("{low} {name}\n{high} {other}"));
                let values = [
                    format!("{other} << 8 | {name}"),
                    format!("~({name}, {other})"),
                    format!("rotr({name}, {other} * 3, 12)"),
                    format!("rotl(({name}, {other}), 3, 9)"),
                    format!("{name} | {other}"),
                    format!("{name} * {other}"),
                ];
                format!("{{{}}}", self.dice.pick(&values))
            }
            _ => self.field(&name, free, lines),
        }
    }

    fn some(&mut self, free: &mut Free, least: u32, most: u32) -> Free {
        let width = self.dice.within(least..=most.min(free.count()));
        free.take(&mut self.dice, width)
    }

    /// A number, or a field of some type.
    pub(super) fn field(&mut self, name: &str, free: &mut Free, lines: &mut Vec<String>) -> String {
        let chosen = self.dice.pick(&self.types);
        if chosen.width <= free.count() && self.dice.one_in(2) {
            lines.push(format!("{} {name} {}  /// A word.", free.take(&mut self.dice, chosen.width), chosen.name));
            return format!("{{{name}}}");
        }
        let most = self.dice.pick(&[4, 8, 16, 33, 65, 128]);
        let least = if self.dice.one_in(4) { most.min(free.count()) } else { 1 };
        let bits = self.some(free, least, most);
        let sign = self.dice.pick(&["", "", " signed"]);
        let scale = self.dice.pick(&["", "", "", " * 4", " * 3", " + 1", " - 7", " * 8 + 16"]);
        lines.push(format!("{bits} {name}{sign}{}", if bits.count() > 120 { "" } else { scale }));
        let (prefix, style) = (self.dice.pick(&["", "", "#", "$"]), ["", "", ":+d", ":#x", ":#06x", ":#b", ":X"]);
        format!("{prefix}{{{name}{}}}", self.dice.pick(&style))
    }

    /// A flag and a modifier with a default, after a fixed word.
    fn modified(&mut self, name: &str, free: &mut Free, lines: &mut Vec<String>) -> String {
        let (kind, flag) = (self.item_name(), self.member_name());
        let rows = [format!("{} => usual | \"\"", self.dice.below(2)), "2 => up".to_owned(), "3 => down".to_owned()];
        self.item(&format!("modifier {kind} : 2"), &rows);
        let [bits, bit] = [2, 1].map(|width| free.take(&mut self.dice, width));
        lines.push(format!("{bits} {name} {kind}\n{bit} {flag} flag"));
        lines.push(format!("warn \"they differ\" if distinct({kind}.self) > 1"));
        format!("x{{{name}}}{{{flag}}}")
    }

    /// A flag that chooses between two readings of some bits.
    fn conditional(&mut self, name: &str, free: &mut Free, lines: &mut Vec<String>) -> String {
        let (flag, flag_bit, bits) = (self.member_name(), free.take(&mut self.dice, 1), self.some(free, 2, 16));
        let [(then, then_text), (other, other_text)] = [(); 2].map(|()| {
            let (member, mut rest, mut lines) = (self.member_name(), bits.clone(), Vec::new());
            rest.0.sort_unstable();
            let shown = self.field(&member, &mut rest, &mut lines);
            lines.extend((rest.count() > 0).then(|| format!("{rest} unused")));
            (lines.join("\n    "), shown)
        });
        lines.push(format!("{flag_bit} {flag}\nif {flag} {{\n    {then}\n}} else {{\n    {other}\n}}"));
        lines.push(format!("{name} = if {flag} then \"*{then_text}\" else \"~{other_text}\""));
        format!("{{{name}}}")
    }

    /// Two bits that choose a suffix, and how a number is read.
    fn table(&mut self, name: &str, free: &mut Free, lines: &mut Vec<String>) -> String {
        let (mode, bits) = (free.take(&mut self.dice, 2), self.some(free, 1, 6));
        let (number, suffix) = (self.member_name(), self.member_name());
        let last = self.dice.pick(&["2-3", "else 0-3", "3, 2"]);
        lines.push(format!(
            "{bits} {number}\ntable {{\n    {mode} => {name} | {suffix} text\n    0 => {number} |\n    \
             1 => {number} + 64 |\n    {last} => {number} * 2 | \".w\"\n}}"
        ));
        format!("t{{{name}}}{{{suffix}}}")
    }
}
