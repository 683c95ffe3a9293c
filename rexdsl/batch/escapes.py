"""Keeping page text inert in terminals and spreadsheets."""

import re

# Controls but for tab and line feed, and the marks that turn the writing direction of what follows.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# JSON escapes the first 32 controls by itself; U+2028 and U+2029 end a line for some readers.
_CONTROLS_IN_JSON = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_FORMULA = re.compile(r"[\t\n]|\s*[=+\-@＝＋－＠]")


def printable(text: str) -> str:
    r"""The text with each control character spelled out.

    >>> print(printable("\x1b[2Jhello"))
    \u001b[2Jhello
    """
    return _CONTROLS.sub(_spelled, text)


def printable_json(json: str) -> str:
    """The same JSON value, with no control character left bare."""
    return _CONTROLS_IN_JSON.sub(_spelled, json)


def spreadsheet_text(text: str) -> str:
    """A cell that no spreadsheet takes for a formula.

    >>> spreadsheet_text("=1+1"), spreadsheet_text("1+1")
    ("'=1+1", '1+1')
    """
    return "'" * bool(_FORMULA.match(text)) + printable(text)


def _spelled(character: re.Match[str]) -> str:
    return f"\\u{ord(character[0]):04x}"
