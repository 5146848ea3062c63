#!/usr/bin/env python3
"""Compares clang-tidy with all the lifecycle checks to clang-tidy with one trivial check."""

import argparse
import re
import shlex
import sys
from pathlib import Path

from measure import (BenchmarkError, compare, count_instructions, markdown_header, output_of,
                     table_header, table_row)

ROOT = Path(__file__).resolve().parent.parent
CASES = {
    "std": "shutdown-hang/hang-two-waiters-never-woken.bad.cpp",
    "Asio": "shutdown-order/order-asio-pool-before-state.bad.cpp",
    "Qt": "shutdown-hang/qt-thread-quit-without-event-loop.bad.cpp",
}
# It has one matcher, which seldom matches: the cost is that of parsing and one walk of the AST.
TRIVIAL_CHECK = "cppcoreguidelines-avoid-goto"


def compiler_flags(case: Path) -> list[str]:
    """Returns the flags that the case's labels ask for, as the tests read them."""
    labels = dict(re.findall(r"^// (std|pkg): (.+)$", case.read_text("utf-8"), re.MULTILINE))
    flags = [f"-std={labels.get('std', 'c++20')}", "-fPIC"]
    if "pkg" in labels:
        answer = output_of(["pkg-config", "--cflags", *labels["pkg"].split()])
        flags += [re.sub("^-I", "-isystem", flag) for flag in shlex.split(answer)]
    return flags


def only(checks: str) -> str:
    """Returns the option that enables these checks and ignores any .clang-tidy."""
    return f"--config={{Checks: '-*,{checks}'}}"


def benchmark(clang_tidy: str, plugin: Path, runs: int, instructions: bool) -> None:
    """Prints one row for each case."""
    baseline = [clang_tidy, only(TRIVIAL_CHECK)]
    lifecycle = [clang_tidy, f"--load={plugin.resolve()}", only("lifecycle-*")]
    # clang-tidy goes on without a plugin that it cannot load, but then has no check to list.
    output_of([*lifecycle, "--list-checks"])

    print(markdown_header("File", "Baseline instructions", "Instructions", "Ratio")
          if instructions else table_header("File"))
    for name, path in CASES.items():
        case = ROOT / "test/cases" / path
        arguments = [str(case), "--", *compiler_flags(case)]
        commands = [baseline + arguments, lifecycle + arguments]
        if instructions:
            before, after = map(count_instructions, commands)
            row = (f"| {name} | {before / 1e6:,.0f} M | {after / 1e6:,.0f} M "
                   f"| {after / before:.3f} |")
        else:
            row = table_row(name, *compare(commands, runs))
        print(row, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--runs", type=int, default=10, help="runs of each command on each file")
    parser.add_argument("--instructions", action="store_true",
                        help="count instructions with Valgrind, in place of time and memory")
    parser.add_argument("--plugin", type=Path, default=ROOT / "build/lib/liblifecycle-tidy.so",
                        help="the plugin to load")
    parser.add_argument("--clang-tidy", default="clang-tidy-19", help="the clang-tidy to run")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    if not options.plugin.is_file():
        parser.error(f"there is no plugin at {options.plugin}; run ./dev build")
    try:
        benchmark(options.clang_tidy, options.plugin, options.runs, options.instructions)
    except BenchmarkError as error:
        sys.exit(f"{parser.prog}: {error}")


if __name__ == "__main__":
    main()
