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
# Only these functions are searched for the calls: elsewhere they are no part of a shutdown.
SHUTDOWN = re.compile(r"~|(stop|shutdown|close|cleanup|terminate|teardown|join|quit)", re.I)

_COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'"""
    r"""|^[ \t]*\#(\\\r?\n|[^\n])*""", re.S | re.M)
_FUNCTION = re.compile(
    r"(?<![\w.>~])(~?\w+)\s*\(([^(){};]*)\)\s*(?:const|noexcept|override|final|\s)*\{")
_OBJECT = r"(?:\(?\*?[\w:]+(?:\([^();]*\)|\[[^];]*\])?\)?\s*(?:\.|->)\s*)"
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


def _blank(text: str) -> str:
    return re.sub(r"[^\r\n]", " ", text)


def code_of(text: str) -> str:
    """Blanks the comments, literals and directives, and keeps every offset."""
    return _COMMENT_OR_LITERAL.sub(lambda match: _blank(match[0]), text)


def shutdown_functions(code: str) -> Iterator[Function]:
    """Yields the definitions that are searched for sites."""
    for head in _FUNCTION.finditer(code):
        if not SHUTDOWN.match(head[1]):
            continue
        depth = 0
        for brace in re.compile("[{}]").finditer(code, head.end() - 1):
            depth += 1 if brace[0] == "{" else -1
            if depth == 0:
                yield Function(head[1], head[2], head.end() - 1, brace.end())
                break


def find_sites(text: str) -> list[Site]:
    """Returns the sites of one source file, in order."""
    code = code_of(text)
    sites = {Site("SIGTERM", *use.span(2), "SIGWINCH")
             for use in _SIGNAL.finditer(code) if use[1] not in _NOT_A_REGISTRATION}
    for function in shutdown_functions(code):
        for kind, names in CALLS.items():
            # A whole statement; a bare call to a method of the same class only forwards.
            statement = re.compile(
                rf"(?:[;{{}})]|\belse)\s*((?:{_OBJECT}+(?:{names})\s*\([^;{{}}]*\)"
                rf"|(?:::)?(?:{names})\s*\(\s*[^;{{}}\s)][^;{{}}]*\)))\s*(?=;)")
            for call in statement.finditer(code, function.begin, function.end):
                sites.add(Site(kind, *call.span(1), "void()" + re.sub(r"[^\r\n]", "", call[1])))
    return sorted(sites, key=lambda site: site.start)
