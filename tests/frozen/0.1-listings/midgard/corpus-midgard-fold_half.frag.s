.ldst
    LD_VARY.f32 R0.x~~~, 0.x, 0.x
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.59>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.41>
    .constants 0xbed1eb85, 0x3fcb851f, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.621>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.427>
    .constants 0xbeda9fbe, 0x3fcf7cee, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.652>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.444>
    .constants 0xbee353f8, 0x3fd374bc, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.683>
    vadd.FADD.f32 AT0.x, TMP0.xxxx, <-0.461>
    .constants 0xbeec0831, 0x3fd76c8b, 0x00000000, 0x00000000
.tex
    TEX.2d TA0.x.f16, texture0, fsampler0, AT0.xxxx.32
.alu
    smul.FMOV.f32 R0.x, TMP0.x, TA0.x.widen
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.72>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.46>
    .constants 0xbeeb851f, 0x3fdc28f6, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.751>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.477>
    .constants 0xbef43958, 0x3fe020c5, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.782>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.494>
    .constants 0xbefced91, 0x3fe41893, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.813>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.511>
    .constants 0xbf02d0e5, 0x3fe81062, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.844>
    vadd.FADD.f32 AT0.x, TMP0.xxxx, <-0.528>
    .constants 0xbf072b02, 0x3fec0831, 0x00000000, 0x00000000
.tex
    TEX.2d TA0.x.f16, texture0, fsampler0, AT0.xxxx.32
.alu
    smul.FMOV.f32 R0.x, TMP0.x, TA0.x.widen
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.85>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.51>
    .constants 0xbf028f5c, 0x3feccccd, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.881>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.527>
    .constants 0xbf06e979, 0x3ff0c49c, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.912>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.544>
    .constants 0xbf0b4396, 0x3ff4bc6a, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.943>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.561>
    .constants 0xbf0f9db2, 0x3ff8b439, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.974>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.578>
    .constants 0xbf13f7cf, 0x3ffcac08, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.005>
    vadd.FADD.f32 AT0.x, TMP0.xxxx, <-0.595>
    .constants 0xbf1851ec, 0x400051ec, 0x00000000, 0x00000000
.tex
    TEX.2d TA0.x.f16, texture0, fsampler0, AT0.xxxx.32
.alu
    smul.FMOV.f32 R0.x, TMP0.x, TA0.x.widen
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.98>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.56>
    .constants 0xbf0f5c29, 0x3ffd70a4, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.011>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.577>
    .constants 0xbf13b646, 0x4000b439, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.042>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.594>
    .constants 0xbf181062, 0x4002b021, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.073>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.611>
    .constants 0xbf1c6a7f, 0x4004ac08, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.104>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.628>
    .constants 0xbf20c49c, 0x4006a7f0, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.135>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.645>
    .constants 0xbf251eb8, 0x4008a3d7, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.166>
    vadd.FADD.f32 AT0.x, TMP0.xxxx, <-0.662>
    .constants 0xbf2978d5, 0x400a9fbe, 0x00000000, 0x00000000
.tex
    TEX.2d TA0.x.f16, texture0, fsampler0, AT0.xxxx.32
.alu
    smul.FMOV.f32 R0.x, TMP0.x, TA0.x.widen
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.63>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.81>
    .constants 0xbf4f5c29, 0x402851ec, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.661>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.827>
    .constants 0xbf53b646, 0x402a4dd3, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.692>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.844>
    .constants 0xbf581062, 0x402c49ba, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.723>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.861>
    .constants 0xbf5c6a7f, 0x402e45a2, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.754>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.878>
    .constants 0xbf60c49c, 0x40304189, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.785>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.895>
    .constants 0xbf651eb8, 0x40323d71, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.816>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.912>
    .constants 0xbf6978d5, 0x40343958, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.847>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.929>
    .constants 0xbf6dd2f2, 0x4036353f, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.878>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.946>
    .constants 0xbf722d0e, 0x40383127, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.909>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.963>
    .constants 0xbf76872b, 0x403a2d0e, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.94>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.98>
    .constants 0xbf7ae148, 0x403c28f6, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.971>
    vadd.FADD.f32 AT0.x, TMP0.xxxx, <-0.997>
    .constants 0xbf7f3b64, 0x403e24dd, 0x00000000, 0x00000000
.tex
    TEX.2d TA0.x.f16, texture0, fsampler0, AT0.xxxx.32
.alu
    smul.FMOV.f32 R0.x, TMP0.x, TA0.x.widen
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.76>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.86>
    .constants 0xbf5c28f6, 0x4030a3d7, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.791>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.877>
    .constants 0xbf608312, 0x40329fbe, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.822>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.894>
    .constants 0xbf64dd2f, 0x40349ba6, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.853>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.911>
    .constants 0xbf69374c, 0x4036978d, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.884>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.928>
    .constants 0xbf6d9168, 0x40389375, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.915>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.945>
    .constants 0xbf71eb85, 0x403a8f5c, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.946>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.962>
    .constants 0xbf7645a2, 0x403c8b44, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.977>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.979>
    .constants 0xbf7a9fbe, 0x403e872b, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <3.008>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.996>
    .constants 0xbf7ef9db, 0x40408312, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <3.039>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.013>
    .constants 0xbf81a9fc, 0x40427efa, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <3.07>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.03>
    .constants 0xbf83d70a, 0x40447ae1, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <3.101>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.047>
    .constants 0xbf860419, 0x404676c9, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <3.132>
    vadd.FADD.f32 AT0.x, TMP0.xxxx, <-1.064>
    .constants 0xbf883127, 0x404872b0, 0x00000000, 0x00000000
.tex
    TEX.2d.kill TA0.x.f16, texture0, fsampler0, AT0.xxxx.32
.alu
    smul.FMOV.f32 R0.x, TMP0.x, TA0.x.widen
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0.xxxx
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L156
L156:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L156
.padding
