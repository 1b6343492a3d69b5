.ldst
    LDST_MOV R0.x~~~, GLOBAL_THREAD_ID.xyzx
.alu
    smul.MOV.i32 AL0.x, TMP0.x, R0.x
    lut.MOV.i64 AL0.y, TMP0.xxxx, U0.xx
.ldst
    LD.128 R1.xyzw, AL0.u64.z + AL0.u32.x << 4
.alu
    vadd.LSR.i32 R0.yz, R1.xxww, #1
.alu
    vmul.MUL.i64 TMP0.x.keephi, R1.zz.zext, R1.ww.zext
    vadd.AND.i32 R0.yz, R0.yyzz, <0x55555555>
    lut.MOV.i64 R2.x, TMP0.xxxx, TMP0.xx.zext
.alu
    vmul.MUL.i32 R2.zw, R1.zzzx, R1.wwww
    vadd.SHL.i64 R2.x, R2.xx, <32, 32>.zext
    smul.SUB.i32 R0.y, R1.x, R0.y
    lut.MOV.i64 R3.x, TMP0.xxxx, R2.zz.zext
.alu
    vmul.OR.i64 R2.x, R3.xx, R2.xx
    sadd.LSR.i32 TMP0.x, R0.y, #2
    vadd.AND.i32 R0.w, TMP0.xxxx, <0x33333333>
    smul.AND.i32 R0.y, R0.y, <0x33333333>
.alu
    vmul.ADD.i32 R0.y, R0.yyyy, R0.wwww
    sadd.ASR.i32 TMP0.x, R1.y, #31
    vadd.LSR.i64 R2.x, R2.xx, <32, 32>.zext
    smul.XOR.i32 R0.w, R1.y, TMP0.x
.alu
    vmul.AND.i32 TMP0.x, R0.wwww, #-0x100
    sadd.CMP.le.u32 R31.w, R0.w, #255
    vadd.LSR.i32 R3.x, R0.yyyy, #4
    smul.CSEL.scalar.i32 R0.w, R0.w, TMP0.x
.alu
    sadd.ADD.i32 TMP0.x, R0.y, R3.x
    vadd.U2F.f32 R0.y, R0.wwww, #0
    smul.AND.i32 R0.w, TMP0.x, <0xf0f0f0f>
.alu
    vmul.MUL.i32 TMP0.x, R0.wwww, <16843009>
    sadd.ASR.i32 R0.y, R0.y, #23
    vadd.LSR.i32 R0.w, TMP0.xxxx, #24
.alu
    sadd.SHL.i32 R3.x, R0.x, #4
    vadd.AND.i32 R3.yz, R1.wwww, <0xffffff00, 0xffffff00, 0x55555555, 0x55555555>
    smul.SUB.i32 R3.w, <0>, R1.z
    .constants 0x00000000, 0xffffff00, 0x55555555, 0x00000000
.alu
    vmul.AND.i32 R3.w, R1.zzzz, R3.wwww
    sadd.SHL.i32 TMP0.x, R3.z, #1
    vadd.U2F.f32 R3.z, R3.wwww, #0
    smul.OR.i32 R0.z, R0.z, TMP0.x
.alu
    sadd.AND.i32 TMP0.x, R0.z, <0x33333333>
    vadd.SHL.i32 R4.x, TMP0.xxxx, #2
    smul.ADD.i32 R0.y, R0.y, #-127
.alu
    sadd.CMP.lt.s32 R31.w, R0.y, #0
    vadd.LSR.i32 R0.z, R0.zzzz, #2
    smul.CSEL.scalar.i32 R0.y, <-1>, R0.y
.alu
    sadd.AND.i32 TMP0.x, R0.z, <0x33333333>
    vadd.ASR.i32 R0.z, R3.zzzz, #23
    smul.OR.i32 R3.z, TMP0.x, R4.x
    lut.MOV.i64 R2.x.keeplo, TMP0.xxxx, R2.xx
.alu
    vmul.AND.i32 TMP0.x, R3.zzzz, <0xf0f0f0f>
    sadd.CMP.le.u32 R31.w, R1.w, #255
    vadd.SHL.i32 R2.y, TMP0.xxxx, #4
    smul.CSEL.scalar.i32 R3.y, R1.w, R3.y
    lut.MOV.i64 R4.x, TMP0.xxxx, R2.ww.zext
.alu
    vmul.ADD.i32 TMP0.x, R0.zzzz, #-127
    sadd.CMP.eq.i32 R31.w, R3.w, #0
    vadd.LSR.i32 R0.z, R3.zzzz, #4
    smul.CSEL.scalar.i32 R2.w, <-1>, TMP0.x
.alu
    sadd.AND.i32 TMP0.x, R0.z, <0xf0f0f0f>
    vadd.U2F.f32 R0.z, R3.yyyy, #0
    smul.OR.i32 R2.y, TMP0.x, R2.y
.alu
    vmul.AND.i32 TMP0.x, R2.yyyy, <0xff00ff>
    sadd.LSR.i32 TMP1.x, R2.y, #8
    vadd.SHL.i32 R2.y, TMP0.xxxx, #8
    smul.AND.i32 R3.y, TMP1.x, <0xff00ff>
.alu
    vmul.OR.i32 R2.y, R3.yyyy, R2.yyyy
    sadd.ASR.i32 TMP0.x, R0.z, #23
    vadd.SHL.i32 R0.z, R2.yyyy, #16
    smul.ADD.i32 R3.y, TMP0.x, #-127
.alu
    vmul.ADD.i32 AL1.x, R0.wwww, R0.yyyy
    sadd.CMP.lt.s32 R31.w, R3.y, #0
    vadd.LSR.i32 R0.y, R2.yyyy, #16
    smul.CSEL.scalar.i32 R0.w, <-1>, R3.y
.alu
    vmul.SUB.i32 AL1.y, R2.wwww, R0.wwww
    sadd.SHL.i32 TMP0.x, R1.x, #16
    vadd.ASR.i32 AL1.w, TMP0.xxxx, #21
    smul.OR.i32 AL1.z, R0.y, R0.z
    lut.MOV.i32 AL0.x, TMP0.xxxx, R0
.ldst
    ST.128 AL1, AL0.u64.z + AL0.u32.x << 4
.alu
    sadd.U2F.f32 TMP0.x, R1.y, #0
    lut.FRCP.f32 R0.x, TMP0.xxxx, #0.0
.alu
    vmul.FMUL.f32 TMP0.x, R0.xxxx, <4294966800.0>
    vadd.F2U.rtz.i32 R0.x, TMP0.xxxx, #0.0
.alu
    vmul.MUL.i32 TMP0.x, R1.yyyy, R0.xxxx
    smul.SUB.i32 R0.y, <0>, TMP0.x
.alu
    vmul.MUL.i64 TMP0.x.keephi, R0.xx.zext, R0.yy.zext
    smul.ADD.i32 R0.x, R0.x, TMP0.x
.alu
    vmul.MUL.i64 R0.x.keephi, R1.xx.zext, R0.xx.zext
.alu
    vmul.ADD.i32 TMP0.x, R1.xxxx, R1.yyyy
    sadd.SUB.i32 TMP1.x, R1.z, R1.w
    vadd.XOR.i32 R0.y, TMP0.xxxx, TMP1.xxxx
    smul.CMP.lt.u32 R0.z, TMP0.x, R1.x
.alu
    vmul.MUL.i32 TMP0.x, R0.xxxx, R1.yyyy
    sadd.AND.i32 TMP1.x, R0.z, #0x1
    vadd.ADD.i32 R0.y, R0.yyyy, TMP1.xxxx
    smul.SUB.i32 R0.z, R1.x, TMP0.x
.alu
    vmul.MUL.i64 R3.z.keephi, R1.xx.sext, R1.ww.sext
    sadd.CMP.lt.u32 TMP0.x, R1.z, R1.w
    vadd.AND.i32 R0.w, TMP0.xxxx, #0x1
    smul.CMP.le.u32 R2.y, R1.y, R0.z
.alu
    vmul.SUB.i32 TMP0.x, R0.zzzz, R1.yyyy
    sadd.MOV.i32 R31.w, TMP0.w, R2.y
    vadd.SUB.i32 AL1.x, R0.yyyy, R0.wwww
    smul.CSEL.scalar.i32 R0.y, TMP0.x, R0.z
    lut.MOV.i64 R0.y, TMP0.xxxx, R3.zz.zext
.alu
    vmul.ADD.i32 TMP0.x, R0.xxxx, #1
    sadd.MOV.i32 R31.w, TMP0.w, R2.y
    vadd.SHL.i64 R0.y, R0.yy, <32, 32>.zext
    smul.CSEL.scalar.i32 R0.x, TMP0.x, R0.x
.alu
    vmul.OR.i64 TMP0.x, R4.xx, R0.yy
    sadd.XOR.i32 AL1.y, R2.x, R2.z
    vadd.LSR.i64 R0.y, TMP0.xx, <32, 32>.zext
    smul.ADD.i32 R2.x, R0.x, #1
.alu
    vmul.ADD.i32 R2.yzw, R3.xxxx, <1024, 1024, 2048, 3072>
    sadd.CMP.le.u32 R31.w, R1.y, R0.y
    vadd.CSEL.scalar.i32 AL1.w, R2.xxxx, R0.xxxx
    smul.MOV.i32 AL0.x, TMP0.x, R2.y
    lut.MOV.i64 AL1.z.keeplo, TMP0.xxxx, R0.yy
.ldst
    ST.128 AL1, AL0.u64.z + AL0.u32.x
.alu
    sadd.AND.i32 TMP0.x, R1.x, R1.y
    vadd.NOR.i32 AL1.x, TMP0.xxxx, #0x0
    smul.OR.i32 R0.x, R1.z, R1.w
.alu
    vmul.NOR.i32 AL1.y, R0.xxxx, #0x0
    sadd.XOR.i32 TMP0.x, R1.y, R1.w
    vadd.ANDNOT.i32 AL1.z, R1.xxxx, R1.zzzz
    smul.NOR.i32 AL1.w, TMP0.x, #0x0
    lut.MOV.i32 AL0.x, TMP0.xxxx, R2.zzzz
.ldst
    ST.128 AL1, AL0.u64.z + AL0.u32.x
.alu
    sadd.MAX.s32 TMP0.x, R1.x, R1.y
    vadd.ASR.i32 AL1.x, TMP0.xxxx, R1.zzzz
    smul.MIN.u32 R0.x, R1.x, R1.w
.alu
    sadd.LSR.i32 AL1.y, R0.x, R1.y
    vadd.ABSDIFF.s32 R0.x, R1.wwww, #0
    smul.MAX.s32 R0.y, R1.z, #-40
.alu
    sadd.MIN.s32 TMP0.x, R0.y, #1000
    vadd.SHL.i32 AL1.z, R0.xxxx, R1.xxxx
    smul.ORNOT.i32 AL1.w, TMP0.x, R1.x
    lut.MOV.i32 AL0.x, TMP0.xxxx, R2.wwww
.ldst break
    ST.128 AL1, AL0.u64.z + AL0.u32.x
.padding
