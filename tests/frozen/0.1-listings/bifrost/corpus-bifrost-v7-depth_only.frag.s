.clause ds(0) nbb td ncph next_atest dwb(6)
    *NOP t0
    +DISCARD.f32.lt t1, r1.h1, 0x00003666 /* 1.9514e-41 */.h0
.clause ds(0) eos atest td
    *NOP t0
    +MOV.i32 t1, #0.x
    *NOP t0
    +ATEST r60:t1, r60, t1, @r60
.zero 96
