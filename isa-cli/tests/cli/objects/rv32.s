# llvm-mc -triple=riscv32 -mattr=+c,+f -filetype=obj rv32.s -o rv32.o
    .option norelax
start:
    c.jal leaf
    c.flw fa0, 4(a1)
leaf:
    c.jr ra
