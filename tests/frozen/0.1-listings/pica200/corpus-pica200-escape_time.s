.dvle
.entry main, main_end
.in pos v0
.fvec mvp c0-c3
.fvec juliaC c4
.fvec limits c5
.bool julia b0
.bool greyscale b1
.out position o0
.out color o1
.setf c95(0.0, 1.0, 2.0, 0.03125)

.descriptors 0x0006c36c, 0x0000000f, 0x0005420e, 0x00154008, 0x0006c324, 0x00156008, 0x002a9544, 0x0000002f
.descriptors 0x00002aa8, 0x00001fee, 0x0006c366, 0x00001542, 0x0000036f, 0x0006c368, 0x0006c362, 0x0006c361
main:
    mov r0.xy, v0
    mov r1.xy, v0
    mov r2, c95.xxxx
    jmpu !b0, L5
    mov r1.xy, c4
L5:
    mul r3.xyz, r0.xyxx, r0.xyyy
    add r2.x, r3.xxxx, r3.yyyy
    add r2.y, c95.xyzy, r2
    add r0.x, r3.xxxx, -r3.yyyy
    mul r0.y, c95.zzzz, r3.zzzz
    add r0.xy, r0, r1
    cmp c5, gt, gt, r2
    jmpc cmp.x && cmp.y, L5
    mov r4, c95.xxxy
    jmpc !cmp.y, L22
    lg2 r5.x, r2.xxxx
    lg2 r5.x, r5.xxxx
    add r5.x, r2.yyyy, -r5.xxxx
    mul r4.xyz, c95.wwww, r5.xxxx
    jmpu b1, L22
    mul r4.yz, r4, r4
    mul r4.z, r4.zzzz, r4.xxxx
L22:
    mov o1, r4
    dphi o0.x, v0, c0
    dphi o0.y, v0.xyzy, c1
    dphi o0.z, v0, c2
    dphi o0.w, v0, c3
    end
main_end:
