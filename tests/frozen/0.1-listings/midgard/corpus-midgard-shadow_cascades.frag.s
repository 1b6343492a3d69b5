.ldst
    LD_VARY.f32 R0.xyzw, 0.x + 0x1, 0.x
    LD_VARY.f32 R1.xyzw, 0.x, 0.x
.alu
    vmul.FCMP.lt.i32 TMP0, U0, R1.wwww
    vadd.AND.i32 R2, TMP0, <0x3f800000>
.alu
    vmul.FDOT4.f32 R1.w, R2, <1.0, 1.0, 1.0, 0.0>
    lut.FRCP.f32 R0.w, R0.wwww, #0.0
.alu
    vmul.FMUL.f32 R2.xyz, R0.xyzz, R0.wwww
    vadd.F2I.rtz.i32 AL0.x, R1.wwww, #0.0
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R2.xyxx
.ldst
    LD_VARY.f32 R3.xyz~, 0.x + 0x2, 0.x
    LD_UBO.128 R4.xyzw, AL0.x, AL0.x << 4 + 0x10
.alu
    vmul.FMUL.f32 TMP0.xy, R1.xyyy, R4.xyyy
    vadd.FADD.f32 R1.xy, TMP0.xyyy, R4.zwww
    smul.MOV.i32 AT0.z, TMP0.z, R2.z
    lut.MOV.i32 AT1.xyz, TMP0.xxxx, <-1, 1, 0, -1>
.tex
    TEX.shadow.2d.skip.ooo2 TA0.x.f32, texture1, fsampler1, AT0.xyzx.32 + AT1.xyzx.32
.alu
    vadd.FADD.f32 R0.w, R1.zzzz, <-0.0015>
.alu
    sadd.FTRUNC.f32 R1.z, R1.w, #0.0
    smul.MOV.i32 AT0.z, TMP0.z, R0.w
    lut.MOV.i32 AT0.xyw, TMP0.xxxx, R1.xyxz
.tex
    TEX.shadow.2d.skip.ooo3 TA0.y.f32, texture0, fsampler0.xxyz, AT0.32
.alu
    lut.MOV.i32 AL0.xyz, TMP0.xxxx, R3
.ldst
    CUBEMAP.f32 AT0.xy~~, AL0
.alu
    smul.MOV.i32 AT1.z, TMP0.z, R2.z
    lut.MOV.i32 AT1.xy, TMP0.xxxx, R2.xyxx
.tex
    TEX.shadow.2d.skip.ooo2 TA0.z.f32, texture1, fsampler1.xxxy, AT1.xyzx.32
.alu
    vmul.FDOT3.f32 TMP0.x, R3.xyzz, R3.xyzz
    lut.FSQRT.f32 R0.w, TMP0.xxxx, #0.0
.alu
    vmul.FMUL.f32 TMP0.x, R0.wwww, <0.02>
    smul.MOV.i32 AT0.z, TMP0.z, TMP0.x
.tex
    TEX.shadow.cube.kill.ooo1 TA0.w.f32, texture2, fsampler2.xxxx, AT0.xyzx.32
.alu
    smul.MOV.i32 AT0.z, TMP0.z, R0.z
    lut.MOV.i32 AT0.xy, TMP0.xxxx, R0.xyxx
.tex
    TEX_GRAD.gather.shadow.2d TA1.f32, texture1, fsampler1, AT0.xyzx.32
.alu
    vmul.FDOT4.f32 R0.y, TA1.zwyx, #0.25
    vadd.FADD.f32 R1.x, TA0.zzzz, TA0.xxxx
.alu writeout break
    vmul.MOV.i32 R0.x, TMP0.xxxx, TA0.yyyy
    sadd.MOV.i32 R0.z, TMP0.x, R0.y
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    smul.MOV.i32 R0.w, TMP0.x, TA0.w
    lut.FMUL.f32 R0.y, R1.xxxx, #0.5
    brx.write.always L39
L39:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L39
.padding
