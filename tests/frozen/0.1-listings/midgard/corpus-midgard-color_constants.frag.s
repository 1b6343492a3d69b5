.ldst
    LD_VARY.f32 R0.xyzw, 0.x, 0.x
.alu
    lut.FMUL.f32 R1.xyz, R0.xxxx, <0.613, 0.071, 0.021, 0.021>
.alu
    vmul.FMUL.f32 TMP0.xyz, R0.yyyy, <0.341, 0.917, 0.109, 0.109>
    vadd.FADD.f32 R1.xyz, R1.xyzz, TMP0.xyzz
.alu
    vmul.FMUL.f32 TMP0.xyz, R0.zzzz, <0.047, 0.013, 0.871, 0.871>
    vadd.FADD.f32 R0.xyz, R1.xyzz, TMP0.xyzz
.alu
    vadd.FADD.f32 R0.xyz, R0.xyzz, <0.0011, 0.0023, 0.0037, 0.0037>
.alu
    lut.FMUL.f32 R1.xyz, R0.xyzz, <1.37, 1.41, 1.53, 1.53>
.alu
    vadd.FADD.f32 R1.xyz, R1.xyzz, <-4.11, -4.27, -4.43, -4.43>
.alu
    vmul.FMUL.f32 TMP0.xyz, R1.xyzz, R0.xyzz
    vadd.FADD.f32 R1.xyz, TMP0.xyzz, <5.23, 5.39, 5.51, 5.51>
.alu
    vmul.FMUL.f32 TMP0.xyz, R1.xyzz, R0.xyzz
    vadd.FADD.f32 R1.xyz, TMP0.xyzz, <-3.61, -3.73, -3.89, -3.89>
.alu
    vmul.FMUL.f32 TMP0.xyz, R1.xyzz, R0.xyzz
    vadd.FADD.f32 R1.xyz, TMP0.xyzz, <2.09, 2.17, 2.29, 2.29>
.alu
    vmul.FMUL.f32 TMP0.xyz, R1.xyzz, R0.xyzz
    vadd.FADD.f32 R0.xyz, TMP0.xyzz, <0.013, 0.017, 0.019, 0.019>
.alu
    lut.FMUL.f32 R1.xyz, R0.xxxx, <1.71, -0.131, -0.024, -0.024>
.alu
    vadd.FADD.f32 R1.xyz, R1.xyzz, <-0.0051, 0.0067, -0.0079, -0.0079>
.alu
    vmul.FMUL.f32 TMP0.xyz, R0.yyyy, <-0.622, 1.141, -0.129, -0.129>
    vadd.FADD.f32 R1.xyz, R1.xyzz, TMP0.xyzz
.alu
    vmul.FMUL.f32 TMP0.xyz, R0.zzzz, <-0.083, -0.011, 1.153, 1.153>
    vadd.FADD.f32 R0.xyz, R1.xyzz, TMP0.xyzz
.alu
    vadd.FMAX.f32 R0.xyz, R0.xyzz, <0.0625, 0.0631, 0.0643, 0.0643>
.alu writeout break
    vmul.FMIN.f32 R0.xyz, R0.xyzz, <0.921, 0.933, 0.947, 0.947>
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    smul.MOV.i32 R0.w, TMP0.x, R0.w
    brx.write.always L42
L42:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L42
.padding
