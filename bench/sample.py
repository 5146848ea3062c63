"""Chooses which of a project's sites to seed."""

import hashlib
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from naming import objects_of
from sites import AROUND_JOIN, Site, find_sites

HEADERS = {".h", ".hh", ".hpp", ".hxx", ".ipp"}
# Latin-1 gives every byte back as it was, whatever the file's real encoding.
BYTES = "latin-1"


@dataclass(frozen=True)
class Seed:
    """A site in the text of a file, whose path is relative to the project's root."""

    file: str
    text: str
    site: Site

    @cached_property
    def line(self) -> str:
        """The site's FILE:LINE."""
        number = self.text.count("\n", 0, self.site.start) + 1
        return f"{self.file}:{number}"

    @property
    def name(self) -> str:
        """What the report and the set-aside list know it by."""
        return f"{self.line}:{self.site.kind}" if self.site.kind in AROUND_JOIN else self.line

    @cached_property
    def objects(self) -> set[str]:
        """The names of what the removed call ended."""
        return objects_of(self.text, self.site)

    def file_with(self, replacement: str) -> bytes:
        """Returns the file's content with the site replaced."""
        return (self.text[:self.site.start] + replacement + self.text[self.site.end:]).encode(BYTES)


def own_files(root: Path, build: Path, sources: Iterable[Path]) -> list[Path]:
    """Returns the project's sources, and the headers that they seem to include."""
    headers = [Path(folder, name) for folder, _, names in os.walk(root)
               for name in names if Path(name).suffix in HEADERS]
    files = [path for path in sources if path.is_file()]
    for file in files:
        included = re.findall(r'include\s*[<"](?:.*/)?(.+)[>"]', file.read_text(BYTES))
        files += [path for path in headers if path.name in included and path not in files]
    return sorted(path for path in files
                  if path.is_relative_to(root) and not path.is_relative_to(build))


def sample(root: Path, files: Iterable[Path], skip: int, count: int) -> Iterator[Seed]:
    """Takes sites of each kind in the order of their names' hashes."""
    seeds = {}
    for file in files:
        text = file.read_bytes().decode(BYTES)
        for site in find_sites(text):
            seed = Seed(str(file.relative_to(root)), text, site)
            seeds[seed.name] = seed
    taken: Counter[str] = Counter()
    for name in sorted(seeds, key=lambda name: hashlib.sha1(name.encode()).digest()):
        kind = seeds[name].site.kind
        taken[kind] += 1
        if skip < taken[kind] <= skip + count:
            yield seeds[name]
