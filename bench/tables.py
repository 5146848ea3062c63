"""Reads and writes the tab-separated tables of bench/corpus, whose rows are dataclasses."""

from collections.abc import Iterable
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

from measure import BenchmarkError

Row = TypeVar("Row")
# Stands in an empty cell, so that no line ends in a tab.
NOTHING = "-"


def _columns(row_type: Any) -> list[str]:
    return [field.name for field in fields(row_type)]


def read_table(path: Path, row_type: type[Row]) -> list[Row]:
    """Returns the rows. A row's type refuses a bad cell by raising ValueError."""
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except (OSError, UnicodeError) as error:
        raise BenchmarkError(f"cannot read {path}: {error}") from error
    columns = _columns(row_type)
    if lines[0].split("\t") != columns:
        raise BenchmarkError(f"{path}:1: the columns must be {', '.join(columns)}")
    rows = []
    for number, line in enumerate(lines[1:], 2):
        if not line:
            continue
        cells = ["" if cell == NOTHING else cell for cell in line.split("\t")]
        try:
            if len(cells) != len(columns):
                raise ValueError(f"{len(cells)} cells, not {len(columns)}")
            rows.append(row_type(*cells))
        except ValueError as error:
            raise BenchmarkError(f"{path}:{number}: {error}") from error
    return rows


def write_table(path: Path, row_type: type[Row], rows: Iterable[Row]) -> None:
    """Replaces the table, whole or not at all."""
    columns = _columns(row_type)
    lines = [columns, *([getattr(row, column).replace("\t", " ") or NOTHING for column in columns]
                        for row in rows)]
    draft = path.with_suffix(".new")
    draft.write_text("".join("\t".join(cells) + "\n" for cells in lines), "utf-8")
    draft.replace(path)


def require_one_of(column: str, cell: str, *choices: str) -> None:
    """Checks a cell, for a row's type."""
    if cell not in choices:
        raise ValueError(f"{column} must be one of {', '.join(choices)}, not '{cell}'")
