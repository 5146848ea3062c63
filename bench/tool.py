"""Runs lifecycle-tidy for its benchmarks, and reads its closing line."""

import argparse
import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from measure import BenchmarkError, Command, Cost, measure

ROOT = Path(__file__).resolve().parent.parent
CHECKS = "-*,lifecycle-*"
CLEAN_OR_FINDINGS = (0, 1)
CLOSING_LINE = re.compile(r"(\d+) files?, (?:(\d+) not parsed, )?(\d+) findings?, (\d+) cache hit")


@dataclass(frozen=True)
class Run:
    """What one run of the runner cost, and what it counted."""

    cost: Cost
    # The files that parsed, now or for the cache.
    files: int
    findings: int
    cache_hits: int


def run_runner(options: argparse.Namespace, database: Path, arguments: Command) -> Run:
    """Runs all the checks on a database."""
    cost, output = measure(
        [str(options.runner.resolve()), "-p", str(database), f"-j{options.jobs}",
         f"--checks={CHECKS}", *arguments], CLEAN_OR_FINDINGS)
    lines = CLOSING_LINE.findall(output)
    if not lines:
        raise BenchmarkError(f"{options.runner} printed no closing line:\n{output.rstrip()}")
    files, unparsed, findings, cache_hits = (int(count or 0) for count in lines[-1])
    return Run(cost, files - unparsed, findings, cache_hits)


def positive(text: str) -> int:
    """Reads an option that counts something."""
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def make_parser(description: str, repeats: bool = True) -> argparse.ArgumentParser:
    """Returns a parser of the options that every benchmark of the runner has."""
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("-j", dest="jobs", type=positive, default=len(os.sched_getaffinity(0)),
                        help="files to parse at once")
    if repeats:
        parser.add_argument("--runs", type=positive, default=3, help="runs of each command")
    parser.add_argument("--runner", type=Path, default=ROOT / "build/bin/lifecycle-tidy",
                        help="the lifecycle-tidy to run")
    return parser


def run_benchmark(parser: argparse.ArgumentParser,
                  benchmark: Callable[[argparse.Namespace], None]) -> None:
    """Runs a benchmark with the command line's options, and reports its failure."""
    options = parser.parse_args()
    if not options.runner.is_file():
        parser.error(f"there is no runner at {options.runner}; run ./dev build")
    try:
        benchmark(options)
    except BenchmarkError as error:
        sys.exit(f"{parser.prog}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
