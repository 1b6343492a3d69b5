.clause ds(0) nbb attr ncph next_attr
    .ports read(r1, -, -) write(r1, -) fau(k0, 0x1)
    .raw 0x73d0e8
    +LOAD.i128.ubo t1, t, 0x00000030 /* 6.7e-44 */, @r6
.clause ds(0) nbb attr ncph next_attr dwb(0, 7)
    *NOP t0
    +LD_ATTR_IMM.f32.v4 t1, r61, r62, attribute_index:3, @r10
    ; offset 0x30: no opcode or layout matches
    .bytes 0x2d, 0x41, 0x00, 0x10, 0x40, 0x18, 0xcb, 0x80, 0x17, 0x18, 0x07, 0xc0, 0x08, 0x0e, 0x80, 0x10
    ; offset 0x40: no opcode or layout matches
    .bytes 0x0b, 0x41, 0x00, 0x00, 0x5c, 0x18, 0xcb, 0x80, 0x9f, 0x44, 0x00, 0x00, 0x00, 0x00, 0x00, 0x60
    ; offset 0x50: no opcode or layout matches
    .bytes 0x71, 0x00, 0x00, 0x00, 0x00, 0x01, 0x00, 0x20, 0x00, 0x20, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
    ; offset 0x60: no opcode or layout matches
    .bytes 0x29, 0x40, 0x71, 0x0c, 0x48, 0x40, 0x07, 0x9e, 0x93, 0x65, 0x07, 0xc0, 0x08, 0x0e, 0x80, 0x10
    ; offset 0x70: no opcode or layout matches
    .bytes 0x21, 0x80, 0x00, 0xb0, 0xe0, 0x08, 0x06, 0x20, 0x90, 0x65, 0x07, 0x70, 0x9c, 0x15, 0x47, 0x30
    ; offset 0x80: no opcode or layout matches
    .bytes 0xa9, 0x40, 0x4f, 0xb0, 0xe4, 0x09, 0x06, 0x60, 0x50, 0x18, 0x07, 0x88, 0x64, 0xd9, 0x05, 0x00
    ; offset 0x90: no opcode or layout matches
    .bytes 0x13, 0x50, 0x30, 0xbc, 0xe6, 0x08, 0x46, 0x20, 0xbc, 0x44, 0x00, 0x00, 0x30, 0x00, 0x00, 0x00
    ; offset 0xa0: no opcode or layout matches
    .bytes 0x7c, 0x00, 0x08, 0x00, 0x10, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
.clause ds(0) nbb attr ncph next_attr dwb(0)
    .ports read(r6, r11, -) write(r11, -) fau(k4, 0x0)
    *FMA.f32 r6:t0, r6, r11, #0.neg
    +NOP t1
    *FMA.f32 r7:t0, r7, r11, #0.neg
    +NOP t1
    *FMA.f32 r8:t0, r8, r11, #0.neg
    +NOP t1
    *FMA.f32 r9:t0, r9, r11, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, r50, r11.h1, #0.neg
    +NOP t1
    *FMA.f32 r50:t0.h0, r51, r11, port2.neg
    +NOP t1
    .ports read(r11, r52, r51) write(r50.h0, -) fau(#0)
    *FMA.f32 r51:t0, r52, r11, #0.neg
    +NOP t1
    *FMA.f32 r11:t0, r21, r11, #0.neg
    +LOAD.i128.ubo t1, r0, 0x00000001 /* 1e-45 */, @r52
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *NOP t0
    +IADD.s32 r4:t1, 0x00000010 /* 2.2e-44 */, r0
    *NOP t0
    +IADD.s32 r5:t1, 0x00000020 /* 4.5e-44 */, r0
    *FMA.f32 r0:t0, r52, r10, r6
    +NOP t1
    *FMA.f32 r6:t0, r53, r10, r7
    +NOP t1
    *FMA.f32 r23:t0, r54, r10, r8
    +NOP t1
    *FMA.f32 r8:t0, r55, r10, r9
    +NOP t1
    *MKVEC.v4i8 t0, #0, 0x00000400 /* 1.435e-42 */, 0x00000001 /* 1e-45 */, 0x00000400 /* 1.435e-42 */
    +LOAD.i128.ubo t1, r4, 0x00000001 /* 1e-45 */, @r52
    .constants 0x000000200000001, 0x000000010000040
.clause ds(0) osrb nbb attr ncph next_attr dwb(0)
    *FMA.f32 r4:t0, r52, r10.h0, r14
    +NOP t1
    *FMA.f32 r9:t0, r53, r10, r15
    +NOP t1
    *FMA.f32 r6:t0, r54, r10, r48
    +NOP t1
    *FMA.f32 r15:t0, r55, r10, r49
    +NOP t1
    *NOP t0
    +LOAD.i128.ubo t1, r5, 0x08000001 /* 3.8518603e-34 */, @r52
.clause ds(0) nbb attr ncph next_attr dwb(0)
    .ports read(r10, r52, r1) write(r2.h1, -) fau(lane_id)
    *FMA.f32 r1:t0, r52, r10, r1
    +NOP t1
    *FMA.f32 r5:t0, r53, r10, r50
    +NOP t1
    *FMA.f32 r49:t0.h0, r52, r10, r51
    +NOP t1
    .ports read(r2, -, r48) write(r49.h0, -) fau(k0, 0x1)
    *IMUL.i32 r2:t0.h1, r2, 0x00000030 /* 6.7e-44 */
    +LOAD.i128.ubo t1, t, 0x00000001 /* 1e-45 */, @r50
    ; offset 0x1f0: no opcode or layout matches
    .bytes 0x29, 0x00, 0xcb, 0xa2, 0x6e, 0x0e, 0x04, 0x00, 0x90, 0x65, 0x07, 0xc0, 0x48, 0x0e, 0x80, 0x10
    ; offset 0x200: no opcode or layout matches
    .bytes 0x21, 0x00, 0x0a, 0xc4, 0xe4, 0x09, 0x04, 0x00, 0x90, 0x65, 0x07, 0x02, 0x00, 0x41, 0xc0, 0x58
    ; offset 0x210: no opcode or layout matches
    .bytes 0x01, 0x40, 0xcb, 0x22, 0x28, 0x18, 0xcb, 0x80, 0x17, 0x18, 0x37, 0xe0, 0x04, 0xc6, 0x01, 0xb4
    ; offset 0x220: no opcode or layout matches
    .bytes 0xe1, 0x10, 0xb1, 0xc1, 0x66, 0x0b, 0x04, 0x00, 0x90, 0x65, 0x07, 0x10, 0x0e, 0x46, 0x4f, 0x20
    ; offset 0x230: no opcode or layout matches
    .bytes 0xc9, 0x00, 0x06, 0xc2, 0xea, 0x09, 0x04, 0x00, 0x90, 0x61, 0x07, 0x00, 0x64, 0xd9, 0x03, 0x00
    ; offset 0x240: no opcode or layout matches
    .bytes 0x1b, 0x50, 0xc7, 0xb1, 0x08, 0x18, 0xc9, 0x80, 0xa3, 0x44, 0x00, 0x40, 0x20, 0x00, 0x00, 0x00
    ; offset 0x250: no opcode or layout matches
    .bytes 0x7d, 0x00, 0x00, 0x00, 0x10, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
.clause ds(0) nbb attr ncph next_attr dwb(0) {header.staging=0x31}
    *FMA.f32 r4:t0, r50, r12, r4
    +NOP t1
    *FMA.f32 r8:t0, r51, r12.abs, r9
    +NOP t1
    *FMA.f32 r9:t0, r52, r12, r14
    +NOP t1
    *NOP t0
    +BRANCH.s16.lt t1, r49.h0, 0x00000001 /* 1e-45 */.h0, 0x00400000 /* 5.877472e-39 */
    .constants 0x000000010040000, 0x000002000000000
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r11:t0, r53, r12, r15
    +NOP t1
    *FMA.f32 r3:t0, r49, r12, r1
    +NOP t1
    *FMA.f32 r5:t0, r50, r12, r5
    +NOP t1
    *FMA.f32 r14:t0, r51, r12, r48
    +NOP t1
    *IMUL.i32 r3:t0, r3, 0x04000030 /* 1.5046414e-36 */
    +LOAD.i128.ubo t1, t, 0x00000001 /* 1e-45 */, @r48
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r10:t0, r52, r12, r10
    +NOP t1
    *FMA.f32 r0:t0, r48, r13, r0
    +CLPER.i32.xor.subgroup4.v2smin t1, #0.x(INVALID), #0.x
    .ports read(r13, r49, r2) write(r0, -) fau(#0)
    *FMA.f32 r2:t0, r49, r13, #0
    +FMIN.f32.clamp_0_1.c t1, #0.x.abs, #0.x.abs.neg
    *NOP t0
    +IADD.s32 r12:t1, 0x00000010 /* 2.2e-44 */, r3
    .raw 0x70116b
    +IADD.s32 r15:t1, 0x00000020 /* 4.5e-44 */, r3
    *FMA.f32 r3:t0, r18, r13, r6
    +NOP t1
    *FMA.f32 r6:t0, r51, r13, r7
    +NOP t1
    *NOP t0
    +LOAD.i128.ubo t1, r12, 0x08000001 /* 3.8518603e-34 */, @r48
    .constants 0x000000200000001, 0x080000010004000, 0x000000000000000
    ; offset 0x350: no opcode or layout matches
    .bytes 0x29, 0x00, 0x04, 0xd1, 0x60, 0x0e, 0x04, 0x00, 0x90, 0x65, 0x07, 0xc0, 0x08, 0x1e, 0x80, 0x10
    ; offset 0x360: no opcode or layout matches
    .bytes 0x31, 0x00, 0x04, 0xd2, 0xe2, 0x08, 0x04, 0x00, 0x90, 0x65, 0x07, 0x3c, 0x92, 0x26, 0x4f, 0x20
    ; offset 0x370: no opcode or layout matches
    .bytes 0x89, 0x00, 0xc8, 0xd2, 0xe6, 0x09, 0x04, 0x00, 0x90, 0x65, 0x07, 0x00, 0x64, 0xd9, 0x01, 0x00
    ; offset 0x380: no opcode or layout matches
    .bytes 0x53, 0x40, 0x49, 0xf2, 0x08, 0x18, 0xcb, 0x80, 0xa3, 0x44, 0x00, 0x00, 0x01, 0x00, 0x00, 0x40
.clause ds(0) nbb attr ncph dwb(0) {header.0-4=1}
    *FMA.f32 r1:t0, r48, r13, r1
    +NOP t1
    *FMA.f32 r5:t0, r49, r13, r5
    +QUIET.v2f16 t1, u0.w1
    .ports read(r13, r50, r14) write(r5, -) fau(warp_id)
    *FMA.f32 r11:t0, r50, r13, r14
    +NOP t1
    *FMA.f32 r10:t0, r51, r13, r10
    +NOP t1
    *NOP t0
    +LD_ATTR_IMM.f32.v3 t1, r61, r62, attribute_index:0, @r12
.clause ds(0) nbb ncph {372=1}
    *FMA.f32 r0:t0.h1, r14, r3, r6
    +NOP r8:t1.h1
    *FMA.f32 t0, r13, r2, t0
    +NOP t1
    *FMA.f32 r0:t0, r12, r0, t0
    +NOP t1
    .ports read(r8, r14, r8) write(r0, -) fau(#0)
    *FMA.f32 t0, r14, r8, r8 {src2.selector=2}
    +NOP t1
    .ports read(r7, r13, -) write(-, -) fau(#0)
    *FMA.f32 t0, r13, port2(INVALID), t0
    +NOP t1
    *FMA.f32 r2:t0, r13, r4, t0
    +NOP t1
.clause ds(0) nbb ncph {header.staging=1}
    *FMA.f32 t0, r14, r11, r10
    +FCMP.f32.le.reserved t1, #0.x.neg.abs, #0.x.abs
    *FMA.f32 t0, r13, r5, t0
    +FCMP.f32.gt.reserved t1, #0.x.abs, #0.x.abs
    *FMA.f32 r1:t0, r12, r1, t0
    +NOP t1
    *FMA.f32 r3:t0.h0, u5.w0, r2, #0.neg
    +NOP t1
    .ports read(r2, -, r2) write(r3.h0, -) fau(u5)
    *FMA.f32 r4:t0, u5.w1, r2, #0.neg
    +NOP t1
    *FMA.f32 r5:t0, u6.w0, r2, #0.neg
    +NOP t1
    .ports read(r2, -, -) write(r5, -) fau(u6)
    *FMA.f32 r2:t0, u6.w1, u6.w0, #0.neg
    +NOP t1
    *FMA.f32 r3:t0, u3.w0, r0, r3
    +NOP t1
.clause ds(0) nbb ncph next_store dwb(0) {header.0-4=8}
    *FMA.f32 r4:t0, u3.w1, r0, r4
    +NOP t1
    *FMA.f32 r5:t0, u4.w0, r0, r5
    +NOP t1
    *FMA.f32 r0:t0, u4.w1, r0, r2
    +NOP t1
    *FMA.f32 r2:t0.h0, u7.w0, r1, r3
    +NOP t1
    .ports read(r1, r4, r3) write(r2.h0, -) fau(u7)
    *FMA.f32 r3:t0, u7.w1, r1, r4
    +NOP t1
    *FMA.v2f16 r4:t0, u0.w0.h00, r1.h00, r37.h00
    +FCMP.f32.gt.reserved t1, u0.w0.abs, u0.w0.abs
    *FMA.f32 t0, u8.w1, r1, r0
    +NOP t1
    .ports read(-, -, -) write(-, -) fau(u10) {reg0=0x10}
    *NOP r0:t0
    +FADD.f32 t1, t0, u10.w1
    .constants 0x000000000000020
.clause ds(0) eos store
    *FADD.f32 t0, r2, u9.w0
    +FADD.f32.rtz r0:t1, r0, r0
    *FMA.f32 r1:t0, t0, t1, #0.neg
    +FADD.f32 t1, r3, u9.w1
    *FMA.f32 r2:t0, t1, r0, #0.neg
    +FADD.f32 t1, r4, u10.w0
    *FMA.f32 r3:t0, t1, r0, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, r1, u0.w0, u0.w1
    +FCMP.f32.le.reserved t1, u0.w0.neg.abs, u0.w0.abs
    *FMA.f32 r0:t0.h0, r2, u1.w0, u1.w1
    +CLPER.i32.xor.subgroup4.v2smin t1, u1.w0(INVALID), u1.w0
    .ports read(r0, r3, r2) write(r0.h0, -) fau(u2)
    *FMA.f32 r3:t0, r3, u2.w0, u2.w1
    +MOV.i32 r4:t1, r0
    *FREXPM.f32 t0, #0.abs.reserved
    +ST_CVT.v4 t1, r58, r59, 0x0305e010 /* 3.93424e-37 */, @r1
    ; offset 0x540: no opcode or layout matches
    .bytes 0x00, 0x00, 0x00, 0x00, 0x00, 0x04, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
    ; offset 0x550: no opcode or layout matches
    .bytes 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x08, 0x00, 0x00, 0x80
.clause ds(0) nbb attr ncph next_attr dwb(0)
    .raw 0x709963
    +LD_ATTR_IMM.u32.v4 t1, r61, r62, attribute_index:2, @r0
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *IMUL.i32 r1:t0, r1, 0x00000030 /* 6.7e-44 */
    +LOAD.i128.ubo t1, t, 0x00000001 /* 1e-45 */, @r4
    .constants 0x000000300000000, 0x000000000080000
.clause ds(0) nbb ftz_dx11 attr ncph next_attr dwb(0)
    *NOP t0
    +LD_ATTR_IMM.f32.v4 t1, r61, r62, attribute_index:3, @r9
    ; offset 0x5a0: no opcode or layout matches
    .bytes 0x2d, 0x41, 0x00, 0x10, 0x40, 0x18, 0x8b, 0x80, 0x17, 0x18, 0x07, 0xc0, 0x08, 0x0e, 0x80, 0x10
    ; offset 0x5b0: no opcode or layout matches
    .bytes 0x03, 0x41, 0x00, 0x00, 0x5c, 0x18, 0xcb, 0x80, 0x9f, 0x44, 0x00, 0x00, 0x00, 0x00, 0x02, 0x60
    ; offset 0x5c0: no opcode or layout matches
    .bytes 0xf1, 0x00, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00
.clause ds(0) nbb attr ncph next_attr dwb(0)
    .ports read(r10, r48, -) write(r15, -) fau(blend_descriptor_0)
    *FMA.f32 r13:t0, r48, r10, #0.neg
    +NOP t1
    .ports read(r10, r49, r1) write(r13, -) fau(k0, 0x1)
    *FMA.f32 r14:t0.h0, r49, r10, #0.neg
    +IADD.s32 t1, 0x00000020 /* 4.5e-44 */, r1
    .ports read(r10, r50, r12) write(r14.h0, -) fau(k0, 0x1)
    *FMA.f32 r15:t0, r50, r10, #0.neg
    +LOAD.i128.ubo t1, t1, 0x00000001 /* 1e-45 */, @r48
    .constants 0x000000200000000
.clause ds(0) nbb attr ncph next_attr dwb(0)
    .ports read(r0, -, -) write(r10, -) fau(k0, 0x1)
    *IMUL.i32 r0:t0, r0, 0x00000030 /* 6.7e-44 */
    +NOP t1
    *FMA.f32 r6:t0, r6, r10, #0.neg
    +FCMP.f32.le.reserved t1, #0.x.abs, #0.x
    *FMA.f32.clamp_m1_1 r5:t0.h0, r7, r10, #0.neg
    +NOP t1
    .ports read(r8, r10, r7) write(r5.h0, -) fau(#0)
    *FMA.f32 r8:t0, r8, r10, #0.neg
    +NOP t1
    *FMA.f32 r1:t0, r48, r10, #0.neg
    +NOP t1
    *FMA.f32 r48:t0, r49, r10, #0.neg
    +NOP t1
    *FMA.f32 r10:t0, r50, r10, #0.neg
    +LOAD.i128.ubo t1, r0, 0x00000401 /* 1.436e-42 */, @r49
    .constants 0x000000300000040, 0x000000000000000
    ; offset 0x660: no opcode or layout matches
    .bytes 0x2d, 0x40, 0x00, 0x00, 0x40, 0x18, 0xcb, 0x80, 0x13, 0x18, 0x07, 0xc0, 0x28, 0x0e, 0x80, 0x10
    ; offset 0x670: no opcode or layout matches
    .bytes 0xa5, 0x40, 0x04, 0x01, 0x28, 0x88, 0xcb, 0x80, 0x17, 0x18, 0x07, 0x28, 0x8c, 0x14, 0x5b, 0x20
    ; offset 0x680: no opcode or layout matches
    .bytes 0x01, 0x00, 0xc0, 0x91, 0xe4, 0x09, 0x04, 0x00, 0x90, 0x65, 0x07, 0x00, 0x64, 0xd9, 0x01, 0x2c
    ; offset 0x690: no opcode or layout matches
    .bytes 0x61, 0x00, 0x06, 0x92, 0xe6, 0x09, 0x04, 0x00, 0x90, 0x65, 0x87, 0x3a, 0x0e, 0x42, 0xc0, 0x58
    ; offset 0x6a0: no opcode or layout matches
    .bytes 0x06, 0x01, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x10, 0x00, 0x30, 0xe0, 0x28, 0x11, 0x00, 0x60
    ; offset 0x6b0: no opcode or layout matches
    .bytes 0x77, 0x00, 0x00, 0x00, 0x10, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r4:t0, r49, r9, r13
    +NOP t1
    *FMA.f32 r8:t0, r50, r9, r14
    +NOP t1
    *FMA.f32 r13:t0, r51, r9, r15
    +NOP t1
    *NOP t0
    +LOAD.i128.ubo t1, r5, 0x00000001 /* 1e-45 */, @r49
.clause ds(0) nbb attr ncph next_attr dwb(0)
    *FMA.f32 r1:t0, r49, r9, r1
    +FCMP.f32.le.reserved t1, #0.x.abs, r9.abs
    *FMA.f32 r5:t0, r50, r9, r48
    +NOP t1
    *FMA.f32 r9:t0, r51, r9, r10
    +NOP t1
    *IMUL.i32 r2:t0, r2, 0x00000030 /* 6.7e-44 */
    +LOAD.i128.ubo t1, t, 0x00000001 /* 1e-45 */, @r48
.clause ds(0) nbb nan_suppress attr ncph next_attr dwb(0)
    *FMA.f32.clamp_m1_1 r0:t0, r48, r11, r0
    +NOP t1
    *NOP t0
    +IADD.s32 r10:t1, 0x00000010 /* 2.2e-44 */, r2
    *NOP t0
    +IADD.s32 r14:t1, 0x00000020 /* 4.5e-44 */, r2
    *FMA.f32 r2:t0, r49, r11, r6
    +NOP t1
    *FMA.f32 r6:t0, r50, r11, r7
    +NOP t1
    *NOP t0
    +LOAD.i128.ubo t1, r10, 0x00000001 /* 1e-45 */, @r48
    .constants 0x000000200000001, 0x000000010040000, 0x000000000000000
.clause ds(0) nbb ftz_dx11 attr ncph next_tex dwb(0, 1) {372=1}
    *FMA.f32.rtp r4:t0, r48, r11, r4
    +NOP t1
    *FMA.f32 r7:t0, r49, r11, r8
    +NOP t1
    *FMA.f32 r8:t0.h0, r50, r11, r13
    +NOP r8:t1.h1
    .ports read(r49, r59, -) write(r8.h0, r8.h1) fau(k0, 0x0)
    *NOP t0
    +LOAD.i128.ubo t1, r49, 0x00000041 /* 9.1e-44 */, @r48
    .constants 0x000000410000000, 0x001000800000000
    ; offset 0x7e0: cut off by the end of the code
    .bytes 0x29, 0x00, 0x47, 0xb0, 0xe0, 0x09, 0x04, 0x00, 0x90, 0x65, 0x07, 0xc0, 0x08, 0x0c, 0x80, 0x10
    .bytes 0x21, 0x00, 0x41, 0xb1, 0xea, 0x09, 0x0c, 0x00, 0x90, 0x65, 0x07, 0x28, 0x92, 0x25, 0x4f, 0x20
