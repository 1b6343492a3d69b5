.m1 0xa15e0571ff, 0x5fff4d9249, 0x15765fa800, 0xf066eeff9a, 0xa645785bd4
    .raw48 0x4c289f9cc957
    .raw48 0x9cbb3316bbf3
    m26 <79>, p9, ~1D, #+16135 {m25=0xf4ff}
    m42.2.x q1 {23-25=3, 4-22,26-47=0xdcfff054}
    .raw48 0xb2d5b3afa687
    m26 <60>, p0, ~1, #+2850 {m25=0x2f7f}
    m41.2.x %p {23-25=5, 4-22,26-47=0x11ffe183002}
    .raw48 0x4f542797249c
    m28.2.x <42>, p13, *0x001d, #+5257 {m25=0x3ef4}
    .raw48 0x7f9f717bffb6
    .raw48 0x3cb8c10dd2d7
    .raw48 0x79ba5e25d48a
    .raw48 0x9ef4136dffff
    m26 <-127>, p10, *0x0013, #+14123 {m25=0x7dcc}
    .raw48 0x0086589881ff
    m27.w <-24>, p13, ~1B, #+16197 {2-4=5, m18.m15=1, m25=0xe73a}
    .raw48 0xc13943ea86a3
    .raw48 0x2d6377000a52
    m27.w <13>, p14, ~6, #+15206 {2-4=5, m25=0x58f7}
    m42.2.x q1 {4-22,26-47=0x13a00e00005}
    m42.2.x %r {23-25=3, 4-22,26-47=0x4f51b1a8}
    .raw48 0x2ae2e463b84b
    .raw48 0xadc876eafa8a
    .raw48 0xff1d67c9d822
    .raw48 0x57ffde82974f
    m41.2.x %p {23-25=5, 4-22,26-47=0x1b7d31e648e}
    .raw48 0x3bfffff6233e
    .raw48 0x90d677dfc2ca
    .raw48 0x66eeed01005c
    .raw48 0xbeff95fac25c
    .raw48 0x132da6f0f3ce
    .raw48 0x944301ff4bd2
    m44.w q1 {4-22,26-47=0x13d90794133}
    .raw48 0xea5c11b8f7e6
    m26 <14>, p6, ~D, #+9535 {m18.m15=1, 16=1, m25=0xe366}
    .raw48 0xc83370ff2643
    m29 <-126>, p21, ~1, #+7930 {m18.m15=1, m25=0xe83b}
    .raw48 0x35a599bbff5b
    .raw48 0xf545f7fffff2
    m26 <102>, p0, ~1, #+7679 {m18.m15=1, 16=1, m25=0x139d}
    .raw48 0x10f8940008ff
    ; offset 0xff: cut off by the end of the code
    .bytes 0xe3
