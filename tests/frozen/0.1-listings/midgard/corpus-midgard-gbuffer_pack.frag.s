.ldst
    LD_VARY.f32 R0.xyzw, 0.x + 0x1, 0.x
    LD_VARY.f32 R1.xyz~, 0.x, 0.x
.alu
    vmul.FDOT3.f32 TMP0.x, R1.xyzz.abs, #1.0
    lut.FRCP.f32 R2.xyz, TMP0.xxxx, #0.0
.alu
    lut.FMUL.f32 R1.xyz, R1.xyzz, R2.xyzz
.alu
    vmul.FCMP.le.i32 TMP0.xy, R1.xyyy, #0.0
    vadd.NOR.i32 R2.xy, TMP0.xyyy, #0x0
.alu
    vmul.AND.i32 R2.xy, R2.xyyy, <0x3f800000>
    vadd.FCMP.lt.i32 R2.zw, R1.xxxy, #0.0
.alu
    vmul.AND.i32 TMP0.xy, R2.zwww, <0x3f800000>
    vadd.FADD.f32 R2.xy, R2.xyyy, TMP0.xyyy.neg
.alu
    vadd.FADD.f32 R2.zw, R1.yyyx.abs.neg, #1.0
.alu
    vmul.FMUL.f32 TMP0.xy, R2.zwww, R2.xyyy
    sadd.FCMP.lt.i32 R31.w, R1.z, #0.0
    vadd.FCSEL.scalar.f32 R1.xy.clamp_m1_1, TMP0.xyyy, R1.xyyy
.alu
    vmul.FMUL.f32 TMP0.xy, R1.xyyy, <32767.0>
    vadd.F2I.i32 R1.xy, TMP0.xyyy, #0.0
    lut.FMOV.f32 R0.clamp_0_1, TMP0.xxxx, R0
.alu
    vmul.FMUL.f32 TMP0, R0, #255.0
    vadd.F2U.i32 R0, TMP0, #0.0
.alu
    vmul.AND.i32 R0.xyz, R0, #0xff
    vadd.SHL.i32 R0.yz, R0.zzyy, <16, 16, 8, 8>
.ldst
    LD_VARY.u32.flat R2.xyzw, 0.x + 0x3, 0.x
    LD_VARY.f32 R1.~~xy, 0.x + 0x2, 0.x
.alu
    sadd.SHL.i32 R1.y, R1.y, #16
    vadd.AND.i32 R3.xyz, R2.xyzz, <0xffff, 0xff, 0xff, 0xff>
    smul.AND.i32 R1.x, R1.x, <0xffff>
.alu
    sadd.OR.i32 R1.x, R1.y, R1.x
    vadd.LSR.i32 R4, R2.yzzz, <24, 8, 16, 24>
    smul.MOV.i32 R5.x, TMP0.x, R3.z
.alu
    vmul.AND.i32 R5.yz, R4.zyzz, #0xff
    sadd.MOV.i32 R5.w, TMP0.x, R4.w
    vadd.SHL.i32 R5, R5, #24
.alu
    vadd.LSR.i32 R6, R2.wxyy, <16, 16, 8, 16>
.alu
    vmul.AND.i32 R7.yz, R6.wzww, #0xff
    sadd.SHL.i32 R0.w, R0.w, #24
    vadd.ASR.i32 R5, R5, #24
    smul.MOV.i32 R1.z.keeplo, TMP0.x, R2.w
.alu
    vmul.MOV.i32 R7.x, TMP0.xxxx, R3.yyyy
    sadd.MOV.i32 TMP0.x.keeplo, TMP0.x, R6.x
    vadd.I2F.f32 R5, R5, #0
    smul.FMOV.f32 R3.y, TMP0.x, TMP0.x.widen
    lut.MOV.i32 R2.y, TMP0.xxxx, R3.xxxx
.alu
    vmul.FMOV.f32 R3.x, TMP0.xxxx, R1.zzzz.widen
    sadd.MOV.i32 R2.z, TMP0.x, R6.y
    vadd.U2F.f32 R2.yz, R2.yyzz, #0
    smul.OR.i32 R0.y, R0.w, R0.y
    lut.FMUL.f32 R5.clamp_m1_1, R5, <0.007874016>
.alu
    vmul.FMUL.f32 R3.zw, R2.zzyz, <1.5259022e-5>
    sadd.MOV.i32 R7.w, TMP0.x, R4.x
    vadd.U2F.f32 R4, R7, #0
    lut.FMUL.f32 R3, R5, R3
.alu
    vmul.FMUL.f32 TMP0, R4, <0.003921569>
    sadd.OR.i32 R0.x, R0.z, R0.x
    vadd.FADD.f32 R4, TMP0, R3
    lut.FMOV.f32 R0.ef.shrink, TMP0.xxxx, R1.wzzz
.alu
    vmul.MOV.i32 R0.zw, TMP0.xxxx, R0.eeef.zext
    vadd.SHL.i32 R0.z, R0.zzzz, #16
.alu
    vmul.OR.i32 R1.z, R0.zzzz, R0.wwww
    sadd.SHL.i32 TMP0.x, R2.x, #20
    vadd.OR.i32 R1.y, R0.yyyy, R0.xxxx
    smul.AND.i32 R0.w, TMP0.x, <0x1ff00000>
.alu writeout
    vmul.MOV.i32 R0.xyz, TMP0.xxxx, R1
    sadd.AND.i32 TMP0.x, U0.x, <0xe00fffff>
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    smul.OR.i32 R0.w, TMP0.x, R0.w
    brx.write.always L62
L60:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R4
    sadd.MOV.i32 R1.z, TMP0.x, #256
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L65
L62:
.alu writeout
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L62
.alu
    brx.cond.always L60
L65:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    sadd.MOV.i32 R1.z, TMP0.x, #256
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L65
.padding
