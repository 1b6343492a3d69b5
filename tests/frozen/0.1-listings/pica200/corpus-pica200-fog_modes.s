.dvle
.entry main, main_end
.in pos v0
.in col v1
.fvec mvp c0-c3
.fvec fogParams c4
.fvec fogColor c5
.bool fogOn b0
.bool fogExp b1
.bool fogSquared b2
.out position o0
.out color o1
.setf c95(0.0, 1.0, -1.4427, 0.001)

.descriptors 0x0006c368, 0x0006c364, 0x0006c362, 0x0006c361, 0x0000036f, 0x003fd548, 0x00001548, 0x003feaa8
.descriptors 0x00154008, 0x00000aa8, 0x0006c37e, 0x0d80036e
main:
    dphi r0.x, v0, c0
    dphi r0.y, v0, c1
    dphi r0.z, v0, c2
    dphi r0.w, v0, c3
    mov o0, r0
    mov r1, v1
    ifu b0, L20, L20
    ifu b1, L13, L16
    mul r2.x, c4.zzzz, r0.wwww
    ifu b2, L11, L11
    mul r2.x, r2, r2
L11:
    mul r2.x, c95.zzzz, r2.xxxx
    ex2 r2.x, r2
L13:
    add r2.x, c4.yyyy, -r0.wwww
    rcp r2.y, c4
    mul r2.x, r2.xxxx, r2.yyyy
L16:
    max r2.x, c95, r2
    min r2.x, c95.yyyy, r2.xxxx
    add r3.xyz, -c5, r1
    madi r1.xyz, r3, r2.xxxx, c5
L20:
    mov o1, r1
    end
main_end:
