"""Watches the memory of all the processes that this one starts."""

import os
import re
import threading
from collections.abc import Callable
from pathlib import Path

INTERVAL_SECONDS = 0.05


def _read(path: Path) -> str:
    """Returns nothing for a process that has just ended."""
    try:
        return path.read_text("utf-8")
    except OSError:
        return ""


def _mib_below(process: int) -> float:
    """A page that several processes share counts once."""
    total = 0.0
    for listing in Path(f"/proc/{process}/task").glob("*/children"):
        for child in _read(listing).split():
            share = re.search(r"^Pss: +(\d+) kB", _read(Path(f"/proc/{child}/smaps_rollup")), re.M)
            total += (int(share[1]) / 1024 if share else 0) + _mib_below(int(child))
    return total


def peak_mib_during(work: Callable[[], object]) -> float:
    """Returns the most that the children held together. The watching slows them down."""
    samples = [0.0]
    done = threading.Event()

    def watch() -> None:
        while not done.wait(INTERVAL_SECONDS):
            try:
                samples.append(_mib_below(os.getpid()))
            except OSError:
                continue

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        work()
    finally:
        done.set()
        watcher.join()
    return max(samples)
