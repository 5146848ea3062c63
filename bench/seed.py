#!/usr/bin/env python3
"""Measures recall and false alarms: seeds one fault at a time in a copy of a project.

A fault is found when a new finding quotes the object of the removed call, in its message or in a
note, as naming.py defines it; for SIGTERM, when there is a new missing-shutdown-hook finding.
Where the set-aside list says that the program stays correct, any new finding is a false alarm.
"""

import argparse
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from findings import Finding, new_findings
from ledger import BROKEN, class_of_miss, entries_about
from measure import BenchmarkError
from naming import names_any
from sample import Seed, sample
from scratch import Copy, Report, work_directory
from tool import make_parser, run_benchmark

CORRECT = "correct:"


@dataclass
class Result:
    """What became of a seed. The detail of a miss is its class, if there is a ledger."""

    seed: Seed
    outcome: str
    detail: str = ""
    lines: list[str] = field(default_factory=list)


def names_seed(finding: Finding, seed: Seed) -> bool:
    """Tells whether a finding is about what was removed."""
    if seed.site.kind == "SIGTERM":
        return "[lifecycle-missing-shutdown-hook" in finding.message
    return any(names_any(text, seed.objects) for text in [finding.message, *finding.notes])


def explain_miss(seed: Seed, before: Report, after: Report, others: list[Finding]) -> Result:
    """Says what was looked for, and what the runner said in its place."""
    miss = Result(seed, "missed")
    if seed.objects:
        miss.lines.append(f"object\t{', '.join(sorted(seed.objects))}")
    miss.lines += [f"other finding\t{finding}" for finding in others]
    if before.ledger is not None and after.ledger is not None:
        entries, are_near = entries_about(seed, before.ledger, after.ledger)
        miss.detail = class_of_miss(seed.site.kind, entries)
        label = "entry" if are_near else "entry elsewhere"
        miss.lines += ["\t".join([label, *entry]) for entry in entries]
    return miss


def try_seed(project: Copy, seed: Seed, reason: str) -> Result:
    """Lints a fault, or with a reason a mutant that stays correct."""
    report = project.lint_with(seed)
    if report is None:
        return Result(seed, "set aside", "it no longer compiles")
    new = new_findings(project.unchanged.findings, report.findings)
    if not new and not project.compiles_line(seed):
        return Result(seed, "set aside", "this build does not compile the line")
    if reason:
        return Result(seed, "false alarm" if new else "silent", reason,
                      [f"finding\t{finding}" for finding in new])
    for finding in new:
        if names_seed(finding, seed):
            return Result(seed, "found", finding.message)
    return explain_miss(seed, project.unchanged, report, new)


def print_totals(results: list[Result]) -> None:
    """Prints the counts of each class of miss and of each kind, and the closing line."""
    def totals(group: list[Result]) -> list[str]:
        count = Counter(result.outcome for result in group)
        faults, correct = count["found"] + count["missed"], count["false alarm"] + count["silent"]
        alarms = f"{count['false alarm']} false alarm{'' if count['false alarm'] == 1 else 's'}"
        return [*([f"{count['found']} of {faults} found"] if faults else []),
                *([f"{alarms} in {correct} correct"] if correct else []),
                f"{count['set aside']} set aside"]

    misses = [result for result in results if result.outcome == "missed" and result.detail]
    for name, count in Counter(miss.detail for miss in misses).most_common():
        kinds = Counter(miss.seed.site.kind for miss in misses if miss.detail == name)
        print("class", name, count, ", ".join(f"{n} {kind}" for kind, n in kinds.most_common()),
              sep="\t")
    for kind in sorted({result.seed.site.kind for result in results}):
        group = [result for result in results if result.seed.site.kind == kind]
        print("kind", kind, ", ".join(totals(group)), sep="\t")
    print(", ".join(totals(results)))


def read_reasons(path: Path | None) -> dict[str, str]:
    """Returns the reason for each FILE:LINE of a set-aside list."""
    try:
        lines = path.read_text("utf-8-sig").splitlines() if path else []
    except OSError as error:
        raise BenchmarkError(f"cannot read {path}: {error.strerror}") from error
    return dict(line.split("\t", 1) for line in lines if "\t" in line)


def benchmark(options: argparse.Namespace) -> None:
    """Prints one line for each site, with indented lines that explain it, and the totals."""
    reasons = read_reasons(options.set_aside)
    results = []
    with work_directory(options.work, options.project) as work:
        project = Copy(options, work)
        seeds = sample(project.root, project.files, options.skip, options.per_kind)
        for seed in sorted(seeds, key=lambda seed: seed.name):
            # Where a join need not be made, it may be skipped or come late as well.
            reason = reasons.get(seed.name, reasons.get(seed.line, ""))
            if options.site and seed.name not in options.site:
                continue
            if options.kind and seed.site.kind not in options.kind:
                continue
            if options.only == "correct" and not reason.startswith(CORRECT):
                continue
            if reason and (options.only == "faults" or not reason.startswith(CORRECT)):
                result = Result(seed, "set aside", reason)
            else:
                result = try_seed(project, seed, reason)
            results.append(result)
            print(result.outcome, seed.site.kind, seed.name, result.detail, sep="\t", flush=True)
            for line in result.lines:
                print(f"\t{line}", flush=True)
    # A list may well have no correct mutant.
    if options.only != "correct" and all(result.outcome == "set aside" for result in results):
        raise BenchmarkError("no fault could be seeded")
    print_totals(results)


def main() -> None:
    parser = make_parser(__doc__, repeats=False)
    parser.add_argument("project", type=Path, help="the project's root; it is not changed")
    parser.add_argument("-p", dest="build", type=Path, required=True,
                        help="the directory of compile_commands.json, inside the project")
    parser.add_argument("--per-kind", type=int, default=8, help="sites to try of each kind")
    parser.add_argument("--skip", type=int, default=0, help="sites to pass over of each kind")
    parser.add_argument("--site", action="append", help="try only this FILE:LINE of the sample")
    parser.add_argument("--kind", action="append", choices=BROKEN, help="try only this kind")
    parser.add_argument("--set-aside", type=Path,
                        help="lines of FILE:LINE, a tab, and why removing it is no fault; "
                             f"those whose reason begins with '{CORRECT}' are tried as correct")
    parser.add_argument("--only", choices=("faults", "correct"), help="try only this group")
    parser.add_argument("--work", type=Path,
                        help="keep the copy and the caches here, so that the next run parses "
                             "nothing; without it, they are temporary")
    run_benchmark(parser, benchmark)


if __name__ == "__main__":
    main()
