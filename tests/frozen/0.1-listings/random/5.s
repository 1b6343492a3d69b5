.org 0x1000
.group stop {3=1, 169-191=0x48ff81}
    .raw 0x22ff90f453fd8b {slot=m52}
    m45.2.x $+2533148507456088 {0-2=5}
    .raw 0x36deb9dcbdf960
    .m54 0x43ffcde8, 0xf9956c00
    ; offset 0x20: no opcode or layout matches
    .bytes 0x39, 0x7d, 0x16, 0x03
.group {1-3=7, 113-127=0x51d1}
    .raw 0xc3813337fa85
    m45.2.x $+3178149903821067
    .m54 0xebd08ebf, 0xd1bbff46
.group {1-3=7, 160-191=0xff86b3ff}
    one.m25.2.x 3.2824987e25, -98, +72 {0-2=5, 46=1}
    .raw 0x7459c4e5b2fff7
    m44.w $+547556806459656
.group {1=1}
    .raw 0xe2c4d5e62e75
    m45.2.x $+661913701854765 {0-2=5}
    .raw 0x72b41a8622daad
    m45.2.x $+843692891151894
    .m54 0xd7ff2b78, 0x6303e779
.group stop {1-3=7, 160-191=0xbdc7641b}
    .raw 0xdd1aa752aac6
    .raw 0x0062ff00fc8600
    .raw 0x21000c4bdcae7f
    .m54 0xff1c00f3, 0x0600004f
    ; offset 0x98: no opcode or layout matches
    .bytes 0x0c, 0xb8, 0x3c, 0x74
.group {1-3=7}
    m46.w $+2384625155214408
.group stop {2-3=3, 112-127=0xcab1}
    m44.w $+1845987656825157
    m46.w $+6754593139653252 {0-2=3}
    .m54 0xff1ae7ff, 0x0fa200dc
.group {1-3=7}
    one.m25.2.x -4096322600.0, -293, +16 {0-2=5}
    m45.2.x $+1920790948966134 {0-2=5}
    .raw 0x04b19cdc798dff
    m47.w r0, ~<-10|p7>, 575/1, r1 {m38=0xdf41}
    ; offset 0xd8: no opcode or layout matches
    .bytes 0x3d, 0xea, 0x82, 0x2d
.group stop {1-3=7, 104-124=0x1676ff}
    .raw 0xdeb350ae58ff
    m48.w ?9, ~<-11|p6>, 1506/1, q1 {0-2=5, 31=1, m38=0xd59107}
.group stop {2=1, 112-123=0xce5}
    .raw 0x10ff801a39c600 {slot=m52}
    m46.w $+6734545221248427 {0-2=3}
    ; offset 0xfc: cut off by the end of the code
    .bytes 0xe8, 0x8e, 0x3e, 0xf7
