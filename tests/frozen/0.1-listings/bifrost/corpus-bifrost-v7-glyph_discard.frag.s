.clause ds(0) nbb ncph
    *NOP t0
    +FMAX.v2f16 t1, r0.h00, r0.h11
    *NOP t0
    +FMIN.v2f16 r1:t1, r1.h00, t1.h00
    *NOP t0
    +FMIN.v2f16 t1, r0.h00, r0.h11
    *NOP t0
    +FMAX.v2f16 t1, r1.h00, t1.h00
    *NOP t0
    +FADD.v2f16 r0:t1, t1.h00, 0x0000b800 /* 6.6007e-41 */.h00
    *NOP t0
    +V2F32_TO_V2F16 t1, u2.w0, u2.w0
    *FMA.v2f16 r1:t0, r0.h00, t1.h00, #0.neg
    +NOP t1
.clause ds(0) nbb ncph
    *NOP t0
    +CLPER.i32.xor.subgroup4.zero r2:t1, r1, 0x00000002 /* 3e-45 */
.clause ds(0) nbb ncph next_atest dwb(6)
    *FADD.v2f16 r1:t0, r1.neg.h00, r2
    +CLPER.i32.xor.subgroup4.zero t1, r0, 0x00000001 /* 1e-45 */
    *NOP t0
    +FADD.v2f16 t1, t1, r0.neg.h00
    *FADD.v2f16 t0, t1.abs.h00, r1.abs.h00
    +FADD.v2f16 t1, t.h00, t.h00
    *FADD.v2f16 t0, r0.h00, t0.h00
    +FRCP.f16 t1, t1
    *FMA.v2f16.clamp_0_1 r1:t0, t0.h00, t1.h00, #0.neg
    +NOP t1
    *FMA.v2f16 t0, 0x0000c000 /* 6.8877e-41 */.h00, t0.h00, 0x00004200 /* 2.3676e-41 */.h00
    +NOP t1
    *FMA.v2f16 t0, r1.h00, t0.h00, #0.neg
    +NOP t1
    .ports read(r0, r1, -) write(-, -) fau(k1, 0x1)
    *FMA.v2f16 r1:t0, r1.h00, t0.h00, #0.neg
    +DISCARD.f32.lt t1, r0.h0, 0x0000b4cd /* 6.4859e-41 */.h0
    .constants 0x0000c0000000420, 0x0000b4cd0000000, 0x000000000000000
.clause ds(0) nbb atest td ncph next_blend dwb(0, 6, 7)
    *NOP t0
    +FADD.v2f16 t1, u1.w0, u1.w1.neg
    *FMA.v2f16 r2:t0, r1.h00, t1, u1.w1
    +NOP t1
    *NOP t0
    +ATEST r60:t1, r60, t0.h1, @r60
.clause ds(0) eos blend td
    *NOP t0
    +FADD.v2f16 t1, u0.w0, u0.w1.neg
    *FMA.v2f16 r0:t0, r1.h00, t1, u0.w1
    +MOV.i32 r1:t1, r2
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
.zero 80
