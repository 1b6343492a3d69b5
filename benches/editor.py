#!/usr/bin/env python3
"""Times `isa lsp` from an edit to its messages, beside `isa check` of the default revision.

    benches/editor.py target/release/isa isa/bifrost.isa@hardware isa/bifrost/fma.isa

Each edit adds a remark and no mistake, so that the whole compile runs, tests too.
"""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

ROUNDS = 31


def main(program: str, description: str, file: str) -> None:
    server = subprocess.Popen([program, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    source, sink = server.stdout, server.stdin
    assert source and sink

    def send(method: str, params: Any, **more: int) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        sink.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        sink.flush()

    def receive() -> Any:
        length = int(source.readline().split(b":")[1])
        source.readline()
        return json.loads(source.read(length))

    def ask(method: str, params: Any) -> None:
        send(method, params, id=1)
        while "id" not in receive():
            pass

    uri, text = Path(file).resolve().as_uri(), Path(file).read_text()
    ask("initialize", {"capabilities": {}})
    send("initialized", {})
    send("textDocument/didOpen", {"textDocument": {"uri": uri, "languageId": "isa", "version": 0, "text": text}})
    times: dict[str, list[float]] = {"isa check": [], "isa lsp": []}
    for version in range(1, ROUNDS + 1):
        # A hover waits for the other revisions, which would otherwise share the processor with `isa check`.
        ask("textDocument/hover", {"textDocument": {"uri": uri}, "position": {"line": 0, "character": 0}})
        start = time.perf_counter()
        subprocess.run([program, "check", description], check=True, stdout=subprocess.DEVNULL)
        middle = time.perf_counter()
        change = {"text": f"{text}// {version}\n"}
        send("textDocument/didChange", {"textDocument": {"uri": uri, "version": version}, "contentChanges": [change]})
        while receive()["params"].get("version") != version:
            pass
        times["isa check"].append(middle - start)
        times["isa lsp"].append(time.perf_counter() - middle)
    ask("shutdown", None)
    send("exit", None)
    assert server.wait() == 0
    for name, seconds in times.items():
        print(f"{name}: median {1000 * statistics.median(seconds):.1f} ms, least {1000 * min(seconds):.1f} ms")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
