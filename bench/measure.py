"""Measures the time and peak memory of commands, for all the benchmarks."""

import os
import re
import subprocess
import tempfile
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass

Command = Sequence[str]


class BenchmarkError(Exception):
    """A command could not be run, or failed, so its cost means nothing."""


@dataclass(frozen=True)
class Cost:
    """What a process used, with the children that it waited for."""

    cpu_seconds: float
    wall_seconds: float
    # Of the largest single process, not the sum of those that ran at once.
    peak_mib: float


def output_of(command: Command) -> str:
    """Runs a command that is not being measured, and returns its standard output."""
    try:
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    except OSError as error:
        raise BenchmarkError(f"cannot run {command[0]}: {error.strerror}") from error
    if result.returncode != 0:
        raise _failure(command, result.returncode, result.stdout + result.stderr)
    return result.stdout


def measure(command: Command, allowed: Collection[int] = (0,)) -> tuple[Cost, str]:
    """Runs a command once, and returns its cost and output. It must exit as allowed."""
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        began = time.perf_counter()
        try:
            process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        except OSError as error:
            raise BenchmarkError(f"cannot run {command[0]}: {error.strerror}") from error
        try:
            _, status, usage = os.wait4(process.pid, 0)
        except KeyboardInterrupt:
            # It must not write to a temporary directory that the caller is about to remove.
            process.terminate()
            process.wait()
            raise
        wall_seconds = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        log.seek(0)
        output = log.read()
    if process.returncode not in allowed:
        raise _failure(command, process.returncode, output)
    # Linux counts ru_maxrss in KiB.
    return Cost(usage.ru_utime + usage.ru_stime, wall_seconds, usage.ru_maxrss / 1024), output


def count_instructions(command: Command) -> int:
    """Runs a command under Cachegrind, and returns the instructions that it executes."""
    _, log = measure(["valgrind", "--tool=cachegrind", "--cache-sim=no",
                      f"--cachegrind-out-file={os.devnull}", *command])
    total = re.search(r"I +refs: +([\d,]+)", log)
    if not total:
        raise BenchmarkError(f"Cachegrind printed no count of instructions:\n{log.rstrip()}")
    return int(total[1].replace(",", ""))


def steadiest(costs: Collection[Cost]) -> Cost:
    """Returns the least times and the greatest peak memory of several runs.

    Noise only adds time, which makes the minimum the steadiest estimate.
    """
    return Cost(min(cost.cpu_seconds for cost in costs),
                min(cost.wall_seconds for cost in costs),
                max(cost.peak_mib for cost in costs))


def compare(commands: Sequence[Command], runs: int) -> list[Cost]:
    """Returns each command's steadiest cost.

    The commands take turns, so that a change in the machine's load falls on all of them.
    """
    rounds = [[measure(command)[0] for command in commands] for _ in range(runs)]
    return [steadiest(costs) for costs in zip(*rounds)]


def markdown_header(*titles: str) -> str:
    """Returns the head of a Markdown table."""
    return f"| {' | '.join(titles)} |\n|{'---|' * len(titles)}"


def table_header(subject: str) -> str:
    """Returns the head of a Markdown table of table_row() lines."""
    return markdown_header(subject, "Baseline CPU", "CPU", "CPU ratio",
                           "Baseline memory", "Memory", "Memory ratio")


def table_row(name: str, baseline: Cost, cost: Cost) -> str:
    """Returns a Markdown row that sets a cost against its baseline."""
    return (
        f"| {name} | {baseline.cpu_seconds:.2f} s | {cost.cpu_seconds:.2f} s "
        f"| {cost.cpu_seconds / baseline.cpu_seconds:.2f} "
        f"| {baseline.peak_mib:.0f} MiB | {cost.peak_mib:.0f} MiB "
        f"| {cost.peak_mib / baseline.peak_mib:.2f} |"
    )


def _failure(command: Command, status: int, output: str) -> BenchmarkError:
    return BenchmarkError(f"{' '.join(command)} exited with {status}:\n{output.rstrip()}")
