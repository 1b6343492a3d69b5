.ldst
    LD_VARY.f16 R0.xy~~, 0.x + 0x1, 0.x {lanes.swizzle=0x54}
    LD_VARY.f16 R0.~~xy, 0.x, 0.x
.alu
    vadd.FADD.f16 R1.zw, R0.wzyx, R0.efgh.neg
    lut.FMOV.f32 R1.gh.shrink, TMP0.xxxx, U0
.alu
    vmul.FMUL.f16 TMP0.zw, R1.efgh, R1.xyzw
    vadd.FADD.f16 R1.zw, R0.efgh, TMP0.xyzw
    lut.FMOV.f32 R1.gh.shrink, TMP0.xxxx, U1
.alu
    vmul.FMUL.f16 TMP0.zw, R1.xyzw, R1.efgh
    vadd.FADD.f16 R1.zw, TMP0.xyzw, R0.xyzw.abs.neg
.alu
    vmul.FMOV.f16 R1.xy.clamp_0_inf, TMP0.xxxxeeee, R1.zwww
    lut.FSQRT.f32 R1.x.shrink, R1.xxxx.widen, #0.0
.alu
    lut.FSQRT.f32 R1.y.shrink, R1.yyyy.widen, #0.0
.alu
    lut.FRSQRT.f32 R1.z.shrink, R0.xxxx.widen, #0.0
.alu
    lut.FRSQRT.f32 R1.w.shrink, R0.yyyy.widen, #0.0
.alu
    vadd.FADD.f16 R1.xy, R1.xyyy, R1.zwww
    lut.FRCP.f32 R1.z.shrink, R0.gggg.widen, #0.0
.alu
    vmul.FMUL.f16 TMP0.xy, R1.xyyy, #7.0
    vadd.FFLOOR.f16 R1.ef, TMP0.xyyy, #0.0
    lut.FRCP.f32 R1.w.shrink, R0.hhhh.widen, #0.0
.alu
    lut.FMUL.f16 R1.zw, R1.eefe, R1.zzwz
.alu
    vmul.MOV.i16 R1.xy, TMP0.xxxxeeee, R1.yxxx
    vadd.FMOV.f16 R1.efgh, TMP0.xxxxeeee, R1.xyzw.neg
    lut.MOV.i16 R1.xyzw, TMP0.xxxxeeee, R1.yxwz
.alu
    vmul.FMUL.f16 TMP0.x, R0.xxxx, #0.31835938
    vadd.FCMP.lt.i32 R2, R0.efgh.widen, R0.xyzw.widen
    lut.FSINPI.f32 R0.x.shrink, TMP0.xxxx.widen, #0.0
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R2
    vadd.CSEL.vector.i32 R1.xyzw.keeplo, R1.efgh.zext, R1.xyzw.zext
    lut.FEXP2.f32 R0.y.shrink, R0.hhhh.widen, #0.0
.alu
    vmul.FMUL.f16 TMP0.x, R0.yyyy, R0.xxxx
    vadd.FADD.f16 R0.x, R1.xxxx, TMP0.xxxx
    lut.MOV.i16 R0.yzw, TMP0.xxxxeeee, R1.wyzw
.alu
    vmul.FMUL.f16 TMP0.xyzw, R0.xyzw, #31.0
    vadd.F2I.rtz.i32 R1, TMP0.xyzw.widen, #0.0
.alu
    vadd.SUB.i32 R2, R1, U2
.alu
    vmul.MUL.i32 R3, U2, #3
    vadd.ABSDIFF.s32 R2, R2, #0
.alu
    vmul.MIN.s32 R2, R2, R3
    vadd.ASR.i32 R1, R1, #2
.alu
    vmul.ADD.i32 R4, R2, R1
    vadd.I2F.f32 R1, R4, #0
.alu
    vadd.FMOV.f16 R0.xyzw.clamp_m1_1, TMP0.xxxxeeee, R0.xyzw
    lut.FMUL.f32 R1, R1, <0.004>
.alu
    vmul.FMOV.f32 TMP0, TMP0.xxxx, R0.xyzw.widen
    vadd.FADD.f32 R1, TMP0, R1
.alu
    vmul.FCMP.lt.i32 TMP0, R0.efgh.widen, <0.5>.widen
    vadd.NOR.i32 R0, TMP0, #0x0
.alu
    vmul.AND.i32 TMP0, R0, <0x3f800000>
    vadd.FADD.f32 R0, R1, TMP0
.alu writeout
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L49
L47:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R4
    sadd.MOV.i32 R1.z, TMP0.x, #256
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L52
L49:
.alu writeout
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L49
.alu
    brx.cond.always L47
L52:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    sadd.MOV.i32 R1.z, TMP0.x, #256
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L52
.padding
