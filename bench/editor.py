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
CLANGD_CONFIG = """Index: {StandardLibrary: false}
Diagnostics: {ClangTidy: {Remove: [%s]}}
"""


class Editor:
    """One file, open in a running server."""

    def __init__(self, requests: IO[bytes], replies: IO[bytes], source: Path) -> None:
        self._requests = requests
        self._replies = replies
        self._uri = source.as_uri()
        self._text = source.read_text("utf-8")
        self._version = 0
        self._send("initialize", {"capabilities": {"window": {"workDoneProgress": True}}}, id=1)
        self._send("textDocument/didOpen", {"textDocument": {
            "uri": self._uri, "languageId": "cpp", "version": 0, "text": self._text}})
        self.findings = 0
        self._is_judged = False
        self._await_diagnostics()

    def edit(self) -> float:
        """Changes the last line, and returns the seconds until its diagnostics come."""
        self._version += 1
        began = time.perf_counter()
        self._send("textDocument/didChange", {
            "textDocument": {"uri": self._uri, "version": self._version},
            "contentChanges": [{"text": f"{self._text}// {self._version}\n"}],
            "wantDiagnostics": True})
        self._is_judged = False
        self._await_diagnostics()
        return time.perf_counter() - began

    def settle(self) -> float:
        """Returns the further seconds until the whole project's verdict comes."""
        began = time.perf_counter()
        while not self._is_judged:
            self._receive()
        return time.perf_counter() - began

    def _send(self, method: str, params: object, **more: object) -> None:
        self._write({"method": method, "params": params, **more})

    def _write(self, message: dict[str, object]) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._requests.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._requests.flush()

    def _receive(self) -> Any:
        """Returns the parameters of the next message."""
        header = self._replies.readline()
        if not header.startswith(b"Content-Length:"):
            raise BenchmarkError("the server has ended, or does not speak LSP")
        self._replies.readline()
        message = json.loads(self._replies.read(int(header.split(b":")[1])))
        params = message.get("params", {})
        if message.get("method") == "window/workDoneProgress/create":
            self._write({"id": message["id"], "result": None})
        elif str(params.get("token")).startswith("lifecycle-tidy"):
            self._is_judged = params["value"]["kind"] == "end"
        elif params.get("uri") == self._uri:
            self.findings = sum(str(diagnostic.get("code")).startswith("lifecycle-")
                                for diagnostic in params["diagnostics"])
        return params

    def _await_diagnostics(self) -> None:
        while self._receive().get("version") != self._version:
            pass


@contextmanager
def opened(server: Path, source: Path, removed: str, flags: list[str]) -> Iterator[Editor]:
    """Opens the source in a server of its own, without the removed checks."""
    with tempfile.TemporaryDirectory() as name:
        Path(name, "clangd").mkdir()
        Path(name, "clangd/config.yaml").write_text(CLANGD_CONFIG % removed, "utf-8")
        with subprocess.Popen(
                [server.resolve(), "--background-index=false", "--pch-storage=memory", *flags],
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                env={**os.environ, "XDG_CONFIG_HOME": name}) as process:
            assert process.stdin and process.stdout
            try:
                yield Editor(process.stdin, process.stdout, source)
            finally:
                process.kill()


def print_row(name: str, source: Path, options: argparse.Namespace) -> None:
    flags = [f"--compile-commands-dir={options.path.resolve()}"] if options.path else []
    with opened(options.server, source, "lifecycle-*", flags) as off, \
            opened(options.server, source, "", flags) as on:

        def settle() -> float:
            return on.settle() if options.path else 0

        settle()
        rounds = [(off.edit(), on.edit(), settle()) for _ in range(options.edits)]
        if off.findings or not (on.findings or options.path):
            raise BenchmarkError(f"{source} should have findings only with the checks on")
    before, after, more = (1000 * median(times) for times in zip(*rounds))
    # Neighbouring edits meet the same load, so their ratio is steadier than either time.
    ratio = median(with_checks / without for without, with_checks, _ in rounds)
    print(f"| {name} | {before:.1f} ms | {after:.1f} ms | {ratio:.3f} | {after + more:.0f} ms |",
          flush=True)


def enables_checks(source: Path) -> bool:
    """Without them no verdict would ever come."""
    configs = (folder / ".clang-tidy" for folder in source.resolve().parents)
    return any(b"lifecycle-" in config.read_bytes() for config in configs if config.is_file())


def benchmark(options: argparse.Namespace) -> None:
    """Prints one row for the named file, or else for each case."""
    print(markdown_header("File", "Checks off", "Checks on", "Ratio", "Until the verdict"))
    if options.file:
        print_row(options.file.name, options.file.resolve(), options)
        return
    for name, path in CASES.items():
        case = ROOT / "test/cases" / path
        with tempfile.TemporaryDirectory() as project:
            source = Path(project).resolve() / case.name
            source.write_bytes(case.read_bytes())
            Path(project, "compile_flags.txt").write_text("\n".join(compiler_flags(case)), "utf-8")
            Path(project, ".clang-tidy").write_text("Checks: '-*,lifecycle-*'", "utf-8")
            print_row(name, source, options)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--edits", type=int, default=100, help="edits of each file in each server")
    parser.add_argument("--server", type=Path, default=ROOT / "build/bin/lifecycle-clangd",
                        help="the language server to run")
    parser.add_argument("-p", dest="path", type=Path, help="the build directory of a project")
    parser.add_argument("--file", type=Path, help="the source of that project to edit")
    options = parser.parse_args()
    if bool(options.path) != bool(options.file):
        parser.error("-p and --file go together")
    if options.file and not enables_checks(options.file):
        parser.error(f"no .clang-tidy enables the lifecycle checks for {options.file}")
    if options.edits < 1:
        parser.error("--edits must be at least 1")
    if not options.server.is_file():
        parser.error(f"there is no server at {options.server}; run ./dev build")
    try:
        benchmark(options)
    except (BenchmarkError, OSError) as error:
        sys.exit(f"{parser.prog}: {error}")


if __name__ == "__main__":
    main()
