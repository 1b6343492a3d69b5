//! Compiles the bundled descriptions whose features are on, gathers their text for `sources`, and
//! tells `asm!` where they are.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "__generate")]
    isa_dsl::build("isa/isa.toml")?;
    let (out, bundled) = (PathBuf::from(env::var("OUT_DIR")?), env::var("CARGO_MANIFEST_DIR")? + "/isa");
    let rule = format!("($($arguments:tt)*) => {{ $crate::__asm! {{ $crate; {bundled:?} $($arguments)* }} }}");
    fs::write(
        out.join("asm.rs"),
        format!("#[doc(hidden)] #[macro_export] macro_rules! __asm_with_bundled {{ {rule} }}"),
    )?;
    if cfg!(feature = "sources") {
        println!("cargo::rerun-if-changed=isa");
        let mut table = String::new();
        list_sources(Path::new("isa"), "", &mut table)?;
        fs::write(out.join("sources.table.rs"), format!("&[\n{table}]"))?;
    }
    Ok(())
}

/// Adds a (path, text) pair for each description under `folder`, whose own path is `prefix`.
fn list_sources(folder: &Path, prefix: &str, table: &mut String) -> Result<(), Box<dyn Error>> {
    let mut entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            list_sources(&entry.path(), &format!("{name}/"), table)?;
        } else if name.ends_with(".isa") && entry.path().is_file() {
            writeln!(table, r#"({name:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/isa/", {name:?}))),"#)?;
        }
    }
    Ok(())
}
