"""Reads the runner's SARIF report."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote


@dataclass(frozen=True, order=True)
class Result:
    """A finding. Its key is its fingerprint, which outlasts a new wording or line."""

    file: str
    line: int
    check: str
    message: str
    key: str
    shape: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message} [{self.check}]"


@dataclass(frozen=True)
class Log:
    """The findings of a run, and its counts. A nested count is named like functions.total."""

    results: list[Result]
    counts: Counter[str]


def _read_result(result: Any) -> Result:
    place = result["locations"][0]["physicalLocation"]
    # The later lines are links to the notes.
    message = result["message"]["text"].split("\n")[0]
    return Result(unquote(place["artifactLocation"]["uri"]), place["region"]["startLine"],
                  result["ruleId"].removeprefix("lifecycle-"), re.sub(r"\\(.)", r"\1", message),
                  result["partialFingerprints"]["primaryLocationLineHash"],
                  result.get("properties", {}).get("shape", ""))


def read_log(path: Path) -> Log | None:
    """Returns None if the file is missing, or is not a report of the runner."""
    try:
        run = json.loads(path.read_text("utf-8"))["runs"][0]
        counts: Counter[str] = Counter()
        for name, value in run["properties"].items():
            if isinstance(value, dict):
                counts.update({f"{name}.{part}": count for part, count in value.items()})
            elif isinstance(value, int):
                counts[name] = value
        return Log(sorted(_read_result(result) for result in run["results"]), counts)
    except (OSError, ValueError, LookupError):
        return None
