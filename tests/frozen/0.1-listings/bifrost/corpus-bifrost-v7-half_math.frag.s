.clause ds(0) nbb td ncph
    *NOP t0
    +F16_TO_F32 r2:t1, r4
    *FMA.f32 r3:t0, t1, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    *FMA.f32 r2:t0, t1, 0xbfc90fd0 /* -1.570795 */, r2
    +NOP t1
    .constants 0x494000003f22f98, 0xbfc90fd00000000, 0x000000000000000
.clause ds(0) nbb td ncph
    *FMA_RSCALE.f32 t0, r2, r2, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r6:t1, r3
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r3
    *FMA.f32.clamp_m1_1 r2:t0, r2, t1, t0
    +NOP t1
    *NOP t0
    +FADD.v2f16 t1, r4.h10, r1.neg
    *FMA.v2f16 r3:t0, u0.w1, t1, r1
    +NOP t1
    *NOP t0
    +FADD.v2f16 t1, r5.neg.abs, #0.x.neg
    *FMA.v2f16.clamp_0_inf r3:t0, r3, u1.w1, t1
    +NOP t1
    *NOP t0
    +FRSQ.f16 r7:t1, t0
.clause ds(0) nbb td ncph
    *NOP t0
    +FRCP.f16 r7:t1, r7
    *NOP t0
    +FRSQ.f16 r8:t1, r4
    *NOP t0
    +FRSQ.f16 t1, r3.h1
    *NOP t0
    +FRCP.f16 r3:t1, t1
    *FADD.v2f16 r7:t0, r7.h00, r8.h00
    +FRSQ.f16 t1, r4.h1
    *NOP t0
    +FADD.v2f16 r3:t1, r3.h00, t1.h00
    *FMA.v2f16 t0, r7.h00, 0x00004700 /* 2.547e-41 */.h00, #0.neg
    +FROUND.v2f16.rtn r8:t1, t.h00
    *NOP t0
    +FRCP.f16 r9:t1, r1
.clause ds(0) nbb td ncph
    *FMA.v2f16 r8:t0, r8.h00, r9.h00, #0.neg
    +NOP t1
    *FMA.v2f16 t0, r3.h00, 0x00004700 /* 2.547e-41 */.h00, #0.neg
    +NOP t1
    *FROUND.v2f16.rtn t0, t0.h00
    +FRCP.f16 t1, r1.h1
    *FMA.v2f16 r9:t0, t0.h00, t1.h00, #0.neg
    +NOP t1
    *FCMP.v2f16.lt.m1 t0, r1.h11, r5.h11
    +FADD.v2f16 t1, r8.neg.h00, #0.x.neg
    *NOP t0
    +MUX.v2i16 r10:t1, r9, t1, t0
    *NOP t0
    +FCMP.v2f16.lt.m1 r5:t1, r1.h00, r5.h00
    *NOP t0
    +FADD.v2f16 r9:t1, r9.neg.h00, #0.x.neg
.clause ds(0) nbb td ncph
    *NOP t0
    +MUX.v2i16 r5:t1, r8, r9, r5
    *FCMP.v2f16.lt.m1 t0, r0.h00, r4.h00
    +FADD.v2f16 t1, r3.neg.h00, #0.x.neg
    *NOP t0
    +MUX.v2i16 r8:t1, r7, t1, t0
    *NOP t0
    +FCMP.v2f16.lt.m1 t1, r0.h11, r4.h11
    *FADD.v2f16 t0, r7.neg.h00, #0.neg
    +MUX.v2i16 r3:t1, r3, t, t1
    *FADD.f32 r2:t0, r2, r6
    +F16_TO_F32 t1, r1.h1
    *FMA_RSCALE.f32 t0, t1, 0x3f800000 /* 1.0 */, #0.neg, 0x00000018 /* 3.4e-44 */
    +F32_TO_S32 t1, t
    *NOP t0
    +FEXP.f32 r4:t1, t1, t0
.clause ds(0) nbb td ncph
    *V2F32_TO_V2F16 t0, r2, r2
    +V2F32_TO_V2F16 t1, r4, r4
    *FMA.v2f16 r2:t0, t1.h00, t0.h00, r8.h00
    +MOV.i32 r7:t1, 0x00000003 /* 4e-45 */
    .ports read(r10, -, -) write(r2, r7) fau(k0, 0x3)
    *FMA.v2f16 t0, r10.h00, 0x00004fc0 /* 2.8609e-41 */.h00, #0.neg
    +F16_TO_S32.rtz r4:t1, t
    *NOP t0
    +ISUB.s32 t1, t1, u3.w1
    *IMUL.i32 t0, u3.w1, r7
    +IABS.s32 t1, t1
    *CSEL.s32.gt r6:t0, t0, t1, t1, t0
    +NOP t1
    .ports read(r5, -, -) write(r6, -) fau(k0, 0x3)
    *FMA.v2f16 t0, r5.h00, 0x00004fc0 /* 2.8609e-41 */.h00, #0.neg
    +F16_TO_S32.rtz r8:t1, t
    *NOP t0
    +ISUB.s32 r9:t1, t1, u3.w0
    .constants 0x00004fc00000000
.clause ds(0) nbb td ncph
    *IMUL.i32 t0, u3.w0, r7
    +IABS.s32 t1, r9
    *CSEL.s32.gt r9:t0, t0, t1, t1, t0
    +NOP t1
    *FMA.v2f16 t0, r3.h00, 0x00004fc0 /* 2.8609e-41 */.h00, #0.neg
    +F16_TO_S32.rtz r11:t1, t
    *NOP t0
    +ISUB.s32 t1, t1, u2.w1
    *IMUL.i32 t0, u2.w1, r7
    +IABS.s32 t1, t1
    *CSEL.s32.gt r12:t0, t0, t1, t1, t0
    +NOP t1
    *FMA.v2f16 t0, r2.h00, 0x00004fc0 /* 2.8609e-41 */.h00, #0.neg
    +NOP t1
    *NOP t0
    +F16_TO_S32.rtz r13:t1, t0
.clause ds(0) nbb td ncph
    *NOP t0
    +ISUB.s32 t1, r13, u2.w0
    *IMUL.i32 t0, u2.w0, r7
    +IABS.s32 t1, t1
    *CSEL.s32.gt r7:t0, t0, t1, t1, t0
    +NOP t1
    *ARSHIFT.i32 t0, r4, #0, 0x00000002 /* 3e-45 */
    +IADD.s32 r49:t1, r6, t
    *ARSHIFT.i32 t0, r8, #0, 0x00000002 /* 3e-45 */
    +IADD.s32 r50:t1, r9, t
    *ARSHIFT.i32 t0, r11, #0, 0x00000002 /* 3e-45 */
    +IADD.s32 r51:t1, r12, t
    *ARSHIFT.i32 t0, r13, #0, 0x00000002 /* 3e-45 */
    +IADD.s32 r52:t1, r7, t
    *FADD.v2f16.clamp_m1_1 r4:t0, r10, #0.neg
    +NOP t1
.clause ds(0) nbb td ncph next_atest dwb(6)
    *FADD.v2f16.clamp_m1_1 t0, r5, #0.neg
    +F16_TO_F32 r4:t1, r4
    *FADD.v2f16.clamp_m1_1 t0, r3, #0.neg
    +F16_TO_F32 r5:t1, t0
    *F16_TO_F32 r3:t0, t0
    +S32_TO_F32 t1, r49
    *FMA.f32 r4:t0, t1, 0x3b83126f /* 0.004 */, r4
    +S32_TO_F32 t1, r50
    *FMA.f32 r5:t0, t1, 0x3b83126f /* 0.004 */, r5
    +S32_TO_F32 t1, r51
    *FMA.f32 r3:t0, t1, 0x3b83126f /* 0.004 */, r3
    +NOP t1
    *FADD.v2f16.clamp_m1_1 t0, r2, #0.neg
    +F16_TO_F32 r2:t1, t
    *NOP t0
    +S32_TO_F32 r6:t1, r52
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *FMA.f32 r2:t0, r6, 0x3b83126f /* 0.004 */, r2
    +FCMP.v2f16.ge.m1 t1, r1.h11, 0x00003800 /* 2.0089e-41 */.h00
    *CSEL.v2i16.eq r6:t0, t1, #0, #0, 0x3f800000 /* 1.0 */
    +FCMP.v2f16.ge.m1 t1, r1.h00, 0x00003800 /* 2.0089e-41 */.h00
    *CSEL.v2i16.eq t0, t1, #0, #0, 0x3f800000 /* 1.0 */
    +FADD.f32 r1:t1, r5, t
    *FCMP.v2f16.ge.m1 r5:t0, r0.h11, 0x00003800 /* 2.0089e-41 */.h00
    +FCMP.v2f16.ge.m1 t1, r0.h00, 0x00003800 /* 2.0089e-41 */.h00
    *FADD.f32 t0, r4, r6
    +MUX.v2i16 t1, 0x00000000 /* 0.0 */, 0x3f800000 /* 1.0 */, t1
    *FADD.f32 r0:t0, r2, t1
    +V2F32_TO_V2F16 t1, t0, t0
    *V2F32_TO_V2F16 t0, r1, r1
    +MKVEC.v2i16 r1:t1, t, t1
    *NOP t0
    +ATEST r60:t1, r60, t1.h1, @r60
    .constants 0x3b83126f0000380, 0x3f8000000000380, 0x3f8000000000000
.clause ds(0) osrb nbb blend td ncph next_blend dwb(6, 7)
    *NOP t0
    +MUX.v2i16 t1, 0x00000000 /* 0.0 */, 0x3f800000 /* 1.0 */, r5
    *FADD.f32 t0, r3, t1
    +V2F32_TO_V2F16 t1, t, t
    *V2F32_TO_V2F16 t0, r0, r0
    +MKVEC.v2i16 r0:t1, t, t1
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
    .constants 0x3f8000000000000, 0x300000000000000
.clause ds(0) eos blend td
    *NOP t0
    +MKVEC.v2i16 r1:t1, r50, r49
    *NOP t0
    +MKVEC.v2i16 r0:t1, r52, r51
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_1.x, blend_descriptor_1.y, @r0
.zero 80
