.clause ds(0) osrb nbb r_uncond load ncph
    *IMUL.i32 r0:t0, r60, 0x00000030 /* 6.7e-44 */
    +NOP t1
    *MOV.i32 r4:t0, #0
    +IADD.s32 r1:t1, u0.w0, t0
    *MOV.i32 r5:t0, #0
    +ICMP.u32.gt t1, u0.w0, t1
    *MOV.i32 r6:t0, #0
    +IADD.s32 t1, t1, u0.w1
    *MOV.i32 r7:t0, #0
    +LOAD.i96 t1, r1, t1, @r1
clause_4:
.clause ds(0) nbb ncph
    *NOP t0
    +U16_TO_U32 r8:t1, u1.w0
    *IMUL.i32 r9:t0, t1, 0x0000aaab /* 6.1224e-41 */
    +NOP t1
    .ports read(r8, -, -) write(r9, -) fau(k0, 0xb)
    *IMUL.i32 r10:t0, r8, 0xaaaaaaab /* -3.031649e-13 */
    +NOP t1
    *NOP t0
    +U16_TO_U32 r11:t1, u1.w0.h1
    *NOP t0
    +ICMP.u32.gt r9:t1, r9, r10
    .constants 0xaaaaaaab0000aaa
.clause ds(0) nbb r_uncond ncph next_load dwb(0)
    *IMUL.i32 t0, r11, 0x0000aaaa /* 6.1223e-41 */
    +IADD.s32 r9:t1, t, r9
    .ports read(r10, r11, -) write(-, r9) fau(k0, 0xa)
    *IMUL.i32 t0, r11, 0xaaab0000 /* -3.0375702e-13 */
    +IADD.s32 t1, r10, t
    *IMUL.i32 t0, r8, 0x0000aaaa /* 6.1223e-41 */
    +ICMP.u32.gt r10:t1, r10, t1
    *U16_TO_U32 t0, t0.h1
    +IADD.s32 t1, r9, t
    .ports read(r10, r11, -) write(-, -) fau(k2, 0x5)
    *IMUL.i32 t0, r11, 0x0000aaab /* 6.1224e-41 */
    +IADD.s32 t1, t1, r10
    *U16_TO_U32 t0, t0.h1
    +IADD.s32 t1, t1, t
    .ports read(r7, -, -) write(-, -) fau(k2, 0x5)
    *RSHIFT_OR.i32 t0, t1, #0, 0x00000005 /* 7e-45 */
    +ICMP.s32.m1.ge t1, r7, t
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_17
    .constants 0xaaab00000000aaa, 0x400000900000000, 0x0000aaab0000000
.clause ds(0) nbb next_load dwb(0)
    *NOP t0
    +JUMP t1, clause_49
clause_17:
.clause ds(0) nbb load ncph next_store dwb(0)
    *NOP t0
    +U16_TO_U32 t1, r55
    *LSHIFT_OR.i32 r9:t0, t1, #0, 0x00000004 /* 6e-45 */
    +IADD.s32 t1, r7, t1
    .ports read(-, -, -) write(r9, -) fau(k0, 0x4)
    *IMUL.i32 t0, t1, 0x00000030 /* 6.7e-44 */
    +NOP t1
    *NOP t0
    +IADD.s32 r8:t1, u0.w0, t0
    *NOP t0
    +ICMP.u32.gt t1, u0.w0, t1
    *NOP t0
    +IADD.s32 t1, t1, u0.w1
    *NOP t0
    +LOAD.i128 t1, r8, t1, @r10
    .constants 0x000000300000000, 0x000000000000000
.clause ds(0) nbb store ncph next_barrier dwb(0, 1, 2, 3, 4, 5)
    *NOP t0
    +STORE.i128.wls t1, r9, #0.x, @r10
.clause ds(7) nbb barrier ncph dwb(7)
    *NOP t0
    +BARRIER t1
.clause ds(0) nbb r_uncond ncph
    *NOP t0
    +MOV.i32 r8:t1, #0.x
clause_26:
.clause ds(0) osrb nbb r_uncond ncph next_load dwb(0)
    *NOP t0
    +ICMP.s32.m1.ge t1, r8, 0x00000040 /* 9e-44 */
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_31
    .constants 0x400000500000004, 0x000000000000000
.clause ds(0) nbb next_barrier dwb(0, 1, 2, 3, 4, 5)
    *NOP t0
    +JUMP t1, clause_45
clause_31:
.clause ds(0) nbb load ncph next_load dwb(0)
    *LSHIFT_OR.i32 r9:t0, r8, #0, 0x00000004 /* 6e-45 */
    +LOAD.i128.wls t1, t, 0x00000000 /* 0.0 */, @r10
.clause ds(0) nbb load ncph dwb(0)
    *NOP t0
    +LOAD.i96.wls t1, r9, #0.x, @r9
.clause ds(0) nbb ncph
    *NOP t0
    +FADD.f32 r9:t1, r9, r1.neg
    *FMA.f32 t0, t1, t1, 0x3c23d70a /* 0.01 */
    +FADD.f32 r10:t1, r10, r2.neg
    *FMA.f32 r12:t0, t1, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 r11:t1, r11, r3.neg
    *FMA.f32 r12:t0, t1, t1, r12
    +NOP t1
.clause ds(0) nbb r_uncond
    *NOP t0
    +FRSQ.f32 r12:t1, r12
    *FMA.f32 t0, r13, t1, #0.neg
    +NOP t1
    *FMA.f32 t0, t0, r12, #0.neg
    +NOP t1
    *FMA.f32 r12:t0, t0, r12, #0.neg
    +NOP t1
    *FMA.f32 r6:t0, r11, t0, r6
    +NOP t1
    *FMA.f32 r5:t0, r10, r12, r5
    +NOP t1
    .ports read(r8, -, -) write(r5, -) fau(k1, 0x1)
    *NOP t0
    +IADD.s32 r8:t1, r8, 0x00000001 /* 1e-45 */
    .ports read(r9, r12, r4) write(-, r8) fau(k1, 0x1)
    *FMA.f32 r4:t0, r9, r12, r4
    +JUMP t1, clause_26
    .constants 0x000000000000000, 0x4fffff400000000, 0x000000000000000
clause_45:
.clause ds(7) nbb barrier ncph dwb(7)
    *NOP t0
    +BARRIER t1
.clause ds(0) osrb nbb r_uncond
    *NOP t0
    +IADD.s32 r7:t1, r7, 0x00000040 /* 9e-44 */
    *NOP t0
    +JUMP t1, clause_4
    .constants 0x4ffffd600000004, 0x000000000000000
clause_49:
.clause ds(0) nbb load ncph next_store dwb(0)
    *NOP t0
    +IADD.s32 t1, 0x00000010 /* 2.2e-44 */, r0
    *NOP t0
    +IADD.s32 r1:t1, u0.w0, t1
    *NOP t0
    +ICMP.u32.gt t1, u0.w0, t1
    *NOP t0
    +IADD.s32 r2:t1, t1, u0.w1
    *NOP t0
    +LOAD.i96 t1, r1, t1, @r7
.clause ds(0) osrb nbb store ncph next_load dwb(0)
    *FMA.f32 r3:t0, r4, u1.w1, r7
    +NOP t1
    *FMA.f32 r4:t0, r5, u1.w1, r8
    +NOP t1
    *FMA.f32 r5:t0, r6, u1.w1, r9
    +NOP t1
    *NOP t0
    +STORE.i96 t1, r1, r2, @r3
.clause ds(0) nbb load ncph next_store dwb(0)
    *NOP t0
    +IADD.s32 t1, 0x00000020 /* 4.5e-44 */, r0
    *NOP t0
    +IADD.s32 r1:t1, u0.w0, t1
    *NOP t0
    +ICMP.u32.gt t1, u0.w0, t1
    *NOP t0
    +IADD.s32 r2:t1, t1, u0.w1
    *NOP t0
    +LOAD.i64 t1, r1, t1, @r3
.clause ds(0) nbb store ncph next_load dwb(0)
    *FMA.f32 r3:t0, r3, 0x3f7ae148 /* 0.98 */, #0.neg
    +NOP t1
    *FMA.f32 r4:t0, r4, 0x3f7ae148 /* 0.98 */, #0.neg
    +NOP t1
    *NOP t0
    +STORE.i64 t1, r1, r2, @r3
.clause ds(0) nbb load ncph next_store dwb(0)
    *NOP t0
    +IADD.s32 t1, 0x0000001c /* 3.9e-44 */, r0
    *NOP t0
    +IADD.s32 r0:t1, u0.w0, t1
    *NOP t0
    +ICMP.u32.gt t1, u0.w0, t1
    *NOP t0
    +IADD.s32 r1:t1, t1, u0.w1
    *NOP t0
    +LOAD.i32 t1, r0, t1, @r2
.clause ds(0) eos store
    *NOP t0
    +FADD.f32 r2:t1, r2, u1.w1
    *NOP t0
    +STORE.i32 t1, r0, r1, @r2
.zero 96
