"""Lints a scratch copy of a project with one seed at a time, and keeps what was parsed.

A project's work directory holds:

    project/     the copy, made afresh by each run, as a killed one may have left a seed in it
    build/       the copy of a build directory that is outside the project
    cache/       the cache of the unchanged project
    seeds/KEY/   a seed's cache, and whether the runner reads its line
"""

import argparse
import fcntl
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from findings import Finding, read_findings
from ledger import Entry, read_ledger
from measure import BenchmarkError, output_of
from sample import BYTES, Seed, own_files
from tool import CHECKS, CLEAN_OR_FINDINGS, CLOSING_LINE

DEFAULT_CACHE = ".lifecycle-tidy-cache"
DATABASE = "compile_commands.json"
LOCK = ".seed-lock"
_NOT_COPIED = shutil.ignore_patterns(".git", DEFAULT_CACHE, "*.o", "*.a", "*.so", "*.so.*")

Process = subprocess.CompletedProcess[str]


@dataclass(frozen=True)
class Project:
    """A clone, and the directory of its database, if that is to be used."""

    root: Path
    build: Path | None

    @property
    def name(self) -> str:
        """That of its directory: OWNER+NAME in the corpus."""
        return self.root.resolve().name


@dataclass(frozen=True)
class Report:
    """What one run said. A runner without --dump has no ledger."""

    findings: list[Finding]
    ledger: list[Entry] | None


@contextmanager
def work_directory(kept: Path | None, projects: Sequence[Project]) -> Iterator[Path]:
    """Yields the directory to keep, or a temporary one, for this run alone."""
    if kept is None:
        with tempfile.TemporaryDirectory() as temporary:
            yield Path(temporary).resolve()
        return
    kept = kept.resolve()
    for path in (path.resolve() for project in projects
                 for path in (project.root, project.build) if path):
        if kept.is_relative_to(path) or path.is_relative_to(kept):
            raise BenchmarkError(f"neither of --work and {path} may be inside the other")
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
        shutil.copytree(source, target, copy_function=_share, dirs_exist_ok=True)


def _copy_tree(source: Path, target: Path) -> None:
    if target.exists():
        shutil.rmtree(target)
    try:
        shutil.copytree(source, target, symlinks=True, ignore=_NOT_COPIED,
                        copy_function=shutil.copyfile)
    except OSError as error:
        raise BenchmarkError(f"cannot copy {source}: {error}") from error


def _copy_index(source: Path, target: Path) -> None:
    """Makes a repository without history, by which a tracked file is not taken for ignored."""
    target.mkdir()
    if (source / "index").is_file():
        (target / "objects").mkdir()
        (target / "refs").mkdir()
        (target / "HEAD").write_text("ref: refs/heads/main\n", "utf-8")
        shutil.copyfile(source / "index", target / "index")


def _copy_database(original: Path, build: Path, root: Path) -> Path:
    """Returns a build directory whose database names the files of the copy at the root."""
    try:
        database = (build / DATABASE).read_text("utf-8")
    except OSError as error:
        raise BenchmarkError(f"cannot read {build / DATABASE}: {error.strerror}") from error
    if build.resolve().is_relative_to(original.resolve()):
        copy = root / build.resolve().relative_to(original.resolve())
    else:
        copy = root.with_name("build")
        _copy_tree(build, copy)
    moves = {spelling: str(new) for old, new in ((build, copy), (original, root))
             for spelling in (os.path.abspath(old), str(old.resolve()))}
    paths = "|".join(re.escape(path) for path in sorted(moves, key=len, reverse=True))
    database = re.sub(rf"(?:{paths})(?![\w.+-])", lambda path: moves[path[0]], database)
    if str(root) not in database and not copy.is_relative_to(root):
        raise BenchmarkError(f"{build / DATABASE} names no file of {original}")
    # It may be a link to the original.
    (copy / DATABASE).unlink()
    (copy / DATABASE).write_text(database, "utf-8")
    return copy


def _cache_hits(run: Process) -> int:
    lines = CLOSING_LINE.findall(run.stderr)
    if not lines:
        raise BenchmarkError(f"the runner printed no closing line:\n{run.stderr}")
    return int(lines[-1][-1])


class Copy:
    """A scratch copy of a project, with a full cache and the report on it."""

    def __init__(self, options: argparse.Namespace, project: Project, work: Path) -> None:
        self._work = work
        self.root = work / "project"
        _copy_tree(project.root, self.root)
        _copy_index(project.root / ".git", self.root / ".git")
        self.files = own_files(self.root)
        runner = str(options.runner.resolve())
        self._command = [runner, f"-j{options.jobs}", f"--checks={CHECKS}"]
        # Whether a line is read is known only for these flags and these sources.
        self._state = hashlib.sha1()
        if project.build:
            build = _copy_database(project.root, project.build, self.root)
            self._command += ["-p", str(build)]
            self._state.update((build / DATABASE).read_bytes())
            if build != self.root:
                self.files = [file for file in self.files if not file.is_relative_to(build)]
        else:
            self._command.append("--no-build")
        for file in self.files:
            self._state.update(file.read_bytes())

        self._ledger = work / "ledger.tsv" if "ledger" in output_of([runner, "--help"]) else None
        self._cache = work / "cache"
        first = self._run(self._cache, *self._dump())
        if first.returncode not in CLEAN_OR_FINDINGS:
            raise BenchmarkError(f"it cannot be linted as it is:\n{first.stderr}")
        self.unchanged = self._read(first)
        self._unread_files: set[str] = set()
        self._warm_hits = _cache_hits(self._run(self._cache))
        self._read_whole = None if project.build else self._count_read_whole(self._cache)

    def lint_with(self, seed: Seed) -> Report | None:
        """Returns the report on the seeded project, or None if that does not compile."""
        if seed.file in self._unread_files:
            return self.unchanged
        home = self._home(seed)
        if (home / "does-not-compile").exists():
            return None
        run = self._run_with(seed, seed.site.replacement, *self._dump())
        if run is None:
            (home / "does-not-compile").touch()
            return None
        # Only the first run with a seed misses the cache.
        if _cache_hits(run) < self._warm_hits:
            (home / "file-is-read").touch()
        return self._read(run)

    def reads_line(self, seed: Seed) -> bool:
        """Tells, after lint_with(), whether the runner parses the seed's line.

        Under an #if that takes a second parse, with an error on the line.
        """
        home = self._home(seed)
        if not (home / "file-is-read").exists():
            self._unread_files.add(seed.file)
            return False
        if not seed.is_conditional:
            return True
        yes, no = home / "line-is-read", home / "line-is-not-read"
        if not yes.exists() and not no.exists():
            (no if self._run_with(seed, "@") else yes).touch()
        return yes.exists()

    def _home(self, seed: Seed) -> Path:
        key = self._state.copy()
        key.update(seed.name.encode() + seed.file_with(seed.site.replacement))
        home = self._work / "seeds" / key.hexdigest()[:16]
        home.mkdir(parents=True, exist_ok=True)
        return home

    def _dump(self) -> list[str]:
        return [f"--output={self._ledger}", "--dump=ledger"] if self._ledger else []

    def _run(self, cache: Path, *more: str) -> Process:
        return subprocess.run([*self._command, f"--cache-dir={cache}", *more], cwd=self.root,
                              capture_output=True, check=False, text=True, errors="replace")

    def _run_with(self, seed: Seed, replacement: str, *more: str) -> Process | None:
        """Runs with one site replaced, and returns None if that makes an error."""
        # A cache of its own, or the seeded files would push each other and the originals out.
        cache = self._home(seed) / "cache"
        _merge_cache(self._cache, cache)
        if self._ledger:
            self._ledger.unlink(missing_ok=True)
        file = self.root / seed.file
        file.write_bytes(seed.file_with(replacement))
        try:
            run = self._run(cache, *more)
            if run.returncode in CLEAN_OR_FINDINGS:
                is_broken = self._read_whole and self._count_read_whole(cache) < self._read_whole
                return None if is_broken else run
        finally:
            file.write_bytes(seed.text.encode(BYTES))
        if run.returncode == 2 and re.search("did not parse|could be read", run.stderr):
            return None
        raise BenchmarkError(
            f"the runner exited with {run.returncode} on {seed.name}:\n{run.stderr}")

    def _count_read_whole(self, cache: Path) -> int:
        """Counts the functions without an error, since --no-build goes on after one."""
        run = self._run(cache, "--format=sarif")
        try:
            return int(json.loads(run.stdout)["runs"][0]["properties"]["functions"]["readWhole"])
        except (ValueError, LookupError) as error:
            raise BenchmarkError(f"the runner did not count functions:\n{run.stderr}") from error

    def _read(self, run: Process) -> Report:
        findings = read_findings(run.stdout.replace(f"{self.root}/", ""))
        if self._ledger is None:
            return Report(findings, None)
        if not self._ledger.exists():
            raise BenchmarkError(f"the runner wrote no ledger:\n{run.stderr}")
        return Report(findings, read_ledger(self._ledger.read_text("utf-8", "replace"), self.root))
