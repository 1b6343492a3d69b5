//! Every limit on size and work, in one place. `docs/limits.md` lists them.

pub use isa_runtime::__private::encoder::{
    BUNDLE_BYTES, DEPTH as SOLVER_DEPTH, ENUMERATED_BITS, STEPS as SOLVER_STEPS,
};

/// Bytes in one description file.
pub const FILE_BYTES: usize = 16 << 20;
/// Files in one description.
pub const FILES: usize = 256;
/// `use` lines within one another.
pub const IMPORT_DEPTH: usize = 16;
/// Revisions in one description.
pub const REVISIONS: usize = 32;
/// Blocks or brackets within one another.
pub const NESTING: usize = 16;
/// Bytes in one line of a description, less its comment.
pub const LINE_BYTES: usize = 256 << 10;
/// Conditions that decide whether one field applies.
pub const BRANCHES: usize = 64;
/// Formats that extend one another.
pub const BASES: usize = 32;
/// Fields in one word, with those of the words within it.
pub const FIELDS: u32 = 4096;
/// Operators in one expression.
pub const OPERATORS: usize = 128;
/// Definitions and expressions within one another.
pub const DEPTH: u32 = 160;
/// Operations in one value or text, written out in full.
pub const TERM_SIZE: u32 = 1 << 30;
/// Operations that one reading of a value or text may run.
pub const TERM_WORK: u32 = 1 << 16;
/// Distinct operations in one description.
pub const TERMS: usize = 1 << 22;
/// Bits in a word.
pub const WIDTH: u32 = 128;
/// Parameters of one format.
pub const PARAMETERS: usize = 24;
/// Items in a `run` or `list`, and fields that `distinct` counts over.
pub const LISTED: u32 = 64;
/// Rows in one table.
pub const ROWS: usize = 65_000;
/// Bit patterns that one row stands for.
pub const CUBES: usize = 4096;
/// Entries in a program's pool.
pub const POOL_ENTRIES: u128 = 1 << 16;
/// Entries in all the slots of one bundle.
pub const SLOT_ENTRIES: u128 = 256;
/// Layouts that one bundle stands for.
pub const LAYOUTS: usize = 4096;
/// Registers in one description.
pub const REGISTERS: u32 = 65_535;
/// Register files in one description.
pub const REGISTER_FILES: usize = 128;
/// Names in the effects of one format.
pub const OPERANDS: usize = 255;
/// Runs of registers that one operand stands for.
pub const OPERAND_RUNS: usize = 64;
/// Registers that one instruction can name.
pub const INSTRUCTION_REGISTERS: i128 = 1024;
/// Bytes in the encode program of a generated program builder. A description that needs more gets no builder.
pub const BUILDER_BYTES: usize = 16 << 20;
/// Ways in which the text of one instruction shows its declared operands.
pub const TEXT_FORMS: usize = 256;
/// Operations that the checker runs for one revision.
pub const CHECK_STEPS: usize = 1 << 26;
/// Bytes of text in one line of a listing.
pub const TEXT_BYTES: u32 = 4096;
/// Bytes of code that `.zero`, `.align` and `.org` may bring a program to.
pub const CODE_BYTES: usize = 256 << 20;
/// Bytes of assembly.
pub const ASSEMBLY_BYTES: usize = 2 << 30;
/// Passes that the assembler gives any source to settle in its shortest forms, and then again in longer ones.
pub const PASSES: usize = 32;
/// Lines that it may look at in further passes for the shortest forms, which small sources get.
pub const PASS_WORK: usize = 1 << 19;
/// Constants that depend on labels or on later lines, in the value of one name in assembly.
pub const FORMULAS: usize = 256;
/// Messages shown in one run.
pub const MESSAGES: usize = 1000;
/// Bytes of source that the messages of one run span. The rest are only counted.
pub const QUOTED_BYTES: usize = 4 << 20;
/// Names that are compared for "did you mean" in one revision.
pub const SUGGESTIONS: usize = 1 << 17;
/// The stack that the compiler, the assembler and the listing run on.
pub const STACK_BYTES: usize = 256 << 20;
/// Annotations and pool lines of one bundle that are tried one by one, when they cannot all be kept.
pub const HINTS: usize = 64;
/// Phrases that a listing learns to print, and groups of them that it traces. What comes after is searched for.
pub const TRACES: usize = 40_000;
