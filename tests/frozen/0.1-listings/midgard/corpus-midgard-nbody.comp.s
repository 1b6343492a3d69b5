.ldst
    LDST_MOV R0.x~~~, GLOBAL_THREAD_ID.xyzx
.alu
    smul.MUL.i32 R0.x, R0.x, #48
.alu
    vmul.MOV.i64 R0.y, TMP0.xxxx, U0.xx
    smul.MOV.i32 AL0.x, TMP0.x, R0.x
    lut.MOV.i32 AL0.zw, TMP0.xxxx, R0.zzzw
.ldst
    LD.128 R1.xyz~, AL0.u64.z + AL0.u32.x
.alu
    sadd.FMOV.f32 R0.y, TMP0.x, #0.0
    vadd.FMOV.f32 R1.w, TMP0.xxxx, #0.0
    smul.FMOV.f32 R2.x, TMP0.x, #0.0
    lut.FMOV.f32 R2.y, TMP0.xxxx, #0.0
L7:
.ldst
    LD_UBO.32 R2.~~x~, AL0.y, 0.x + 0x8
.alu
    vmul.MUL.i64 R2.w.keephi, R2.zz.zext, <89478485, 89478485>.zext
    smul.MUL.i32 R3.x, R2.w, #48
.alu
    sadd.SUB.i32 R2.z, R2.z, R3.x
    smul.CMP.lt.u32 R3.x, R2.z, #48
.alu
    vmul.ADD.i32 TMP0.x, R2.zzzz, #-48
    sadd.MOV.i32 R31.w, TMP0.w, R3.x
    smul.CSEL.scalar.i32 R2.z, R2.z, TMP0.x
.alu
    vmul.ADD.i32 TMP0.x, R2.wwww, #1
    sadd.MOV.i32 R31.w, TMP0.w, R3.x
    smul.CSEL.scalar.i32 R2.w, R2.w, TMP0.x
.alu
    vmul.ADD.i32 TMP0.x, R2.wwww, #1
    sadd.CMP.lt.u32 R31.w, R2.z, #48
    smul.CSEL.scalar.i32 R2.z, R2.w, TMP0.x
.alu
    smul.CMP.le.s32 R31.w, R2.z, R0.y
    brx.cond.false L20
.alu
    brx.cond.always L49
L20:
.ldst
    LDST_MOV R2.~~z~, LOCAL_THREAD_ID.xxxy
.alu
    sadd.ADD.i32 TMP0.x, R0.y, R2.z
    smul.MUL.i32 AL0.x, TMP0.x, #48
    lut.MOV.i32 AL0.zw, TMP0.xxxx, R0.zzzw
.ldst
    LD.128 AL0.xyzw, AL0.u64.z + AL0.u32.x
.alu
    smul.MOV.i32 AL1.x, TMP0.x, R2.z
.ldst
    ST.128 AL0, LOCAL_STORAGE_PTR.u64.z + AL1.s32.x << 4
.tex
    BARRIER
.alu
    smul.FMOV.f32 R2.z, TMP0.x, #0.0
L28:
.alu
    smul.CMP.lt.s32 R31.w, R2.z, #64
    brx.cond.true L30
.alu
    brx.cond.always L47
L30:
.alu
    vadd.SHL.i32 AL0.x, R2.zzzz, #4
.ldst
    LD.128 R4.xyz~, LOCAL_STORAGE_PTR.u64.z + AL0.s32.x
.ldst
    LD.128 R2.~~~w, LOCAL_STORAGE_PTR.u64.z + AL0.s32.x {lanes.swizzle=0xe4}
.alu
    vadd.FADD.f32 R4.xyz, R4.xyzz, R1.xyzz.neg
.alu
    vmul.FDOT3.f32 R3.x, R4.xyzz, R4.xyzz
.alu
    sadd.FADD.f32 TMP0.x, R3.x, <0.01>
    lut.FRSQRT.f32 R3.x, TMP0.xxxx, #0.0
.alu
    vmul.FMUL.f32 TMP0.x, R2.wwww, R3.xxxx
    smul.FMUL.f32 R2.w, TMP0.x, R3.x
.alu
    vmul.FMUL.f32 TMP0.x, R2.wwww, R3.xxxx
    smul.MOV.i32 R5.x, TMP0.x, R2.x
    lut.FMUL.f32 R4.xyz, R4.xyzz, TMP0.xxxx
.alu
    vmul.MOV.i32 R5.y, TMP0.xxxx, R2.yyyy
    sadd.MOV.i32 R5.z, TMP0.x, R1.w
    vadd.FADD.f32 R4.xyz, R5.xyzz, R4.xyzz
.alu
    sadd.MOV.i32 R1.w, TMP0.x, R4.z
    vadd.ADD.i32 R2.z, R2.zzzz, #1
    smul.MOV.i32 R2.x, TMP0.x, R4.x
    lut.MOV.i32 R2.y, TMP0.xxxx, R4.yyyy
    brx.cond.always L28
L47:
.tex
    BARRIER
.alu
    smul.ADD.i32 R0.y, R0.y, #64
    brx.cond.always L7
L49:
.alu
    vmul.ADD.i32 R1.xyz, R0.xxxx, <16, 32, 28, 28>
    smul.MOV.i32 AL0.x, TMP0.x, R1.x
    lut.MOV.i32 AL0.zw, TMP0.xxxx, R0.zzzw
.ldst
    LD.64 R0.xy~~, AL0.u64.z + AL0.u32.x {lanes.swizzle=4}
.alu
    vmul.MOV.i64 TMP0.x, TMP0.xxxx, R1.xx.zext
    vadd.ADD.i64 AL0.x, R0.yy, TMP0.xx
.ldst
    LD.32 R2.~~x~, 0.u64.x + AL0.u64.x + 0x8 {lanes.swizzle=0}
.alu
    vmul.MOV.i32 R3.xy, TMP0.xxxx, R0.xyyy
    vadd.MOV.i32 R4.x, TMP0.xxxx, R2.xxxx
    smul.MOV.i32 R4.z, TMP0.x, R1.w
    lut.MOV.i32 R4.y, TMP0.xxxx, R2.yyyy
.alu
    vmul.FMUL.f32 TMP0.xyz, R4.xyzz, U1.xxxx
    sadd.MOV.i32 R3.z, TMP0.x, R2.z
    vadd.FADD.f32 AL0.xyz, R3.xyzz, TMP0.xyzz
    smul.MOV.i32 AL0.w, TMP0.x, R1.x
    lut.MOV.i32 AL1.xy, TMP0.xxxx, R0.zwww
.ldst
    ST.128 AL0.xyzx, AL1.u64.x + AL0.u32.w, mask xyz~
.alu
    smul.MOV.i32 AL0.x, TMP0.x, R1.y
    lut.MOV.i32 AL0.zw, TMP0.xxxx, R0.zzzw
.ldst
    LD.64 R0.xy~~, AL0.u64.z + AL0.u32.x {lanes.swizzle=4}
.alu
    vadd.MOV.i32 AL0.xy, TMP0.xxxx, R0.zwww
    smul.MOV.i32 AL0.z, TMP0.x, R1.y
    lut.FMUL.f32 AL1.xy, R0.xyyy, <0.98>
.ldst
    ST.64 AL1.xyxx, AL0.u64.x + AL0.u32.z
.alu
    smul.MOV.i32 AL0.x, TMP0.x, R1.z
    lut.MOV.i32 AL0.zw, TMP0.xxxx, R0.zzzw
.ldst
    LD.32 R0.x~~~, AL0.u64.z + AL0.u32.x {lanes.swizzle=0}
.alu
    vadd.FADD.f32 AL0.x, R0.xxxx, U1.xxxx
    smul.MOV.i32 AL0.y, TMP0.x, R1.z
    lut.MOV.i32 AL0.zw, TMP0.xxxx, R0.zzzw
.ldst break
    ST.32 AL0.xxxx, AL0.u64.z + AL0.u32.y
.padding
