.ldst
    LD_VARY.f32 R0.xyz~, 0.x + 0x2, 0.x
    LD_VARY.u32.flat R0.~~~x, 0.x, 0.x
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R0.w
    vadd.FCSEL.scalar.f32 R0.xyz, R0.xyzz, R0.xyzz.neg
.alu
    vmul.FDOT3.f32 TMP0.x, R0.xyzz, R0.xyzz
    lut.FRSQRT.f32 R0.w, TMP0.xxxx, #0.0
.ldst
    LD_VARY.f32 R1.xyz~, 0.x + 0x1, 0.x
.alu
    vadd.FADD.f32 R2.xyz, U1.xyzz, R1.xyzz.neg
    lut.FMUL.f32 R0.xyz, R0.xyzz, R0.wwww
.alu
    vmul.FDOT3.f32 TMP0.x, R2.xyzz, R2.xyzz
    lut.FRSQRT.f32 R0.w, TMP0.xxxx, #0.0
.alu
    vmul.FMOV.f32 R1.w, TMP0.xxxx, #0.0
    sadd.FMOV.f32 R2.w, TMP0.x, <0.03>
    vadd.FMOV.f32 R3.x, TMP0.xxxx, <0.03>
    smul.FMOV.f32 R3.y, TMP0.x, <0.03>
    lut.FMUL.f32 R2.xyz, R2.xyzz, R0.wwww
L14:
.alu
    smul.CMP.le.s32 R31.w, U0.x, R1.w
    brx.cond.false L16
.alu
    brx.cond.always L51
L16:
.alu
    smul.MUL.i32 AL0.x, R1.w, #48
.ldst
    LD_UBO.128 R4.xyzw, AL0.y, AL0.x + 0x10
.alu
    vadd.FADD.f32 R4.xyz, R4.xyzz, R1.xyzz.neg
.alu
    vmul.FDOT3.f32 R0.w, R4.xyzz, R4.xyzz
    lut.FSQRT.f32 R3.w, R0.wwww, #0.0
.alu
    smul.FCMP.lt.i32 R31.w, R4.w, R3.w
    brx.cond.false L23
.alu
    smul.ADD.i32 R1.w, R1.w, #1
    brx.cond.always L50
L23:
.alu
    lut.FRSQRT.f32 R5.xyz, R0.wwww, #0.0
.alu
    lut.FMUL.f32 R4.xyz, R4.xyzz, R5.xyzz
.ldst
    LD_UBO.128 R5.xyzw, AL0.y, AL0.x + 0x30
    LD_UBO.128 R6.xyz~, AL0.y, AL0.x + 0x20
.alu
    vmul.FDOT3.f32 R0.w, R4.xyzz.neg, R5.xyzz
.alu
    vmul.FDOT3.f32 R4.w.clamp_0_inf, R0.xyzz, R4.xyzz
    vadd.FADD.f32 R4.xyz, R4.xyzz, R2.xyzz
.alu
    vmul.FDOT3.f32 R5.x, R4.xyzz, R4.xyzz
    sadd.FADD.f32 TMP0.x, R5.w.neg, #1.0
    lut.FRCP.f32 R5.y, TMP0.xxxx, #0.0
.alu
    vmul.FMUL.f32 R7.xy, R3.wwww, <0.14, 0.07, 0.07, 0.07>
    vadd.FADD.f32 R0.w, R0.wwww, R5.wwww.neg
    smul.FMUL.f32 R3.w, R7.y, R3.w
    lut.FRSQRT.f32 R5.x, R5.xxxx, #0.0
.alu
    vmul.FMUL.f32 R0.w.clamp_0_1, R0.wwww, R5.yyyy
    sadd.FADD.f32 TMP0.x, R7.x, #1.0
    vadd.FADD.f32 R3.w, TMP0.xxxx, R3.wwww
    smul.FMUL.f32 R5.y, R0.w, #2.0
    lut.FMUL.f32 R4.xyz, R4.xyzz, R5.xxxx
.alu
    vmul.FDOT3.f32 R4.x.clamp_0_inf, R0.xyzz, R4.xyzz
    sadd.FADD.f32 TMP0.x, R5.y.neg, #3.0
    smul.FMUL.f32 R4.y, R0.w, TMP0.x
    lut.FRCP.f32 R3.w, R3.wwww, #0.0
.alu
    vmul.FMUL.f32 TMP0.x, R0.wwww, R4.yyyy
    smul.FMUL.f32 R0.w, R3.w, TMP0.x
    lut.FLOG2.f32 R4.x, R4.xxxx, #0.0
.alu
    vmul.FMUL.f32 TMP0.x, R4.xxxx, #48.0
    sadd.FCMP.le.i32 R31.w, R5.w, #0.0
    smul.CSEL.scalar.i32 R0.w, R3.w, R0.w
    lut.FEXP2.f32 R3.w, TMP0.xxxx, #0.0
.alu
    vmul.FMUL.f32 TMP0.xyz, R6.xyzz, R0.wwww
    sadd.FADD.f32 TMP1.x, R4.w, R3.w
    smul.MOV.i32 R4.x, TMP0.x, R3.y
    lut.FMUL.f32 R5.xyz, TMP0.xyzz, TMP1.xxxx
.alu
    vmul.MOV.i32 R4.y, TMP0.xxxx, R3.xxxx
    sadd.MOV.i32 R4.z, TMP0.x, R2.w
    vadd.FADD.f32 R4.xyz, R4.xyzz, R5.xyzz
.alu
    sadd.MOV.i32 R2.w, TMP0.x, R4.z
    vadd.ADD.i32 R1.w, R1.wwww, #1
    smul.MOV.i32 R3.y, TMP0.x, R4.x
    lut.MOV.i32 R3.x, TMP0.xxxx, R4.yyyy
L50:
.alu
    brx.cond.always L14
L51:
.ldst
    LD_VARY.f32 AT0.xy~~, 0.x + 0x3, 0.x
.tex
    TEX.2d.kill TA0.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.MOV.i32 R0.x, TMP0.xxxx, R3.yyyy
    sadd.MOV.i32 R0.y, TMP0.x, R3.x
    vadd.MOV.i32 R0.z, TMP0.xxxx, R2.wwww
    smul.FMOV.f32 R0.w, TMP0.x, #1.0
    lut.FMOV.f32 R1, TMP0.xxxx, TA0.xyzw.widen
.alu writeout break
    vmul.FMUL.f32 R0, R0, R1
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L58
L58:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L58
.padding
