.clause ds(0) nbb ncph
    *NOP t0
    +MOV.i32 t1, 0x00000001 /* 1e-45 */
    *LSHIFT_AND.i32 r2:t0, lane_id.x, t1, #0
    +NOP t1
    *FMA.f32 r3:t0, r1, u3.w0, #0.neg
    +FRCP.f32 r6:t1, r6
    *FMA.f32 r5:t0, r5, t1, #0.neg
    +NOP t1
.clause ds(0) nbb ncph
    *FMA.f32 r4:t0, r4, r6, #0.neg
    +NOP t1
    *IADDC.i32 r7:t0, r2, 0x00000002 /* 3e-45 */, #0
    +CLPER.i32.subgroup4.zero r8:t1, r3, r2
    *FMA.f32 r9:t0, r0, u3.w0, #0.neg
    +CLPER.i32.subgroup4.zero t1, r3, t0
    *NOP t0
    +FADD.f32 r3:t1, t1, r8.neg
    *NOP t0
    +CLPER.i32.subgroup4.zero r2:t1, r9, r2
    *NOP t0
    +CLPER.i32.subgroup4.zero t1, r9, r7
    *NOP t0
    +FADD.f32 r2:t1, t1, r2.neg
    *NOP t0
    +MOV.i32 r6:t1, 0x00000002 /* 3e-45 */
.clause ds(0) nbb r_uncond ncph
    *LSHIFT_AND.i32 r6:t0, lane_id.x, r6, #0
    +CLPER.i32.subgroup4.zero r8:t1, r1, t
    *IADDC.i32 r7:t0, t0, 0x00000001 /* 1e-45 */, #0
    +CLPER.i32.subgroup4.zero t1, r1, t
    *NOP t0
    +FADD.f32 r8:t1, t1, r8.neg
    *NOP t0
    +CLPER.i32.subgroup4.zero r6:t1, r0, r6
    *FMA.f32 r5:t0, r5, u2.w0, #0.neg
    +CLPER.i32.subgroup4.zero t1, r0, r7
    *FADD.f32 r6:t0, t1, r6.neg
    +MOV.i32 r9:t1, #0.x
    *FMA.f32 r4:t0, r4, u2.w0, #0.neg
    +S32_TO_F32 t1, u2.w1
    *NOP t0
    +FRCP.f32 r7:t1, t1
clause_16:
.clause ds(0) nbb td ncph
    *NOP t0
    +S32_TO_F32 r10:t1, u0.w0
    *FMA.f32 r12:t0, r6, t1, #0.neg
    +S32_TO_F32 r11:t1, u0.w1
    *FMA.f32 r13:t0, r8, t1, #0.neg
    +NOP t1
.clause ds(0) nbb td ncph next_tex
    *FMA.f32 r10:t0, r2, r10, #0.neg
    +NOP t1
    *FMA.f32 t0, r3, r11, #0.neg
    +NOP t1
    *FMA.f32 t0, t0, t0, #0.neg
    +NOP t1
    *FMA.f32 t0, r10, r10, t0
    +NOP t1
    *FMA.f32 t0, r13, r13, #0.neg
    +FRSQ.f32 t1, t0
    *FMA.f32 t0, r12, r12, t0
    +FRCP.f32 r10:t1, t1
    *NOP t0
    +FRSQ.f32 t1, t0
    *NOP t0
    +FRCP.f32 r11:t1, t1
.clause ds(0) nbb tex td ncph dwb(0)
    *NOP t0
    +FMAX.f32 r10:t1, r11, r10
    *FREXPE.f32.log t0, t1
    +S32_TO_F32 r11:t1, t
    *FADD_LSCALE.f32 t0, 0xbf800000 /* -1.0 */, r10
    +FLOGD.f32 t1, r10
    *FMA.f32 t0, t1, t0, r11
    +NOP t1
    *FMA.f32.clamp_m1_1 t0, t0, 0x3d800000 /* 0.0625 */, #0.neg
    +NOP t1
    *FMA.f32 t0, t0, 0x45800000 /* 4096.0 */, #0.neg
    +F32_TO_S32.rtz t1, t
    *NOP t0
    +MKVEC.v2i16 r10:t1, t1, #0.x
    *NOP t0
    +TEXC.skip t1, r0, r1, 0xf0487800 /* -2.481683e29 */, @r10
    .constants 0xbf8000003d80000, 0xf04878004580000, 0x000000000000000
.clause ds(0) nbb r_uncond td ncph
    *F16_TO_F32 t0, r10
    +FCMP.f32.lt.m1 t1, r9, t
    *LSHIFT_OR.i32 t0, #0, t1.not, #0
    +BRANCHZ.i16.eq t1, t.h0, clause_37
.clause ds(0) nbb r_uncond td
    *NOP t0
    +JUMP t1, clause_53
clause_37:
.clause ds(0) nbb r_uncond td ncph
    *FMA.f32 r0:t0, r4, r7.neg, r0
    +NOP t1
    *FMA.f32 r1:t0, r5, r7.neg, r1
    +NOP t1
    *NOP t0
    +FADD.f32 r9:t1, r9, r7
    *NOP t0
    +FMIN.f32 r10:t1, r1, r0
    *NOP t0
    +FMAX.f32 t1, r1, r0
    *FCMP.f32.lt.m1 t0, 0x3f800000 /* 1.0 */, t1
    +FCMP.f32.lt.m1 t1, r10, 0x00000000 /* 0.0 */
    *CSEL.i32.eq t0, t1, #0, t0, t1
    +BRANCHZ.i16.eq t1, t.h0, clause_46
    .constants 0x700000900000000, 0x3f8000000000000
.clause ds(0) nbb r_uncond td
    *NOP t0
    +DISCARD.f32.eq t1, #0.x, #0.x
    *MOV.i32 r10:t0, 0xffffffff /* nan(0xffffffff) */
    +JUMP t1, clause_47
clause_46:
.clause ds(0) nbb r_uncond td ncph
    *NOP t0
    +MOV.i32 r10:t1, #0.x
clause_47:
.clause ds(0) nbb r_uncond td ncph
    *NOP t0
    +BRANCHZ.i16.eq t1, r10.h0, clause_51
.clause ds(0) nbb r_uncond td
    *NOP t0
    +JUMP t1, clause_53
clause_51:
.clause ds(0) nbb r_uncond td
    *NOP t0
    +JUMP t1, clause_16
clause_53:
.clause ds(0) nbb td ncph
    *NOP t0
    +S32_TO_F32 r4:t1, u1.w0
    *FMA.f32 r6:t0, r6, t1, #0.neg
    +S32_TO_F32 r5:t1, u1.w1
    *FMA.f32 r7:t0, r8, t1, #0.neg
    +NOP t1
.clause ds(0) nbb td ncph next_tex
    *FMA.f32 r2:t0, r2, r4, #0.neg
    +NOP t1
    *FMA.f32 t0, r3, r5, #0.neg
    +NOP t1
    *FMA.f32 t0, t0, t0, #0.neg
    +NOP t1
    *FMA.f32 t0, r2, r2, t0
    +NOP t1
    *FMA.f32 t0, r7, r7, #0.neg
    +FRSQ.f32 t1, t0
    *FMA.f32 t0, r6, r6, t0
    +FRCP.f32 r2:t1, t1
    *NOP t0
    +FRSQ.f32 t1, t0
    *NOP t0
    +FRCP.f32 r3:t1, t1
.clause ds(0) nbb tex td ncph next_atest dwb(0, 6)
    *NOP t0
    +FMAX.f32 r2:t1, r3, r2
    *FREXPE.f32.log t0, t1
    +S32_TO_F32 r3:t1, t
    *FADD_LSCALE.f32 t0, 0xbf800000 /* -1.0 */, r2
    +FLOGD.f32 t1, r2
    *FMA.f32 t0, t1, t0, r3
    +NOP t1
    *FMA.f32.clamp_m1_1 t0, t0, 0x3d800000 /* 0.0625 */, #0.neg
    +NOP t1
    *FMA.f32 t0, t0, 0x45800000 /* 4096.0 */, #0.neg
    +F32_TO_S32.rtz t1, t
    *NOP t0
    +MKVEC.v2i16 r2:t1, t1, #0.x
    *NOP t0
    +TEXC.skip t1, r0, r1, 0xf0487811 /* -2.4816861e29 */, @r2
    .constants 0xbf8000003d80000, 0xf04878114580000, 0x000000000000000
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *NOP t0
    +ATEST r60:t1, r60, r3.h1, @r60
.clause ds(0) eos blend td
    *MOV.i32 r0:t0, r2
    +MOV.i32 r1:t1, r3
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
.zero 96
