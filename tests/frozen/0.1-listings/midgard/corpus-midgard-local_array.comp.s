.alu
    vadd.MOV.i32 AL0, TMP0.xxxx, #0
    lut.MOV.i32 AL1, TMP0.xxxx, #0
.ldst
    ST.128 AL1, LOCAL_STORAGE_PTR.u64.x + 0xd0
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0xc0
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, #0
    vadd.MOV.i32 AL1, TMP0.xxxx, #0
    lut.MOV.i32 R0, TMP0.xxxx, #0
.ldst
    ST.128 AL1, LOCAL_STORAGE_PTR.u64.x + 0xa0
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x90
.alu
    vmul.MOV.i32 R1, TMP0.xxxx, #0
    vadd.MOV.i32 AL0, TMP0.xxxx, #0
    lut.MOV.i32 AL1, TMP0.xxxx, #0
.ldst
    ST.128 AL1, LOCAL_STORAGE_PTR.u64.x + 0xf0
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0xe0
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0xb0
.alu
    vmul.MOV.i32 R1, TMP0.xxxx, #0
    vadd.MOV.i32 AL0, TMP0.xxxx, #0
    lut.MOV.i32 AL1, TMP0.xxxx, #0
.ldst
    ST.128 AL1, LOCAL_STORAGE_PTR.u64.x + 0x70
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x60
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x50
.ldst
    LDST_MOV R1.x~~~, GLOBAL_THREAD_ID.xyzx
.alu
    vmul.MOV.i32 R2, TMP0.xxxx, #0
    vadd.MOV.i32 R3, TMP0.xxxx, #0
    smul.MUL.i32 AL0.x, R1.x, U1.x
    lut.MOV.i32 R1, TMP0.xxxx, #0
.ldst
    ST.128 AL0.xxxx, LOCAL_STORAGE_PTR.u64.x + 0x110, mask x~~~
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R2
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x80
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x10
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R3
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x
.alu
    vmul.MOV.i32 R1, TMP0.xxxx, #0
    vadd.MOV.i32 R2, TMP0.xxxx, #0
    smul.FMOV.f32 R3.x, TMP0.x, #0.0
    lut.MOV.i32 R4, TMP0.xxxx, #0
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R4
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x40
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R2
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x30
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x20
L40:
.ldst
    LD.128 R1.x~~~, LOCAL_STORAGE_PTR.u64.x + 0x120
.alu
    smul.CMP.le.s32 R31.w, U1.x, R3.x
    brx.cond.false L43
.alu
    brx.cond.always L625
L43:
.ldst
    LD.128 R1.x~~~, LOCAL_STORAGE_PTR.u64.x + 0x110
.alu
    smul.ADD.i32 AL0.x, R1.x, R3.x
    lut.MOV.i64 AL0.y, TMP0.xxxx, U0.xx
.ldst
    LD.128 AL0.xyzw, AL0.u64.z + AL0.u32.x << 4
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x100
.alu
    smul.MOV.i32 R1.x, TMP0.x, R3.x
L49:
.alu
    sadd.ADD.i32 R4.w, R1.x, #-1
    vadd.CMP.lt.s32 R2, R4.wwww, <8, 4, 2, 1>
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R4.wwww
.ldst
    ST.128 AL0.xxxx, LOCAL_STORAGE_PTR.u64.x + 0x180, mask x~~~
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xc0
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xd0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R2.w
    vadd.CSEL.scalar.i32 R4, R4, R6
.ldst
    LD.128 R1.~x~~, LOCAL_STORAGE_PTR.u64.x + 0x180
.alu
    vadd.CMP.lt.s32 R6, R1.yyyy, <3, 6, 5, 7>
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xe0
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xf0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R6.w
    vadd.CSEL.scalar.i32 R7, R7, R8
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xb0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R6.z
    vadd.CSEL.scalar.i32 R8, R0, R8
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R6.y
    vadd.CSEL.scalar.i32 R7, R8, R7
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x90
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xa0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R6.x
    vadd.CSEL.scalar.i32 R6, R8, R9
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R2.z
    vadd.CSEL.scalar.i32 R4, R4, R6
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R2.y
    vadd.CSEL.scalar.i32 R4, R4, R7
.ldst
    LD.128 R1.~x~~, LOCAL_STORAGE_PTR.u64.x + 0x180
.alu
    vadd.CMP.lt.s32 R6, R1.yyyy, <12, 10, 9, 11>
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x70
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x80
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R6.w
    vadd.CSEL.scalar.i32 R7, R7, R8
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x50
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x60
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R6.z
    vadd.CSEL.scalar.i32 R8, R8, R9
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R6.y
    vadd.CSEL.scalar.i32 R7, R8, R7
.ldst
    LD.128 R1.~x~~, LOCAL_STORAGE_PTR.u64.x + 0x180
.alu
    vadd.CMP.lt.s32 R8, R1.yyyy, <14, 13, 15, 16>
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x30
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x40
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R8.w
    vadd.CSEL.scalar.i32 R9, R9, R10
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x20
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R8.z
    vadd.CSEL.scalar.i32 R9, R10, R9
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x10
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R8.y
    vadd.CSEL.scalar.i32 R10, R10, R11
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R8.x
    vadd.CSEL.scalar.i32 R8, R10, R9
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R6.x
    vadd.CSEL.scalar.i32 R6, R7, R8
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R2.x
    vadd.CSEL.scalar.i32 AL0, R4, R6
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x170
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.ldst
    LD.128 R1.~x~~, LOCAL_STORAGE_PTR.u64.x + 0x130
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x170
.alu
    vmul.FCMP.lt.i32 TMP0.x, R2.wwww, R4.wwww
    sadd.CMP.le.s32 TMP1.x, R1.x, #0
    smul.ANDNOT.i32 R31.w, TMP0.x, TMP1.x
    brx.cond.true L118
.alu
    brx.cond.always L375
L118:
.alu
    vadd.CMP.lt.s32 AL0, R1.xxxx, <8, 4, 2, 1>
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.alu
    vmul.CMP.lt.s32 R4, R1.xxxx, <3, 6, 5, 7>
    vadd.OR.i32 R2, R2.zzzz, R4.xxxx
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xa0
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x170
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R2
    vadd.CSEL.vector.i32 R2, R6, R7
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x90
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x170
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R4.x
    vadd.CSEL.scalar.i32 R6, R7, R6
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x90
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R8.z
    vadd.CSEL.scalar.i32 R6, R7, R6
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xd0
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x170
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R8.w
    vadd.CSEL.scalar.i32 AL0, R7, R10
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x190
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xb0
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x170
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R4.z
    vadd.CSEL.scalar.i32 R7, R7, R8
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xe0
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x170
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R4.w
    vadd.CSEL.scalar.i32 R8, R9, R8
.alu
    vadd.CMP.lt.s32 R9, R1.xxxx, <14, 13, 15, 16>
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x30
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x170
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R9.w
    vadd.CSEL.scalar.i32 R10, R11, R10
.alu
    vmul.CMP.lt.s32 R1, R1.xxxx, <12, 10, 9, 11>
    vadd.OR.i32 R11, R1.xxxx, R9.xxxx
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x1a0
.ldst
    LD.128 R1.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.alu
    vmul.OR.i32 R1, R1.xxxx, R11
    vadd.OR.i32 R11, R1, R9.zzzz
.ldst
    LD.128 R12.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x30
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R11
    vadd.CSEL.vector.i32 R10, R12, R10
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R10
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x30
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xb0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R4.y
    vadd.CSEL.scalar.i32 R7, R7, R10
.alu
    vadd.AND.i32 R10, R4.yyyy, R4.zzzz
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x170
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R10
    vadd.CSEL.vector.i32 R10, R11, R0
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x10
.ldst
    LD.128 R12.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x170
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R9.y
    vadd.CSEL.scalar.i32 R11, R11, R12
.ldst
    LD.128 R12.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x10
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R9.x
    vadd.CSEL.scalar.i32 R11, R11, R12
.ldst
    LD.128 R12.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R13.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1a0
.alu
    vadd.OR.i32 R12, R12.xxxx, R13.xxxx
.ldst
    LD.128 R13.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x10
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R12
    vadd.CSEL.vector.i32 R11, R13, R11
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R11
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x10
.alu
    vadd.AND.i32 R11, R9.xxxx, R9.yyyy
.ldst
    LD.128 R13.xyzw, LOCAL_STORAGE_PTR.u64.x
.ldst
    LD.128 R14.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x170
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R11
    vadd.CSEL.vector.i32 R11, R14, R13
.ldst
    LD.128 R13.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.alu
    vadd.OR.i32 R13, R13.yyyy, R4.yyyy
.ldst
    LD.128 R14.xyzw, LOCAL_STORAGE_PTR.u64.x
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R12
    vadd.CSEL.vector.i32 R11, R14, R11
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R11
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x
.alu
    vadd.OR.i32 R4, R13, R4.wwww
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xe0
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R13
    vadd.CSEL.vector.i32 AL0, R11, R8
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x1b0
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xf0
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x170
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R4
    vadd.CSEL.vector.i32 AL0, R8, R11
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x1e0
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xb0
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R8.y
    vadd.CSEL.scalar.i32 AL0, R4, R7
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x1d0
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R4.y
    vadd.CSEL.scalar.i32 AL0, R0, R10
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x1c0
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x70
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x170
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1a0
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1a0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R8.w
    vadd.CSEL.scalar.i32 R4, R7, R4
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x60
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x170
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1a0
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1a0
.ldst
    LD.128 R12.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1a0
.alu
    vmul.OR.i32 R10, R10.yyyy, R10.wwww
    sadd.MOV.i32 R31.w, TMP0.w, R11.z
    vadd.CSEL.scalar.i32 R7, R7, R8
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.alu
    vmul.AND.i32 R8, R8.yyyy, R8.zzzz
    vadd.AND.i32 R11, R11.xxxx, R11.yyyy
.ldst
    LD.128 R12.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xa0
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R11
    vadd.CSEL.vector.i32 R2, R2, R12
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R2
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0xa0
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x80
.ldst
    LD.128 R12.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x170
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R10
    vadd.CSEL.vector.i32 R2, R2, R12
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x90
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R11
    vadd.CSEL.vector.i32 R6, R6, R10
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R6
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x90
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x20
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x170
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R9.z
    vadd.CSEL.scalar.i32 R6, R10, R6
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x20
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R1
    vadd.CSEL.vector.i32 R6, R10, R6
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R6
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x20
.alu
    vmul.OR.i32 TMP0, R9.zzzz, R9.wwww
    vadd.OR.i32 R1, R1, TMP0
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x40
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x170
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R1
    vadd.CSEL.vector.i32 R1, R6, R9
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x40
.ldst
    LD.128 R1.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x80
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1a0
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1a0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R6.x
    vadd.CSEL.scalar.i32 R1, R2, R1
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x80
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R6.x
    vadd.CSEL.scalar.i32 R1, R2, R1
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x80
.ldst
    LD.128 R1.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x70
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1a0
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1a0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R2.y
    vadd.CSEL.scalar.i32 R1, R1, R4
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x70
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1a0
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1a0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R4.x
    vadd.CSEL.scalar.i32 R1, R1, R2
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x70
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R4.x
    vadd.CSEL.scalar.i32 R1, R2, R1
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x70
.ldst
    LD.128 R1.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1a0
.alu
    vadd.AND.i32 R1, R1.xxxx, R1.yyyy
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x60
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R1
    vadd.CSEL.vector.i32 R2, R7, R2
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x60
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R6.x
    vadd.CSEL.scalar.i32 R2, R4, R2
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R2
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x60
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.alu
    vadd.AND.i32 R2, R2.xxxx, R8
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xd0
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x190
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R2
    vadd.CSEL.vector.i32 R4, R6, R4
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R4
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0xd0
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.alu
    vadd.AND.i32 R2, R2, R4.wwww
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xc0
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x170
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R2
    vadd.CSEL.vector.i32 R2, R6, R4
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R2
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0xc0
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1a0
.alu
    vadd.AND.i32 R1, R1, R2.zzzz
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x50
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x170
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R1
    vadd.CSEL.vector.i32 R1, R4, R2
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x50
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R4.x
    vadd.CSEL.scalar.i32 R1, R2, R1
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x50
.ldst
    LD.128 R1.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xf0
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1e0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R2.x
    vadd.CSEL.scalar.i32 R1, R6, R1
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0xf0
.ldst
    LD.128 R1.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xe0
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1b0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R2.x
    vadd.CSEL.scalar.i32 R1, R6, R1
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0xe0
.ldst
    LD.128 R1.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xb0
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1d0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R2.x
    vadd.CSEL.scalar.i32 R1, R6, R1
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0xb0
.ldst
    LD.128 R1.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x160
.ldst
    LD.128 R1.~x~~, LOCAL_STORAGE_PTR.u64.x + 0x180
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1c0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R1.x
    vadd.CSEL.scalar.i32 R0, R4, R0
    smul.MOV.i32 R1.x, TMP0.x, R1.y
    brx.cond.always L49
L375:
.alu
    vadd.CMP.lt.s32 AL0, R1.xxxx, <8, 4, 2, 1>
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x140
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    vmul.CMP.lt.s32 R4, R1.xxxx, <3, 6, 5, 7>
    vadd.OR.i32 R2, R2.zzzz, R4.xxxx
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xa0
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R2
    vadd.CSEL.vector.i32 R2, R6, R7
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x90
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R4.x
    vadd.CSEL.scalar.i32 R6, R7, R6
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x90
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R8.z
    vadd.CSEL.scalar.i32 R6, R7, R6
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xd0
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R9.w
    vadd.CSEL.scalar.i32 AL0, R7, R8
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x150
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xb0
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R4.z
    vadd.CSEL.scalar.i32 R7, R7, R8
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xe0
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R4.w
    vadd.CSEL.scalar.i32 R8, R9, R8
.alu
    vadd.CMP.lt.s32 R9, R1.xxxx, <14, 13, 15, 16>
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x30
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R9.w
    vadd.CSEL.scalar.i32 R10, R11, R10
.alu
    vmul.CMP.lt.s32 R1, R1.xxxx, <12, 10, 9, 11>
    vadd.OR.i32 R11, R1.xxxx, R9.xxxx
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x1f0
.ldst
    LD.128 R1.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    vmul.OR.i32 R1, R1.xxxx, R11
    vadd.OR.i32 R11, R1, R9.zzzz
.ldst
    LD.128 R12.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x30
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R11
    vadd.CSEL.vector.i32 R10, R12, R10
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R10
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x30
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xb0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R4.y
    vadd.CSEL.scalar.i32 R7, R7, R10
.alu
    vadd.AND.i32 R10, R4.yyyy, R4.zzzz
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R10
    vadd.CSEL.vector.i32 R10, R11, R0
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x10
.ldst
    LD.128 R12.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R9.y
    vadd.CSEL.scalar.i32 R11, R11, R12
.ldst
    LD.128 R12.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x10
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R9.x
    vadd.CSEL.scalar.i32 R11, R11, R12
.ldst
    LD.128 R12.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.ldst
    LD.128 R13.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1f0
.alu
    vadd.OR.i32 R12, R12.xxxx, R13.xxxx
.ldst
    LD.128 R13.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x10
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R12
    vadd.CSEL.vector.i32 R11, R13, R11
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R11
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x10
.alu
    vadd.AND.i32 R11, R9.xxxx, R9.yyyy
.ldst
    LD.128 R13.xyzw, LOCAL_STORAGE_PTR.u64.x
.ldst
    LD.128 R14.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R11
    vadd.CSEL.vector.i32 R11, R14, R13
.ldst
    LD.128 R13.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    vadd.OR.i32 R13, R13.yyyy, R4.yyyy
.ldst
    LD.128 R14.xyzw, LOCAL_STORAGE_PTR.u64.x
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R12
    vadd.CSEL.vector.i32 R11, R14, R11
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R11
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x
.alu
    vadd.OR.i32 R4, R13, R4.wwww
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xe0
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R13
    vadd.CSEL.vector.i32 AL0, R11, R8
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x200
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xf0
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R4
    vadd.CSEL.vector.i32 R4, R8, R11
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xb0
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.ldst
    LD.128 R12.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R11.y
    vadd.CSEL.scalar.i32 R7, R8, R7
.ldst
    LD.128 R8.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R8.y
    vadd.CSEL.scalar.i32 R8, R0, R10
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x70
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.ldst
    LD.128 R12.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1f0
.ldst
    LD.128 R13.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1f0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R12.w
    vadd.CSEL.scalar.i32 R10, R11, R10
.ldst
    LD.128 R11.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x60
.ldst
    LD.128 R12.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.ldst
    LD.128 R13.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1f0
.ldst
    LD.128 R14.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1f0
.ldst
    LD.128 R15.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1f0
.alu
    vmul.OR.i32 R13, R13.yyyy, R13.wwww
    sadd.MOV.i32 R31.w, TMP0.w, R14.z
    vadd.CSEL.scalar.i32 R11, R11, R12
.ldst
    LD.128 R12.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.ldst
    LD.128 R14.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    vmul.AND.i32 R12, R12.yyyy, R12.zzzz
    vadd.AND.i32 R14, R14.xxxx, R14.yyyy
.ldst
    LD.128 R15.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xa0
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R14
    vadd.CSEL.vector.i32 R2, R2, R15
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R2
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0xa0
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x80
.ldst
    LD.128 R15.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R13
    vadd.CSEL.vector.i32 R2, R2, R15
.ldst
    LD.128 R13.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x90
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R14
    vadd.CSEL.vector.i32 R6, R6, R13
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R6
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x90
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x20
.ldst
    LD.128 R13.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R9.z
    vadd.CSEL.scalar.i32 R6, R13, R6
.ldst
    LD.128 R13.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x20
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R1
    vadd.CSEL.vector.i32 R6, R13, R6
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R6
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x20
.alu
    vmul.OR.i32 TMP0, R9.zzzz, R9.wwww
    vadd.OR.i32 R1, R1, TMP0
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x40
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R1
    vadd.CSEL.vector.i32 R1, R6, R9
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x40
.ldst
    LD.128 R1.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x80
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1f0
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1f0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R6.x
    vadd.CSEL.scalar.i32 R1, R2, R1
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x80
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R6.x
    vadd.CSEL.scalar.i32 R1, R2, R1
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x80
.ldst
    LD.128 R1.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x70
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1f0
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1f0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R2.y
    vadd.CSEL.scalar.i32 R1, R1, R10
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x70
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1f0
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1f0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R6.x
    vadd.CSEL.scalar.i32 R1, R1, R2
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x70
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R6.x
    vadd.CSEL.scalar.i32 R1, R2, R1
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x70
.ldst
    LD.128 R1.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1f0
.alu
    vadd.AND.i32 R1, R1.xxxx, R1.yyyy
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x60
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R1
    vadd.CSEL.vector.i32 R2, R11, R2
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x60
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.ldst
    LD.128 R10.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R9.x
    vadd.CSEL.scalar.i32 R2, R6, R2
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R2
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x60
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    vadd.AND.i32 R2, R2.xxxx, R12
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xd0
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x150
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R2
    vadd.CSEL.vector.i32 R6, R9, R6
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R6
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0xd0
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    vadd.AND.i32 R2, R2, R6.wwww
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xc0
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R2
    vadd.CSEL.vector.i32 R2, R9, R6
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R2
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0xc0
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x1f0
.alu
    vadd.AND.i32 R1, R1, R2.zzzz
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x50
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x100
.alu
    vmul.MOV.i32 R31, TMP0.xxxx, R1
    vadd.CSEL.vector.i32 R1, R6, R2
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x50
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.ldst
    LD.128 R9.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R6.x
    vadd.CSEL.scalar.i32 R1, R2, R1
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0x50
.ldst
    LD.128 R1.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xf0
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R2.x
    vadd.CSEL.scalar.i32 R1, R4, R1
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0xf0
.ldst
    LD.128 R1.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xe0
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x200
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R2.x
    vadd.CSEL.scalar.i32 R1, R6, R1
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0xe0
.ldst
    LD.128 R1.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xb0
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R2.x
    vadd.CSEL.scalar.i32 R1, R7, R1
.alu
    vmul.MOV.i32 AL0, TMP0.xxxx, R1
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.x + 0xb0
.ldst
    LD.128 R1.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.ldst
    LD.128 R2.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x140
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R1.x
    vadd.CSEL.scalar.i32 R0, R8, R0
    smul.ADD.i32 R3.x, R3.x, #1
    brx.cond.always L40
L625:
.alu
    vmul.MAX.s32 TMP0.x, U1.xxxx, #-1
    sadd.ABSDIFF.s32 TMP1.x, U1.x, #0
    vadd.LSR.i32 R1.x, TMP1.xxxx, #1
    smul.MIN.s32 R1.y, TMP0.x, #1
.alu
    vmul.MUL.i32 R1.x, R1.yyyy, R1.xxxx
    vadd.CMP.lt.s32 R2, R1.xxxx, <8, 4, 2, 1>
.ldst
    LD.128 R3.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xc0
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xd0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R2.w
    vadd.CSEL.scalar.i32 R3, R3, R4
.alu
    vadd.CMP.lt.s32 R4, R1.xxxx, <3, 6, 5, 7>
.ldst
    LD.128 R5.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xe0
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xf0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R4.w
    vadd.CSEL.scalar.i32 R5, R5, R6
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xb0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R4.z
    vadd.CSEL.scalar.i32 R0, R0, R6
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R4.y
    vadd.CSEL.scalar.i32 R0, R0, R5
.ldst
    LD.128 R5.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x90
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0xa0
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R4.x
    vadd.CSEL.scalar.i32 R4, R5, R6
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R2.z
    vadd.CSEL.scalar.i32 R3, R3, R4
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R2.y
    vadd.CSEL.scalar.i32 R0, R3, R0
.alu
    vadd.CMP.lt.s32 R3, R1.xxxx, <12, 10, 9, 11>
.ldst
    LD.128 R4.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x70
.ldst
    LD.128 R5.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x80
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R3.w
    vadd.CSEL.scalar.i32 R4, R4, R5
.ldst
    LD.128 R5.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x50
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x60
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R3.z
    vadd.CSEL.scalar.i32 R5, R5, R6
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R3.y
    vadd.CSEL.scalar.i32 R4, R5, R4
.alu
    vadd.CMP.lt.s32 R1, R1.xxxx, <14, 13, 15, 16>
.ldst
    LD.128 R5.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x30
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x40
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R1.w
    vadd.CSEL.scalar.i32 R5, R5, R6
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x20
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R1.z
    vadd.CSEL.scalar.i32 R5, R6, R5
.ldst
    LD.128 R6.xyzw, LOCAL_STORAGE_PTR.u64.x
.ldst
    LD.128 R7.xyzw, LOCAL_STORAGE_PTR.u64.x + 0x10
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R1.y
    vadd.CSEL.scalar.i32 R6, R6, R7
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R1.x
    vadd.CSEL.scalar.i32 R1, R6, R5
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R3.x
    vadd.CSEL.scalar.i32 R1, R4, R1
.ldst
    LD.128 R2.~x~~, LOCAL_STORAGE_PTR.u64.x + 0x110
.alu
    sadd.MOV.i32 R31.w, TMP0.w, R2.x
    vadd.CSEL.scalar.i32 AL0, R0, R1
    smul.MOV.i32 AL1.x, TMP0.x, R2.y
    lut.MOV.i64 AL1.y, TMP0.xxxx, U0.xx
.ldst break
    ST.128 AL0, AL1.u64.z + AL1.u32.x << 4
.padding
