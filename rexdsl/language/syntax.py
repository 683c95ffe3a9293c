"""Spec text to a syntax tree, with a diagnostic for each statement that does not parse."""

import re
from collections.abc import Iterator
from functools import cache

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken
from lark.lark import PostLex

from rexdsl.language.diagnostics import Diagnostic, SpecText
from rexdsl.language.files import GRAMMAR
from rexdsl.language.mistakes import Stop, explain

MAX_SYNTAX_ERRORS = 10
_QUOTED = re.compile(r'"(?:\\.|[^"\\\n])*"|/(?:\\.|[^/\\\n])+/|#.*')
_CONTINUATION = re.compile(r"(?<!\s)\s*\|\s*|\|\s*")
_DEFINITION = re.compile(r"(?:base\s+)?attribute\s")


class _WholeWords(PostLex):
    """Makes the lexer take a word whole, so that `labels` is not the keyword `label` and the language `s`."""

    always_accept = ("NAME",)

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        return stream


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR.read_text(encoding="utf-8"), parser="lalr", propagate_positions=True, postlex=_WholeWords())


def parse(spec: SpecText) -> tuple[Tree[Token] | None, list[Diagnostic]]:
    """The tree of the statements that parse, and a diagnostic for each of the others."""
    text = spec.text + "\n"
    faults: list[Diagnostic] = []
    while len(faults) < MAX_SYNTAX_ERRORS:
        try:
            return _parser().parse(text), faults
        except (UnexpectedCharacters, UnexpectedToken) as error:
            at, cause, fix, mended = _mend(text, error)
        line = text.count("\n", 0, at) + 1
        faults.append(spec.fault(line, at - text.rfind("\n", 0, at), cause, fix))
        if mended == text:
            break
        text = mended
    return None, faults


def _mend(text: str, error: UnexpectedCharacters | UnexpectedToken) -> tuple[int, str, str, str]:
    """The offset, cause and fix of an error, and the text without it. Every line keeps its number."""
    outline = _outline(text)
    is_at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
    at = len(text) if is_at_end else error.pos_in_stream or 0
    start = _statement_start(outline, at)
    opening = outline.rfind("{", 0, at)
    is_in_block = opening > outline.rfind("}", 0, at)
    before = text[start:at].strip()
    if is_in_block and not before and (is_at_end or _DEFINITION.match(outline, at)):
        return opening, "this block is never closed", "add a } after its last line", f"{text[:at]}}};{text[at:]}"
    found = error.char if isinstance(error, UnexpectedCharacters) else error.token.strip()[:40]
    block = outline[_statement_start(outline, opening) : opening].split()[:1] if is_in_block else []
    cause, fix = explain(Stop("".join(block), before, text[at:].partition("\n")[0], found))
    end = _statement_end(outline, at, is_in_block=is_in_block)
    mended = text[:start] + re.sub(r"[^\n]", " ", text[start:end]) + text[end:]
    return min(at, len(text.rstrip())), cause, fix, mended


def _outline(text: str) -> str:
    """The text, of the same length, in which only the signs that end statements and blocks are left as they are."""
    unquoted = _QUOTED.sub(lambda it: (" " if it[0][0] == "#" else "_") * len(it[0]), text)
    return _CONTINUATION.sub(lambda it: "|" * len(it[0]), unquoted)


def _statement_start(outline: str, at: int) -> int:
    return max(outline.rfind(sign, 0, at) for sign in "\n;{}") + 1


def _statement_end(outline: str, at: int, *, is_in_block: bool) -> int:
    """Where the statement around an offset ends, with the block that it opens."""
    depth = 0
    for sign in re.compile(r"[\n;{}]").finditer(outline, at):
        if depth <= 0 and (sign[0] in "\n;" or (sign[0] == "}" and is_in_block)):
            return sign.start()
        depth += (sign[0] == "{") - (sign[0] == "}")
    return len(outline)
