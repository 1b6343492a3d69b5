.org 0x1000
.m1 0x217a88fa62, 0x56e15b5cff, 0xe3c62a9800, 0xeb709aff28, 0xda86fd51e7
    .raw16 0x718a
    m31 other14, 1/0, t2.w, 0x0001 {9=1}
    .raw16 0xffc8
    m32.w other2, 7/1, #0, 0xe3c62a9800 {0-2=3}
    .raw16 0x5307
    m31 %u, 2/1, t0.w, 0x0002 {0-2=5}
    .raw16 0x320a
    m32.w r6, 0/0, #1, 0x217a88fa62 {0-2=3}
    .raw16 0xaeff
    .raw16 0x6e00
    .raw16 0xff20
    .raw16 0x6bdc
    .raw16 0x43a2
    .raw16 0xff53
    .raw16 0x00ff
    m43.w 0xfc3, -25872615000000.0 {0,31,1=3, m40=0x3a46ff9bba133bc3e}
    .raw16 0x00ff
    m31 r3, 1/0, t0, 0x0002 {0-2=5}
    .raw16 0x196f
    .raw16 0x148f
    .raw16 0x423c
    .raw16 0x6d5c
    .raw16 0x0a37
    m43.w 0x10b8, nan(0xff936b) {m40=0x601b3a09b2b0cb923}
    .raw16 0x1766
    m43.w 0x10d5, 1.2695899e-14 {m40=0x5c475fd23663bccd3}
    m33 m11, 3/1, t2.w, 0x0002 {9=1}
    m30 %p, 1/0, t0, 0x0002
    .raw16 0x34ff
    m42.w 0x10ce, nan(0x7fce80) {0,31,1=5, m40=0x71b0cc1759dd2c3cc}
    .raw16 0xffff
    .raw16 0x1b07
    m33 %u, 2/1, t65, 0x0001
    m33 m11, 0/0, t1, 0x0000
    m42.w 0xffb, -126.375 {0,31,1=5, m40=0x8bb2b630ca94adc8}
    .raw16 0x009b
    .raw16 0xbdff
    m41.w 0x1060, -7.2385546e-9 {m40=0x8baff559434067d9}
    m31 r2, 3/1, t0.w, 0x0000 {0-2=5}
    .raw16 0x7c21
    .raw16 0x38ce
    m43.w L10a1, 0.00054582953 {m40=0x5d4573d8e36cc0000}
L10a1:
    .raw16 0xff3e
    .raw16 0x4835
    .raw16 0xffba
    m30 r2, 3/1, t0.w, 0x0001
    m32.w %p, 1/1, #1, 0x217a88fa62
    .raw16 0x51e5
    m31 r2, 0/0, t0, 0x0000
    .raw16 0xffe3
    .raw16 0x67ee
    m31 %u, 2/1, t2.w, 0x0003 {0-2=5}
    m30 other2, 1/0, t0.w, 0x0002 {9=1}
    .raw16 0xff6c
    .raw16 0x7763
    .raw16 0xf246
    .raw16 0xf30a
    .raw16 0xe01c
    .raw16 0x2762
    .raw16 0x4bff
    .raw16 0xb58f
    .raw16 0x6fa4
    .raw16 0x5b47
    m41.w 0x10f6, nan(0x7f803e) {m40=0x280bb518ff1d0462e}
    .raw16 0xa72e
    .raw16 0xffff
    .raw16 0xff27
    .raw16 0x63cf
    .raw16 0xc5ff
    .raw16 0xff3e
    m30 r3, 2/1, t2.w, 0x0001 {9=1}
    m30 %p, 0/0, t0, 0x0000
    m42.w 0x10ef, -9.151455e-5 {0,31,1=5, m40=0x740aff7cb7ebeed1e}
    .raw16 0xd833
    .raw16 0xc522
    .raw16 0xffca
    .raw16 0x3683
    .raw16 0xefff
    ; offset 0xff: cut off by the end of the code
    .bytes 0xba
