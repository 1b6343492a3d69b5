# llvm-mc -triple=riscv64 -mattr=+c -filetype=obj marked.s -o marked.o
    .option norelax
    .globl first
    .type first,@function
first:
other_name:
    beq a0, a1, elsewhere
    c.jr ra
    .type table,@object
table:
    .4byte 0x00150513
    .size table, 4
    c.nop
stub:
    .2byte 0x0013
second:
    addi a0, a1, 1000
"$d":
    .4byte 0x00150513
"$x":
    lui a0, %hi(table + 8)
    .set beyond, . + 0x100

    .section ".text.a-b","ax",@progbits
third:
    c.jr ra
