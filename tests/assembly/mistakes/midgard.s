.alu
  vmul.FMUL.f32 R1, R2, R3
  vmul.FMUL.f32 R1, R2, R3
.alu
  FMUL.f32 R1, R2, R3
.alu
  vadd.FADD.f32 R1, R2, R33
  sadd.FADD.f32 R1.x, R2.x, #1e9
.alu
  sadd.FADD.f32 R1.x, R2.x, #1e-10
.alu
  sadd.FADD.f32 R1.x, R2.x, #2049
