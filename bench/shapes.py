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


SHAPES: dict[str, Callable[[int], str]] = {
    shape.__name__: shape for shape in (recursion, chain, diamonds, methods, cycles, macros)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shape", choices=SHAPES)
    parser.add_argument("size", type=int)
    options = parser.parse_args()
    print(SHAPES[options.shape](options.size), end="")


if __name__ == "__main__":
    main()
