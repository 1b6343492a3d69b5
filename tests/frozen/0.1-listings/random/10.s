    ; offset 0x0: no opcode or layout matches
    .bytes 0x46
    ; offset 0x1: no opcode or layout matches
    .bytes 0x08
    ; offset 0x2: no opcode or layout matches
    .bytes 0xfa
.group stop {0-3=0xd, 97-101=0x11}
    m44 0b0, p0, $1 {39-41=7, 9-36=0xfee0e4f}
    m46 0b100, p1, $1 {0-2=3, 40-42=7, 12-36=0x1d12d4b}
    .m53 0x32, 0xc3
.group {0=1, 72-73=3}
    one.m32.w 1, p1, 193/0 {0-23=0xf8c1b9}
    m44 0b101100, p0, $3 {0-44=0x2ffff8d317f}
.group stop {74=1}
    one.m27 0, p1, 210/1 {m26=0x264}
    .raw 0x1c0b931864ce
    .m53 0x1f, 0x3c
.group stop {3=1, 120-124=0x1b}
    one.m28.w ~p0, 1/1, 0 {5-18=0x2000}
    .raw 0x1ae7dc9b4a75
    .raw 0x18cdcffffe78
.zero 1
    ; offset 0x39: no opcode or layout matches
    .bytes 0x40
    ; offset 0x3a: no opcode or layout matches
    .bytes 0xff
.group {1=1, 121-125=0x11}
    one.m29 0, p0, 416/0 {m26=3}
    m47.w ss, p0, ?3 {17-44=0xd07ffff}
    .raw 0x1b45e075067b
    ; offset 0x4b: no opcode or layout matches
    .bytes 0xa9
    ; offset 0x4c: no opcode or layout matches
    .bytes 0xff
    ; offset 0x4d: no opcode or layout matches
    .bytes 0xff
    ; offset 0x4e: no opcode or layout matches
    .bytes 0x40
.group {0=1, 48-50=5}
    m46 0b10100, p0, $0 {38-44=0x5b, 17-33=0x13d9f}
.group stop {0-3=0xf, 121-125=0x1d}
    one.m28.w *?49, 0/0, 0 {0-2=5, 10-18=0x120}
    .raw 0x1c684a8001ff
    m46 0b111100, p0, $0 {0-2=3, 38-44=0x6f, 9-35=0x4c5a301}
    .m53 0x00, 0x46
.group stop {1-3=7, 72-74=7}
    one.m32.w 1, p0, 217/1 {0-23=0xf4d95f}
    m45.2.x ?1, p0, %p {0-44=0x41692a3b006}
    .m53 0xb5, 0x00
    ; offset 0x74: no opcode or layout matches
    .bytes 0xa9
    ; offset 0x75: no opcode or layout matches
    .bytes 0xbe
.zero 1
.group {1-3=5, 120-125=0x39}
    one.m31 0, p0, 318/1 {m26=0x3e4}
    m45.2.x ?16, p1, ?3 {0-2=5, 42-44=7, 10-29=0xec399}
    m45.2.x ?20, p0, ?60 {0-2=5, 41=1, 17-34=0x3ffb5}
    .m53 0x00, 0xa3
.zero 1
.group stop {0-3=0xd, 72-74=7}
    one.m29 0, p1, 479/1 {0-2=3, m26=0x3fc}
    .raw 0x1d20018d267f
.group stop {0-1=3, 48-50=7}
    .raw 0x1c635c3d2016 {slot=m51}
    .m53 0x2c, 0xff
    ; offset 0x9d: no opcode or layout matches
    .bytes 0xa4
.group {0-3=0xb, 48-49=3}
    m45.2.x ?36, p0, ?8 {41-44=0xf, 10-33=0xefe9dd}
.group {1-3=5, 72=1}
    one.m32.w 0, p0, 120/1 {0-23=0xe67892}
    m45.2.x ?31, p1, %p {0-44=0x5fe8b56000a}
    .m53 0x26, 0x2b
    ; offset 0xb1: no opcode or layout matches
    .bytes 0x0f
    ; offset 0xb2: no opcode or layout matches
    .bytes 0xe2
    ; offset 0xb3: no opcode or layout matches
    .bytes 0xba
    ; offset 0xb4: no opcode or layout matches
    .bytes 0x5d
    ; offset 0xb5: no opcode or layout matches
    .bytes 0x05
.zero 1
    ; offset 0xb7: no opcode or layout matches
    .bytes 0xe7
    ; offset 0xb8: no opcode or layout matches
    .bytes 0xb7
.zero 1
    ; offset 0xba: no opcode or layout matches
    .bytes 0x5b
.group {0-3=9, 120-125=0x3f}
    one.m28.w *ss, 7/1, 1 {m15=0x3f, 10-18=0x1e2}
    m44 0b100, p1, $0 {43-44=3, 11-35=0x1c90901}
    m45.2.x ?14, p0, ss {0-2=5, m40=0x3f, 41-44=9, 10-34=0x17f3fc9}
    .m53 0x01, 0x50
.group stop {1-3=7, 48-49=3}
    m45.2.x %p, p0, ?47 {0-2=5, 41-44=0xf, 10-34=0x17ff899}
    ; offset 0xd4: no opcode or layout matches
    .bytes 0x04
.zero 2
.group stop {96-101=0x3d}
    m45.2.x ?33, p0, ?53 {0-2=5, 41-43=7, 10-33=0x9cdbfd}
    .raw 0x1d44172d8b26
    ; offset 0xe4: no opcode or layout matches
    .bytes 0xbd
    ; offset 0xe5: no opcode or layout matches
    .bytes 0xff
    ; offset 0xe6: no opcode or layout matches
    .bytes 0xff
    ; offset 0xe7: no opcode or layout matches
    .bytes 0xff
    ; offset 0xe8: no opcode or layout matches
    .bytes 0xff
.group stop {0=1, 121-125=0x1d}
    one.m28.w *?48, 5/1, 1 {10-18=0x197}
    m45.2.x ?39, p1, ?22 {43-44=3, 10-33=0xf5736d}
    m45.2.x qq, p0, ss {0-2=5, m38=0x34, m40=0x3f, 41-44=0xf, 10-34=0x1ec07ff}
    .m53 0x7e, 0x9e
    ; offset 0xfb: no opcode or layout matches
    .bytes 0xff
    ; offset 0xfc: cut off by the end of the code
    .bytes 0x7c, 0x60, 0x22, 0xfc
