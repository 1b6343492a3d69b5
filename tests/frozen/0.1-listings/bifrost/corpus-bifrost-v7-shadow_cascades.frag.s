.clause ds(0) nbb attr ncph next_tex dwb(0)
    *FCMP.f32.lt.f1 t0, u0.w0, r3
    +FCMP.f32.lt.f1 t1, u0.w1, r3
    *FCMP.f32.lt.f1 t0, u1.w0, r3
    +FADD.f32 t1, t0, t1
    *FADD.f32 r3:t0, t1, t0
    +F32_TO_S32.rtz t1, t
    *LSHIFT_OR.i32 t0, t1, #0, 0x00000004 /* 6e-45 */
    +IADD.s32 t1, t, 0x00000010 /* 2.2e-44 */
    *NOP t0
    +LOAD.i128.ubo t1, t1, #0.x, @r7
    .constants 0x000000100000000
.clause ds(0) nbb tex ncph next_vary dwb(0)
    *FMA.f32 r0:t0, r0, r7, r9
    +NOP t1
    *FMA.f32 r1:t0, r1, r8, r10
    +NOP t1
    *FADD.f32 t0, r2, 0xbac49ba6 /* -0.0015 */
    +F32_TO_U32 t1, r3
    *MOV.i32 r8:t0, t0
    +MOV.i32 r9:t1, t1
    .ports read(r0, r1, -) write(r8, r9) fau(k0, 0x6)
    *NOP t0
    +TEXC.skip t1, r0, r1, 0xf47b7800 /* -7.969363e31 */, @r8
    .constants 0xf47b7800bac49ba
.clause ds(0) nbb vary ncph next_tex dwb(0)
    *NOP t0
    +LD_VAR_IMM.v4.store.f32.center t1, #0.y, index:1, @r0
.clause ds(0) nbb tex ncph next_tex dwb(0)
    *NOP t0
    +FRCP.f32 r3:t1, r3
    *FMA.f32 r9:t0, r0, t1, #0.neg
    +NOP t1
    *FMA.f32 r10:t0, r1, r3, #0.neg
    +NOP t1
    *FMA.f32 r3:t0, r2, r3, #0.neg
    +MOV.i32 r11:t1, t
    *NOP t0
    +TEXC.skip t1, r9, r10, 0xf4797811 /* -7.9059885e31 */, @r11
.clause ds(0) nbb tex ncph next_tex dwb(0)
    *MOV.i32 r12:t0, r3
    +MOV.i32 r13:t1, 0x000001ff /* 7.16e-43 */
    .ports read(r9, r10, -) write(r12, r13) fau(k0, 0xf)
    *NOP t0
    +TEXC.skip t1, r9, r10, 0xf479f811 /* -7.921834e31 */, @r12
    .constants 0xf479f811000001f, 0x000000000000000
.clause ds(0) nbb tex ncph dwb(0)
    *NOP t0
    +FADD.f32 r3:t1, r11, r12
    *MOV.i32 r9:t0, #0
    +MOV.i32 r10:t1, r2
    *NOP t0
    +TEXC.skip t1, r0, r1, 0xf4496811 /* -6.382827e31 */, @r9
.clause ds(0) nbb ncph next_tex
    *FMA.f32 t0, r6, r6, #0.neg
    +NOP t1
    *FMA.f32 t0, r5, r5, t0
    +NOP t1
    *FMA.f32 r7:t0, r4, r4, t0
    +NOP t1
    *NOP t0
    +FADD.f32 r0:t1, r10, r9
    *NOP t0
    +FADD.f32 t1, r11, r12
    *NOP t0
    +FADD.f32 r0:t1, t1, r0
    *CUBEFACE1 t0, r4, r5, r6
    +CUBEFACE2 r2:t1, t
    *NOP t0
    +FRCP.f32 r1:t1, t0
.clause ds(0) nbb tex ncph next_atest dwb(0, 6)
    *FMA.f32 r1:t0, r1, 0x3f000000 /* 0.5 */, #0.neg
    +NOP t1
    *NOP t0
    +CUBE_SSEL t1, r6, r4, r2
    *FMA.f32.clamp_0_1 r4:t0, r1, t1, 0x3f000000 /* 0.5 */
    +FRSQ.f32 t1, r7
    *NOP t0
    +FRCP.f32 r7:t1, t1
    *NOP t0
    +CUBE_TSEL r5:t1, r5, r6, r2
    *FMA.f32 t0, r7, 0x3ca3d70a /* 0.02 */, #0.neg
    +MUX.i32.bit r2:t1, r4, r2, 0x1fffffff /* 1.0842021e-19 */
    *FMA.f32.clamp_0_1 t0, r1, r5, 0x3f000000 /* 0.5 */
    +MOV.i32 r4:t1, t0
    *NOP t0
    +TEXC.skip t1, r2, t0, 0xf4717822 /* -7.6524666e31 */, @r4
    .constants 0x3ca3d70a1ffffff, 0xf47178223f00000, 0x000000000000000
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *FMA.f32 t0, r3, 0x3f000000 /* 0.5 */, #0.neg
    +V2F32_TO_V2F16 r1:t1, r8, r8
    *FMA.f32 t0, 0x3e800000 /* 0.25 */, r0, #0.neg
    +V2F32_TO_V2F16 t1, t0, t0
    *V2F32_TO_V2F16 t0, t0, t0
    +MKVEC.v2i16 r1:t1, r1, t1
    *V2F32_TO_V2F16 t0, r4, r4
    +MKVEC.v2i16 r2:t1, t0, t
    *NOP t0
    +ATEST r60:t1, r60, t1.h1, @r60
    .constants 0x3f0000003e80000
.clause ds(0) eos blend td
    *MOV.i32 r0:t0, r1
    +MOV.i32 r1:t1, r2
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
.zero 96
