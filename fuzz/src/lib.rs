//! What the fuzz targets share.

use std::sync::LazyLock;

use isa_dsl::{Description, Origin, Program};

/// The bundled instruction sets at their default revisions, and then the other revisions. `run` has the same order.
const SETS: [(&str, Option<&str>); 9] = [
    ("pica200", None),
    ("vp1", None),
    ("riscv", None),
    ("midgard", None),
    ("bifrost", None),
    ("valhall", None),
    ("midgard", Some("notes")),
    ("bifrost", Some("notes")),
    ("bifrost", Some("early")),
];

/// The bundled description that an input's first byte stands for.
pub fn bundled(choice: u8) -> &'static Description {
    static ALL: LazyLock<[Description; SETS.len()]> = LazyLock::new(|| {
        SETS.map(|(name, revision)| {
            Description::compile_trusted(&Origin::files(isakit::sources(name).unwrap()), revision).unwrap()
        })
    });
    &ALL[usize::from(choice) % SETS.len()]
}

/// Panics unless the listing of `program` assembles to its code.
pub fn round_trip(description: &Description, program: &Program) {
    let (listing, _) = description.checked_listing(program, []);
    let assembly = description.assemble("listing.s", &listing).unwrap_or_else(|errors| panic!("{errors}\n{listing}"));
    assert!(assembly.program.code == program.code, "this assembles to other bytes:\n{listing}");
}
