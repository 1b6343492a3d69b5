.clause ds(0) nbb r_uncond load ncph dwb(0)
    *NOP t0
    +MOV.i32 t1, u1.w0
    *LSHIFT_OR.i32 t0, r60, #0, 0x00000002 /* 3e-45 */
    +ICMP.i32.m1.eq r0:t1, 0x00000000 /* 0.0 */, t1
    *NOP t0
    +IADD.s32 r1:t1, u0.w0, t0
    *NOP t0
    +ICMP.u32.gt t1, u0.w0, t1
    *NOP t0
    +IADD.s32 r2:t1, t1, u0.w1
    *NOP t0
    +LOAD.i32 t1, r1, t1, @r3
    *NOP t0
    +BRANCHZ.i16.eq t1, r0.h0, clause_10
    .constants 0x400000a00000000, 0x000000020000000
.clause ds(0) eos store
    *FMA.f32 t0, r3.abs, 0x3fabc6a8 /* 1.342 */, 0xbf9bc6a8 /* -1.217 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x401e6666 /* 2.475 */, 0xbf018937 /* -0.506 */
    +NOP t1
    *NOP t0
    +STORE.i32 t1, r1, r2, @r0
    *NOP t0
    +JUMP t1, #0.x
    .constants 0xbf9bc6a83fabc6a, 0xbf018937401e666
clause_10:
.clause ds(0) nbb r_uncond ncph dwb(0)
    *NOP t0
    +MOV.i32 t1, u1.w0
    *NOP t0
    +ICMP.i32.m1.eq t1, 0x00000001 /* 1e-45 */, t1
    .ports read(-, -, -) write(-, -) fau(k0, 0x1)
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_18
    .constants 0x000000800000000
.clause ds(0) eos store
    *FMA.f32 t0, r3.abs, 0x3ffef9db /* 1.992 */, 0xbf3d2f1b /* -0.739 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x401178d5 /* 2.273 */, 0xbf92b021 /* -1.146 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x3fa26e98 /* 1.269 */, 0xbe6f9db2 /* -0.234 */
    +NOP t1
    *NOP t0
    +STORE.i32 t1, r1, r2, @r0
    *NOP t0
    +JUMP t1, #0.x
    .constants 0xbf3d2f1b3ffef9d, 0xbf92b021401178d, 0xbe6f9db23fa26e9
clause_18:
.clause ds(0) nbb r_uncond ncph dwb(0)
    *NOP t0
    +MOV.i32 t1, u1.w0
    *NOP t0
    +ICMP.i32.m1.eq t1, 0x00000002 /* 3e-45 */, t1
    .ports read(-, -, -) write(-, -) fau(k0, 0x2)
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_28
    .constants 0x000000a00000000
.clause ds(0) eos store
    *FMA.f32 t0, r3.abs, 0x4026a7f0 /* 2.604 */, 0xbf381062 /* -0.719 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x401e353f /* 2.472 */, 0xbe4fdf3b /* -0.203 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3ff374bc /* 1.902 */, 0xbf8872b0 /* -1.066 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x3fc18937 /* 1.512 */, 0xbfaac083 /* -1.334 */
    +NOP t1
    *NOP t0
    +STORE.i32 t1, r1, r2, @r0
    *NOP t0
    +JUMP t1, #0.x
    .constants 0xbf3810624026a7f, 0xbe4fdf3b401e353, 0xbf8872b03ff374b, 0xbfaac0833fc1893, 0x000000000000000
clause_28:
.clause ds(0) nbb r_uncond ncph dwb(0)
    *NOP t0
    +MOV.i32 t1, u1.w0
    *NOP t0
    +ICMP.i32.m1.eq t1, 0x00000003 /* 4e-45 */, t1
    .ports read(-, -, -) write(-, -) fau(k0, 0x3)
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_39
    .constants 0x000000b00000000
.clause ds(0) eos store
    *FMA.f32 t0, r3.abs, 0x402e45a2 /* 2.723 */, 0xbe72b021 /* -0.237 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3f92b021 /* 1.146 */, 0xbf59999a /* -0.85 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x40328f5c /* 2.79 */, 0xbf283127 /* -0.657 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fbeb852 /* 1.49 */, 0xbf34fdf4 /* -0.707 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x3f9374bc /* 1.152 */, 0xbeee978d /* -0.466 */
    +NOP t1
    *NOP t0
    +STORE.i32 t1, r1, r2, @r0
    *NOP t0
    +JUMP t1, #0.x
    .constants 0xbe72b021402e45a, 0xbf59999a3f92b02, 0xbf28312740328f5, 0xbf34fdf43fbeb85, 0xbeee978d3f9374b, 0x000000000000000
clause_39:
.clause ds(0) nbb r_uncond ncph dwb(0)
    *NOP t0
    +MOV.i32 t1, u1.w0
    *NOP t0
    +ICMP.i32.m1.eq t1, 0x00000004 /* 6e-45 */, t1
    .ports read(-, -, -) write(-, -) fau(k0, 0x4)
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_52
    .constants 0x000000d00000000
.clause ds(0) nbb ncph next_store dwb(0)
    *FMA.f32 r0:t0, r3.abs, 0x3ff1a9fc /* 1.888 */, 0xbf4b851f /* -0.795 */
    +NOP t1
    .constants 0xbf4b851f3ff1a9f, 0x000000000000000
.clause ds(0) eos store
    *FMA.f32 t0, r0.abs, 0x3fc28f5c /* 1.52 */, 0xbef43958 /* -0.477 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fbf3b64 /* 1.494 */, 0xbf408312 /* -0.752 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fcf9db2 /* 1.622 */, 0xbe676c8b /* -0.226 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x4026e979 /* 2.608 */, 0xbf5e353f /* -0.868 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x4010624e /* 2.256 */, 0xbed89375 /* -0.423 */
    +NOP t1
    *NOP t0
    +STORE.i32 t1, r1, r2, @r0
    *NOP t0
    +JUMP t1, #0.x
    .constants 0xbef439583fc28f5, 0xbf4083123fbf3b6, 0xbe676c8b3fcf9db, 0xbf5e353f4026e97, 0xbed893754010624, 0x000000000000000
clause_52:
.clause ds(0) nbb r_uncond ncph dwb(0)
    *NOP t0
    +MOV.i32 t1, u1.w0
    *NOP t0
    +ICMP.i32.m1.eq t1, 0x00000005 /* 7e-45 */, t1
    .ports read(-, -, -) write(-, -) fau(k0, 0x5)
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_66
    .constants 0x000000e00000000
.clause ds(0) nbb ncph next_store dwb(0)
    *FMA.f32 t0, r3.abs, 0x4038c49c /* 2.887 */, 0xbf9db22d /* -1.232 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x3fa8b439 /* 1.318 */, 0xbf195810 /* -0.599 */
    +NOP t1
    .constants 0xbf9db22d4038c49, 0xbf1958103fa8b43
.clause ds(0) eos store
    *FMA.f32 t0, r0.abs, 0x40198937 /* 2.399 */, 0xbf86c8b4 /* -1.053 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x40324dd3 /* 2.786 */, 0xbf34fdf4 /* -0.707 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x40260419 /* 2.594 */, 0xbf808312 /* -1.004 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fd2b021 /* 1.646 */, 0xbf67ae14 /* -0.905 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x402c0831 /* 2.688 */, 0xbf9b851f /* -1.215 */
    +NOP t1
    *NOP t0
    +STORE.i32 t1, r1, r2, @r0
    *NOP t0
    +JUMP t1, #0.x
    .constants 0xbf86c8b44019893, 0xbf34fdf440324dd, 0xbf8083124026041, 0xbf67ae143fd2b02, 0xbf9b851f402c083, 0x000000000000000
clause_66:
.clause ds(0) nbb r_uncond ncph dwb(0)
    *NOP t0
    +MOV.i32 t1, u1.w0
    *NOP t0
    +ICMP.i32.m1.eq t1, 0x00000006 /* 8e-45 */, t1
    .ports read(-, -, -) write(-, -) fau(k0, 0x6)
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_81
    .constants 0x000000f00000000
.clause ds(0) nbb ncph next_store dwb(0)
    *FMA.f32 t0, r3.abs, 0x4000a3d7 /* 2.01 */, 0xbf683127 /* -0.907 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3f94bc6a /* 1.162 */, 0xbefb645a /* -0.491 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x40223d71 /* 2.535 */, 0xbf326e98 /* -0.697 */
    +NOP t1
    .constants 0xbf6831274000a3d, 0xbefb645a3f94bc6, 0xbf326e9840223d7
.clause ds(0) eos store
    *FMA.f32 t0, r0.abs, 0x3fb49ba6 /* 1.411 */, 0xbf5be76d /* -0.859 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x40175c29 /* 2.365 */, 0xbf8126e9 /* -1.009 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fe3126f /* 1.774 */, 0xbf3a1cac /* -0.727 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x4000f5c3 /* 2.015 */, 0xbf9126e9 /* -1.134 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x40026e98 /* 2.038 */, 0xbf2c0831 /* -0.672 */
    +NOP t1
    *NOP t0
    +STORE.i32 t1, r1, r2, @r0
    *NOP t0
    +JUMP t1, #0.x
    .constants 0xbf5be76d3fb49ba, 0xbf8126e940175c2, 0xbf3a1cac3fe3126, 0xbf9126e94000f5c, 0xbf2c083140026e9, 0x000000000000000
clause_81:
.clause ds(0) nbb r_uncond ncph dwb(0)
    *NOP t0
    +MOV.i32 t1, u1.w0
    *NOP t0
    +ICMP.i32.m1.eq t1, 0x00000007 /* 1e-44 */, t1
    .ports read(-, -, -) write(-, -) fau(k0, 0x7)
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_97
    .constants 0x000001000000000
.clause ds(0) nbb ncph next_store dwb(0)
    *FMA.f32 t0, r3.abs, 0x3ffd9168 /* 1.981 */, 0xbe70a3d7 /* -0.235 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3f96c8b4 /* 1.178 */, 0xbf85a1cb /* -1.044 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x4037ae14 /* 2.87 */, 0xbf6978d5 /* -0.912 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x3fe76c8b /* 1.808 */, 0xbeced917 /* -0.404 */
    +NOP t1
    .constants 0xbe70a3d73ffd916, 0xbf85a1cb3f96c8b, 0xbf6978d54037ae1, 0xbeced9173fe76c8
.clause ds(0) eos store
    *FMA.f32 t0, r0.abs, 0x40004189 /* 2.004 */, 0xbfb0624e /* -1.378 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x401f2b02 /* 2.487 */, 0xbf591687 /* -0.848 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x40298937 /* 2.649 */, 0xbef53f7d /* -0.479 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x4001999a /* 2.025 */, 0xbfabe76d /* -1.343 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x4008f5c3 /* 2.14 */, 0xbf404189 /* -0.751 */
    +NOP t1
    *NOP t0
    +STORE.i32 t1, r1, r2, @r0
    *NOP t0
    +JUMP t1, #0.x
    .constants 0xbfb0624e4000418, 0xbf591687401f2b0, 0xbef53f7d4029893, 0xbfabe76d4001999, 0xbf4041894008f5c, 0x000000000000000
clause_97:
.clause ds(0) nbb r_uncond ncph dwb(0)
    *NOP t0
    +MOV.i32 t1, u1.w0
    *NOP t0
    +ICMP.i32.m1.eq t1, 0x00000008 /* 1.1e-44 */, t1
    .ports read(-, -, -) write(-, -) fau(k0, 0x8)
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_114
    .constants 0x000001100000000
.clause ds(0) nbb ncph next_store dwb(0)
    *FMA.f32 t0, r3.abs, 0x3fcae148 /* 1.585 */, 0xbf5ba5e3 /* -0.858 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x4034ac08 /* 2.823 */, 0xbe53f7cf /* -0.207 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x4020b439 /* 2.511 */, 0xbf97ae14 /* -1.185 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x402c7ae1 /* 2.695 */, 0xbf8b645a /* -1.089 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x40239581 /* 2.556 */, 0xbf526e98 /* -0.822 */
    +NOP t1
    .constants 0xbf5ba5e33fcae14, 0xbe53f7cf4034ac0, 0xbf97ae144020b43, 0xbf8b645a402c7ae, 0xbf526e984023958
.clause ds(0) eos store
    *FMA.f32 t0, r0.abs, 0x40070a3d /* 2.11 */, 0xbf360419 /* -0.711 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3f99ba5e /* 1.201 */, 0xbf9f3b64 /* -1.244 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x40081062 /* 2.126 */, 0xbee147ae /* -0.44 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x40008312 /* 2.008 */, 0xbf483127 /* -0.782 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x3fdef9db /* 1.742 */, 0xbf1d70a4 /* -0.615 */
    +NOP t1
    *NOP t0
    +STORE.i32 t1, r1, r2, @r0
    *NOP t0
    +JUMP t1, #0.x
    .constants 0xbf36041940070a3, 0xbf9f3b643f99ba5, 0xbee147ae4008106, 0xbf4831274000831, 0xbf1d70a43fdef9d, 0x000000000000000
clause_114:
.clause ds(0) nbb r_uncond ncph dwb(0)
    *NOP t0
    +MOV.i32 t1, u1.w0
    *NOP t0
    +ICMP.i32.m1.eq t1, 0x00000009 /* 1.3e-44 */, t1
    .ports read(-, -, -) write(-, -) fau(k0, 0x9)
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_133
    .constants 0x000001300000000
.clause ds(0) nbb ncph next_store dwb(0)
    *FMA.f32 t0, r3.abs, 0x40046a7f /* 2.069 */, 0xbf72b021 /* -0.948 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x400ced91 /* 2.202 */, 0xbf400000 /* -0.75 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3f933333 /* 1.15 */, 0xbef3b646 /* -0.476 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fb5a1cb /* 1.419 */, 0xbf66a7f0 /* -0.901 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x4029999a /* 2.65 */, 0xbf943958 /* -1.158 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x40223d71 /* 2.535 */, 0xbf970a3d /* -1.18 */
    +NOP t1
    .constants 0xbf72b02140046a7, 0xbf400000400ced9, 0xbef3b6463f93333, 0xbf66a7f03fb5a1c, 0xbf9439584029999, 0xbf970a3d40223d7, 0x000000000000000
.clause ds(0) eos store
    *FMA.f32 t0, r0.abs, 0x3fc7ae14 /* 1.56 */, 0xbf9ae148 /* -1.21 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x4013f7cf /* 2.312 */, 0xbe99999a /* -0.3 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3f90a3d7 /* 1.13 */, 0xbe5e353f /* -0.217 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x401d70a4 /* 2.46 */, 0xbeff7cee /* -0.499 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x3fa60419 /* 1.297 */, 0xbf733333 /* -0.95 */
    +NOP t1
    *NOP t0
    +STORE.i32 t1, r1, r2, @r0
    *NOP t0
    +JUMP t1, #0.x
    .constants 0xbf9ae1483fc7ae1, 0xbe99999a4013f7c, 0xbe5e353f3f90a3d, 0xbeff7cee401d70a, 0xbf7333333fa6041, 0x000000000000000
clause_133:
.clause ds(0) nbb r_uncond ncph dwb(0)
    *NOP t0
    +MOV.i32 t1, u1.w0
    *NOP t0
    +ICMP.i32.m1.eq t1, 0x0000000a /* 1.4e-44 */, t1
    .ports read(-, -, -) write(-, -) fau(k0, 0xa)
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_154
    .constants 0x000001500000000
.clause ds(0) nbb ncph
    *FMA.f32 r0:t0, r3.abs, 0x3fdc28f6 /* 1.72 */, 0xbe90e560 /* -0.283 */
    +NOP t1
    .constants 0xbe90e5603fdc28f, 0x000000000000000
.clause ds(0) nbb ncph next_store dwb(0)
    *FMA.f32 t0, r0.abs, 0x3fb18937 /* 1.387 */, 0xbf553f7d /* -0.833 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fb39581 /* 1.403 */, 0xbf06e979 /* -0.527 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x4018624e /* 2.381 */, 0xbf3ef9db /* -0.746 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fd70a3d /* 1.68 */, 0xbf44dd2f /* -0.769 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3f924dd3 /* 1.143 */, 0xbf29fbe7 /* -0.664 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x3fedd2f2 /* 1.858 */, 0xbeda1cac /* -0.426 */
    +NOP t1
    .constants 0xbf553f7d3fb1893, 0xbf06e9793fb3958, 0xbf3ef9db4018624, 0xbf44dd2f3fd70a3, 0xbf29fbe73f924dd, 0xbeda1cac3fedd2f, 0x000000000000000
.clause ds(0) eos store
    *FMA.f32 t0, r0.abs, 0x3fa5e354 /* 1.296 */, 0xbfa3d70a /* -1.28 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x400126e9 /* 2.018 */, 0xbee6e979 /* -0.451 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x400c28f6 /* 2.19 */, 0xbf970a3d /* -1.18 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3f918937 /* 1.137 */, 0xbe624dd3 /* -0.221 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x3fae978d /* 1.364 */, 0xbf881062 /* -1.063 */
    +NOP t1
    *NOP t0
    +STORE.i32 t1, r1, r2, @r0
    *NOP t0
    +JUMP t1, #0.x
    .constants 0xbfa3d70a3fa5e35, 0xbee6e979400126e, 0xbf970a3d400c28f, 0xbe624dd33f91893, 0xbf8810623fae978, 0x000000000000000
clause_154:
.clause ds(0) nbb r_uncond ncph dwb(0)
    *NOP t0
    +MOV.i32 t1, u1.w0
    *NOP t0
    +ICMP.i32.m1.eq t1, 0x0000000b /* 1.5e-44 */, t1
    .ports read(-, -, -) write(-, -) fau(k0, 0xb)
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_176
    .constants 0x000001600000000
.clause ds(0) nbb ncph
    *FMA.f32 t0, r3.abs, 0x3fb1a9fc /* 1.388 */, 0xbf85e354 /* -1.046 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x40148b44 /* 2.321 */, 0xbf5a9fbe /* -0.854 */
    +NOP t1
    .constants 0xbf85e3543fb1a9f, 0xbf5a9fbe40148b4
.clause ds(0) nbb ncph next_store dwb(0)
    *FMA.f32 t0, r0.abs, 0x3fbf9db2 /* 1.497 */, 0xbfaf7cee /* -1.371 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x40224dd3 /* 2.536 */, 0xbf51eb85 /* -0.82 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fc04189 /* 1.502 */, 0xbf7a5e35 /* -0.978 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fe7ced9 /* 1.811 */, 0xbf641893 /* -0.891 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fd6c8b4 /* 1.678 */, 0xbf74fdf4 /* -0.957 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x3f9a5e35 /* 1.206 */, 0xbf0ed917 /* -0.558 */
    +NOP t1
    .constants 0xbfaf7cee3fbf9db, 0xbf51eb8540224dd, 0xbf7a5e353fc0418, 0xbf6418933fe7ced, 0xbf74fdf43fd6c8b, 0xbf0ed9173f9a5e3, 0x000000000000000
.clause ds(0) eos store
    *FMA.f32 t0, r0.abs, 0x4035e354 /* 2.842 */, 0xbfa020c5 /* -1.251 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fd353f8 /* 1.651 */, 0xbf9d70a4 /* -1.23 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fd45a1d /* 1.659 */, 0xbfa9db23 /* -1.327 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x401c1893 /* 2.439 */, 0xbf32f1aa /* -0.699 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x3fc6e979 /* 1.554 */, 0xbe570a3d /* -0.21 */
    +NOP t1
    *NOP t0
    +STORE.i32 t1, r1, r2, @r0
    *NOP t0
    +JUMP t1, #0.x
    .constants 0xbfa020c54035e35, 0xbf9d70a43fd353f, 0xbfa9db233fd45a1, 0xbf32f1aa401c189, 0xbe570a3d3fc6e97, 0x000000000000000
clause_176:
.clause ds(0) nbb r_uncond dwb(0)
    *NOP t0
    +MOV.i32 t1, u1.w0
    *NOP t0
    +ICMP.i32.m1.eq t1, 0x0000000c /* 1.7e-44 */, t1
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, #0.x
.clause ds(0) nbb ncph
    *FMA.f32 t0, r3.abs, 0x402ba5e3 /* 2.682 */, 0xbe7ae148 /* -0.245 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x4024cccd /* 2.575 */, 0xbfad70a4 /* -1.355 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x400820c5 /* 2.127 */, 0xbecfdf3b /* -0.406 */
    +NOP t1
    .constants 0xbe7ae148402ba5e, 0xbfad70a44024ccc, 0xbecfdf3b400820c
.clause ds(0) nbb ncph next_store dwb(0)
    *FMA.f32 t0, r0.abs, 0x402a5e35 /* 2.662 */, 0xbfaf3b64 /* -1.369 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x40177cee /* 2.367 */, 0xbf4f9db2 /* -0.811 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fe3d70a /* 1.78 */, 0xbf1db22d /* -0.616 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fbc28f6 /* 1.47 */, 0xbf8126e9 /* -1.009 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3ff08312 /* 1.879 */, 0xbeddb22d /* -0.433 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x3fa4dd2f /* 1.288 */, 0xbf7fbe77 /* -0.999 */
    +NOP t1
    .constants 0xbfaf3b64402a5e3, 0xbf4f9db240177ce, 0xbf1db22d3fe3d70, 0xbf8126e93fbc28f, 0xbeddb22d3ff0831, 0xbf7fbe773fa4dd2, 0x000000000000000
.clause ds(0) eos store
    *FMA.f32 t0, r0.abs, 0x3fd10625 /* 1.633 */, 0xbf4ccccd /* -0.8 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fd7ced9 /* 1.686 */, 0xbf9f7cee /* -1.246 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x402e0419 /* 2.719 */, 0xbe6353f8 /* -0.222 */
    +NOP t1
    *FMA.f32 t0, t0.abs, 0x3fbb22d1 /* 1.462 */, 0xbf17ced9 /* -0.593 */
    +NOP t1
    *FMA.f32 r0:t0, t0.abs, 0x403820c5 /* 2.877 */, 0xbf91cac1 /* -1.139 */
    +NOP t1
    *NOP t0
    +STORE.i32 t1, r1, r2, @r0
    *NOP t0
    +JUMP t1, #0.x
    .constants 0xbf4ccccd3fd1062, 0xbf9f7cee3fd7ced, 0xbe6353f8402e041, 0xbf17ced93fbb22d, 0xbf91cac1403820c, 0x000000000000000
