#!/usr/bin/env python3
"""Prints a program of an awkward shape. Each has one fault: a thread that is never joined."""

import argparse
from collections.abc import Callable

REQUEST = "on_ = false;"


def _service(stop: str, members: list[str], before: str = "") -> str:
    return "\n".join([
        "#include <pthread.h>", before, "class Service {", "public:",
        "void start() { pthread_create(&id_, nullptr, loop, this); }",
        f"void stop() {{ {stop} }}", *members, "private:",
        "static void *loop(void *self) {",
        "  while (static_cast<Service *>(self)->on_) {}", "  return nullptr;", "}",
        "volatile bool on_ = true;", "pthread_t id_{};", "int count_ = 0;", "};", ""])


def recursion(size: int) -> str:
    """A ring of methods, each of which also calls the one before it."""
    ring = [f"void f{i}(int n) {{ if (n) f{(i + 1) % size}(n - 1); else f{(i - 1) % size}(n); }}"
            for i in range(1, size)]
    return _service("f1(count_);", ["private:", f"void f0(int n) {{ {REQUEST} f1(n); }}", *ring])


def chain(size: int) -> str:
    """A chain of calls with the stop request at its end."""
    links = [f"void f{i}() {{ f{i + 1}(); }}" for i in range(size)]
    return _service("f0();", ["private:", *links, f"void f{size}() {{ {REQUEST} }}"])


def diamonds(size: int) -> str:
    """Diamonds in a row, with a local passed down each side: 2 ** size paths."""
    rows = [f"void f{i}(int &n) {{ int a = n, b = n; left{i}(a); right{i}(b); }}\n"
            f"void left{i}(int &n) {{ f{i + 1}(n); }}\nvoid right{i}(int &n) {{ f{i + 1}(n); }}"
            for i in range(size)]
    return _service("f0(count_);", ["private:", *rows, f"void f{size}(int &) {{ {REQUEST} }}"])


def methods(size: int) -> str:
    """One class with many public methods."""
    return _service(REQUEST, [f"int f{i}(int n) {{ if (n > {i}) ++count_; return count_; }}"
                              for i in range(size)])


def cycles(size: int) -> str:
    """A ring of types, each of which points to itself twice, and to the next."""
    names = "".join(f"struct N{i};\n" for i in range(size))
    types = "".join(
        f"struct N{i} {{ N{i} *left, *right; N{(i + 1) % size} *next; int n; void walk(); }};\n"
        for i in range(size))
    walks = "".join(
        f"void N{i}::walk() {{ ++n; left->walk(); right->walk(); next->walk(); }}\n"
        for i in range(size))
    return _service(f"root_.walk(); {REQUEST}", ["private:", "N0 root_{};"], names + types + walks)


def macros(size: int) -> str:
    """One method that macros fill with branches."""
    definitions = ("#define ONE do { if (count_ > __COUNTER__) --count_; } while (0);\n"
                   f"#define TEN {'ONE ' * 10}\n#define ALL {'TEN ' * (size // 10)}")
    return _service(f"ALL {REQUEST}", [], definitions)


def _second_thread(close: str, members: list[str]) -> str:
    """A service with another thread, whose paths are followed as it is always joined."""
    return _service(REQUEST, [
        "void open() { pthread_create(&other_, nullptr, loop, this); }",
        f"void close() {{ {REQUEST} {close} }}", *members, "private:", "pthread_t other_{};"])


def guards(size: int) -> str:
    """Many flags, each of which can lead to a join and an early return."""
    join = "pthread_join(other_, nullptr);"
    tests = "".join(f"if (flag{i}_) {{ {join} return; }}\n" for i in range(size))
    return _second_thread(tests + join, [f"bool flag{i}_ = false;" for i in range(size)])


def branches(size: int) -> str:
    """Branches in a row, each of which sets the variable that picks a join: 2 ** size paths."""
    join = "pthread_join(other_, nullptr);"
    tests = "".join(f"if (count_ > {i}) way = {i}; else --count_;\n" for i in range(size))
    return _second_thread(f"int way = 0; {tests} if (way) {join} else {join}", [])


SHAPES: dict[str, Callable[[int], str]] = {
    shape.__name__: shape
    for shape in (recursion, chain, diamonds, methods, cycles, macros, guards, branches)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shape", choices=SHAPES)
    parser.add_argument("size", type=int)
    options = parser.parse_args()
    print(SHAPES[options.shape](options.size), end="")


if __name__ == "__main__":
    main()
