.dvle
.entry main, main_end
.in pos v0
.in extra v7
.in high v14
.fvec first c0
.fvec bulk c1-c90
.fvec cam.origin c91
.ivec loops i0-i2
.bool flags b0-b15
.out position o0
.out normalquat o1
.out color o2
.out texcoord0 o3.xy
.out texcoord0w o3.z
.out texcoord1 o4.xy
.out texcoord2 o5.xy
.out view o6.xyz
.out dummy o15
.out dummy o7
.setf c95(1e18, -1e-18, inf, 0.0)
.setf c94(0.1, -0.333334, 65535.0, -0.0)
.setf c92(3.1416, 2.71828, 1.4142, 1.61803)
.setf c93(0.0, 0.0, 0.0, 0.0)
.seti i3(255, 128, 255, 7)
.seti i0(3, 4, 2, 0)
.setb b15 true

.descriptors 0x3946c36f, 0x00001c9f, 0x0000000f, 0x0d86c36f, 0x0006236e, 0x0000036c, 0x0000037c, 0x00001fef
.descriptors 0x0dbfc36f
main:
    mov r15, v15
    mov r14, -v14.wzyx
    add o0, c0, v0
    mul o1, c95, v7
    mov r0, c94.xxxx
    loop i3, L10
    add r0, c90[aL], r0
    loop i1, L9
    madi r0, r15, r14, -c32[aL].ywxz
L9:
    sgei r1, r0, c1[aL]
L10:
    nop
    ifu b15, L13, L14
    mov r0, c93
L13:
    mov r0, c92
L14:
    ifu b8, L16, L16
    mad r1, v15, c95, r15
L16:
    mov o2, r0
    mov o3.xyz, r1
    flr o4.xy, v14
    litp o5.xy, -c64
    add o6.xyz, c91, -v0.xyzx
    mov o7, v8
    mad o8, v9, r8, r9
    dp4 o9, c32, v10
    min o10, c31, v11
    max o11, r10, v12
    mov o12, v13
    rsq o13, r11.wwww
    madi o14, r12, r13, c63
    mad o15, r15, c95.wwww, v15
    end
main_end:
