"""Lints a scratch copy of a project with one seed at a time, and keeps what was parsed.

A work directory holds:

    project/     the copy, made afresh by each run, as a killed one may have left a seed in it
    cache/       the cache of the unchanged project
    seeds/KEY/   a seed's cache, and whether the project compiles with it
"""

import argparse
import fcntl
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from findings import Finding, read_findings
from ledger import Entry, read_ledger
from measure import BenchmarkError, output_of
from sample import BYTES, Seed, own_files
from tool import CHECKS, CLEAN_OR_FINDINGS

DEFAULT_CACHE = ".lifecycle-tidy-cache"
LOCK = ".seed-lock"


@dataclass(frozen=True)
class Report:
    """What one run said. A runner without --dump has no ledger."""

    findings: list[Finding]
    ledger: list[Entry] | None


@contextmanager
def work_directory(kept: Path | None, project: Path) -> Iterator[Path]:
    """Yields the directory to keep, or a temporary one, for this run alone."""
    if kept is None:
        with tempfile.TemporaryDirectory() as temporary:
            yield Path(temporary).resolve()
        return
    kept, project = kept.resolve(), project.resolve()
    if kept.is_relative_to(project) or project.is_relative_to(kept):
        raise BenchmarkError("neither of --work and the project may be inside the other")
    # Each run deletes files there, so they must be this script's own.
    if kept.exists() and not (kept / LOCK).exists() and (kept.is_file() or any(kept.iterdir())):
        raise BenchmarkError(f"--work must be new, empty or from an earlier run: {kept}")
    kept.mkdir(parents=True, exist_ok=True)
    with open(kept / LOCK, "w", encoding="utf-8") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            print(f"waiting for another run in {kept}", file=sys.stderr)
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield kept


def _share(source: str, target: str) -> None:
    if not os.path.exists(target):
        try:
            os.link(source, target)
        except OSError:
            shutil.copy2(source, target)


def _merge_cache(source: Path, target: Path) -> None:
    """Adds the entries that the target lacks. They never change, so links will do."""
    if source.is_dir():
        shutil.copytree(source, target, copy_function=_share, dirs_exist_ok=True,
                        ignore=shutil.ignore_patterns("verdicts-*"))


class Copy:
    """A scratch copy of a project, with a full cache and the report on it."""

    def __init__(self, options: argparse.Namespace, work: Path) -> None:
        self._work = work
        self.root = work / "project"
        original = options.project.resolve()
        try:
            build = self.root / options.build.resolve().relative_to(original)
            database = (options.build / "compile_commands.json").read_text("utf-8")
        except (OSError, ValueError) as error:
            raise BenchmarkError(f"-p must name a build directory in the project: {error}")
        if self.root.exists():
            shutil.rmtree(self.root)
        shutil.copytree(original, self.root, symlinks=True,
                        ignore=shutil.ignore_patterns(".git", DEFAULT_CACHE))
        (self.root / ".git").mkdir()
        moved = database.replace(str(original), str(self.root))
        (build / "compile_commands.json").write_text(moved, "utf-8")
        sources = {Path(entry["directory"], entry["file"]).resolve() for entry in json.loads(moved)}
        self.files = own_files(self.root, build, sources)
        # Whether a seed compiles is known only for these flags and these sources.
        self._state = hashlib.sha1(database.encode())
        for file in self.files:
            self._state.update(file.read_bytes())

        runner = str(options.runner.resolve())
        self._command = [runner, "-p", str(build), f"-j{options.jobs}", f"--checks={CHECKS}"]
        self._ledger = work / "ledger.tsv" if "--dump" in output_of([runner, "--help"]) else None
        self._cache = work / "cache"
        _merge_cache(options.build / DEFAULT_CACHE, self._cache)
        first = self._run(self._cache, *self._dump())
        if first.returncode not in CLEAN_OR_FINDINGS:
            raise BenchmarkError(f"the project cannot be linted as it is:\n{first.stderr}")
        self.unchanged = self._read(first)

    def lint_with(self, seed: Seed) -> Report | None:
        """Returns the report on the seeded project, or None if that does not compile."""
        broken = self._home(seed) / "does-not-compile"
        if broken.exists():
            return None
        run = self._run_with(seed, seed.site.replacement, *self._dump())
        if run is None:
            broken.touch()
            return None
        return self._read(run)

    def compiles_line(self, seed: Seed) -> bool:
        """Tells whether the build compiles the seed's line, by putting an error there."""
        yes, no = self._home(seed) / "line-is-compiled", self._home(seed) / "line-is-not-compiled"
        if not yes.exists() and not no.exists():
            # A shard only parses, which spares judging the program again.
            (no if self._run_with(seed, "@", "--shard=1/1") else yes).touch()
        return yes.exists()

    def _home(self, seed: Seed) -> Path:
        key = self._state.copy()
        key.update(seed.name.encode() + seed.file_with(seed.site.replacement))
        home = self._work / "seeds" / key.hexdigest()[:16]
        home.mkdir(parents=True, exist_ok=True)
        return home

    def _dump(self) -> list[str]:
        return [f"--output={self._ledger}", "--dump=ledger"] if self._ledger else []

    def _run(self, cache: Path, *more: str) -> subprocess.CompletedProcess[str]:
        if self._ledger:
            self._ledger.unlink(missing_ok=True)
        return subprocess.run([*self._command, f"--cache-dir={cache}", *more], cwd=self.root,
                              capture_output=True, check=False, text=True, errors="replace")

    def _run_with(self, seed: Seed, replacement: str,
                  *more: str) -> subprocess.CompletedProcess[str] | None:
        """Runs with one site replaced, and returns None if a file then does not parse."""
        # A cache of its own, or the seeded files would push each other and the originals out.
        cache = self._home(seed) / "cache"
        _merge_cache(self._cache, cache)
        file = self.root / seed.file
        file.write_bytes(seed.file_with(replacement))
        try:
            run = self._run(cache, *more)
        finally:
            file.write_bytes(seed.text.encode(BYTES))
        if run.returncode in CLEAN_OR_FINDINGS:
            return run
        if run.returncode == 2 and "did not parse" in run.stderr:
            return None
        raise BenchmarkError(
            f"the runner exited with {run.returncode} on {seed.name}:\n{run.stderr}")

    def _read(self, run: subprocess.CompletedProcess[str]) -> Report:
        findings = read_findings(run.stdout.replace(f"{self.root}/", ""))
        if self._ledger is None:
            return Report(findings, None)
        if not self._ledger.exists():
            raise BenchmarkError(f"the runner wrote no ledger:\n{run.stderr}")
        return Report(findings, read_ledger(self._ledger.read_text("utf-8", "replace"), self.root))
