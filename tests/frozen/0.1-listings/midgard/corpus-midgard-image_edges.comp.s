.ldst
    LDST_MOV R0.xy~~, GLOBAL_THREAD_ID.xyzx
.alu
    vmul.CMP.le.s32 TMP0.xy, U0.xyyy, R0.xyyy
    vadd.CMP.any.ne.i32 R0.z, TMP0.xyyy, #0
.alu
    smul.MOV.i32 R31.w, TMP0.w, R0.z
    brx.cond.false L5
.alu
    brx.cond.always L45
L5:
.alu
    vmul.ADD.i32 TMP0, R0.xyxy, <1, 0, -1, 0>
    lut.MOV.i32 R0.efgh.keeplo, TMP0.xxxx, TMP0
.alu
    vmul.MOV.i16 R1.xy, TMP0.xxxxeeee, R0.ghhh
    vadd.MOV.i16 R0.ef, TMP0.xxxxeeee, R0.efff
    lut.MOV.i16 R0.gh, TMP0.xxxxeeee, #0
.alu
    vmul.MOV.i16 R1.zw, TMP0.xxxxeeee, #0
    vadd.MOV.i32 AL0.xy, TMP0.xxxx, R0.zwww
    lut.MOV.i32 AL0.zw, TMP0.xxxx, R1.xxxy
.ldst
    LD_IMAGE.f32 R2.xyzw, 0.x, AL0.u32.z
    LD_IMAGE.f32 R3.xyzw, 0.x, AL0.u32.x
.alu
    vmul.ADD.i32 TMP0, R0.xyxy, <0, 1, 0, -1>
    vadd.FMOV.f32 R1.efgh.shrink, TMP0.xxxx, R3
    lut.MOV.i32 R3.xyzw.keeplo, TMP0.xxxx, TMP0
.alu
    vmul.MOV.i16 R0.ef, TMP0.xxxxeeee, R3.zwww
    vadd.MOV.i16 R3.xy, TMP0.xxxxeeee, R3.xyyy
    lut.MOV.i16 R3.zw, TMP0.xxxxeeee, R0.hhgh
.alu
    vmul.MOV.i16 R0.gh, TMP0.xxxxeeee, R1.wwzw
    vadd.MOV.i32 AL0.xy, TMP0.xxxx, R3
    lut.MOV.i32 AL0.zw, TMP0.xxxx, R0.zzzw
.ldst
    LD_IMAGE.f32 R4.xyzw, 0.x, AL0.u32.z
    LD_IMAGE.f32 R5.xyzw, 0.x, AL0.u32.x
.alu
    vmul.FMOV.f32 TMP0.xyzw.shrink, TMP0.xxxx, R2
    vadd.FADD.f16 R1.xyzw, R1.efgh, TMP0.xyzw.neg
    lut.FMOV.f32 R1.efgh.shrink, TMP0.xxxx, R5
.alu
    vmul.FMOV.f32 TMP0.xyzw.shrink, TMP0.xxxx, R4
    vadd.FADD.f16 R1.efgh, R1.efgh, TMP0.xyzw.neg
    lut.MOV.i16 AL0.zw, TMP0.xxxxeeee, R3.wwzw
.alu
    vmul.FMOV.f32 TMP0, TMP0.xxxx, R1.efgh.widen
    vadd.FMOV.f32 R1, TMP0.xxxx, R1.xyzw.widen
    lut.FMUL.f32 R2, TMP0, TMP0
.alu
    vmul.FMUL.f32 TMP0, R1, R1
    vadd.FADD.f32 AL1, TMP0, R2
    lut.MOV.i32 AL0.xy.keeplo, TMP0.xxxx, R0.xyyy
.ldst
    LDST_MOV R0.~~z~, GROUP_ID.xyzx
    ST_IMAGE.f32 AL1, 0.x + 0x1, AL0.u32.x
.alu
    vadd.ASR.i32 R0.xy, R0.xyyy, #3
    lut.MOV.i32 R2.xyz.keeplo, TMP0.xxxx, R0.zzzz
.alu
    vmul.MOV.i32 R2.efgh.keeplo, TMP0.xxxx, R0.xyxy
    vadd.MOV.i16 AL0.xy, TMP0.xxxxeeee, R2.efff
    smul.MOV.i32 AL0.w.keeplo, TMP0.x, R0.g.sext
    lut.MOV.i16 AL0.z, TMP0.xxxxeeee, R2.xxxx
.ldst
    LD_IMAGE.u32 R3.xyzw, 0.x + 0x2, AL0.u64.x
.alu
    vmul.MOV.i16 AL0.xy, TMP0.xxxxeeee, R2.ghhh
    vadd.ADD.i32 AL1, R3, #1
    smul.MOV.i32 AL0.z.keeplo, TMP0.x, R2.y.sext
    lut.MOV.i16 AL0.w, TMP0.xxxxeeee, R0.hhhh
.ldst
    ST_IMAGE.u32 AL1, 0.x + 0x2, AL0.u64.x
.alu
    lut.MOV.i32 AL0.xy.keeplo, TMP0.xxxx, R0.xyyy
.alu
    vmul.FMUL.f32 TMP0, R1, #100.0
    vadd.F2I.rtz.i32 AL1, TMP0, #0.0
    smul.MOV.i32 AL0.w.keeplo, TMP0.x, #0
    lut.MOV.i16 AL0.z, TMP0.xxxxeeee, R2.zzzz
.ldst break
    ST_IMAGE.s32 AL1, 0.x + 0x3, AL0.u64.x
L45:
.padding
