.clause ds(0) nbb attr ncph dwb(0)
    *NOP t0
    +LD_ATTR_IMM.f32.v3 t1, r61, r62, attribute_index:0, @r0
.clause ds(0) nbb ncph
    *FMA.f32 r3:t0, u5.w0, r1, #0.neg
    +NOP t1
    *FMA.f32 r4:t0, u5.w1, r1, #0.neg
    +NOP t1
    *FMA.f32 r5:t0, u6.w0, r1, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, u6.w1, r1, #0.neg
    +NOP t1
    *FMA.f32 r3:t0, u3.w0, r0, r3
    +NOP t1
    *FMA.f32 r4:t0, u3.w1, r0, r4
    +NOP t1
    *FMA.f32 r5:t0, u4.w0, r0, r5
    +NOP t1
    *FMA.f32 r0:t0, u4.w1, r0, r1
    +NOP t1
.clause ds(0) nbb ncph
    *FMA.f32 r1:t0, u7.w0, r2, r3
    +NOP t1
    *FMA.f32 r3:t0, u7.w1, r2, r4
    +NOP t1
    *FMA.f32 r4:t0, u8.w0, r2, r5
    +NOP t1
    *FMA.f32 r0:t0, u8.w1, r2, r0
    +NOP t1
    *NOP t0
    +FADD.f32 r2:t1, r3, u9.w1
    *NOP t0
    +FADD.f32 r3:t1, r4, u10.w0
    *FMA.f32 r4:t0, u13.w0, r2, #0.neg
    +NOP t1
    *FMA.f32 r5:t0, u13.w1, r2, #0.neg
    +NOP t1
.clause ds(0) nbb ncph
    *FMA.f32 r6:t0, u14.w0, r2, #0.neg
    +NOP t1
    *FMA.f32 r2:t0, u14.w1, r2, #0.neg
    +NOP t1
    *NOP t0
    +FADD.f32 r1:t1, r1, u9.w0
    *FMA.f32 r4:t0, u11.w0, t1, r4
    +NOP t1
    *FMA.f32 r5:t0, u11.w1, r1, r5
    +NOP t1
    *FMA.f32 r6:t0, u12.w0, r1, r6
    +NOP t1
    *FMA.f32 r1:t0, u12.w1, r1, r2
    +NOP t1
    *FMA.f32 r2:t0, u15.w0, r3, r4
    +NOP t1
.clause ds(0) nbb ncph next_store dwb(0)
    *FMA.f32 r4:t0, u15.w1, r3, r5
    +NOP t1
    *FMA.f32 r5:t0, u16.w0, r3, r6
    +NOP t1
    *FMA.f32 r1:t0, u16.w1, r3, r1
    +NOP t1
    *NOP t0
    +FADD.f32 r0:t1, r0, u10.w1
    *FMA.f32 r2:t0, u17.w0, t1, r2
    +NOP t1
    *FMA.f32 r3:t0, u17.w1, r0, r4
    +NOP t1
    *FMA.f32 r4:t0, u18.w0, r0, r5
    +NOP t1
    *FMA.f32 r0:t0, u18.w1, r0, r1
    +NOP t1
.clause ds(0) eos store
    *NOP t0
    +FRCP.f32 r0:t1, r0
    *FMA.f32 r1:t0, r2, t1, #0.neg
    +NOP t1
    *FMA.f32 r2:t0, r3, r0, #0.neg
    +NOP t1
    *FMA.f32 r3:t0, r4, r0, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, r1, u0.w0, u0.w1
    +NOP t1
    *FMA.f32 r2:t0, r2, u1.w0, u1.w1
    +NOP t1
    *FMA.f32 r3:t0, r3, u2.w0, u2.w1
    +MOV.i32 r4:t1, r0
    *NOP t0
    +ST_CVT.v4 t1, r58, r59, 0x0105e688 /* 2.459364e-38 */, @r1
.zero 32
