#!/usr/bin/env python3
"""Prints what it costs to check and build descriptions. See docs/performance.md.

usage: build_cost.py [check] [macro] [clean] [checked-in] [large] [large-release]    (all, if none is given)
"""

import os
import random
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from common import REPOSITORY, SCRATCH, Usage, isa_program, measure

ISAKIT = f'isakit = {{ path = "{REPOSITORY.as_posix()}" }}'
YARDSTICK = """pest = "2"
pest_derive = "2"
syn = "3"
quote = "1"
proc-macro2 = "1"
heck = "0.5"
annotate-snippets = "0.12"
"""


def row(work: str, ours: float, against: str, theirs: float, unit: str, target: float | None) -> None:
    ratio = ours / theirs
    verdict = "" if target is None else f"{target:g}" + ("" if ratio <= target else ", **missed**")
    print(f"| {work} | {ours:.4g} {unit} | {against} | {theirs:.4g} {unit} | {ratio:.2f} | {verdict} |", flush=True)


def large_description(rows: int, formats: int) -> str:
    """A CPU-like set: formats of two to four registers and an immediate, and opcodes in two parts."""
    seeded = random.Random(1)
    lines = ["enum Reg : 4 {", '    0-14 => general | "r{}"', '    15 => stack | "sp"', "}"]
    for index in range(formats):
        registers, suffix = seeded.randint(2, 4), seeded.choice(["", ".w", ".x", ".h"])
        fields = [f"+4 r{each} Reg" for each in range(registers)]
        fields.append(f"+{17 - 4 * registers} imm{seeded.choice([' signed', '', ' * 4'])}")
        seeded.shuffle(fields)
        operands = ", ".join(f"{{r{each}}}" for each in range(registers))
        immediate = seeded.choice(["{imm}", "#{imm:#x}", "[{imm}]"])
        lines += [f"/// Format {index}.", f"format F{index} : 32 {{", *(f"    {field}" for field in fields)]
        lines += [f'    text "{{name}}{suffix} {operands}, {immediate}"', "}"]
    lines += ["enum Instruction : 32 {", "    25-31 | 17-24 => name | format"]
    for index, opcode in enumerate(sorted(seeded.sample(range(1 << 15), rows))):
        lines.append(f"    {opcode >> 8} | {opcode & 255} => op{index} | F{index % formats}  /// Operation {index}.")
    return "\n".join([*lines, "}", "code Instruction", ""])


def written(rows: int) -> Path:
    path = SCRATCH / f"rows-{rows}.isa"
    path.write_text(large_description(rows, 300))
    return path


def crate(name: str, dependencies: str, source: str) -> Path:
    folder = SCRATCH / name
    (folder / "src").mkdir(parents=True, exist_ok=True)
    package = f'[package]\nname = "{name}"\nversion = "0.0.0"\nedition = "2024"\n'
    (folder / "Cargo.toml").write_text(f"{package}[workspace]\n[dependencies]\n{dependencies}\n")
    (folder / "src/lib.rs").write_text(source)
    measure(["cargo", "fetch"], folder)
    return folder


def build(folder: Path, *arguments: str) -> Usage:
    # As for a dependency, which is how disarm64 is built.
    os.environ["CARGO_INCREMENTAL"] = "0"
    return measure(["cargo", "build", "--target-dir", "target", *arguments], folder)


def macro_call(description: Path) -> str:
    return f'isakit::isa!(pub mod set = "{description.as_posix()}");'


def check() -> None:
    def seconds(path: Path) -> float:
        return min(measure([isa_program(), "check", path]).seconds for _ in range(3))

    row("`isa check` on Bifrost, all revisions", seconds(REPOSITORY / "isa/bifrost.isa"), "limit", 0.1, "s", 1)
    small = seconds(written(3_000))
    row("`isa check` on 3,000 rows", small, "limit", 1, "s", 1)
    row("`isa check` on 30,000 rows", seconds(written(30_000)), "3,000 rows", small, "s", 15)


def clean_seconds(name: str, dependencies: str, source: str) -> float:
    folder = crate(name, dependencies, source)
    shutil.rmtree(folder / "target", ignore_errors=True)
    return build(folder).seconds


def chipi_seconds() -> float:
    source = f'chipi_macros::isa!("{(REPOSITORY / "benches/pica200.chipi").as_posix()}");'
    return clean_seconds("chipi-user", 'chipi-macros = "=1.0.1"', source)


def clean() -> None:
    ours = clean_seconds("user", ISAKIT, macro_call(REPOSITORY / "isa/pica200.isa"))
    work = "Clean debug build with `isa!` on PICA200"
    row(work, ours, "yardstick", clean_seconds("yardstick", YARDSTICK, ""), "s", 1.25)
    row(work, ours, "chipi", chipi_seconds(), "s", None)


def checked_in() -> None:
    generated = SCRATCH / "pica200.rs"
    measure([isa_program(), "gen", "pica200", "--runtime", "::isa_runtime", "-o", generated])
    runtime = f'isa-runtime = {{ path = "{(REPOSITORY / "isa-runtime").as_posix()}" }}'
    ours = clean_seconds("checked-in", runtime, generated.read_text())
    row("Clean debug build with checked-in PICA200", ours, "chipi", chipi_seconds(), "s", 1)


def alone(description: Path, *arguments: str) -> Usage:
    """Builds a crate that has only that description, after its dependencies."""
    build(crate("user", ISAKIT, ""), *arguments)
    return build(crate("user", ISAKIT, macro_call(description)), *arguments)


def macro() -> None:
    bifrost = REPOSITORY / "isa/bifrost.isa"
    build(crate("user", ISAKIT, ""))
    # What is configured out inside the expansion is still generated, handed to rustc and parsed.
    folder = crate("user", ISAKIT, macro_call(bifrost).replace("pub mod", "#[cfg(any())] pub mod"))
    row("`isa!` on Bifrost, unoptimised", build(folder).seconds, "limit", 2, "s", 1)
    row("Debug build of Bifrost, `isa!` included", alone(bifrost).seconds, "PICA200", alone(bifrost.with_stem("pica200")).seconds, "s", None)


def large(profile: str) -> None:
    ours = alone(written(3_000), "--profile", profile)
    folder = crate("aarch64", 'disarm64 = "0.2"', "")
    if not (folder / "target" / profile.replace("dev", "debug")).exists():
        build(folder, "--profile", profile, *(f"--package={name}" for name in dependencies_of(folder, "disarm64")))
    measure(["cargo", "clean", "--target-dir", "target", "--profile", profile, "--package", "disarm64"], folder)
    theirs = build(folder, "--profile", profile, "--package", "disarm64")
    row(f"Build of 3,000 rows, {profile}", ours.seconds, "disarm64", theirs.seconds, "s", 1)
    row("Its peak memory", ours.megabytes, "disarm64", theirs.megabytes, "MB", 1)


def dependencies_of(folder: Path, package: str) -> list[str]:
    tree = SCRATCH / "tree.txt"
    measure(["cargo", "tree", "--package", package, "--depth=1", "--edges=normal", "--prefix=none"], folder, tree)
    return ["@".join(line.split()[:2]).replace("@v", "@") for line in tree.read_text().splitlines()[1:]]


PARTS: dict[str, Callable[[], None]] = {
    "check": check,
    "clean": clean,
    "checked-in": checked_in,
    "macro": macro,
    "large": lambda: large("dev"),
    "large-release": lambda: large("release"),
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(__doc__)
    print("| Work | isakit | Against | Its cost | Ratio | Target |\n|---|--:|---|--:|--:|---|")
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
