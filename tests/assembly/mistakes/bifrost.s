.clause eos
  *FMA.f32 r0:t0, r1, r2, r3
  +FADD.f32 t1, r4, r1
.clause eos
  *FMA.f32 r0:t0, r64, r2, r3
  +FADDD.f32 t1, r4, r1
  *FMA.f32 t0, u1.w0, u2.w0, r3
  +NOP t1
.clause eos
  *FMA.f32 r0:t0, r1, r2, r3
  +FADD.f32 r4:t1, r2, r1
.clause eos
  *FMA.f32 t0, u1.w0, u2.w0, r3
  +NOP t1
.clause
  *NOP t0
.clause eos
  *NOP t0
  +LD_VAR_IMM.store.f32.center t1, r1, index:24, @r0
x:
  *NOP t0
.clause eos
  *NOP t0
  +JUMP t1, clause_1
.clause eos
  *FADD.f32 t0, r0, 0x100000000
  +NOP t1
.clause eos
  *FADD.f32 t0, r0, 1.5
  +NOP t1
