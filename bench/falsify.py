#!/usr/bin/env python3
"""Tests clean verdicts: removes the statement that each one points at, in a copy of the project.

The verdict must then stop being clean, or point at another statement. Each verdict that stays
clean is printed with its new evidence, so that a reader can tell whether that does the job.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ledger import Entry
from measure import BenchmarkError, markdown_header
from sample import find_seeds
from scratch import Copy, work_directory
from seed import project_at
from tool import make_parser, positive, run_benchmark

REMOVALS = ("join", "wait", "stop", "close")
OUTCOMES = ("no longer clean", "other statement", "same statement")


def same_obligation(first: Entry, second: Entry) -> bool:
    """Tells whether two entries are about one obligation of one resource."""
    return (first.start, first.subject, first.resource, first.obligation) == (
        second.start, second.subject, second.resource, second.obligation)


def try_project(options: argparse.Namespace, copy: Copy) -> Iterator[tuple[str, Entry, str]]:
    """Yields the outcome, the entry as it was, and the evidence that it has afterwards."""
    clean = [entry for entry in copy.unchanged.ledger or [] if entry.verdict == "clean"]
    seeds = {seed.line: seed for seed in find_seeds(copy.root, copy.files)
             if seed.site.kind in REMOVALS and any(seed.line == entry.evidence for entry in clean)}
    count = min(len(seeds), options.sites)
    for seed in random.Random(options.seed).sample(list(seeds.values()), count):
        report = copy.lint_with(seed)
        if report is None:
            continue
        # Many owners can share one statement, and one of them stands for all.
        before = next(entry for entry in clean if entry.evidence == seed.line)
        evidence = next((entry.evidence for entry in report.ledger or []
                         if entry.verdict == "clean" and same_obligation(entry, before)), None)
        if evidence is None:
            yield "no longer clean", before, ""
        else:
            yield "same statement" if evidence == seed.line else "other statement", before, evidence


def benchmark(options: argparse.Namespace) -> None:
    """Prints each verdict that stays clean, and the totals."""
    counts: Counter[str] = Counter()
    with work_directory(options.work, options.projects) as work:
        for project in options.projects:
            print(project.name, file=sys.stderr)
            copy = Copy(options, project, work / project.name)
            for outcome, entry, evidence in try_project(options, copy):
                counts[outcome] += 1
                if outcome != "no longer clean":
                    print(outcome, project.name, entry.resource, entry.obligation, entry.evidence,
                          evidence, sep="\t", flush=True)
    if not counts:
        raise BenchmarkError("no clean verdict points at a call that can be removed")
    print("\n" + markdown_header("Removed", *(outcome.capitalize() for outcome in OUTCOMES)))
    print(f"| {counts.total()} |", *(f"{counts[outcome]} |" for outcome in OUTCOMES))


def main() -> None:
    parser = make_parser(__doc__, repeats=False)
    parser.add_argument("projects", metavar="ROOT[=BUILD]", type=project_at, nargs="+",
                        help="a project, as for seed.py")
    parser.add_argument("--sites", type=positive, default=30,
                        help="the most statements to remove in each project")
    parser.add_argument("--seed", type=int, default=1, help="picks the sample")
    parser.add_argument("--work", type=Path, help="keep the copies and the caches here")
    run_benchmark(parser, benchmark)


if __name__ == "__main__":
    main()
