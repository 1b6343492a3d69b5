    c.sd a3, 216(s1)
    c.fldsp fs9, 184(sp)
L4:
    c.sdsp s1, 504(sp)
    c.addi4spn a1, sp, 728
    c.sd a1, 184(a4)
    c.addi4spn s0, sp, 800
    fnmadd.d ft0, fa5, ft11, fa6, rup
    c.j 0xfffffffffffffcd8
    c.sd s0, 56(s0)
    c.unimp
    c.lw a0, 96(a1)
L18:
    c.sd a0, 56(a4)
    c.lwsp a7, 20(sp)
    c.sd s0, 56(a0)
    c.ldsp s11, 144(sp)
    c.bnez a4, L18
    csrrci t5, 4080, 15
    c.fsdsp ft1, 56(sp)
    lui s2, 877042
    c.fsd fa4, 72(s1)
    c.fsdsp ft8, 216(sp)
    c.bnez s1, Ld2
    c.lui t0, 24
    c.beqz s0, Ld4
    c.sd s0, 40(a2)
    slti s5, t0, -59
    c.j 0xfffffffffffff87e
    c.lui a6, 1048550
    c.lw s0, 32(a2)
    c.sdsp gp, 64(sp)
    c.slli zero, 11
    c.slli zero, 28
    c.lui t1, 1048561
    c.sw a2, 112(s1)
    c.bnez a0, L9a
L4e:
    c.li s0, 22
    c.ld a0, 0(a5)
    c.addi4spn s0, sp, 880
    c.slli sp, 50
    c.sw a5, 64(s0)
    c.sd s0, 184(a4)
    sd s11, -258(s6)
    fsd ft5, 1638(a1)
    c.bnez a4, 0xffffffffffffff86
    c.sd a4, 56(a5)
    c.slli s0, 35
    c.bnez a2, L4
    c.bnez a4, Le6
    c.j 0xfffffffffffffeb6
    c.sd s0, 56(a4)
L70:
    c.fsd fa4, 32(a2)
    c.lwsp t2, 8(sp)
    c.slli zero, 9
    c.subw s0, a0
    c.j 0x7e0
    c.srli s1, 7
    c.addiw t2, -2
    c.sdsp s2, 504(sp)
    c.addi4spn s0, sp, 288
    c.sd s0, 248(a2)
    c.lwsp s11, 204(sp)
    c.add t3, s7
    c.beqz a3, 0xffffffffffffffca
    c.ldsp t0, 120(sp)
L8c:
    beq sp, ra, L8c
    c.swsp t1, 144(sp)
    c.addi t4, 17
    c.bnez a5, 0xffffffffffffffb0
    c.fldsp ft6, 240(sp)
    c.lui t1, 1048570
L9a:
    fmsub.s fs10, ft4, ft1, ft0, dyn
    lui t2, 333338
    c.beqz a0, L70
    c.add s6, s0
    c.lui gp, 1048560
    c.ld s0, 176(a0)
    c.addi4spn s0, sp, 72
    c.fsd fs0, 40(a0)
    c.addiw s0, -9
    c.fsd fa1, 208(s1)
    c.li t2, -10
    c.ld a1, 48(a3)
    c.sdsp t5, 504(sp)
    c.fsd fs0, 16(a4)
    c.mv tp, s11
    c.unimp
    c.sd s0, 56(a4)
    c.addi ra, 3
    c.fldsp ft9, 224(sp)
    fsd ft8, 1574(a1)
    c.addiw s5, 11
    c.slli ra, 26
    c.addiw s1, -19
    c.fsd fs0, 0(a0)
    c.fld fs0, 40(a4)
Ld2:
    c.addi4spn a2, sp, 72
Ld4:
    lui s0, 875288
Ld8:
    c.fsd fa5, 128(a4)
    c.sw s0, 48(a4)
    c.addi4spn a2, sp, 64
    c.fld fs1, 152(a4)
    c.ld s0, 32(a4)
    c.bnez a5, Lf2
    c.addi t2, -19
Le6:
    lwu s1, 12(gp)
    ld t5, 896(a5)
    c.lui a6, 1048550
    c.addi a1, 10
Lf2:
    c.sd s0, 120(a4)
    c.lw s0, 16(s0)
    c.addi s6, 21
    fmadd.d ft5, ft3, fs6, ft10, rdn
Lfc:
    c.sd a3, 248(a5)
    c.sdsp s4, 216(sp)
    c.j 0xfffffffffffff922
    c.sd a1, 88(a2)
    c.addi4spn s0, sp, 544
    c.li gp, -31
    c.addi ra, 8
    c.bnez a4, L144
    c.addi4spn a1, sp, 540
    c.li s7, 30
    c.lwsp s10, 40(sp)
    c.fldsp fa0, 384(sp)
    c.fsd fs0, 40(a2)
    c.slli zero, 18
    c.sdsp t4, 440(sp)
L11a:
    c.ld s0, 48(a2)
    beq tp, sp, 0xfffffffffffffe1c
    c.li gp, 0
    sb t6, 1963(t6)
    c.addi gp, -8
    c.sw s0, 56(a4)
    c.sd a0, 120(a5)
L12c:
    c.sd a2, 32(s1)
    c.lwsp t6, 208(sp)
    c.j L4e
    c.addi t3, 22
    c.ld s0, 56(a2)
    bne a6, s10, 0xfffffffffffff418
    c.bnez a4, 0x9c
    c.fld fs0, 48(s0)
    c.addiw s0, -14
    c.fldsp ft9, 48(sp)
    c.ld a0, 48(a1)
L144:
    jal a3, 0xfffffffffff043ec
    c.sd a5, 216(a3)
    c.sw s0, 112(a5)
    c.srai a4, 60
    lui t2, 773721
    c.swsp a1, 236(sp)
    c.li t3, 14
    c.sd s0, 24(a4)
    fnmadd.d ft7, fa1, fa1, ft0, rup
    c.swsp a5, 228(sp)
    c.bnez a0, L1d2
    c.sw a0, 48(a3)
    c.bnez a2, L232
    c.fsd fs1, 176(a1)
    c.j 0xfffffffffffffed4
    c.add s4, t6
    c.addi4spn a2, sp, 920
    c.fldsp fa3, 160(sp)
    c.add s1, a6
L170:
    c.bnez a5, L12c
    c.slli zero, 3
    jal a0, 0xfffffffffff3016a
    c.ldsp gp, 496(sp)
L17a:
    c.add a1, s9
    c.fsd fs0, 8(a4)
    c.unimp
    c.addi4spn a5, sp, 204
    c.fld fs0, 8(a0)
    c.addi4spn a3, sp, 1020
    c.slli ra, 24
    c.li t5, -16
    c.addi4spn s0, sp, 416
    c.ld a4, 232(a4)
L18e:
    c.fld fa2, 168(a0)
    c.li s4, -28
    c.sdsp t1, 440(sp)
    c.fsdsp fs9, 312(sp)
L196:
    c.sd s0, 32(a2)
    c.fsd fa3, 184(a5)
    c.beqz a2, 0xc6
    c.fsdsp fa4, 232(sp)
    c.bnez a4, L11a
    c.bnez a4, Lfc
    c.sd a5, 184(a4)
L1a4:
    c.bnez a4, L17a
    c.ldsp s11, 56(sp)
    c.sd s0, 24(a4)
    c.mv a4, gp
    c.beqz a2, Ld8
    c.sd s0, 24(a4)
    c.fsd fs1, 16(a4)
    c.li sp, -18
    c.addiw s7, -4
    c.andi s1, -20
    flw ft11, -121(t6)
    c.li t0, 21
    c.sw s0, 16(a2)
    c.lui a1, 1048557
    c.slli zero, 11
    c.sd a5, 200(a5)
    c.lwsp ra, 0(sp)
    c.add t5, sp
    jal s0, 0x3c1d6
    c.beqz s0, L196
    c.swsp gp, 60(sp)
L1d2:
    c.sd a1, 120(a4)
    c.unimp
    c.fsd fs0, 24(a0)
    c.lui t2, 21
    c.sd s0, 40(a4)
    c.addi s1, 14
    c.ld a3, 40(a0)
    c.fsd fs0, 40(s0)
    c.bnez a4, L17a
    c.ld a0, 144(s0)
    c.lwsp t2, 224(sp)
    c.fsd fs0, 24(a4)
    c.sw a2, 36(s0)
    c.lw s0, 16(a4)
    c.ld s0, 40(a0)
    c.addi s6, -2
    c.ld s0, 40(a2)
    c.slli ra, 8
    c.sd s0, 184(a4)
    c.fsdsp fs1, 288(sp)
    c.fld fa1, 24(a0)
    c.sdsp a3, 504(sp)
    c.addi ra, 10
    c.addiw s1, -32
    c.bnez a1, L170
L204:
    c.fsd fs0, 56(a2)
    c.ldsp t1, 248(sp)
L208:
    c.addi a2, -23
    c.bnez a4, L224
    sw s2, 1760(t2)
    c.bnez s0, L208
    c.slli zero, 12
    c.addi ra, 30
    c.beqz a2, L2a8
    c.fld fs0, 24(a4)
    c.fldsp fa1, 168(sp)
    c.beqz a0, L2e6
    c.lw a0, 68(a2)
    c.fld fs0, 48(s0)
    c.sd a1, 104(a1)
L224:
    c.fsdsp fs11, 400(sp)
    c.sdsp a0, 256(sp)
    c.swsp ra, 68(sp)
    c.lwsp t5, 52(sp)
    c.addi s3, 21
    jal s8, 0xe7ce
L232:
    c.sdsp a7, 504(sp)
    c.li t5, 12
    c.sdsp t6, 88(sp)
    c.addi4spn a1, sp, 904
    c.ldsp t6, 248(sp)
    c.swsp s3, 160(sp)
    c.ldsp t2, 408(sp)
    c.srli a1, 56
    c.slli zero, 7
    c.slli ra, 19
    c.fld fa5, 224(a1)
    c.sdsp s7, 120(sp)
    c.sd a3, 56(a4)
    c.sd s0, 56(a4)
    c.addi4spn a2, sp, 68
    fnmadd.d ft2, fa7, fs10, ft10, rdn
    c.sdsp a2, 504(sp)
    c.fld fs0, 40(a2)
    c.lui a5, 14
    auipc sp, 514193
    c.bnez a3, L310
    c.addi4spn s0, sp, 816
    c.lwsp gp, 24(sp)
    c.j 0x6a6
    c.addi4spn a3, sp, 8
    c.ld a1, 224(a2)
    c.ld s0, 224(a1)
    c.addiw a6, 20
    beq a7, zero, 0xfffffffffffff4ea
    c.fsd fa4, 32(s1)
    c.ld a3, 240(a1)
    c.lw s1, 76(s0)
    c.fsd fs0, 8(a2)
    c.ld a0, 176(a3)
    c.sdsp t3, 272(sp)
    c.addiw s3, -11
    c.nop 13
    c.addi t6, -22
    c.ldsp a1, 504(sp)
    c.swsp t4, 52(sp)
    c.sd a5, 24(s1)
    c.fld fa4, 216(s0)
    c.bnez a4, L204
    c.fsd fa2, 0(a0)
    c.beqz s0, L1a4
L292:
    c.sw s0, 8(a2)
    c.fsd fa0, 208(a4)
    c.addi4spn a0, sp, 300
    c.lwsp a4, 252(sp)
    bne ra, a6, 0xfffffffffffff68c
    c.lw a2, 32(s0)
    c.slli ra, 1
    c.slli zero, 15
    lui ra, 1015792
L2a8:
    c.fsdsp fs6, 144(sp)
    c.ldsp t3, 240(sp)
    c.lw s0, 8(a4)
    c.ldsp s8, 368(sp)
    c.j 0x93a
    c.addiw s5, -8
    c.sdsp s1, 504(sp)
    c.lw s0, 16(s0)
    c.sw s0, 24(a0)
    c.li s9, -32
    c.sw s0, 32(a4)
    fmsub.s ft1, fs8, ft4, fa4, rne
    c.add t3, t0
    c.ld s0, 56(s0)
    c.sdsp s10, 504(sp)
    c.slli a1, 50
    c.lw a1, 80(a2)
    andi t6, t0, 73
    c.lw s0, 40(a4)
    c.addiw s10, 29
    c.lui t4, 1048561
    c.srli s1, 17
    c.fsd fs0, 48(s0)
    c.slli zero, 14
    c.j 0xa88
    c.add s3, t4
    c.fsd fs1, 64(s0)
    sb gp, -480(a6)
L2e6:
    auipc a7, 355772
    c.addi a5, -26
    c.addi ra, 4
    c.sdsp s0, 240(sp)
    c.swsp sp, 84(sp)
    c.fld fa1, 72(a3)
    c.fld fs0, 184(a2)
    c.sd s0, 56(a4)
    c.slli zero, 1
    c.ld a1, 192(a1)
    csrrs s10, 3003, t1
    c.lw s0, 56(s0)
    c.beqz a5, L3c4
    c.addi4spn s1, sp, 68
    c.andi a2, -1
    c.j 0x6b8
    c.lwsp t2, 92(sp)
    c.ldsp t5, 88(sp)
    c.lw s0, 0(a2)
L310:
    c.sd a4, 64(s1)
    c.sdsp gp, 440(sp)
    c.addiw t1, -14
    c.sdsp a3, 440(sp)
    c.addi4spn s1, sp, 68
    c.li s10, 11
    c.lwsp ra, 68(sp)
    c.bnez a4, L2e6
    c.addi s11, 29
    c.lwsp a7, 112(sp)
    c.addi4spn s1, sp, 72
    c.slli s7, 31
    c.addi ra, 13
    c.addw a4, a0
    c.fsdsp ft6, 104(sp)
    c.sdsp t3, 440(sp)
    c.j 0x5ec
    c.srli s0, 7
    c.sd a2, 144(a5)
    beq t3, t3, 0xfffffffffffff6d6
    c.sw a5, 80(a4)
    c.fsdsp fs3, 24(sp)
    c.li a7, -10
    c.fld fs0, 0(a2)
    c.lw s0, 8(a4)
    c.addi4spn a3, sp, 232
    fnmadd.d ft4, fs0, ft5, ft5, rmm
    sw sp, -219(s6)
    c.lwsp t2, 64(sp)
    c.fld fa1, 88(a4)
    c.sdsp a5, 440(sp)
    c.sd a3, 120(a4)
    c.addi4spn s0, sp, 928
    c.addi4spn s0, sp, 304
    c.addi s0, -14
    c.fld fa5, 232(a1)
    c.slli ra, 16
    c.j L3b4
    c.sd a5, 248(a5)
    lb s4, -1080(s6)
    c.fsd fa0, 192(a3)
    c.beqz s1, L3f8
    c.add a2, s4
    c.j L18e
L370:
    c.slli zero, 12
    c.addi4spn a2, sp, 368
    c.lui s10, 11
    c.sw a4, 44(a3)
    c.fld fa4, 152(a1)
    c.li a2, -27
    c.addi4spn s0, sp, 16
    c.fldsp ft7, 296(sp)
    c.j 0x87c
    c.lw a1, 120(a3)
    auipc a6, 1014886
    c.fsd fa5, 64(a1)
    c.sw s1, 80(a0)
    c.fldsp fs4, 504(sp)
    c.ldsp s3, 184(sp)
    c.nop 13
    c.lui s10, 2
    blt s2, s0, L3ac
    c.sd s0, 16(a4)
    c.sd s0, 56(a4)
    c.slli a1, 18
    c.sdsp a0, 264(sp)
    c.fld fa2, 128(a5)
    c.j 0xfffffffffffffe9c
    c.sd s0, 56(a4)
    c.slli zero, 23
    c.add t2, t6
L3aa:
    c.swsp t2, 240(sp)
L3ac:
    c.fld fs0, 8(a0)
    c.addi s4, -30
    c.andi a2, 16
    c.beqz a5, L370
L3b4:
    c.addi4spn a2, sp, 136
    lui s11, 829608
    c.li a4, -15
    c.swsp t6, 16(sp)
    c.bnez a0, L3e6
L3c0:
    c.lw a0, 56(s0)
    c.sd a3, 184(a3)
L3c4:
    c.subw a3, a3
    c.lwsp s1, 68(sp)
    c.sd s0, 16(s0)
    c.slli ra, 6
    lui t5, 915163
    c.fld fa4, 152(a3)
    c.fsd fa5, 240(a0)
    c.ld s0, 40(a4)
    c.and a2, a0
    c.beqz a5, L3c0
    c.addiw s11, 13
    c.sdsp s10, 384(sp)
    c.ldsp s8, 352(sp)
    c.sdsp zero, 8(sp)
    c.lw s1, 104(a3)
    c.fldsp ft2, 200(sp)
L3e6:
    c.addi ra, 26
    c.nop 5
    c.swsp a7, 0(sp)
    c.bnez a5, L3aa
    c.sw s1, 108(a3)
    fnmadd.s ft5, fs9, ft4, fs8, dyn
    c.lwsp s9, 64(sp)
    c.sd a4, 248(a4)
L3f8:
    lui ra, 2224
    c.srai a4, 19
    c.j 0xfffffffffffffe5c
    c.sw a2, 44(a5)
    .raw16 0x9fcd
    c.sw s0, 48(a4)
    c.sdsp gp, 504(sp)
    .raw16 0x58ff
    .raw16 0xd0ff
    c.sw a3, 24(a5)
    c.andi a1, 30
    c.fld fs0, 16(a4)
    c.j L292
    c.ld s0, 40(a4)
    c.addi4spn s1, sp, 300
    c.addi4spn a0, sp, 12
    c.sdsp a6, 440(sp)
    .raw16 0x52ff
    c.sw a0, 68(s0)
    c.sw s0, 48(a4)
    c.beqz a0, L438
    csrrw ra, 1008, ra
    sh t5, -74(s8)
    c.j 0xb8e
    c.sd a1, 248(a5)
    .bytes 0x1f, 0xea, 0x92, 0x9e, 0x95, 0xf9
    c.sd s0, 120(a4)
L438:
    .raw32 0xd7ffff23
    lui s7, 788666
    c.ldsp t0, 208(sp)
    ; offset 0x442: cut off by the end of the code
    .bytes 0xc1
