//! Opens a 3DS shader file, and prints what an application must know of each shader in it.
//!
//! ```text
//! cargo run --example shbin_uniforms -- tests/corpus/pica200/sprite2d.shbin
//! ```

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use isa_containers::shbin::{Constant, Shbin};

fn show(path: &Path) -> Result<(), Box<dyn Error>> {
    let file = Shbin::parse(&fs::read(path)?)?;
    println!("{} words, {} descriptors", file.code.len(), file.descriptors.len());
    for (index, shader) in file.shaders.iter().enumerate() {
        println!("shader {index} starts at word {}", shader.entry().start);
        for uniform in shader.uniforms() {
            println!("  {:8} {}", uniform.registers, uniform.name.escape_debug());
        }
        for constant in shader.constants() {
            let value = match constant {
                Constant::Float { value, .. } => format!("{:?}", value.map(f32::from)),
                Constant::Integer { value, .. } => format!("{value:?}"),
                Constant::Bool { value, .. } => value.to_string(),
            };
            println!("  {:8} = {value}", constant.register());
        }
        shader.outputs().for_each(|output| println!("  out      {output}"));
    }
    file.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
    Ok(())
}

fn main() -> ExitCode {
    let Some(path) = env::args_os().nth(1).map(PathBuf::from) else {
        eprintln!("usage: shbin_uniforms FILE");
        return ExitCode::from(2);
    };
    show(&path).map_or_else(
        |error| {
            eprintln!("{}: {error}", path.display());
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
