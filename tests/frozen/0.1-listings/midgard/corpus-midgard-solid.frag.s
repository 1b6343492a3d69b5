.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, <1063675494, 1051931443, 1036831949, 1065353216>
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L3
L3:
.alu writeout break
    vmul.MOV.i32 R0, TMP0.xxxx, R0
    vadd.ADD.i32 R1.w, PC_SP.xxxx, #0
    brx.write.always L3
.padding
