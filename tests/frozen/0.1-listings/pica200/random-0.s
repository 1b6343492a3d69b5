.descriptors 0x8020836d, 0xc8d80090, 0x01c38cff, 0x40ff59e2, 0xecff9924, 0xa5f5ad00, 0xff94499f, 0x8600a400
.descriptors 0x319fe7a6, 0x9eff8f7c, 0x00dfac30, 0x4affe985, 0x5685c70c, 0x33293fbd, 0xbd6c0030, 0xa788adff
.descriptors 0xfe15a32b, 0xa9bc0100, 0x0a0730ff, 0x0ad83700, 0xad2dd0db, 0x92444fff, 0xe0ed7e7f, 0x70003581
.descriptors 0xff55d9b3, 0xff00ff28, 0x7500ffff, 0xeaff531c, 0x006400fb, 0xeecbd882, 0x8aff6cfd, 0x60c3c919
    rsq o7, c14[a0.x], desc 116 {7-11=0x19}
L1:
    mad r15, -r13.yxwx, c95[a0.x].yyxy, r13.wwww
    dph o13, c40[a0.x], v13, desc 43
    ex2 r0, v15, desc 76 {7-11=0x1e}
    break {0-25=0x3f7b04f}
    emit {0-25=0xffdf}
    jmpc cmp.y, 2155 {0-7=0x38, 8-9=1, condition.refx=0}
    callu b0, 383, 502 {8-9=3}
    add o0.xyw, v15, r8.zxxz
    mad r15.yz, v4.xwwy, -r4.ywww, v13.yzxw
    mad r13, -v0.zxyw, -r2.xywx, v6.xyyx
    mad r15.none, -r2.yzxy, -c59[a0.x].ywwz, -v14.xxxy
    mad r15.none, v3.zwzx, -c95.yzxx, -r11.xyyy
    breakc !cmp.x {0-21=0x2cbc06, condition.refy=0}
    mad r2.xy, -v10.zyzx, c61.wwwy, -r12.wyyy
    madi r6.w, v15.zzwx, -r2.xxxx, c41.wzxx
    lg2 o15.xzw, -c80[aL].xxyw
L17:
    add o7, c90[aL], v9, desc 56
    mad o0, -v6.zxyw, -c75[aL].xywx, v15.xyyx
    dphi r7, v5, c0, desc 127
    min r14, c92[a0.x], v0, desc 69
    mad r6.xy, -v0.ywzw, r1.wwwz, -v13.xwwy
    mad r12.none, v9.zwzx, -c10[a0.x].yzxx, -r4.xyyy
    ifu b0, 2580, 2580 {8-9=2}
    madi r4.xw, -r15.yxzx, r15.xxww, -v7[aL].wxxy
    callc cmp.y, 4088, 4230 {condition.refx=0}
    add o3.zw, -c14[a0.y].wxwy, r15.yyyw
    callu b7, 2112, 2283
    mad o5.xzw, r12.xyzy, -c86.yyyz, v5.wwwx
L29:
    add o7.xy, -c47[a0.y].zyzx, r6.wwwy
    madi o12.x, r5.wwzy, -r4.xxxw, c2[a0.y].wwwz
    mad r15.xyw, -r15.yzyw, -c51[aL].wwwy, -v13.xyyy
    slt o15, c95[aL], r15, desc 43
    mad r15.xyw, r7, c70[a0.y].zxxz, r0.xxxx
    litp r4, v15, desc 64 {7-11=0x1f}
    rsq o8, c42[a0.y], desc 103 {7-11=0x13}
    dph o15, c81[aL], v2, desc 74
L37:
    madi o0.xw, -r14.yxzx, v15.xxww, -c95.wxxy
    mad r15.xw, -v0.yxzx, c22[a0.x].xxww, -v11.wxxy
L39:
    mad o15.z, r13.wxww, c47[a0.y].wwwy, -r9.zxxy
    add o6.yw, c2.yxwx, -r13.wwww
    jmpc cmp.x || cmp.y, 2514 {0-7=0xff, 8-9=1}
    mad r3, -v10.ywww, c57.xyxy, -r2.xzyx
    mad r15.xw, -v12.yxzx, c4[a0.y].xxww, -r15.wxxy
    mad r14.none, -v8.xxxy, c37[a0.x].zwxx, -v0.ywzz
    jmpu !b6, 2683 {1-7=0x1a, 8-9=3}
    jmpc cmp.x || !cmp.y, 1599 {8-9=3}
    mad r15, -r15.yzyw, c48[aL].xxwz, -r13.xxxw
    ifu b0, 576, 614
    add o2, c90[aL], v15, desc 37
    add o0, v4, v9, desc 83
    max r15.z, r8[aL].wxyx, v1.xzww
    loop i0, L61 {0-7=0x1f}
    dp4 r15, c93[a0.y], r1, desc 127
L54:
    mad r15.none, -v5.yzxy, -c15[aL].ywwz, -v15.xxxy
    cmp v15[aL], ge, unk7, r14, desc 119
    mad r14.xyw, r0, v4[a0.x].zxxz, r0.xxxx
    mad r7.xyw, -r15.yzyw, -c51[aL].wwwy, -v13.xyyy
    madi r2.xyw, -r4.yzyw, -r9.wwwy, -c82[a0.y].xyyy
    add o3, c23, v5, desc 102
    madi o9.none, v13.xxzx, v0.wwxx, v0.yyxw
L61:
    rsq r15, c80[aL], desc 69 {7-11=0x1d}
    break {0-25=0x170ff91}
    end {0-25=0x84334e}
    mad r15.xy, -v11.ywzw, c60[a0.x].wwwz, -r11.xwwy
    ifc cmp.x, 3520, 3538
    madi r5.none, -r12.xxyx, r5.yzxx, -v11[a0.x].zyxy
    add o5, v7, r2, desc 64
    callu b15, 3885, 3885 {8-9=1}
    emit {0-25=0xec345d}
    dsti r7, r13, c7[aL], desc 89
    mad r15.xy, r13.xwzx, r14[aL].xyyw, r4.zzwy
    jmpc cmp.y, 2015 {0-7=0xff, 8-9=3}
    break {0-25=0x26eab00}
L74:
    mad r15.xyw, v0, v0.zxxz, v0.xxxx
    rsq r4.xyw, -c64[a0.x].wwwy {7-11=1}
    madi o10.none, r9.zwzx, -v6.yzxx, -v5[a0.y].xyyy
    breakc cmp.x || !cmp.y {0-21=0x70fff}
    jmpc cmp.x || cmp.y, 2557 {0-7=0xa5}
    callu b11, 2008, 2205 {8-9=3}
    add o7, r1[a0.y], v5, desc 69
    add o0.none, v9.xzxx, -r7.xxxz
    dsti o4.xy, -v9.zyzx, c33[a0.y].wwwy
    rcp r15, c82, desc 45 {7-11=0x15}
    cmp c91[aL], ge, unk7, r14, desc 46
    min o5, c48[a0.y], v1, desc 106
    min r8.xyw, v10, v2.zxxz
    nop {0-25=0x3700b0}
    ifc cmp.x && cmp.y, 1845, 2022 {8-9=1}
    ifu b10, L54, L54 {8-9=3}
    madi r11.xy, -r15.zyzx, r3.wwwy, -c40[aL].wyyy
    flr r10.xzw, c32.xyzy {7-11=1}
    dst r13.none, -c62[a0.y].xxyx, r7.yzxx
    add o6.z, r14.wxww, v9.wwwy
    cmp c31, unk7, eq, r15, desc 127
    litp r15.none, c83[aL].xzxx {7-11=0x10}
    madi o4.x, v15.wwzy, -r7.xxxw, c32[aL].wwwz
    rcp o9, c32[aL], desc 67 {7-11=1}
    mad o6.xy, -r15.ywzw, c33[aL].wwwz, -v13.xwwy
    mad r15.xw, -r0.yxzx, c2.xxww, -r15.wxxy
    slti r8.xyw, v5, r0.zxxz
    ifc !cmp.y, L194, 279 {8-9=3}
    add o3, c95[a0.y], v6, desc 97
    mad r15.xyw, r10, v15[aL].zxxz, r0.xxxx
    mad r15, -r15.zxyw, -c91[aL].xywx, v14.xyyx
    mad o14.xyw, -r6.wwwy, -c12.zzyx, v0.yzyz
    mad o15.xzw, -v6.zxyz, c76.zwyw, v12.yyzz
    mova a0, r0[aL], desc 108 {7-11=0x18, 21-25=0x1f}
    sge o8, c5[aL], r10, desc 34
    jmpu b8, L37 {1-7=0x58}
    add o7, c16[aL], v0, desc 74
    madi r9.xyw, v9, r2.zxxz, c61.xxxx
    mad r15.w, r11.zzwx, -c24[a0.x].xxxx, v3.wzxx
    madi r0.z, r1.wxww, v0.wwwy, -v7.zxxy
    nop {0-25=0x1a34181}
    madi o5.xw, -v3.yxzx, r7.xxww, -c63[a0.y].wxxy
    dst o15, r14, v0, desc 92
    madi r12.none, v7.zwzx, -r0.yzxx, -v1[a0.y].xyyy
    mad r15.xyw, r4, c23[a0.y].zxxz, r8.xxxx
    mov r14.xzw, c79[a0.x].xyzy {7-11=1}
    dph r2, r11[aL], r14, desc 57
    dst o11, c25, r3, desc 127
    mad r3.yz, r6.xwwy, -c75.ywww, r13.yzxw
    min o2.xyw, r3[a0.x], r0.zxxz
    mad r15, -r15.yzyw, c47[aL].xxwz, -r6.xxxw
    mad o14.xyw, r14, c10[aL].zxxz, r4.xxxx
    callc cmp.x && cmp.y, 3190, 3350 {8-9=3}
    cmp c57, gt, unk7, v7, desc 55
    add o7, c93[aL], v15, desc 46
L129:
    mad o15.x, v0.wwzy, -r3.xxxw, r1.wwwz
    add r5, c59[a0.y], v7, desc 79
    mad o9.xyw, -r10.yzyw, -c84.wwwy, -r13.xyyy
    end {0-25=0x20088b0}
    mad o10.yz, r0.xwwy, -c86[a0.x].ywww, r4.yzxw
    jmpc cmp.x, 3950 {0-7=0xc4, 8-9=1}
    dph r9, v9[a0.y], r4, desc 126
    mad r7.none, -r5.yzxy, -c45[aL].ywwz, -r4.xxxy
    callc !cmp.y, L129, 342 {8-9=1, condition.refx=0}
    mad r5.none, -r7.xxxy, c32[a0.x].zwxx, -v0.ywzz
    loop i0, L37 {0-7=0xe6, 8-9=1, 24-25=3}
    add o0, v8, r3, desc 127
    sge o8, v0, v3, desc 124
    mad r3.xy, -v8.zyzx, c69[aL].wwwy, -r0.wyyy
    dsti r7, r12, c31[aL], desc 116
    madi r8.xw, -r13.yxzx, r7.xxww, -c31[a0.x].wxxy
    add o7, c4, v14, desc 113
    slti r7, r15, c79[aL], desc 127
    dst r8, v5, r14, desc 65
    loop i3, 4061 {0-7=0x78, 8-9=3, 24-25=3}
    min o10, v15[a0.y], v1, desc 127
    sge o15.none, c85[aL].xxzx, r4.wwxx
    jmpc cmp.x && cmp.y, 1535 {0-7=0x1a, 8-9=3}
    cmp c76, unk6, le, v11, desc 59
    cmp c47[a0.y], unk7, unk6, v4.zxxz
    jmpu !b6, 3765 {1-7=0xa, 8-9=2}
    jmpc cmp.y, 2775 {0-7=0x5f, 8-9=3, condition.refx=0}
    callu b8, L1, L39 {8-9=3}
    mad r15, -r8.ywww, c95.xyxy, -r9.xzyx
    mad r15.xyw, v14, c7[a0.x].zxxz, v8.xxxx
    mad r11.xw, -r12.yxzx, c95[a0.x].xxww, -r11.wxxy
    mad o15, -v0.yzyw, r15.xxwz, -v15.xxxw
    madi r6.none, -v10.xxxy, r8.zwxx, -c24.ywzz
    emit {0-25=0x304ef00}
    mov o1, c85[aL], desc 57 {7-11=2}
    rcp r15.xyw, r9[a0.y] {7-11=6}
    setemit 3, prim {0-21=0x798b1}
    mad o12.xyw, v11, c85[a0.x].zxxz, v5.xxxx
    min r7.xyw, c93[a0.y], r10.zxxz
    madi r2.xw, -r12.yxzx, r11.xxww, -r14[aL].wxxy
    mad r15.xw, -r3.yxzx, c69[aL].xxww, -r13.wxxy
    callc cmp.x || !cmp.y, 3277, 3444
    min r9, -c31[aL].yzyw, r8.xxwz
    ifu b12, 699, 742
    slti o15, r12, c43[aL], desc 127
    add o6, c28, v8, desc 111
    mad r15.none, -r3.xxyx, c85[aL].yzxx, -v3.zyxy
    madi r14, -v7.yzyw, v8.xxwz, -c12.xxxw
    add o0, v15, r14, desc 44
    dphi r14.xyw, r6, c58[a0.y].zxxz
    add o0.none, v8.xzxx, -r1.xxxz
    jmpu b7, 3837 {8-9=3}
    dp3 o5, r14[aL], r12, desc 124
    jmpu b0, L29 {1-7=0xa, 8-9=1}
    sgei o2, v3, c94[a0.x], desc 65
    callc cmp.y, 491, 491 {8-9=3}
    madi r0.xyw, v8, v15.zxxz, c88[a0.x].xxxx
    slt r12, c93, v13, desc 51
    mad r15, -v0.yzyw, v0[a0.x].xxwz, -v5.xxxw
    flr o8, c43[a0.x], desc 38 {7-11=4}
    add o5, r15[a0.x], r15, desc 54
    mad r5.none, -r14.xxyx, c45[a0.y].yzxx, -v4.zyxy
    jmpc !cmp.y, 4079 {8-9=2, condition.refx=0}
    ex2 r1, c55, desc 110 {7-11=6}
    callu b15, 2041, 2116 {8-9=3}
L194:
    mad o2.xy, -v7.ywzw, c91[a0.y].wwwz, -r8.xwwy
    ifc !cmp.x || !cmp.y, 2296, 2551
    mad r12.z, r2.wxww, c59[a0.x].wwwy, -r9.zxxy
    add o7, r0[aL], v0, desc 50
    flr r8, v12, desc 73 {7-11=0x14}
    madi o5.none, -r4.yzxy, -r3.ywwz, -c13[a0.x].xxxy
    rcp o0, v4, desc 104 {7-11=4}
    emit {0-25=0x36ef5ac}
    madi o2.none, -v3.yzxy, -v14.ywwz, -r1[a0.y].xxxy
    mad o12, -r7.ywww, c34[a0.x].xyxy, -v14.xzyx
    mad r15.xyw, v3, r6[aL].zxxz, r0.xxxx
    mad o12.none, r15.xxzx, r3[aL].wwxx, r9.yyxw
    dp3 r9, c35[a0.x], r1, desc 127
    dphi r15, v11, c2[aL], desc 78
    break {0-25=0x3b0cdff}
    add o0, c73[aL], v3, desc 97
    jmpu !b3, 1279 {1-7=0x11, 8-9=3}
    max o15, c32[aL], v1, desc 78
    mad r15.xyw, -v10.yzyw, -c31.wwwy, -v6.xyyy
    add o6.xyw, v15[a0.y], r14.zxxz
    mad r3, -r4.yzww, -c8[a0.y].xzxz, v10.yxww
    mad o15, -r15.zxyw, -c95[aL].xywx, r13.xyyx
    dsti r13.xyw, v4, c76[aL].zxxz
    litp r0, v14, desc 77 {7-11=0x15}
    ifc !cmp.x, 592, 818 {8-9=1}
    setemit 2, prim inv {0-21=0x270034}
    slt o2, r7[a0.y], v3, desc 96
    loop i0, 547 {0-7=0x63, 8-9=2, 24-25=2}
    breakc !cmp.x && !cmp.y {0-21=0x7b098}
    loop i0, L17 {0-7=0x64, 24-25=2}
    mad o10.yz, r9.xwwy, -r14[a0.x].ywww, r6.yzxw
    add o1, c51[a0.y], r3, desc 85
    mad r7.none, r15.xzxx, -r1[a0.y].xxxz, r15.xxwx
    madi r10.xzw, -r11.xxyw, v8.zyxx, -c72[a0.x].xxxx
    ifc cmp.x || !cmp.y, 4091, 4247
    dph o1, c92, r14, desc 54
    mad r14, -r15.wwww, -c42[aL].xxxw, r8.wzzz
    mad r15.zw, -r2.wxwy, c43.yyyw, -v3.wwwz
    ifc !cmp.x || cmp.y, 1053, 1308 {8-9=3}
    madi o6.none, v0.xxzx, v13.wwxx, c32.yyxw
    dst r3, v10[a0.x], r6, desc 104
    callu b5, 2261, 2387 {8-9=3}
    end {0-25=0x6bbf00}
    sge o7, c94[aL], v4, desc 46
    callu b0, 2772, 2788
    add o4, c65, r2, desc 91
    add o5, c80[a0.y], v0, desc 62
    setemit 3, prim inv {0-21=0x3fa95a}
    dsti o8, v2, c4[aL], desc 51
    mad r4, -v7.wwxw, -c63[aL].zwyy, -v2.wxxy
    rcp o7, -c95[aL].yzyw {7-11=0x1e}
    add o0, v6, r8, desc 39
    loop i1, 2641 {0-7=0xff, 24-25=1}
    mad r15.none, -r3.xxyx, v14[a0.y].yzxx, -r7.zyxy
    dphi o15.xyw, r13, r0[aL].zxxz
    add o0.xyw, c44[a0.y], r10.zxxz
    mad r3.none, -v3.xxyx, c55.yzxx, -v4.zyxy
    madi r3.xw, -v0.yxzx, v3.xxww, -c73.wxxy
    add o1.xw, -v4[a0.x].yxzx, v9.xxww
    ifu b8, 1469, 1469 {8-9=3}
    dsti r12.none, v3.xzxx, -c51[aL].xxxz
    ex2 o14, c15[a0.x], desc 106 {7-11=0x1f}
    ifu b15, 885, 1093 {8-9=3}
    mad r15.xyw, v7, c22[a0.y].zxxz, r8.xxxx
    madi r0.xw, -r15.yxzx, r5.xxww, -c39[aL].wxxy
    end {0-25=0x1f9cf94}
    jmpu b5, L74 {8-9=3}
    dst r3.xyw, c39, v14.zxxz
    mad r15.yz, v1.xwwy, -v0[a0.x].ywww, v3.yzxw
    madi o0.xw, -r4.yxzx, v5.xxww, -r7[a0.x].wxxy
    madi o9.xyw, v12, r13.zxxz, c56.xxxx
    rsq r8, v9, desc 115 {7-11=1}
    mad r11.z, r6.wxww, v6[aL].wwwy, -r9.zxxy
    mad r15.xyw, -r6.wwwy, -c9[aL].zzyx, r12.yzyz
    ifu b10, 1210, 1241 {8-9=2}
    mad r15, -r0.ywww, c30.xyxy, -v12.xzyx
    madi r7.z, r15.wxww, r15.wwwy, -c89[aL].zxxy
    madi o0.w, v5.zzwx, -r10.xxxx, c61[a0.y].wzxx
    ; offset 0x440: cut off by the end of the code
    .bytes 0xce, 0x62, 0xc1
