isakit::isa!(mod toy, text = r#"
    format Word : 8 {
        0-7 offset
        text "jump {ofset}"
    }
"#);

// Uses of what the module would have held are no further errors.
use toy::Word;

fn main() {
    let _: Option<(Word, toy::Other)> = None;
}
