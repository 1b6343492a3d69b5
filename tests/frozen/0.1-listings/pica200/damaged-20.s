.descriptors 0xffff6241, 0x52b70964, 0x9547ff61, 0x1d9036ea, 0x00b33e32, 0x23ff4bba, 0xffe3481d, 0xffd2f100
.descriptors 0x49ff20a0, 0x00a8afff, 0x31b0e06c, 0x00101f72, 0xd7f52e06, 0x88b76dff, 0xd6475259, 0xeaff77ee
.descriptors 0x9ffca80f, 0xe964d73f, 0xff285325, 0xff1eacff, 0x45e06900, 0x102d6a5f, 0xccd16400, 0x26649ec1
.descriptors 0x6895dd00, 0x60fc51de, 0x66910972, 0x322a2c0d, 0x95dff57c, 0xff978bec, 0x2e001205, 0x9f1b6871
    add o0.w, r0[a0.x].wwzw, -v0.xyww
    add o1.w, c48[a0.y].xyxz, -v0.wwwy
    add o1.w, c72[aL].xyxz, -v0.wwwy
    add o0.w, v0.xyxz, -v0.wwwy
L4:
    add o0.w, v0.xyxz, -v0.wwwy
    add o0.w, v0.xyxz, -v0.wwwy
    add o0.xyz, v0.zwww, -v0.wwwy
L7:
    add o0.w, r0.wwzw, -v0.xyww
    add o0.xyz, v0.zwww, -v0.wwwy
L9:
    add o0.xz, c4.zwyw, -v0.yxxx
L10:
    add o0.xyz, v0.zwww, -v0.wwwy
    mul o0, v0, v0, desc 64
    add o0.w, v1[a0.y].xyxz, -v0.wwwy
L13:
    add o0.z, -v0.wwxy, -v0.wxwx
L14:
    add o0.y, r0.yxzw, v0.wywx
    dst o0.none, v0.xxyy, -v0.wwwx
L16:
    add o0.w, c0.wwzw, -v0.xyww
    add o0.z, -v0.wwzw, v0.yxxx
    add o0, c16[a0.y].yxxx, -v0.wwxz
    add o0.xyz, v0.zwww, -v4.wwwy
    add o0.none, c48.yxzx, -v0.zxxy
    add o0.none, v0.wzzx, v0.yyyw
    add o0.none, c64[a0.y].xzxx, -v0.yxyy
    add o0.w, -v0.yxxw, -v0.yzwy
    add o0.w, c80[a0.y].wwyz, v0.zyxz
    add o0, v0, v0, desc 38
    add o0.none, v0[aL].wzzx, v0.yyyw
    add o0, v0, v0, desc 45
    add o0.xyz, -r0[aL].zxwz, v0.wwxy
    add o0, v0, v0, desc 52
    add o3, v0[aL], v0, desc 120
    add o0, v0, v0, desc 64
    add o3, r0[aL], v0, desc 121
    add o0, v0, v0, desc 71
    add o4.xyw, -c64.yxxx, v1.zxwy
    add o0, v0, v0, desc 78
    add o4.none, c80.zxzx, -v1.yxzw
    add o3, c22[a0.y], r14, desc 112
    add o3, r7[a0.x], v4, desc 110
    slti o8, v1, c76, desc 117
    .raw 0x75007076
    .raw 0x74614d76
    add o3, v6[aL], r2, desc 114
    .raw 0x446e7572
    .raw 0x73007269
    slti r10, v13, c60, desc 117
    sgei o11, v8, v0[a0.y], desc 108
    slti o3, r13, v6[a0.x], desc 109
    .raw 0x74756300
    add o3, c70, v12, desc 111
    .raw 0x55657375
    .raw 0x74614d76
    add o3, v6[aL], r2, desc 114
    .raw 0x53657375
    .raw 0x75006e75
    sgei o10, v9, c42[a0.y], desc 115
    sgei o11, r4, v0[a0.x], desc 109
    .raw 0x726f7272
    break
    .raw 0x424c5645
    add o0, v0, v0, desc 65
    add o0, v0, v9, desc 124
    .raw 0x504c5644
    add o0.w, v0.xyxz, -v0.wwwy
    add o0, v0, v0, desc 40
    add o0.z, -v0.yxzw, v2.yxyx
    add o0, v0.yxxx, -v9.wwxz
    add o0.yz, v0.ywxx, -v0.wyyx
    add o0, v0, v9, desc 112
    add o0.w, v0.xyxz, -v0.wwwy
    add o0.w, v0.xyxz, -v0.wwwy
    add o0.y, v0.yxzw, v0.wywx
    mova a0.w, v2.xyxz
    mov r7.y, c4.yxzw
    jmpu !b1, L4
    call L148, L281
    ifu b0, L7, L140
    call L148, L281
    nop
    dp3 r0.w, c5.wwzw, -v1.xyww
    mad r0.w, r0.wwzw, -c45.xyww, -r7.xzzz
    max r0.w, c95.wwzw, -r0.xyww
    mul r8.xz, c25.zwyw, -r0.yxxx
    mad r15.xz, r8.zwyw, -r1.yxxx, r7.xwzw
    sgei r0.z, -r0.wwxy, -c45.wxwx
    mad r7.xz, -r0.yywy, c25.wwwy, -r7.yxyw
    dp3 o1.w, c6.wwzw, -v1.xyww
    mad r1.w, r1.wwzw, -c46[a0.x].xyww, -r7.xzzz
    max r1.w, c95.wwzw, -r1.xyww
    mul r9.xz, r10.zwyw, -r1.yxxx
    mad r7.xz, r9.zwyw, -r5.yxxx, r5.xwzw
    sgei r1.z, -r1.wwxy, -c46.wxwx
    mad r7.xz, -r1.yywy, c26[a0.x].wwwy, -r7.yxyw
    dp3 r2.w, c7.wwzw, -r1.xyww
    mad r2.w, r2.wwzw, -c47[a0.y].xyww, -r7.xzzz
    max r2.w, c95.wwzw, -r2.xyww
    mul r10.xz, c27.zwyw, -r2.yxxx
    mad r7.xz, r10.zwyw, -r2.yxxx, r7.xwzw
    sgei r2.z, -r2.wwxy, -c47.wxwx
    mad r7.xz, -r2.yywy, c27[a0.y].wwwy, -r7.yxyw
    dp3 r3.w, c8.wwzw, -v1.xyww
    mad r3.w, r3.wwzw, -c48.xyww, -r7.xzzz
    max r3.w, c95.wwzw, -r3.xyww
    mul r11.xz, c28.zwyw, -r3.yxxx
    mad r7.xz, r11.zwyw, -r3.yxxx, r7.xwzw
    sgei r3.z, -r3.wwxy, -c48.wxwx
    mad r7.xz, -r3.yywy, r12.wwwy, -r7.yxyw
    dp3 r4.w, c9.wwzw, -v9.xyww
    mad r4.w, r4.wwzw, -c49[a0.x].xyww, -r7.xzzz
    max r4.w, c95.wwzw, -r4.xyww
    mul r12.xz, c29.zwyw, -r4.yxxx
    mad r7.xz, r12.zwyw, -r4.yxxx, r7.xwzw
    sgei r4.z, -r4.wwxy, -c49.wxwx
    mad r7.xz, -r4.yywy, c29[a0.x].wwwy, -r7.yxyw
    dp3 r5.w, c10.wwzw, -v1.xyww
    mad r5.w, r5.wwzw, -c50[a0.y].xyww, -r7.xzzz
    max r7.w, c95.wwzw, -r5.xyww
    add r8.xz, c30.zwyw, -r5.yxxx
    mad r7.xz, r8.zwyw, -r5.yxxx, r7.xwzw
    sgei r5.z, -r5.wwxy, -c50.wxwx
    mad r7.xz, -r5.yywy, c30[a0.y].wwwy, -r7.yxyw
    dp3 r0.w, c11.wwzw, -v1.xyww
    mad r0.w, r0.wwzw, -c51.xyww, -r7.xzzz
    dst r0.w, c95.wwzw, -r0.xyww
    mul r9.xz, c31.zwyw, -r0.yxxx
    mad r7.xz, r9.zwyw, -r0.yxxx, r7.xwzw
    sgei r0.z, -r0.wwxy, -c51.wxwx
    mad r7.xz, -r0.yywy, c31.wwwy, -r7.yxyw
    dp3 r1.w, c12.wwzw, -v1.xyww
    mad r1.w, r1.wwzw, -c52[a0.x].xyww, -r7.xzzz
    max r1.w, c95.wwzw, -r1.xyww
    mul r10.xz, c33.zwyw, -r1.yxxx
    mad r7.xz, r10.zwyw, -r1.yxxx, r7.xwzw
    sgei r1.z, -r1.wwxy, -c52.wxwx
    mad r7.xz, -r1.yywy, c32[a0.x].wwwy, -r7.yxyw
    add r2.w, c13.wwzw, -v1.xyww
    mad r10.w, r2.wwzw, -c53[a0.y].xyww, -r7.xzzz
    max r2.w, c95.wwzw, -r2.xyww
    mul r11.xz, c41.zwyw, -v2.yxxx
    mad r7.xz, r11.zwyw, -r2.yxxx, r7.xwzw
L140:
    sgei r2.z, -r2.wwxy, -c53.wxwx
    mad r7.xz, -r2.yywy, c37[a0.y].wwwy, -r7.yxyw
    dp3 r7.w, c14.wwzw, -v1.xyww
    mad r3.w, r3.wwzw, -r6.xyww, -r7.xzzz
    max r3.w, c95.wwzw, -r3.xyww
    mul r12.xz, c34.zwyw, -r3.yxxx
    mad r7.xz, r12.zwyw, -r2.yxxx, r7.xwzw
    sgei r3.z, -r3.wwxy, -c54.wxwx
L148:
    mad r7.xz, -r3.yywy, c34.wwwy, -r7.yxyw
    ex2 r4.xz, c15.zwyw {7-11=1}
    mad r4.w, r4.wwzw, -c55[a0.x].xyww, -r7.xzzz
    max r4.w, c95.wwzw, -r4.xyww
    mul r8.xz, c35.zwyw, -r4.yxxx
    mad r7.xz, r8.zwyw, -r4.yxxx, r7.xwzw
    sgei r4.z, -r4.wwxy, -c55.wxwx
    mad r7.xz, -r4.yywy, c35[a0.x].wwwy, -r7.yxyw
    dp3 r5.w, c16.wwzw, -v1.xyww
    mad r5.w, r5.wwzw, -c56[a0.y].xyww, -r7.xzzz
    max r5.w, c95.wwzw, -r5.xyww
    mul r9.xz, v4.zwyw, -r5.yxxx
    mad r7.xz, r9.zwyw, -r5.yxxx, r7.xwzw
    sgei r5.z, -r5.wwxy, -c56.wxwx
    mad r7.xz, -r5.yywy, c36[a0.y].wwwy, -r7.yxyw
    dp3 r0.w, c17.wwzw, -v1.xyww
    mad r0.w, r0.wwzw, -c56.xyww, -r7.xzzz
    max r0.w, c95.wwzw, -r0.xyww
    mul r10.xz, c37.zwyw, -r0.yxxx
    mad r7.xz, r10.zwyw, -r8.yxxx, r7.xwzw
    sgei r0.z, -r0.wwxy, -c57.wxwx
    mad r7.xz, -r0.yywy, c37.wwwy, -r7.yxyw
    dp3 r1.w, c18.wwzw, -v1.xyww
    mad r1.w, r1.wwzw, -c58[a0.x].xyww, -r7.xzzz
    max r1.w, c95.wwzw, -r1.xyww
    mul r11.xz, c38.zwyw, -r1.yxxx
    mad r7.xz, r11.zwyw, -r1.yxxx, r7.xwzw
    sgei r1.xyw, -r3.yxxx, c58.zxwy
    mad r7.xz, -r1.yywy, c38[a0.x].wwwy, -r7.yxyw
    dp3 r2.w, c19.wwzw, -v1.xyww
    mad r2.w, r2.wwzw, -c59[a0.y].xyww, -r7.xzzz
    max r2.w, c95.wwzw, -r2.xyww
    mul r12.xz, c39.zwyw, -r2.yxxx
    mad r7.xz, r12.zwyw, -r0.yxxx, r7.xwzw
    sgei r2.z, -r2.wwxy, -c59.wxwx
    mad r7.xz, -r2.yywy, c39[a0.y].wwwy, -r7.yxyw
    dp3 r3.w, c20.wwzw, -v1.xyww
    mad r3.w, r3.wwzw, -c60.xyww, -r7.xzzz
    max r3.w, c95.wwzw, -r3.xyww
    mul r8.xz, c40.zwyw, -r3.yxxx
    mad r7.xz, r8.zwyw, -r3.yxxx, r7.xwzw
    sgei r3, r3, c60, desc 68
    mad r15.xz, -r3.yywy, c40.wwwy, -r7.yxyw
    dp3 r4.w, c21.wwzw, -v1.xyww
    mad r4.w, r4.wwzw, -c61[a0.x].xyww, -r7.xzzz
    mul r4.w, c95.wwzw, -r4.xyww
    mul r9.xz, c41.zwyw, -r4.yxxx
    mad r7.xz, r9.zwyw, -r4.yxxx, r7.xwzw
    sgei r4.z, -r4.wwxy, -c61.wxwx
    mad r7.xz, -r4.yywy, c41[a0.x].wwwy, -r7.yxyw
    dp3 r5.w, c22.wwzw, -v1.xyww
    mad r5.w, r5.wwzw, -c62[a0.y].xyww, -r7.xzzz
    max r5.w, c95[a0.y].wwzw, -r5.xyww
    mul r10.xz, c42.zwyw, -r5.yxxx
    mad r7.xz, r8.zwyw, -r5.yxxx, r7.xwzw
    sgei r5.z, -r5.wwxy, -c62.wxwx
    mad r7.xz, -r5.yywy, c42[a0.y].wwwy, -r7.yxyw
    dp3 r2.yw, c23[a0.x].zyzy, v1.zzxy
    mad r0.w, r0.wwzw, -c61.xyww, -r7.xzzz
    max r0.w, c31.wwzw, -r0.xyww
    mul r11, c43, r0, desc 35
    mad r7.xz, r11.zwyw, -r0.yxxx, r7.xwzw
    sgei r0.z, -r0.wwxy, -c63.wxwx
    mad r7.xz, -r0.yywy, c43.wwwy, -r7.yxyw
    min o1.xyw, -c95.yxxx, r7.zxwy
    dphi o0.w, v0.wwzw, -c0.xyww
    dphi o0.none, v0.zxzx, -c1.yxzw
    dphi o0.none, v0.xxyy, -c2.wwwx
    dphi o0, -v0.ywww, -c3.zzxz
    cmp -c95.yxxx, lt, lt, r7.zxwy
    callc cmp.x || cmp.y, L281, L282
    end
    dp3 r1.xy, c24.xxxw, -v1.wxxw
    mad r1.w, r1.wwzw, -c64[a0.x].xyww, -r7.xzzz
    max r1.w, c95.wwzw, -r1.xyww
    mul r12.none, c44.zxzx, -r1.yxzw
    mad r7.xz, r12.zwyw, -r1.yxxx, r7.xwzw
    sgei r1.none, r1.yxzx, -c64.zxxy
    mad r7.xz, -r1.yywy, c44[a0.x].wwwy, -r7.yxyw
    dp3 r0.xy, c23.xxxw, -v1.wxxw
    mad r0.w, r0.wwzw, -c63.xyww, -r7.xzzz
    max r0.w, c95.wwzw, -r0.xyww
    mul r11.xz, c43.zwyw, -r0.yxxx
    mad r7.xz, r11.zwyw, -r0.yxxx, r7.xwzw
    sgei r0.z, -r0.wwxy, -c63.wxwx
    mad r7.xz, -r0.yywy, c43.wwwy, -r7.yxyw
    dp3 r5.xy, c22.xxxw, -v1.wxxw
    mad r5.w, r5.wwzw, -c62[a0.y].xyww, -r7.xzzz
    max r5.w, c95.wwzw, -r5.xyww
    mul r10.xz, c42.zwyw, -r5.yxxx
    mad r15.xz, r10.zwyw, -r5.yxxx, r7.xwzw
    sgei r5.z, -r5.wwxy, -c62.wxwx
    mad r7.xz, -r5.yywy, c42[a0.y].wwwy, -r7.yxyw
    dp3 r4.xy, c21.xxxw, -v9.wxxw
    mad r4.w, r4.wwzw, -c61[a0.x].xyww, -r7.xzzz
    max r4.w, c95.wwzw, -r4.xyww
    mul r9.xz, c41.zwyw, -r4.yxxx
    mad r7.xz, r9.zwyw, -r4.yxxx, r7.xwzw
    sgei r4.z, -r4.wwxy, -c61.wxwx
    mad r7.xz, -r4.yywy, c41[a0.x].wwwy, -r7.yxyw
    dp3 r3.xy, c20.xxxw, -v1.wxxw
    mad r3.w, r3.wwzw, -c60.xyww, -r7.xzzz
    max r3.w, c95.wwzw, -r3.xyww
    mul r8.xz, c40.zwyw, -r3.yxxx
    mad r7.xz, r8.zwyw, -r3.yxxx, r7.xwzw
    sgei o3.z, -r3.wwxy, -c60.wxwx
    mad r7.xz, -r3.yywy, c40.wwwy, -r7.yxyw
    dp3 r2.xy, c19.xxxw, -v1.wxxw
    mad r2.w, r2.wwzw, -c59[a0.y].xyww, -r7.xzzz
    max r2.w, c95.wwzw, -r2.xyww
    mul r12.xz, c39.zwyw, -r2.yxxx
    mad r7.xz, r12.zwyw, -c50.yxxx, r7.xwzw
    sgei r2.z, -r2.wwxy, -c59.wxwx
    mad r7.xz, -r2.yywy, c39[a0.y].wwwy, -r7.yxyw
    dp3 r1.xy, c18.xxxw, -v1.wxxw
    mad r1.w, r1.wwzw, -r10[a0.x].xyww, -r7.xzzz
    max r1.w, c95.wwzw, -r9.xyww
    mul r11.xz, c38.zwyw, -r1.yxxx
    mad r3.xz, r11.zwyw, -r1.yxxx, r7.xwzw
    sgei r0.z, -r1.wwxy, -c58.wxwx
    mad r7.xz, -r1.yywy, c38[a0.x].wwwy, -r7.yxyw
    dp3 r0.xy, c17.xxxw, -v1.wxxw
    mad r0.w, r0.wwzw, -c57.xyww, -r7.xzzz
    max r0.w, c95.wwzw, -r0.xyww
    mul r11.xz, c37.zwyw, -r0.yxxx
    mad r7.xz, r10.zwyw, -r0.yxxx, r7.xwzw
    sgei r0.z, -r0.wwxy, -c57.wxwx
    mad r7.xz, -r0.yywy, c37.wwwy, -r7.yxyw
    ex2 r5.xy, c16.xxxw {7-11=1}
    mad r5.w, r4.wwzw, -c56[a0.y].xyww, -r7.xzzz
    max r5.w, c95.wwzw, -r5.xyww
    mul r9.xz, c36.zwyw, -r5.yxxx
    mad r7.xz, r9.zwyw, -r5.yxxx, r7.xwzw
L281:
    sgei r4.z, -r5.wwxy, -c48.wxwx
L282:
    mad r7.xz, -r5.yywy, c36[a0.y].wwwy, -r15.yxyw
    dp3 r4.xy, c15.xxxw, -v1.wxxw
    mad r4.w, r4.wwzw, -c55[a0.x].xyww, -r7.xzzz
    max r4.w, c95.wwzw, -r4.xyww
    mul r8.xz, c35.zwyw, -r4.yxxx
    mad r7.xz, r8.zwyw, -r4.yxxx, r7.xwzw
    sgei r4.z, -r4.wwxy, -c55.wxwx
    mad r7.xz, -r4.yywy, c35[a0.x].wwwy, -r7.yxyw
    dp3 r3.xy, c14.xxxw, -v9.wxxw
    mad r3.w, r3.wwzw, -c54.xyww, -r7.xzzz
    max r3.w, c95.wwzw, -r3.xyww
    mul r12.xz, c34.zwyw, -r3.yxxx
    mad r7.xz, r12.zwyw, -r3.yxxx, r7.xwzw
    sgei r3.z, -r3.wwxy, -c54.wxwx
    mad r7.xz, -r3.yywy, c34.wwwy, -r7.yxyw
    dp3 r2.xy, c13.xxxw, -v1.wxxw
    mad r2.w, r2.wwzw, -c53[a0.y].xyww, -r7.xzzz
    max r10.w, c95.wwzw, -r2.xyww
    mul r11.xz, c33.zwyw, -r2.yxxx
    mad r7.none, r11.zxzx, -r2.yxzw, -r7.wwww
    sgei r2.z, -r2.wwxy, -c53.wxwx
    mad r7.xz, -r2.yywy, c33[a0.y].wwwy, -r7.yxyw
    dp3 r1.xy, c12.xxxw, -v1.wxxw
    mad r1.w, r1.wwzw, -c52[a0.x].xyww, -r7.xzzz
    max r1.w, c95.wwzw, -r1.xyww
    mul r10.xz, c64.zwyw, -r1.yxxx
    mad r7.xz, r10.zwyw, -r1.yxxx, r7.xwzw
    sgei r1.z, -r1.wwxy, -c52.wxwx
    mad r7.xz, -r1.yywy, c32[a0.x].wwwy, -r7.yxyw
    dp3 r0.xy, c11.xxxw, -v1.wxxw
    mad r0.w, r0.wwzw, -c51.xyww, -v7.xzzz
    max r0.w, c95.wwzw, -r0.xyww
    mul r9.xz, c31.zwyw, -r0.yxxx
    mad o7.xz, r9.zwyw, -r0.yxxx, r7.xwzw
    sgei r0.z, -r0.wwxy, -c51.wxwx
    mad r7.xz, -r0.yywy, c31.wwwy, -r7.yxyw
    dp3 r5.xy, c10.xxxw, -v1.wxxw
    mad r5.w, r5.wwzw, -c50[a0.y].xyww, -r7.xzzz
    max r5.w, c95.wwzw, -r5.xyww
    mul r8.xz, c30.zwyw, -r5.yxxx
    mad r7.xz, r8.zwyw, -r5.yxxx, r7.xwzw
    sgei r5.z, -r5.wwxy, -c50.wxwx
    mad r7.xz, -r5.yywy, c30[a0.y].wwwy, -r7.yxyw
    dp3 r4.xy, c9.xxxw, -v1.wxxw
    mad r4.w, r4.wwzw, -c49[a0.x].xyww, -r7.xzzz
    max r4.w, c95.wwzw, -r4.xyww
    mul r12.xz, c29.zwyw, -r4.yxxx
    mad r7.xz, r12.zwyw, -r4.yxxx, r7.xwzw
    mad o10.z, -v2.wwxy, -c42[a0.y].wxwx, v4.xxxy
    mad r7.xz, -r4.yywy, c29[a0.x].wwwy, -r7.yxyw
    dp3 o3.xy, c8.xxxw, -v1.wxxw
    mad r3.w, r3.wwzw, -c48.xyww, -r7.xzzz
    max r3.w, c95.wwzw, -r3.xyww
    mul r11.xz, c28.zwyw, -r3.yxxx
    mad r7.xz, r11.zwyw, -r3.yxxx, r7.xwzw
    sgei r3.z, -r3.wwxy, -c48.wxwx
    mad r7.xz, -r3.yywy, c28.wwwy, -r7.yxyw
    dp3 r2.xy, c7.xxxw, -v1.wxxw
    mad r2.w, r2.wwzw, -c47[a0.y].xyww, -r7.xzzz
    max r2.w, c95.wwzw, -r2.xyww
    mul r10.xz, c25.zwyw, -r3.yxxx
    mad r7.xz, r10.zwyw, -r2.yxxx, r7.xwzw
    sgei r6.z, -r2.wwxy, -c47.wxwx
    mad r7.xz, -r0.yywy, c27[a0.y].wwwy, -r7.yxyw
    dp3 r1.xy, c6.xxxw, -v1.wxxw
    mad r1.w, v1.wwzw, -c46[a0.x].xyww, -r7.xzzz
    max r1.w, c95.wwzw, -r1.xyww
    mul r9.xz, c26.zwyw, -r1.yxxx
    mad r7.xz, r9.zwyw, -r1.yxxx, r7.xwzw
    sgei r1.z, -r5.wwxy, -c46.wxwx
    mad r7.xz, -r1.yywy, c26[a0.x].wwwy, -r7.yxyw
    mul r7.z, -c95.wwzw, r7.yxxx
    add o0, v0, v6, desc 108
    add o0.w, v0.xyxz, -v0.wwwy
    add o0, v0, v6, desc 103
    add o0.w, v0.xyxz, -v0.wwwy
    dphi o0, r11, v6, desc 104
    add o0.w, v0.xyxz, -v0.wwwy
    dph o0, v0, v6, desc 110
    add o0.w, v0.xyxz, -v0.wwwy
    add o1.z, -c8[a0.x].wwxy, -v0.wxwx
    add o0.w, v0.xyxz, -v0.wwwy
    dph o5, c92[aL], r5, desc 46
    add o0.w, v0.xyxz, -v0.wwwy
    add o0, c76, r5, desc 47
    add o0.w, v0.xyxz, -v0.wwwy
    add o0, c76, v6, desc 100
    add o0.w, v0.xyxz, -v0.wwwy
    add o0, c76, v6, desc 98
    add o0.w, v0.xyxz, -v0.wwwy
    add o0, c76[a0.y], v6, desc 97
    add o0.w, v0.xyxz, -v0.wwwy
    add o0, c76, v6, desc 120
    add o0.w, v0.xyxz, -v0.wwwy
    add o0, c77, v10, desc 79
    break
    .raw 0x454c5644
    add o0.w, v1.wwzw, -v0.xyww
    add o0.w, v0.xyxz, -v0.wwwy
    add o0.none, v0.yxzx, -v1.zxxy
    add o0.none, c16.zxzx, -v0.yxzw
    add o0.w, v0.xyxz, -v0.wwwy
    add o0, v0, v0, desc 64
    add o0.y, v0.yxzw, v0.wywx
    add o0, v0, v0, desc 84
    add o0.w, v0.xyxz, -v0.wwwy
    dst o0, v0, v0, desc 84
    dp4 o0.w, v0.wwzw, -v2.xyww
    add o0, v0, v0, desc 100
    add o0.xy, v0.xxxw, -v0.wxxw
    add o0, v0, v1, desc 52
    add o0, v0, v0, desc 57
    add o2.w, c21[aL].wwzw, -v0.xyww
    add o0.w, v0.xyxz, -v0.wwwy
    add o1.w, c80[aL].xyxz, -v0.wwwy
    add o1.w, c64[aL].xyxz, -v1.wwwy
    add o2.w, v0.xyxz, -v0.wwwy
    dp4 o0.w, v0.xyxz, -v0.wwwy
    add o0.xyz, v0.zwww, -v0.wwwy
    add o0.w, r0.wwzw, -v0.xyww
    add o0.xyz, v0.zwww, -v0.wwwy
    add o0.w, v0.xyxz, -v0.wwwy
    add o0.w, v0.xyxz, -v0.wwwy
    add o0.w, v0.xyxz, -v0.wwwy
    add o0.y, r0.yxzw, v0.wywx
    add o0.none, v0.xxyy, -v0.wwwx
    add o0.w, c0.wwzw, -v0.xyww
    add o0, -v0.yzww, -v0.wywy
    add o0, c16[a0.y].yxxx, -v0.wwxz
    add o0.yw, v0.zyzy, r0.zzxy
    add o0.none, c32[a0.y].yxzx, -v0.zxxy
    add o8.z, -v0.yxzw, v0.yxyx
    add o1.none, v0[a0.x].yxzx, -v0.zxxy
    add o0.w, -v0.yxxw, -v0.yzwy
    add o1, c32[aL], v0, desc 41
    add o0, v0, v0, desc 36
    add o2, v0[a0.y], v0, desc 61
    add o0, v0, v0, desc 41
    add o3, v0[aL], v0, desc 120
    add o0, v2, v0, desc 52
    add o3, r2[aL], v0, desc 121
    add o3, c22[a0.y], r14, desc 112
    add o3, c55[a0.x], v4, desc 110
    sgei r11, r9, c34[a0.x], desc 98
    sgei o11.w, r1.xyxz, -c38[a0.x].wwwy
    slti o11, v4, v0, desc 112
    slti r3, r5, c50, desc 98
    slti o11, r0, v0, desc 100
    dphi r8, v1, c70, desc 114
    add o3, c22[a0.y], r8, desc 111
    .raw 0x70617277
    slti r3.w, v5.xyxz, -c58.wwwy
    dsti r11, v5, r8[aL], desc 121
    add o3, c23[a0.y], v8, desc 104
    slti o11, v9, c34[a0.y], desc 119
    add o0, v0, v0, desc 32
    .raw 0x424c5644
    add o0.y, v0.yxzw, v0.wywx
    add o0, v0, v1, desc 120
    .raw 0x504c5644
    add o0.w, v0.xyxz, -v0.wwwy
    add o0, v0, v0, desc 40
    add o4.w, -v0.yxxw, -v0.yzwy
    add o0, r0, v1, desc 36
    add o0, -v0.ywww, -v0.zzxz
    add o0, v0, v1, desc 108
    add o0.w, v0.xyxz, -v0.wwwy
    add o0.w, v0.xyxz, -v0.wwwy
    add o0.w, v0.xyxz, -v0.wwwy
    mov r15.w, v15.xyxz
    mov r14.y, v14.yxzw
    add o0.w, c0.xyxz, -v0.wwwy
    mul o1.w, c95.xyxz, -v7.wwwy
    mov r2.w, c94.wwzw
    loop i3, L10
    mul r0.w, c90[aL].xyxz, -r0.wwwy
    loop i1, L9 {0-7=0x80}
    madi r0.w, r15.xyxz, -r14.wwwy, -c32[aL].wwww
    sgei r1.w, r0.xyxz, -c1[aL].wwwy
    nop
    ifu b15, L13, L14
    mov r0.w, c93.xyxz
    mov r0, c92, desc 64
    ifu b8, L16, L16
    mad r1.xz, v15.zwyw, -c95.yxxx, r15.xwzw
    mov o2.w, r0.xyxz
    mov o3.z, -r1.wwxy
    flr o4.xz, -v14.yywy
    litp o5.xyw, -c64.yxxx
    add o6.z, -c91.wwxy, -v0.wxwx
    mov o7.w, v8.xyxz
    mad o8.xz, v9.zwyw, -r8.yxxx, r9.xwzw
    dp4 o9.w, c32.xyxz, -v10.wwwy
    min o10.w, c31.xyxz, -v11.wwwy
    max o11.w, r8.xyxz, -v12.wwwy
    mov o12.w, v13.xyxz {7-11=0x10}
    rsq o13.none, r15.zxzx {7-11=8}
    madi o14.xz, r12.zwyw, -r13.yxxx, c63.xwzw
    mad o15.none, r15.xxyy, -c95.wwwx, -r15.zyxw
    end
    rcp o10, c76, desc 103 {7-11=6}
    add o0.w, c32.xyxz, -v0.wwwy
    add o0.w, -v1.yxxw, -r9.yzwy
    add o0.w, v0.xyxz, -v0.wwwy
    add o0.xyz, v0.zwww, -v0.wwwy
    add o0.w, v0.xyxz, -v0.wwwy
    dp3 o12, c76, v6, desc 111
    add o0.w, v0.xyxz, -v0.wwwy
    add o0, c66, v6, desc 110
    add o0.w, v0.xyxz, -v0.wwwy
    add o0, v0, v6, desc 108
    add o0.w, v0.xyxz, -v0.wwwy
    add o0, v0, v6, desc 126
    add o0.w, v0.xyxz, -v0.wwwy
    add o0, v1, r15, desc 111
    add o0.w, v0.xyxz, -v0.wwwy
    dph o13, c92[aL], v6, desc 111
    add o0.w, v0.xyxz, -v0.wwwy
    .raw 0x454c5744
    add o0.w, v1[a0.x].wwzw, -v0.xyww
    add o8.w, v0.xyxz, -v0.wwwy
    add o0.w, -v0.yxxw, -v0.yzwy
    break {0-25=0xff4081}
    add o0.w, r0.xyxz, -v0.wwwy
    add o0, v0, v0, desc 64
    add o8.none, v0.zxzx, -v0.yxzw
    add o0, v0, v1, desc 76
    add r0.w, v0.xyxz, -v0.wwwy
    add o0, v0, v1, desc 76
    add o0.xy, v0.xxxw, -v0.wxxw
