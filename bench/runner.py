#!/usr/bin/env python3
"""Compares lifecycle-tidy with run-clang-tidy and the plugin, on any compilation database."""

import argparse
import json
import shlex
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from measure import BenchmarkError, Cost, markdown_header, measure, output_of, steadiest
from memory import peak_mib_during
from tool import CHECKS, CLEAN_OR_FINDINGS, ROOT, Run, make_parser, run_benchmark, run_runner

DATABASE_NAME = "compile_commands.json"
CXX_SUFFIXES = {".cpp", ".cc", ".cxx", ".c++", ".C"}


@dataclass(frozen=True)
class Entry:
    """One command of a compilation database."""

    directory: Path
    file: Path
    arguments: list[str]


def read_database(database: Path) -> list[Entry]:
    """Returns the entries, with absolute paths."""
    try:
        entries = []
        for entry in json.loads(database.read_text("utf-8")):
            directory = database.parent / entry["directory"]
            arguments = entry.get("arguments") or shlex.split(entry["command"])
            entries.append(Entry(directory, directory / entry["file"], arguments))
        return entries
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise BenchmarkError(f"cannot read {database}: {error}") from error


def write_database(database: Path, entries: list[Entry]) -> None:
    database.write_text(json.dumps([vars(entry) for entry in entries], default=str), "utf-8")


def file_to_change(entries: list[Entry], options: argparse.Namespace) -> Path:
    """Returns the file that --file names, or else the C++ source of median size."""
    files = {entry.file for entry in entries if entry.file.is_file()}
    if options.file:
        files = {file for file in files if file.resolve() == options.file.resolve()}
    else:
        files = {file for file in files if file.suffix in CXX_SUFFIXES}
    if not files:
        raise BenchmarkError(f"the database lists no {options.file or 'C++ file that exists'}")
    return sorted(files, key=lambda file: (file.stat().st_size, file))[len(files) // 2]


def with_header(entry: Entry, header: Path) -> Entry:
    """Returns the entry with a forced include."""
    words = entry.arguments
    end = words.index("--") if "--" in words else len(words)
    return replace(entry, arguments=[*words[:end], "-include", str(header), *words[end:]])


class EditedProject:
    """A copy of the database in which one file can change, by way of a header of our own."""

    def __init__(self, entries: list[Entry], file: Path, directory: Path) -> None:
        self.database = directory / DATABASE_NAME
        self.cache = directory / "edited-cache"
        self._header = directory / "edit.h"
        self._edits = 0
        self.edit()
        write_database(self.database, [
            with_header(entry, self._header) if entry.file == file else entry for entry in entries
        ])

    def edit(self) -> None:
        """Gives the file inputs and facts that no earlier run has seen."""
        self._edits += 1
        self._header.write_text(f"void lifecycleBenchmarkEdit{self._edits}() {{}}\n", "utf-8")


def require(holds: bool, name: str, run: Run) -> None:
    """Refuses a run that did not use the cache as its name says."""
    if not holds:
        raise BenchmarkError(f"the {name} run had {run.cache_hits} cache hits in {run.files} files")


def print_row(name: str, cost: Cost, against: str, baseline: Cost, ratio: str) -> None:
    print(f"| {name} | {cost.wall_seconds:.2f} s | {cost.peak_mib:.0f} MiB | {against} "
          f"| {baseline.wall_seconds:.2f} s | {baseline.peak_mib:.0f} MiB | {ratio} |")


def print_table(whole: Cost, cold: Cost, unchanged: Cost, single: Cost, changed: Cost) -> None:
    print(markdown_header("Run", "Time", "Memory", "Baseline", "Baseline time",
                          "Baseline memory", "Time ratio"))
    print_row("Cold", cold, "`run-clang-tidy`", whole,
              f"{whole.wall_seconds / cold.wall_seconds:.1f} times as fast")
    print_row("Nothing changed", unchanged, "The cold run", cold,
              f"{unchanged.wall_seconds / cold.wall_seconds:.1%}")
    print_row("One file changed", changed, "The plugin on that file", single,
              f"{changed.wall_seconds / single.wall_seconds:.2f} parses")


def benchmark(options: argparse.Namespace) -> None:
    """Prints the table, and what it was measured on."""
    database = (options.path / DATABASE_NAME if options.path.is_dir() else options.path).resolve()
    if database.name != DATABASE_NAME:
        raise BenchmarkError(f"-p takes a {DATABASE_NAME} or its directory, not {options.path}")
    entries = read_database(database)
    file = file_to_change(entries, options)

    plugin = [f"-load={options.plugin.resolve()}", f"-checks={CHECKS}"]
    # clang-tidy goes on without a plugin that it cannot load, but then has no check to list.
    output_of([options.clang_tidy, *plugin, "--list-checks"])
    common = [*plugin, "-quiet", "-p", str(database.parent)]
    all_files = [options.run_clang_tidy, f"-clang-tidy-binary={options.clang_tidy}", *common,
                 f"-j{options.jobs}"]
    one_file = [options.clang_tidy, *common, str(file)]

    def baseline(command: list[str]) -> Cost:
        # Status 1 may be no more than WarningsAsErrors, or a warning under -Werror.
        cost, output = measure(command, CLEAN_OR_FINDINGS)
        if "Traceback (most recent call last)" in output or "terminated by signal" in output:
            raise BenchmarkError(f"{command[0]} failed:\n{output.rstrip()}")
        return cost

    def runner(commands: Path, cache: Path) -> Run:
        lenient = ["--allow-parse-errors"] if options.allow_parse_errors else []
        return run_runner(options, commands, [f"--cache-dir={cache}", *lenient])

    rounds = []
    with tempfile.TemporaryDirectory(prefix="lifecycle-bench-") as scratch:
        edited = EditedProject(entries, file, Path(scratch))
        # This also brings the headers into the page cache, for both tools.
        cold_mib = peak_mib_during(lambda: runner(edited.database, edited.cache))
        for number in range(options.runs):
            cache = Path(scratch, f"cache-{number}")
            whole = baseline(all_files)
            cold = runner(database, cache)
            require(cold.cache_hits == 0, "cold", cold)
            unchanged = runner(database, cache)
            require(unchanged.cache_hits >= unchanged.files, "unchanged", unchanged)
            single = baseline(one_file)
            edited.edit()
            changed = runner(edited.database, edited.cache)
            commands_of_file = sum(entry.file == file for entry in entries)
            parsed_again = unchanged.cache_hits - changed.cache_hits
            require(0 < parsed_again <= commands_of_file, "changed", changed)
            rounds.append((whole, replace(cold.cost, peak_mib=cold_mib), unchanged.cost, single,
                           changed.cost))

    print_table(*(steadiest(costs) for costs in zip(*rounds)))
    print(f"\nFiles: {cold.files}. Findings: {cold.findings}. Jobs: {options.jobs}. "
          f"Runs: {options.runs}. Changed file: {file.name}.")


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("-p", dest="path", type=Path, required=True,
                        help=f"the {DATABASE_NAME}, or its directory")
    parser.add_argument("--file", type=Path,
                        help="the source that changes, in place of the one of median size")
    parser.add_argument("--allow-parse-errors", action="store_true",
                        help="go on although some files do not parse")
    parser.add_argument("--plugin", type=Path, default=ROOT / "build/lib/liblifecycle-tidy.so",
                        help="the plugin to load")
    parser.add_argument("--clang-tidy", default="clang-tidy-19", help="the clang-tidy to run")
    parser.add_argument("--run-clang-tidy", default="run-clang-tidy-19",
                        help="the run-clang-tidy to run")
    run_benchmark(parser, benchmark)


if __name__ == "__main__":
    main()
