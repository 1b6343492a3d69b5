.clause ds(0) nbb vary ncph next_tex dwb(0)
    *NOP t0
    +LD_VAR_IMM.v2.store.f32.center t1, #0.y, index:3, @r0
.clause ds(0) nbb tex ncph next_vary dwb(0)
    *NOP t0
    +TEXS_2D.f16.skip.computed_lod t1, r0, r1, texture_index:1, sampler_index:1, @r2
.clause ds(0) nbb vary ncph next_vary dwb(0)
    *NOP t0
    +LD_VAR_IMM.v4.store.f32.center t1, #0.y, index:2, @r4
.clause ds(0) nbb vary ncph dwb(0)
    *FMA.v2f16 r2:t0, r2, 0x00004000 /* 2.2959e-41 */.h00, 0x0000bc00 /* 6.7442e-41 */.h00
    +NOP t1
    *NOP t0
    +F16_TO_F32 t1, t0.h1
    *FMA.f32 r7:t0, t1, r7, #0.neg
    +LD_VAR_IMM.v3.store.f32.center t1, #0.y, index:1, @r8
    .constants 0x0000bc000000400
.clause ds(0) nbb ncph next_vary dwb(0)
    *FMA.f32 t0, r9, r4, #0.neg
    +NOP t1
    *FMA.f32 r11:t0, r8, r5, t0.neg
    +NOP t1
    *FMA.f32 t0, r8, r6, #0.neg
    +NOP t1
    *FMA.f32 r12:t0, r10, r4, t0.neg
    +NOP t1
    *FMA.f32 t0, r10, r5, #0.neg
    +NOP t1
    *FMA.f32 r13:t0, r9, r6, t0.neg
    +NOP t1
    *FMA.f32 r11:t0, r7, r11, #0.neg
    +NOP t1
.clause ds(0) nbb vary ncph dwb(0)
    *FMA.f32 r12:t0, r7, r12, #0.neg
    +NOP t1
    *FMA.f32 r7:t0, r7, r13, #0.neg
    +F16_TO_F32 r2:t1, r2
    *FMA.f32 r6:t0, t1, r6, r11
    +NOP t1
    *FMA.f32 r5:t0, r2, r5, r12
    +NOP t1
    *FMA.f32 r2:t0, r2, r4, r7
    +NOP t1
    *FMA.v2f16 t0, r3.h00, 0x00004000 /* 2.2959e-41 */.h00, 0x0000bc00 /* 6.7442e-41 */.h00
    +F16_TO_F32 r3:t1, t
    *FMA.f32 r4:t0, t1, r10, r6
    +NOP t1
    *FMA.f32 r2:t0, r3, r8, r2
    +LD_VAR_IMM.v3.store.f32.center t1, #0.y, index:0, @r6
    .constants 0x0000bc000000400
.clause ds(0) nbb ncph
    *FMA.f32 r5:t0, r3, r9, r5
    +NOP t1
    *NOP t0
    +FADD.f32 r3:t1, u1.w0, r8.neg
    *FMA.f32 t0, t1, t1, #0.neg
    +FADD.f32 r7:t1, u0.w1, r7.neg
    *FMA.f32 r8:t0, t1, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 r6:t1, u0.w0, r6.neg
.clause ds(0) nbb ncph
    *FMA.f32 t0, r6, r6, r8
    +NOP t1
    *NOP t0
    +FRSQ.f32 r8:t1, t0
    *FMA.f32 r3:t0, r3, t1, #0.neg
    +NOP t1
    *FMA.f32 r7:t0, r7, r8, #0.neg
    +NOP t1
    *FMA.f32 r6:t0, r6, r8, #0.neg
    +FADD.f32 r8:t1, r3, u2.w1
    *FMA.f32 t0, t1, t1, #0.neg
    +FADD.f32 r10:t1, r7, u2.w0
    *FMA.f32 t0, t1, t1, t0
    +FADD.f32 r11:t1, r6, u1.w1
    *FMA.f32 r9:t0, t1, t1, t0
    +NOP t1
.clause ds(0) nbb ncph
    *NOP t0
    +FRSQ.f32 r9:t1, r9
    *FMA.f32 r8:t0, r8, t1, #0.neg
    +NOP t1
    *FMA.f32 r10:t0, r10, r9, #0.neg
    +NOP t1
    *FMA.f32 r9:t0, r11, r9, #0.neg
    +NOP t1
    *FMA.f32 t0, r3, r8, #0.neg
    +NOP t1
    *FMA.f32 t0, r7, r10, t0
    +NOP t1
    *FMA.f32.clamp_0_inf t0, r6, r9, t0
    +NOP t1
    *NOP t0
    +FADD.f32 r11:t1, 0x3f800000 /* 1.0 */, t0.neg
.clause ds(0) nbb ncph next_tex
    *FREXPE.f32.log t0, r11
    +S32_TO_F32 r12:t1, t
    *FADD_LSCALE.f32 t0, 0xbf800000 /* -1.0 */, r11
    +FLOGD.f32 t1, r11
    *FMA.f32 r11:t0, t1, t0, r12
    +NOP t1
    *FMA.f32 t0, r4, r4, #0.neg
    +NOP t1
    *FMA.f32 t0, r5, r5, t0
    +NOP t1
    *FMA.f32 t0, r2, r2, t0
    +NOP t1
    *NOP t0
    +FRSQ.f32 r12:t1, t0
    *FMA.f32 r4:t0, r4, t1, #0.neg
    +NOP t1
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r5:t0, r5, r12, #0.neg
    +NOP t1
    *FMA.f32 r2:t0, r2, r12, #0.neg
    +NOP t1
    *FMA.f32 r12:t0, r4, r3, #0.neg
    +NOP t1
    *FMA.f32 r13:t0, r5, r7, t0
    +NOP t1
    *FMA.f32 t0, r4, u2.w1, #0.neg
    +NOP t1
    *FMA.f32 t0, r5, u2.w0, t0
    +NOP t1
    *FMA.f32.clamp_0_1 r14:t0, r2, u1.w1, t0
    +NOP t1
    *NOP t0
    +TEXC.skip t1, r0, r1, 0xf1e0f284 /* -2.2277704e30 */, @r0
.clause ds(0) nbb td ncph
    *FMA.f32 t0, r2, r6, r13
    +FADD.f32 r13:t1, t.abs, 0x38d1b717 /* 0.0001 */
    *FADD.f32 t0, r14, t1
    +FADD.f32 r18:t1, r14, r14
    *FMA.f32 r17:t0, t1, r13.neg, t0
    +NOP t1
    *NOP t0
    +F16_TO_F32 r19:t1, r15.h1
    *FMA.f32 r20:t0, t1, t1, #0.neg
    +NOP t1
    *FMA.f32 t0, t0, r17, #0.neg
    +NOP t1
    *FMA.f32 r13:t0, r18, r13, t0
    +NOP t1
    *FMA.f32 r8:t0, r4, r8, #0.neg
    +NOP t1
.clause ds(0) nbb td ncph
    *FMA.f32 t0, r5, r10, r8
    +NOP t1
    *FMA.f32.clamp_0_1 r8:t0, r2, r9, t0
    +NOP t1
    *FMA.f32 t0, r5, r7.neg, r12.neg
    +NOP t1
    *FMA.f32 t0, r2, r6.neg, t0
    +FADD.f32 r9:t1, t, t
    *FMA.f32 r3:t0, t1, r4.neg, r3.neg
    +NOP t1
    *FMA.f32 r4:t0, r9, r5.neg, r7.neg
    +NOP t1
    *FMA.f32 r2:t0, r9, r2.neg, r6.neg
    +NOP t1
    *FMA.f32 r5:t0, r20, r20, #0.neg
    +NOP t1
.clause ds(0) nbb td ncph
    *FMA.f32 t0, r8, r8, #0.neg
    +FADD.f32 t1, r5, 0xbf800000 /* -1.0 */
    *FMA.f32 r6:t0, t0, t1, 0x3f800000 /* 1.0 */
    +NOP t1
    *FMA.f32 t0, 0x40490fdb /* 3.1415927 */, t0, #0.neg
    +NOP t1
    *FMA.f32 t0, t0, r6, #0.neg
    +NOP t1
    *FMA.f32 t0, r5, 0x3f000000 /* 0.5 */, #0.neg
    +FRCP.f32 t1, t0
    *FMA.f32 r5:t0, t0, t1, #0.neg
    +NOP t1
    *FMA_RSCALE.f32 t0, 0x40a00000 /* 5.0 */, r11, #0.neg, 0x00000018 /* 3.4e-44 */
    +F32_TO_S32 t1, t
    *NOP t0
    +FEXP.f32 r6:t1, t1, t0
    .constants 0x40a000000000001, 0x40490fdb3f00000, 0xbf8000003f80000
.clause ds(0) nbb td ncph
    *NOP t0
    +FRCP.f32 t1, r13
    *FMA.f32 r5:t0, r5, t1, #0.neg
    +F16_TO_F32 r7:t1, r16
    .ports read(r1, -, -) write(r5, r7) fau(k0, 0xf)
    *F16_TO_F32 r9:t0, r1
    +FADD.f32 r10:t1, t, 0xbd23d70a /* -0.04 */
    *FMA.f32 r11:t0, r7, t1, 0x3d23d70a /* 0.04 */
    +F16_TO_F32 r8:t1, r0.h1
    *FMA.f32 r10:t0, r7, r10.neg, 0x3f75c28f /* 0.96 */
    +FADD.f32 r12:t1, t1, 0xbd23d70a /* -0.04 */
    *FMA.f32 r13:t0, r7, t1, 0x3d23d70a /* 0.04 */
    +F16_TO_F32 r0:t1, r0
    *FMA.f32 r12:t0, r7, r12.neg, 0x3f75c28f /* 0.96 */
    +FADD.f32 r16:t1, t1, 0xbd23d70a /* -0.04 */
    *FMA.f32 r17:t0, r7, t1, 0x3d23d70a /* 0.04 */
    +NOP t1
    .constants 0xbd23d70a3f75c28, 0x3d23d70a0000000, 0x300000000000000
.clause ds(0) nbb td ncph
    *FMA.f32 r16:t0, r7, r16.neg, 0x3f75c28f /* 0.96 */
    +NOP t1
    *FMA.f32 r10:t0, r10, r6, r11
    +NOP t1
    *FMA.f32 r12:t0, r12, r6, r13
    +NOP t1
    *FMA.f32 r6:t0, r16, r6, r17
    +NOP t1
    *FMA.f32 r10:t0, r10, r5, #0.neg
    +NOP t1
    *FMA.f32 r12:t0, r12, r5, #0.neg
    +NOP t1
    *FMA.f32 r5:t0, r6, r5, #0.neg
    +NOP t1
    .ports read(r7, -, -) write(r5, -) fau(k0, 0xf)
    *NOP t0
    +FADD.f32 r6:t1, 0x3f800000 /* 1.0 */, r7.neg
    .constants 0x3f8000003f75c28
.clause ds(0) nbb td ncph
    *FMA.f32 t0, r9, 0x3ea2f984 /* 0.3183099 */, #0.neg
    +NOP t1
    *FMA.f32 r7:t0, t0, r6, r10
    +NOP t1
    *FMA.f32 t0, r8, 0x3ea2f984 /* 0.3183099 */, #0.neg
    +NOP t1
    *FMA.f32 r8:t0, t0, r6, r12
    +NOP t1
    *FMA.f32 t0, r0, 0x3ea2f984 /* 0.3183099 */, #0.neg
    +NOP t1
    *FMA.f32 r0:t0, t0, r6, r5
    +NOP t1
    *CUBEFACE1 r5:t0, r2, r4, r3
    +CUBEFACE2 r6:t1, t
    *NOP t0
    +NOP t1
.clause ds(0) nbb td ncph next_tex
    *NOP t0
    +CUBE_SSEL r2:t1, r3, r2, r6
    *NOP t0
    +CUBE_TSEL r3:t1, r4, r3, r6
    *NOP t0
    +FRCP.f32 r4:t1, r5
.clause ds(0) nbb tex td ncph next_atest dwb(0, 6)
    *FMA.f32 r4:t0, r4, 0x3f000000 /* 0.5 */, #0.neg
    +NOP t1
    *FMA.f32.clamp_0_1 r2:t0, t0, r2, 0x3f000000 /* 0.5 */
    +NOP t1
    *FMA.f32.clamp_0_1 r3:t0, r4, r3, 0x3f000000 /* 0.5 */
    +NOP t1
    *FMA.f32 t0, r19, 0x40e00000 /* 7.0 */, #0.neg
    +NOP t1
    *FMA.f32.clamp_m1_1 t0, t0, 0x3d800000 /* 0.0625 */, #0.neg
    +NOP t1
    *FMA.f32 t0, t0, 0x45800000 /* 4096.0 */, #0.neg
    +F32_TO_S32.rtz t1, t
    *MKVEC.v2i16 r4:t0, t1, #0
    +MUX.i32.bit t1, r2, r6, 0x1fffffff /* 1.0842021e-19 */
    .ports read(r3, -, -) write(r4, -) fau(k1, 0xf)
    *NOP t0
    +TEXC.skip t1, t1, r3, 0xf0407833 /* -2.3826574e29 */, @r4
    .constants 0x40e000003f00000, 0xf04078331ffffff, 0x458000003d80000
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *F16_TO_F32 t0, r5
    +F16_TO_F32 r3:t1, r4.h1
    *FMA.f32 r2:t0, t0, r11, #0.neg
    +F16_TO_F32 t1, r4
    *FMA.f32 t0, t1, r17, #0.neg
    +F16_TO_F32 r5:t1, r15
    *FMA.f32 r4:t0, t0, t1, #0.neg
    +NOP t1
    *FMA.f32 t0, r0, u3.w0, #0.neg
    +NOP t1
    *FMA.f32 r0:t0, t0, r14, r4
    +NOP t1
    *FMA.f32 r3:t0, r3, r13, #0.neg
    +F16_TO_F32 r4:t1, r1.h1
    *NOP t0
    +ATEST r60:t1, r60, t1, @r60
.clause ds(0) eos blend td
    *FMA.f32 r2:t0, r2, r5, #0.neg
    +NOP t1
    *FMA.f32 r3:t0, r3, r5, #0.neg
    +NOP t1
    *FMA.f32 t0, r7, u4.w0, #0.neg
    +NOP t1
    *FMA.f32 r2:t0, t0, r14, r2
    +NOP t1
    *FMA.f32 t0, r8, u3.w1, #0.neg
    +NOP t1
    *FMA.f32 t0, t0, r14, r3
    +NOP t1
    *MOV.i32 r1:t0, t0
    +MOV.i32 r3:t1, r4
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
.zero 32
