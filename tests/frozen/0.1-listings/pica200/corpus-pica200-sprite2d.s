.dvle
.entry main, main_end
.in corner v0
.in uv v1
.in rgba v2
.fvec screenScale c0
.fvec atlasWindow c1
.fvec tint c2
.out position o0
.out texcoord0 o1.xy
.out color o2
.setf c95(0.0, 1.0, -0.5, 0.0039216)

.descriptors 0x0006c36f, 0x5f85480c, 0x00001523, 0x0000176f, 0x0d86c36c, 0x0006dfef
main:
    mov r0, c0
    mad r1.xy, v0.yxxx, r0.xyyy, r0.zwww
    mov r1.zw, c95.zzzy
    mov o0, r1
    mov r2, c1.zwzw
    mad o1.xy, v1, c1, r2
    mul r3, c95.wwww, v2
    mul o2, c2, r3
    end
main_end:
