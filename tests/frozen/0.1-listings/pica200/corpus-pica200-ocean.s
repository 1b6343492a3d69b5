.dvle
.entry main, main_end
.in pos v0
.fvec mvp c0-c3
.fvec clock c4
.out position o0
.out texcoord0 o1.xy
.out texcoord1 o1.zw
.setf c93(0.7, 0.1, 1.3, 0.25)
.setf c94(-0.2, 0.9, 0.8, 0.125)
.setf c95(1.9, -1.4, 2.1, 0.03125)
.setf c92(0.159155, 0.5, -16.0, 8.0)
.setf c91(0.225, 0.0, 1.0, 0.0)
.seti i3(2, 0, 1, 0)

.descriptors 0x0000036f, 0x2a86c368, 0x00002004, 0x00156008, 0x00000ab8, 0x7faa8aa4, 0x00154008, 0x00000014
.descriptors 0x00554004, 0x00000aa8, 0x0000054c, 0x00000002, 0x2abfc004, 0x00001541, 0x0006c364, 0x0006c362
.descriptors 0x0006c361, 0x143e954f
L0:
    mov r11, c92
    mad r10.x, r10, r11, r11.yyyy
    flr r10.y, r10.xxxx
    add r10.x, r10.xxxx, -r10.yyyy
    add r10.x, -c92.yyyy, r10.xxxx
    max r10.y, r10.xxxx, -r10.xxxx
    mad r10.y, r10.yyyy, r11.zzzz, r11.wwww
    mul r10.x, r10.xxxx, r10.yyyy
    max r10.y, -r10.xxxx, r10.xxxx
    mad r10.y, r10.xxxx, r10.yyyy, -r10.xxxx
    mad r10.x, r10.yyyy, c91.xxxx, r10.xxxx
main:
    mov r0, v0
    mov r1.xy, v0.xzzz
    mov r1.z, c4.xxxx
    loop i3, L17
    dp3 r10.x, c93[aL], r1
    call L0, main
L17:
    mad r0.y, r10.xxxx, c93[aL].wwww, r0.yyyy
    mov r0.w, c91.zzzz
    dp4 o0.x, c0, r0
    dp4 o0.y, c1, r0
    dp4 o0.z, c2, r0
    dp4 o0.w, c3, r0
    mad o1, r1.zzzz, c95.wwzz, r0.xzzx
    end
main_end:
