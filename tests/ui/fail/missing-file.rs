isakit::isa!("/no/such/folder/toy.isa");

fn main() {
    toy::nop();
}
