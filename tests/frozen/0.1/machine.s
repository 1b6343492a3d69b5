; Every kind of line, directive and pin. machine.hex has its bytes.
.org 0x100
.literals 5, 0xbeef
.operands 0x7f
start:
    add r1, r2                  // A comment of the second kind.
/* 0102 */ ADD R1 = SP
    add r1, r2 {carry=1, 9=1}
    sub r1, r2 {12-15=3}
    load r3, 0xbeef
    load r3, 7
    fetch r4, #-1
    ld.h r5, -4
    ld2d r5, 8 {size=6}
    swap r58, r60
    mov r6, [0x1200]
    mov r6, r7 {operand.4-5=2}
    add r7, -2
    jump start
ahead: jump finish
    jump w_+0x80
.packet stop
    right.inc r3
.packet {9=1}
    left.take r2, 42
.packet
    left.take r2, 9
    .constant 8, 9
.packet
    .raw 0xe1 {slot=right}
.packet {step[1].alu.4=1}
    inc r1
    .port 0x12
    inc r2
    .port 0x34
.end
    halt
    ld.w r5, 8
    .raw16 0xe001
    .raw32 0x11223344
    .bytes 1, 0x02
    .byte -1
    .zero 2
    .align 4
.org 0x150
finish:
