//! One more line in a description reaches everything that is made from it.

use std::fs;
use std::path::Path;

use isa_dsl::{Description, Origin, markdown};

/// Not the row of the README, which a reader may have added.
const LINE: &str = "    0x14 => mean | Binary  /// Lane-wise mean.\n";

fn reference(path: &Path) -> String {
    let revisions = Description::compile_all(&Origin::File(path.to_owned())).unwrap();
    markdown::pages(&revisions).into_iter().map(|page| page.content).collect()
}

#[test]
fn one_line_adds_an_opcode_to_the_pica200() {
    let (original, folder) = (Path::new("isa/pica200.isa"), Path::new(env!("CARGO_TARGET_TMPDIR")).join("new-opcode"));
    fs::create_dir_all(folder.join("pica200")).unwrap();
    for file in fs::read_dir("isa/pica200").unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.join("pica200").join(file.file_name())).unwrap();
    }
    let (mut text, edited) = (fs::read_to_string(original).unwrap(), folder.join("pica200.isa"));
    text.insert_str(text.find("    0x18 ").expect("the row of `dphi`"), LINE);
    fs::write(&edited, text).unwrap();

    let (before, after) = (reference(original), reference(&edited));
    for added in ["### mean", "Lane-wise mean."] {
        assert!(!before.contains(added) && after.contains(added), "{added}");
    }

    // The program looks at the enum, the decoder, the encoder and the text.
    let program = folder.join("main.rs");
    fs::write(&program, format!("isakit::isa!({edited:?});\n{}", include_str!("ui/new-opcode.rs"))).unwrap();
    trybuild::TestCases::new().pass(program);
}
