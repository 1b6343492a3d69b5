.ldst
    LDST_MOV AL0.x~~~, GLOBAL_THREAD_ID.xyzx
.alu
    lut.MOV.i64 AL0.y, TMP0.xxxx, U0.xx
.ldst
    LDST_MOV R0.x~~~, LOCAL_THREAD_ID.xyzx
    LD.32 AL0.x~~~, AL0.u64.z + AL0.u32.x << 2 {lanes.swizzle=0}
.alu
    smul.MOV.i32 AL0.y, TMP0.x, R0.x
.ldst
    ST.32 AL0.xxxx, LOCAL_STORAGE_PTR.u64.z + AL0.s32.y << 2
.alu
    smul.FMOV.f32 R0.y, TMP0.x, <1e-45>
L7:
.alu
    smul.CMP.le.u32 R31.w, U2.x, R0.y
    brx.cond.false L9
.alu
    brx.cond.always L23
L9:
.tex
    BARRIER
.alu
    smul.CMP.le.u32 R31.w, R0.y, R0.x
    brx.cond.false L14
.alu
    smul.SUB.i32 AL0.x, R0.x, R0.y
.ldst
    LD.32 R0.~~~x, LOCAL_STORAGE_PTR.u64.z + AL0.s32.x << 2
.alu
    brx.cond.always L15
L14:
.alu
    smul.FMOV.f32 R0.w, TMP0.x, #0.0
L15:
.tex
    BARRIER
.alu
    smul.MOV.i32 AL0.x, TMP0.x, R0.x
.ldst
    LD.32 R1.x~~~, LOCAL_STORAGE_PTR.u64.z + AL0.s32.x << 2 {lanes.swizzle=0}
.alu
    vadd.ADD.i32 AL0.x, R1.xxxx, R0.wwww
    smul.MOV.i32 AL0.y, TMP0.x, R0.x
.ldst
    ST.32 AL0.xxxx, LOCAL_STORAGE_PTR.u64.z + AL0.s32.y << 2
.alu
    vadd.SHL.i32 R0.y, R0.yyyy, #1
    brx.cond.always L7
L23:
.alu
    smul.MOV.i32 AL0.x, TMP0.x, R0.x
.ldst
    LDST_MOV R0.~y~~, GROUP_ID.xxyz
    LD.32 R0.~~x~, LOCAL_STORAGE_PTR.u64.z + AL0.s32.x << 2 {lanes.swizzle=0}
.alu
    sadd.SHL.i32 TMP0.x, R0.y, #7
    vadd.ADD.i32 AL0.x, TMP0.xxxx, R0.xxxx
    smul.ADD.i32 AL0.y, R0.z, U1.x
.ldst break
    ST.32 AL0.yyyy, AL0.u64.z + AL0.u32.x << 2
.padding
