//! Decoders, encoders, opcode enums and text from a description of an instruction set.
//!
//! [`isa!`] compiles a description of your own into a module. The features `pica200`, `vp1`, `midgard`, `bifrost`,
//! `valhall` and `riscv` each turn on a bundled one. [`asm!`] assembles at compile time. The other items here are the errors and traits that such modules share.
//! None of it needs `std` or allocates.
//!
//! The manual is in this package's `docs` folder: `language.md` for descriptions, and `generated-api.md` for what
//! they become.
#![no_std]

mod include;
mod macros;
#[cfg(feature = "sources")]
mod sources;

#[doc(hidden)]
pub use isa_macros::{asm as __asm, isa as __isa};
#[doc(inline)]
pub use isa_runtime::*;
#[cfg(feature = "sources")]
pub use sources::{SOURCES, sources};

/// The shader instruction set of the PICA200, the GPU of the Nintendo 3DS.
#[cfg(feature = "pica200")]
pub mod pica200 {
    crate::include_isa!("pica200");
}

/// NVIDIA's VP1 video processor.
#[cfg(feature = "vp1")]
pub mod vp1 {
    crate::include_isa!("vp1");
}

/// Arm's Mali Midgard GPUs.
#[cfg(feature = "midgard")]
pub mod midgard {
    crate::include_isa!("midgard");
}

/// Arm's Mali Bifrost GPUs.
#[cfg(feature = "bifrost")]
pub mod bifrost {
    crate::include_isa!("bifrost");
}

/// Arm's Mali Valhall GPUs.
#[cfg(feature = "valhall")]
pub mod valhall {
    crate::include_isa!("valhall");
}

/// RISC-V: RV64GC, with its compressed forms.
#[cfg(feature = "riscv")]
pub mod riscv {
    crate::include_isa!("riscv");
}

#[cfg(all(doctest, feature = "sources"))]
#[doc = include_str!("../docs/library.md")]
struct Library;

#[cfg(doctest)]
#[doc = include_str!("../docs/generated-api.md")]
struct GeneratedApi;

#[cfg(doctest)]
#[doc = include_str!("../docs/builder.md")]
struct Builder;

#[cfg(doctest)]
#[doc = include_str!("../docs/assembly.md")]
struct Assembly;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
