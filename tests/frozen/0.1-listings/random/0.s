.org 0x1000
.group stop {2=1}
    one.m26.2.x 0x1009, $313245 {0-47=0xffd31e757643}
    m32.w -2 {0-7=0xbd}
    m36.2.x -6 {0-7=0xff}
    m33 -1 {0-7=0x55}
.group {2-3=3}
    one.m24 $45 {m20=0x6d801fe9}
    .raw 0x27
.group stop {0-2=7}
    one.m23 0x1004, $8187 {m17=0xf0760}
    m34 0
    m35 -3
    m36.2.x 9
.group stop {0-2=7}
    m36.2.x -6
    .raw 0x05
    m34 8
    ; offset 0x20: no opcode or layout matches
    .bytes 0x8f
.group stop
    m36.2.x 2
    .raw 0x43
    .raw 0x00
.group stop {2-3=3}
    one.m25 0x1037, $144640
    m33 -6 {0-2=3}
    .raw 0x69
    .raw 0x24
.group stop {0-3=0xd}
    one.m22.w 0x102c, $519341 {0-2=5, m17=0xb940f}
    m36.2.x -6
    .raw 0x83
    m33 -6 {0-2=3}
.group stop {2-3=3}
    one.m21.2.x L1056, $455537 {m17=0x9586d}
    m36.2.x 6
.group {0-3=9}
    m31 -6
.group stop {1-2=3}
    one.m23 0x1044, $212960 {m17=0x3800}
    m35 5
    m33 -6 {0-2=3}
.group stop {1=1}
    one.m22.w 0x1066, $523289 {0-2=5, m17=0xb5b81}
    m33 9 {0-2=3}
    m32.w 7 {0-2=5}
    .raw 0x22
L1056:
.group {0-3=0xf}
    one.m26.2.x 0x1055, $2229 {0-47=0xfb0022d49ba9}
    .raw 0x49 {0-7=0x49}
    m33 -1 {0-7=0x55}
.group stop {2-3=3}
    one.m21.2.x L1069, $459574 {m17=0x113fd}
    .raw 0x29
    m31 1
    .raw 0xce
L1069:
.group stop
    one.m26.2.x 0x1072, $266714 {0-47=0xfff0476a7fd3}
    .raw 0x4a {0-7=0x4a}
    m31 -5 {0-7=0x17}
    .raw 0x80 {0-7=0x80}
.group stop {0-3=0xd}
    m34 8
    .raw 0xef
    m33 5 {0-2=3}
.zero 1
.group {3=1}
    one.m24 $2 {m20=0xc76c56e68}
    m36.2.x 9
    .raw 0x4c
    m33 8
.group stop {0-3=9}
    .raw 0xe5 {slot=m40}
    ; offset 0x84: no opcode or layout matches
    .bytes 0x1b
.group stop {0-3=0xb}
    one.m23 0x107a, $35616 {m17=0x1e9fd}
    .raw 0x66
    m35 -6
    .raw 0xa6
.group stop {0-3=0xf}
    one.m25 0x10a1, $344063 {0-2=6, m17=0xf5600}
    m32.w 7 {0-2=5}
    m32.w 2 {0-2=5}
    m32.w -2
    ; offset 0x99: no opcode or layout matches
    .bytes 0x9a
.group {0-3=0xf}
    one.m25 0x10c0, $8184 {m17=0x1ff52}
    m36.2.x 3
    ; offset 0xa2: no opcode or layout matches
    .bytes 0x14
.group stop {0-3=0xd}
    .raw 0x4a {slot=m40}
    ; offset 0xa5: no opcode or layout matches
    .bytes 0x11
.group stop {0-3=0xf}
    one.m26.2.x L10b0, $499711 {0-47=0xe01e7fff86ff}
    m32.w -6 {0-7=0xbf}
    .raw 0x6c {0-7=0x6c}
    .raw 0xa0 {0-7=0xa0}
L10b0:
.group {0-1=3}
    m32.w -6
.group stop {0-3=0xb}
    one.m25 L10ba, $17873 {m17=0x7de93}
    m36.2.x -6
L10ba:
.group {0-2=7}
    m32.w 3 {0-2=5}
.group stop {0-2=5}
    .raw 0x66 {slot=m40}
    m31 -1
.group stop {0-1=3}
    one.m21.2.x 0x10d7, $520978 {m17=0x7fe6b}
    .raw 0x8a
    .raw 0x28
    m36.2.x -6
.group {0-3=0xf}
    one.m21.2.x 0x10eb, $516118 {m17=0xb53ff}
    m33 6
    m35 7
    .raw 0xa1
.group stop {0-3=0xf}
    one.m25 0x10c2, $229664 {0-2=6, m17=0x4da6}
    m35 3
    .raw 0x2f
    .raw 0x80
.group {2=1}
    .raw 0x00 {slot=m40}
    .raw 0x00
    ; offset 0xe0: no opcode or layout matches
    .bytes 0x9d
    ; offset 0xe1: no opcode or layout matches
    .bytes 0x80
.group stop {0-3=9}
    one.m25 0x10d0, $7811 {0-2=6, m17=0xe6614}
    m33 -6 {0-2=3}
    .raw 0xec
    m36.2.x 2
.group {1-3=5}
    one.m23 0x10f5, $458745 {0-2=3, m17=0x57a25}
    m36.2.x 0
    m33 -4
    .raw 0x00
.group
    m36.2.x -4
    m32.w -4 {0-2=5}
    .raw 0x4d
    ; offset 0xfa: cut off by the end of the code
    .bytes 0xff, 0xf7, 0x5e, 0x9e, 0xa9, 0xd2
