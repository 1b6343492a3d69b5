mod outer {
    isakit::isa!(mod toy, text = "format Word : 8 { 0-7 value }");
}

fn main() {
    let _: Option<outer::toy::Word> = None;
}
