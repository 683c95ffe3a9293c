"""Edits of a page that no reader would notice, and that must change no record."""

import re
from collections.abc import Collection, Sequence
from copy import deepcopy
from typing import Literal, NamedTuple

from lxml import etree

from rexdsl.engine.extract import Trace
from rexdsl.page.parse import Element
from rexdsl.page.styling import INLINE_TAGS, TEXTLESS_TAGS
from rexdsl.values.text import shown

_BLOCK_WRAPPED = ("body", "main", "section", "article", "div")
_INLINE_WRAPPED = ("td", "th", "dt", "dd", "li", "p", "h1")
_VERBATIM = TEXTLESS_TAGS | {"pre"}
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_PLAIN_NAME = re.compile(r"[a-zA-Z][a-zA-Z0-9_-]*")


class Edit(NamedTuple):
    kind: Literal["wrappers", "whitespace", "case", "attribute order"]
    tag: str = ""  # whose content gets a wrapper

    def __str__(self) -> str:
        return {
            "wrappers": f"a wrapper inside each <{self.tag}>",
            "whitespace": "more white space",
            "case": "labels in capitals",
            "attribute order": "attributes in reverse order",
        }[self.kind]


def possible_edits(root: Element) -> list[Edit]:
    wrappers = [Edit("wrappers", tag) for tag in _BLOCK_WRAPPED + _INLINE_WRAPPED if _shown_elements(root, tag)]
    return [Edit("attribute order"), Edit("whitespace"), Edit("case"), *wrappers]


def label_texts(trace: Trace) -> set[str]:
    """The names under which a page states its facts."""
    return {shown(trace.reading.page.text[slice(*it.name)]) for it in trace.facts.statements}


def edited(root: Element, edits: Sequence[Edit], labels: Collection[str]) -> str:
    root = deepcopy(root)
    for edit in edits:
        if edit.kind == "wrappers":
            _wrap(root, edit.tag)
        elif edit.kind == "whitespace":
            _spread(root)
        elif edit.kind == "case":
            _capitalise(root, labels)
        else:
            _reverse_attributes(root)
    return etree.tostring(root, method="html", encoding="unicode", with_tail=False)


def _shown_elements(root: Element, tag: str = "*") -> list[Element]:
    return [it for it in root.iter(tag) if _VERBATIM.isdisjoint(outer.tag for outer in (it, *it.iterancestors()))]


def _wrap(root: Element, tag: str) -> None:
    """Like a change to a template, this alters all elements of a kind alike. Nested ones get one wrapper in all."""
    for element in _shown_elements(root, tag):
        if next(element.iterancestors(tag), None) is None:
            is_inline = tag in _INLINE_WRAPPED and all(it.tag in INLINE_TAGS for it in element.iterdescendants("*"))
            children, wrapper = list(element), etree.SubElement(element, "span" if is_inline else "div")
            wrapper.extend(children)
            wrapper.text, element.text = _settable(element.text), None


def _spread(root: Element) -> None:
    """Widen the white space that there is, and add some around blocks."""
    for element in _shown_elements(root):
        padding = "" if element.tag in INLINE_TAGS or "-" in str(element.tag) else "\n\t "
        element.text = padding + _settable(element.text).replace(" ", " \n  ")
        element.tail = padding + _settable(element.tail).replace(" ", " \n  ")


def _capitalise(root: Element, labels: Collection[str]) -> None:
    for element in _shown_elements(root):
        text = _settable(element.text)
        # The capitals of some letters, such as ß and ı, are other letters.
        if " ".join(text.split()).rstrip(" :") in labels and text.upper().lower() == text.lower():
            element.text = text.upper()


def _reverse_attributes(root: Element) -> None:
    for element in root.iter("*"):
        if all(_PLAIN_NAME.fullmatch(name) and _settable(value) == value for name, value in element.items()):
            attributes = element.items()
            element.attrib.clear()
            element.attrib.update(reversed(attributes))


def _settable(text: str | None) -> str:
    """lxml parses control characters but refuses to be given them."""
    return _CONTROLS.sub(" ", text or "")
