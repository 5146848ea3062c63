"""Chooses which of a project's sites to seed."""

import hashlib
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from functions import Function, code_of, function_around
from naming import objects_of
from sites import AROUND_JOIN, Site, find_sites

SUFFIXES = {".c", ".cc", ".cpp", ".cxx", ".c++", ".h", ".hh", ".hpp", ".hxx", ".ipp", ".inl"}
# Latin-1 gives every byte back as it was, whatever the file's real encoding.
BYTES = "latin-1"
ONLY_JOIN = "only-join"
KINDS = (ONLY_JOIN, "join", "wait", "stop", "close", "notify", "flag", *AROUND_JOIN, "SIGTERM")


@dataclass(frozen=True)
class Seed:
    """A site in the text of a file, whose path is relative to the project's root."""

    file: str
    text: str
    site: Site
    # That of the site, or ONLY_JOIN for a join whose thread has no other.
    kind: str

    @cached_property
    def line(self) -> str:
        """The site's FILE:LINE."""
        number = self.text.count("\n", 0, self.site.start) + 1
        return f"{self.file}:{number}"

    @property
    def name(self) -> str:
        """What the report and the set-aside list know it by."""
        return f"{self.line}:{self.kind}" if self.kind in AROUND_JOIN else self.line

    @cached_property
    def objects(self) -> set[str]:
        """The names of what the removed call ended."""
        return objects_of(self.text, self.site)

    @cached_property
    def function(self) -> Function | None:
        """The function that holds the site."""
        return function_around(code_of(self.text), self.site.start)

    @property
    def is_conditional(self) -> bool:
        """Whether the site is under an #if, other than an include guard."""
        before = self.text[:self.site.start]
        opened = len(re.findall(r"^\s*#\s*if", before, re.M))
        closed = len(re.findall(r"^\s*#\s*endif", before, re.M))
        guard = re.search(r"^\s*#\s*ifndef\s+(\w+)\s+#\s*define\s+\1\s*$", before, re.M)
        return opened - closed > bool(guard)

    def file_with(self, replacement: str) -> bytes:
        """Returns the file's content with the site replaced."""
        return (self.text[:self.site.start] + replacement + self.text[self.site.end:]).encode(BYTES)


def own_files(root: Path) -> list[Path]:
    """Returns the sources and headers. A link is left out, as it may lead out of the copy."""
    paths = (Path(folder, name) for folder, _, names in os.walk(root) for name in names)
    return sorted(path for path in paths
                  if path.suffix in SUFFIXES and path.is_file() and not path.is_symlink())


def _may_join_the_same(one: Seed, other: Seed) -> bool:
    """Tells from their names whether two joins may be of one thread."""
    if not one.objects & other.objects:
        return False
    first, second = (re.sub(r"\s", "", seed.text[seed.site.start:seed.site.end])
                     for seed in (one, other))
    if (one.file, one.function) == (other.file, other.function):
        return first == second
    classes = {seed.function.qualifier if seed.function else "" for seed in (one, other)}
    if len(classes) == 1 and "" not in classes:
        return True
    if Path(one.file).stem == Path(other.file).stem:
        return "" in classes
    # A global, or a field of a C struct, can be joined from any file.
    return first == second and all(seed.file.endswith(".c") for seed in (one, other))


def _is_only_join(join: Seed, joins: list[Seed]) -> bool:
    if any(re.search(rf"\bjthread\W+{re.escape(name)}\b", join.text) for name in join.objects):
        return False
    return bool(join.objects) and not any(
        other is not join and _may_join_the_same(join, other) for other in joins)


def find_seeds(root: Path, files: Iterable[Path]) -> list[Seed]:
    """Returns one seed for each name."""
    seeds = []
    for file in files:
        text = file.read_bytes().decode(BYTES)
        seeds += [Seed(str(file.relative_to(root)), text, site, site.kind)
                  for site in find_sites(text, is_c=file.suffix == ".c")]
    joins = [seed for seed in seeds if seed.kind == "join"]
    return list({seed.name: replace(seed, kind=ONLY_JOIN)
                 if seed.kind == "join" and _is_only_join(seed, joins) else seed
                 for seed in seeds}.values())


def shuffled(seeds: Iterable[Seed], random_seed: int) -> dict[str, list[Seed]]:
    """Returns the seeds of each kind, in an order that does not depend on the other seeds."""
    by_kind = defaultdict(list)
    for seed in sorted(
            seeds, key=lambda seed: hashlib.sha1(f"{random_seed} {seed.name}".encode()).digest()):
        by_kind[seed.kind].append(seed)
    return by_kind


def next_seed(waiting: dict[str, list[Seed]], tried: Counter[str]) -> Seed | None:
    """Takes one of the kind that was tried least, so that closes do not crowd out joins."""
    kinds = [kind for kind in KINDS if waiting.get(kind)]
    return waiting[min(kinds, key=lambda kind: tried[kind])].pop(0) if kinds else None
