.clause ds(0) nbb vary ncph dwb(0)
    *NOP t0
    +LD_VAR_IMM.v3.store.f32.center t1, #0.y, index:1, @r1
.clause ds(0) nbb ncph next_vary dwb(0)
    *NOP t0
    +ICMP.i32.m1.eq r0:t1, r58, #0.x
    *FADD.f32 t0, r1.neg, #0.neg
    +MUX.i32 r1:t1, t, r1, t1
    *FADD.f32 t0, r2.neg, #0.neg
    +MUX.i32 r2:t1, t, r2, r0
.clause ds(0) nbb vary ncph dwb(0)
    *FADD.f32 t0, r3.neg, #0.neg
    +MUX.i32 r0:t1, t, r3, r0
    *FMA.f32 t0, t1, t1, #0.neg
    +NOP t1
    *FMA.f32 t0, r2, r2, t0
    +NOP t1
    *FMA.f32 t0, r1, r1, t0
    +NOP t1
    *NOP t0
    +FRSQ.f32 r3:t1, t0
    *FMA.f32 r1:t0, r1, t1, #0.neg
    +NOP t1
    *FMA.f32 r2:t0, r2, r3, #0.neg
    +NOP t1
    *FMA.f32 r0:t0, r0, r3, #0.neg
    +LD_VAR_IMM.v3.store.f32.center t1, #0.y, index:0, @r3
.clause ds(0) nbb r_uncond ncph
    *NOP t0
    +FADD.f32 r6:t1, u0.w1, r3.neg
    *FADD.f32 r7:t0, u1.w0, r4.neg
    +FADD.f32 r8:t1, u1.w1, r5.neg
    *NOP t0
    +MOV.i32 r10:t1, 0x3cf5c28f /* 0.03 */
    *FMA.f32 t0, r8, r8, #0.neg
    +MOV.i32 r11:t1, 0x3cf5c28f /* 0.03 */
    *FMA.f32 t0, r7, r7, t0
    +MOV.i32 r12:t1, 0x3cf5c28f /* 0.03 */
    *FMA.f32 t0, r6, r6, t0
    +MOV.i32 r13:t1, #0.x
    *NOP t0
    +FRSQ.f32 r9:t1, t0
clause_16:
.clause ds(0) nbb r_uncond ncph next_attr dwb(0)
    *NOP t0
    +ICMP.s32.m1.ge t1, r13, u0.w0
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_21
.clause ds(0) nbb next_vartex
    *NOP t0
    +JUMP t1, clause_77
clause_21:
.clause ds(0) nbb attr ncph dwb(0)
    *IMUL.i32 r14:t0, r13, 0x00000030 /* 6.7e-44 */
    +IADD.s32 t1, 0x00000010 /* 2.2e-44 */, t
    *NOP t0
    +LOAD.i128.ubo t1, t1, 0x00000001 /* 1e-45 */, @r15
.clause ds(0) nbb r_uncond ncph next_attr dwb(0)
    *NOP t0
    +FADD.f32 r17:t1, r17, r5.neg
    *FMA.f32 t0, t1, t1, #0.neg
    +FADD.f32 r16:t1, r16, r4.neg
    *FMA.f32 r19:t0, t1, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 r15:t1, r15, r3.neg
    *FMA.f32 t0, t1, t1, r19
    +NOP t1
    *NOP t0
    +FRSQ.f32 r19:t1, t0
    *NOP t0
    +FRCP.f32 r20:t1, t1
    *FCMP.f32.lt.m1 t0, r18, t1
    +BRANCHZ.i16.eq t1, t.h0, clause_34
.clause ds(0) nbb r_uncond
    *NOP t0
    +IADD.s32 r13:t1, r13, 0x00000001 /* 1e-45 */
    .ports read(-, -, -) write(-, r13) fau(k0, 0x1)
    *NOP t0
    +JUMP t1, clause_75
    .constants 0x400002c00000000, 0x000000000000000
clause_34:
.clause ds(0) nbb attr ncph dwb(0)
    *FMA.f32 r15:t0, r15, r19, #0.neg
    +NOP t1
    *FMA.f32 r16:t0, r16, r19, #0.neg
    +NOP t1
    *FMA.f32 r17:t0, r17, r19, #0.neg
    +NOP t1
    *FMA.f32 r18:t0, 0x3e0f5c29 /* 0.14 */, r20, 0x3f800000 /* 1.0 */
    +NOP t1
    *FMA.f32 t0, 0x3d8f5c29 /* 0.07 */, r20, #0.neg
    +NOP t1
    *FMA.f32 r18:t0, t0, r20, r18
    +NOP t1
    *NOP t0
    +IADD.s32 t1, 0x00000030 /* 6.7e-44 */, r14
    *NOP t0
    +LOAD.i128.ubo t1, t1, 0x00000001 /* 1e-45 */, @r19
    .constants 0x3f8000003e0f5c2, 0x000000010000000, 0x3d8f5c290000003
.clause ds(0) nbb ncph next_attr dwb(0)
    *FMA.f32 t0, r17, r21, #0.neg
    +NOP t1
    *FMA.f32 t0, r16, r20.neg, t0.neg
    +NOP t1
    *FMA.f32 t0, r15, r19.neg, t0
    +NOP t1
    *FADD.f32 r19:t0, t0, r22.neg
    +FADD.f32 t1, 0x3f800000 /* 1.0 */, r22.neg
    *NOP t0
    +FRCP.f32 r20:t1, t1
.clause ds(0) nbb attr ncph dwb(0)
    *FMA.f32.clamp_0_1 r19:t0, r19, r20, #0.neg
    +NOP t1
    *FMA.f32 t0, 0xc0000000 /* -2.0 */, t0, 0x40400000 /* 3.0 */
    +NOP t1
    *FMA.f32 t0, r19, t0, #0.neg
    +NOP t1
    *FMA.f32 r19:t0, r19, t0, #0.neg
    +NOP t1
    *FCMP.f32.lt.m1 t0, #0, r22
    +FRCP.f32 t1, r18
    *FMA.f32 t0, t1, r19, #0.neg
    +MUX.i32 r18:t1, t1, t, t0
    .ports read(r14, -, -) write(-, r18) fau(k1, 0x1)
    *NOP t0
    +IADD.s32 t1, 0x00000020 /* 4.5e-44 */, r14
    *NOP t0
    +LOAD.i96.ubo t1, t1, 0x00000001 /* 1e-45 */, @r19
    .constants 0xc00000004040000, 0x000000200000000, 0x000000000000000
.clause ds(0) nbb ncph
    *FMA.f32 r14:t0, r19, r18, #0.neg
    +NOP t1
    *FMA.f32 r19:t0, r20, r18, #0.neg
    +NOP t1
    *FMA.f32 r18:t0, r21, r18, #0.neg
    +NOP t1
    *FMA.f32 t0, r0, r17, #0.neg
    +NOP t1
    *FMA.f32 r20:t0, r2, r16, t0
    +NOP t1
.clause ds(0) nbb ncph
    *FMA.f32.clamp_0_inf r20:t0, r1, r15, r20
    +NOP t1
    *FMA.f32 r15:t0, r6, r9, r15
    +NOP t1
    *FMA.f32 r16:t0, r7, r9, r16
    +NOP t1
    *FMA.f32 r17:t0, r8, r9, r17
    +NOP t1
    *FMA.f32 t0, t0, t0, #0.neg
    +NOP t1
    *FMA.f32 t0, r16, r16, t0
    +NOP t1
    *FMA.f32 t0, r15, r15, t0
    +NOP t1
    *NOP t0
    +FRSQ.f32 r21:t1, t0
.clause ds(0) nbb ncph
    *FMA.f32 r15:t0, r15, r21, #0.neg
    +NOP t1
    *FMA.f32 r16:t0, r16, r21, #0.neg
    +NOP t1
    *FMA.f32 t0, r17, r21, #0.neg
    +NOP t1
    *FMA.f32 t0, r0, t0, #0.neg
    +NOP t1
    *FMA.f32 t0, r2, r16, t0
    +NOP t1
    *FMA.f32.clamp_0_inf r15:t0, r1, r15, t0
    +FREXPE.f32.log t1, t
    *FADD_LSCALE.f32 r17:t0, 0xbf800000 /* -1.0 */, t0
    +S32_TO_F32 r16:t1, t1
    *NOP t0
    +FLOGD.f32 r15:t1, r15
.clause ds(0) nbb r_uncond ncph
    *FMA.f32 t0, r15, r17, r16
    +NOP t1
    *FMA_RSCALE.f32 t0, 0x42400000 /* 48.0 */, t0, #0.neg, 0x00000018 /* 3.4e-44 */
    +F32_TO_S32 t1, t
    *NOP t0
    +FEXP.f32 t1, t1, t0
    *NOP t0
    +FADD.f32 r15:t1, r20, t1
    *FMA.f32 r10:t0, r14, t1, r10
    +NOP t1
    *FMA.f32 r11:t0, r19, r15, r11
    +NOP t1
    *FMA.f32 r12:t0, r18, r15, r12
    +NOP t1
    *NOP t0
    +IADD.s32 r13:t1, r13, 0x00000001 /* 1e-45 */
clause_75:
.clause ds(0) nbb r_uncond
    *NOP t0
    +JUMP t1, clause_16
clause_77:
.clause ds(0) nbb vartex ncph next_atest dwb(0, 6)
    *NOP t0
    +VAR_TEX.f16.store.skip.computed_lod.center t1, varying_index:2, texture_index:0, @r0
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *NOP t0
    +F16_TO_F32 r4:t1, r1.h1
    *NOP t0
    +ATEST r60:t1, r60, t1, @r60
.clause ds(0) eos blend td
    *NOP t0
    +F16_TO_F32 t1, r1
    *FMA.f32 r2:t0, r12, t1, #0.neg
    +F16_TO_F32 t1, r0.h1
    *FMA.f32 t0, r11, t1, #0.neg
    +NOP t1
    *F16_TO_F32 t0, r0
    +MOV.i32 r1:t1, t0
    *FMA.f32 r0:t0, r10, t0, #0.neg
    +MOV.i32 r3:t1, r4
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
.zero 48
