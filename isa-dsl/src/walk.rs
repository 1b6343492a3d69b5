//! Decoded code as plain data, for programs that choose their instruction set at run time.
//!
//! ```
//! use isa_dsl::{Description, Origin, Program};
//!
//! let text = r#"
//!     registers general[4] "r{}"
//!     format Move : 8 {
//!         0-1  dst
//!         2-3  src
//!         4-7  = 1
//!         text "mov r{dst}, r{src}"
//!         write dst as general[dst]
//!         read src as general[src]
//!     }
//!     code Move
//! "#;
//! let description = Description::compile(&Origin::text("toy", text), None)?;
//! let program = Program::new([0x19, 0xff]);
//! let records: Vec<_> = description.records(&program).collect();
//!
//! let mov = &records[0].instructions[0];
//! assert_eq!(mov.text, "mov r1, r2");
//! assert_eq!(mov.reads().map(|register| register.name()).collect::<Vec<_>>(), ["r2"]);
//! assert_eq!(records[1].fault, Some(isa_dsl::walk::Fault::Unknown));
//! # Ok::<(), isa_dsl::Diagnostics>(())
//! ```

#[doc(inline)]
pub use isa_runtime::{Flow, OperandRole};

#[doc(inline)]
pub use crate::interpret::{Fault, Operand, Register};
use crate::interpret::{Op, Reader, State};
use crate::term::Printer;
use crate::{Description, Program};

/// A word, a bundle, or bytes that are neither.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record<'a> {
    /// Bytes of code before it.
    pub offset: usize,
    /// Its bytes; at least 1.
    pub size: usize,
    /// If it is a bundle, the name of that.
    pub bundle: Option<&'a str>,
    /// The line that opens a bundle in a listing.
    pub opening: Option<String>,
    /// The word itself, or those of the bundle in the order of a listing.
    pub instructions: Vec<Instruction<'a>>,
    /// Why it does not decode.
    pub fault: Option<Fault>,
}

/// A decoded instruction.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Instruction<'a> {
    /// Its bits.
    pub bits: u128,
    /// Its mnemonic; for an opcode without a name, what stands in the place of one.
    pub mnemonic: String,
    /// Its line in a listing, with labels as numbers and without the annotations that only the assembler needs.
    pub text: String,
    /// Where it stands in its bundle, such as `tuple[2].fma`.
    pub slot: Option<String>,
    /// Each of its named fields, followed by those within it.
    pub fields: Vec<Field>,
    /// Those of the text in its order, then the implicit ones.
    pub operands: Vec<Operand<'a>>,
    /// How control goes on.
    pub flow: Flow,
}

impl<'a> Instruction<'a> {
    /// The registers that it reads, in the order of the operands. One may come several times.
    pub fn reads(&self) -> impl Iterator<Item = Register<'a>> {
        self.operands.iter().flat_map(|operand| &operand.reads).map(|&(register, _)| register)
    }

    /// The registers that it writes, in the order of the operands.
    pub fn writes(&self) -> impl Iterator<Item = Register<'a>> {
        self.operands.iter().flat_map(|operand| &operand.writes).map(|&(register, _)| register)
    }
}

/// A field of an instruction.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// The names that lead to it, joined by dots.
    pub path: String,
    /// Its bits as they stand.
    pub bits: u128,
    /// Its value, signed and scaled. Unless it [`is_signed`](Self::is_signed), all 128 bits are those of a `u128`.
    pub value: i128,
    /// Whether the field can be negative.
    pub is_signed: bool,
}

impl Description {
    /// Each word or bundle of `program`, and each stretch that does not decode. They tile the code.
    pub fn records<'a>(&'a self, program: &'a Program) -> impl Iterator<Item = Record<'a>> {
        let (mut reader, mut printer) = (Reader::new(self, program), Printer::default());
        std::iter::from_fn(move || {
            let found = reader.next()?;
            let mut record = Record { offset: found.offset, size: found.size, ..Record::default() };
            match found.state {
                State::Undecoded(fault) => record.fault = Some(fault),
                State::Decoded(unit, _) => {
                    let unit = &self.model[unit];
                    record.bundle = unit.is_bundle.then(|| self.model[unit.format].about.name.as_str());
                    record.opening = reader.print_opening(&mut printer).map(str::to_owned);
                    let instruction = |op| instruction(&reader, &op, unit.is_bundle, &mut printer);
                    record.instructions = reader.ops().map(instruction).collect();
                }
            }
            Some(record)
        })
    }
}

fn instruction<'a>(reader: &Reader<'a>, op: &Op, is_in_bundle: bool, printer: &mut Printer) -> Instruction<'a> {
    let (text, effects) = (reader.print_or_raw(op, printer).to_owned(), reader.effects(op));
    let mut fields = Vec::new();
    reader.each_value(op, |path, bits, value, is_signed| {
        fields.push(Field { path: path.to_owned(), bits, value, is_signed })
    });
    Instruction {
        bits: op.bits,
        mnemonic: reader.mnemonic_or_word(op, &text),
        text,
        slot: is_in_bundle.then(|| reader.description().model.path(op.line, op.index)),
        fields,
        operands: effects.operands().collect(),
        flow: effects.flow(),
    }
}
