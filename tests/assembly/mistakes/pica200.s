add r0, c1, c2
mov r16, v0
mov r0.yx, v0
jmpc cmp.x, nowhere
jmpc cmp.x, 5000
mull r0, r1, r2
add r0, v1, v2
add r0, r1
mov r0, c4[a0.z]
mov r0, r1 {desk=3}
.descriptor 5
.word 5
.align 3
