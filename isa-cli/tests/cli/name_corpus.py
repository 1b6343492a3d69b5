"""Names each instruction of the corpus from the JSON model in argv[1], and prints how many there were."""

import json
import struct
import sys
from collections.abc import Iterator
from pathlib import Path


def pica200() -> Iterator[tuple[int, str]]:
    for path in Path("pica200").glob("*.shbin"):
        data = path.read_bytes()
        block = 8 + 4 * struct.unpack_from("<I", data, 4)[0]
        code = block + struct.unpack_from("<I", data, block + 8)[0]
        for offset, _, name in map(str.split, path.with_suffix(".ops").read_text().splitlines()):
            yield struct.unpack_from("<I", data, code + int(offset))[0], name


def valhall() -> Iterator[tuple[int, str]]:
    for word, text, *_ in map(str.split, Path("valhall-opcodes.tsv").read_text().splitlines()):
        yield int(word, 16), text


model = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
rows = [row for row in model["instructions"] if row["table"] in model["code"] and row["mode"] != "also"]
words = list({"pica200": pica200, "valhall": valhall}[model["name"]]())
for word, expected in words:
    name = next(row["mnemonic"] for row in rows for each in row["patterns"] if word & int(each["mask"], 16) == int(each["value"], 16))
    # Valhall's modifiers follow the name.
    assert f"{expected}.".startswith(f"{name}."), f"{word:#x} is {expected}, not {name}"
print(len(words))
