.org 0x1000
    m21 L1080, pp, ss {m19=6, m20=0x316bfffdde0bfc9800bc6000312}
    m23 0x10f8, t3, %p {m20=0x270f4412c52cffd42de42ec801e6}
    .raw 0xf2ff7ace1258f9e1ca00958d10868eff
    m23 0x10b4, m6, m13 {0-2=3, m20=0x4b891cf5847ed4a447c24bfffe79}
    .raw 0xeda48568007581ffb8923a00481eff00
    m23 0x114c, m6, ss {m19=6, m20=0x2a6ce64b3ffc000028d5a73a0241}
    .raw 0xffa918010700ff91e378fc3600c8a4c2
    m22.w 0x10b4, t2, %p {0-2=5, m20=0x4039fff8bffc9b8a0c00d026403d}
L1080:
    m22.w 0x1140, ?10, ?4 {0-2=5, m20=0x69eacf4bde457f80047fd7000e01}
    m24 0x1154, ?10, ss {m20=0x5ac00d188f285cf4bedc7fc1fe01}
    .raw 0xfa6f9a00723d91d5ff3236b9f3ff74d3
    m23 0x109c, t3, %q {m20=0x29f7f1401ebfffe6138170ba01fe}
    .raw 0xff7bd8ffe3abf1696ba6ea405df8ff04
    .raw 0xef00ffbd961700b8b2bbdea5f4d1f0ff
    .raw 0xff1ea5a9bbefed00ff4d032c3cce6563
    .raw 0xffff0900a8008baa6469fd884a6a24d5
