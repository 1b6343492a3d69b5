#![deny(deprecated)]

const MISFIT: isakit::Assembled = isakit::asm!("pica200", "
    mov r0, v0
    add r0, c1, c2
    jmpc cmp.x, nowhere
");
const WARNED: isakit::Assembled = isakit::asm!("pica200", "setemit 3");
const UNKNOWN: isakit::Assembled = isakit::asm!("pica", "end");
const NO_FILE: isakit::Assembled = isakit::asm!("pica200@newest", "end");

fn main() {
    isakit::asm!("end");
}
