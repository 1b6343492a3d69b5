.dvle
.entry main, main_end
.in pos v0
.in nrm v1
.in bank v2
.fvec clip c0-c3
.fvec ambient c4
.fvec dirs c5-c24
.fvec cols c25-c44
.fvec wrap c45-c64
.bool manyLights b0
.bool warm b1
.out position o0
.out color o1
.setf c95(0.0, 1.0, 0.5, 2.0)

.descriptors 0x0000036c, 0x0000036f, 0x6006c368, 0x0c00036e, 0x002a8004, 0x0dbfcaae, 0x0006caaf, 0x0006c364
.descriptors 0x0006c362, 0x0006c361, 0x0006c378, 0x0006d54f
main:
    mova a0.xy, v2
    mov r7, c4
    jmpu !b1, L4
    call main_end, L281
L4:
    ifu b0, L7, L140
    call main_end, L281
    nop
L7:
    dp3 r0.x, c5, v1
    mad r0.x, r0, c45, r7.wxxx
    max r0.x, c95, r0
    mul r8.xyz, c25, r0.xxxx
    mad r7.xyz, r8, r0.xxxx, r7.xyzx
    sgei r0.y, r0.xxxx, c45.zzzz
    mad r7.xyz, r0.yyyy, c25.wwww, r7
    dp3 r1.x, c6, v1
    mad r1.x, r1, c46[a0.x], r7.wxxx
    max r1.x, c95, r1
    mul r9.xyz, c26, r1.xxxx
    mad r7.xyz, r9, r1.xxxx, r7.xyzx
    sgei r1.y, r1.xxxx, c46.zzzz
    mad r7.xyz, r1.yyyy, c26[a0.x].wwww, r7
    dp3 r2.x, c7, v1
    mad r2.x, r2, c47[a0.y], r7.wxxx
    max r2.x, c95, r2
    mul r10.xyz, c27, r2.xxxx
    mad r7.xyz, r10, r2.xxxx, r7.xyzx
    sgei r2.y, r2.xxxx, c47.zzzz
    mad r7.xyz, r2.yyyy, c27[a0.y].wwww, r7
    dp3 r3.x, c8, v1
    mad r3.x, r3, c48, r7.wxxx
    max r3.x, c95, r3
    mul r11.xyz, c28, r3.xxxx
    mad r7.xyz, r11, r3.xxxx, r7.xyzx
    sgei r3.y, r3.xxxx, c48.zzzz
    mad r7.xyz, r3.yyyy, c28.wwww, r7
    dp3 r4.x, c9, v1
    mad r4.x, r4, c49[a0.x], r7.wxxx
    max r4.x, c95, r4
    mul r12.xyz, c29, r4.xxxx
    mad r7.xyz, r12, r4.xxxx, r7.xyzx
    sgei r4.y, r4.xxxx, c49.zzzz
    mad r7.xyz, r4.yyyy, c29[a0.x].wwww, r7
    dp3 r5.x, c10, v1
    mad r5.x, r5, c50[a0.y], r7.wxxx
    max r5.x, c95, r5
    mul r8.xyz, c30, r5.xxxx
    mad r7.xyz, r8, r5.xxxx, r7.xyzx
    sgei r5.y, r5.xxxx, c50.zzzz
    mad r7.xyz, r5.yyyy, c30[a0.y].wwww, r7
    dp3 r0.x, c11, v1
    mad r0.x, r0, c51, r7.wxxx
    max r0.x, c95, r0
    mul r9.xyz, c31, r0.xxxx
    mad r7.xyz, r9, r0.xxxx, r7.xyzx
    sgei r0.y, r0.xxxx, c51.zzzz
    mad r7.xyz, r0.yyyy, c31.wwww, r7
    dp3 r1.x, c12, v1
    mad r1.x, r1, c52[a0.x], r7.wxxx
    max r1.x, c95, r1
    mul r10.xyz, c32, r1.xxxx
    mad r7.xyz, r10, r1.xxxx, r7.xyzx
    sgei r1.y, r1.xxxx, c52.zzzz
    mad r7.xyz, r1.yyyy, c32[a0.x].wwww, r7
    dp3 r2.x, c13, v1
    mad r2.x, r2, c53[a0.y], r7.wxxx
    max r2.x, c95, r2
    mul r11.xyz, c33, r2.xxxx
    mad r7.xyz, r11, r2.xxxx, r7.xyzx
    sgei r2.y, r2.xxxx, c53.zzzz
    mad r7.xyz, r2.yyyy, c33[a0.y].wwww, r7
    dp3 r3.x, c14, v1
    mad r3.x, r3, c54, r7.wxxx
    max r3.x, c95, r3
    mul r12.xyz, c34, r3.xxxx
    mad r7.xyz, r12, r3.xxxx, r7.xyzx
    sgei r3.y, r3.xxxx, c54.zzzz
    mad r7.xyz, r3.yyyy, c34.wwww, r7
    dp3 r4.x, c15, v1
    mad r4.x, r4, c55[a0.x], r7.wxxx
    max r4.x, c95, r4
    mul r8.xyz, c35, r4.xxxx
    mad r7.xyz, r8, r4.xxxx, r7.xyzx
    sgei r4.y, r4.xxxx, c55.zzzz
    mad r7.xyz, r4.yyyy, c35[a0.x].wwww, r7
    dp3 r5.x, c16, v1
    mad r5.x, r5, c56[a0.y], r7.wxxx
    max r5.x, c95, r5
    mul r9.xyz, c36, r5.xxxx
    mad r7.xyz, r9, r5.xxxx, r7.xyzx
    sgei r5.y, r5.xxxx, c56.zzzz
    mad r7.xyz, r5.yyyy, c36[a0.y].wwww, r7
    dp3 r0.x, c17, v1
    mad r0.x, r0, c57, r7.wxxx
    max r0.x, c95, r0
    mul r10.xyz, c37, r0.xxxx
    mad r7.xyz, r10, r0.xxxx, r7.xyzx
    sgei r0.y, r0.xxxx, c57.zzzz
    mad r7.xyz, r0.yyyy, c37.wwww, r7
    dp3 r1.x, c18, v1
    mad r1.x, r1, c58[a0.x], r7.wxxx
    max r1.x, c95, r1
    mul r11.xyz, c38, r1.xxxx
    mad r7.xyz, r11, r1.xxxx, r7.xyzx
    sgei r1.y, r1.xxxx, c58.zzzz
    mad r7.xyz, r1.yyyy, c38[a0.x].wwww, r7
    dp3 r2.x, c19, v1
    mad r2.x, r2, c59[a0.y], r7.wxxx
    max r2.x, c95, r2
    mul r12.xyz, c39, r2.xxxx
    mad r7.xyz, r12, r2.xxxx, r7.xyzx
    sgei r2.y, r2.xxxx, c59.zzzz
    mad r7.xyz, r2.yyyy, c39[a0.y].wwww, r7
    dp3 r3.x, c20, v1
    mad r3.x, r3, c60, r7.wxxx
    max r3.x, c95, r3
    mul r8.xyz, c40, r3.xxxx
    mad r7.xyz, r8, r3.xxxx, r7.xyzx
    sgei r3.y, r3.xxxx, c60.zzzz
    mad r7.xyz, r3.yyyy, c40.wwww, r7
    dp3 r4.x, c21, v1
    mad r4.x, r4, c61[a0.x], r7.wxxx
    max r4.x, c95, r4
    mul r9.xyz, c41, r4.xxxx
    mad r7.xyz, r9, r4.xxxx, r7.xyzx
    sgei r4.y, r4.xxxx, c61.zzzz
    mad r7.xyz, r4.yyyy, c41[a0.x].wwww, r7
    dp3 r5.x, c22, v1
    mad r5.x, r5, c62[a0.y], r7.wxxx
    max r5.x, c95, r5
    mul r10.xyz, c42, r5.xxxx
    mad r7.xyz, r10, r5.xxxx, r7.xyzx
    sgei r5.y, r5.xxxx, c62.zzzz
    mad r7.xyz, r5.yyyy, c42[a0.y].wwww, r7
    dp3 r0.x, c23, v1
    mad r0.x, r0, c63, r7.wxxx
    max r0.x, c95, r0
    mul r11.xyz, c43, r0.xxxx
    mad r7.xyz, r11, r0.xxxx, r7.xyzx
    sgei r0.y, r0.xxxx, c63.zzzz
    mad r7.xyz, r0.yyyy, c43.wwww, r7
L140:
    min o1, c95.yyyy, r7
    dphi o0.x, v0, c0
    dphi o0.y, v0, c1
    dphi o0.z, v0, c2
    dphi o0.w, v0, c3
    cmp c95.yyyy, lt, lt, r7
    callc cmp.x || cmp.y, L281, L282
    end
main_end:
    dp3 r1.x, -c24, v1
    mad r1.x, r1, c64[a0.x], r7.wxxx
    max r1.x, c95, r1
    mul r12.xyz, c44, r1.xxxx
    mad r7.xyz, r12, r1.xxxx, r7.xyzx
    sgei r1.y, r1.xxxx, c64.zzzz
    mad r7.xyz, r1.yyyy, c44[a0.x].wwww, r7
    dp3 r0.x, -c23, v1
    mad r0.x, r0, c63, r7.wxxx
    max r0.x, c95, r0
    mul r11.xyz, c43, r0.xxxx
    mad r7.xyz, r11, r0.xxxx, r7.xyzx
    sgei r0.y, r0.xxxx, c63.zzzz
    mad r7.xyz, r0.yyyy, c43.wwww, r7
    dp3 r5.x, -c22, v1
    mad r5.x, r5, c62[a0.y], r7.wxxx
    max r5.x, c95, r5
    mul r10.xyz, c42, r5.xxxx
    mad r7.xyz, r10, r5.xxxx, r7.xyzx
    sgei r5.y, r5.xxxx, c62.zzzz
    mad r7.xyz, r5.yyyy, c42[a0.y].wwww, r7
    dp3 r4.x, -c21, v1
    mad r4.x, r4, c61[a0.x], r7.wxxx
    max r4.x, c95, r4
    mul r9.xyz, c41, r4.xxxx
    mad r7.xyz, r9, r4.xxxx, r7.xyzx
    sgei r4.y, r4.xxxx, c61.zzzz
    mad r7.xyz, r4.yyyy, c41[a0.x].wwww, r7
    dp3 r3.x, -c20, v1
    mad r3.x, r3, c60, r7.wxxx
    max r3.x, c95, r3
    mul r8.xyz, c40, r3.xxxx
    mad r7.xyz, r8, r3.xxxx, r7.xyzx
    sgei r3.y, r3.xxxx, c60.zzzz
    mad r7.xyz, r3.yyyy, c40.wwww, r7
    dp3 r2.x, -c19, v1
    mad r2.x, r2, c59[a0.y], r7.wxxx
    max r2.x, c95, r2
    mul r12.xyz, c39, r2.xxxx
    mad r7.xyz, r12, r2.xxxx, r7.xyzx
    sgei r2.y, r2.xxxx, c59.zzzz
    mad r7.xyz, r2.yyyy, c39[a0.y].wwww, r7
    dp3 r1.x, -c18, v1
    mad r1.x, r1, c58[a0.x], r7.wxxx
    max r1.x, c95, r1
    mul r11.xyz, c38, r1.xxxx
    mad r7.xyz, r11, r1.xxxx, r7.xyzx
    sgei r1.y, r1.xxxx, c58.zzzz
    mad r7.xyz, r1.yyyy, c38[a0.x].wwww, r7
    dp3 r0.x, -c17, v1
    mad r0.x, r0, c57, r7.wxxx
    max r0.x, c95, r0
    mul r10.xyz, c37, r0.xxxx
    mad r7.xyz, r10, r0.xxxx, r7.xyzx
    sgei r0.y, r0.xxxx, c57.zzzz
    mad r7.xyz, r0.yyyy, c37.wwww, r7
    dp3 r5.x, -c16, v1
    mad r5.x, r5, c56[a0.y], r7.wxxx
    max r5.x, c95, r5
    mul r9.xyz, c36, r5.xxxx
    mad r7.xyz, r9, r5.xxxx, r7.xyzx
    sgei r5.y, r5.xxxx, c56.zzzz
    mad r7.xyz, r5.yyyy, c36[a0.y].wwww, r7
    dp3 r4.x, -c15, v1
    mad r4.x, r4, c55[a0.x], r7.wxxx
    max r4.x, c95, r4
    mul r8.xyz, c35, r4.xxxx
    mad r7.xyz, r8, r4.xxxx, r7.xyzx
    sgei r4.y, r4.xxxx, c55.zzzz
    mad r7.xyz, r4.yyyy, c35[a0.x].wwww, r7
    dp3 r3.x, -c14, v1
    mad r3.x, r3, c54, r7.wxxx
    max r3.x, c95, r3
    mul r12.xyz, c34, r3.xxxx
    mad r7.xyz, r12, r3.xxxx, r7.xyzx
    sgei r3.y, r3.xxxx, c54.zzzz
    mad r7.xyz, r3.yyyy, c34.wwww, r7
    dp3 r2.x, -c13, v1
    mad r2.x, r2, c53[a0.y], r7.wxxx
    max r2.x, c95, r2
    mul r11.xyz, c33, r2.xxxx
    mad r7.xyz, r11, r2.xxxx, r7.xyzx
    sgei r2.y, r2.xxxx, c53.zzzz
    mad r7.xyz, r2.yyyy, c33[a0.y].wwww, r7
    dp3 r1.x, -c12, v1
    mad r1.x, r1, c52[a0.x], r7.wxxx
    max r1.x, c95, r1
    mul r10.xyz, c32, r1.xxxx
    mad r7.xyz, r10, r1.xxxx, r7.xyzx
    sgei r1.y, r1.xxxx, c52.zzzz
    mad r7.xyz, r1.yyyy, c32[a0.x].wwww, r7
    dp3 r0.x, -c11, v1
    mad r0.x, r0, c51, r7.wxxx
    max r0.x, c95, r0
    mul r9.xyz, c31, r0.xxxx
    mad r7.xyz, r9, r0.xxxx, r7.xyzx
    sgei r0.y, r0.xxxx, c51.zzzz
    mad r7.xyz, r0.yyyy, c31.wwww, r7
    dp3 r5.x, -c10, v1
    mad r5.x, r5, c50[a0.y], r7.wxxx
    max r5.x, c95, r5
    mul r8.xyz, c30, r5.xxxx
    mad r7.xyz, r8, r5.xxxx, r7.xyzx
    sgei r5.y, r5.xxxx, c50.zzzz
    mad r7.xyz, r5.yyyy, c30[a0.y].wwww, r7
    dp3 r4.x, -c9, v1
    mad r4.x, r4, c49[a0.x], r7.wxxx
    max r4.x, c95, r4
    mul r12.xyz, c29, r4.xxxx
    mad r7.xyz, r12, r4.xxxx, r7.xyzx
    sgei r4.y, r4.xxxx, c49.zzzz
    mad r7.xyz, r4.yyyy, c29[a0.x].wwww, r7
    dp3 r3.x, -c8, v1
    mad r3.x, r3, c48, r7.wxxx
    max r3.x, c95, r3
    mul r11.xyz, c28, r3.xxxx
    mad r7.xyz, r11, r3.xxxx, r7.xyzx
    sgei r3.y, r3.xxxx, c48.zzzz
    mad r7.xyz, r3.yyyy, c28.wwww, r7
    dp3 r2.x, -c7, v1
    mad r2.x, r2, c47[a0.y], r7.wxxx
    max r2.x, c95, r2
    mul r10.xyz, c27, r2.xxxx
    mad r7.xyz, r10, r2.xxxx, r7.xyzx
    sgei r2.y, r2.xxxx, c47.zzzz
    mad r7.xyz, r2.yyyy, c27[a0.y].wwww, r7
    dp3 r1.x, -c6, v1
    mad r1.x, r1, c46[a0.x], r7.wxxx
    max r1.x, c95, r1
    mul r9.xyz, c26, r1.xxxx
    mad r7.xyz, r9, r1.xxxx, r7.xyzx
    sgei r1.y, r1.xxxx, c46.zzzz
    mad r7.xyz, r1.yyyy, c26[a0.x].wwww, r7
L281:
    mul r7, c95.zzzz, r7
L282:
