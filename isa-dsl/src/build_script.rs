//! Generates Rust from a build script, for those who prefer one to `isa!`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

use quote::quote;

use crate::config::Config;
use crate::{Code, Description, Diagnostics, RustOptions};

/// The modules that this run of the script has written, each with the `isa.toml` that lists it.
static WRITTEN: Mutex<BTreeMap<PathBuf, PathBuf>> = Mutex::new(BTreeMap::new());

/// Compiles the descriptions that the `isa.toml` at `config` lists, for `isakit::include_isa!("name")`.
///
/// Call it from a build script. It leaves out a description whose `feature` is off, and has Cargo run the script
/// again when a file that it read changes. A script may call it for several files, whose descriptions need different names.
///
/// ```no_run
/// fn main() -> Result<(), isa_dsl::Diagnostics> {
///     isa_dsl::build("isa/isa.toml")
/// }
/// ```
///
/// # Errors
/// The mistakes in `config`, or in the first description that has any; a name is taken; or a file cannot be written.
pub fn build(config: impl AsRef<Path>) -> Result<(), Diagnostics> {
    let failure = |message: String| Diagnostics::placeless(Code::File, message);
    let out =
        env::var_os("OUT_DIR").ok_or_else(|| failure("OUT_DIR is not set: `build` is for build scripts".into()))?;
    let folder = PathBuf::from(out).join("isakit");
    watch(config.as_ref());
    let descriptions = Config::load(config.as_ref())?.descriptions;
    // A module of an earlier run must not outlive its entry.
    let mut written = WRITTEN.lock().unwrap_or_else(PoisonError::into_inner);
    let is_first = !written.keys().any(|module| module.starts_with(&folder));
    let cleared = if is_first && folder.exists() { fs::remove_dir_all(&folder) } else { Ok(()) };
    let cannot_write = |error| failure(format!("cannot write to {}: {error}", folder.display()));
    cleared.and_then(|()| fs::create_dir_all(&folder)).map_err(cannot_write)?;
    let config = config.as_ref().canonicalize().unwrap_or_else(|_| config.as_ref().to_owned());
    for entry in descriptions {
        // Some file systems ignore case.
        let first = written.entry(folder.join(entry.name.to_ascii_lowercase())).or_insert_with(|| config.clone());
        if *first != config {
            let message =
                format!("{} and {} both have a description `{}`", first.display(), config.display(), entry.name);
            return Err(Diagnostics::placeless(Code::Duplicate, message));
        }
        let items = match entry.feature.as_deref().filter(|feature| !is_on(feature)) {
            Some(feature) => {
                let message = format!("the description `{}` needs the feature `{feature}`", entry.name);
                quote!(::core::compile_error!(#message);).to_string()
            }
            None => {
                let description = Description::compile(&entry.origin(), entry.revision.as_deref())?;
                description.files().for_each(watch);
                // `include_isa!` gives the runtime this name, whatever its user calls the crate.
                description.rust_source(&RustOptions { runtime: quote!(__isakit), builder: entry.builder })?
            }
        };
        fs::write(folder.join(format!("{}.rs", entry.name)), items).map_err(cannot_write)?;
    }
    Ok(())
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

fn is_on(feature: &str) -> bool {
    env::var_os(format!("CARGO_FEATURE_{}", feature.to_uppercase().replace('-', "_"))).is_some()
}
