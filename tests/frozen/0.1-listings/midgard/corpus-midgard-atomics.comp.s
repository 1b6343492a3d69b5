.ldst
    LDST_MOV R0.xy~~, LOCAL_THREAD_ID.xyzx
.alu
    vadd.SHL.i32 R0.y, R0.yyyy, #3
.alu
    vmul.ADD.i32 R0.x, R0.yyyy, R0.xxxx
    sadd.MOV.i32 TMP0.x, TMP0.x, #0
    smul.MOV.i32 AL0.x, TMP0.x, R0.x
    lut.MOV.i32 AL0.y, TMP0.xxxx, TMP0.xxyz
.ldst
    ST.32 AL0.yyyy, LOCAL_STORAGE_PTR.u64.z + AL0.s32.x << 2
.alu
    vadd.SHL.i32 R0.y, R0.xxxx, #2
.tex
    BARRIER
.ldst
    LDST_MOV R0.~~zw, GLOBAL_THREAD_ID.xxxy
.alu
    sadd.MOV.i32 TMP0.x, TMP0.x, #0
    vadd.MOV.i32 AT0.xy, TMP0.xxxx, R0.zwzz
    smul.MOV.i32 AT1.x, TMP0.x, TMP0.x
    lut.MOV.i32 AT0.zw, TMP0.xxxx, #0
.tex
    TEX_FETCH.vtx.2d TA0.xyz.f32, texture0, fsampler0, AT0.32, lod = AT1.x.32
.alu
    vmul.FDOT3.f32 R0.z, TA0.xyzz, <13.4, 45.0, 4.6, 4.6>
.alu
    sadd.F2U.rtz.i32 R0.z, R0.z, #0.0
    smul.MOV.i32 AL0.x, TMP0.x, R0.z
    lut.MOV.i32 AL0.y, TMP0.xxxx, <1>
.ldst
    AADD.32 R0.~~~~, LOCAL_STORAGE_PTR.u64.z + AL0.s32.x << 2, AL0.y
.alu
    smul.ADD.i32 AL0.x, R0.z, #-32
.ldst
    AMAX.s32 R0.~~~~, LOCAL_STORAGE_PTR.u64.z + 0x100, AL0.x
.tex
    BARRIER
.alu
    smul.MOV.i32 AL0.x, TMP0.x, R0.x
.ldst
    LD.32 AL0.x~~~, LOCAL_STORAGE_PTR.u64.z + AL0.s32.x << 2 {lanes.swizzle=0}
.alu
    vmul.MOV.i64 R1.x, TMP0.xxxx, U0
    smul.ADD.i32 AL0.y, R0.y, #36
    lut.MOV.i32 AL0.zw, TMP0.xxxx, R1.xxxy
.ldst
    AADD.32 R0.x~~~, AL0.u64.z + AL0.u32.y, AL0.x
.alu
    smul.MOV.i32 AL0.x, TMP0.x, R0.z
    lut.MOV.i32 AL0.zw, TMP0.xxxx, R1.xxxy
.ldst
    AMIN.u32 R0.~y~~, 0.u64.x + AL0.u64.z + 0x4, AL0.x
.alu
    smul.MOV.i32 AL0.x, TMP0.x, R0.z
    lut.MOV.i32 AL0.zw, TMP0.xxxx, R1.xxxy
.ldst
    AMAX.u32 R0.~~~w, 0.u64.x + AL0.u64.z + 0x8, AL0.x
.alu
    sadd.ADD.i32 TMP0.x, R0.y, R0.w
    smul.ADD.i32 AL0.x, R0.x, TMP0.x
    lut.MOV.i32 AL0.zw, TMP0.xxxx, R1.xxxy
.ldst
    AOR.32 R0.~~~~, 0.u64.x + AL0.u64.z + 0xc, AL0.x
.alu
    lut.MOV.i32 AL0.zw, TMP0.xxxx, R1.xxxy
.ldst
    AAND.32 R0.~~~~, 0.u64.x + AL0.u64.z + 0x10, AL0.x
.alu
    lut.MOV.i32 AL0.zw, TMP0.xxxx, R1.xxxy
.ldst
    AXOR.32 R0.~~~~, 0.u64.x + AL0.u64.z + 0x14, AL0.x
.ldst
    LD.32 AL0.~x~~, LOCAL_STORAGE_PTR.u64.z + 0x100 {lanes.swizzle=0}
.alu
    lut.MOV.i32 AL0.zw, TMP0.xxxx, R1.xxxy
.ldst
    AMIN.s32 R0.~~~~, 0.u64.x + AL0.u64.z + 0x1c, AL0.y
.ldst
    LD.32 AL0.~x~~, LOCAL_STORAGE_PTR.u64.z + 0x100 {lanes.swizzle=0}
.alu
    lut.MOV.i32 AL0.zw, TMP0.xxxx, R1.xxxy
.ldst
    AMAX.s32 R0.~~~~, 0.u64.x + AL0.u64.z + 0x20, AL0.y
.alu
    sadd.MOV.i32 TMP0.x, TMP0.x, #0
    vadd.ADD.i64 AL0.y, R1.xx, <24, 24>
    smul.MOV.i32 AL0.y, TMP0.x, TMP0.x
.ldst
    CMPXCHG.32 R0.x~~~, AL0.u32.z, AL0.x, AL0.y
.alu
    smul.CMP.eq.i32 R31.w, R0.x, #0
    brx.cond.false L54
.alu
    smul.MOV.i32 AL0.x, TMP0.x, R0.z
    lut.MOV.i32 AL0.zw, TMP0.xxxx, R1.xxxy
.ldst
    XCHG.32 AL0.x~~~, 0.u64.x + AL0.u64.z, AL0.x
.alu
    lut.MOV.i32 AL0.zw, TMP0.xxxx, R1.xxxy
.ldst break
    ST.32 AL0.xxxx, 0.u64.x + AL0.u64.z + 0x124
L54:
.padding
