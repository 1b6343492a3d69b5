.ldst
    LD_VARY.f32 R0.xyz~, 0.x + 0x1, 0.x
    LD_VARY.f32 AT0.xy~~, 0.x + 0x3, 0.x
.tex
    TEX.2d.skip TA0.xyz.f16, texture1, fsampler1, AT0.xyxx.32
.alu
    vmul.FMUL.f16 TMP0.xyz, TA0.xyzz, #2.0
    vadd.FADD.f16 R1.xyz, TMP0.xyzz, #-1.0
.ldst
    LD_VARY.f32 R2.xyzw, 0.x + 0x2, 0.x
    LD_VARY.f32 R3.xyz~, 0.x, 0.x
.alu
    vadd.FMOV.f32 R1.xyz, TMP0.xxxx, R1.xyzz.widen
    lut.FMUL.f32 R4.xyz, R0.yzxx, R2.zxyy
.alu
    vmul.FMUL.f32 TMP0.xyz, R0.zxyy, R2.yzxx
    vadd.FADD.f32 R4.xyz, R4.xyzz, TMP0.xyzz.neg
    lut.FMUL.f32 R2, R1.xxxy, R2
.alu
    vmul.FMUL.f32 TMP0.xyz, R2.wwww, R4.xyzz
    vadd.FADD.f32 R2.xyz, R2.xyzz, TMP0.xyzz
.alu
    vmul.FMUL.f32 TMP0.xyz, R1.zzzz, R0.xyzz
    vadd.FADD.f32 R0.xyz, R2.xyzz, TMP0.xyzz
.alu
    vmul.FDOT3.f32 TMP0.x, R0.xyzz, R0.xyzz
    vadd.FADD.f32 R1.xyz, U0.xyzz, R3.xyzz.neg
    lut.FRSQRT.f32 R0.w, TMP0.xxxx, #0.0
.alu
    vmul.FDOT3.f32 TMP0.x, R1.xyzz, R1.xyzz
    lut.FRSQRT.f32 R1.w, TMP0.xxxx, #0.0
.alu
    vmul.FMUL.f32 R0.xyz, R0.xyzz, R0.wwww
    lut.FMUL.f32 R1.xyz, R1.xyzz, R1.wwww
.tex
    TEX.2d.skip TA0.xyz.f16, texture2, fsampler2, AT0.xyxx.32
.tex
    TEX.2d.kill.ooo5 TA0.efgh.f16, texture0, fsampler0, AT0.xyxx.32
.ldst
    LD_UBO.128 R2.xyz~, AL0.x, 0.x + 0xc
.alu
    vmul.FDOT3.f32 R0.w.clamp_0_1, R0.xyzz, R2.xyzz
    vadd.FADD.f32 R2.xyz, R1.xyzz, R2.xyzz
.alu
    vmul.FDOT3.f32 TMP0.x, R2.xyzz, R2.xyzz
    lut.FRSQRT.f32 R1.w, TMP0.xxxx, #0.0
.alu
    vmul.FDOT3.f32 R2.w, R0.xyzz, R1.xyzz
    lut.FMUL.f32 R2.xyz, R2.xyzz, R1.wwww
.alu
    vmul.FDOT3.f32 R1.w.clamp_0_1, R0.xyzz, R2.xyzz
.alu
    vmul.FMOV.f32 R3.xyz, TMP0.xxxx, TA0.xyzz.widen
    smul.FMUL.f32 R3.w, R3.y, R3.y
.alu
    vmul.FMOV.f32 R4, TMP0.xxxx, TA0.efgh.widen
    vadd.FADD.f32 R2.w, R2.wwww.abs, <0.0001>
    smul.FMUL.f32 R5.x, R3.w, R3.w
    lut.FMUL.f32 R1.w, R1.wwww, R1.wwww
.alu
    vmul.FDOT3.f32 TMP0.x, R0.xyzz, R1.xyzz.neg
    sadd.FADD.f32 R5.y, R1.w.neg, #1.0
    vadd.FADD.f32 R6.xyz, R4.xyzz, <-0.04>
    smul.FMUL.f32 R1.w, R5.x, R1.w
    lut.FMUL.f32 R7.xyz, TMP0.xxxx, #2.0
.alu
    vmul.FMUL.f32 TMP0.xyz, R7.xyzz, R0.xyzz
    sadd.FADD.f32 R0.x, R5.y, R1.w
    vadd.FADD.f32 AL0.xyz, R1.xyzz.neg, TMP0.xyzz.neg
    lut.FMUL.f32 R5.yzw, R3.zzzz, R6.xxyz
.ldst
    CUBEMAP.f32 AT0.xy~~, AL0
.alu
    vmul.FDOT3.f32 R0.y.clamp_0_inf, R1.xyzz, R2.xyzz
.alu
    sadd.FADD.f32 TMP0.x, R0.y.neg, #1.0
    lut.FLOG2.f32 R0.y, TMP0.xxxx, #0.0
.alu
    vmul.FMUL.f32 TMP0.x, R0.yyyy, #5.0
    vadd.FADD.f32 R1.xyz, R5.yzww.neg, <0.96>
    lut.FEXP2.f32 R0.y, TMP0.xxxx, #0.0
.alu
    vmul.FMUL.f32 R1.xyz, R1.xyzz, R0.yyyy
    sadd.FADD.f32 TMP0.x, R0.w, R0.w
    vadd.FADD.f32 R0.y, R0.wwww, R2.wwww
    smul.FMUL.f32 R0.z, R0.x, <3.1415927>
    lut.FMUL.f32 R1.w, TMP0.xxxx, R2.wwww
.alu
    vmul.FMUL.f32 TMP0.x, R0.zzzz, R0.xxxx
    sadd.FADD.f32 TMP1.x, R0.y, R1.w.neg
    smul.FMUL.f32 R0.x, R3.w, TMP1.x
    lut.FRCP.f32 R0.y, TMP0.xxxx, #0.0
.alu
    vmul.FMUL.f32 TMP0.x, R5.xxxx, #0.5
    sadd.FADD.f32 TMP1.x, R1.w, R0.x
    vadd.FADD.f32 R2.xyz, R5.yzww, <0.04>
    smul.FMUL.f32 R0.x, TMP0.x, R0.y
    lut.FRCP.f32 R0.y, TMP1.xxxx, #0.0
.alu
    vmul.FMUL.f32 TMP0.xyz, R4.xyzz, <0.3183099>
    sadd.FADD.f32 TMP1.x, R3.z.neg, #1.0
    vadd.FADD.f32 R1.xyz, R2.xyzz, R1.xyzz
    smul.FMUL.f32 R0.x, R0.x, R0.y
    lut.FMUL.f32 R4.xyz, TMP0.xyzz, TMP1.xxxx
.alu
    vmul.FMUL.f32 TMP0.xyz, R1.xyzz, R0.xxxx
    vadd.FADD.f32 R0.xyz, R4.xyzz, TMP0.xyzz
    smul.FMUL.f32 AT0.z, R3.y, #7.0
.tex
    TEX_GRAD.cube.ooo1 TA0.xyz.f16, texture3, fsampler3, AT0.xyxx.32, lod = AT0.z.32
.ldst
    LD_UBO.128 R1.xyz~, AL0.x, 0.x + 0x18
.alu
    vadd.FMOV.f32 R3.yzw, TMP0.xxxx, TA0.xxyz.widen
    lut.FMUL.f32 R0.xyz, R0.xyzz, R1.xyzz
.alu
    vmul.FMUL.f32 R1.xyz, R3.yzww, R2.xyzz
    lut.FMUL.f32 R0.xyz, R0.xyzz, R0.wwww
.alu
    vmul.FMUL.f32 TMP0.xyz, R1.xyzz, R3.xxxx
    vadd.FADD.f32 R0.xyz, R0.xyzz, TMP0.xyzz
.alu writeout break
    vmul.MOV.i32 R0.xyz, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    smul.MOV.i32 R0.w, TMP0.x, R4.w
    brx.write.always L75
L75:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L75
.padding
