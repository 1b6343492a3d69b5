    ; offset 0x0: no opcode or layout matches
    .bytes 0x00, 0x00, 0x20, 0x03, 0x00, 0x00, 0x08, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
.tex {next=0xb}
    DERIVATIVE.vtx.gatherY.3d TA0.i32.clamp_0_inf, texture0, isampler0.wyyx, AT1.hffh.32, lod = AT0.x.16 {27-28=1, 52-59=4}
.alu {252=1}
    vmul.FMUL.f32 R8.x.clamp_0_inf, R0.xxxx.abs, <1.78>
    vadd.FADD.f32 R0(mask 0x03, shrink 3).shrink, TMP0.xxxx.expand2, <1.78, -0.616, -0.616, -0.616>
    .constants 0xbf1db22d, 0x3fe3d70a, 0x00000000, 0x00000200
.alu {20=1}
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.47>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.009>
    .constants 0xbf8126e9, 0x3fbc28f6, 0x00000000, 0x00000000
.alu {210=1}
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.879>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.433>
    .constants 0xbeddb22d, 0x3ff08312, 0x00000000, 0x00000001
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.288>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.999>
    .constants 0xbf7fbe77, 0x3fa4dd2f, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.633, 0.0, -0.8, 1.633> {src2.swizzle=0x4d}
    vadd.FADD.f32 R0.x, TMP0.xxxz, <-0.8>
    .constants 0xbf4ccccd, 0x3fd10625, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.686, 1.686, -1.246, 1.686>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.246>
    .constants 0xbf9f7cee, 0x3fd7ced9, 0x00000000, 0x00000000
.alu {217=1}
    vmul.FMUL.f32 TMP0.x(y:1), R0.xxxx.abs, <2.68775>
    vadd.FADD.f32 R0.x, TMP0.xxxx.neg, <-0.222>
    .constants 0xbe6353f8, 0x402c0419, 0x00001040, 0x00000000
.alu
    vmul.FMUL.f32 AL0.x, R0.xxxx.abs, <1.462>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.593>
    .constants 0xbf17ced9, 0x3fbb22d1, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x(y:1), R0.yxxx.abs, <2.877>
    vadd.FADD.f32 AL0.y, TMP0.xxxx, <-1.139>
    .constants 0xbf91cac1, 0x403820c5, 0x00000000, 0x00000000
.ldst break
    ST.32 AL0.yyyy, AL0.u64.z + AL0.u32.x << 2 + 0x800, mask x~zw
    ; offset 0x1e0: no opcode or layout matches
    .bytes 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x20
.ldst
    LD_VARY.f32 R0.x~~~, 0.x, 0.x
.alu {250=1}
    vmul.FMUL.f32 TMP0.x(z:1), R0.xxxx.abs, <1.59>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-6.2561035e-6>
    .constants 0xb6d1eb85, 0x3fcb851f, 0x00008800, 0x00000000
.alu {202=1}
    vmul.FMUL.f32 AT0.x, R0.xxxx.abs, <3.774185e-10>.abs
    vadd.FADD.rtz.f32 R0.x, TMP0.xxxx, <-0.427>
    .constants 0xbeda9fbe, 0x2fcf7cef, 0x00000000, 0x00000000
.alu {242=1}
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.652>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.444>
    .constants 0xbee353f8, 0x3fd374bc, 0x00000000, 0x00000000
.alu {10=1}
    vmul.FMUL.f32 TMP0.x(z:2), R0.xxxx.abs, <1.683>
    vadd.FADD.f32 AT0.x, TMP0.xxxx, <-0.461>
    .constants 0xbeec0831, 0x3fd76c8b, 0x00000000, 0x00008002
.tex
    TEX.2d TA0.x.f16, texture0, fsampler0, AT0.xxxx.32
.alu
    smul.FMOV.f32 R2.x, TMP0.x, TA0.x.widen
.alu {166=1, 219=1}
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <4.004687e-10>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.46>
    .constants 0xbeeb851f, 0x2fdc28f6, 0x00000000, 0x00000000
.alu {210=1}
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.313502>
    vadd.FADD.f32 R0(mask 0x03, shrink 3).shrink, TMP0.xxxx, <-0.477>
    .constants 0xbef43958, 0x3fa820d5, 0x00000800, 0x00040000
.alu {next=8}
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.782>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.494>
    .constants 0xbefced91, 0x3fe41893, 0x00000000, 0x00000000
.alu {164=1}
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.813, 1.813, 1.813, -0.511>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.511>
    .constants 0xbf02d0e5, 0x3fe81062, 0x00000000, 0x00000000
.alu {219=1}
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.844122>
    vadd.FADD.f32 AT0.x, TMP0.xxxx, <-0.528>
    .constants 0xbf072b02, 0x3fec0c31, 0x00000000, 0x00000000
.tex
    TEX.2d TA0.x.f16, texture0, fsampler0, AT0.xxxx.32
.alu
    smul.FMOV.f32 R0.x, TMP0.x, TA0.x.widen
.alu {240=1}
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.85>
    vadd.FADD.f32 R0.x, TMP0.xxxx, R10.xxxx
    .constants 0xbf028f5c, 0x3feccccd, 0x00000000, 0x00010000
.alu {10=1}
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, R26.yyyy.expand2
    vadd.FMOV.f32 R0.x, TMP0.xxxx, <-0.652>
    .constants 0xbf26e979, 0x3ff0c49c, 0x00000000, 0x00000000
.alu {28=1, 170-181=0x801, 200=1}
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.912>
    vadd.FADD.f32 R0.x, <-0.544>, <-0.544>
    .constants 0xbf0b4396, 0x3ff4bc6a, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <1.943>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.561>
    .constants 0xbf0f9db2, 0x3ff8b439, 0x00000000, 0x01000000
.alu {241=1}
    vmul.FMUL.f32 TMP0.x, R4.xxxx.abs, <1.974>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.578>
    .constants 0xbf13f7cf, 0x3ffcac08, 0x00000000, 0x00000000
.alu {9=1}
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.005>
    vadd.FADD.f32 AT0.x, TMP0.xxxx.expand1, <-0.595>
    .constants 0xbf1851ec, 0x400051ec, 0x00000000, 0x00000000
.tex
    TEX.2d TA0.x.f16, texture0, fsampler0, AT0.xxxx.32
.alu {95=1}
    smul.FMOV.f32 R0.x, TMP0.x, TA0.x.widen
.alu
    vmul.alu_op_00.f8 TMP0(mask 0x02, shrink 1).shrink, R0.zzxy.expand5.widen, R26.xyxyxyxyxyxyxyxy.neg
    vadd.alu_op_00.f8 R0(mask 0x00, shrink 0).shrink, TMP0.xyxyxyzwijijijkl, R26.xyxyxyxyxyxyxyxy.neg
    lut.alu_op_00.f8 R1(mask 0x00, shrink 0).shrink, U3.xyxyxyxyijijijij, U7.xyxyxyxyijijijij
    .constants 0xbf0f5c29, 0x3ffd70a4, 0x00002080, 0x00000000
.alu {next=0xa, 240=1}
    vmul.alu_op_00.f8 TMP0(mask 0x02, shrink 3).shrink, R0.zzxy.expand5.widen, R26.xyxyxyxyxyxyxyxy.neg
    vadd.alu_op_00.f8 R0(mask 0x00, shrink 0).shrink, TA0.xyxyxyzwijijijkl, R26.xyxyxyxyxyxyxyxy.neg
    smul.alu_op_00.f32 R1.x.shrink, U3.x.widen, U7.x.widen
    .constants 0xbf13b646, 0x4000b439, 0x00000000, 0x00000000
.tex {next=0xa}
    tex_op_00.vtx.mode0.cube.kill.ooo3 TA1.h.f16.clamp_0_inf, texture[AT0.z.16], fsampler805.xzyy, AT0.xxxx.16 + <1, 6, 0>, lod = 80.0 {52-59=0x40, 109-119=0x10}
    ; offset 0x5a0: no opcode or layout matches
    .bytes 0x00, 0x00, 0x20, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
.tex {next=6}
    tex_op_00.vtx.2d.reserved TA0.zw.i32.clamp_m1_1, texture0, sampler[AT0.x.16].zxxx, AT1.hfhe.16 {52-59=4}
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <-2.073>
    vadd.FADD.f32 R0(mask 0x03, shrink 3).shrink, TMP0.xxxx, <-0.611>
    .constants 0xbf1c6a7f, 0xc004ac08, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <137883.75>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.4621765e-10>
    .constants 0xaf20c49c, 0x4806a6f0, 0x00000000, 0x00000000
.alu {167=1, 251=1}
    vmul.FMUL.f32 TMP0.x, R0.egee.abs.widen, <2.135>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.645>
    .constants 0xbf251eb8, 0x4008a3d7, 0x00000000, 0x00000000
.alu {235=1}
    vmul.FMUL.f32 TMP0.x, R4.xxxx.abs, <8.664>
    vadd.FADD.f32 AT0.x, TMP0.xxxx, <-0.662>
    .constants 0xbf2978d5, 0x410a9fbe, 0x00000001, 0x00000000
.tex
    TEX.2d TA0.x.f16, texture0, fsampler0, AT0.xxxx.32
.alu
    smul.FMOV.f32 R8.x, TMP0.x, TA0.x.widen {29=1}
.alu {164-186=0x400001}
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.63>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.81>
    .constants 0xbf4f5c29, 0x402851ec, 0x00100000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, AL1.yyyy
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.654>
    .constants 0xbfd3b646, 0x402b4dd3, 0x00000000, 0x00000000
.alu {246=1}
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <4.9658633e19>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.844>
    .constants 0xbf581062, 0x602c49ba, 0x00000080, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.723>
    vadd.FADD.f32 R0.x, TMP0.xxxz, <-0.861>
    .constants 0xbf5c6a7f, 0x402e45a2, 0x00000000, 0x00000000
.alu {171=1, 202-206=0x11}
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.754>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <1.1e-44, -0.87803054, -0.87803054, -0.87803054>
    .constants 0xbf60c69c, 0x40304189, 0x00000008, 0x00040000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.785>
    vadd.FADD.f32 R0.x(y:2), TMP0.xxxx, <-0.895>
    .constants 0xbf651eb8, 0x40323d71, 0x00000002, 0x00000000
.alu {179=1, 216=1}
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.831625>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.912>.neg
    .constants 0xbf6978d5, 0x40353958, 0x00000000, 0x01000000
    ; offset 0x7f0: cut off by the end of the code
    .bytes 0xaa, 0x00, 0x22, 0x00, 0x40, 0x63, 0x58, 0x01, 0x14, 0x06, 0x00, 0x50, 0x25, 0x03, 0x10, 0x02
