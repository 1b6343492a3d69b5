//! The sections about `alias` and `numbers` lines.

use super::inline::{self, code};
use super::prose;
use super::writer::Writer;
use crate::model::Model;

pub fn write(out: &mut Writer, model: &Model) {
    if !model.aliases.is_empty() {
        out.title(2, "Aliases");
        out.block("The assembler takes these too. A listing shows what they stand for.");
        let rows = model
            .aliases
            .iter()
            .map(|alias| vec![code(&alias.about.name), code(&alias.meaning), prose::summary(&alias.about.doc)]);
        out.table(&["Alias", "Stands for", "Summary"], &rows.collect::<Vec<_>>());
    }
    if !model.numbers.is_empty() {
        out.title(2, "Numbers in assembly");
        let listed = |names: Vec<String>| if names.is_empty() { "all".to_owned() } else { inline::join(names, ", ") };
        let rows = model.numbers.iter().map(|rule| {
            let operands = listed(rule.operands.iter().map(|&name| code(&model.terms[name])).collect());
            let mnemonics = listed(rule.mnemonics.iter().map(|name| code(name)).collect());
            vec![code(&rule.about.name), operands, mnemonics, prose::summary(&rule.about.doc)]
        });
        out.table(&["Type", "Operands", "Instructions", "Summary"], &rows.collect::<Vec<_>>());
    }
}
