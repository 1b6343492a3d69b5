//! How a description's words depend on the code around them, through `code[address]`.

use crate::model::{Model, UnitId};
use crate::term::{Reads, StoreId, Term, TermId, Text, TextId};

/// What the assembler and the listing need to know of a description's use of `code[address]`.
#[derive(Clone, Copy, Debug, Default)]
pub struct CodeReads {
    /// The bits of `code[address]` that matter; 0 if it is never read.
    pub mask: u64,
    /// Whether only defaults read it, and only bits that no such default fills. Those bits are then right in a draft
    /// that is made without reading any code, and one more pass settles the rest.
    pub is_acyclic: bool,
}

impl CodeReads {
    /// Those of `model`.
    pub fn of(model: &Model) -> Self {
        let terms = &model.terms;
        let reads_code = |term: &TermId| terms.facts(*term).reads.any(Reads::CODE);
        let is_code = |term: &TermId| matches!(terms[*term], Term::Code(_));
        let readers: Vec<TermId> = (0..terms.count() as u32).map(TermId).filter(reads_code).collect();
        if readers.is_empty() {
            return Self { mask: 0, is_acyclic: true };
        }
        let bits_read = |term: &TermId| match &terms[*term] {
            Term::Gather(word, bits) if is_code(word) => bits.mask() as u64,
            other if other.operands().iter().any(is_code) => u64::MAX,
            _ => 0,
        };
        let texts = (0..terms.text_count() as u32).map(TextId);
        let mut texts = texts.filter(|&text| terms.text_facts(text).reads.any(Reads::CODE)).map(|text| &terms[text]);
        let is_in_text = texts.any(|text| match text {
            Text::Default(_, value) | Text::Warn(value, _) => is_code(value),
            other => other.parts().0.iter().any(reads_code),
        });
        let is_whole_default = model.units.iter().flat_map(|unit| &unit.defaults).any(|(_, line)| is_code(&line.value));
        let is_in_rule =
            model.formats.iter().flat_map(|format| &format.conditions).any(|rule| reads_code(&rule.condition));
        if is_in_text || is_whole_default || is_in_rule {
            return Self { mask: u64::MAX, is_acyclic: false };
        }
        let mask = readers.iter().map(bits_read).fold(0, |all, bits| all | bits);
        let in_image = if model.big_endian { mask.swap_bytes() } else { mask };
        Self { mask, is_acyclic: model.code.iter().all(|&unit| starts_alike(model, unit, in_image)) }
    }
}

/// Whether the bits `mask` at the start of `unit` lie within it, and are the same whatever code lies around.
fn starts_alike(model: &Model, unit: UnitId, mask: u64) -> bool {
    let (unit, terms) = (&model[unit], &model.terms);
    let text_reads_code = |text: Option<TextId>| text.is_some_and(|text| terms.text_facts(text).reads.any(Reads::CODE));
    let may_depend = |store: StoreId| {
        unit.defaults.iter().any(|(of, line)| *of == store && terms.facts(line.value).reads.any(Reads::CODE))
            || unit.lines.iter().any(|line| line.store == store && text_reads_code(line.text))
    };
    let dependent: Vec<StoreId> = unit.stores.iter().copied().filter(|&store| may_depend(store)).collect();
    unit.layouts.iter().all(|layout| {
        let mut moves = layout.moves.iter().filter(|each| each.at < 64 && dependent.contains(&each.store));
        mask.unbounded_shr(8 * layout.size as u32) == 0
            && moves.all(|each| u128::from(mask >> each.at) & crate::bits::ones(each.width) == 0)
    })
}
