.clause ds(0) nbb td ncph
    *NOP t0
    +U16_TO_F32 t1, r59.h1
    *NOP t0
    +FADD.f32 t1, t1, 0x3f000000 /* 0.5 */
    *FMA.f32 r1:t0, t1, u0.w0, u0.w1
    +U16_TO_F32 t1, r59
    *FADD.f32 t0, t1, 0x3f000000 /* 0.5 */
    +MOV.i32 r2:t1, 0xbf000000 /* -0.5 */
    *FMA.f32 r0:t0, t0, u2.w1, t1
    +NOP t1
    *FMA.f32 r1:t0, r1, u3.w0, r2
    +NOP t1
    *FMA.f32 t0, t0, t0, 0x3f23d70b /* 0.64000005 */
    +NOP t1
    *FMA.f32 r2:t0, r0, r0, t0
    +NOP t1
    .constants 0xbf0000003f00000, 0x3f23d70b0000000, 0x300000000000000
.clause ds(0) nbb r_uncond td ncph
    *NOP t0
    +FRSQ.f32 r2:t1, r2
    *FMA.f32 r0:t0, r0, t1, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, r1, r2, #0.neg
    +NOP t1
    .ports read(r2, -, -) write(r1, -) fau(k1, 0xd)
    *FMA.f32 r3:t0, 0x3f4ccccd /* 0.8 */, r2, #0.neg
    +NOP t1
    *FMA.f32 r4:t0, r0, 0x3d4ccccd /* 0.05 */, #0.neg
    +NOP t1
    *FMA.f32 r5:t0, r1, 0x3d4ccccd /* 0.05 */, #0.neg
    +MOV.i32 r6:t1, 0x3d4ccccd /* 0.05 */
    *FMA.f32 r2:t0, 0x3d23d70b /* 0.040000003 */, r2, #0.neg
    +MOV.i32 r7:t1, 0x00000000 /* 0.0 */
    *NOP t0
    +MOV.i32 r8:t1, 0x38d1b718 /* 0.000100000005 */
    .constants 0x3d23d70b0000000, 0x3f4ccccd3d4cccc, 0x38d1b7180000000
clause_14:
.clause ds(0) nbb td ncph
    *NOP t0
    +FADD.f32 r4:t1, u1.w0, r4
    *NOP t0
    +FADD.f32 r9:t1, t1, u3.w1
    *FMA.f32 r10:t0, t1, 0x3f22f98c /* 0.6366203 */, 0x49400000 /* 786432.0 */
    +NOP t1
    .ports read(-, -, -) write(r10, -) fau(k0, 0xc)
    *NOP t0
    +FADD.f32 r11:t1, t0, 0x49400000 /* 786432.0 */.neg
    .constants 0x494000003f22f98, 0x400000000000000
.clause ds(0) nbb td ncph
    *FMA.f32 r9:t0, r11, 0xbfc90fd0 /* -1.570795 */, r9
    +NOP t1
    *FMA_RSCALE.f32 t0, t0, t0, #0.neg, 0xffffffff /* nan(0xffffffff) */
    +FSIN_TABLE.u6 r11:t1, r10
    *FMA.f32 t0, t0, t1.neg, #0.neg
    +FCOS_TABLE.u6 t1, r10
    *FMA.f32.clamp_m1_1 r9:t0, r9, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32 r2:t1, u2.w0, r2
    *FMA.f32 t0, t1, 0x3eaaaaab /* 0.33333334 */, #0.neg
    +NOP t1
    .ports read(r2, -, -) write(-, -) fau(k1, 0xb)
    *FADD.f32 t0, r2, 0xbfc00000 /* -1.5 */
    +FROUND.f32.rtn t1, t0
    *FMA.f32 r2:t0, 0xc0400000 /* -3.0 */, t1, t0
    +NOP t1
    .constants 0xffffffffbfc90fd, 0xbfc000003eaaaaa, 0xc04000000000000
.clause ds(0) nbb td ncph
    *NOP t0
    +FADD.f32 r5:t1, u1.w1, r5
    *FMA.f32 t0, t1, 0x3eaaaaab /* 0.33333334 */, #0.neg
    +NOP t1
    .ports read(r5, -, -) write(-, -) fau(k0, 0xb)
    *FROUND.f32.rtn t0, t0
    +FADD.f32 t1, r5, 0xbfc00000 /* -1.5 */
    *FMA.f32 r10:t0, 0xc0400000 /* -3.0 */, t0, t1
    +NOP t1
    *FMA.f32 t0, r4, 0x3eaaaaab /* 0.33333334 */, #0.neg
    +NOP t1
    .ports read(r4, -, -) write(-, -) fau(k0, 0xb)
    *FADD.f32 t0, r4, 0xbfc00000 /* -1.5 */
    +FROUND.f32.rtn t1, t0
    *FMA.f32 r4:t0, 0xc0400000 /* -3.0 */, t1, t0
    +NOP t1
    *NOP t0
    +FADD.f32.clamp_0_inf r2:t1, r2.abs, 0xbe800000 /* -0.25 */
    .constants 0xbfc000003eaaaaa, 0xc0400000be80000, 0x000000000000000
.clause ds(0) nbb r_uncond td ncph
    .ports read(r2, r10, -) write(-, -) fau(k2, 0xd)
    *FMA.f32 t0, r2, r2, #0.neg
    +FADD.f32.clamp_0_inf t1, r10.abs, 0xbf333333 /* -0.7 */
    *FMA.f32 t0, t1, t1, t0
    +FADD.f32.clamp_0_inf t1, r4.abs, 0xbecccccd /* -0.4 */
    *FMA.f32 t0, t1, t1, t0
    +NOP t1
    *NOP t0
    +FRSQ.f32 t1, t0
    *FADD.f32 r9:t0, r9, r11
    +FRCP.f32 t1, t1
    *FADD.f32 t0, r5, 0x3fa66666 /* 1.3 */
    +FADD.f32 t1, t1, 0xbdcccccd /* -0.1 */
    *FMA.f32 t0, 0x3e4ccccd /* 0.2 */, r9, t0
    +FMIN.f32 r2:t1, t1, t
    .ports read(r8, -, -) write(-, r2) fau(k1, 0xd)
    *FCMP.f32.lt.m1 t0, t1, r8
    +BRANCHZ.i16.eq t1, t.h0, clause_43
    .constants 0xbdcccccd3fa6666, 0xf00000b03e4cccc, 0xbf333333beccccc
.clause ds(0) nbb r_uncond td
    *MOV.i32 r0:t0, #0
    +MOV.i32 r1:t1, #0.x
    *MOV.i32 r2:t0, #0
    +MOV.i32 r3:t1, #0.x
    *MOV.i32 r4:t0, #0
    +MOV.i32 r5:t1, r6
    *MOV.i32 r6:t0, r7
    +JUMP t1, clause_63
clause_43:
.clause ds(0) nbb r_uncond td ncph
    *NOP t0
    +FADD.f32 r6:t1, r6, r2
    *FCMP.f32.lt.m1 t0, 0x42700000 /* 60.0 */, t1
    +BRANCHZ.i16.eq t1, t.h0, clause_51
.clause ds(0) nbb r_uncond td
    *MOV.i32 r0:t0, 0x3f800000 /* 1.0 */
    +MOV.i32 r1:t1, 0x3ecccccd /* 0.4 */
    *MOV.i32 r2:t0, 0x3f0ccccd /* 0.55 */
    +MOV.i32 r3:t1, 0x3f4ccccd /* 0.8 */
    *MOV.i32 r4:t0, 0xffffffff /* nan(0xffffffff) */
    +MOV.i32 r5:t1, r6
    .ports read(r7, -, -) write(r4, r5) fau(k2, 0xf)
    *MOV.i32 r6:t0, r7
    +JUMP t1, clause_63
    .constants 0x3f8000003eccccc, 0x3f4ccccd3f0cccc, 0x40000110fffffff, 0x000000000000000
clause_51:
.clause ds(0) nbb r_uncond td ncph
    *NOP t0
    +IADD.s32 r7:t1, r7, 0x00000001 /* 1e-45 */
    .ports read(-, -, -) write(-, r7) fau(k0, 0x1)
    *NOP t0
    +ICMP.s32.m1.ge t1, t1, 0x000000c8 /* 2.8e-43 */
    *NOP t0
    +BRANCHZ.i16.eq t1, t1.h0, clause_59
    .constants 0x000000c80000000, 0x400000800000000, 0x000000000000000
.clause ds(0) nbb r_uncond td
    *MOV.i32 r0:t0, #0
    +MOV.i32 r1:t1, #0.x
    *MOV.i32 r2:t0, #0
    +MOV.i32 r3:t1, #0.x
    *MOV.i32 r4:t0, #0
    +MOV.i32 r5:t1, r6
    *MOV.i32 r6:t0, r7
    +JUMP t1, clause_63
clause_59:
.clause ds(0) nbb r_uncond td
    *FMA.f32 r4:t0, r0, r6, #0.neg
    +NOP t1
    *FMA.f32 r5:t0, r1, r6, #0.neg
    +NOP t1
    *FMA.f32 r2:t0, r3, r6, #0.neg
    +NOP t1
    *FMA.f32 r8:t0, 0x3b03126f /* 0.002 */, r6, #0.neg
    +JUMP t1, clause_14
clause_63:
.clause ds(0) nbb td ncph next_atest dwb(6)
    *NOP t0
    +S32_TO_F32 t1, r6
    *FMA.f32 t0, 0xbd75c28f /* -0.06 */, t1, #0.neg
    +NOP t1
    *FMA_RSCALE.f32 r6:t0, t0, 0x3f800000 /* 1.0 */, #0.neg, 0x00000018 /* 3.4e-44 */
    +NOP t1
    *NOP t0
    +F32_TO_S32 r7:t1, t0
    .constants 0x3f8000000000001, 0xbd75c28f0000000
.clause ds(0) nbb atest td ncph next_z_stencil dwb(0)
    *NOP t0
    +FEXP.f32 r6:t1, r7, r6
    .ports read(-, -, -) write(-, r6) fau(k0, 0x9)
    *FMA.f32 r8:t0, t1, 0x3f266666 /* 0.65 */, #0.neg
    +NOP t1
    *FMA.f32 r5:t0, r5, 0x3c888889 /* 0.016666668 */, #0.neg
    +NOP t1
    *FMA.f32 t0, r6, 0x3f4ccccd /* 0.8 */, #0.neg
    +MUX.i32 r1:t1, r6, r1, r4
    *NOP t0
    +MUX.i32 r2:t1, t0, r2, r4
    *NOP t0
    +MUX.i32 r3:t1, r8, r3, r4
    .ports read(r4, r5, r0) write(-, r3) fau(k1, 0xd)
    *CSEL.i32.eq r5:t0, r4, #0, r5, r0
    +MUX.i32 r4:t1, 0x3f800000 /* 1.0 */, r0, r4
    *NOP t0
    +ATEST r60:t1, r60, t1, @r60
    .constants 0x3f2666663c88888, 0x3f8000003f4cccc, 0x300000000000000
.clause ds(0) nbb z_stencil td ncph next_blend dwb(0, 6, 7)
    *NOP t0
    +ZS_EMIT.z t1, r5, #0.y, r60, @r60
.clause ds(0) eos blend td
    *MOV.i32 r0:t0, r1
    +MOV.i32 r1:t1, r2
    *MOV.i32 r2:t0, r3
    +MOV.i32 r3:t1, r4
    *NOP t0
    +BLEND r48:t1, r60, blend_descriptor_0.x, blend_descriptor_0.y, @r0
.zero 80
