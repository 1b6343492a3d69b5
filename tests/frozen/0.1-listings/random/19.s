.group stop {1=1, 64-70=0x4f}
    .raw 0x0a3a780848bfb14 {slot=m43}
    .m45 0x00, 0x9b
    ; offset 0xb: no opcode or layout matches
    .bytes 0x57
    ; offset 0xc: no opcode or layout matches
    .bytes 0xdf
    ; offset 0xd: no opcode or layout matches
    .bytes 0x19
.group {0-2=7, 64-70=0x7f}
    m36 #+7355, q5, pp, 44/0 {m33=1, 25-36,43,51-56=0x7d3d}
    ; offset 0x17: no opcode or layout matches
    .bytes 0xfa
    ; offset 0x18: no opcode or layout matches
    .bytes 0x81
    ; offset 0x19: no opcode or layout matches
    .bytes 0xff
    ; offset 0x1a: no opcode or layout matches
    .bytes 0x63
    ; offset 0x1b: no opcode or layout matches
    .bytes 0xff
    ; offset 0x1c: no opcode or layout matches
    .bytes 0x0e
    ; offset 0x1d: no opcode or layout matches
    .bytes 0x08
    ; offset 0x1e: no opcode or layout matches
    .bytes 0x9f
    ; offset 0x1f: no opcode or layout matches
    .bytes 0x66
.group stop {0-2=7}
    one.m24.2.x 3534, -6, pp {0-2=5, m19=1, 25-61=0x18d273cb7f}
    .raw 0x1a8ffffddc6d6a3
.zero 1
    ; offset 0x32: no opcode or layout matches
    .bytes 0x56
    ; offset 0x33: no opcode or layout matches
    .bytes 0xcd
    ; offset 0x34: no opcode or layout matches
    .bytes 0xf6
.group stop {2=1, 64-70=0x7f}
    m39.2.x #+16, q3, pp, 23/1 {m33=1, 25-36,43,51-56=0x7ffe7}
    ; offset 0x3e: no opcode or layout matches
    .bytes 0x6e
    ; offset 0x3f: no opcode or layout matches
    .bytes 0x40
.zero 2
.group {0-2=5}
    one.m25 other61, 0x1021e, (q15, 0x30) {m22.m14=0x89, 61-62=3, 52-54=5, 24-31=0xd3}
    m36 #-71840, other63, r1, 51/1 {25-36,43,51-56=0x7e7ff}
    ; offset 0x53: no opcode or layout matches
    .bytes 0x04
    ; offset 0x54: no opcode or layout matches
    .bytes 0x8d
.group {1-2=3}
    .raw 0x1ffffc7507dff76 {slot=m43}
    .m45 0xd8, 0xff
    ; offset 0x60: no opcode or layout matches
    .bytes 0xc8
.group stop {2=1}
    .raw 0x0d1ffa3edf3ff0a {slot=m43}
    .m45 0x00, 0xc0
    ; offset 0x6c: no opcode or layout matches
    .bytes 0x16
    ; offset 0x6d: no opcode or layout matches
    .bytes 0x8a
.group stop {0-2=7, 65-70=0x31}
    m37.w #+172894, q6, pp, 71/0 {14-16=5, m33=1, 25-36,43,51-56=0x7f8a0}
    .m45 0x00, 0xef
.zero 1
    ; offset 0x7a: no opcode or layout matches
    .bytes 0xff
    ; offset 0x7b: no opcode or layout matches
    .bytes 0xf7
    ; offset 0x7c: no opcode or layout matches
    .bytes 0xff
    ; offset 0x7d: no opcode or layout matches
    .bytes 0x52
    ; offset 0x7e: no opcode or layout matches
    .bytes 0x6a
    ; offset 0x7f: no opcode or layout matches
    .bytes 0x66
.group {0-2=7, 128=1}
    one.m25 other47, 0x10374, (r3, 0xc0) {m22.m14=0x130, 63-67=0x1d, 51-57=0x73, 29=1}
    m37.w #+13165, u1, pp, 6/0 {14-16=5, 25-36,43,51-56=0x36002}
    ; offset 0x91: no opcode or layout matches
    .bytes 0xeb
    ; offset 0x92: no opcode or layout matches
    .bytes 0x8e
.zero 1
    ; offset 0x94: no opcode or layout matches
    .bytes 0x48
    ; offset 0x95: no opcode or layout matches
    .bytes 0xe5
    ; offset 0x96: no opcode or layout matches
    .bytes 0xff
.group {0-2=5, 67=1}
    m37.w #-24217, q7, r4, 24/1 {25-36,43,51-56=0x48b59}
    .m45 0x2a, 0xff
.group {0-2=5, 66-69=9}
    m37.w #+131489, other48, r0, 95/1 {25-36,43,51-56=0x19138}
    .m45 0x50, 0xd2
    ; offset 0xad: no opcode or layout matches
    .bytes 0x53
.zero 2
    ; offset 0xb0: no opcode or layout matches
    .bytes 0x9c
.zero 1
    ; offset 0xb2: no opcode or layout matches
    .bytes 0x86
    ; offset 0xb3: no opcode or layout matches
    .bytes 0xef
    ; offset 0xb4: no opcode or layout matches
    .bytes 0xca
    ; offset 0xb5: no opcode or layout matches
    .bytes 0x49
    ; offset 0xb6: no opcode or layout matches
    .bytes 0xc7
.zero 4
.group stop {0-2=7, 65-70=0x27}
    .raw 0x1b92ffab001ff90 {slot=m43}
    ; offset 0xc4: no opcode or layout matches
    .bytes 0x7b
    ; offset 0xc5: no opcode or layout matches
    .bytes 0xff
    ; offset 0xc6: no opcode or layout matches
    .bytes 0xff
    ; offset 0xc7: no opcode or layout matches
    .bytes 0x06
    ; offset 0xc8: no opcode or layout matches
    .bytes 0xff
    ; offset 0xc9: no opcode or layout matches
    .bytes 0x9b
    ; offset 0xca: no opcode or layout matches
    .bytes 0x96
    ; offset 0xcb: no opcode or layout matches
    .bytes 0x70
.group {2=1, 64-70=0x7f}
    m38.w #-258382, other61, r3, 104/0 {14-16=3, 25-36,43,51-56=0x200d}
    ; offset 0xd5: no opcode or layout matches
    .bytes 0x7a
    ; offset 0xd6: no opcode or layout matches
    .bytes 0x09
    ; offset 0xd7: no opcode or layout matches
    .bytes 0x87
    ; offset 0xd8: no opcode or layout matches
    .bytes 0x1f
    ; offset 0xd9: no opcode or layout matches
    .bytes 0x8b
    ; offset 0xda: no opcode or layout matches
    .bytes 0x50
    ; offset 0xdb: no opcode or layout matches
    .bytes 0xff
.group stop {2=1, 66-70=0x19}
    .raw 0x127febe372a007c {slot=m43}
    ; offset 0xe5: no opcode or layout matches
    .bytes 0x9c
    ; offset 0xe6: no opcode or layout matches
    .bytes 0x58
.group stop
    one.m28 q18, 0x6ba0, (other44, 0x108) {0-69=0x3a68f8025b3fc0348a}
    .raw 0x029e7a7ff8bff0a {0-56=0x29e7a7ff8bff0a}
    .m45 0xf4, 0xff
    ; offset 0xfa: no opcode or layout matches
    .bytes 0xd3
    ; offset 0xfb: no opcode or layout matches
    .bytes 0x91
    ; offset 0xfc: cut off by the end of the code
    .bytes 0x21, 0xa9, 0xb0, 0xec
