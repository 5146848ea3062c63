"""Finds the places where a project ends something, in every function, from its text alone.

Nothing here knows what lifecycle-tidy understands, so the sites do not favour it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from functions import Function, code_of, function_around, functions_in

_NO_ARGUMENTS = r"(?=\s*\(\s*\))"
_C_JOIN = r"\w*(?:[tT]hread|thrd)_?[jJ]oin|\w*THREAD_JOIN|SDL_WaitThread"
CALLS = {
    "join": rf"(?:[jJ]oin|join_all){_NO_ARGUMENTS}|{_C_JOIN}",
    "wait": rf"[wW]ait{_NO_ARGUMENTS}|waitForFinished|waitForDone",
    "stop": r"[sS]top\w*|[cC]ancel|quit|\w+_(?:stop|cancel|quit)|timer_delete|event_del"
            r"|evtimer_del|event_base_loop(?:break|exit)|g_source_remove",
    "close": rf"[cC]lose|closesocket|[dD]isconnect{_NO_ARGUMENTS}|\w+_close|PQfinish",
    "notify": r"notify_all|notify_one|wakeAll|wakeOne|pthread_cond_broadcast|pthread_cond_signal",
}
# These kinds change the code around a join, and share its line.
AROUND_JOIN = ("return", "swap")

_OBJECT = r"(?:\(?\*?[\w:]+(?:\([^();]*\)|\[[^];]*\])?\)?\s*(?:\.|->)\s*)"
_BEFORE_STATEMENT = r"(?:[;{})]|\belse\b)\s*(?:(?:case\s+[\w:]+|\w+)\s*:\s+)*"
_FLAG_WRITE = re.compile(
    rf"{_BEFORE_STATEMENT}({_OBJECT}*(\w+)\s*"
    r"(?:=\s*(true|false|[01])|\.\s*store\s*\(\s*(true|false)[^;{}]*\)))\s*(?=;)")
# A C join is often a value, which is 0 when it succeeds.
_TESTED_JOIN = re.compile(
    r"(?:=|\bif\s*\(\s*!?)\s*((?:pthread|thrd)_join\s*\((?:[^();]|\([^();]*\))*\))")
# As in `add_option(name, value)->join()` and `close(STDIN_FILENO)`.
_ENDS_NO_RESOURCE = re.compile(r",[^()]*\)\s*(?:\.|->)\s*join\b"
                               r"|^[:\s]*close\s*\(\s*(?:[012]|STD\w+_FILENO)\s*\)")
_SIGNAL = re.compile(r"(\w+)\s*[({][^(){};]*\b(SIGTERM)\b")
_NOT_A_REGISTRATION = {"kill", "killpg", "raise", "pthread_kill", "if", "while", "switch"}


@dataclass(frozen=True)
class Site:
    """The fault is seeded by putting `replacement` in the place of text[start:end]."""

    kind: str
    start: int
    end: int
    replacement: str


def _removal(kind: str, match: re.Match[str], value: str = "(void)0") -> Site:
    """Keeps the line breaks, so that no other line moves."""
    return Site(kind, *match.span(1), value + re.sub(r"[^\r\n]", "", match[1]))


def _statements(code: str, names: str, begin: int, end: int) -> Iterator[re.Match[str]]:
    """Yields whole statements; a bare call to a method of the same class only forwards."""
    return re.compile(
        rf"{_BEFORE_STATEMENT}((?:{_OBJECT}+(?:{names})\s*\([^;{{}}]*\)"
        rf"|(?:::)?(?:{names})\s*\(\s*[^;{{}}\s)][^;{{}}]*\)))\s*(?=;)"
    ).finditer(code, begin, end)


def calls_in(code: str, function: Function) -> list[Site]:
    """Returns the sites that remove one of a function's calls."""
    return [*(_removal(kind, call) for kind, names in CALLS.items()
              for call in _statements(code, names, function.begin, function.end)
              if not _ENDS_NO_RESOURCE.search(call[1])),
            *(_removal("join", call, "0")
              for call in _TESTED_JOIN.finditer(code, function.begin, function.end))]


def close_after(code: str, join: int, function: Function) -> Site | None:
    """Returns the first close of any name after a join, which ends at the given offset."""
    names = rf"{CALLS['close']}|(?:\w+::)?[cC]lose\w+"
    close = next(_statements(code, names, join, function.end), None)
    return _removal("close", close) if close else None


def _flag_writes(code: str, function: Function) -> Iterator[Site]:
    """Yields the sites that remove a write which ends a loop of another function of the file."""
    for write in _FLAG_WRITE.finditer(code, function.begin, function.end):
        negation = r"!\s*" if (write[3] or write[4]) in ("true", "1") else ""
        loops = re.finditer(
            rf"\bwhile\s*\((?:[^;{{}}]*(?:&&|\|\|))?\s*{negation}(?:\w+(?:\.|->))*{write[2]}"
            r"(?:\.load\([^()]*\))?\s*(?:\)|&&|\|\|)", code)
        if any(function_around(code, loop.start()) != function_around(code, write.start(1))
               for loop in loops):
            yield _removal("flag", write)


def _around_join(text: str, code: str, join: Site, is_c: bool) -> Iterator[Site]:
    """Yields the sites that return before a join, or that put the next close before it."""
    function = function_around(code, join.start)
    if not function or join.replacement.startswith("0"):
        return
    leave = "return" if function.is_void else "return 0" if is_c else "return {}"
    # The condition needs no header, and no analysis can know its value.
    yield Site("return", join.start, join.end, "if (__builtin_readcyclecounter() & 1) "
               f"{leave}; else {text[join.start:join.end]}")
    if close := close_after(code, join.end, function):
        yield Site("swap", join.start, close.end, f"{text[close.start:close.end]}, "
                   f"{text[join.start:close.start]}(void)0")


def find_sites(text: str, is_c: bool) -> list[Site]:
    """Returns the sites of one source file, in order."""
    code = code_of(text)
    sites = {Site("SIGTERM", *use.span(2), "SIGWINCH")
             for use in _SIGNAL.finditer(code) if use[1] not in _NOT_A_REGISTRATION}
    for function in functions_in(code):
        found = [*calls_in(code, function), *_flag_writes(code, function)]
        # In a function that ends nothing, a notify hands over work.
        if any(site.kind != "notify" for site in found):
            sites.update(found)
    for join in [site for site in sites if site.kind == "join"]:
        sites.update(_around_join(text, code, join, is_c))
    return sorted(sites, key=lambda site: (site.start, site.kind))
