.clause ds(0) nbb vary td ncph dwb(0)
    *NOP t0
    +LD_VAR_IMM.v4.store.f32.center t1, #0.y, index:0, @r0
.clause ds(0) nbb td ncph
    *FADD.f32 r7:t0, r0.abs, #0.neg
    +FCMP.f32.ge.m1 r8:t1, #0.x, r0
    *NOP t0
    +MUX.i32 r9:t1, r1, t0, t1
    *CSEL.i32.eq r7:t0, r8, #0, r7, r1
    +FCMP.f32.ge.m1 t1, t.abs, 0x5d5e0b6b /* 1e18 */
    *NOP t0
    +MUX.i32 r10:t1, 0x3f800000 /* 1.0 */, 0x3e800000 /* 0.25 */, t1
    *FMA.f32 r7:t0, r7, t1, #0.neg
    +NOP t1
    *FREXPM.f32 t0, t0
    +FRCP_APPROX.f32 r11:t1, t0
    *FMA_RSCALE.f32.n r12:t0, t0, t1.neg, 0x3f800000 /* 1.0 */, #0
    +NOP t1
    *NOP t0
    +FREXPE.f32 r7:t1, r7.neg
    .constants 0x3f8000003e80000, 0x5d5e0b6b0000000, 0x500000000000000
.clause ds(0) nbb td ncph
    *FMA_RSCALE.f32 r7:t0, r12, r11, r11, r7
    +NOP t1
    *FMA.f32 t0, r9, r10, #0.neg
    +NOP t1
    *FMA.f32 t0, t0, r7, #0.neg
    +NOP t1
    *FADD.f32 t0, t0.abs, #0.neg
    +FCMP.f32.eq.m1 t1, r0.abs, r1.abs
    *CSEL.i32.eq r9:t0, t1, #0, t0, 0x3f800000 /* 1.0 */
    +FMAX.f32 r10:t1, t, 0x3f800000 /* 1.0 */
    *FREXPM.f32 t0, t1
    +FRCP_APPROX.f32 r12:t1, t1
    *FMA_RSCALE.f32.n t0, t0, t1.neg, 0x3f800000 /* 1.0 */, #0
    +FREXPE.f32 t1, r10.neg
    *FMA_RSCALE.f32 r10:t0, t0, r12, r12, t1
    +NOP t1
.clause ds(0) nbb td ncph
    *NOP t0
    +FADD.f32.clamp_0_1 t1, r9, #0.x.neg
    *FMA.f32 r10:t0, t1, r10, #0.neg
    +NOP t1
    *FMA.f32 r11:t0, t0, t0, #0.neg
    +NOP t1
    *FMA.f32 r12:t0, t0, r10, #0.neg
    +NOP t1
    *FMA.f32 r13:t0, t0, r11, #0.neg
    +NOP t1
    *FMA.f32 r14:t0, t0, r11, #0.neg
    +NOP t1
    *FMA.f32 r15:t0, t0, r11, #0.neg
    +NOP t1
    *FMA.f32 r12:t0, r12, 0xbeaa5476 /* -0.33267564 */, #0.neg
    +NOP t1
.clause ds(0) nbb td ncph
    .ports read(r15, -, -) write(-, r12) fau(k1, 0x5)
    *FMA.f32 r16:t0, r15, 0xbc46c6a5 /* -0.0121323215 */, #0.neg
    +NOP t1
    *FMA.f32 t0, r10, 0x3f7ffea5 /* 0.9999793 */, r12
    +NOP t1
    *FMA.f32 t0, r13, 0x3e468bc1 /* 0.1938925 */, t0
    +NOP t1
    .ports read(r14, -, -) write(-, -) fau(k2, 0x1)
    *FMA.f32 t0, r14, 0xbdf0555d /* -0.11735032 */, t0
    +NOP t1
    *FMA.f32 t0, r15, 0x3d5be101 /* 0.053681377 */, t0
    +NOP t1
    *FMA.f32 r10:t0, r16, r11, t0
    +NOP t1
    *FMA.f32 r11:t0, t0, 0xc0000000 /* -2.0 */, 0x3fc90fdb /* 1.5707964 */
    +NOP t1
    .ports read(r9, -, -) write(r11, -) fau(k3, 0x1)
    *NOP t0
    +FCMP.f32.lt.f1 r12:t1, 0x3f800000 /* 1.0 */, r9
    .constants 0xc00000003fc90fd, 0xbc46c6a53f7ffea, 0xbdf0555d3e468bc, 0x3f8000003d5be10, 0x300000000000000
.clause ds(0) nbb td ncph
    *FMA.f32 r10:t0, r12, r11, r10
    +NOP t1
    *NOP t0
    +FCMP.f32.lt.f1 t1, #0.x, r9
    *FMA.f32 t0, r10, t1, #0.neg
    +MUX.i32 t1, 0x00000000 /* 0.0 */, 0x3f800000 /* 1.0 */, r8
    *FMA.f32 r8:t0, t1, 0x3fc90fdb /* 1.5707964 */, t0
    +NOP t1
    *FADD.f32 t0, t0.neg, #0.neg
    +FMIN.f32 t1, r1, r7
    *FCMP.f32.lt.m1 t0, t1, #0
    +MUX.i32 r7:t1, r8, t0, t
    *NOP t0
    +FCMP.f32.lt.f1 r8:t1, #0.x, r2
    *NOP t0
    +FCMP.f32.lt.f1 r9:t1, r2, #0.x
    .constants 0x3f8000000000000, 0x3fc90fdb0000000, 0x300000000000000
.clause ds(0) nbb td ncph
    *FADD.f32 r8:t0, r8, r9.neg
    +FADD.f32 r9:t1, 0x3f800000 /* 1.0 */, r2.abs.neg
    *NOP t0
    +FRSQ_APPROX.f32 r10:t1, t1
    *FMA.f32 t0, t1, t1, 0x80000000 /* -0.0 */
    +FREXPM.f32.sqrt t1, r9
    *FMA_RSCALE.f32.n t0, t1, t0.neg, 0x3f800000 /* 1.0 */, 0xffffffff /* nan(0xffffffff) */
    +FREXPE.f32.sqrt t1, r9.neg
    *FMA_RSCALE.f32.n r9:t0, t0, r10, r10, t1
    +NOP t1
    *FREXPM.f32 t0, t0
    +FRCP_APPROX.f32 r10:t1, t0
    *FMA_RSCALE.f32.n r11:t0, t0, t1.neg, 0x3f800000 /* 1.0 */, #0
    +NOP t1
    *NOP t0
    +FREXPE.f32 r9:t1, r9.neg
    .constants 0xffffffff3f80000, 0x800000000000000, 0x000000000000000
.clause ds(0) nbb td ncph
    *FMA_RSCALE.f32 r9:t0, r11, r10, r10, r9
    +NOP t1
    *FMA.f32 t0, r2.abs, 0xbcfe31af /* -0.03102955 */, 0x3db149e5 /* 0.086566724 */
    +NOP t1
    .ports read(r2, -, -) write(-, -) fau(k2, 0xb)
    *FMA.f32 t0, r2.abs, t0, 0xbe5bc094 /* -0.21460181 */
    +NOP t1
    *FMA.f32 t0, r2.abs, t0, 0x3fc90fdb /* 1.5707964 */
    +NOP t1
    *FMA.f32 t0, r9, t0.neg, 0x3fc90fdb /* 1.5707964 */
    +NOP t1
    *FMA.f32 r8:t0, r8, t0, #0.neg
    +NOP t1
    *FMA.f32 r9:t0, r3, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +NOP t1
    .ports read(-, -, -) write(r9, -) fau(k1, 0xc)
    *NOP t0
    +FADD.f32 r10:t1, t0, 0x49400000 /* 786432.0 */.neg
    .constants 0xbcfe31af3db149e, 0x494000003f22f98, 0xbe5bc0943fc90fd
.clause ds(0) nbb td ncph
    *FMA.f32 r10:t0, r10, 0xbfc90fd0 /* -1.570795 */, r3
    +NOP t1
    *FMA_RSCALE.f32 r12:t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r11:t1, r9
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 r9:t1, r9
    *FMA.f32.clamp_m1_1 r13:t0, r10, t1, t0
    +NOP t1
    *FMA.f32 t0, r12, r9.neg, #0.neg
    +NOP t1
    *FMA.f32.clamp_m1_1 r10:t0, r10, r11.neg, t0
    +NOP t1
    *FADD.f32 r4:t0, r3.abs, #0.neg
    +FCMP.f32.ne.m1 r5:t1, r3.abs, #0.x
    *NOP t0
    +MUX.i32 r6:t1, 0x00000000 /* 0.0 */, 0xffffff82 /* nan(0xffffff82) */, t1
    .constants 0xffffff820000000, 0xffffffffbfc90fd, 0x000000000000000
.clause ds(0) nbb td ncph
    *NOP t0
    +FADD.f32 r13:t1, r13, r11
    .ports read(r5, r10, r9) write(-, r13) fau(k0, 0x7)
    *CSEL.i32.eq r5:t0, r5, #0, #0, 0x3f000000 /* 0.5 */
    +FADD.f32 r9:t1, r10, r9
    *ARSHIFT.i32 t0, r4, #0, 0x00000017 /* 3.2e-44 */
    +IADD.s32 r4:t1, t, r6
    *LSHIFT_AND.i32 t0, r3, 0x807fffff /* -1.1754942e-38 */, #0
    +FREXPM.f32 r11:t1, r9
    *LSHIFT_OR.i32 r5:t0, t0, r5, #0
    +FRCP_APPROX.f32 r10:t1, r9
    *FMA_RSCALE.f32.n t0, r11, t1.neg, 0x3f800000 /* 1.0 */, #0
    +FREXPE.f32 t1, r9.neg
    *FMA_RSCALE.f32 r9:t0, t0, r10, r10, t1
    +NOP t1
    *NOP t0
    +FMAX.f32 r6:t1, r0, 0xc1200000 /* -10.0 */
    .constants 0x3f0000000000001, 0x807fffff3f80000, 0xc12000000000000
.clause ds(0) nbb td ncph
    .ports read(r6, -, -) write(r13, -) fau(k2, 0xb)
    *NOP t0
    +FMIN.f32 t1, r6, 0x41200000 /* 10.0 */
    *FMA.f32 r6:t0, t1, 0x3fb8aa3b /* 1.442695 */, #0.neg
    +NOP t1
    *FADD.f32.clamp_0_inf r10:t0, t0, 0x49400000 /* 786432.0 */
    +FADD.f32 r11:t1, t, 0xc9400000 /* -786432.0 */
    *NOP t0
    +FEXP_TABLE.u4 r12:t1, t0
    *FMA.f32 r9:t0, r13, r9, #0.neg
    +ISUB.s32 t1, r10, 0x49400000 /* 786432.0 */
    *ARSHIFT.i32 r10:t0, t1, #0, 0x00000004 /* 6e-45 */
    +FADD.f32.clamp_m1_1 r11:t1, r6, r11.neg
    *FMA.f32 t0, t1, 0x3d635635 /* 0.055502135 */, 0x3e75fffa /* 0.24023429 */
    +NOP t1
    .ports read(r11, -, -) write(-, -) fau(k3, 0x4)
    *FMA.f32 r13:t0, t0, r11, 0x3f317218 /* 0.6931472 */
    +NOP t1
    .constants 0xc94000004940000, 0x3e75fffa3d63563, 0x412000003fb8aa3, 0x3f3172180000000, 0x300000000000000
.clause ds(0) nbb td ncph
    .ports read(r11, r13, -) write(r14, -) fau(k2, 0x4)
    *FMA.f32 t0, r11, r13, 0x80000000 /* -0.0 */
    +NOP t1
    *FMA_RSCALE.f32.clamp_0_inf r10:t0, t0, r12, r12, r10
    +NOP t1
    *NOP t0
    +FADD.f32.clamp_0_inf r11:t1, r6.neg, 0x49400000 /* 786432.0 */
    *NOP t0
    +FEXP_TABLE.u4 r13:t1, t1
    *FADD.f32 t0, r11, 0xc9400000 /* -786432.0 */
    +ISUB.s32 t1, r11, 0x49400000 /* 786432.0 */
    *ARSHIFT.i32 r11:t0, t1, #0, 0x00000004 /* 6e-45 */
    +FADD.f32.clamp_m1_1 r12:t1, r6.neg, t0.neg
    *FMA.f32 t0, t1, 0x3d635635 /* 0.055502135 */, 0x3e75fffa /* 0.24023429 */
    +NOP t1
    *FMA.f32 r14:t0, t0, r12, 0x3f317218 /* 0.6931472 */
    +NOP t1
    .constants 0xc94000004940000, 0x3e75fffa3d63563, 0x800000000000000, 0x3f3172180000000, 0x300000000000000
.clause ds(0) nbb td ncph
    *FMA.f32 t0, r12, r14, 0x80000000 /* -0.0 */
    +NOP t1
    *FMA_RSCALE.f32.clamp_0_inf r11:t0, t0, r13, r13, r11
    +NOP t1
    *NOP t0
    +FMAX.f32.nan_propagate r10:t1, r10, r6
    *NOP t0
    +FMAX.f32.nan_propagate t1, r11, r6.neg
    *FADD.f32 r11:t0, r10, t1.neg
    +FADD.f32 r6:t1, r10, t1
    *FREXPM.f32 t0, t1
    +FRCP_APPROX.f32 r10:t1, t1
    *FMA_RSCALE.f32.n r12:t0, t0, t1.neg, 0x3f800000 /* 1.0 */, #0
    +NOP t1
    *NOP t0
    +FREXPE.f32 r6:t1, r6.neg
    .constants 0x800000003f80000
.clause ds(0) nbb td ncph
    *FMA_RSCALE.f32 r6:t0, r12, r10, r10, r6
    +NOP t1
    *NOP t0
    +FREXPM.f32.log r10:t1, r0
    *FMA.f32 r6:t0, r11, r6, #0.neg
    +FLOG_TABLE.f32.red t1, r0
    *FMA.f32 r10:t0, r10, t1, 0xbf800000 /* -1.0 */
    +NOP t1
    *FMA.f32 t0, t0, 0xbf000000 /* -0.5 */, 0x3f800000 /* 1.0 */
    +FREXPE.f32.log t1, r0
    .ports read(r10, -, -) write(-, -) fau(k1, 0xb)
    *FMA.f32 t0, r10, t0, 0x80000000 /* -0.0 */
    +S32_TO_F32 r11:t1, t1
    *FMA.f32 t0, t0, 0x3fb8aa3b /* 1.442695 */, 0x80000000 /* -0.0 */
    +FLOG_TABLE.f32.base2 t1, r0
    *FADD.f32 t0, r11, t1
    +FADD.f32 r10:t1, t, t0
    .constants 0xbf0000003f80000, 0x800000003fb8aa3, 0xbf8000000000000
.clause ds(0) nbb td ncph
    *FMA.f32 r16:t0, r10, 0x3f317218 /* 0.6931472 */, #0.neg
    +FRSQ_APPROX.f32 r10:t1, r1
    .ports read(r1, -, -) write(r16, r10) fau(k1, 0x8)
    *FMA.f32 t0, t1, t1, 0x80000000 /* -0.0 */
    +FREXPM.f32.sqrt t1, r1
    *FMA_RSCALE.f32.n t0, t1, t0.neg, 0x3f800000 /* 1.0 */, 0xffffffff /* nan(0xffffffff) */
    +FREXPE.f32.sqrt t1, r1.neg
    *FMA_RSCALE.f32.n r10:t0, t0, r10, r10, t1
    +NOP t1
    *FREXPM.f32 t0, t0
    +FRCP_APPROX.f32 r11:t1, t0
    *FMA_RSCALE.f32.n t0, t0, t1.neg, 0x3f800000 /* 1.0 */, #0
    +FREXPE.f32 t1, r10.neg
    *FMA_RSCALE.f32 r17:t0, t0, r11, r11, t1
    +NOP t1
    *NOP t0
    +FRSQ_APPROX.f32 r10:t1, r2
    .constants 0xffffffff3f80000, 0x800000003f31721, 0x000000000000000
.clause ds(0) nbb td ncph
    .ports read(r2, r10, -) write(-, r10) fau(k1, 0x1)
    *FMA.f32 t0, r10, r10, 0x80000000 /* -0.0 */
    +FREXPM.f32.sqrt t1, r2
    *FMA_RSCALE.f32.n t0, t1, t0.neg, 0x3f800000 /* 1.0 */, 0xffffffff /* nan(0xffffffff) */
    +FREXPE.f32.sqrt t1, r2.neg
    *FMA_RSCALE.f32.n r18:t0, t0, r10, r10, t1
    +NOP t1
    *CSEL.s32.gt t0, r4, 0xffffffff /* nan(0xffffffff) */, r4, 0xffffffff /* nan(0xffffffff) */
    +NOP t1
    *CSEL.s32.gt r10:t0, 0x00000001 /* 1e-45 */, t0, t0, 0x00000001 /* 1e-45 */
    +IABS.s32 t1, r4
    *RSHIFT_OR.i32 t0, t1, #0, 0x00000001 /* 1e-45 */
    +NOP t1
    *IMUL.i32 r4:t0, r10, t0
    +NOP t1
    *NOP t0
    +FADD.f32 r10:t1, r5.abs, #0.x.neg
    .constants 0xffffffff3f80000, 0x800000000000000, 0x000000000000000
.clause ds(0) nbb td ncph next_atest dwb(6)
    *ARSHIFT.i32 r10:t0, r10, #0, 0x00000017 /* 3.2e-44 */
    +IADD.s32 t1, t, r4
    .ports read(-, -, -) write(r10, -) fau(k0, 0x7)
    *CSEL.s32.gt r4:t0, 0x000000ff /* 3.57e-43 */, t1, t1, 0x000000ff /* 3.57e-43 */
    +NOP t1
    *CSEL.s32.gt t0, r10, t0, t0, r10
    +ICMP.s32.m1.ge r12:t1, #0.x, t
    .ports read(r4, -, -) write(-, r12) fau(k0, 0x7)
    *CSEL.i32.eq r4:t0, t1, #0, r4, #0
    +ICMP.i32.m1.eq t1, t, 0x000000ff /* 3.57e-43 */
    *LSHIFT_AND.i32 r11:t0, r5, 0x807fffff /* -1.1754942e-38 */, #0
    +MUX.i32 r12:t1, t1, r12, r12
    *LSHIFT_AND.i32 t0, 0x80000000 /* -0.0 */, r5, #0
    +NOP t1
    *NOP t0
    +MUX.i32 t1, r11, t0, r12
    *LSHIFT_AND.i32 r11:t0, t1, 0x807fffff /* -1.1754942e-38 */, #0
    +NOP t1
    .constants 0x000000ff0000001, 0x807fffff8000000, 0x000000000000000
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *LSHIFT_OR.i32 t0, r4, #0, 0x00000017 /* 3.2e-44 */
    +NOP t1
    .ports read(-, -, -) write(-, -) fau(k0, 0x7)
    *LSHIFT_AND.i32 t0, t0, 0x7f800000 /* inf */, #0
    +NOP t1
    *LSHIFT_OR.i32 t0, r11, t0, #0
    +ICMP.s32.m1.ge t1, r10, 0x000000ff /* 3.57e-43 */
    *NOP t0
    +MUX.i32 r19:t1, t0, r5, t1
    *FROUND.f32 r4:t0, r0
    +FROUND.f32.rtz r5:t1, r1
    *FCMP.f32.lt.f1 t0, #0, r3
    +FCMP.f32.lt.f1 t1, r3, #0.x
    *FADD.f32 r11:t0, t0, t1.neg
    +FROUND.f32.rtn r12:t1, r1
    *NOP t0
    +ATEST r60:t1, r60, r6, @r60
    .constants 0x7f8000000000001, 0x000000ff0000000, 0x000000000000000
.clause ds(0) osrb nbb blend td ncph next_blend dwb(6, 7)
    *FADD.f32 t0, r1, r12.neg
    +FCMP.f32.ne.m1 t1, r0, r0
    *CSEL.i32.eq r20:t0, t1, #0, t0, 0x3f800000 /* 1.0 */
    +FROUND.f32.rtn t1, r3
    *FCMP.f32.eq.m1 t0, r2.abs, 0x7f800000 /* inf */
    +MUX.i32 r21:t1, t1, 0x00000000 /* 0.0 */, t
    *NOP t0
    +FADD.f32 r22:t1, r4, r5
    *MOV.i32 r0:t0, r7
    +MOV.i32 r1:t1, r8
    *FROUND.f32.rtp t0, r2
    +MOV.i32 r2:t1, r9
    *FMA.f32 r23:t0, t0, r11, #0.neg
    +MOV.i32 r3:t1, r6
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
    .constants 0x7f8000000000000, 0x3f8000000000000, 0x300000000000000
.clause ds(0) osrb nbb blend td ncph next_blend dwb(6, 7)
    *MOV.i32 r0:t0, r16
    +MOV.i32 r1:t1, r17
    *MOV.i32 r2:t0, r18
    +MOV.i32 r3:t1, r19
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_1.x, blend_descriptor_1.y, @r0
.clause ds(0) eos blend td
    *MOV.i32 r0:t0, r22
    +MOV.i32 r1:t1, r23
    *MOV.i32 r2:t0, r20
    +MOV.i32 r3:t1, r21
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_2.x, blend_descriptor_2.y, @r0
.zero 80
