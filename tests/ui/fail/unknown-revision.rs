isakit::isa!(mod toy, text = "revision first; revision second", revision = "secnod");

fn main() {}
