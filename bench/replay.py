"""Lints a few sources just before and just after a real commit that mends a shutdown.

The fault is found when a finding on the commit's parent matches the row's names, and the commit
makes that finding go away.
"""

import json
import re
import shlex
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from clones import Commit, folder_of, require_pin
from linter import Linter, Outcome
from measure import BenchmarkError, markdown_header, output_of
from sarif import Result
from tables import require_one_of

# What a source may include. A link to a directory is among the names without a suffix.
_CODE = (r"(?i)(\.(c|cc|cpp|cxx|h|hh|hpp|hxx|"
         r"inl|inc|icc|ipp|tcc|tpp|def|dat|xbm)|(^|/)[^./]+)$")


def _require_pattern(names: str) -> None:
    try:
        re.compile(names)
    except re.error as error:
        raise ValueError(f"names is not a regular expression: {error}") from error


@dataclass(frozen=True)
class Fix:
    """A row of fixes.tsv. It is found if the last accepted run found it."""

    repository: str
    fix: str
    found: str
    kind: str
    names: str
    files: str
    flags: str
    empty_headers: str
    debian: str
    fault: str

    def __post_init__(self) -> None:
        require_pin(self.repository, self.fix)
        require_one_of("found", self.found, "yes", "no")
        _require_pattern(self.names)
        if not self.names or not self.files:
            raise ValueError("a fix needs names and files")

    def __str__(self) -> str:
        return f"{self.repository} {self.fix[:8]} {self.kind}"

    def find_commits(self, clones: Path) -> dict[str, Commit]:
        clone = clones / folder_of(self.repository)
        return {"before": Commit.find(clone, self.fix + "^"), "after": Commit.find(clone, self.fix)}


@dataclass(frozen=True)
class KnownFalse:
    """A row of false.tsv: a finding on a fix's sources that is known to be wrong."""

    repository: str
    fix: str
    file: str
    check: str
    names: str
    why: str

    def __post_init__(self) -> None:
        require_pin(self.repository, self.fix)
        _require_pattern(self.names)

    def describes(self, fix: Fix, result: Result) -> bool:
        return ((self.fix, self.file, self.check) == (fix.fix, result.file, result.check)
                and bool(re.search(self.names, result.message)))


@dataclass(frozen=True)
class Replay:
    """The findings on both sides of a fix: those of its fault, known false ones, and the rest."""

    fix: Fix
    failure: str = ""
    hits: list[Result] = field(default_factory=list)
    false: list[Result] = field(default_factory=list)
    others: list[Result] = field(default_factory=list)

    @property
    def found(self) -> str:
        """The row's cell after this run. A failed run leaves it as it was."""
        return self.fix.found if self.failure else "yes" if self.hits else "no"

    def lines(self, verbose: bool) -> list[str]:
        """Returns the verdict and the findings if they are asked for, or known to be false."""
        if self.failure or not (verbose or self.false):
            return []
        shown = {"fault": self.hits, "false": self.false, "other": self.others}
        return [f"{'found' if self.hits else 'missed'}: {self.fix}",
                *(f"    {name}: {result}" for name, results in shown.items() for result in results
                  if verbose or name == "false")]


@cache
def _expand(flag: str) -> list[str]:
    """Replaces pkg:NAME with the flags of that library."""
    if flag.startswith("pkg:"):
        return output_of(["pkg-config", "--cflags", flag.removeprefix("pkg:")]).split()
    return [flag]


def _lint_side(fix: Fix, commit: Commit, side: Path, linter: Linter) -> Outcome:
    root = side / "source"
    commit.check_out(root, _CODE)
    for header in fix.empty_headers.split():
        (side / "empty" / header).parent.mkdir(parents=True, exist_ok=True)
        (side / "empty" / header).touch()
    flags = [part for flag in shlex.split(fix.flags) for part in _expand(flag)]
    # The fix may add a file, or remove one.
    entries = [{"directory": str(root), "file": file,
                "arguments": ["cc" if file.endswith(".c") else "c++", *flags, "-I../empty",
                              "-fsyntax-only", file]}
               for file in fix.files.split() if (root / file).exists()]
    (root / "compile_commands.json").write_text(json.dumps(entries), "utf-8")
    return linter.lint(root, side / "cache", "-p", str(root))


def replay(fix: Fix, commits: dict[str, Commit], known: Collection[KnownFalse], work: Path,
           linter: Linter) -> Replay:
    """Lints both sides, and sorts their findings."""
    home = work / "fixes" / f"{folder_of(fix.repository)}-{fix.fix[:8]}"
    results = {}
    for side, commit in commits.items():
        try:
            outcome = _lint_side(fix, commit, home / side, linter)
        except BenchmarkError as error:
            return Replay(fix, str(error))
        if outcome.failure or outcome.log is None:
            return Replay(fix, outcome.failure)
        results[side] = outcome.log.results
    remaining = {(result.check, result.message) for result in results["after"]}
    hits = [result for result in results["before"] if re.search(fix.names, result.message)
            and (result.check, result.message) not in remaining]
    # One that is on both sides counts once, at its line before the fix.
    rest = sorted({(result.file, result.check, result.message): result
                   for result in results["after"] + results["before"]
                   if result not in hits}.values())
    false = [result for result in rest if any(row.describes(fix, result) for row in known)]
    return Replay(fix, "", hits, false, [result for result in rest if result not in false])


def recall_table(replays: Collection[Replay]) -> str:
    """Returns a row for each kind of fault, and a line of totals."""
    tried = Counter(each.fix.kind for each in replays)
    found = Counter(each.fix.kind for each in replays if each.hits)
    return "\n".join([
        markdown_header("Kind", "Found"),
        *(f"| {kind} | {found[kind]} of {tried[kind]} |" for kind in sorted(tried)), "",
        f"{sum(found.values())} of {len(replays)} real faults found, "
        f"{sum(len(each.false) for each in replays)} known false findings, "
        f"{sum(len(each.others) for each in replays)} others"])
