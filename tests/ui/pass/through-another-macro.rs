macro_rules! describe {
    ($(#[$attribute:meta])* $visibility:vis $name:ident, $text:expr) => {
        isakit::isa!($(#[$attribute])* $visibility mod $name, text = $text,);
    };
}

describe!(#[doc = "A machine."] pub r#type, "format Word : 8 { 0-7 n; text \"set {n}\" }");

fn main() {
    assert_eq!(r#type::Word::from_bits(7).to_string(), "set 7");
}
