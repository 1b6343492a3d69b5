.clause ds(0) nbb vary td ncph dwb(0)
    *NOP t0
    +LD_VAR_IMM.v4.store.f32.center t1, #0.y, index:0, @r0
.clause ds(0) nbb td ncph
    *FMA.f32 r4:t0, 0x3eae978d /* 0.341 */, r1, #0.neg
    +NOP t1
    .ports read(r1, -, -) write(r4, -) fau(k0, 0xd)
    *FMA.f32 r5:t0, 0x3f6ac083 /* 0.917 */, r1, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, 0x3ddf3b64 /* 0.109 */, r1, #0.neg
    +NOP t1
    .constants 0x3f6ac0833eae978, 0x3ddf3b640000000, 0x300000000000000
.clause ds(0) nbb td ncph
    .ports read(r0, r4, -) write(r4, -) fau(k3, 0x3)
    *FMA.f32 r4:t0, 0x3f1ced91 /* 0.613 */, r0, r4
    +NOP t1
    *FMA.f32 r5:t0, 0x3d916873 /* 0.071 */, r0, r5
    +NOP t1
    *FMA.f32 r0:t0, 0x3cac0831 /* 0.021 */, r0, r1
    +NOP t1
    .ports read(r2, r4, -) write(r0, -) fau(k4, 0x1)
    *FMA.f32 t0, 0x3d408312 /* 0.047 */, r2, r4
    +NOP t1
    *FMA.f32 t0, 0x3c54fdf4 /* 0.013 */, r2, r5
    +FADD.f32 r1:t1, t0, 0x3a902de0 /* 0.0011 */
    *FMA.f32 r0:t0, 0x3f5ef9db /* 0.871 */, r2, r0
    +FADD.f32 r2:t1, t0, 0x3b16bb99 /* 0.0023 */
    *FMA.f32 r4:t0, r1, 0x3faf5c29 /* 1.37 */, 0xc083851f /* -4.11 */
    +NOP t1
    .constants 0x3c54fdf43a902de, 0x3f5ef9db3b16bb9, 0xc083851f3faf5c2, 0x3f1ced913d91687, 0x3d4083123cac083, 0x300000000000000
.clause ds(0) nbb td ncph
    *FMA.f32 t0, r4, r1, 0x40a75c29 /* 5.23 */
    +NOP t1
    .ports read(r1, -, -) write(-, -) fau(k1, 0x9)
    *FMA.f32 t0, t0, r1, 0xc0670a3d /* -3.61 */
    +NOP t1
    .ports read(r1, -, -) write(-, -) fau(k2, 0x4)
    *FMA.f32 t0, t0, r1, 0x4005c28f /* 2.09 */
    +NOP t1
    *FMA.f32 r1:t0, t0, r1, 0x3c54fdf4 /* 0.013 */
    +NOP t1
    *FMA.f32 t0, r2, 0x3fb47ae1 /* 1.41 */, 0xc088a3d7 /* -4.27 */
    +NOP t1
    *FMA.f32 t0, t0, r2, 0x40ac7ae1 /* 5.39 */
    +NOP t1
    .ports read(r2, -, -) write(-, -) fau(k3, 0x1)
    *FMA.f32 t0, t0, r2, 0xc06eb852 /* -3.73 */
    +NOP t1
    *FMA.f32 r4:t0, t0, r2, 0x400ae148 /* 2.17 */
    +NOP t1
    .constants 0xc088a3d73fb47ae, 0xc0670a3d40a75c2, 0x4005c28f3c54fdf, 0xc06eb85240ac7ae, 0x400ae1480000000
.clause ds(0) nbb td ncph next_atest dwb(6)
    *FMA.f32 r2:t0, r4, r2, 0x3c8b4396 /* 0.017 */
    +FADD.f32 r0:t1, r0, 0x3b727bb3 /* 0.0037 */
    *FMA.f32 t0, t1, 0x3fc3d70a /* 1.53 */, 0xc08dc28f /* -4.43 */
    +NOP t1
    *FMA.f32 t0, t0, r0, 0x40b051ec /* 5.51 */
    +NOP t1
    .ports read(r0, -, -) write(-, -) fau(k3, 0xc)
    *FMA.f32 t0, t0, r0, 0xc078f5c3 /* -3.89 */
    +NOP t1
    .ports read(r0, -, -) write(-, -) fau(k4, 0x3)
    *FMA.f32 t0, t0, r0, 0x40128f5c /* 2.29 */
    +NOP t1
    *FMA.f32 r0:t0, t0, r0, 0x3c9ba5e3 /* 0.019 */
    +NOP t1
    *FMA.f32 r4:t0, 0x3fdae148 /* 1.71 */, r1, 0xbba71de7 /* -0.0051 */
    +NOP t1
    .constants 0xc08dc28f3fc3d70, 0x3c8b43963b727bb, 0xbba71de73fdae14, 0xc078f5c340b051e, 0x40128f5c3c9ba5e, 0x400000000000000
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *FMA.f32 r5:t0, 0xbe0624dd /* -0.131 */, r1, 0x3bdb8bac /* 0.0067 */
    +NOP t1
    *FMA.f32 r1:t0, 0xbcc49ba6 /* -0.024 */, r1, 0xbc016f00 /* -0.0079 */
    +NOP t1
    .ports read(r2, r4, -) write(r1, -) fau(k2, 0xa)
    *FMA.f32 r4:t0, 0xbf1f3b64 /* -0.622 */, r2, r4
    +NOP t1
    *FMA.f32 r5:t0, 0x3f920c4a /* 1.141 */, r2, r5
    +NOP t1
    .ports read(r1, r2, -) write(r5, -) fau(k3, 0x7)
    *FMA.f32 r1:t0, 0xbe041893 /* -0.129 */, r2, r1
    +NOP t1
    *FMA.f32 r2:t0, 0xbda9fbe7 /* -0.083 */, r0, r4
    +NOP t1
    *FMA.f32 r4:t0, 0xbc343958 /* -0.011 */, r0, r5
    +NOP t1
    *NOP t0
    +ATEST r60:t1, r60, r3, @r60
    .constants 0xbe0624dd3bdb8ba, 0xbcc49ba6bc016f0, 0xbf1f3b643f920c4, 0xbe041893bda9fbe, 0xbc3439580000000
.clause ds(0) eos blend td
    *FMA.f32 r0:t0, 0x3f939581 /* 1.153 */, r0, r1
    +FMAX.f32 r1:t1, r2, 0x3d800000 /* 0.0625 */
    *NOP t0
    +FMAX.f32 r2:t1, r4, 0x3d813a93 /* 0.0631 */
    .ports read(r0, -, -) write(-, r2) fau(k1, 0x3)
    *NOP t0
    +FMAX.f32 r0:t1, r0, 0x3d83afb8 /* 0.0643 */
    *NOP t0
    +FMIN.f32 r1:t1, r1, 0x3f6bc6a8 /* 0.921 */
    .ports read(r0, -, -) write(-, r1) fau(k2, 0x8)
    *NOP t0
    +FMIN.f32 r4:t1, r0, 0x3f726e98 /* 0.947 */
    *MOV.i32 r0:t0, r1
    +FMIN.f32 t1, r2, 0x3f6ed917 /* 0.933 */
    *MOV.i32 r1:t0, t1
    +MOV.i32 r2:t1, r4
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
    .constants 0x3f9395813d80000, 0x3d83afb83d813a9, 0x3f726e983f6bc6a, 0x3f6ed9170000000, 0x300000000000000
