//! Brings in what a build script generated.

/// Includes the items that `isa_dsl::build` made of the description of that name in `isa.toml`.
///
/// ```ignore
/// pub mod toy {
///     isakit::include_isa!("toy");
/// }
/// ```
#[macro_export]
macro_rules! include_isa {
    ($name:literal) => {
        use $crate as __isakit;
        ::core::include!(::core::concat!(::core::env!("OUT_DIR"), "/isakit/", $name, ".rs"));
    };
}
