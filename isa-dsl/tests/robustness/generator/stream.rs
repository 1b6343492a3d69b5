//! Opcode tables, and the words and bundles that a program is made of.

use super::operands::Operands;
use super::{Free, Generator, Type};

/// Two bits that are tested besides the opcode, and their value.
type Tag = Option<(Free, u32)>;

impl Generator {
    /// Words of up to three sizes, which two bits of their first byte tell apart.
    pub(super) fn words(&mut self) {
        let count = self.dice.pick(&[1, 1, 2, 3]);
        let (mut names, mut lengths) = (Vec::new(), vec![format!("{} => bits", self.tag_bits(8))]);
        for value in 0..count {
            let (any, usual) = (8 * self.dice.within(1..=16), self.dice.pick(&[8, 16, 32, 64, 128]));
            let width = self.dice.pick(&[any, usual]);
            let tag = (count > 1).then(|| (self.tag_bits(width), value));
            names.push(self.opcodes(width, &tag).name);
            lengths.push(format!("{value} => {width}"));
        }
        if count > 1 && self.dice.one_in(2) {
            lengths.push("else _ => 24".to_owned());
            self.item("length : 8", &lengths);
        }
        self.text += &format!("\ncode {}\n", names.join(", "));
    }

    /// One opcode table whose formats differ in width, and may have tails. Addresses may count its words.
    pub(super) fn varying_words(&mut self) {
        let (name, unit) = (self.item_name(), self.dice.pick(&[1, 1, 2]));
        let most = self.dice.pick(&[3, 4, 6, 8, 16 / unit]);
        let sizes = [most, self.dice.within(1..=most), self.dice.within(1..=most)];
        let formats = sizes.map(|size| self.varying_format(size, unit));
        let opcode = self.stream_bytes(8 * unit * most, 0..1);
        let mut rows = vec![format!("{} => name | format", Free(opcode.0[..3].to_vec()))];
        for pattern in &["0", "1, 5", "2-3", "4", "else 4-6", "else 0-7"][..self.dice.pick(&[4, 5, 6])] {
            rows.push(format!("{pattern} => {} | {}", self.member_name(), self.dice.pick(&formats)));
        }
        self.item(&format!("enum {name} : {}", 8 * unit * most), &rows);
        self.text += &format!("\naddress_unit {unit}\ncode {name}\n");
    }

    /// A format of `size` times `unit` bytes. Its first byte has three bits of opcode, and then the flags of its tails.
    fn varying_format(&mut self, size: u32, unit: u32) -> String {
        let (name, width) = (self.item_name(), 8 * unit * size);
        let (first, mut free, mut tails, mut end) =
            (self.stream_bytes(width, 0..1).0, Free::all(width), Vec::new(), size);
        while tails.len() < 2 && end > 1 && !self.dice.one_in(3) {
            let (start, flag) = (self.dice.within(1..=end - 1), self.member_name());
            let (bits, sign) = (self.stream_bytes(width, unit * start..unit * end), self.dice.pick(&["", "!"]));
            tails.push(format!("{} {flag}\ntail {bits} if {sign}{flag}", first[3 + tails.len()]));
            end = start;
        }
        free.0.retain(|bit| !first[..3 + tails.len()].contains(bit));
        let Operands { mut lines, shown } = self.operands(free, 4);
        lines.extend(tails);
        lines.push(format!("text \"{{name}} {}\"", shown.join(", ")));
        self.item(&format!("format {name} : {width}"), &lines);
        name
    }

    /// The positions that those bytes of the stream have in a word of `width` bits.
    fn stream_bytes(&self, width: u32, bytes: std::ops::Range<u32>) -> Free {
        let (start, end) = (8 * bytes.start, 8 * bytes.end);
        Free(if self.is_big_endian == self.is_msb0 { start..end } else { width - end..width - start }.collect())
    }

    /// The positions of the lowest two bits of a word's first byte.
    fn tag_bits(&self, width: u32) -> Free {
        let low = if self.is_big_endian { width - 8 } else { 0 };
        let low = if self.is_msb0 { width - 2 - low } else { low };
        Free(vec![low, low + 1])
    }

    /// An opcode table whose rows have formats, or texts that choose among `fields`.
    fn opcodes(&mut self, width: u32, tag: &Tag) -> Type {
        let (name, mut free) = (self.item_name(), Free::all(width));
        free.0.retain(|bit| tag.as_ref().is_none_or(|(bits, _)| !bits.0.contains(bit)));
        let opcode = free.take(&mut self.dice, 3);
        let (tag_head, tag_cell) =
            tag.as_ref().map(|(bits, value)| (format!("{bits} | "), format!("{value} | "))).unwrap_or_default();
        let (head, column, cells) = if self.dice.one_in(3) {
            let (base, texts) = self.fields(width, &free);
            (format!("enum {name} extends {base}"), "text", texts)
        } else {
            let formats = (0..self.dice.within(1..=3)).map(|_| self.row_format(width, &free));
            (format!("enum {name} : {width}"), "format", formats.collect())
        };
        let mut rows = vec![format!("{tag_head}{opcode} => name | {column}")];
        let patterns = ["0", "1, 5", "2-3", "4", "else 4-6", "else 0-7"];
        for pattern in &patterns[..self.dice.pick(&[4, 5, 6])] {
            let (order, pattern) = pattern.strip_prefix("else ").map_or(("", *pattern), |rest| ("else ", rest));
            let row = self.member_name() + self.dice.pick(&["", "", ".w", ".2.x"]);
            rows.push(format!("{order}{tag_cell}{pattern} => {row} | {}  /// A row.", self.dice.pick(&cells)));
        }
        self.item(&head, &rows);
        Type { name, width }
    }

    fn row_format(&mut self, width: u32, free: &Free) -> String {
        let (name, mut free) = (self.item_name(), free.clone());
        let fixed = self.dice.one_in(6).then(|| format!("{} = 1", free.take(&mut self.dice, 1)));
        let Operands { mut lines, shown } = self.operands(free, 4);
        lines.extend(fixed);
        if width >= 8 {
            lines.extend(self.effects(&shown));
        }
        lines.push(format!("text \"{{name}} {}\"", shown.join(", ")));
        if self.dice.one_in(4) {
            lines.push(format!("also text \"{{name}}.alias {}\"", shown.join(" ! ")));
        }
        self.item(&format!("format {name} : {width}"), &lines);
        name
    }

    /// Sets of fields that overlap one another, and a text for each set.
    fn fields(&mut self, width: u32, free: &Free) -> (String, Vec<String>) {
        let (name, mut lines, mut texts) = (self.item_name(), vec!["rest unused".to_owned()], Vec::new());
        for _ in 0..self.dice.within(1..=3) {
            let (mut free, mut shown) = (free.clone(), Vec::new());
            while free.count() > 0 && shown.len() < 3 {
                let member = self.member_name();
                shown.push(self.field(&member, &mut free, &mut lines));
            }
            texts.push(format!("\"{{name}} {}\"", shown.join(", ")));
        }
        self.item(&format!("fields {name} : {width}"), &lines);
        (name, texts)
    }

    /// A bundle with a flag, an optional instruction in two slices, an array of instructions and perhaps a pool.
    pub(super) fn bundle(&mut self) {
        let [single, many] = [(); 2].map(|()| {
            let (any, whole) = (self.dice.within(6..=100), 8 * self.dice.within(1..=8));
            let width = self.dice.pick(&[any, whole]);
            self.opcodes(width, &None)
        });
        let (name, head, unit) = (self.item_name(), self.item_name(), self.dice.pick(&[8, 8, 16, 32]));
        let [first, body, flag, pool] = [(); 4].map(|()| self.member_name());
        let (count, has_pool, mut free) = (self.dice.within(1..=3), self.dice.one_in(2), Free::all(8));
        let [has_bit, kind_bits, flag_bit] = [1, 2, 1].map(|width| free.take(&mut self.dice, width));
        let mut lines = vec![
            format!("op {first} {} \"one.{{}}\"", single.name),
            format!("op {body}[{count}] {}", many.name),
            format!("slot {flag} : 1"),
            format!("text if {flag} then \".group stop\" else \".group\""),
        ];
        lines.extend(self.effect_dice.one_in(2).then(|| format!("flow end if {flag}")));
        let mut piece = format!("{has_bit} = has({first}); {kind_bits} = entries; {flag_bit} = {flag}");
        if has_pool {
            lines.push(format!("pool {pool}[2] : {unit}"));
            piece += &format!("; {} = has({pool})", free.take(&mut self.dice, 1));
        }
        lines.push(format!("piece {head}(entries) : 8 {{ {piece}; rest unknown }}"));
        let cut = self.dice.within(1..=single.width - 1);
        let (low, high) = (format!("{first}[0-{}]?", cut - 1), format!("{first}[{cut}-{}]?", single.width - 1));
        let tail = if has_pool { format!(" {pool}?") } else { String::new() };
        let layout = |entries| {
            let slices: String = (0..entries).map(|index| format!(" {body}[{index}]")).collect();
            format!("    {head}({entries}) {high}{slices} {low} pad({unit}){tail}\n")
        };
        lines.push(format!("layout {{\n{}}}", (1..=count).map(layout).collect::<String>()));
        self.item(&format!("bundle {name} : {unit}"), &lines);
        self.text += &format!("\ncode {name}\n");
    }
}
