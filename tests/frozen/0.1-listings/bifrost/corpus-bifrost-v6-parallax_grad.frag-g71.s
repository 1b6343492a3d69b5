.clause ds(0) nbb vary ncph next_vary dwb(0)
    *NOP t0
    +LD_VAR_IMM.v3.store.f32.center t1, #0.y, index:1, @r0
.clause ds(0) nbb vary ncph dwb(0)
    *FREXPM.f32 t0, r2
    +FRCP_APPROX.f32 r3:t1, r2
    .ports read(r2, -, -) write(-, r3) fau(k0, 0x1)
    *FMA_RSCALE.f32.n t0, t0, t1.neg, 0x3f800000 /* 1.0 */, #0
    +FREXPE.f32 t1, r2.neg
    *FMA_RSCALE.f32 r2:t0, t0, r3, r3, t1
    +S32_TO_F32 r3:t1, u2.w1
    *FREXPM.f32 t0, t1
    +FRCP_APPROX.f32 r4:t1, t1
    .ports read(r3, -, -) write(-, r4) fau(k0, 0x1)
    *FMA_RSCALE.f32.n t0, t0, t1.neg, 0x3f800000 /* 1.0 */, #0
    +FREXPE.f32 t1, r3.neg
    *FMA_RSCALE.f32 r3:t0, t0, r4, r4, t1
    +MOV.i32 t1, 0x00000001 /* 1e-45 */
    *LSHIFT_AND.i32 r6:t0, lane_id.x, t1, #0
    +LD_VAR_IMM.v2.store.f32.center t1, lane_id.y, index:0, @r4
    .constants 0x3f8000000000000, 0x300000000000000
.clause ds(0) nbb ncph
    *FMA.f32 r7:t0, r5, u3.w0, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, r1, r2, #0.neg
    +NOP t1
    *FMA.f32 r0:t0, r0, r2, #0.neg
    +NOP t1
    *IADDC.i32 r8:t0, r6, 0x00000002 /* 3e-45 */, #0
    +CLPER_OLD.i32 r9:t1, r7, r6
    *FMA.f32 r10:t0, r4, u3.w0, #0.neg
    +CLPER_OLD.i32 t1, r7, t0
    *NOP t0
    +FADD.f32 r2:t1, t1, r9.neg
    *NOP t0
    +CLPER_OLD.i32 r6:t1, r10, r6
    *NOP t0
    +CLPER_OLD.i32 r8:t1, r10, r8
.clause ds(0) nbb r_uncond ncph
    .ports read(r6, r8, -) write(-, r8) fau(k0, 0x1)
    *FADD.f32 r6:t0, r8, r6.neg
    +MOV.i32 t1, 0x00000002 /* 3e-45 */
    *LSHIFT_AND.i32 r7:t0, lane_id.x, t1, #0
    +CLPER_OLD.i32 r9:t1, r5, t
    *IADDC.i32 r8:t0, t0, 0x00000001 /* 1e-45 */, #0
    +CLPER_OLD.i32 t1, r5, t
    *NOP t0
    +FADD.f32 r9:t1, t1, r9.neg
    *NOP t0
    +CLPER_OLD.i32 r7:t1, r4, r7
    *FMA.f32 r1:t0, r1, u2.w0, #0.neg
    +CLPER_OLD.i32 t1, r4, r8
    *FMA.f32 r0:t0, r0, u2.w0, #0.neg
    +FADD.f32 r7:t1, t1, r7.neg
    *NOP t0
    +MOV.i32 r8:t1, #0.x
    .constants 0x000000020000000
clause_19:
.clause ds(0) nbb td ncph
    *NOP t0
    +S32_TO_F32 r10:t1, u0.w0
    *FMA.f32 r12:t0, r7, t1, #0.neg
    +S32_TO_F32 r11:t1, u0.w1
    *FMA.f32 r13:t0, r9, t1, #0.neg
    +NOP t1
    *FMA.f32 r10:t0, r6, r10, #0.neg
    +NOP t1
.clause ds(0) nbb td ncph
    *FMA.f32 t0, r2, r11, #0.neg
    +NOP t1
    *FMA.f32 t0, t0, t0, #0.neg
    +NOP t1
    *FMA.f32 r10:t0, r10, r10, t0
    +NOP t1
    *NOP t0
    +FRSQ_APPROX.f32 r11:t1, t0
    *FMA.f32 t0, t1, t1, 0x80000000 /* -0.0 */
    +FREXPM.f32.sqrt t1, r10
    *FMA_RSCALE.f32.n t0, t1, t0.neg, 0x3f800000 /* 1.0 */, 0xffffffff /* nan(0xffffffff) */
    +FREXPE.f32.sqrt t1, r10.neg
    *FMA_RSCALE.f32.n r10:t0, t0, r11, r11, t1
    +FREXPM.f32 r14:t1, t
    *NOP t0
    +FRCP_APPROX.f32 r11:t1, t0
    .constants 0xffffffff3f80000, 0x800000000000000, 0x000000000000000
.clause ds(0) nbb td ncph
    *FMA_RSCALE.f32.n t0, r14, r11.neg, 0x3f800000 /* 1.0 */, #0
    +FREXPE.f32 t1, r10.neg
    *FMA_RSCALE.f32 r10:t0, t0, r11, r11, t1
    +NOP t1
    *FMA.f32 t0, r13, r13, #0.neg
    +NOP t1
    *FMA.f32 r11:t0, r12, r12, t0
    +NOP t1
    *NOP t0
    +FRSQ_APPROX.f32 r12:t1, t0
    *FMA.f32 t0, t1, t1, 0x80000000 /* -0.0 */
    +FREXPM.f32.sqrt t1, r11
    *FMA_RSCALE.f32.n t0, t1, t0.neg, 0x3f800000 /* 1.0 */, 0xffffffff /* nan(0xffffffff) */
    +FREXPE.f32.sqrt t1, r11.neg
    *FMA_RSCALE.f32.n r11:t0, t0, r12, r12, t1
    +NOP t1
    .constants 0xffffffff3f80000, 0x800000000000000, 0x000000000000000
.clause ds(0) nbb td ncph next_tex
    *FREXPM.f32 t0, r11
    +FRCP_APPROX.f32 r12:t1, r11
    *FMA_RSCALE.f32.n t0, t0, t1.neg, 0x3f800000 /* 1.0 */, #0
    +FREXPE.f32 t1, r11.neg
    *FMA_RSCALE.f32 t0, t0, r12, r12, t1
    +NOP t1
    *NOP t0
    +FMAX.f32 r10:t1, t0, r10
    *NOP t0
    +FREXPM.f32.log r11:t1, t1
    *FREXPE.f32.log t0, r10
    +FLOG_TABLE.f32.red t1, r10
    *FMA.f32 r11:t0, r11, t1, 0xbf800000 /* -1.0 */
    +S32_TO_F32 r12:t1, t0
    *NOP t0
    +FLOG_TABLE.f32.base2 r10:t1, r10
    .constants 0xbf8000003f80000
.clause ds(0) nbb tex td ncph dwb(0)
    *NOP t0
    +FADD.f32 r10:t1, r12, r10
    *FMA.f32 t0, r11, 0xbf000000 /* -0.5 */, 0x3f800000 /* 1.0 */
    +NOP t1
    .ports read(r11, -, -) write(-, -) fau(k2, 0xb)
    *FMA.f32 t0, r11, t0, 0x80000000 /* -0.0 */
    +NOP t1
    *FMA.f32 t0, t0, 0x3fb8aa3b /* 1.442695 */, 0x80000000 /* -0.0 */
    +FADD.f32 t1, r10, t
    *FMA.f32.clamp_m1_1 t0, t1, 0x3d800000 /* 0.0625 */, #0.neg
    +NOP t1
    *FMA.f32 t0, t0, 0x45800000 /* 4096.0 */, #0.neg
    +F32_TO_S32.rtz t1, t
    *NOP t0
    +MKVEC.v2i16 r10:t1, t1, #0.x
    *NOP t0
    +TEXC.skip t1, r4, r5, 0xf0487800 /* -2.481683e29 */, @r10
    .constants 0xbf0000003f80000, 0x458000003d80000, 0x800000003fb8aa3, 0xf04878000000000, 0x000000000000000
.clause ds(0) nbb r_uncond td ncph
    *F16_TO_F32 t0, r10
    +FCMP.f32.lt.m1 t1, r8, t
    *LSHIFT_OR.i32 t0, #0, t1.not, #0
    +BRANCHZ.i16.eq t1, t.h0, clause_56
.clause ds(0) nbb r_uncond td
    *NOP t0
    +MOV.i32 r0:t1, r4
    *MOV.i32 r1:t0, r5
    +JUMP t1, clause_73
clause_56:
.clause ds(0) nbb r_uncond td ncph
    *FMA.f32 r4:t0, r0, r3.neg, r4
    +NOP t1
    *FMA.f32 r5:t0, r1, r3.neg, r5
    +NOP t1
    *NOP t0
    +FADD.f32 r8:t1, r8, r3
    *NOP t0
    +FMIN.f32 r10:t1, r5, r4
    *NOP t0
    +FMAX.f32 t1, r5, r4
    *FCMP.f32.lt.m1 t0, 0x3f800000 /* 1.0 */, t1
    +FCMP.f32.lt.m1 t1, r10, 0x00000000 /* 0.0 */
    *CSEL.i32.eq t0, t1, #0, t0, t1
    +BRANCHZ.i16.eq t1, t.h0, clause_65
    .constants 0x700000900000000, 0x3f8000000000000
.clause ds(0) nbb r_uncond td
    *NOP t0
    +DISCARD.f32.eq t1, #0.x, #0.x
    *MOV.i32 r10:t0, 0xffffffff /* nan(0xffffffff) */
    +JUMP t1, clause_66
clause_65:
.clause ds(0) nbb r_uncond td ncph
    *NOP t0
    +MOV.i32 r10:t1, #0.x
clause_66:
.clause ds(0) nbb r_uncond td ncph
    *NOP t0
    +BRANCHZ.i16.eq t1, r10.h0, clause_71
.clause ds(0) nbb r_uncond td
    *NOP t0
    +MOV.i32 r0:t1, r4
    *MOV.i32 r1:t0, r5
    +JUMP t1, clause_73
clause_71:
.clause ds(0) nbb r_uncond td
    *NOP t0
    +JUMP t1, clause_19
clause_73:
.clause ds(0) nbb td ncph
    *NOP t0
    +S32_TO_F32 r3:t1, u1.w0
    *FMA.f32 r5:t0, r7, t1, #0.neg
    +NOP t1
    *FMA.f32 r3:t0, r6, r3, #0.neg
    +NOP t1
    *NOP t0
    +S32_TO_F32 r4:t1, u1.w1
.clause ds(0) nbb td ncph
    *FMA.f32 t0, r2, r4, #0.neg
    +NOP t1
    *FMA.f32 t0, t0, t0, #0.neg
    +NOP t1
    *FMA.f32 r2:t0, r3, r3, t0
    +NOP t1
    *FMA.f32 r7:t0, r9, r4, #0.neg
    +FRSQ_APPROX.f32 r3:t1, t0
    *FMA.f32 t0, t1, t1, 0x80000000 /* -0.0 */
    +FREXPM.f32.sqrt t1, r2
    *FMA_RSCALE.f32.n t0, t1, t0.neg, 0x3f800000 /* 1.0 */, 0xffffffff /* nan(0xffffffff) */
    +FREXPE.f32.sqrt t1, r2.neg
    *FMA_RSCALE.f32.n r2:t0, t0, r3, r3, t1
    +FREXPM.f32 r4:t1, t
    *NOP t0
    +FRCP_APPROX.f32 r3:t1, t0
    .constants 0xffffffff3f80000, 0x800000000000000, 0x000000000000000
.clause ds(0) nbb td ncph
    *FMA_RSCALE.f32.n t0, r4, r3.neg, 0x3f800000 /* 1.0 */, #0
    +FREXPE.f32 t1, r2.neg
    *FMA_RSCALE.f32 r2:t0, t0, r3, r3, t1
    +NOP t1
    *FMA.f32 t0, r7, r7, #0.neg
    +NOP t1
    *FMA.f32 r3:t0, r5, r5, t0
    +NOP t1
    *NOP t0
    +FRSQ_APPROX.f32 r4:t1, t0
    *FMA.f32 t0, t1, t1, 0x80000000 /* -0.0 */
    +FREXPM.f32.sqrt t1, r3
    *FMA_RSCALE.f32.n t0, t1, t0.neg, 0x3f800000 /* 1.0 */, 0xffffffff /* nan(0xffffffff) */
    +FREXPE.f32.sqrt t1, r3.neg
    *FMA_RSCALE.f32.n r3:t0, t0, r4, r4, t1
    +NOP t1
    .constants 0xffffffff3f80000, 0x800000000000000, 0x000000000000000
.clause ds(0) nbb td ncph next_tex
    *FREXPM.f32 t0, r3
    +FRCP_APPROX.f32 r4:t1, r3
    *FMA_RSCALE.f32.n t0, t0, t1.neg, 0x3f800000 /* 1.0 */, #0
    +FREXPE.f32 t1, r3.neg
    *FMA_RSCALE.f32 t0, t0, r4, r4, t1
    +NOP t1
    *NOP t0
    +FMAX.f32 r2:t1, t0, r2
    *NOP t0
    +FREXPM.f32.log r3:t1, t1
    *FREXPE.f32.log t0, r2
    +FLOG_TABLE.f32.red t1, r2
    *FMA.f32 r3:t0, r3, t1, 0xbf800000 /* -1.0 */
    +S32_TO_F32 r4:t1, t0
    *NOP t0
    +FLOG_TABLE.f32.base2 r2:t1, r2
    .constants 0xbf8000003f80000
.clause ds(0) nbb tex td ncph next_atest dwb(0, 6)
    *NOP t0
    +FADD.f32 r2:t1, r4, r2
    *FMA.f32 t0, r3, 0xbf000000 /* -0.5 */, 0x3f800000 /* 1.0 */
    +NOP t1
    .ports read(r3, -, -) write(-, -) fau(k2, 0xb)
    *FMA.f32 t0, r3, t0, 0x80000000 /* -0.0 */
    +NOP t1
    *FMA.f32 t0, t0, 0x3fb8aa3b /* 1.442695 */, 0x80000000 /* -0.0 */
    +FADD.f32 t1, r2, t
    *FMA.f32.clamp_m1_1 t0, t1, 0x3d800000 /* 0.0625 */, #0.neg
    +NOP t1
    *FMA.f32 t0, t0, 0x45800000 /* 4096.0 */, #0.neg
    +F32_TO_S32.rtz t1, t
    *NOP t0
    +MKVEC.v2i16 r2:t1, t1, #0.x
    *NOP t0
    +TEXC.skip t1, r0, r1, 0xf0487811 /* -2.4816861e29 */, @r2
    .constants 0xbf0000003f80000, 0x458000003d80000, 0x800000003fb8aa3, 0xf04878110000000, 0x000000000000000
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *NOP t0
    +ATEST r60:t1, r60, r3.h1, @r60
.clause ds(0) eos blend td
    *MOV.i32 r0:t0, r2
    +MOV.i32 r1:t1, r3
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
.zero 96
