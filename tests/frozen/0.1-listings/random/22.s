.group {1-3=7, 42=1}
    m33.2.x ?2, -0b111, m13, #0
    m31 ?2, -0b100, ?2, #0
    ; offset 0x6: no opcode or layout matches
    .bytes 0x81
.group stop {1-2=3, 56-61=0x3f}
    .raw 0x33b7
    .raw 0x303f4
    m33.2.x ?25, -0b11, ?3, #5 {0-2=3}
.group stop {0-3=0xf, 41-43=7}
    m33.2.x ?6, 0b1000, qq, #3 {m29=7}
    m31 ?5, -0b110, ?5, #7
.group stop {1-3=7, 56-57=3}
    .raw 0x34f58 {slot=m38}
    m33.2.x %s, 0b101, ?3, #2 {0-2=3}
    .raw 0x36d14
    ; offset 0x1d: no opcode or layout matches
    .bytes 0x98
    ; offset 0x1e: no opcode or layout matches
    .bytes 0x94
.group stop {0=1, 56=1}
    m31 tt, 0b1, qq, #6
    m32.2.x %u, -0b111, m13, #0 {0-2=5}
    m31 tt, 0b1000, ?5, #3 {m27=0xf}
.group stop {1-2=3}
    one.m18.w m13 {6-13=0x8e}
    m31 ?30, 0b100, qq, #0
.group {0-1=3}
    one.m18.w m13 {6-13=0x78}
    m31 ?12, 0b100, ?2, #0
    ; offset 0x31: no opcode or layout matches
    .bytes 0x07
.group stop {0-2=5, 56-57=3}
    m34.2.x ?19, -0b111, qq, #0
    .raw 0x38003
    m32.2.x ?14, 0b110, qq, #7 {m29=7}
.group stop {0-3=0xf, 41-42=3}
    m34.2.x ?29, 0b10, ?2, #2
    .raw 0x3eff7
.group stop {40-43=0xd}
    m34.2.x %r, 0b100, ?4, #3
    .raw 0x37c66
.group {1-2=3}
    .raw 0x30e4
    m34.2.x ?23, -0b111, m13, #0
.group stop {3-28=0x20013a7}
    m34.2.x ?29, -0b111, m13, #4
.group stop {0-3=0xf, 72-75=0xb}
    .raw 0x3efb
    m33.2.x tt, -0b101, ?4, #5 {0-2=3}
    .raw 0x389c1
    m33.2.x ?19, -0b110, ?6, #3
    ; offset 0x59: no opcode or layout matches
    .bytes 0x93
.zero 1
.group stop {0=1}
    .raw 0x35c2c {slot=m38}
.zero 1
    ; offset 0x60: no opcode or layout matches
    .bytes 0x19
.group stop {2-3=3, 56-57=3}
    m32.2.x ?28, 0b101, ?6, #5
    m33.2.x ?18, -0b10, qq, #5 {m29=7}
    .raw 0x3a83f
    ; offset 0x69: no opcode or layout matches
    .bytes 0x1c
.group stop {1-3=5}
    one.m18.w m13 {6-13=0xcf}
    m31 ?13, 0b11, m13, #0
.group {2=1, 72-73=3}
    one.m20 qq {m17=7, 6-13=0x42}
    m34.2.x ?28, 0b1, qq, #0
    m33.2.x tt, 0b110, qq, #7 {0-2=3}
    .raw 0x3fbd2
    ; offset 0x79: no opcode or layout matches
    .bytes 0x18
.zero 2
.group {0-2=7, 56-57=3}
    m32.2.x ?11, -0b11, qq, #4
    m32.2.x tt, 0b1000, qq, #7 {m27=0xf, m29=7}
    .raw 0x3ffe8
    ; offset 0x84: no opcode or layout matches
    .bytes 0x91
.group stop {0-3=0xd, 56=1}
    m33.2.x ?22, 0b1000, ?6, #7
    m32.2.x ?31, 0b100, qq, #4 {0-2=5}
    .raw 0x321ae
    ; offset 0x8d: no opcode or layout matches
    .bytes 0x17
    ; offset 0x8e: no opcode or layout matches
    .bytes 0x16
.group {1-29=0x1513e597}
    .raw 0x32c9e {slot=m38}
.group stop {0-3=0xf, 72-75=0xb}
    .raw 0x3542
    m34.2.x m2, -0b110, ?2, #5
    .raw 0x3fe55
    .raw 0x3f8f9
.group {0-3=9}
    .raw 0x3f1c
    .raw 0x3f97a
.group stop {0-3=0xf, 73-74=3}
    one.m20 ?2 {0-2=3, 6-13=0x58}
    .raw 0x3ffab
    .raw 0x39969
    m33.2.x ?18, 0b11, ?6, #0
.group {2=1, 57=1}
    m32.2.x tt, -0b111, m13, #4 {0-2=5}
    m32.2.x ?19, 0b11, m13, #6 {0-2=5}
    m31 ?12, -0b1, m13, #4
.group {2-26=0x1eebfc9}
    .raw 0x3fee8 {slot=m38}
.group stop {1-29=0x1cebff99}
    .raw 0x3ff5c {slot=m38}
.group stop {1-3=5}
    one.m19.w qq {0-2=5, 6-13=0xa7}
    .raw 0x36b7f
    ; offset 0xc1: no opcode or layout matches
    .bytes 0x8d
.group {0-3=0xf}
    one.m20 ?3 {6-13=0xcc}
    m32.2.x %u, -0b100, qq, #7 {0-2=5, m29=7}
.group {1-29=0x1bdf1495}
    m32.2.x ?9, 0b100, ?4, #7
.group stop {1-2=3, 56-57=3}
    m32.2.x ?2, 0b0, qq, #7 {m29=7}
    .raw 0x3f705
    m32.2.x ?19, 0b1, qq, #7 {0-2=5, m29=7}
.group stop {0-2=5, 57-61=0x1d}
    .raw 0x3fed
    .raw 0x3a331
    m32.2.x ?7, 0b101, ?3, #0
.group {0-3=0xd}
    m33.2.x m2, 0b110, ?5, #6 {0-2=3}
    .raw 0x34007
    m32.2.x ?7, -0b1, m13, #0
    ; offset 0xe3: no opcode or layout matches
    .bytes 0x8e
.group {1=1, 57-60=0xb}
    .raw 0x39e6
    m32.2.x tt, 0b1, m13, #0 {0-2=5, m27=0xf}
    m31 m2, -0b1, ?5, #6
    ; offset 0xec: no opcode or layout matches
    .bytes 0x98
.group stop
    m31 m2, 0b10, ?6, #0
    m31 %s, 0b110, m13, #0
.group {0-3=9, 43=1}
    m34.2.x ?9, 0b110, ?6, #6
    m32.2.x ?28, -0b10, m13, #4 {0-2=5}
    ; offset 0xf9: cut off by the end of the code
    .bytes 0xff, 0xff, 0xa8, 0x37, 0xff, 0xbf, 0x8e
