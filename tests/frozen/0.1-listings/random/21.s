.org 0x1000
    ; offset 0x0: no opcode or layout matches
    .bytes 0xbf, 0xc1
    ; offset 0x2: no opcode or layout matches
    .bytes 0xff, 0xff
    ; offset 0x4: no opcode or layout matches
    .bytes 0x00, 0xfe
.group stop {4-6=5, 89-95=0x5b}
    one.m32 ?28, <1>, ?37 {0-47=0x87f96802cae7}
    m48.2.x t0.w {0-31=0xf9300288}
    ; offset 0x12: no opcode or layout matches
    .bytes 0x00, 0x59
    ; offset 0x14: no opcode or layout matches
    .bytes 0x7f, 0x36
    ; offset 0x16: no opcode or layout matches
    .bytes 0x00, 0xff
    ; offset 0x18: no opcode or layout matches
    .bytes 0xac, 0xee
    ; offset 0x1a: no opcode or layout matches
    .bytes 0x45, 0x43
    ; offset 0x1c: no opcode or layout matches
    .bytes 0x4f, 0x77
    ; offset 0x1e: no opcode or layout matches
    .bytes 0x31, 0xee
    ; offset 0x20: no opcode or layout matches
    .bytes 0x8e, 0xee
    ; offset 0x22: no opcode or layout matches
    .bytes 0x15, 0x47
.group stop {6-7=3, 88-95=0xb5}
    one.m29.2.x ?26, <0>, s17 {m25.m15=6, 15-27=0x15ed, 35-46=0xe87}
    m43 s18, $0x17c {15-18,22-31=0x2400}
    ; offset 0x30: no opcode or layout matches
    .bytes 0x95, 0xc5
.group stop {4=1, 40-47=0x8b}
    m48.2.x t65 {19-21=7, 0-17,22,25-31=0x14fd41a}
    ; offset 0x38: no opcode or layout matches
    .bytes 0xb0, 0x14
.group {5-7=7, 40-47=0xff}
    m48.2.x t65 {19-21=7, 0-17,22,25-31=0x2a75700}
.group stop {6-7=3, 88-95=0x85}
    one.m29.2.x s3, <2>, s6 {m25.m15=9, 15-26=0x9ff, 35-46=0xbff}
    m48.2.x t0 {19-21=7, 0-17,22,25-31=0x56c80a}
.group stop {4-7=9, 40-45=0x33}
    m48.2.x t0 {0-17,22,25-31=0x2b8199a}
    ; offset 0x52: no opcode or layout matches
    .bytes 0xff, 0x3f
    ; offset 0x54: no opcode or layout matches
    .bytes 0x6c, 0xd6
    ; offset 0x56: no opcode or layout matches
    .bytes 0x49, 0xb3
.group stop {6-7=3, 88-95=0xa7}
    one.m32 s4, <0>, ?14 {0-47=0x420b96aff97f}
    m44 t2.w {0-31=0xffef4612}
    ; offset 0x64: no opcode or layout matches
    .bytes 0x1c, 0x87
    ; offset 0x66: no opcode or layout matches
    .bytes 0x09, 0x47
    ; offset 0x68: no opcode or layout matches
    .bytes 0x54, 0xd0
    ; offset 0x6a: no opcode or layout matches
    .bytes 0x3d, 0xec
    ; offset 0x6c: no opcode or layout matches
    .bytes 0xb6, 0xd8
.group {4-7=0xb, 40-45=0x3b}
    m48.2.x t2.w {19-21=7, 0-17,22,25-31=0x18300ce, 23=1}
    ; offset 0x74: no opcode or layout matches
    .bytes 0x67, 0x00
.group stop {7=1, 40-47=0xff}
    m46 t0.w {0-17,22,25-31=0x14fba04, 23=1}
    ; offset 0x7c: no opcode or layout matches
    .bytes 0xbe, 0x80
.group stop {5-7=5, 42-47=0x25}
    m48.2.x t0.w {0-17,22,25-31=0x1621a00, 23=1}
    ; offset 0x84: no opcode or layout matches
    .bytes 0x10, 0x5d
    ; offset 0x86: no opcode or layout matches
    .bytes 0x0c, 0x00
    ; offset 0x88: no opcode or layout matches
    .bytes 0x64, 0x67
.group {4-6=7, 91-92=3}
    one.m28 s14, <3>, p4 {0-2=5, m25.m15=4, 15-29=0x7905, 44-45=3}
    m46 t0.w {0-17,22,25-31=0x1fbd801, 23=1}
.group {4-6=5, 41-47=0x77}
    m47.2.x p3, $0x3f8 {15-18,22-31=0x100f}
    ; offset 0x9c: no opcode or layout matches
    .bytes 0xf5, 0xf2
    ; offset 0x9e: no opcode or layout matches
    .bytes 0xa4, 0xc3
    ; offset 0xa0: no opcode or layout matches
    .bytes 0x5c, 0x00
    ; offset 0xa2: no opcode or layout matches
    .bytes 0x30, 0xe3
.group stop {5-7=5, 40-47=0x81}
    m48.2.x t0.w {19-21=3, 0-17,22,25-31=0x3fe0050, 23=1}
    ; offset 0xaa: no opcode or layout matches
    .bytes 0x28, 0x95
    ; offset 0xac: no opcode or layout matches
    .bytes 0xa9, 0xd8
.zero 2
    ; offset 0xb0: no opcode or layout matches
    .bytes 0xb8, 0x35
    ; offset 0xb2: no opcode or layout matches
    .bytes 0x00, 0xcc
    ; offset 0xb4: no opcode or layout matches
    .bytes 0x2d, 0x00
.group stop {6=1, 40-47=0xb7}
    m43 ?16, $0x2c {15-18,22-31=0x1900}
    ; offset 0xbc: no opcode or layout matches
    .bytes 0x6c, 0x00
.group {6=1, 89-95=0x55}
    one.m31.2.x rr, <2>, p6 {15-29=0x4145, 35-39=0x19}
    m48.2.x t0.w {0-17,22,25-31=0x1f2e4a0}
    ; offset 0xca: no opcode or layout matches
    .bytes 0xff, 0xdb
    ; offset 0xcc: no opcode or layout matches
    .bytes 0xbf, 0xff
.group {4=1, 41-47=0x75}
    m43 s18, $0x4 {15-18,22-31=0xf01}
    ; offset 0xd4: no opcode or layout matches
    .bytes 0xc5, 0x88
    ; offset 0xd6: no opcode or layout matches
    .bytes 0x27, 0xec
.zero 2
.group stop {5-7=5, 42-47=0x39}
    m43 p0, $0x34c {15-18,22-31=0x3ffd}
.group {5=1, 88-95=0xd3}
    one.m30.2.x s9, <0>, s17 {m25.m15=5, 19-28=0x311, 36-46=0x7f1}
    m48.2.x t1 {0-17,22,25-31=0x323f266}
    ; offset 0xec: no opcode or layout matches
    .bytes 0xb1, 0x86
    ; offset 0xee: no opcode or layout matches
    .bytes 0xee, 0x27
    ; offset 0xf0: no opcode or layout matches
    .bytes 0xdf, 0xff
    ; offset 0xf2: no opcode or layout matches
    .bytes 0x66, 0xca
    ; offset 0xf4: no opcode or layout matches
    .bytes 0x76, 0x00
    ; offset 0xf6: cut off by the end of the code
    .bytes 0xf3, 0x69, 0x36, 0xf0, 0x42, 0x8f, 0xb5, 0xd1, 0x5b, 0x57
