#!/usr/bin/env python3
"""Holds the listing of a RISC-V C library against llvm-objdump, and assembles it back to the same code."""

import re
import sys

from common import LIBC, SCRATCH, isa_program, libc_text, measure

OBJDUMP = ["llvm-objdump", "-dz", "-j", ".text", "-M", "no-aliases", "--mattr=+m,+a,+f,+d,+c", "--no-show-raw-insn"]
JUMPS = {"jal", "beq", "bne", "blt", "bge", "bltu", "bgeu", "c.j", "c.beqz", "c.bnez"}


def read_reference(text: str) -> dict[int, str]:
    """Each instruction by its address, less the symbol that follows a target."""
    found = re.findall(r"^ *([0-9a-f]+):\s+(.*?)(?: <[^>]*>)?$", text, re.MULTILINE)
    return {int(address, 16): " ".join(instruction.split()) for address, instruction in found}


def read_listing(text: str) -> dict[int, str]:
    """Each instruction by its address, with a label replaced by the address of the line below it."""
    instructions: dict[int, str] = {}
    labels: dict[str, int] = {}
    waiting: list[str] = []
    for line in text.splitlines():
        if found := re.fullmatch(r"/\* *([0-9a-f]+) \*/ +(.*)", line):
            address = int(found[1], 16)
            instructions[address] = found[2]
            labels.update(dict.fromkeys(waiting, address))
            waiting.clear()
        elif line.endswith(":"):
            waiting.append(line[:-1])
    for address, instruction in instructions.items():
        start, _, target = instruction.rpartition(" ")
        if instruction.split()[0] in JUMPS and target in labels:
            instructions[address] = f"{start} {labels[target]:#x}"
    return instructions


def main() -> bool:
    code, isa = libc_text(), isa_program()
    reference, listing, again = SCRATCH / "libc.llvm", SCRATCH / "libc.s", SCRATCH / "libc.bin"
    measure([*OBJDUMP, LIBC], output=reference)
    measure([isa, "disasm", "--isa", "riscv", "--section", ".text", "--offsets", LIBC], output=listing)
    theirs, ours = read_reference(reference.read_text()), read_listing(listing.read_text())
    addresses = sorted(theirs.keys() | ours.keys())
    wrong = [address for address in addresses if theirs.get(address) != ours.get(address)]
    for address in wrong[:20]:
        print(f"{address:#x}: llvm-objdump has `{theirs.get(address)}`, isa has `{ours.get(address)}`")
    print(f"{len(addresses) - len(wrong)} of {len(addresses)} instructions agree with llvm-objdump")

    measure([isa, "asm", "--isa", "riscv", listing, "-o", again])
    is_same = again.read_bytes() == code
    print(f"the listing {'assembles' if is_same else 'does NOT assemble'} to the {len(code)} bytes of .text")
    return is_same and not wrong and len(addresses) >= len(code) // 4


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
