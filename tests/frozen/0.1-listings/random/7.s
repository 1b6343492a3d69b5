.m1 0x2ecc4d27e800cae248f6356ca03d4c87, 0xa7469ae700d1bdb7f71aaf9a58250737, 0xdec979dd00a18ba750ff66c71affc5c6, 0x9a34d300c96f8529378a00dd668aecff, 0x42e900ff25157fe8ff1a1a57ff000af6
.group stop {4=1, 190-191=3}
    .raw 0x7cdf8c700e6002c69fe11cb {slot=m42}
    m36 #0x0000, $0b1111, +8 {86-90=0x1f, 10-76=0x5baffffe9003c23dd}
.group stop {5=1, 278-279=3}
    one.m25.w #0x0117, 0b0, #+4160330 {m23=0x577de4ab5801}
    m36 #-0x0004, $0b100100, -16 {0-2=5, 81-89=0x1f3, 10-78=0x1b6436b0000da42a71}
    m36 #0x0000, $0b1100, +4 {80-88=0x18b, 14-74=0x1ff8dec6c5ffed71}
    .m44 0x65, 0xa0
.group {5=1, 99-100=3}
    m35.2.x #0x0000, $0b100100, -8 {80-90=0x789, 10-77=0x80077fce794e7fa47}
    .m44 0x16, 0xd3
.group {4=1}
    one.m27.2.x #0x08cd, 0b11, #+7206222 {m23=0x103fffe420f8d}
    .raw 0x70b88bba00018faacff0056
    m37.w #-0x0004, $0b0, +0 {0-2=3, 80-90=0x52d, 15-78=0xb8303076aafa0167}
.group stop {0=1, 189-191=7}
    one.m29 #0x0ad1, 0b100, #+6977101 {0-87=0xfcdcd4eca88389c76d4010}
    m38.2.x #-0x0004, $0b110, -4 {0-90=0x497f6fe9cfff8ec2c1bcc00}
    .m44 0x85, 0x09
    ; offset 0x89: no opcode or layout matches
    .bytes 0xef
.group {190-191=3}
    m35.2.x #0x0000, $0b10010, +12 {80-90=0x5ff, 10-78=0x1368a9397ff0000cc3}
    .raw 0x7a0177ffffa8cd9a57ff05d
.group stop
    one.m29 #0x0beb, 0b110, #+1578105 {0-87=0xffce302901b003fd4f8b9c}
    m37.w #-0x0004, $0b100001, +12 {0-90=0x2dbff7a6ddbf9252189ca26}
    m35.2.x #-0x0004, $0b100111, +4 {0-90=0xe9b81830fffaa0c0001fe6}
.group {100-103=0xb}
    m36 #-0x0004, $0b10101, -12 {0-2=5, 80-87=0xf3, 10-78=0x14eb3546200002633f}
    .m44 0xff, 0x00
    ; offset 0xd4: no opcode or layout matches
    .bytes 0x49
    ; offset 0xd5: no opcode or layout matches
    .bytes 0xe8
    ; offset 0xd6: no opcode or layout matches
    .bytes 0xff
.group stop {0-4=0x1b, 100-103=9}
    m37.w #0x0000, $0b10010, -8 {87-88=3, 13-74=0x2e0059ffe115a6ff}
    ; offset 0xe4: cut off by the end of the code
    .bytes 0xc5, 0x64, 0xa7, 0xe3, 0x9d, 0xdd, 0xff, 0xff, 0x0a, 0x12, 0xc5, 0xbf, 0x5c, 0xda, 0xce, 0x00
    .bytes 0x66, 0xb3, 0x22, 0x0c, 0xda, 0xad, 0xe1, 0x03, 0xd3, 0x00, 0x1b, 0x1b
