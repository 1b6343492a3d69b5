.clause ds(7) osrb nbb inf_suppress nan_suppress ftz_au fpe_pd td ncph dwb(0, 1, 2, 4, 5, 6, 7) {header.0-4=1, header.14=1, header.staging=7}
    .ports read(r40, r44, r27) write(-, r35) fau(u74)
    *FMA.f32.rtz.clamp_0_inf t0, r44.h0, u74.w0.h0.neg, r27.abs
    +MUX.v2i16.bit r35:t1, u74.w1.h10, t0.h10, t1.h10
.clause ds(5) osrb bb inf_suppress ftz_hsa fpe_psqr td ncph dwb(0, 1, 2, 3, 4, 5, 6) {header.0-4=0x1f, header.staging=0x3b}
    .ports read(r7, r18, -) write(r32.h0, r12.h0) fau(u39)
    *FMA.f32.rtp.clamp_0_1 r32:t0.h0, u39.w0.h1, r18.neg, #0.neg
    +FADD_RSCALE.f32 r12:t1.h0, t.abs, port2.abs.neg, port2
.clause ds(1) we inf_suppress nan_suppress ftz_au fpe_ts store next_XXX reserved dwb(0, 1, 3, 4, 6, 7) {header.0-4=0x14, header.14=1, header.next_message=0x12, header.staging=0x3f}
    .ports read(r25, r54, -) write(-, r34) fau(k1, 0xd) {reg2=0x10}
    *FMA.v2f16.rtz.clamp_0_1 t0, r54.h00, #0.neg.h00, r25.neg.h11
    .raw 0xb7c4d
.clause ds(0) nbb br_pc ftz_hsa fpe_pd attr td ncph dwb(0, 1, 2, 3, 4, 5) {header.0-4=0xd, header.14=1}
    .ports read(r14, r31, -) write(r35.h0, r63.h0) fau(k1, 0x6)
    .raw 0x092ae7
    +TEXS_2D.f32.computed_lod r63:t1.h0, r14, r14, texture_index:1, sampler_index:2, @r57
.clause ds(3) eos XXX reserved next_XXX reserved dwb(0, 2, 3, 5, 6, 7) {header.0-4=0xa, header.message=0x1c, header.next_message=0x1f}
    .ports read(r7, r54, -) write(-, r60) fau(u73) {reg2=0x1d}
    *FMA.v2f16.rtz.clamp_0_1 t0, u73.w0.h00, #0.neg.h00, #0.neg.h11
    +LOAD.i128.stream r60:t1, u73.w0, t0, @r0
.clause ds(6) osrb we inf_suppress nan_suppress fpe_pd XXX reserved ncph next_XXX reserved dwb(0, 1, 2, 3, 4, 6, 7) {header.0-4=0x1f, header.message=0x1f, header.next_message=0x1f, header.staging=0x3e}
    .ports read(-, -, -) write(r0.h0, -) fau(#0) {reg2=0x18, reg0=0xb, reg1=0x2b}
    .raw 0x3a041e
    .raw 0xff733
.clause ds(2) we ftz_au fpe_pd XXX reserved td next_tex dwb(0, 1, 2, 3, 5, 7) {header.0-4=3, header.message=0x14, header.staging=0x34}
    .ports read(r0, r56, r48) write(r0.h0, -) fau(k5, 0xe)
    .raw 0x37cba0
    .raw 0x4dd3b
.clause ds(0) osrb bb r_uncond inf_suppress nan_suppress ftz_au fpe_psqr XXX reserved ncph next_attr dwb(0, 1, 3, 4) {header.0-4=0x14, header.14=1, header.message=0x1c, header.staging=0x13}
    .ports read(r23, r63, -) write(r45, -) fau(k1, 0x5) {reg2=0x1d}
    .raw 0x39c132
    .raw 0xf0039
.clause ds(6) bb r_uncond nan_suppress ftz_au fpe_pd XXX reserved td next_vartex dwb(1, 2, 7) {header.0-4=0x15, header.message=0x1c, header.staging=0x21}
    .ports read(r19, r34, -) write(-, r0.h0) fau(#0) {reg2=4}
    *FMA.f32.rtn t0, t1.h1.abs, t1.neg.abs, t1
    +FMIN.v2f16 r0:t1.h0, r34.abs.neg.h10, t0.neg.h11
.clause ds(0) eos ftz_dx11 fpe_ts XXX reserved td next_XXX reserved dwb(0, 1, 3, 4, 5, 6) {header.0-4=5, header.message=0x1c, header.next_message=0x1f}
    .ports read(r0, r10, -) write(r25.h1, -) fau(XXX - reserved29) {reg2=0}
    *FMA.f32.rtz.clamp_0_1 r25:t0.h1, t1.h0.abs, t0.h0.neg.abs, r10.neg.abs
    +TEXS_2D.f32.computed_lod t1, r0, r0, texture_index:0, sampler_index:0, @r8
.clause ds(6) osrb bb r_uncond vary td ncph next_XXX reserved dwb(2, 3, 4, 5) {header.0-4=0x17, header.next_message=0x12, header.staging=0xa}
    .ports read(r36, r56, -) write(-, r7.h1) fau(u16) {reg2=0x2a}
    .raw 0x6f4c9f
    +FADD.f32.rtn.clamp_0_inf r7:t1.h1, u16.w1, t.abs.neg.h0
.clause ds(0) osrb nbb r_uncond inf_suppress nan_suppress ftz_hsa fpe_psqr XXX reserved ncph next_store dwb(0, 2, 3, 4, 5, 6, 7) {header.0-4=0x1f}
    .ports read(r31, r36, r63) write(r38.h0, -) fau(u106)
    *FMA.v2f16 r38:t0.h0, t1, r63(INVALID), r63.neg.h00
    +TEXS_2D.f32.skip.computed_lod t1, t, t1, texture_index:4, sampler_index:4, @r49
.clause ds(4) osrb bb inf_suppress nan_suppress ftz_hsa fpe_pd XXX reserved td ncph next_vary dwb(5, 7) {header.0-4=1, header.14=1, header.message=0x17}
    .ports read(r31, r59, -) write(-, -) fau(u3) {reg3=0x19, reg2=0x3e}
    .raw 0x234406
    +TEXS_2D.f16.skip.computed_lod t1, r31, u3.w0, texture_index:4, sampler_index:0, @r3
.clause ds(7) osrb bb inf_suppress ftz_hsa fpe_ts XXX reserved ncph next_vary dwb(0, 1, 3, 5, 6, 7) {header.0-4=0x14, header.message=0x13, header.staging=0x1b}
    .ports read(r55, r59, r3) write(-, r53.h1) fau(#0)
    .raw 0x3dc016
    +FADD.v2f16.rtn r53:t1.h1, #0.x.h10, r55.h11
.clause ds(3) we inf_suppress nan_suppress ftz_au fpe_psqr XXX reserved next_XXX reserved dwb(0, 3, 5, 6) {header.0-4=0x10, header.14=1, header.message=0x1c, header.next_message=0x1f, header.staging=0x2c}
    .ports read(r5, r28, -) write(-, r53) fau(#0) {reg2=0x1e}
    *FMA.f32.clamp_m1_1 t0, #0.x, r28.neg, r5.abs
    +FCMP.v2f16.le.f1 r53:t1, r5.h11, r5.h11
.clause ds(6) eos inf_suppress nan_suppress ftz_hsa fpe_psqr atest td ncph next_XXX reserved dwb(5, 6) {header.0-4=0xa, header.next_message=0x1e, header.staging=7}
    .ports read(r16, r32, -) write(-, r57) fau(u121) {reg2=1}
    *FMA.f32.rtn.clamp_m1_1 t0, t0, r16, r16.abs
    +FMIN.v2f16.inverse_c r57:t1, r16.neg.h00, r16.neg.h00
.clause ds(3) osrb nbb fpe_psqr blend td next_XXX reserved dwb(0, 4, 6, 7) {header.0-4=3, header.next_message=0x1a, header.staging=0x17}
    .ports read(r26, r34, -) write(r51, -) fau(u127) {reg2=0x28}
    *FMA.f32 r51:t0, r34.h0.abs, r26, #0
    +FADD.f32.clamp_0_1 t1, r26.neg, r26.abs.neg.h0
.clause ds(4) osrb we nan_suppress fpe_psqr tile td ncph next_load dwb(5) {header.0-4=0x18, header.14=1, header.staging=0x3e}
    .ports read(r3, r15, -) write(r47.h0, r28.h0) fau(u15)
    *FMA.f32 r47:t0.h0, u15.w1.h1.abs, u15.w1, t1
    +FADD.v2f16.rtz r28:t1.h0, r15.neg.h11.abs, t1.abs.neg.h11
.clause ds(3) osrb bb r_uncond inf_suppress ftz_dx11 XXX reserved td ncph next_tex dwb(0, 1, 2, 3, 4, 5) {header.0-4=0x1f, header.14=1, header.message=0x19}
    .ports read(r1, r21, -) write(r0.h1, -) fau(u85) {reg2=0x14}
    .raw 0x337e15
    +TEXS_CUBE.f16 t1, t1, port2, port2, sampler_index:0, texture_index:3, @r63
.clause ds(0) nbb ftz_dx11 fpe_psqr XXX reserved td ncph next_vartex dwb(1, 2) {header.message=0x1c, header.staging=0x2b}
    .ports read(r17, r63, -) write(r33, -) fau(k4, 0x9) {reg2=0x34}
    .raw 0x72dbfa
    .raw 0xe3cc2
.clause ds(0) osrb we inf_suppress nan_suppress ftz_au XXX reserved td ncph next_XXX reserved dwb(0, 1, 2, 3, 4) {header.0-4=0x11, header.message=0x18, header.next_message=0x12, header.staging=0x3b}
    .ports read(r0, r0, r2) write(-, -) fau(u21) {reg3=0x27}
    *FMA.v2f16.clamp_0_inf t0, #0.h10, #0.neg, t1.neg
    +FADD.v2f16.rtn t1, t0.h00.abs, t.abs
.clause ds(3) osrb bb r_uncond nan_suppress ftz_au fpe_pd 64 td ncph next_XXX reserved dwb(1, 3, 5, 7) {header.0-4=0x12, header.14=1, header.next_message=0x12, header.staging=0x13}
    .ports read(r23, r58, -) write(r19, -) fau(k4, 0x0) {reg2=0x38}
    *FMA.f32.rtz.clamp_0_inf r19:t0, #0.h0, r23.h1.abs, r58.neg
    .raw 0xe86d6
.clause ds(0) bb inf_suppress nan_suppress ftz_au fpe_psqr XXX reserved next_XXX reserved dwb(2, 4) {header.0-4=0x14, header.14=1, header.message=0x1c, header.next_message=0x1f, header.staging=0x1f}
    .ports read(r45, r59, r5) write(-, r25.h0) fau(k1, 0x7)
    .raw 0x03cb7e
    .raw 0x1e680
.clause ds(0) nbb inf_suppress nan_suppress ftz_au fpe_psqr XXX reserved td next_XXX reserved dwb(7) {header.0-4=0xe, header.message=0x1c, header.next_message=0x1f}
    .ports read(r32, r60, r62) write(-, r47.h0) fau(u79)
    *FMA.f32.rtp.clamp_m1_1 t0, r60.h0.abs, t1.h1.neg.abs, r32
    +FADD_RSCALE.f32.n.rtp r47:t1.h0, r60.neg, t1.abs.neg, u79.w1
.clause ds(0) osrb bb inf_suppress ftz_hsa fpe_pd vary td ncph dwb(1, 5) {header.0-4=0x1b, header.staging=0x18}
    .ports read(r31, r56, -) write(r55.h1, -) fau(#0) {reg2=4}
    *FMA.v2f16.clamp_m1_1 r55:t0.h1, t1.h11, t1, t1.h00
    +FADD_RSCALE.f32.n.rtp t1, t, #0.x.abs, r56
.clause ds(6) osrb nbb br_pc inf_suppress ftz_au fpe_psqr tex ncph dwb(7) {header.0-4=0x13, header.14=1, header.staging=1}
    .ports read(r59, r63, r33) write(-, -) fau(u15) {reg3=0x33}
    *FMA.f32.clamp_0_inf t0, u15.w0.abs, u15.w0.abs, u15.w0.abs
    +FADD.f32.rtz.clamp_0_1 t1, u15.w0.neg, t0.abs.neg.h0
.clause ds(4) nbb br_pc fpe_ts XXX reserved next_XXX reserved dwb(0, 1, 2, 3, 6) {header.message=0x19, header.next_message=0x12}
    .ports read(r16, r63, -) write(-, r35.h1) fau(u75) {reg2=0x3e}
    *FMA.v2f16.rtp t0, #0.h11, t1.neg.h11, t1.h11
    +FMAX.v2f16.nan_propagate r35:t1.h1, t0.abs.neg, r16.abs
.clause ds(0) osrb we inf_suppress nan_suppress ftz_au fpe_psqr XXX reserved td ncph next_store dwb(0, 1, 2, 3, 4) {header.14=1, header.message=0x16, header.staging=0x3f}
    .ports read(r16, r63, -) write(-, r0.h0) fau(k4, 0xa)
    .raw 0x7c4fa3
    +FADD.f32.rtp.clamp_m1_1 r0:t1.h0, r63.neg, r16.abs
.clause ds(3) nbb r_uncond inf_suppress nan_suppress ftz_au fpe_psqr tile ncph next_vary dwb(0, 1, 2, 3, 4, 5, 6, 7) {header.0-4=9, header.staging=0x3d}
    .ports read(r12, r43, r33) write(-, -) fau(k3, 0x9) {reg3=0x3d}
    .raw 0x27aae2
    +FCMP.f32.eq.reserved t1, r33, t1
.clause ds(6) osrb bb nan_suppress fpe_pd atomic ncph next_XXX reserved dwb(2, 3, 4, 6) {header.0-4=0x1c, header.14=1, header.next_message=0x17, header.staging=0x24}
    .ports read(r41, r48, r36) write(-, r1.h1) fau(u127)
    *FMA.v2f16.rtz.clamp_0_1 t0, t0.h00, r48.neg.h00, r41.neg.h11
    +FADD.f32.rtp.clamp_m1_1 r1:t1.h1, r48.neg.abs, r36
.clause ds(1) nbb inf_suppress ftz_dx11 fpe_ts XXX reserved next_XXX reserved dwb(1, 2, 3, 4, 6) {header.message=0x1b, header.next_message=0x1c}
    .ports read(r0, r13, -) write(-, r63) fau(k2, 0xf) {reg2=0x13}
    .raw 0x34d6fb
    .raw 0xe3c2c
.clause ds(5) eos inf_suppress nan_suppress ftz_hsa fpe_psqr vary td ncph next_vary dwb(0, 1, 3, 6) {header.0-4=8, header.staging=0xf}
    .ports read(r32, r50, -) write(-, r13.h1) fau(u114) {reg2=0x3c}
    *FMA.f32.rtn t0, t1.h1, #0.h1.neg, r50.abs
    +FCMP.v2f16.total r13:t1.h1, r32.neg.h11, r32.h11
.clause ds(5) bb inf_suppress nan_suppress ftz_dx11 fpe_psqr vartex ncph next_atest dwb(0, 1, 2, 3, 4, 6) {header.0-4=0x1f, header.14=1, header.staging=0x1d}
    .ports read(r15, r41, -) write(r7, -) fau(u34) {reg2=0x3c}
    *FMA.v2f16.rtn r7:t0, u34.w0.h00, u34.w1.neg.h10, t0
    .raw 0x1c630
.clause ds(1) nbb r_uncond ftz_dx11 fpe_pd XXX reserved td next_XXX reserved dwb(0, 1, 2, 3, 4, 5) {header.0-4=0x15, header.14=1, header.message=0x1e, header.next_message=0x1f, header.staging=0x3b}
    .ports read(r25, r46, r63) write(-, -) fau(k5, 0xc) {reg3=0xa}
    .raw 0x7e29e4
    +FADD.v2f16.rtz t1, t1.neg.h11, t1.abs.neg.h11
.clause ds(3) osrb nbb r_uncond inf_suppress ftz_dx11 fpe_ts atest td next_barrier dwb(1, 4, 7) {header.0-4=6, header.14=1, header.staging=9}
    .ports read(r18, r63, -) write(r0.h0, r30.h0) fau(k5, 0xa)
    .raw 0x02a527
    +FADD.f32.rtp.clamp_m1_1 r30:t1.h0, r18.neg.abs, r18.abs
.clause ds(0) eos XXX reserved next_job {header.0-4=0xe, header.message=0x18}
    .ports read(r6, r62, -) write(-, r36) fau(u127) {reg2=5}
    *FMA.v2f16.clamp_m1_1 t0, t1.h00, port2(INVALID).h00, port2.h11
    +BRANCH.f16.ge r36:t1, r62.h1, r6.h1, t0
.clause ds(2) eos XXX reserved next_vartex dwb(1, 3) {header.0-4=0x14, header.message=0x10}
    .ports read(r18, r35, r51) write(r63, -) fau(u24)
    *FMA_RSCALE.v2f16.rtz.n r63:t0, r35.abs, #0.neg, t1, r18
    +LOAD.i32.stream.d0.sext t1, r18, r18, @r56
.clause ds(2) osrb nbb r_uncond inf_suppress nan_suppress ftz_au fpe_ts XXX reserved next_XXX reserved dwb(4, 5) {header.0-4=0x1f, header.14=1, header.message=0x14, header.staging=0x10}
    .ports read(r21, r39, r61) write(r27.h1, -) fau(u71)
    .raw 0x35efa0
    +FMAX.v2f16.nan_propagate t1, r21.neg.h10, r21
.clause ds(6) osrb nbb ftz_hsa fpe_psqr XXX reserved ncph next_XXX reserved dwb(1, 3, 4) {header.0-4=0x1f, header.14=1, header.message=0x17, header.next_message=0x13, header.staging=0xf}
    .ports read(r4, r10, -) write(r61, -) fau(u86) {reg2=0xa}
    .raw 0x6ff1c8
    .raw 0x1ffd1
.clause ds(5) nbb inf_suppress fpe_psqr vary td dwb(0, 1, 3, 6) {header.0-4=8, header.14=1, header.staging=0x3c}
    .ports read(r9, r42, -) write(r59.h1, -) fau(u75) {reg2=0xa}
    *FMA.f32.clamp_m1_1 r59:t0.h1, t0, r42.h1.neg.abs, r42.neg
    +FCMP.f32.ne.f1 t1, port2.h0, port2.h0.abs
.clause ds(4) osrb bb r_uncond XXX reserved td ncph next_XXX reserved dwb(0, 1, 2, 3, 4) {header.0-4=0x18, header.14=1, header.message=0x1b, header.next_message=0x12, header.staging=0x3f, 226-252=0x7de3ea9}
    .ports read(r11, r55, -) write(r28.h0, r1.h0) fau(k4, 0x0)
    .raw 0x1c3895
    +FADD.f32.rtz.clamp_0_1 r0:t1, r55.neg.abs.h0, port2.abs.neg.h0
    .ports read(r31, r48, -) write(r60, r0) fau(XXX - reserved24)
    .raw 0x393fe9
    .raw 0xe231c
.clause ds(7) osrb we ftz_hsa 64 td ncph next_blend dwb(0, 4, 5, 6, 7) {header.0-4=8, header.14=1, header.staging=3}
    .ports read(r1, r23, -) write(r5.h0, -) fau(u44)
    *FMA.v2f16.rtp.clamp_0_inf r5:t0.h0, #0.h00, r1.h00, r1.h11
    +FCMP.f32.gtlt.m1 t1, u44.w0.neg.abs, port2.h0
.clause ds(7) we r_uncond nan_suppress ftz_dx11 fpe_ts load ncph next_XXX reserved dwb(1, 2, 3, 5, 7) {header.0-4=0x18, header.14=1, header.next_message=0x1a, header.staging=0x19}
    .ports read(r22, r36, r25) write(r30.h0, -) fau(u20)
    *FMA.v2f16.rtz.clamp_0_inf r30:t0.h0, r22.h00, r22.neg, t0.neg.h10
    +FMIN.v2f16.inverse_c t1, t1.abs.h00, r25.h00
.clause ds(7) nbb br_pc inf_suppress nan_suppress ftz_hsa fpe_ts XXX reserved next_tile dwb(2, 3, 4, 5, 6, 7) {header.0-4=0xb, header.message=0x17}
    .ports read(r10, r36, -) write(-, r0) fau(#0) {reg2=0x14}
    *FMA.v2f16.rtp t0, t1.h10, #0.h00, t1
    +FADD_RSCALE.f32.n r0:t1, r36.abs, t1, #0.y
.clause ds(3) nbb inf_suppress nan_suppress tex next_atomic dwb(0, 1, 2, 3, 4, 5, 6, 7) {header.0-4=0x19, header.staging=0x38}
    .ports read(r44, r63, r58) write(-, -) fau(k3, 0xf) {reg3=0x19}
    .raw 0x162e85
    .raw 0xfbb2d
.clause ds(2) osrb bb inf_suppress nan_suppress ftz_hsa blend ncph next_XXX reserved dwb(0, 1, 2, 3, 4, 7) {header.14=1, header.next_message=0x18, header.staging=0x2b}
    .ports read(r15, r54, -) write(-, r0.h0) fau(u127) {reg2=0x10}
    .raw 0x215fee
    +FADD.v2f16 r0:t1.h0, t0.h00, r54.h00
.clause ds(2) nbb br_pc inf_suppress ftz_dx11 fpe_pd z_stencil td ncph next_vary dwb(0, 7) {header.14=1, header.staging=0xb}
    .ports read(r33, r56, -) write(r51.h0, r57.h0) fau(k3, 0xd)
    .raw 0x74ecd6
    +FMIN.v2f16 r57:t1.h0, t1.h11, t1.h10
.clause ds(5) osrb bb inf_suppress ftz_hsa fpe_psqr tile td ncph next_barrier dwb(0, 1, 6, 7) {header.14=1, header.staging=7}
    .ports read(r40, r56, -) write(r19.h0, -) fau(k5, 0xe) {reg2=0x15}
    .raw 0x0f1b57
    .raw 0x234aa
.clause ds(0) osrb bb nan_suppress fpe_ts XXX reserved ncph next_XXX reserved dwb(0, 1, 2, 3) {header.0-4=9, header.message=0x14, header.next_message=0x18, header.staging=0x14}
    .ports read(r50, r54, r26) write(r25.h1, -) fau(u75)
    .raw 0x23d90f
    +V2F32_TO_V2F16.clamp_0_1.reserved t1, t.neg, u75.w0.neg {round=6}
.clause ds(5) osrb bb r_uncond store td next_vary dwb(5, 6) {header.0-4=0x11, header.staging=4}
    .ports read(r45, r61, -) write(r47, -) fau(k2, 0x5) {reg2=0x3a}
    .raw 0x66dbbc
    .raw 0xaf8fd
.clause ds(4) osrb eos ftz_hsa fpe_pd blend td ncph next_tex dwb(1, 2, 3, 5, 7) {header.0-4=0x1f, header.14=1, header.staging=0x21}
    .ports read(-, -, -) write(r12.h0, r0.h0) fau(u58) {reg0=0xa}
    .raw 0x7353df
    +CLPER.i32.accumulate.subgroup8.i1 r0:t1.h0, port2, u58.w0
.clause ds(0) osrb nbb r_uncond inf_suppress nan_suppress ftz_hsa fpe_psqr XXX reserved next_load {header.0-4=2, header.14=1, header.message=0x1c, header.staging=1}
    .ports read(r8, r33, -) write(r26.h1, -) fau(u107) {reg2=0x3b}
    .raw 0x61f52c
    .raw 0xcffc7
.clause ds(7) bb r_uncond nan_suppress ftz_hsa fpe_psqr XXX reserved next_XXX reserved dwb(0, 1, 3, 5, 6, 7) {header.0-4=0xe, header.14=1, header.message=0x17, header.next_message=0x1a, header.staging=0x14}
    .ports read(r31, r40, r62) write(-, r30.h0) fau(u122)
    *FMA.v2f16.rtn.clamp_0_inf t0, r62(INVALID).h10, u122.w1.h10, r31.h11
    +FMIN.v2f16.inverse_c r30:t1.h0, u122.w0.abs.h10, r62.neg.h00
.clause ds(7) osrb eos inf_suppress ftz_au XXX reserved td ncph next_job dwb(0, 3, 4, 5, 6) {header.0-4=2, header.14=1, header.message=0x14, header.staging=0x14}
    .ports read(r32, r48, r60) write(r27.h0, -) fau(k2, 0x3)
    .raw 0x14463c
    +FADD.v2f16.rtz t1, r32.neg.h11.abs, r32.abs.neg.h11
.clause ds(4) osrb bb r_uncond inf_suppress ftz_hsa fpe_pd tex ncph next_XXX reserved dwb(1, 3, 5, 6) {header.0-4=4, header.14=1, header.next_message=0x1c, header.staging=0x10}
    .ports read(r2, r52, -) write(-, r63) fau(k4, 0x7) {reg2=0x37}
    .raw 0x62987a
    .raw 0xdddd5
.clause ds(7) osrb nbb r_uncond inf_suppress fpe_psqr XXX reserved td next_XXX reserved dwb(2, 3, 4, 5, 6, 7) {header.14=1, header.message=0x1f, header.next_message=0x1f, header.staging=0x29}
    .ports read(r7, r50, -) write(r63.h0, -) fau(u96) {reg2=0xf}
    *FMA.v2f16.rtz.clamp_m1_1 r63:t0.h0, u96.w1.h11, u96.w0.h11, t1.h10
    +FMAX.v2f16 t1, t1.abs.h00, t.neg.h11
.clause ds(5) bb r_uncond inf_suppress nan_suppress ftz_hsa fpe_psqr XXX reserved next_tile dwb(0, 1, 2, 3, 4, 5) {header.0-4=0x1e, header.14=1, header.message=0x11, header.staging=0x3c}
    .ports read(r56, r59, -) write(-, r7.h1) fau(k1, 0x6) {reg2=0x3d}
    *V2F32_TO_V2F16 t0, t1, #0
    .raw 0x07fd6
.clause ds(0) osrb nbb nan_suppress ftz_dx11 fpe_ts XXX reserved next_blend dwb(0, 1, 4) {header.0-4=0x1f, header.14=1, header.message=0x10, header.staging=0x14}
    .ports read(r13, r49, -) write(r52.h0, r48.h0) fau(u33)
    *MKVEC.v4i8 r52:t0.h0, r49.b2, t1.b2, #0, u33.w1
    .raw 0xfc03c
.clause ds(0) osrb we r_uncond inf_suppress nan_suppress fpe_psqr barrier next_atest dwb(3, 4) {header.0-4=0x13, header.staging=0x35}
    .ports read(-, -, r61) write(r28.h0, -) fau(u95) {reg0=0x1f}
    *FMA.v2f16.rtz.clamp_0_1 r28:t0.h0, port0.h00, port0.neg.h00, port0.neg.h11
    +FCMP.f32.total.m1 t1, t1.abs, t1
.clause ds(5) osrb bb r_uncond inf_suppress ftz_au atomic td ncph next_store dwb(0, 1, 2, 3, 4, 6, 7) {header.0-4=0x1b, header.14=1, header.staging=7}
    .ports read(r61, r63, -) write(r54.h0, -) fau(u9) {reg2=0x3e}
    *FADD.v2f16.clamp_0_1 r54:t0.h0, u9.w1.abs.neg, #0.abs.neg.h10
    +FADD_RSCALE.f32 t1, t1, r61.neg, r61
.clause ds(6) nbb r_uncond ftz_hsa fpe_pd job next_XXX reserved dwb(2, 5, 6) {header.0-4=0xd, header.next_message=0x17}
    .ports read(r24, -, r6) write(-, r58.h0) fau(blend_descriptor_7)
    *FMA_RSCALE.v2f16.rtz.n t0, r24.abs, blend_descriptor_7.x.neg, blend_descriptor_7.y.neg, blend_descriptor_7.x
    +FCMP.f32.total.m1 r58:t1.h0, r24.abs, port1.h0.abs
.clause ds(5) we ftz_dx11 fpe_ts attr td next_XXX reserved dwb(0, 3, 4, 7) {header.0-4=0xd, header.next_message=0x19, header.staging=0x22}
    .ports read(r27, r63, -) write(r63.h1, -) fau(core_id) {reg2=0x2f}
    *FMA.f32.rtz.clamp_m1_1 r63:t0.h1, t0.h1.abs, core_id.x.abs, t1
    +FADD.v2f16.rtz t1, r27.h11, r27.abs.neg.h00
.clause ds(1) bb r_uncond XXX reserved td next_XXX reserved dwb(1, 2, 3, 5) {header.0-4=0xc, header.message=0x15, header.next_message=0x15, header.staging=0x1f}
    .ports read(r24, r62, -) write(r21, -) fau(k0, 0xe) {reg2=0x32}
    .raw 0x06ffe1
    .raw 0x1fec0
    ; offset 0x400: no opcode or layout matches
    .bytes 0xdf, 0x0a, 0x73, 0xe1, 0x00, 0xe6, 0x00, 0xd2, 0x00, 0x7a, 0xff, 0x00, 0x89, 0x64, 0x10, 0xff
    ; offset 0x410: no opcode or layout matches
    .bytes 0x5f, 0x98, 0xf5, 0xb6, 0xff, 0xaa, 0xba, 0x2d, 0x52, 0xff, 0x94, 0x94, 0xa8, 0xdd, 0xe0, 0x07
    ; offset 0x420: no opcode or layout matches
    .bytes 0x24, 0x20, 0xff, 0x51, 0x64, 0x2d, 0x50, 0x13, 0xe9, 0x94, 0x8d, 0x00, 0x00, 0xd0, 0xbe, 0x97
    ; offset 0x430: no opcode or layout matches
    .bytes 0x00, 0xa4, 0x26, 0xff, 0x96, 0x7a, 0x27, 0x00, 0x00, 0x82, 0x0b, 0x8c, 0xe2, 0xa9, 0xb5, 0xf1
    ; offset 0x440: cut off by the end of the code
    .bytes 0xff, 0x00, 0x30
