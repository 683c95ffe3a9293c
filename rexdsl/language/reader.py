"""Turning the tokens of one spec file into values, and collecting its faults."""

import re
import warnings
from collections.abc import Iterable
from typing import Any

from lark import Token, Tree

from rexdsl.language.diagnostics import Diagnostic, SpecText, suggest
from rexdsl.language.ruleset import Constant, Pattern, Phrase, Place
from rexdsl.values.text import MIN_STEM, words

Branch = Tree[Any]


def unquote(token: Token) -> str:
    return re.sub(r'\\(["\\])', r"\1", token[1:-1]) if token.type == "STRING" else str(token)


def number(token: Token) -> int | float:
    return float(token.replace("_", "")) if "." in token else int(token.replace("_", "")[:30])


def constant(branch: Branch) -> Any:
    if branch.data == "literals":
        return [constant(child) for child in branch.children]
    token = branch.children[0]
    if token.type == "NUMBER":
        return number(token)
    return {"true": True, "false": False}.get(token, unquote(token))


class TokenReader:
    def __init__(self, spec: SpecText, source: int, faults: list[Diagnostic]) -> None:
        self.spec, self.source, self.faults = spec, source, faults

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
        if token is not None and not re.fullmatch("[a-z]{2}", token):
            self.fault(
                token, f"{str(token)!r} is not a language code", "use two letters, such as en, or put it in quotes"
            )
        return None if token is None else str(token)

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
            self.faults.append(
                self.spec.fault(line, column + 1 + offset, cause, "write \\ before a sign meant as text")
            )
            return []
        if matches_nothing:
            self.fault(token, "this pattern matches an empty text", "make it require at least one character")
            return []
        return [Pattern(regex=regex, language=self.language(language), value=value, place=self.place(token))]
