#!/usr/bin/env python3
"""Compares lifecycle-clangd's time to diagnostics after an edit, with the checks on and off."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import IO, Any

from measure import BenchmarkError, markdown_header
from plugin import CASES, ROOT, compiler_flags

# Indexing would compete with the edits for the processor.
CLANGD_CONFIG = "Index: {StandardLibrary: false}\n"


class Editor:
    """One file, open in a running server."""

    def __init__(self, requests: IO[bytes], replies: IO[bytes], source: Path) -> None:
        self._requests = requests
        self._replies = replies
        self._uri = source.as_uri()
        self._text = source.read_text("utf-8")
        self._version = 0
        self._send("initialize", {"capabilities": {}}, id=1)
        self._send("textDocument/didOpen", {"textDocument": {
            "uri": self._uri, "languageId": "cpp", "version": 0, "text": self._text}})
        self.findings = self._await_findings()

    def edit(self) -> float:
        """Changes the last line, and returns the seconds until its diagnostics come."""
        self._version += 1
        began = time.perf_counter()
        self._send("textDocument/didChange", {
            "textDocument": {"uri": self._uri, "version": self._version},
            "contentChanges": [{"text": f"{self._text}// {self._version}\n"}],
            "wantDiagnostics": True})
        self.findings = self._await_findings()
        return time.perf_counter() - began

    def _send(self, method: str, params: object, **more: object) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self._requests.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._requests.flush()

    def _receive(self) -> Any:
        header = self._replies.readline()
        if not header.startswith(b"Content-Length:"):
            raise BenchmarkError("the server has ended, or does not speak LSP")
        self._replies.readline()
        return json.loads(self._replies.read(int(header.split(b":")[1])))

    def _await_findings(self) -> int:
        while True:
            params = self._receive().get("params", {})
            if params.get("uri") == self._uri and params.get("version") == self._version:
                return sum(str(diagnostic.get("code")).startswith("lifecycle-")
                           for diagnostic in params["diagnostics"])


@contextmanager
def opened(server: Path, case: Path, checks: str) -> Iterator[Editor]:
    """Opens a copy of the case in a server of its own, in a project with these checks."""
    with tempfile.TemporaryDirectory() as name:
        project = Path(name).resolve()
        source = project / case.name
        source.write_bytes(case.read_bytes())
        (project / "compile_flags.txt").write_text("\n".join(compiler_flags(case)), "utf-8")
        (project / ".clang-tidy").write_text(f"Checks: '{checks}'\n", "utf-8")
        (project / ".clangd").write_text(CLANGD_CONFIG, "utf-8")
        with subprocess.Popen(
                [server.resolve(), "--background-index=false", "--pch-storage=memory"],
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                env={**os.environ, "XDG_CONFIG_HOME": name}) as process:
            assert process.stdin and process.stdout
            try:
                yield Editor(process.stdin, process.stdout, source)
            finally:
                process.kill()


def benchmark(server: Path, edits: int) -> None:
    """Prints one row for each case."""
    print(markdown_header("File", "Checks off", "Checks on", "Ratio"))
    for name, path in CASES.items():
        case = ROOT / "test/cases" / path
        with opened(server, case, "-*") as off, opened(server, case, "-*,lifecycle-*") as on:
            rounds = [(off.edit(), on.edit()) for _ in range(edits)]
            if off.findings or not on.findings:
                raise BenchmarkError(f"{path} should have findings only with the checks on")
        before, after = (1000 * median(times) for times in zip(*rounds))
        # Neighbouring edits meet the same load, so their ratio is steadier than either time.
        ratio = median(with_checks / without for without, with_checks in rounds)
        print(f"| {name} | {before:.1f} ms | {after:.1f} ms | {ratio:.3f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--edits", type=int, default=100, help="edits of each file in each server")
    parser.add_argument("--server", type=Path, default=ROOT / "build/bin/lifecycle-clangd",
                        help="the language server to run")
    options = parser.parse_args()
    if options.edits < 1:
        parser.error("--edits must be at least 1")
    if not options.server.is_file():
        parser.error(f"there is no server at {options.server}; run ./dev build")
    try:
        benchmark(options.server, options.edits)
    except (BenchmarkError, OSError) as error:
        sys.exit(f"{parser.prog}: {error}")


if __name__ == "__main__":
    main()
