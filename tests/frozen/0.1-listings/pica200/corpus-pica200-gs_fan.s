.dvle
.gsh variable 1
.entry main, main_end
.fvec proj c40-c43
.ivec maxEdges i0
.bool twoSided b0
.out position o0
.out color o1
.setf c95(0.0, 1.0, 2.0, -2.0)

.descriptors 0x0006c368, 0x0006c364, 0x0006c362, 0x0006c361, 0x0000036f, 0x00001fe8, 0x00000000, 0x00000ab8
L0:
    dphi o0.x, r0, c40
    dphi o0.y, r0, c41
    dphi o0.z, r0, c42
    dphi o0.w, r0, c43
    mov o1, c2
    emit
main:
    mov r1.x, c0
    add r1.x, c95.wwww, r1.xxxx
    setemit 0
    mov r0, c1
    call L0, main
    loop i0, L24
    cmp c95.xxxx, ge, eq, r1.xxxx
    breakc cmp.x
    setemit 1
    mov r0, c3[aL]
    call L0, main
    setemit 2, prim
    mov r0, c4[aL]
    call L0, main
    ifu b0, L24, L24
    setemit 2, prim inv
    call L0, main
    nop
L24:
    add r1.x, -c95.yyyy, r1.xxxx
    end
main_end:
