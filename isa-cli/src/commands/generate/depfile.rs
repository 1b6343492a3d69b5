//! Dependency files, in the part of Make's syntax that Ninja and CMake read too.

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};

/// The rule that `targets` come from `inputs`. As with `cc -MP`, each input also gets an empty rule, so that Make goes
/// on when one has been removed.
pub fn rule<'a>(targets: impl Iterator<Item = &'a Path>, inputs: &[PathBuf]) -> Result<String> {
    let targets = targets.map(escaped).collect::<Result<Vec<_>>>()?.join(" ");
    let inputs = inputs.iter().filter(|path| *path != Path::new("-")).map(|path| escaped(path));
    let inputs = inputs.collect::<Result<Vec<_>>>()?;
    let needs: String = inputs.iter().map(|input| format!(" \\\n  {input}")).collect();
    let empty_rules: String = inputs.iter().map(|input| format!("{input}:\n")).collect();
    Ok(format!("{targets}:{needs}\n{empty_rules}"))
}

fn escaped(path: &Path) -> Result<String> {
    let name = path.to_str().filter(|name| !name.contains(char::is_control));
    let name = name.ok_or_else(|| Error::input(format!("a dependency file cannot name {}", path.display())))?;
    Ok(name.replace(std::path::MAIN_SEPARATOR, "/").replace(' ', "\\ ").replace('#', "\\#").replace('$', "$$"))
}
