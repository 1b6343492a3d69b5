.dvle
.entry main0, main1
.fvec projection c0-c3
.fvec flat c5
.out position o0
.out color o1

.dvle
.entry main1, main2
.fvec projection c0-c3
.fvec sky c6
.fvec ground c7
.out position o0
.out color o1
.setf c4(0.0, 1.0, 0.0, 0.0)
.setf c95(0.5, 0.5, 0.5, 0.5)

.dvle
.entry main2, main2_end
.fvec projection c0-c3
.fvec floorPlane c8
.fvec sunDir c9
.out position o0
.out color o1
.setf c95(0.0, 0.0, 0.0, 0.6)

.descriptors 0x0006c368, 0x0006c364, 0x0006c362, 0x0006c361, 0x0006c00f, 0x0006caaf, 0x0006e36f, 0x2a800aa8
.descriptors 0x0d80036f, 0x00000aa4, 0x00154008, 0x0d86c01e
L0:
    dphi o0.x, r0, c0
    dphi o0.y, r0, c1
    dphi o0.z, r0, c2
    dphi o0.w, r0, c3
L4:
    max r1, c4.xxxx, r1
    min r1, c4.yyyy, r1
main0:
    mov r0, v0
    call L0, L4
    mov o1, c5
    end
main1:
    mov r0, v0
    call L0, L4
    mov r2, c95
    mad r2.x, v1.yyyy, r2.xxxx, r2.yyyy
    mov r3, c7
    add r4, c6, -r3
    mad r1, r4, r2.xxxx, r3
    call L4, main0
    mov o1, r1
    end
main2:
    dphi r2.x, v0, c8
    mov r3, c9
    dp3 r2.y, c8, r3
    rcp r2.y, r2.yyyy
    mul r2.x, r2.xxxx, r2.yyyy
    mad r0.xyz, -r2.xxxx, r3, v0
    call L0, L4
    mov o1, c95
    end
main2_end:
