#!/usr/bin/env python3
"""Measures how the cost of lifecycle-tidy grows with ten times the classes, or the files."""

import argparse
import json
import tempfile
from pathlib import Path
from string import Template

from measure import BenchmarkError, Cost, markdown_header, steadiest
from shapes import SHAPES
from tool import make_parser, positive, run_benchmark, run_runner

GROWTH = 10
FAULTY_ONE_IN = 10
PROGRAMS = 50
# At ten times these, the calls are nearly as deep as the analysis follows.
SHAPE_SIZES = {"recursion": 350, "chain": 350, "diamonds": 180}

DECLARATION = Template("""
class Worker$number {
public:
  void start();
  void stop();

private:
  static void *loop(void *self);
  pthread_t thread_{};
  volatile bool running_ = false;
  long rounds_ = 0;
};
""")
DEFINITION = Template("""
void Worker$number::start() {
  running_ = true;
  pthread_create(&thread_, nullptr, &Worker$number::loop, this);
}
void Worker$number::stop() {
  running_ = false;
  $join
}
void *Worker$number::loop(void *self) {
  auto *worker = static_cast<Worker$number *>(self);
  while (worker->running_)
    ++worker->rounds_;
  return nullptr;
}
""")
MAIN = Template("""#include <signal.h>
$includes
int main() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
$starts
  int received = 0;
  sigwait(&signals, &received);
$stops}
""")


def is_faulty(number: int) -> bool:
    return number % FAULTY_ONE_IN == 0


def definition(number: int) -> str:
    join = "" if is_faulty(number) else "pthread_join(thread_, nullptr);"
    return DEFINITION.substitute(number=number, join=join)


def generate(directory: Path, classes: int, files: int) -> None:
    """Writes a project, and its database, whose classes are dealt out among its files."""
    texts = {}
    for part in range(files):
        numbers = range(part, classes, files)
        texts[f"part{part}.h"] = "#pragma once\n#include <pthread.h>\n" + "".join(
            DECLARATION.substitute(number=number) for number in numbers)
        texts[f"part{part}.cpp"] = f'#include "part{part}.h"\n' + "".join(map(definition, numbers))
    texts["main.cpp"] = MAIN.substitute(
        includes="".join(f'#include "part{part}.h"\n' for part in range(files)),
        starts="".join(f"  Worker{n} worker{n};\n  worker{n}.start();\n" for n in range(classes)),
        stops="".join(f"  worker{n}.stop();\n" for n in range(classes)))
    texts["compile_commands.json"] = json.dumps([
        {"directory": str(directory), "file": name, "arguments": ["c++", "-std=c++17", "-c", name]}
        for name in texts if name.endswith(".cpp")
    ])
    directory.mkdir()
    for name, text in texts.items():
        (directory / name).write_text(text, "utf-8")


def cold_cost_of(options: argparse.Namespace, project: Path, faults: int) -> Cost:
    """Runs without a cache. The findings show that every class was judged."""
    run = run_runner(options, project, ["--no-cache"])
    if run.findings != faults:
        raise BenchmarkError(f"{faults} faults gave {run.findings} findings")
    return run.cost


def cold_cost(options: argparse.Namespace, project: Path, classes: int) -> Cost:
    return cold_cost_of(options, project, sum(map(is_faulty, range(classes))))


def print_row(name: str, count: int, small: Cost, large: Cost) -> None:
    print(f"| {name} | {count} | {small.cpu_seconds:.2f} s | {large.cpu_seconds:.2f} s "
          f"| {large.cpu_seconds / small.cpu_seconds:.1f} "
          f"| {large.wall_seconds / small.wall_seconds:.1f} "
          f"| {small.peak_mib:.0f} MiB | {large.peak_mib:.0f} MiB |", flush=True)


def shape_cost(options: argparse.Namespace, shape: str, size: int) -> Cost:
    """The one finding shows that the far end of the shape was reached."""
    with tempfile.TemporaryDirectory(prefix="lifecycle-bench-") as scratch:
        Path(scratch, "shape.cpp").write_text(SHAPES[shape](size), "utf-8")
        Path(scratch, "compile_commands.json").write_text(json.dumps(
            [{"directory": scratch, "file": "shape.cpp", "command": "c++ -c shape.cpp"}]), "utf-8")
        runs = [run_runner(options, Path(scratch), ["--no-cache"]) for _ in range(options.runs)]
    if runs[0].findings != 1:
        raise BenchmarkError(f"{shape} of size {size} gave {runs[0].findings} findings, not 1")
    return steadiest([run.cost for run in runs])


def programs_cost(options: argparse.Namespace, count: int) -> Cost:
    """Each program has its own main, and a class of the same name with the same fault."""
    source = MAIN.substitute(
        includes=f"#include <pthread.h>\n{DECLARATION.substitute(number=0)}{definition(0)}",
        starts="  Worker0 worker;\n  worker.start();\n", stops="  worker.stop();\n")
    with tempfile.TemporaryDirectory(prefix="lifecycle-bench-") as scratch:
        folders = [Path(scratch, f"tool{number}") for number in range(count)]
        for folder in folders:
            folder.mkdir()
            (folder / "main.cpp").write_text(source, "utf-8")
        Path(scratch, "compile_commands.json").write_text(json.dumps([
            {"directory": str(folder), "file": "main.cpp", "command": "c++ -c main.cpp"}
            for folder in folders]), "utf-8")
        return steadiest([cold_cost_of(options, Path(scratch), count) for _ in range(options.runs)])


def benchmark(options: argparse.Namespace) -> None:
    """Prints a row each for classes, files and programs, and one for each awkward shape."""
    print(markdown_header("What grows", "N", "CPU at N", f"CPU at {GROWTH}N", "CPU ratio",
                          "Wall ratio", "Memory at N", f"Memory at {GROWTH}N"))
    for name, count, spread in [("Classes", options.classes, False),
                                ("Files", options.files, True)]:
        with tempfile.TemporaryDirectory(prefix="lifecycle-bench-") as scratch:
            projects = {size: Path(scratch, str(size)) for size in (count, count * GROWTH)}
            for size, project in projects.items():
                generate(project, size, size if spread else 1)
            rounds = [[cold_cost(options, project, size) for size, project in projects.items()]
                      for _ in range(options.runs)]
        print_row(name, count, *(steadiest(costs) for costs in zip(*rounds)))
    print_row("Programs", PROGRAMS, programs_cost(options, PROGRAMS),
              programs_cost(options, PROGRAMS * GROWTH))
    for shape in SHAPES:
        size = SHAPE_SIZES.get(shape, 1000)
        print_row(shape.capitalize(), size, shape_cost(options, shape, size),
                  shape_cost(options, shape, size * GROWTH))


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("--classes", type=positive, default=200, metavar="N",
                        help="classes in the smaller project of one file")
    parser.add_argument("--files", type=positive, default=40, metavar="N",
                        help="files in the smaller project of one class per file")
    run_benchmark(parser, benchmark)


if __name__ == "__main__":
    main()
