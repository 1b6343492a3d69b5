//! The kinds of file that code comes in.

pub mod elf;
pub mod hex;
pub mod pool;
pub mod shbin;
