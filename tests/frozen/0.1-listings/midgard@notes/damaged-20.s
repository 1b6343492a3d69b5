.org 0x1000
.ldst {next=8}
    ldst_op_FF r31.~~wx, 255 {lanes.swizzle=0x37, 25-50=0x3d73c26}
    ldst_op_3C r8.~~~z, 491 {lanes.swizzle=0xaf, 25-50=0x3288ffd}
    ; offset 0x10: no opcode or layout matches
    .bytes 0xbb, 0xfd, 0x97, 0xc6, 0x80, 0x37, 0xff, 0x9e, 0x54, 0x59, 0x00, 0xfb, 0x67, 0xea, 0x29, 0x57
    .bytes 0xff, 0x73, 0x52, 0xff, 0x82, 0x84, 0x8e, 0xfe, 0x27, 0x45, 0xf4, 0x98, 0x5f, 0xe4, 0xd9, 0xb5
    .bytes 0xff, 0x00, 0xa4, 0xf9, 0x81, 0x00, 0x12, 0x65, 0x67, 0x77, 0xa7, 0xc8, 0xdc, 0x00, 0x8d, 0x78
    .bytes 0x87, 0x80, 0xb9, 0xd7, 0x86, 0xff, 0xac, 0xff, 0x91, 0x43, 0x8f, 0xff, 0x00, 0x00, 0x9b, 0xb3
.tex {next=0xe}
    texture {0-119=0xc10000bb95843dd57092375efab3d9}
.alu {next=9, 16-30=0x6df5, 217-222=0x27, 225-253=0x1ce87855}
    vadd.alu_op_FF.32 r22.x(y:2)(z:1).lower.pos, r31.ywyw.half.high, #-1.1181641
    smul.alu_op_D8 r14.e.half.int, r31.z.neg, r13.w.abs {25=1, 19-24=0x3b}
    br.write {3-15=0x1b5f}
    brx {0-47=0x6e826355011a}
    .constants 0xae6211bc, 0x423fffc5, 0x7affb4ff, 0xc92f942a
.tex {next=0xd}
    texture {0-119=0xb019b0a700aed800f67a52ea89b6ff}
.alu {next=4, 9-30=0x3b71e5, 290-306=0x1fffb, 320-351=0x83ff3c55, 353-383=0x69a951eb}
    vmul.alu_op_FF.?0 r2?3.sat, r7.wwwy.high.neg, r27.xxww {13=1}
    vadd.alu_op_FF.?3 r5.(y:2)(z:2)(w:1)?3.sat, r21.yyww.half.high.abs.neg, #-29.6875 {13=1, modifier=2}
    smul.alu_op_07 r31.w.half.sat, r20.x.half, #-12280.0
    lut.alu_op_8C.?0 r27.(x:1)(y:1)(z:1)w.upper, r12.zwww, #-4.6953125 {modifier=3}
    .raw 0x9846
    .constants 0x41ac1b00, 0xdd4ea7a2, 0xd1ffc5ff, 0xa482d7fc
.alu {next=0xc, 10-30=0x12f381, 314-319=0x3b, 320-346=0x59710ff, 354-373=0xbc415}
    vmul.fmax.32 r8.x(y:1)w.pos, r3.zxwx.half.high.abs, #-40.9375 {13=1, modifier=1}
    sadd.alu_op_B5 r0.z.int, r9.y, r7.z.half.neg {11=1, 25=1, 29=1, 19-24=6}
    smul.alu_op_B1 r23.z.sat, r18.x.half, #0.16210938 {25=1}
    lut.alu_op_00.?0 r25.(x:1)yz(w:1)?3.sat, r0.zwyw.high, r8.yyww.high.abs {13=1, 26=1}
    brx {0-47=0x9fb84881ffbd}
.alu {next=8, 16-31=0xffbb}
    vmul.alu_op_FB.32 r31.(x:2)(y:1)(z:2)(w:2)?3.pos, r7.wxwy.half.abs, #-7.9335938 {modifier=3}
    sadd.alu_op_69 r0.y.half.pos, r31.h.half, #nan(0xfed5)
    vadd.alu_op_02.?3 r0.none?3.int, r14.yxxx.high, r1.ywxz.half
    smul.alu_op_4A r0.z.half.int, r0.f.half.neg, r6.x.half {25=1, 19-24=0x20}
    lut.alu_op_00.?3 r19.(x:2)(y:2)(w:1).int, r29.xyzy.abs, #-0.029052734 {13=1}
    .raw 0xcc7d
    brx {0-47=0xff910072a191}
    .constants 0xf6ffd200, 0x04eff030, 0xb10061af, 0x0089ffc4
.ldst {next=9}
    ldst_op_89 r31.yxxw, 160 {25-50=0x36cf37f}
    ld_attr_16 r27.xwww, 1 {25-50=0x2352005}
.alu {next=0xf, 9-31=0x7b5303, 288-318=0x5364f543, 328-351=0xeaff39, 352-381=0x2fff3fff}
    vmul.alu_op_ED.?3 r0.none.upper, r3.yxzy.half.high.abs, r6.zyzy.high.abs {13=1}
    vadd.alu_op_4B.16 r0.weh.upper.int, r17.wxyz.half.rep_high, #12.2265625 {modifier=1}
    smul.alu_op_00 r1.w.half, r23.w.abs.neg, r30.y.abs.neg {11=1, 25=1, 19-24=0x2b}
    lut.alu_op_78.?0 r16.upper, r8.zxxy.half.high.abs, r5.yywx.high.abs.neg {26=1}
    .raw 0xffed
    .constants 0xabb6dcd0, 0xf4be5955, 0xffff5689, 0xe6042e3b
.ldst
    ldst_op_FF r0.~~~w, 10 {lanes.swizzle=0xff, 25-50=0x21cef1d}
    ldst_op_F0 r31.x~zx, 390 {lanes.swizzle=0x28, 25-50=0x3f38b7e}
.alu {next=3, 9-31=0x5282a5, 48-61=0x3b7b, 66-92=0x4cfe811, 96-126=0x49c02521}
    .raw 0xb0bc {slot=br}
    .constants 0x6d5fa6fa, 0xff1f1585, 0x4c21d712, 0xf6f0e007
.alu {next=8, 8-30=0x7a68fd}
    sadd.alu_op_00 r16.y.pos, r17.x.half, #2.2363281 {29=1}
    vadd.alu_op_E3.?3 r0.(x:2)(y:1)(z:2).upper.pos, r15.yxxx.neg, r4.wwyz.half.high {13=1}
    lut.alu_op_FF.?3 r30.none.pos, r19.yxyz.half.high.abs.neg, #9.640625 {13=1, modifier=1}
    brx {0-47=0x89ff5116ee7e}
    .constants 0x3175501e, 0x00ffb000, 0x47c785a3, 0x23ae7fde
.ldst break
    ldst_op_6C r20.wzw~, 62 {lanes.swizzle=0xbb, 25-50=0x208ffc7}
    ldst_op_81 r15.x~x~, 511 {lanes.swizzle=0x48, 25-50=0x29ad00}
.tex {next=0xc}
    texture {0-119=0x6d83ffa1cde6b71f71798e3100aba1}
.tex {next=9}
    texture {0-119=0x2b00ffe0f971b2006375926b6e00}
.alu {next=0xd, 9-31=0x6c8811, 90-95=0x27, 96-126=0x40fff44d}
    brx {0-47=0x4fff0993b4f8}
.tex {next=8}
    texture {0-119=0x71f48fcd5008f921900720000a0be}
.alu {next=8, 8-30=0x5f7575, 232-255=0xf6b5cb}
    vadd.alu_op_4D.?0 r5.(y:2)w.upper, r0.yzzz.half.high.abs.neg, #4.887581e-6 {modifier=3}
    lut.alu_op_CB.?3 r0.(y:2)?3, r9.zwww.half.abs, r0.wxww.high.abs {26=1}
    br.write {3-15=0xa5f}
    brx {0-47=0x1960a2bb4eae}
    .constants 0x87e0fff4, 0x2306dc1f, 0x300000e0, 0xffd9002f
.alu {9-31=0x5e40b1, 145-159=0x4e11, 160-190=0x5962c0a9, 194-223=0x39bf003f, 224-251=0xa220083}
    smul.alu_op_49 r5.w, r31.z.neg, #0.55029297 {25=1}
    br.write {3-15=0x1c}
    brx {0-47=0xff5cb48999db}
    .constants 0xffffde95, 0xefe0ff64, 0x43ff37ee, 0x8000c99e
.ldst {next=0xf}
    ldst_op_75 r26.wy~~, 39 {lanes.swizzle=0x87, 25-50=0x4680ff}
    ldst_op_A3 r24.~~~y, 171 {lanes.swizzle=0x67, 25-50=0x1704828}
.alu {next=4, 9-31=0x747fab, 304-319=0x962d, 320-346=0x5184e65, 352-382=0x6f5a0091}
    vmul.alu_op_2E.?3 r14.(x:2)(z:1)(w:2)?3.pos, r30.wxxx.half.high.abs.neg, r29.xxyx.abs {13=1}
    sadd.alu_op_16 r18.w.sat, r23.x.half.abs, r10.w {25=1, 29=1, 19-24=0x3f}
    vadd.alu_op_9F.32 r8.(x:2)(y:2)?3.sat, r0.xzyy.half.abs, r8.yzww.high.abs.neg
    smul.alu_op_FF r24.x.half, r14.w.abs.neg, r19.x.half.abs.neg {19-24=0x1f}
    brx {0-47=0x49713cf88267}
.ldst break
    ldst_op_B4 r1.yw~~, 297 {lanes.swizzle=0x4d, 25-50=0x7f8708}
    ldst_op_20 r28.~~x~, 1 {lanes.swizzle=7, 25-50=0x3fffa0e}
.alu {next=2, 15-18=0xb, 80-94=0x4da9, 96-123=0xac6ff2b}
    sadd.alu_op_FF r16.h.half.int, r20.y.neg, r17.w.neg {11=1, 19-24=0x31}
    .constants 0x8b002612, 0xff580004, 0x31c7ec9f, 0x742aeaff
.tex
    texture {0-119=0x4c61ffff65cfb8c4c3b5009fff0006}
.alu {next=0xe, 18-31=0x243d, 216-223=0xeb, 224-255=0xd39267ff}
    vmul.alu_op_01.?0 r30.x(y:1)(z:1)(w:1)?3, r20.xzyw, r0.wwzx.half.high.abs.neg {13=1, 26=1}
    vadd.alu_op_D6.16 r23.efh?3.sat, r29.zwww.rep_low.rep_high.abs.neg, r4.wwww.half.rep_low.rep_high.abs.neg
    smul.alu_op_68 r1.g.half.int, r21.y.half.neg, #22.609375 {25=1}
.alu {next=0xd, 8-31=0xc908ff}
    sadd.alu_op_DF r30.x.pos, r28.y, #837.0 {11=1, 25=1, 29=1}
    brx {0-47=0x48853b109f88}
    .constants 0x00db765d, 0x63c7e882, 0x005a5ff2, 0x1d00ffe1
.alu {next=6, 10-28=0x49057, 103-127=0x1ff4401}
    lut.alu_op_85.32 r27.none.lower.int, r0.xzyy.abs.neg, #-0.00010097027 {13=1, modifier=1}
    .constants 0xc684a831, 0x24816dfa, 0xaf84ff3a, 0x861dffe8
.tex {next=0xd}
    texture {0-119=0x63e7004dff0e75c0ce00ffff2c64}
.ldst {next=0xb}
    ldst_op_00 r20.~z~~, 432 {lanes.swizzle=0x18, 25-50=0x817b4}
    noop r12.~~~~, 58 {lanes.swizzle=0x2c, 25-50=0xeb469c}
.ldst {next=9}
    ldst_op_DF r23.~x~w, 287 {lanes.swizzle=0xf1, 25-50=0x3f880f7}
    ldst_op_CD r13.xw~z, 417 {lanes.swizzle=0x8c, 25-50=0x8ffd7c}
.alu {next=6, 8-31=0xff1d9b, 212-214=5, 235-255=0x1fe3ed}
    sadd.alu_op_D0 r0.w.half.pos, r6.g.half.neg, r1.z.neg {19-24=0xa}
    lut.alu_op_FF.?0 r27.(x:1)(y:2)w.lower.pos, r8.wzxw.half.neg, #182.0 {13=1, modifier=1}
    .raw 0x737c
    brx {0-47=0x43d2ff06e6ec}
    .constants 0x435b40ac, 0x5853a748, 0xc5804ea4, 0xffe8a75d
.alu {next=0xb, 10-30=0x1e6e9f, 306-319=0x20af, 321-351=0x588069e5, 357-382=0x30a9001}
    vmul.alu_op_FF.16 r20.lower, r20.wwzy.neg, #-897.5 {modifier=1}
    sadd.alu_op_0A r15.y, r5.e.half.neg, #0.0066871643 {29=1}
    vadd.alu_op_95.16 r31.xyzwef?3.sat, r29.zzzy.half.rep_low.neg, #-39.65625 {modifier=1}
    smul.alu_op_00 r9.z.int, r23.y.half.neg, #4.708767e-6 {25=1}
    brx {0-47=0x2457ff510932}
    ; offset 0x420: no opcode or layout matches
    .bytes 0xdf, 0x0a, 0x73, 0xe1, 0x00, 0xe6, 0x00, 0xd2, 0x00, 0x7a, 0xff, 0x00, 0x89, 0x64, 0x10, 0xff
    ; offset 0x430: no opcode or layout matches
    .bytes 0x5f, 0x88, 0xf5, 0xb6, 0xff, 0xaa, 0xba, 0x2d, 0x52, 0xff, 0x94, 0x94, 0xa8, 0xdd, 0xe1, 0x07
    ; offset 0x440: no opcode or layout matches
    .bytes 0x24, 0x20, 0xff, 0x51, 0x66, 0x2d, 0x50, 0x13, 0xe9, 0x94, 0x8d, 0x10, 0x00, 0xd0, 0xbe, 0x97
    ; offset 0x450: no opcode or layout matches
    .bytes 0x00, 0xa4, 0x26, 0xff, 0x96, 0x7a, 0x27, 0x00, 0x00, 0x82, 0x0b, 0x8c, 0xea, 0x29, 0xb5, 0xf1
    ; offset 0x460: cut off by the end of the code
    .bytes 0xf7, 0x00, 0x30
