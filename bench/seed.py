#!/usr/bin/env python3
"""Measures recall: seeds one fault at a time in a copy of a project, and lints it."""

import argparse
import hashlib
import json
import os
import re
import shutil
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from measure import BenchmarkError
from sites import Site, find_sites
from tool import CHECKS, CLEAN_OR_FINDINGS, make_parser, run_benchmark

HEADERS = {".h", ".hh", ".hpp", ".hxx", ".ipp"}
# Latin-1 gives every byte back as it was, whatever the file's real encoding.
BYTES = "latin-1"


@dataclass(frozen=True)
class Seed:
    """A site, and the name by which the report and the set-aside list know it."""

    name: str
    file: Path
    site: Site


def findings_of(run: subprocess.CompletedProcess[str]) -> Counter[tuple[str, str]]:
    """Returns the file and the message of each finding."""
    return Counter(re.findall(r"^(.+):\d+:\d+: (?:warning|error): (.*)", run.stdout, re.M))


class Copy:
    """A scratch copy of a project, with a full cache and its findings."""

    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options = options
        self.scratch = scratch
        self.root = scratch / "project"
        original = options.project.resolve()
        shutil.copytree(original, self.root, symlinks=True, ignore=shutil.ignore_patterns(".git"))
        (self.root / ".git").mkdir()
        try:
            self.build = self.root / options.build.resolve().relative_to(original)
            database = self.build / "compile_commands.json"
            text = database.read_text("utf-8").replace(str(original), str(self.root))
        except (OSError, ValueError) as error:
            raise BenchmarkError(f"-p must name a build directory in the project: {error}")
        database.write_text(text, "utf-8")
        self.sources = {Path(entry["directory"], entry["file"]).resolve()
                        for entry in json.loads(text)}
        self.cache = self.build / ".lifecycle-tidy-cache"
        first = self._lint(self.cache)
        self.findings = findings_of(first)
        if first.returncode not in CLEAN_OR_FINDINGS:
            raise BenchmarkError(f"the project cannot be linted as it is:\n{first.stderr}")

    def _lint(self, cache: Path, *more: str) -> subprocess.CompletedProcess[str]:
        command = [self.options.runner.resolve(), "-p", self.build, f"-j{self.options.jobs}",
                   f"--checks={CHECKS}", f"--cache-dir={cache}", *more]
        return subprocess.run(command, cwd=self.root, capture_output=True, check=False,
                              text=True, errors="replace")

    def lint_with(self, seed: Seed, replacement: str,
                  *more: str) -> subprocess.CompletedProcess[str]:
        """Lints the project with one site replaced."""
        original = seed.file.read_bytes()
        # A cache of its own, or the seeded files would push the originals out.
        cache = self.scratch / "cache"
        shutil.copytree(self.cache, cache, copy_function=os.link)
        seed.file.write_bytes(
            original[:seed.site.start] + replacement.encode() + original[seed.site.end:])
        result = self._lint(cache, *more)
        seed.file.write_bytes(original)
        shutil.rmtree(cache)
        return result

    def own_files(self) -> list[Path]:
        """Returns the database's sources, and the headers that they seem to include."""
        headers = [Path(folder, name) for folder, _, names in os.walk(self.root)
                   for name in names if Path(name).suffix in HEADERS]
        files = [path for path in self.sources if path.is_file()]
        for file in files:
            included = re.findall(r'include\s*[<"](?:.*/)?(.+)[>"]', file.read_text(BYTES))
            files += [path for path in headers if path.name in included and path not in files]
        return [path for path in files
                if path.is_relative_to(self.root) and not path.is_relative_to(self.build)]


def sample(project: Copy, skip: int, count: int) -> Iterator[Seed]:
    """Takes sites of each kind in the order of their names' hashes."""
    seeds = {}
    for file in project.own_files():
        text = file.read_bytes().decode(BYTES)
        for site in find_sites(text):
            line = text.count("\n", 0, site.start) + 1
            name = f"{file.relative_to(project.root)}:{line}"
            seeds[name] = Seed(name, file, site)
    taken: Counter[str] = Counter()
    for name in sorted(seeds, key=lambda name: hashlib.sha1(name.encode()).digest()):
        kind = seeds[name].site.kind
        taken[kind] += 1
        if skip < taken[kind] <= skip + count:
            yield seeds[name]


def try_seed(project: Copy, seed: Seed) -> tuple[str, str]:
    """Returns the outcome, and the first new finding or the reason for having none."""
    result = project.lint_with(seed, seed.site.replacement)
    if result.returncode == 2:
        return "set aside", "it no longer compiles"
    if result.returncode not in CLEAN_OR_FINDINGS:
        raise BenchmarkError(f"the runner crashed on {seed.name}:\n{result.stderr}")
    for _, message in findings_of(result) - project.findings:
        return "found", message
    # A shard only parses, which spares judging the program again.
    if project.lint_with(seed, "@", "--shard=1/1").returncode != 2:
        return "set aside", "this build does not compile the line"
    return "missed", ""


def benchmark(options: argparse.Namespace) -> None:
    """Prints one line for each site, and the recall."""
    reasons = {}
    if options.set_aside:
        lines = options.set_aside.read_text("utf-8-sig").splitlines()
        reasons = dict(line.split("\t", 1) for line in lines if "\t" in line)
    outcomes: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        project = Copy(options, Path(scratch).resolve())
        for seed in sorted(sample(project, options.skip, options.per_kind), key=lambda s: s.name):
            if options.site and seed.name not in options.site:
                continue
            outcome, detail = (("set aside", reasons[seed.name]) if seed.name in reasons
                               else try_seed(project, seed))
            outcomes[outcome] += 1
            print(outcome, seed.site.kind, seed.name, detail, sep="\t", flush=True)
    faults = outcomes["found"] + outcomes["missed"]
    if faults == 0:
        raise BenchmarkError("no fault could be seeded")
    print(f"{outcomes['found']} of {faults} found, {outcomes['set aside']} set aside")


def main() -> None:
    parser = make_parser(__doc__, repeats=False)
    parser.add_argument("project", type=Path, help="the project's root; it is not changed")
    parser.add_argument("-p", dest="build", type=Path, required=True,
                        help="the directory of compile_commands.json, inside the project")
    parser.add_argument("--per-kind", type=int, default=8, help="sites to try of each kind")
    parser.add_argument("--skip", type=int, default=0, help="sites to pass over of each kind")
    parser.add_argument("--site", action="append", help="try only this FILE:LINE of the sample")
    parser.add_argument("--set-aside", type=Path,
                        help="lines of FILE:LINE, a tab, and why the program stays correct")
    run_benchmark(parser, benchmark)


if __name__ == "__main__":
    main()
