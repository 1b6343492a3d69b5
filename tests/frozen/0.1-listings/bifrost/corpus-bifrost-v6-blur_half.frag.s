.clause ds(0) nbb vary ncph next_tex dwb(0)
    *NOP t0
    +LD_VAR_IMM.v2.store.f32.center t1, #0.y, index:0, @r0
.clause ds(0) nbb tex ncph next_tex
    *NOP t0
    +TEXS_2D.f16.skip.computed_lod t1, r0, r1, texture_index:0, sampler_index:0, @r2
.clause ds(0) nbb tex ncph next_tex
    *NOP t0
    +FADD.f32 t1, r0, u0.w0
    *FADD.f32 t0, r1, u0.w1
    +TEXS_2D.f16.skip.computed_lod t1, t1, t, texture_index:0, sampler_index:0, @r4
.clause ds(0) nbb tex ncph next_tex dwb(0)
    *NOP t0
    +FADD.f32 t1, r0, u0.w0.neg
    *FADD.f32 t0, r1, u0.w1.neg
    +TEXS_2D.f16.skip.computed_lod t1, t1, t, texture_index:0, sampler_index:0, @r6
.clause ds(0) nbb tex ncph next_tex
    *NOP t0
    +FADD.v2f16 t1, r4, r6
    *FMA.v2f16 r4:t0, t1, 0x000031ec /* 1.7909e-41 */.h00, #0.neg
    +FADD.v2f16 t1, r5, r7
    *FMA.v2f16 r5:t0, t1, 0x000031ec /* 1.7909e-41 */.h00, #0.neg
    +NOP t1
    *FMA.v2f16 r2:t0, r2, 0x000032b8 /* 1.8194e-41 */.h00, r4
    +NOP t1
    *FMA.v2f16 r3:t0, r3, 0x000032b8 /* 1.8194e-41 */.h00, r5
    +MOV.i32 r4:t1, 0x40000000 /* 2.0 */
    *FMA.f32 r5:t0, u0.w0, t1, r0
    +NOP t1
    *FMA.f32 t0, u0.w1, r4, r1
    +NOP t1
    *NOP t0
    +TEXS_2D.f16.skip.computed_lod t1, r5, t0, texture_index:0, sampler_index:0, @r5
    .constants 0x40000000000032b, 0x000031ec0000000, 0x000000000000000
.clause ds(0) nbb tex ncph next_tex dwb(0)
    *FMA.f32 t0, u0.w0, r4.neg, r0
    +NOP t1
    *FMA.f32 t0, u0.w1, r4.neg, r1
    +TEXS_2D.f16.skip.computed_lod t1, t0, t, texture_index:0, sampler_index:0, @r7
.clause ds(0) nbb tex ncph next_tex
    *NOP t0
    +FADD.v2f16 t1, r5, r7
    *FMA.v2f16 r2:t0, t1, 0x00002fcf /* 1.715e-41 */.h00, r2
    +NOP t1
    *NOP t0
    +FADD.v2f16 t1, r6, r8
    *FMA.v2f16 r3:t0, t1, 0x00002fcf /* 1.715e-41 */.h00, r3
    +MOV.i32 r4:t1, 0x40400000 /* 3.0 */
    *FMA.f32 r5:t0, u0.w0, t1, r0
    +NOP t1
    *FMA.f32 t0, u0.w1, r4, r1
    +NOP t1
    *NOP t0
    +TEXS_2D.f16.skip.computed_lod t1, r5, t0, texture_index:0, sampler_index:0, @r5
    .constants 0x4040000000002fc, 0x400000000000000
.clause ds(0) nbb tex ncph next_tex dwb(0)
    *FMA.f32 t0, u0.w0, r4.neg, r0
    +NOP t1
    *FMA.f32 t0, u0.w1, r4.neg, r1
    +TEXS_2D.f16.skip.computed_lod t1, t0, t, texture_index:0, sampler_index:0, @r7
.clause ds(0) nbb tex ncph next_tex
    *NOP t0
    +FADD.v2f16 t1, r5, r7
    *FMA.v2f16 r2:t0, t1, 0x00002c08 /* 1.5795e-41 */.h00, r2
    +NOP t1
    *NOP t0
    +FADD.v2f16 t1, r6, r8
    *FMA.v2f16 r3:t0, t1, 0x00002c08 /* 1.5795e-41 */.h00, r3
    +MOV.i32 r4:t1, 0x40800000 /* 4.0 */
    *FMA.f32 r5:t0, u0.w0, t1, r0
    +NOP t1
    *FMA.f32 t0, u0.w1, r4, r1
    +NOP t1
    *NOP t0
    +TEXS_2D.f16.skip.computed_lod t1, r5, t0, texture_index:0, sampler_index:0, @r5
    .constants 0x4080000000002c0, 0x400000000000000
.clause ds(0) nbb tex ncph next_atest dwb(0, 6)
    *FMA.f32 t0, u0.w0, r4.neg, r0
    +NOP t1
    *FMA.f32 t0, u0.w1, r4.neg, r1
    +TEXS_2D.f16.skip.computed_lod t1, t0, t, texture_index:0, sampler_index:0, @r0
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *NOP t0
    +FADD.v2f16 t1, r6, r1
    *FMA.v2f16 r1:t0, t1, 0x00002666 /* 1.3775e-41 */.h00, r3
    +NOP t1
    *NOP t0
    +ATEST r60:t1, r60, t0.h1, @r60
.clause ds(0) eos blend td
    *NOP t0
    +FADD.v2f16 t1, r5, r0
    *FMA.v2f16 r0:t0, t1, 0x00002666 /* 1.3775e-41 */.h00, r2
    +NOP t1
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
.zero 80
