.org 0x1000
    c.bnez a5, 0xf38
    c.bnez a1, 0xfea
    c.unimp
    c.swsp tp, 112(sp)
    c.slli a3, 10
    c.addi4spn s0, sp, 928
    c.lwsp a2, 76(sp)
    c.fsdsp fs8, 464(sp)
    c.sdsp tp, 504(sp)
    c.fsd fa0, 112(s1)
    c.fld fs1, 0(a5)
    c.ld s1, 160(a0)
    c.lwsp gp, 48(sp)
    c.sd a4, 200(a4)
    c.fld fa3, 224(a1)
    c.lui a7, 1048552
    c.mv s9, t0
    c.lw a2, 48(a5)
    c.fsdsp ft6, 392(sp)
    c.fsdsp fs5, 72(sp)
L1028:
    c.bnez a5, 0xf3c
L102a:
    c.sdsp s5, 408(sp)
    c.addi4spn s0, sp, 72
    c.swsp a5, 104(sp)
    c.bnez a0, L1066
    c.sd s0, 0(a0)
    lui s8, 978935
    c.sw a0, 116(s0)
    c.fldsp ft7, 480(sp)
    c.sd s0, 184(a4)
    c.bnez a4, 0xf9a
    c.addiw a5, 20
    c.fsdsp ft7, 80(sp)
    c.sw s1, 4(a4)
    c.sd s1, 232(a1)
    c.fsd fa2, 216(a3)
    c.lw s0, 8(a2)
    c.swsp a4, 52(sp)
    c.lw s0, 8(s0)
    c.fld fa0, 72(a3)
    beq a0, t5, 0x1f32
    c.bnez a1, 0xf6e
    c.slli zero, 1
    c.fsd fa2, 168(s1)
    c.add s3, a6
    csrrsi s8, 1328, 1
    c.fldsp fs10, 472(sp)
L1064:
    c.ldsp t6, 328(sp)
L1066:
    c.addiw a4, 9
    fmadd.d ft1, ft10, fa5, fs4, rne
    fdiv.s ft11, fs7, fs8, dyn
    c.sd s0, 8(a4)
    c.slli gp, 28
    c.fld fs0, 40(a5)
    c.lw a3, 52(a0)
    c.sd s0, 48(a4)
    c.sdsp s4, 440(sp)
    c.jr s1
    c.sdsp gp, 376(sp)
    c.sd s1, 112(a1)
    c.addi ra, 0
    c.ldsp a0, 256(sp)
    jal a4, 0xfffffffffff78510
    c.addi4spn a5, sp, 68
    c.lui a7, 1048547
L108e:
    c.sdsp ra, 504(sp)
    c.sd a1, 120(a5)
    c.li t2, 4
    c.ldsp ra, 288(sp)
    c.addiw s11, -11
    c.slli ra, 6
    c.lui s11, 29
    c.ld a4, 136(a3)
    c.slli sp, 6
    c.lui t1, 21
    c.ldsp t4, 0(sp)
    c.lw s0, 8(a2)
    c.sdsp a0, 96(sp)
    c.fld fa2, 176(a1)
    c.addi4spn a5, sp, 232
    c.fsdsp fs8, 280(sp)
    c.bnez a5, L1066
    c.li a3, -20
    c.sdsp s4, 304(sp)
    c.bnez a1, L1156
    c.addi4spn s0, sp, 72
    c.sw s0, 48(a0)
    c.ldsp s7, 424(sp)
    c.sw s0, 32(a4)
    c.sdsp s9, 504(sp)
    c.lwsp s8, 204(sp)
    c.beqz a0, L102a
    c.beqz a3, L1064
    c.fld fa1, 48(a1)
    c.fld fa5, 104(a1)
    c.sd a1, 120(a4)
L10cc:
    c.sw s0, 16(a2)
    c.slli zero, 28
    c.slli ra, 29
    csrrw sp, 11, t1
    c.ldsp s8, 240(sp)
    c.sd a4, 232(a2)
    c.swsp a1, 236(sp)
    c.sdsp sp, 504(sp)
    c.addi4spn a2, sp, 456
    c.li sp, 9
    c.sd s0, 32(a2)
    c.sd s1, 32(a5)
    c.swsp s1, 156(sp)
    c.sd s0, 56(a4)
    c.swsp t5, 252(sp)
    c.sd a5, 16(s0)
    c.add s3, a3
    c.lwsp t0, 184(sp)
    c.sdsp t5, 296(sp)
    c.sw s0, 48(s0)
    c.slli ra, 11
    fsd ft1, -1271(s3)
    c.fld fa3, 184(s0)
    c.add t0, a7
    c.fld fs0, 48(s0)
    c.beqz a5, L1028
    c.fsdsp fs6, 432(sp)
    beq t5, a6, 0x4e6
    c.sd a2, 248(a5)
    c.lwsp s10, 156(sp)
L110e:
    c.fldsp fs7, 432(sp)
    c.bnez a5, L108e
    c.li s11, 1
L1114:
    c.addi4spn s0, sp, 560
    c.slli t4, 46
    c.addi4spn a3, sp, 4
L111a:
    c.addi4spn a0, sp, 52
    c.addiw s8, -32
    c.bnez a5, L111a
    c.li s2, -20
    c.swsp t1, 72(sp)
    c.slli zero, 19
    c.sdsp a4, 440(sp)
    c.sdsp gp, 424(sp)
    c.sd s1, 184(a4)
    c.fldsp fa5, 456(sp)
    c.sw a0, 0(a0)
    auipc t5, 950367
    c.andi a0, -21
    c.nop 23
    c.lui a0, 6
L113a:
    c.slli s10, 35
    c.sdsp a4, 440(sp)
    c.sd a4, 184(a4)
    bgeu a4, s2, 0x19ec
    c.srai a4, 45
    c.sd a3, 184(a5)
    c.sd a1, 24(a4)
    c.fsdsp ft11, 112(sp)
    c.ldsp a7, 344(sp)
    c.addi4spn a1, sp, 64
L1150:
    c.sd a1, 248(a5)
    c.fsdsp fs4, 456(sp)
    c.swsp s4, 164(sp)
L1156:
    c.addi4spn s0, sp, 432
    c.lw a1, 64(a1)
    c.fsdsp fs0, 456(sp)
L115c:
    c.swsp s3, 184(sp)
    c.sw a5, 108(a5)
    c.fsdsp ft0, 72(sp)
L1162:
    c.sw s0, 8(a0)
    c.swsp a6, 24(sp)
L1166:
    c.nop 12
    c.fldsp ft9, 496(sp)
L116a:
    c.fsd fa3, 24(a3)
    c.bnez a0, L1114
    c.swsp s6, 124(sp)
    c.slli s1, 18
    c.lwsp s7, 208(sp)
    fmadd.s ft6, fs3, fa4, ft0, rdn
    c.swsp s4, 120(sp)
    c.ld s0, 8(a0)
    c.ld a1, 104(a2)
    c.lui t0, 6
    c.beqz a4, 0x1248
    c.j 0xbfe
    c.fsd fa3, 112(a2)
    c.addi ra, 4
    lh t5, 800(ra)
    jal a3, 0xf716a
    c.bnez a5, L110e
    c.li a7, 0
    c.sd s0, 24(s0)
    lui s11, 1376
    c.lui t5, 17
    xori t3, zero, 1968
    c.bnez a4, L115c
    c.ld a0, 136(a3)
    c.sd a4, 248(a4)
    c.addi4spn a1, sp, 12
    c.sdsp s7, 440(sp)
    c.addiw t5, 25
    auipc s9, 940085
    c.fsd fs0, 48(a4)
    c.ldsp s5, 104(sp)
    c.bnez a5, L116a
    c.fsd fs1, 184(a5)
    fnmsub.s fa7, fa6, fs1, fa1, rtz
    c.bnez s0, L10cc
    c.fld fa1, 128(s0)
    c.lwsp s5, 120(sp)
    c.addi4spn a2, sp, 112
    c.beqz a5, L1150
    c.lw a5, 28(a2)
    c.bnez a4, L1166
    c.lw s0, 24(a2)
    c.fsdsp fs9, 392(sp)
    sb a5, 1(t5)
    c.ld s0, 0(s0)
    c.addi4spn a4, sp, 928
    c.lui s9, 1048567
    c.sdsp a6, 96(sp)
L11da:
    c.addiw s3, 7
L11dc:
    c.lwsp t4, 124(sp)
L11de:
    bgeu s5, s5, 0x205c
    slt s8, a4, a0
    c.addi4spn a1, sp, 988
    c.lw a5, 44(a2)
    c.addiw t2, 10
    c.sd s0, 32(a0)
    c.sdsp t6, 440(sp)
    c.fsdsp fa1, 504(sp)
    beq s7, s3, L11de
    c.unimp
    jal a0, 0x58c6
    c.sdsp s6, 104(sp)
    c.slli zero, 11
    c.addi4spn s0, sp, 68
    c.beqz a3, 0x1240
    c.bnez a5, L1162
L1206:
    c.fsdsp ft11, 256(sp)
    c.bnez s0, L11da
    c.fld fa5, 136(a0)
    c.jalr t1
    c.sw s0, 48(s0)
    c.addi4spn a4, sp, 72
    c.fldsp fs4, 144(sp)
    c.lw s0, 16(a4)
    c.fld fs0, 8(a4)
    c.slli t3, 12
    c.j 0x165e
    c.slli zero, 28
    c.bnez a5, L113a
    c.sw s0, 32(a2)
    c.sd a2, 96(s0)
    jal s1, 0xf183e
    c.fsd fs0, 32(a0)
    c.sd s1, 184(a5)
    c.addi ra, 2
    c.slli ra, 18
    c.addi s9, 10
    c.ldsp a3, 0(sp)
L1234:
    fadd.s ft9, ft11, fs0, dyn
    c.slli ra, 7
    c.andi s1, 5
    c.fsdsp fa5, 176(sp)
    fsd fs5, 2046(a4)
    csrrc sp, 2631, a6
    fmadd.s ft1, ft2, fs3, fa6, rne
L124a:
    c.bnez a5, L1234
    c.ld a2, 64(a3)
    c.slli zero, 5
    c.sd s0, 56(a4)
    andi t5, s11, -2
    fmadd.d fa0, fs1, fs6, fa0, dyn
    c.fld fs0, 48(a0)
    c.sw a2, 60(s1)
    c.fsdsp fa3, 464(sp)
    c.li s2, -11
    c.sdsp a5, 104(sp)
    c.li a3, -30
    c.addi4spn a4, sp, 432
    c.add gp, ra
    c.nop 14
    c.j 0x1800
    c.sw s0, 24(s0)
    c.sd s0, 56(a4)
    c.sd s0, 56(a4)
    c.swsp t6, 132(sp)
    c.li s4, 14
    c.j 0x1898
    c.fsd fa5, 96(s1)
    c.swsp tp, 172(sp)
    c.li s8, 8
    c.fldsp ft2, 24(sp)
    c.fsd fs1, 8(s1)
    c.andi s1, -19
    c.sw s0, 68(s0)
    c.srai a2, 3
    c.sw s0, 16(a2)
    c.addiw s9, 29
    c.addiw t2, -10
    c.fldsp fs6, 288(sp)
    c.j 0xd2e
    c.lw a4, 108(a2)
    c.addi4spn s0, sp, 384
    c.fsdsp fs11, 128(sp)
    c.lw s0, 40(a0)
    c.sdsp a4, 496(sp)
    fnmsub.s fa6, ft1, fa6, fs3, dyn
    c.bnez a1, L124a
    c.beqz a4, L1326
    c.ld a0, 240(a2)
    c.beqz a0, L12ac
    c.unimp
L12ac:
    c.ldsp a1, 352(sp)
    c.fld fa4, 136(a2)
    c.fld fa0, 128(s1)
    c.nop 27
    c.sdsp t6, 280(sp)
    c.lwsp sp, 100(sp)
    c.addiw sp, -3
    c.fsd fs0, 32(s0)
    sb t3, 1131(a5)
    c.ldsp t6, 496(sp)
    c.fldsp ft7, 200(sp)
    c.lui s8, 5
    c.ld a3, 232(a3)
    c.bnez s0, L11dc
    c.slli s2, 6
    c.fld fs0, 104(a1)
    c.bnez a5, L1206
    auipc t6, 521455
    c.sw s1, 80(a5)
    c.li a7, 13
    c.fld fa2, 16(a1)
    c.ldsp s5, 320(sp)
    c.fld fa5, 224(s1)
    c.sd s0, 0(s0)
    c.srai a1, 9
    c.sd a3, 240(s1)
    fmadd.s ft3, fs7, fa0, ft0, rdn
    c.xor a2, a2
    c.addi16sp sp, -48
    lwu s11, 6(s8)
    c.unimp
    c.ldsp s5, 304(sp)
    c.lw a0, 84(a0)
    c.fldsp fs9, 496(sp)
    fnmsub.d fa2, fa6, ft11, fs9, rdn
    c.addi4spn a4, sp, 8
    c.ld a5, 160(a5)
L1300:
    c.fsd fa4, 48(s1)
    c.add s9, a3
    c.sw s1, 4(a1)
L1306:
    c.sw s0, 16(a2)
    c.sdsp t1, 64(sp)
    c.fsd fa0, 24(a1)
    c.sdsp s8, 128(sp)
    c.fsdsp fs8, 384(sp)
    c.addi s9, -8
L1312:
    c.lwsp s7, 232(sp)
    c.li s9, -14
    c.lw a4, 120(a4)
    c.fsd fa1, 136(a4)
    c.ld a1, 48(s0)
L131c:
    c.ld s1, 64(a5)
    c.fldsp fs10, 376(sp)
L1320:
    c.lw a1, 4(a2)
    c.bnez a4, L1320
    c.fsdsp ft9, 128(sp)
L1326:
    c.lui t6, 1048556
    c.lw a0, 124(a0)
    c.li s5, 3
    c.sd a4, 56(a4)
    c.slli ra, 1
    c.addiw s0, -31
    c.lwsp a2, 144(sp)
    c.j 0x15b2
    c.addi ra, 3
    addi ra, t3, 1718
    c.ldsp a1, 288(sp)
    beq tp, s11, 0x1a3e
    c.bnez s1, L1408
    c.lwsp a4, 80(sp)
    jal ra, 0xfffffffffffe2340
    c.fsdsp fs5, 248(sp)
    c.fld fa4, 128(a3)
    c.sw a2, 48(a0)
    c.fsd fa4, 232(s1)
    addiw s3, t5, 1279
L1356:
    c.bnez s0, L1300
    c.sd s0, 56(a4)
    csrrsi s6, 4095, 21
    c.ld a3, 80(a0)
    c.addi4spn s1, sp, 4
    c.bnez a1, L13ac
    c.lw s0, 48(a2)
    jal ra, 0xffffffffffffa364
    c.ld s1, 136(a3)
    c.fsdsp fs3, 8(sp)
    c.fsd fs0, 16(a2)
    c.swsp s6, 132(sp)
    ld t4, 10(ra)
    c.ld s0, 32(a2)
    c.addi4spn s0, sp, 176
    c.mv t6, tp
    c.sw s0, 40(a0)
    c.lw a5, 84(s1)
    c.li gp, -27
    c.swsp ra, 248(sp)
    c.addi ra, 12
    c.fsd fs0, 56(s0)
    c.lwsp s3, 192(sp)
    c.sdsp t4, 440(sp)
    c.addi t6, -7
    c.lw s0, 0(a0)
    c.swsp a1, 160(sp)
    c.addi ra, 9
    c.slli zero, 1
    c.ldsp a1, 160(sp)
    c.li t5, -3
    c.nop 2
    c.bnez s0, L1356
    c.fld fa3, 128(a1)
    c.beqz s0, L13d4
L13a2:
    c.addi4spn s0, sp, 188
    c.sw s0, 16(a4)
    c.bnez a3, L1312
    c.sd a3, 248(a5)
    c.fld fs0, 32(s0)
L13ac:
    c.ldsp tp, 400(sp)
    c.j 0xdfe
    c.addiw a2, 18
    c.swsp t4, 36(sp)
    jalr ra, -1635(s6)
    c.j 0xdfa
    c.sd a5, 184(a4)
    c.add s8, s0
    c.beqz s1, L1400
    c.lwsp s2, 56(sp)
    c.addi4spn a5, sp, 76
    c.sd a5, 200(a3)
    lb ra, 162(tp)
    c.beqz a3, L1306
    c.sd s1, 248(a4)
    c.sd s0, 216(a5)
    c.fldsp fa5, 248(sp)
    c.swsp t2, 208(sp)
L13d4:
    c.fsdsp fa7, 408(sp)
    c.sw s0, 8(a0)
    c.fsdsp fs5, 136(sp)
    c.fsd fs0, 48(a0)
    c.slli s3, 24
    c.li s3, -14
    c.fld fa0, 240(s0)
    c.fsd fs0, 16(s0)
    c.fsdsp fs7, 80(sp)
    c.swsp gp, 44(sp)
    c.j L131c
    c.sdsp s11, 440(sp)
    c.fsd fs1, 96(s0)
    c.fsd fa3, 232(a5)
    c.addi4spn s0, sp, 916
    c.lui s10, 30
    c.sd a0, 120(a4)
    c.swsp s7, 156(sp)
    c.addi tp, -27
    c.fsd fa2, 112(a5)
    c.slli a2, 26
    c.sw a4, 24(a2)
L1400:
    .bytes 0xdf, 0x0a, 0x73, 0xe1, 0x00, 0xe6
    c.sw s0, 32(a2)
L1408:
    c.ld s0, 48(a2)
    .raw16 0x00ff
    c.lui s1, 2
    c.sd a2, 56(a4)
    .bytes 0x5f, 0x98, 0xf5, 0xb6, 0xff, 0xaa
    c.fldsp fs11, 392(sp)
    c.sdsp s4, 440(sp)
    .raw16 0x9494
    c.sw a0, 120(a1)
    c.addi4spn s0, sp, 972
    c.fld fs1, 64(s0)
    .raw16 0x51ff
    c.fld fs1, 216(a0)
    c.addi4spn a2, sp, 420
    c.srai s1, 58
    c.addi ra, 3
    c.sw s0, 32(s0)
    c.add a5, a5
    c.fsd fs0, 8(s0)
    c.sdsp s1, 440(sp)
    c.ldsp s5, 352(sp)
    .raw32 0x82000027
    .raw32 0xa9e28c0b
    c.bnez a1, L13a2
    .raw16 0x00ff
    ; offset 0x442: cut off by the end of the code
    .bytes 0x30
