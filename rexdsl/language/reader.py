"""Turning the tokens of one spec file into values, and collecting its faults."""

import re
import warnings
from collections.abc import Iterable
from typing import Any, Protocol

from babel import localedata
from lark import Token
from lark.tree import Meta

from rexdsl.language.diagnostics import Diagnostic, SpecText, suggest
from rexdsl.language.ruleset import Constant, Pattern, Phrase, Place
from rexdsl.values.text import words

MIN_STEM = 3  # letters before the * of a phrase


class Branch(Protocol):
    """A node of the syntax tree. The grammar, not the type checker, knows which children are tokens."""

    data: str
    children: list[Any]

    @property
    def meta(self) -> Meta: ...


def unquote(token: Token) -> str:
    return re.sub(r'\\(["\\])', r"\1", token[1:-1]) if token.type == "STRING" else str(token)


def number(token: Token) -> int | float:
    return float(token.replace("_", "")) if "." in token else int(token.replace("_", ""))


def constant(branch: Branch) -> Any:
    if branch.data == "constants":
        return [constant(child) for child in branch.children]
    token = branch.children[0]
    if token.type == "NUMBER":
        return number(token)
    return {"true": True, "false": False}.get(token, unquote(token))


class TokenReader:
    def __init__(self, spec: SpecText, source: int, faults: list[Diagnostic]) -> None:
        self.spec, self.source, self.faults = spec, source, faults
        self.languages: set[str] = set()
        self.has_gaps = False  # a line or an import was left out, so a name that is missing may be no fault

    def place(self, at: Token | Branch) -> Place:
        position = at if isinstance(at, Token) else at.meta
        return Place(self.source, position.line or 1, position.column or 1)

    def fault(self, at: Token | Branch, cause: str, fix: str) -> None:
        _, line, column = self.place(at)
        self.faults.append(self.spec.fault(line, column, cause, fix))

    def is_one_of(self, token: Token, choices: Iterable[str], what: str) -> bool:
        if token not in choices:
            self.fault(token, f"unknown {what} {str(token)!r}", suggest(token, choices))
        return token in choices

    def language(self, token: Token | None) -> str | None:
        if token is None:
            return None
        if not re.fullmatch("[a-z]{2}", token) or not localedata.exists(str(token)):
            fix = "use its two letters in ISO 639-1, such as en or ja; a phrase goes in quotes"
            self.fault(token, f"{str(token)!r} is not a language code", fix)
        self.languages.add(str(token))
        return str(token)

    def whole_number(self, token: Token, least: int) -> int:
        value = number(token)
        if not isinstance(value, int) or value < least:
            self.fault(token, f"{token} cannot stand here", f"use a whole number of at least {least}")
        return int(value)

    def phrases(self, branch: Branch, *, of_words: bool = True) -> list[Phrase]:
        found, language = [], None
        for code, string in zip(branch.children[::2], branch.children[1::2], strict=True):
            language = self.language(code) or language
            text = " ".join(unquote(string).split())
            stems = [words(part)[-1:] for part in text.split("*")[:-1]]
            if not (words(text) if of_words else text.strip(".")):
                self.fault(string, "this phrase has no word in it", "write a word, or use a pattern for signs")
            elif re.search(r"\*\w", text) or any(len("".join(stem)) < MIN_STEM for stem in stems):
                self.fault(string, "misplaced *", f"a * ends a word of at least {MIN_STEM} letters")
            else:
                found.append(Phrase(text, language, self.place(string)))
        return found

    def pattern(self, token: Token, language: Token | None = None, value: Constant | None = None) -> list[Pattern]:
        """The pattern of a token, or nothing if it is faulty."""
        body, _, flags = token[1:].rpartition("/")
        regex = f"(?{flags}){body}" if flags else body
        try:
            with warnings.catch_warnings(action="ignore"):
                matches_nothing = re.compile(regex).fullmatch("")
        except (re.error, OverflowError, RecursionError) as error:
            _, line, column = self.place(token)
            offset = max((getattr(error, "pos", None) or 0) - (len(regex) - len(body)), 0)
            cause = f"bad pattern: {getattr(error, 'msg', error)}"
            fix = "use the syntax of Python's re module, with \\ before a sign meant as text"
            self.faults.append(self.spec.fault(line, column + 1 + offset, cause, fix))
            return []
        if matches_nothing:
            self.fault(token, "this pattern matches an empty text", "make it require at least one character")
            return []
        return [Pattern(regex=regex, language=self.language(language), value=value, place=self.place(token))]
