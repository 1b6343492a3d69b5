.m1 0xa09900520fbca0f75d2b74adc49cfad0, 0xe4cc437cff0c252cf99ae1ef80a400ff, 0x1672520073503f5d795b5e33172978ff, 0x0681009b5732ef2c021a26420751eae3, 0xcb68906d425d6090b1a7ff416fa00093
.group {3-7=0x15, 208-222=0x69b9}
    .raw 0x1efd427ffa1677
    m50.2.x 4/0, -35991057331226527, other32 {7-13,75=0xe2}
    m51 %p {53-55=5, 4-52,56-75=0x1fc01521185c4e0001}
    ; offset 0x1c: no opcode or layout matches
    .bytes 0x30, 0xff
.group {3-4=3, 136-141=0x27}
    .raw 0x001838fa90da00 {0-52=0x1838fa90da00}
    m55 7/1, -28328367255426583, other27 {0-75=0xb2523ffff6a72c40037}
.group stop {5=1, 288-303=0xdd7b}
    .raw 0x096288fe09fc8e {0-52=0x96288fe09fc8e}
    m55 6/1, -19492071497131681, other63 {0-75=0x229ffefb1b0bcd54f7f}
    m51 u0 {0-75=0x138f3bfe2e82ee97b0e}
    m55 4/0, -18005327164145653, %r {0-75=0x9ffbdffe535dfffff07}
.group {3-7=0x11}
    .raw 0x00ff5f00adff92a4502 {slot=m59}
    .raw 0xec90fff10b5630000d4
.group stop
    one.m39.w r12 {m27=0x8239bdbff00}
    m50.2.x 5/0, -32097450867718368, other1 {7-13,75=0xaf}
.group {3-5=7, 83-95=0x10a1}
    m54 %p {4-52,56-75=0x58059402c1b251c33}
.group {3-7=0x1b, 232-234=5}
    m51 r3 {4-52,56-75=0xa99ba009ef54194d0}
    .raw 0xcd87dff380daca00544
    m50.2.x 3/1, -8444313720477608, other40 {7-13,75=4}
.group stop {3-7=0x13, 208-223=0xb2fd}
    one.m38.2.x s1 {0-52=0x141fecfca1dc9f}
    m52.2.x s3 {0-75=0xde8004bffcd913b7dbb}
    m55 7/1, -1715138130297740, other52 {0-75=0x430bfe8bedfe8728fe9}
    ; offset 0xc2: no opcode or layout matches
    .bytes 0x05, 0x92
.group {3-5=5, 289-303=0x497d}
    .raw 0x1cd35427a5bee3
    m52.2.x s4 {4-52,56-75=0xc45e150d749715ff7}
    m52.2.x u0 {4-52,56-75=0x249cadf3fe7ffe01}
    m52.2.x s1 {4-52,56-75=0x10ff69dfeb7aec3187}
    ; offset 0xea: cut off by the end of the code
    .bytes 0x5b, 0x6b, 0x5e, 0x95, 0x69, 0xff, 0x14, 0x4d, 0xa1, 0x8f, 0x3c, 0x62, 0xff, 0x00, 0x64, 0xca
    .bytes 0xff, 0x00, 0xf9, 0xe8, 0xa9, 0xff
