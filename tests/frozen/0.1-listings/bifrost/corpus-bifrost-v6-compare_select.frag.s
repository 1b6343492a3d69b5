.clause ds(0) nbb vary td ncph next_vary dwb(0)
    *NOP t0
    +LD_VAR_IMM.v4.store.f32.center t1, #0.y, index:0, @r0
.clause ds(0) nbb vary td ncph next_vary dwb(0)
    *FCMP.f32.ge.m1 t0, u0.w0, r2
    +FCMP.f32.ge.m1 t1, u0.w1, r1
    *CSEL.i32.eq t0, t0, #0, t1, t0
    +FCMP.f32.ge.m1 t1, u1.w0, r0
    *CSEL.i32.eq r4:t0, t0, #0, t1, t0
    +LD_VAR_FLAT_IMM.v4.u32 t1, index:1, @r5
.clause ds(0) nbb vary td ncph dwb(0)
    *NOP t0
    +ICMP.s32.m1.ge t1, r7, u2.w0
    *CSEL.i32.eq t0, t1, #0, #0, 0x3f800000 /* 1.0 */
    +MUX.i32 t1, 0x00000000 /* 0.0 */, 0x3f800000 /* 1.0 */, r4
    *FADD.f32 r4:t0, t1, t0
    +LD_VAR_FLAT_IMM.v4.u32 t1, index:2, @r9
.clause ds(0) nbb td ncph
    *FCMP.f32.ne.m1 t0, r3, r4
    +U32_TO_F32 t1, r12
    *NOP t0
    +MUX.i32 r4:t1, r4, t1, t0
    *NOP t0
    +ICMP.u32.m1.gt r12:t1, u5.w1, r12
.clause ds(0) nbb td ncph
    *NOP t0
    +ICMP.u32.m1.gt t1, u5.w0, r11
    *CSEL.i32.eq t0, r12, #0, #0, t1
    +ICMP.u32.m1.gt t1, u4.w1, r10
    *CSEL.i32.eq t0, t0, #0, #0, t1
    +ICMP.u32.m1.gt t1, u4.w0, r9
    *CSEL.i32.eq r12:t0, t0, #0, #0, t1
    +ICMP.u32.m1.ge t1, u4.w1, r9
    *NOP t0
    +MUX.i32 t1, 0x00000000 /* 0.0 */, 0x3f800000 /* 1.0 */, t1
    *CSEL.i32.eq t0, r12, #0, #0, 0x3f800000 /* 1.0 */
    +FADD.f32 r12:t1, t, t1
    *FCMP.f32.ne.m1 t0, r2, t1
    +U32_TO_F32 t1, r11
    *NOP t0
    +MUX.i32 r11:t1, r12, t1, t0
    .constants 0x3f8000000000000
.clause ds(0) nbb td ncph
    *NOP t0
    +ICMP.i32.m1.ne r8:t1, r8, u3.w1
    *NOP t0
    +ICMP.i32.m1.ne t1, r7, u3.w0
    *CSEL.i32.eq t0, r8, #0, t1, r8
    +ICMP.i32.m1.ne t1, r6, u2.w1
    *NOP t0
    +MUX.i32 r7:t1, t1, t0, t0
    *FCMP.f32.ne.m1 t0, r3, u0.w1
    +FCMP.f32.ne.m1 t1, r2, u0.w0
    *CSEL.i32.eq t0, t0, #0, t1, t0
    +ICMP.i32.m1.ne t1, r5, u2.w0
    *CSEL.i32.eq t0, r7, #0, t1, r7
    +MUX.i32 r8:t1, 0x00000000 /* 0.0 */, 0x3f800000 /* 1.0 */, t0
    *NOP t0
    +MUX.i32 r7:t1, 0x00000000 /* 0.0 */, 0x3f800000 /* 1.0 */, t0
    .constants 0x3f8000000000000
.clause ds(0) nbb td ncph next_z_stencil dwb(0)
    *FADD.f32 t0, r7, r8
    +ICMP.u32.m1.gt t1, r10, u5.w0
    *NOP t0
    +MUX.i32 r7:t1, r2, t0, t1
    *FCMP.f32.eq.m1 t0, r3, u1.w1
    +FCMP.f32.eq.m1 t1, r2, u1.w0
    *CSEL.i32.eq t0, t0, #0, #0, t1
    +FCMP.f32.eq.m1 t1, r1, u0.w1
    *CSEL.i32.eq r2:t0, t0, #0, #0, t1
    +ICMP.i32.m1.eq r3:t1, r6, u3.w1
    *NOP t0
    +ICMP.i32.m1.eq t1, r5, u3.w0
    *NOP t0
    +MUX.i32 r3:t1, #0.x, t1, r3
    *NOP t0
    +FCMP.f32.eq.m1 r6:t1, r0, u0.w0
.clause ds(0) nbb z_stencil td ncph next_vary dwb(0)
    *NOP t0
    +MUX.i32 t1, #0.x, r6, r2
    *CSEL.i32.eq t0, r3, #0, #0, 0x3f800000 /* 1.0 */
    +MUX.i32 t1, 0x00000000 /* 0.0 */, 0x3f800000 /* 1.0 */, t1
    *FADD.f32 t0, t1, t0
    +ICMP.s32.m1.gt t1, u2.w1, r5
    *NOP t0
    +MUX.i32 r2:t1, r1, t0, t1
    *FCMP.f32.ne.m1 t0, r1, r7
    +U32_TO_F32 t1, r10
    *NOP t0
    +MUX.i32 r1:t1, r7, t1, t0
    *FCMP.f32.ne.m1 t0, r0, r2
    +U32_TO_F32 t1, r9
    *CSEL.i32.eq r0:t0, t0, #0, r2, t1
    +LD_VAR_SPECIAL.frag_z.clobber.f32.center t1, #0.x, @r2
.clause ds(0) nbb vary td ncph next_atest dwb(0, 6)
    *NOP t0
    +LD_VAR_SPECIAL.frag_w.clobber.f32.center t1, #0.x, @r3
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *NOP t0
    +FADD.f32 r2:t1, r3, r2
    *U16_TO_U32 t0, r61
    +ICMP.i32.m1.eq t1, t, #0.x
    *NOP t0
    +MUX.i32 r2:t1, r2, #0.x, t1
    *FMA.f32 r3:t0, r4, t1, #0.neg
    +NOP t1
    *NOP t0
    +ATEST r60:t1, r60, t0, @r60
.clause ds(0) eos blend td
    *FMA.f32 r4:t0, r11, r2, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, r1, r2, #0.neg
    +NOP t1
    *FMA.f32 r0:t0, r0, r2, #0.neg
    +MOV.i32 r2:t1, r4
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
.zero 80
