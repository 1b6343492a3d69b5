.ldst
    LD_VARY.f32 R0.xyzw, 0.x + 0x1, 0.x
.alu
    smul.MOV.i32 AT0.x, TMP0.x, U1.x
    lut.MOV.i32 AT0.yz, TMP0.xxxx, R0.xxyz
.tex
    TEX.2d.skip.ooo4 TA0.f16, texture0, fsampler0, AT0.yzyy.32, lod + AT0.x.32
.alu
    lut.MOV.i32 R1.zw, TMP0.xxxx, R0
.ldst
    LD_VARY.f32 R1.xy~~, 0.x, 0.x
.alu
    vadd.MOV.i32 R2.xyz, TMP0.xxxx, <3, -2, 0, 3>
    lut.MOV.i32 AT0.zw, TMP0.xxxx, R0
.alu
    vmul.MOV.i32 AT1.xyz, TMP0.xxxx, R2
.tex
    TEX_GRAD.gatherW.2d.ooo1 TA0.efgh.f16, texture0, fsampler0, AT0.zwzz.32 + AT1.xyzx.32
.alu
    vmul.MOV.i32 AT0.zw, TMP0.xxxx, R1
.tex
    TEX.2d.skip TA1.f16, texture0, fsampler0, AT0.zwzz.32, lod - 0.75
.alu
    vadd.FADD.f16 R1.efgh, TA0.xyzw, TA1.xyzw
    lut.MOV.i32 AT0.yzw, TMP0.xxxx, R0
.tex
    TEX.2d.skip.ooo2 TA0.f16, texture2, fsampler2, AT0.yzyw.32
.alu
    smul.FMUL.f32 R1.y, R1.y, U2.x
    lut.FMOV.f32 R2, TMP0.xxxx, R1.efgh.widen
.alu
    vmul.MOV.i32 TMP0.x, TMP0.xxxx, R1.xwzw
    sadd.FADD.f32 TMP0.y, R1.y, U2.y
    vadd.F2I.rtz.i32 R1.xy, TMP0.xyyy, #0.0
    lut.MOV.i32 AT0.xyz, TMP0.xxxx, R0
.tex
    TEX.3d.skip.ooo1 TA1.f32, texture1, fsampler1, AT0.xyzx.32
.alu
    vadd.MOV.i32 R1.xy, TMP0.xxxx, R1.xyxx
    lut.FMOV.f32 R3, TMP0.xxxx, TA0.xyzw.widen
.alu
    vmul.MOV.i32 R4.xyz, TMP0.xxxx, <1, 1, 0, 2>
    vadd.FADD.f32 R3, TA1, R3
    smul.MOV.i32 R4.w, TMP0.x, <2>
    lut.MOV.i32 R1.zw, TMP0.xxxx, #0
    .constants 0x00000002, 0x00000001, 0x00000000, 0x00000000
.alu
    vmul.MOV.i32 AT0, TMP0.xxxx, R1
.alu
    vmul.MOV.i32 AT1.xyz, TMP0.xxxx, R4
.alu
    vmul.MOV.i32 AT1.w, TMP0.xxxx, R4.wwww
.tex
    TEX_FETCH.vtx.2d TA1.i32, texture4, isampler4, AT0.32 + AT1.xyzx.32, lod = AT1.w.32
.alu
    vmul.MOV.i32 R1, TMP0.xxxx, TA1
.alu
    lut.MOV.i32 AL0.xyz, TMP0.xxxx, R0.wzyy
.ldst
    CUBEMAP.f32 R4.xy~~, AL0
.alu
    vmul.MOV.i32 AT0.xy, TMP0.xxxx, R4
.tex
    TEX.cube.skip TA0.f16, texture3, fsampler3, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0, TMP0.xxxx, TA0.xyzw.widen
    vadd.FADD.f32 R3, R3, TMP0
    lut.MOV.i32 R4.xyz, TMP0.xxxx, R0
.alu
    vmul.MOV.i32 AT0.xyz, TMP0.xxxx, R4
.tex
    TEX_GRAD.gatherZ.2d.ooo2 TA0.f16, texture2, fsampler2, AT0.xyxz.32
.alu
    vadd.MOV.i32 R4.xy, TMP0.xxxx, R0
    lut.FMUL.f32 R2, R2, R3
.alu
    vmul.MOV.i32 AT0.xy, TMP0.xxxx, R4
.tex
    TEX_GRAD.gatherX.2d TA1.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMUL.f16 TMP0.xyzw, TA0.zwyx, TA0.ghfe
    vadd.FADD.f16 R3.xyzw, TA1.zwyx, TMP0.xyzw.neg
    lut.FRCP.f32 R3.z, R0.wwww, #0.0
.alu
    vmul.FMOV.f32 TMP0, TMP0.xxxx, R3.xyzw.widen
    vadd.FADD.f32 R2, R2, TMP0
    lut.FMUL.f32 AT0.xy, R0.xyyy, R3.zzzz
.tex
    TEX.2d.skip TA0.f16, texture0, fsampler0, AT0.xyxx.32
.alu
    vmul.FMOV.f32 TMP0, TMP0.xxxx, TA0.xyzw.widen
    vadd.FADD.f32 R2, R2, TMP0
    lut.MOV.i32 R3.xyw, TMP0.xxxx, R0
.alu
    vmul.MOV.i32 AT0.xyw, TMP0.xxxx, R3
.tex
    TEX.3d.skip TA0.i32, texture5, usampler5, AT0.xywx.32
.alu
    vmul.MOV.i32 R3.xzw, TMP0.xxxx, R0
    vadd.ADD.i32 R1, R1, TA0
    lut.MOV.i32 R4.xyz, TMP0.xxxx, <1, 2, -3, 1>
.alu
    vmul.MOV.i32 AT0.xzw, TMP0.xxxx, R3
.alu
    vmul.MOV.i32 AT1.xyz, TMP0.xxxx, R4
.tex
    TEX.3d.kill.ooo1 TA0.f32, texture1, fsampler1, AT0.xzwx.32 + AT1.xyzx.32
.alu
    vmul.MOV.i32 TMP0.xyz, TMP0.xxxx, U0.xyzz
    sadd.FMOV.f32 TMP0.w, TMP0.x, #0.0
    vadd.ADD.i32 R1, R1, TMP0
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R0
.tex
    TEX_GRAD.gatherY.2d TA1.i32, texture4, isampler4, AT0.yxyy.32
.alu
    vmul.ADD.i32 R4, R1, TA1.zwyx
    vadd.FADD.f32 R0, R2, TA0
.alu writeout
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L70
L68:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R4
    sadd.MOV.i32 R1.z, TMP0.x, #256
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L73
L70:
.alu writeout
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L70
.alu
    brx.cond.always L68
L73:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    sadd.MOV.i32 R1.z, TMP0.x, #256
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L73
.padding
