#!/usr/bin/env python3
"""Holds the C header against the generated Rust, and against Mesa's disassemblers. See docs/performance.md.

usage: c_cost.py [SET...]    (all, if none is given)

CC names the C compiler. MESA_BIFROST and MESA_MIDGARD may name programs that list the file they are given.
"""

import os
import random
import struct
import sys
from pathlib import Path

from common import REPOSITORY, SCRATCH, isa_program, libc_text, measure

CORPUS = REPOSITORY / "tests/corpus"
CC = os.environ.get("CC", "gcc")
ITEMS = 1 << 14
# Each set's folder of the corpus, and whether work.c has a decoder for it.
SETS = {
    "pica200": ("pica200", True),
    "vp1": ("vp1", False),
    "midgard": ("midgard", True),
    "bifrost": ("bifrost-v7", True),
    "valhall": ("valhall", False),
    "riscv": ("", True),
}


def items(name: str, in_order: bool = False) -> list[bytes]:
    """Words, bundles or clauses: from the corpus, or the start of a C library. In order, branches keep their targets."""
    found: list[bytes] = []
    if name == "riscv":
        code, at = libc_text(), 0
        while len(found) < 4 * ITEMS:
            found.append(code[at : at + (4 if code[at] & 3 == 3 else 2)])
            at += len(found[-1])
        return found
    if name == "vp1":
        code = (CORPUS / "vp1/vectors.bin").read_bytes()
        return random.Random(1).choices([code[at : at + 4] for at in range(0, len(code), 4)], k=ITEMS)
    if name == "valhall":
        words = [int(line.split()[0], 16) for line in (CORPUS / "valhall-opcodes.tsv").read_text().splitlines()]
        return [word.to_bytes(8, "little") for word in random.Random(1).choices(words, k=ITEMS)]
    folder = CORPUS / SETS[name][0]
    for path in sorted([*folder.glob("*.bin"), *folder.glob("*.shbin")]):
        code = path.read_bytes()
        if path.suffix == ".shbin":
            block = 8 + 4 * struct.unpack_from("<I", code, 4)[0]
            code = code[block + struct.unpack_from("<I", code, block + 8)[0] :]
        rows = (line.split("\t") for line in path.with_suffix(".ops").read_text().splitlines())
        found += [code[int(offset) :][: int(size)] for offset, size, *_ in rows]
    return found * (ITEMS // len(found)) if in_order else random.Random(1).choices(found, k=ITEMS)


def instructions(program: Path, work: str, code: Path) -> tuple[int, bytes]:
    """What the function that does the work costs, and what the program prints."""
    profile, output = SCRATCH / "c.profile", SCRATCH / "c.output"
    options = ["--quiet", "--tool=callgrind", f"--toggle-collect=*work_*{work}", f"--callgrind-out-file={profile}"]
    measure(["valgrind", *options, program, work, code], output=output)
    total = next(line for line in profile.read_text().splitlines() if line.startswith("totals:"))
    return int(total.split()[1]), output.read_bytes()


def row(work: str, ours: float, against: str, theirs: float, unit: str, target: float) -> None:
    verdict = f"{target:g}" + ("" if ours / theirs <= target else ", **missed**")
    print(f"| {work} | {ours:.5g}{unit} | {against} | {theirs:.5g}{unit} | {ours / theirs:.2f} | {verdict} |", flush=True)


def compare(name: str) -> None:
    folder, has_decoder = SCRATCH / f"c-{name}", SETS[name][1]
    folder.mkdir(exist_ok=True)
    measure([isa_program(), "gen", name, "--lang", "c", "-o", folder / "set.h"])
    measure([isa_program(), "gen", name, "--runtime", "::isa_runtime", "-o", folder / "set.rs"])
    macros = [f"-D{name.upper()}", f"-DWORK_TEXT=work_{name}_text", *[f"-DWORK_DECODE=work_{name}_decode"] * has_decoder]
    build = measure([CC, "-O2", "-std=c99", *macros, f"-I{folder}", "benches/c/work.c", "-o", folder / "c"])
    os.environ["SET"] = str(folder / "set.rs")
    runtime = f"isa_runtime={SCRATCH}/libisa_runtime.rlib"
    measure(["rustc", "-O", "--edition=2024", f"--cfg={name}", "--extern", runtime, "benches/c/work.rs", "-o", folder / "rust"])
    drawn, code = items(name), folder / "code.bin"
    code.write_bytes(b"".join(drawn))
    for work in ["decode"] * has_decoder + ["text"]:
        (ours, printed), (theirs, expected) = (instructions(folder / program, work, code) for program in ("c", "rust"))
        if printed != expected or not ours or not theirs:
            sys.exit(f"error: C and Rust do not do the same {work} for {name}")
        row(f"{name} {work}", ours / len(drawn), "generated Rust", theirs / len(drawn), "", 1.2)
    if mesa := os.environ.get(f"MESA_{name.upper()}"):
        drawn = items(name, in_order=True) * 4
        if name == "midgard":
            # Mesa ends at the first stop tag, so each bundle gets the tag of the next.
            tags = [bundle[0] & 15 for bundle in drawn[1:]] + [1]
            drawn = [bytes([bundle[0] & 15 | tag << 4]) + bundle[1:] for bundle, tag in zip(drawn, tags)]
        code.write_bytes(b"".join(drawn))
        ours_time = min(measure([folder / "c", "text", code]).seconds for _ in range(3))
        row(f"{name} text, CPU time", ours_time, "Mesa", min(measure([mesa, code]).seconds for _ in range(3)), " s", 1)
    if name == "bifrost":
        row("Compiling that for bifrost, `-O2`", build.seconds, "limit", 10, " s", 1)
        options = ["-O2", "-std=c99", "-Wall", "-Wextra", "-DBIFROST_BUILDER_IMPLEMENTATION", "-x", "c", "-c"]
        build = measure([CC, *options, folder / "set.h", "-o", folder / "builder.o"])
        row("Compiling its program builder, `-O2 -Wall`", build.seconds, "limit", 10, " s", 1)


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(SETS):
        sys.exit(__doc__)
    measure(["rustc", "-O", "--edition=2024", "--crate-type=lib", "--crate-name=isa_runtime", "isa-runtime/src/lib.rs", "--out-dir", SCRATCH])
    print("| Work | C | Against | Its cost | Ratio | Target |\n|---|--:|---|--:|--:|---|")
    for each in sys.argv[1:] or SETS:
        compare(each)
