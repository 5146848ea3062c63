"""Finds the places where a project ends something, from its text alone.

Nothing here knows what lifecycle-tidy understands, so the sites do not favour it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

CALLS = {
    "join": r"join|join_all|pthread_join|wait(?=\s*\(\s*\))|waitForFinished|waitForDone",
    "stop": r"[sS]top\w*|cancel|quit|request_stop|pthread_cancel|timer_delete",
    "close": r"[cC]lose|closesocket|[dD]isconnect(?=\s*\(\s*\))|\w+_close|PQfinish",
    "notify": r"notify_all|notify_one|wakeAll|wakeOne|pthread_cond_broadcast|pthread_cond_signal",
}
# These kinds change the code around a join, and share its line.
AROUND_JOIN = ("return", "swap")
# Only these functions are searched for the calls: elsewhere they are no part of a shutdown.
SHUTDOWN = re.compile(r"~|(stop|shutdown|close|cleanup|terminate|teardown|join|quit)", re.I)

_COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'"""
    r"""|^[ \t]*\#(\\\r?\n|[^\n])*""", re.S | re.M)
_FUNCTION = re.compile(
    r"(?<![\w.>~])(~?\w+)\s*\(([^(){};]*)\)\s*(?:const|noexcept|override|final|\s)*\{")
_OBJECT = r"(?:\(?\*?[\w:]+(?:\([^();]*\)|\[[^];]*\])?\)?\s*(?:\.|->)\s*)"
_BEFORE_STATEMENT = r"(?:[;{})]|\belse)\s*"
_FLAG_WRITE = re.compile(
    rf"{_BEFORE_STATEMENT}({_OBJECT}*(\w+)\s*"
    r"(?:=\s*(?:true|false)|\.\s*store\s*\(\s*(?:true|false)[^;{}]*\)))\s*(?=;)")
_SIGNAL = re.compile(r"(\w+)\s*[({][^(){};]*\b(SIGTERM)\b")
_NOT_A_REGISTRATION = {"kill", "raise", "pthread_kill", "if", "while", "switch"}


@dataclass(frozen=True)
class Site:
    """The fault is seeded by putting `replacement` in the place of text[start:end]."""

    kind: str
    start: int
    end: int
    replacement: str


@dataclass(frozen=True)
class Function:
    """A definition, whose body is text[begin:end]."""

    name: str
    parameters: str
    begin: int
    end: int
    is_void: bool


def _blank(text: str) -> str:
    return re.sub(r"[^\r\n]", " ", text)


def _removed(statement: str) -> str:
    return "void()" + re.sub(r"[^\r\n]", "", statement)


def code_of(text: str) -> str:
    """Blanks the comments, literals and directives, and keeps every offset."""
    return _COMMENT_OR_LITERAL.sub(lambda match: _blank(match[0]), text)


def shutdown_functions(code: str) -> Iterator[Function]:
    """Yields the definitions that are searched for sites."""
    for head in _FUNCTION.finditer(code):
        if not SHUTDOWN.match(head[1]):
            continue
        is_void = head[1].startswith("~") or bool(
            re.search(r"\bvoid\s+[\w:<>\s]*$", code[:head.start()].rpartition(";")[2]))
        depth = 0
        for brace in re.compile("[{}]").finditer(code, head.end() - 1):
            depth += 1 if brace[0] == "{" else -1
            if depth == 0:
                yield Function(head[1], head[2], head.end() - 1, brace.end(), is_void)
                break


def _statements(code: str, names: str, begin: int, end: int) -> Iterator[re.Match[str]]:
    """Yields whole statements; a bare call to a method of the same class only forwards."""
    return re.compile(
        rf"{_BEFORE_STATEMENT}((?:{_OBJECT}+(?:{names})\s*\([^;{{}}]*\)"
        rf"|(?:::)?(?:{names})\s*\(\s*[^;{{}}\s)][^;{{}}]*\)))\s*(?=;)"
    ).finditer(code, begin, end)


def calls_in(code: str, function: Function) -> list[Site]:
    """Returns the sites that remove one of a function's calls."""
    return [Site(kind, *call.span(1), _removed(call[1])) for kind, names in CALLS.items()
            for call in _statements(code, names, function.begin, function.end)]


def close_after(code: str, join: int, function: Function) -> Site | None:
    """Returns the first close of any name after a join, which ends at the given offset."""
    names = rf"{CALLS['close']}|(?:\w+::)?[cC]lose\w+"
    close = next(_statements(code, names, join, function.end), None)
    return Site("close", *close.span(1), _removed(close[1])) if close else None


def _flag_writes(code: str, function: Function) -> Iterator[Site]:
    """Yields the sites that remove the write of a flag which a loop of the same file tests."""
    for write in _FLAG_WRITE.finditer(code, function.begin, function.end):
        if re.search(rf"\bwhile\s*\([^;{{}}]*\b{write[2]}\b", code):
            yield Site("flag", *write.span(1), _removed(write[1]))


def _around_joins(text: str, code: str, function: Function) -> Iterator[Site]:
    """Yields the sites that return before a join, or that put the next close before it."""
    leave = "return" if function.is_void else "return {}"
    for join in (call for call in calls_in(code, function) if call.kind == "join"):
        joining = text[join.start:join.end]
        yield Site("return", join.start, join.end,
                   f'if (std::getenv("SEED")) {leave}; else {joining}')
        if close := close_after(code, join.end, function):
            yield Site("swap", join.start, close.end, f"{text[close.start:close.end]}, "
                       f"{text[join.start:close.start]}void()")


def find_sites(text: str) -> list[Site]:
    """Returns the sites of one source file, in order."""
    code = code_of(text)
    sites = {Site("SIGTERM", *use.span(2), "SIGWINCH")
             for use in _SIGNAL.finditer(code) if use[1] not in _NOT_A_REGISTRATION}
    for function in shutdown_functions(code):
        sites.update(calls_in(code, function), _flag_writes(code, function),
                     _around_joins(text, code, function))
    return sorted(sites, key=lambda site: (site.start, site.kind))
