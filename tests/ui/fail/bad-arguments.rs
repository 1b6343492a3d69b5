isakit::isa!();
isakit::isa!(toy.isa);
isakit::isa!(mod no_source);
isakit::isa!(mod no_string = toy);
isakit::isa!(mod both = "toy.isa", text = "");
isakit::isa!(mod twice, text = "", text = "");
isakit::isa!("misspelt.isa", revison = "old");
isakit::isa!("two.isa@old", revision = "new");

fn main() {
    misspelt::nop();
}
