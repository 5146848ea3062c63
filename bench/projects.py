"""Lints the whole projects of the corpus with --no-build, and says how much was read."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from clones import Commit, folder_of, require_pin
from linter import Linter, Outcome
from measure import markdown_header
from tables import require_one_of

HEADER = markdown_header("Project", "Files", "Skipped", "Functions", "Read whole", "Resources",
                         "Clean", "Faulty", "Undecided", "Findings", "Seconds")


@dataclass(frozen=True)
class Project:
    """A row of projects.tsv. Each submodule to check out is given as PATH=OWNER/NAME."""

    repository: str
    commit: str
    language: str
    submodules: str
    debian: str

    def __post_init__(self) -> None:
        require_pin(self.repository, self.commit)
        require_one_of("language", self.language, "C", "C++")

    def find_commits(self, clones: Path) -> dict[str, Commit]:
        """Returns the commit for each directory of the work tree, the outermost first."""
        commits = {".": Commit.find(clones / folder_of(self.repository), self.commit)}
        for submodule in self.submodules.split():
            path, _, repository = submodule.partition("=")
            commits[path] = commits["."].submodule(path, clones / folder_of(repository))
        return commits

    def lint(self, commits: dict[str, Commit], work: Path, linter: Linter) -> Outcome:
        home = work / "projects" / folder_of(self.repository)
        for path, commit in commits.items():
            commit.check_out(home / "source" / path)
        return linter.lint(home / "source", home / "cache", "--no-build")


def table_row(name: str, outcomes: Collection[Outcome]) -> str:
    """Returns the row under HEADER for one project, or for several together."""
    logs = [outcome.log for outcome in outcomes if outcome.log]
    counts = sum((log.counts for log in logs), Counter[str]())
    functions = counts["functions.total"]
    cells = [name, counts["files"], counts["filesSkipped"], functions,
             f"{counts['functions.readWhole'] / functions:.1%}" if functions else "",
             *(counts[count] for count in ("resources", "proved", "faulty", "undecided")),
             sum(len(log.results) for log in logs),
             f"{sum(outcome.seconds for outcome in outcomes):.1f}"]
    return f"| {' | '.join(map(str, cells))} |"
