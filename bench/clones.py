"""Copies commits out of local clones, which are only read. Nothing is fetched."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from measure import BenchmarkError

_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none"}
# A user's filters could fetch, as that of Git LFS does, or change the ends of lines.
_UNCONFIGURED = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


def folder_of(repository: str) -> str:
    """Returns OWNER+NAME."""
    return repository.replace("/", "+")


def require_pin(repository: str, commit: str) -> None:
    """Checks the cells that name a commit, for a row's type."""
    if not re.fullmatch(r"[\w-]+/[\w.-]+", repository):
        raise ValueError(f"'{repository}' is not OWNER/NAME")
    if not re.fullmatch(r"[0-9a-f]{40}", commit):
        raise ValueError(f"'{commit}' is not the whole hash of a commit")


def _git(directory: Path, *arguments: str, stdin: str = "",
         configured: bool = False) -> subprocess.CompletedProcess[str]:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    # A directory that is no repository must not be taken for the one around it.
    environment["GIT_CEILING_DIRECTORIES"] = str(directory.resolve().parent)
    environment |= _OFFLINE if configured else _OFFLINE | _UNCONFIGURED
    return subprocess.run(["git", "-C", str(directory), *arguments], input=stdin, env=environment,
                          capture_output=True, check=False, text=True, errors="surrogateescape")


def _output_of_git(directory: Path, *arguments: str, configured: bool = False) -> str:
    run = _git(directory, *arguments, configured=configured)
    if run.returncode != 0:
        raise BenchmarkError(f"git {arguments[0]} failed in {directory}: {run.stderr.strip()}")
    return run.stdout.rstrip("\n")


@dataclass(frozen=True)
class Commit:
    """A commit that a local clone is known to have."""

    clone: Path
    hash: str

    @staticmethod
    def find(clone: Path, revision: str) -> "Commit":
        if not clone.is_dir():
            raise BenchmarkError(f"there is no clone at {clone}")
        run = _git(clone, "rev-parse", "--quiet", "--verify", revision + "^{commit}",
                   configured=True)
        if run.returncode != 0:
            raise BenchmarkError(f"{clone} has no commit {revision} {run.stderr}".strip())
        return Commit(clone, run.stdout.strip())

    def submodule(self, path: str, other_clone: Path) -> "Commit":
        """Returns the commit pinned at a path, from the submodule or else from its own clone."""
        pinned = _output_of_git(self.clone, "rev-parse", f"{self.hash}:{path}", configured=True)
        try:
            return Commit.find(self.clone / path, pinned)
        except BenchmarkError:
            return Commit.find(other_clone, pinned)

    def check_out(self, root: Path, only: str = "") -> None:
        """Makes the root a work tree of the files whose paths match, unless it already is one.

        It has an index, as a clone does, so that a tracked file is never taken for an ignored one.
        """
        stamp, state = root / ".git/checked-out", f"{self.hash} {only}"
        if stamp.is_file() and stamp.read_text("utf-8") == state:
            return
        if root.exists():
            shutil.rmtree(root)
        root.mkdir(parents=True)
        objects = _output_of_git(self.clone, "rev-parse", "--path-format=absolute",
                                 "--git-path", "objects", configured=True)
        _output_of_git(root, "init", "--quiet", "--template=")
        (root / ".git/objects/info/alternates").write_bytes(os.fsencode(objects) + b"\n")
        _output_of_git(root, "read-tree", self.hash)
        paths = [path for path in _output_of_git(root, "ls-files", "-z").split("\0")
                 if path and re.search(only, path)]
        run = _git(root, "checkout-index", "-z", "--stdin", stdin="\0".join(paths))
        absent = [path for path in paths if not os.path.lexists(root / path)]
        # A mirror may leave out the largest files, but a partial clone can lack any source.
        if absent and self._is_partial():
            raise BenchmarkError(f"{self.clone} is a partial clone, and lacks {absent[0]}")
        if run.returncode != 0 and run.stderr.count("unable to read") < max(len(absent), 1):
            raise BenchmarkError(f"cannot check out {self.hash} in {root}: {run.stderr.strip()}")
        if absent:
            print(f"warning: {self.clone} lacks {', '.join(absent)}", file=sys.stderr)
        stamp.write_text(state, "utf-8")

    def _is_partial(self) -> bool:
        return _git(self.clone, "config", "--get-regexp", r"promisor$|partialclone$",
                    configured=True).returncode == 0
