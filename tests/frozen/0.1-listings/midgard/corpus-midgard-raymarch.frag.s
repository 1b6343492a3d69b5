.ldst
    LD_UBO.64 R0.xy~~, AL0.x, 0.x + 0xc
    LD_VARY.f32 R0.~~xy, 0.x, 0.x
.alu
    vmul.FMUL.f32 TMP0.x, R0.wwww, U1.xxxx
    vadd.FADD.f32 R0.w, TMP0.xxxx, U1.yyyy
    smul.MOV.i32 R0.z, TMP0.x, R0.z
.alu
    vmul.FMUL.f32 TMP0.xy, R0.zwww, R0.xyyy
    vadd.FADD.f32 R0.xy, TMP0.xyyy, #-0.5
    smul.FMOV.f32 R0.z, TMP0.x, <0.8>
.alu
    vmul.FDOT3.f32 TMP0.x, R0.xyzz, R0.xyzz
    lut.FRSQRT.f32 R0.w, TMP0.xxxx, #0.0
.alu
    lut.FMUL.f32 R1.xyz, R0.xyzz, R0.wwww
.alu
    vmul.FMUL.f32 R2.xyz, R1.xyzz, <0.05>
    smul.MOV.i32 R0.x, TMP0.x, R2.z
.alu
    vmul.MOV.i32 R0.y, TMP0.xxxx, R2.yyyy
    sadd.MOV.i32 R0.w, TMP0.x, R2.x
    vadd.FMOV.f32 R1.w, TMP0.xxxx, <0.000100000005>
    smul.FMOV.f32 R2.x, TMP0.x, <0.05>
    lut.FMOV.f32 R2.y, TMP0.xxxx, #0.0
    .constants 0x3d4ccccd, 0x38d1b718, 0x00000000, 0x00000000
L16:
.alu
    smul.MOV.i32 R3.x, TMP0.x, R0.w
.alu
    vmul.MOV.i32 R3.y, TMP0.xxxx, R0.yyyy
    sadd.MOV.i32 R3.z, TMP0.x, R0.x
    vadd.FADD.f32 R3.xyz, U0.xyzz, R3.xyzz
.alu
    vmul.FMUL.f32 TMP0.xyz, R3.xyzz, <0.33333334>
    vadd.FFLOOR.f32 R4.xyz, TMP0.xyzz, #0.0
.ldst
    LD_UBO.32 R0.x~~~, AL0.x, 0.x + 0x14
.alu
    vadd.FADD.f32 R5, R3.xyzy, <-1.5, -1.5, -1.5, 1.3>
.alu
    vmul.FMUL.f32 TMP0.xyz, R4.xyzz, #3.0
    sadd.FADD.f32 R0.x, R3.x, R0.x
    vadd.FADD.f32 R3.xyz, R5.xyzz, TMP0.xyzz.neg
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <0.31830987>
    vadd.FADD.f32 R3.xyz.clamp_0_inf, R3.xyzz.abs, <-0.4, -0.7, -0.25, -0.25>
    lut.FSINPI.f32 R0.x, TMP0.xxxx, #0.0
    .constants 0xbecccccd, 0xbf333333, 0xbe800000, 0x3ea2f983
.alu
    vmul.FDOT3.f32 TMP0.x, R3.xyzz, R3.xyzz
    smul.FMUL.f32 R0.x, R0.x, <0.2>
    lut.FSQRT.f32 R0.y, TMP0.xxxx, #0.0
.alu
    sadd.FADD.f32 R0.x, R5.w, R0.x
    vadd.FADD.f32 R0.y, R0.yyyy, <-0.1>
.alu
    sadd.FMIN.f32 R0.x, R0.y, R0.x
    smul.FCMP.lt.i32 R31.w, R0.x, R1.w
    brx.cond.false L41
.alu
    vmul.FMOV.f32 R0.y, TMP0.xxxx, #0.0
    sadd.FMOV.f32 R0.w, TMP0.x, #0.0
    vadd.FMOV.f32 R1.w, TMP0.xxxx, #0.0
    smul.FMOV.f32 R2.z, TMP0.x, #0.0
    lut.FMOV.f32 R3.x, TMP0.xxxx, #0.0
    brx.cond.always L57
L41:
.alu
    sadd.FADD.f32 R2.x, R2.x, R0.x
    smul.FCMP.le.i32 R31.w, R2.x, #60.0
    brx.cond.true L47
.alu
    vmul.MOV.i32 R0.w, TMP0.xxxx, R0.zzzz
    sadd.FMOV.f32 R0.y, TMP0.x, <nan(0xffffffff)>
    vadd.FMOV.f32 R1.w, TMP0.xxxx, <0.55>
    smul.FMOV.f32 R2.z, TMP0.x, #1.0
    lut.FMOV.f32 R3.x, TMP0.xxxx, <0.4>
    brx.cond.always L57
    .constants 0x3ecccccd, 0x3f0ccccd, 0xffffffff, 0x00000000
L47:
.alu
    sadd.ADD.i32 R2.y, R2.y, #1
    smul.CMP.lt.s32 R31.w, R2.y, #200
    brx.cond.true L52
.alu
    vmul.FMOV.f32 R0.y, TMP0.xxxx, #0.0
    sadd.FMOV.f32 R0.w, TMP0.x, #0.0
    vadd.FMOV.f32 R1.w, TMP0.xxxx, #0.0
    smul.FMOV.f32 R2.z, TMP0.x, #0.0
    lut.FMOV.f32 R3.x, TMP0.xxxx, #0.0
    brx.cond.always L57
L52:
.alu
    lut.FMUL.f32 R3.xyz, R1.xyzz, R2.xxxx
.alu
    sadd.MOV.i32 R0.x, TMP0.x, R3.z
    vadd.MOV.i32 R0.y, TMP0.xxxx, R3.yyyy
    smul.MOV.i32 R0.w, TMP0.x, R3.x
    lut.FMUL.f32 R1.w, R2.xxxx, <0.002>
    brx.cond.always L16
L57:
.alu
    vadd.I2F.f32 R0.x, R2.yyyy, #0
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <-0.06>
    lut.FEXP2.f32 R0.x, TMP0.xxxx, #0.0
.alu
    vmul.MOV.i32 R1.x, TMP0.xxxx, R3.xxxx
    sadd.MOV.i32 R1.y, TMP0.x, R1.w
    vadd.MOV.i32 R1.z, TMP0.xxxx, R0.wwww
    smul.MOV.i32 R1.w, TMP0.x, R2.z
    lut.FMUL.f32 R3.xyz, R0.xxxx, <1.0, 0.8, 0.65, 0.65>
.alu
    vmul.FMOV.f32 R3.w, TMP0.xxxx, #1.0
    sadd.MOV.i32 R31.w, TMP0.w, R0.y
    vadd.CSEL.scalar.i32 R1, R1, R3
.alu
    vmul.FMUL.f32 TMP0.x, R2.xxxx, <0.016666668>
    sadd.MOV.i32 R31.w, TMP0.w, R0.y
    smul.CSEL.scalar.i32 R2.x, R2.z, TMP0.x
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R1
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    smul.MOV.i32 R1.x, TMP0.x, R2.x
    brx.write.always L72
L72:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    smul.MOV.i32 R1.x, TMP0.x, R1.x
    brx.write.always L72
.padding
