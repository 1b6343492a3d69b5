//! Which enums hold opcodes.

use isa_dsl::model::{FormatId, Kind, Model, Role, Typed};
use rustc_hash::FxHashSet;

/// The enums whose rows are the instructions of the stream, however deep in its words they lie.
pub fn opcode_tables(model: &Model) -> FxHashSet<FormatId> {
    let lines = model.code.iter().flat_map(|&unit| &model[unit].lines).filter(|line| line.role == Role::Op);
    let mut waiting: Vec<FormatId> = lines.map(|line| line.word.format).collect();
    let mut tables: FxHashSet<FormatId> = waiting.iter().copied().collect();
    tables.extend(waiting.iter().filter_map(|&id| Some(model[id].mnemonic.as_ref().and_then(Typed::word)?.format)));
    let mut seen = FxHashSet::default();
    while let Some(id) = waiting.pop() {
        if seen.insert(id) {
            tables.extend((model[id].kind == Kind::Opcodes).then_some(id));
            let fields = model[id].named_fields().filter_map(|(_, value)| value.word());
            waiting.extend(fields.chain(model[id].variants.iter().flat_map(|row| &row.word)).map(|word| word.format));
        }
    }
    tables
}
