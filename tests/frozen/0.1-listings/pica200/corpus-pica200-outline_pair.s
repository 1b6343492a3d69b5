.dvle
.entry main0, main1
.in pos v0
.fvec mvp c0-c3
.fvec ink c4
.out position o0
.out color o1
.out dummy o2
.setf c95(0.0, 1.0, 0.0, 0.0)

.dvle
.gsh fixed c8 2
.entry main1, main1_end
.fvec pixel c16
.out position o0
.out dummy o1
.setf c95(0.0, 1.0, -1.0, 0.0001)

.descriptors 0x0006c368, 0x0006c364, 0x0006c362, 0x0006c361, 0x0006c36f, 0x003fcaaf, 0x0006e36c, 0x00001fe2
.descriptors 0x00001fe1, 0x001012ac, 0x003fc36c, 0x0006c36c, 0x00000003, 0x0006c00f, 0x0006e36f
main0:
    dphi o0.x, v0, c0
    dphi o0.y, v0, c1
    dphi o0.z, v0, c2
    dphi o0.w, v0, c3
    mov o1, c4
    max o2, c95.yyyy, v0.wwww
    end
main1:
    mov r0, c8
    add r1.xy, c11, -r0
    mov r1.z, c95.wwww
    dp3 r1.w, r1, r1
    rsq r1.w, r1.wwww
    mul r2.xy, c95.zyyy, r1.yxxx
    mul r2.xy, r2, r1.wwww
    mul r2.xy, c16, r2
    mov r2.zw, c95.xxxx
    mul r3, c10.xxxx, r2
    mul r4, c13.xxxx, r2
    setemit 0
    add o0, c8, r3
    mov o1, c9
    emit
    setemit 1, inv
    add o0, c8, -r3
    mov o1, c9
    emit
    setemit 2, prim
    add o0, c11, r4
    mov o1, c12
    emit
    setemit 0, prim inv
    add o0, c11, -r4
    mov o1, c12
    emit
    end
main1_end:
