    badd u $r29 $r11 0x9e {cdst.number=0, 11-13=5}
    exit intr 0xffa6 {17-22=0x3d}
    bsub s $r21 $c3 $r18 (slct $c1 b21 $r3d)
    vmac s rd int 0x2 hi # s $v30 s $v24 {0=1, 20-23=0xf}
    vmin s $v0 $v3 0xfb {11-13=7}
    vmul u rn int 0x1 lo $v28 u $v6 u 0x58
    vmin u $v0 $v23 $v31 {4-8=0x17}
    exit 0x51a8 {19=1}
    exit intr 0x6dca {18-22=0x19}
    exit intr 0xff73 {17-18=3}
    vadd s $v21 $v18 $v30 {vcdst.number=2}
    stas $r28 $a3 -0x2da
    bmax u 0x0 $r28 (slct $c3 sf $r0d) {cdst.number=0}
    bra $c2 $c2 true 0xffffffffffff9b64
    and $r28 $r5 0x20f
    min $r3 $c1 $r6 -0x1ef {op=0x78}
    vadd u $v5 $vc0 $v1 $v9
    stavh $v31 $a31 -0x1e1
    vmad2 u factor rd int -0x4 hi $v31 s $v31d s $v16
    sub $r20 $r28 0x5 {op=0x7d, cdst.number=2}
    vmax u $v28 $vc3 $v4 $v0 {3-7=0x15}
    call loop $l0 $c0 $l2 $c2 b21 0x73c4
    setlo $a21 0x4459 {16-17=3}
    exit intr 0x4dbe {17-23=0x7f}
    bmax s 0x0 $c3 0x0 0xf5 {11-13=7}
    neg $r14 $c0 $r29 {op=0x7b, 3-13=0x471}
    exit intr 0x9a00 {17-23=0x57}
    bshr u $r16 $c0 $r3 0x0
    bsub u $r2 $r18 0x3c {11-13=5}
    bsub s 0x0 $c2 $r28 (slct $c1 aef $r8d)
    ldavh $v7 $a19 (slct $c3 true $a31d)
    exit 0xd97f {22=1}
    bnop {0-23=0xbb3f23}
    vlrp2 u va rn -0x1 $v4 u $v29q $c3 $vc3 zf
    exit 0x93ff {19-23=0x13}
    vlrpf rn 0x1 # $v7q $c2 $v23 $vc1 zf {19-23=0x15}
    vmac u rn fract 0x0 hi $v3 u $v3 u 0x7c
    exit intr 0x43a2 {17-23=0x7f}
    vadd u $v1 $v4 $v0 {vcdst.number=2, 5=1}
    vclip $v0 $v3 $v26 $v1 {3=1}
    bneg s $r30 0x0 {3-12=0x31f}
    exit 0xbdea {17-23=0x65}
    vsub u $v31 $v3 0xee {11-13=7}
    ldas $r21 $a6 0x3cb {cdst.number=2}
    ldaxv $v3q $c1 $a8 (slct $c2 sf $a0d)
    vmul s rn fract -0x4 lo $v14 u $v3 u $v31 {0=1}
    vmin s $v16 $v16 $v25 {vcdst.number=2, 3-8=0x29}
    exit intr 0x7369 {17-22=0x2b}
    sub $r8 $r28 0x1 {op=0x7d, cdst.number=1}
    vmac s rd fract 0x0 lo # u $v28 s 0x0 {20-23=0xb}
    stavv $v5 $c1 $a15 0x22c
    mul $r24 $c2 $r6 0x364 {op=0x71}
    vswz $v31 $v18 $v26 lo $v16
    vmin s $v29 $v16 0x8b {vcdst.number=1, 12-13=3}
    vecms $r13 $vc0 sf 0x7 {1-12=0xacf}
    exit 0x7a8c {17-23=0x7d}
    vlrp2 s va rn -0x1 $v27 s xor $v29q $c3 $vc3 zf {13=1}
    vmac s rn fract 0x0 hi $v13 u $v26 u $v21
    exit 0x0
    bshr u $r17 $r24 0x11 {cdst.number=1}
    aadd $a22 $c3 (slct $c2 b21 $a16d) {14-17=9}
    vshr s $v0 $v28 $v7 {3-8=0x3f}
    vlrp2 s rd -0x3 $v4 u xor $v31q $c0 $vc1 zf {13=1}
    vabs u $v27 $v29 {vcdst.number=1, 6-13=0x8f}
    or $r18 $c3 $r9 -0x3ed
    bneg u $r28 $r28 {op=0x3b, cdst.number=1, 3-13=0x555}
    vsub u $v31 $v30 0xe5 {vcdst.number=2, 11-13=7}
    vmad2 s factor rd fract -0x3 lo # u $v28d u $v0 {20-21=3}
    vmac s rn fract -0x3 lo # u $v19 u 0xa8 {19-22=0xb}
    vshr u $v16 $vc0 $v3 $v13 {8=1}
    vnop {0-17=0x3ffff}
    stavh $v29 $c1 $a27 (slct $c3 sf $a28d)
    bmax u $r7 $c3 $r16 0x18
    call $c1 not $c1 lzf 0xfffffffffffffe50
    exit 0x8bff {21=1}
    vmac s rn fract 0x2 lo $v24 s $v12 u 0x94
    exit 0x3e00 {18-23=0x3d}
    exit intr 0xedd2 {17-23=0x7f}
    mul $r16 $c0 $r20 (slct $c0 sf $r10d) {op=0x51}
    mul $r7 $c1 $r12 0x14 {op=0x71}
    bnop {2-19=0x36c65}
    neg 0x0 $r4 {cdst.number=0, 3-11=0x18d}
    band $r3 $r9 0xa4 {cdst.number=2, cdst.off=0, 11-12=3}
    vlrp4b u rd 0x2 $v0 $v2q $c2 $c2 b21 $vc0 sf {10=1}
    ldvv $v2 $c0 $a12 0x574
    exit 0xe077 {17-22=0x3b}
    abs $r0 $r2 {op=0x7a, cdst.number=0, 4-12=0x11d}
    ldavh $v4 $c3 $a8 0x1c
    vmad2 s mask rn fract -0x4 hi $v20 u $v13d u $v0
    stavv $v29 $a16 (slct $c3 true $a29d)
    bmul rd u $r28 s $r7 u $r16 {3-6=0xb}
    stvh $v28 $c3 $a17 0x6
    exit 0xdf00 {19-23=0x15}
    snop {4-23=0xcef09}
    bshr s $r11 $c1 $r6 (slct $c3 azf $r31d)
    bmul rn u $r12 s $r14 s $r12 {0=1, 3-7=0x1f}
    exit intr 0x3ec2 {17-23=0x7f}
    vmac2 u factor rn fract -0x3 hi $v14 u $v7d {9-12=0xd}
    vadd u $v28 $v22 0x76 {12=1}
    bnop {0-14=0x4e39}
    bmula rn s $r22 s $r22 s $r25 {0=1, 3-7=0x19}
    vabs s $v0 $vc0 $v2 {4-11=0x8b}
    abra 0x36a20 {16-22=0x61}
    vlrp2 s va rn -0x2 $v23 u $v22q $c0 $vc0 zf {13=1}
    bvec $r2 $vc2 zf 0x0 {1-12=0xd3f}
    vbitop 0xa $v24 $v8 $v2 {vcdst.number=1, 7-8=3}
    mul $r27 $c2 $r27 -0x12 {op=0x71}
    vmac2 s factor rn fract -0x1 hi $v0 s $v2 $v30 {1=1, 10-12=5}
    band $r0 $r0 0x3f {cdst.number=0}
    shr 0x0 $c3 $r30 0x88
    ldvh $v15 $a13 0x6ff
    sar 0x0 0x0 -0x101
    vmac2 s factor rn int 0x3 lo $v31 u $v29 $v23 {9-13=0x1b}
    band 0x0 $r29 0x42 {cdst.number=1, cdst.off=0, 11-12=3}
    vlrp2 s va rn 0x0 $v10 s xor $v31q $c3 $vc2 sf {13=1}
    vshr u $v12 $vc3 $v27 0xb7
    vnop {9-23=0x6a79}
    vlrpf rd 0x0 # $v11q $c2 $v11 $vc1 zf {19-23=0x17}
    vmul u rn int 0x2 lo $v29 s $v13 s 0xbc
    vabs u $v0 $v0 {vcdst.number=2, 5-10=0x39}
    exit intr 0xff35 {20-21=3}
    exit 0x9d00 {18-22=0x17}
    bnop {1-14=0x3ef1}
    stas $r22 $a2 0xe1 {cdst.number=2}
    vxor $v0 $vc0 $v19 0xe0 {11-13=5}
    add $r7 $c1 $r29 (slct $c3 azf $r8d)
    sub $r26 $c1 $r9 (slct $c1 b20 $r3q) {op=0x5d}
    bneg u $r30 $c0 $r6 {op=0x3b, 8-12=0x13}
    vor $v16 $vc1 $v30 0x16 {11-12=3}
    sub $r7 $r15 (slct $c3 b20d $r28d) {op=0x5d}
    xor $r26 $c3 $r22 0x0 {op=0x42, 7-8=3}
    sethi $r22 0xca000000 {16-18=5}
    ldas 0x0 $a6 -0x185
    exit intr 0x97bf {17-23=0x73}
    vmac2 u mask rd fract -0x3 hi # s $v12 $v10 {1=1, 10-13=0xd, 20-21=3}
    vadd9 $v1 $vc3 $v11 $v22 $v2 {3=1}
    sub 0x0 $r28 -0x341
    exit intr 0xd461 {17-23=0x73}
    sts $r26 $c2 $a1 0xb0
    xor $r26 $c0 $r22 -0x260
    vlrpf rn 0x0 # $v15q $c0 $v27 $vc0 sf {19-23=0x1f}
    bvecmad $r7 $r23q $c3 b20d $vc3 zf 0x2 {2=1}
    vlrp4a rn 0x0 # $v1q $c2 $vc0 zf {10-13=0xd}
    min $r9 $c1 $r3 -0x18
    vmac2 u factor rn fract 0x0 hi $v24 u $v30d {9-13=0x17}
    ldavh $v10 $c0 $a3 -0x20
    sethi $r0 0x4b000000
    bneg s $r16 $c3 0x0 {op=0x2b, 4-12=0x16b}
    exit 0xa2 {22=1}
    bsub s $r1 $r18 0x44 {cdst.number=2, 12-13=3}
    vmul u rd fract 0x0 hi # u $v30 u 0x0 {9-13=0x1f, 19-23=0x1f}
    vswz $v27 $v31 $v19 hi $v20 {0-1=3}
    bra $c1 not $c1 asf 0xffffffffffff2074
    vmul s rd int -0x1 lo # s $v15 s 0xc0 {21=1}
    stavv $v4 $c2 $a13 (slct $c1 lzf $a26d)
    bmin u $r0 $c0 $r1 0x4d
    vxor $v13 $v27 0xb5 {vcdst.number=0, 12-13=3}
    ldas $r16 $c2 $a27 (slct $c1 zf $a17d)
    exit 0x5a00 {17-23=0x63}
    xor 0x0 $r11 0x229 {cdst.number=2}
    vmac s rn int -0x1 lo # s $v3 s $v6 {0=1, 20-23=0xb}
    vlrp4a rn 0x1 # $v15q $c0 $vc3 sf {9-13=0x1f, 20-23=0xd}
    bmul rd u 0x0 s $r16 s 0x0 {op=0x31, 3-7=0x19}
    exit 0xfcde {18-20=5}
    bnop {1-23=0x7fffd9}
    sub $r17 $r4 0x222 {op=0x7d}
    bshr u $r0 $r3 (slct $c1 b19a $r21d) {cdst.number=1}
    vmul s rn fract -0x1 hi $v17 u $v5 s 0x0
    vshr s $v28 $v28 0x6 {vcdst.number=0}
    bmin s $r10 $c0 $r5 0x3c {12-13=3}
    vmac2 s mask rd fract 0x3 hi # u $v2 $v6 {1=1, 9-11=7, 19=1}
    vadd s $v8 $vc0 $v30 $v24 {3-7=0x13}
    max $r30 $c1 $r19 -0x12 {op=0x79}
    vmac2 s factor rd fract 0x3 hi # s $v1 $v6 {10=1}
    abra 0x1eb20 {17-22=0x39}
    sethi 0x0 0x1fa90000 {17-18=3}
    lds $r14 $a26 0x1a3 {cdst.number=0}
    vmac s rd int -0x4 lo $v7 s $v31 u 0x58
    badd s $r4 0x0 (slct $c2 azf $r7d) {cdst.number=2}
    exit intr 0x2c78 {18-21=9}
    vmul s rn int -0x1 lo $v2 s $v1 s 0xec
    stas $r3 $c1 $a0 (slct $c2 sf $a12d)
    bmula rn u $r13 u $r2 u $r21 {3-6=0xd}
    vmax u $v12 $v13 $v11 {vcdst.number=2, 3-8=0x2f}
    vmin s $v13 $vc0 $v14 $v31 {8=1}
    vec -0xe9 -0x8 $vc3 zf 0x3
    vmin u $v5 $vc0 $v13 $v8 {4=1}
    vor $v31 $vc2 $v30 0x2b {11-13=5}
    mov $r3 0x9233
    bmin u 0x0 $c2 0x0 0xe0 {11-13=7}
    vminabs $v13 $v5 $v2 {3-7=0x1f}
    exit 0x3ae1 {17-23=0x53}
    mul 0x0 $c0 $r29 0x100
    nand $a0 $a0 $a30 {8=1}
    vshr u $v2 $vc0 $v27 $v27 {8=1}
    add $r0 $r3 -0x1 {op=0x7c}
    vlrp4b s rn 0x2 $v7 $v14q $c1 $c1 b18 $vc3 sf
    abs $r5 $r17 {3-13=0x47f}
    exit intr 0xa8ff {17-23=0x49}
    shr $r24 $r20 -0x252 {cdst.number=1}
    vmin u $v0 $v2 0x18 {vcdst.number=1}
    neg $r4 $c2 $r12 {3-5=7}
    sts $r14 $a11 0x4ee {cdst.number=1}
    sub 0x0 $r30 0x330 {cdst.number=1}
    sts $r28 $a30 0x5f
    mov 0x0 -0xe1
    babs s $r7 $r30 {op=0x2a, cdst.number=0, 5-13=0x101}
    bmin u $r13 $r3 (slct $c3 b18 $r9d)
    bsub u 0x0 $c0 0x0 (slct $c3 zf $r17d)
    aadd $a17 $c2 (slct $c0 lzf $a28d) {14-17=0xb}
    bor $r21 $r17 0x1f {11-13=7}
    bshr u $r8 $r0 0x1f
    exit intr 0x5b0b {17-22=0x39}
    bsub s $r14 $r13 0x3d {cdst.number=0, 13=1}
    add $r0 $c3 $r2 (slct $c2 lzf $r29d) {op=0x5c}
    exit 0x5b {17-23=0x67}
    vshr s $v8 $v22 0x4f {vcdst.number=1, 11-12=3}
    call loop $l3 $l0 $c0 asf 0xffffffffffff1600
    exit 0xff87 {21-23=7}
    xdst $a16d $a10 {xd.xdimm=0x169f}
    bitop 0xc $r0 $r1 $r23 {cdst.number=2, 8=1}
    exit 0xe0b8 {17-19=7}
    sub $r5 $r20 (slct $c3 true $r28d)
    neg 0x0 $r28 {cdst.number=1, 4-11=0xdf}
    vsub u $v13 $v11 0xbb {vcdst.number=1, 11=1}
    vlrp4a rn 0x1 # $v10q $c1 $vc1 sf {9-12=0xf, 19-23=0x13}
    vshr s $v1 $vc3 $v24 0xc9 {11-13=5}
    vadd s $v14 $v20 0xbd {11=1}
    mov $v25 $vc {0-18=0x60063}
    badd s $r3 $r15 0x67 {cdst.number=0, 11=1}
    vadd s $v9 $v27 0x70 {vcdst.number=2, 13=1}
    min $r27 $c0 $r6 (slct $c0 asf $r5d) {op=0x58}
    bmul rn u $r22 s $r16 s $r28 {0=1, 3-7=0x1f}
    babs s $r10 $r17 {op=0x2a, 3-9=0x49}
    babs u $r0 $c3 $r0 {op=0x3a, 3-13=0x795}
    exit 0xff3e {18-21=0xd}
    exit intr 0x1700 {17-23=0x7d}
    vcmpad 0xf $vc2 $v28d (slct $c0 azf $v30d) {23=1}
    babs u $r0 $r1 {3-13=0x47f}
    vmin s $v18 $vc2 $v4 0x18
    vadd u $v17 $vc3 $v12 0x40 {11=1}
    stavh $v6 $c0 $a27 (slct $c1 b18 $a17d)
    vmul s rd fract 0x1 lo # u $v0 s $v0 {0=1, 20-22=5}
    bxor 0x0 $r30 0xca {cdst.number=2, cdst.off=0, 12=1}
    sub $r5 $c0 $r20 0x352
    bsub s $r27 $c0 $r3 0xdb {12=1}
    bmin s $r0 $r1 (slct $c2 sf $r11d) {cdst.number=1}
    vmax s $v30 $vc2 $v20 0x76 {12-13=3}
    min $r2 $r29 0x3d5 {cdst.number=0}
    vmul s rn fract -0x2 hi $v23 s $v19 s 0x6c
    babs u $r15 $r27 {op=0x3a, cdst.number=0, 5-11=0x49}
    vmad2 s mask rn int 0x0 hi # u $v17d u $v22 {23=1}
    add $r12 $r15 (slct $c3 true $r31d)
    exit 0x50ff
    call $c2 not $c1 false 0x5504
    vadd u $v29 $vc0 $v20 0x7a {13=1}
    vadd9 $v25 $vc0 $v23 $v11 $v29
    exit 0xdb00 {17-23=0x47}
    ldavh $v31 $a29 0x31f
    vmax s $v31 $v7 $v7 {vcdst.number=0, 4-8=0x19}
    vlrpf rn 0x0 # $v4q $c0 $v21 $vc0 sf {22=1}
    bmula rn u $r12 u $r17 u $r27
    exit 0x68 {17-22=0x21}
    ldavh $v13 $a1 (slct $c3 b18 $a9d)
    ldaxv $v3q $c0 $a7 (slct $c0 asf $a13d)
    .raw 0x3f0090f3
    .raw 0xfbec1b23
    exit 0xa78d {18-23=0x3b}
    vshr u $v18 $v11 $v21 {3-4=3}
    exit 0xf995 {21=1}
    star $v31 $a31 (slct $c0 azf $a31d) {1=1}
    ldavh $v17 $a14 (slct $c2 lzf $a21d)
    ; offset 0x440: cut off by the end of the code
    .bytes 0xce, 0x62, 0xc1
