.clause ds(0) nbb load td ncph next_vary dwb(0)
    *RSHIFT_AND.i32 r2:t0, r61, 0x0000001f /* 4.3e-44 */, 0x00000010 /* 2.2e-44 */
    +NOP t1
    *LSHIFT_OR.i32 t0, t0, #0, 0x00000002 /* 3e-45 */
    +NOP t1
    *NOP t0
    +IADD.s32 r3:t1, sample.x, t0
    *NOP t0
    +ICMP.u32.gt t1, sample.x, t1
    *NOP t0
    +IADD.s32 t1, t1, sample.y
    *NOP t0
    +LOAD.i32 t1, r3, t1, @r3
.clause ds(0) nbb vary td ncph next_tex dwb(0)
    *NOP t0
    +V2S16_TO_V2F16 t1, r3
    *FMA.v2f16 r3:t0, t1, 0x00001c00 /* 1.0045e-41 */.h00, #0.neg
    +NOP t1
    *FADD.f32.clamp_0_inf t0, u1.w0, #0.neg
    +F16_TO_F32 t1, t0.h1
    *FMA.f32 r4:t0, t1, u0.w0, t0
    +LD_VAR_IMM.v2.store.f32.sample t1, r61, index:0, @r5
.clause ds(0) nbb tex td ncph next_atest dwb(0, 6)
    *NOP t0
    +F16_TO_F32 t1, r3
    *FADD.f32 r3:t0, r5, t1
    +U16_TO_F32 t1, r59.h1
    *FADD.f32 r4:t0, r6, r4
    +FADD.f32 t1, t1, 0x3f000000 /* 0.5 */
    *FMA.f32 r5:t0, t1, u0.w0, u0.w1
    +U16_TO_F32 t1, r59
    *FADD.f32 r6:t0, t1, 0x3f000000 /* 0.5 */
    +MOV.i32 r8:t1, 0x00000000 /* 0.0 */
    *LSHIFT_OR.i32 t0, r2, #0, 0x00000018 /* 3.4e-44 */
    +F32_TO_S32.rtz r5:t1, r5
    *MOV.i32 r9:t0, t0
    +F32_TO_S32.rtz t1, r6
    .ports read(r5, -, -) write(r9, -) fau(k1, 0x8)
    *NOP t0
    +TEXC.skip t1, t1, r5, 0xf418e800 /* -4.8457925e31 */, @r8
    .constants 0x3f0000000000000, 0xf418e8000000001, 0x000000000000000
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *NOP t0
    +U16_TO_U32 t1, r61
    *LSHIFT_AND.i32 t0, t1, 0x00000001 /* 1e-45 */, #0
    +S32_TO_F32 r2:t1, t
    *FMA.f32 r5:t0, r1, t1, r11
    +NOP t1
    *FMA.f32 r0:t0, r0, r2, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, r4, r2, #0.neg
    +NOP t1
    *FMA.f32 r2:t0, r3, r2, #0.neg
    +NOP t1
    *NOP t0
    +FMAX.f32 r3:t1, r9, r10
    *NOP t0
    +ATEST r60:t1, r60, r5, @r60
.clause ds(0) eos blend td
    *NOP t0
    +FMAX.f32 t1, r8, r3
    *NOP t0
    +FADD.f32 t1, 0x3f800000 /* 1.0 */, t1
    *NOP t0
    +FRCP.f32 r3:t1, t1
    *FMA.f32 r4:t0, r10, t1, r0
    +NOP t1
    *FMA.f32 r1:t0, r9, r3, r1
    +NOP t1
    *FMA.f32 r0:t0, r8, r3, r2
    +NOP t1
    *MOV.i32 r2:t0, r4
    +MOV.i32 r3:t1, r5
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
.zero 32
