.dvle
.entry main, main_end
.in pos v0
.in nrm v1
.in uv v2
.fvec mvp c0-c3
.fvec uvMatrix c4-c5
.fvec sunDir c6
.fvec sunCol c7
.fvec rimCol c8
.fvec cutoff c9
.bool useUvMatrix b0
.bool useSun b1
.bool useRim b14
.bool mirror b15
.out position o0
.out color o1
.out texcoord0 o2
.setf c95(0.0, 1.0, 0.5, -1.0)
.setb b1 true
.setb b15 false
.setf c9(0.25, 0.75, 0.0, 0.0)

.descriptors 0x0015436f, 0x0006c368, 0x0006c364, 0x0006c378, 0x0d86c00e, 0x002aaaa8, 0x0006d54e, 0x0000002f
.descriptors 0x0006c362, 0x0006c361
L0:
    mov r5, r1
    dphi r1.x, r5, c4
    dphi r1.y, r5, c5
L3:
    dp3 r5.x, -c6, v1
    max r5.x, c95, r5
    mad r2.xyz, r5.xxxx, c7, r2
L6:
    add r5.x, c95.yyyy, -v1.zzzz
    mul r5.x, r5, r5
    mad r2.xyz, r5.xxxx, c8, r2
L9:
    mov r0.x, -r0
L10:
    mul r2.xyz, c95.zzzz, r2
    callu b14, L6, L9
    nop
main:
    mov r0, v0
    mov r1, v2
    mov r2, c95.xxxy
    callu b0, L0, L3
    callu b1, L3, L6
    callu b15, L9, L10
    cmp c9, gt, le, r2.yyyy
    callc cmp.x, L6, L9
    callc !cmp.x && cmp.y, L10, main
    callc !cmp.y, L3, L6
    dphi o0.x, r0, c0
    dphi o0.y, r0, c1
    dphi o0.z, r0, c2
    dphi o0.w, r0, c3
    mov o1, r2
    mov o2, r1
    end
main_end:
