//! The text of the bundled descriptions.

/// The path and text of every bundled file. Those in folders are parts of the others.
#[doc(hidden)]
pub static SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.table.rs"));

/// The files of the bundled description `name`, such as `"bifrost"`, as `isa_dsl::Origin::files` takes them: each with
/// its path and its text, and the root first.
#[must_use]
pub fn sources(name: &str) -> Option<impl Iterator<Item = (&'static str, &'static str)> + use<>> {
    let is_root = |path: &str| !path.contains('/');
    let root = SOURCES.iter().find(|(path, _)| is_root(path) && path.strip_suffix(".isa") == Some(name))?;
    Some([root].into_iter().chain(SOURCES.iter().filter(|file| file.0 != root.0)).copied())
}
