.clause ds(0) nbb store ncph next_barrier dwb(0, 1, 2, 3, 4, 5)
    *U16_TO_U32 t0, r55.h1
    +U16_TO_U32 t1, r55
    *LSHIFT_OR.i32 t0, t0, #0, 0x00000003 /* 4e-45 */
    +IADD.s32 r0:t1, t, t1
    *NOP t0
    +MOV.i32 r1:t1, #0.x
    *LSHIFT_OR.i32 r0:t0, r0, #0, 0x00000002 /* 3e-45 */
    +STORE.i32.wls t1, t, 0x00000000 /* 0.0 */, @r1
    .constants 0x000000020000000, 0x000000030000000
.clause ds(7) osrb nbb barrier ncph next_tex dwb(7)
    *NOP t0
    +BARRIER t1
.clause ds(0) nbb tex ncph next_atomic dwb(0)
    *NOP t0
    +MOV.i32 r1:t1, #0.x
    *NOP t0
    +TEXC t1, r60, r61, 0xf4186800 /* -4.829947e31 */, @r1
.clause ds(0) nbb atomic ncph next_atomic dwb(0)
    *FMA.f32 t0, r3, 0x40933333 /* 4.6 */, #0.neg
    +NOP t1
    .ports read(r2, -, -) write(-, -) fau(k0, 0x3)
    *FMA.f32 t0, r2, 0x42340000 /* 45.0 */, t0
    +NOP t1
    .ports read(r1, -, -) write(-, -) fau(k1, 0x2)
    *FMA.f32 t0, r1, 0x41566666 /* 13.4 */, t0
    +F32_TO_U32.rtz r1:t1, t
    *LSHIFT_OR.i32 t0, t1, #0, 0x00000002 /* 3e-45 */
    +NOP t1
    *SEG_ADD.wls t0, t0
    +SEG_ADD.wls t1, #0.x
    *ATOM_C1_RETURN.i32.ainc t0, t0, t1
    +ATOM_CX t1, t0, t1, #0.y, @r2
    .constants 0x423400004093333, 0x415666660000000, 0x400000000000000
.clause ds(0) nbb atomic ncph next_barrier dwb(0, 1, 2, 3, 4, 5)
    *NOP t0
    +IADD.s32 r2:t1, r1, 0xffffffe0 /* nan(0xffffffe0) */
    *SEG_ADD.wls r3:t0, 0x00000100 /* 3.59e-43 */
    +SEG_ADD.wls t1, 0x00000000 /* 0.0 */
    *ATOM_C_RETURN.i32.asmax t0, t0, t1, r2
    +ATOM_CX t1, t0, t1, r2, @r2
    .constants 0x000001000000000, 0xffffffe00000000, 0x000000000000000
.clause ds(7) nbb barrier ncph next_load dwb(0, 7)
    *NOP t0
    +BARRIER t1
.clause ds(0) nbb load ncph next_atomic dwb(0)
    *NOP t0
    +IADD.s32 r2:t1, 0x00000024 /* 5e-44 */, r0
    *NOP t0
    +LOAD.i32.wls t1, r0, #0.x, @r0
.clause ds(0) nbb atomic ncph next_atomic dwb(0)
    *NOP t0
    +IADD.s32 r2:t1, u0.w0, r2
    *NOP t0
    +ICMP.u32.gt t1, u0.w0, t1
    *MOV.i32 r4:t0, r0
    +IADD.s32 t1, t1, u0.w1
    *ATOM_C_RETURN.i32.aadd t0, r2, t1, t0
    +ATOM_CX t1, r2, t1, t0, @r4
.clause ds(0) nbb atomic ncph next_atomic dwb(0)
    *NOP t0
    +MOV.i32 t1, 0x00000004 /* 6e-45 */
    *NOP t0
    +IADD.s32 r2:t1, u0.w0, t1
    *ATOM_POST.i32.aadd r0:t0, r4, r5
    +ICMP.u32.gt t1, u0.w0, t1
    *MOV.i32 r4:t0, r1
    +IADD.s32 t1, t1, u0.w1
    *ATOM_C_RETURN.i32.aumin t0, r2, t1, t0
    +ATOM_CX t1, r2, t1, t0, @r4
.clause ds(0) nbb atomic ncph next_atomic dwb(0)
    *NOP t0
    +MOV.i32 t1, 0x00000008 /* 1.1e-44 */
    *NOP t0
    +IADD.s32 r3:t1, u0.w0, t1
    *ATOM_POST.i32.aumin r2:t0, r4, r5
    +ICMP.u32.gt t1, u0.w0, t1
    *MOV.i32 r5:t0, r1
    +IADD.s32 t1, t1, u0.w1
    *ATOM_C_RETURN.i32.aumax t0, r3, t1, t0
    +ATOM_CX t1, r3, t1, t0, @r5
.clause ds(0) nbb atomic ncph next_atomic dwb(0)
    *ATOM_POST.i32.aumax t0, r5, r6
    +NOP t1
    *NOP t0
    +IADD.s32 t1, r2, t0
    *NOP t0
    +IADD.s32 r0:t1, r0, t1
    *NOP t0
    +MOV.i32 t1, 0x0000000c /* 1.7e-44 */
    *NOP t0
    +IADD.s32 r2:t1, u0.w0, t1
    *NOP t0
    +ICMP.u32.gt t1, u0.w0, t1
    *MOV.i32 r4:t0, r0
    +IADD.s32 t1, t1, u0.w1
    *ATOM_C_RETURN.i32.aor t0, r2, t1, t0
    +ATOM_CX t1, r2, t1, t0, @r4
.clause ds(0) nbb atomic ncph next_atomic dwb(0)
    *NOP t0
    +MOV.i32 t1, 0x00000010 /* 2.2e-44 */
    *NOP t0
    +IADD.s32 r2:t1, u0.w0, t1
    *NOP t0
    +ICMP.u32.gt t1, u0.w0, t1
    *MOV.i32 r4:t0, r0
    +IADD.s32 t1, t1, u0.w1
    *ATOM_C_RETURN.i32.aand t0, r2, t1, t0
    +ATOM_CX t1, r2, t1, t0, @r4
.clause ds(0) nbb atomic ncph next_load dwb(0)
    *NOP t0
    +MOV.i32 t1, 0x00000014 /* 2.8e-44 */
    *NOP t0
    +IADD.s32 r2:t1, u0.w0, t1
    *NOP t0
    +ICMP.u32.gt t1, u0.w0, t1
    *MOV.i32 r4:t0, r0
    +IADD.s32 t1, t1, u0.w1
    *ATOM_C_RETURN.i32.axor t0, r2, t1, t0
    +ATOM_CX t1, r2, t1, t0, @r4
.clause ds(0) nbb load ncph next_atomic dwb(0)
    *NOP t0
    +LOAD.i32.wls t1, 0x00000100 /* 3.59e-43 */, 0x00000000 /* 0.0 */, @r2
.clause ds(0) nbb atomic ncph next_load dwb(0)
    *NOP t0
    +MOV.i32 t1, 0x0000001c /* 3.9e-44 */
    *NOP t0
    +IADD.s32 r3:t1, u0.w0, t1
    *NOP t0
    +ICMP.u32.gt t1, u0.w0, t1
    *NOP t0
    +IADD.s32 t1, t1, u0.w1
    *ATOM_C_RETURN.i32.asmin t0, r3, t1, r2
    +ATOM_CX t1, r3, t1, r2, @r2
.clause ds(0) nbb load ncph next_atomic dwb(0)
    *NOP t0
    +LOAD.i32.wls t1, 0x00000100 /* 3.59e-43 */, 0x00000000 /* 0.0 */, @r2
.clause ds(0) nbb atomic ncph next_atomic dwb(0)
    *NOP t0
    +MOV.i32 t1, 0x00000020 /* 4.5e-44 */
    *NOP t0
    +IADD.s32 r3:t1, u0.w0, t1
    *NOP t0
    +ICMP.u32.gt t1, u0.w0, t1
    *NOP t0
    +IADD.s32 t1, t1, u0.w1
    *ATOM_C_RETURN.i32.asmax t0, r3, t1, r2
    +ATOM_CX t1, r3, t1, r2, @r2
.clause ds(0) nbb atomic ncph dwb(0)
    *NOP t0
    +MOV.i32 t1, 0x00000018 /* 3.4e-44 */
    *NOP t0
    +IADD.s32 r2:t1, u0.w0, t1
    *MOV.i32 r4:t0, r0
    +ICMP.u32.gt t1, u0.w0, t1
    *MOV.i32 r5:t0, #0
    +IADD.s32 t1, t1, u0.w1
    *NOP t0
    +ACMPXCHG.i32 t1, r2, t1, @r4
.clause ds(0) nbb r_uncond dwb(0)
    *NOP t0
    +ICMP.i32.m1.eq t1, r4, #0.x
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, #0.x
.clause ds(0) nbb atomic ncph next_store dwb(0)
    *NOP t0
    +MOV.i32 r0:t1, r1
    *NOP t0
    +AXCHG.i32 t1, u0.w0, u0.w1, @r0
.clause ds(0) eos store
    *NOP t0
    +MOV.i32 t1, 0x00000124 /* 4.09e-43 */
    *NOP t0
    +IADD.s32 r1:t1, u0.w0, t1
    *NOP t0
    +ICMP.u32.gt t1, u0.w0, t1
    *NOP t0
    +IADD.s32 t1, t1, u0.w1
    *NOP t0
    +STORE.i32 t1, r1, t1, @r0
    *NOP t0
    +JUMP t1, #0.x
.zero 48
