.dvle
.gsh point
.entry main, main_end
.fvec proj c0-c3
.fvec spin c4
.out position o0
.out color o1
.out texcoord0 o2.xy
.setf c95(0.0, 1.0, -1.0, 0.5)

.descriptors 0x003fc000, 0x003fc2ac, 0x001012ac, 0x0000154c, 0x00000d4c, 0x08040aac, 0x0000036f, 0x0d86c00c
.descriptors 0x0006c368, 0x0006c364, 0x0006c362, 0x0006c361, 0x00001fef, 0x0d86c36c
main:
    cmp c95.xxxx, ge, ge, v1.wwww
    jmpc cmp.x, L16
    mul r1.xy, c4.xyyy, v0.wwww
    mul r2.xy, c95.zyyy, r1.yxxx
    mov r3.xy, c95.zzzz
    setemit 0
    call main_end, L28
    mov r3.xy, c95.yzzz
    setemit 1
    call main_end, L28
    mov r3.xy, c95.zyyy
    setemit 2, prim
    call main_end, L28
    mov r3.xy, c95.yyyy
    setemit 0, prim inv
    call main_end, L28
L16:
    end
main_end:
    mov r0, v0
    mad r0.xy, r3.xxxx, r1, r0
    mad r0.xy, r3.yyyy, r2.xyxx, r0.xyxx
    dphi o0.x, r0, c0
    dphi o0.y, r0, c1
    dphi o0.z, r0, c2
    dphi o0.w, r0, c3
    mov o1, v1
    mov r4, c95.wwww
    mad o2.xy, r3, r4, r4
    emit
L28:
