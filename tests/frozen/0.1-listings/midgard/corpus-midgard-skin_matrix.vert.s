.ldst
    LD_ATTR.u32 R0.xyzw, 0.x + 0x2, 0.x
.alu
    vmul.MUL.i32 R0, R0, #48
    smul.MOV.i32 AL0.x, TMP0.x, R0.y
.ldst
    LD_UBO.128 R1.xyzw, AL0.y, AL0.x
.alu
    smul.MOV.i32 AL0.x, TMP0.x, R0.x
.ldst
    LD_ATTR.f32 R2.xyzw, 0.x + 0x3, 0.x
    LD_UBO.128 R3.xyzw, AL0.y, AL0.x
.alu
    vadd.MOV.i32 AL0.x, TMP0.xxxx, R0
    smul.MOV.i32 AL0.y, TMP0.x, R0.y
    lut.FMUL.f32 R3, R3, R2.xxxx
.ldst
    LD_UBO.128 R4.xyzw, AL0.y, AL0.x + 0x10
    LD_UBO.128 R5.xyzw, AL0.y, AL0.y + 0x10
.alu
    vmul.FMUL.f32 TMP0, R1, R2.yyyy
    sadd.MOV.i32 AL0.x, TMP0.x, R0.x
    vadd.FADD.f32 R1, R3, TMP0
    smul.MOV.i32 AL0.y, TMP0.x, R0.y
    lut.FMUL.f32 R3, R4, R2.xxxx
.ldst
    LD_UBO.128 R4.xyzw, AL0.y, AL0.x + 0x20
    LD_UBO.128 R6.xyzw, AL0.y, AL0.y + 0x20
.alu
    vmul.FMUL.f32 TMP0, R5, R2.yyyy
    vadd.FADD.f32 R3, R3, TMP0
    lut.FMUL.f32 R4, R4, R2.xxxx
.alu
    vmul.FMUL.f32 TMP0, R6, R2.yyyy
    vadd.FADD.f32 R4, R4, TMP0
    smul.MOV.i32 AL0.x, TMP0.x, R0.z
    lut.MOV.i32 AL0.y, TMP0.xxxx, R0.zzzz
.ldst
    LD_UBO.128 R5.xyzw, AL0.y, AL0.x + 0x10
    LD_UBO.128 R6.xyzw, AL0.y, AL0.y
.alu
    vmul.FMUL.f32 TMP0, R6, R2.zzzz
    vadd.FADD.f32 R1, R1, TMP0
    smul.MOV.i32 AL0.x, TMP0.x, R0.z
.ldst
    LD_ATTR.f32 R0.xyz~, 0.x, 0.x
    LD_UBO.128 R6.xyzw, AL0.y, AL0.x + 0x20
.alu
    vmul.FMUL.f32 TMP0, R5, R2.zzzz
    vadd.FADD.f32 R3, R3, TMP0
    lut.MOV.i32 R0.xyz, TMP0.xxxx, R0.xyzz
.alu
    vmul.FMUL.f32 TMP0, R6, R2.zzzz
    sadd.MOV.i32 AL0.x, TMP0.x, R0.w
    vadd.FADD.f32 R4, R4, TMP0
    smul.MOV.i32 AL0.y, TMP0.x, R0.w
    lut.MOV.i32 AL0.z, TMP0.xxxx, R0.wwww
.ldst
    LD_UBO.128 R5.xyzw, AL0.y, AL0.z + 0x10
    LD_UBO.128 R6.xyzw, AL0.y, AL0.x
.ldst
    LD_ATTR.f32 R2.xyz~, 0.x + 0x1, 0.x
    LD_UBO.128 R7.xyzw, AL0.y, AL0.y + 0x20
.alu
    vmul.FMUL.f32 TMP0, R6, R2.wwww
    vadd.FADD.f32 R1, R1, TMP0
    smul.FMOV.f32 R0.w, TMP0.x, #1.0
    lut.FMUL.f32 R5, R5, R2.wwww
.alu
    vmul.FDOT4.f32 R1.w, R0, R1
    vadd.FADD.f32 R3, R3, R5
    lut.FMUL.f32 R5, R7, R2.wwww
.alu
    vmul.FDOT4.f32 R2.w, R0, R3
    vadd.FADD.f32 R4, R4, R5
.alu
    vmul.FDOT4.f32 R0.x, R0, R4
.alu
    vmul.FDOT3.f32 R0.y, R2.xyzz, R1.xyzz
.alu
    vmul.FDOT3.f32 R0.z, R2.xyzz, R3.xyzz
.alu
    vmul.FDOT3.f32 R0.w, R2.xyzz, R4.xyzz
    lut.FMUL.f32 R1, U2, R1.wwww
.alu
    vmul.FMUL.f32 TMP0, U3, R2.wwww
    vadd.FADD.f32 R1, R1, TMP0
.alu
    vmul.FMUL.f32 TMP0, U4, R0.xxxx
    sadd.MOV.i32 R0.y, TMP0.x, R0.y
    vadd.FADD.f32 R1, R1, TMP0
    smul.MOV.i32 R0.w, TMP0.x, R0.w
    lut.MOV.i32 R0.z, TMP0.xxxx, R0.zzzz
.alu
    vmul.FDOT3.f32 TMP0.x, R0.yzww, R0.yzww
    vadd.FADD.f32 R1, R1, U5
    lut.FRSQRT.f32 R0.x, TMP0.xxxx, #0.0
.alu
    lut.FRCP.f32 R1.w, R1.wwww, #0.0
.alu
    lut.FMUL.f32 R1.xyz, R1.xyzz, R1.wwww
.alu
    vmul.FMUL.f32 TMP0.xyz, R1.xyzz, U0.xyzz
    vadd.FADD.f32 AL0.xyz, TMP0.xyzz, U1.xyzz
    smul.MOV.i32 AL0.w, TMP0.x, R1.w
    lut.FMUL.f32 AL1.xyz, R0.yzww, R0.xxxx
.ldst break
    ST_VARY.f32.a32 AL1.xyzz, 0.x + 0x1, 0.x
    ST_VARY.f32.a32 AL0, 0.x, 0.x
.padding
