"""What to tell the author of a line that does not parse."""

import re
from dataclasses import dataclass

from rexdsl.language.diagnostics import closest
from rexdsl.language.forms import FORMS, TOP, UNIT_FORM

_PHRASE_KEYWORDS = ("label", "weak", "except", "icon", "hint", "markup", "known", "option", "cue", "words", "fact")
_FIRST_WORD = re.compile(r"\w*")


@dataclass(frozen=True)
class Stop:
    """Where the parser stopped."""

    block: str  # the first word of the statement whose block it is in, or ""
    before: str  # the statement up to there
    rest: str  # the line from there on
    found: str  # the token or character that it could not take


def explain(stop: Stop) -> tuple[str, str]:
    """The cause and the fix."""
    return _bad_sign(stop) or (_bad_continuation(stop) if stop.before else _bad_start(stop))


def _place(stop: Stop) -> str:
    return next(
        (place for place in FORMS if f"`{stop.block}`" in place), "in an attribute's block" if stop.block else TOP
    )


def _bad_sign(stop: Stop) -> tuple[str, str] | None:
    found = stop.found
    if stop.rest.startswith(("//", "/*")):
        return f"{stop.rest[:2]} does not start a comment", "start a comment with #"
    if found in ('"', "/"):
        return f"this {found} is never closed", f"add the closing {found} on the same line"
    if found in list("'`“”‘’„«"):
        return f"{found} does not quote text", 'use straight double quotes: "like this"'
    return None


def _bad_start(stop: Stop) -> tuple[str, str]:
    word, forms = stop.found, FORMS[_place(stop)]
    if word == "}":
        return "this } closes no block", "remove it"
    if word == "{":
        return "a block opens on the line of its statement", "move the { to the end of the line above"
    if stop.block == "units":
        return f"did not expect {word!r} here", f"start with the unit's name, as in: {UNIT_FORM}"
    if word.startswith('"'):
        return "this line has no keyword", "start it with | if it continues the line above"
    if not word.isidentifier():
        return f"did not expect {word!r} here", f"start the line with one of: {', '.join(forms)}"
    if homes := [place for place, keywords in FORMS.items() if word in keywords]:
        return f"`{word}` cannot stand here", f"put it {' or '.join(homes)}"
    if close := closest(word, forms):
        return f"unknown keyword {word!r}", f"did you mean {close!r}?"
    return f"unknown keyword {word!r}", f"use one of: {', '.join(forms)}"


def _bad_continuation(stop: Stop) -> tuple[str, str]:
    before, found = stop.before, stop.found
    keyword = _FIRST_WORD.findall(before)[0]
    form = UNIT_FORM if stop.block == "units" else FORMS[_place(stop)].get(keyword)
    as_in = f", as in: {form}" if form else ""
    cause = f"did not expect {found!r} here" if found else "this line ends too early"
    if keyword in _PHRASE_KEYWORDS or stop.block == "units":
        if before.endswith('"') and found.startswith((",", '"')):
            return cause, f"separate phrases with |{as_in}"
        if re.search(r"\b[a-z]{2}$", before) and found == "-":
            return "a language has no region here", f"write its two letters alone{as_in}"
        if before != keyword and before[-1].isalpha():
            return cause, f"put each phrase in double quotes{as_in}"
    if found == "-" and before[-1].isalpha():
        return "a name cannot hold a hyphen", "join its words with _"
    if before.endswith("/") and found.isalnum():
        return cause, r"write \/ for a slash inside a pattern; the only flag is i"
    if keyword == "example" and "->" in before:
        return cause, 'write a number as 1234.5, a text or date in quotes, and a list as ["a", "b"]'
    if keyword in ("attribute", "base") and before[-1].isdigit() and ":" in before:
        return cause, "write a range as 0..10, 1.. or ..99.5"
    if keyword == "skip":
        return cause, 'write `skip section "..."` or `skip class "..."`; in filters, also `skip inside link, form`'
    return cause, f"write it{as_in[1:]}" if form else "remove it, or start a new line"
