.dvle
.entry main, main_end
.in pos v0
.fvec mvp c0-c3
.fvec now c4
.fvec keys c5-c28
.fvec poses c29-c52
.ivec keyLoop i0
.ivec spare i1
.ivec refineLoop i2
.bool firstOnly b0
.out position o0
.setf c95(0.0, 1.0, -1.0, 0.5)

.descriptors 0x0000000f, 0x0d80036f, 0x00000aa8, 0x000012a4, 0x00100008, 0x00000018, 0x0000037f, 0x0006c36f
.descriptors 0x003fcbe1, 0x0dbfc36e, 0x0006c368, 0x0006c364, 0x0006c362, 0x0006c361
main:
    mov r0, c95.xxxx
    mov r1, c4
    loop i0, L5
    cmp c6[aL], gt, lt, r1.xxxx
    breakc cmp.x || cmp.y
L5:
    add r0.x, c95.yyyy, r0.xxxx
    add r0.y, c95.zyyy, r0.xxxx
    mova a0.x, r0.xxxx
    nop
    mova a0.y, r0.zyyy
    add r2.x, -c5[a0.x].xxxx, r1.xxxx
    rcp r2.y, c5[a0.x].zyyy
    mul r2.x, r2.xxxx, r2.yxxx
    mov r3, -c29[a0.x]
    add r3, c29[a0.y], r3
    madi r3, r3, r2.xxxx, c29[a0.x]
    loop i2, L22
    mul r3.w, c95.yyww, r3.wwww
    cmp c95.yyww, ge, eq, r3.wwww
    breakc !cmp.y
    jmpu !b0, L22
    break
L22:
    nop
    mad r4.xyz, v0, r3.wwww, r3
    dphi o0.x, r4, c0
    dphi o0.y, r4, c1
    dphi o0.z, r4, c2
    dphi o0.w, r4, c3
    end
main_end:
