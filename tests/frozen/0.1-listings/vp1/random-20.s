.org 0x1000
    exit 0x784c {17-23=0x57}
    vlrpf rn -0x2 # $v2q $c0 $v1 $vc3 zf {20-23=0xf}
    ldvh $v18 $c0 $a8 0x0
    vxor $v28 $v9 0xc6 {vcdst.number=2}
    vmin u $v21 $vc2 $v3 0xf2 {11-13=7}
    mul $r24 $r9 (slct $c0 aef $r24d) {op=0x51, cdst.number=0}
    bmul rn u $r30 u $r19 u 0x4c {3-6=0xf}
    vadd s $v18 $vc1 $v25 $v28 {5-7=5}
    vmac2 s factor rn fract -0x4 lo $v3 u $v9 $v25 {9-12=0xd}
    vswz $v0 $v3 $v23 lo $v21 {1-2=3}
    stavh $v24 $c0 $a23 0x14
    bitop 0x3 $a31 $a31 $a20 {cdst.number=1, 8=1}
    add $r6 $c0 0x0 -0x3e0 {op=0x7c}
    ldvh $v13 $a3 0x5df
    bxor $r26 $r7 0xe6 {cdst.number=1, cdst.off=0, 11-13=7}
    xdld $a8 $a18d {xd.xdimm=0x89e}
    vshr u $v8 $v15 0xbc {vcdst.number=0, 12-13=3}
    call not $c0 false 0x368
    add 0x0 $c0 $r29 (slct $c0 sf $r2d)
    bor $r21 $r0 0x5f {12-13=3}
    vlrp4a rd 0x0 # $v0q $c0 $vc2 zf {20-23=0xd}
    vmax u $v24 $vc0 $v10 $v13
    vmax u $v21 $vc3 $v31 0x8a {12=1}
    vmac u rd int 0x0 hi # u $v2 u $v0 {20-23=0xd}
    vmac2 s mask rn fract -0x2 lo $v14 s $v17 $v29 {1=1, 9-13=0x1b}
    vclip $v15 $v12 $v19 $v18 {vcdst.number=1}
    exit intr 0xa2ff {17-23=0x69}
    bmul rn s $r30 u $r11 u $r19
    stas 0x0 $c3 $a22 (slct $c3 lzf $a30d)
    vshr u $v31 $vc0 $v28 $v27 {7-8=3}
    exit 0x73ff {17-22=0x29}
    vmin u $v30 $v17 $v2 {5-8=9}
    vlrpf rd 0x2 # $v7q $c3 $v18 $vc3 zf {19-23=0x1b}
    mov $r2 0x20081
    ldaxh $v20q $a29 (slct $c1 unk11 $a27d)
    min $r17 $r20 0x1b {op=0x78, cdst.number=0}
    star $v6 $a23 (slct $c0 b20 $a0q) {1-2=3}
    exit 0xff86 {18-23=0x2b}
    exit intr 0x4391 {17-23=0x47}
    vlrp2 u rd 0x0 $v19 u $v12q $c0 $vc0 sf
    vmad2 u mask rn fract -0x2 lo $v16 s $v16d u $v30
    ldavv $v0 $c3 $a0 (slct $c3 b21 $a0d)
    sub $r30 $c2 $r20 0x13
    bmax u $r23 0x0 0x5f {11-12=3}
    vmin u $v13 $v27 $v9 {3-7=0x1f}
    lds 0x0 $a30 0x17f
    xor $r10 $c2 $r20 0x23
    bmax u $r26 $c2 $r3 0x15 {12-13=3}
    vshr s $v12 $v8 0x37 {vcdst.number=0, 12=1}
    and $r7 0x0 0x0 {op=0x42, cdst.number=1, 7-8=3}
    abs 0x0 $r30 {op=0x7a, 3-13=0x69f}
    ldaxv $v5q $c2 $a30 (slct $c1 zf $a10d)
    bra loop $l2 $c2 $l2 $c2 b19 0xffffffffffffa028
    vmax u $v0 $vc0 $v0 $v0 {5-7=5}
    babs u $r1 $c0 $r15 {op=0x3a, 8-12=0x19}
    neg $r23 $r8 {op=0x7b, cdst.number=2, 3-13=0x79b}
    exit 0xd300 {17-23=0x73}
    stavv $v21 $a4 0x187 {cdst.number=2}
    ldas $r24 $a23 0x1bf
    sethi $r10 0xbbdf0000 {16-17=3}
    bmax u $r17 $r18 0x3f {11-13=7}
    exit 0x0 {18-21=0xb}
    bsub s $r0 $r15 (slct $c3 b20 $r23q)
    aadd $a0 (slct $c0 b20 $a26q) {cdst.number=0}
    vshr u $v31 $v7 $v11 {vcdst.number=2, 3-8=0x35}
    exit 0x9bff {17-23=0x45}
    vmad2 s factor rn fract -0x4 hi # s $v31d u $v25 {20-23=0xd}
    xdwait st 0x2 0x1 {0-2=7, 5-14=0x30d, 17-18=3}
    anop {8-23=0xfaff}
    vmul s rd int 0x2 lo $v6 s $v12 u 0x0
    vmax u $v22 $vc3 $v27 $v31 {4-8=0x1d}
    vmul u rd fract -0x3 hi # s $v6 s 0xa7 {10-13=0xd, 19-20=3}
    snop {2-23=0x3fcf15}
    bmin u $r0 $r2 0x58 {cdst.number=2, 12=1}
    mov $v11 $vc {0-17=0x2d39d}
    vnop {0-19=0xf0063}
    vshr u $v31 $v29 0x3f {11-12=3}
    sub $r15 $c0 $r11 (slct $c2 true $r31d)
    exit intr 0x3bda {18-23=0x2f}
    vmin s $v0 $v1 $v6 {vcdst.number=1, 7-8=3}
    exit intr 0x8d {17-23=0x59}
    bshr u $r23 $r8 (slct $c1 asf $r22d) {cdst.number=2}
    bmin u $r9 $r0 (slct $c2 b19 $r0d) {cdst.number=0}
    vmin u $v31 $vc1 $v28 $v30
    max $r6 $r7 (slct $c2 true $r31d) {op=0x59, cdst.number=1}
    exit 0x1aff {18-22=0x11}
    bsub s 0x0 $r28 0xf7 {cdst.number=2, 13=1}
    exit intr 0xc108 {17-20=0xb}
    vmax u $v5 $v23 $v20 {vcdst.number=1}
    neg $r24 $r12 {cdst.number=1, 3-6=0xb}
    mov $r3 0x1ffa9
    exit 0x1d0e {17-21=0x1d}
    call $c0 not $c3 aef 0xffffffffffffac58
    vmac2 u mask rn fract 0x1 hi $v6 s $v20d {1=1, 9-11=5}
    bnop {2-19=0x33ff5}
    exit intr 0xffff {17-23=0x7f}
    min $r30 $c2 $r27 0x1ef
    sub 0x0 $r28 0x0 {op=0x6d}
    bmax s 0x0 $r28 0x11 {cdst.number=0}
    vmin u $v8 $vc3 $v27 $v10 {3-8=0x23}
    vmac s rd fract 0x2 lo # s $v28 u $v30 {0=1, 19-23=0x1f}
    bitop 0xa $a10 $c2 $a10 $a19 {7-8=3}
    mul $r21 $c0 $r16 (slct $c0 asf $r13d)
    stvv $v26 $c2 $a9 0x4f4
    ldavv $v31 $a31 0xbf
    vclip $v16 $v11 $v11 $v31 {vcdst.number=0, 3=1}
    exit intr 0xc500 {17-23=0x7f}
    vshr s $v18 $v16 0xdb {vcdst.number=2, 11-13=7}
    sts $r11 $a27 0x6a8 {cdst.number=1}
    neg $r25 $c2 $r24 {3-10=0x99}
    mov $r0 0xdcd2
    and $r19 $r5 -0x13b {cdst.number=0}
    vadd u $v22 $vc1 $v23 0xec
    bmula rn u $r0 u $r2 s 0x3 {9-12=0xf}
    sub 0x0 $r29 0x2dd {op=0x7d}
    min $r16 $r7 (slct $c3 lzf $r31d) {cdst.number=1}
    bsub s $r22 $r28 (slct $c3 b18 $r8d)
    min $r7 $r28 (slct $c3 b18 $r0d)
    bsub u $r5 $c2 $r27 0x2a {13=1}
    neg $r0 $c3 $r1 {op=0x7b, 4-11=0xe1}
    exit intr 0xff {18-22=0x15}
    vmax s $v28 $vc0 $v15 0xef {11-13=7}
    stas $r28 $c3 $a31 (slct $c3 aef $a23d)
    exit intr 0x6c {17-23=0x7f}
    call loop $l3 $l2 $c2 b20 0xffffffffffff0b34
    abs $r20 $c0 $r26 {op=0x7a, 8-13=0x3b}
    vnop {0-23=0xc4fbdd}
    bmin u $r25 $r12 (slct $c3 true $r5d)
    abs $r28 $r24 {op=0x5a, cdst.number=0, 3-13=0x409}
    bmin u $r18 $r0 (slct $c3 true $r20d)
    star $v4 $a26 (slct $c3 b18 $a0d) {1-2=3}
    exit intr 0x4e5c {19-22=0xb}
    vmac2 s factor rd fract 0x0 hi $v12 u $v25 $v0 {9-11=7}
    mov $l0 $c0 0x7cdd {17=1, 22-23=3}
    shr $r30 $r24 (slct $c3 unk12 $r20d) {cdst.number=1}
    vshr u $v10 $v15 $v31 {3-8=0x3f}
    exit intr 0xd4ab {17-23=0x71}
    badd s $r6 $c2 $r13 0xeb {13=1}
    vsub u $v7 $v28 0x14
    vlrp4b s rd -0x4 $v4 $v3q $c3 $c3 unk12 $vc1 zf {10=1}
    bvec $r16 $vc1 zf 0x3 {4=1}
    call loop $l0 $l3 not $c3 b19 0xc338
    vnop {1-23=0x577fbf}
    exit intr 0x86e3 {17-21=0x1d}
    vecms $r28 $vc1 zf 0x1
    exit intr 0x8b {17-23=0x5d}
    vmac s rn fract 0x0 hi # s $v31 s $v31 {0=1, 19-23=0x1f}
    stas 0x0 $a31 (slct $c3 b20 $a7q) {cdst.number=1}
    vmac s rn int -0x3 lo $v15 u $v27 u 0xfc
    band $r11 $r19 0xd {cdst.number=1, cdst.off=0, 11-13=7}
    ldvh $v0 $c2 $a2 0x260
    babs s $r9 $c0 $r8 {op=0x2a, 3-7=0x17}
    bxor $r0 $r1 0x60 {cdst.number=0, cdst.off=0, 11=1}
    abs $r20 $c2 $r28 {4-11=0xe3}
    vmul s rd int 0x3 lo $v18 s $v7 u 0x98
    exit intr 0x72 {20-23=9}
    bvecmad 0x0 $r24q $c2 zf $vc1 zf 0x3
    vmul u rn int -0x3 hi $v0 s $v1 s 0xc0
    badd s $r21 $r7 (slct $c3 true $r27d)
    vmac s rd fract -0x4 lo # s $v30 u $v4 {0=1, 19-23=0x1f}
    vnop {0-23=0x9fb955}
    vmax s $v11 $v14 $v28 {vcdst.number=2, 3-8=0x27}
    vmac2 u factor rd int -0x1 lo $v31 u $v30d {1=1, 9-13=0x17}
    vclip $v15 $vc3 $v0 $v24 $v23
    vmul s rd fract -0x2 hi $v6 u $v4 s $v0 {0=1}
    and $r22 $r3 -0x103 {cdst.number=1}
    bra loop $l2 $l2 $c2 sf 0x9aa4
    vmin u $v18 $vc1 $v3 $v10 {3-7=0x19}
    xor $r11 $c0 0x0 -0x20
    exit intr 0xff13 {18-23=0x3b}
    abra 0xe400 {16-23=0xff}
    vxor $v22 $vc0 $v27 0x9a {11-12=3}
    exit intr 0x5689 {17-23=0x7f}
    call $c3 not $c3 zf 0xd08
    setlo $a26 0x1b18 {16-18=7}
    vmul u rn fract 0x2 hi $v16 u $v27 s $v25
    vxor $v10 $vc1 $v4 0x7
    ldr $v6 $a15 $v6
    exit 0xff95
    stavv $v15 $c0 $a3 (slct $c0 asf $a31d)
    xdld $a15 $a25d {xd.xdimm=0x116f}
    vminabs $v0 $vc1 $v21 $v5 {3-5=7}
    bneg u $r15 $r14 {op=0x3b, cdst.number=0, 3-13=0x617}
    max $r24 $c1 $r0 (slct $c0 azf $r18d)
    sub $r11 $c2 $r30 -0x321
    exit intr 0x1585 {17-20=0xf}
    add $r4 $c2 $r7 (slct $c2 asf $r11d)
    vclip $v16 $vc2 $v16 $v16 $v22
    ldavh $v12 $a2 (slct $c2 b21 $a12d) {cdst.number=1}
    aadd $a0 (slct $c1 sf $a3d) {cdst.number=1, 15=1}
    vadd u $v14 $vc2 $v4 0x62 {11-13=7}
    abs $r13 $c2 $r3 {op=0x7a, 3-13=0x7b1}
    vxor $v28 $v13 0xb2 {vcdst.number=2, 12-13=3}
    bor $r11 $r3 0x40 {cdst.number=0, cdst.off=0, 11-13=7}
    vmax s $v31 $v29 $v8 {vcdst.number=2, 4-8=0x11}
    bmul rd u $r14 s $r21 s 0x20 {3-4=3}
    bmax s $r3 $c1 $r11 (slct $c2 sf $r28d)
    exit intr 0x35a0 {18-23=0x21}
    vsub u $v31 $v29 0x9c {12=1}
    min $r22 $r23 (slct $c0 lzf $r5d) {cdst.number=0}
    vmax u $v31 $vc0 $v28 $v20 {4-8=0x19}
    add $r29 $c0 $r15 -0x400
    mul $r15 $c1 $r6 0x1c6 {op=0x71}
    sethi $a28 0xb71f0000 {17-18=3}
    sub $r16 $c1 $r15 -0xc
    bshr s $r10 $r15 (slct $c3 b18 $r1d)
    max $r13 $c2 $r1 (slct $c2 b19a $r29d)
    vmov $v26 0x24 {12-18=0x79}
    bor $r9 $r12 0x9b {cdst.number=2, 11-13=7}
    exit intr 0xcbf8 {17-23=0x6b}
    and $r17 $c3 $r7 -0xa
    vadd u $v22 $vc0 $v26 $v28 {3-7=0x13}
    aadd $a0 $a0 {cdst.number=0, 14-15=3}
    vmov $v17 $vc2 0x13 {13-15=7}
    vmac s rn fract 0x3 hi # u $v11 s 0x40 {21-22=3}
    vclip $v9 $vc0 $v30 $v14 $v10 {3=1}
    badd u $r28 $r7 (slct $c1 true $r31d) {cdst.number=2}
    add $r25 $r5 (slct $c1 lzf $r13d) {op=0x5c, cdst.number=2}
    min $r1 $r18 -0x317 {op=0x78, cdst.number=0}
    bsub u $r14 $r25 0x74 {cdst.number=0, 13=1}
    exit intr 0x3b0 {17-22=0x2d}
    vmul s rd fract -0x3 hi $v14 s $v26 u 0x10
    sub $r13 $c1 $r1 (slct $c2 lzf $r31d) {op=0x5d}
    exit 0x4a8d {19-20=3}
    bra $c2 $c2 lzf 0xfffffffffffff7c0
    sts $r15 $c2 $a8 0x7f2
    and $r16 $c1 $r4 0x8
    exit 0xef {17-23=0x5f}
    sub 0x0 0x0 0x3f3
    vsub u $v26 $v25 0x30 {vcdst.number=0, 11-13=5}
    ldvv $v2 $c0 $a0 0x45b
    bmax s $r19 $c0 $r14 (slct $c3 b18 $r26d)
    vadd u $v0 $v1 $v7 {3-8=0x3f}
    max $r6 $c2 $r19 -0x1
    call loop $l0 $l0 $c0 b19 0xffffffffffff56e8
    vmul s rd fract 0x0 hi # u $v29 u $v13 {19-23=0x1d}
    exit intr 0xa44e {17-23=0x75}
    vand $v0 $v0 0x2c {vcdst.number=1, 11-13=7}
    stvh $v31 $c2 $a31 0x6b
    bmax u $r0 $c0 $r1 (slct $c0 sf $r25d)
    stavv $v2 $c2 $a0 0x1f2
    stvv $v25 $a16 0x232 {cdst.number=1}
    vxor $v31 $vc1 $v0 $v0 {7=1}
    vadd u $v0 $v1 0x3f {11-13=5}
    max $r17 $c0 $r26 (slct $c0 sf $r12d)
    ldavv $v5 $c0 $a25 0x20
    bmul rd s $r26 s $r19 u 0xf8 {3-6=9}
    sar $r21 $r25 (slct $c3 b18 $r9d)
    bmax u $r12 $c3 $r2 (slct $c3 b21 $r17d)
    vmac2 s factor rn fract -0x1 lo $v28 s $v3d {9-13=0x1f}
    exit intr 0x2f {19-23=0x1b}
    vadd u $v16 $vc2 $v5 0x4b {13=1}
    bor $r9 $r6 0x9f {12=1}
    vlrp4a rn -0x2 # $v6q $c3 $vc3 sf {11-12=3, 19-23=0x11}
    vadd u $v4 $v11 $v31 {vcdst.number=0, 3-8=0x2b}
    max $r12 $c1 $r11 (slct $c1 b21 $r0d) {op=0x59}
    bra loop $l3 $l3 $c3 b19a 0xeb14
    ldas $r0 $c0 $a3 -0x340
    .raw 0x00ff7a00
    exit 0x6489 {20=1}
    vlrp4b u rd 0x3 $v30 $v22q $c3 $c3 b19 $vc3 zf
    bsub s $r23 $r10 0x5f {11-13=5}
    vbitop 0xa $v18 $vc2 $v19 $v31 {8=1}
    .raw 0x07e0dda8
    mul 0x0 $r28 (slct $c0 zf $r16d) {op=0x51, cdst.number=0}
    .raw 0x13502d64
    .raw 0x008d94e9
    vmac2 u factor rd fract 0x0 hi $v23 u $v27d {12=1}
    exit 0xa400 {17-21=0x13}
    .raw 0x00277a96
    vadd s $v1 $vc0 $v14 $v1
    .raw 0xf1b5a9e2
    ; offset 0x440: cut off by the end of the code
    .bytes 0xff, 0x00, 0x30
