.ldst
    LD_VARY.f32 R0.xy~~, 0.x, 0.x
.alu
    lut.MOV.i32 AT0, TMP0.xxxx, R0
.tex
    DERIVATIVE.x.2d.skip.ooo1 TA0.xy.f32, texture0, fsampler0, AT0.32
.alu
    lut.FMUL.f32 AT0.zw, R0.xxxy, U3.xxxx
.tex
    DERIVATIVE.y.2d.kill.ooo4 TA0.zw.f32, texture0, fsampler0.xxxy, AT0.zwww.32
.ldst
    LD_VARY.f32 R1.xyz~, 0.x + 0x1, 0.x
    LD_UBO.32 R0.~~x~, AL0.x, 0.x + 0x4
.alu
    lut.FRCP.f32 R1.zw, R1.zzzz, #0.0
.alu
    vmul.FMUL.f32 R1.xy, R1.xyyy, R1.zwww
    sadd.I2F.f32 TMP0.x, R0.z, #0
    lut.FRCP.f32 R0.z, TMP0.xxxx, #0.0
.alu
    vmul.FMUL.f32 TMP0.xy, R1.xyyy, U2.xxxx
    sadd.MOV.i32 R0.y, TMP0.x, R0.y
    vadd.MOV.i32 R0.x, TMP0.xxxx, R0.xxxx
    smul.FMOV.f32 R0.w, TMP0.x, #0.0
    lut.FMUL.f32 R1.xy, TMP0.xyyy, R0.zzzz
L12:
.alu
    vadd.I2F.f32 R1.zw, U0.xxxy, #0
.alu
    vmul.FMUL.f32 TMP0.xy, TA0.zwww, R1.zwww
    lut.FMUL.f32 R2.xy, TMP0.yxxx, TMP0.yxxx
.alu
    sadd.FADD.f32 TMP0.x, R2.x, R2.y
    lut.FSQRT.f32 R2.x, TMP0.xxxx, #0.0
.alu
    vmul.FMUL.f32 TMP0.xy, TA0.xyyy, R1.zwww
    lut.FMUL.f32 R1.zw, TMP0.yyyx, TMP0.yyyx
.alu
    sadd.FADD.f32 TMP0.x, R1.z, R1.w
    lut.FSQRT.f32 R1.z, TMP0.xxxx, #0.0
.alu
    smul.FMAX.f32 R1.z, R1.z, R2.x
.alu
    vmul.MOV.i32 R2.x, TMP0.xxxx, R0.xxxx
    sadd.MOV.i32 R2.y, TMP0.x, R0.y
    vadd.MOV.i32 AT0.xy, TMP0.xxxx, R2
    lut.FLOG2.f32 AT0.z, R1.zzzz, #0.0
.tex
    TEX_GRAD.2d TA1.x.f16, texture0, fsampler0, AT0.xyxx.32, lod = AT0.z.32
.alu
    sadd.FMOV.f32 TMP0.x, TMP0.x, TA1.x.widen
    smul.FCMP.lt.i32 R31.w, R0.w, TMP0.x
    brx.cond.true L29
.alu
    brx.cond.always L45
L29:
.alu
    vadd.FADD.f32 R1.zw, R2.xxxy, R1.xxxy.neg
.alu
    vmul.FCMP.lt.i32 TMP0.xy, R1.zwww, #0.0
    vadd.CMP.any.ne.i32 R0.x, TMP0.xyyy, #0
.alu
    vmul.FCMP.le.i32 TMP0.xy, R1.zwww, #1.0
    vadd.NOR.i32 R2.xy, TMP0.xyyy, #0x0
.alu
    vmul.CMP.any.ne.i32 TMP0.x, R2.xyyy, #0
    vadd.FADD.f32 R0.w, R0.wwww, R0.zzzz
    smul.OR.i32 R31.w, R0.x, TMP0.x
    brx.cond.false L39
.alu
    brx.discard.always
.alu
    smul.FMOV.f32 R0.x, TMP0.x, <nan(0xffffffff)>
    brx.cond.always L40
L39:
.alu
    smul.FMOV.f32 R0.x, TMP0.x, #0.0
L40:
.alu
    smul.MOV.i32 R31.w, TMP0.w, R0.x
    brx.cond.false L43
.alu
    smul.MOV.i32 R0.x, TMP0.x, R1.z
    lut.MOV.i32 R0.y, TMP0.xxxx, R1.wwww
    brx.cond.always L45
L43:
.alu
    smul.MOV.i32 R0.x, TMP0.x, R1.z
    lut.MOV.i32 R0.y, TMP0.xxxx, R1.wwww
    brx.cond.always L12
L45:
.alu
    vadd.I2F.f32 R0.zw, U1.xxxy, #0
.alu
    vmul.FMUL.f32 TMP0.xy, TA0.zwww, R0.zwww
    lut.FMUL.f32 R1.xy, TMP0.yxxx, TMP0.yxxx
.alu
    sadd.FADD.f32 TMP0.x, R1.x, R1.y
    lut.FSQRT.f32 R1.x, TMP0.xxxx, #0.0
.alu
    vmul.FMUL.f32 TMP0.xy, TA0.xyyy, R0.zwww
    lut.FMUL.f32 R0.zw, TMP0.yyyx, TMP0.yyyx
.alu
    sadd.FADD.f32 TMP0.x, R0.z, R0.w
    lut.FSQRT.f32 R0.z, TMP0.xxxx, #0.0
.alu
    sadd.FMAX.f32 TMP0.x, R0.z, R1.x
    vadd.MOV.i32 AT0.x, TMP0.xxxx, R0.xxxx
    smul.MOV.i32 AT0.y, TMP0.x, R0.y
    lut.FLOG2.f32 AT0.z, TMP0.xxxx, #0.0
.tex
    TEX_GRAD.2d TA0.f16, texture1, fsampler1, AT0.xyxx.32, lod = AT0.z.32
.alu writeout break
    vmul.FMOV.f32 R0, TMP0.xxxx, TA0.xyzw.widen
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L59
L59:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L59
.padding
