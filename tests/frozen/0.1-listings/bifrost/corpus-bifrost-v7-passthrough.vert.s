.clause ds(0) nbb attr ncph next_store dwb(0)
    *NOP t0
    +LD_ATTR_IMM.f32.v4 t1, r61, r62, attribute_index:0, @r0
.clause ds(0) eos store
    *NOP t0
    +FRCP.f32 r3:t1, r3
    *FMA.f32 r0:t0, r0, t1, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, r1, r3, #0.neg
    +NOP t1
    *FMA.f32 r2:t0, r2, r3, #0.neg
    +NOP t1
    *FMA.f32 r0:t0, r0, u0.w0, u0.w1
    +NOP t1
    *FMA.f32 r1:t0, r1, u1.w0, u1.w1
    +NOP t1
    *FMA.f32 r2:t0, r2, u2.w0, u2.w1
    +NOP t1
    *NOP t0
    +ST_CVT.v4 t1, r58, r59, 0x0105e000 /* 2.4588954e-38 */, @r0
.zero 32
