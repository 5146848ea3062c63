"""Reads the runner's ledger, and finds in it why a seeded fault was missed."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from measure import BenchmarkError
from naming import names_any
from sample import Seed

# What each kind of seed breaks. A doubt about another obligation does not explain its miss.
BROKEN = {
    "join": {"awaited", "ended"},
    "wait": {"awaited", "ended"},
    "stop": {"ended", "able to finish"},
    "close": {"ended", "able to finish"},
    "notify": {"able to finish"},
    "flag": {"ended", "able to finish"},
    "return": {"never skipped"},
    "swap": {"ordered"},
    "SIGTERM": {"hooked"},
}


class Entry(NamedTuple):
    """One line of --dump=ledger."""

    start: str
    subject: str
    resource: str
    obligation: str
    verdict: str
    detail: str
    evidence: str


def read_ledger(text: str, root: Path) -> list[Entry]:
    """Returns the entries, with paths relative to the root as in a seed's name."""
    entries = []
    for line in text.replace(f"{root}/", "").splitlines():
        fields = line.split("\t")
        if len(fields) != len(Entry._fields):
            raise BenchmarkError(f"not a line of the ledger: {line!r}")
        entries.append(Entry(*fields))
    return entries


def _subjects_of(seed: Seed, ledger: list[Entry]) -> set[str]:
    """Returns the subjects that have an entry in the seeded file, or that it defines in part."""
    defined = set(re.findall(r"\b(?:class|struct)\s+(\w+)[^;(){]*\{", seed.text))
    defined |= set(re.findall(r"\b(\w+)::~?\w+\s*\([^;{}]*\)[\s\w]*\{", seed.text))
    return {entry.subject for entry in ledger
            if entry.subject.split("::")[-1] in defined
            or any(place.rpartition(":")[0] == seed.file
                   for place in (entry.start, entry.evidence))}


def entries_about(seed: Seed, before: list[Entry],
                  after: list[Entry]) -> tuple[list[Entry], bool]:
    """Returns the entries about what was removed, and whether they are of the seeded file.

    Those of other files are returned only for lack of any, as they may merely share a name.
    """
    subjects = _subjects_of(seed, before + after)
    # Their resource need not be the call's object: a notify is the evidence for a thread.
    relied = {(entry.start, entry.subject, entry.resource)
              for entry in before if entry.evidence == seed.line}
    named = [entry for entry in after
             if (entry.start, entry.subject, entry.resource) in relied
             or names_any(f"{entry.resource} {entry.detail}", seed.objects)
             or (seed.site.kind == "SIGTERM" and entry.obligation == "hooked")]
    near = [entry for entry in named if entry.subject in subjects]
    if not near and seed.site.kind == "notify":
        near = [entry for entry in after
                if entry.subject in subjects and entry.obligation in BROKEN["notify"]]
    return near or named, bool(near)


def class_of_miss(kind: str, entries: list[Entry]) -> str:
    """Returns the commonest doubt of the entries, or else what they say of the object."""
    entries = [entry for entry in entries if entry.obligation in BROKEN[kind]] or entries
    doubts = Counter(re.split(r"\W", entry.detail)[0] or "undecided"
                     for entry in entries if entry.verdict == "undecided")
    if doubts:
        return doubts.most_common(1)[0][0]
    # It was faulty before the seed, or its finding is worded without the object.
    if any(entry.verdict == "faulty" for entry in entries):
        return "faulty"
    return "excused" if entries else "not modelled"
