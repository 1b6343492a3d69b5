.ldst
    LD_VARY.f32 R0.xyzw, 0.x, 0.x
.alu
    vmul.MOV.i32 R0.w, TMP0.xxxx, R0.wwww
    sadd.MOV.i32 R0.z, TMP0.x, R0.z
    vadd.MOV.i32 R0.y, TMP0.xxxx, R0.yyyy
    smul.FMOV.f32 R1.x, TMP0.x, #0.0
    lut.MOV.i32 R0.x, TMP0.xxxx, R0.xxxx
L4:
.alu
    vmul.MOV.i32 R2.x, TMP0.xxxx, R0.xxxx
    sadd.MOV.i32 R2.y, TMP0.x, R0.y
    vadd.MOV.i32 R2.z, TMP0.xxxx, R0.zzzz
    smul.CMP.le.s32 R31.w, U1.x, R1.x
    lut.MOV.i32 R2.w, TMP0.xxxx, R0.wwww
    brx.cond.false L8
.alu
    brx.cond.always L218
L8:
.alu
    smul.FCMP.lt.i32 R31.w, U0.x, R0.w
    brx.cond.false L209
.alu
    vmul.FMUL.f32 TMP0.x, R0.yyyy, <0.35969016>
    lut.FSINPI.f32 R0.x, TMP0.xxxx, #0.0
.alu
    vadd.FADD.f32 R0.x, R0.xxxx, R0.zzzz
.alu
    sadd.MOV.i32 R0.y, TMP0.x, R0.w
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R0
.tex
    TEX.2d TA0.xy.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0.xy, TMP0.xxxx, TA0.xyyy.widen
    vadd.FADD.f32 R0.yz, R2.yyzz, TMP0.xxyy
.alu
    vmul.FMUL.f32 TMP0.x, R0.yyyy, <0.86261976>
    lut.FSINPI.f32 R1.z, TMP0.xxxx, #0.0
.alu
    vadd.FADD.f32 R1.z, R1.zzzz, R0.zzzz
    smul.FMUL.f32 R0.x, R0.w, R0.x
.alu
    sadd.FADD.f32 R1.w, R0.x, <1.13>
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R1.zwww
.tex
    TEX.2d TA0.xy.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0.xy, TMP0.xxxx, TA0.xyyy.widen
    vadd.FADD.f32 R0.xy, R0.yzzz, TMP0.xyyy
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <0.11777466>
    lut.FSINPI.f32 R0.z, TMP0.xxxx, #0.0
.alu
    vadd.FADD.f32 R0.z, R0.zzzz, R0.yyyy
    smul.FMUL.f32 R0.w, R1.w, R1.z
.alu
    sadd.FADD.f32 R0.w, R0.w, <2.71>
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R0.zwww
.tex
    TEX.2d TA0.xy.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0.xy, TMP0.xxxx, TA0.xyyy.widen
    vadd.FADD.f32 R0.xy, R0.xyyy, TMP0.xyyy
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <1.3337184>
    lut.FSINPI.f32 R1.z, TMP0.xxxx, #0.0
.alu
    vadd.FADD.f32 R1.z, R1.zzzz, R0.yyyy
    smul.FMUL.f32 R0.z, R0.w, R0.z
.alu
    sadd.FADD.f32 R1.w, R0.z, <0.37>
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R1.zwww
.tex
    TEX.2d TA0.xy.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0.xy, TMP0.xxxx, TA0.xyyy.widen
    vadd.FADD.f32 R0.xy, R0.xyyy, TMP0.xyyy
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <0.59523946>
    lut.FSINPI.f32 R0.z, TMP0.xxxx, #0.0
.alu
    vadd.FADD.f32 R0.z, R0.zzzz, R0.yyyy
    smul.FMUL.f32 R0.w, R1.w, R1.z
.alu
    sadd.FADD.f32 R0.w, R0.w, <4.19>
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R0.zwww
.tex
    TEX.2d TA0.xy.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0.xy, TMP0.xxxx, TA0.xyyy.widen
    vadd.FADD.f32 R0.xy, R0.xyyy, TMP0.xyyy
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <1.0536057>
    lut.FSINPI.f32 R1.z, TMP0.xxxx, #0.0
.alu
    vadd.FADD.f32 R1.z, R1.zzzz, R0.yyyy
    smul.FMUL.f32 R0.z, R0.w, R0.z
.alu
    sadd.FADD.f32 R1.w, R0.z, <1.87>
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R1.zwww
.tex
    TEX.2d TA0.xy.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0.xy, TMP0.xxxx, TA0.xyyy.widen
    vadd.FADD.f32 R0.xy, R0.xyyy, TMP0.xyyy
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <0.18780282>
    lut.FSINPI.f32 R0.z, TMP0.xxxx, #0.0
.alu
    vadd.FADD.f32 R0.z, R0.zzzz, R0.yyyy
    smul.FMUL.f32 R0.w, R1.w, R1.z
.alu
    sadd.FADD.f32 R0.w, R0.w, <3.31>
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R0.zwww
.tex
    TEX.2d TA0.xy.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0.xy, TMP0.xxxx, TA0.xyyy.widen
    vadd.FADD.f32 R0.xy, R0.xyyy, TMP0.xyyy
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <0.709831>
    lut.FSINPI.f32 R1.z, TMP0.xxxx, #0.0
.alu
    vadd.FADD.f32 R1.z, R1.zzzz, R0.yyyy
    smul.FMUL.f32 R0.z, R0.w, R0.z
.alu
    sadd.FADD.f32 R1.w, R0.z, <0.59>
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R1.zwww
.tex
    TEX.2d TA0.xy.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0.xy, TMP0.xxxx, TA0.xyyy.widen
    vadd.FADD.f32 R0.xy, R0.xyyy, TMP0.xyyy
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <1.6010988>
    lut.FSINPI.f32 R0.z, TMP0.xxxx, #0.0
.alu
    vadd.FADD.f32 R0.z, R0.zzzz, R0.yyyy
    smul.FMUL.f32 R0.w, R1.w, R1.z
.alu
    sadd.FADD.f32 R0.w, R0.w, <2.23>
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R0.zwww
.tex
    TEX.2d TA0.xy.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0.xy, TMP0.xxxx, TA0.xyyy.widen
    vadd.FADD.f32 R0.xy, R0.xyyy, TMP0.xyyy
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <0.2641972>
    lut.FSINPI.f32 R1.z, TMP0.xxxx, #0.0
.alu
    vadd.FADD.f32 R1.z, R1.zzzz, R0.yyyy
    smul.FMUL.f32 R0.z, R0.w, R0.z
.alu
    sadd.FADD.f32 R1.w, R0.z, <5.03>
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R1.zwww
.tex
    TEX.2d TA0.xy.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0.xy, TMP0.xxxx, TA0.xyyy.widen
    vadd.FADD.f32 R0.xy, R0.xyyy, TMP0.xyyy
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <0.4806479>
    lut.FSINPI.f32 R0.z, TMP0.xxxx, #0.0
.alu
    vadd.FADD.f32 R0.z, R0.zzzz, R0.yyyy
    smul.FMUL.f32 R0.w, R1.w, R1.z
.alu
    sadd.FADD.f32 R0.w, R0.w, <0.83>
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R0.zwww
.tex
    TEX.2d TA0.xy.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0.xy, TMP0.xxxx, TA0.xyyy.widen
    vadd.FADD.f32 R0.xy, R0.xyyy, TMP0.xyyy
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <1.2636902>
    lut.FSINPI.f32 R1.z, TMP0.xxxx, #0.0
.alu
    vadd.FADD.f32 R1.z, R1.zzzz, R0.yyyy
    smul.FMUL.f32 R0.z, R0.w, R0.z
.alu
    sadd.FADD.f32 R1.w, R0.z, <1.51>
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R1.zwww
.tex
    TEX.2d TA0.xy.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0.xy, TMP0.xxxx, TA0.xyyy.widen
    vadd.FADD.f32 R0.xy, R0.xyyy, TMP0.xyyy
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <1.9448733>
    lut.FSINPI.f32 R0.z, TMP0.xxxx, #0.0
.alu
    vadd.FADD.f32 R0.z, R0.zzzz, R0.yyyy
    smul.FMUL.f32 R0.w, R1.w, R1.z
.alu
    sadd.FADD.f32 R0.w, R0.w, <3.97>
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R0.zwww
.tex
    TEX.2d TA0.xy.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0.xy, TMP0.xxxx, TA0.xyyy.widen
    vadd.FADD.f32 R0.xy, R0.xyyy, TMP0.xyyy
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <0.09230986>
    lut.FSINPI.f32 R1.z, TMP0.xxxx, #0.0
.alu
    vadd.FADD.f32 R1.z, R1.zzzz, R0.yyyy
    smul.FMUL.f32 R0.z, R0.w, R0.z
.alu
    sadd.FADD.f32 R1.w, R0.z, <6.11>
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R1.zwww
.tex
    TEX.2d TA0.xy.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0.xy, TMP0.xxxx, TA0.xyyy.widen
    vadd.FADD.f32 R0.xy, R0.xyyy, TMP0.xyyy
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <0.7862254>
    lut.FSINPI.f32 R0.z, TMP0.xxxx, #0.0
.alu
    vadd.FADD.f32 R0.z, R0.zzzz, R0.yyyy
    smul.FMUL.f32 R0.w, R1.w, R1.z
.alu
    sadd.FADD.f32 R0.w, R0.w, <0.29>
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R0.zwww
.tex
    TEX.2d TA0.xy.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0.xy, TMP0.xxxx, TA0.xyyy.widen
    vadd.FADD.f32 R0.xy, R0.xyyy, TMP0.xyyy
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <1.5056057>
    lut.FSINPI.f32 R1.z, TMP0.xxxx, #0.0
.alu
    vadd.FADD.f32 R1.z, R1.zzzz, R0.yyyy
    smul.FMUL.f32 R0.z, R0.w, R0.z
.alu
    sadd.FADD.f32 R1.w, R0.z, <2.47>
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R1.zwww
.tex
    TEX.2d TA0.xy.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0.xy, TMP0.xxxx, TA0.xyyy.widen
    vadd.FADD.f32 R0.xy, R0.xyyy, TMP0.xyyy
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <0.5379437>
    lut.FSINPI.f32 R0.z, TMP0.xxxx, #0.0
.alu
    vadd.FADD.f32 R0.z, R0.zzzz, R0.yyyy
    smul.FMUL.f32 R0.w, R1.w, R1.z
.alu
    sadd.FADD.f32 R0.w, R0.w, <4.73>
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R0.zwww
.tex
    TEX.2d TA0.xy.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0.xy, TMP0.xxxx, TA0.xyyy.widen
    vadd.FADD.f32 R1.zw, R0.xxxy, TMP0.xxxy
.alu
    vmul.FMUL.f32 TMP0.x, R1.zzzz, <1.1427324>
    smul.FMUL.f32 R0.x, R0.w, R0.z
    lut.FSINPI.f32 R0.y, TMP0.xxxx, #0.0
.alu
    sadd.FADD.f32 R0.z, R0.x, <1.69>
    vadd.FADD.f32 R0.x, R0.yyyy, R1.wwww
.alu
    sadd.MOV.i32 R0.y, TMP0.x, R0.x
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R0.yzww
.tex
    TEX.2d.skip TA0.xy.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0.xy, TMP0.xxxx, TA0.xyyy.widen
    vadd.FADD.f32 R1.zw, R1.zzzw, TMP0.xxxy
.alu
    vmul.FMUL.f32 TMP0.x, R0.zzzz, R0.xxxx
    vadd.FADD.f32 R0.w, TMP0.xxxx, <3.59>
    smul.MOV.i32 R0.y, TMP0.x, R1.z
    lut.MOV.i32 R0.z, TMP0.xxxx, R1.wwww
    brx.cond.always L211
L209:
.alu
    smul.FCMP.eq.i32 R31.w, R0.x, U0.y
    brx.cond.false L211
.alu
    brx.cond.always L218
L211:
.alu
    smul.MOV.i32 R0.y, TMP0.x, R0.y
    lut.MOV.i32 R0.x, TMP0.xxxx, R0.xxxx
.alu
    vmul.MOV.i32 R0.z, TMP0.xxxx, R0.zzzz
    sadd.MOV.i32 R0.w, TMP0.x, R0.w
    lut.FMUL.f32 R0, R0.yzwx, U0.zzzz
.alu
    vmul.MOV.i32 R0.w, TMP0.xxxx, R0.wwww
    sadd.MOV.i32 R0.z, TMP0.x, R0.z
    vadd.ADD.i32 R1.x, R1.xxxx, #1
    smul.MOV.i32 R0.x, TMP0.x, R0.x
    lut.MOV.i32 R0.y, TMP0.xxxx, R0.yyyy
    brx.cond.always L4
L218:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R2
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L220
L220:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L220
.padding
