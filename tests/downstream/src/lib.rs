//! Uses `isa!` in each of its forms.
#![no_std]

kit::isa!("isa/toy.isa");
kit::isa!("isa/awkward-names.isa");
kit::isa!(
    /// The machine before it could subtract.
    pub mod old = "isa/toy.isa@old"
);
kit::isa!(pub(crate) mod unused = "isa/toy.isa", revision = "old");
kit::isa!(#[cfg(any())] mod switched_off = "isa/absent.isa");
kit::isa!(pub mod inline, text = r#"
    use "isa/registers.isa"
    format Push : 8 { 0-3 src Reg; 4-7 = 0xa; text "push {src}" }
    code Push
"#);

/// `sub sp, sp`, encoded while compiling.
pub const CLEAR_STACK: u16 = toy::Instruction::sub(toy::Reg::STACK, toy::Reg::STACK).encode();

/// Whether `word` halts a machine that only this function knows.
#[must_use]
pub fn halts(word: u8) -> bool {
    kit::isa!(mod local, text = "enum Op : 8 { 0 => wait; 0xff => halt }");
    local::Op::from_bits(word) == local::Op::HALT
}
