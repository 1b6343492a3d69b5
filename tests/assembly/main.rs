//! The assembler and the listings, on the bundled descriptions.

mod at_compile_time;
mod edits;
mod mistakes;
mod programs;
mod round_trip;
mod traces;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use isa_dsl::{Description, Origin, Program};

static PICA: LazyLock<Description> = LazyLock::new(|| bundled("pica200"));
static VP1: LazyLock<Description> = LazyLock::new(|| bundled("vp1"));
static MIDGARD: LazyLock<Description> = LazyLock::new(|| bundled("midgard"));
static BIFROST: LazyLock<Description> = LazyLock::new(|| bundled("bifrost"));

fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

fn bundled(name: &str) -> Description {
    Description::compile_trusted(&Origin::File(path(&format!("isa/{name}.isa"))), None).unwrap()
}

/// The files in a folder of the repository that end in `extension`, in order.
fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(path(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut found: Vec<PathBuf> = paths.filter(|path| path.extension().is_some_and(|each| each == extension)).collect();
    found.sort();
    found
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word)).collect()
}

/// A file of the corpus. Of a SHBIN file, that is the code and the descriptors that its DVLP header points at.
fn shader(file: &Path) -> Program {
    let bytes = std::fs::read(path("tests/corpus").join(file)).unwrap();
    if !bytes.starts_with(b"DVLB") {
        return Program::new(bytes);
    }
    let dvlp = &bytes[8 + 4 * words(&bytes)[1] as usize..];
    let [code, length, table, count] = [2, 3, 4, 5].map(|field| words(dvlp)[field] as usize);
    let mut program = Program::new(&dvlp[code..][..4 * length]);
    let entries = words(&dvlp[table..][..8 * count]).into_iter().step_by(2).map(u128::from);
    program.pools.insert("descriptors".to_owned(), entries.collect());
    program
}

/// What `text` assembles to, with no warning.
fn assemble(description: &Description, text: &str) -> Program {
    let assembly = description.assemble("test.s", text).unwrap();
    assert!(assembly.warnings.is_empty(), "{}", assembly.warnings);
    assembly.program
}
