//! The functions and methods as a compiler would call them.

use isakit::AssembleError;

/// What `build` makes of an empty program.
macro_rules! built {
    ($build:expr) => {{
        let (mut buffer, build): (_, fn(&mut Assembler) -> Result<(), AssembleError>) = ([0; 1 << 14], $build);
        let mut code = Assembler::new(&mut buffer);
        build(&mut code)
            .and_then(|()| code.finish())
            .map(|program| program.code().to_vec())
            .map_err(|error| error.to_string())
    }};
}

mod bifrost {
    use isakit::bifrost::asm::*;

    use super::AssembleError;

    fn one(code: &mut Assembler, fma: Instruction, add: Instruction) -> Result<(), AssembleError> {
        code.clause().with("eos").tuple(fma, add).end()
    }

    #[test]
    fn ports_constants_and_branches_are_worked_out() {
        let built = built!(|code| {
            let done = code.label();
            code.clause()
                .with("nbb r_uncond")
                .tuple(fma_f32(r(2), r(40), 0.5, r(41).neg().abs()).clamp_0_1().rtz(), iadd_s32("t1", r(40), -1))
                .tuple(fadd_v2f16(r(4), r(3), 1.0), branchz_i16("t1", r(3).h0(), done).eq())
                .end()?;
            one(code, nop("t0"), load_i32("t1", r(0), r(1), r(8)))?;
            code.bind(done);
            one(code, mov_i32(r(0), 0), nop("t1"))
        });
        let expected = isakit::asm!(
            "bifrost",
            ".clause nbb r_uncond
                *FMA.f32.rtz.clamp_0_1 r2:t0, r40, 0x3f000000, r41.abs.neg
                +IADD.s32 t1, r40, 0xffffffff
                *FADD.v2f16 r4:t0, r3, 0x3c003c00
                +BRANCHZ.i16.eq t1, r3.h0, done
            .clause eos
                *NOP t0
                +LOAD.i32 t1, r0, r1, @r8
            done:
            .clause eos
                *MOV.i32 r0:t0, 0
                +NOP t1"
        );
        assert_eq!(built.unwrap(), expected.code());
    }

    #[test]
    fn errors_name_the_operands_and_the_reason() {
        assert_eq!(
            built!(|code| one(code, fma_f32("t0", r(1), r(2), r(3)), fadd_f32("t1", r(4), r(1)))).unwrap_err(),
            "`r4` cannot be encoded together with `r1`, `r2` and `r3`: A tuple has three read ports, so its two \
             instructions read at most three registers between them."
        );
        let error = |fma| {
            let mut buffer = [0; 4096];
            one(&mut Assembler::new(&mut buffer), fma, nop("t1")).unwrap_err().to_string()
        };
        assert_eq!(error(mov_i32("t0", r(64))), "`r64` cannot be encoded in `*MOV.i32 t0, r64`");
        assert_eq!(error(mov_i32("t0", r(1).neg())), "unexpected `r1.neg` in `*MOV.i32 t0, r1.neg`");
        assert_eq!(error(Instruction::new("MOV.i32").operand("t0")), "`*MOV.i32 t0` lacks an operand or a modifier");
        assert_eq!(error(Instruction::new("FROB")), "no instruction here is written as `FROB`");
        assert!(error(mov_i32("t0", &*"r".repeat(999))).contains("beyond the limits"));
        let bare = built!(|code| code.clause().tuple(nop("t0"), nop("t1")).end());
        assert_eq!(bare.unwrap_err(), "`.clause` lacks an operand or a modifier");
        let nine = built!(|code| (0..9).fold(code.clause(), |clause, _| clause.tuple(nop("t0"), nop("t1"))).end());
        assert!(nine.unwrap_err().starts_with("no layout"));
    }

    #[test]
    fn a_refused_clause_leaves_the_program_as_it_was() {
        let built = built!(|code| {
            assert_eq!(one(code, mov_i32("t0", r(64)), nop("t1")).unwrap_err().index(), 0);
            _ = code.clause().tuple(nop("t0"), nop("t1"));
            one(code, nop("t0"), nop("t1"))
        });
        assert_eq!(built.unwrap(), isakit::asm!("bifrost", ".clause eos \n *NOP t0 \n +NOP t1").code());
    }
}

mod midgard {
    use isakit::midgard::asm::*;

    use super::AssembleError;

    #[test]
    fn tags_and_constants_are_worked_out() {
        let built = built!(|code| {
            let top = code.label();
            code.bind(top);
            code.load_store().first(ld_vary_f32(r(0).with("xyzw"), "0.x", "0.x")).end()?;
            code.alu().vmul(fmul(r(1), r(0).with("xyzw"), 0.8).f32()).brx(brx(top).cond().true_()).end()
        });
        let expected = isakit::asm!(
            "midgard",
            "top:
            .ldst
                LD_VARY.f32 R0.xyzw, 0.x, 0.x
            .alu
                vmul.FMUL.f32 R1, R0.xyzw, <0.8>
                brx.cond.true top"
        );
        assert_eq!(built.unwrap(), expected.code());
    }
}

mod pica200 {
    use isakit::pica200::asm::*;

    use super::AssembleError;

    /// `mad` reaches only 32 descriptors, so it gets one of the first although it comes last.
    #[test]
    fn a_pool_is_made_anew_for_a_short_index() {
        let mut buffer = [0; 1 << 14];
        let mut code = Assembler::new(&mut buffer);
        for lanes in 0..40 {
            let swizzle = String::from_iter([0, 2, 4, 6].map(|low| ['x', 'y', 'z', 'w'][lanes >> low & 3]));
            code.push(mov(r(0), r(1).with(&swizzle))).unwrap();
        }
        code.push(mad(r(0).x(), -r(1), c(2), r(3))).unwrap();
        let program = code.finish().unwrap();
        assert_eq!((program.code()[160] & 0x1f, program.pool("descriptors").unwrap().len()), (0, 41));
        assert!(program.pool("literals").is_none());
    }

    #[test]
    fn labels_must_be_bound_once() {
        let unbound = built!(|code| {
            let nowhere = code.label();
            code.push(jmpc("cmp.x", nowhere))
        });
        assert_eq!(unbound.unwrap_err(), "`jmpc cmp.x, label@0` has a label that is not bound");
        let twice = built!(|code| {
            let label = code.label();
            (0..2).for_each(|_| code.bind(label));
            Ok(())
        });
        assert!(twice.unwrap_err().starts_with("a label is bound twice"));
    }

    #[test]
    fn a_buffer_of_any_size_gives_the_program_or_says_that_it_is_full() {
        let build = |buffer: &mut [u8]| {
            let mut code = Assembler::new(buffer);
            let top = code.label();
            code.bind(top);
            code.push(add(r(0), c(1), -r(2)))?;
            code.push(jmpc("cmp.x", top))?;
            code.finish().map(|program| (program.code().to_vec(), Vec::from_iter(program.pool("descriptors").unwrap())))
        };
        let expected = isakit::asm!("pica200", "top: add r0, c1, -r2 \n jmpc cmp.x, top");
        let expected = (expected.code().to_vec(), expected.pool("descriptors").unwrap().to_vec());
        let fits =
            |size| build(&mut vec![0xa5; size]).map_or_else(|error| !error.is_buffer_full(), |built| built == expected);
        let least = (0..600).position(fits).unwrap();
        assert!((least..600).all(|size| build(&mut vec![0xa5; size]).as_ref() == Ok(&expected)));
    }
}

mod riscv {
    use isakit::riscv::Register;
    use isakit::riscv::asm::*;

    /// The words are those that llvm-mc gives.
    #[test]
    fn typed_registers_and_an_address() {
        let mut buffer = [0; 1024];
        let mut code = Assembler::at(0x1000, &mut buffer);
        let top = code.label();
        code.bind(top);
        code.push(addi(Register::A0, Register::A0, 1)).unwrap();
        code.push(blt(Register::A0, "a1", top)).unwrap();
        code.push(jalr(Register::ZERO, 0, Register::RA)).unwrap();
        let program = code.finish().unwrap();
        assert_eq!(program.code(), [0x0015_0513_u32, 0xfeb5_4ee3, 0x0000_8067].map(u32::to_le_bytes).concat());
        assert_eq!(program.label(top), Some(0x1000));
    }
}

#[test]
fn a_module_can_do_without() {
    isakit::isa!(mod lean = "docs/toy.isa", builder = false);
    // With a builder, this name would be ambiguous.
    mod other {
        pub mod asm {
            pub const WORD: u16 = 0x12f3;
        }
    }
    use lean::*;
    use other::*;
    assert!(Instruction::decode(asm::WORD).is_ok());
}
