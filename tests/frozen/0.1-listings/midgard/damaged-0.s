.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x190
    ldst_op_01 R0.~~~~, 0x0, 0x0, 0x0
.alu {242=1}
    sadd.MOV.i32 R31.w, TMP0.w, R2.x
    vadd.CSEL.scalar.i32 R1, R6, R1
.alu {next=5}
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.alu writeout {12-31=0xc9e0d, 196-205=0x203}
    vadd.FMOV.f8 R14(mask 0x00, shrink 0).shrink, TMP1.xyxyxyxyijijijij, R10.xyxyxyxyijijijij
    smul.alu_op_00.f32 R0.z, R0.x.widen, TA0.y {20-24=5}
    brx.return.uncond.lut22C0 1879274 {tag=0xc}
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
    NOP R0.~~~~, 0x0, 0x2, 0x0
.ldst
    LDST_MOV R4.xyzw, LOCAL_STORAGE_PTR {30-50=0x1600e5}
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x11d0
    NOP R0.~~~~, 0x4, 0x0, 0x0
.alu {147=1}
    sadd.MOV.i32 R31.w, TMP0.w, R2.x
    vadd.CSEL.scalar.i32 R1, R6, R3.xyzy
.alu {13=1}
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0xb0
.ldst
    LD.128 R1.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x168
    NOP R0.~~~~, 0x0, 0x0, 0x4000
.ldst
    LD.128 R1.~~~~, LOCAL_STORAGE_PTR.u64.x + 0x180 {lanes.swizzle=0x90}
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u32.x + 0x1c0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R1.x
    vadd.CSEL.scalar.i32 R0, R4, R0
    smul.MOV.i32 R1.x, TMP0.x, R1.y
    brx.cond.always -307 {tag=0xa}
.alu
    vadd.CMP.lt.s32 AL0, R1.xxxx, <8, 4, -2147483646, 1>
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x360
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
    AADD.64.be R0.~~~~, AL0.u32.x + AL0.x, AL0.x
.alu
    vmul.CMP.lt.s32 R4(mask 0xff, shrink 3).keeplo, R1.xxxx, <524291, 6, 5, 7>
    vadd.OR.i32 R2, U5.zzzz, R4.xxxx
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xa0
    NOP R0.~~~~, 0x0, 0x0, 0x2000
.ldst
    LD.128.bswap2 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100 {address.index_format=3}
.alu
    vmul.MOV.i32 R31.xy(z:1)w, TMP0.xxxx, R2
    vadd.CSEL.vector.i32 R2, R6, R7.xyww
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x90
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R4.x
    vadd.CSEL.scalar.i32 R6, R7, R6
    br.unk0.write0 L34 {tag=0}
L34:
.ldst {next=0xd}
    LD.u8 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x90
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
    AADD.64.be R0.~~~~, AL0.u32.x + AL0.x, AL0.x
.ldst {next=9}
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140 {address.shift.bits=8}
    NOP R0.~~~~, 0x2, 0x0, 0x0
.alu writeout
    sadd.MOV.i32 R31.w, TMP0.w, R8.z
    vadd.CSEL.scalar.i32 R6, R7, R6
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x10d0
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
    NOP R0.x~~~, 0x0, 0x0, 0x0 {lanes.swizzle=0}
.ldst
    LD.128 R9.zyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
    NOP R0.~~~~, 0x0, 0x10, 0x0
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    sadd.MOV.i32 R31.g.keeplo, TMP0.w, R9.w
    vadd.CSEL.scalar.i32 AL0, R7, R8
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x150
    NOP R0.~~~~, 0x0, 0x0, 0x1000
.ldst {next=5}
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xb0
    ; offset 0x2f0: no opcode or layout matches
    .bytes 0x97, 0x90, 0xe8, 0xc9, 0x59, 0x39, 0x00, 0x04, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x10
.alu {174-182=0x101, 241=1}
    sadd.MOV.i32 R31.w, TMP0.w, R4.z
    vadd.CSEL.scalar.i32 R7, R7, R8.zyzw
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xe0
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.alu {22=1, 236=1}
    sadd.MOV.i32 R31.w, TMP0.w, R4.w
    vadd.CSEL.scalar.i32 R8, R9, #16612
.alu {next=4}
    vadd.CMP.lt.s32 R9.x(y:2)zw, R1.xxxx, U5
    .constants 0x0000000e, 0x0000000d, 0x0000000f, 0x00000010
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x30
    NOP R0.~~~~, 0x0, 0x0, 0x10000
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
    NOP R0.~~x~, 0x0, 0x0, 0x0 {lanes.swizzle=0}
.alu {15=1}
    sadd.alu_op_7F.f32 R31.w.clamp_m1_1, TMP0.w.abs, R9.w {20-24=1}
    vadd.CSEL.scalar.i32 R10, R11, R10
.alu
    vmul.CMP.lt.s32 R1, R1.xxxx, <524300, 10, 9, 11>
    vadd.OR.i32 R11, R1.xxxx, R9.xxxx
.alu {22=1, 116=1}
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x1f0 {address.shift.bits=2}
    NOP R0.~~~~, 0x0, 0x80, 0x0
.ldst
    LD.128 R1.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu {202=1}
    vmul.OR.i32 R1.xyzw.keeplo, R1.yxxx, R11
    vadd.OR.i32 R11, R1, R9.zzzz
.ldst
    LD.128 R12.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x30
.alu {22=1, 176=1}
    vmul.MOV.i32 R31, TMP0.xxxx, R11
    vadd.CSEL.vector.i32 R10, R12, R10
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R10
.ldst {86=1}
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x30 {0-59=0xc03b59c9e0d0}
    NOP R0.~~~~, 0x0, 0x0, 0x0 {0-59=0x40003}
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xb0
.alu {150=1, 214=1, 241=1}
    sadd.MOV.i32 R31.w, TMP0.w, R4.y
    vadd.CSEL.scalar.i32 R7, R7, R10
.alu {104-118=0x4001}
    vadd.AND.i32 R10.xyz(w:1), R4.yyyy, R4.zzzz
.ldst {next=9}
    LD.128 R11.xyzy, LOCAL_STORAGE_PTR.u64.x + 0x100
    ; offset 0x4e0: no opcode or layout matches
    .bytes 0x5b, 0x00, 0x22, 0x00, 0x58, 0x7d, 0x0b, 0x28, 0x7b, 0x02, 0x00, 0x40, 0xae, 0xff, 0xc0, 0x02
    .bytes 0x72, 0x40, 0xae, 0xff, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
    .bytes 0x55, 0x90, 0xeb, 0xc9, 0x59, 0x39, 0x40, 0x00, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
    .bytes 0x95, 0x90, 0xec, 0xc9, 0x59, 0x39, 0x00, 0x04, 0x30, 0x80, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
    ; offset 0x520: no opcode or layout matches
    .bytes 0x5b, 0x00, 0x2a, 0x00, 0x38, 0x7d, 0x8b, 0x2d, 0x7b, 0x34, 0x05, 0xd8, 0xc1, 0x02, 0x72, 0x40
    .bytes 0xae, 0xff, 0x00, 0x00, 0x00, 0x00, 0x10, 0x00, 0x00, 0x00, 0x00, 0x00, 0x10, 0x00, 0x00, 0x02
    .bytes 0x95, 0x90, 0xec, 0xc9, 0x59, 0x3d, 0x40, 0x00, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
    .bytes 0x59, 0x00, 0x28, 0x00, 0x38, 0x7d, 0x8b, 0x2d, 0x7b, 0x34, 0x01, 0xd8, 0xc9, 0x02, 0x72, 0xc0
    ; offset 0x560: no opcode or layout matches
    .bytes 0xae, 0xff, 0x00, 0x00, 0x00, 0x00, 0x00, 0x04, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
    .bytes 0x55, 0x90, 0xec, 0xc9, 0x59, 0x39, 0x00, 0x05, 0x30, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00
    .bytes 0x85, 0x90, 0xed, 0xc9, 0x59, 0x39, 0xc0, 0x07, 0x30, 0x00, 0x80, 0x00, 0x00, 0x00, 0x00, 0x00
.alu
    vadd.OR.i32 R12.(x:2)yzw, R12.xxxx, R13.xxxx
.ldst
    LD.128 R13.xyzw, LOCAL_STORAGE_PTR.u64.x
.alu {247=1}
    vmul.MOV.i32 R31, TMP0.xxxx, R12
    vadd.alu_op_C2.f32 R11.clamp_m1_1, R13, R11.abs
.alu {11=1}
    vmul.MOV.i32 AL0, TMP0.xxxx, R11
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x10
    NOP R0.~~~~, 0x20, 0x0, 0x0
.alu
    vadd.AND.i32 R11, R9.xxxx, R9.yyyy
.ldst
    LD.128 R13.xyzw, LOCAL_STORAGE_PTR.u64.x
.ldst
    LD.128 R14.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
    NOP R4.~~~~, 0x0, 0x0, 0x0
.alu {97-121=0x1607fd7}
    vadd.alu_op_AE.i16 R31.yg.ssat, TMP0.gfhhgfhh, R11.xxxxxxxx {src1.modifier.kind=3}
    .constants 0xffae4072, 0x00000000, 0x00000000, 0x00000000
.ldst
    LD.128 R13.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu {14=1}
    vadd.OR.i32 R13, R13.yyyy, R4.yyyy
.ldst
    LD.128 R14.xyzw, LOCAL_STORAGE_PTR.u64.x
.alu {next=0, 251=1}
    vmul.MOV.i32 AL1, TMP0.xxxx, #24804
    vadd.CSEL.vector.i32 R11, R14, R11
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R11
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x
    ldst_op_02 R0.~~~~, 0x0, 0x0, 0x0
.alu
    vadd.OR.i32 R4, R13, R4.wwww
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xe0
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R13
    vadd.CSEL.vector.i32 AL0, R11, R8
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x200
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xf0
    PACK.s32 R0.~~~~, AL0.xxxx, 0x0
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R4
    vadd.CSEL.vector.i32 R4, R8, R11
.ldst {91=1}
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x2b0 {0-59=0xac03959c9e890}
    NOP R0.~~~~, 0x0, 0x0, 0x0 {0-59=0x800003}
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.ldst
    LD.128 R12.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R11.y
    vadd.CSEL.scalar.i32 R7, R8, R7
.ldst
    LD.128 R8.zyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
    NOP R0.~~~~, 0x0, 0x80, 0x2000 {lanes.swizzle=8}
.alu {170=1, 244=1}
    sadd.MOV.i32 R31.w, TMP0.w, R8.y
    vadd.CSEL.scalar.i32 R8, R0, R10
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x70 {address.index_lane=2}
    NOP R0.~~~~, 0x0, 0x4, 0x40
.ldst
    LD.128 R15.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
    NOP R0.~~~~, 0x0, 0x10, 0x0
.ldst {next=5}
    LD.128 R12.xyzw, PC_SP.u64.x + 0x1f2
