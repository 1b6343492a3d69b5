.clause ds(0) nbb load ncph dwb(0)
    *LSHIFT_OR.i32 r0:t0, r60, #0, 0x00000004 /* 6e-45 */
    +NOP t1
    *NOP t0
    +IADD.s32 r1:t1, u0.w0, t0
    *NOP t0
    +ICMP.u32.gt t1, u0.w0, t1
    *NOP t0
    +IADD.s32 r2:t1, t1, u0.w1
    *NOP t0
    +LOAD.i128 t1, r1, t1, @r3
.clause ds(0) nbb ncph
    *U16_TO_U32 r7:t0, r5
    +U16_TO_U32 r8:t1, r6
    *IMUL.i32 r11:t0, t0, t1
    +U16_TO_U32 r10:t1, r6.h1
    *IMUL.i32 r7:t0, r7, t1
    +U16_TO_U32 r9:t1, r5.h1
    *IMUL.i32 r8:t0, t1, r8
    +NOP t1
    *IMUL.i32 r9:t0, r9, r10
    +NOP t1
.clause ds(0) nbb ncph
    *MKVEC.v2i16 t0, #0, r7
    +IADD.s32 r10:t1, r11, t
    *NOP t0
    +ICMP.u32.gt t1, r11, t1
    *U16_TO_U32 t0, r7.h1
    +IADD.s32 t1, r9, t1
    *NOP t0
    +IADD.s32 r7:t1, t1, t0
    *MKVEC.v2i16 t0, #0, r8
    +IADD.s32 t1, r10, t
    *NOP t0
    +ICMP.u32.gt r9:t1, r10, t1
    *LSHIFT_OR.i32 t0, #0, r4.not, #0
    +ICMP.s32.m1.gt t1, #0.x, r4
    *NOP t0
    +MUX.i32 r10:t1, r4, t0, t1
.clause ds(0) nbb ncph next_store dwb(0)
    *NOP t0
    +IADD.s32 r7:t1, r7, r9
    *CLZ.u32 t0, r10
    +ISUB.s32 t1, 0x0000001f /* 4.3e-44 */, t
    *POPCOUNT.i32 t0, r3
    +IADD.s32 r9:t1, t, t1
    *NOP t0
    +ISUB.s32 t1, #0.x, r5
    *LSHIFT_AND.i32 t0, r5, t1, #0
    +NOP t1
    *CLZ.u32 t0, t0
    +ISUB.s32 r10:t1, 0x0000001f /* 4.3e-44 */, t
    *CLZ.u32 t0, r6
    +ISUB.s32 t1, 0x0000001f /* 4.3e-44 */, t
    *NOP t0
    +ISUB.s32 r10:t1, r10, t1
.clause ds(0) osrb nbb store ncph
    *BITREV.i32 r11:t0, r6
    +MKVEC.v2i16 t1, #0.x, r3
    *ARSHIFT.i32 r12:t0, t1, #0, 0x00000015 /* 3e-44 */
    +NOP t1
    *NOP t0
    +STORE.i128 t1, r1, r2, @r9
    *NOP t0
    +IADD.s32 r1:t1, r3, r4
    *NOP t0
    +ISUB.s32 t1, r5, r6
    *LSHIFT_XOR.i32 r2:t0, r1, t1, #0
    +NOP t1
    *U16_TO_U32 t0, r8.h1
    +IADD.s32 r7:t1, r7, t
    *NOP t0
    +ICMP.u32.gt r1:t1, r3, r1
.clause ds(0) nbb ncph
    *NOP t0
    +IADD.s32 r1:t1, r2, r1
    *IMUL.i32 r8:t0, r5, r6
    +ICMP.u32.gt t1, r6, r5
    *NOP t0
    +ISUB.s32 r1:t1, r1, t1
    *LSHIFT_XOR.i32 r2:t0, r7, r8, #0
    +ICMP.s32.m1.gt r7:t1, #0.x, r3
    *NOP t0
    +ICMP.s32.m1.gt t1, #0.x, r6
    *LSHIFT_XOR.i32 r7:t0, r7, t1, #0
    +IABS.s32 r8:t1, r3
    *U16_TO_U32 r10:t0, t1
    +IABS.s32 r9:t1, r6
    *NOP t0
    +U16_TO_U32 r11:t1, t1
.clause ds(0) nbb ncph
    *IMUL.i32 r13:t0, r10, r11
    +U16_TO_U32 r12:t1, r9.h1
    *IMUL.i32 r10:t0, r10, t1
    +U16_TO_U32 r8:t1, r8.h1
    *IMUL.i32 r11:t0, t1, r11
    +NOP t1
    *IMUL.i32 r8:t0, r8, r12
    +NOP t1
    *MKVEC.v2i16 t0, #0, r10
    +IADD.s32 r12:t1, r13, t
    *NOP t0
    +ICMP.u32.gt t1, r13, t1
    *NOP t0
    +IADD.s32 t1, r8, t1
    *U16_TO_U32 t0, r10.h1
    +IADD.s32 r8:t1, t1, t
.clause ds(0) nbb ncph
    *MKVEC.v2i16 t0, #0, r11
    +IADD.s32 r10:t1, r12, t
    *NOP t0
    +ICMP.u32.gt t1, r12, t1
    *NOP t0
    +IADD.s32 t1, r8, t1
    *U16_TO_U32 t0, r11.h1
    +IADD.s32 r8:t1, t1, t
    *LSHIFT_OR.i32 t0, #0, r10.not, #0
    +IADD.s32 t1, t, 0x00000001 /* 1e-45 */
    *NOP t0
    +ICMP.u32.gt t1, t0, t1
    *LSHIFT_OR.i32 t0, #0, r8.not, #0
    +IADD.s32 t1, t, t1
    *NOP t0
    +MUX.i32 r7:t1, r8, t1, r7
.clause ds(0) nbb ncph
    *NOP t0
    +U32_TO_F32 t1, r4
    *NOP t0
    +FRCP.f32 t1, t1
    *FMA.f32 t0, t1, 0x4f7ffffe /* 4294966800.0 */, #0.neg
    +F32_TO_U32.rtz r8:t1, t
    *IMUL.i32 t0, r4, t1
    +ISUB.s32 r10:t1, #0.x, t
    *U16_TO_U32 r11:t0, r8
    +U16_TO_U32 r12:t1, t1
    *IMUL.i32 r14:t0, t0, t1
    +U16_TO_U32 r10:t1, r10.h1
    *IMUL.i32 r11:t0, r11, t1
    +NOP t1
    *NOP t0
    +U16_TO_U32 r13:t1, r8.h1
.clause ds(0) nbb ncph
    *IMUL.i32 r12:t0, r13, r12
    +NOP t1
    *IMUL.i32 r10:t0, r13, r10
    +NOP t1
    *MKVEC.v2i16 t0, #0, r11
    +IADD.s32 r13:t1, r14, t
    *NOP t0
    +ICMP.u32.gt t1, r14, t1
    *NOP t0
    +IADD.s32 t1, r10, t1
    *U16_TO_U32 t0, r11.h1
    +IADD.s32 r10:t1, t1, t
    *MKVEC.v2i16 t0, #0, r12
    +IADD.s32 t1, r13, t
    *NOP t0
    +ICMP.u32.gt r11:t1, r13, t1
.clause ds(0) nbb ncph
    *NOP t0
    +IADD.s32 t1, r10, r11
    *U16_TO_U32 t0, r12.h1
    +IADD.s32 t1, t1, t
    *NOP t0
    +IADD.s32 r8:t1, r8, t1
    *U16_TO_U32 r10:t0, r3
    +U16_TO_U32 r11:t1, t1
    *IMUL.i32 r13:t0, t0, t1
    +U16_TO_U32 r8:t1, r8.h1
    *IMUL.i32 r10:t0, r10, t1
    +U16_TO_U32 r12:t1, r3.h1
    *IMUL.i32 r11:t0, t1, r11
    +NOP t1
    *IMUL.i32 r8:t0, r12, r8
    +NOP t1
.clause ds(0) nbb ncph
    *MKVEC.v2i16 t0, #0, r10
    +IADD.s32 r12:t1, r13, t
    *NOP t0
    +ICMP.u32.gt t1, r13, t1
    *NOP t0
    +IADD.s32 t1, r8, t1
    *U16_TO_U32 t0, r10.h1
    +IADD.s32 r8:t1, t1, t
    *MKVEC.v2i16 t0, #0, r11
    +IADD.s32 t1, r12, t
    *NOP t0
    +ICMP.u32.gt t1, r12, t1
    *NOP t0
    +IADD.s32 t1, r8, t1
    *U16_TO_U32 t0, r11.h1
    +IADD.s32 r8:t1, t1, t
.clause ds(0) nbb ncph next_store dwb(0)
    *IMUL.i32 t0, r8, r4
    +NOP t1
    *NOP t0
    +ISUB.s32 r10:t1, r3, t0
    *NOP t0
    +ICMP.u32.m1.ge r11:t1, t1, r4
    *CSEL.i32.eq t0, t1, #0, #0, 0x00000001 /* 1e-45 */
    +IADD.s32 r8:t1, r8, t
    *NOP t0
    +ISUB.s32 t1, r10, r4
    *NOP t0
    +MUX.i32 r10:t1, r10, t1, r11
    *NOP t0
    +MOV.i32 r12:t1, r1
    *NOP t0
    +MOV.i32 r13:t1, r2
.clause ds(0) osrb nbb store ncph next_store dwb(0)
    *LSHIFT_AND.i32 r1:t0, r3, r4, #0
    +ICMP.u32.ge t1, r10, r4
    *MOV.i32 r14:t0, r7
    +IADD.s32 t1, r8, t1
    *NOP t0
    +MOV.i32 r15:t1, t1
    *LSHIFT_OR.i32 r2:t0, r5, r6, #0
    +IADD.s32 t1, r0, 0x00000400 /* 1.435e-42 */
    *LSHIFT_OR.i32 t0, #0, r5.not, #0
    +IADD.s32 r10:t1, u0.w0, t1
    *LSHIFT_AND.i32 r7:t0, r3, t0, #0
    +ICMP.u32.gt t1, u0.w0, t1
    *LSHIFT_XOR.i32 r8:t0, r4, r6, #0
    +IADD.s32 t1, t1, u0.w1
    *NOP t0
    +STORE.i128 t1, r10, t1, @r12
.clause ds(0) nbb store ncph next_store dwb(0)
    *LSHIFT_OR.i32 t0, #0, r1.not, #0
    +MOV.i32 r12:t1, t
    *LSHIFT_OR.i32 t0, #0, r2.not, #0
    +MOV.i32 r13:t1, t
    *LSHIFT_OR.i32 t0, #0, r8.not, #0
    +MOV.i32 r14:t1, r7
    *MOV.i32 r15:t0, t0
    +IADD.s32 t1, r0, 0x00000800 /* 2.87e-42 */
    *CSEL.s32.gt t0, r3, r4, r3, r4
    +IADD.s32 r10:t1, u0.w0, t1
    *ARSHIFT.i32 r1:t0, t0, #0, r5
    +ICMP.u32.gt t1, u0.w0, t1
    *CSEL.u32.gt r2:t0, r6, r3, r3, r6
    +IADD.s32 t1, t1, u0.w1
    *NOP t0
    +STORE.i128 t1, r10, t1, @r12
.clause ds(0) eos store
    *RSHIFT_OR.i32 t0, r2, #0, r4
    +MOV.i32 r6:t1, r1
    *LSHIFT_OR.i32 t0, r9, #0, r3
    +MOV.i32 r7:t1, t0
    *CSEL.s32.gt t0, r5, 0xffffffd8 /* nan(0xffffffd8) */, r5, 0xffffffd8 /* nan(0xffffffd8) */
    +MOV.i32 r8:t1, t0
    *CSEL.s32.gt r5:t0, 0x000003e8 /* 1.401e-42 */, t0, t0, 0x000003e8 /* 1.401e-42 */
    +IADD.s32 t1, r0, 0x00000c00 /* 4.305e-42 */
    *LSHIFT_OR.i32 t0, #0, r3.not, #0
    +IADD.s32 r0:t1, u0.w0, t1
    *LSHIFT_OR.i32 t0, r5, t0, #0
    +ICMP.u32.gt t1, u0.w0, t1
    *MOV.i32 r9:t0, t0
    +IADD.s32 t1, t1, u0.w1
    *NOP t0
    +STORE.i128 t1, r0, t1, @r6
    .constants 0x00000c00000003e, 0xffffffd80000000, 0x000000000000000
.zero 16
