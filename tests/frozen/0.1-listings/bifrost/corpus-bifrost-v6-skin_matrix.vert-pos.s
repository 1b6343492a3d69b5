.clause ds(0) nbb attr ncph next_attr dwb(0)
    *NOP t0
    +LD_ATTR_IMM.u32.v4 t1, r61, r62, attribute_index:2, @r0
.clause ds(0) nbb attr ncph next_attr
    *IMUL.i32 r1:t0, r1, 0x00000030 /* 6.7e-44 */
    +LOAD.i128.ubo t1, t, 0x00000001 /* 1e-45 */, @r6
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *NOP t0
    +LD_ATTR_IMM.f32.v4 t1, r61, r62, attribute_index:3, @r10
.clause ds(0) nbb attr ncph next_attr dwb(0)
    .ports read(r1, -, -) write(-, -) fau(k0, 0x1)
    *NOP t0
    +IADD.s32 t1, 0x00000010 /* 2.2e-44 */, r1
    *NOP t0
    +LOAD.i128.ubo t1, t1, 0x00000001 /* 1e-45 */, @r14
    .constants 0x000000100000000, 0x000000000000000
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *IMUL.i32 r0:t0, r0, 0x00000030 /* 6.7e-44 */
    +NOP t1
    *FMA.f32 r6:t0, r6, r11, #0.neg
    +NOP t1
    *FMA.f32 r7:t0, r7, r11, #0.neg
    +NOP t1
    *FMA.f32 r8:t0, r8, r11, #0.neg
    +IADD.s32 t1, 0x00000020 /* 4.5e-44 */, r1
    *FMA.f32 r9:t0, r9, r11, #0.neg
    +LOAD.i128.ubo t1, t1, 0x00000001 /* 1e-45 */, @r18
    .constants 0x000000300000002, 0x000000010000000, 0x000000000000000
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r14:t0, r14, r11, #0.neg
    +NOP t1
    *FMA.f32 r15:t0, r15, r11, #0.neg
    +NOP t1
    *FMA.f32 r16:t0, r16, r11, #0.neg
    +NOP t1
    *FMA.f32 r17:t0, r17, r11, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, r18, r11, #0.neg
    +NOP t1
    *FMA.f32 r18:t0, r19, r11, #0.neg
    +NOP t1
    *FMA.f32 r19:t0, r20, r11, #0.neg
    +NOP t1
    *FMA.f32 r11:t0, r21, r11, #0.neg
    +LOAD.i128.ubo t1, r0, 0x00000001 /* 1e-45 */, @r20
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *NOP t0
    +IADD.s32 r4:t1, 0x00000010 /* 2.2e-44 */, r0
    *NOP t0
    +IADD.s32 r5:t1, 0x00000020 /* 4.5e-44 */, r0
    *FMA.f32 r0:t0, r20, r10, r6
    +NOP t1
    *FMA.f32 r6:t0, r21, r10, r7
    +NOP t1
    *FMA.f32 r7:t0, r22, r10, r8
    +NOP t1
    *FMA.f32 r8:t0, r23, r10, r9
    +NOP t1
    *NOP t0
    +LOAD.i128.ubo t1, r4, 0x00000001 /* 1e-45 */, @r20
    .constants 0x000000200000001, 0x000000010000000
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r4:t0, r20, r10, r14
    +NOP t1
    *FMA.f32 r9:t0, r21, r10, r15
    +NOP t1
    *FMA.f32 r14:t0, r22, r10, r16
    +NOP t1
    *FMA.f32 r15:t0, r23, r10, r17
    +NOP t1
    *NOP t0
    +LOAD.i128.ubo t1, r5, 0x00000001 /* 1e-45 */, @r20
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r1:t0, r20, r10, r1
    +NOP t1
    *FMA.f32 r5:t0, r21, r10, r18
    +NOP t1
    *FMA.f32 r16:t0, r22, r10, r19
    +NOP t1
    *IMUL.i32 r2:t0, r2, 0x00000030 /* 6.7e-44 */
    +LOAD.i128.ubo t1, t, 0x00000001 /* 1e-45 */, @r18
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r10:t0, r23, r10, r11
    +NOP t1
    *FMA.f32 r0:t0, r18, r12, r0
    +NOP t1
    *NOP t0
    +IADD.s32 r11:t1, 0x00000010 /* 2.2e-44 */, r2
    *NOP t0
    +IADD.s32 r17:t1, 0x00000020 /* 4.5e-44 */, r2
    *FMA.f32 r2:t0, r19, r12, r6
    +NOP t1
    *FMA.f32 r6:t0, r20, r12, r7
    +NOP t1
    *FMA.f32 r7:t0, r21, r12, r8
    +NOP t1
    *NOP t0
    +LOAD.i128.ubo t1, r11, 0x00000001 /* 1e-45 */, @r18
    .constants 0x000000200000001, 0x000000010000000, 0x000000000000000
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r4:t0, r18, r12, r4
    +NOP t1
    *FMA.f32 r8:t0, r19, r12, r9
    +NOP t1
    *FMA.f32 r9:t0, r20, r12, r14
    +NOP t1
    *NOP t0
    +LOAD.i128.ubo t1, r17, 0x00000001 /* 1e-45 */, @r17
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r11:t0, r21, r12, r15
    +NOP t1
    *FMA.f32 r1:t0, r17, r12, r1
    +NOP t1
    *FMA.f32 r5:t0, r18, r12, r5
    +NOP t1
    *FMA.f32 r14:t0, r19, r12, r16
    +NOP t1
    *IMUL.i32 r3:t0, r3, 0x00000030 /* 6.7e-44 */
    +LOAD.i128.ubo t1, t, 0x00000001 /* 1e-45 */, @r16
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r10:t0, r20, r12, r10
    +NOP t1
    *FMA.f32 r0:t0, r16, r13, r0
    +NOP t1
    *FMA.f32 r2:t0, r17, r13, r2
    +NOP t1
    *NOP t0
    +IADD.s32 r12:t1, 0x00000010 /* 2.2e-44 */, r3
    *NOP t0
    +IADD.s32 r15:t1, 0x00000020 /* 4.5e-44 */, r3
    *FMA.f32 r3:t0, r18, r13, r6
    +NOP t1
    *FMA.f32 r6:t0, r19, r13, r7
    +NOP t1
    *NOP t0
    +LOAD.i128.ubo t1, r12, 0x00000001 /* 1e-45 */, @r16
    .constants 0x000000200000001, 0x000000010000000, 0x000000000000000
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r4:t0, r16, r13, r4
    +NOP t1
    *FMA.f32 r7:t0, r17, r13, r8
    +NOP t1
    *FMA.f32 r8:t0, r18, r13, r9
    +NOP t1
    *NOP t0
    +LOAD.i128.ubo t1, r15, 0x00000001 /* 1e-45 */, @r15
.clause ds(0) nbb attr ncph dwb(0)
    *FMA.f32 r9:t0, r19, r13, r11
    +NOP t1
    *FMA.f32 r1:t0, r15, r13, r1
    +NOP t1
    *FMA.f32 r5:t0, r16, r13, r5
    +NOP t1
    *FMA.f32 r11:t0, r17, r13, r14
    +NOP t1
    *FMA.f32 r10:t0, r18, r13, r10
    +NOP t1
    *NOP t0
    +LD_ATTR_IMM.f32.v3 t1, r61, r62, attribute_index:0, @r12
.clause ds(0) nbb ncph
    *FMA.f32 t0, r14, r3, r6
    +NOP t1
    *FMA.f32 t0, r13, r2, t0
    +NOP t1
    *FMA.f32 r0:t0, r12, r0, t0
    +NOP t1
    *FMA.f32 t0, r14, r8, r9
    +NOP t1
    *FMA.f32 t0, r13, r7, t0
    +NOP t1
    *FMA.f32 r2:t0, r12, r4, t0
    +NOP t1
.clause ds(0) nbb ncph
    *FMA.f32 t0, r14, r11, r10
    +NOP t1
    *FMA.f32 t0, r13, r5, t0
    +NOP t1
    *FMA.f32 r1:t0, r12, r1, t0
    +NOP t1
    *FMA.f32 r3:t0, u5.w0, r2, #0.neg
    +NOP t1
    *FMA.f32 r4:t0, u5.w1, r2, #0.neg
    +NOP t1
    *FMA.f32 r5:t0, u6.w0, r2, #0.neg
    +NOP t1
    *FMA.f32 r2:t0, u6.w1, r2, #0.neg
    +NOP t1
    *FMA.f32 r3:t0, u3.w0, r0, r3
    +NOP t1
.clause ds(0) nbb ncph next_store dwb(0)
    *FMA.f32 r4:t0, u3.w1, r0, r4
    +NOP t1
    *FMA.f32 r5:t0, u4.w0, r0, r5
    +NOP t1
    *FMA.f32 r0:t0, u4.w1, r0, r2
    +NOP t1
    *FMA.f32 r2:t0, u7.w0, r1, r3
    +NOP t1
    *FMA.f32 r3:t0, u7.w1, r1, r4
    +NOP t1
    *FMA.f32 r4:t0, u8.w0, r1, r5
    +NOP t1
    *FMA.f32 t0, u8.w1, r1, r0
    +NOP t1
    *NOP t0
    +FADD.f32 r0:t1, t0, u10.w1
.clause ds(0) eos store
    *FADD.f32 t0, r2, u9.w0
    +FRCP.f32 r0:t1, r0
    *FMA.f32 r1:t0, t0, t1, #0.neg
    +FADD.f32 t1, r3, u9.w1
    *FMA.f32 r2:t0, t1, r0, #0.neg
    +FADD.f32 t1, r4, u10.w0
    *FMA.f32 r3:t0, t1, r0, #0.neg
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
