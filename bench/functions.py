"""Finds the function definitions of C and C++ source, from its text alone."""

import re
from dataclasses import dataclass
from functools import lru_cache

_COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'"""
    r"""|^[ \t]*\#(\\\r?\n|[^\n])*""", re.S | re.M)
_QUALIFIERS = re.compile(r"(?:\s*(?:const|noexcept|override|final|mutable|try|&|[A-Z_]{4,}\b))*"
                         r"\s*(?:->\s*([\w:<>,*&\s]+))?")
_NAME = re.compile(r"(?:(\w+)(?:<[^<>]*>)?\s*::\s*)?(~?\w+|operator\s*[^\w\s]+)\s*$")
_INITIALIZERS = re.compile(r"\s*(?:noexcept\s*)?:(?!:)[^;]*?[)}]\s*(?=\{)")
_STATEMENTS = {"if", "for", "while", "switch", "catch", "constexpr", "return"}
# No name, with its return type, is longer.
_HEAD = 200


@dataclass(frozen=True)
class Function:
    """A definition, whose body is text[begin:end]. A lambda has no name."""

    # The class of a method that is defined outside it.
    qualifier: str
    name: str
    parameters: str
    begin: int
    end: int
    is_void: bool


@lru_cache(maxsize=16)
def code_of(text: str) -> str:
    """Blanks the comments, literals and directives, and keeps every offset."""
    return _COMMENT_OR_LITERAL.sub(lambda match: re.sub(r"[^\r\n]", " ", match[0]), text)


def _partners(code: str, brackets: str) -> dict[int, int]:
    """Returns the offset of the closing bracket for that of each opening one."""
    partners: dict[int, int] = {}
    opened: list[int] = []
    for bracket in re.finditer(f"[{brackets}]", code):
        if bracket[0] == brackets[0]:
            opened.append(bracket.start())
        elif opened:
            partners[opened.pop()] = bracket.start()
    return partners


def _definition_at(code: str, left: int, right: int, braces: dict[int, int]) -> Function | None:
    """Returns the function whose parameters are between these parentheses, if there is one."""
    initializers = _INITIALIZERS.match(code, right + 1)
    tail = initializers or _QUALIFIERS.match(code, right + 1)
    if not tail or tail.end() not in braces:
        return None
    body = tail.end(), braces[tail.end()] + 1
    before, parameters = code[max(0, left - _HEAD):left], code[left + 1:right]
    if before.rstrip().endswith("]") and not initializers:
        return Function("", "", parameters, *body,
                        not re.search(r"\breturn\s*[^;\s]", code[slice(*body)]))
    name = _NAME.search(before)
    if not name or name[2] in _STATEMENTS:
        return None
    returns = re.split(r"[;{}]|\w:\s", before[:name.start()])[-1]
    is_void = re.search(r"(?:\bvoid\b[^*]*|^\s*(?:explicit|virtual|inline)?[\s\w]*::|"
                        r"^\s*(?:explicit|virtual|inline)?\s*)$", returns)
    return Function(name[1] or "", name[2], parameters, *body, bool(is_void))


@lru_cache(maxsize=16)
def functions_in(code: str) -> tuple[Function, ...]:
    """Returns the definitions and the lambdas with parameter lists, outer ones first."""
    braces = _partners(code, "{}")
    found: list[Function] = []
    # What has a name before this offset is an initializer, or a macro that stands for a loop.
    taken = 0
    for left, right in sorted(_partners(code, "()").items()):
        function = _definition_at(code, left, right, braces)
        if function and (left >= taken or not function.name):
            found.append(function)
            taken = max(taken, function.end)
    return tuple(found)


def function_around(code: str, offset: int) -> Function | None:
    """Returns the innermost function whose body holds the offset."""
    around = [function for function in functions_in(code) if function.begin < offset < function.end]
    return around[-1] if around else None
