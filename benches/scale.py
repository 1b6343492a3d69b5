#!/usr/bin/env python3
"""Prints the time and peak memory of `isa disasm` and `isa survey` on 10 MB and 100 MB of RISC-V code."""

from common import SCRATCH, isa_program, libc_text, measure

if __name__ == "__main__":
    code, path = libc_text(), SCRATCH / "large.bin"
    print("| Command | Input | CPU time | Speed | Peak memory | Limit |\n|---|--:|--:|--:|--:|---|")
    for command in ("disasm", "survey"):
        for wanted in (10e6, 100e6):
            # Written in parts, as a child's peak memory starts from that of this process.
            with path.open("wb") as file:
                file.writelines([code] * round(wanted / len(code)))
            size = path.stat().st_size / 1e6
            seconds, peak = measure([isa_program(), command, "--isa", "riscv", "--input", "raw", path])
            limit = f"{2 * size + 50:.0f} MB" + ("" if peak <= 2 * size + 50 else ", **missed**")
            speed = f"{size / seconds:.1f} MB/s"
            print(f"| `isa {command}` | {size:.0f} MB | {seconds:.2f} s | {speed} | {peak:.0f} MB | {limit} |", flush=True)
    path.unlink()
