.alu {next=0xc, 8-30=0x7f456d, 162-188=0x67fc107, 195-215=0x1fb497, 225-255=0x7066d6f9}
    lut.alu_op_07.?3 r31.y(w:2).int, r19.ywxx.half.high.abs.neg, #-434.75 {13=1}
    .raw 0x779b
    brx {0-47=0xd61f2937f215}
    .constants 0x62e1507f, 0x37cfc045, 0xf60045a9, 0xfc52aa93
.alu {next=8, 11-30=0xf0337}
    sadd.fmin r20.w, r0.y, r16.w.neg {11=1, 29=1, 19-24=0x1f}
    brx {0-47=0x95ffe08ed4ff}
    .constants 0x7da7002e, 0x0072ef98, 0x73458ee8, 0x99e100ab
.alu {next=0xa, 8-29=0x29ffff, 305-311=0x61, 320-351=0xb72749ff, 352-383=0xf3056655}
    vmul.alu_op_C1.?3 r24.(x:1)(y:2)(z:2)(w:2).sat, r8.yxxx.half.high.abs.neg, r28.yxwy.half.high.abs {13=1, 26=1}
    sadd.fmul r30.x, r19.w.abs, r27.y.half {11=1, 19-24=0x29}
    vadd.alu_op_FF.16 r6.gh?3, r0.zwwy.abs.neg, #-0.000119149685 {modifier=3}
    smul.alu_op_7F r31.w.sat, r15.w.half.abs, #-6224.0 {25=1, 29=1}
    brx {0-47=0x2e8bef3b3f23}
    .constants 0xff9893ff, 0xfe51144e, 0xb5a9ef35, 0xb258ff00
.ldst {next=0xa}
    ldst_op_F4 r7.y~~w, 179 {lanes.swizzle=0xd9, 25-50=0x16fb1e2}
    ldst_op_2C r17.~~~x, 0 {lanes.swizzle=7, 25-50=0x4dc38}
.tex {next=0xc}
    texture {0-119=0x6f014800ff208bffe4fb05a9293c00}
.ldst {next=5}
    ldst_op_0B r3.~xy~, 0 {lanes.swizzle=0xd1, 25-50=0x3bf9b0}
    ldst_op_E0 r3.~w~w, 511 {lanes.swizzle=0xff, 25-50=0x3ff6e97}
.alu {next=8, 9-31=0x7bfd9b, 336-350=0x7eff, 352-383=0xd87b77ff}
    vmul.alu_op_6F.16 r1.xzefg.upper.sat, r21.yyzw.rep_low.rep_high.abs, r14.wzzw.half.rep_low.rep_high.neg
    sadd.alu_op_E6 r5.f.half.pos, r2.y.abs, #0.25390625 {25=1}
    vadd.alu_op_FF.16 r31.x?3.sat, r21.yxxx.neg, #-9728.0
    smul.alu_op_00 r21.z.pos, r31.z.abs, r15.y {25=1, 19-24=3}
    lut.alu_op_D1.?3 r0.(x:2)(y:1)(z:2)(w:1)?3.sat, r14.yzzw.half.high, r0.yxww.half.high.abs.neg {13=1, 26=1}
    .raw 0x8443
.tex
    texture {0-119=0xb1eb5f5fb5bad615bfd4f20057471c}
.alu {next=8, 9-30=0x2ee923, 208-221=0x36f7, 224-254=0x42d5bfb3}
    vmul.alu_op_63.16 r4.weh?3.int, r0.wwzz.rep_low.rep_high, #-2.5449219 {modifier=3}
    smul.alu_op_87 r14.w.int, r17.z.abs.neg, r31.w.neg {11=1, 29=1, 19-24=0xf}
    .raw 0x5d3b {slot=br}
    brx {0-47=0xdd0aec57d4a0}
.alu {next=7, 8-30=0x76001b, 114-125=0xb43}
    lut.alu_op_12.32 r20.lower.pos, r7.xyxy.half.high, #8.0 {13=1, modifier=1}
    .raw 0xb226
    .constants 0x00a9ffb6, 0xf5bd3481, 0xb0ffbe10, 0x1625736e
.alu {next=4, 8-31=0x9bdfe7, 305-319=0x6143, 328-350=0x5f5293, 352-383=0xec6f09d5}
    vmul.alu_op_23.?3 r27.none?3, r9.zzxw.half.abs.neg, #-6.1835938 {13=1}
    sadd.fatan_pt1 r24.g.half.int, r7.x.half, #-0.010772705 {25=1}
    smul.alu_op_00 r24.x.sat, r31.z.abs.neg, #0.5908203 {11=1, 29=1}
    lut.alu_op_69.16 r8.wef.lower, r3.yxyw.half.abs.neg, #0.00015306473
    brx {0-47=0xe22aab6ef5ac}
    .constants 0xffc65a00, 0xecfe4f31, 0x072c38ff, 0x57ff7fee
.tex {next=6}
    texture {0-119=0xa600446479f4ff718c47b098a6488e}
.alu {next=0xe, 8-28=0x15caff, 208-222=0x7ec5, 224-255=0xb80080c5}
    vmul.alu_op_3B.?3 r6.(x:2)(w:1), r16.wwww.high.abs, #0.7216797 {13=1, modifier=3}
    sadd.alu_op_FF r4.h.half.sat, r31.f.half, r31.y.neg {25=1, 19-24=0x32}
    smul.alu_op_92 r4.y.pos, r11.x, #-0.5078125 {25=1}
    .raw 0x2d75 {slot=br}
    .constants 0x4b23003a, 0x73ff3c9c, 0xde5ba775, 0x6dff9985
.tex
    texture {0-119=0xae459a7dffce005b00c4c3e95c00bb}
.alu {next=4, 9-31=0x570717, 272-286=0x58d9, 297-318=0x238051, 320-348=0x11b439ff, 352-381=0x2a54424f}
    vmul.alu_op_CA.?0 r31.y(z:2)(w:2)?3.pos, r18.zwyw.half, #-404.0 {modifier=3}
    sadd.alu_op_1D r30.h.half.int, r31.x.half, #-4212.0 {25=1}
    lut.alu_op_63.?0 r26.x(y:2)w?3, r0.xwyz, r0.wzxw.half.high.abs.neg
    .raw 0x2c5b
    brx {0-47=0x8b00ac4ee386}
    .constants 0xf22b22a3, 0x3a003cab, 0x338f4386, 0x2f2ce129
.alu {next=4, 10-29=0xd7f05, 210-223=0x2115, 225-253=0x13ff8b29}
    sadd.alu_op_FF r2.x.half.int, r2.y, r6.y {25=1}
    vadd.alu_op_8B.?0 r10.(y:1)w.upper.sat, r17.yxyw.high.abs.neg, r4.zzyz.high.abs {13=1}
    smul.freduce r31.w.half.pos, r28.x.half, #-47456.0 {25=1}
    .raw 0x0033 {slot=br}
    ; offset 0x230: no opcode or layout matches
    .bytes 0x21, 0x5b, 0x83, 0xbb, 0x05, 0xb5, 0x32, 0x00, 0x90, 0x1a, 0x2d, 0x6d, 0xd8, 0xd6, 0xd8, 0x2d
.ldst break
    ldst_op_56 r0.~~~~, 405 {lanes.swizzle=4, 25-50=0xfa99d9}
    ldst_op_EA r21.xx~y, 323 {lanes.swizzle=0x40, 25-50=0x1e7be33}
.alu {next=8, 24-31=0xeb, 145-150=0x2f, 160-191=0xdd2aa83f, 192-223=0xff076d43, 224-254=0x526262f7}
    lut.alu_op_00.?3 r20.(x:2)(y:1)(z:2)w, r31.yyyz.half.high.abs.neg, r6.xxzz.abs.neg {13=1, 26=1}
    brx {0-47=0xff00bced22d0}
.ldst break
    ldst_op_00 r31.xwyx, 498 {25-50=0x1ee6023}
    ldst_op_5F r17.~www, 429 {lanes.swizzle=0xfe, 25-50=0x327cfff}
.alu {next=0xb, 10-18=0x16f, 83-94=0xf6d, 97-125=0x10dc51ab}
    sadd.alu_op_00 r5.w.int, r0.y.half, r0.w {19-24=0x3f}
    .constants 0xafecfa6d, 0x1aff9759, 0xcf591439, 0x2dffe904
.alu {next=4, 8-30=0x6288b3, 192-215=0xc0bfe9, 234-255=0x3fe22f}
    sadd.alu_op_55 r14.z.half.pos, r10.y, #0.0009765625 {11=1}
    smul.alu_op_5E r31.x.sat, r6.y.abs.neg, #-2732.0 {11=1, 25=1}
    lut.alu_op_1B.?0 r2.(x:2)(y:2).lower, r25.zwww.neg, r18.wzxw.abs.neg {13=1, 26=1}
.alu {next=7, 9-31=0x61ffcb, 320-350=0x4600cfc7, 353-383=0x5f98aaad}
    vmul.alu_op_BB.?3 r28.none?3.sat, r31.yxxy, r17.yzyy.high.neg {13=1}
    sadd.alu_op_B4 r29.w.sat, r31.x, #nan(0x7c10) {11=1, 25=1, 29=1}
    vadd.alu_op_E2.?3 r5.(x:1)yz(w:2).lower, r20.zwww.half, #8.0 {modifier=1}
    smul.alu_op_CE r27.x.half, r31.z.abs.neg, r22.w {11=1, 19-24=0x1d}
    lut.alu_op_DB.32 r12.(x:1)(y:1)(z:2).lower.sat, r30.zxxz.abs.neg, r23.yyxy.high {13=1}
    .constants 0x4d1103d7, 0x8dbc4330, 0x00c500a1, 0x0bb9ff0f
.ldst {next=0xe}
    ldst_op_FF r6.yx~y, 146 {lanes.swizzle=0x71, 25-50=0x321c957}
    ldst_op_FC r17.~~yy, 510 {lanes.swizzle=0x51, 25-50=0x1112aef}
.tex break
    texture {0-119=0x72c8ffdd8afeaaffff002b34d5f783}
.ldst {next=6}
    ldst_op_71 r18.~z~~, 94 {lanes.swizzle=0xaa, 25-50=0xc664d}
    ldst_op_3E r16.~~~~, 207 {lanes.swizzle=0x61, 25-50=0x2f3115c}
.alu {next=0xb, 9-31=0x7178e5, 209-223=0x6e11, 224-247=0xeaffeb}
    vadd.alu_op_6F.16 r4.xzwe.lower.int, r31.xwww.rep_low.rep_high.abs.neg, r15.yxwx.half.abs.neg
    smul.alu_op_00 r0.f.half, r31.z.abs, r7.z.half.neg {19-24=0xd}
    lut.alu_op_B2.32 r31.upper, r29.zwyy.neg, #nan(0xffff) {modifier=2}
    .constants 0x8d00e74f, 0xff5be10a, 0xfffaffb7, 0x00654cb9
.alu {8-31=0xaa17bd, 208-223=0xffff, 224-255=0xff238409}
    vmul.alu_op_FF.32 r22.(x:2)(y:1)?3.sat, r31.ywzw.high.neg, r25.zwww.half.high
    lut.alu_op_0B.?3 r31.(x:1)(y:2)zw.upper.int, r30.yxxx.half.high.abs.neg, #-46208.0
    brx {0-47=0x32d30012b600}
    .constants 0xcccd9030, 0x7e5c4d65, 0xbe00ffc6, 0x00012d00
.alu {next=0xa, 8-30=0x7dffff, 320-349=0x37728beb, 353-381=0x19f1850f}
    vmul.alu_op_0E.16 r31.xeg.lower.int, r13.zwxz.half.neg, #-50880.0 {modifier=3}
    sadd.alu_op_D0 r7.x.half.pos, r11.x.half, #10.9140625
    vadd.alu_op_34.?3 r0.(x:1)yw?3.int, r27.zzyz.high.abs.neg, r4.zwzy.half {26=1}
    smul.alu_op_98 r31.z, r22.w.abs.neg, #-413.75 {11=1}
    .raw 0x00ac {slot=br}
    brx {0-47=0x4e5edff5a80}
    .constants 0x19e9ff0a, 0x4500ba56, 0xdc0045a7, 0xf6656ee6
.tex {next=6}
    texture {0-119=0xd7eaa78ee313000051c0ae609cd476}
    ; offset 0x3e0: no opcode or layout matches
    .bytes 0xa8, 0x9d, 0x04, 0x7a, 0x95, 0x8e, 0xb9, 0x58, 0x20, 0xa4, 0x00, 0x80, 0xff, 0xff, 0x21, 0xb0
    ; offset 0x3f0: no opcode or layout matches
    .bytes 0xa6, 0x7e, 0xff, 0xc8, 0x8f, 0xcc, 0xff, 0xfd, 0xc2, 0x00, 0xed, 0xd4, 0x49, 0x32, 0xfc, 0xff
    ; offset 0x400: no opcode or layout matches
    .bytes 0xd0, 0xd7, 0xcd, 0x9f, 0x00, 0xdb, 0x8e, 0xff, 0xff, 0x58, 0xff, 0xd0, 0xb4, 0xcf, 0xf9, 0x89
    ; offset 0x410: no opcode or layout matches
    .bytes 0x00, 0x2a, 0x41, 0xb5, 0x00, 0x77, 0x64, 0x12, 0x68, 0x00, 0x42, 0xff, 0x7f, 0x72, 0x68, 0xc0
    ; offset 0x420: no opcode or layout matches
    .bytes 0x00, 0xdb, 0x19, 0xc9, 0xf3, 0x90, 0x20, 0x2f, 0x23, 0x1b, 0xec, 0xfb, 0x8d, 0xa7, 0xec, 0xfd
    ; offset 0x430: no opcode or layout matches
    .bytes 0x1f, 0xea, 0x92, 0x9e, 0x95, 0xf9, 0x20, 0xff, 0x23, 0xff, 0xff, 0xd7, 0xb7, 0xa3, 0x8b, 0xc0
    ; offset 0x440: cut off by the end of the code
    .bytes 0xce, 0x62, 0xc1
