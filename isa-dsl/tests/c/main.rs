//! The C header compiles without warnings, and agrees with the interpreter.
//!
//! The tests that run by default need only `cc`. The ignored ones need gcc and clang, and their sanitizers.

mod assembler;
mod calls;
#[path = "../robustness/generator/mod.rs"]
mod generator;
#[path = "../../../tests/builder/parts.rs"]
#[expect(dead_code, reason = "the tests of the Rust builder use the rest")]
mod parts;
mod stream;
mod toolchain;

use std::fs;

use isa_dsl::c::{Options, header};
use isa_dsl::interpret::Reader;
use isa_dsl::model::TestClaim;
use isa_dsl::{Description, Origin, Program};

use assembler::{Item, Script};
use calls::{Calls, Header};
use generator::Names;
use generator::dice::{Dice, seeds};
use toolchain::{Project, repository};

const CC: &str = "cc -std=c99";
const SANITIZED: [&str; 2] = [
    "clang -std=c99 -fsanitize=address,undefined -fno-sanitize-recover=all",
    "g++ -std=c++17 -x c++ -fsanitize=address,undefined -fno-sanitize-recover=all",
];
const DIALECTS: [&str; 4] = ["gcc -std=c99", "clang -std=c99", "g++ -std=c++17 -x c++", "clang++ -std=c++17 -x c++"];

fn file(path: &str) -> Description {
    Description::compile_trusted(&Origin::File(repository().join(path)), None).unwrap()
}

fn random(seed: u64, names: Names) -> Description {
    Description::compile(&Origin::text(format!("seed{seed}"), generator::description(seed, names)), None).unwrap()
}

fn bundled() -> Vec<Description> {
    let paths = fs::read_dir(repository().join("isa")).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|found| found == "isa"))
        .map(|path| file(path.to_str().unwrap()))
        .collect()
}

fn own_header(description: &Description) -> (String, String) {
    (format!("{}.h", description.name()), header(description, &Options::default()))
}

/// The header with the prefix `isa`.
fn isa_header(description: &Description, builder: bool) -> String {
    let mut options = Options::default();
    (options.prefix, options.builder) = ("isa".parse().ok(), builder);
    header(description, &options)
}

/// Seeded bytes and pools. Runs of zeros and ones reach fixed bits that chance would not.
fn noise(description: &Description, dice: &mut Dice, len: usize) -> Program {
    let mut byte = || {
        let [value, mask, ..] = dice.roll().to_le_bytes();
        dice.pick(&[0, 0xff, value & mask, value & 15, value, value, value, value])
    };
    let mut program = Program::new((0..len).map(|_| byte()).collect::<Vec<_>>());
    program.address = 0x1000;
    for (_, pool) in description.model().pools() {
        program.pools.insert(
            pool.about.name.clone(),
            (0..100).map(|_| u128::from_le_bytes([(); 16].map(|()| byte()))).collect(),
        );
    }
    program
}

/// The shaders in each folder of the corpus that is named after the description.
fn corpus(description: &Description) -> Vec<Program> {
    let folders = fs::read_dir(repository().join("tests/corpus")).unwrap().map(|entry| entry.unwrap());
    let own = folders.filter(|folder| {
        folder.path().is_dir() && folder.file_name().to_string_lossy().starts_with(description.name())
    });
    let paths = own.flat_map(|folder| fs::read_dir(folder.path()).unwrap()).map(|entry| entry.unwrap().path());
    let program = |path: std::path::PathBuf| match path.extension()?.to_str()? {
        "bin" => Some(Program::new(fs::read(path).unwrap())),
        "shbin" => {
            // The DVLP block follows the offsets of the DVLEs, and gives the place and length of both tables.
            let bytes = fs::read(path).unwrap();
            let word = |at: usize| u32::from_le_bytes(bytes.as_chunks().0[at]) as usize;
            let block = 2 + word(1);
            let mut program = Program::new(bytes[4 * block + word(block + 2)..][..4 * word(block + 3)].to_vec());
            let descriptors = (0..word(block + 5)).map(|index| word(block + word(block + 4) / 4 + 2 * index) as u128);
            program.pools.insert("descriptors".to_owned(), descriptors.collect());
            Some(program)
        }
        _ => None,
    };
    let mut programs: Vec<Program> = paths.filter_map(program).collect();
    programs.sort_by(|a, b| a.code.cmp(&b.code));
    // A table of opcodes has a word at the start of each row.
    if description.name() == "valhall" {
        let rows = fs::read_to_string(repository().join("tests/corpus/valhall-opcodes.tsv")).unwrap();
        let word = |row: &str| u64::from_str_radix(&row.split('\t').next().unwrap()[2..], 16).unwrap().to_le_bytes();
        programs.push(Program::new(Vec::from_iter(rows.lines().flat_map(word))));
    }
    programs
}

/// Noise, the corpus and the code of the `test` lines; and each of those with bits flipped, and cut short.
fn programs(description: &Description, len: usize) -> Vec<Program> {
    let (mut dice, mut programs) = (Dice(1), corpus(description));
    let tests = description.model().tests.iter().filter_map(|test| match &test.claim {
        TestClaim::Code { bytes, .. } => Some(bytes.clone()),
        TestClaim::Word { .. } => None,
    });
    programs.push(Program::new(tests.flatten().collect::<Vec<_>>()));
    for mut program in programs.clone().into_iter().filter(|program| !program.code.is_empty()) {
        let len = program.code.len();
        (0..len / 12).for_each(|_| program.code[dice.below(len)] ^= 1 << dice.below(8));
        program.code.truncate(len - dice.below(len.min(150)));
        program.address = dice.pick(&[0x40, u64::MAX - 0x3f]);
        programs.push(program);
    }
    programs.extend((0..40).chain([len]).map(|len| noise(description, &mut dice, len)));
    programs
}

/// Holds the header against the interpreter: on programs with `len` bytes of noise, and on `words` words of each format.
#[track_caller]
fn agree(description: &Description, compiler: &str, len: usize, words: usize) {
    let (model, name) = (description.model(), description.name());
    let (header, programs) = (Header::new(isa_header(description, false)), programs(description, len));
    let reader = Reader::new(description, programs.last().unwrap());
    let (calls, mut oracle) = (Calls::new(model, &header, reader.scene(0), words), stream::Oracle::new(description));
    let glue = stream::glue(description, &header) + &calls.glue();
    let project = Project::new(&[("main.c", include_str!("harness.c")), ("isa.h", &header.text), ("glue.h", &glue)]);
    project.compile(compiler);
    let input: String = programs.iter().map(|program| stream::load(description, program) + "walk\n").collect();
    let output = project.run(&(input + &calls.input));
    let mut lines = output.lines();
    for program in programs.iter().filter(|_| !model.code.is_empty()) {
        for expected in oracle.walk(program) {
            let found = lines.next().unwrap_or_default();
            let is_open = expected.strip_suffix(stream::ANYTHING).is_some_and(|start| found.starts_with(start));
            assert!(is_open || found == expected, "{name}:\n{found}\nis not\n{expected}");
        }
    }
    for (call, check) in &calls.checks {
        let found = lines.next().unwrap();
        assert!(check(found), "{name}: {call} gives `{found}`");
    }
    assert_eq!(lines.next(), None);
    assert!(oracle.decoded > 0 || model.code.is_empty() && !calls.checks.is_empty(), "{name}: nothing was compared");
}

fn compile_together(descriptions: &[Description], compilers: &[&str]) {
    let headers: Vec<(String, String)> = descriptions.iter().map(own_header).collect();
    let include = |(name, _): &(String, String)| {
        format!(
            "#ifdef BUILDERS\n#define {}_BUILDER_IMPLEMENTATION\n#endif\n#include \"{name}\"\n",
            calls::c_name(&name.replace(".h", "")).to_uppercase()
        )
    };
    let main: String = headers.iter().map(include).collect();
    let files = headers.iter().map(|(name, text)| (name.as_str(), text.as_str())).chain([("main.c", main.as_str())]);
    let project = Project::new(&files.collect::<Vec<_>>());
    // The builders differ only in their tables, so one compiler of C and one of C++ will do for them.
    for (index, compiler) in compilers.iter().enumerate() {
        project.compile(&format!("{compiler} -c{}", if index % 3 == 0 { " -DBUILDERS" } else { "" }));
    }
}

fn by_hand(compiler: &str) {
    let headers =
        ["docs/toy.isa", "tests/generated/stream.isa", "tests/generated/filling.isa", "isa-dsl/tests/c/prose.isa"]
            .map(|path| own_header(&file(path)));
    let files = headers.iter().map(|(name, text)| (name.as_str(), text.as_str()));
    let project = Project::new(&files.chain([("main.c", include_str!("by_hand.c"))]).collect::<Vec<_>>());
    project.compile(compiler);
    project.run("");
}

/// What `main` prints, with the header of the description at `path`.
fn run_with(path: &str, main: &str, compiler: &str) -> String {
    let (name, text) = own_header(&file(path));
    let project = Project::new(&[(&name, &text), ("main.c", main)]);
    project.compile(compiler);
    project.run("")
}

/// Builds the corpus of a bundled set, or else noise; and `damaged` programs with a slip. Gives how many instructions
/// had the assembler's bytes, how many of those had a label, and the errors.
fn build(description: &Description, compiler: &str, damaged: usize) -> (usize, usize, Vec<String>) {
    let (mut dice, mut script) = (Dice(2), Script::new(description));
    let mut programs: Vec<Vec<Item>> =
        corpus(description).iter().map(|each| assembler::items_of(description, each)).collect();
    if programs.is_empty() {
        programs = assembler::scrambled(description, &noise(description, &mut dice, 1200), &mut dice);
    }
    programs.iter().for_each(|items| script.program(items, 0));
    script.damage(&programs.concat(), damaged, &mut dice);
    script.run(&isa_header(description, true), compiler);
    (script.assembled, script.labelled, script.errors)
}

fn build_random(seeds: impl Iterator<Item = u64>, compiler: &str) {
    let counts = seeds.map(|seed| build(&random(seed, Names::Plain), compiler, 60));
    let (assembled, labelled) = counts.fold((0, 0), |sums, counts| (sums.0 + counts.0, sums.1 + counts.1));
    assert!(assembled > 100 && labelled > 0, "only {assembled} instructions and {labelled} labels were built");
}

/// Decimals at the edges of each width, halfway between two floats, and at random.
fn build_floats(compiler: &str) {
    let (description, mut dice) = (file("isa-dsl/tests/c/floats.isa"), Dice(3));
    let edges = "0 -0.0 0e999 1. .5 . 1e 1.e5 +1 inf -INF inf.0 nan(0x7e00) 0x3c00 0x10000 2049 2049.0 16777217 65519.9 \
        65520.0 2.98e-8 2.99e-8 1.00048828125 1.00048828125000000001 1.0004882812500003 3.4028235e38 3.4028236e38 \
        7e-46 7.1e-46 1.7976931348623158e308 1.7976931348623159e308 2.4703282292062327e-324 2.4703282292062328e-324 \
        2.2250738585072011e-308 9007199254740993 9007199254740993.0 9007199254740993.0000000000000000000001 1e400 1e-400 \
        1e99999999999 170141183460469231731687303715884105728 -170141183460469231731687303715884105728";
    let mut numbers: Vec<String> = edges.split(' ').map(str::to_owned).collect();
    for _ in 0..150 {
        let (digits, reach) = (dice.roll() >> dice.below(64), dice.pick(&[10, 50, 340]));
        numbers.push(format!("{}.{digits}e{}", dice.below(10), dice.below(2 * reach) as i64 - reach as i64));
    }
    let mut script = Script::new(&description);
    for mnemonic in ["half", "single", "double"] {
        script.program(&Vec::from_iter(numbers.iter().map(|number| Item::word(mnemonic, number))), 0);
    }
    script.run(&isa_header(&description, true), compiler);
    assert!(script.assembled > 250 && script.errors.len() > 100);
}

const AWKWARD: [&str; 5] = [
    "tests/generated/arithmetic.isa",
    "tests/generated/stream.isa",
    "tests/generated/encoding.isa",
    "tests/generated/filling.isa",
    "tests/bundled/vliw.isa",
];

#[test]
fn results_are_those_worked_out_by_hand() {
    by_hand(CC);
}

#[test]
fn awkward_descriptions_agree() {
    AWKWARD.iter().for_each(|path| agree(&file(path), CC, 2000, 100));
}

#[test]
fn pica200_agrees() {
    agree(&file("isa/pica200.isa"), CC, 2000, 8);
}

#[test]
fn awkward_names_compile() {
    let files = ["tests/generated/names.isa", "tests/downstream/isa/awkward-names.isa"].map(file);
    compile_together(
        &files.into_iter().chain((0..3).map(|seed| random(seed, Names::Awkward))).collect::<Vec<_>>(),
        &[CC],
    );
}

#[test]
fn the_builder_does_what_is_worked_out_by_hand() {
    run_with("docs/toy.isa", include_str!("build_by_hand.c"), CC);
}

#[test]
fn the_builder_in_the_manual_prints_what_it_says() {
    let manual = fs::read_to_string(repository().join("docs/c.md")).unwrap().replace('\r', "");
    let blocks: Vec<&str> = manual.split_once("## Building programs").unwrap().1.split("```").collect();
    let [main, expected] = [1, 3].map(|index| blocks[index].split_once('\n').unwrap().1);
    assert_eq!(run_with("docs/toy.isa", main, CC), expected);
}

#[test]
fn the_frozen_builder_gives_the_frozen_bytes() {
    let read = |name| fs::read_to_string(repository().join("tests/frozen/0.2").join(name)).unwrap();
    let printed = run_with("tests/frozen/0.2/gpu.isa", &read("builder.c"), CC);
    assert_eq!(Vec::from_iter(printed.lines()), Vec::from_iter(read("gpu.hex").lines().take(9)));
}

#[test]
fn the_builder_agrees_on_pica200() {
    let (assembled, labelled, errors) = build(&file("isa/pica200.isa"), CC, 100);
    assert!(assembled > 750 && labelled > 20 && errors.len() > 30, "{assembled} {labelled} {}", errors.len());
}

#[test]
fn the_builder_reads_floats_as_the_assembler_does() {
    build_floats(CC);
}

#[test]
fn the_builder_gives_up_on_sizes_that_never_settle() {
    let text = r#"format Short : 8 { 0 = 0; 1-7 unused; to label(1) = here + 2; text "go {to}" }
        format Long : 16 { 0 = 1; 1-15 unused; to label(1) = here + 1; text "go {to}" }
        code Short, Long"#;
    let description = Description::compile(&Origin::text("restless", text), None).unwrap();
    let mut script = Script::new(&description);
    script.program(&[Item::jump("go", 1), Item::jump("go", 2), Item::word("go", "nowhere")], 0);
    script.run(&isa_header(&description, true), CC);
    assert!(script.errors.last().unwrap().contains("changes the code that it depends on"), "{:?}", script.errors);
}

#[test]
fn the_builder_gives_the_reason_of_a_rule_and_both_operands_of_a_conflict() {
    let text = r#"format Move : 8 { 0-7 a; where a != 7 "register 7 is reserved"; text "mov r{a}, s{a}" }
        code Move"#;
    let description = Description::compile(&Origin::text("ruled", text), None).unwrap();
    let mut script = Script::new(&description);
    script.program(&["r7, s7", "r1, s2", "r3, s3"].map(|operands| Item::word("mov", operands)), 0);
    script.run(&isa_header(&description, true), CC);
    assert!(script.errors[0].ends_with("is refused: register 7 is reserved"), "{:?}", script.errors);
    assert!(script.errors[1].ends_with("`s2` cannot be encoded together with `r1`"), "{:?}", script.errors);
}

#[test]
fn the_builder_inverts_each_operation() {
    let (assembled, labelled, errors) = build(&file("isa-dsl/tests/c/inverses.isa"), CC, 200);
    assert!(assembled > 200 && labelled > 0 && errors.len() > 50, "{assembled} {labelled} {}", errors.len());
}

/// `ISA_SEEDS=0..200 cargo test -p isa-dsl --all-features --test c builder_agrees_on_random` tries more.
#[test]
fn the_builder_agrees_on_random_descriptions() {
    // The sizes of the last can settle in several ways.
    build_random(seeds(2).chain([53]), CC);
}

#[test]
#[ignore = "needs gcc"]
fn the_builder_agrees_on_bundled_sets_under_sanitizers() {
    // Without optimisation, gcc's checks take far less time than clang's.
    let (compiler, mut errors) = (SANITIZED[0].replace("clang", "gcc"), Vec::new());
    for (name, least) in
        [("bifrost", 10_000), ("midgard", 2_900), ("pica200", 750), ("riscv", 300), ("valhall", 248), ("vp1", 1_000)]
    {
        let (assembled, _, own) = build(&file(&format!("isa/{name}.isa")), &compiler, 60);
        assert!(assembled >= least, "{name}: only {assembled} instructions were built");
        errors.extend(own);
    }
    for wording in ["together with", "cannot be encoded in", "unexpected", "lacks", "no layout"] {
        assert!(errors.iter().any(|error| error.contains(wording)), "no error says `{wording}`");
    }
}

#[test]
#[ignore = "needs clang"]
fn the_builder_agrees_on_awkward_descriptions_under_sanitizers() {
    run_with("docs/toy.isa", include_str!("build_by_hand.c"), SANITIZED[0]);
    build_floats(SANITIZED[0]);
    build(&file("isa-dsl/tests/c/inverses.isa"), SANITIZED[0], 60);
    // The sizes of the first can settle in several ways, and the last has a row that reads its pool.
    build_random([53, 524].into_iter(), SANITIZED[0]);
}

#[test]
#[ignore = "needs gcc"]
fn cpp_calls_a_builder_that_is_compiled_as_c() {
    let ((name, text), define) = (own_header(&file("docs/toy.isa")), "#define TOY_BUILDER_IMPLEMENTATION");
    let (main, builder) =
        (include_str!("build_by_hand.c").replace(define, ""), format!("{define}\n#include \"toy.h\"\n"));
    let project = Project::new(&[(&name, &text), ("main.c", &main), ("builder.c", &builder)]);
    project.compile("g++ -O2 -x c builder.c -x c++");
    project.run("");
}

#[test]
#[ignore = "needs gcc and clang"]
fn all_bundled_sets_compile_in_one_file_in_every_dialect() {
    compile_together(&bundled(), &DIALECTS);
    DIALECTS.iter().for_each(|compiler| by_hand(&format!("{compiler} -O2")));
}

#[test]
#[ignore = "needs clang"]
fn bundled_sets_agree_under_sanitizers() {
    bundled().iter().for_each(|description| agree(description, SANITIZED[0], 20_000, 2));
}

#[test]
#[ignore = "needs gcc"]
fn the_manual_and_awkward_descriptions_agree_under_sanitizers() {
    AWKWARD.iter().for_each(|path| agree(&file(path), SANITIZED[1], 10_000, 1000));
    let manual = fs::read_to_string(repository().join("docs/language.md")).unwrap().replace('\r', "");
    for (number, rest) in manual.split("```isa\n").skip(1).enumerate() {
        let origin = Origin::text(format!("example{number}"), rest.split("```").next().unwrap());
        agree(&Description::compile(&origin, None).unwrap(), SANITIZED[0], 4000, 50);
    }
}

/// `ISA_SEEDS=0..200 cargo test -p isa-dsl --all-features --test c random -- --ignored` tries more.
#[test]
#[ignore = "needs gcc and clang"]
fn random_descriptions_compile_and_agree_under_sanitizers() {
    seeds(8).for_each(|seed| agree(&random(seed, Names::Plain), SANITIZED[usize::from(seed % 4 == 3)], 4000, 30));
    for seeds in seeds(8).collect::<Vec<_>>().chunks(20) {
        compile_together(&seeds.iter().map(|&seed| random(seed, Names::Awkward)).collect::<Vec<_>>(), &DIALECTS);
    }
}
