.ldst
    LD_ATTR.f32 R0.xyz~, 0.x + 0x1, 0.x
    LD_ATTR.f32 R1.xyz~, 0.x, 0.x
.alu
    lut.FMUL.f32 R2, U2, R1.xxxx
.alu
    vmul.FMUL.f32 TMP0, U3, R1.yyyy
    vadd.FADD.f32 R2, R2, TMP0
.ldst
    LD_UBO.128 R3.xyz~, AL0.x, 0.x + 0x98
    LD_UBO.128 R4.xyz~, AL0.x, 0.x + 0x8c
.alu
    vmul.FMUL.f32 TMP0, U4, R1.zzzz
    vadd.FADD.f32 R1, R2, TMP0
    lut.FMUL.f32 R2.xyz, R4.xyzz, R0.yyyy
.alu
    vmul.FMUL.f32 TMP0.xyz, R13.xyzz, R0.xxxx
    vadd.FADD.f32 R2.xyz, TMP0.xyzz, R2.xyzz
.alu
    vmul.FMUL.f32 TMP0.xyz, R3.xyzz, R0.zzzz
    vadd.FADD.f32 R0.xyz, R2.xyzz, TMP0.xyzz
.alu
    vadd.FADD.f32 R1, R1, U5
.ldst
    LD_UBO.128 R2.xyz~, AL0.x, 0.x + 0xa4
.alu
    vmul.FDOT3.f32 TMP0.x, R0.xyzz, R0.xyzz
    vadd.FADD.f32 R2.xyz, R2.xyzz, R1.xyzz.neg
    lut.FRSQRT.f32 R0.w, TMP0.xxxx, #0.0
.alu
    vmul.FDOT3.f32 TMP0.x, R2.xyzz, R2.xyzz
    lut.FRSQRT.f32 R2.w, TMP0.xxxx, #0.0
.alu
    vmul.FMUL.f32 R0.xyz, R0.xyzz, R0.wwww
    lut.FMUL.f32 R2.xyz, R2.xyzz, R2.wwww
.alu
    vmul.FDOT3.f32 TMP0.x, R1.xyzz.neg, R1.xyzz.neg
    lut.FRSQRT.f32 R0.w, TMP0.xxxx, #0.0
.alu
    vmul.FDOT3.f32 TMP0.x, R0.xyzz, R2.xyzz.neg
    lut.FMUL.f32 R3.xyz, TMP0.xxxx, #2.0
.alu
    vmul.FMUL.f32 TMP0.xyz, R3.xyzz, R0.xyzz
    vadd.FADD.f32 R3.xyz, R2.xyzz.neg, TMP0.xyzz.neg
    lut.FMUL.f32 R4.xyz, R1.xyzz.neg, R0.wwww
.alu
    vmul.FDOT3.f32 R0.w.clamp_0_inf, R3.xyzz, R4.xyzz
    lut.FMUL.f32 R3, U6, R1.xxxx
.alu
    vmul.FMUL.f32 TMP0, U7, R1.yyyy
    vadd.FADD.f32 R3, R3, TMP0
    lut.FLOG2.f32 R0.w, R0.wwww, #0.0
.alu
    vmul.FMUL.f32 TMP0, R15, R1.zzzz
    vadd.FADD.f32 R3, R3, TMP0
    smul.FMUL.f32 R0.w, R0.w, #24.0
.alu
    vmul.FMUL.f32 TMP0, R14, R1.wwww
    vadd.FADD.f32 R3, R3, TMP0
    lut.FEXP2.f32 R0.w, R0.wwww, #0.0
.alu
    lut.FRCP.f32 R1.x, R3.wwww, #0.0
.alu
    vmul.FDOT3.f32 TMP0.x.clamp_0_inf, R0.xyzz, R2.xyzz
    vadd.FADD.f32 R0.x, TMP0.xxxx, <0.12>
    lut.FMUL.f32 R2.xyz, R3.xyzz, R1.xxxx
.alu
    vmul.FMUL.f32 TMP0.xyz, R2.xyzz, U0.xyzz
    sadd.FADD.f32 TMP1.x, R0.x, R0.w
    vadd.FADD.f32 AL0.xyz, TMP0.xyzz, U1.xyzz
    smul.MOV.i32 AL0.w, TMP0.x, R1.x
    lut.FMUL.f32 AL1.xyz, R12.xyzz, TMP1.xxxx
.ldst
    ST_VARY.f32.a32 AL1.xyzz, 0.x + 0x1, 0.x
    ST_VARY.f32.a32 AL0, 0.x, 0.x
.ldst
    LD_UBO.64 R0.xy~~, AL0.x, 0.x + 0xbc
.alu
    sadd.FADD.f32 TMP0.x, R0.y, R0.x.neg
    lut.FRCP.f32 R0.y, TMP0.xxxx, #0.0
.alu
    sadd.FADD.f32 TMP0.x, R1.z.neg, R0.x.neg
    smul.FMUL.f32 R0.x.clamp_0_1, TMP0.x, R0.y
.alu
    sadd.FADD.f32 TMP0.x, R0.x, R0.x
    vadd.FADD.f32 R0.y, TMP0.xxxx.neg, #3.0
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, R0.yyyy
    smul.FMUL.f32 AL0.x, R0.x, TMP0.x
.ldst
    LD_ATTR.f32 AL0.~xy~, 0.x + 0x2, 0.x
.ldst break
    ST_VARY.f32.a32 AL0.xxxx, 0.x + 0x3, 0.x
    ST_VARY.f32.a32 AL0.yzzz, 0.x + 0x2, 0.x
.padding
