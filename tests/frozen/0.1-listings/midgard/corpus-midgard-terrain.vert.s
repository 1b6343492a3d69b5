.ldst
    LD_ATTR.f32 R0.xy~~, 0.x, 0.x
.alu
    vmul.FMUL.f32 TMP0.xy, R0.xyyy, U7.zzzz
    vadd.FADD.f32 R0.xy, TMP0.xyyy, U7.xyyy
.alu
    vadd.MOV.i32 AT0.xy, TMP0.xxxx, R0
    lut.MOV.i32 AT1.xyz, TMP0.xxxx, <1, 0, 0, 1>
.tex
    TEX_GRAD.vtx.2d.ooo1 TA0.x.f32, texture0, fsampler0, AT0.xyxx.32 + AT1.xyzx.32
.alu
    vadd.MOV.i32 AT0.xy, TMP0.xxxx, R0
    lut.MOV.i32 AT1.xyz, TMP0.xxxx, <0, -1, 0, 0>
.tex
    TEX_GRAD.vtx.2d.ooo3 TA0.y.f32, texture0, fsampler0.xxyz, AT0.xyxx.32 + AT1.xyzx.32, lod = 1.5
.alu
    vadd.I2F.f32 R0.zw, U0.xxxy, #0
.alu
    vmul.FMUL.f32 TMP0.xy, R0.xyyy, R0.zwww
    vadd.F2I.rtz.i32 R0.zw, TMP0.xxxy, #0.0
.alu
    vadd.MOV.i32 AT0.xy, TMP0.xxxx, R0.zwzz
    smul.MOV.i32 AT1.x, TMP0.x, #0
    lut.MOV.i32 AT0.zw, TMP0.xxxx, #0
.tex
    TEX_FETCH.vtx.2d.ooo1 TA0.z.i32, texture1, usampler1.xxxy, AT0.32, lod = AT1.x.32
.alu
    smul.MOV.i32 AT0.x, TMP0.x, U7.w
    lut.MOV.i32 AT0.yz, TMP0.xxxx, R0.xxyz
.tex
    TEX_GRAD.vtx.2d.ooo1 TA0.w.f32, texture0, fsampler0.xxxx, AT0.yzyy.32, lod = AT0.x.32
.alu
    lut.FMUL.f32 R0.xy, R0.xyyy, #512.0
.alu
    vmul.FMUL.f32 TMP0.x, TA0.wwww, #70.0
    lut.FMUL.f32 R1, U4, TMP0.xxxx
.alu
    vmul.FMUL.f32 TMP0, U3, R0.xxxx
    vadd.FADD.f32 R1, TMP0, R1
.alu
    vmul.FMUL.f32 TMP0, U5, R0.yyyy
    vadd.FADD.f32 R0, R1, TMP0
.alu
    vadd.FADD.f32 R0, R0, U6
.alu
    lut.FRCP.f32 R0.w, R0.wwww, #0.0
.alu
    lut.FMUL.f32 R0.xyz, R0.xyzz, R0.wwww
.alu
    vmul.FMUL.f32 TMP0.xyz, R0.xyzz, U1.xyzz
    vadd.FADD.f32 AL0.xyz, TMP0.xyzz, U2.xyzz
    smul.MOV.i32 AL0.w, TMP0.x, R0.w
.ldst
    ST_VARY.f32.a32 AL0, 0.x, 0.x
.alu
    sadd.FADD.f32 R0.x, TA0.w, TA0.x.neg
    vadd.FADD.f32 R0.z, TA0.yyyy, TA0.wwww.neg
    smul.FMOV.f32 R0.y, TMP0.x, <0.02>
.alu
    vmul.FDOT3.f32 TMP0.x, R0.xyzz, R0.xyzz
    lut.FRSQRT.f32 R0.w, TMP0.xxxx, #0.0
.alu
    smul.MOV.i32 AL0.x, TMP0.x, TA0.z
    lut.FMUL.f32 AL0.yzw, R0.xxyz, R0.wwww
.ldst break
    ST_VARY.f32.a32 AL0.xxxx, 0.x + 0x2, 0.x
    ST_VARY.f32.a32 AL0.yzww, 0.x + 0x1, 0.x
.padding
