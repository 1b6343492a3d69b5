.ldst
    LD_VARY.f32 R0.xyzw, 0.x, 0.x
.alu
    smul.FCMP.le.i32 R1.x, R0.x, #0.0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R1.x
    smul.FCSEL.scalar.f32 R1.y, R0.y, R0.x.abs
.alu
    vmul.MOV.i32 TMP0.x, TMP0.xxxx, <1048576000, 1065353216, 1065353216, 1065353216>
    sadd.FCMP.lt.i32 R31.w, R1.y.abs, <1e18>
    smul.CSEL.scalar.i32 R1.z, <1065353216>, TMP0.x
    .constants 0x3f800000, 0x5d5e0b6b, 0x3e800000, 0x00000000
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R1.x
    smul.FCSEL.scalar.f32 R1.w, R0.x.abs, R0.y
.alu
    vmul.FMUL.f32 TMP0.x, R1.yyyy, R1.zzzz
    smul.FMUL.f32 R1.y, R1.w, R1.z
    lut.FRCP.f32 R1.z, TMP0.xxxx, #0.0
.alu
    vmul.FMUL.f32 TMP0.x, R1.yyyy.abs, R1.zzzz.abs
    sadd.FCMP.eq.i32 R31.w, R0.x.abs, R0.y.abs
    smul.CSEL.scalar.i32 R1.y, <1065353216>, TMP0.x
.alu
    sadd.FMAX.f32 TMP0.x, R1.y, #1.0
    smul.FMOV.f32 R1.w.clamp_0_1, TMP0.x, R1.y
    lut.FRCP.f32 R2.x, TMP0.xxxx, #0.0
.alu
    vmul.FMUL.f32 R1.w, R1.wwww, R2.xxxx
    smul.FMUL.f32 R2.x, R1.w, R1.w
.alu
    vmul.FMUL.f32 R2.y, R2.xxxx, R1.wwww
    smul.FMUL.f32 R2.z, R2.y, R2.x
    lut.FMUL.f32 R1.w, R1.wwww, <0.9999793>
.alu
    vmul.FMUL.f32 TMP0.x, R2.yyyy, <-0.33267564>
    vadd.FADD.f32 R1.w, R1.wwww, TMP0.xxxx
    smul.FMUL.f32 R2.y, R2.z, R2.x
    lut.FMOV.f32 R2.w, TMP0.xxxx, R0.wwww.abs
.alu
    vmul.FMUL.f32 TMP0.x, R2.zzzz, <0.1938925>
    sadd.ASR.i32 R2.z, R2.w, #23
    vadd.FADD.f32 R1.w, R1.wwww, TMP0.xxxx
    smul.FMUL.f32 R2.w, R2.y, <-0.11735032>
    .constants 0xbdf0555d, 0x3e468bc1, 0x00000000, 0x00000000
.alu
    vmul.FCMP.ne.i32 TMP0.x, R0.wwww.abs, #0.0
    sadd.FADD.f32 R1.w, R1.w, R2.w
    vadd.AND.i32 R3.xy, TMP0.xxxx, <0xffffff82, 0x3f000000, 0x3f000000, 0x3f000000>
    smul.FMUL.f32 R2.y, R2.y, R2.x
.alu
    vmul.FMUL.f32 TMP0.xy, R2.yyyy, <0.053681377, -0.0121323215, -0.0121323215, -0.0121323215>
    sadd.AND.i32 TMP1.x, R0.w, <0x807fffff>
    vadd.FADD.f32 R1.w, R1.wwww, TMP0.xxxx
    smul.OR.i32 R2.y, TMP1.x, R3.y
    lut.FMUL.f32 R2.x, TMP0.yyyy, R2.xxxx
    .constants 0x807fffff, 0x3d5be101, 0xbc46c6a5, 0x00000000
.alu
    vmul.FCMP.le.i32 TMP0.xy, R1.yyyy, <1.0, 0.0, 0.0, 0.0>
    sadd.FADD.f32 R1.y, R1.w, R2.x
    vadd.NOR.i32 R3.yz, TMP0.xxyy, #0x0
    smul.FMUL.f32 R1.w, R1.y, #-2.0
.alu
    vmul.AND.i32 R3.yz, R3.yyzz, <0x3f800000>
    sadd.FADD.f32 TMP0.x, R1.w, <1.5707964>
    vadd.ADD.i32 R1.w, R2.zzzz, R3.xxxx
    smul.FMUL.f32 R2.x, R3.y, TMP0.x
    .constants 0x3fc90fdb, 0x3f800000, 0x00000000, 0x00000000
.alu
    vmul.FMAX.f32 TMP0.x, R0.xxxx, #-10.0
    sadd.FADD.f32 TMP1.x, R2.x, R1.y
    vadd.FMIN.f32 R1.y, TMP0.xxxx, #10.0
    smul.AND.i32 R1.x, R1.x, <0x3f800000>
    lut.FMUL.f32 R2.x, TMP1.xxxx, R3.zzzz
.alu
    vmul.FMUL.f32 TMP0.x, R1.xxxx, <1.5707964>
    vadd.FADD.f32 R1.x, TMP0.xxxx, R2.xxxx
    smul.FMUL.f32 R2.x, R0.z.abs, <-0.03102955>
    .constants 0xbcfe31af, 0x3fc90fdb, 0x00000000, 0x00000000
.alu
    vmul.FCMP.le.i32 TMP0.xy, R0.zwww, #0.0
    sadd.FADD.f32 TMP1.x, R2.x, <0.086566724>
    vadd.NOR.i32 R2.zw, TMP0.xxxy, #0x0
    smul.FMUL.f32 R2.x, R0.z.abs, TMP1.x
.alu
    vmul.AND.i32 R2.zw, R2.zzzw, <0x3f800000>
    sadd.FADD.f32 R2.x, R2.x, <-0.21460181>
    vadd.FADD.f32 R3.x, R0.zzzz.abs.neg, #1.0
    smul.FMIN.f32 R1.z, R0.y, R1.z
    .constants 0xbe5bc094, 0x3f800000, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.zzzz.abs, R2.xxxx
    sadd.FCMP.lt.i32 R31.w, R1.z, #0.0
    vadd.FADD.f32 R1.z, TMP0.xxxx, <1.5707964>
    smul.FCSEL.scalar.f32 R1.x, R1.x.neg, R1.x
    lut.FSQRT.f32 R2.x, R3.xxxx, #0.0
.alu
    vmul.MAX.s32 TMP0.x, R1.wwww, #-1
    sadd.ABSDIFF.s32 TMP1.x, R1.w, #0
    vadd.LSR.i32 R1.w, TMP1.xxxx, #1
    smul.MIN.s32 R3.x, TMP0.x, #1
    lut.FMUL.f32 R1.z, R2.xxxx, R1.zzzz
.alu
    vmul.FMUL.f32 TMP0.x, R0.wwww, <0.31830987>
    sadd.FMOV.f32 TMP1.x, TMP0.x, R2.y.abs
    vadd.ASR.i32 R2.x, TMP1.xxxx, #23
    smul.MUL.i32 R1.w, R3.x, R1.w
    lut.FSINPI.f32 R3.x, TMP0.xxxx, #0.0
.alu
    vmul.FMUL.f32 TMP0.x, R0.wwww, <0.31830987>
    sadd.ADD.i32 TMP1.x, R2.x, R1.w
    vadd.FCMP.lt.i32 R3.yz, R0.zzww, #0.0
    smul.MIN.s32 R1.w, TMP1.x, #255
    lut.FCOSPI.f32 R3.w, TMP0.xxxx, #0.0
.alu
    vmul.AND.i32 TMP0.xy, R3.yzzz, <0x3f800000>
    sadd.MIN.s32 TMP1.x, R1.w, R2.x
    vadd.FADD.f32 R2.zw, R2.zzzw, TMP0.xxxy.neg
    smul.CMP.le.s32 R3.y, TMP1.x, #0
    lut.FRCP.f32 R3.z, R3.wwww, #0.0
.alu
    vmul.FMUL.f32 R1.y, R1.yyyy, <1.442695>
    sadd.ANDNOT.i32 R1.w, R1.w, R3.y
    vadd.CMP.eq.i32 R3.w, R1.wwww, #255
    smul.AND.i32 R4.x, R2.y, <0x807fffff>
    lut.FEXP2.f32 R4.y, R1.yyyy, #0.0
    .constants 0x807fffff, 0x3fb8aa3b, 0x00000000, 0x00000000
.alu
    vmul.AND.i32 TMP0.x, R2.yyyy, <0x80000000>
    sadd.OR.i32 R31.w, R3.y, R3.w
    vadd.FADD.f32 R1.z, R1.zzzz.neg, <1.5707964>
    smul.CSEL.scalar.i32 R3.y, TMP0.x, R4.x
    lut.FEXP2.f32 R1.y, R1.yyyy.neg, #0.0
    .constants 0x3fc90fdb, 0x80000000, 0x00000000, 0x00000000
.alu
    sadd.FADD.f32 R3.w, R4.y, R1.y.neg
    vadd.FADD.f32 R4.x, R4.yyyy, R1.yyyy
    smul.FMUL.f32 R1.y, R2.z, R1.z
    lut.FMUL.f32 R1.z, R3.xxxx, R3.zzzz
.alu
    vmul.AND.i32 R2.z, R3.yyyy, <0x807fffff>
    sadd.SHL.i32 TMP0.x, R1.w, #23
    vadd.FCEIL.f32 R3.x, R0.zzzz, #0.0
    smul.AND.i32 R1.w, TMP0.x, <0x7f800000>
    lut.FRCP.f32 R3.y, R4.xxxx, #0.0
    .constants 0x7f800000, 0x807fffff, 0x00000000, 0x00000000
.alu
    vmul.OR.i32 TMP0.x, R2.zzzz, R1.wwww
    sadd.CMP.lt.s32 R31.w, R2.x, #255
    vadd.FFLOOR.f32 R4.xy, R0.ywww, #0.0
    smul.CSEL.scalar.i32 R5.w, TMP0.x, R2.y
    lut.FRSQRT.f32 R5.z, R0.zzzz, #0.0
.alu
    vmul.FCMP.eq.i32 R0.z, R0.zzzz.abs, #inf
    sadd.FTRUNC.f32 R2.x, R0.y, #0.0
    vadd.FADD.f32 R0.w, R0.yyyy, R4.xxxx.neg
    smul.FMUL.f32 R1.w, R3.w, R3.y
    lut.FSQRT.f32 R5.y, R0.yyyy, #0.0
.alu
    vmul.ANDNOT.i32 R4.w, R4.yyyy, R0.zzzz
    sadd.FCMP.ne.i32 R31.w, R0.x, R0.x
    vadd.FROUNDEVEN.f32 R2.y, R0.xxxx, #0.0
    smul.CSEL.scalar.i32 R4.z, <1065353216>, R0.w
    lut.FLOG2.f32 R2.z, R0.xxxx, #0.0
.alu writeout
    vmul.MOV.i32 R0, TMP0.xxxx, R1
    sadd.FADD.f32 R4.x, R2.y, R2.x
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    smul.FMUL.f32 R4.y, R3.x, R2.w
    lut.FMUL.f32 R5.x, R2.zzzz, <0.6931472>
    brx.write.always L103
L99:
.alu writeout
    vmul.MOV.i32 R0, TMP0.xxxx, R5
    sadd.MOV.i32 R1.z, TMP0.x, #256
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L106
L101:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R4
    sadd.MOV.i32 R1.z, TMP0.x, #512
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L109
L103:
.alu writeout
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L103
.alu
    brx.cond.always L99
L106:
.alu writeout
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    sadd.MOV.i32 R1.z, TMP0.x, #256
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L106
.alu
    brx.cond.always L101
L109:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    sadd.MOV.i32 R1.z, TMP0.x, #512
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L109
.padding
