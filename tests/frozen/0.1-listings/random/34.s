    ; offset 0x0: no opcode or layout matches
    .bytes 0x81, 0xdf, 0x15, 0x6e
    ; offset 0x4: no opcode or layout matches
    .bytes 0x00, 0xb6, 0x65, 0x34
.group stop {5-7=7}
    one.m34.w +16, ?124, 0x1942 {23=1, 33-39=0x5d}
    m46.2.x t6.w, $+1735615594304
    m49 t2, $+8794843118068
    m44.2.x t0, $+5300205555200
    .m55 0x62f1000b, 0x0fa5dafb
.group {5-7=5, 146-159=0x332d}
    .raw 0xcc1e76b7ff
    m46.2.x t0.w, $+341346124532 {0-2=3}
    m48 t4.w, $+824096943036 {3=1}
    ; offset 0x3c: no opcode or layout matches
    .bytes 0x51, 0xd4, 0xcb, 0xaa
.group stop {6=1, 148-159=0xa6f}
    one.m34.w +16, p92, 0x229a {23-24=3, 34-38=0x1b}
    m47.w t4.w, $+3851377112596 {3=1}
    m45.w t0, $+230695104
    .m55 0x830aa300, 0x07c58c3d
.group {6-7=3}
    one.m37.2.x -24, p32, 0x3188 {23-26=0xd, 34-35=3}
    m48 t2.w, $+4378247888952 {3=1}
    m45.w t0.w, $+8085456306156 {0-2=5}
    m49 t0.w, $+5154451492172
    .m55 0xff5737d5, 0x13fcff00
    ; offset 0x7c: no opcode or layout matches
    .bytes 0x01, 0xf6, 0xe2, 0xff
    ; offset 0x80: no opcode or layout matches
    .bytes 0x00, 0xff, 0x62, 0x76
.group stop {104-124=0x1586a9}
    m46.2.x t0, $+5894306504696
    m45.w t2, $+8783515762576
    ; offset 0x94: no opcode or layout matches
    .bytes 0x00, 0x79, 0x2e, 0x2c
.group {5=1}
    .raw 0x5f90320126
    m45.w t66, $+6373732207596
    .m55 0x491a00ff, 0xf14a5818
.group {5=1, 61-63=5}
    m47.w t65, $+3899829321736
.group stop {5-7=7}
    one.m37.2.x -16, %t, 0x3e07 {33-39=0x65}
    m44.2.x t66, $+411951938632
    m45.w t0, $+3634081091100 {0-2=5}
    m45.w t1, $+44560285656 {0-2=5}
    .m55 0xff9280ff, 0x7aff00cf
.group {5-7=7, 56-62=0x73}
    m45.w t3, $+3333211455460 {0-2=5}
    .m55 0xff113e00, 0xff1dffd1
    ; offset 0xe4: no opcode or layout matches
    .bytes 0xa8, 0x6b, 0x6f, 0x15
    ; offset 0xe8: cut off by the end of the code
    .bytes 0xff, 0x46, 0x3d, 0xc0, 0xd1, 0x2a, 0xff, 0xff, 0xff, 0x7e, 0x60, 0x81, 0xff, 0xd9, 0x0c, 0x3d
    .bytes 0xcd, 0x71, 0x40, 0x00, 0xe6, 0x77, 0xff, 0x00
