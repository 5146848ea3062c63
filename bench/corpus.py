#!/usr/bin/env python3
"""Lints real projects and replays real fixes, and compares both with the last accepted run.

It exits with 1 if a run fails, or if anything is new, gone or unlabelled.
"""

import argparse
import fcntl
import re
import signal
import sys
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from clones import Commit
from labels import UNLABELLED, Label, compare, read_labels, write_labels
from linter import Linter, Outcome
from measure import BenchmarkError
from precision import precision_table
from projects import HEADER, Project, table_row
from replay import Fix, KnownFalse, Replay, recall_table, replay
from tables import read_table, write_table
from tool import ROOT, make_parser, positive, run_benchmark

DEFAULT_WORK = ".lifecycle-corpus"


@dataclass
class Summary:
    """What is printed last, as it needs attention."""

    failures: list[str] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    unlabelled: int = 0


def find_commits(rows: list[Project | Fix], clones: Path) -> dict[Project | Fix, dict[str, Commit]]:
    """Returns the commits of each row, or names all that are missing before anything runs."""
    commits, missing = {}, set()
    for row in rows:
        try:
            commits[row] = row.find_commits(clones)
        except BenchmarkError as error:
            missing.add(str(error))
    if missing:
        raise BenchmarkError("\n  ".join([
            "clone these with their history, or leave them out with --only:", *sorted(missing)]))
    return commits


@contextmanager
def own_directory(work: Path) -> Iterator[None]:
    """Keeps other runs out of the work directory."""
    lock = work / ".corpus-lock"
    # Sources of other commits are deleted there, so they must be this script's own.
    if work.exists() and not lock.exists() and (work.is_file() or any(work.iterdir())):
        raise BenchmarkError(f"--work must be new, empty or from an earlier run: {work}")
    work.mkdir(parents=True, exist_ok=True)
    with lock.open("w", encoding="utf-8") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            print(f"waiting for another run in {work}", file=sys.stderr)
            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def report_projects(runs: dict[Project, Future[Outcome]], labels: list[Label],
                    options: argparse.Namespace, summary: Summary) -> None:
    """Prints each project's counts as they come, and then the precision."""
    print(HEADER)
    findings = {}
    for project, run in runs.items():
        outcome = run.result()
        print(table_row(project.repository, [outcome]), flush=True)
        if outcome.failure:
            summary.failures.append(f"{project.repository}: {outcome.failure}")
        elif outcome.log:
            findings[project.repository] = outcome.log.results
    print(table_row("All", [run.result() for run in runs.values()]), end="\n\n")

    comparison = compare(findings, labels)
    current = sorted(comparison.current, key=lambda pair: (pair[1].repository, pair[0]))
    if options.verbose:
        print(*(f"{row.label}: {row.repository} {result}\n" for result, row in current), sep="")
    print(precision_table("Check", [(result.check, row) for result, row in current]), end="\n\n")
    shaped = [(f"{result.check}: {result.shape}", row) for result, row in current if result.shape]
    if shaped:
        print(precision_table("Shape", shaped), end="\n\n")
    summary.changes += comparison.changes()
    summary.unlabelled = sum(row.label == UNLABELLED for _, row in current)
    if options.accept:
        write_labels(options.tables / "labels.tsv", comparison.accepted())


def report_fixes(runs: list[Future[Replay]], table: list[Fix], options: argparse.Namespace,
                 summary: Summary) -> None:
    """Prints the rows that were asked for as they come, and then the recall."""
    found = {}
    for run in runs:
        done = run.result()
        found[done.fix] = done.found
        for line in done.lines(options.verbose):
            print(line, flush=True)
        if done.failure:
            summary.failures.append(f"{done.fix}: {done.failure}")
        elif done.found != done.fix.found:
            summary.changes.append(f"{'now found' if done.hits else 'now missed'}: {done.fix}")
    print(recall_table([run.result() for run in runs]), end="\n\n")
    if options.accept:
        write_table(options.tables / "fixes.tsv", Fix,
                    [replace(fix, found=found.get(fix, fix.found)) for fix in table])


def run_all(options: argparse.Namespace) -> Summary:
    """Runs the rows that the options choose, and prints their tables."""
    all_fixes = read_table(options.tables / "fixes.tsv", Fix)
    known_false = read_table(options.tables / "false.tsv", KnownFalse)
    labels = read_labels(options.tables / "labels.tsv")
    projects = [project for project in read_table(options.tables / "projects.tsv", Project)
                if options.part != "fixes" and options.only.search(project.repository)]
    fixes = [fix for fix in all_fixes if options.part != "projects"
             and options.only.search(f"{fix.repository} {fix.fix} {fix.kind}")]
    if not projects and not fixes:
        raise BenchmarkError(f"no row matches '{options.only.pattern}'")
    commits = find_commits([*projects, *fixes], options.clones)

    # Much of a run is on one thread, so several runs at once make better use of the cores.
    at_once = min(options.jobs, len(projects) + len(fixes)) if len(projects) != 1 else 1
    linter = Linter([str(options.runner.resolve()), f"-j{options.jobs // at_once}",
                     f"--config-file={options.tables.resolve() / 'config.yaml'}"], options.timeout)
    work = (options.work or options.clones / DEFAULT_WORK).resolve()
    summary = Summary()
    with own_directory(work), ThreadPoolExecutor(at_once) as pool:
        try:
            lints = {project: pool.submit(project.lint, commits[project], work, linter)
                     for project in projects}
            replays = [pool.submit(replay, fix, commits[fix], known_false, work, linter)
                       for fix in fixes]
            if lints:
                report_projects(lints, labels, options, summary)
            if replays:
                report_fixes(replays, all_fixes, options, summary)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            linter.stop()
    return summary


def benchmark(options: argparse.Namespace) -> None:
    """Prints the tables, what changed, what failed, and a closing line."""
    # The runs are in groups of their own, which a signal to this one does not reach.
    for number in signal.SIGTERM, signal.SIGHUP:
        signal.signal(number, signal.default_int_handler)
    began = time.perf_counter()
    try:
        summary = run_all(options)
    except OSError as error:
        raise BenchmarkError(str(error)) from error
    print(*summary.changes, *(f"failed: {failure}" for failure in summary.failures),
          f"{len(summary.changes) - summary.unlabelled} "
          f"{'accepted' if options.accept else 'changed'}, {summary.unlabelled} unlabelled, "
          f"{len(summary.failures)} failed, in {time.perf_counter() - began:.0f} s", sep="\n")
    if summary.failures or summary.unlabelled or (summary.changes and not options.accept):
        sys.exit(1)


def pattern(text: str) -> re.Pattern[str]:
    """Reads an option that is a regular expression."""
    try:
        return re.compile(text)
    except re.error as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def main() -> None:
    parser = make_parser(__doc__, repeats=False)
    parser.add_argument("clones", metavar="DIR", type=Path,
                        help="holds each repository as OWNER+NAME; these are only read")
    parser.add_argument("--part", choices=("projects", "fixes", "both"), default="both",
                        help="lint the projects, replay the fixes, or both")
    parser.add_argument("--only", metavar="REGEX", type=pattern, default=".",
                        help="take the rows whose repository, or whose fix or kind, matches")
    parser.add_argument("--accept", action="store_true",
                        help="record this run in the tables, with a row to fill in for each "
                             "unlabelled finding")
    parser.add_argument("-v", "--verbose", action="store_true",
                        help="list every finding, and each fix as found or missed")
    parser.add_argument("--work", type=Path,
                        help=f"keep the sources and the caches here, not in DIR/{DEFAULT_WORK}")
    parser.add_argument("--timeout", type=positive, default=1200,
                        help="seconds after which one run counts as hung")
    parser.add_argument("--tables", type=Path, default=ROOT / "bench/corpus",
                        help="the directory of the tables and of config.yaml")
    run_benchmark(parser, benchmark)


if __name__ == "__main__":
    main()
