.ldst
    LD_VARY.f32 AT0.xy~~, 0.x, 0.x
.tex
    TEX.2d.kill TA0.w.f16, texture0, fsampler0, AT0.xyxx.32
.alu break
    smul.FCMP.lt.i32 R31.w, TA0.w.widen, <0.39990234>.widen
    brx.discard.true
.padding
