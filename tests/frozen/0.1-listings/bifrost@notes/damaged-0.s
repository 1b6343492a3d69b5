.clause ds(0) osrb continue elide next_?3 dwb(0, 1, 2, 3, 4, 5, 7) {header.0-10=0x63c, header.13-14=3, header.44=1, header.staging=0x3b}
    .ports read(r16, r47, -) write(r15, r23) fau(u48)
    .raw 0x15001f
    .raw 0xe6b4e
.clause ds(6) osrb bb ?14 next_?4 dwb(5, 6, 7) {header.0-10=0x7a8, header.13-14=2, header.44=1}
    .ports read(r24, r52, -) write(-, -) fau(k5, 0x3) {words.reg3=4, words.reg2=0x22, words.ctrl=0xe}
    .raw 0x3feaee
    .raw 0xd4003
.clause ds(4) continue ?1 next_64 dwb(0, 2, 3, 5, 7) {header.0-10=0x404, header.13-14=3, header.39=1, header.44=1, header.staging=0x39}
    .ports read(r38, r59, -) write(-, -) fau(u103) {words.reg3=0x1f, words.reg2=0x2f, words.ctrl=0xe}
    .raw 0x7c51fd
    .raw 0x6f83f
.clause ds(2) ?3 next_load dwb(0, 1, 2, 3, 4, 5, 6) {header.0-10=3, header.13-14=3, header.39=1, header.44=1, header.staging=0x39}
    .ports read(r22, r63, -) write(-, -) fau(u89) {words.reg3=0x3a, words.reg2=0xf, words.ctrl=0xb}
    .raw 0x307619
    .raw 0xda478
.clause ds(6) bb ?1 elide cond next_store dwb(0, 5, 7) {header.0-10=0x19, header.13-14=3, header.39=1, header.44=1, header.staging=0x2f}
    .ports read(r10, r57, -) write(-, -) fau(k4, 0xe) {words.reg3=0xe, words.reg2=0x38, words.ctrl=0xe}
    .raw 0x1d77ff
    .raw 0x69a00
.clause ds(1) ?2 next_?7 dwb(0, 5, 6) {header.0-10=0x29f, header.13-14=2, header.39=1, header.44=1, header.staging=0x10}
    .ports read(r3, r33, -) write(r60, -) fau(?20) {words.reg2=0x17}
    .raw 0x1512a0
    .raw 0x3ffff
.clause ds(3) bb continue ?14 next_?1 dwb(0, 1, 2, 3, 4, 5, 7) {header.0-10=0x61d, header.13-14=3, header.staging=0x39}
    .ports read(-, -, r7) write(-, -) fau(u118) {words.reg3=0x3f, words.reg0=0x14, words.reg1=0x13}
    .raw 0x7b11c0
    .raw 0xc215e
.clause ds(1) continue ?13 next_?3 dwb(3, 6, 7) {header.0-10=0x30a, header.39=1, header.staging=0x20}
    .ports read(r38, -, -) write(r8, -) fau(u51) {words.reg1=0x25}
    .raw 0x3ff4d7
    .raw 0x34296
.clause ds(4) osrb bb continue cond dwb(0, 3, 5, 7) {header.0-10=0x7ff, header.13-14=1, header.staging=0x25}
    .ports read(r8, r37, -) write(-, -) fau(u103) {words.reg2=0x34, words.ctrl=2}
    .raw 0x7feb7c
    .raw 0xebfed
.clause ds(3) ?14 next_64 dwb(3, 6) {header.0-10=0x4fc, header.39=1, header.44=1, header.staging=0x38}
    .ports read(r3, r15, r14) write(r53, -) fau(u104)
    .raw 0x7f58b5
    .raw 0x3f32d
.clause ds(6) osrb load elide cond next_?14 dwb(6) {header.0-10=4, header.13-14=3, header.39=1, header.staging=7}
    .ports read(r13, r48, -) write(-, r0) fau(#0) {words.reg2=0x18}
    .raw 0x632be8
    .raw 0xb7813
.clause ds(2) osrb continue 64 elide cond next_?7 dwb(6, 7) {header.0-10=0x5ff, header.13-14=2, header.39=1, header.staging=2}
    .ports read(-, -, -) write(-, -) fau(u24) {pairs.reg2=9, pairs.reg3=9, pairs.reg0=4, pairs.reg1=3, pairs.ctrl=0}
    .raw 0x4106ff
    .raw 0x3ffea
.clause ds(4) continue load elide cond next_?14 dwb(2, 4, 5, 7) {header.0-10=0x631, header.39=1, header.44=1, header.staging=0x10}
    .ports read(r4, r13, -) write(-, -) fau(u127) {words.reg3=0x2c, words.reg2=0x1f, words.ctrl=0xa}
    .raw 0x5d86b0
    .raw 0x57fdb
.clause ds(3) osrb bb ?14 elide cond next_?14 dwb(1, 2, 3, 5, 6) {header.0-10=0x69d, header.13-14=1, header.39=1, header.44=1, header.staging=0x24}
    .ports read(r41, r43, r12) write(-, -) fau(u76)
    .raw 0x084529
    .raw 0xac037
.clause ds(4) osrb bb continue ?3 cond next_load dwb(0, 1, 2, 3, 4, 5) {header.0-10=0x7d7, header.44=1, header.staging=0x38}
    .ports read(r11, r36, -) write(r2, -) fau(k4, 0x2) {words.reg2=8}
    .raw 0x0bf338
    .raw 0x08bb1
.clause ds(2) osrb bb continue ?14 elide next_?14 dwb(1, 2, 3, 4, 6) {header.0-10=0x533, header.13-14=3, header.39=1, header.staging=0x18}
    .ports read(r26, r60, -) write(-, -) fau(u75) {words.reg3=0x2b, words.reg2=0x19, words.ctrl=0xe}
    .raw 0x5ff364
    .raw 0xfc7e2
.clause ds(4) bb ?14 elide next_?11 dwb(0, 1, 2, 3, 4, 5, 7) {header.0-10=0x211, header.13-14=1, header.44=1, header.staging=0x3a}
    .ports read(r0, -, -) write(r36, -) fau(k3, 0xc) {words.reg2=3, words.reg1=0x24}
    .raw 0x0b4040
    .raw 0x7b880
.clause ds(3) continue ?3 elide cond dwb(1, 2, 3, 6) {header.0-10=0x34e, header.13-14=1, header.39=1, header.44=1, header.staging=0x28}
    .ports read(r14, r21, -) write(-, -) fau(u107) {words.reg3=0x2a, words.reg2=0xb, words.ctrl=2}
    .raw 0x3d759a
    .raw 0x6dfb7
.clause ds(0) osrb bb continue ?10 cond next_?2 dwb(2, 5, 7) {header.0-10=0x103, header.13-14=2, header.44=1, header.staging=0xd}
    .ports read(r40, r45, r39) write(-, r63) fau(u8)
    .raw 0x7d3fe9
    .raw 0x45a90
.clause ds(7) bb ?3 next_?9 dwb(5, 6, 7) {header.0-10=0x4ee, header.39=1}
    .ports read(r0, r45, -) write(r63, -) fau(k3, 0x5) {words.reg2=3}
    .raw 0x1fe8a0
    .raw 0xf31ea
.clause ds(6) osrb ?12 cond next_?3 dwb(0, 2, 3, 5) {header.0-10=7, header.13-14=2, header.44=1, header.staging=0x36}
    .ports read(r28, r35, -) write(r12, r0) fau(k1, 0x2)
    .raw 0x63f2ff
    .raw 0x1003f
.clause ds(6) osrb bb continue store elide next_?7 dwb(1, 2, 3, 5) {header.0-10=0x78a, header.13-14=3, header.staging=0x11}
    .ports read(r11, r51, -) write(-, -) fau(u35) {words.reg3=0xf, words.reg2=0x20, words.ctrl=0xe}
    .raw 0x5ea0f9
    .raw 0x3889d
.clause ds(2) osrb bb continue ?14 elide cond next_?13 dwb(0, 1, 2, 3, 4, 5, 7) {header.0-10=0x4a0, header.13-14=1, header.39=1, header.44=1, header.staging=0x3e}
    .ports read(r16, r50, -) write(-, -) fau(u127) {words.reg3=0x2d, words.reg2=3, words.ctrl=0xe}
    .raw 0x5e1985
    .raw 0xe1016
.clause ds(7) bb continue ?14 elide cond next_64 dwb(0, 1, 2, 3, 4, 6, 7) {header.0-10=0x6cd, header.13-14=2, header.staging=0x3f}
    .ports read(r20, r50, -) write(-, -) fau(k5, 0x9) {words.reg3=0x14, words.reg2=4, words.ctrl=0xa}
    .raw 0x2b6f52
    .raw 0x03ac8
.clause ds(2) bb ?8 cond next_?14 dwb(1, 2, 5, 6, 7) {header.0-10=0x116, header.13-14=2, header.39=1, header.44=1, header.staging=0x27}
    .ports read(r0, r32, -) write(r63, -) fau(u86) {words.reg2=2}
    .raw 0x305fe0
    .raw 0xdf10f
.clause ds(0) osrb bb continue ?1 cond dwb(0, 1, 2, 3, 7) {header.0-10=0x7f2, header.44=1, header.staging=0x29}
    .ports read(r11, r17, r5) write(-, r34) fau(u40)
    .raw 0x4956fa
    .raw 0x62d8b
.clause ds(0) osrb bb ?8 elide cond next_?12 dwb(2, 4) {header.0-10=0x528, header.13-14=3, header.44=1, header.staging=0x17}
    .ports read(r23, r45, r36) write(r15, -) fau(k5, 0x9)
    .raw 0x6da37a
    .raw 0xe8fff
.clause ds(6) osrb bb continue load elide next_?14 dwb(0, 3, 4, 7) {header.0-10=0x7fb, header.13-14=2, header.39=1, header.staging=0x1b}
    .ports read(r48, r56, -) write(r30, -) fau(?16) {words.reg2=0x3e, words.ctrl=9}
    .raw 0x400595
    .raw 0x340d8
.clause ds(4) osrb bb continue ?2 cond next_?3 dwb(0, 2, 5, 6) {header.0-10=0x2e9, header.13-14=1, header.44=1, header.staging=0x29}
    .ports read(r0, -, -) write(-, -) fau(u127) {words.reg2=0xc, words.reg1=0}
    .raw 0x7d5260
    .raw 0xb91c7
.clause ds(6) bb continue ?10 next_?13 dwb(1, 3, 4, 7) {header.0-10=0x5ff, header.13-14=2, header.39=1, header.44=1, header.staging=0x31}
    .ports read(r40, r44, -) write(-, -) fau(u127) {words.reg2=0x20, words.ctrl=0xe}
    .raw 0x0f68e5
    .raw 0x67100
.clause ds(3) bb continue ?12 next_?7 dwb(3, 5) {header.0-10=0x7e4, header.13-14=1}
    .ports read(r10, r24, -) write(-, -) fau(u70) {words.reg3=0x20, words.reg2=0x33, words.ctrl=0xa}
    .raw 0x212012
    .raw 0x30600
.clause ds(0) bb ?8 dwb(0, 1, 4) {header.0-10=0x2fd, header.13-14=1, header.39=1, header.staging=0x31}
    .ports read(r3, r9, -) write(-, -) fau(?3) {words.reg3=4, words.reg2=0x39}
    .raw 0x064b74
    .raw 0x3bffa
.clause ds(3) osrb bb 64 elide next_64 dwb(0, 1, 2, 4, 7) {header.0-10=0x72, header.13-14=3, header.39=1, header.44=1, header.staging=1}
    .ports read(-, -, -) write(-, -) fau(u48) {pairs.reg2=0xe, pairs.reg3=9, pairs.reg0=2, pairs.reg1=0x1c, pairs.ones=0, pairs.ctrl=0x1f}
    .raw 0x131fe0
    .raw 0x9ffc0
.clause ds(2) bb continue ?2 next_?13 dwb(0, 2, 3, 5, 6, 7) {header.0-10=0x18, header.13-14=1, header.staging=0x36}
    .ports read(r0, r34, -) write(-, -) fau(u75) {words.ctrl=0xa}
    .raw 0x30111f
    .raw 0x8681e
.clause ds(7) osrb bb continue 64 elide cond next_?1 dwb(4) {header.0-10=0x60d, header.13-14=2, header.staging=0xc}
    .ports read(r0, r48, r0) write(r32, -) fau(k4, 0x3) {pairs.ones=2}
    .raw 0x205fe1
    .raw 0x97080
.clause ds(6) ?4 elide cond next_store dwb(0, 2, 3, 4, 5) {header.0-10=0x100, header.39=1, header.44=1, header.staging=0x37}
    .ports read(r19, r63, -) write(-, -) fau(u25) {words.reg2=8, words.ctrl=0xb}
    .raw 0x4c321f
    .raw 0xc10e1
.clause ds(5) osrb bb continue ?10 elide cond next_?10 dwb(0, 1, 2, 3, 4, 6, 7) {header.0-10=0x39, header.13-14=3, header.44=1, header.staging=0x3f}
    .ports read(r16, r62, -) write(-, r25) fau(k1, 0xf) {words.reg2=0x34, words.ctrl=0xd}
    .raw 0x10b998
    .raw 0xf05e2
.clause ds(7) osrb bb continue ?3 elide dwb(0, 1, 3, 5, 6, 7) {header.0-10=0x3dc, header.staging=0x11}
    .ports read(-, -, -) write(-, -) fau(u117) {words.reg3=0x10, words.reg2=0xf, words.reg1=0x3b}
    .raw 0x07ca08
    .raw 0x00900
.clause ds(6) osrb bb continue ?12 elide cond next_?2 dwb(6) {header.0-10=0x500, header.13-14=3, header.staging=7}
    .ports read(r24, r55, -) write(-, -) fau(#0) {words.reg3=0x2f, words.reg2=4, words.ctrl=2}
    .raw 0x27b113
    .raw 0xa055f
.clause ds(2) osrb continue ?14 elide next_load dwb(3, 7) {header.0-10=0x559, header.44=1, header.staging=0x14}
    .ports read(r52, r63, r1) write(-, r57) fau(k0, 0xb)
    .raw 0x589f79
    .raw 0x30034
.clause ds(6) osrb bb ?4 next_load dwb(0, 2, 3, 4, 6, 7) {header.0-10=0x59d, header.44=1, header.staging=0xb}
    .ports read(r6, r28, -) write(-, -) fau(k4, 0x0) {words.reg3=0x24, words.reg2=0x38, words.ctrl=2}
    .raw 0x7dec1e
    .raw 0x8a3b7
.clause ds(0) ?12 next_?4 dwb(2, 3, 4, 5, 6) {header.0-10=0x1f, header.39=1, header.44=1, header.staging=5}
    .ports read(r35, r61, -) write(-, -) fau(k3, 0x7) {words.reg3=0x1a, words.reg2=6}
    .raw 0x4916b2
    .raw 0x9ffe9
.clause ds(5) bb continue ?7 elide cond next_?2 dwb(1, 2, 3, 4) {header.0-10=0x4a2, header.13-14=3, header.44=1, header.staging=0x13}
    .ports read(r4, r12, -) write(-, -) fau(u106) {words.reg3=0x3e, words.reg2=5}
    .raw 0x5ffff5
    .raw 0x21eee
.clause ds(5) ?14 elide cond next_64 dwb(0, 1, 3, 6) {header.0-10=6, header.13-14=1, header.39=1, header.44=1, header.staging=0x23}
    .ports read(r8, r22, -) write(-, -) fau(k2, 0x6) {words.reg3=0x29, words.reg2=0x33, words.ctrl=0xe}
    .raw 0x351462
    .raw 0xaefdb
.clause ds(0) continue ?4 elide next_?4 dwb(3) {header.0-10=0x492, header.13-14=2, header.staging=0x3b}
    .ports read(r16, r21, -) write(-, r33) fau(#0) {words.reg2=2, words.ctrl=0xd}
    .raw 0x0d7ffd
    .raw 0xf157b
.clause ds(7) osrb bb ?2 next_?7 dwb(1, 2, 6, 7) {header.0-10=0x1a, header.13-14=1, header.39=1, header.staging=0x2e}
    .ports read(r16, r63, -) write(-, -) fau(u127) {words.reg3=0x28, words.reg2=2, words.ctrl=0xb}
    .raw 0x7cbff9
    .raw 0x49a1f
.clause ds(3) bb continue store next_?4 dwb(0, 1, 3, 5, 6, 7) {header.0-10=0x7ff, header.44=1, header.staging=0x1a}
    .ports read(r17, r63, -) write(-, r63) fau(?16) {words.reg2=0x1b}
    .raw 0x169e90
    .raw 0x9c900
.clause ds(7) ?3 next_?3 dwb(1, 5, 6, 7) {header.0-10=0x64c, header.39=1}
    .ports read(r18, r35, -) write(-, r63) fau(u72) {words.reg2=0x1f, words.ctrl=0xd}
    .raw 0x1ff8d2
    .raw 0xb7880
.clause ds(1) osrb bb ?3 elide cond next_?7 dwb(0, 2, 4) {header.0-10=0x3d0, header.13-14=3, header.44=1, header.staging=0x2f}
    .ports read(r7, r35, r17) write(-, r45) fau(u97)
    .raw 0x1ffeb6
    .raw 0x25d80
.clause ds(5) osrb ?9 next_?3 dwb(1, 2, 4, 5, 6, 7) {header.0-10=0x1f, header.13-14=3, header.44=1, header.staging=0x1f}
    .ports read(r34, r44, -) write(r12, -) fau(u85) {words.reg2=6}
    .raw 0x72346e
    .raw 0x1d13f
.clause ds(0) ?8 next_?4 dwb(3, 4) {header.0-10=0xfb, header.13-14=1, header.44=1, header.staging=0x12}
    .ports read(r18, r19, -) write(-, -) fau(k3, 0x6) {words.reg3=3, words.reg2=0x3e, words.ctrl=0xa}
    .raw 0x660a87
    .raw 0xdbbb7
.clause ds(2) elide next_?1 dwb(0, 3, 5, 6) {header.0-10=7, header.44=1, header.staging=0x10}
    .ports read(r58, r63, -) write(-, -) fau(u96) {words.reg3=0x3f, words.reg2=0x37, words.ctrl=0xa}
    .raw 0x58c152
    .raw 0x23fd7
.clause ds(7) osrb bb ?7 elide cond dwb(0, 1, 4, 5, 6, 7) {header.0-10=0x5fc, header.13-14=3, header.44=1, header.staging=0x3f}
    .ports read(r21, r54, -) write(-, r59) fau(?17) {words.reg2=0xb}
    .raw 0x61dff2
    .raw 0xbefff
.clause ds(0) bb continue ?8 next_load dwb(3) {header.0-10=0x45b, header.39=1, header.staging=0x10}
    .ports read(r8, -, -) write(-, -) fau(#0) {words.reg3=0x3f, words.reg2=0xb, words.reg1=0}
    .raw 0x0f6dc0
    .raw 0xf8d00
.clause ds(0) ?3 elide cond next_?2 dwb(1, 2, 5) {header.13-14=2, header.39=1, header.staging=0x23}
    .ports read(r17, r45, -) write(-, -) fau(#0) {words.reg3=4, words.reg2=0x2b, words.ctrl=0xe}
    .raw 0x5e9aff
    .raw 0x60219
.clause ds(5) bb ?4 cond next_store dwb(1, 2, 4, 5, 7) {header.0-10=0x580, header.staging=0x16}
    .ports read(r31, r39, -) write(-, -) fau(blend_descriptor_1) {words.reg3=0x22, words.reg2=0x3c, words.ctrl=7}
    .raw 0x00105c
    .raw 0xa178e
.clause ds(6) ?14 next_?10 dwb(3, 5, 7) {header.0-10=0x74b, header.13-14=1, header.39=1, header.44=1, header.staging=0x30}
    .ports read(r2, -, -) write(-, -) fau(u127) {words.reg3=0x33, words.reg2=1, words.reg1=0}
    .raw 0x273897
    .raw 0xda30e
.clause ds(3) osrb ?7 elide {header.0-10=0x7dd, header.13-14=1, header.staging=0x34}
    .ports read(r0, r59, r6) write(r57, -) fau(u41)
    .raw 0x7412d2
    .raw 0x4e79e
.clause ds(0) osrb elide next_?12 dwb(0, 1, 2, 3, 4) {header.0-10=0x1e, header.13-14=3, header.44=1, header.staging=0x3f}
    .ports read(r31, r49, -) write(-, -) fau(?24) {words.reg3=0x33, words.reg2=0x3b, words.ctrl=0xa}
    .raw 0x0012d7
    .raw 0xabfce
.clause ds(1) bb continue 64 next_64 dwb(1, 3, 4, 7) {header.0-10=0x7e7, header.39=1, header.44=1, header.staging=0x18}
    .ports read(-, -, -) write(-, -) fau(?4) {pairs.reg2=0x1f, pairs.reg3=0x17, pairs.reg0=5, pairs.reg1=1, pairs.ctrl=0, pairs.ones=4}
    .raw 0x431316
    .raw 0x087cf
.clause ds(3) osrb continue dwb(0, 1, 2, 3, 4, 5, 6, 7) {header.0-10=0x3f, header.13-14=3, header.staging=0x3b}
    .ports read(r59, r63, r59) write(-, -) fau(u22) {words.reg3=0x3f}
    .raw 0x7fffee
    .raw 0x9ea07
.clause ds(7) bb ?13 elide cond dwb(1, 2, 5, 6, 7) {header.0-10=0x6f4, header.13-14=1, header.39=1, header.44=1, header.staging=0x28}
    .ports read(r58, r63, r47) write(-, -) fau(u127) {words.reg3=0x2a}
    .raw 0x22c110
    .raw 0x70037
.clause ds(1) osrb bb continue ?12 elide cond dwb(0, 3, 5, 6, 7) {header.0-10=0x657, header.13-14=3, header.39=1, header.44=1, header.staging=7}
    .ports read(r48, r63, -) write(-, -) fau(k4, 0x0) {words.reg3=0x33, words.reg2=0x3f, words.ctrl=0xe}
    .raw 0x158fff
    .raw 0xa4f24
.clause ds(7) osrb bb continue 64 next_?13 dwb(3, 5, 6, 7) {header.0-10=0x7ff, header.39=1, header.staging=0x1d}
    .ports read(-, -, -) write(-, -) fau(k3, 0xf) {pairs.reg2=1, pairs.reg3=0xd, pairs.reg0=7, pairs.reg1=0x17, pairs.ctrl=1, pairs.ones=4}
    .raw 0x76ee50
    .raw 0x5d93f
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
