.org 0x1000
.m1 0x28ffff12ff8bb7003dffffb14a5100bb, 0x081cdbb21569fc7cff3e7f0015cd2f00, 0x0cb64b3c791cfffb9b3b8ce389061700, 0x475aa3009ac33de800c8004effa06471, 0xffff2c0000ff8deb590000c0ffc5e766
    ; offset 0x0: no opcode or layout matches
    .bytes 0xd1
.group stop
    m55 42/0 {6-36=0x168000d7}
.group stop {5=1}
    m54 0x475aa3009ac33de800c8004effa06471, 7, 6947, *#-6 {18-27,30-33,35=0x1968}
    m53.w ?1, <83/1 : ?1>, 3535, ?1 {m44.m15=0, m48=0x30a}
    .m61 0x28, 0x8a
.group stop {5-7=7}
    one.m29.w 0xc32e, %p, ?1 {5-7=7, 9-10=3, 32-93=0x25b4698006b5efd9}
    m52 ?1, <139/0 : ?1>, 5484, ?1 {m44.m15=7, m48=0x11e}
    ; offset 0x26: no opcode or layout matches
    .bytes 0x26
    ; offset 0x27: no opcode or layout matches
    .bytes 0xff
    ; offset 0x28: no opcode or layout matches
    .bytes 0x8f
.group stop {7=1, 142-143=3}
    one.m30 0xeff1, %p, ?1 {4=1, 11=1, 32-93=0x2c7fffae9a7e7c33}
    m53.w %p, <30/1 : %p>, 4439, %p {m44.m15=0, m48=0x106}
    .m61 0x2f, 0x17
    ; offset 0x3d: no opcode or layout matches
    .bytes 0xc1
.group stop {5-7=7}
    one.m26 0x601e, %p, %p {12=1, 34-91=0x2a4a00f5fe00715}
    .raw 0xec9804190f
    ; offset 0x50: no opcode or layout matches
    .bytes 0x48
.group stop {143=1}
    one.m29.w 0xae40, %p, ?1 {1-7=0x77, 9-12=9, 32-91=0x84ca0ad09abfe6d}
    m55 63/1 {6-36=0x6004a807}
    ; offset 0x63: no opcode or layout matches
    .bytes 0x0f
.group stop {5-6=3}
    m52 %p, <34/0 : ?1>, 5829, %p {m44.m15=0, m48=0x320}
    m52 %p, <0/0 : %p>, 6267, ?1 {m44.m15=2, m48=0x3c5}
.group stop {5-7=7, 182=1}
    one.m28.w 0xdc00, ?1, ?1 {1-7=0x7f, 32-86=0x4685ed182b7d4d}
    m52 %p, <24/1 : ?1>, 8138, %p {m44.m15=6, m48=0x374}
    .raw 0xfeed24c800
    ; offset 0x86: no opcode or layout matches
    .bytes 0xe1
    ; offset 0x87: no opcode or layout matches
    .bytes 0x68
.group stop {5-7=7, 143=1}
    one.m31.2.x 0xfca0, ?1, ?1 {0-93=0x3fd6730a004255f1ff940bbf}
    m53.w ?1, <255/1 : ?1>, 1228, %p {0-39=0xa6a899ffff}
.group {5-6=3}
    one.m26 0x0ffa, ?1, ?1 {1-7=0x5f, 9-11=5, 33-93=0x198a8f4fb686903b}
    .raw 0xfe016caa2c
    m55 63/1 {6-36=0x4ffe5844}
    .m61 0xff, 0x00
.zero 1
.group {7=1, 182-183=3}
    one.m29.w 0x1074, ?1, %p {1-7=0x7b, 10=1, 36-93=0x3a0868c60319a4f}
    m54 0x81cdbb21569fc7cff3e7f0015cd2f00, 1, 8162, ~-0b10 {18-27,30-33,35=0x2100}
    .raw 0xca847d2f38
.group stop {7=1}
    .raw 0xd4ff08d300 {slot=m59}
    .m61 0x6f, 0x9d
    ; offset 0xd3: no opcode or layout matches
    .bytes 0xf7
.zero 1
.group {5-6=3, 143=1}
    one.m30 0xf822, %p, %p {2-7=0x25, 9-11=7, 32-93=0x217fef8020a5c3f3}
    m54 0x28ffff12ff8bb7003dffffb14a5100bb, 14, 3336, *#-6 {18-27,30-33,35=0x3ea2}
    .m61 0xff, 0xd9
.group {5=1}
    m52 %p, <47/0 : %p>, 6945, ?1 {m44.m15=5, m48=0x37f}
    m52 ?1, <209/1 : ?1>, 8177, %p {m44.m15=4, m48=8}
    ; offset 0xf4: no opcode or layout matches
    .bytes 0x10
    ; offset 0xf5: cut off by the end of the code
    .bytes 0xcc, 0x5f, 0xaf, 0x86, 0xfb, 0xf1, 0x58, 0xbc, 0xbc, 0x7b, 0xe4
