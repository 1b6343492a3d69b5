//! The inputs: the test corpus, and a real C library.

use std::path::{Path, PathBuf};
use std::{env, fs};

use object::{Object, ObjectSection};

use crate::Result;

pub fn repository() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

/// Each file of a corpus folder with that extension, in the order of their names.
pub fn corpus(folder: &str, extension: &str) -> Result<Vec<Vec<u8>>> {
    let entries = fs::read_dir(repository().join("tests/corpus").join(folder))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    paths.iter().map(|path| Ok(fs::read(path)?)).collect()
}

pub fn libc_path() -> PathBuf {
    env::var_os("RISCV_LIBC").unwrap_or("/usr/riscv64-linux-gnu/lib/libc.so.6".into()).into()
}

/// The `.text` of the RISC-V C library.
pub fn libc_text() -> Result<Vec<u8>> {
    let path = libc_path();
    let file = fs::read(&path)
        .map_err(|error| format!("{}: {error}; install libc6-riscv64-cross, or set RISCV_LIBC", path.display()))?;
    let elf = object::File::parse(&*file)?;
    Ok(elf.section_by_name(".text").ok_or("the C library has no .text")?.data()?.to_vec())
}

/// A seeded xorshift generator.
pub struct Random(u64);

impl Random {
    pub fn new() -> Self {
        Self(0x9e37_79b9_7f4a_7c15)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 32) as usize % limit
    }
}

/// `count` items drawn at random. A branch predictor would learn the corpus by heart if it were only repeated.
pub fn drawn<T: Clone>(items: &[T], count: usize) -> Vec<T> {
    let mut random = Random::new();
    (0..count).map(|_| items[random.below(items.len())].clone()).collect()
}
