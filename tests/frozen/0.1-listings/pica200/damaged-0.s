.org 0x1000
.descriptors 0x5f5ee839, 0x53c78907, 0x98849eff, 0x17637e55, 0x57e746e3, 0xe7003ed3, 0x772652d5, 0xfffcafff
.descriptors 0x7239658e, 0x5263026c, 0xd3821819, 0x450085ff, 0xeb2cb036, 0x55ffacff, 0x00051870, 0xff81086b
.descriptors 0x6c13ff09, 0x5610476d, 0x1e45209a, 0x839f6700, 0xcef1a944, 0xffff408e, 0x189900ff, 0x7c6200e2
.descriptors 0x5f33881b, 0xbe20ff6a, 0xebdf73ff, 0xe5ad929c, 0x93689126, 0xff000000, 0xc45538e6, 0xffffe8c1
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o4.xw, -v0.yxxy, -v0.ywzw
    add o0, v0, v0, desc 32
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.xzw, v0.yxxw, v0.xxyx
    add o0.yw, -r0.wwxz, -v0.zxwy
    add o0.yw, -v0.wwxz, -v0.zxwy
    add o0.zw, -r0.wwyz, -v0.xxxx
    add o0.yz, -v0.zxxy, -v0.zwxz
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.zw, c32.xwyw, v0.zywy
    add o0.xw, c16[a0.y].wwzx, -v0.yxww
    add o0.xyz, v0.xzwx, -v0.wzyy
    add o0.y, c32[a0.y].yxzz, -v0.wxyz
    add o3, c22[a0.y], r14, desc 112
    add o3, v7[a0.y], v12, desc 101
    dphi r11, r13, c56[a0.x], desc 99
    add o0, v0, v0, desc 107
    .raw 0x424c5644
    add o0, -v0.wwyw, v0.xyxz
    mul o0, v0, v2, desc 60
    add o0, v2, v3, desc 76
    .raw 0x504c5644
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v0, v0, desc 40
    add o0, v0, v0, desc 35
    add o0, v0, v1, desc 116
    add o0.xzw, v8.yxxw, v0.xxyx
    add o0, v0, v2, desc 44
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.xw, -v0.yxxy, -v0.ywzw
    mul o0.xw, -v1.yxxy, -v0.ywzw
    mad o0.yzw, v0.yxzx, v4.xywz, -v4.zzyw
    dphi o0, -v0.wwyw, c2.xyxz
    dphi o0.yw, -v0.wwxz, -c3.zxwy
    mov o3.zw, c4.xwyw
    max o2.zw, -c95.wwyz, -v0.xxxx
    end
    mov r0.yz, -c8[a0.x].zxxy
    add r1.yw, -c11.zyyz, r0.zyzy
    mov r1, -c95.ywww
    dp3 r1.yw, -r1.wwxz, -r1.zxwy
    rsq r1.xyz, r3.xzwx
    mul r2.xy, c95.xyxw, r1.zxwx
    mul r2.xw, -r2.wxxx, r1.xxzx
    mul r2, -c16.xzww, r2.xxxz
    mov r2.yz, -c95.zxxy
    mul r3, -c10.yzyw, -r2.wwwz
    mul r4, -c13.yzyw, -r2.wwwz
    setemit 0
    add o0.zw, c8.xwyw, r3.zywy
    mov o1.zw, c9.xwyw
    emit
    setemit 1, inv
    add o0.none, -c8.wxxw, r3.xyyx
    mov o0.zw, c9.xwyw
    emit
    cmp -v0.yxxy, unk6, gt, -v0.ywzw
    add o2.zw, c11.xwyw, r4.zywy
    mov o1.zw, c12.xwyw
    emit
    setemit 0, prim inv
    add o0.none, -c11.wxxw, r4.xyyx
    mov o1, c12, desc 68
    emit
    end
    add o0, c76, v6, desc 104
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c76, v6, desc 100
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c76, v6, desc 98
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c76, v6, desc 97
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c76, v6, desc 111
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o1, c92[aL], r5, desc 47
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c78, v6, desc 108
    add o0.xw, -v0.yxxy, -v0.ywzw
    break {0-25=0x1fe2}
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v1, r15, desc 97
    dp4 o4.xw, -v0.yxxy, -v0.ywzw
    add o0, v1[a0.y], v5, desc 44
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o1, c92[aL], v6, desc 108
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c76, v14, desc 108
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.yw, -v0.wwxz, -v0.zxwy
    add o0.xw, -v0[a0.y].yxxy, -v0.ywzw
    add o0.xzw, c76.yxxw, v0.xxyx
    add o0.xw, v0.wwzx, -v0.yxww
    add o0, c78, v6, desc 111
    add o0.xw, -v0.yxxy, -v0.ywzw
    .raw 0x454c5644
    add o0, -v1.wwyw, v0.xyxz
    add o0.xw, -v0[a0.x].yxxy, -v0.ywzw
    add o0, -v0.ywww, -v0.wwxz
    add o0.yzw, c80.yxzx, v0.xywz
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v0, v0, desc 64
    add o0.yzw, v0.yxzx, v0.xywz
    add o0, v0, v0, desc 84
    dp4 o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v0, v2, desc 84
    add o0.yw, -v0.wwxz, -v1.zxwy
    add o0, v0, v0, desc 108
    add o0.yw, -v0.wwxz, -v0.zxwy
    add o0.zw, v0.xwyw, v1.zywy
    add o0.yz, -v0.zxxy, -v0.zwxz
    add o2, -c80[aL].wwyw, v0.xyxz
    add o0.xw, -v2.yxxy, -v0.ywzw
    add o1.xw, -c64[aL].yxxy, -v0.ywzw
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.xzw, v0.yxxw, v0.xxyx
    add o0, -r0.wwyw, v0.xyxz
    add o0.xzw, v0.yxxw, v0.xxyx
    add o0.xy, c0.xyxw, v0.zxwx
    add o0.xzw, v0.yxxw, v0.xxyx
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.zw, v0.xwyw, v0.zywy
    dp3 o0.xw, c16[a0.y].wwzx, -v0.yxww
    add o0.xyz, v0.xzwx, -v0.wzyy
    add o0.y, c32[a0.y].yxzz, -v0.wxyz
    add o3, c22[a0.y], r14, desc 112
    add o3, v7[a0.y], v12, desc 109
    add o3, c22[a0.x], r12, desc 105
    .raw 0x454c5644
    add o8, -r1.wwyw, v0.xyxz
    add o0, -v1.ywww, -v1.wwxz
    add o0, v0, v0, desc 35
    add o0.xw, -c16.yxxy, -v0.ywzw
    add r0, -v0.wwyw, r0.xyxz
    add o0, v0, v0, desc 64
    add o0.yzw, v0.yxzx, v0.xywz
    add o0, v0, v8, desc 84
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v0, v0, desc 84
    add o0, -c0.wwyw, v0.xyxz
    .raw 0x40000064
    add o0.yzw, v0.yxzx, v0.xywz
    add o0, v0, v0, desc 104
    add o0.yw, -v0.zyyz, v0.zyzy
    add o2, -c80[aL].wwyw, v0.xyxz
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o1.xw, -c80[aL].yxxy, -v0.ywzw
    add o5.xw, -c80[aL].yxxy, -v0.ywzw
    add o1, r10[a0.y], v6, desc 110
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.xzw, v0.yxxw, v0.xxyx
    .raw 0x40010009
    add o0.xzw, v0.yxxw, v0.xxyx
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o1, v0, v0, desc 32
    dsti o11, v1, c50[aL], desc 112
    add o0, c0, v0, desc 108
    .raw 0x424c5644
    dp3 o0.yzw, v0.yxzx, v0.xywz
    add o0, v0, v2, desc 84
    .raw 0x504c5644
    add o0.xw, -v0.yxxy, -v4.ywzw
    add o0, v0, v0, desc 40
    add o0, v0, v0, desc 36
    add o0, v0, v1, desc 56
    add o0.xz, -v0.xxyx, -v0.xyyx
    add o0, v0, v2, desc 72
    add o0.xw, -v0.yxxy, -v0.ywzw
    dst o0.xw, -v0.yxxy, -v0.ywzw
    add o0.xw, -v0.yxxy, -v0.ywzw
    dphi r0.xw, -v0.yxxy, -c0.ywzw
    dphi r0.yzw, v0.yxzx, c1.xywz
    dphi r0, -v0.wwyw, c2.xyxz
    dphi o0.xw, -r0.yxxy, -c3.ywzw
    dphi o0.yzw, r0.yxzx, c4.xywz
    dphi o0, -r0.wwyw, c5.xyxz
    dphi o0.yw, -r0.wwxz, -c6.zxwy
    dp3 r8.zw, c7.xwyw, r0.zywy
    call 33, 36
    mov r9.zw, -r8.wwyz
    mov r15.yw, -c95.zyyz
    loop i0, 30
    add r1.yw, -c8[aL].zyyz, r0.zyzy
    dp3 r2, -r1.ywww, -r1.wwxz
    rsq r3.xyz, r2.xzwx
    add r4.zw, -r2.wwyz, -r3.xxxx
    dp3 r4.xw, -c16[aL].yxxy, -r4.ywzw
    rcp r4.xw, -r4.yxxy
    mul r1.xy, r1.xyxw, r3.zxwx
    mul r8.xw, -r1.wxxx, r9.xxzx
    call 33, 36
    dp3 r7.xw, -v5.yxxy, -r1.ywzw
    dp3 r5.yw, -v1.wwxz, -r8.zxwy
    mov r5, -r4.xzww
    litp r5.zw, -r5.wwyz
    lg2 r6.yz, -r5.zxxy
    mul r6, -r6.yzyw, -r5.wwwz
    ex2 r6.xw, -r6.yxxy
    mad r6, -r6.yzyw, -c20.wwwz, -r5.zzzw
    mul r6.xw, -r6.yxxy, -r4.ywzw
    mad r15.none, -r6.wxxw, c12[aL].xyyx, r15.xxxx
    min o1.xzw, c95.yxxw, r15.xxyx
    end {0-25=0x400000}
    nop {0-25=0x3018c03}
    rsq r8.xw, r8.wwzx
    mul r8.xyw, r8.xwzw, r8.yxxy
    add o0, c76, v6, desc 104
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c76, v6, desc 100
    add o0.xw, -v1.yxxy, -v0.ywzw
    add o0, c76, v6, desc 114
    add o0.xw, -v0.yxxy, -v2.ywzw
    dp3 o0, c76, v6, desc 97
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c78, v6, desc 110
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c76, v6, desc 111
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v0, v0, desc 47
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c76, v6, desc 102
    .raw 0x40000000
    add o0, v0, r5, desc 37
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c52[aL], v6, desc 110
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c68, v6, desc 110
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v1[a0.y], r13, desc 96
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v1, r15, desc 104
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.xyz, c52[a0.y].xzwx, -v0.wzyy
    add o0.xw, -v0.yxxy, -v0.ywzw
    dph o12.none, -c76.wxxw, v0.xyyx
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c76, r5, desc 47
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v1, r15, desc 97
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o1, c92[aL], v6, desc 110
    add o0.xw, -v0.yxxy, -v0.ywzw
    .raw 0x45445644
    add o0, -v1.wwyw, v0.xyxz
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v0, v0, desc 33
    add o2.yw, -c16.wwxz, -v0.zxwy
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v0, v0, desc 64
    add o0.yzw, v0[a0.y].yxzx, v0.xywz
    add o0, v0, v0, desc 84
    add o0.xw, -v8.yxxy, -v0.ywzw
    add o0, v0, v0, desc 84
    add o0, -v1.wwyw, v0.xyxz
    add o0, v0, v0, desc 100
    add o0.xw, -v0.wxxx, v0.xxzx
    add o0, v0, v1, desc 52
    add o0, v0, v0, desc 72
    add o2, -c80[aL].wwyw, v0.xyxz
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o1.xw, -c88[aL].yxxy, -v0.ywzw
    add o1, c64[aL], v0, desc 32
    add o2.xw, -v0.yxxy, -v0.ywzw
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.xzw, v0.yxxw, v8.xxyx
    add o0, -r0.wwyw, v0.xyxz
    add o0.xzw, v0.yxxw, v0.xxyx
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.zw, v0.xwyw, v0.zywy
    add o2.yzw, r0.yxzx, v0.xywz
    add o0.xyz, v0.xzwx, -v0.wzyy
    add o0.xw, c0[a0.y].wwzx, -v0.yxww
    add o0.none, -v0.wxxw, v0.xyyx
    add o0.none, c64[a0.y].xwzx, -v0.ywwy
    add o0.z, r0.xxyw, v0.zxzx
    add o0.z, c80[a0.y].xxyw, v0.zxzx
    add o0.xy, -v0.zyyx, v0.zwyz
    add o0.xzw, -c16[aL].yxxx, v0.wxwz
    add o0, v0, v0, desc 36
    add o0.yz, c80[aL].zxzy, v0.zzxz
    add o0, v0, v0, desc 45
    add o1, c16, v0, desc 32
    add o0, v0, v4, desc 53
    add o3, c32, v0, desc 36
    add o0, v0, v0, desc 62
    add o3, v0[a0.y], v0, desc 112
    add o3, c22[a0.y], r14, desc 112
    add o3, c55[a0.x], v4, desc 110
    slti o3, v9, c62[a0.y], desc 119
    sgei o11, r8, v0[a0.y], desc 100
    .raw 0x72507765
    dsti o8, v1, c52, desc 111
    slti o0, v1, c42, desc 121
    .raw 0x74286769
    add o3, c22[a0.y], r14, desc 80
    sgei o1, r13, c50, desc 108
    slti o3, r5, v6[a0.x], desc 116
    slti o3.xw, -v5.yxxy, -c44.ywzw
    dsti r3, r9, c62, desc 108
    mad r4.xw, -r0.yxxy, -c59[a0.x].ywzw, -v8.zwwz
    dphi o9, v5, c70[a0.x], desc 101
    sgei o11, r0, v0[a0.x], desc 108
    mov o3, c38[a0.y], desc 102 {7-11=0x10}
    add o3, v6[a0.y], r14, desc 111
    .raw 0x424c5644
    add o0.yw, -v0.wwxz, -v0.zxwy
    add o0, v0, v5, desc 72
    .raw 0x504c5644
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v0, v0, desc 40
    add o0, v0, v0, desc 63
    add o0, v0, v2, desc 36
    add o0, v0, v0, desc 51
    add o0, v0, v5, desc 60
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.xw, -v0.yxxy, -v0.ywzw
    mova a0, v2, desc 37
    mov r0, c5[a0.x], desc 38
    mul r1, c12, r0, desc 39
    mul r2, c4, r0, desc 41
    mul r3, v4, r0, desc 41
    mul r4, c4, r0, desc 45
    add r1, r1, r2, desc 47
    add r1, -r1.ywww, -r2.wwxz
    add r1.xyz, r1.xzwx, -r3.wzyy
    add r1.xy, r1[a0.y].xyxw, r3.zxwx
    add r1.xw, -r1.wxxx, r4.xxzx
    add o1.xy, -r1.zyyx, r4.zwyz
    dp4 r2.yz, -r1.zxxy, -r1.zwxz
    rsq r2, -r2.yzyw {7-11=8}
    mul r1, r1, r2, desc 38
    mul r5.none, -r1.wxxw, v1.xyyx
    mul r6.xzw, r1.yxxw, v1.xxyx
    add r5.xw, r5.wwzx, -r6.yxww
    mul r5.xyw, c95.xwzw, r5.yxxy
    ifc !cmp.y, 70, 224 {8-9=2}
    mul r6, -r1.yzyw, -r5.wwwz
    sge r6.none, r1.xwzx, -r5.ywwy
    mul r7.y, r1.yxzz, -r5.wxyz
    mul r7.xyz, r1.xxyx, r5.wwwy
    mul r7, -r1.xxyw, r5.yzyx
    add r6.z, r6.xxyw, r7.zxzx
    max r8.xzw, -r6.yxxx, r6.wxwz
    min r8, c21, r8, desc 89
    flr r9, -r8.zyww
    sgei r9.xy, -r8.zyyx, c21.zwyz
    slt r14.yz, r9.zxzy, r8.zzxz
    dp3 r10.none, r9.xxxx, r8.xxxx
    dp3 r10.yz, c21.wxyw, -r8.yyyx
    ex2 r11.w, r10.yxyz
    lg2 r3.xy, r8.xyxw
    rcp r12, r11, desc 32
    mul r12, c94, r11, desc 33
    add r15, r12, r10, desc 34
    mul r13, c94, r13, desc 35
    max r13, c95, r13, desc 36
    mad r6.xw, -r1.yxxy, -r5.ywzw, -r6.zwwz
    add r6.z, v1.xxyw, r6.zxzx
    mul r5.none, -r1.wxxw, v0.xyyx
    mad r5.yzw, r0.yxzx, v0.xywz, -r5.zzyw
    mul r5.xyw, c95.xwzw, r4.yxxy
    mad r7.xw, -r1.yxxy, -r5.ywzw, -v0.zwwz
    mad r7.none, -r1.wxxw, r5.xyyx, r7.xxxx
    mad r7.yzw, r1.yxzx, r5[a0.y].xywz, -r7.zzyw
    madi r7, -r7.wwyw, r13.xyxz, c77[a0.x].xwxy
    mul r14, r1, v3, desc 39
    mul r15, c94, v3, desc 40
    mad r14.yw, -r1.wwxz, -r15.zxwy, -r14.xzwz
    mul r15, c94, v3, desc 42
    mad r14.zw, r1.xwyw, r15.zywy, -r14.zzww
    mul r15, c94, v3, desc 44
    mad o1.yzw, r1.yxzx, r15.xywz, -r14.zzyw
    mov o2, r7, desc 46
    mad o3.yw, -r6.zyyz, c94.zyzy, r13.wzwz
    dphi o0.yz, -r7.zxxy, -c0.zwxz
    dphi o0, r7, c1, desc 48
    dphi o0, r7, c2, desc 49
    dphi o0, r7, c3, desc 50
    end
    dph o12, c77, r15, desc 110
    add o0.xw, -v0.yxxy, -v0.ywzw
    dph o12, v1[aL], v1, desc 62
    add o0.xw, -v4.yxxy, -v0.ywzw
    dph o13, c92[aL], v6, desc 110
    add o0.xw, -c0.yxxy, -v0.ywzw
    dph o12.xzw, c76.yxxw, v0.xxyx
    add r0.xw, -v0.yxxy, -v0.ywzw
    dph o12, c76, r5, desc 47
    add o0.xw, -v0.yxxy, -v0.ywzw
    dph o12, c77, v10, desc 79
    add o0.xw, -v0.yxxy, -v0.ywzw
    .raw 0x726a235f
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c78, v6, desc 101
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c76, v6, desc 108
    add o0.xw, -v4.yxxy, -v0.ywzw
    add o0, c79, r6, desc 99
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c76, v6, desc 102
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c78, v6, desc 105
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c76, v6, desc 104
    add o0.xw, -v0.yxxy, -v1.ywzw
    add o0.zw, v9.xwyw, v8.zywy
    add o0.xw, -v0.yxxy, -v0.ywzw
    dph o1.none, -r4.wxxw, r8.xyyx
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v1[aL], v1, desc 46
    add o0.xw, -v0.yxxy, -v0.ywzw
    dp4 o0, c78, v6, desc 110
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c77, v10, desc 78
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o1, c8[a0.x], r5, desc 40
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, -c52[a0.y].wwyw, v0.xyxz
    add o0.xw, v0.wwzx, -v0.yxww
    add o0, c53[a0.y], v10, desc 88
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o1.y, c8[a0.x].yxzz, -v0.wxyz
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v0, r5, desc 50
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c76, v6, desc 110
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c74, v6, desc 77
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, -c29[a0.y].xzww, r9.xxxz
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0.z, v1.xxyw, r14.zxzx
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o1, c11[a0.x], r15, desc 104
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o1.xz, c84[a0.x].wwzw, -r10.zxxw
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o1, c9[a0.y], v7, desc 116
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, -v2[a0.x].wwyw, r4.xyxz
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v1, v10, desc 92
    add o0.xw, -v0.yxxy, -v1.ywzw
    add o0, v0, r5, desc 49
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o1.none, -r4[aL].wxxw, v4.xyyx
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c19[aL], r1, desc 95
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c9, v11, desc 111
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o1.xzw, c66[a0.y].yxxw, v0.xxyx
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v1, v10, desc 72
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c52[a0.y], v6, desc 111
    add o0.xw, -v0.yxxy, -v0.ywzw
    dp4 o0, c77, r15, desc 111
    dp4 o0.xw, -v0.yxxy, -v0.ywzw
    add o1, r0[aL], v4, desc 47
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o1.xzw, r0[aL].yxxw, v0.xxyx
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o1, c36[a0.x], v1, desc 47
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o1, c36[a0.x], r5, desc 47
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c24[a0.y], r0, desc 47
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c25[a0.y], v10, desc 79
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v0, v6, desc 127
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c76, v6, desc 106
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c76, v6, desc 100
    dp3 o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c76, v6, desc 98
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, c76, v6, desc 97
    add o0.xw, -v0.yxxy, -v0.ywzw
    .raw 0x444c5644
    add o8, -v1.wwyw, v0.xyxz
    dp4 o0.xw, -v1.yxxy, -v0.ywzw
    add o0, v0, v0, desc 63
    add o0.xzw, c80[a0.x].yxxw, v0.xxyx
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v0, v0, desc 64
    add o0, -v0.wwyw, v0.xyxz
    add o0, v0, v8, desc 104
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o0, v0[a0.y], v0, desc 104
    add o0.zw, v0.xwyw, v0.zywy
    add o0.xyz, v0.xzwx, -v9.wzyy
    add o0.xy, v0.xyxw, v0.zxwx
    add o0, v0[a0.y], v0, desc 80
    add o0, c32, v0, desc 62
    add o2, -c80[aL].wwyw, v0.xyxz
    add o0.xw, -v0.yxxy, -v0.ywzw
    add o1.xw, -c80[aL].yxxy, -v4.ywzw
    add o2.xw, -v0.yxxy, -v0.ywzw
    add o5.xyz, c80[a0.y].xzwx, -v0.wzyy
    add o2, -c64[aL].wwyw, v0.xyxz
    add o1.xw, -c80[aL].yxxy, -v0.ywzw
