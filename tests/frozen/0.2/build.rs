fn main() -> Result<(), isa_dsl::Diagnostics> {
    isa_dsl::build("isa.toml")
}
