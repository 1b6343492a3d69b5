.dvle
.entry main, main_end
.in pos v0
.in nrm v1
.fvec world c0-c2
.fvec viewProj c3-c6
.fvec eye c7
.fvec lightPos c8-c11
.fvec lightCol c12-c15
.fvec falloff c16-c19
.fvec material c20
.ivec lightLoop i0
.out position o0
.out color o1
.setf c95(0.0, 1.0, 0.5, 2.0)

.descriptors 0x0006c368, 0x0006c364, 0x0006c362, 0x0006c361, 0x0006e36e, 0x0006c36f, 0x0000002f, 0x0006c366
.descriptors 0x00000aa5, 0x0015436e, 0x0006c36e, 0x00001fe4, 0x00001fe8, 0x00154008, 0x0d86c00e, 0x0006caaf
.descriptors 0x00001fe1, 0x003fc36e
main:
    dphi r0.x, v0, c0
    dphi r0.y, v0, c1
    dphi r0.z, v0, c2
    dphi o0.x, r0, c3
    dphi o0.y, r0, c4
    dphi o0.z, r0, c5
    dphi o0.w, r0, c6
    add r8.xyz, c7, -r0
    call main_end, L36
    mov r9, r8
    mov r15, c95.xxxy
    loop i0, L30
    add r1.xyz, c8[aL], -r0
    dp3 r2.yz, r1, r1
    rsq r3.yw, r2.yyyy
    dst r4, r2, r3
    dp3 r4.x, c16[aL], r4
    rcp r4.x, r4
    mul r1.xyz, r1, r3.yyyy
    add r8.xyz, r1, r9
    call main_end, L36
    dp3 r5.x, v1, r1
    dp3 r5.w, v1, r8
    mov r5.y, c20.wwww
    litp r5, r5
    lg2 r6.x, r5.wwww
    mul r6.x, r6.xxxx, r5.yyyy
    ex2 r6.x, r6
    mad r6.x, r6.xxxx, c20.yyyy, r5.xxxx
    mul r6.x, r6, r4
L30:
    mad r15.xyz, r6.xxxx, c12[aL], r15
    min o1, c95.yyyy, r15
    end
main_end:
    dp3 r8.w, r8, r8
    rsq r8.w, r8.wwww
    mul r8.xyz, r8, r8.wwww
L36:
