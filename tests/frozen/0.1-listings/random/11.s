    ; offset 0x0: no opcode or layout matches
    .bytes 0xa1
    ; offset 0x1: no opcode or layout matches
    .bytes 0xf0
    ; offset 0x2: no opcode or layout matches
    .bytes 0x0e
    ; offset 0x3: no opcode or layout matches
    .bytes 0xea
.zero 1
    ; offset 0x5: no opcode or layout matches
    .bytes 0x60
    ; offset 0x6: no opcode or layout matches
    .bytes 0x4b
    ; offset 0x7: no opcode or layout matches
    .bytes 0xff
    ; offset 0x8: no opcode or layout matches
    .bytes 0xff
.group stop {1-6=0x3b}
    m36.2.x ?5, #+24, other108 {6=1, 30-37=0xfb}
.group {1-4=0xb}
    .raw 0xaf5a9ff6b5 {slot=m43}
    ; offset 0x15: no opcode or layout matches
    .bytes 0x93
    ; offset 0x16: no opcode or layout matches
    .bytes 0x3f
.group stop {1-5=0x1b}
    one.m23 66371C1E00DB9143, #+0, s10
    m38.w $187631075, #0x0000
    ; offset 0x27: no opcode or layout matches
    .bytes 0xb2
    ; offset 0x28: no opcode or layout matches
    .bytes 0x8b
    ; offset 0x29: no opcode or layout matches
    .bytes 0x3e
.group stop {4-6=7}
    m36.2.x %q, #+16, s40 {6-10=0x13, 17-22=0x2f, 30-38=0x18f}
    ; offset 0x30: no opcode or layout matches
    .bytes 0x82
.group
    m38.w $63490722, #0x0007
    ; offset 0x37: no opcode or layout matches
    .bytes 0x3e
    ; offset 0x38: no opcode or layout matches
    .bytes 0xff
    ; offset 0x39: no opcode or layout matches
    .bytes 0xc2
    ; offset 0x3a: no opcode or layout matches
    .bytes 0xfd
.group {4-5=3}
    .raw 0xf362bbffbe {slot=m43}
    ; offset 0x41: no opcode or layout matches
    .bytes 0x6e
    ; offset 0x42: no opcode or layout matches
    .bytes 0xe0
    ; offset 0x43: no opcode or layout matches
    .bytes 0x0a
    ; offset 0x44: no opcode or layout matches
    .bytes 0xff
.group stop {4-6=5}
    one.m23 8D00352669F1273C, #+3, s34 {77-78=3}
    m37 pp, #+24, other79 {5=1, 16-22=0x7f, 30-39=0x25b}
    ; offset 0x55: no opcode or layout matches
    .bytes 0x03
    ; offset 0x56: no opcode or layout matches
    .bytes 0x19
    ; offset 0x57: no opcode or layout matches
    .bytes 0x8f
    ; offset 0x58: no opcode or layout matches
    .bytes 0xe9
    ; offset 0x59: no opcode or layout matches
    .bytes 0xe0
    ; offset 0x5a: no opcode or layout matches
    .bytes 0x82
.group stop {1=1}
    one.m24.w #0x00ef, %q, 8 {18-37=0xbc5d9, 42-66=0x1f180bb, 77-78=3}
    m38.w $602329088, #0x0003 {11-13=3}
.group stop {1=1, 127=1}
    one.m22.w -3FD3BD87DDA40009, #+3, other95 {78=1}
    m38.w $5136004, #0x0006 {11-13=3}
    ; offset 0x7b: no opcode or layout matches
    .bytes 0x69
    ; offset 0x7c: no opcode or layout matches
    .bytes 0x32
.group stop {1-6=0x23}
    m36.2.x pp, #+32, s39 {22=1, 31-36=0x39}
.group stop {1-5=0x1b}
    m36.2.x ?5, #+40, s8 {6-8=7, 15-20=0x3f, 30=1}
    ; offset 0x89: no opcode or layout matches
    .bytes 0xff
.group stop {4-6=5}
    m38.w $2928044608, #0x0008
.group stop {4-6=5}
    one.m23 6B406530C3FF851F, #-6, s21 {77-78=3}
    m37 %q, #+32, other124 {11-13=5, 5-10=0x2d, 15-18=0xd, 30-38=0x19f}
.zero 2
    ; offset 0xa2: no opcode or layout matches
    .bytes 0xee
    ; offset 0xa3: no opcode or layout matches
    .bytes 0xdd
    ; offset 0xa4: no opcode or layout matches
    .bytes 0x0f
.group stop {1-6=0x3b}
    m37 pp, #+16, s17 {m33=6, 5=1, 16-20=0x15, 35-39=0x1d}
.zero 1
    ; offset 0xac: no opcode or layout matches
    .bytes 0x2a
.group {6=1}
    one.m24.w #0x00e8, ?1, 0 {12-37=0x35f4035, 40-68=0x1e210743, 77=1}
    m38.w $-118489485, #0x0006
    ; offset 0xbd: no opcode or layout matches
    .bytes 0xff
.zero 1
    ; offset 0xbf: no opcode or layout matches
    .bytes 0xff
    ; offset 0xc0: no opcode or layout matches
    .bytes 0x9c
    ; offset 0xc1: no opcode or layout matches
    .bytes 0x83
.group stop {1-6=0x23}
    m39 ?12, $-0x073e, rr {2-9=0x97, 30-31=3, 39=1}
    ; offset 0xc8: no opcode or layout matches
    .bytes 0x80
    ; offset 0xc9: no opcode or layout matches
    .bytes 0xd0
.group {1-6=0x3b}
    one.m22.w CBDF26201A9E589, #-6, s62 {77-78=3}
    m37 ?1, #+16, s50 {11-13=5, 16-21=0x29, 30-39=0x2a5}
    ; offset 0xda: no opcode or layout matches
    .bytes 0x43
    ; offset 0xdb: no opcode or layout matches
    .bytes 0x22
.zero 1
    ; offset 0xdd: no opcode or layout matches
    .bytes 0x20
    ; offset 0xde: no opcode or layout matches
    .bytes 0x88
.zero 1
.group {1-6=0x3b}
    .raw 0x6ef0773d9b {slot=m43}
.zero 2
    ; offset 0xe8: no opcode or layout matches
    .bytes 0x49
.group {4-6=5}
    m36.2.x ?3, #+24, other89 {7-10=0xb, 16-22=0x59, 33-37=0x13}
    ; offset 0xef: no opcode or layout matches
    .bytes 0x98
.group {5-6=3, 127=1}
    one.m24.w #-0x0007, ?3, -B {38-39,0=3, 9-37=0x19a909ff, 42-63=0x396311}
    m38.w $3140036209, #0x0000 {11-13=3}
