.dvle
.entry main, main_end
.in pos v0
.in tag v1
.fvec mvp c0-c3
.fvec lo c4
.fvec hi c5
.fvec zoneCol c6-c13
.out position o0
.out color o1
.setf c95(0.0, 1.0, 2.0, -1.0)

.descriptors 0x0006c36f, 0x000002a1, 0x001037f0, 0x0006c36e, 0x002a97e1, 0x0006c301, 0x00055d40, 0x0000126f
.descriptors 0x0006c00f, 0x0006caaf, 0x0006c368, 0x0006c364, 0x0006c362
main:
    mov r0, c6
    cmp c4, le, le, v0
    ifc cmp.x && cmp.y, L12, L12
    cmp c5, gt, ge, v0
    ifc cmp.x && !cmp.y, L6, L11
    mov r0, c7
L6:
    ifc !cmp.x && cmp.y, L8, L8
    mov r0, c8
L8:
    ifc !cmp.x && !cmp.y, L10, L10
    mov r0, c9
L10:
    nop
L11:
    nop
L12:
    cmp c95.xyyy, eq, ne, v1.xxxx
    ifc cmp.x || cmp.y, L15, L15
    add r0, c10, r0
L15:
    cmp -c95.zwww, ne, eq, -v1.yxxx
    ifc !cmp.x || cmp.y, L18, L18
    mul r0.xyz, c11, r0
L18:
    cmp c5.zwww, lt, gt, v0.zzzz
    ifc cmp.x || !cmp.y, L21, L21
    mul r0.w, c12.xyzx, r0
L21:
    cmp r0.wzzz, ge, lt, r0.xyyy
    ifc !cmp.x || !cmp.y, L24, L24
    mov r0, r0.zyxw
L24:
    ifc cmp.x, L26, L26
    max r0, c95.xxxx, r0
L26:
    ifc !cmp.x, L28, L28
    min r0, c95.yyyy, r0
L28:
    ifc cmp.y, L30, L30
    mov r0.w, c95.xyyy
L30:
    ifc !cmp.y, L32, L32
    mov r0.w, c13.zwww
L32:
    mov o1, r0
    dphi o0.x, v0, c0
    dphi o0.y, v0, c1
    dphi o0.z, v0, c2
    dphi o0.w, v0.xyzx, c3
    end
main_end:
