    m51 [#0x0018, $0], 1011 {62-63,2=3, m40=0x12926655001d41ff80390b03}
    m27.2.x 0x56cc {2-4=5, m25=0x719215e793c}
    .raw64 0x00ff61323cab10ef
    .raw64 0x6b387bff2f3f0442
    m51 [#0x0028, $0], 857 {62-63,2=3, m40=0x831dff1f8400123a6e3529a}
    m51 [#0x0018, $0], 200 {62-63,2=3, m40=0x4401b92b270df7a4e7fc73a}
    m51 [#0x0010, $-4], 485 {m40=0x1c1ad1511f8cb77fc75fa4}
    .raw64 0x4e474700240000ae
    m54.w [#0x0020, $-4], 837 {0-111=0x2772b113ed36c8a56793df279535}
    .raw64 0x00420671ffa712cf
    .raw64 0x18f29ecb00a9bcf7
    .raw64 0x5b2eff4fb4ffa992
    .raw64 0xc7de5858d700bf5e
    m26 0xffffffffffffc5bb {m25=0x681e8024e}
    .raw64 0xf5d65625ff7e21c3
    m52.2.x [#0x0010, $-4], 511 {m40=0x99c25456ab907007affe880}
    .raw64 0xceb85c3550ff47df
    .raw64 0xfff40fa647ffff03
    m27.2.x 0xb2 {2-4=5, m25=0x2e9c72fff}
    .raw64 0x5600bec7ffcc8a6a
    m31.w 0xffffffffffffc97c {0-63=0x4a2b13ffc4f3171c}
    m52.2.x [#0x0028, $0], 758 {m40=0x1e4c841b06e9948eda00357f}
    m26 0x711a {m25=0x15804e08898}
    m52.2.x [#0x0028, $0], 544 {m40=0xe0fe47675e118ea7fc41f7f}
    m28 0xfffffffffffff175 {2-4=3, m25=0x53630d7fd42}
    m31.w 0x8f6 {0-63=0xb6ff971d0070ffdc}
