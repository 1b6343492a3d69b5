.ldst {next=8}
    ldst_op_FF PC_SP.~~wx, 0x26, 0x13c, 0x1ffeb {17-19=7}
    ldst_op_3C R8.~~~z, 0xfd, 0x8f, -0x286c {17-22=0x2f}
.tex {next=9}
    tex_op_0F.vtx.mode15.2d.reserved TA1.h.i16, texture[AT0.g.16], usampler59256.wwww, AT0.wyyz.16 + AT0.gegh.16, lod = 81.75781 {52-59=0x40, 109-119=0x18f}
.alu writeout {next=0xf, 9-29=0x135419, 274-287=0x29dd, 289-318=0x37db16bf, 320-351=0xa47b2725, 352-375=0xc745ff}
    sadd.alu_op_06.f32 R7.z.clamp_0_inf, PC_SP.x.widen, PC_SP.x.widen {29=1, 20-24=0xd}
    vadd.alu_op_00.f32 R0(mask 0xec, shrink 3).shrink.clamp_0_inf, R3.yyxz.expand1.neg, R7.yzwx.abs.neg.widen
    smul.alu_op_00.f32 AL1.w.clamp_0_inf, R5.z.abs.neg.widen, PC_SP.x.abs {17=1, 20-24=5}
    lut.alu_op_AF.i16 R31.ijmp.keephi, R1.fefeyxyx, #24584 {src1.modifier.kind=2}
    br.write.false -11 {tag=0xa}
    .constants 0x00c3f652, 0xffd3a2ff, 0x15ff198b, 0x01f2e700
.alu {next=0xb, 8-31=0xc6b7fd, 288-318=0x65120081, 320-351=0xc8a7776f, 354-382=0x1e234037}
    vmul.AVG.round.u32 R13(mask 0x73, shrink 3).keephi, R0.wxyy.expand6.replicate, TA0.yyww.expand3 {src2.modifier.kind=2}
    vadd.alu_op_52.i64 R7.(x:14)y.keeplo, PC_SP.yyxx.expand7.lshift, #-17688 {modifier=1}
    smul.alu_op_27.f32 U1.z.clamp_m1_1, U3.x.abs, R10.z.abs.widen {20-24=0xf}
    lut.alu_op_5F.i8 R30(mask 0x00, shrink 3).keephi, R0.wxwz.expand6.zext, #-15621 {modifier=3}
    br.discard.always {tag=4, offset=0x73}
    .constants 0xd7b98087, 0xffacff86, 0xff8f4391, 0xb39b0000
.tex {next=0xe}
    DER_TO_GRAD.mode13.cube TA1.egh.f16, texture[AT0.x.16], fsampler[AT1.w.32].zxyz, AT1.wwyw.16 + AT0.hghf.32, lod = -106.484375 {27-28=3, 52-59=0x57, 93-103=5, 109-119=0x608}
.alu {next=9, 16-30=0x6df5, 217-222=0x23, 225-253=0x1ce87855}
    vadd.alu_op_FF.f32 U1.x(y:2)(z:1).shrink.clamp_0_inf, PC_SP.fhfh.widen, #-1.1181641
    smul.alu_op_D8.f32 R14.e.shrink.clamp_m1_1, PC_SP.z.neg, R13.w.abs {25=1, 17=1, 20-24=0x1f}
    br.write.always 67 {tag=0xf}
    brx.call.cond.lut6E82 3254926 {tag=3}
    .constants 0xae6211bc, 0x423fffc5, 0x7affb4ff, 0xc92f942a
.tex {next=0xc}
    tex_op_00.vtx.mode4.cube.skip.ooo1 TA0.fgh.f16.clamp_0_1, texture[AT1.y.32], fsampler[AT0.x.16].ywxw, AT1.ggef.16 + AT1.yxxx.16, lod = -103.0 {27-28=2, 52-59=0xe, 93-103=0x6c8, 109-119=0x1d0}
.alu writeout {next=0xd, 10-30=0x1eee8f, 377-383=0x65}
    vmul.FCSEL.scalar.f32 U3.(e:1)(f:1)g(h:1).shrink.clamp_0_inf, R0.hhhg.widen, #-5.2304688 {modifier=3}
    sadd.alu_op_FF.f32 R31.x.clamp_m1_1, R6.h.abs.widen, #nan(0xfcd8) {29=1}
    vadd.U2F.f16 U4.clamp_0_inf, R30.ghegzwxz, R1.llljpppn.lshift {src1.modifier.kind=1}
    smul.U2F.rtp.f32 U2.z, R5.w, #18627 {src1.modifier.kind=3}
    lut.alu_op_00.f8 U4, PC_SP.xxxx.expand6.widen, #38912.0
    brx.jump.write.lut3484 426505 {tag=3}
.tex {next=7}
    tex_op_00.vtx.mode0.1d.kill TA1.z.f32, texture[AT0.w.32], fsampler[AT1.f.16].wxwz, AT0.xxzy.16 + AT0.eghh.16, lod = AT0.w.16 {27-28=2, 52-59=0xe0, 77-87=0x7b3, 93-103=0x6bd, 109-119=0x4f7}
.alu writeout {8-31=0xff8a9b, 331-343=0x15db, 352-383=0xb019b4a7}
    vmul.alu_op_84.f64 R0.(x:1)(y:6).clamp_m1_1, U7.wwzz.expand7.widen, TA1.xzww.expand2.abs
    sadd.alu_op_26.f32 U2.w.clamp_0_1, PC_SP.x.abs.neg, PC_SP.x.abs.neg.widen {11=1, 25=1, 29=1, 20-24=0x10}
    smul.alu_op_FA.f32 U7.h.shrink.clamp_m1_1, R5.y.abs.neg, R9.g.abs.neg.widen {11=1, 20-24=1}
    lut.alu_op_8F.f16 AT0(mask 0xa1, shrink 3).shrink, R0.nopojklk.neg.widen, #-2.861023e-6
    br.unk3.always 22 {tag=0xa}
    brx.return.tilebuffer.lutF67A 2717027 {tag=6}
    .constants 0x4fff3c54, 0x380092c6, 0xbb5ad39d, 0xbf0f0063
.alu writeout {next=0xf, 8-31=0xbeff59}
    vmul.alu_op_00.f8 R31(mask 0x00, shrink 0).shrink, U7.zwxyxyxyklijijij.neg, #nan(0xfe71)
    sadd.alu_op_8D.f32 U4.w.clamp_0_1, <0.0034160614>.widen, R11.x {25=1, 29=1, 17=1, 20-24=0x1b}
    vadd.alu_op_0E.f16 R14.none.shrink.clamp_0_inf, <-2.515625, nan(0xff17), -0.002527237, nan(0xff17)>.abs.neg, R30.nmmnjiij.abs.widen {dest.shrink=1}
    smul.ADDSAT.s32 R31.x.outmod3, TA1.w.sext, #-5888 {29=1}
    lut.alu_op_FF.f8 U4(mask 0x59, shrink 3).shrink, R5.ghefefghghefefgh.neg, R12.wwyx.expand7.abs.neg.widen
    br.cond.always L36 {tag=3}
    brx.tilebuffer.lutF70E -25317 {tag=9}
    .constants 0xff441aff, 0x2dff27be, 0xff17c108, 0x992de805
.alu writeout {next=5, 16-30=0x4bc3}
    vmul.FMA.rtn.f64 R31.(z:6)(w:14).shrink.clamp_0_1, R9.yxwz.expand7.abs.neg.widen, #-7420.0 {modifier=2}
    smul.alu_op_4B.i32 TMP1.y.outmod1, TMP1.y.replicate, R8.x {25=1, 29=1, src2.modifier.kind=3, 17=1, 20-24=0xe}
    lut.alu_op_27.f64 R7.zw.shrink.clamp_0_1, R14.zzzy.neg, R8.yzxy.expand3.neg
    brx.call.discard.lut3F {tag=1, offset=0x5c7f77}
.alu writeout {next=0xf, 8-31=0xffffff}
    vmul.alu_op_FF.f16 U4.weh.shrink.clamp_0_inf, <-21584.0, -0.1027832, -438.5, 1.7167969>.neg, #-205.625 {modifier=2}
    sadd.FPOW_PT1.f32 AL0.x.shrink, U1.w.abs.neg, R7.y.abs.neg {11=1, 17=1}
    vadd.alu_op_55.i8 R0(mask 0xa7, shrink 1).keephi, R7.mnopopopefghghgh, R0.xyefefxyxyefefxy {src1.modifier.kind=3, src2.modifier.kind=3}
    smul.alu_op_52.i32 AL1.x, PC_SP.z.lshift, R15.x.lshift {25=1, 20-24=0x10}
    lut.CMP.all.lt.s16 R0.xzwegh.usat, R12.xyxyefef.sext, R4.ggghzzzw {src2.modifier.kind=3}
    br.write.always L44 {tag=0xf}
    brx.return.write.lutA482 -1311095 {tag=0xf}
    .constants 0xffffc500, 0x0031cc42, 0xae943ede, 0xdedaf545
.alu {next=0xc, 10-30=0x12f381, 314-319=0x3b, 320-347=0xdb710ff, 353-373=0x17802b}
    vmul.FMAX.f32 R8.x(y:1)w.clamp_0_inf, R3.zxwx.expand7.abs.widen, #-40.6875 {modifier=1}
    sadd.CMP.any.le.s32 R0.z, R9.w, R7.z.replicate {11=1, 25=1, 29=1, 20-24=3}
    smul.FCMP.any.ne.i32 U0.z.outmod3, U5.x.widen, #0.16210938 {25=1}
    lut.alu_op_00.f32 TMP1(mask 0x7d, shrink 3).shrink.clamp_0_1, R0.zwyw.expand3, R8.yyww.expand3.abs
    brx.return.unk5.lut9FB8 2375971 {tag=7}
L36:
.alu writeout {next=7, 8-31=0xbfaeff}
    vmul.alu_op_DA.f8 R1(mask 0xff, shrink 3).shrink.clamp_m1_1, R3.wyyx.expand7.abs.widen, #-0.5859375 {modifier=1}
    sadd.alu_op_07.f32 R31.e.shrink, AL1.w.abs.neg, #-31.984375 {11=1, 25=1}
    vadd.FABSMAX.f8 R0(mask 0xce, shrink 1).shrink.clamp_m1_1, R0.xyxyxyefijijijmn, R0.xyxyzwghijijklop.abs
    smul.alu_op_FF.f32 U6.w.clamp_0_1, R15.x.neg, R11.z.abs.neg {25=1, 29=1, 20-24=0x1b}
    lut.CHOOSE.i32 AL1.(e:1)(f:1)(g:2).usat, R0.wxyw.expand2, R7.wwxw.sext
    br.cond.true 77 {tag=0}
    brx.unk0.lut2A4A 23699 {tag=0}
.tex break
    tex_op_0F.mode15.3d.skip.ooo3 TA1.xzw.f16.clamp_0_1, texture[AT1.h.32], fsampler16383.xyzy, AT1.hhhf.32 + AT0.zxwy.16, lod = AT1.h.32 {52-59=5, 77-87=0x757, 109-119=0x17f}
.ldst
    ldst_op_FF R0.~~~w, 0x3d, 0xef, 0x150e {17-22=0x3f}
    ldst_op_F0 PC_SP.x~zx, 0x7e, 0x18b, -0xf207 {19-20=2}
.alu {next=3, 9-31=0x5282a5, 48-61=0x3b7b, 66-92=0x5cfe811, 96-126=0x49c02521}
    br.discard.true {tag=7, offset=0x61}
    .constants 0x6d5fa6fa, 0xff1f1585, 0x4c21d712, 0xf6f0e007
.tex {next=6}
    TEX.vtx.mode2.1d.reserved TA0.yz.i32.clamp_m1_1, texture13821, usampler65527.xxzy, AT0.efhg.16 + AT0.xwxx.16, lod - 54.0 {27-28=2, 52-59=0xdc, 71=1}
L44:
.tex {next=0xc}
    TEX.gatherZ.2d.ooo1 TA0.ef.i32.clamp_m1_1, texture[AT1.x.32], sampler65441.yzwy, AT0.xxzx.16 + AT0.zwzy.32, lod - 50.101563 {27-28=2, 52-59=0xf7, 71=1, 109-119=0x36c}
.tex {next=0xd}
    MOV.vtx.mode7.2d.reserved.ooo13 TA1.z.i32.clamp_m1_1, texture[AT1.g.32], sampler52216.wyyw, AT0.yzzw.32 + <-3, -4, 3>, lod = AT1.y.32 {52-59=0xea, 77-87=0x132, 109-119=0x7fe}
.alu writeout {next=4, 8-30=0x780ca7}
    sadd.XOR.i32 TMP0.z.ssat, R4.w, TA1.g.sext {src1.modifier.kind=1, 11=1, 25=1, 20-24=4}
    brx.jump.write.lut2B -16662 {tag=0xf}
.tex {next=9}
    tex_op_00.mode0.3d.kill TA1.xzw.i16.clamp_0_inf, texture[AT1.y.32], usampler255.wxzy, AT1.ywxy.32 + <-5, 1, 7>, lod = AT0.w.32 {27-28=2, 52-59=0x20, 77-87=0x707, 109-119=1}
.alu {next=0xd, 9-31=0x6c8811, 90-95=0x27, 96-126=0x40fff44d}
    brx.jump.unk0.lut4FFF 314891 {tag=0xf}
.alu {next=8, 8-30=0x5f7575, 232-255=0xf6b5cb}
    vadd.alu_op_4D.i8 R7(mask 0xc8, shrink 1).ssat, R0.yzzz.expand7.lshift, #82 {modifier=3}
    lut.alu_op_CB.f64 R0(mask 0x00, shrink 3).shrink, R9.zwww.expand4.abs.widen, R0.wxww.expand3.abs
    br.write.false 89 {tag=0xf}
    brx.jump.tilebuffer.lut1960 -3056165 {tag=5}
    .constants 0x87e0fff4, 0x2306dc1f, 0x300000e0, 0xffd9002f
.alu {next=5, 9-31=0x5e40b1, 145-159=0x4e11, 160-190=0x5962c0a9, 194-223=0x39bf003f, 224-251=0xa220083}
    smul.ADDSAT.u32 R5.w.outmod0, PC_SP.z, #14439 {src1.modifier.kind=2, 25=1}
    br.write.write0 L56 {tag=0xc}
    brx.return.unk3.lutFF5C -2472701 {tag=0xb}
    .constants 0xffffde95, 0xefe0ff64, 0x43ff37ee, 0x8000c99e
.tex {next=7}
    tex_op_07.mode15.1d TA1.xyw.i16, texture45417, isampler[AT0.g.32].xxxx, AT0.gfee.16 + <-1, -1, -1>, lod = AT0.x.16 {52-59=0xd0, 77-87=0x440, 93-103=0x5cf}
L56:
.ldst {next=0xb}
    ldst_op_75 AL0.wy~~, 0x7f, 0x80, 0x4e23 {22-23=0}
    LD_UBO.128.bswap8 R24.~~~y, PC_SP.x, PC_SP.x << 2 + 0x55ae {lanes.swizzle=0x6f, 30-32=5}
.alu {next=4, 9-31=0x747fab, 304-319=0x962d, 320-346=0x5184e65, 352-382=0x6f5a0091}
    vmul.FABSMAX.f64 R14(mask 0x92, shrink 3).shrink.clamp_0_inf, R30.wxxx.expand7.abs.neg.widen, TA1.xxyx.abs
    sadd.FMUL.rtn.f32 U5.w.clamp_0_1, U0.x.widen, R10.w {25=1, 29=1, 17=1, 20-24=0x1f}
    vadd.F2U.rtp.i32 R8(mask 0x0a, shrink 3).keephi, R0.xzyy.abs.widen, R8.yzww.expand1.abs.neg
    smul.alu_op_FF.f32 TMP0.x.shrink, R14.w.abs.neg, U4.e.abs.neg.widen {20-24=0xf}
    brx.write.lut4971 1997949 {tag=0xc}
.alu writeout {next=0xb, 8-31=0x886d9d, 192-214=0x59006f, 234-255=0x202d57}
    sadd.alu_op_43.i32 R31.f.usat, U3.w, #-6582 {src1.modifier.kind=3, 11=1}
    vadd.alu_op_AE.i64 R8(mask 0xff, shrink 3).keephi, R30.zxyw.expand2, #-18438 {src1.modifier.kind=2}
    brx.return.uncond.lutEA65 -4179 {tag=0xa}
.ldst break
    LD_IMAGE.f32.secondary R1.xw~~, AL1.w << 12 - 0x57, PC_SP.u32.x {lanes.swizzle=0x4c, 42-47=0x3f}
    ldst_op_20 AT0.~~x~, 0xe, 0x1fa, 0x3ff {17-23=7}
.alu {next=2, 16-18=5, 80-94=0x4da9, 96-123=0xac6ff2b}
    sadd.alu_op_FF.f32 U7.h.shrink.clamp_m1_1, U3.y.neg, U6.w.neg {11=1, 17=1, 20-24=0x18}
    .constants 0x8b002612, 0xff580000, 0x31c7ec9f, 0x742beaff
    ; offset 0x410: no opcode or layout matches
    .bytes 0xdf, 0x0a, 0x73, 0xe1, 0x00, 0xe6, 0x00, 0xd2, 0x00, 0x7a, 0xff, 0x00, 0x89, 0x64, 0x10, 0xff
    .bytes 0x5f, 0x98, 0xf5, 0xb6, 0xff, 0xaa, 0xba, 0x2d, 0x52, 0xff, 0x94, 0x94, 0xa8, 0xdd, 0xe0, 0x07
    .bytes 0x24, 0x20, 0xff, 0x51, 0x64, 0x2d, 0x50, 0x13, 0xe9, 0x94, 0x8d, 0x00, 0x00, 0xd0, 0xbe, 0x97
    .bytes 0x00, 0xa4, 0x26, 0xff, 0x96, 0x7a, 0x27, 0x00, 0x00, 0x82, 0x0b, 0x8c, 0xe2, 0xa9, 0xb5, 0xf1
    ; offset 0x450: cut off by the end of the code
    .bytes 0xff, 0x00, 0x30
