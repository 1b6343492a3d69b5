"""What the scripts in this folder share."""

import functools
import os
import struct
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

REPOSITORY = Path(__file__).resolve().parent.parent
SCRATCH = REPOSITORY / "benches/target/scripts"
SCRATCH.mkdir(parents=True, exist_ok=True)
LIBC = Path(os.environ.get("RISCV_LIBC", "/usr/riscv64-linux-gnu/lib/libc.so.6"))


class Usage(NamedTuple):
    """The CPU time of a process and its children, and the peak memory of the largest."""

    seconds: float
    megabytes: float


def measure(command: Sequence[str | Path], folder: Path = REPOSITORY, output: Path = Path(os.devnull)) -> Usage:
    """Runs a command that must succeed."""
    with output.open("wb") as stdout, tempfile.TemporaryFile() as stderr:
        try:
            process = subprocess.Popen(command, cwd=folder, stdout=stdout, stderr=stderr)
        except OSError as error:
            sys.exit(f"error: {error}")
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            stderr.seek(0)
            sys.exit(f"error: `{' '.join(map(str, command))}` failed:\n{stderr.read().decode(errors='replace')}")
    return Usage(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)


@functools.cache
def isa_program() -> Path:
    """What `ISA` names, or else a release build."""
    if "ISA" in os.environ:
        return Path(os.environ["ISA"]).resolve()
    measure(["cargo", "build", "--release", "--package", "isa-cli", "--target-dir", "target"])
    return REPOSITORY / "target/release/isa"


def libc_text() -> bytes:
    """The `.text` section of the RISC-V C library, a little-endian ELF64 file."""
    if not LIBC.is_file():
        sys.exit(f"error: there is no {LIBC}; install libc6-riscv64-cross, or set RISCV_LIBC")
    elf = LIBC.read_bytes()
    table, stride, count, names = struct.unpack_from("<Q10xHHH", elf, 0x28)
    sections = [struct.unpack_from("<I20xQQ", elf, table + stride * index) for index in range(count)]
    for name, offset, size in sections:
        if elf.startswith(b".text\0", sections[names][1] + name):
            return elf[offset : offset + size]
    sys.exit(f"error: {LIBC} has no .text")
