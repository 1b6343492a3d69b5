.org 0x1000
.m1 0x8a11d4a8cd890000ffdfff954a7e0001, 0x24dd857d4e997746580ea4f980fadf7b, 0xfb8191545d7c56ffff5fb7a70065ffff, 0x8f9e9100ddc300ffda4808239a193c00, 0xff4f00f78a00b96700ffc138137779ff
    m11 7 {m9=0}
    m12.w 7 {0-2=3, m9=0}
    m13.2.x 2 {m9=0}
    m13.2.x 5 {m9=0}
    .raw 0x0f
    m13.2.x 12
    m11 13 {0-2=5, m9=0}
    m12.w 11
    m12.w 8 {m9=0}
    m11 15 {0-2=5}
    m11 15 {m9=0}
    m12.w 12 {m9=0}
    m13.2.x 2 {m9=0}
    m10.w 0 {m9=0}
    m11 11 {0-2=5, m9=0}
    m13.2.x 7
    m11 4 {m9=0}
    m10.w 0 {m9=0}
    m11 14 {m9=0}
    m11 6 {0-2=5, m9=0}
    m11 2
    m11 0 {0-2=5}
    m11 10 {0-2=5}
    m11 8 {0-2=5, m9=0}
    .raw 0xff
    .raw 0x3e
    m10.w 0 {m9=0}
    .raw 0xff
    m12.w 9 {0-2=3, m9=0}
    m11 14
    m12.w 0 {0-2=3}
    .raw 0x57
    m10.w 0 {m9=0}
    m11 5 {m9=0}
    m11 13
    m12.w 3
    m11 11 {m9=0}
    m11 14 {m9=0}
    .raw 0x3e
    m11 2 {0-2=5, m9=0}
    m11 0 {m9=0}
    m13.2.x 5 {m9=0}
    m11 2
    m10.w 0 {m9=0}
    m11 3 {0-2=5, m9=0}
    m10.w 0 {m9=0}
    m11 5 {0-2=5, m9=0}
    m12.w 0 {0-2=3}
    m11 12
    m10.w 0 {m9=0}
    m12.w 13 {0-2=3}
    .raw 0x67
    m10.w 0 {m9=0}
    m10.w 1
    .raw 0xff
    m12.w 11 {0-2=3}
    .raw 0x5e
    m10.w 0 {m9=0}
    .raw 0xbe
    m11 0 {m9=0}
    m11 15 {m9=0}
    m12.w 10 {m9=0}
    m10.w 2
    m13.2.x 1
    m11 6
    m10.w 8
    m13.2.x 15
    .raw 0xff
    m11 11 {m9=0}
    m12.w 14 {0-2=3}
    m12.w 3 {0-2=3}
    m10.w 10
    m10.w 14
    .raw 0x17
    .raw 0xff
    m11 12 {0-2=5}
    m13.2.x 15 {m9=0}
    m11 12
    m11 8 {0-2=5}
    m10.w 0 {m9=0}
    m13.2.x 0
    m13.2.x 9
    .raw 0x96
    .raw 0x6f
    .raw 0xd7
    m10.w 0 {m9=0}
    m11 7 {m9=0}
    m12.w 1 {0-2=3}
    .raw 0xff
    m13.2.x 15 {m9=0}
    m13.2.x 1 {m9=0}
    m12.w 1
    m11 5
    m10.w 0 {m9=0}
    m12.w 2
    m13.2.x 1
    m11 14
    .raw 0x07
    m13.2.x 15 {m9=0}
    m10.w 6 {m9=0}
    m11 9
    m12.w 8 {0-2=3}
    .raw 0x2f
    m12.w 15 {0-2=3, m9=0}
    m12.w 13 {0-2=3}
    m10.w 7 {m9=0}
    m10.w 4
    m12.w 15 {0-2=3}
    m12.w 6 {m9=0}
    .raw 0xcf
    m11 8
    .raw 0x47
    .raw 0x3f
    m10.w 11
    m13.2.x 12 {m9=0}
    m10.w 4 {m9=0}
    .raw 0x2e
    m12.w 2 {0-2=3, m9=0}
    m11 0 {0-2=5, m9=0}
    m11 11 {0-2=5}
    .raw 0xcf
    m13.2.x 10
    m10.w 12
    m12.w 4
    m11 1 {0-2=5, m9=0}
    m10.w 0 {m9=0}
    m11 8 {m9=0}
    .raw 0xff
    m11 15 {m9=0}
    m12.w 3 {0-2=3}
    .raw 0xff
    .raw 0xee
    m11 4 {0-2=5}
    .raw 0xff
    m10.w 7
    m12.w 3 {0-2=3, m9=0}
    m11 6 {0-2=5, m9=0}
    m11 2
    .raw 0x16
    m10.w 4
    .raw 0x9e
    m12.w 5
    m11 8 {m9=0}
    m10.w 1 {m9=0}
    m12.w 12
    .raw 0xff
    m12.w 4 {m9=0}
    m13.2.x 1
    .raw 0xff
    m11 15
    m12.w 12 {0-2=3}
    m11 11 {m9=0}
    m10.w 0
    .raw 0xe6
    m11 8 {0-2=5}
    m11 9 {m9=0}
    m11 7 {0-2=5}
    m12.w 15 {0-2=3, m9=0}
    m10.w 7
    m11 10 {m9=0}
    .raw 0x87
    m10.w 7 {m9=0}
    m12.w 14
    m13.2.x 1
    m12.w 10
    m13.2.x 4
    .raw 0xff
    m13.2.x 13 {m9=0}
    .raw 0xff
    m12.w 12 {0-2=3}
    m12.w 15 {m9=0}
    m11 5
    .raw 0x77
    m12.w 7
    m10.w 6 {m9=0}
    m11 12 {0-2=5}
    m11 0 {0-2=5, m9=0}
    m12.w 13 {m9=0}
    .raw 0xf6
    .raw 0x7e
    .raw 0x77
    m13.2.x 14
    m10.w 10
    .raw 0xff
    m12.w 12 {m9=0}
    m10.w 0 {m9=0}
    .raw 0xf6
    .raw 0x9f
    m12.w 11 {0-2=3, m9=0}
    m12.w 0 {0-2=3, m9=0}
    .raw 0x46
    .raw 0x06
    .raw 0xb6
    m12.w 13
    m13.2.x 4
    m12.w 12 {0-2=3, m9=0}
    m13.2.x 6
    m10.w 0 {m9=0}
    m11 2 {0-2=5, m9=0}
    m11 12 {0-2=5}
    m10.w 0 {m9=0}
    m13.2.x 15 {m9=0}
    m10.w 8 {m9=0}
    .raw 0xae
    .raw 0xbe
    m13.2.x 3 {m9=0}
    m11 7 {0-2=5}
    m10.w 4 {m9=0}
    m12.w 8
    .raw 0xef
    .raw 0x07
    m12.w 10
    .raw 0x7f
    .raw 0xff
    m11 1 {0-2=5, m9=0}
    m10.w 0
    m13.2.x 15 {m9=0}
    .raw 0xe6
    m12.w 4
    m13.2.x 8
    m10.w 9
    .raw 0xd7
    .raw 0xde
    .raw 0x7f
    .raw 0xff
    .raw 0xa6
    m11 4 {m9=0}
    .raw 0x9f
    m10.w 3 {m9=0}
    m11 3 {0-2=5}
    m13.2.x 10 {m9=0}
    m11 5 {0-2=5}
    .raw 0xff
    m10.w 0 {m9=0}
    .raw 0xc6
    .raw 0x9e
    m12.w 15 {m9=0}
    .raw 0x76
    .raw 0x57
    m10.w 0 {m9=0}
    .raw 0xef
    m13.2.x 3 {m9=0}
    m10.w 8 {m9=0}
    .raw 0x76
    .raw 0x37
    m10.w 2
    m11 3 {0-2=5}
    .raw 0x46
    m12.w 14 {m9=0}
    m11 0 {m9=0}
    m11 4
    .raw 0xe7
    .raw 0xef
    m12.w 6 {m9=0}
    m12.w 0 {m9=0}
    m13.2.x 10
