//! Register files, and lines that say what a format reads and writes.

use super::Generator;

/// The files that the lines name.
pub const REGISTERS: &str = "registers wide_file[12] \"g{}\" lanes 4\nregisters one_flag \"fl\"\n";

/// The name in the first hole of `shown`, unless that holds an expression.
fn operand_name(shown: &str) -> Option<&str> {
    let name = shown.split(['{', '}']).nth(1)?.split(':').next()?;
    name.chars().all(|each| each.is_ascii_alphanumeric() || each == '_').then_some(name)
}

impl Generator {
    /// Lines for a format whose text has the operands `shown`. Sometimes there are none, and operands are inferred.
    pub(super) fn effects(&mut self, shown: &[String]) -> Vec<String> {
        let (dice, mut lines) = (&mut self.effect_dice, Vec::new());
        let names: Option<Vec<&str>> = shown.iter().map(|each| operand_name(each)).collect();
        let Some(names) = names.filter(|_| !dice.one_in(5)) else { return lines };
        for name in names {
            let register = format!("{name} as wide_file[self[{}]]", dice.pick(&["0-3", "4-7", "5-7", "7,2,4"]));
            let count = dice.pick(&["", "", " count 2", " count self[3-5]"]);
            let lanes = dice.pick(&["", "", " lanes 5", " lanes self[2-7]"]);
            let verb = dice.pick(&["read", "read", "write", "modify"]);
            lines.push(match dice.below(7) {
                0 => format!("immediate {name} as self[1-6] - 9"),
                1 => format!("flow branch {name} as here + self[4-7] if self[3]"),
                2 => format!("read {register}{lanes} if self[4]\nwrite {register}{count} if self[6]"),
                _ => format!("{verb} {register}{count}{lanes}"),
            });
        }
        let implicit = ["read implicit one_flag", "modify implicit one_flag if self[5]", "write implicit wide_file"];
        lines.extend(dice.one_in(2).then(|| dice.pick(&implicit).to_owned()));
        lines
            .extend(dice.one_in(2).then(|| dice.pick(&["flow end", "flow call if self[7]", "flow return"]).to_owned()));
        lines
    }
}
