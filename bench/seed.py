#!/usr/bin/env python3
"""Measures recall and false alarms: seeds one fault at a time in a copy of each project.

A fault is found when a new finding quotes the object of the removed call, in its message or in a
note, as naming.py defines it; for SIGTERM, when there is a new missing-shutdown-hook finding.
It is misnamed when there are only other new findings, and missed when there are none.
Where the set-aside list says that the program stays correct, any new finding is a false alarm.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from findings import Finding, new_findings
from ledger import class_of_miss, entries_about
from measure import BenchmarkError, markdown_header
from naming import names_any
from sample import KINDS, Seed, find_seeds, next_seed, shuffled
from scratch import Copy, Project, Report, work_directory
from tool import ROOT, make_parser, positive, run_benchmark

CORRECT = "correct:"
FAULTS = ("found", "misnamed", "missed")
NOT_THE_PRODUCT = (r"(?i)(^|/)(\w*tests?|testing|third[_-]?party|3rd[_-]?party|vendor|externals?"
                   r"|deps|subprojects)/|[_-](unit)?test\.")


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
    miss = Result(seed, "misnamed" if others else "missed")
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
    if not new and not project.reads_line(seed):
        return Result(seed, "set aside", "the runner does not read the line")
    if reason:
        return Result(seed, "false alarm" if new else "silent", reason,
                      [f"finding\t{finding}" for finding in new])
    for finding in new:
        if names_seed(finding, seed):
            return Result(seed, "found", finding.message)
    return explain_miss(seed, project.unchanged, report, new)


def read_reasons(path: Path) -> dict[str, str]:
    """Returns the reason for each FILE:LINE of a set-aside list, which need not exist."""
    try:
        lines = path.read_text("utf-8-sig").splitlines() if path.exists() else []
    except OSError as error:
        raise BenchmarkError(f"cannot read {path}: {error.strerror}") from error
    return dict(line.split("\t", 1) for line in lines if "\t" in line)


def try_project(options: argparse.Namespace, project: Project, work: Path) -> Iterator[Result]:
    """Tries sites until enough were judged. Those that are set aside do not count."""
    reasons = read_reasons(options.set_aside / f"{project.name}.tsv")
    copy = Copy(options, project, work)
    waiting = shuffled((seed for seed in find_seeds(copy.root, copy.files)
                        if (seed.name in options.site if options.site
                            else not options.exclude.search(seed.file))
                        and seed.kind in (options.kind or KINDS)), options.seed)
    tried: Counter[str] = Counter()
    while tried.total() < options.sites and (seed := next_seed(waiting, tried)):
        # Where a join need not be made, it may be skipped or come late as well.
        reason = reasons.get(seed.name, reasons.get(seed.line, ""))
        if options.only == "correct" and not reason.startswith(CORRECT):
            continue
        if reason and (options.only == "faults" or not reason.startswith(CORRECT)):
            result = Result(seed, "set aside", reason)
        else:
            result = try_seed(copy, seed, reason)
        tried[seed.kind] += result.outcome != "set aside"
        yield result


def print_table(subject: str, groups: dict[str, list[Result]]) -> None:
    """Prints a row of counts for each group that has a result."""
    print("\n" + markdown_header(subject, "Found", "Misnamed", "Missed", "False alarms",
                                 "Set aside"))
    for name, group in groups.items():
        count = Counter(result.outcome for result in group)
        faults = sum(count[outcome] for outcome in FAULTS)
        correct = count["false alarm"] + count["silent"]
        found = f"{count['found']} of {faults} ({count['found'] / faults:.0%})" if faults else ""
        alarms = f"{count['false alarm']} of {correct}" if correct else ""
        if group:
            print(f"| {name} | {found} | {count['misnamed']} | {count['missed']} | {alarms} "
                  f"| {count['set aside']} |")


def print_totals(by_project: dict[str, list[Result]]) -> None:
    """Prints the counts of each class of miss, of each project and of each kind."""
    results = [result for group in by_project.values() for result in group]
    misses = [result for result in results if result.outcome in FAULTS[1:] and result.detail]
    for name, count in Counter(miss.detail for miss in misses).most_common():
        kinds = Counter(miss.seed.kind for miss in misses if miss.detail == name)
        print("class", name, count, ", ".join(f"{n} {kind}" for kind, n in kinds.most_common()),
              sep="\t")
    print_table("Project", by_project)
    by_kind = {kind: [result for result in results if result.seed.kind == kind] for kind in KINDS}
    print_table("Kind", {**by_kind, "stop and close": by_kind["stop"] + by_kind["close"],
                         "All": results})


def benchmark(options: argparse.Namespace) -> None:
    """Prints one line for each site, with indented lines that explain it, and the totals."""
    results: dict[str, list[Result]] = {project.name: [] for project in options.projects}
    if len(results) < len(options.projects):
        raise BenchmarkError("two projects have the same name")
    failed = []
    with work_directory(options.work, options.projects) as work:
        for project in options.projects:
            try:
                for result in try_project(options, project, work / project.name):
                    results[project.name].append(result)
                    print(result.outcome, result.seed.kind, project.name, result.seed.name,
                          result.detail, sep="\t", flush=True)
                    for line in result.lines:
                        print(f"\t{line}", flush=True)
            except BenchmarkError as error:
                print(f"{project.name}: {error}", file=sys.stderr)
                failed.append(project.name)
    print_totals(results)
    if failed:
        raise BenchmarkError(f"the totals lack sites of {', '.join(failed)}")
    # A list may well have no correct mutant.
    if options.only != "correct" and all(
            result.outcome == "set aside" for group in results.values() for result in group):
        raise BenchmarkError("no fault could be seeded")


def project_at(argument: str) -> Project:
    """Reads ROOT or ROOT=BUILD."""
    root, _, build = argument.partition("=")
    if not root or not Path(root).is_dir():
        raise argparse.ArgumentTypeError(f"there is no directory '{root}'")
    return Project(Path(root), Path(build) if build else None)


def pattern(argument: str) -> re.Pattern[str]:
    """Reads a regular expression."""
    try:
        return re.compile(argument)
    except re.error as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def main() -> None:
    parser = make_parser(__doc__, repeats=False)
    parser.add_argument("projects", metavar="ROOT[=BUILD]", type=project_at, nargs="+",
                        help="a project, which is not changed. It is linted with the "
                             "compile_commands.json in BUILD, or else with --no-build")
    parser.add_argument("--sites", type=positive, default=30,
                        help="the most sites to judge in each project; the kinds take turns")
    parser.add_argument("--seed", type=int, default=1, help="picks the sample")
    parser.add_argument("--site", action="append", help="try only this FILE:LINE")
    parser.add_argument("--kind", action="append", choices=KINDS, help="try only this kind")
    parser.add_argument("--exclude", metavar="REGEX", type=pattern, default=NOT_THE_PRODUCT,
                        help="seed nothing in the files whose paths match")
    parser.add_argument("--set-aside", metavar="DIR", type=Path, default=ROOT / "bench/set-aside",
                        help="NAME.tsv here has, for the project in a directory NAME, lines of "
                             "FILE:LINE, a tab, and why removing it is no fault; "
                             f"those whose reason begins with '{CORRECT}' are tried as correct")
    parser.add_argument("--only", choices=("faults", "correct"), help="try only this group")
    parser.add_argument("--work", type=Path,
                        help="keep the copies and the caches here, so that the next run parses "
                             "nothing; without it, they are temporary")
    run_benchmark(parser, benchmark)


if __name__ == "__main__":
    main()
