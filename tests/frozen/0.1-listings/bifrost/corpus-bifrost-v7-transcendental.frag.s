.clause ds(0) nbb td ncph
    *NOP t0
    +MOV.i32 r49:t1, r0
    *MOV.i32 r50:t0, r1
    +MOV.i32 r51:t1, r2
    *FCMP.f32.ge.m1 r0:t0, #0, r49
    +FADD.f32 r1:t1, r49.abs, #0.x.neg
    *NOP t0
    +MUX.i32 r2:t1, t1, r50, t0
    *MOV.i32 r52:t0, r3
    +FCMP.f32.ge.m1 t1, t1.abs, 0x5d5e0b6b /* 1e18 */
    *NOP t0
    +MUX.i32 r3:t1, 0x3f800000 /* 1.0 */, 0x3e800000 /* 0.25 */, t1
    *FMA.f32 r2:t0, r2, t1, #0.neg
    +NOP t1
    *NOP t0
    +MUX.i32 r1:t1, r50, r1, r0
    .constants 0x3f8000003e80000, 0x5d5e0b6b0000000, 0x500000000000000
.clause ds(0) nbb td ncph
    *FMA.f32 t0, r1, r3, #0.neg
    +FRCP.f32 r2:t1, r2
    *FMA.f32 t0, t0, t1, #0.neg
    +NOP t1
    *FADD.f32 t0, t0.abs, #0.neg
    +FCMP.f32.eq.m1 t1, r49.abs, r50.abs
    *CSEL.i32.eq r1:t0, t1, #0, t0, 0x3f800000 /* 1.0 */
    +FMAX.f32 t1, t, 0x3f800000 /* 1.0 */
    *FADD.f32.clamp_0_1 t0, t0, #0.neg
    +FRCP.f32 t1, t1
    *FMA.f32 r3:t0, t0, t1, #0.neg
    +NOP t1
    *FMA.f32 r4:t0, t0, t0, #0.neg
    +NOP t1
    *FMA.f32 r5:t0, t0, r3, #0.neg
    +NOP t1
.clause ds(0) nbb td ncph
    .ports read(r5, -, -) write(r3, -) fau(k0, 0x5)
    *FMA.f32 t0, r5, 0xbeaa5476 /* -0.33267564 */, #0.neg
    +NOP t1
    *FMA.f32 r3:t0, r3, 0x3f7ffea5 /* 0.9999793 */, t0
    +NOP t1
    *FMA.f32 r5:t0, r5, r4, #0.neg
    +NOP t1
    *FMA.f32 r3:t0, t0, 0x3e468bc1 /* 0.1938925 */, r3
    +NOP t1
    *FMA.f32 r5:t0, r5, r4, #0.neg
    +NOP t1
    .ports read(r3, -, -) write(r5, -) fau(k1, 0x1)
    *FMA.f32 r3:t0, t0, 0xbdf0555d /* -0.11735032 */, r3
    +NOP t1
    *FMA.f32 r5:t0, r5, r4, #0.neg
    +NOP t1
    *FMA.f32 r3:t0, t0, 0x3d5be101 /* 0.053681377 */, r3
    +NOP t1
    .constants 0xbeaa54763f7ffea, 0xbdf0555d3e468bc, 0x3d5be1010000000
.clause ds(0) nbb td ncph
    *FMA.f32 t0, r5, 0xbc46c6a5 /* -0.0121323215 */, #0.neg
    +NOP t1
    *FMA.f32 r3:t0, t0, r4, r3
    +NOP t1
    *FMA.f32 r4:t0, t0, 0xc0000000 /* -2.0 */, 0x3fc90fdb /* 1.5707964 */
    +NOP t1
    *NOP t0
    +FCMP.f32.lt.f1 t1, 0x3f800000 /* 1.0 */, r1
    *FMA.f32 r3:t0, t1, r4, r3
    +NOP t1
    *NOP t0
    +FCMP.f32.lt.f1 t1, #0.x, r1
    *FMA.f32 t0, r3, t1, #0.neg
    +MUX.i32 t1, 0x00000000 /* 0.0 */, 0x3f800000 /* 1.0 */, r0
    *FMA.f32 r0:t0, t1, 0x3fc90fdb /* 1.5707964 */, t0
    +NOP t1
    .constants 0xc00000003fc90fd, 0x3f8000000000000, 0xbc46c6a50000000
.clause ds(0) nbb td ncph
    *NOP t0
    +FMIN.f32 t1, r50, r2
    *NOP t0
    +FCMP.f32.lt.m1 t1, t1, #0.x
    *FADD.f32 t0, r0.neg, #0.neg
    +MUX.i32 r0:t1, r0, t, t1
    *NOP t0
    +FMAX.f32 t1, r49, 0xc1200000 /* -10.0 */
    *NOP t0
    +FMIN.f32 t1, t1, 0x41200000 /* 10.0 */
    *FMA.f32 r1:t0, t1, 0x3fb8aa3b /* 1.442695 */, #0.neg
    +NOP t1
    *FMA_RSCALE.f32 r2:t0, t0, 0x3f800000 /* 1.0 */.neg, #0.neg, 0x00000018 /* 3.4e-44 */
    +NOP t1
    *NOP t0
    +F32_TO_S32 r3:t1, t0
    .constants 0x3f8000000000001, 0xc12000004120000, 0x3fb8aa3b0000000
.clause ds(0) nbb td ncph next_atest dwb(6)
    *NOP t0
    +FEXP.f32 r2:t1, r3, r2
    *FMA_RSCALE.f32 t0, r1, 0x3f800000 /* 1.0 */, #0.neg, 0x00000018 /* 3.4e-44 */
    +F32_TO_S32 t1, t
    *NOP t0
    +FEXP.f32 r1:t1, t1, t0
    *FMA.f32 r3:t0, r52, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    *FMA.f32 r4:t0, t1, 0xbfc90fd0 /* -1.570795 */, r52
    +NOP t1
    *FMA_RSCALE.f32 r6:t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FCOS_TABLE.u6 r5:t1, r3
    *FMA.f32 r7:t0, t0, t1.neg, #0.neg
    +NOP t1
    *NOP t0
    +FSIN_TABLE.u6 r3:t1, r3
    .constants 0x3f8000000000001, 0xffffffffbfc90fd, 0x494000003f22f98
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *FMA.f32 r6:t0, r6, r3.neg, #0.neg
    +NOP t1
    *FMA.f32.clamp_m1_1 r7:t0, r4, r3.neg, r7
    +NOP t1
    *FMA.f32.clamp_m1_1 r4:t0, r4, r5, r6
    +NOP t1
    *FADD.f32 r6:t0, r1, r2
    +FADD.f32 r1:t1, r1, r2.neg
    *NOP t0
    +FADD.f32 r3:t1, r4, r3
    *FMA.f32 r4:t0, r51.abs, 0xbcfe31af /* -0.03102955 */, 0x3db149e5 /* 0.086566724 */
    +FRCP.f32 t1, r6
    *FMA.f32 r6:t0, r1, t1, #0.neg
    +NOP t1
    *NOP t0
    +ATEST r60:t1, r60, t0, @r60
.clause ds(0) osrb nbb blend td ncph
    *FADD.f32 r2:t0, r7, r5
    +FADD.f32 t1, 0x3f800000 /* 1.0 */, r51.abs.neg
    *FMA.f32 t0, r51.abs, r4, 0xbe5bc094 /* -0.21460181 */
    +FRSQ.f32 t1, t1
    *FMA.f32 t0, r51.abs, t0, 0x3fc90fdb /* 1.5707964 */
    +FRCP.f32 t1, t1
    *FMA.f32 r4:t0, t1, t0.neg, 0x3fc90fdb /* 1.5707964 */
    +FRCP.f32 t1, r2
    *FMA.f32 r2:t0, r3, t1, #0.neg
    +FCMP.f32.lt.f1 t1, r51, #0.x
    *FCMP.f32.lt.f1 t0, #0, r51
    +FADD.f32 t1, t, t1.neg
    *FMA.f32 r1:t0, t1, r4, #0.neg
    +MOV.i32 r3:t1, r6
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
    .constants 0xbe5bc0943f80000, 0x3fc90fdb0000000, 0x300000000000000
.clause ds(0) nbb td ncph
    *NOP t0
    +FADD.f32 r0:t1, r52.abs, #0.x.neg
    *FCMP.f32.ne.m1 r1:t0, r52.abs, #0
    +MUX.i32 t1, 0x00000000 /* 0.0 */, 0xffffff82 /* nan(0xffffff82) */, t
    *ARSHIFT.i32 t0, r0, #0, 0x00000017 /* 3.2e-44 */
    +IADD.s32 r0:t1, t, t1
    .ports read(r52, -, -) write(-, r0) fau(k2, 0x7)
    *LSHIFT_AND.i32 r2:t0, r52, 0x807fffff /* -1.1754942e-38 */, #0
    +NOP t1
    *NOP t0
    +MUX.i32 t1, 0x00000000 /* 0.0 */, 0x3f000000 /* 0.5 */, r1
    *LSHIFT_OR.i32 r1:t0, r2, t1, #0
    +IABS.s32 r2:t1, r0
    *CSEL.s32.gt r0:t0, r0, 0xffffffff /* nan(0xffffffff) */, r0, 0xffffffff /* nan(0xffffffff) */
    +NOP t1
    .constants 0xffffff820000000, 0x3f0000000000000, 0x807fffff0000001, 0xffffffff0000000
.clause ds(0) nbb td ncph
    *RSHIFT_OR.i32 r2:t0, r2, #0, 0x00000001 /* 1e-45 */
    +NOP t1
    *CSEL.s32.gt t0, 0x00000001 /* 1e-45 */, r0, r0, 0x00000001 /* 1e-45 */
    +NOP t1
    *IMUL.i32 t0, t0, r2
    +FADD.f32 t1, r1.abs, #0.x.neg
    .ports read(-, -, -) write(-, -) fau(k0, 0x1)
    *ARSHIFT.i32 r2:t0, t1, #0, 0x00000017 /* 3.2e-44 */
    +IADD.s32 t1, t, t0
    *CSEL.s32.gt r0:t0, 0x000000ff /* 3.57e-43 */, t1, t1, 0x000000ff /* 3.57e-43 */
    +NOP t1
    *CSEL.s32.gt t0, r2, t0, t0, r2
    +ICMP.s32.m1.ge r3:t1, #0.x, t
    *NOP t0
    +MUX.i32 r0:t1, r0, #0.x, t1
    *NOP t0
    +ICMP.i32.m1.eq r4:t1, t1, 0x000000ff /* 3.57e-43 */
    .constants 0x000000170000000, 0x000000ff0000000, 0x000000000000000
.clause ds(0) nbb td ncph next_blend dwb(6, 7)
    *NOP t0
    +MUX.i32 r3:t1, r4, r3, r3
    *LSHIFT_AND.i32 r4:t0, 0x80000000 /* -0.0 */, r1, #0
    +NOP t1
    *LSHIFT_AND.i32 t0, r1, 0x807fffff /* -1.1754942e-38 */, #0
    +NOP t1
    *NOP t0
    +MUX.i32 r3:t1, t0, r4, r3
    *FREXPE.f32.log t0, r49
    +S32_TO_F32 r4:t1, t
    .ports read(r49, -, -) write(-, r4) fau(k1, 0x7)
    *FADD_LSCALE.f32 t0, 0xbf800000 /* -1.0 */, r49
    +FLOGD.f32 t1, r49
    *FMA.f32 r4:t0, t1, t0, r4
    +NOP t1
    *LSHIFT_OR.i32 r0:t0, r0, #0, 0x00000017 /* 3.2e-44 */
    +NOP t1
    .constants 0x807fffff8000000, 0xbf8000000000001, 0x000000000000000
.clause ds(0) osrb nbb blend td ncph
    *LSHIFT_AND.i32 r0:t0, r0, 0x7f800000 /* inf */, #0
    +NOP t1
    *LSHIFT_AND.i32 t0, r3, 0x807fffff /* -1.1754942e-38 */, #0
    +NOP t1
    *LSHIFT_OR.i32 t0, t0, r0, #0
    +ICMP.s32.m1.ge t1, r2, 0x000000ff /* 3.57e-43 */
    *NOP t0
    +MUX.i32 r3:t1, t0, r1, t1
    *NOP t0
    +FRSQ.f32 t1, r50
    *NOP t0
    +FRCP.f32 r1:t1, t1
    .ports read(r4, r51, -) write(-, r1) fau(k1, 0xf)
    *FMA.f32 r0:t0, r4, 0x3f317218 /* 0.6931472 */, #0.neg
    +FRSQ.f32 r2:t1, r51
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_1.x, blend_descriptor_1.y, @r0
    .constants 0x807fffff7f80000, 0x3f317218000000f, 0x300000000000000
.clause ds(0) nbb td ncph next_blend dwb(6, 7)
    *NOP t0
    +FCMP.f32.lt.f1 r0:t1, r52, #0.x
.clause ds(0) eos blend td
    *FCMP.f32.lt.f1 t0, #0, r52
    +FADD.f32 r0:t1, t, r0.neg
    *FROUND.f32.rtn t0, r52
    +FCMP.f32.eq.m1 t1, r51.abs, 0x7f800000 /* inf */
    *CSEL.i32.eq r3:t0, t1, #0, t0, #0
    +FROUND.f32.rtn t1, r50
    *FADD.f32 t0, r50, t1.neg
    +FCMP.f32.ne.m1 t1, r49, r49
    *CSEL.i32.eq r2:t0, t1, #0, t0, 0x3f800000 /* 1.0 */
    +FROUND.f32.rtp t1, r51
    *FMA.f32 r1:t0, t1, r0, #0.neg
    +FROUND.f32.rtz t1, r50
    *FROUND.f32 t0, r49
    +FADD.f32 r0:t1, t, t1
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_2.x, blend_descriptor_2.y, @r0
    .constants 0x7f8000003f80000
.zero 32
