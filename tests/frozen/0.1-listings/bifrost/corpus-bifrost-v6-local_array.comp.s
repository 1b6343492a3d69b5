.clause ds(0) nbb r_uncond ncph
    *IMUL.i32 r0:t0, r60, u1.w0
    +NOP t1
    *NOP t0
    +MOV.i32 r1:t1, #0.x
clause_2:
.clause ds(0) osrb nbb r_uncond ncph next_load dwb(0)
    *NOP t0
    +ICMP.s32.m1.ge t1, r1, u1.w0
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_7
.clause ds(0) osrb nbb next_load dwb(0)
    *NOP t0
    +JUMP t1, clause_27
clause_7:
.clause ds(0) osrb nbb r_uncond load ncph next_load dwb(0)
    *NOP t0
    +IADD.s32 t1, r0, r1
    *LSHIFT_OR.i32 t0, t1, #0, 0x00000004 /* 6e-45 */
    +NOP t1
    *NOP t0
    +IADD.s32 r2:t1, u0.w0, t0
    *NOP t0
    +ICMP.u32.gt t1, u0.w0, t1
    *NOP t0
    +IADD.s32 t1, t1, u0.w1
    *MOV.i32 r6:t0, r1
    +LOAD.i128 t1, r2, t1, @r2
clause_12:
.clause ds(0) nbb load ncph dwb(0)
    *LSHIFT_OR.i32 r8:t0, r6, #0, 0x00000004 /* 6e-45 */
    +IADD.s32 t1, t, 0xfffffff0 /* nan(0xfffffff0) */
    *NOP t0
    +LOAD.i128.tl t1, t1, #0.x, @r9
    .constants 0xfffffff00000000, 0x000000000000000
.clause ds(0) nbb r_uncond ncph next_store dwb(0)
    *NOP t0
    +IADD.s32 r7:t1, r6, 0xffffffff /* nan(0xffffffff) */
    *FCMP.f32.lt.m1 t0, r5, r12
    +ICMP.s32.m1.gt t1, r6, #0.x
    *NOP t0
    +MUX.i32 t1, #0.x, t0, t1
    .ports read(-, -, -) write(-, -) fau(k0, 0xf)
    *LSHIFT_OR.i32 t0, #0, t1.not, #0
    +BRANCHZ.i16.eq t1, t.h0, clause_21
    .constants 0x40000060fffffff, 0x000000000000000
.clause ds(0) nbb next_store dwb(0)
    *NOP t0
    +JUMP t1, clause_24
clause_21:
.clause ds(0) osrb nbb r_uncond store next_load dwb(0)
    *NOP t0
    +STORE.i128.tl t1, r8, #0.x, @r9
    *MOV.i32 r6:t0, r7
    +JUMP t1, clause_12
clause_24:
.clause ds(0) nbb r_uncond store
    *NOP t0
    +IADD.s32 r1:t1, r1, 0x00000001 /* 1e-45 */
    *NOP t0
    +STORE.i128.tl t1, r8, #0.x, @r2
    .ports read(-, -, -) write(-, -) fau(k0, 0x1)
    *NOP t0
    +JUMP t1, clause_2
    .constants 0x0ffffea00000000
clause_27:
.clause ds(0) nbb load ncph next_store dwb(0)
    .ports read(-, -, -) write(-, -) fau(k0, 0x1)
    *NOP t0
    +MOV.i32 t1, 0xffffffff /* nan(0xffffffff) */
    *CSEL.s32.gt t0, u1.w0, t1, u1.w0, t1
    +NOP t1
    *CSEL.s32.gt r1:t0, 0x00000001 /* 1e-45 */, t0, t0, 0x00000001 /* 1e-45 */
    +NOP t1
    *NOP t0
    +IABS.s32 t1, u1.w0
    *RSHIFT_OR.i32 t0, t1, #0, 0x00000001 /* 1e-45 */
    +NOP t1
    *IMUL.i32 t0, r1, t0
    +NOP t1
    *LSHIFT_OR.i32 t0, t0, #0, 0x00000004 /* 6e-45 */
    +LOAD.i128.tl t1, t, 0x00000000 /* 0.0 */, @r1
    .constants 0xffffffff0000000, 0x000000040000000
.clause ds(0) eos store
    *LSHIFT_OR.i32 t0, r0, #0, 0x00000004 /* 6e-45 */
    +NOP t1
    *NOP t0
    +IADD.s32 r0:t1, u0.w0, t0
    *NOP t0
    +ICMP.u32.gt t1, u0.w0, t1
    *NOP t0
    +IADD.s32 t1, t1, u0.w1
    *NOP t0
    +STORE.i128 t1, r0, t1, @r1
.zero 64
