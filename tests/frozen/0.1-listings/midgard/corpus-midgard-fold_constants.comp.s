.ldst
    LDST_MOV AL0.x~~~, GLOBAL_THREAD_ID.xyzx
.alu
    lut.MOV.i64 AL0.y, TMP0.xxxx, U0.xx
.ldst
    LD.32 R0.x~~~, AL0.u64.z + AL0.u32.x << 2 {lanes.swizzle=0}
.alu
    vmul.CMP.eq.i32 R1, U1.xxxx, <0, 1, 2, 3>
    smul.MOV.i32 R31.w, TMP0.x, R1.x
    brx.cond.false L14
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.342>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.217>
    .constants 0xbf9bc6a8, 0x3fabc6a8, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.475>
    vadd.FADD.f32 AL0.y, TMP0.xxxx, <-0.506>
    .constants 0xbf018937, 0x401e6666, 0x00000000, 0x00000000
.ldst
    ST.32 AL0.yyyy, AL0.u64.z + AL0.u32.x << 2
.alu
    brx.cond.always L359
L14:
.alu
    smul.MOV.i32 R31.w, TMP0.x, R1.y
    brx.cond.false L26
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.992>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.739>
    .constants 0xbf3d2f1b, 0x3ffef9db, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.273>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.146>
    .constants 0xbf92b021, 0x401178d5, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.269>
    vadd.FADD.f32 AL0.y, TMP0.xxxx, <-0.234>
    .constants 0xbe6f9db2, 0x3fa26e98, 0x00000000, 0x00000000
.ldst
    ST.32 AL0.yyyy, AL0.u64.z + AL0.u32.x << 2
.alu
    brx.cond.always L359
L26:
.alu
    smul.MOV.i32 R31.w, TMP0.x, R1.z
    brx.cond.false L41
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.604>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.719>
    .constants 0xbf381062, 0x4026a7f0, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.472>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.203>
    .constants 0xbe4fdf3b, 0x401e353f, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.902>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.066>
    .constants 0xbf8872b0, 0x3ff374bc, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.512>
    vadd.FADD.f32 AL0.y, TMP0.xxxx, <-1.334>
    .constants 0xbfaac083, 0x3fc18937, 0x00000000, 0x00000000
.ldst
    ST.32 AL0.yyyy, AL0.u64.z + AL0.u32.x << 2
.alu
    brx.cond.always L359
L41:
.alu
    smul.MOV.i32 R31.w, TMP0.x, R1.w
    brx.cond.false L59
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.723>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.237>
    .constants 0xbe72b021, 0x402e45a2, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.146>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.85>
    .constants 0xbf59999a, 0x3f92b021, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.79>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.657>
    .constants 0xbf283127, 0x40328f5c, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.49>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.707>
    .constants 0xbf34fdf4, 0x3fbeb852, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.152>
    vadd.FADD.f32 AL0.y, TMP0.xxxx, <-0.466>
    .constants 0xbeee978d, 0x3f9374bc, 0x00000000, 0x00000000
.ldst
    ST.32 AL0.yyyy, AL0.u64.z + AL0.u32.x << 2
.alu
    brx.cond.always L359
L59:
.alu
    vmul.CMP.eq.i32 R1, U1.xxxx, <4, 5, 6, 7>
    smul.MOV.i32 R31.w, TMP0.x, R1.x
    brx.cond.false L82
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.888>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.795>
    .constants 0xbf4b851f, 0x3ff1a9fc, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.52>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.477>
    .constants 0xbef43958, 0x3fc28f5c, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.494>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.752>
    .constants 0xbf408312, 0x3fbf3b64, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.622>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.226>
    .constants 0xbe676c8b, 0x3fcf9db2, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.608>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.868>
    .constants 0xbf5e353f, 0x4026e979, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.256>
    vadd.FADD.f32 AL0.y, TMP0.xxxx, <-0.423>
    .constants 0xbed89375, 0x4010624e, 0x00000000, 0x00000000
.ldst
    ST.32 AL0.yyyy, AL0.u64.z + AL0.u32.x << 2
.alu
    brx.cond.always L359
L82:
.alu
    smul.MOV.i32 R31.w, TMP0.x, R1.y
    brx.cond.false L106
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.887>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.232>
    .constants 0xbf9db22d, 0x4038c49c, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.318>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.599>
    .constants 0xbf195810, 0x3fa8b439, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.399>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.053>
    .constants 0xbf86c8b4, 0x40198937, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.786>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.707>
    .constants 0xbf34fdf4, 0x40324dd3, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.594>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.004>
    .constants 0xbf808312, 0x40260419, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.646>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.905>
    .constants 0xbf67ae14, 0x3fd2b021, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.688>
    vadd.FADD.f32 AL0.y, TMP0.xxxx, <-1.215>
    .constants 0xbf9b851f, 0x402c0831, 0x00000000, 0x00000000
.ldst
    ST.32 AL0.yyyy, AL0.u64.z + AL0.u32.x << 2
.alu
    brx.cond.always L359
L106:
.alu
    smul.MOV.i32 R31.w, TMP0.x, R1.z
    brx.cond.false L133
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.01>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.907>
    .constants 0xbf683127, 0x4000a3d7, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.162>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.491>
    .constants 0xbefb645a, 0x3f94bc6a, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.535>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.697>
    .constants 0xbf326e98, 0x40223d71, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.411>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.859>
    .constants 0xbf5be76d, 0x3fb49ba6, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.365>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.009>
    .constants 0xbf8126e9, 0x40175c29, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.774>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.727>
    .constants 0xbf3a1cac, 0x3fe3126f, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.015>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.134>
    .constants 0xbf9126e9, 0x4000f5c3, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.038>
    vadd.FADD.f32 AL0.y, TMP0.xxxx, <-0.672>
    .constants 0xbf2c0831, 0x40026e98, 0x00000000, 0x00000000
.ldst
    ST.32 AL0.yyyy, AL0.u64.z + AL0.u32.x << 2
.alu
    brx.cond.always L359
L133:
.alu
    smul.MOV.i32 R31.w, TMP0.x, R1.w
    brx.cond.false L163
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.981>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.235>
    .constants 0xbe70a3d7, 0x3ffd9168, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.178>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.044>
    .constants 0xbf85a1cb, 0x3f96c8b4, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.87>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.912>
    .constants 0xbf6978d5, 0x4037ae14, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.808>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.404>
    .constants 0xbeced917, 0x3fe76c8b, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.004>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.378>
    .constants 0xbfb0624e, 0x40004189, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.487>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.848>
    .constants 0xbf591687, 0x401f2b02, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.649>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.479>
    .constants 0xbef53f7d, 0x40298937, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.025>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.343>
    .constants 0xbfabe76d, 0x4001999a, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.14>
    vadd.FADD.f32 AL0.y, TMP0.xxxx, <-0.751>
    .constants 0xbf404189, 0x4008f5c3, 0x00000000, 0x00000000
.ldst
    ST.32 AL0.yyyy, AL0.u64.z + AL0.u32.x << 2
.alu
    brx.cond.always L359
L163:
.alu
    vmul.CMP.eq.i32 R1, U1.xxxx, <8, 9, 10, 11>
    smul.MOV.i32 R31.w, TMP0.x, R1.x
    brx.cond.false L198
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.585>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.858>
    .constants 0xbf5ba5e3, 0x3fcae148, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.823>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.207>
    .constants 0xbe53f7cf, 0x4034ac08, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.511>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.185>
    .constants 0xbf97ae14, 0x4020b439, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.695>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.089>
    .constants 0xbf8b645a, 0x402c7ae1, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.556>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.822>
    .constants 0xbf526e98, 0x40239581, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.11>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.711>
    .constants 0xbf360419, 0x40070a3d, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.201>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.244>
    .constants 0xbf9f3b64, 0x3f99ba5e, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.126>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.44>
    .constants 0xbee147ae, 0x40081062, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.008>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.782>
    .constants 0xbf483127, 0x40008312, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.742>
    vadd.FADD.f32 AL0.y, TMP0.xxxx, <-0.615>
    .constants 0xbf1d70a4, 0x3fdef9db, 0x00000000, 0x00000000
.ldst
    ST.32 AL0.yyyy, AL0.u64.z + AL0.u32.x << 2
.alu
    brx.cond.always L359
L198:
.alu
    smul.MOV.i32 R31.w, TMP0.x, R1.y
    brx.cond.false L234
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.069>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.948>
    .constants 0xbf72b021, 0x40046a7f, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.202>
    vadd.FADD.f32 R0.x, TMP0.xxxx, #-0.75
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.15>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.476>
    .constants 0xbef3b646, 0x3f933333, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.419>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.901>
    .constants 0xbf66a7f0, 0x3fb5a1cb, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.65>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.158>
    .constants 0xbf943958, 0x4029999a, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.535>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.18>
    .constants 0xbf970a3d, 0x40223d71, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.56>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.21>
    .constants 0xbf9ae148, 0x3fc7ae14, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.312>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.3>
    .constants 0xbe99999a, 0x4013f7cf, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.13>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.217>
    .constants 0xbe5e353f, 0x3f90a3d7, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.46>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.499>
    .constants 0xbeff7cee, 0x401d70a4, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.297>
    vadd.FADD.f32 AL0.y, TMP0.xxxx, <-0.95>
    .constants 0xbf733333, 0x3fa60419, 0x00000000, 0x00000000
.ldst
    ST.32 AL0.yyyy, AL0.u64.z + AL0.u32.x << 2
.alu
    brx.cond.always L359
L234:
.alu
    smul.MOV.i32 R31.w, TMP0.x, R1.z
    brx.cond.false L273
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.72>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.283>
    .constants 0xbe90e560, 0x3fdc28f6, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.387>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.833>
    .constants 0xbf553f7d, 0x3fb18937, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.403>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.527>
    .constants 0xbf06e979, 0x3fb39581, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.381>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.746>
    .constants 0xbf3ef9db, 0x4018624e, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.68>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.769>
    .constants 0xbf44dd2f, 0x3fd70a3d, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.143>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.664>
    .constants 0xbf29fbe7, 0x3f924dd3, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.858>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.426>
    .constants 0xbeda1cac, 0x3fedd2f2, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.296>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.28>
    .constants 0xbfa3d70a, 0x3fa5e354, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.018>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.451>
    .constants 0xbee6e979, 0x400126e9, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.19>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.18>
    .constants 0xbf970a3d, 0x400c28f6, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.137>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.221>
    .constants 0xbe624dd3, 0x3f918937, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.364>
    vadd.FADD.f32 AL0.y, TMP0.xxxx, <-1.063>
    .constants 0xbf881062, 0x3fae978d, 0x00000000, 0x00000000
.ldst
    ST.32 AL0.yyyy, AL0.u64.z + AL0.u32.x << 2
.alu
    brx.cond.always L359
L273:
.alu
    smul.MOV.i32 R31.w, TMP0.x, R1.w
    brx.cond.false L315
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.388>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.046>
    .constants 0xbf85e354, 0x3fb1a9fc, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.321>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.854>
    .constants 0xbf5a9fbe, 0x40148b44, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.497>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.371>
    .constants 0xbfaf7cee, 0x3fbf9db2, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.536>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.82>
    .constants 0xbf51eb85, 0x40224dd3, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.502>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.978>
    .constants 0xbf7a5e35, 0x3fc04189, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.811>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.891>
    .constants 0xbf641893, 0x3fe7ced9, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.678>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.957>
    .constants 0xbf74fdf4, 0x3fd6c8b4, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.206>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.558>
    .constants 0xbf0ed917, 0x3f9a5e35, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.842>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.251>
    .constants 0xbfa020c5, 0x4035e354, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.651>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.23>
    .constants 0xbf9d70a4, 0x3fd353f8, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.659>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.327>
    .constants 0xbfa9db23, 0x3fd45a1d, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.439>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.699>
    .constants 0xbf32f1aa, 0x401c1893, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.554>
    vadd.FADD.f32 AL0.y, TMP0.xxxx, <-0.21>
    .constants 0xbe570a3d, 0x3fc6e979, 0x00000000, 0x00000000
.ldst
    ST.32 AL0.yyyy, AL0.u64.z + AL0.u32.x << 2
.alu
    brx.cond.always L359
L315:
.alu
    smul.CMP.eq.i32 R31.w, U1.x, #12
    brx.cond.false L359
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.682>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.245>
    .constants 0xbe7ae148, 0x402ba5e3, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.575>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.355>
    .constants 0xbfad70a4, 0x4024cccd, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.127>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.406>
    .constants 0xbecfdf3b, 0x400820c5, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.662>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.369>
    .constants 0xbfaf3b64, 0x402a5e35, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.367>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.811>
    .constants 0xbf4f9db2, 0x40177cee, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.78>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.616>
    .constants 0xbf1db22d, 0x3fe3d70a, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.47>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.009>
    .constants 0xbf8126e9, 0x3fbc28f6, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.879>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.433>
    .constants 0xbeddb22d, 0x3ff08312, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.288>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.999>
    .constants 0xbf7fbe77, 0x3fa4dd2f, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.633>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.8>
    .constants 0xbf4ccccd, 0x3fd10625, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.686>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-1.246>
    .constants 0xbf9f7cee, 0x3fd7ced9, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.719>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.222>
    .constants 0xbe6353f8, 0x402e0419, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <1.462>
    vadd.FADD.f32 R0.x, TMP0.xxxx, <-0.593>
    .constants 0xbf17ced9, 0x3fbb22d1, 0x00000000, 0x00000000
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx.abs, <2.877>
    vadd.FADD.f32 AL0.y, TMP0.xxxx, <-1.139>
    .constants 0xbf91cac1, 0x403820c5, 0x00000000, 0x00000000
.ldst break
    ST.32 AL0.yyyy, AL0.u64.z + AL0.u32.x << 2
L359:
.padding
