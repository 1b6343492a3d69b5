.clause ds(0) nbb td ncph next_atest dwb(6)
    *NOP t0
    +NOP t1
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *NOP t0
    +MOV.i32 t1, 0x3c002e66 /* 0.007823562 */
    *NOP t0
    +ATEST r60:t1, r60, t1.h1, @r60
.clause ds(0) eos blend td
    *MOV.i32 r0:t0, 0x359a3b33 /* 1.1491123e-6 */
    +MOV.i32 r1:t1, 0x3c002e66 /* 0.007823562 */
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
    .constants 0x3c002e66359a3b3, 0x300000000000000
.zero 80
