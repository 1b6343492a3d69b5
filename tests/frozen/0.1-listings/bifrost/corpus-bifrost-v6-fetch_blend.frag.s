.clause ds(0) nbb vary ncph next_tex dwb(0)
    *NOP t0
    +LD_VAR_SPECIAL.point.v2.clobber.f32.center t1, #0.x, @r0
.clause ds(0) nbb tex ncph next_tile dwb(7)
    *NOP t0
    +TEXS_2D.f16.skip.computed_lod t1, r0, r1, texture_index:0, sampler_index:0, @r0
.clause ds(0) nbb tile td ncph dwb(0)
    *NOP t0
    +MOV.i32 t1, u0.w0
    *NOP t0
    +LD_TILE.v4 t1, 0xff000000 /* -1.7014118e38 */, r60, t1, @r2
.clause ds(0) nbb td ncph
    *NOP t0
    +MOV.i32 r4:t1, u0.w1
    .ports read(-, -, -) write(-, r4) fau(k0, 0x2)
    *NOP t0
    +ICMP.i32.m1.eq r5:t1, 0x00000005 /* 7e-45 */, t1
    *NOP t0
    +FMIN.v2f16 t1, r1.h00, r3.h00
    *NOP t0
    +MUX.v2i16 r6:t1, r1, t1, r5
    *NOP t0
    +FMIN.v2f16 t1, r0, r2
    *NOP t0
    +MUX.v2i16 r5:t1, r0, t1, r5
    *FADD.v2f16 t0, r1.h00, r3.neg.h00
    +ICMP.i32.m1.eq r8:t1, 0x00000002 /* 3e-45 */, r4
    *FADD.v2f16 t0, t0.abs.h00, #0.neg
    +MUX.v2i16 r6:t1, r6, t, t1
    .constants 0x000000050000000
.clause ds(0) nbb td ncph next_atest dwb(6)
    *NOP t0
    +FADD.v2f16 t1, r0, r2.neg
    *FADD.v2f16 t0, t1.abs, #0.neg
    +MUX.v2i16 r5:t1, r5, t, r8
    *FMA.v2f16 r7:t0, r1.h00, r3.h00, #0.neg
    +FADD.v2f16 t1, r1.h00, r3.h00
    *FADD.v2f16 t0, t0.neg.h00, t1.h00
    +ICMP.i32.m1.eq r9:t1, 0x00000001 /* 1e-45 */, r4
    *NOP t0
    +MUX.v2i16 r6:t1, r6, t0, t1
    *FMA.v2f16 r8:t0, r0, r2, #0.neg
    +NOP t1
    *FADD.v2f16 t0, r0, r2
    +FADD.v2f16 t1, t, t0.neg
    *NOP t0
    +MUX.v2i16 r0:t1, r5, t1, r9
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *NOP t0
    +ICMP.i32.m1.eq r4:t1, #0.x, r4
    *NOP t0
    +MUX.v2i16 t1, r0, r8, t1
    *NOP t0
    +FADD.v2f16 t1, t1, r2.neg
    *FMA.v2f16 r0:t0, r1.h11, t1, r2
    +NOP t1
    *NOP t0
    +MUX.v2i16 t1, r6, r7, r4
    *NOP t0
    +FADD.v2f16 t1, t1.h00, r3.neg.h00
    *FMA.v2f16 t0, r1.h11, t1.h00, r3.h00
    +MKVEC.v2i16 r1:t1, t, 0x00003c00 /* 2.1524e-41 */
    *NOP t0
    +ATEST r60:t1, r60, t1.h1, @r60
.clause ds(0) eos blend td
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
.zero 112
