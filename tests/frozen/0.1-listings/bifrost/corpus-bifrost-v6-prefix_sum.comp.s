.clause ds(0) nbb load ncph next_store dwb(0)
    *LSHIFT_OR.i32 t0, r60, #0, 0x00000002 /* 3e-45 */
    +NOP t1
    *NOP t0
    +IADD.s32 r0:t1, u0.w0, t0
    *NOP t0
    +ICMP.u32.gt t1, u0.w0, t1
    *NOP t0
    +IADD.s32 t1, t1, u0.w1
    *NOP t0
    +LOAD.i32 t1, r0, t1, @r0
.clause ds(0) osrb nbb store ncph
    *NOP t0
    +U16_TO_U32 r1:t1, r55
    *LSHIFT_OR.i32 r2:t0, t1, #0, 0x00000002 /* 3e-45 */
    +STORE.i32.wls t1, t, 0x00000000 /* 0.0 */, @r0
.clause ds(0) nbb r_uncond ncph
    *NOP t0
    +MOV.i32 r0:t1, 0x00000001 /* 1e-45 */
clause_9:
.clause ds(0) osrb nbb r_uncond ncph next_barrier dwb(0, 1, 2, 3, 4, 5)
    *NOP t0
    +ICMP.u32.m1.ge t1, r0, u2.w1
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_14
.clause ds(0) nbb next_load dwb(0)
    *NOP t0
    +JUMP t1, clause_28
clause_14:
.clause ds(7) nbb barrier ncph dwb(7)
    *NOP t0
    +ICMP.u32.m1.ge r3:t1, r1, r0
    *NOP t0
    +BARRIER t1
.clause ds(0) nbb r_uncond ncph dwb(0)
    *NOP t0
    +BRANCHZ.i16.eq t1, r3.h0, clause_22
.clause ds(0) nbb r_uncond load next_barrier dwb(0, 1, 2, 3, 4, 5)
    *NOP t0
    +ISUB.s32 t1, r1, r0
    *LSHIFT_OR.i32 t0, t1, #0, 0x00000002 /* 3e-45 */
    +LOAD.i32.wls t1, t, 0x00000000 /* 0.0 */, @r3
    *NOP t0
    +JUMP t1, clause_23
clause_22:
.clause ds(0) nbb r_uncond ncph next_barrier dwb(0, 1, 2, 3, 4, 5)
    *NOP t0
    +MOV.i32 r3:t1, #0.x
clause_23:
.clause ds(7) nbb barrier ncph next_load dwb(0, 7)
    *NOP t0
    +BARRIER t1
.clause ds(0) nbb load ncph next_store dwb(0)
    *NOP t0
    +LOAD.i32.wls t1, r2, #0.x, @r4
.clause ds(0) nbb r_uncond store
    *NOP t0
    +IADD.s32 r3:t1, r4, r3
    *NOP t0
    +STORE.i32.wls t1, r2, #0.x, @r3
    *LSHIFT_OR.i32 r0:t0, r0, #0, 0x00000001 /* 1e-45 */
    +JUMP t1, clause_9
clause_28:
.clause ds(0) nbb load ncph next_store dwb(0)
    *LSHIFT_OR.i32 t0, r57, #0, 0x00000007 /* 1e-44 */
    +IADD.s32 r0:t1, t, r1
    *NOP t0
    +LOAD.i32.wls t1, r2, #0.x, @r1
.clause ds(0) eos store
    *LSHIFT_OR.i32 r0:t0, r0, #0, 0x00000002 /* 3e-45 */
    +NOP t1
    *NOP t0
    +IADD.s32 r1:t1, r1, u1.w0
    *NOP t0
    +IADD.s32 r0:t1, u0.w0, r0
    *NOP t0
    +ICMP.u32.gt t1, u0.w0, t1
    *NOP t0
    +IADD.s32 t1, t1, u0.w1
    *NOP t0
    +STORE.i32 t1, r0, t1, @r1
.zero 48
