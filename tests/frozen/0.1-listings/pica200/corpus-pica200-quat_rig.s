.dvle
.entry main, main_end
.in pos v0
.in nrm v1
.in joint v2
.in frameQ v3
.fvec viewProj c0-c3
.fvec parentRot c4
.fvec localRot c5-c12
.fvec offset c13-c20
.fvec twist c21
.out position o0
.out normalquat o1
.out view o2
.out color o3
.setf c95(0.0, 1.0, 2.0, -1.0)
.setf c94(1.0, -1.0, 0.5, -0.5)

.descriptors 0x0d86dfee, 0x0d9810be, 0x0dbfc36e, 0x0d86c00f, 0x0d86caaf, 0x0d86d54f, 0x726a235f, 0x0006e365
.descriptors 0x0006c36c, 0x0006fb63, 0x0006c366, 0x0006e369, 0x0006c368, 0x00000404, 0x0c214c0e, 0x001810ae
.descriptors 0x0006e36e, 0x0006d54e, 0x002a8aa8, 0x00154002, 0x00155558, 0x002a8014, 0x00000ab2, 0x0006c36e
.descriptors 0x0006a34d, 0x0013dc8b, 0x00001f17, 0x002abfe8, 0x002f4d19, 0x003293f4, 0x00082a02, 0x0000155c
.descriptors 0x00000ab1, 0x0039420e, 0x001b38df, 0x000295ef, 0x0036200f, 0x00001548, 0x0015436f, 0x0006dfef
.descriptors 0x0039022f, 0x0039000f, 0x002c40af, 0x002c4aaf, 0x0013882f, 0x0013954f, 0x0000037f, 0x0006c36a
.descriptors 0x0006c364, 0x0006c362, 0x0006c361
main:
    mova a0.x, v2.zzzz
    mov r0, c5[a0.x]
    mul r1, c4.wwww, r0
    mul r2, c4.xxxx, r0.wzyx
    mul r3, c4.yyyy, r0.zwxy
    mul r4, c4.zzzz, r0.yxwz
    add r1.xz, r1, r2
    add r1.yw, r1, -r2
    add r1.xy, r1, r3
    add r1.zw, r1.wyzw, -r3
    add r1.yz, r1, r4
    add r1.xw, r1, -r4
    dp4 r2.x, r1, r1
    rsq r2.y, r2.xzxx
    mul r1, r1, r2.yyyy
    mul r5.xyz, r1.yzxx, v1.zxyy
    mul r6.xyz, r1.zxyy, v1.yzxx
    add r5.xyz, r5, -r6
    mul r5.xyz, c95.zzzz, r5
    mul r6.x, r1.yyyy, r5.zzzz
    mul r6.y, r1.xzxx, r5.xxxx
    mul r6.z, r1.xxxx, r5.yyyy
    mul r7.x, -r1.zzzz, r5.yyyy
    mul r7.y, -r1.xxxx, r5.zzzz
    mul r7.z, -r1.yyyy, r5.xxxx
    add r6.xyz, r6, r7
    max r8.xyw, r6.xyzz, -r6.xyzz
    min r8.xzw, c21.wzyx, r8.yxww
    flr r9.yzw, -r8.wwzx
    sgei r9.x, r8.wwww, -c21.zzzz
    slt r10.xw, -r9.yzzx, r8.zwwy
    dp3 r10.y, -r9.zyww, r8.wxzz
    dp3 r10.z, c21.yyxx, -r8.xzxx
    ex2 r11.xy, -r10.zzzz
    lg2 r11.zw, r8.wyzw
    rcp r12.w, -r11.yyyy
    mul r12.xyz, c94.xyxx, r11.wzyy
    add r13, -r12.wxyz, -r10.yzwx
    mul r13, c94.zzww, r13.xxzz
    max r13, c95.xxxx, -r13.wyzx
    mad r6.xyz, r1.wwww, r5, r6
    add r6.xyz, v1, r6
    mul r5.xyz, r1.yzxx, v0.zxyy
    mad r5.xyz, -r1.zxyy, v0.yzxx, r5
    mul r5.xyz, c95.zzzz, r5
    mad r7.xyz, r1.wwww, r5, v0
    mad r7.xyz, r1.yzxx, r5.zxyy, r7.xyzx
    mad r7.xyz, -r1.zxyy, r5.yzxx, r7
    madi r7.xyz, r7, r13.wwww, c13[a0.x]
    mul r14, r1.wwww, v3
    mul r15, c94.xyxy, v3.wzyx
    mad r14, r1.xxxx, r15, r14
    mul r15, c94.xxyy, v3.zwxy
    mad r14, r1.yyyy, r15, r14
    mul r15, c94.yxxy, v3.yxwz
    mad o1, r1.zzzz, r15, r14
    mov o2, -r7
    mad o3, -r6.xyzz, -c94.zzzx, -r13.wzyx
    dphi o0.x, r7, c0
    dphi o0.y, r7, c1
    dphi o0.z, r7, c2
    dphi o0.w, r7, c3
    end
main_end:
