"""Matches the corpus's findings with their labels."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from measure import BenchmarkError
from sarif import Result
from tables import read_table, require_one_of, write_table

VERDICTS = ("act", "harmless", "false")
UNLABELLED = "?"


@dataclass(frozen=True)
class Label:
    """A row of labels.tsv. It is reported if the last accepted run made its finding."""

    repository: str
    file: str
    line: str
    check: str
    key: str
    reported: str
    label: str
    cause: str
    reason: str

    def __post_init__(self) -> None:
        require_one_of("reported", self.reported, "yes", "no")
        require_one_of("label", self.label, *VERDICTS, UNLABELLED)
        if not self.line.isdecimal():
            raise ValueError(f"'{self.line}' is not a line")
        if self.label != UNLABELLED and not (self.cause and self.reason):
            raise ValueError("a label needs a cause and a reason")


@dataclass
class Comparison:
    """Each finding with its label, which may be a blank one, and the labels that are left."""

    current: list[tuple[Result, Label]] = field(default_factory=list)
    gone: list[Label] = field(default_factory=list)
    untouched: list[Label] = field(default_factory=list)

    def changes(self) -> list[str]:
        """Returns a line for each finding that is new, gone or unlabelled."""
        lines = []
        for result, row in self.current:
            if row.label == UNLABELLED:
                lines.append(f"unlabelled: {row.repository} {result}")
            elif row.reported == "no":
                lines.append(f"new, {row.label}: {row.repository} {result}")
            elif not _same_subject(result, row):
                # It has its label by its line alone, and may be another fault.
                lines.append(f"new subject, {row.label}: {row.repository} {result}")
        lines += [f"gone, {row.label}: {row.repository} {row.file}:{row.line}: {row.reason} "
                  f"[{row.check}]" for row in self.gone]
        return sorted(lines)

    def accepted(self) -> list[Label]:
        """Returns the table after this run. A finding that comes back finds its label there."""
        return [*(replace(row, line=str(result.line), key=result.key, reported="yes")
                  for result, row in self.current),
                *(replace(row, reported="no") for row in self.gone if row.label != UNLABELLED),
                *self.untouched]


def _same_subject(result: Result, row: Label) -> bool:
    # After the colon is only the rank among equal hashes, which changes when one of them goes.
    return result.key.partition(":")[0] == row.key.partition(":")[0]


def _same_line(result: Result, row: Label) -> bool:
    return str(result.line) == row.line


# From the surest to the least sure. Each is tried among the rows of one file and check.
_MATCHES: list[Callable[[Result, Label], bool]] = [
    lambda result, row: _same_line(result, row) and result.key == row.key,
    lambda result, row: _same_line(result, row) and _same_subject(result, row),
    _same_subject,
    _same_line,
]


def _compare_project(repository: str, results: list[Result], rows: list[Label],
                     into: Comparison) -> None:
    results, rows = list(results), sorted(rows, key=lambda row: row.reported == "no")
    for matches in _MATCHES:
        for result in list(results):
            for row in rows:
                if (row.file, row.check) == (result.file, result.check) and matches(result, row):
                    into.current.append((result, row))
                    results.remove(result)
                    rows.remove(row)
                    break
    into.current += [(result, Label(repository, result.file, str(result.line), result.check,
                                    result.key, "no", UNLABELLED, "", result.message))
                     for result in results]
    for row in rows:
        (into.gone if row.reported == "yes" else into.untouched).append(row)


def compare(findings: Mapping[str, list[Result]], labels: list[Label]) -> Comparison:
    """Compares the findings of each repository that was linted. The others are untouched."""
    comparison = Comparison(untouched=[row for row in labels if row.repository not in findings])
    for repository, results in findings.items():
        _compare_project(repository, results,
                         [row for row in labels if row.repository == repository], comparison)
    return comparison


def read_labels(path: Path) -> list[Label]:
    """Returns the rows, of which those with one cause have one label."""
    rows = read_table(path, Label)
    verdicts: dict[tuple[str, str], str] = {}
    for row in rows:
        if row.cause and verdicts.setdefault((row.repository, row.cause), row.label) != row.label:
            raise BenchmarkError(f"{path}: the cause {row.cause} has two labels")
    return rows


def write_labels(path: Path, rows: Iterable[Label]) -> None:
    """Writes the rows in the order of their places, which keeps a diff small."""
    write_table(path, Label, sorted(rows, key=lambda row: (
        row.repository.lower(), row.file, int(row.line), row.check, row.key)))
