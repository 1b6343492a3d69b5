.tex
    .raw 0x1600ff4c0dac86abff7bffa63ceaec {slot=barrier}
.alu writeout {next=4, 12-31=0x83f7b, 272-287=0xff65, 288-319=0xff07ff73, 321-351=0x46565e03, 352-383=0xf215779b}
    vmul.NXOR.i64 R31.(y:7).keeplo, PC_SP.wzxx.expand7.lshift, #-0xb07
    vadd.alu_op_FB.f64 R10.none.shrink, R0.xxxx.expand4.widen, #9.2446804e-5
    smul.CMP.all.eq.i32 R11.w.outmod3, TMP0.z.zext, #19088 {25=1, 29=1}
    lut.alu_op_D2.f8 R12(mask 0x6d, shrink 0).shrink.clamp_0_1, R1.xxxx.expand4.neg.widen, #nan(0x7eaf) {modifier=2}
    .constants 0xd61f2937, 0x19ff001c, 0x00ffa4b8, 0xe0cdadf2
.alu {next=0xa, 8-29=0x29ffff, 305-311=0x61, 320-351=0xb32749ff, 352-383=0xf3156655}
    vmul.CSEL.vector.i64 TMP0.(x:9)(y:10).outmod3, R8.yxxx.expand7.lshift, TA0.yxwy.expand7.zext
    sadd.FMUL.f32 R30.x, U0.w.abs, AL1.f.widen {11=1, 20-24=0x14}
    vadd.alu_op_FF.f16 R6(mask 0xc0, shrink 3).shrink, R0.zwwwghhh.abs.neg, #-0.000119149685 {modifier=3}
    smul.alu_op_7F.f32 R31.w.clamp_0_1, R15.w.abs.widen, #-6224.0 {25=1, 29=1}
    brx.call.unk3.lut2E8B -533080 {tag=4}
    .constants 0xff9893ff, 0xfe51140e, 0xb5a9ef35, 0xb218ff00
L9:
.tex {next=0xa}
    tex_op_03.vtx.mode4.3d.ooo12 TA0.none.i32, texture[AT0.x.16], sampler[AT1.z.32].yzxx, AT1.hhfh.32 + AT1.wwxy.16, lod = AT1.h.32 {52-59=0x59, 71=1, 77-87=2, 93-103=0x226}
.alu writeout {next=9, 15-29=0x67f3}
    sadd.alu_op_EA.f32 AT1.w.clamp_0_1, PC_SP.w.abs, #7.224083e-5 {11=1, 25=1, 29=1}
    vadd.NXOR.i64 R9.(x:2)(y:1).ssat, R0.yxww.expand7.lshift, #0x60b {modifier=3}
    smul.MIN.s32 U1.z.keephi, PC_SP.w, #16123 {src1.modifier.kind=2, 11=1}
    lut.alu_op_FF.f64 R2.(x:2)(y:13).clamp_m1_1, U0.ywwz.expand7.abs.widen, PC_SP.yzyz.expand7.widen
.ldst {next=0xa}
    ldst_op_F4 R7.y~~w, 0xe2, 0x1b1, 0x166b7 {19-22=6}
    ldst_op_2C R17.~~~x, 0x38, 0xdc, 0x2 {17-19=7}
.tex {next=0xc}
    tex_op_00.mode0.3d.reserved.ooo6 TA1.x.i32, texture[AT0.x.32], usampler[AT0.x.16].wwww, AT0.wyzx.32 + <-1, -5, -8>, lod = -0.875 {27-28=1, 52-59=0xfe, 93-103=0x240, 109-119=0x378}
.ldst {next=5}
    PACK.s32 R3.~yz~, LOCAL_THREAD_ID.yxyw, 0x1df {30-37=0xcd}
    ldst_op_E0 R3.~w~w, 0x97, 0x16e, -0x1 {17-22=0x3f}
.alu {next=8, 9-31=0x7bf59b, 336-350=0x7eff, 352-383=0xd87b77ff}
    vmul.alu_op_6F.i16 R1.imno.keephi, U2.nnopjjkl.zext, R14.ppopllkl.replicate
    sadd.alu_op_E6.f32 R5.f.shrink.clamp_0_inf, R2.y.abs, #0.25390625 {25=1}
    vadd.alu_op_FF.f16 R31(mask 0x01, shrink 3).shrink.clamp_0_1, U2.yxxxfeee.neg, #-9728.0
    smul.alu_op_00.f32 U2.z.clamp_0_inf, PC_SP.z.abs, R15.z {25=1, 17=1, 20-24=1}
    lut.alu_op_D1.f64 R0(mask 0x66, shrink 3).shrink.clamp_0_1, R14.yzzw.expand7.widen, R0.yxww.expand7.abs.neg.widen
    br.unk3.true L26 {tag=8}
.alu {next=8, 9-30=0x2ee923, 208-221=0x36f7, 224-254=0x42d5bfb3}
    vmul.MAX.u16 R4(mask 0x98, shrink 3).keeplo, R0.hhggwwzz, #-16105 {modifier=3}
    smul.alu_op_87.f32 R14.w.clamp_m1_1, U6.z.abs.neg, PC_SP.w.neg {11=1, 29=1, 17=1, 20-24=7}
    br.unk3.false 78 {tag=7}
    brx.jump.unk0.lutDD00 -644098 {tag=4}
.alu writeout {next=0xb, 8-31=0xffe797, 360-383=0xb5fbf7}
    vmul.FABSMIN.nan.f8 R13(mask 0x25, shrink 3).shrink.clamp_0_1, R7.yyyx.expand6.abs.neg.widen, R5.yzww.expand7.neg.widen
    vadd.alu_op_FF.f16 R5.none.shrink.clamp_0_1, U4.ghfhzwyw.abs.neg.widen, #-0.00019025803
    smul.MIN.u32 R31.w.outmod3, R2.y, #1918 {25=1, 29=1}
    lut.FCMP.lt.i16 R13.outmod0, AL1.ywyxfhfe.abs, TMP1.npmpjlil.widen
    br.unk0.write0 L24 {tag=0}
    brx.call.unk0.lut8887 3271406 {tag=0}
    .constants 0x04b9ee7c, 0xb4007514, 0x6848ff41, 0x538eb0ff
L24:
.alu {next=7, 8-30=0x76001b, 114-125=0xb43}
    lut.FADD.rtn.f32 U3.xyzw.shrink.clamp_0_inf, R7.xyxy.expand7.widen, #8.0 {modifier=1}
    br.tilebuffer.true -2 {tag=4}
    .constants 0x00a9ffb6, 0xf5bd3481, 0xb0ffbe00, 0x1625736e
L26:
.alu {next=4, 8-31=0x9bdfe7, 305-319=0x6143, 328-350=0x5f5293, 352-383=0xec6f09d5}
    vmul.alu_op_23.f64 AL1(mask 0x00, shrink 3).shrink, R9.zzxw.expand6.abs.neg.widen, #-6.1835938
    sadd.FATAN2_PT1.f32 TMP0.g.shrink.clamp_m1_1, R15.x.widen, #-0.010772705 {25=1}
    smul.alu_op_00.f32 TMP0.x.clamp_0_inf, PC_SP.z.abs.neg, #0.5908203 {11=1, 29=1}
    lut.LSR.i16 R8.wef.ssat, R3.yxywfefh.zext, #2308
    brx.return.discard.lutE22A {tag=5, offset=0x55b77a}
    .constants 0xffc65a00, 0xecfe4f31, 0x072c38ff, 0x57ff7fee
.alu writeout {next=4, 8-30=0x63fad1, 320-350=0x7d891117, 352-380=0x1e00eacd}
    vmul.alu_op_D3.f8 U4(mask 0x31, shrink 3).shrink.clamp_0_1, PC_SP.klopklmnzwghzwef.abs, #38912.0 {modifier=1}
    sadd.alu_op_DE.f32 R0.w.clamp_0_1, U7.w, #-6468.0 {11=1, 25=1, 29=1}
    vadd.alu_op_00.f64 R4.(x:1)(y:10).shrink.clamp_0_inf, R1.yxzz.expand7.abs.neg.widen, #40448.0 {modifier=1}
    smul.CMP.all.eq.i32 R0.w.outmod3, R30.g.lshift, R0.y.lshift {25=1, 29=1, 20-24=0x1b}
    lut.alu_op_FF.f64 R31(mask 0x67, shrink 3).shrink.clamp_m1_1, R3.yxxx.expand6.abs.neg.widen, #-15.1484375
.tex {next=0xe}
    TEX.vtx.mode4.2d.skip.ooo14 TA0.none.i32, texture10321, sampler29152.wyzw, AT0.xyyz.32 + AT1.feee.32, lod + 114.421875 {27-28=2, 52-59=0xfa}
.tex {next=6}
    tex_op_0E.gatherX.2d.reserved.ooo12 TA0.zw.i16.clamp_m1_1, texture42496, usampler17508.wyxy, AT1.effe.16 + <7, -1, -1>, lod = 121.953125 {27-28=3, 52-59=0x18}
.alu writeout {next=7, 8-31=0x996357, 208-222=0x467f, 225-255=0x57ffd4ad}
    vmul.FABSMAX.f32 R15.(g:1)(h:1).shrink, R0.wwww.expand6.widen, #-3.0039063 {modifier=1}
    vadd.FABSMIN.nan.f8 R2(mask 0x00, shrink 0).shrink.clamp_m1_1, R11.ghzwghefghzwghef.neg, #0.0042762756 {modifier=2}
    brx.tilebuffer.lutF7FF 23462 {tag=7}
    .constants 0x65189233, 0x47007e4e, 0xf4cf7c56, 0x38ffff02
.alu writeout {next=0xf, 9-31=0x6f7b81, 337-351=0x6545, 352-381=0x26ac78ff}
    vmul.alu_op_24.f8 R31(mask 0xd2, shrink 3).shrink.clamp_0_1, PC_SP.opopopklopopopkl, #-5.9453125
    vadd.ASR.i8 TMP1.none.outmod0, PC_SP.xyefzwghxyefzwgh, R15.xzwx.expand6.lshift {src1.modifier.kind=2}
    smul.FMA.f32 R6.x.clamp_0_1, U1.e.neg.widen, #nan(0x7fff)
    lut.alu_op_97.f8 R0(mask 0x17, shrink 1).shrink.clamp_m1_1, TMP0.wywz.expand4.neg.widen, R0.klklklmnzwzwzwef.abs
    br.unk3.false L9 {tag=0xa}
    brx.unk0.lutF9A2 18690 {tag=0xa}
    .constants 0x3e4000ff, 0xff735b0b, 0x0006ff00, 0x2d7361ec
.tex {next=0xb}
    BARRIER.gatherW.cube.reserved TA1.none.i32.clamp_0_1, texture44613, isampler39549.xyxw, AT0.hgge.16 + <5, 0, 0>, lod = -0.1953125 {27-28=1, upper=1, 52-59=0xb0}
.tex {next=0xa}
    TEX_GRAD.mode2.2d.ooo10 TA0.i32, texture[AT0.f.16], usampler57641.xxxx, AT1.zwwy.16 + <-8, 3, 4>, lod = 51.558594 {27-28=1, 52-59=0x63, 109-119=0x179}
.alu writeout {8-31=0xff34ff, 224-255=0xbc8b0a03}
    vadd.alu_op_22.f16 R5(mask 0x63, shrink 3).shrink.clamp_0_1, R0.ghhhzwww.abs.neg, TMP0.moppikll.abs.neg.widen
    lut.alu_op_00.f32 R31(mask 0x35, shrink 3).shrink.clamp_0_1, AL1.zxyz.expand1.neg, #-55328.0
    br.cond.write0 L48 {tag=8}
    brx.jump.uncond.lut14FF -381 {tag=2}
    .constants 0xc4d9a2e8, 0x66bd003f, 0x80500033, 0x27ff9652
.tex {next=2}
    BARRIER.shadow.cube TA1.xzw.i16.clamp_m1_1, texture11736, sampler55000.zxwx, AT1.wwwz.32 + AT0.yywx.32, lod = 109.17578
L48:
.ldst break
    AMIN.u32.be R0.~~~~, GLOBAL_THREAD_ID.u32.y + GLOBAL_THREAD_ID.s32.y << 4 - 0xd583, AL1.x
    ST_TILEBUFFER.raw R21.xx~y, 0x33, 0x1be, -0x1790d {lanes.swizzle=0x40}
.tex {next=2}
    .raw 0x4c63ffff84846d09003579ea3a7ec9 {slot=barrier}
.alu {next=8, 24-31=0xeb, 145-150=0x2f, 160-191=0xdd2aa83f, 192-223=0xff076d43, 224-255=0xd26262f7}
    lut.alu_op_00.f64 U3.(x:6)(y:14), PC_SP.yyyz.expand7.abs.neg.widen, R7.xxzz.expand2.abs.neg
    brx.return.unk0.lutFF00 -2197819 {tag=0xa}
.alu writeout {next=7, 8-30=0x7700b9, 112-126=0x70ff}
    lut.alu_op_E5.f64 R3.(x:3)(y:14).clamp_0_inf, R9.wzzy.expand5.abs.widen, #-0.006477356 {modifier=3}
    br.discard.true {tag=3, offset=0x30}
.ldst {next=6}
    ldst_op_1F AL1.~~~~, 0xff, 0x5a, -0x1bf7d {19-24=0x25}
    ldst_op_FE R15.~~~~, 0x0, 0x1e0, -0x1de {18-19=3}
.tex {next=7}
    .raw 0xff2a0cc80f2c55a9ffe6765fe7bca1 {slot=barrier}
.ldst {next=0xe}
    ldst_op_FF R4.yx~y, 0x57, 0x1c9, 0x12590 {21=1}
    TRAP -0x378 {8-41=0x255dea391}
.tex break
    tex_op_03.gatherX.1d.ooo15 TA1.fh.i32, texture[AT0.y.16], sampler[AT0.h.32].xxxx, AT0.ggfg.32 + AT1.ffff.32, lod = AT1.h.16 {27-28=2, 52-59=0xff, 71=1, 77-87=0x457, 93-103=0x7fe, 109-119=0x396}
.ldst {next=6}
    ldst_op_71 R18.~z~~, 0x4d, 0x66, 0xbc06 {18-22=0x15}
    ldst_op_3E R16.~~~~, 0x5c, 0x111, 0x19f79 {17-23=0x61}
.alu writeout {next=0xe, 9-28=0xb0fab, 224-255=0xdbafe2c5}
    vmul.F2U.rtp.i16 R31(mask 0x56, shrink 3).keeplo, AL1.geehzxxw.abs.neg, #-1811.0 {modifier=3}
    sadd.alu_op_AF.i32 R4.f.keeplo, PC_SP.g.lshift, #30752 {25=1}
    lut.alu_op_00.f8 AT1.xyzwefijop, R8.xyefxyzwijmnijkl, #568.0 {modifier=1}
    br.tilebuffer.always 59 {tag=1}
    .constants 0xbfd39974, 0xff5887ff, 0x8467ffd5, 0xd541e913
.alu writeout {next=0xf, 16-31=0xff9f, 321-347=0x7b0e9dd, 352-381=0x3000d323}
    vmul.MUL.i32 R1.efg(h:1).keephi, PC_SP.zyyz.expand2, #15488 {src1.modifier.kind=1, modifier=1}
    sadd.alu_op_DD.f32 R13.w.clamp_0_1, R0.y, R8.z.abs.neg.widen {11=1, 25=1, 29=1, 20-24=0x1b}
    smul.alu_op_FF.f32 R30.x.clamp_0_1, U3.z.neg, U1.w.neg {11=1, 29=1, 17=1, 20-24=8}
    lut.ADD.i16 U1.none.keeplo, U7.zwwwghhh.lshift.x2, #30302 {dest.shrink=1, modifier=1}
    br.unk3.write0 L65 {tag=0xb}
    brx.cond.lutFB0D 10493 {tag=0xb}
    .constants 0x690b5514, 0x4f005e32, 0x7ce47248, 0x55ec09a1
L65:
    ; offset 0x410: no opcode or layout matches
    .bytes 0xd0, 0xd7, 0xcd, 0x9f, 0x00, 0xdb, 0x8e, 0xff, 0xff, 0x58, 0xff, 0xd0, 0x94, 0xcf, 0xf9, 0x89
    ; offset 0x420: no opcode or layout matches
    .bytes 0x00, 0x2b, 0x41, 0xb5, 0x00, 0x77, 0x64, 0x12, 0x68, 0x00, 0x42, 0xff, 0xff, 0x52, 0x68, 0xc0
    ; offset 0x430: no opcode or layout matches
    .bytes 0x00, 0xdb, 0x19, 0xc9, 0xf3, 0x90, 0x00, 0x3f, 0x23, 0x1b, 0xec, 0xfb, 0x8d, 0xa7, 0xec, 0xff
    ; offset 0x440: cut off by the end of the code
    .bytes 0x1f, 0xea, 0x92, 0x9e, 0x95, 0xf9, 0x20, 0xff, 0x23, 0xff, 0xff, 0xd7, 0xb7, 0xab, 0x8b, 0xc0
    .bytes 0xce, 0x62, 0xc1
