.descriptors 0x1d36ec33, 0x53033113, 0x0d9b7854, 0x51849bff, 0x4653d6f6, 0x3bbaffff, 0x0066a5ff, 0x00ed0edd
.descriptors 0x6dffff6b, 0xff964e4a, 0x00503173, 0xff68f9de, 0x8908344e, 0x0a32ffe8, 0xb6ad2000, 0x69aadef1
.descriptors 0xf2b6b50f, 0x5d8af524, 0x0b17d49a, 0xeb00ff7b, 0x5763002a, 0x2b1bde5d, 0x01fec2e9, 0xe8e3c6ff
.descriptors 0x85b2e900, 0xcd0075f2, 0x7c1b154a, 0x88ffde98, 0x9be9e262, 0x2c2df500, 0xf4919a84, 0x4df74425
L0:
    slti r12, -r15.wwww, -c95[aL].wzzw
    mad r15.xyz, r7.zzxz, -r14[a0.y].xzxx, v2.xyxz
    jmpu !b7, 3104 {1-7=0x63, 8-9=3}
    mad r5.yw, r2.xzxy, c36[aL].wywy, -v15.zyzw
    madi r8.zw, -v9.yzxy, -v0.wyzw, v0[a0.y].xwzz
    ex2 r8, v0, desc 42 {7-11=0xd}
    emit {0-25=0x3e24636}
    add o6, c81[a0.y], r1, desc 119
    cmp -v15[a0.x].zzyx, eq, ge, r15.yyww
    add o7.yz, -c82[aL].zwyw, v7.yxww
    max o15, c46[a0.y], v14, desc 120
    breakc !cmp.x {0-21=0x1678a1, condition.refy=0}
    loop i0, 1686 {0-7=0x90, 8-9=3, 24-25=3}
    mad r11.xw, v8.xyyw, c73[a0.y].wwzw, -v6.xxxw
    callu b12, L59, L145 {8-9=3}
    madi r4.zw, -r15.yzxy, -v0.wyzw, v5[a0.y].xwzz
    ex2 r6.yw, c33[aL].xzxy {7-11=4}
    mad r1.yw, r15.xzxy, c32[aL].wywy, -v7.zyzw
    madi r3.none, r15.zzzx, -r14.zwyw, c40[aL].yyzx
    madi r8.yw, r4.xzxy, v14.wywy, -c87[a0.x].zyzw
    max r12, c74[aL], v5, desc 127
    dst r15, c95[aL], r14, desc 64
    sge r14, r15[a0.y], r14, desc 49
    madi o3.y, v2.wyyx, v10.yxyz, c36[a0.x].wzzy
L24:
    cmp c31, unk6, lt, v11, desc 100
    mad o13.yw, r15.xzxy, c55[aL].wywy, -r15.zyzw
    mad o6.xyw, -r15.ywyz, c75[aL].zwyx, -v14.xxxy
    mov o7.zw, -c84[aL].yzxy {7-11=8}
    sge r5, v3[a0.x], v5, desc 127
    add o7, c17, r15, desc 127
    mad r13, -v0.wwww, -c59[a0.y].wzzw, r15.ywyw
    jmpu b3, 1024 {1-7=3}
    callu b7, L166, L166 {8-9=2}
    cmp c93[a0.x], ne, ge, v8, desc 83
    call 1056, 1064 {22-25=0xf}
    loop i1, 3357 {0-7=0xd7, 8-9=3, 24-25=3}
    slti r13, r8, c58[a0.y], desc 126
    loop i1, 3785 {0-7=0x25, 8-9=3}
    add o6, c84, v11, desc 127
    add o6, c31, v12, desc 82
    mad r15.yw, v9.xzxy, c72[aL].wywy, -r7.zyzw
    ex2 o15.xyz, -c81[aL].wxwz {7-11=0x13}
    add o15.zw, -c14[a0.y].yzxy, -v14.wyzw
    madi o6.x, -r11.wwyx, r15.wwww, -c77[a0.y].xyxy
    ifu b11, 4045, 4173 {8-9=3}
    mad r11.xz, v0.xxxy, r6.zxwx, -v10.zzwz
    mad r15.yw, v9.xzxy, r12[a0.x].wywy, -r15.zyzw
    mad r14.y, -v7.wxxz, -c1[a0.y].yzwy, v4
    callu b3, 3345, 3384 {8-9=1}
    jmpu !b7, 1657 {1-7=0x2f}
    mad r9.yw, r2.xzxy, v0[a0.y].wywy, -v7.zyzw
    dsti o8.zw, -v8.zxzx, -v1[a0.y].xxwx
    madi o8.w, -r3.wwyw, r7.zzzw, c27[a0.y].wyxw
    madi r7.xyw, -r12.ywyz, r8.zwyx, -v4[a0.y].xxxy
    mad r15, -r6.xzww, -c31[a0.y].zyzz, -r12.xxxx
    mad r15.y, v7.zzzy, -c48[a0.y].xzzw, r12.zwzw
    jmpc cmp.x, 1728
    mad r10, -r9.wyww, c86[a0.y].xyxz, v15.zzxw
    callc !cmp.x, L271, 484 {8-9=1}
L59:
    madi o1.x, -v0.wwyx, v0.wwww, -v5.xyxy
    slti o15.xz, r4.zzzz, v1[a0.y].yzwx
    rcp o13, c93[aL], desc 127 {7-11=0x15}
    callu b1, 2996, 3251 {8-9=2}
    dsti r6, v0, c22[aL], desc 71
    madi r10.yw, r15.xzxy, r8.wywy, -c63[aL].zyzw
    dphi r10.xz, r4.zzzz, v2[a0.y].yzwx
    rcp o14, v15[a0.y], desc 42 {7-11=1}
    setemit 2, inv {0-21=0x2211bc}
    madi o9.zw, -r7.zxzw, -r9.yxxx, -c1.xxxx
    mad o1.xz, -v6.zzyx, c94[aL].yyww, r2.xyyz
    callu b4, L0, L160
    rcp r0.zw, -c29[a0.x].yzxy {7-11=0x12}
    mad r15.zw, -r3.yzxy, -c20[aL].wyzw, r8.xwzz
    madi r5.y, r2.wyyx, r4.yxyz, c65.wzzy
    madi r2.yw, v2.xzxy, r12.wywy, -c79[aL].zyzw
    rcp o12, c43[a0.x], desc 127 {7-11=0x13}
    mad r11.z, v3.xyxw, -c45[aL].zzyw, -v13.xwyw
    min r13, c95[aL], r14, desc 103
    dphi o0, v2, c0, desc 60
    mad r15.zw, -r6.yzxy, -v0.wyzw, v0.xwzz
    dph o8.yw, c30.xzxy, r13.wywy
    madi o10.yz, -v0.zwyw, v3.yxww, -c4.zxwx
    add o7, c64[a0.y], v0, desc 114
    add o5, c17[a0.y], v2, desc 115
    mad r6.none, r12.xxxx, -r15[a0.x].zwyx, v2.yzwy
    ifu b11, 3701, 3875 {8-9=3}
    mad r15.yw, v5.xzxy, c6[a0.y].wywy, -r15.zyzw
    mad r2, -v0.wwww, -r0.wzzw, v9.ywyw
    nop {0-25=0xd7f384}
    madi o15.w, -r3.wwyw, v6.zzzw, v13.wyxw
    madi r15.zw, -r13.yzxy, -v15.wyzw, c88[aL].xwzz
    mad r9.z, v7.xyxw, -c90[a0.y].zzyw, -v0.xwyw
    ifc !cmp.x || cmp.y, 3264, 3356
    callu b6, 3519, 3730 {8-9=3}
    mad r6.zw, -r13.zxzw, -r4[a0.x].yxxx, -r7.xxxx
    add o5.zw, -c77[a0.x].yzxy, -r0.wyzw
    jmpc !cmp.x || !cmp.y, 1645 {0-7=0xa7}
    mov r15, c83[aL], desc 84 {7-11=0x18}
    rcp o0, v9, desc 70 {7-11=5}
    cmp c13[aL].zzzx, le, lt, -v7.zwyw
    cmp c80[a0.x], unk7, eq, v0, desc 99
    cmp c85[aL], unk6, unk7, r3, desc 127
    mov o11, c15[aL], desc 112 {7-11=0x1f}
    mad r15.xz, r14.zzzz, c46[a0.y].yzwx, r14.wwzx
    end {0-25=0x4d85}
    add o0.zw, -c81.yzxy, -r8.wyzw
    mad r15.x, r9.wwww, -c32[a0.y].wxzw, v4.xyyx
    litp r5.none, c2[aL].xxxx {7-11=0x1a}
    lg2 o2, v0[a0.x], desc 84
    callu b3, 4047, 4048
    add o2.xz, c76[a0.x].zzzz, v9.yzwx
    mad r7.xz, v7.zzzz, c31.yzwx, r9.wwzx
    mad r15.yw, v2.xzxy, v6[a0.x].wywy, -r7.zyzw
    flr o15, c82[aL], desc 62 {7-11=0xf}
    mad r15.xzw, v11.wwzw, -c80.wwww, -v8.wyzw
    callu b4, 2938, 2943
    mova a0, c16, desc 93 {21-25=0x1e}
    dsti o8, v7, c95[aL], desc 41
    mad r15.none, r13.xxxx, -v7.zwyx, v8.yzwy
    mad o6.none, v9.yxzx, -c95[aL].wxzw, r10.xxzw
    callc cmp.x || cmp.y, 3394, 3433 {8-9=3}
    mad o15.xz, v6.xxxy, c31.zxwx, -r14.zzwz
    add o1, c91[aL], r1, desc 126
    mad r15.yw, r15.xzxy, c95[aL].wywy, -r15.zyzw
    sgei o7, r11, r14[a0.y], desc 122
    slti o15.xyw, -r12.ywyz, v0[aL].zwyx
    slt o15.xyz, c80[aL].zzxz, -v1.xzxx
    callu b1, 437, 464 {8-9=1}
    add o0, c95, r15, desc 108
    break {0-25=0x3ff3c55}
    madi r3.xz, -v9.zzyx, v10.yyww, c30[a0.x].xyyz
    madi r13.y, -v7.wxxz, -v10.yzwy, c29[a0.x]
    madi r1.yw, r15.xzxy, r12.wywy, -c15[aL].zyzw
    loop i2, L181 {0-7=0xfc, 8-9=3}
    mad r15.zw, -r15.yzxy, -c81[aL].wyzw, v8.xwzz
    add o1, r12[a0.y], r8, desc 66
    setemit 2, prim {0-21=0x143ede}
    madi r14, -v13.wwww, -v15.wzzw, c10[aL].ywyw
    mova a0, c64[a0.x], desc 74 {7-11=9, 21-25=0x1e}
    add o7, r10[a0.x], v6, desc 67
    dsti o8, v3, c25, desc 82
    dphi r4, v5, c76[aL], desc 44
    cmp c60[a0.y], gt, ge, v14, desc 97
    add o4, r11[a0.y], r4, desc 52
    max r0, -v9.wyww, r14.xyxz
L145:
    mova a0, r15, desc 61 {7-11=0x1f, 21-25=4}
    mad o12.none, v0.yxzx, -c7.wxzw, r13.xxzw
    dph o13, c81[a0.y], v1, desc 127
    add o1, c80[a0.x], v0, desc 86
    mova a0, c80[aL], desc 127 {7-11=1, 21-25=1}
    rsq o9, c78[a0.x], desc 82 {7-11=2}
    slti r10, r4, c15, desc 95
    mad r15.yw, v10.xzxy, c32[a0.x].wywy, -v7.zyzw
    dsti r6, v1, r13[a0.x], desc 127
    emit {0-25=0x1e3ff78}
    madi o6.x, -r15.wwyx, r2.wwww, -c90[aL].xyxy
    mad r15.xyz, r15.zzxz, -c32[aL].xzxx, v3.xyxz
    flr r11, c63, desc 94 {7-11=0x1e}
    max r11, c40[a0.y], r13, desc 91
    mad o5, -v1.xwyw, c55[a0.y].zxww, -v4.wyxy
L160:
    cmp c47, unk7, unk6, r7, desc 93
    lg2 o6, c16[a0.x], desc 127 {7-11=0x17}
    mad r8.none, v0.yxzx, -c54.wxzw, v4.xxzw
    mad r5.x, -r12.wwyx, c54.wwww, -v4.xyxy
    lg2 o4, v2[a0.y], desc 127 {7-11=0x13}
    madi r7.yw, v8.xzxy, r0.wywy, -v7[aL].zyzw
L166:
    mad r15.z, v12.xyxw, -c51[a0.x].zzyw, -r2.xwyw
    loop i1, 2451 {8-9=2, 24-25=3}
    add o7, c80[aL], v1, desc 35
    ex2 r8.xyz, -v0[aL].wxwz
    mad r0.none, v1.zzzx, -r15[aL].zwyw, v6.yyzx
    ifu b9, 1279, 1534 {8-9=3}
    mad r15.xyz, -r1.wxwz, -c85[aL].zzxw, -v5.wwwz
    flr o1, c22[a0.y], desc 90 {7-11=0xe}
    cmp c80[aL], ge, ne, v1, desc 39
    jmpu !b12, 2105 {1-7=0x4e, 8-9=1}
    dph r15, c32[a0.x].zzzx, -v0.wyzz
    mad o7.z, v15.xyxw, -c53[a0.x].zzyw, -r2.xwyw
    mad r10.yz, -r13.zwyw, c70[a0.x].yxww, -v9.zxwx
    mad r1.xz, v0.ywxz, v8.yyzy, r13.wwww
    cmp c79[a0.x], unk7, ge, r14, desc 126
L181:
    mad r15, -r13.wyww, c65.xyxz, r7.zzxw
    mad r4.zw, -v13.yzxy, -r11[aL].wyzw, v7.xwzz
    mad r15.xyz, -r13.wxwz, -c32[a0.y].zzxw, -v4.wwwz
    break {0-25=0x3ffff07}
    add o6, v0, v0, desc 46
    madi o6.none, r15.zzzx, -r12.zwyw, c84[aL].yyzx
    ifc cmp.x && !cmp.y, 4031, 4216 {8-9=3}
    sge o10, c47[aL], r0, desc 105
    madi r8.y, -v0.wxxz, -v9.yzwy, r8
    slt r2, c0[a0.x], v1, desc 56
    sge r8.zw, -v4.yzxy, -r6.wyzw
    mova a0, c80, desc 50 {7-11=0x1c, 21-25=0x15}
    ifc !cmp.x, 1139, 1264
    mad r15.xz, -v8.zzyx, c32[a0.y].yyww, v3.xyyz
    mad r6.zw, -r15.yzxy, -c84[aL].wyzw, r0.xwzz
    dp3 o7, c95[a0.x], v0, desc 48
    jmpc !cmp.x || cmp.y, L24 {0-7=0xaf, 8-9=1}
    add o4, r15[a0.x], r15, desc 68
    add o6, c13[a0.x], r13, desc 127
    dph o5, r15[a0.x], v15, desc 127
    mad r14.y, -v9.wxxz, -c57[aL].yzwy, r4
    add o4.w, -c64[aL].wwyw, v1.zzzw
    break {0-25=0x3ff8895}
    dp3 r6, c30[aL], v13, desc 127
    cmp c91[aL], unk7, gt, r2, desc 85
    add o6.zw, -c74.yzxy, -v8.wyzw
    end {0-25=0x15bb93e}
    callc cmp.y, 4075, 4325 {8-9=2}
    loop i1, 3596 {0-7=0x73, 8-9=1}
    mad r6.x, -r3.wwyx, v1[a0.y].wwww, -r7.xyxy
    break {0-25=0x13100c3}
    dphi r5, v3, c79[a0.y], desc 109
    mad o1.xw, v5.xyyw, c32[a0.x].wwzw, -v0.xxxw
    callu b2, 1077, 1278
    dphi r10.zw, -r15.yzxy, -c94[aL].wyzw
    mad r15.xzw, -r6.wwzw, -c95[aL].xxxw, r8.wyyz
    mad o10.zw, -r15.yzxy, -c46[aL].wyzw, v8.xwzz
    flr r15, c83[aL], desc 127 {7-11=0x1f}
    emit {0-25=0x3b6dcd0}
    mad r4.xyw, -r15.wwxz, r6[a0.y].yzww, v10.yyyz
    mad r15.xz, r15.ywxz, c53[aL].yyzy, r4.wwww
    mad o6.x, -v2.wwyx, v11.wwww, -r1.xyxy
    madi o12.none, v11.yxzx, -r1.wxzw, c56[aL].xxzw
    call 444, 510 {8-9=3, 22-25=6}
    emit {0-25=0x3510039}
    madi r7.zw, -r9.yzxy, -r12.wyzw, c64.xwzz
    mad r15.xyw, -v0.wwxz, c31.yzww, r12.yyyz
    madi o5.zw, -v13.yzxy, -r15.wyzw, c88.xwzz
    madi o3.w, -r15.wwyw, v7.zzzw, v11[a0.x].wyxw
    loop i0, 338 {0-7=0x39, 8-9=2, 24-25=1}
    rcp r11, c27[aL], desc 60 {7-11=1}
    ex2 r9, c90[aL], desc 68
    mova a0, v2, desc 33 {7-11=0xa, 21-25=0xe}
    slti o10, r14, c45[aL], desc 122
    mad r15, -v15.wwww, -c37.wzzw, v12.ywyw
    mov o1.xz, -r13.zzyx {7-11=0xe}
    mad r6.xyw, -r8.ywyz, c24[aL].zwyx, -v0.xxxy
    loop i2, L264 {0-7=0x62, 8-9=1}
    madi o0.xyw, -r0.wwxz, v9.yzww, c37[a0.x].yyyz
    madi o10.x, v0.wwww, -v8.wxzw, c16.xyyx
    min o15, c63[aL], r15, desc 119
    max r14, r2[aL], r9, desc 117
    cmp -r3[a0.y].zzyx, gt, le, r6.yyww
    add r8, v5, v12, desc 120
    mad r8.xz, v5.zzzz, c94[a0.x].yzwx, r13.wwzx
    mad r5.zw, -v2.yzxy, -c70[aL].wyzw, v8.xwzz
    ex2 o8, c28[a0.y], desc 73 {7-11=6}
    add o5.y, c92[a0.x].zzzy, -v2.xzzw
    add o0, v15, r2, desc 51
    emit {0-25=0x3e37596}
    sge r2.zw, -v15[aL].yzxy, -r4.wyzw
    mul o6, v15[a0.x], r15, desc 127
    mad o14.x, r15.wwww, -v0[a0.x].wxzw, v3.xyyx
    end {0-25=0x1ff5116}
    max o11.y, c53[a0.y].wyyx, v0.yxyz
    mad o1.yw, r9.xzxy, c34[a0.x].wywy, -r6.zyzw
    madi r2.zw, -v0.yzxy, -v14.wyzw, c16.xwzz
    add o7.zw, -c87[aL].yzxy, -r4.wyzw
    mad r15.xz, v8.ywxz, r9.yyzy, v4.wwww
    jmpu !b11, 3430 {1-7=0x2f}
    flr o13, c10[aL], desc 127 {7-11=0x15}
    callc !cmp.x, 1343, 1425 {8-9=3, condition.refy=0}
    dp3 r15, v13, r11, desc 40
L264:
    .raw 0x51ff2024
    dst r10, v2[a0.y], r10, desc 100
    add o4, c57[a0.x], v9, desc 105
    callc cmp.x, 4020, 4020
    mad r15.zw, -r3.yzxy, -c9.wyzw, v0.xwzz
    add o1.xw, c87.xyyw, r5.wwzw
    breakc !cmp.x || !cmp.y {0-21=0xb8200}
L271:
    mad r1.y, -r10.wxxz, -c74[a0.y].yzwy, v15
    ; offset 0x440: cut off by the end of the code
    .bytes 0xff, 0x00, 0x30
