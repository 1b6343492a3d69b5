.org 0x1000
.clause {header=0x7f71fdde1}
    .ports read(r23, r19, r27) write(-, r35) fau(u74)
    .raw 0x12e6a1
    .raw 0x73ff5
.clause {header=0x57fefaedf}
    .ports read(r7, r18, -) write(-, -) fau(u39) {reg2=0xc, reg3=0x20, ctrl=7}
    .raw 0x07aecc
    .raw 0x9d093
.clause {header=0x1231dbfc7bf4}
    .ports read(r25, r54, -) write(-, -) fau(k1, 0xd) {reg2=0x22, reg3=0x10, ctrl=0xd}
    .raw 0x5fe019
    .raw 0xb7c4d
.clause {header=0x103fe5cc4d}
    .ports read(r14, r31, -) write(-, -) fau(k1, 0x6) {reg2=0x3f, reg3=0x23, ctrl=7}
    .raw 0x092ae7
    .raw 0x58840
.clause {header=0x1fe3ed00000a}
    .ports read(r7, r54, -) write(-, -) fau(u73) {reg2=0x3c, reg3=0x1d, ctrl=0xd}
    .raw 0x5fe0dc
    .raw 0x610f4
.clause {header=0x1ffedffb3d9f}
    .ports read(-, -, -) write(-, -) fau(0x00) {reg3=0x18, reg0=0xb, reg1=0x2b}
    .raw 0x3a041e
    .raw 0xff733
.clause {header=0x3a2afd0bc63}
    .ports read(r0, r56, -) write(r0, -) fau(k5, 0xe) {reg3=0x30}
    .raw 0x37cba0
    .raw 0x4dd3b
.clause {header=0x2e01b4f67f4}
    .ports read(r23, r63, -) write(r45, -) fau(k1, 0x5) {reg3=0x1d, ctrl=9}
    .raw 0x39c132
    .raw 0xf0039
.clause {header=0x4e68684a575}
    .ports read(r19, r34, -) write(-, -) fau(0x00) {reg3=4, ctrl=0xe}
    .raw 0x0a5fff
    .raw 0x91bf1
.clause {header=0x1fe07b208225}
    .ports read(r0, r10, -) write(-, -) fau(0x1d) {reg2=0x19, ctrl=0xb}
    .raw 0x1ff677
    .raw 0x58000
.clause {header=0x120e3c2ba017}
    .ports read(r27, r7, -) write(r7, r42) fau(u16)
    .raw 0x6f4c9f
    .raw 0x24b5d
.clause {header=0x1ff0b1b9a8d1}
    .ports read(r10, -, -) write(-, -) fau(u120) {reg2=0x3f, reg3=0x3b, reg1=0}
    .raw 0x7ffff3
    .raw 0xbdad9
.clause {header=0x658fdc717df}
    .ports read(r31, r36, -) write(r38, -) fau(u106) {reg3=0x3f}
    .raw 0x441497
    .raw 0x5933b
.clause {header=0x1bca00fedc1}
    .ports read(r31, r59, -) write(-, -) fau(u3) {reg2=0x19, reg3=0x3e}
    .raw 0x234406
    .raw 0xd8320
.clause {header=0x19feb6f2ad4}
    .ports read(r8, r4, -) write(-, r53) fau(0x00) {reg3=3}
    .raw 0x3dc016
    .raw 0xa5a04
.clause {header=0x1fe369b07ff0}
    .ports read(r5, r28, -) write(-, -) fau(0x00) {reg2=0x35, reg3=0x1e, ctrl=0xd}
    .raw 0x13000c
    .raw 0xb5f40
.clause {header=0x1e6e601d87ca}
    .ports read(r16, r32, -) write(-, -) fau(u121) {reg2=0x39, reg3=1, ctrl=0xd}
    .raw 0x114006
    .raw 0x96180
.clause {header=0x1a4bd15e9e03}
    .ports read(r26, r34, -) write(r51, -) fau(u127) {reg3=0x28, ctrl=9}
    .raw 0x001cc1
    .raw 0x21bc0
.clause {header=0x55420fbff18}
    .ports read(r3, r15, -) write(-, -) fau(u15) {reg2=0x1c, reg3=0x2f, ctrl=7}
    .raw 0x001fed
    .raw 0xafff9
.clause {header=0x3cb3fffe0bf}
    .ports read(r1, r21, -) write(-, -) fau(u85) {reg3=0x14, ctrl=0xb}
    .raw 0x337e15
    .raw 0xdf097
.clause {header=0x4e006ad9e20}
    .ports read(r17, r63, -) write(r33, -) fau(k4, 0x9) {reg3=0x34, ctrl=9}
    .raw 0x72dbfa
    .raw 0xe3cc2
.clause {header=0x12c01fefb9f1}
    .ports read(r0, r0, r2) write(-, -) fau(u21) {reg2=0x27, ctrl=0xc}
    .raw 0x5693db
    .raw 0xad05e
.clause {header=0x127baa4fe572}
    .ports read(r23, r58, -) write(r19, -) fau(k4, 0x0) {reg3=0x38, ctrl=9}
    .raw 0x0ce843
    .raw 0xe86d6
.clause {header=0x1fe0147c6ff4}
    .ports read(r18, r4, r5) write(-, -) fau(k1, 0x7) {reg2=0x19}
    .raw 0x03cb7e
    .raw 0x1e680
.clause {header=0x1fe080009fee}
    .ports read(r31, r3, r62) write(-, -) fau(u79) {reg2=0x2f}
    .raw 0x0b3839
    .raw 0x8fb79
.clause {header=0x82263acdb}
    .ports read(r31, r56, -) write(-, -) fau(0x00) {reg2=0x37, reg3=4, ctrl=0xb}
    .raw 0x4117ff
    .raw 0x89a63
.clause {header=0x1e80074ef3}
    .ports read(r4, r0, r33) write(-, -) fau(u15) {reg2=0x33, ctrl=0xc}
    .raw 0x189124
    .raw 0x27bf4
.clause {header=0x12cc4f000a00}
    .ports read(r16, r63, -) write(r35, r62) fau(u75)
    .raw 0x5a3ffb
    .raw 0x834c6
.clause {header=0x6b01fffffe0}
    .ports read(r16, r63, -) write(-, -) fau(k4, 0xa) {ctrl=0xe}
    .raw 0x7c4fa3
    .raw 0x230c1
.clause {header=0x153fff517e9}
    .ports read(r12, r43, r33) write(-, -) fau(k3, 0x9) {reg2=0x3d, ctrl=0xc}
    .raw 0x27aae2
    .raw 0x3c03a
.clause {header=0x173e5c936d1c}
    .ports read(r22, r15, -) write(-, r1) fau(u127) {reg3=0x24}
    .raw 0x5fe00e
    .raw 0x2b091
.clause {header=0x1cd95e001aa0}
    .ports read(r0, r13, -) write(-, -) fau(k2, 0xf) {reg2=0x3f, reg3=0x13, ctrl=0xd}
    .raw 0x34d6fb
    .raw 0xe3c2c
.clause {header=0x10d4b3d87c8}
    .ports read(r31, r13, -) write(r13, r60) fau(u114)
    .raw 0x124a5f
    .raw 0xb3fc0
.clause {header=0xd255f756fbf}
    .ports read(r15, r41, -) write(r7, -) fau(u34) {reg3=0x3c, ctrl=9}
    .raw 0x5249ac
    .raw 0x1c630
.clause {header=0x1ff13fecd435}
    .ports read(r25, r46, r63) write(-, -) fau(k5, 0xc) {reg2=0xa, ctrl=0xc}
    .raw 0x7e29e4
    .raw 0xa7fff
.clause {header=0x86b9226d2a6}
    .ports read(r18, r63, -) write(-, -) fau(k5, 0xa) {reg2=0x1e, ctrl=7}
    .raw 0x02a527
    .raw 0x2b0c0
.clause {header=0xec00000000e}
    .ports read(r6, r62, -) write(-, -) fau(u127) {reg2=0x24, reg3=5, ctrl=0xd}
    .raw 0x590097
    .raw 0x6ad81
.clause {header=0x4820ae00014}
    .ports read(r18, r35, r51) write(r63, -) fau(u24)
    .raw 0x69d1d9
    .raw 0x61cc0
.clause {header=0xba2304253ff}
    .ports read(r21, r39, -) write(-, -) fau(u71) {reg2=0x1b, reg3=0x3d, ctrl=2}
    .raw 0x35efa0
    .raw 0x83280
.clause {header=0x13be1a3f5e5f}
    .ports read(r4, r10, -) write(r61, -) fau(u86) {reg3=0xa, ctrl=9}
    .raw 0x6ff1c8
    .raw 0x1ffd1
.clause {header=0xd4bf0de88}
    .ports read(r9, r42, -) write(-, -) fau(u75) {reg2=0x3b, reg3=0xa, ctrl=0xb}
    .raw 0x0f044e
    .raw 0x356d2
.clause {header=0x12dc1fffe018, 226-252=0x7de3ea9}
    .ports read(r11, r55, -) write(-, -) fau(k4, 0x0) {reg2=1, reg3=0x1c, ctrl=7}
    .raw 0x1c3895
    .raw 0x2ffd1
    .ports read(r31, r48, -) write(r0, r60) fau(0x18)
    .raw 0x393fe9
    .raw 0xe231c
.clause {header=0x97ff10ff848}
    .ports read(r1, r23, -) write(-, -) fau(u44) {reg2=5, reg3=5, ctrl=0xa}
    .raw 0x58a003
    .raw 0x3ab94
.clause {header=0x1a2fae657338}
    .ports read(r22, r36, -) write(r30, -) fau(u20) {reg3=0x19}
    .raw 0x4ef180
    .raw 0x96017
.clause {header=0xabffc000bcb}
    .ports read(r10, r36, -) write(-, -) fau(0x00) {reg3=0x14, ctrl=0xd}
    .raw 0x5023df
    .raw 0x98979
.clause {header=0x71bffe01999}
    .ports read(r19, r0, r58) write(-, -) fau(k3, 0xf) {reg2=0x19, ctrl=0xc}
    .raw 0x162e85
    .raw 0xfbb2d
.clause {header=0x184a9faf69c0}
    .ports read(r15, r54, -) write(-, -) fau(u127) {reg3=0x10, ctrl=0xe}
    .raw 0x215fee
    .raw 0xa000e
.clause {header=0x162812dcca0}
    .ports read(r30, r7, -) write(-, -) fau(k3, 0xd) {reg2=0x39, reg3=0x33, ctrl=7}
    .raw 0x74ecd6
    .raw 0x90e3f
.clause {header=0x855c31feec0}
    .ports read(r23, r7, -) write(-, -) fau(k5, 0xe) {reg2=0x13, reg3=0x15, ctrl=0xa}
    .raw 0x0f1b57
    .raw 0x234aa
.clause {header=0x18a00f532b09}
    .ports read(r13, r9, -) write(-, -) fau(u75) {reg2=0x19, reg3=0x1a, ctrl=2}
    .raw 0x23d90f
    .raw 0x77ba3
.clause {header=0x1356012a011}
    .ports read(r18, r2, -) write(r47, -) fau(k2, 0x5) {reg3=0x3a, ctrl=9}
    .raw 0x66dbbc
    .raw 0xaf8fd
.clause {header=0x34cae87c45f}
    .ports read(-, -, -) write(-, -) fau(u58) {reg3=0xc, reg0=0xa, reg1=0x1e}
    .raw 0x7353df
    .raw 0x7caa2
.clause {header=0x5e0000657c2}
    .ports read(r8, r33, -) write(-, -) fau(u107) {reg2=0x1a, reg3=0x3b, ctrl=0xb}
    .raw 0x61f52c
    .raw 0xcffc7
.clause {header=0x1abfeb50674e}
    .ports read(r31, r40, r62) write(-, -) fau(u122) {reg2=0x1e}
    .raw 0x58ca2a
    .raw 0x96314
.clause {header=0xea77953c0e2}
    .ports read(r31, r15, -) write(r27, -) fau(k2, 0x3) {reg3=0x3c}
    .raw 0x14463c
    .raw 0xaffc0
.clause {header=0x1c1c6a4364c4}
    .ports read(r2, r52, -) write(-, -) fau(k4, 0x7) {reg2=0x3f, reg3=0x37, ctrl=0xd}
    .raw 0x62987a
    .raw 0xdddd5
.clause {header=0x1ffffca6d680}
    .ports read(r7, r50, -) write(-, -) fau(u96) {reg2=0x3f, reg3=0xf, ctrl=0xa}
    .raw 0x497fe5
    .raw 0x8191f
.clause {header=0xa8d3ff067de}
    .ports read(r7, r4, -) write(r7, r61) fau(k1, 0x6)
    .raw 0x6e801f
    .raw 0x07fd6
.clause {header=0x98013525b3f}
    .ports read(r13, r49, -) write(-, -) fau(u33) {reg2=0x30, reg3=0x34, ctrl=7}
    .raw 0x713af9
    .raw 0xfc03c
.clause {header=0xd4018d63793}
    .ports read(-, -, -) write(r28, -) fau(u95) {reg3=0x3d, reg0=0x1f}
    .raw 0x5fe000
    .raw 0x389ff
.clause {header=0x63ddf1fe0fb}
    .ports read(r2, r0, -) write(-, -) fau(u9) {reg2=0x36, reg3=0x3e, ctrl=0xa}
    .raw 0x6d8ddd
    .raw 0x8c007
.clause {header=0x17766400144d}
    .ports read(r24, -, r6) write(-, -) fau(0x0f) {reg2=0x3a}
    .raw 0x6bd960
    .raw 0x39bc8
.clause {header=0x19159988ba2d}
    .ports read(r27, r63, -) write(-, -) fau(0x03) {reg2=0x3f, reg3=0x2f, ctrl=0xb}
    .raw 0x097fe6
    .raw 0xa6740
    ; offset 0x400: no opcode or layout matches
    .bytes 0xdf, 0x0a, 0x73, 0xe1, 0x00, 0xe6, 0x00, 0xd2, 0x00, 0x7a, 0xff, 0x00, 0x89, 0x64, 0x10, 0xff
    ; offset 0x410: no opcode or layout matches
    .bytes 0x5f, 0x98, 0xf5, 0xb6, 0xff, 0xaa, 0xba, 0x2d, 0x52, 0xff, 0x94, 0x94, 0xa8, 0xdd, 0xe0, 0x07
    ; offset 0x420: no opcode or layout matches
    .bytes 0x24, 0x20, 0xff, 0x51, 0x64, 0x2d, 0x50, 0x13, 0xe9, 0x94, 0x8d, 0x00, 0x00, 0xd0, 0xbe, 0x97
    ; offset 0x430: no opcode or layout matches
    .bytes 0x00, 0xa4, 0x26, 0xff, 0x96, 0x7a, 0x27, 0x00, 0x00, 0x82, 0x0b, 0x8c, 0xe2, 0xa9, 0xb5, 0xf1
    ; offset 0x440: cut off by the end of the code
    .bytes 0xff, 0x00, 0x30
