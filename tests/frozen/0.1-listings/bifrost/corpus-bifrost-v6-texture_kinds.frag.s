.clause ds(0) nbb vary ncph next_tex dwb(0)
    *NOP t0
    +LD_VAR_IMM.v4.store.f32.center t1, #0.y, index:0, @r0
.clause ds(0) nbb tex ncph next_tex
    *NOP t0
    +MOV.i32 t1, 0x3d800000 /* 0.0625 */
    *FMA.f32.clamp_m1_1 t0, u2.w1, t1, #0.neg
    +NOP t1
    *FMA.f32 t0, t0, 0x45800000 /* 4096.0 */, #0.neg
    +F32_TO_S32.rtz t1, t
    *NOP t0
    +MKVEC.v2i16 r4:t1, t1, #0.x
    *NOP t0
    +TEXC.skip t1, r0, r1, 0xf0587800 /* -2.6797533e29 */, @r4
    .constants 0x458000003d80000, 0xf05878000000000, 0x000000000000000
.clause ds(0) nbb tex ncph next_tex
    *NOP t0
    +MOV.i32 r6:t1, 0x0000ff40 /* 9.1566e-41 */
    *NOP t0
    +TEXC.skip t1, r2, r3, 0xf0587800 /* -2.6797533e29 */, @r6
    .constants 0xf05878000000ff4, 0x000000000000000
.clause ds(0) nbb tex ncph next_tex
    *NOP t0
    +MOV.i32 r8:t1, r2
    *NOP t0
    +TEXC.skip t1, r0, r1, 0xf47c7811 /* -8.0010623e31 */, @r8
.clause ds(0) nbb tex ncph dwb(0)
    *NOP t0
    +F32_TO_U32 r12:t1, r3
    *NOP t0
    +TEXC.skip t1, r1, r2, 0xf07a7822 /* -3.1006594e29 */, @r12
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +F16_TO_F32 r14:t1, r12
    *F16_TO_F32 t0, r12.h1
    +F16_TO_F32 r15:t1, r13
    *F16_TO_F32 t0, r13.h1
    +FADD.f32 r9:t1, r9, t0
    *NOP t0
    +FADD.f32 r11:t1, r11, t0
    *CUBEFACE1 t0, r3, r2, r1
    +CUBEFACE2 r13:t1, t
    *NOP t0
    +FRCP.f32 r12:t1, t0
.clause ds(0) nbb tex ncph next_tex dwb(0)
    *FMA.f32 r12:t0, r12, 0x3f000000 /* 0.5 */, #0.neg
    +NOP t1
    *NOP t0
    +FADD.f32 r8:t1, r8, r14
    *NOP t0
    +CUBE_SSEL t1, r1, r3, r13
    *FMA.f32.clamp_0_1 r14:t0, r12, t1, 0x3f000000 /* 0.5 */
    +NOP t1
    *NOP t0
    +FADD.f32 r10:t1, r10, r15
    *NOP t0
    +CUBE_TSEL t1, r2, r1, r13
    *FMA.f32.clamp_0_1 t0, r12, t1, 0x3f000000 /* 0.5 */
    +NOP t1
    *NOP t0
    +TEXS_CUBE.f16.skip t1, r14, t0, r13, sampler_index:3, texture_index:3, @r12
.clause ds(0) nbb tex ncph next_tex
    *NOP t0
    +F16_TO_F32 r14:t1, r12
    *F16_TO_F32 t0, r12.h1
    +F16_TO_F32 r15:t1, r13
    *F16_TO_F32 t0, r13.h1
    +FADD.f32 r9:t1, r9, t0
    *FADD.f32 r11:t0, r11, t0
    +MOV.i32 r12:t1, #0.x
    *NOP t0
    +TEXC.skip t1, r0, r1, 0xf0486800 /* -2.4809092e29 */, @r12
.clause ds(0) nbb tex ncph next_tex
    *NOP t0
    +FADD.f32 r8:t1, r8, r14
    *FADD.f32 r10:t0, r10, r15
    +F32_TO_U32 t1, r2
    *MOV.i32 t0, #0
    +MOV.i32 t1, t1
    *MOV.i32 r14:t0, t0
    +MOV.i32 r15:t1, t1
    *NOP t0
    +TEXC.skip t1, r0, r1, 0xf06a6822 /* -2.9018152e29 */, @r14
.clause ds(0) nbb tex ncph dwb(0)
    *MOV.i32 r16:t0, #0
    +MOV.i32 r17:t1, 0x0000fe03 /* 9.1122e-41 */
    .ports read(r2, r3, -) write(r16, r17) fau(k0, 0x3)
    *NOP t0
    +TEXC.skip t1, r2, r3, 0xf078e800 /* -3.0813101e29 */, @r16
    .constants 0xf078e8000000fe0, 0x000000000000000
.clause ds(0) nbb ncph next_tex
    *FMA.v2f16 r12:t0, r14.h10, r16.neg.h10, r12.h10
    +NOP t1
    *NOP t0
    +FADD.v2f16 r4:t1, r4, r6
    *NOP t0
    +F16_TO_F32 r6:t1, t1
    *FMA.v2f16 r13:t0, r15, r17.neg, r13
    +F16_TO_F32 t1, t
    *FMA.f32 r6:t0, r6, r8, t1
    +NOP t1
.clause ds(0) nbb tex ncph next_tex dwb(0)
    *F16_TO_F32 t0, r4.h1
    +F16_TO_F32 t1, r13.h1
    *FMA.f32 r4:t0, t0, r9, t1
    +NOP t1
    *NOP t0
    +FADD.v2f16 r5:t1, r5, r7
    *F16_TO_F32 t0, t1
    +F16_TO_F32 t1, r12
    *FMA.f32 r7:t0, t0, r10, t1
    +NOP t1
    *F16_TO_F32 r5:t0, r5.h1
    +FRCP.f32 r8:t1, r3
    *FMA.f32 t0, r0, t1, #0.neg
    +F16_TO_F32 r12:t1, r12.h1
    *FMA.f32 t0, r1, r8, #0.neg
    +TEXS_2D.f16.skip.computed_lod t1, t0, t, texture_index:0, sampler_index:0, @r8
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r5:t0, r5, r11, r12
    +NOP t1
    *NOP t0
    +F16_TO_F32 t1, r8
    *F16_TO_F32 t0, r8.h1
    +FADD.f32 r6:t1, r6, t1
    *NOP t0
    +FADD.f32 r4:t1, r4, t0
    *F16_TO_F32 t0, r9
    +FADD.f32 r7:t1, r7, t
    *F16_TO_F32 t0, r9.h1
    +FADD.f32 r5:t1, r5, t
    *MOV.i32 r8:t0, r3
    +MOV.i32 r9:t1, 0x00fd0201 /* 2.32351e-38 */
    .ports read(r0, r2, -) write(r8, r9) fau(k0, 0x1)
    *NOP t0
    +TEXC.skip t1, r0, r2, 0xf47cf811 /* -8.016908e31 */, @r8
    .constants 0xf47cf81100fd020
.clause ds(0) nbb ncph next_tex
    *NOP t0
    +FADD.f32 r2:t1, r6, r8
.clause ds(0) nbb tex ncph next_tex
    *NOP t0
    +FADD.f32 r4:t1, r4, r9
    *NOP t0
    +FADD.f32 r6:t1, r7, r10
    *FADD.f32 r5:t0, r5, r11
    +U16_TO_F32 t1, r59
    *FADD.f32 r7:t0, t1, 0x3f000000 /* 0.5 */
    +U16_TO_F32 t1, r59.h1
    *FADD.f32 r8:t0, t1, 0x3f000000 /* 0.5 */
    +MOV.i32 r9:t1, 0x00000200 /* 7.17e-43 */
    *MOV.i32 r10:t0, 0x00000101 /* 3.6e-43 */
    +F32_TO_S32.rtz r7:t1, r7
    *FMA.f32 t0, r8, u0.w0, u0.w1
    +F32_TO_S32.rtz t1, t
    .ports read(r7, -, -) write(-, -) fau(k1, 0x1)
    *NOP t0
    +TEXC.skip t1, r7, t1, 0xff18e844 /* -2.0324865e38 */, @r9
    .constants 0x3f0000000000020, 0xff18e8440000010, 0x000000000000000
.clause ds(0) nbb tex ncph next_tex dwb(0)
    *NOP t0
    +MOV.i32 r13:t1, r3
    *NOP t0
    +TEXC.skip t1, r0, r1, 0xfe7c7855 /* -8.3897564e37 */, @r13
.clause ds(0) nbb tex td ncph next_atest dwb(6)
    *NOP t0
    +IADD.s32 r3:t1, r9, r13
    *NOP t0
    +IADD.s32 r7:t1, r10, r14
    *NOP t0
    +IADD.s32 r8:t1, r11, r15
    *MOV.i32 r10:t0, #0
    +IADD.s32 r9:t1, r12, r16
    *NOP t0
    +TEXC.skip t1, r1, r0, 0xff586844 /* -2.8765463e38 */, @r10
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *NOP t0
    +ATEST r60:t1, r60, r5, @r60
.clause ds(0) osrb nbb blend td ncph next_blend dwb(6, 7)
    *NOP t0
    +IADD.s32 r3:t1, r3, u1.w0
    *MOV.i32 r0:t0, r2
    +IADD.s32 r7:t1, r7, u1.w1
    *MOV.i32 r1:t0, r4
    +IADD.s32 r8:t1, r8, u2.w0
    *NOP t0
    +IADD.s32 r16:t1, r3, r12
    *MOV.i32 r2:t0, r6
    +IADD.s32 r17:t1, r7, r13
    *NOP t0
    +IADD.s32 r18:t1, r8, r11
    *MOV.i32 r3:t0, r5
    +IADD.s32 r19:t1, r9, r10
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
.clause ds(0) eos blend td
    *MOV.i32 r0:t0, r16
    +MOV.i32 r1:t1, r17
    *MOV.i32 r2:t0, r18
    +MOV.i32 r3:t1, r19
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_1.x, blend_descriptor_1.y, @r0
.zero 80
