//! Counts the opcodes of a Midgard shader, and prints the most frequent first.
//!
//! ```text
//! cargo run --example midgard_opcodes --features midgard -- tests/corpus/midgard/atomics.comp.bin
//! ```

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

use isakit::midgard::Context;

fn count_opcodes(code: &[u8]) -> BTreeMap<String, usize> {
    let context = Context::new().with_code(code, 0);
    let mut counts = BTreeMap::new();
    for record in context.program() {
        match record {
            Ok(bundle) => {
                for instruction in bundle.value.instructions(&context.at_offset(bundle.offset)) {
                    let name = instruction.mnemonic().map_or("(unknown)".to_owned(), |name| name.to_string());
                    *counts.entry(name).or_default() += 1;
                }
            }
            // Decoding goes on after the bytes that are no bundle.
            Err(error) => eprintln!("warning: {error}"),
        }
    }
    counts
}

fn main() -> ExitCode {
    let Some(path) = env::args_os().nth(1).map(PathBuf::from) else {
        eprintln!("usage: midgard_opcodes SHADER");
        return ExitCode::from(2);
    };
    let code = match fs::read(&path) {
        Ok(code) => code,
        Err(error) => {
            eprintln!("cannot read {}: {error}", path.display());
            return ExitCode::FAILURE;
        }
    };

    let mut counts = Vec::from_iter(count_opcodes(&code));
    counts.sort_by_key(|&(_, count)| Reverse(count));
    for (name, count) in counts {
        println!("{count:5}  {name}");
    }
    ExitCode::SUCCESS
}
