//! Reads the opcode and operands of a RISC-V instruction, from each decoder's types.
//!
//! riscv-isa hides the operands of `fence`, so nobody reads them.

use isakit::riscv::{Compressed, Csr, FloatRegister, Instruction, Ordering, Register, Rounding};
use riscv_decode::Instruction as Wrapped;
use riscv_isa::{Compressed as Short, Instruction as Long};

use crate::work::{fields, read};

fields!(|value| value.bits(); Csr, FloatRegister, Ordering, Register, Rounding);

#[inline(always)]
pub fn ours(instruction: Instruction) -> Option<u32> {
    read! { instruction, Instruction;
        Lui | Auipc: (i) => [i.rd(), i.imm()],
        Jal: (i) => [i.rd(), i.imm()],
        Jalr | Lb | Lh | Lw | Ld | Lbu | Lhu | Lwu: (i) => [i.rd(), i.rs1(), i.imm()],
        Addi | Slti | Sltiu | Xori | Ori | Andi | Addiw: (i) => [i.rd(), i.rs1(), i.imm()],
        Beq | Bne | Blt | Bge | Bltu | Bgeu: (i) => [i.rs1(), i.rs2(), i.imm()],
        Sb | Sh | Sw | Sd: (i) => [i.rs1(), i.rs2(), i.imm()],
        Slli | Srli | Srai | Slliw | Srliw | Sraiw: (i) => [i.rd(), i.rs1(), i.shamt()],
        Add | Sub | Sll | Slt | Sltu | Xor | Srl | Sra | Or | And | Addw | Subw | Sllw | Srlw | Sraw | Mul
            | Mulh | Mulhsu | Mulhu | Div | Divu | Rem | Remu | Mulw | Divw | Divuw | Remw | Remuw:
            (i) => [i.rd(), i.rs1(), i.rs2()],
        LrW | LrD: (i) => [i.rd(), i.rs1(), i.ordering()],
        ScW | AmoswapW | AmoaddW | AmoxorW | AmoandW | AmoorW | AmominW | AmomaxW | AmominuW | AmomaxuW
            | ScD | AmoswapD | AmoaddD | AmoxorD | AmoandD | AmoorD | AmominD | AmomaxD | AmominuD
            | AmomaxuD: (i) => [i.rd(), i.rs1(), i.rs2(), i.ordering()],
        Csrrw | Csrrs | Csrrc: (i) => [i.rd(), i.rs1(), i.csr()],
        Csrrwi | Csrrsi | Csrrci: (i) => [i.rd(), i.uimm(), i.csr()],
        Fence | Ecall | Ebreak | FenceI | FenceTso | Unimp: (_) => [],
        Flw | Fld: (i) => [i.rd(), i.rs1(), i.imm()],
        Fsw | Fsd: (i) => [i.rs1(), i.rs2(), i.imm()],
        FmaddS | FmaddD | FmsubS | FmsubD | FnmsubS | FnmsubD | FnmaddS | FnmaddD:
            (i) => [i.rd(), i.rs1(), i.rs2(), i.rs3(), i.rm()],
        FaddS | FaddD | FsubS | FsubD | FmulS | FmulD | FdivS | FdivD: (i) => [i.rd(), i.rs1(), i.rs2(), i.rm()],
        FsgnjS | FsgnjD | FsgnjnS | FsgnjnD | FsgnjxS | FsgnjxD | FminS | FminD | FmaxS | FmaxD:
            (i) => [i.rd(), i.rs1(), i.rs2()],
        FeqS | FeqD | FltS | FltD | FleS | FleD: (i) => [i.rd(), i.rs1(), i.rs2()],
        FsqrtS | FsqrtD | FcvtSD | FcvtDS: (i) => [i.rd(), i.rs1(), i.rm()],
        FcvtWS | FcvtWD | FcvtWuS | FcvtWuD | FcvtLS | FcvtLD | FcvtLuS | FcvtLuD: (i) => [i.rd(), i.rs1(), i.rm()],
        FcvtSW | FcvtSWu | FcvtSL | FcvtSLu | FcvtDW | FcvtDWu | FcvtDL | FcvtDLu: (i) => [i.rd(), i.rs1(), i.rm()],
        FmvXW | FmvXD | FclassS | FclassD: (i) => [i.rd(), i.rs1()],
        FmvWX | FmvDX: (i) => [i.rd(), i.rs1()],
    }
}

#[inline(always)]
pub fn ours_compressed(instruction: Compressed) -> Option<u32> {
    read! { instruction, Compressed;
        CLwsp | CLdsp: (i) => [i.rd(), i.imm()],
        CFldsp: (i) => [i.rd(), i.imm()],
        CSwsp | CSdsp: (i) => [i.rs2(), i.imm()],
        CFsdsp: (i) => [i.rs2(), i.imm()],
        CLw | CLd: (i) => [i.rd(), i.rs1(), i.imm()],
        CFld: (i) => [i.rd(), i.rs1(), i.imm()],
        CSw | CSd: (i) => [i.rs1(), i.rs2(), i.imm()],
        CFsd: (i) => [i.rs1(), i.rs2(), i.imm()],
        CJ: (i) => [i.imm()],
        CJr | CJalr: (i) => [i.rs1()],
        CBeqz | CBnez: (i) => [i.rs1(), i.imm()],
        CLi | CAddi | CAddiw | CAndi | CAddi4spn: (i) => [i.rd(), i.imm()],
        CLui: (i) => [i.rd(), i.upper()?],
        CAddi16sp: (i) => [i.imm()],
        CSlli | CSrli | CSrai: (i) => [i.rd(), i.shamt()],
        CMv | CAdd | CAnd | COr | CXor | CSub | CAddw | CSubw: (i) => [i.rd(), i.rs2()],
        CNop | CEbreak | CUnimp: (_) => [],
    }
}

#[inline(always)]
pub fn riscv_isa(instruction: Long) -> Option<u32> {
    read! { instruction, Long;
        LUI | AUIPC: { rd, imm } => [rd, imm],
        JAL: { rd, offset } => [rd, offset],
        JALR | LB | LH | LW | LD | LBU | LHU | LWU: { rd, rs1, offset } => [rd, rs1, offset],
        ADDI | SLTI | SLTIU | XORI | ORI | ANDI | ADDIW: { rd, rs1, imm } => [rd, rs1, imm],
        BEQ | BNE | BLT | BGE | BLTU | BGEU: { rs1, rs2, offset } => [rs1, rs2, offset],
        SB | SH | SW | SD: { rs1, rs2, offset } => [rs1, rs2, offset],
        SLLI | SRLI | SRAI | SLLIW | SRLIW | SRAIW: { rd, rs1, shamt } => [rd, rs1, shamt],
        ADD | SUB | SLL | SLT | SLTU | XOR | SRL | SRA | OR | AND | ADDW | SUBW | SLLW | SRLW | SRAW | MUL
            | MULH | MULHSU | MULHU | DIV | DIVU | REM | REMU | MULW | DIVW | DIVUW | REMW | REMUW:
            { rd, rs1, rs2 } => [rd, rs1, rs2],
        LR_W | LR_D: { rd, rs1, rl, aq } => [rd, rs1, aq << 1 | rl],
        SC_W | AMOSWAP_W | AMOADD_W | AMOXOR_W | AMOAND_W | AMOOR_W | AMOMIN_W | AMOMAX_W | AMOMINU_W
            | AMOMAXU_W | SC_D | AMOSWAP_D | AMOADD_D | AMOXOR_D | AMOAND_D | AMOOR_D | AMOMIN_D | AMOMAX_D
            | AMOMINU_D | AMOMAXU_D: { rd, rs1, rs2, rl, aq } => [rd, rs1, rs2, aq << 1 | rl],
        CSRRW | CSRRS | CSRRC: { rd, rs1, csr } => [rd, rs1, csr],
        CSRRWI | CSRRSI | CSRRCI: { rd, uimm, csr } => [rd, uimm, csr],
        FENCE | ECALL | EBREAK | FENCE_I: { .. } => [],
        FLW | FLD: { frd, rs1, offset } => [frd, rs1, offset],
        FSW | FSD: { rs1, frs2, offset } => [rs1, frs2, offset],
        FMADD_S | FMADD_D | FMSUB_S | FMSUB_D | FNMSUB_S | FNMSUB_D | FNMADD_S | FNMADD_D:
            { frd, frs1, frs2, frs3, rm } => [frd, frs1, frs2, frs3, rm],
        FADD_S | FADD_D | FSUB_S | FSUB_D | FMUL_S | FMUL_D | FDIV_S | FDIV_D:
            { frd, frs1, frs2, rm } => [frd, frs1, frs2, rm],
        FSGNJ_S | FSGNJ_D | FSGNJN_S | FSGNJN_D | FSGNJX_S | FSGNJX_D | FMIN_S | FMIN_D | FMAX_S | FMAX_D:
            { frd, frs1, frs2 } => [frd, frs1, frs2],
        FEQ_S | FEQ_D | FLT_S | FLT_D | FLE_S | FLE_D: { rd, frs1, frs2 } => [rd, frs1, frs2],
        FSQRT_S | FSQRT_D | FCVT_S_D | FCVT_D_S: { frd, frs1, rm } => [frd, frs1, rm],
        FCVT_W_S | FCVT_W_D | FCVT_WU_S | FCVT_WU_D | FCVT_L_S | FCVT_L_D | FCVT_LU_S | FCVT_LU_D:
            { rd, frs1, rm } => [rd, frs1, rm],
        FCVT_S_W | FCVT_S_WU | FCVT_S_L | FCVT_S_LU | FCVT_D_W | FCVT_D_WU | FCVT_D_L | FCVT_D_LU:
            { frd, rs1, rm } => [frd, rs1, rm],
        FMV_X_W | FMV_X_D | FCLASS_S | FCLASS_D: { rd, frs1 } => [rd, frs1],
        FMV_W_X | FMV_D_X: { frd, rs1 } => [frd, rs1],
    }
}

#[inline(always)]
pub fn riscv_isa_compressed(instruction: Short) -> Option<u32> {
    read! { instruction, Short;
        C_LWSP | C_LDSP: { rd, offset } => [rd, offset],
        C_FLDSP: { frd, offset } => [frd, offset],
        C_SWSP | C_SDSP: { rs2, offset } => [rs2, offset],
        C_FSDSP: { frs2, offset } => [frs2, offset],
        C_LW | C_LD: { rd, rs1, offset } => [rd, rs1, offset],
        C_FLD: { frd, rs1, offset } => [frd, rs1, offset],
        C_SW | C_SD: { rs1, rs2, offset } => [rs1, rs2, offset],
        C_FSD: { rs1, frs2, offset } => [rs1, frs2, offset],
        C_J: { offset } => [offset],
        C_JR | C_JALR: { rs1 } => [rs1],
        C_BEQZ | C_BNEZ: { rs1, offset } => [rs1, offset],
        C_LI | C_ADDI | C_ADDIW | C_ANDI | C_ADDI4SPN: { rd, imm } => [rd, imm],
        C_LUI: { rd, imm } => [rd, imm],
        C_ADDI16SP: { imm } => [imm],
        C_SLLI | C_SRLI | C_SRAI: { rd, shamt } => [rd, shamt],
        C_MV | C_ADD | C_AND | C_OR | C_XOR | C_SUB | C_ADDW | C_SUBW: { rd, rs2 } => [rd, rs2],
        C_NOP | C_EBREAK: { .. } => [],
    }
}

/// Integer instructions only: it has few of the others.
#[inline(always)]
pub fn riscv_decode(instruction: Wrapped) -> Option<u32> {
    let signed = |value: u32, width: u32| ((value << (32 - width)) as i32) >> (32 - width);
    read! { instruction, Wrapped;
        Lui | Auipc: (i) => [i.rd(), i.imm() >> 12],
        Jal: (i) => [i.rd(), signed(i.imm(), 21)],
        Jalr | Lb | Lh | Lw | Ld | Lbu | Lhu | Lwu: (i) => [i.rd(), i.rs1(), signed(i.imm(), 12)],
        Addi | Slti | Sltiu | Xori | Ori | Andi | Addiw: (i) => [i.rd(), i.rs1(), signed(i.imm(), 12)],
        Beq | Bne | Blt | Bge | Bltu | Bgeu: (i) => [i.rs1(), i.rs2(), signed(i.imm(), 13)],
        Sb | Sh | Sw | Sd: (i) => [i.rs1(), i.rs2(), signed(i.imm(), 12)],
        Slli | Srli | Srai | Slliw | Srliw | Sraiw: (i) => [i.rd(), i.rs1(), i.shamt()],
        Add | Sub | Sll | Slt | Sltu | Xor | Srl | Sra | Or | And | Addw | Subw | Sllw | Srlw | Sraw | Mul
            | Mulh | Mulhsu | Mulhu | Div | Divu | Rem | Remu | Mulw | Divw | Divuw | Remw | Remuw:
            (i) => [i.rd(), i.rs1(), i.rs2()],
        LrW | LrD: (i) => [i.rd(), i.rs1(), i.0 >> 25 & 3],
        ScW | AmoswapW | AmoaddW | AmoxorW | AmoandW | AmoorW | AmominW | AmomaxW | AmominuW | AmomaxuW
            | ScD | AmoswapD | AmoaddD | AmoxorD | AmoandD | AmoorD | AmominD | AmomaxD | AmominuD
            | AmomaxuD: (i) => [i.rd(), i.rs1(), i.rs2(), i.0 >> 25 & 3],
        Csrrw | Csrrs | Csrrc: (i) => [i.rd(), i.rs1(), i.csr()],
        Csrrwi | Csrrsi | Csrrci: (i) => [i.rd(), i.zimm(), i.csr()],
        Fence | Ecall | Ebreak | FenceI: { .. } => [],
    }
}
