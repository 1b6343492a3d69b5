.m1 0xff50ac92, 0x4c49ffa6, 0x1f71aceb, 0x146fad27, 0x3b4e0b47
.zero 1
.group {1-6=0x31}
    m45.2.x 0x7f {m39=0x3863d60005d}
    m46 0x1657b {m39=0x15693e1ff78}
.group {1-6=0x31}
    .raw 0xf34f00
    .raw 0xfe9003667d6806db
    m47 0xfffffffffff8e410 {0-2=3, m39=0x27f80033e6}
.group {1-6=0x3d}
    .raw 0xf3f05e
    m46 0x39b5a {0-2=5, m39=0x336dd403800}
    m45.2.x 0x3e7ca {m39=0x2f3d8000617}
.group {1-3=7}
    .raw 0xc0ca87
    m47 0xfffffffffffc580c {0-2=3, m39=0x374aabff9f0}
.group {1-6=0x2b}
    m45.2.x 0xfffffffffffb14ca {m39=0xcfecffc1ff}
    ; offset 0x4f: no opcode or layout matches
    .bytes 0x75
    ; offset 0x50: no opcode or layout matches
    .bytes 0xb6
    ; offset 0x51: no opcode or layout matches
    .bytes 0xc0
.group {3=1}
    one.m24 0xffffffffffff745a
    m45.2.x 0x1450 {m39=0x4a9ff74e05}
    m47 0xfffffffffffd86ac {0-2=3, m39=0x2d64955b37}
.group {3-6=0xb}
    .raw 0xfff14bff8c1866e5 {slot=m53}
    ; offset 0x6f: no opcode or layout matches
    .bytes 0x25
.group {1=1}
    m49.w -1.6987324e-5, #130892, -6649 {48-56,61-63=0xa00}
    m45.2.x 0xfffffffffffe5008 {m39=0x391a5d6cfa2}
.group {4-6=5}
    one.m25.w 0xca962 {0-2=5}
    m47 0x8007f {0-2=3, m39=0x3bffb4d3000}
.zero 1
.group stop {4-6=5}
    m48 0xffffffffffff4ca6 {m39=0x3cf72d06000}
.group {6=1}
    m46 0xfffffffffffde6dd {0-2=5, m39=0x250ba1ce17}
    ; offset 0xa0: no opcode or layout matches
    .bytes 0xff
    ; offset 0xa1: no opcode or layout matches
    .bytes 0xf7
    ; offset 0xa2: no opcode or layout matches
    .bytes 0xca
    ; offset 0xa3: no opcode or layout matches
    .bytes 0x93
    ; offset 0xa4: no opcode or layout matches
    .bytes 0x0b
.group {4-6=7}
    m46 0xfffffffffffacd75 {m39=0x4586706}
    m45.2.x 0x140b {m39=0x167b0f67766}
.group stop
    one.m24 0x73333
    m45.2.x 0x3ff6e {m39=0x5d7f83e}
    m46 0xffffffffffff01ce {m39=0xb2ffc47f8}
.group {6=1}
    .raw 0xcf62a6
    m46 0xfffffffffffeba2a {m39=0x2221fad3ffe}
    m48 0xfffffffffffdceb8 {m39=0x25ffab22e7a}
    ; offset 0xde: no opcode or layout matches
    .bytes 0xff
.zero 2
    ; offset 0xe1: no opcode or layout matches
    .bytes 0x8b
    ; offset 0xe2: no opcode or layout matches
    .bytes 0x6c
.zero 1
    ; offset 0xe4: no opcode or layout matches
    .bytes 0x0a
    ; offset 0xe5: no opcode or layout matches
    .bytes 0x76
.group {4=1}
    m48 0xfffffffffffbd794 {m39=0x15bffd4994d}
.zero 1
    ; offset 0xf0: cut off by the end of the code
    .bytes 0x28, 0xff, 0xe0, 0xf5, 0xbb, 0x3c, 0x95, 0xd4, 0x85, 0xff, 0xe5, 0x3a, 0xc4, 0x00, 0xfc, 0x29
