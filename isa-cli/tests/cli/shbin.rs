//! SHBIN files both ways. The tests read files by the format's offsets, and not through the program.

use crate::{Scratch, assert_has, shader, shader_names};

const NOP: u32 = 0x8400_0000;
const END: u32 = 0x8800_0000;

fn word(file: &[u8], at: usize) -> usize {
    u32::from_le_bytes(*file[at..].first_chunk().unwrap()) as usize
}

fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// The file from the start of a DVLE on.
fn dvle(file: &[u8], index: usize) -> &[u8] {
    let rest = &file[word(file, 8 + 4 * index)..];
    assert!(rest.starts_with(b"DVLE"));
    rest
}

fn entry(file: &[u8], index: usize) -> [usize; 2] {
    [0x08, 0x0c].map(|at| word(dvle(file, index), at))
}

/// The name of each uniform of the first DVLE.
fn uniform_names(file: &[u8]) -> Vec<String> {
    let dvle = dvle(file, 0);
    let strings = &dvle[word(dvle, 0x38)..][..word(dvle, 0x3c)];
    let name = |index| strings[word(dvle, word(dvle, 0x30) + 8 * index)..].split(|&byte| byte == 0).next().unwrap();
    (0..word(dvle, 0x34)).map(|index| name(index).escape_ascii().to_string()).collect()
}

/// A file unlike picasso's: a short DVLP, the DVLE ahead of the code, a label, a shared name and stray offsets.
fn foreign() -> Vec<u8> {
    let dvlb = [0x424c5644, 1, 0x28];
    let dvlp = [0x504c5644, 0x1001, 0x84, 2, 0x8c, 1, 0];
    let dvle = [0x454c5644, 0x1001, 1, 2, 0, 0, 0, 0, 0x40, 1, 0x9999, 0, 0x50, 1, 0x58, 11];
    let (label, uniform) = ([0x0001_0000, 1, 0xffff_ffff, 0], [6, 0x0013_0010]);
    let tables = [&dvlb[..], &dvlp, &dvle, &label, &uniform].concat();
    [bytes(&tables), b"start_here\0\xcc\xde\xad\xbe\xef".to_vec(), bytes(&[NOP, END, 0x36f, 0xf])].concat()
}

#[test]
fn every_corpus_file_comes_back_from_plain_directives() {
    let scratch = Scratch::new();
    for name in shader_names() {
        let listing = scratch.disassemble("pica200", &shader(&name));
        assert_eq!(scratch.assemble("pica200", &listing), shader(&name), "{name}");
        for fallback in [".dvle ", ".dvlp", ".layout", ".strings", ".constant", ".output", ".uniform", "bits("] {
            assert!(!listing.contains(fallback), "{name} has {fallback}");
        }
    }
}

#[test]
fn added_code_moves_the_entry_points_and_all_that_follows() {
    let (scratch, old) = (Scratch::new(), shader("outline_pair"));
    let listing = scratch.disassemble("pica200", &old);
    let new = scratch.assemble("pica200", &listing.replace("\nmain0:", "\nnop\nnop\nmain0:\nnop"));
    assert_eq!(new.len(), old.len() + 12);
    assert_eq!(entry(&new, 0), [entry(&old, 0)[0] + 2, entry(&old, 0)[1] + 3]);
    assert_eq!(entry(&new, 1), entry(&old, 1).map(|word| word + 3));
    assert_eq!(dvle(&new, 1)[0x10..], dvle(&old, 1)[0x10..]);
    // The descriptors, found through the DVLP.
    assert_eq!(word(&new, 0x10 + word(&new, 0x20)), word(&old, 0x10 + word(&old, 0x20)));
}

#[test]
fn another_producers_file_comes_back() {
    let scratch = Scratch::new();
    let listing = scratch.disassemble("pica200", &foreign());
    assert_has(&listing, ".entry start_here, main_end");
    assert_has(&listing, ".fvec here c0-c3 at=0x6");
    assert_eq!(scratch.assemble("pica200", &listing), foreign());
}

#[test]
fn another_producers_file_can_be_edited() {
    let scratch = Scratch::new();
    let listing = scratch.disassemble("pica200", &foreign());
    let edited =
        listing.replace("\nstart_here:", "\nnop\nstart_here:").replace(".fvec here", ".setb b2 true\n.fvec there");
    let file = scratch.assemble("pica200", &edited);
    let dvle = dvle(&file, 0);
    assert_eq!((entry(&file, 0), word(dvle, word(dvle, 0x20) + 4)), ([2, 3], 2));
    assert_eq!(uniform_names(&file), ["there"]);
    assert_eq!(dvle[word(dvle, 0x18)..][..20], bytes(&[2 << 16, 1, 0, 0, 0]));
    let code = 0x0c + word(&file, 0x14);
    assert_eq!((code % 4, &file[code..][..12]), (0, &*bytes(&[NOP, NOP, END])));
}

#[test]
fn code_that_needs_descriptors_becomes_a_minimal_file() {
    let file = Scratch::new().assemble("pica200", "nop\nmain:\nmov o0, v0\nend\n");
    let headers = [0x424c5644, 1, 0x48, 0x504c5644, 0, 0x28, 3, 0x34, 1, 0x3c, 0, 0, 0];
    assert_eq!(file[..0x40], bytes(&[&headers[..], &[NOP, 0x4c000000, END]].concat()));
    // All lanes, and the first source as it is.
    assert_eq!(word(&file, 0x40) & 0x1fff, 0x36f);
    assert_eq!(file[0x48..], bytes(&[0x454c5644, 0x1002, 1, 3, 0, 0, 0x40, 0, 0x40, 0, 0x40, 0, 0x40, 0, 0x40, 0]));
}

#[test]
fn a_flag_or_a_name_overrides_the_container() {
    let scratch = Scratch::new();
    assert_eq!(scratch.assemble("pica200", "main:\nnop\nend\n"), bytes(&[NOP, END]));
    for (options, file) in [("--container shbin", "out.bin"), ("", "out.shbin")] {
        scratch.stdout(&format!("asm --isa pica200 in.s {options} -o {file}"));
        assert!(scratch.read(file).starts_with(b"DVLB"));
    }
    scratch.save("in.s", ".dvle\nmov o0, v0\n");
    scratch
        .run("asm --isa pica200 in.s --container raw -o out.bin")
        .success()
        .stderr_eq("warning: [..]`descriptors`[..]\n");
    assert_eq!(scratch.read("out.bin"), bytes(&[0x4c000000]));
}

#[test]
fn a_damaged_file_is_refused_with_the_place_and_a_way_out() {
    let scratch = Scratch::new();
    for (at, value, message) in [
        (0x04, u32::MAX, "at byte 0x4, it counts 4294967295 DVLEs"),
        (0x08, 0x7000_0000, "at byte 0x8, `dvle0` is given 64 bytes from 0x70000000"),
        (0x0c, 0x1b5b_324a, "at byte 0xc, `J2[\\x1b` stands where `DVLP` should"),
        (0x18, u32::MAX, "at byte 0x14, `code` is given 17179869180 bytes"),
        (0x1c, 0x88, "at byte 0x1c, `descriptors` is put at 0x94, within `code`"),
        (0x5c, 0x1000_0000, "at byte 0x58, `dvle0.uniforms` is given 2147483648 bytes"),
    ] {
        let mut file = foreign();
        file[at..at + 4].copy_from_slice(&bytes(&[value]));
        let refusal = scratch.save("in.shbin", &file).refusal("disasm --isa pica200 in.shbin", 1);
        assert_has(&refusal, message);
        assert_has(&refusal, "`--input raw`");
        // Headers that are read as code may break the description's `warn` rules.
        scratch.save("in.s", scratch.stdout("disasm --isa pica200 --input raw in.shbin"));
        scratch.run("asm --isa pica200 in.s -o out.bin").success();
        assert_eq!(scratch.read("out.bin"), file);
    }
}

#[test]
fn wrong_directives_are_all_reported() {
    let cases = [
        (".entry mian", "did you mean `main`?"),
        (".entry main", "a shader has one `.entry`"),
        (".setf c96(0, 0, 0, 0)", "`c96` is none of the registers c0 to c95"),
        (".setf c0(1e30, 0, 0, 0)", "write `inf`"),
        (".setf c0(1, 2, 3)", "`.setf` lacks an argument"),
        (".seti i0(256, 0, 0, 0)", "`256` is no number from -128 to 255"),
        (".setb b0 true false", "`false` is one argument too many"),
        (".fvec matrix c3-c0", "must run from low to high"),
        (".out colour o0", "did you mean `color`?"),
        (".out color o0.yx", "in that order"),
        (".gsh fixed c8 300", "`300` is no number from 0 to 255"),
        (".layout code, code", "`code` is placed twice"),
        (".layout dvle1", "`dvle1` is no part of this file"),
        (".nodvle", "`.nodvle` stands in a file that has a shader"),
    ];
    let scratch = Scratch::new();
    scratch.save("in.s", cases.map(|(line, _)| line).join("\n") + "\nmain:\nend\n");
    let messages = scratch.refusal("asm --isa pica200 in.s -o out.bin", 1);
    assert_eq!(messages.matches("error[").count(), cases.len(), "{messages}");
    for ((_, expected), (message, line)) in cases.into_iter().zip(messages.split("error[").skip(1).zip(1..)) {
        assert_has(message, expected);
        assert_has(message, &format!("in.s:{line}:"));
    }
}

#[test]
fn what_libctru_cannot_load_gets_a_warning_and_still_comes_back() {
    let scratch = Scratch::new();
    for (directives, message) in [
        (".out position o7", "`position o7` makes libctru write past its output map"),
        (".out color o12.xy", "`color o12.xy` makes libctru write past"),
        (".gsh point\n.out dummy o7", "a geometry shader has no o7"),
        (".out position o0\n.out color o0.w", "`color o0.w` shares a lane"),
        (".output 7, 15", "no known meaning"),
        (".fvec a c0-c3\n.fvec b c3", "`b`, in c3, overlaps"),
        (".fvec a c0\n.bool a b0", "two uniforms are called `a`"),
        (".fvec ? c0 at=9", "no name at offset 0x9"),
        (".uniform a 0x6f, 0x70", "`a` is in no range of registers"),
        (".setb b1 true\n.setb b1 false", "b1 is set twice"),
        (".constant 0x600002, 0, 0, 0, 0", "no known kind or register"),
        (".entry 1", "word 1, which is outside the code"),
        (".entry 0, 2", "ends at word 2"),
        (".zero 2048\n.entry 0, 1", "513 words, and a vertex shader gets only the first 512"),
        (".zero 2048\n.dvle\n.dvle\n.gsh point", "not within the 512 words"),
        (".zero 16384\n.gsh point", "4097 words"),
        (".spare_descriptors 1", "129 descriptors"),
        (".dvle type=2", "type 2 is neither"),
        (".dvle type=1 geometry=3", "no geometry mode 3"),
        (".gsh fixed c95 2", "runs past c95"),
        (".nodvle", "has no shader"),
        (".layout zero(1), code", "`code` is not at a multiple of 4"),
    ] {
        scratch.save("in.s", format!("{directives}\nmain:\nend\n"));
        let warned = |arguments| {
            let output = scratch.run(arguments).success().get_output().clone();
            let messages = String::from_utf8(output.stderr).unwrap();
            assert_eq!(messages.matches("warning").count(), 1, "{messages}");
            assert_has(&messages, message);
            output.stdout
        };
        let file = warned("asm --isa pica200 in.s -o -");
        scratch.save("in.shbin", &file).save("in.s", warned("disasm --isa pica200 in.shbin"));
        assert_eq!(warned("asm --isa pica200 in.s -o -"), file);
    }
}

#[test]
fn a_warning_has_its_line() {
    let scratch = Scratch::new();
    scratch.save("in.s", ".out color o1\n.in - v0\n.out position o7\nstart:\nend\n");
    let run = scratch.run("asm --isa pica200 in.s -o out.shbin").success();
    let messages = String::from_utf8_lossy(&run.get_output().stderr);
    assert_has(&messages, "in.s:3:");
    assert_has(&messages, "there is no label `main`");
}

#[test]
fn the_description_warns_of_what_picasso_refuses() {
    let scratch = Scratch::new();
    let indexed = [
        "add r0, r1[aL], r2",
        "dphi r0, r1, v2[a0.x]",
        "mov r0, r15[a0.y]",
        "mova a0.x, v0[aL]",
        "cmp r0[aL], eq, eq, r1",
    ];
    let lines = [&indexed[..], &["mad r0, r1, r2[aL], r3", "madi r0, r1, r2, r3[aL]", "setemit 3"]].concat();
    scratch.save("in.s", format!("main:\nmov r0, c0[aL]\nsetemit 2\n{}", lines.join("\n")));
    let run = scratch.run("asm --isa pica200 in.s -o out.shbin").success();
    assert_eq!(String::from_utf8_lossy(&run.get_output().stderr).matches("warning[W0202]").count(), lines.len());
}

#[test]
fn the_pool_of_descriptors_may_have_any_name() {
    let scratch = Scratch::new();
    scratch.save("toy.isa", format!("pool operands[128] : 32\n{}", crate::WORDS));
    let listing = scratch.disassemble("toy.isa", &shader("sprite2d"));
    assert_has(&listing, ".operands 0x");
    assert_eq!(scratch.assemble("toy.isa", &listing), shader("sprite2d"));
}
