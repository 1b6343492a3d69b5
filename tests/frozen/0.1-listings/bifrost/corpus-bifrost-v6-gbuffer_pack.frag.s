.clause ds(0) nbb vary td ncph dwb(0)
    *NOP t0
    +LD_VAR_IMM.v3.store.f32.center t1, #0.y, index:0, @r0
.clause ds(0) nbb td ncph next_vary dwb(0)
    *NOP t0
    +FADD.f32 t1, r0.abs, r1.abs
    *NOP t0
    +FADD.f32 t1, t1, r2.abs
    *NOP t0
    +FRCP.f32 r3:t1, t1
    *FMA.f32 r1:t0, r1, t1, #0.neg
    +NOP t1
    *NOP t0
    +FCMP.f32.lt.f1 r4:t1, t0, #0.x
.clause ds(0) nbb vary td ncph next_vary dwb(0)
    *FCMP.f32.lt.f1 t0, #0, r1
    +FADD.f32 r4:t1, t, r4.neg
    *FMA.f32 r0:t0, r0, r3, #0.neg
    +FCMP.f32.lt.f1 t1, t, #0.x
    *FCMP.f32.lt.f1 t0, #0, t0
    +FADD.f32 r5:t1, t, t1.neg
    *FMA.f32 r2:t0, r2, r3, #0.neg
    +FADD.f32 t1, 0x3f800000 /* 1.0 */, r0.abs.neg
    *FMA.f32 r3:t0, t1, r4, #0.neg
    +FADD.f32 t1, 0x3f800000 /* 1.0 */, r1.abs.neg
    *FMA.f32 r4:t0, t1, r5, #0.neg
    +NOP t1
    *FCMP.f32.ge.m1 t0, r2, #0
    +MUX.i32 r1:t1, r3, r1, t
    *CSEL.i32.eq r0:t0, t0, #0, r4, r0
    +LD_VAR_IMM.v4.store.f32.center t1, #0.y, index:1, @r2
.clause ds(0) nbb vary td ncph next_vary dwb(0)
    *NOP t0
    +LD_VAR_IMM.v2.store.f32.centroid t1, r61, index:2, @r6
.clause ds(0) nbb vary td ncph dwb(0)
    *NOP t0
    +FADD.f32.clamp_0_1 t1, r3, #0.x.neg
    *FMA.f32 t0, t1, 0x437f0000 /* 255.0 */, #0.neg
    +FADD.f32.clamp_0_1 t1, r2, 0x00000000 /* 0.0 */.neg
    *FMA.f32 t0, t1, 0x437f0000 /* 255.0 */, #0.neg
    +FROUND.f32 r3:t1, t0
    *FROUND.f32 t0, t0
    +F32_TO_U32.rtz t1, t
    *U8_TO_U32 r2:t0, t1
    +F32_TO_U32.rtz t1, r3
    *LSHIFT_OR.i32 r3:t0, t1, #0, 0x00000008 /* 1.1e-44 */
    +FADD.f32.clamp_0_1 t1, r4, 0x00000000 /* 0.0 */.neg
    *FMA.f32 t0, t1, 0x437f0000 /* 255.0 */, #0.neg
    +FROUND.f32 r4:t1, t
    *LSHIFT_AND.i32 r3:t0, r3, 0x0000ff00 /* 9.1477e-41 */, #0
    +LD_VAR_FLAT_IMM.v4.u32 t1, index:3, @r16
.clause ds(0) nbb td ncph next_atest dwb(6)
    *LSHIFT_AND.i32 t0, r2, 0xffff00ff /* nan(0xffff00ff) */, #0
    +F32_TO_U32.rtz t1, r4
    *LSHIFT_OR.i32 r2:t0, t0, r3, #0
    +MKVEC.v2i16 t1, #0.x, t1
    *LSHIFT_AND.i32 r4:t0, t1, 0x00ff0000 /* 2.3418052e-38 */, #0
    +NOP t1
    .ports read(r2, -, -) write(r4, -) fau(k2, 0x4)
    *LSHIFT_AND.i32 t0, r2, 0xff00ffff /* -1.714704e38 */, #0
    +NOP t1
    *LSHIFT_OR.i32 r2:t0, t0, r4, #0
    +NOP t1
    *LSHIFT_OR.i32 t0, r16, #0, 0x00000014 /* 2.8e-44 */
    +NOP t1
    *LSHIFT_AND.i32 r4:t0, t0, 0x1ff00000 /* 1.01643954e-19 */, #0
    +V2F32_TO_V2F16 r3:t1, r7, r6
    *NOP t0
    +MOV.i32 r6:t1, 0xe00fffff /* -4.150517e19 */
    .constants 0xffff00ff00ff000, 0xe00fffff1ff0000, 0xff00ffff0000001
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *LSHIFT_AND.i32 t0, u0.w0, r6, #0
    +NOP t1
    *LSHIFT_OR.i32 r4:t0, t0, r4, #0
    +U16_TO_U32 r6:t1, r3
    *U16_TO_U32 r3:t0, r3.h1
    +FADD.f32.clamp_0_1 t1, r5, #0.x.neg
    *FMA.f32 t0, t1, 0x437f0000 /* 255.0 */, #0.neg
    +MKVEC.v2i16 r6:t1, 0x00000000 /* 0.0 */, r6
    *FROUND.f32 r5:t0, t0
    +FADD.f32.clamp_m1_1 t1, r1, #0.x.neg
    *FMA.f32 r1:t0, t1, 0x46fffe00 /* 32767.0 */, #0.neg
    +FADD.f32.clamp_m1_1 t1, r0, 0x00000000 /* 0.0 */.neg
    *FMA.f32 t0, t1, 0x46fffe00 /* 32767.0 */, #0.neg
    +FROUND.f32 r0:t1, t
    *NOP t0
    +ATEST r60:t1, r60, atest_datum.y, @r60
.clause ds(0) osrb nbb blend td ncph
    *FROUND.f32 t0, r1
    +F32_TO_U32.rtz r5:t1, r5
    *LSHIFT_OR.i32 r3:t0, r6, r3, #0
    +F32_TO_S32.rtz t1, t0
    *LSHIFT_OR.i32 r5:t0, r5, #0, 0x00000018 /* 3.4e-44 */
    +MKVEC.v2i16 r1:t1, 0x00000000 /* 0.0 */, t1
    *LSHIFT_AND.i32 t0, r2, 0x00ffffff /* 2.3509886e-38 */, #0
    +F32_TO_S32.rtz t1, r0
    *LSHIFT_OR.i32 t0, t0, r5, #0
    +U16_TO_U32 t1, t1
    *LSHIFT_OR.i32 r0:t0, t1, r1, #0
    +MOV.i32 r1:t1, t0
    *MOV.i32 r2:t0, r3
    +MOV.i32 r3:t1, r4
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
.clause ds(0) nbb td ncph
    *NOP t0
    +U16_TO_F32 t1, r16.h1
    *FMA.f32 r0:t0, t1, 0x37800080 /* 1.5259022e-5 */, #0.neg
    +S8_TO_F32 t1, r18.b3
    *FMA.f32.clamp_m1_1 r1:t0, t1, 0x3c010204 /* 0.007874016 */, #0.neg
    +NOP t1
    .constants 0x3c0102043780008
.clause ds(0) nbb td ncph next_blend dwb(6, 7)
    *FMA.f32 r0:t0, r1, r0, #0.neg
    +U16_TO_F32 t1, r16
    *FMA.f32 r1:t0, t1, 0x37800080 /* 1.5259022e-5 */, #0.neg
    +S8_TO_F32 t1, r18.b2
    *FMA.f32.clamp_m1_1 t0, t1, 0x3c010204 /* 0.007874016 */, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, t0, r1, #0.neg
    +NOP t1
    *U16_TO_U32 t0, r19.h1
    +S8_TO_F32 t1, r18.b1
    *FMA.f32.clamp_m1_1 t0, t1, 0x3c010204 /* 0.007874016 */, #0.neg
    +F16_TO_F32 t1, t0
    *FMA.f32 r2:t0, t0, t1, #0.neg
    +NOP t1
    *NOP t0
    +S8_TO_F32 r3:t1, r18
    .constants 0x3c0102043780008
.clause ds(0) eos blend td
    .ports read(r3, r19, -) write(-, r48) fau(k0, 0x1)
    *FMA.f32.clamp_m1_1 t0, r3, 0x3c010204 /* 0.007874016 */, #0.neg
    +F16_TO_F32 t1, r19
    *FMA.f32 r3:t0, t0, t1, #0.neg
    +U8_TO_F32 t1, r17.b3
    *FMA.f32 r4:t0, t1, 0x3b808081 /* 0.003921569 */, r0
    +U8_TO_F32 t1, r17.b2
    *FMA.f32 r5:t0, t1, 0x3b808081 /* 0.003921569 */, r1
    +U8_TO_F32 t1, r17.b1
    *FMA.f32 r1:t0, t1, 0x3b808081 /* 0.003921569 */, r2
    +NOP t1
    *MOV.i32 r2:t0, r5
    +U8_TO_F32 t1, r17
    *FMA.f32 r0:t0, t1, 0x3b808081 /* 0.003921569 */, r3
    +MOV.i32 r3:t1, r4
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_1.x, blend_descriptor_1.y, @r0
    .constants 0x3c0102043b80808
.zero 32
