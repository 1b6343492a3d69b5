.clause ds(0) nbb r_uncond ncph next_attr dwb(0)
    *NOP t0
    +ICMP.s32.m1.ge r0:t1, r61, u0.w1
    *NOP t0
    +ICMP.s32.m1.ge t1, r60, u0.w0
    *CSEL.i32.eq t0, r0, #0, t1, r0
    +BRANCHZ.i16.eq t1, t.h0, clause_4
.clause ds(0) eos
    *NOP t0
    +JUMP t1, #0.x
clause_4:
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *NOP t0
    +IADD.s32 t1, r60, 0x00000001 /* 1e-45 */
    *MKVEC.v2i16 t0, t1, r61
    +LD_ATTR_TEX.f32.v4 t1, t, #0.x, #0.x, @r0
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *NOP t0
    +V2F32_TO_V2F16 r0:t1, r0, r1
    *V2F32_TO_V2F16 r1:t0, r2, r3
    +IADD.s32 t1, r60, 0xffffffff /* nan(0xffffffff) */
    *MKVEC.v2i16 t0, t1, r61
    +LD_ATTR_TEX.f32.v4 t1, t, #0.x, #0.x, @r2
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *NOP t0
    +V2F32_TO_V2F16 r2:t1, r2, r3
    *V2F32_TO_V2F16 r3:t0, r4, r5
    +IADD.s32 t1, r61, 0x00000001 /* 1e-45 */
    *MKVEC.v2i16 t0, r60, t1
    +LD_ATTR_TEX.f32.v4 t1, t, #0.x, #0.x, @r4
.clause ds(0) nbb attr ncph dwb(0)
    *NOP t0
    +V2F32_TO_V2F16 r4:t1, r4, r5
    *V2F32_TO_V2F16 r5:t0, r6, r7
    +IADD.s32 t1, r61, 0xffffffff /* nan(0xffffffff) */
    *MKVEC.v2i16 t0, r60, t1
    +LD_ATTR_TEX.f32.v4 t1, t, #0.x, #0.x, @r6
.clause ds(0) nbb ncph next_attr
    *NOP t0
    +FADD.v2f16 r0:t1, r0, r2.neg
    *NOP t0
    +FADD.v2f16 r1:t1, r1, r3.neg
    *NOP t0
    +V2F32_TO_V2F16 r6:t1, r6, r7
    *NOP t0
    +V2F32_TO_V2F16 r7:t1, r8, r9
    *NOP t0
    +FADD.v2f16 r4:t1, r4, r6.neg
    *F16_TO_F32 r2:t0, r0
    +FADD.v2f16 r5:t1, r5, r7.neg
    *F16_TO_F32 r6:t0, r4
    +F16_TO_F32 r4:t1, r4.h1
    *NOP t0
    +F16_TO_F32 r7:t1, r5
.clause ds(0) nbb attr ncph next_store dwb(0)
    *FMA.f32 r4:t0, r4, r4, #0.neg
    +F16_TO_F32 t1, r5.h1
    *FMA.f32 r5:t0, t1, t1, #0.neg
    +F16_TO_F32 r0:t1, r0.h1
    *FMA.f32 t0, r6, r6, #0.neg
    +F16_TO_F32 r3:t1, r1
    *FMA.f32 t0, r2, r2, t0
    +F16_TO_F32 r1:t1, r1.h1
    *FMA.f32 t0, r0, r0, r4
    +MOV.i32 r8:t1, t0
    *FMA.f32 t0, r1, r1, r5
    +MOV.i32 r9:t1, t0
    *MOV.i32 r11:t0, t0
    +MKVEC.v2i16 t1, r60, r61
    *DTSEL_IMM.attribute_1 t0, t1
    +LEA_ATTR_TEX.f32 t1, t, 0x00000000 /* 0.0 */, 0x00000001 /* 1e-45 */, @r4
    .constants 0x000000010000000
.clause ds(0) osrb nbb store ncph next_attr dwb(0)
    *FMA.f32 t0, r7, r7, #0.neg
    +NOP t1
    *FMA.f32 t0, r3, r3, t0
    +MOV.i32 r10:t1, t
    *NOP t0
    +ST_CVT.v4 t1, r4, r5, r6, @r8
.clause ds(0) nbb attr ncph next_attr
    .ports read(r60, -, -) write(r4, -) fau(k0, 0x2)
    *ARSHIFT.i32 r4:t0, r60, #0, 0x00000003 /* 4e-45 */
    +NOP t1
    .ports read(r61, -, -) write(r4, -) fau(k0, 0x2)
    *ARSHIFT.i32 t0, r61, #0, 0x00000003 /* 4e-45 */
    +NOP t1
    *MKVEC.v2i16 r4:t0, r4, t0
    +LD_ATTR_TEX.u32.v4 t1, t, r59, 0x00000002 /* 3e-45 */, @r5
    .constants 0x000000030000000
.clause ds(0) nbb attr ncph next_store dwb(0)
    *DTSEL_IMM.attribute_1 t0, r4
    +LEA_ATTR_TEX.u32 t1, t, r59, 0x00000002 /* 3e-45 */, @r9
.clause ds(0) osrb nbb store ncph next_attr
    *NOP t0
    +IADD.s32 r5:t1, r5, 0x00000001 /* 1e-45 */
    *NOP t0
    +IADD.s32 r6:t1, r6, 0x00000001 /* 1e-45 */
    *NOP t0
    +IADD.s32 r7:t1, r7, 0x00000001 /* 1e-45 */
    *NOP t0
    +IADD.s32 r8:t1, r8, 0x00000001 /* 1e-45 */
    *NOP t0
    +ST_CVT.v4 t1, r9, r10, r11, @r5
.clause ds(0) nbb attr ncph next_store dwb(0)
    .ports read(r2, -, -) write(-, -) fau(k0, 0x3)
    *FMA.f32 t0, r2, 0x42c80000 /* 100.0 */, #0.neg
    +F32_TO_S32.rtz t1, t
    *NOP t0
    +MOV.i32 r5:t1, t1
    .ports read(r0, -, -) write(-, r5) fau(k0, 0x3)
    *FMA.f32 t0, r0, 0x42c80000 /* 100.0 */, #0.neg
    +F32_TO_S32.rtz r0:t1, t
    .ports read(r1, -, -) write(-, r0) fau(k0, 0x3)
    *FMA.f32 t0, r1, 0x42c80000 /* 100.0 */, #0.neg
    +F32_TO_S32.rtz t1, t
    *MOV.i32 r6:t0, r0
    +MOV.i32 r8:t1, t1
    *DTSEL_IMM.attribute_1 t0, r4
    +LEA_ATTR_TEX.s32 t1, t, r59, 0x00000003 /* 4e-45 */, @r0
    .constants 0x42c800000000000
.clause ds(0) eos store
    *FMA.f32 t0, r3, 0x42c80000 /* 100.0 */, #0.neg
    +F32_TO_S32.rtz t1, t
    *NOP t0
    +MOV.i32 r7:t1, t1
    *NOP t0
    +ST_CVT.v4 t1, r0, r1, r2, @r5
.zero 80
