.clause ds(0) nbb attr ncph dwb(0)
    *NOP t0
    +LD_ATTR_IMM.f32.v3 t1, r61, r62, attribute_index:0, @r0
.clause ds(0) nbb ncph next_attr
    *FMA.f32 r3:t0, u5.w0, r1, #0.neg
    +NOP t1
    *FMA.f32 r4:t0, u5.w1, r1, #0.neg
    +NOP t1
.clause ds(0) nbb attr ncph dwb(0)
    *FMA.f32 r1:t0, u6.w0, r1, #0.neg
    +NOP t1
    *FMA.f32 r3:t0, u3.w0, r0, r3
    +NOP t1
    *FMA.f32 r4:t0, u3.w1, r0, r4
    +NOP t1
    *FMA.f32 r0:t0, u4.w0, r0, r1
    +NOP t1
    *FMA.f32 r1:t0, u7.w0, r2, r3
    +NOP t1
    *FMA.f32 r3:t0, u7.w1, r2, r4
    +NOP t1
    *FMA.f32 r0:t0, u8.w0, r2, r0
    +NOP t1
    *FADD.f32 r2:t0, r3, u9.w1
    +LD_ATTR_IMM.f32.v3 t1, r61, r62, attribute_index:1, @r3
.clause ds(0) nbb ncph
    *FMA.f32 r6:t0, u29.w1, r4, #0.neg
    +NOP t1
    *FMA.f32 r7:t0, u30.w0, r4, #0.neg
    +NOP t1
.clause ds(0) nbb ncph
    *FMA.f32 r4:t0, u30.w1, r4, #0.neg
    +NOP t1
    *FMA.f32 r6:t0, u28.w0, r3, r6
    +NOP t1
    *FMA.f32 r7:t0, u28.w1, r3, r7
    +NOP t1
    *FMA.f32 r3:t0, u29.w0, r3, r4
    +NOP t1
    *FMA.f32 r4:t0, u31.w0, r5, r6
    +NOP t1
    *FMA.f32 r6:t0, u31.w1, r5, r7
    +NOP t1
    *FMA.f32 r3:t0, u32.w0, r5, r3
    +NOP t1
    *FMA.f32 r5:t0, t0, t0, #0.neg
    +NOP t1
.clause ds(0) nbb ncph
    *FMA.f32 t0, r6, r6, r5
    +NOP t1
    *FMA.f32 t0, r4, r4, t0
    +NOP t1
    *NOP t0
    +FRSQ.f32 r5:t1, t0
    *FMA.f32 r4:t0, r4, t1, #0.neg
    +NOP t1
    *FMA.f32 r6:t0, r6, r5, #0.neg
    +NOP t1
    *NOP t0
    +FADD.f32 r1:t1, r1, u9.w0
    *FMA.f32 r3:t0, r3, r5, #0.neg
    +FADD.f32 r0:t1, r0, u10.w0
    *NOP t0
    +FADD.f32 r8:t1, u33.w1, t1.neg
.clause ds(0) nbb ncph
    *FMA.f32 t0, r8, r8, #0.neg
    +FADD.f32 r7:t1, u33.w0, r2.neg
    *FMA.f32 t0, t1, t1, t0
    +FADD.f32 r5:t1, u32.w1, r1.neg
    *FMA.f32 t0, t1, t1, t0
    +NOP t1
    *NOP t0
    +FRSQ.f32 r9:t1, t0
    *FMA.f32 r5:t0, r5, t1, #0.neg
    +NOP t1
    *FMA.f32 r7:t0, r7, r9, #0.neg
    +NOP t1
    *FMA.f32 r8:t0, r8, r9, #0.neg
    +NOP t1
    *FMA.f32 r9:t0, r3, t0, #0.neg
    +NOP t1
.clause ds(0) nbb ncph
    *FMA.f32 t0, r6, r7, r9
    +NOP t1
    *FMA.f32.clamp_0_inf r10:t0, r4, r5, t0
    +NOP t1
    *FMA.f32 t0, r6, r7.neg, r9.neg
    +NOP t1
    *FMA.f32 t0, r4, r5.neg, t0
    +FADD.f32 r9:t1, t, t
    *FMA.f32 r4:t0, t1, r4.neg, r5.neg
    +NOP t1
    *FMA.f32 r5:t0, r9, r6.neg, r7.neg
    +NOP t1
    *FMA.f32 r3:t0, r9, r3.neg, r8.neg
    +NOP t1
    *FMA.f32 r6:t0, r0, r0, #0.neg
    +NOP t1
.clause ds(0) nbb ncph next_attr
    *FMA.f32 t0, r2, r2, r6
    +NOP t1
    *FMA.f32 t0, r1, r1, t0
    +NOP t1
    *NOP t0
    +FRSQ.f32 r6:t1, t0
    *FMA.f32 r1:t0, r1, t1, #0.neg
    +NOP t1
    *FMA.f32 r2:t0, r2, r6, #0.neg
    +NOP t1
    *FMA.f32 t0, r0, r6, #0.neg
    +NOP t1
    *FMA.f32 t0, t0, r3, #0.neg
    +NOP t1
    *FMA.f32 r2:t0, r2, r5.neg, t0.neg
    +NOP t1
.clause ds(0) nbb attr ncph next_store dwb(0)
    *FMA.f32.clamp_0_inf r1:t0, r1, r4.neg, r2
    +NOP t1
    *FREXPE.f32.log t0, t0
    +S32_TO_F32 r2:t1, t
    .ports read(r1, -, -) write(-, r2) fau(k1, 0xf)
    *FADD_LSCALE.f32 t0, 0xbf800000 /* -1.0 */, r1
    +FLOGD.f32 t1, r1
    *FMA.f32 t0, t1, t0, r2
    +NOP t1
    *FMA_RSCALE.f32 t0, 0x41c00000 /* 24.0 */, t0, #0.neg, 0x00000018 /* 3.4e-44 */
    +F32_TO_S32 t1, t
    *NOP t0
    +FEXP.f32 t1, t1, t0
    *FADD.f32 t0, 0x3df5c28f /* 0.12 */, r10
    +FADD.f32 r1:t1, t, t1
    *FMA.f32 r2:t0, u34.w0, t1, #0.neg
    +LEA_ATTR_IMM.auto t1, r61, r62, attribute_index:1, @r5
    .constants 0x41c000000000001, 0xbf8000003df5c28, 0x000000000000000
.clause ds(0) osrb nbb store ncph next_attr
    *FADD.f32 r0:t0, r0.neg, u19.w0.neg
    +FADD.f32 t1, u19.w1, u19.w0.neg
    *FMA.f32 r3:t0, u34.w1, r1, #0.neg
    +FRCP.f32 t1, t1
    *FMA.f32.clamp_0_1 r0:t0, r0, t1, #0.neg
    +NOP t1
    *FMA.f32 t0, 0xc0000000 /* -2.0 */, t0, 0x40400000 /* 3.0 */
    +NOP t1
    *FMA.f32 t0, r0, t0, #0.neg
    +NOP t1
    *FMA.f32 r0:t0, r0, t0, #0.neg
    +NOP t1
    *FMA.f32 t0, u35.w0, r1, #0.neg
    +MOV.i32 r4:t1, t
    *NOP t0
    +ST_CVT.v3 t1, r5, r6, r7, @r2
.clause ds(0) nbb attr ncph next_attr
    *NOP t0
    +LD_ATTR_IMM.f32.v2 t1, r61, r62, attribute_index:2, @r1
.clause ds(0) nbb attr ncph next_store dwb(0)
    *NOP t0
    +LEA_ATTR_IMM.auto t1, r61, r62, attribute_index:2, @r3
.clause ds(0) osrb nbb store ncph next_attr
    *NOP t0
    +ST_CVT.v2 t1, r3, r4, r5, @r1
.clause ds(0) nbb attr ncph next_store dwb(0)
    *NOP t0
    +LEA_ATTR_IMM.auto t1, r61, r62, attribute_index:3, @r1
.clause ds(0) eos store
    *NOP t0
    +ST_CVT t1, r1, r2, r3, @r0
.zero 112
