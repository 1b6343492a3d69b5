.clause ds(0) nbb r_uncond ncph
    *NOP t0
    +MOV.i32 r4:t1, #0.x
clause_1:
.clause ds(0) nbb r_uncond ncph
    *NOP t0
    +ICMP.s32.m1.ge t1, r4, u1.w1
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_6
.clause ds(0) nbb r_uncond td next_atest dwb(6)
    *NOP t0
    +JUMP t1, clause_202
clause_6:
.clause ds(0) nbb r_uncond ncph
    *NOP t0
    +FCMP.f32.lt.m1 t1, u0.w0, r3
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_190
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r0:t0, r1, 0x3f90a3d7 /* 1.13 */, #0.neg
    +NOP t1
    *FMA.f32 r5:t0, t0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    .ports read(r0, -, -) write(r5, -) fau(k1, 0x7)
    *FMA.f32 r0:t0, t1, 0xbfc90fd0 /* -1.570795 */, r0
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r5
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r5
    *FMA.f32.clamp_m1_1 t0, r0, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 t1, t0, r6
    *FADD.f32 r0:t0, t1, r2
    +TEXS_2D.f16.computed_lod t1, t, r3, texture_index:0, sampler_index:0, @r5
    .constants 0x494000003f22f98, 0xbfc90fd03f90a3d, 0xffffffff0000000
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 r6:t1, r5
    *FMA.f32 r0:t0, r3, r0, 0x3f90a3d7 /* 1.13 */
    +F16_TO_F32 r5:t1, r5.h1
    *NOP t0
    +FADD.f32 r1:t1, r1, r6
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r3:t0, r1, 0x402d70a4 /* 2.71 */, #0.neg
    +FADD.f32 r2:t1, r2, r5
    *FMA.f32 r5:t0, t0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    .ports read(r3, -, -) write(r5, -) fau(k1, 0x4)
    *FMA.f32 r3:t0, t1, 0xbfc90fd0 /* -1.570795 */, r3
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r5
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r5
    *FMA.f32.clamp_m1_1 t0, r3, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 t1, t0, r6
    *FADD.f32 r3:t0, t1, r2
    +TEXS_2D.f16.computed_lod t1, t, r0, texture_index:0, sampler_index:0, @r5
    .constants 0x494000003f22f98, 0xbfc90fd0402d70a, 0xffffffff0000000
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 r6:t1, r5
    *FMA.f32 r0:t0, r0, r3, 0x402d70a4 /* 2.71 */
    +F16_TO_F32 r5:t1, r5.h1
    *NOP t0
    +FADD.f32 r1:t1, r1, r6
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r3:t0, r1, 0x3ebd70a4 /* 0.37 */, #0.neg
    +FADD.f32 r2:t1, r2, r5
    *FMA.f32 r5:t0, t0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    .ports read(r3, -, -) write(r5, -) fau(k1, 0x4)
    *FMA.f32 r3:t0, t1, 0xbfc90fd0 /* -1.570795 */, r3
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r5
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r5
    *FMA.f32.clamp_m1_1 t0, r3, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 t1, t0, r6
    *FADD.f32 r3:t0, t1, r2
    +TEXS_2D.f16.computed_lod t1, t, r0, texture_index:0, sampler_index:0, @r5
    .constants 0x494000003f22f98, 0xbfc90fd03ebd70a, 0xffffffff0000000
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 r6:t1, r5
    *FMA.f32 r0:t0, r0, r3, 0x3ebd70a4 /* 0.37 */
    +F16_TO_F32 r5:t1, r5.h1
    *NOP t0
    +FADD.f32 r1:t1, r1, r6
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r3:t0, r1, 0x4086147b /* 4.19 */, #0.neg
    +FADD.f32 r2:t1, r2, r5
    *FMA.f32 r5:t0, t0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    .ports read(r3, -, -) write(r5, -) fau(k1, 0xb)
    *FMA.f32 r3:t0, t1, 0xbfc90fd0 /* -1.570795 */, r3
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r5
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r5
    *FMA.f32.clamp_m1_1 t0, r3, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 t1, t0, r6
    *FADD.f32 r3:t0, t1, r2
    +TEXS_2D.f16.computed_lod t1, t, r0, texture_index:0, sampler_index:0, @r5
    .constants 0x494000003f22f98, 0xbfc90fd04086147, 0xffffffff0000000
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 r6:t1, r5
    *FMA.f32 r0:t0, r0, r3, 0x4086147b /* 4.19 */
    +F16_TO_F32 r5:t1, r5.h1
    *NOP t0
    +FADD.f32 r1:t1, r1, r6
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r3:t0, r1, 0x3fef5c29 /* 1.87 */, #0.neg
    +FADD.f32 r2:t1, r2, r5
    *FMA.f32 r5:t0, t0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    .ports read(r3, -, -) write(r5, -) fau(k1, 0x9)
    *FMA.f32 r3:t0, t1, 0xbfc90fd0 /* -1.570795 */, r3
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r5
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r5
    *FMA.f32.clamp_m1_1 t0, r3, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 t1, t0, r6
    *FADD.f32 r3:t0, t1, r2
    +TEXS_2D.f16.computed_lod t1, t, r0, texture_index:0, sampler_index:0, @r5
    .constants 0x494000003f22f98, 0xbfc90fd03fef5c2, 0xffffffff0000000
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 r6:t1, r5
    *FMA.f32 r0:t0, r0, r3, 0x3fef5c29 /* 1.87 */
    +F16_TO_F32 r5:t1, r5.h1
    *NOP t0
    +FADD.f32 r1:t1, r1, r6
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r3:t0, r1, 0x4053d70a /* 3.31 */, #0.neg
    +FADD.f32 r2:t1, r2, r5
    *FMA.f32 r5:t0, t0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    .ports read(r3, -, -) write(r5, -) fau(k1, 0xa)
    *FMA.f32 r3:t0, t1, 0xbfc90fd0 /* -1.570795 */, r3
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r5
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r5
    *FMA.f32.clamp_m1_1 t0, r3, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 t1, t0, r6
    *FADD.f32 r3:t0, t1, r2
    +TEXS_2D.f16.computed_lod t1, t, r0, texture_index:0, sampler_index:0, @r5
    .constants 0x494000003f22f98, 0xbfc90fd04053d70, 0xffffffff0000000
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 r6:t1, r5
    *FMA.f32 r0:t0, r0, r3, 0x4053d70a /* 3.31 */
    +F16_TO_F32 r5:t1, r5.h1
    *NOP t0
    +FADD.f32 r1:t1, r1, r6
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r3:t0, r1, 0x3f170a3d /* 0.59 */, #0.neg
    +FADD.f32 r2:t1, r2, r5
    *FMA.f32 r5:t0, t0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    .ports read(r3, -, -) write(r5, -) fau(k1, 0xd)
    *FMA.f32 r3:t0, t1, 0xbfc90fd0 /* -1.570795 */, r3
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r5
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r5
    *FMA.f32.clamp_m1_1 t0, r3, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 t1, t0, r6
    *FADD.f32 r3:t0, t1, r2
    +TEXS_2D.f16.computed_lod t1, t, r0, texture_index:0, sampler_index:0, @r5
    .constants 0x494000003f22f98, 0xbfc90fd03f170a3, 0xffffffff0000000
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 r6:t1, r5
    *FMA.f32 r0:t0, r0, r3, 0x3f170a3d /* 0.59 */
    +F16_TO_F32 r5:t1, r5.h1
    *NOP t0
    +FADD.f32 r1:t1, r1, r6
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r3:t0, r1, 0x400eb852 /* 2.23 */, #0.neg
    +FADD.f32 r2:t1, r2, r5
    *FMA.f32 r5:t0, t0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    .ports read(r3, -, -) write(r5, -) fau(k1, 0x2)
    *FMA.f32 r3:t0, t1, 0xbfc90fd0 /* -1.570795 */, r3
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r5
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r5
    *FMA.f32.clamp_m1_1 t0, r3, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 t1, t0, r6
    *FADD.f32 r3:t0, t1, r2
    +TEXS_2D.f16.computed_lod t1, t, r0, texture_index:0, sampler_index:0, @r5
    .constants 0x494000003f22f98, 0xbfc90fd0400eb85, 0xffffffff0000000
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 r6:t1, r5
    *FMA.f32 r0:t0, r0, r3, 0x400eb852 /* 2.23 */
    +F16_TO_F32 r5:t1, r5.h1
    *NOP t0
    +FADD.f32 r1:t1, r1, r6
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r3:t0, r1, 0x40a0f5c3 /* 5.03 */, #0.neg
    +FADD.f32 r2:t1, r2, r5
    *FMA.f32 r5:t0, t0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    .ports read(r3, -, -) write(r5, -) fau(k1, 0x3)
    *FMA.f32 r3:t0, t1, 0xbfc90fd0 /* -1.570795 */, r3
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r5
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r5
    *FMA.f32.clamp_m1_1 t0, r3, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 t1, t0, r6
    *FADD.f32 r3:t0, t1, r2
    +TEXS_2D.f16.computed_lod t1, t, r0, texture_index:0, sampler_index:0, @r5
    .constants 0x494000003f22f98, 0xbfc90fd040a0f5c, 0xffffffff0000000
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 r6:t1, r5
    *FMA.f32 r0:t0, r0, r3, 0x40a0f5c3 /* 5.03 */
    +F16_TO_F32 r5:t1, r5.h1
    *NOP t0
    +FADD.f32 r1:t1, r1, r6
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r3:t0, r1, 0x3f547ae1 /* 0.83 */, #0.neg
    +FADD.f32 r2:t1, r2, r5
    *FMA.f32 r5:t0, t0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    .ports read(r3, -, -) write(r5, -) fau(k1, 0x1)
    *FMA.f32 r3:t0, t1, 0xbfc90fd0 /* -1.570795 */, r3
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r5
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r5
    *FMA.f32.clamp_m1_1 t0, r3, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 t1, t0, r6
    *FADD.f32 r3:t0, t1, r2
    +TEXS_2D.f16.computed_lod t1, t, r0, texture_index:0, sampler_index:0, @r5
    .constants 0x494000003f22f98, 0xbfc90fd03f547ae, 0xffffffff0000000
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 r6:t1, r5
    *FMA.f32 r0:t0, r0, r3, 0x3f547ae1 /* 0.83 */
    +F16_TO_F32 r5:t1, r5.h1
    *NOP t0
    +FADD.f32 r1:t1, r1, r6
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r3:t0, r1, 0x3fc147ae /* 1.51 */, #0.neg
    +FADD.f32 r2:t1, r2, r5
    *FMA.f32 r5:t0, t0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    .ports read(r3, -, -) write(r5, -) fau(k1, 0xe)
    *FMA.f32 r3:t0, t1, 0xbfc90fd0 /* -1.570795 */, r3
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r5
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r5
    *FMA.f32.clamp_m1_1 t0, r3, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 t1, t0, r6
    *FADD.f32 r3:t0, t1, r2
    +TEXS_2D.f16.computed_lod t1, t, r0, texture_index:0, sampler_index:0, @r5
    .constants 0x494000003f22f98, 0xbfc90fd03fc147a, 0xffffffff0000000
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 r6:t1, r5
    *FMA.f32 r0:t0, r0, r3, 0x3fc147ae /* 1.51 */
    +F16_TO_F32 r5:t1, r5.h1
    *NOP t0
    +FADD.f32 r1:t1, r1, r6
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r3:t0, r1, 0x407e147b /* 3.97 */, #0.neg
    +FADD.f32 r2:t1, r2, r5
    *FMA.f32 r5:t0, t0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    .ports read(r3, -, -) write(r5, -) fau(k1, 0xb)
    *FMA.f32 r3:t0, t1, 0xbfc90fd0 /* -1.570795 */, r3
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r5
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r5
    *FMA.f32.clamp_m1_1 t0, r3, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 t1, t0, r6
    *FADD.f32 r3:t0, t1, r2
    +TEXS_2D.f16.computed_lod t1, t, r0, texture_index:0, sampler_index:0, @r5
    .constants 0x494000003f22f98, 0xbfc90fd0407e147, 0xffffffff0000000
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 r6:t1, r5
    *FMA.f32 r0:t0, r0, r3, 0x407e147b /* 3.97 */
    +F16_TO_F32 r5:t1, r5.h1
    *NOP t0
    +FADD.f32 r1:t1, r1, r6
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r3:t0, r1, 0x40c3851f /* 6.11 */, #0.neg
    +FADD.f32 r2:t1, r2, r5
    *FMA.f32 r5:t0, t0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    .ports read(r3, -, -) write(r5, -) fau(k1, 0xf)
    *FMA.f32 r3:t0, t1, 0xbfc90fd0 /* -1.570795 */, r3
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r5
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r5
    *FMA.f32.clamp_m1_1 t0, r3, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 t1, t0, r6
    *FADD.f32 r3:t0, t1, r2
    +TEXS_2D.f16.computed_lod t1, t, r0, texture_index:0, sampler_index:0, @r5
    .constants 0x494000003f22f98, 0xbfc90fd040c3851, 0xffffffff0000000
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 r6:t1, r5
    *FMA.f32 r0:t0, r0, r3, 0x40c3851f /* 6.11 */
    +F16_TO_F32 r5:t1, r5.h1
    *NOP t0
    +FADD.f32 r1:t1, r1, r6
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r3:t0, r1, 0x3e947ae1 /* 0.29 */, #0.neg
    +FADD.f32 r2:t1, r2, r5
    *FMA.f32 r5:t0, t0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    .ports read(r3, -, -) write(r5, -) fau(k1, 0x1)
    *FMA.f32 r3:t0, t1, 0xbfc90fd0 /* -1.570795 */, r3
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r5
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r5
    *FMA.f32.clamp_m1_1 t0, r3, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 t1, t0, r6
    *FADD.f32 r3:t0, t1, r2
    +TEXS_2D.f16.computed_lod t1, t, r0, texture_index:0, sampler_index:0, @r5
    .constants 0x494000003f22f98, 0xbfc90fd03e947ae, 0xffffffff0000000
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 r6:t1, r5
    *FMA.f32 r0:t0, r0, r3, 0x3e947ae1 /* 0.29 */
    +F16_TO_F32 r5:t1, r5.h1
    *NOP t0
    +FADD.f32 r1:t1, r1, r6
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r3:t0, r1, 0x401e147b /* 2.47 */, #0.neg
    +FADD.f32 r2:t1, r2, r5
    *FMA.f32 r5:t0, t0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    .ports read(r3, -, -) write(r5, -) fau(k1, 0xb)
    *FMA.f32 r3:t0, t1, 0xbfc90fd0 /* -1.570795 */, r3
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r5
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r5
    *FMA.f32.clamp_m1_1 t0, r3, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 t1, t0, r6
    *FADD.f32 r3:t0, t1, r2
    +TEXS_2D.f16.computed_lod t1, t, r0, texture_index:0, sampler_index:0, @r5
    .constants 0x494000003f22f98, 0xbfc90fd0401e147, 0xffffffff0000000
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 r6:t1, r5
    *FMA.f32 r0:t0, r0, r3, 0x401e147b /* 2.47 */
    +F16_TO_F32 r5:t1, r5.h1
    *NOP t0
    +FADD.f32 r1:t1, r1, r6
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r3:t0, r1, 0x40975c29 /* 4.73 */, #0.neg
    +FADD.f32 r2:t1, r2, r5
    *FMA.f32 r5:t0, t0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    .ports read(r3, -, -) write(r5, -) fau(k1, 0x9)
    *FMA.f32 r3:t0, t1, 0xbfc90fd0 /* -1.570795 */, r3
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r5
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r5
    *FMA.f32.clamp_m1_1 t0, r3, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 t1, t0, r6
    *FADD.f32 r3:t0, t1, r2
    +TEXS_2D.f16.computed_lod t1, t, r0, texture_index:0, sampler_index:0, @r5
    .constants 0x494000003f22f98, 0xbfc90fd040975c2, 0xffffffff0000000
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 r6:t1, r5
    *FMA.f32 r0:t0, r0, r3, 0x40975c29 /* 4.73 */
    +F16_TO_F32 r5:t1, r5.h1
    *NOP t0
    +FADD.f32 r1:t1, r1, r6
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r3:t0, r1, 0x3fd851ec /* 1.69 */, #0.neg
    +FADD.f32 r2:t1, r2, r5
    *FMA.f32 r5:t0, t0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    .ports read(r3, -, -) write(r5, -) fau(k1, 0xc)
    *FMA.f32 r3:t0, t1, 0xbfc90fd0 /* -1.570795 */, r3
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r5
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r5
    *FMA.f32.clamp_m1_1 t0, r3, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 t1, t0, r6
    *FADD.f32 r3:t0, t1, r2
    +TEXS_2D.f16.computed_lod t1, t, r0, texture_index:0, sampler_index:0, @r5
    .constants 0x494000003f22f98, 0xbfc90fd03fd851e, 0xffffffff0000000
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 r6:t1, r5
    *FMA.f32 r0:t0, r0, r3, 0x3fd851ec /* 1.69 */
    +F16_TO_F32 r5:t1, r5.h1
    *NOP t0
    +FADD.f32 r1:t1, r1, r6
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r3:t0, r1, 0x4065c28f /* 3.59 */, #0.neg
    +FADD.f32 r2:t1, r2, r5
    *FMA.f32 r5:t0, t0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    .ports read(r3, -, -) write(r5, -) fau(k1, 0xf)
    *FMA.f32 r3:t0, t1, 0xbfc90fd0 /* -1.570795 */, r3
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r5
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r5
    *FMA.f32.clamp_m1_1 t0, r3, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 t1, t0, r6
    *FADD.f32 r3:t0, t1, r2
    +TEXS_2D.f16.computed_lod t1, t, r0, texture_index:0, sampler_index:0, @r5
    .constants 0x494000003f22f98, 0xbfc90fd04065c28, 0xffffffff0000000
.clause ds(0) nbb r_uncond
    *NOP t0
    +F16_TO_F32 t1, r5
    *F16_TO_F32 t0, r5.h1
    +FADD.f32 r1:t1, r1, t1
    *FADD.f32 r2:t0, r2, t0
    +MOV.i32 r6:t1, r3
    *FMA.f32 r5:t0, r0, r3, 0x4065c28f /* 3.59 */
    +JUMP t1, clause_197
clause_190:
.clause ds(0) nbb r_uncond ncph
    *NOP t0
    +FCMP.f32.eq.m1 t1, r0, u0.w1
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_195
.clause ds(0) nbb r_uncond td next_atest dwb(6)
    *NOP t0
    +JUMP t1, clause_202
clause_195:
.clause ds(0) nbb r_uncond ncph
    *NOP t0
    +MOV.i32 r6:t1, r0
    *NOP t0
    +MOV.i32 r5:t1, r3
clause_197:
.clause ds(0) nbb r_uncond
    *FMA.f32 r0:t0, r1, u1.w0, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, r2, u1.w0, #0.neg
    +NOP t1
    *FMA.f32 r2:t0, r5, u1.w0, #0.neg
    +NOP t1
    *FMA.f32 r3:t0, r6, u1.w0, #0.neg
    +NOP t1
    *NOP t0
    +IADD.s32 r4:t1, r4, 0x00000001 /* 1e-45 */
    .ports read(-, -, -) write(-, r4) fau(k0, 0x1)
    *NOP t0
    +JUMP t1, clause_1
    .constants 0x0ffff3c00000000
clause_202:
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *NOP t0
    +ATEST r60:t1, r60, r3, @r60
.clause ds(0) eos blend td
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
.zero 112
