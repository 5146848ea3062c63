"""Works out what a removed call ended, from the text alone, and whether a message names it.

The call's objects are:

- The last member or variable of its receiver, and of its first argument. `first` and `second`
  are passed over, as are casts and `std::move`.
- For a range-for variable, an iterator or a local alias, also what it comes from. For a parameter,
  also what the calls in the same file pass for it.
- For a bare call that forwards to a function of the same file, also the objects of the sites there.
- An accessor that begins the expression, or whose name begins with `get`. It stands for any name
  that differs only in `get`, `m_`, case and underscores: `getLoop()` for `loop_`.
- For a write of a flag, the flag and what the same function joins. For a return before a join,
  what is joined; for a close that is put before a join, what is closed.

A message names an object when it quotes it, alone or as a step of a path such as 'pool_.threads_'.
A notify has no rule of its own: the woken thread is not enough, and the condition must be quoted.
"""

import re
from collections.abc import Collection, Iterator

from functions import Function, code_of, functions_in
from sites import Site, calls_in, close_after

_WRAPPER = re.compile(
    r"(?:std::)?\b(?:move|exchange|as_const|qAsConst|begin|\w+_cast\s*<[^()]*>)\s*(?=\()")
_NOT_A_NAME = {"first", "second", "this", "nullptr", "true", "false"}


def _arguments(text: str) -> list[str]:
    """Splits a list at its own commas, up to the end of the list or of the statement."""
    found = [""]
    depth = 0
    for char in text:
        depth += (char in "([{") - (char in ")]}")
        if depth < 0 or (depth == 0 and char == ";"):
            break
        if depth == 0 and char == ",":
            found.append("")
        else:
            found[-1] += char
    return found


def _steps(expression: str) -> list[str]:
    """Returns ["a", "b()"] for `std::move(*ns::a[i].b(c))`."""
    expression = _WRAPPER.sub("", expression).strip("*&\r\n\t ")
    if expression.startswith("("):
        inner = _arguments(expression[1:])
        rest = expression[len(",".join(inner)) + 2:]
        return _steps(inner[0]) + _steps(rest)
    # Innermost first: a subscript goes, and an argument list leaves a mark.
    while group := re.search(r"(\([^()]*\))|\[[^][]*\]", expression):
        expression = expression.replace(group[0], "@" if group[1] else "")
    steps = (re.fullmatch(r"(?:\w*::)*([A-Za-z_]\w*@?)", step)
             for step in re.split(r"\.|->", re.sub(r"\s", "", expression)))
    return [step[1].replace("@", "()") for step in steps if step and step[1] not in _NOT_A_NAME]


def _last_names(steps: list[str]) -> list[str]:
    """Returns the last variable of a chain, and the accessors after it."""
    names = steps[:1]
    for step in steps[1:]:
        if not step.endswith("()"):
            names = [step]
        elif re.match(r"[gG]et\w", step):
            names.append(step)
    return names


def _origins(name: str, code: str, function: Function, before: int) -> Iterator[str]:
    """Yields the expressions from which a local or a parameter gets its value."""
    body = code[function.begin:before]
    word = rf"(?<![\w.])(?<!->){re.escape(name)}\b"
    bindings = list(re.finditer(
        rf"\bfor\s*\([^;()]*{word}(?:[\w\s,]*\])?\s*:(?!:)"
        rf"|{word}(?:[\w\s,]*\])?\s*=(?!=)"
        rf"|(?:\w\s|[\w>]\s*[*&]|[^-]>)\s*{word}\s*[({{]"
        rf"|{word}\s*\.\s*(?:swap|push_back|emplace_back)\s*\("
        rf"|\bswap\s*\(\s*{word}\s*,", body))
    # An earlier loop may have used the same name for something else.
    if bindings:
        yield _arguments(body[bindings[-1].end():])[0]
    for swap in re.finditer(rf"(?:(\w+)\s*\.\s*swap\s*\(|\bswap\s*\(([^;,]+),)\s*{word}", body):
        yield swap[1] or swap[2]
    for index, parameter in enumerate(_arguments(function.parameters)):
        if function.name and not bindings and re.search(rf"{word}\s*(?:=|$)", parameter):
            for call in re.finditer(
                    rf"(?<![\w.>]){re.escape(function.name)}\s*\((?=[^;{{}}]*;)", code):
                yield from _arguments(code[call.end():])[index:index + 1]


def objects_of(text: str, site: Site, forwards: bool = True) -> set[str]:
    """Returns the names of what the site ends. An accessor's name ends in `()`."""
    code = code_of(text)
    functions = functions_in(code)
    around = [function for function in functions if function.begin < site.start < function.end]
    if site.kind == "SIGTERM" or not around:
        return set()
    if site.kind == "flag":
        joins = [call for call in calls_in(code, around[-1]) if call.kind == "join"]
        flag = re.split(r"=|\.\s*store", code[site.start:site.end])[0]
        return set(_last_names(_steps(flag))).union(*(objects_of(text, join) for join in joins))
    if site.kind == "swap":
        site = close_after(code, site.start, around[-1]) or site
    call = code[site.start:site.end]
    opening = next(at for at in reversed(range(len(call)))
                   if call.count("(", at) == call.count(")", at))
    receiver, callee = re.split(r"(?:\.|->|^)\s*(?=[\w:]+\s*$)", call[:opening])[-2:]
    pending = [receiver, _arguments(call[opening + 1:])[0]]
    names: set[str] = set()
    while pending:
        for name in set(_last_names(_steps(pending.pop()))) - names:
            names.add(name)
            pending += _origins(name, code, around[-1], site.start)
    if forwards and receiver.strip() in ("", "this"):
        for function in functions:
            if function.name == callee.strip() and function not in around:
                for inner in calls_in(code, function):
                    names |= objects_of(text, inner, forwards=False)
    return names


def _bare(name: str) -> str:
    return re.sub(r"^(?:get|m_)|[_()]", "", name.lower())


def names_any(message: str, objects: Collection[str]) -> bool:
    """Tells whether the message quotes one of the objects."""
    accessors = {_bare(name) for name in objects if name.endswith("()")}
    # The apostrophe of "class's" opens no quotation.
    quoted = " ".join(re.findall(r"(?<!\w)'([^']*)'", message))
    return any(step in objects or _bare(step) in accessors for step in re.findall(r"\w+", quoted))
