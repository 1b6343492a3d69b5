.clause ds(0) osrb we r_uncond ftz_dx11 fpe_psqr td next_XXX reserved dwb(0, 1, 2, 3, 4, 5, 7) {header.0-4=0x1c, header.14=1, header.next_message=0x13, header.staging=0x3b}
    .ports read(r24, r47, -) write(-, r55.h1) fau(u48) {reg2=0xf}
    *FMA.f32.clamp_m1_1 t0, t1, #0, r24.neg.abs
    .raw 0xe6b4e
.clause ds(6) osrb nbb br_pc inf_suppress nan_suppress ftz_dx11 fpe_psqr job next_XXX reserved dwb(5, 6, 7) {header.0-4=8, header.14=1, header.next_message=0x14}
    .ports read(r24, r52, r34) write(-, r4) fau(k5, 0x3)
    .raw 0x3feaee
    +TEXS_CUBE.f16 r4:t1, t, r24, r24, sampler_index:0, texture_index:0, @r0
.clause ds(4) we r_uncond fpe_pd XXX reserved next_XXX reserved dwb(0, 2, 3, 5, 7) {header.0-4=4, header.14=1, header.message=0x11, header.next_message=0x1f, header.staging=0x39}
    .ports read(r38, r59, -) write(-, r31.h0) fau(u103) {reg2=0x2f}
    .raw 0x7c51fd
    .raw 0x6f83f
.clause ds(2) bb r_uncond XXX reserved next_XXX reserved dwb(0, 1, 2, 3, 4, 5, 6) {header.0-4=3, header.14=1, header.message=0x13, header.next_message=0x16}
    .ports read(r22, r63, -) write(r58.h1, -) fau(u81) {reg2=0xf}
    *RSHIFT_OR.i32 r58:t0.h1, r63, #0, r22.b3
    +TEXS_2D.f16 t1, r22, t1, texture_index:1, sampler_index:1, @r57
.clause ds(6) bb XXX reserved td ncph next_XXX reserved dwb(0, 5, 7) {header.0-4=0x19, header.14=1, header.message=0x11, header.next_message=0x15, header.staging=0x2f}
    .ports read(r10, r57, -) write(-, r14.h0) fau(k4, 0xe) {reg2=0x38}
    *FMA.f32.rtz.clamp_m1_1 t0, t1.h0.abs, t1.h0.abs, t1.neg.abs
    +BRANCH.f16.ne r14:t1.h0, r10.h0, r10.h0, r10
.clause ds(1) bb r_uncond inf_suppress fpe_ts XXX reserved next_XXX reserved dwb(0, 5, 6) {header.0-4=0x1f, header.14=1, header.message=0x12, header.next_message=0x17, header.staging=0x10}
    .ports read(r3, r33, r23) write(r60.h0, -) fau(XXX - reserved20)
    *FMA.f32.clamp_m1_1 r60:t0.h0, r3.abs, XXX - reserved20.x.h0, r3.neg.abs
    +FCMP.f32.total.reserved t1, t1.h0.neg.abs, t1.h0.abs
.clause ds(3) we fpe_psqr job next_vary dwb(0, 1, 2, 3, 4, 5, 7) {header.0-4=0x1d, header.14=1}
    .ports read(-, -, r7) write(-, r63.h0) fau(u118) {reg0=0x14, reg1=0x13}
    .raw 0x7b11c0
    +LEA_ATTR_IMM.s16 r63:t1.h0, t0, port1, attribute_index:5, @r57
.clause ds(3) nbb r_uncond inf_suppress nan_suppress fpe_ts XXX reserved next_tex dwb(3, 6, 7) {header.0-4=0xa, header.message=0x1d, header.staging=0x20}
    .ports read(r38, -, -) write(r8, -) fau(u51) {reg2=0xa}
    .raw 0x3ff4d7
    +FCMP.f32.ge.f1 t1, t0, port2.h0
.clause ds(4) osrb we inf_suppress nan_suppress ftz_au fpe_psqr vary ncph dwb(0, 3, 5, 7) {header.0-4=0x1f, header.staging=0x25}
    .ports read(r55, r58, r52) write(r0.h1, -) fau(u103)
    .raw 0x7feb7c
    .raw 0xebfed
.clause ds(3) eos inf_suppress ftz_au fpe_pd XXX reserved next_XXX reserved dwb(3, 6) {header.0-4=0x1c, header.message=0x1e, header.next_message=0x1f, header.staging=0x38}
    .ports read(r3, r15, r14) write(r53, -) fau(u104)
    .raw 0x7f58b5
    +FCMP.f32.lt.reserved t1, u104.w1.neg, u104.w1.h0.abs
.clause ds(6) osrb bb r_uncond XXX reserved td ncph next_job dwb(6) {header.0-4=4, header.14=1, header.message=0x16, header.staging=7}
    .ports read(r12, r48, r24) write(-, r0.h1) fau(#0)
    .raw 0x636b68
    +FCMP.v2f16.eq.f1 r0:t1.h1, t.neg.h00, r24.h11
.clause ds(2) osrb nbb r_uncond inf_suppress nan_suppress ftz_au fpe_pd XXX reserved td ncph next_atomic dwb(6, 7) {header.0-4=0x1f, header.14=1, header.message=0x1f, header.staging=2}
    .ports read(r50, r63, -) write(-, r41.h0) fau(u24) {reg2=4}
    *FMA.v2f16.clamp_m1_1 t0, t1.h11, t1.h00, #0.h00
    +FCMP.f32.total.reserved r41:t1.h0, port2.h0.neg.abs, u24.w1.h0.abs
.clause ds(4) nbb r_uncond ftz_dx11 fpe_psqr XXX reserved td ncph next_XXX reserved dwb(2, 4, 5, 7) {header.0-4=0x11, header.message=0x16, header.next_message=0x16, header.staging=0x10}
    .ports read(r4, r13, -) write(r60.h0, -) fau(u127) {reg2=0x1f}
    *FMA.v2f16.clamp_0_1 r60:t0.h0, r4.h11, t0.h00, port2.neg.h11
    .raw 0x57fdb
.clause ds(3) osrb bb inf_suppress fpe_psqr XXX reserved td ncph next_XXX reserved dwb(1, 2, 3, 5, 6) {header.0-4=0x1d, header.message=0x1e, header.next_message=0x1e, header.staging=0x24}
    .ports read(r41, r43, r28) write(-, r0.h0) fau(u12)
    *FMA.f32.rtn t0, r43, u12.w1.h1.abs, u12.w0
    +FADD.v2f16.rtn r0:t1.h0, t1.h00.abs, t0.h00
.clause ds(4) osrb nbb inf_suppress nan_suppress ftz_hsa fpe_psqr tex ncph next_XXX reserved dwb(0, 1, 2, 3, 4, 5) {header.0-4=0x17, header.next_message=0x16, header.staging=0x38}
    .ports read(r11, r36, r8) write(r2.h0, -) fau(k4, 0x2)
    .raw 0x0bf338
    .raw 0x08bb1
.clause ds(2) osrb we nan_suppress ftz_dx11 fpe_pd XXX reserved td next_job dwb(1, 2, 3, 4, 6) {header.0-4=0x13, header.14=1, header.message=0x1e, header.staging=0x18}
    .ports read(r26, r60, -) write(-, r43.h0) fau(u75) {reg2=0x19}
    *FMA.v2f16.rtz.clamp_0_1 t0, u75.w0.h10, u75.w0.neg, u75.w1.neg.h11
    .raw 0xfc7e2
.clause ds(4) bb fpe_ts job td next_XXX reserved dwb(0, 1, 2, 3, 4, 5, 7) {header.0-4=0x11, header.next_message=0x1b, header.staging=0x3a}
    .ports read(r0, -, -) write(r36, -) fau(k3, 0xc) {reg2=3}
    *FMA.f32.rtn.clamp_m1_1 r36:t0, r0, r0.neg.abs, port1
    +ICMPI.u32.gt t1, r0, r0
.clause ds(3) we r_uncond nan_suppress ftz_hsa fpe_ts XXX reserved td ncph next_XXX reserved dwb(1, 2, 3, 6) {header.0-4=0xe, header.message=0x13, header.next_message=0x10, header.staging=0x28}
    .ports read(r14, r21, r11) write(r42.h1, -) fau(u107)
    .raw 0x7d759a
    +BRANCH.f32.lt t1, u107.w1, t0.h0, t0
.clause ds(0) osrb nbb nan_suppress tile ncph next_XXX reserved dwb(2, 5, 7) {header.0-4=3, header.14=1, header.next_message=0x12}
    .ports read(r40, r45, r39) write(-, r63) fau(u8)
    .raw 0x7d3fe9
    +LD_ATTR_IMM.s32.v4 r63:t1, r40, r39, attribute_index:10, @r13
.clause ds(7) nbb br_pc inf_suppress ftz_au fpe_pd XXX reserved next_blend dwb(5, 6, 7) {header.0-4=0xe, header.message=0x13}
    .ports read(r0, r45, r3) write(r63.h0, -) fau(k3, 0x5)
    .raw 0x1fe8a0
    .raw 0xf31ee
.clause ds(6) osrb eos z_stencil ncph next_XXX reserved dwb(0, 2, 3, 5) {header.0-4=7, header.14=1, header.next_message=0x13, header.staging=0x36}
    .ports read(r28, r35, -) write(-, r0.h1) fau(k1, 0x2) {reg2=0xc}
    .raw 0x63f3ff
    +FMIN.f32 r0:t1.h1, t1, t1
.clause ds(6) osrb we inf_suppress fpe_psqr load td next_atomic dwb(1, 2, 3, 5) {header.0-4=0xa, header.14=1, header.staging=0x11}
    .ports read(r11, r51, -) write(-, r15.h0) fau(u35) {reg2=0x20}
    *FMA.v2f16.rtp.clamp_0_inf t0, r51.h00, t1.neg.h00, #0.neg.h11
    +FCMP.f32.ge.m1 r15:t1.h0, u35.w1.abs, t.h0
.clause ds(2) osrb we inf_suppress ftz_dx11 fpe_pd XXX reserved td ncph next_XXX reserved dwb(0, 1, 2, 3, 4, 5, 7) {header.message=0x1e, header.next_message=0x1d, header.staging=0x3e}
    .ports read(r16, r50, -) write(-, r45.h0) fau(u127) {reg2=3}
    *FMA.v2f16 t0, u127.w1.h00, r16.neg.h11, t0.neg.h11
    .raw 0xe1016
.clause ds(7) nbb inf_suppress ftz_hsa fpe_psqr job td ncph next_64 dwb(0, 1, 2, 3, 4, 6, 7) {header.0-4=0xd, header.14=1, header.staging=0x3f}
    .ports read(r20, r50, -) write(r20.h0, -) fau(k5, 0x9) {reg2=4}
    .raw 0x2b6f52
    .raw 0x03ac8
.clause ds(2) nbb br_pc nan_suppress XXX reserved ncph next_XXX reserved dwb(1, 2, 5, 6, 7) {header.0-4=0x16, header.14=1, header.message=0x18, header.next_message=0x1e}
    .ports read(r0, r32, r3) write(r63.h0, -) fau(u86)
    *RSHIFT_AND.v2i16.not r63:t0.h0, r0, u86.w0.not, t1
    +TEXS_CUBE.f16 t1, t1, r32, u86.w0, sampler_index:0, texture_index:3, @r39
.clause ds(0) osrb nbb inf_suppress nan_suppress ftz_au fpe_psqr vary ncph next_XXX reserved dwb(0, 1, 2, 3, 7) {header.0-4=0x12, header.next_message=0x11}
    .ports read(r11, r17, r5) write(-, r34) fau(u40)
    *FMA.v2f16.rtn.clamp_m1_1 t0, r5(INVALID).h11, t1, #0.h10
    +STORE.i32.reserved r34:t1, t, r17, @r41 {segment=6}
.clause ds(0) osrb bb nan_suppress ftz_dx11 fpe_pd barrier td ncph next_XXX reserved dwb(2, 4) {header.0-4=8, header.14=1, header.next_message=0x1c, header.staging=0x17}
    .ports read(r22, r45, r36) write(r15, -) fau(k5, 0x9)
    *FADD.v2f16.rtp.clamp_0_1 r15:t0, r36(INVALID).abs.h10, t1.neg.h00
    .raw 0xe8fff
.clause ds(6) osrb nbb inf_suppress nan_suppress ftz_au fpe_psqr XXX reserved td next_job dwb(0, 3, 4, 7) {header.0-4=0x1b, header.14=1, header.message=0x16, header.staging=0x1b}
    .ports read(r48, r56, -) write(r30, -) fau(XXX - reserved16) {reg2=0x3e}
    *FMA.v2f16 r30:t0, XXX - reserved16.y, port2(INVALID).h00, t0.h00
    +FCMP.f32.ne.f1 t1, r48, t
.clause ds(6) nbb inf_suppress nan_suppress ftz_au fpe_pd XXX reserved next_XXX reserved dwb(1, 3, 4, 7) {header.0-4=0x1f, header.14=1, header.message=0x1a, header.next_message=0x1d, header.staging=0x31}
    .ports read(r40, r44, -) write(-, r0.h0) fau(u127) {reg2=0x20}
    *FMA.f32.rtz.clamp_m1_1 t0, u127.w1.h0, u127.w0.h1.abs, #0.neg
    +FRSQ_APPROX.f32 r0:t1.h0, r40
.clause ds(3) we inf_suppress nan_suppress ftz_au fpe_psqr z_stencil next_atomic dwb(3, 5) {header.0-4=0xc}
    .ports read(r10, r24, -) write(r32.h0, -) fau(u70) {reg2=0x33}
    .raw 0x212012
    +FCMP.f32.eq t1, r10.h0, r10.h0
.clause ds(0) bb inf_suppress ftz_au fpe_ts XXX reserved dwb(0, 1, 4) {header.0-4=0x1d, header.message=0x18, header.staging=0x31}
    .ports read(r3, r9, -) write(-, -) fau(core_id) {reg3=4, reg2=0x39}
    *FMA.f32.rtn t0, core_id.x.h1, core_id.x.h1.neg, core_id.y.neg
    +FCMP.f32.total.m1 t1, port2.h0.neg.abs, t1.h0.abs
.clause ds(3) osrb bb ftz_au XXX reserved td next_XXX reserved dwb(0, 1, 2, 4, 7) {header.0-4=0x12, header.14=1, header.message=0x1f, header.next_message=0x1f, header.staging=1}
    .ports read(r16, r63, r36) write(r46.h0, -) fau(u48)
    *FMA.f32.clamp_m1_1 r46:t0.h0, r16.h1.abs, u48.w0.neg, t1.abs
    +FADD_RSCALE.f32.n.rtz t1, r16.neg.abs, r16.abs.neg, t1
.clause ds(2) we attr next_atest dwb(0, 2, 3, 5, 6, 7) {header.0-4=0x18, header.staging=0x36}
    .ports read(r0, r34, -) write(r0.h0, -) fau(u75)
    .raw 0x20111e
    +FMAX.v2f16.inverse_c t1, t0.abs.h00, t.h10
.clause ds(7) osrb nbb inf_suppress fpe_psqr 64 td ncph next_vary {header.0-4=0xd, header.14=1, header.staging=0xc}
    .ports read(r0, r43, r8) write(-, r0.h1) fau(k4, 0x3)
    .raw 0x205fe1
    +FMAX.v2f16.inverse_c r0:t1.h1, r0.neg.h00, r0
.clause ds(6) eos nan_suppress XXX reserved td ncph next_XXX reserved dwb(0, 2, 3, 4, 5) {header.message=0x14, header.next_message=0x15, header.staging=0x37}
    .ports read(r23, r63, -) write(r0.h1, -) fau(u25) {reg2=8}
    *FMA.v2f16.rtp r0:t0.h1, t1.h10, #0, r23.neg.h10
    +FMAX.v2f16 t1, r63.abs.neg.h00, u25.w0
.clause ds(5) osrb we ftz_dx11 tile td ncph next_XXX reserved dwb(0, 1, 2, 3, 4, 6, 7) {header.0-4=0x19, header.14=1, header.next_message=0x1a, header.staging=0x3f}
    .ports read(r16, r62, -) write(-, r25) fau(k1, 0xf) {reg2=0x34}
    *FMA.f32.rtp.clamp_0_inf t0, r16.h0.abs, #0.h1, t0.abs
    .raw 0xf05e2
.clause ds(7) osrb nbb inf_suppress nan_suppress ftz_hsa fpe_ts tex td dwb(0, 1, 3, 5, 6, 7) {header.0-4=0x1c, header.staging=0x19}
    .ports read(-, -, -) write(r16.h0, -) fau(u117) {reg2=0xf, reg1=0x2b}
    *FMA.f32.rtn.clamp_0_1 r16:t0.h0, port0.h1, port1.h1.neg, port0.neg
    +FMAX.f32.clamp_0_inf t1, port0, port0.neg
.clause ds(6) osrb we nan_suppress fpe_pd z_stencil td ncph next_XXX reserved dwb(6) {header.14=1, header.next_message=0x12, header.staging=7}
    .ports read(r24, r55, r4) write(r47.h1, -) fau(#0)
    *FCMP.f32.le.reserved r47:t0.h1, #0.abs, r4(INVALID).neg
    +FADD.v2f16 t1, t1, t.abs.neg.h00
.clause ds(2) osrb nbb r_uncond nan_suppress ftz_hsa fpe_pd job td next_XXX reserved dwb(3, 7) {header.0-4=0x19, header.next_message=0x16, header.staging=0x14}
    .ports read(r52, r63, r1) write(-, r57) fau(k0, 0xb)
    .raw 0x589f79
    .raw 0x30034
.clause ds(6) osrb nbb br_pc inf_suppress nan_suppress fpe_pd vartex next_XXX reserved dwb(0, 2, 3, 4, 6, 7) {header.0-4=0x1d, header.next_message=0x16, header.staging=0xb}
    .ports read(r6, r28, r56) write(r36.h1, -) fau(k4, 0x0)
    .raw 0x7dec1e
    .raw 0x8a3b7
.clause ds(0) eos XXX reserved next_XXX reserved dwb(2, 3, 4, 5, 6) {header.0-4=0x1f, header.message=0x1c, header.next_message=0x14, header.staging=5}
    .ports read(r35, r61, -) write(-, -) fau(k3, 0x7) {reg3=0x1a, reg2=6}
    .raw 0x4916a2
    .raw 0x9ffe9
.clause ds(5) we inf_suppress ftz_dx11 fpe_pd atomic td ncph next_XXX reserved dwb(1, 2, 3, 4) {header.0-4=2, header.14=1, header.next_message=0x12, header.staging=0x13}
    .ports read(r4, r12, -) write(-, -) fau(u106) {reg3=0x3e, reg2=5}
    *FMA.v2f16.rtz.clamp_0_1 t0, u106.w1.h11, t0.neg.h11, t1.neg.h11
    +FADD.f32.clamp_0_1 t1, t0.neg.h0, u106.w1.abs.h0
.clause ds(5) bb r_uncond XXX reserved td ncph next_XXX reserved dwb(0, 1, 3, 6) {header.0-4=6, header.message=0x1e, header.next_message=0x1f, header.staging=0x23}
    .ports read(r8, r22, -) write(-, r41.h0) fau(k2, 0x6) {reg2=0x33}
    .raw 0x341462
    +FADD.v2f16.rtz r41:t1.h0, t.neg.h11.abs, t.abs.neg.h11
.clause ds(0) nbb r_uncond inf_suppress fpe_pd vartex td next_vartex dwb(3) {header.0-4=0x12, header.14=1, header.staging=0x3b}
    .ports read(r16, r21, -) write(-, r33) fau(#0) {reg2=2}
    *FMA.f32.rtz.clamp_m1_1 t0, #0.y.h1.abs, t1.abs, t1.neg
    .raw 0xf157b
.clause ds(7) osrb bb XXX reserved next_atomic dwb(1, 2, 6, 7) {header.0-4=0x1a, header.message=0x12}
    .ports read(r16, r63, -) write(r40.h1, -) fau(u127) {reg2=0}
    .raw 0x7cbff9
    +LD_ATTR_IMM.s16.v4 t1, t1, t, attribute_index:8, @r46
.clause ds(3) nbb inf_suppress nan_suppress ftz_au fpe_psqr load next_XXX reserved dwb(0, 1, 3, 5, 6, 7) {header.0-4=0x1f, header.next_message=0x14, header.staging=0x1a}
    .ports read(r17, r63, r27) write(-, r63.h1) fau(XXX - reserved16)
    *FMA.f32.clamp_0_inf t0, r17.h1.abs, r27(INVALID).neg, r27.neg.abs
    +FADD_RSCALE.f32.n r63:t1.h1, r17.abs, r17.neg, XXX - reserved16.x
.clause ds(7) eos ftz_hsa fpe_psqr XXX reserved next_tex dwb(1, 5, 6, 7) {header.0-4=0xc, header.message=0x13}
    .ports read(r18, r35, -) write(-, r63) fau(u72) {reg2=0x1f}
    *FMA.f32.rtz.clamp_0_1 t0, port2(INVALID).h0.abs, port2(INVALID).h1.neg.abs, #0.neg.abs
    +FCMP.v2f16.ge.f1 r63:t1, r18.neg.h00, r18.h11
.clause ds(1) osrb bb inf_suppress nan_suppress ftz_hsa fpe_ts tex td ncph next_XXX reserved dwb(0, 2, 4) {header.0-4=0x10, header.14=1, header.next_message=0x17, header.staging=0x2f}
    .ports read(r7, r35, r17) write(-, r47) fau(u97)
    *FMA.f32.rtz.clamp_0_1 t0, t0.h1.abs, t0.neg.abs, r17.neg.abs
    +FADD.f32.rtn.clamp_0_1 r47:t1, r7.neg, r7.neg.h1
.clause ds(5) osrb bb r_uncond blend next_XXX reserved dwb(1, 2, 4, 5, 6, 7) {header.0-4=0x1f, header.14=1, header.next_message=0x13, header.staging=0x1f}
    .ports read(r34, r44, r6) write(r12.h0, -) fau(u85)
    .raw 0x72346e
    +FMIN.f32.clamp_m1_1.c t1, t1.abs, t1.neg
.clause ds(0) bb r_uncond inf_suppress ftz_au barrier next_XXX reserved dwb(3, 4) {header.0-4=0x1b, header.next_message=0x14}
    .ports read(r18, r19, -) write(r3.h0, -) fau(k3, 0x6) {reg2=0x3e}
    *FCMP.v2f16.eq.m1 r3:t0.h0, t1.abs.neg.h10, r18.h10
    +TEXS_2D.f16.skip t1, t1, t0, texture_index:6, sampler_index:6, @r18
.clause ds(2) eos td next_XXX reserved dwb(0, 3, 5, 6) {header.0-4=7, header.next_message=0x11, header.staging=0x10}
    .ports read(r58, r63, -) write(r63.h0, -) fau(u96) {reg2=0x37}
    *FMA.v2f16.rtn.clamp_0_inf r63:t0.h0, port2(INVALID).h00, port2(INVALID).h00, u96.w1.h11
    +FADD.f32.rtp.clamp_0_1 t1, t1.neg.h0, port2.abs.neg.h0
.clause ds(7) osrb bb inf_suppress nan_suppress ftz_au fpe_pd atomic td ncph next_XXX reserved dwb(0, 1, 4, 5, 6, 7) {header.0-4=0x1c, header.14=1, header.next_message=0x10, header.staging=0x3f}
    .ports read(r21, r54, r11) write(-, r59.h1) fau(XXX - reserved17)
    .raw 0x61dffa
    +IADD.v2u16.sat r59:t1.h1, t1, t1.h11
.clause ds(0) eos XXX reserved td ncph next_store dwb(1, 2, 5) {header.14=1, header.message=0x13}
    .ports read(r17, r45, -) write(-, r4.h0) fau(#0) {reg2=0x2b}
    *FMA.v2f16.clamp_0_inf t0, t1.h10, t1.neg.h11, #0.neg.h11
    +LOAD.i8.reserved.b1 r4:t1.h0, r45, t, @r35
.clause ds(5) nbb br_pc inf_suppress nan_suppress fpe_pd vartex ncph next_load dwb(1, 2, 4, 5, 7) {header.staging=0x16}
    .ports read(r31, r39, -) write(r61.h0, r34.h0) fau(blend_descriptor_1)
    *FMA.f32 r61:t0.h0, blend_descriptor_1.x.abs, #0, r39
    +FADD.v2f16 r34:t1.h0, t0.neg.h11, r39.neg
.clause ds(3) osrb bb r_uncond inf_suppress nan_suppress ftz_hsa fpe_psqr atomic td next_attr dwb(1) {header.0-4=0x1d}
    .ports read(r0, r59, r6) write(r57, -) fau(u41)
    .raw 0x7412d2
    +LD_ATTR_TEX.i64 t1, t0, t, t0, @r52
.clause ds(0) osrb bb r_uncond td next_XXX reserved dwb(0, 1, 2, 3, 4) {header.0-4=0x1e, header.14=1, header.next_message=0x1c, header.staging=0x3f}
    .ports read(r31, r49, -) write(r51.h0, -) fau(XXX - reserved24) {reg2=0x3b}
    *FMA.f32 r51:t0.h0, t1.abs, port2(INVALID), #0
    +FADD.v2f16.rtp t1, t0.neg.h11.abs, r49.abs.neg.h11
.clause ds(1) nbb inf_suppress nan_suppress ftz_au fpe_psqr XXX reserved next_XXX reserved dwb(1, 3, 4, 7) {header.0-4=7, header.message=0x1f, header.next_message=0x1f, header.staging=0x18}
    .ports read(r58, r63, -) write(-, -) fau(framebuffer_size) {reg3=0x3f, reg2=0x1b}
    *FMA.v2f16.clamp_0_1 t0, t0.h10, port2(INVALID).neg, r58.h00
    .raw 0x087cf
.clause ds(3) osrb we r_uncond ftz_dx11 dwb(0, 1, 2, 3, 4, 5, 6, 7) {header.0-4=0x1f, header.14=1, header.staging=0x3b}
    .ports read(r59, r63, r59) write(-, r63.h0) fau(u22)
    .raw 0x7fffef
    +FADD_RSCALE.f32.n.rtp r63:t1.h0, t1.neg.abs, r59.neg, r59
.clause ds(7) bb inf_suppress ftz_au fpe_psqr XXX reserved td ncph next_XXX reserved dwb(1, 2, 5, 6, 7) {header.0-4=0x14, header.message=0x1d, header.next_message=0x10, header.staging=0x28}
    .ports read(r58, r63, r47) write(-, r42.h0) fau(u127)
    .raw 0x22c110
    +MUX.v2i16.neg r42:t1.h0, t1, t0, r58
.clause ds(1) osrb bb ftz_hsa fpe_psqr XXX reserved td ncph next_XXX reserved dwb(0, 3, 5, 6, 7) {header.0-4=0x17, header.14=1, header.message=0x1c, header.next_message=0x10, header.staging=7}
    .ports read(r48, r63, -) write(-, r55.h0) fau(k4, 0x0) {reg2=0x3f}
    *FMA.f32.clamp_0_1 t0, t1.h1.abs, t1, t1.neg.abs
    .raw 0x84f24
.clause ds(7) osrb nbb inf_suppress nan_suppress ftz_au fpe_psqr XXX reserved next_atest dwb(3, 5, 6, 7) {header.0-4=0x1f, header.message=0x1f, header.staging=0x1d}
    .ports read(r34, r57, -) write(-, -) fau(k3, 0xf) {reg3=0x21, reg2=0x36}
    .raw 0x76ee50
    .raw 0x5d93f
.clause ds(6) nbb fpe_psqr vartex td ncph next_blend dwb(1, 2, 4, 5, 6) {header.0-4=7, header.14=1, header.staging=0x37}
    .ports read(r29, r52, -) write(-, r57.h0) fau(k5, 0x4) {reg2=0x3a}
    .raw 0x7f3f3f
    .raw 0x3fe94
.clause ds(1) osrb bb inf_suppress ftz_hsa attr td ncph dwb(0, 6, 7) {header.14=1, header.staging=0x3f}
    .ports read(r11, r57, -) write(r55, -) fau(u19) {reg2=0x23}
    .raw 0x3c2eac
    .raw 0xff233
.clause ds(4) osrb bb r_uncond inf_suppress ftz_au fpe_psqr XXX reserved td ncph next_XXX reserved dwb(0, 1, 3, 4, 5, 6, 7) {header.0-4=4, header.14=1, header.message=0x1e, header.next_message=0x1f}
    .ports read(r3, r36, -) write(-, r44.h0) fau(k5, 0x1) {reg2=0x1a}
    .raw 0x3ffedf
    +TEXS_CUBE.f32.skip r44:t1.h0, t1, r3, t1, sampler_index:3, texture_index:3, @r47
    ; offset 0x400: no opcode or layout matches
    .bytes 0xd0, 0xd7, 0xcd, 0x9f, 0x00, 0xdb, 0x8e, 0xff, 0xff, 0x58, 0xff, 0xd0, 0x94, 0xcf, 0xf9, 0x89
    ; offset 0x410: no opcode or layout matches
    .bytes 0x00, 0x2b, 0x41, 0xb5, 0x00, 0x77, 0x64, 0x12, 0x68, 0x00, 0x42, 0xff, 0xff, 0x52, 0x68, 0xc0
    ; offset 0x420: no opcode or layout matches
    .bytes 0x00, 0xdb, 0x19, 0xc9, 0xf3, 0x90, 0x00, 0x3f, 0x23, 0x1b, 0xec, 0xfb, 0x8d, 0xa7, 0xec, 0xff
    ; offset 0x430: no opcode or layout matches
    .bytes 0x1f, 0xea, 0x92, 0x9e, 0x95, 0xf9, 0x20, 0xff, 0x23, 0xff, 0xff, 0xd7, 0xb7, 0xab, 0x8b, 0xc0
    ; offset 0x440: cut off by the end of the code
    .bytes 0xce, 0x62, 0xc1
