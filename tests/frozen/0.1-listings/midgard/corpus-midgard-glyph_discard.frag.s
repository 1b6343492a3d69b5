.ldst
    LD_VARY.f32 AT0.xy~~, 0.x, 0.x
.tex
    TEX.2d TA0.xyz.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    sadd.FMAX.f32 TMP0.x.shrink, TA0.x.widen, TA0.y.widen
    vadd.FMIN.f16 R0.x, TMP0.xxxx, TA0.zzzz
    smul.FMIN.f32 R0.y.shrink, TA0.x.widen, TA0.y.widen
.alu
    sadd.FMAX.f32 TMP0.x.shrink, R0.y.widen, R0.x.widen
    vadd.FADD.f16 R0.x, TMP0.xxxx, #-0.5
.alu
    sadd.FMOV.f32 R0.y, TMP0.x, R0.x.widen
    lut.MOV.i32 AT0, TMP0.xxxx, R0.yzww
.tex
    DERIVATIVE.x.2d.skip.ooo1 TA0.x.f32, texture0, fsampler0, AT0.32
.alu
    smul.FMUL.f32 AT0.w, R0.y, U2.x
.tex
    DERIVATIVE.y.2d.kill TA0.y.f32, texture0, fsampler0.xxyz, AT0.wwww.32
.alu
    sadd.FADD.f32 TMP0.x, TA0.x.abs, TA0.y.abs
    smul.FCMP.lt.i32 R31.w, R0.x.widen, <-0.30004883>.widen
    lut.FMOV.f32 R0.y.shrink, TMP0.xxxx, TMP0.xxxx
    brx.discard.true
.alu
    sadd.FADD.f32 TMP0.x.shrink, R0.y.widen, R0.y.widen
    vadd.FADD.f16 R0.x, R0.xxxx, R0.yyyy
    lut.FRCP.f32 R0.y.shrink, TMP0.xxxx.widen, #0.0
.alu
    vmul.FMUL.f16 R0.x.clamp_0_1, R0.xxxx, R0.yyyy
    smul.FMUL.f32 R0.y.shrink, R0.x.widen, #2.0
.alu
    sadd.FADD.f32 TMP0.x.shrink, R0.y.neg.widen, #3.0
    smul.FMUL.f32 R0.y.shrink, R0.x.widen, TMP0.x.widen
    lut.FMOV.f32 R0.efgh.shrink, TMP0.xxxx, U1
.alu
    vmul.FMOV.f32 TMP0.xyzw.shrink, TMP0.xxxx, U0
    vadd.FADD.f16 R1.xyzw, TMP0.xyzw, R0.efgh.neg
    smul.FMUL.f32 R0.x.shrink, R0.x.widen, R0.y.widen
.alu
    vmul.FMUL.f16 TMP0.xyzw, R0.xxxx, R1.xyzw
    vadd.FADD.f16 R0.xyzw, R0.efgh, TMP0.xyzw
.alu writeout break
    vmul.FMOV.f32 R0, TMP0.xxxx, R0.xyzw.widen
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L26
L26:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L26
.padding
