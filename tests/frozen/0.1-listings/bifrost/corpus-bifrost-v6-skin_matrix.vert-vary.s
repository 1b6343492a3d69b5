.clause ds(0) nbb attr ncph next_attr dwb(0)
    *NOP t0
    +LD_ATTR_IMM.u32.v4 t1, r61, r62, attribute_index:2, @r0
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *IMUL.i32 r1:t0, r1, 0x00000030 /* 6.7e-44 */
    +LOAD.i128.ubo t1, t, 0x00000001 /* 1e-45 */, @r6
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *NOP t0
    +LD_ATTR_IMM.f32.v4 t1, r61, r62, attribute_index:3, @r9
.clause ds(0) nbb attr ncph next_attr dwb(0)
    .ports read(r1, -, -) write(-, -) fau(k0, 0x1)
    *NOP t0
    +IADD.s32 t1, 0x00000010 /* 2.2e-44 */, r1
    *NOP t0
    +LOAD.i128.ubo t1, t1, 0x00000001 /* 1e-45 */, @r13
    .constants 0x000000100000000, 0x000000000000000
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *IMUL.i32 r0:t0, r0, 0x00000030 /* 6.7e-44 */
    +IADD.s32 t1, 0x00000020 /* 4.5e-44 */, r1
    *FMA.f32 r6:t0, r6, r10, #0.neg
    +LOAD.i128.ubo t1, t1, 0x00000001 /* 1e-45 */, @r16
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r7:t0, r7, r10, #0.neg
    +NOP t1
    *FMA.f32 r8:t0, r8, r10, #0.neg
    +NOP t1
    *FMA.f32 r13:t0, r13, r10, #0.neg
    +NOP t1
    *FMA.f32 r14:t0, r14, r10, #0.neg
    +NOP t1
    *FMA.f32 r15:t0, r15, r10, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, r16, r10, #0.neg
    +NOP t1
    *FMA.f32 r16:t0, r17, r10, #0.neg
    +NOP t1
    *FMA.f32 r10:t0, r18, r10, #0.neg
    +LOAD.i128.ubo t1, r0, 0x00000001 /* 1e-45 */, @r17
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *NOP t0
    +IADD.s32 r4:t1, 0x00000010 /* 2.2e-44 */, r0
    *NOP t0
    +IADD.s32 r5:t1, 0x00000020 /* 4.5e-44 */, r0
    *FMA.f32 r0:t0, r17, r9, r6
    +NOP t1
    *FMA.f32 r6:t0, r18, r9, r7
    +NOP t1
    *FMA.f32 r7:t0, r19, r9, r8
    +NOP t1
    *NOP t0
    +LOAD.i128.ubo t1, r4, 0x00000001 /* 1e-45 */, @r17
    .constants 0x000000200000001, 0x000000010000000, 0x000000000000000
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r4:t0, r17, r9, r13
    +NOP t1
    *FMA.f32 r8:t0, r18, r9, r14
    +NOP t1
    *FMA.f32 r13:t0, r19, r9, r15
    +NOP t1
    *NOP t0
    +LOAD.i128.ubo t1, r5, 0x00000001 /* 1e-45 */, @r17
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r1:t0, r17, r9, r1
    +NOP t1
    *FMA.f32 r5:t0, r18, r9, r16
    +NOP t1
    *IMUL.i32 r2:t0, r2, 0x00000030 /* 6.7e-44 */
    +LOAD.i128.ubo t1, t, 0x00000001 /* 1e-45 */, @r15
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r9:t0, r19, r9, r10
    +NOP t1
    *FMA.f32 r0:t0, r15, r11, r0
    +NOP t1
    *NOP t0
    +IADD.s32 r10:t1, 0x00000010 /* 2.2e-44 */, r2
    *NOP t0
    +IADD.s32 r14:t1, 0x00000020 /* 4.5e-44 */, r2
    *FMA.f32 r2:t0, r16, r11, r6
    +NOP t1
    *FMA.f32 r6:t0, r17, r11, r7
    +NOP t1
    *NOP t0
    +LOAD.i128.ubo t1, r10, 0x00000001 /* 1e-45 */, @r15
    .constants 0x000000200000001, 0x000000010000000
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r4:t0, r15, r11, r4
    +NOP t1
    *FMA.f32 r7:t0, r16, r11, r8
    +NOP t1
    *FMA.f32 r8:t0, r17, r11, r13
    +NOP t1
    *NOP t0
    +LOAD.i128.ubo t1, r14, 0x00000001 /* 1e-45 */, @r13
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r1:t0, r13, r11, r1
    +NOP t1
    *FMA.f32 r5:t0, r14, r11, r5
    +NOP t1
    *FMA.f32 r9:t0, r15, r11, r9
    +NOP t1
    *IMUL.i32 r3:t0, r3, 0x00000030 /* 6.7e-44 */
    +LOAD.i128.ubo t1, t, 0x00000001 /* 1e-45 */, @r13
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r0:t0, r13, r12, r0
    +NOP t1
    *FMA.f32 r2:t0, r14, r12, r2
    +NOP t1
    *NOP t0
    +IADD.s32 r10:t1, 0x00000010 /* 2.2e-44 */, r3
    *NOP t0
    +IADD.s32 r11:t1, 0x00000020 /* 4.5e-44 */, r3
    *FMA.f32 r3:t0, r15, r12, r6
    +NOP t1
    *NOP t0
    +LOAD.i128.ubo t1, r10, 0x00000001 /* 1e-45 */, @r13
    .constants 0x000000200000001, 0x000000010000000, 0x000000000000000
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r4:t0, r13, r12, r4
    +NOP t1
    *FMA.f32 r6:t0, r14, r12, r7
    +NOP t1
    *FMA.f32 r7:t0, r15, r12, r8
    +NOP t1
    *NOP t0
    +LOAD.i128.ubo t1, r11, 0x00000001 /* 1e-45 */, @r13
.clause ds(0) nbb attr ncph dwb(0)
    *FMA.f32 r8:t0, r15, r12, r9
    +NOP t1
    *NOP t0
    +LD_ATTR_IMM.f32.v3 t1, r61, r62, attribute_index:1, @r9
.clause ds(0) nbb ncph
    *FMA.f32 r1:t0, r13, r12, r1
    +NOP t1
    *FMA.f32 r5:t0, r14, r12, r5
    +NOP t1
    *FMA.f32 t0, r11, r3, #0.neg
    +NOP t1
    *FMA.f32 r2:t0, r10, r2, t0
    +NOP t1
.clause ds(0) nbb ncph next_attr
    *FMA.f32 r0:t0, r9, r0, r2
    +NOP t1
    *FMA.f32 t0, r11, r7, #0.neg
    +NOP t1
    *FMA.f32 t0, r10, r6, t0
    +NOP t1
    *FMA.f32 r2:t0, r9, r4, t0
    +NOP t1
    *FMA.f32 t0, r11, r8, #0.neg
    +NOP t1
    *FMA.f32 t0, r10, r5, t0
    +NOP t1
    *FMA.f32 r1:t0, r9, r1, t0
    +NOP t1
    *FMA.f32 r3:t0, t0, t0, #0.neg
    +NOP t1
.clause ds(0) nbb attr ncph next_store dwb(0)
    *FMA.f32 t0, r2, r2, r3
    +NOP t1
    *FMA.f32 t0, r0, r0, t0
    +NOP t1
    *NOP t0
    +FRSQ.f32 r3:t1, t0
    *FMA.f32 r0:t0, r0, t1, #0.neg
    +NOP t1
    *FMA.f32 r2:t0, r2, r3, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, r1, r3, #0.neg
    +MOV.i32 r3:t1, r0
    *NOP t0
    +MOV.i32 r4:t1, r2
    *MOV.i32 r5:t0, r1
    +LEA_ATTR_IMM.auto t1, r61, r62, attribute_index:1, @r0
.clause ds(0) eos store
    *NOP t0
    +ST_CVT.v3 t1, r0, r1, r2, @r3
.zero 112
