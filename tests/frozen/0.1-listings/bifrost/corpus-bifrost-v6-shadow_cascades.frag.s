.clause ds(0) nbb vary ncph next_tex dwb(0)
    *NOP t0
    +LD_VAR_IMM.v4.store.f32.center t1, #0.y, index:1, @r0
.clause ds(0) nbb tex ncph next_tex dwb(0)
    *NOP t0
    +FRCP.f32 r3:t1, r3
    *FMA.f32 r4:t0, r2, t1, #0.neg
    +MOV.i32 r6:t1, t
    *FMA.f32 r5:t0, r1, r3, #0.neg
    +MOV.i32 r7:t1, 0x000001ff /* 7.16e-43 */
    .ports read(r0, r3, -) write(r5, r7) fau(k0, 0xf)
    *FMA.f32 r3:t0, r0, r3, #0.neg
    +TEXC.skip t1, t, t0, 0xf479f811 /* -7.921834e31 */, @r6
    .constants 0xf479f811000001f, 0x000000000000000
.clause ds(0) nbb tex ncph next_vary dwb(0)
    *NOP t0
    +MOV.i32 r7:t1, r4
    *NOP t0
    +TEXC.skip t1, r3, r5, 0xf4797811 /* -7.9059885e31 */, @r7
.clause ds(0) nbb vary ncph dwb(0)
    *NOP t0
    +LD_VAR_IMM.v3.store.f32.center t1, #0.y, index:2, @r3
.clause ds(0) nbb ncph next_tex
    *FMA.f32 r8:t0, r5, r5, #0.neg
    +NOP t1
    *CUBEFACE1 r9:t0, r3, r4, r5
    +CUBEFACE2 r10:t1, t
    *FMA.f32 r8:t0, r4, r4, r8
    +NOP t1
    *NOP t0
    +CUBE_TSEL r4:t1, r4, r5, r10
.clause ds(0) nbb tex ncph next_vary dwb(0)
    *NOP t0
    +CUBE_SSEL r5:t1, r5, r3, r10
    *FMA.f32 r3:t0, r3, r3, r8
    +FRCP.f32 t1, r9
    .ports read(-, -, -) write(r3, -) fau(k0, 0xa)
    *FMA.f32 r8:t0, t1, 0x3f000000 /* 0.5 */, #0.neg
    +NOP t1
    .ports read(r3, r5, -) write(r8, -) fau(k0, 0xa)
    *FMA.f32.clamp_0_1 r5:t0, t0, r5, 0x3f000000 /* 0.5 */
    +FRSQ.f32 t1, r3
    .ports read(r4, r8, -) write(r5, -) fau(k0, 0xa)
    *FMA.f32.clamp_0_1 r4:t0, r8, r4, 0x3f000000 /* 0.5 */
    +FRCP.f32 t1, t1
    *FMA.f32 t0, t1, 0x3ca3d70a /* 0.02 */, #0.neg
    +NOP t1
    *MOV.i32 r8:t0, t0
    +MUX.i32.bit t1, r5, r10, 0x1fffffff /* 1.0842021e-19 */
    .ports read(r4, -, -) write(r8, -) fau(k1, 0xf)
    *NOP t0
    +TEXC.skip t1, t1, r4, 0xf4717822 /* -7.6524666e31 */, @r8
    .constants 0x3f0000003ca3d70, 0xf47178221ffffff, 0x000000000000000
.clause ds(0) nbb vary ncph next_attr dwb(0)
    *NOP t0
    +LD_VAR_IMM.v4.store.f32.center t1, #0.y, index:0, @r9
.clause ds(0) nbb attr ncph next_tex dwb(0)
    *FCMP.f32.lt.f1 t0, u0.w1, r12
    +FCMP.f32.lt.f1 t1, u0.w0, r12
    *FADD.f32 t0, t1, t0
    +FCMP.f32.lt.f1 t1, u1.w0, r12
    *FADD.f32 r3:t0, t0, t1
    +F32_TO_S32.rtz t1, t
    *LSHIFT_OR.i32 t0, t1, #0, 0x00000004 /* 6e-45 */
    +IADD.s32 t1, t, 0x00000010 /* 2.2e-44 */
    *NOP t0
    +LOAD.i128.ubo t1, t1, #0.x, @r12
    .constants 0x000000100000000
.clause ds(0) nbb tex ncph next_tex
    *FMA.f32 r4:t0, r10, r13, r15
    +NOP t1
    *FMA.f32 r5:t0, r9, r12, r14
    +NOP t1
    *NOP t0
    +F32_TO_U32 t1, r3
    *FADD.f32 r9:t0, r11, 0xbac49ba6 /* -0.0015 */
    +MOV.i32 r10:t1, t1
    .ports read(r4, r5, -) write(r9, r10) fau(k0, 0x6)
    *NOP t0
    +TEXC.skip t1, r5, r4, 0xf47b7800 /* -7.969363e31 */, @r9
    .constants 0xf47b7800bac49ba
.clause ds(0) nbb tex td ncph next_atest dwb(0, 6)
    *MOV.i32 t0, #0
    +MOV.i32 t1, r2
    *MOV.i32 r2:t0, t0
    +MOV.i32 r3:t1, t1
    *NOP t0
    +TEXC.skip t1, r0, r1, 0xf4496811 /* -6.382827e31 */, @r2
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *NOP t0
    +FADD.f32 r0:t1, r3, r2
    *NOP t0
    +FADD.f32 t1, r4, r5
    *NOP t0
    +FADD.f32 t1, t1, r0
    *FMA.f32 t0, 0x3e800000 /* 0.25 */, t1, #0.neg
    +V2F32_TO_V2F16 t1, r8, r8
    *V2F32_TO_V2F16 t0, t0, t0
    +MKVEC.v2i16 r2:t1, t, t1
    *NOP t0
    +ATEST r60:t1, r60, t1.h1, @r60
.clause ds(0) eos blend td
    *NOP t0
    +FADD.f32 t1, r7, r6
    *FMA.f32 t0, t1, 0x3f000000 /* 0.5 */, #0.neg
    +NOP t1
    *V2F32_TO_V2F16 t0, t0, t0
    +V2F32_TO_V2F16 t1, r9, r9
    *MKVEC.v2i16 r0:t0, t1, t0
    +MOV.i32 r1:t1, r2
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
.zero 64
