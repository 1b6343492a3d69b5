.clause ds(0) nbb attr ncph dwb(0)
    *NOP t0
    +IADD.s32 t1, r61, u3.w0
    .ports read(r62, -, -) write(-, -) fau(k0, 0xd)
    *IMUL.i32 t0, t1, 0x9d2c5a7b /* -2.2810788e-21 */
    +IADD.s32 r0:t1, t, r62
    *RSHIFT_OR.i32 t0, t1, #0, 0x0000000d /* 1.8e-44 */
    +NOP t1
    *LSHIFT_XOR.i32 t0, r0, t0, #0
    +NOP t1
    *LSHIFT_AND.i32 t0, t0, 0x000003ff /* 1.434e-42 */, #0
    +U32_TO_F32 t1, t
    .ports read(r61, r62, -) write(-, -) fau(k1, 0xf)
    *FMA.f32 r0:t0, t1, 0x3bc90fda /* 0.006135923 */, #0.neg
    +LD_ATTR_IMM.f32.v4 t1, r61, r62, attribute_index:0, @r5
    .constants 0x9d2c5a7b0000000, 0x3bc90fda000003f, 0x300000000000000
.clause ds(0) nbb ncph
    *FMA.f32 r1:t0, r0, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +FADD.f32 t1, t, 0x49400000 /* 786432.0 */.neg
    *FMA.f32 r0:t0, t1, 0xbfc90fd0 /* -1.570795 */, r0
    +NOP t1
    *FMA_RSCALE.f32 r3:t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FCOS_TABLE.u6 r2:t1, r1
    *FMA.f32 r4:t0, t0, t1.neg, #0.neg
    +FSIN_TABLE.u6 r1:t1, r1
    *FMA.f32 r3:t0, r3, t1.neg, #0.neg
    +NOP t1
    *FMA.f32.clamp_m1_1 r4:t0, r0, r1.neg, r4
    +NOP t1
    *FMA.f32.clamp_m1_1 r0:t0, r0, r2, r3
    +NOP t1
    *NOP t0
    +FADD.f32 r3:t1, u11.w1, r8.neg
    .constants 0x494000003f22f98, 0xffffffffbfc90fd, 0x000000000000000
.clause ds(0) nbb ncph
    *FMA.f32 t0, r3, 0x3e638e39 /* 0.22222222 */, #0.neg
    +FROUND.f32.rtn t1, t
    .ports read(r3, -, -) write(-, -) fau(k1, 0x9)
    *FMA.f32 r3:t0, 0xc0900000 /* -4.5 */, t1, r3
    +NOP t1
    *NOP t0
    +FADD.f32 r0:t1, r0, r1
    *FMA.f32 t0, 0xc09ccccd /* -4.9 */, r3, 0x404ccccd /* 3.2 */
    +NOP t1
    *FMA.f32 r1:t0, t0, r3, r6
    +NOP t1
    *NOP t0
    +FADD.f32 t1, r4, r2
    *FMA.f32 r2:t0, t1, r3, r5
    +NOP t1
    *FMA.f32 r0:t0, r0, r3, r7
    +NOP t1
    .constants 0xc09ccccd404cccc, 0xc09000003e638e3, 0x000000000000000
.clause ds(0) nbb ncph next_attr
    *FMA.f32 r4:t0, u7.w0, r1, #0.neg
    +NOP t1
    *FMA.f32 r5:t0, u6.w1, r1, #0.neg
    +NOP t1
    *FMA.f32 r6:t0, u6.w0, r1, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, u5.w1, r1, #0.neg
    +NOP t1
    *FMA.f32 r4:t0, u5.w0, r2, r4
    +NOP t1
    *FMA.f32 r5:t0, u4.w1, r2, r5
    +NOP t1
    *FMA.f32 r6:t0, u4.w0, r2, r6
    +NOP t1
    *FMA.f32 r1:t0, u3.w1, r2, r1
    +NOP t1
.clause ds(0) nbb attr ncph next_store dwb(0)
    *FMA.f32 r2:t0, u9.w0, r0, r4
    +NOP t1
    *FMA.f32 r4:t0, u8.w1, r0, r5
    +NOP t1
    *FMA.f32 r5:t0, u8.w0, r0, r6
    +NOP t1
    *FMA.f32 r0:t0, u7.w1, r0, r1
    +NOP t1
    *NOP t0
    +FADD.f32 r1:t1, r2, u11.w0
    *NOP t0
    +FADD.f32 r2:t1, r4, u10.w1
    *NOP t0
    +FRCP.f32 r1:t1, r1
    *FADD.f32 r4:t0, r5, u10.w0
    +LEA_ATTR_IMM.auto t1, r61, r62, attribute_index:0, @r5
.clause ds(0) nbb store ncph next_attr
    *FMA.f32 r2:t0, r2, r1, #0.neg
    +NOP t1
    *FMA.f32 r4:t0, r4, r1, #0.neg
    +FADD.f32 t1, r0, u9.w1
    *FMA.f32 t0, t1, r1, #0.neg
    +NOP t1
    *FMA.f32 t0, t0, u0.w0, u0.w1
    +MOV.i32 r8:t1, t
    *FMA.f32 t0, r4, u1.w0, u1.w1
    +MOV.i32 r9:t1, t
    *FMA.f32 t0, r2, u2.w0, u2.w1
    +MOV.i32 r10:t1, t
    *NOP t0
    +MOV.i32 r11:t1, r1
    *NOP t0
    +ST_CVT.v4 t1, r5, r6, r7, @r8
.clause ds(0) nbb attr ncph next_store dwb(0)
    *NOP t0
    +LEA_ATTR_IMM.auto t1, r61, r62, attribute_index:1, @r4
.clause ds(0) osrb nbb store ncph next_attr
    *FMA.f32 t0, 0x42b40000 /* 90.0 */, r1, #0.neg
    +FMAX.f32 t1, t, 0x3f800000 /* 1.0 */
    *NOP t0
    +FMIN.f32 t1, t1, 0x42800000 /* 64.0 */
    *NOP t0
    +FMAX.f32 r0:t1, t1, 0x3f800000 /* 1.0 */
    *NOP t0
    +ST_CVT t1, r4, r5, r6, @r0
    .constants 0x42b400003f80000, 0x428000000000000
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 t0, r3, 0x3fb8aa3b /* 1.442695 */, #0.neg
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, 0x3f800000 /* 1.0 */.neg, #0.neg, 0x00000018 /* 3.4e-44 */
    +F32_TO_S32 t1, t
    *NOP t0
    +FEXP.f32 r0:t1, t1, t0
    *NOP t0
    +LD_ATTR_IMM.s32.v2 t1, r61, r62, attribute_index:1, @r1
    .constants 0x3f8000000000001, 0x3fb8aa3b0000000
.clause ds(0) nbb attr ncph dwb(0)
    *LSHIFT_AND.i32 t0, r1, 0x0000000f /* 2.1e-44 */, #0
    +NOP t1
    *LSHIFT_OR.i32 t0, t0, #0, 0x00000004 /* 6e-45 */
    +IADD.s32 t1, t, 0x00000044 /* 9.5e-44 */
    *NOP t0
    +LOAD.i128.ubo t1, t1, #0.x, @r3
    .constants 0x000000440000000, 0x0000000f0000000, 0x000000000000000
.clause ds(0) nbb ncph
    *FMA.f32 r1:t0, r6, r0, #0.neg
    +NOP t1
    *FMA.f32 r5:t0, r5, r0, #0.neg
    +NOP t1
    *FMA.f32 r4:t0, r4, r0, #0.neg
    +NOP t1
    *FMA.f32 t0, r3, r0, #0.neg
    +MOV.i32 r9:t1, t
    *MOV.i32 r12:t0, r1
    +IABS.s32 r0:t1, r2
    *NOP t0
    +U16_TO_U32 r1:t1, t1
.clause ds(0) nbb ncph next_attr
    *IMUL.i32 r3:t0, r1, 0x0000aaab /* 6.1224e-41 */
    +MOV.i32 r10:t1, r4
    .ports read(r1, r5, -) write(r3, r10) fau(k0, 0xb)
    *IMUL.i32 r4:t0, r1, 0x2aaaaaab /* 3.031649e-13 */
    +MOV.i32 r11:t1, r5
    *IMUL.i32 t0, r1, 0x00002aaa /* 1.5305e-41 */
    +U16_TO_U32 r0:t1, r0.h1
    *U16_TO_U32 r1:t0, t0.h1
    +ICMP.u32.gt t1, r3, r4
    *IMUL.i32 t0, r0, 0x00002aaa /* 1.5305e-41 */
    +IADD.s32 t1, t, t1
    *NOP t0
    +IADD.s32 r1:t1, t1, r1
    .ports read(r0, r4, -) write(-, r1) fau(k1, 0xa)
    *IMUL.i32 t0, r0, 0xaaab0000 /* -3.0375702e-13 */
    +IADD.s32 r3:t1, r4, t
    *NOP t0
    +ICMP.u32.gt r4:t1, r4, t1
    .constants 0x2aaaaaab0000aaa, 0xaaab000000002aa, 0x000000000000000
.clause ds(0) nbb attr ncph next_store dwb(0)
    .ports read(r0, r1, r4) write(-, -) fau(k0, 0x1)
    *IMUL.i32 t0, r0, 0x0000aaab /* 6.1224e-41 */
    +IADD.s32 t1, r1, r4
    *U16_TO_U32 t0, t0.h1
    +IADD.s32 r0:t1, t1, t
    *LSHIFT_OR.i32 t0, #0, r3.not, #0
    +IADD.s32 t1, t, 0x00000001 /* 1e-45 */
    *NOP t0
    +ICMP.u32.gt t1, t0, t1
    *LSHIFT_OR.i32 t0, #0, r0.not, #0
    +IADD.s32 r1:t1, t, t1
    *NOP t0
    +ICMP.s32.m1.gt t1, #0.x, r2
    *NOP t0
    +MUX.i32 r0:t1, r0, r1, t1
    *NOP t0
    +LEA_ATTR_IMM.auto t1, r61, r62, attribute_index:2, @r6
    .constants 0x0000aaab0000000
.clause ds(0) nbb store ncph next_attr
    *NOP t0
    +U16_TO_U32 r1:t1, r2
    *IMUL.i32 r3:t0, t1, 0x0000aaab /* 6.1224e-41 */
    +NOP t1
    .ports read(r1, r2, -) write(r3, -) fau(k0, 0xb)
    *IMUL.i32 r4:t0, r1, 0xaaaaaaab /* -3.031649e-13 */
    +U16_TO_U32 r5:t1, r2.h1
    *NOP t0
    +ICMP.u32.gt r3:t1, r3, t0
    *NOP t0
    +ST_CVT.v4 t1, r6, r7, r8, @r9
    .ports read(r3, r5, -) write(-, -) fau(k1, 0xa)
    *IMUL.i32 t0, r5, 0x0000aaaa /* 6.1223e-41 */
    +IADD.s32 r3:t1, t, r3
    .ports read(r5, -, -) write(-, r3) fau(k1, 0xa)
    *IMUL.i32 t0, r5, 0xaaab0000 /* -3.0375702e-13 */
    +NOP t1
    *NOP t0
    +IADD.s32 r6:t1, r4, t0
    .constants 0xaaaaaaab0000aaa, 0xaaab00000000aaa, 0x000000000000000
.clause ds(0) nbb attr ncph next_store dwb(0)
    .ports read(r1, r6, r4) write(-, -) fau(k0, 0xa)
    *IMUL.i32 t0, r1, 0x0000aaaa /* 6.1223e-41 */
    +ICMP.u32.gt r4:t1, r4, r6
    *U16_TO_U32 t0, t0.h1
    +IADD.s32 t1, r3, t
    .ports read(r4, r5, -) write(-, -) fau(k0, 0xa)
    *IMUL.i32 t0, r5, 0x0000aaab /* 6.1224e-41 */
    +IADD.s32 t1, t1, r4
    *U16_TO_U32 t0, t0.h1
    +IADD.s32 r1:t1, t1, t
    .ports read(r0, -, -) write(-, r1) fau(k1, 0x2)
    *RSHIFT_OR.i32 t0, r0, #0, 0x0000001f /* 4.3e-44 */
    +NOP t1
    *RSHIFT_OR.i32 t0, r1, #0, 0x00000002 /* 3e-45 */
    +IADD.s32 r0:t1, r0, t0
    *IMUL.i32 t0, t0, 0x00000006 /* 8e-45 */
    +ISUB.s32 r1:t1, r2, t
    *NOP t0
    +LEA_ATTR_IMM.auto t1, r61, r62, attribute_index:3, @r2
    .constants 0x0000aaab0000aaa, 0x0000001f0000000, 0x000000060000000
.clause ds(0) eos store
    *NOP t0
    +MOV.i32 r5:t1, r1
    *NOP t0
    +MOV.i32 r6:t1, r0
    *NOP t0
    +ST_CVT.v2 t1, r2, r3, r4, @r5
.zero 80
