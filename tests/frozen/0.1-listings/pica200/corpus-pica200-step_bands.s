.dvle
.entry main, main_end
.in pos v0
.in sel v1
.fvec mvp c0-c3
.fvec edges c4-c7
.fvec bandCol c8-c11
.fvec range c12
.fvec plane c13-c14
.out position o0
.out color o1
.out texcoord2 o2.xy
.setf c95(0.0, 1.0, 0.25, 4.0)

.descriptors 0x0000080c, 0x0006caaf, 0x001bcaae, 0x0006c321, 0x0006c36f, 0x00154aa8, 0x00154014, 0x002aa012
.descriptors 0x00001fe1, 0x0006c368, 0x00393cb4, 0x0006c362, 0x002ac28f, 0x0006c0b7, 0x003c036a, 0x0006c364
.descriptors 0x0006c361, 0x0055436f, 0x40354d4c
main:
    mova a0.xy, v1.yxxx
    sgei r0, v0.yyyy, c4[a0.x]
    slti r1.xyz, v0.yyyy, c4[a0.y].yzww
    mov r1.w, c95.xyzy
    mul r0, r0, r1
    sge r2.x, c12.yyyy, v0.yyyy
    slt r2.y, -c12.xxxx, v0.yyyy
    sgei r2.z, -r0.xxxx, -c95.zzzz
    slt r2.w, r0.wwww, r2.xxxx
    dph r3.x, c13, r2
    dphi r3.y, -r2.wzyy, -c14[a0.y].wzyx
    dph r3.z, r2, r0
    dst r4, c12.xyyx, r3.zzzw
    dsti r5.yzw, -r3.xxyy, c12
    dsti r6.xz, v0, c6[a0.x].wwxx
    dp4 r7.x, c8, r0
    dp4 r7.y, c9, r0
    dp4 r7.z, c10, r0
    dp4 r7.w, c11, r0
    madi o1, r7, r2.yyyy, -c95.xxxx
    mad o2.xy, r4.yzzz, r5.wyyy, r6.zxxx
    dphi o0.x, v0, c0
    dphi o0.y, v0, c1
    dphi o0.z, v0, c2
    dphi o0.w, v0.xyzy, c3
    end
main_end:
