.clause ds(0) nbb attr ncph next_tex dwb(0)
    *NOP t0
    +LD_ATTR_IMM.f32.v2 t1, r61, r62, attribute_index:0, @r0
.clause ds(0) nbb tex ncph next_tex dwb(0)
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
.clause ds(0) nbb tex ncph next_tex dwb(0)
    *NOP t0
    +MOV.i32 r3:t1, 0x00000001 /* 1e-45 */
    .ports read(r0, r1, -) write(-, r3) fau(k0, 0x1)
    *NOP t0
    +TEXC t1, r0, r1, 0xf468f800 /* -7.3830744e31 */, @r3
    .constants 0xf468f8000000000, 0x000000000000000
.clause ds(0) nbb tex ncph dwb(0)
    *MOV.i32 r4:t0, 0x00000180 /* 5.38e-43 */
    +MOV.i32 r5:t1, 0x0000ff00 /* 9.1477e-41 */
    *NOP t0
    +TEXC t1, r0, r1, 0xf448f800 /* -6.368954e31 */, @r4
    .constants 0xf448f8000000000, 0x0000ff000000018
.clause ds(0) nbb ncph next_tex
    *FADD.f32 r3:t0, r2, r3.neg
    +FADD.f32 r2:t1, r4, r2.neg
    *FMA.f32 t0, t1, t1, 0x39d1b717 /* 0.0004 */
    +NOP t1
    *FMA.f32 t0, r3, r3, t0
    +NOP t1
    *NOP t0
    +FRSQ.f32 r4:t1, t0
.clause ds(0) nbb tex ncph next_attr
    *FMA.f32 r3:t0, r3, r4, #0.neg
    +NOP t1
    *FMA.f32 r5:t0, 0x3ca3d70a /* 0.02 */, r4, #0.neg
    +NOP t1
    *FMA.f32 r2:t0, r2, r4, #0.neg
    +S32_TO_F32 t1, u13.w0
    *FMA.f32 r0:t0, r0, t1, #0.neg
    +NOP t1
    *MOV.i32 r4:t0, #0
    +S32_TO_F32 t1, u13.w1
    *FMA.f32 t0, r1, t1, #0.neg
    +F32_TO_S32.rtz r0:t1, r0
    *MOV.i32 r6:t0, r4
    +F32_TO_S32.rtz t1, t0
    .ports read(r0, -, -) write(r6, -) fau(k0, 0xa)
    *NOP t0
    +TEXC t1, r0, t1, 0xfe186811 /* -5.064575e37 */, @r6
    .constants 0xfe1868113ca3d70
.clause ds(0) nbb attr ncph next_store dwb(0)
    *NOP t0
    +MOV.i32 r0:t1, r3
    *MOV.i32 r1:t0, r5
    +LEA_ATTR_IMM.auto t1, r61, r62, attribute_index:1, @r3
.clause ds(0) osrb nbb store ncph next_attr
    *NOP t0
    +ST_CVT.v3 t1, r3, r4, r5, @r0
.clause ds(0) nbb attr ncph next_store dwb(0)
    *NOP t0
    +LEA_ATTR_IMM.auto t1, r61, r62, attribute_index:2, @r1
.clause ds(0) eos store
    *NOP t0
    +MOV.i32 r0:t1, r6
    *NOP t0
    +ST_CVT t1, r1, r2, r3, @r0
.zero 96
