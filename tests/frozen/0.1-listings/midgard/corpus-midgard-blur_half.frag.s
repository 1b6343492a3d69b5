.ldst
    LD_VARY.f32 R0.xy~~, 0.x, 0.x
.alu
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R0
.tex
    TEX.2d.skip.ooo1 TA0.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vadd.FADD.f32 AT0.xy, R0.xyyy, U0.xyyy
.tex
    TEX.2d.skip.ooo1 TA0.efgh.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vadd.FADD.f32 AT0.xy, R0.xyyy, U0.xyyy.neg
.tex
    TEX.2d.skip TA1.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vadd.FADD.f16 R0.efgh, TA0.efgh, TA1.xyzw
    lut.FMUL.f16 R1.xyzw, TA0.xyzw, #0.20996094
.alu
    vmul.FMUL.f16 TMP0.xyzw, R0.efgh, #0.1850586
    vadd.FADD.f16 R0.efgh, R1.xyzw, TMP0.xyzw
.alu
    vmul.FMUL.f32 R1, U0.xyxy, <2.0, 2.0, 3.0, 3.0>
    vadd.FADD.f32 AT0, R0.xyxy, R1
.alu
    vadd.FADD.f32 AT1, R0.xyxy, R1.neg
.tex
    TEX.2d.skip TA0.f16, texture0, fsampler0, AT0.xyxx.32
.tex
    TEX.2d.skip TA0.efgh.f16, texture0, fsampler0, AT1.xyxx.32
.alu
    vadd.FADD.f16 R1.xyzw, TA0.xyzw, TA0.efgh
.alu
    vmul.FMUL.f16 TMP0.xyzw, R1.xyzw, #0.12200928
    vadd.FADD.f16 R0.efgh, R0.efgh, TMP0.xyzw
.tex
    TEX.2d.skip TA0.f16, texture0, fsampler0, AT0.zwzz.32
.tex
    TEX.2d.skip TA0.efgh.f16, texture0, fsampler0, AT1.zwzz.32
.alu
    vadd.FADD.f16 R1.xyzw, TA0.xyzw, TA0.efgh
.alu
    vmul.FMUL.f16 TMP0.xyzw, R1.xyzw, #0.06298828
    vadd.FADD.f16 R0.efgh, R0.efgh, TMP0.xyzw
.alu
    vmul.FMUL.f32 R1.xy, U0.xyyy, #4.0
    vadd.FADD.f32 AT0.xy, R0.xyyy, R1.xyyy
.alu
    vadd.FADD.f32 AT0.zw, R0.xxxy, R1.xxxy.neg
.tex
    TEX.2d.skip TA0.f16, texture0, fsampler0, AT0.xyxx.32
.tex
    TEX.2d.kill TA0.efgh.f16, texture0, fsampler0, AT0.zwzz.32
.alu
    vadd.FADD.f16 R0.xyzw, TA0.xyzw, TA0.efgh
.alu
    vmul.FMUL.f16 TMP0.xyzw, R0.xyzw, #0.024993896
    vadd.FADD.f16 R0.xyzw, R0.efgh, TMP0.xyzw
.alu writeout break
    vmul.FMOV.f32 R0, TMP0.xxxx, R0.xyzw.widen
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L35
L35:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L35
.padding
