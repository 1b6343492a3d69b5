.ldst
    LD_ATTR.f32 R0.xyzw, 0.x, 0.x
.alu
    lut.FRCP.f32 R0.w, R0.wwww, #0.0
.alu
    lut.FMUL.f32 R0.xyz, R0.xyzz, R0.wwww
.alu
    vmul.FMUL.f32 TMP0.xyz, R0.xyzz, U0.xyzz
    vadd.FADD.f32 AL0.xyz, TMP0.xyzz, U1.xyzz
    smul.MOV.i32 AL0.w, TMP0.x, R0.w
.ldst break
    ST_VARY.f32.a32 AL0, 0.x, 0.x
.padding
