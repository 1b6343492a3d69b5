.clause ds(0) nbb tex ncph next_atest dwb(0, 6)
    *NOP t0
    +TEXC.skip t1, r0, r1, 0xf1e02144 /* -2.2196755e30 */, @r0
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *NOP t0
    +FADD.v2f16 t1, r1, r1
    *FMA.v2f16 t0, t1, r3, #0.neg
    +NOP t1
    *FMA.v2f16 r1:t0, t0, r5, #0.neg
    +NOP t1
    *NOP t0
    +ATEST r60:t1, r60, t0.h1, @r60
.clause ds(0) eos blend td
    *NOP t0
    +FADD.v2f16 t1, r0, r0
    *FMA.v2f16 t0, t1, r2, #0.neg
    +NOP t1
    *FMA.v2f16 r0:t0, t0, r4, #0.neg
    +NOP t1
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
.zero 80
