"""Runs the runner on other people's code, from several threads, and outlives its failures."""

import os
import signal
import subprocess
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sarif import Log, read_log
from tool import CLEAN_OR_FINDINGS

# The runner survives this, and with --no-build may even pass.
_PARSER_CRASH = "error: the parser crashed"


@dataclass(frozen=True)
class Outcome:
    """What one run said. That of a failed run is not to be compared with the labels."""

    log: Log | None
    seconds: float
    failure: str


def _kill(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)


def _failure(status: int, messages: str, log: Log | None) -> str:
    if status < 0:
        return f"crashed: {signal.strsignal(-status)}"
    if status not in CLEAN_OR_FINDINGS:
        last_line = messages.strip().rpartition("\n")[2]
        return f"exit {status}: {last_line}"
    if _PARSER_CRASH in messages:
        return "the parser crashed"
    return "" if log else "no report"


class Linter:
    """A command, and those of its runs that are under way."""

    def __init__(self, command: list[str], timeout: float) -> None:
        self._command, self._timeout = command, timeout
        self._lock = threading.Lock()
        self._running: set[subprocess.Popen[bytes]] = set()
        self._stopped = False

    def lint(self, root: Path, cache: Path, *arguments: str) -> Outcome:
        """Lints a project, and leaves the report and the messages beside its root."""
        report, messages = root.parent / "report.sarif", root.parent / "messages.txt"
        report.unlink(missing_ok=True)
        command = [*self._command, f"--cache-dir={cache}", "--format=sarif", f"--output={report}",
                   *arguments]
        began = time.perf_counter()
        status = self._run(command, root, messages)
        seconds, log = time.perf_counter() - began, read_log(report)
        failure = (f"still running after {self._timeout:g} s" if status is None
                   else _failure(status, messages.read_text("utf-8", "replace"), log))
        return Outcome(log, seconds, failure and f"{failure} (see {messages})")

    def stop(self) -> None:
        """Ends the runs under way, and refuses new ones."""
        with self._lock:
            self._stopped = True
            for process in self._running:
                _kill(process)

    def _run(self, command: list[str], root: Path, messages: Path) -> int | None:
        with self._lock, messages.open("wb") as output:
            if self._stopped:
                return None
            # In a group of its own, so that its parsers can be killed with it.
            process = subprocess.Popen(command, cwd=root, stdin=subprocess.DEVNULL, stdout=output,
                                       stderr=output, process_group=0)
            self._running.add(process)
        try:
            return process.wait(self._timeout)
        except subprocess.TimeoutExpired:
            _kill(process)
            process.wait()
            return None
        finally:
            with self._lock:
                self._running.remove(process)
