.org 0x1000
.clause ds(7) osrb bb continue elide cond dwb(0, 1, 2, 4, 5, 6, 7) {header.0-10=0x5e1, header.13-14=2, header.staging=7}
    .ports read(r40, r45, r27) write(-, r35) fau(u74)
    .raw 0x12e6a1
    .raw 0x73ff5
.clause ds(5) osrb bb elide cond dwb(0, 1, 2, 3, 4, 5, 6) {header.0-10=0x6df, header.13-14=1, header.staging=0x3b}
    .ports read(r7, r18, -) write(-, -) fau(u39) {words.reg3=0xc, words.reg2=0x20, words.ctrl=7}
    .raw 0x07aecc
    .raw 0x9d093
.clause ds(1) bb continue load next_?2 dwb(0, 1, 3, 4, 6, 7) {header.0-10=0x3f4, header.13-14=3, header.44=1, header.staging=0x3f}
    .ports read(r25, r54, -) write(-, r34) fau(k1, 0xd) {words.reg2=0x10, words.ctrl=0xd}
    .raw 0x5fe019
    .raw 0xb7c4d
.clause ds(0) bb ?2 elide cond dwb(0, 1, 2, 3, 4, 5) {header.0-10=0x44d, header.13-14=2, header.staging=0x39}
    .ports read(r14, r31, -) write(-, -) fau(k1, 0x6) {words.reg3=0x3f, words.reg2=0x23, words.ctrl=7}
    .raw 0x092ae7
    .raw 0x58840
.clause ds(3) ?12 next_64 dwb(0, 2, 3, 5, 6, 7) {header.0-10=0xa, header.39=1, header.44=1}
    .ports read(r7, r54, -) write(-, r60) fau(u73) {words.reg2=0x1d, words.ctrl=0xd}
    .raw 0x5fe0dc
    .raw 0x210f4
.clause ds(6) osrb bb continue 64 cond next_64 dwb(0, 1, 2, 3, 4, 6, 7) {header.0-10=0x59f, header.13-14=1, header.39=1, header.44=1, header.staging=0x3e}
    .ports read(-, -, -) write(-, -) fau(#0) {pairs.reg3=0x10, pairs.reg0=0xd, pairs.reg1=0x1a, pairs.ctrl=0xa, pairs.ones=0}
    .raw 0x3a041e
    .raw 0xff733
.clause ds(2) bb continue ?4 elide next_?3 dwb(0, 1, 2, 3, 5, 7) {header.0-10=0x463, header.13-14=1, header.39=1, header.staging=0x34}
    .ports read(r0, r56, -) write(r0, -) fau(k5, 0xe) {words.reg2=0x30}
    .raw 0x37cba0
    .raw 0x4dd3b
.clause ds(0) osrb ?12 cond next_?2 dwb(0, 1, 3, 4) {header.0-10=0x7f4, header.13-14=3, header.39=1, header.staging=0x13}
    .ports read(r23, r63, -) write(r45, -) fau(k1, 0x5) {words.reg2=0x1d, words.ctrl=9}
    .raw 0x39c132
    .raw 0xf0039
.clause ds(7) ?12 elide next_?4 dwb(1, 2, 7) {header.0-10=0x575, header.13-14=1, header.39=1, header.staging=0x21}
    .ports read(r3, r34, -) write(-, -) fau(#0) {words.reg2=4, words.ctrl=0xe}
    .raw 0x0a5fff
    .raw 0x91bf1
.clause ds(0) ?12 elide next_64 dwb(0, 1, 3, 4, 5, 6) {header.0-10=0x225, header.39=1, header.44=1, header.staging=8}
    .ports read(r0, r10, -) write(-, -) fau(?28) {words.reg3=0x19, words.ctrl=0xb, words.reg2=0}
    .raw 0x1ef677
    .raw 0x58000
.clause ds(6) osrb ?1 elide cond next_?2 dwb(2, 3, 4, 5) {header.0-10=0x417, header.13-14=1, header.44=1, header.staging=2}
    .ports read(r36, r56, -) write(r42, r7) fau(u16)
    .raw 0x6f4c9f
    .raw 0x04b5d
.clause ds(0) bb ?14 elide cond next_64 dwb(0, 4, 5, 7) {header.0-10=0xd1, header.13-14=1, header.39=1, header.44=1, header.staging=0x2e}
    .ports read(r53, r63, -) write(-, -) fau(u120) {words.reg3=0x3f, words.reg2=0x3b, words.ctrl=2}
    .raw 0x7ffff3
    .raw 0xbdad9
.clause ds(0) osrb continue ?11 cond next_load dwb(0, 2, 3, 4, 5, 6, 7) {header.0-10=0x7df, header.staging=0x31}
    .ports read(r31, r36, -) write(r38, -) fau(u106) {words.reg2=0x3f}
    .raw 0x441497
    .raw 0x5933b
.clause ds(4) osrb bb ?7 elide cond next_?1 dwb(5, 7) {header.0-10=0x5c1, header.13-14=3, header.39=1, header.staging=3}
    .ports read(r31, r59, -) write(-, -) fau(u3) {words.reg3=0x19, words.reg2=0x3e}
    .raw 0x234406
    .raw 0xd8320
.clause ds(7) osrb bb ?3 cond next_?1 dwb(0, 1, 3, 5, 6, 7) {header.0-10=0x2d4, header.13-14=1, header.39=1, header.staging=0x1b}
    .ports read(r0, r4, -) write(-, r53) fau(#0) {words.reg2=3}
    .raw 0x3dc096
    .raw 0xa5a04
.clause ds(3) bb continue ?12 next_64 dwb(0, 3, 5, 6) {header.0-10=0x7f0, header.13-14=3, header.39=1, header.44=1, header.staging=0x2c}
    .ports read(r5, r28, -) write(-, r53) fau(#0) {words.reg2=0x1e, words.ctrl=0xd}
    .raw 0x13000c
    .raw 0xb5f40
.clause ds(6) ?13 cond next_?14 dwb(5, 6) {header.0-10=0x7ca, header.44=1, header.staging=7}
    .ports read(r16, r33, -) write(-, r57) fau(u89) {words.reg2=1, words.ctrl=0xd}
    .raw 0x114006
    .raw 0x96180
.clause ds(3) osrb bb continue ?9 elide next_?10 dwb(0, 4, 6, 7) {header.0-10=0x603, header.44=1, header.staging=0x17}
    .ports read(r26, r34, -) write(r51, -) fau(u127) {words.reg2=0x28, words.ctrl=9}
    .raw 0x001cc1
    .raw 0x21bc0
.clause ds(4) osrb bb continue ?10 elide cond next_store dwb(5) {header.0-10=0x718, header.13-14=3, header.staging=0x3e}
    .ports read(r3, r15, -) write(-, -) fau(u15) {words.reg3=0x1c, words.reg2=0x2f, words.ctrl=7}
    .raw 0x001fed
    .raw 0xafff9
.clause ds(3) osrb ?9 elide cond next_?3 dwb(0, 1, 2, 3, 4, 5, 6) {header.0-10=0xbf, header.13-14=3, header.39=1, header.staging=0x3f}
    .ports read(r1, r21, -) write(-, -) fau(u85) {words.reg2=0x14, words.ctrl=0xb}
    .raw 0x337e15
    .raw 0xdf097
.clause ds(0) bb continue ?12 elide cond next_?4 dwb(1, 2) {header.0-10=0x620, header.39=1, header.staging=0x2b}
    .ports read(r17, r55, -) write(r33, -) fau(k4, 0x9) {words.reg2=0x34, words.ctrl=9}
    .raw 0x72dbfa
    .raw 0x63cc2
.clause ds(0) osrb bb continue ?8 elide cond next_?2 dwb(0, 1, 2, 3, 4) {header.0-10=0x1f1, header.13-14=1, header.39=1, header.44=1, header.staging=0x3b}
    .ports read(r0, r0, r2) write(-, -) fau(u21) {words.reg3=0x27, words.ctrl=0xc}
    .raw 0x5693db
    .raw 0xad05f
.clause ds(3) osrb 64 elide cond next_?2 dwb(1, 3, 5, 7) {header.0-10=0x572, header.13-14=3, header.44=1, header.staging=0x13}
    .ports read(-, -, -) write(-, -) fau(k4, 0x0) {pairs.reg2=0x13, pairs.reg3=0x10, pairs.reg0=0xf, pairs.reg1=0x15, pairs.ctrl=0x1e, pairs.ones=4}
    .raw 0x0ce843
    .raw 0xe86d6
.clause ds(0) bb ?12 next_64 dwb(2, 4) {header.0-10=0x7f4, header.13-14=3, header.39=1, header.44=1, header.staging=0x1f}
    .ports read(r45, r59, r4) write(-, -) fau(k1, 0x7) {words.reg3=0x19}
    .raw 0x03cb7e
    .raw 0x1e680
.clause ds(0) bb continue ?12 elide next_64 dwb(7) {header.0-10=0x7ee, header.39=1, header.44=1}
    .ports read(r32, r60, r62) write(-, -) fau(u79) {words.reg3=0x2f}
    .raw 0x0b3839
    .raw 0x8fb79
.clause ds(0) osrb bb ?1 elide cond dwb(1, 5) {header.0-10=0x4db, header.13-14=1, header.staging=0x18}
    .ports read(r31, r56, -) write(-, -) fau(#0) {words.reg3=0x17, words.reg2=4, words.ctrl=0xb}
    .raw 0x4117ff
    .raw 0x89a63
.clause ds(6) osrb bb ?3 cond dwb(6, 7) {header.0-10=0x6f3, header.13-14=2, header.staging=1}
    .ports read(r59, r63, r33) write(-, -) fau(u15) {words.reg3=0x33, words.ctrl=0xc}
    .raw 0x189124
    .raw 0x27bf4
.clause ds(4) bb ?9 next_?2 dwb(0, 1, 2, 3, 6) {header.0-10=0x200, header.39=1, header.44=1}
    .ports read(r16, r63, -) write(r62, r35) fau(u75)
    .raw 0x5a3ffb
    .raw 0x834c6
.clause ds(0) osrb bb continue load elide cond next_load dwb(0, 1, 2, 3, 4) {header.0-10=0x7e0, header.13-14=3, header.39=1, header.staging=0x3f}
    .ports read(r16, r63, -) write(-, -) fau(k4, 0xa) {words.ctrl=0xe}
    .raw 0x7c4fa3
    .raw 0x230c1
.clause ds(3) continue ?10 cond next_?1 dwb(0, 1, 2, 3, 4, 5, 6, 7) {header.0-10=0x7e9, header.staging=0x3d}
    .ports read(r12, r43, r33) write(-, -) fau(k3, 0x9) {words.reg3=0x3d, words.ctrl=0xc}
    .raw 0x27aae2
    .raw 0x3c03a
.clause ds(6) osrb bb continue ?7 cond next_?7 dwb(2, 3, 4, 6) {header.0-10=0x51c, header.13-14=3, header.44=1, header.staging=0x24}
    .ports read(r41, r48, -) write(-, r1) fau(u127) {words.reg2=0x24}
    .raw 0x7fe00e
    .raw 0x2b091
.clause ds(1) bb continue ?11 next_?12 dwb(1, 2, 3, 4, 6) {header.0-10=0x2a0, header.39=1, header.44=1}
    .ports read(r0, r13, -) write(-, r63) fau(k2, 0xf) {words.reg2=0x13, words.ctrl=0xd}
    .raw 0x34d6fb
    .raw 0xe3c2c
.clause ds(5) ?1 elide cond next_?1 dwb(0, 1, 3, 6) {header.0-10=0x7c8, header.staging=0xf}
    .ports read(r32, r50, -) write(r60, r13) fau(u114)
    .raw 0x124a5f
    .raw 0xb3fc0
.clause ds(5) bb ?4 cond next_?13 dwb(0, 1, 2, 3, 4, 6) {header.0-10=0x7bf, header.13-14=3, header.staging=0x1d}
    .ports read(r15, r41, -) write(r7, -) fau(u34) {words.reg2=0x3c, words.ctrl=9}
    .raw 0x5249ac
    .raw 0x1c630
.clause ds(1) continue ?14 elide next_64 dwb(0, 1, 2, 3, 4, 5) {header.0-10=0x435, header.13-14=2, header.39=1, header.44=1, header.staging=0x3b}
    .ports read(r9, r46, r63) write(-, -) fau(k5, 0xc) {words.reg3=0xe, words.ctrl=0xc}
    .raw 0x7e29e4
    .raw 0xa7fff
.clause ds(3) osrb continue ?13 elide next_?8 dwb(1, 4, 7) {header.0-10=0x2a6, header.13-14=2, header.staging=9}
    .ports read(r18, r63, -) write(-, -) fau(k5, 0xa) {words.reg3=0x1e, words.ctrl=7, words.reg2=0}
    .raw 0x02a527
    .raw 0x2b0c0
.clause ds(0) ?8 next_?12 {header.0-10=0x2e, header.39=1}
    .ports read(r6, r62, -) write(-, r36) fau(u127) {words.reg2=5, words.ctrl=0xd}
    .raw 0x590097
    .raw 0x6ad81
.clause ds(6) next_?4 dwb(1, 3) {header.0-10=0x14, header.39=1, header.staging=0x38}
    .ports read(r18, r35, r51) write(r63, -) fau(u16)
    .raw 0x69d1d9
    .raw 0x63cc0
.clause ds(2) osrb continue ?4 next_?11 dwb(4, 5) {header.0-10=0x3ff, header.13-14=2, header.39=1, header.staging=0x10}
    .ports read(r21, r39, -) write(-, -) fau(u71) {words.reg3=0x1b, words.reg2=0x3d, words.ctrl=2}
    .raw 0x35efa0
    .raw 0xa3280
.clause ds(6) osrb bb continue ?7 cond next_?2 dwb(1, 3, 4) {header.0-10=0x65e, header.13-14=2, header.39=1, header.44=1, header.staging=0xf}
    .ports read(r4, r10, -) write(r61, -) fau(u86) {words.reg2=0xa, words.ctrl=9}
    .raw 0x6ff1c8
    .raw 0x1ffd1
.clause ds(5) bb continue ?1 elide dwb(0, 1, 3, 6) {header.0-10=0x688, header.13-14=2, header.staging=0x3c}
    .ports read(r9, r46, -) write(-, -) fau(u75) {words.reg3=0x3b, words.reg2=0xa, words.ctrl=0xb}
    .raw 0x0f044e
    .raw 0x356d2
.clause ds(4) osrb ?11 elide cond next_?2 dwb(0, 1, 2, 3, 4) {header.0-10=0x18, header.13-14=3, header.39=1, header.44=1, header.staging=0x37, 226-252=0x7de3ea9}
    .ports read(r11, r55, -) write(-, -) fau(k4, 0x0) {words.reg3=1, words.reg2=0x1c, words.ctrl=7}
    .raw 0x1c3895
    .raw 0x2ffd1
    .ports read(r31, r48, -) write(r60, r0) fau(blend_descriptor_0)
    .raw 0x393fe9
    .raw 0xe231c
.clause ds(7) osrb bb continue 64 elide cond next_?9 dwb(0, 4, 5, 6, 7) {header.0-10=0x48, header.13-14=3, header.staging=3}
    .ports read(-, -, -) write(-, -) fau(u44) {pairs.reg2=5, pairs.reg3=0xa, pairs.reg0=4, pairs.reg1=0x18, pairs.ctrl=5, pairs.ones=5}
    .raw 0x58a003
    .raw 0x3ab94
.clause ds(7) continue store cond next_?10 dwb(1, 2, 3, 5, 7) {header.0-10=0x338, header.13-14=3, header.44=1, header.staging=0x19}
    .ports read(r22, r36, -) write(r30, -) fau(u20) {words.reg2=0x19}
    .raw 0x4ef180
    .raw 0x96217
.clause ds(7) bb ?7 next_?10 dwb(2, 3, 4, 5, 6, 7) {header.0-10=0x3cb, header.39=1}
    .ports read(r10, r36, -) write(-, r0) fau(#0) {words.reg2=0x14, words.ctrl=0xd}
    .raw 0x5027df
    .raw 0x98979
.clause ds(3) bb continue ?3 next_?7 dwb(0, 1, 2, 3, 4, 5, 6, 7) {header.0-10=0x199, header.staging=0x38}
    .ports read(r44, r63, r58) write(-, -) fau(k3, 0xf) {words.reg3=0x19, words.ctrl=0xc}
    .raw 0x162e85
    .raw 0xfbb2f
.clause ds(2) osrb bb ?9 cond next_?8 dwb(0, 1, 2, 3, 4, 7) {header.0-10=0x1c0, header.13-14=3, header.44=1, header.staging=0x2b}
    .ports read(r15, r54, -) write(-, -) fau(u127) {words.reg2=0x10, words.ctrl=0xe}
    .raw 0x295fee
    .raw 0xa000e
.clause ds(2) bb ?12 elide cond next_?1 dwb(0, 7) {header.0-10=0x4a0, header.13-14=2, header.staging=0xb}
    .ports read(r33, r56, -) write(-, -) fau(k3, 0xd) {words.reg3=0x29, words.reg2=0x33, words.ctrl=7}
    .raw 0x74ecd6
    .raw 0x90e3f
.clause ds(5) osrb bb ?10 elide cond next_?8 dwb(0, 1, 6, 7) {header.0-10=0x6c0, header.13-14=3, header.staging=7}
    .ports read(r40, r56, -) write(-, -) fau(k5, 0xe) {words.reg3=0x13, words.reg2=0x15, words.ctrl=0xa}
    .raw 0x0f1b57
    .raw 0x234aa
.clause ds(0) osrb bb ?4 cond next_?8 dwb(0, 1, 2, 3) {header.0-10=0x309, header.13-14=1, header.39=1, header.44=1, header.staging=0x14}
    .ports read(r50, r54, -) write(-, -) fau(u75) {words.reg3=0x19, words.reg2=0x1a, words.ctrl=2}
    .raw 0x23d90f
    .raw 0x77ba3
.clause ds(5) osrb load elide next_?1 dwb(6) {header.0-10=0x11, header.13-14=1, header.staging=4}
    .ports read(r45, r61, -) write(r47, -) fau(k2, 0x5) {words.reg2=0x3a, words.ctrl=9}
    .raw 0x66dbbc
    .raw 0xa78bd
.clause ds(4) osrb ?9 elide cond next_?3 dwb(1, 2, 3, 5, 7) {header.0-10=0x45f, header.13-14=2, header.staging=0x21}
    .ports read(-, -, -) write(-, -) fau(u58) {words.reg3=0x20, words.reg2=0xc, words.reg0=0xa, words.reg1=0x1e}
    .raw 0x7353df
    .raw 0x7caa2
.clause ds(0) osrb continue ?12 next_store {header.0-10=0x5c2, header.13-14=2, header.39=1, header.staging=1}
    .ports read(r8, r33, -) write(-, -) fau(u107) {words.reg3=0x1a, words.reg2=0x3b, words.ctrl=0xb}
    .raw 0x61f72c
    .raw 0xcffc7
.clause ds(7) ?7 next_?10 dwb(0, 1, 3, 5, 6, 7) {header.0-10=0x74e, header.13-14=3, header.39=1, header.44=1, header.staging=0x34}
    .ports read(r31, r40, r62) write(-, -) fau(u122) {words.reg3=0x1e}
    .raw 0x58ca2a
    .raw 0x96314
.clause ds(7) osrb ?4 elide cond next_?14 dwb(0, 3, 4, 5, 6) {header.0-10=0xe2, header.13-14=2, header.39=1, header.staging=0x14}
    .ports read(r40, r48, -) write(r27, -) fau(k2, 0x3) {words.reg2=0x3c}
    .raw 0x14463c
    .raw 0xaffc0
.clause ds(4) osrb ?2 cond next_?12 dwb(1, 3, 5, 6) {header.0-10=0x4c4, header.13-14=3, header.44=1, header.staging=0x10}
    .ports read(r2, r52, -) write(-, r63) fau(k4, 0x7) {words.reg2=0x37, words.ctrl=0xd}
    .raw 0x62987a
    .raw 0xdddd5
.clause ds(7) osrb continue 64 elide next_64 dwb(2, 3, 4, 5, 6, 7) {header.0-10=0x680, header.13-14=2, header.39=1, header.44=1, header.staging=0x29}
    .ports read(-, -, -) write(-, -) fau(u96) {pairs.reg2=0x1f, pairs.reg3=0x1f, pairs.reg0=0xc, pairs.reg1=0x11, pairs.ctrl=0xc, pairs.ones=5}
    .raw 0x497f65
    .raw 0x8191f
.clause ds(5) ?1 next_?10 dwb(0, 1, 2, 3, 4, 5) {header.0-10=0x7de, header.13-14=3, header.39=1, header.staging=0x3c}
    .ports read(r56, r59, -) write(r61, r7) fau(k1, 0x6)
    .raw 0x6e801f
    .raw 0x07fd6
.clause ds(0) osrb bb continue next_?9 dwb(0, 1, 4) {header.0-10=0x33f, header.13-14=2, header.39=1, header.staging=0x14}
    .ports read(r13, r49, -) write(-, -) fau(u33) {words.reg3=0x10, words.reg2=0x34, words.ctrl=7}
    .raw 0x713af9
    .raw 0xfc03c
.clause ds(0) osrb continue ?8 next_?13 dwb(3, 4) {header.0-10=0x793, header.13-14=1, header.staging=0x35}
    .ports read(-, -, -) write(r28, -) fau(u95) {words.reg2=0x3d, words.reg0=0x1f}
    .raw 0x5fe000
    .raw 0x389ff
.clause ds(5) osrb ?7 elide cond next_load dwb(0, 1, 2, 3, 4, 6, 7) {header.0-10=0xfb, header.13-14=3, header.staging=7}
    .ports read(r61, r63, -) write(-, -) fau(u13) {words.reg3=0x36, words.reg2=0x3e, words.ctrl=2}
    .raw 0x6d8ddd
    .raw 0x8c007
.clause ds(6) continue ?14 next_?7 dwb(2, 5, 6) {header.0-10=0x44d, header.44=1}
    .ports read(r24, -, r6) write(-, -) fau(blend_descriptor_7) {words.reg3=0x3a}
    .raw 0x6bd960
    .raw 0x39bc8
.clause ds(4) bb continue ?2 elide next_?9 dwb(0, 1, 2, 3, 4, 7) {header.0-10=0x22d, header.13-14=1, header.44=1, header.staging=0x22}
    .ports read(r27, r63, r47) write(r63, -) fau(?3)
    .raw 0x097fe6
    .raw 0xa2740
    ; offset 0x400: no opcode or layout matches
    .bytes 0xdf, 0x0a, 0x77, 0xe1, 0x10, 0xe6, 0x00, 0xd2, 0x00, 0x7a, 0xff, 0x00, 0x89, 0x6c, 0x10, 0xff
    ; offset 0x410: no opcode or layout matches
    .bytes 0x5f, 0xb8, 0xf5, 0xb6, 0xff, 0xaa, 0xba, 0xad, 0x52, 0xff, 0x94, 0x94, 0xa8, 0xcd, 0xe0, 0x07
    ; offset 0x420: no opcode or layout matches
    .bytes 0x24, 0x20, 0xff, 0x51, 0x64, 0x2d, 0x50, 0x13, 0xe9, 0x94, 0x8d, 0x00, 0x00, 0xd0, 0xbe, 0x97
    ; offset 0x430: no opcode or layout matches
    .bytes 0x00, 0xb4, 0x26, 0xff, 0x96, 0x7a, 0x27, 0x00, 0x00, 0xa2, 0x0b, 0x8c, 0xe2, 0xa9, 0xb5, 0xf1
    ; offset 0x440: cut off by the end of the code
    .bytes 0xff, 0x00, 0x30
