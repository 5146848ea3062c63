"""Tabulates precision by cause, so that forty findings with one root count once."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from labels import UNLABELLED, VERDICTS, Label
from measure import markdown_header


def _row(name: str, labels: list[Label]) -> str:
    findings = Counter(row.label for row in labels)
    causes = Counter({(row.repository, row.cause): row.label
                      for row in labels if row.label != UNLABELLED}.values())
    total = sum(causes.values())
    cells = [name, len(labels), findings[UNLABELLED],
             *(f"{causes[verdict]} ({findings[verdict]})" for verdict in VERDICTS),
             *(f"{count / total:.0%}" if total else ""
               for count in (causes["act"], total - causes["false"]))]
    return f"| {' | '.join(map(str, cells))} |"


def precision_table(title: str, labelled: Iterable[tuple[str, Label]]) -> str:
    """Returns a row for each group that is named beside a label, and one for all."""
    groups = defaultdict(list)
    for name, label in labelled:
        groups[name].append(label)
    return "\n".join([
        markdown_header(title, "Findings", "Unlabelled",
                        *(f"Causes (findings): {verdict}" for verdict in VERDICTS), "Act", "True"),
        *(_row(name, groups[name]) for name in sorted(groups)),
        _row("All", [label for group in groups.values() for label in group])])
