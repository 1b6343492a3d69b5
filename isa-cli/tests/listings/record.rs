//! Has a released `isa` list the corpus, damaged and random code, and the code of random descriptions.

use std::fs;
use std::path::Path;
use std::process::Command;

use isa_dsl::interpret::{Reader, State};
use isa_dsl::{Description, Origin, Program};

use crate::generator::dice::{Dice, seeds};
use crate::generator::{Names, description};
use crate::{fault, files, repository};

/// Each bundled set, and the folders of `tests/corpus` that have compiled shaders for it.
const SETS: [(&str, &[&str]); 8] = [
    ("pica200", &["pica200"]),
    ("vp1", &[]),
    ("riscv", &[]),
    ("midgard", &["midgard"]),
    ("midgard@notes", &[]),
    ("bifrost", &["bifrost-v6", "bifrost-v7"]),
    ("bifrost@notes", &[]),
    ("bifrost@early", &[]),
];
/// Of so many seeds, one gives code for the bundled sets as well as a description.
const SEEDS_A_SAMPLE: u64 = 20;
const SAMPLE_BYTES: usize = 1024;

pub struct Recorder<'a> {
    pub released: &'a Path,
    pub folder: &'a Path,
}

impl Recorder<'_> {
    pub fn record_all(&self) {
        for (set, corpora) in SETS {
            self.record_set(set, corpora);
        }
        fs::create_dir_all(self.folder.join("random")).unwrap();
        for seed in seeds(40) {
            let (path, text) = (self.folder.join(format!("random/{seed}.isa")), description(seed, Names::Plain));
            fs::write(&path, &text).unwrap();
            let (compiled, mut dice) = (Description::compile(&Origin::text("random", text), None).unwrap(), Dice(seed));
            let code = noise(&mut dice, 256);
            if !self.list_code(path.to_str().unwrap(), &compiled, &code, &mut dice, &path.with_extension("bin")) {
                fs::remove_file(path).unwrap();
            }
        }
    }

    fn record_set(&self, set: &str, corpora: &[&str]) {
        let (name, revision) = set.split_once('@').map_or((set, None), |(name, revision)| (name, Some(revision)));
        let source = Origin::File(repository().join(format!("isa/{name}.isa")));
        let (compiled, folder) = (Description::compile_trusted(&source, revision).unwrap(), self.folder.join(set));
        fs::create_dir_all(&folder).unwrap();
        let mut real = Vec::new();
        for corpus in corpora {
            let from = repository().join("tests/corpus").join(corpus);
            for shader in [files(&from, "bin"), files(&from, "shbin")].concat() {
                let copy = folder.join(format!("corpus-{corpus}-{}", shader.file_name().unwrap().display()));
                real.extend(fs::read(&shader).unwrap());
                fs::copy(shader, &copy).unwrap();
                assert!(self.list(set, &[], &copy), "{} does not come back", copy.display());
            }
        }
        for seed in seeds(40).filter(|seed| seed % SEEDS_A_SAMPLE == 0) {
            let mut dice = Dice(seed);
            let random = decodable_noise(&compiled, &mut dice);
            let damaged = damaged(if real.is_empty() { &random } else { &real }, &mut dice);
            for (kind, code) in [("random", random), ("damaged", damaged)] {
                self.list_code(set, &compiled, &code, &mut dice, &folder.join(format!("{kind}-{seed}.bin")));
            }
        }
    }

    /// As [`Self::list`], for bare code at a random address and with random pools.
    fn list_code(&self, set: &str, compiled: &Description, code: &[u8], dice: &mut Dice, path: &Path) -> bool {
        let (model, scratch) = (compiled.model(), tempfile::tempdir().unwrap());
        let mut flags = vec!["--input=raw".to_owned(), format!("--address={}", dice.pick(&[0, 0x1000]))];
        for (id, pool) in model.pools() {
            let (shape, file) = (model.terms[id], scratch.path().join("pool").with_extension(id.index().to_string()));
            fs::write(&file, noise(dice, (shape.count.min(32) * shape.width.div_ceil(8)) as usize)).unwrap();
            flags.push(format!("--pool={}={}", pool.about.name, file.display()));
        }
        fs::write(path, code).unwrap();
        self.list(set, &flags, path)
    }

    /// Writes the listing of `code` beside it. Both go again, unless the release itself gets the code back.
    fn list(&self, set: &str, flags: &[String], code: &Path) -> bool {
        let output = Command::new(self.released).args(["disasm", "--isa", set]).args(flags).arg(code).output().unwrap();
        let listing = code.with_extension("s");
        fs::write(&listing, output.stdout).unwrap();
        let Some(fault) = fault(self.released, &listing) else { return true };
        eprintln!("left out, as the release fails on it: {fault}");
        [code, &listing].into_iter().for_each(|path| fs::remove_file(path).unwrap());
        false
    }
}

/// Random bytes, with more zeros and ones than chance would give.
fn noise(dice: &mut Dice, size: usize) -> Vec<u8> {
    (0..size).map(|_| [0, 0xff].get(dice.below(10)).copied().unwrap_or_else(|| dice.roll() as u8)).collect()
}

/// Random words and bundles that decode, and then a few bytes that need not.
fn decodable_noise(description: &Description, dice: &mut Dice) -> Vec<u8> {
    let (program, mut code) = (Program::new(noise(dice, 256 * SAMPLE_BYTES)), Vec::new());
    for record in Reader::new(description, &program).filter(|record| matches!(record.state, State::Decoded(..))) {
        code.extend(&program.code[record.offset..][..record.size]);
        if code.len() >= SAMPLE_BYTES {
            break;
        }
    }
    code.extend(noise(dice, 67));
    code
}

/// A stretch of `code` with one bit in 128 flipped.
fn damaged(code: &[u8], dice: &mut Dice) -> Vec<u8> {
    let size = code.len().min(2 * SAMPLE_BYTES);
    let mut stretch = code[dice.below(code.len() - size + 1) / 16 * 16..][..size].to_vec();
    for _ in 0..size / 16 {
        stretch[dice.below(size)] ^= 1 << dice.below(8);
    }
    stretch
}
