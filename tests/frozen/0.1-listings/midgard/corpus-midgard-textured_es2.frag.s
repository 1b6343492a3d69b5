.ldst
    LD_VARY.f16 R0.xy~~, 0.x, 0.x {lanes.swizzle=0x54}
    LD_VARY.f32 AT0.xy~~, 0.x + 0x1, 0.x
.tex
    TEX.2d.skip TA0.f16, texture0, fsampler0, AT0.xyxx.32
.tex
    TEX.2d.kill TA0.efgh.f16, texture1, fsampler1, AT0.xyxx.32
.alu
    lut.FMUL.f16 R0.efgh, TA0.xyzw, #2.0
.alu
    vmul.FMUL.f16 TMP0.xyzw, R0.efgh, TA0.efgh
    lut.FMUL.f16 R0.xyzw, TMP0.xyzw, R0.xyzw
.alu writeout break
    vmul.FMOV.f32 R0, TMP0.xxxx, R0.xyzw.widen
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L8
L8:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L8
.padding
