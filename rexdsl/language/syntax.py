"""Spec text to a syntax tree, with a plain message for each line that does not parse."""

import re
from functools import cache

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from rexdsl.language.diagnostics import Diagnostic, SpecText, suggest
from rexdsl.language.files import GRAMMAR

MAX_SYNTAX_ERRORS = 10
_DESCRIPTIONS = {
    "NAME": "a name",
    "NUMBER": "a number",
    "STRING": 'a "quoted text"',
    "REGEX": "a /pattern/",
    "_OR": "'|'",
    "_END": "the end of the line",
    "$END": "the end of the file",
}
_QUOTED = re.compile(r'"(?:\\.|[^"\\])*"|/(?:\\.|[^/\\])+/|#.*')


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR.read_text(encoding="utf-8"), parser="lalr", propagate_positions=True)


def parse(spec: SpecText) -> tuple[Tree[Token] | None, list[Diagnostic]]:
    """The tree of the lines that parse, and a diagnostic for each of the others."""
    lines = [*spec.text.split("\n"), ""]
    faults: list[Diagnostic] = []
    while len(faults) < MAX_SYNTAX_ERRORS:
        try:
            return _parser().parse("\n".join(lines)), faults
        except (UnexpectedCharacters, UnexpectedToken) as error:
            faults.append(_explain(spec, error))
            if _is_at_end(error) or not _blank(lines, error.line - 1):
                break
    return None, faults


def _is_at_end(error: UnexpectedCharacters | UnexpectedToken) -> bool:
    return isinstance(error, UnexpectedToken) and error.token.type == "$END"


def _blank(lines: list[str], index: int) -> bool:
    """Empty a line, with the block that it opens or the lines that continue it, so that parsing can go on."""
    if not lines[index].strip():
        return False
    depth = 0
    for at in range(index, len(lines)):
        if at > index and depth <= 0 and not lines[at].lstrip().startswith("|"):
            break
        code = _QUOTED.sub("", lines[at])
        depth += code.count("{") - code.count("}")
        lines[at] = "}" if depth < 0 else ""
    return True


def _explain(spec: SpecText, error: UnexpectedCharacters | UnexpectedToken) -> Diagnostic:
    def fault(cause: str, fix: str) -> Diagnostic:
        return spec.fault(error.line, error.column, cause, fix)

    if isinstance(error, UnexpectedCharacters):
        if error.char in '"/':
            return fault(f"this {error.char} is never closed", f"add the closing {error.char} on the same line")
        if error.char in "'“”‘’„«":
            return fault(f"{error.char} does not quote text", 'use straight double quotes: "like this"')
        return fault(f"unexpected character {error.char!r}", "remove it, or put it inside quotes")
    accepted = error.accepts or error.expected
    if _is_at_end(error) and "RBRACE" in accepted:
        return fault("a block is never closed", "add the missing }")
    literals = {name: _parser().get_terminal(name).pattern.value for name in accepted if name not in _DESCRIPTIONS}
    keywords = [word for word in literals.values() if word[0].isalpha()]
    word = str(error.token)
    if word in ("attribute", "base") and "RBRACE" in accepted:
        return fault("the block above is still open", "add the missing } before this line")
    if word.isidentifier() and keywords and "_END" not in accepted:
        return fault(f"unknown keyword {word!r}", suggest(word, keywords))
    wanted = sorted(_DESCRIPTIONS.get(name) or repr(literals[name]) for name in accepted)
    found = _DESCRIPTIONS[error.token.type] if error.token.type in ("_END", "$END") else repr(word.strip())
    return fault(f"did not expect {found} here", f"write {' or '.join(wanted)}")
