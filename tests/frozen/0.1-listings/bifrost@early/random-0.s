.clause {header=0x1300bfeef63c}
    .ports read(r24, r47, -) write(r55, r15) fau(u48)
    .raw 0x15001f
    .raw 0xe6b4e
.clause {header=0x1476e0024fa8}
    .ports read(r24, r52, r34) write(-, r4) fau(k5, 0x3)
    .raw 0x3feaee
    .raw 0xdc003
.clause {header=0x1f8cade47404}
    .ports read(r25, r4, -) write(-, -) fau(u103) {reg2=0x1f, reg3=0x2f, ctrl=0xe}
    .raw 0x7c51fd
    .raw 0x6f83f
.clause {header=0x169a7fe46003}
    .ports read(r22, r63, -) write(-, -) fau(u81) {reg2=0x3a, reg3=0xf, ctrl=0xb}
    .raw 0x307619
    .raw 0xda478
.clause {header=0x158ea1bde819}
    .ports read(r10, r57, -) write(-, -) fau(k4, 0xe) {reg2=0xe, reg3=0x38, ctrl=0xe}
    .raw 0x1d77ff
    .raw 0x69a00
.clause {header=0x17916140629f}
    .ports read(r3, r33, -) write(r60, -) fau(0x14) {reg3=0x17}
    .raw 0x151220
    .raw 0x3ffff
.clause {header=0x173bfe47e1d}
    .ports read(-, -, r7) write(-, -) fau(u118) {reg2=0x3f, reg0=0x14, reg1=0x13}
    .raw 0x7b11c0
    .raw 0xc214e
.clause {header=0x3ebc880138a}
    .ports read(r6, -, -) write(r8, -) fau(u51) {reg3=0xa, reg1=0x25}
    .raw 0x3ff4d7
    .raw 0x34296
.clause {header=0xca9973fff}
    .ports read(r8, r5, -) write(-, -) fau(u103) {reg3=0x34, ctrl=2}
    .raw 0x7feb7c
    .raw 0xebfed
.clause {header=0x1ff348e004fc}
    .ports read(r3, r15, r14) write(r53, -) fau(u104)
    .raw 0x7f58b5
    .raw 0x3f32d
.clause {header=0xeb6401fe004}
    .ports read(r12, r48, -) write(-, r0) fau(0x00) {reg3=0x18}
    .raw 0x636b68
    .raw 0xb7813
.clause {header=0x7fac00bd5ff}
    .ports read(r13, r0, -) write(-, -) fau(u24) {reg2=0x29, reg3=4, ctrl=0xe}
    .raw 0x4106ff
    .raw 0x3ffea
.clause {header=0x16b4b4419631}
    .ports read(r4, r13, -) write(-, -) fau(u127) {reg2=0x3c, reg3=0x1f, ctrl=0xa}
    .raw 0x5d86b0
    .raw 0x57fdb
.clause {header=0x1ef36e93ae9d}
    .ports read(r22, r20, r28) write(-, -) fau(u12)
    .raw 0x084529
    .raw 0xac037
.clause {header=0x161c3fe31fd7}
    .ports read(r11, r36, -) write(r2, -) fau(k4, 0x2) {reg3=8}
    .raw 0x0bf338
    .raw 0x08bb1
.clause {header=0xef25e62fd33}
    .ports read(r26, r60, -) write(-, -) fau(u75) {reg2=0x2b, reg3=0x19, ctrl=0xe}
    .raw 0x5ff364
    .raw 0xfc7e2
.clause {header=0x1b74bfe8aa11}
    .ports read(r0, -, -) write(r36, -) fau(k3, 0xc) {reg3=3, reg1=0x24}
    .raw 0x0b4040
    .raw 0x7b880
.clause {header=0x109b4ea1b34e}
    .ports read(r14, r21, -) write(-, -) fau(u107) {reg2=0x2a, reg3=0xb, ctrl=2}
    .raw 0x7d759a
    .raw 0x6dfb5
.clause {header=0x1250a4375903}
    .ports read(r23, r18, r39) write(-, r63) fau(u8)
    .raw 0x7d3fe9
    .raw 0x45a90
.clause {header=0x99fe0000cee}
    .ports read(r0, r45, -) write(r63, -) fau(k3, 0x5) {reg3=3}
    .raw 0x1fe8a0
    .raw 0xf31ee
.clause {header=0x13662ddb4007}
    .ports read(r28, r35, -) write(r0, r12) fau(k1, 0x2)
    .raw 0x63f3ff
    .raw 0x1003f
.clause {header=0x72e2e46fe8a}
    .ports read(r11, r51, -) write(-, -) fau(u35) {reg2=0xf, reg3=0x20, ctrl=0xe}
    .raw 0x5ea0f9
    .raw 0x38a9d
.clause {header=0x1df2bffbbca0}
    .ports read(r16, r50, -) write(-, -) fau(u127) {reg2=0x2d, reg3=3, ctrl=0xe}
    .raw 0x5e1985
    .raw 0xe1016
.clause {header=0xf77dffddecd}
    .ports read(r20, r50, -) write(-, -) fau(k5, 0x9) {reg2=0x14, reg3=4, ctrl=0xa}
    .raw 0x2b6f52
    .raw 0x03ac8
.clause {header=0x1ec2e69d4916}
    .ports read(r0, r32, -) write(r63, -) fau(u86) {reg3=3}
    .raw 0x305fe0
    .raw 0xdf10f
.clause {header=0x11088fa71ff2}
    .ports read(r11, r17, r5) write(-, r34) fau(u40)
    .raw 0x4956fa
    .raw 0x62d8b
.clause {header=0x1c40145fed28}
    .ports read(r22, r45, r36) write(r15, -) fau(k5, 0x9)
    .raw 0x6da37a
    .raw 0xe8fff
.clause {header=0xeb6996edffb}
    .ports read(r15, r7, -) write(r30, -) fau(0x10) {reg3=0x3e, ctrl=9}
    .raw 0x400595
    .raw 0x340d8
.clause {header=0x131465a73ae9}
    .ports read(r0, -, -) write(-, -) fau(u127) {reg3=0xc, reg1=0}
    .raw 0x7d5260
    .raw 0xb91c7
.clause {header=0x1dd69ac45dff}
    .ports read(r23, r19, -) write(-, -) fau(u127) {reg3=0x20, ctrl=0xe}
    .raw 0x0d68e5
    .raw 0x67100
.clause {header=0x76328003fec}
    .ports read(r10, r24, -) write(-, -) fau(u70) {reg2=0x20, reg3=0x33, ctrl=0xa}
    .raw 0x212012
    .raw 0x30600
.clause {header=0xc013c42afd}
    .ports read(r3, r9, -) write(-, -) fau(0x03) {reg2=4, reg3=0x39}
    .raw 0x064b64
    .raw 0x3bffa
.clause {header=0x1ffb9706e872}
    .ports read(r16, r63, -) write(r46, -) fau(u48) {reg3=0x24}
    .raw 0x131fe0
    .raw 0x9ffc0
.clause {header=0xd12edd83818}
    .ports read(r0, r34, -) write(-, -) fau(u75) {ctrl=0xa}
    .raw 0x20111e
    .raw 0x8681e
.clause {header=0x17f0033de8d}
    .ports read(r0, r43, -) write(-, r0) fau(k4, 0x3) {reg3=8}
    .raw 0x205fe1
    .raw 0x87080
.clause {header=0x15a63ddd8100}
    .ports read(r23, r63, -) write(-, -) fau(u25) {reg3=8, ctrl=0xb}
    .raw 0x4c321f
    .raw 0x810e1
.clause {header=0x1a55dffff839}
    .ports read(r16, r62, -) write(-, -) fau(k1, 0xf) {reg2=0x19, reg3=0x34, ctrl=0xd}
    .raw 0x10b998
    .raw 0xf05e2
.clause {header=0x1feb669bdc}
    .ports read(-, -, -) write(-, -) fau(u117) {reg2=0x10, reg3=0xf, reg1=0x2b}
    .raw 0x07ca08
    .raw 0x00900
.clause {header=0x1266401ffd00}
    .ports read(r24, r55, -) write(-, -) fau(0x00) {reg2=0x2f, reg3=4, ctrl=2}
    .raw 0x27b113
    .raw 0xa055f
.clause {header=0x167288529559}
    .ports read(r11, r0, r1) write(-, r57) fau(k0, 0xb)
    .raw 0x589f79
    .raw 0x30034
.clause {header=0x1626dd2e0d9d}
    .ports read(r6, r28, -) write(-, -) fau(k4, 0x0) {reg2=0x24, reg3=0x38, ctrl=2}
    .raw 0x7dec1e
    .raw 0x8a3b7
.clause {header=0x14e07c14001f}
    .ports read(r28, r2, -) write(-, -) fau(k3, 0x7) {reg2=0x1a, reg3=6}
    .raw 0x4916a2
    .raw 0x9ffe9
.clause {header=0x123d1e4dfca2}
    .ports read(r4, r12, -) write(-, -) fau(u106) {reg2=0x3e, reg3=5}
    .raw 0x5ffff5
    .raw 0x21eee
.clause {header=0x1ff54b8da006}
    .ports read(r8, r22, -) write(-, -) fau(k2, 0x6) {reg2=0x29, reg3=0x33, ctrl=0xe}
    .raw 0x341462
    .raw 0xaffdb
.clause {header=0x42008ecd492}
    .ports read(r16, r21, -) write(-, -) fau(0x00) {reg2=0x21, reg3=2, ctrl=0xd}
    .raw 0x0d7ffd
    .raw 0xf157b
.clause {header=0x797c6ba281a}
    .ports read(r16, r63, -) write(-, -) fau(u127) {reg2=0x28, ctrl=0xb}
    .raw 0x7cbff9
    .raw 0x49a1f
.clause {header=0x142beb681fff}
    .ports read(r17, r63, -) write(-, r63) fau(0x10) {reg3=0x1b}
    .raw 0x169e90
    .raw 0x9c900
.clause {header=0x39fe200064c}
    .ports read(r18, r35, -) write(-, -) fau(u72) {reg2=0x3f, reg3=0x1f, ctrl=0xd}
    .raw 0x1ff8d2
    .raw 0xb7880
.clause {header=0x171915bfebd0}
    .ports read(r7, r35, r17) write(-, r47) fau(u97)
    .raw 0x1ffeb6
    .raw 0x25d80
.clause {header=0x134df67e601f}
    .ports read(r29, r19, -) write(r12, -) fau(u85) {reg3=6}
    .raw 0x72346e
    .raw 0x1d13f
.clause {header=0x1440184820fb}
    .ports read(r18, r19, -) write(-, -) fau(k3, 0x6) {reg2=3, reg3=0x3e, ctrl=0xa}
    .raw 0x660a87
    .raw 0xdbbb7
.clause {header=0x110269408007}
    .ports read(r5, r0, -) write(-, -) fau(u96) {reg2=0x3f, reg3=0x37, ctrl=0xa}
    .raw 0x58c152
    .raw 0x23fd7
.clause {header=0x103ff3ffedfc}
    .ports read(r21, r54, -) write(-, r59) fau(0x11) {reg3=0xb}
    .raw 0x61dffa
    .raw 0xbefff
.clause {header=0x6c008401c5b}
    .ports read(r8, -, -) write(-, -) fau(0x00) {reg2=0x3f, reg3=0xb, reg1=0}
    .raw 0x0f6dc0
    .raw 0xf8d00
.clause {header=0x698268dc000}
    .ports read(r17, r45, -) write(-, -) fau(0x00) {reg2=4, reg3=0x2b, ctrl=0xe}
    .raw 0x5e9aff
    .raw 0x60219
.clause {header=0x525b6590d80}
    .ports read(r31, r39, -) write(-, -) fau(0x09) {reg2=0x22, reg3=0x3d, ctrl=7}
    .raw 0x00105c
    .raw 0xa178e
.clause {header=0x1af6a8c0274b}
    .ports read(r2, -, -) write(-, -) fau(u127) {reg2=0x33, reg3=1, reg1=0}
    .raw 0x273897
    .raw 0xda30e
.clause {header=0x23b02d2a7dd}
    .ports read(r0, r59, r6) write(r57, -) fau(u41)
    .raw 0x7412d2
    .raw 0x4e79e
.clause {header=0x1c001ffee01e}
    .ports read(r31, r49, -) write(-, -) fau(0x18) {reg2=0x33, reg3=0x3b, ctrl=0xa}
    .raw 0x0010d7
    .raw 0xabfce
.clause {header=0x1ff99a601fe7}
    .ports read(r5, r0, -) write(-, -) fau(0x04) {reg2=0x3f, reg3=0x1b}
    .raw 0x439216
    .raw 0x087cf
.clause {header=0x3ffee703f}
    .ports read(r4, r0, r59) write(-, -) fau(u22) {reg2=0x3f}
    .raw 0x7fffef
    .raw 0x9ea07
.clause {header=0x10efe6a1aef4}
    .ports read(r5, r0, r47) write(-, -) fau(u127) {reg2=0x2a}
    .raw 0x22c110
    .raw 0x70037
.clause {header=0x10e1e91fee57}
    .ports read(r15, r0, -) write(-, -) fau(k4, 0x0) {reg2=0x37, reg3=0x3f, ctrl=0xe}
    .raw 0x159fff
    .raw 0x84f24
.clause {header=0xdffe8761fff}
    .ports read(r29, r6, -) write(-, -) fau(k3, 0xf) {reg2=0x21, reg3=0x36}
    .raw 0x76ee50
    .raw 0x5d93f
    ; offset 0x400: no opcode or layout matches
    .bytes 0xd0, 0xd7, 0xcd, 0x9f, 0x00, 0xdb, 0x8e, 0xff, 0xff, 0x58, 0xff, 0xd0, 0x94, 0xcf, 0xf9, 0x89
    ; offset 0x410: no opcode or layout matches
    .bytes 0x00, 0x2b, 0x41, 0xb5, 0x00, 0x77, 0x64, 0x12, 0x68, 0x00, 0x42, 0xff, 0xff, 0x52, 0x68, 0xc0
    ; offset 0x420: no opcode or layout matches
    .bytes 0x00, 0xdb, 0x19, 0xc9, 0xf3, 0x90, 0x00, 0x3f, 0x23, 0x1b, 0xec, 0xfb, 0x8d, 0xa7, 0xec, 0xff
    ; offset 0x430: no opcode or layout matches
    .bytes 0x1f, 0xea, 0x92, 0x9e, 0x95, 0xf9, 0x20, 0xff, 0x23, 0xff, 0xff, 0xd7, 0xb7, 0xab, 0x8b, 0xc0
    ; offset 0x440: cut off by the end of the code
    .bytes 0xce, 0x62, 0xc1
