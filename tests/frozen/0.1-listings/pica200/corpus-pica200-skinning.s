.dvle
.entry main, main_end
.in pos v0
.in nrm v1
.in boneIds v2
.in weights v3
.fvec viewProj c0-c3
.fvec palette c4-c63
.out position o0
.out color o1
.setf c95(3.0, 1.0, 0.0, 0.5)

.descriptors 0x0006c00c, 0x0000036c, 0x0006c368, 0x0006c364, 0x0006c362, 0x0006c00e, 0x0d95436e, 0x0006c321
.descriptors 0x00001fe1, 0x003fc36e, 0x0006c361, 0x00001fef, 0x7f86c36e
main:
    mul r0.xy, c95.xxxx, v2
    mova a0.xy, r0
    dphi r1.x, v0, c4[a0.x]
    dphi r1.y, v0, c5[a0.x]
    dphi r1.z, v0, c6[a0.x]
    dphi r2.x, v0, c4[a0.y]
    dphi r2.y, v0, c5[a0.y]
    dphi r2.z, v0, c6[a0.y]
    mul r1.xyz, v3.xxxx, r1
    mad r1.xyz, r2, v3.yyyy, r1
    dp3 r3.x, c4[a0.x], v1
    dp3 r3.y, c5[a0.x], v1
    dp3 r3.z, c6[a0.x], v1
    dp3 r3.w, r3.xyzy, r3
    rsq r3.w, r3.wwww
    mul r3.xyz, r3, r3.wwww
    mov r1.w, c95.xyzy
    dp4 o0.x, c0, r1
    dp4 o0.y, c1, r1
    dp4 o0.z, c2, r1
    dp4 o0.w, c3, r1
    mov r4, c95.wwww
    madi o1.xyz, r3, r4, c95.wwww
    mov o1.w, c95.xyzy
    end
main_end:
