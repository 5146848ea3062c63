"""Reads the runner's text report, and tells which findings are new."""

import re
from collections import Counter
from dataclasses import dataclass, field

_DIAGNOSTIC = re.compile(r"^(\S.*?):(\d+):\d+: (warning|error|note): (.*)", re.M)


@dataclass
class Finding:
    """A warning, whose message ends with the name of its check."""

    file: str
    line: int
    message: str
    notes: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return " | ".join([f"{self.file}:{self.line}: {self.message}", *self.notes])


def read_findings(report: str) -> list[Finding]:
    """Returns the findings without their source lines, which could quote anything."""
    findings: list[Finding] = []
    for file, line, level, text in _DIAGNOSTIC.findall(report):
        if level != "note":
            findings.append(Finding(file, int(line), text))
        elif findings:
            findings[-1].notes.append(text)
    return findings


def new_findings(before: list[Finding], after: list[Finding]) -> list[Finding]:
    """Returns those whose file has their message more often than before; a move is not new."""
    more = (Counter((finding.file, finding.message) for finding in after)
            - Counter((finding.file, finding.message) for finding in before))
    known = {(finding.file, finding.line, finding.message) for finding in before}
    return [finding for finding in after if (finding.file, finding.message) in more
            and (finding.file, finding.line, finding.message) not in known]
