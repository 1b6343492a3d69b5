.clause ds(0) nbb load ncph dwb(0)
    *LSHIFT_OR.i32 t0, r60, #0, 0x00000002 /* 3e-45 */
    +NOP t1
    *NOP t0
    +IADD.s32 r0:t1, u0.w0, t0
    *NOP t0
    +ICMP.u32.gt t1, u0.w0, t1
    *NOP t0
    +IADD.s32 r1:t1, t1, u0.w1
    *NOP t0
    +LOAD.i32 t1, r0, t1, @r2
.clause ds(0) nbb ncph
    *LSHIFT_XOR.i32 r2:t0, r2, 0x3c1f09a7 /* 0.009706891 */, #0
    +NOP t1
.clause ds(0) nbb ncph next_store dwb(0)
    *IMUL.i32 t0, r2, 0x7a35d1cb /* 2.360152e35 */
    +IADD.s32 t1, t, 0x1b7740e5 /* 2.045233e-22 */
    .ports read(-, -, -) write(-, -) fau(k2, 0xf)
    *LSHIFT_XOR.i32 t0, t1, 0x91e4b62d /* -3.6084332e-28 */, #0
    +NOP t1
    *IMUL.i32 t0, t0, 0xc58f2a63 /* -4581.2983 */
    +IADD.s32 r2:t1, t, 0x68d30f19 /* 7.9735826e24 */
    *RSHIFT_OR.i32 t0, t1, #0, 0x0000000f /* 2.1e-44 */
    +NOP t1
    *LSHIFT_XOR.i32 t0, r2, t0, #0
    +NOP t1
    *IMUL.i32 t0, t0, 0x2f6b94d7 /* 2.1426004e-10 */
    +IADD.s32 t1, t, 0xe1095c3f /* -1.5836569e20 */
    *LSHIFT_XOR.i32 r2:t0, t1, 0x47ac8e51 /* 88348.63 */, #0
    +NOP t1
    .constants 0x7a35d1cb1b7740e, 0xc58f2a6368d30f1, 0x91e4b62d0000000, 0xe1095c3f2f6b94d, 0x47ac8e510000000, 0x400000000000000
.clause ds(0) eos store
    .ports read(r2, -, -) write(-, -) fau(k3, 0x1)
    *IMUL.i32 t0, r2, 0xb3d96f25 /* -1.0125067e-7 */
    +NOP t1
    *IMUL.i32 t0, r2, 0xecb79280 /* -1.775402e27 */
    +IADD.s32 t1, t0, 0x0d52a78b /* 6.491292e-31 */
    *RSHIFT_OR.i32 t0, t1, #0, 0x00000019 /* 3.5e-44 */
    +IADD.s32 t1, t0, 0xa953c580 /* -4.7022716e-14 */
    *LSHIFT_OR.i32 t0, t1, t0, #0
    +IADD.s32 t1, t, 0x5e80c3f1 /* 4.6392623e18 */
    *LSHIFT_XOR.i32 t0, t1, 0xf2361d49 /* -3.6071472e30 */, #0
    +NOP t1
    *IMUL.i32 t0, t0, 0x8417eb9d /* -1.7858153e-36 */
    +IADD.s32 r2:t1, t, 0xa9cb5273 /* -9.0293136e-14 */
    *NOP t0
    +STORE.i32 t1, r0, r1, @r2
    .constants 0xa953c5800000001, 0xecb792800d52a78, 0xa9cb52738417eb9, 0xb3d96f255e80c3f, 0xf2361d490000000, 0x000000000000000
