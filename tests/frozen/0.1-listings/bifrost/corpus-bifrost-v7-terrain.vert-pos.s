.clause ds(0) nbb attr ncph next_tex dwb(0)
    *NOP t0
    +LD_ATTR_IMM.f32.v2 t1, r61, r62, attribute_index:0, @r0
.clause ds(0) nbb tex ncph dwb(0)
    *FMA.f32 r0:t0, r0, u3.w1, u3.w0
    +NOP t1
    *NOP t0
    +MOV.i32 t1, u12.w0
    *FMA.f32 r1:t0, r1, u3.w1, t1
    +NOP t1
    *NOP t0
    +MOV.i32 t1, 0x3d800000 /* 0.0625 */
    *FMA.f32.clamp_m1_1 t0, u12.w1, t1, #0.neg
    +NOP t1
    *FMA.f32 t0, t0, 0x45800000 /* 4096.0 */, #0.neg
    +F32_TO_S32.rtz t1, t
    *NOP t0
    +MKVEC.v2i16 r2:t1, t1, #0.x
    *NOP t0
    +TEXC t1, r0, r1, 0xf4487800 /* -6.3531083e31 */, @r2
    .constants 0x458000003d80000, 0xf44878000000000, 0x000000000000000
.clause ds(0) nbb ncph
    *FMA.f32 r0:t0, r0, 0x44000000 /* 512.0 */, #0.neg
    +NOP t1
    *FMA.f32 r2:t0, r2, 0x428c0000 /* 70.0 */, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, r1, 0x44000000 /* 512.0 */, #0.neg
    +NOP t1
    *FMA.f32 r3:t0, u6.w0, r2, #0.neg
    +NOP t1
    *FMA.f32 r4:t0, u6.w1, r2, #0.neg
    +NOP t1
    *FMA.f32 r5:t0, u7.w0, r2, #0.neg
    +NOP t1
    *FMA.f32 r2:t0, u7.w1, r2, #0.neg
    +NOP t1
    *FMA.f32 r3:t0, u4.w0, r0, r3
    +NOP t1
    .constants 0x44000000428c000
.clause ds(0) nbb ncph next_store dwb(0)
    *FMA.f32 r4:t0, u4.w1, r0, r4
    +NOP t1
    *FMA.f32 r5:t0, u5.w0, r0, r5
    +NOP t1
    *FMA.f32 r0:t0, u5.w1, r0, r2
    +NOP t1
    *FMA.f32 r2:t0, u8.w0, r1, r3
    +NOP t1
    *FMA.f32 r3:t0, u8.w1, r1, r4
    +NOP t1
    *FMA.f32 r4:t0, u9.w0, r1, r5
    +NOP t1
    *FMA.f32 t0, u9.w1, r1, r0
    +NOP t1
    *NOP t0
    +FADD.f32 r0:t1, t0, u11.w1
.clause ds(0) eos store
    *FADD.f32 t0, r2, u10.w0
    +FRCP.f32 r0:t1, r0
    *FMA.f32 r1:t0, t0, t1, #0.neg
    +FADD.f32 t1, r3, u10.w1
    *FMA.f32 r2:t0, t1, r0, #0.neg
    +FADD.f32 t1, r4, u11.w0
    *FMA.f32 r3:t0, t1, r0, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, r1, u0.w0, u0.w1
    +NOP t1
    *FMA.f32 r2:t0, r2, u1.w0, u1.w1
    +NOP t1
    *FMA.f32 r3:t0, r3, u2.w0, u2.w1
    +MOV.i32 r4:t1, r0
    *NOP t0
    +ST_CVT.v4 t1, r58, r59, 0x0105e000 /* 2.4588954e-38 */, @r1
.zero 32
