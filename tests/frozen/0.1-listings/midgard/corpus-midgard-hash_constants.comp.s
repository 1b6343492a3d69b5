.ldst
    LDST_MOV AL0.x~~~, GLOBAL_THREAD_ID.xyzx
.alu
    lut.MOV.i64 AL0.y, TMP0.xxxx, U0.xx
.ldst
    LD.32 R0.x~~~, AL0.u64.z + AL0.u32.x << 2 {lanes.swizzle=0}
.alu
    smul.XOR.i32 R0.x, R0.x, <0x3c1f09a7>
.alu
    vmul.MUL.i32 TMP0.x, R0.xxxx, <2050347467>
    smul.ADD.i32 R0.x, TMP0.x, <460800229>
    .constants 0x1b7740e5, 0x7a35d1cb, 0x00000000, 0x00000000
.alu
    sadd.XOR.i32 TMP0.x, R0.x, <0x91e4b62d>
    smul.MUL.i32 R0.x, TMP0.x, <-980473245>
    .constants 0xc58f2a63, 0x91e4b62d, 0x00000000, 0x00000000
.alu
    sadd.ADD.i32 R0.x, R0.x, <1758662425>
    vadd.LSR.i32 R0.y, R0.xxxx, #15
.alu
    sadd.XOR.i32 TMP0.x, R0.x, R0.y
    smul.MUL.i32 R0.x, TMP0.x, <795579607>
.alu
    sadd.ADD.i32 TMP0.x, R0.x, <-519480257>
    smul.XOR.i32 R0.x, TMP0.x, <0x47ac8e51>
    .constants 0x47ac8e51, 0xe1095c3f, 0x00000000, 0x00000000
.alu
    vmul.MUL.i32 TMP0.xy, R0.xxxx, <-1277595867, -323513728, -323513728, -323513728>
    vadd.ADD.i32 R0.xy, TMP0.xyyy, <223520651, -1454127744, -1454127744, -1454127744>
    .constants 0x0d52a78b, 0xa953c580, 0xb3d96f25, 0xecb79280
.alu
    sadd.LSR.i32 TMP0.x, R0.x, #25
    smul.OR.i32 R0.x, R0.y, TMP0.x
.alu
    sadd.ADD.i32 TMP0.x, R0.x, <1585497073>
    smul.XOR.i32 R0.x, TMP0.x, <0xf2361d49>
    .constants 0xf2361d49, 0x5e80c3f1, 0x00000000, 0x00000000
.alu
    vmul.MUL.i32 TMP0.x, R0.xxxx, <-2078807139>
    smul.ADD.i32 AL0.y, TMP0.x, <-1446292877>
    .constants 0xa9cb5273, 0x8417eb9d, 0x00000000, 0x00000000
.ldst break
    ST.32 AL0.yyyy, AL0.u64.z + AL0.u32.x << 2
.padding
