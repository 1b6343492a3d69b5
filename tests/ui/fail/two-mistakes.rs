isakit::isa!(mod toy, text = r#"
    enum Lane : 1 { 0 => x; 0 => y }
    format Word : 8 { 0-6 value }
"#);

fn main() {}
