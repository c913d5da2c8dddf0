"""Just enough reading of C for the tests of structure."""

import re
from pathlib import Path

STRING = r'"(?:[^"\\\n]|\\.)*"'
LITERAL = rf"{STRING}|'(?:[^'\\]|\\.)'"
MARK = re.compile(LITERAL + r"|[][(){},]")


def code_of(path: Path) -> str:
    return without_comments(path.read_text(encoding="utf-8"))


def without_comments(text: str) -> str:
    return re.sub(rf"({LITERAL})|/\*.*?\*/|//[^\n]*", lambda m: m[1] or "", text, flags=re.S)


def text_of(literals: str) -> str:
    """What adjacent string literals hold."""
    return "".join(literal[1:-1] for literal in re.findall(STRING, literals))


def arguments(code: str, start: int) -> list[str]:
    """The arguments of the call whose opening bracket is just before `start`."""
    found = []
    depth = 0
    for mark in MARK.finditer(code, start):
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        if depth < 0 or (depth == 0 and mark[0] == ","):
            found.append(code[start:mark.start()].strip())
            start = mark.end()
        if depth < 0:
            break
    return found
