//! Words whose one text has forms of several sizes, so that sizes depend on addresses and addresses on sizes.

use super::Generator;

/// One seed in so many stands for such a description.
pub const PERIOD: u64 = 6;

impl Generator {
    /// `nop` of one byte, and `jump` in two or three forms. One of them has five bytes, and reaches every address.
    pub(super) fn sized_words(&mut self) {
        // The first byte then has the same bits in all forms.
        self.text += if self.is_big_endian { "byte_order big\nbit_order msb0\n" } else { "" };
        let mut forms = vec![("nop", 1), ("jump", 2), ("jump", 5)];
        forms.extend(self.dice.one_in(2).then_some(("jump", 3)));
        let mut names = Vec::new();
        for (tag, (mnemonic, size)) in forms.into_iter().enumerate() {
            let (name, mut lines) = (self.item_name(), vec![format!("0-1 = {tag}"), "rest unused".to_owned()]);
            lines.extend(if size == 1 { vec![format!("text \"{mnemonic}\"")] } else { self.jump(size) });
            self.item(&format!("format {name} : {}", 8 * size), &lines);
            // The shortest is usually tried first.
            let place = if self.dice.one_in(6) { 0 } else { names.partition_point(|(each, _)| *each < size) };
            names.insert(place, (size, name));
        }
        let names: Vec<String> = names.into_iter().map(|(_, name)| name).collect();
        self.text += &format!("\ncode {}\n", names.join(", "));
    }

    /// The lines of a jump of `size` bytes. A short one has a small reach, which may have gaps.
    fn jump(&mut self, size: u32) -> Vec<String> {
        let (field, target) = (self.member_name(), self.member_name());
        let width = if size == 5 { 32 } else { self.dice.within(size + 1..=size + 4) };
        let sign = if size == 5 { " signed" } else { self.dice.pick(&[" signed", " signed", ""]) };
        let scale = if size == 5 { "" } else { self.dice.pick(&["", "", " * 2", " + 1"]) };
        let base = self.dice.pick(&["end + ", "end + ", "here + ", ""]);
        vec![
            format!("8-{} {field}{sign}{scale}", 7 + width),
            format!("{target} label(1) = {base}{field}"),
            format!("text \"jump {{{target}:#x}}\""),
        ]
    }
}
