.equ BIG, 0x3f << 12
1:  fadd.rtz r1, r2.abs.neg, r3
    fadd.rte r1, r2, r3.neg
    mov r2, BIG
    clear r5
    ldf r4, 0.5
    ldm r4:r5:r6
    push {r0, r2}
    bc 1b
    bc 1f
    .balign 16, 0xee
1:  stop
    .p2align 3
    .raw32 1b - .
