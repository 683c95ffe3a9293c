"""Faults in a spec, each with its place, cause and fix."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from rexdsl.errors import RexError


@dataclass(frozen=True, order=True)
class Diagnostic:
    path: str
    line: int
    column: int
    cause: str
    fix: str
    source_line: str = ""

    def __str__(self) -> str:
        excerpt = "".join(char if char.isprintable() else " " for char in self.source_line)
        caret = " " * (self.column - 1) + "^"
        return f"{self.path}:{self.line}:{self.column}: {self.cause}\n    {excerpt}\n    {caret}\n  fix: {self.fix}"


class SpecError(RexError):
    """A spec that does not compile, with all the faults found in it."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = sorted(set(diagnostics))
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.diagnostics))


@dataclass(frozen=True)
class SpecText:
    path: str
    text: str

    def fault(self, line: int, column: int, cause: str, fix: str) -> Diagnostic:
        lines = self.text.split("\n")
        return Diagnostic(self.path, line, column, cause, fix, lines[line - 1] if line <= len(lines) else "")


def written(value: object) -> str:
    """A value as a spec writes it."""
    return json.dumps(value, ensure_ascii=False)


def closest(word: str, choices: Iterable[str]) -> str | None:
    by_lower_case = {choice.lower(): choice for choice in choices}
    return next((by_lower_case[close] for close in get_close_matches(word.lower(), by_lower_case, n=1)), None)


def suggest(word: str, choices: Iterable[str]) -> str:
    """The fix for a word that is not among the choices.

    >>> suggest("intger", ["integer", "text"])
    "did you mean 'integer'?"
    """
    choices = sorted(choices)
    if close := closest(word, choices):
        return f"did you mean {close!r}?"
    return f"use one of: {', '.join(choices)}" if choices else "define it first"
