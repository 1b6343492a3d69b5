//! `isa disasm` against generated text and llvm-objdump, and `isa asm` against `isa disasm`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::work::{Pass, pass};
use crate::{Cost, Result, Row, bundles, input, measure, pica200, riscv, vp1};

/// Code to list and assemble.
pub struct Listing {
    name: &'static str,
    code: &'static [u8],
    descriptors: Option<Vec<u8>>,
    pub items: usize,
    /// Prints the same code with generated Rust.
    pub generated: Pass,
}

pub fn listings() -> Result<Vec<Listing>> {
    let listing = |name, code: Vec<u8>, items, text| {
        let code = &*code.leak();
        Listing { name, code, descriptors: None, items, generated: pass(code, text) }
    };
    let bytes = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let shader = pica200::Shader::longest()?;
    let vectors = input::corpus("vp1", "bin")?.concat();
    let (midgard, bifrost, libc) = (bundles::midgard_shaders()?, bundles::bifrost_shaders()?, input::libc_text()?);
    // The start of the library is enough, and spares callgrind minutes of assembling.
    let end = isakit::riscv::program(&libc).flatten().nth(1 << 16).map_or(libc.len(), |found| found.offset);
    let libc = libc[..end].to_vec();
    let (words, instructions) = (vectors.len() / 4, isakit::riscv::program(&libc).count());
    let (bundles, clauses) = (isakit::midgard::program(&midgard).count(), isakit::bifrost::program(&bifrost).count());
    Ok(vec![
        Listing {
            name: "PICA200",
            code: bytes(&shader.words).leak(),
            descriptors: Some(bytes(&shader.descriptors)),
            items: shader.words.len(),
            generated: pass(shader, pica200::text),
        },
        listing("VP1", vectors, words, vp1::text),
        listing("Midgard", midgard, bundles, bundles::midgard_text),
        listing("Bifrost", bifrost, clauses, bundles::bifrost_text),
        listing("RISC-V", libc, instructions, riscv::text),
    ])
}

/// The `isa` program: what `ISA` names, or else a release build.
pub fn program() -> Result<PathBuf> {
    if let Some(path) = env::var_os("ISA") {
        return Ok(path.into());
    }
    let arguments = ["build", "--release", "--package", "isa-cli", "--target-dir", "target"];
    measure::run(Command::new(env!("CARGO")).args(arguments).current_dir(input::repository()))?;
    Ok(input::repository().join("target/release/isa"))
}

impl Listing {
    pub fn is_wanted(&self, filter: &str) -> bool {
        format!("{} `isa disasm` `isa asm`", self.name).contains(filter)
    }

    /// Prints the rows. What `isa` spends on compiling the description is taken off, except against llvm-objdump.
    pub fn compare(&self, isa: &Path, folder: &Path, generated: Cost) -> Result<()> {
        let set = self.name.replace('-', "").to_lowercase();
        let file = |extension: &str| folder.join(format!("{set}.{extension}")).display().to_string();
        let (code, text, again, empty) = (file("bin"), file("s"), file("again"), file("empty"));
        fs::write(&code, self.code)?;
        fs::write(&empty, [])?;
        let isa = isa.to_str().ok_or("the path of `isa` is not UTF-8")?;
        let mut disasm = vec![isa, "disasm", "--isa", &set, "--input", "raw"];
        let mut asm = vec![isa, "asm", "--isa", &set, "--container", "raw", "-o", &again];
        let pools = [format!("descriptors={}", file("pool")), format!("descriptors={}", file("pool-again"))];
        if let Some(descriptors) = &self.descriptors {
            fs::write(file("pool"), descriptors)?;
            disasm.extend(["--pool", &pools[0]]);
            asm.extend(["--pool", &pools[1]]);
        }
        fs::write(&text, Command::new(isa).args(&disasm[1..]).arg(&code).output()?.stdout)?;

        let cost = |profile: &str, line: &[&str], input: &str| -> Result<Cost> {
            let line: Vec<&OsStr> = line.iter().chain([&input]).map(OsStr::new).collect();
            let (count, seconds) =
                (measure::count_process(file(profile).as_ref(), &line)?, measure::time_process(&line)?);
            Ok(Cost { instructions: count / self.items as f64, seconds: seconds / self.items as f64 })
        };
        let start = cost("start", &disasm, &empty)?;
        let net = |all: Cost| Cost {
            instructions: all.instructions - start.instructions,
            seconds: all.seconds - start.seconds,
        };
        let (listed, assembled) = (net(cost("disasm", &disasm, &code)?), net(cost("asm", &asm, &text)?));
        if fs::read(&again)? != self.code {
            return Err(format!("{text} does not assemble to {code}").into());
        }
        let row = |work: &str, peer, ours, theirs, target, result: &str| {
            let work = &format!("{} {work}", self.name);
            Row { work, peer, ours, theirs, target: Some(target), accepted: 1.0, result }.print();
        };
        let speed = format!("{:.1} MB/s", self.code.len() as f64 / self.items as f64 / listed.seconds / 1e6);
        row("`isa disasm`", "generated text", listed, generated, 3.0, &speed);
        row("`isa asm`", "`isa disasm`", assembled, listed, 5.0, "same bytes");
        if set == "riscv" {
            let libc = &input::libc_path().display().to_string();
            let ours =
                cost("elf", &[isa, "disasm", "--isa", "riscv", "--section", ".text", "--offsets", "--raw"], libc)?;
            let theirs = cost(
                "llvm",
                &["llvm-objdump", "-d", "-j", ".text", "-M", "no-aliases", "--mattr=+m,+a,+f,+d,+c"],
                libc,
            )?;
            let share = self.items as f64 / isakit::riscv::program(&input::libc_text()?).count() as f64;
            let each = |all: Cost| Cost { instructions: all.instructions * share, seconds: all.seconds * share };
            row("`isa disasm`, ELF", "llvm-objdump", each(ours), each(theirs), 1.0 / 3.0, "whole process");
        }
        Ok(())
    }
}
