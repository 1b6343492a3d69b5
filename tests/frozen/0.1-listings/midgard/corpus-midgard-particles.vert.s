.ldst
    LD_ATTR.s32 R0.x~~~, 0.x + 0x11, 0.x
    LD_ATTR.s32 R0.~x~~, 0.x + 0x10, 0.x
.alu
    smul.ADD.i32 R0.y, R0.y, U0.x
.ldst
    LD_ATTR.f32 R1.xyzw, 0.x, 0.x
    LD_ATTR.s32 R0.~~xy, 0.x + 0x1, 0.x
.alu
    vmul.MUL.i32 TMP0.x, R0.yyyy, <-1658037637>
    vadd.FADD.f32 R0.y, U7.xxxx, R1.wwww.neg
    smul.ADD.i32 R0.x, TMP0.x, R0.x
.alu
    sadd.LSR.i32 TMP0.x, R0.x, #13
    vadd.XOR.i32 R0.x, R0.xxxx, TMP0.xxxx
    smul.FMUL.f32 R1.w, R0.y, <0.22222222>
.alu
    vmul.AND.i32 TMP0.x, R0.xxxx, #0x3ff
    sadd.FFLOOR.f32 TMP1.x, R1.w, #0.0
    vadd.U2F.f32 R0.x, TMP0.xxxx, #0
    smul.FMUL.f32 R1.w, TMP1.x, #4.5
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <0.0019531249>
    vadd.FADD.f32 R0.y, R0.yyyy, R1.wwww.neg
    smul.FMUL.f32 R0.x, R0.x, <0.0019531249>
    lut.FCOSPI.f32 R2.x, TMP0.xxxx, #0.0
.alu
    vmul.FMUL.f32 TMP0.x, R0.yyyy, <4.9>
    vadd.FADD.f32 R2.y, TMP0.xxxx.neg, <3.2>
    lut.FSINPI.f32 R2.z, R0.xxxx, #0.0
    .constants 0x404ccccd, 0x409ccccd, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.xyz, R2.xyzz, R0.yyyy
    vadd.FADD.f32 R1.xyz, R1.xyzz, TMP0.xyzz
.alu
    lut.FMUL.f32 R2, U3, R1.xxxx
.alu
    vmul.FMUL.f32 TMP0, U4, R1.yyyy
    vadd.FADD.f32 R2, R2, TMP0
    smul.FMUL.f32 R0.x, R0.y.neg, <1.442695>
.alu
    vmul.FMUL.f32 TMP0, U5, R1.zzzz
    vadd.FADD.f32 R1, R2, TMP0
    smul.AND.i32 AL0.x, R0.z, #0xf
    lut.FEXP2.f32 R0.x, R0.xxxx, #0.0
.ldst
    LD_UBO.128 R2.xyzw, AL0.x, AL0.x << 4 + 0x44
.alu
    vadd.FADD.f32 R1, R1, U6
    lut.FMUL.f32 AL0, R2, R0.xxxx
.alu
    vmul.MUL.i64 TMP0.x.keephi, R0.ww.zext, <715827882, 715827882>.zext
    smul.MUL.i32 R0.x, TMP0.x, #6
    lut.FRCP.f32 R0.y, R1.wwww, #0.0
.alu
    vmul.FMUL.f32 TMP0.xyz, R1.xyzz, R0.yyyy
    smul.SUB.i32 R0.x, R0.w, R0.x
    lut.FMUL.f32 R1.xyz, TMP0.xyzz, U1.xyzz
.alu
    vmul.ADD.i32 TMP0.x, R0.xxxx, #-6
    sadd.CMP.lt.u32 R31.w, R0.x, #6
    vadd.FADD.f32 AL1.xyz, R1.xyzz, U2.xyzz
    smul.CSEL.scalar.i32 R0.x, R0.x, TMP0.x
.alu
    vadd.ADD.i32 R0.z, R0.xxxx, #-6
    smul.MOV.i32 AL1.w, TMP0.x, R0.y
.ldst
    ST_VARY.f32.a32 AL0, 0.x + 0x2, 0.x
    ST_VARY.f32.a32 AL1, 0.x, 0.x
.alu
    vadd.ABSDIFF.s32 R1.x, R0.wwww, #0
.alu
    vmul.MUL.i64 R1.y.keephi, R1.xx.zext, <715827882, 715827882>.zext
    smul.MUL.i32 R1.z, R1.y, #6
.alu
    vmul.SUB.i32 R1.x, R1.xxxx, R1.zzzz
    sadd.CMP.lt.u32 R31.w, R0.x, #6
    vadd.CSEL.scalar.i32 AL0.x, R0.xxxx, R0.zzzz
    smul.CMP.lt.u32 R0.x, R1.x, #6
.alu
    vmul.ADD.i32 TMP0.x, R1.xxxx, #-6
    sadd.MOV.i32 R31.w, TMP0.w, R0.x
    vadd.CSEL.scalar.i32 R0.z, R1.xxxx, TMP0.xxxx
    smul.FMUL.f32 R0.y, R0.y, #90.0
.alu
    vmul.ADD.i32 TMP0.x, R1.yyyy, #1
    sadd.MOV.i32 R31.w, TMP0.w, R0.x
    vadd.CSEL.scalar.i32 R0.x, R1.yyyy, TMP0.xxxx
    smul.FMAX.f32 R0.y, R0.y, #1.0
.alu
    vmul.ADD.i32 TMP0.x, R0.xxxx, #1
    sadd.CMP.lt.u32 R31.w, R0.z, #6
    vadd.CSEL.scalar.i32 R0.x, R0.xxxx, TMP0.xxxx
    smul.FMIN.f32 R0.y, R0.y, #64.0
.alu
    vmul.SUB.i32 TMP0.x, <0>, R0.xxxx
    sadd.CMP.lt.s32 R31.w, R0.w, #0
    vadd.CSEL.scalar.i32 AL0.y, TMP0.xxxx, R0.xxxx
    smul.FMAX.f32 AL0.z, R0.y, #1.0
.ldst break
    ST_VARY.f32.a32 AL0.zzzz, 0.x + 0x1, 0.x
    ST_VARY.f32.a32 AL0.xyyy, 0.x + 0x3, 0.x
.padding
