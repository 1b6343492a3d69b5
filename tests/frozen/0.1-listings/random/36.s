.org 0x1000
    ; offset 0x0: no opcode or layout matches
    .bytes 0xff
    ; offset 0x1: no opcode or layout matches
    .bytes 0x11
.group stop
    one.m29 0x2fdab, 0 {m18=5}
    m42 #2875847591685679899496382 {33-35=3}
    .m51 0x66, 0x6a
.group {3-7=0x1b, 119=1}
    .raw 0x0b8f166
    m42 #2021190506770989720033276
    .m51 0x96, 0x64
.zero 1
    ; offset 0x25: no opcode or layout matches
    .bytes 0xe6
.zero 1
.group
    one.m28 4, 2, -B {14-25=0x387}
    m45.2.x #688819870718570350509400
    m41.2.x %q, 0x258599dd040b2257bcc
    .m51 0xe6, 0x2f
.zero 1
    ; offset 0x44: no opcode or layout matches
    .bytes 0xff
    ; offset 0x45: no opcode or layout matches
    .bytes 0xff
.group {3-7=0x19, 119=1}
    one.m29 0xa2cf, 3 {0-2=5, m18=1}
    m42 #1209399500747846514061129 {33-35=3}
    ; offset 0x55: no opcode or layout matches
    .bytes 0x82
    ; offset 0x56: no opcode or layout matches
    .bytes 0x7b
.group stop {4-7=0xd}
    one.m28 4, 2, 5 {14-25=0xbe4}
    m43.2.x #610063674030315397625097
    ; offset 0x66: no opcode or layout matches
    .bytes 0xff
.group stop {3-7=0x15, 204-207=0xb}
    one.m28 4, 3, -5 {14-25=0x708}
    m42 #3622343376575965494753212 {33-35=3}
    m41.2.x %p, -0x981fe0759dd3c8d77fd2
    ; offset 0x81: no opcode or layout matches
    .bytes 0x99
    ; offset 0x82: no opcode or layout matches
    .bytes 0xff
.group stop {3-7=0x19}
    .raw 0x2ceb236
    m41.2.x %p, -0xb987ccb3ec5d99ca5ea1 {33-35=5}
.group {3-7=0x1b, 119=1}
    .raw 0x3ac9406
    m44.2.x #2614640496128778666237904
    .m51 0xa5, 0x28
    ; offset 0xa3: no opcode or layout matches
    .bytes 0x9b
    ; offset 0xa4: no opcode or layout matches
    .bytes 0x8a
.group {3=1, 179-180=3}
    m40 %q, -0xa9002bfc18400ac
    m41.2.x %p, -0x81645cb7a138c62d31b9
.zero 1
    ; offset 0xbd: no opcode or layout matches
    .bytes 0x97
.zero 1
.group stop {3-7=0x17, 179-183=0x15}
    m42 #1203758101168659896532992 {33-35=3}
    m41.2.x %p, 0x3f9fbbdf804fd3fcc003
    .m51 0x63, 0x96
    ; offset 0xd8: no opcode or layout matches
    .bytes 0x01
    ; offset 0xd9: no opcode or layout matches
    .bytes 0xe4
.zero 2
.group stop {93=1}
    m45.2.x #3172359000226042626955052
.group {3-7=0x1b, 119=1}
    .raw 0x11ff13f
    m40 %p, -0xc7fad1affa0eb07fc70
    .m51 0xd7, 0xff
.zero 1
    ; offset 0xfa: no opcode or layout matches
    .bytes 0xec
    ; offset 0xfb: cut off by the end of the code
    .bytes 0x4f, 0xa0, 0x27, 0xa5, 0x00
