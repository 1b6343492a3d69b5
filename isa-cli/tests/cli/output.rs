//! Files are replaced whole or not at all, and streams fail as they should.

use std::fs;
use std::process::Stdio;

use crate::{Scratch, assert_has};

#[test]
fn a_failed_asm_leaves_every_output_as_it_was() {
    let scratch = Scratch::new();
    for (text, arguments) in [
        ("nop\nmove r0, r1\n", "-o out.bin"),
        (".entry nowhere\nnop\n", "-o out.bin"),
        (".dvle\n.bytes 1\n", "-o out.bin"),
        ("mov r0, r1\n", "--pool descriptors=out.bin -o missing/code.bin"),
    ] {
        scratch.save("in.s", text).save("out.bin", "before");
        scratch.refusal(&format!("asm --isa pica200 in.s {arguments}"), 1);
        assert_eq!(scratch.read("out.bin"), b"before");
        assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 3, "a temporary file is left");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let scratch = Scratch::new();
    scratch.save("code.bin", vec![0; 1 << 16]);
    for format in ["text", "json"] {
        let mut command = scratch.command(&format!("disasm --isa words.isa --format {format} code.bin"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let scratch = Scratch::new();
    scratch.save("code.bin", [0; 4]).save("in.s", "word 1");
    for arguments in ["disasm --isa words.isa code.bin", "asm --isa words.isa in.s -o -", "completions bash", "--help"]
    {
        let output = scratch.command(arguments).stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_has(&String::from_utf8_lossy(&output.stderr), "cannot write the output");
    }
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let scratch = Scratch::new();
    scratch.save("real.bin", "before");
    fs::set_permissions(scratch.path("real.bin"), fs::Permissions::from_mode(0o750)).unwrap();
    symlink("real.bin", scratch.path("out.bin")).unwrap();
    scratch.assemble("words.isa", "word 1");
    assert_eq!(scratch.read("real.bin"), [1, 0, 0, 0]);
    assert_eq!(fs::metadata(scratch.path("real.bin")).unwrap().permissions().mode() & 0o777, 0o750);
}

#[test]
fn a_pool_is_not_dropped_unasked() {
    let scratch = Scratch::new();
    let description =
        "pool literals[4] : 16\nformat Load : 8 { 0-1 index; rest unused; text \"load {literals[index]}\" }";
    scratch.save("pool.isa", format!("{description}\ncode Load")).save("in.s", "load 258\nload 3\nload 258\n");
    assert_has(&scratch.refusal("asm --isa pool.isa in.s -o out.bin", 1), "`--pool literals=FILE` writes it");
    for (file, content) in [("pool.bin", &b"\x02\x01\x03\x00"[..]), ("pool.hex", b"0x0102\n0x0003\n")] {
        scratch.stdout(&format!("asm --isa pool.isa in.s -o out.bin --pool literals={file}"));
        assert_eq!((scratch.read("out.bin"), &*scratch.read(file)), (vec![0, 1, 0], content));
        assert_has(&scratch.stdout(&format!("disasm --isa pool.isa --pool literals={file} out.bin")), "load 258");
    }
    scratch.save("pool.bin", [0; 10]);
    assert_has(&scratch.refusal("disasm --isa pool.isa --pool literals=pool.bin out.bin", 1), "up to 4 entries");
}

#[cfg(unix)]
#[test]
fn no_output_replaces_an_input_or_another_output() {
    let scratch = Scratch::new();
    scratch.save("in.s", "word 1").save("root.isa", "use \"words.isa\"\npool table[2] : 8").save("old.bin", "before");
    std::os::unix::fs::symlink("words.isa", scratch.path("link")).unwrap();
    std::os::unix::fs::symlink("new.bin", scratch.path("dangling")).unwrap();
    fs::hard_link(scratch.path("in.s"), scratch.path("twin")).unwrap();
    let contents = || ["in.s", "root.isa", "words.isa", "old.bin"].map(|name| scratch.read(name));
    let before = contents();
    for (arguments, message) in [
        ("asm --isa root.isa in.s -o in.s", "overwrite the input in.s"),
        ("asm --isa root.isa in.s -o ./twin", "overwrite the input in.s"),
        ("asm --isa root.isa in.s -o root.isa", "overwrite the input root.isa"),
        ("asm --isa root.isa in.s -o link", "overwrite the input words.isa"),
        ("asm --isa root.isa in.s -o new.bin --pool table=in.s", "overwrite the input in.s"),
        ("asm --isa root.isa in.s -o new.bin --pool table=./new.bin", "two outputs"),
        ("asm --isa root.isa in.s -o new.bin --pool table=dangling", "two outputs"),
        ("asm --isa root.isa in.s -o old.bin --pool table=old.bin", "two outputs"),
        ("asm --isa root.isa in.s -o - --pool table=-", "two outputs"),
        ("gen root.isa -o root.isa", "overwrite the input root.isa"),
        ("gen root.isa -o words.isa", "overwrite the input words.isa"),
        ("gen root.isa -o link", "overwrite the input words.isa"),
    ] {
        assert_has(&scratch.refusal(arguments, 2), message);
    }
    let source = fs::File::open(scratch.path("in.s")).unwrap();
    assert_eq!(scratch.command("asm --isa root.isa - -o in.s").stdin(source).output().unwrap().status.code(), Some(2));
    assert_eq!((contents(), scratch.path("new.bin").exists()), (before, false));
    scratch.stdout("asm --isa root.isa in.s -o /dev/null --pool table=/dev/null");
}

/// The limit on a file's size ends the program by a signal, in the middle of its write.
#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_write_leaves_nothing_behind() {
    let scratch = Scratch::new();
    scratch.save("in.s", ".zero 100000").save("out.bin", "before");
    let script = "ulimit -c 0; ulimit -f 8; exec \"$0\" asm --isa words.isa in.s -o out.bin";
    let mut shell = std::process::Command::new("sh");
    assert!(
        !shell
            .args(["-c", script, env!("CARGO_BIN_EXE_isa")])
            .current_dir(scratch.path(""))
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_eq!((&*scratch.read("out.bin"), fs::read_dir(scratch.path("")).unwrap().count()), (&b"before"[..], 3));
}
