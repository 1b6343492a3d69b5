.ldst
    LD_VARY.f32 R0.xy~~, 0.x + 0x1, 0.x
    LD_VARY.f32 R0.~~xy, 0.x, 0.x
.alu
    smul.FMUL.f32 R0.w, R0.w, U0.x
.alu
    vmul.MOV.i32 TMP0.x, TMP0.xxxx, R0.zwww
    sadd.FADD.f32 TMP0.y, R0.w, U0.y
    vadd.F2I.rtz.i32 R0.zw, TMP0.xxxy, #0.0
.alu
    vadd.MOV.i32 AT0.xy, TMP0.xxxx, R0.zwzz
    smul.MOV.i32 AT0.w, TMP0.w, #0
    lut.MOV.i32 AT0.z, TMP0.xxxx, #1
.tex
    TEX_FETCH.vtx.2d TA0.f32, texture0, fsampler0, AT0.32, lod = 0
.alu
    sadd.FMAX.f32 TMP0.x, TA0.y, TA0.z
    smul.FMAX.f32 R0.z, TA0.x, TMP0.x
.alu
    sadd.FADD.f32 TMP0.x, R0.z, #1.0
    lut.FRCP.f32 R1.xyz, TMP0.xxxx, #0.0
.alu
    vadd.FADD.f32 R0.xy, R0.xyyy, #0.5
    lut.FMUL.f32 R1.xyz, TA0.xyzz, R1.xyzz
.ldst
    LD_VARY.f32 R0.~~xy, 0.x + 0x2, 0.x
.alu
    vmul.MOV.i32 R0.zw, TMP0.xxxx, R0.wwzw
    sadd.MOV.i32 R1.w, TMP0.x, TA0.w
    vadd.FADD.f32 R0, R1, R0
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L17
L17:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L17
.padding
