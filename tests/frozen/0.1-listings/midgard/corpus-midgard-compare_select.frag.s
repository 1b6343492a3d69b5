.ldst
    LD_VARY.u32.flat R0.xyzw, 0.x + 0x3, 0.x
    LD_VARY.f32 R1.xyzw, 0.x + 0x1, 0.x
.alu
    vmul.CMP.lt.u32 TMP0, R0, U2
    vadd.CMP.all.eq.i32 R2.x, TMP0, #-1
.alu
    vmul.FCMP.all.eq.i32 R2.y, R1, U0
    vadd.FCMP.le.i32 R3.xyz, R1.xyzz, U0.zyxx
.ldst
    LD_VARY.f32 R2.~~zw, 0.x, 0.x {lanes.swizzle=0xe4}
    LD_VARY.u32.flat R4.xyzw, 0.x + 0x2, 0.x
.alu
    vmul.CMP.any.ne.i32 R3.x, R3.xyzz, #0
    sadd.AND.i32 R5.x, R2.y, <0x3f800000>
    vadd.CMP.any.ne.i32 R2.y, R4, U1
    smul.CMP.le.s32 R3.y, U1.x, R4.z
.alu
    vmul.CMP.all.eq.i32 TMP0.x, R4.xyyy, U1.zwww
    sadd.AND.i32 R5.y, R2.y, <0x3f800000>
    vadd.AND.i32 R5.z, R2.xxxx, <0x3f800000>
    smul.AND.i32 R6.x, TMP0.x, <0x3f800000>
.alu
    vmul.FCMP.any.ne.i32 TMP0.x, R1.zwww, U0.xyyy
    sadd.CMP.le.u32 TMP1.x, R0.x, U2.y
    vadd.AND.i32 R6.y, TMP0.xxxx, <0x3f800000>
    smul.AND.i32 R6.z, TMP1.x, <0x3f800000>
.alu
    vmul.AND.i32 R5.w, R3.xxxx, <0x3f800000>
    sadd.AND.i32 R6.w, R3.y, <0x3f800000>
    vadd.FADD.f32 R3, R5, R6
.alu
    sadd.CMP.lt.s32 R31.w, R4.x, U1.y
    smul.CSEL.scalar.i32 R3.x, R3.x, R1.y
.alu
    sadd.CMP.lt.u32 R31.w, U2.z, R0.y
    vadd.U2F.f32 R0, R0, #0
    smul.CSEL.scalar.i32 R3.y, R3.y, R1.z
.alu
    vmul.MOV.i32 R3.zw, TMP0.xxxx, R3.wwzw
    sadd.FADD.f32 R2.x, R2.w, R2.z
    vadd.FCMP.ne.i32 R1, R1, R3
.ldst
    LD_SPECIAL.u32 R2.~x~~, 0.x + 0x60 {lanes.swizzle=0}
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R1
    sadd.CMP.eq.i32 TMP0.x, R2.y, #0
    vadd.CSEL.vector.i32 R0, R0, R3
    smul.ANDNOT.i32 R1.x, R2.x, TMP0.x
.alu writeout break
    vmul.FMUL.f32 R0, R0, R1.xxxx
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L28
L28:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L28
.padding
