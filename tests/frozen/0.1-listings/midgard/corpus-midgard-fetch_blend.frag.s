L0:
.alu writeout
    brx.tilebuffer.always L0
.ldst
    LD_TILEBUFFER.f32 R0.xyz~, 0x0, 0x0, 0x0
    LD_VARY.f32 AT0.xy~~, 0.x, 0.x
.tex
    TEX.2d.kill.ooo1 TA0.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vadd.CMP.eq.i32 R1, U0.xxxx, <0, 1, 2, 5>
    lut.FMOV.f32 R0.xyz.shrink, TMP0.xxxx, R0
.alu
    vmul.FMIN.f16 TMP0.xyz, TA0.xyzz, R0.xyzz
    sadd.MOV.i32 R31.w, TMP0.w, R1.w
    vadd.CSEL.scalar.i32 R0.efg.keeplo, TMP0.xyzz.zext, TA0.xyzz.zext
.alu
    vadd.FADD.f16 R2.xyz, TA0.xyzz, R0.xyzz.neg
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R1.z
    vadd.FCSEL.scalar.f32 R0.efg.shrink, R2.xyzz.abs.widen, R0.efgg.widen
.alu
    vadd.FADD.f16 R1.efg, TA0.xyzz, R0.xyzz
.alu
    vmul.FMUL.f16 R2.xyz, TA0.xyzz, R0.xyzz
    vadd.FADD.f16 R1.efg, R1.efgg, R2.xyzz.neg
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R1.y
    vadd.CSEL.scalar.i32 R0.efg.keeplo, R1.efgg.zext, R0.efgg.zext
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R1.x
    vadd.CSEL.scalar.i32 R0.efg.keeplo, R2.xyzz.zext, R0.efgg.zext
.alu
    vadd.FADD.f16 R0.efg, R0.efgg, R0.xyzz.neg
.alu
    vmul.FMUL.f16 TMP0.xyz, TA0.wwww, R0.efgg
    vadd.FADD.f16 R0.xyz, R0.xyzz, TMP0.xyzz
    smul.MOV.i32 R0.w.keeplo, TMP0.x, #15360
.alu writeout break
    vmul.FMOV.f32 R0, TMP0.xxxx, R0.xyzw.widen
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L23
L23:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L23
.padding
