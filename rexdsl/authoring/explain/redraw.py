"""A page drawn anew from the engine's view of it, with what was read highlighted.

Nothing of the page's own markup is copied: only its text, escaped, in `div` and `span` elements whose classes
are chosen here. So no script, style, link or picture of the page can run or be fetched.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from itertools import pairwise

from rexdsl.authoring.explain.account import Account, Line
from rexdsl.page import styling
from rexdsl.page.view import Page
from rexdsl.page.walk import Node
from rexdsl.values.text import GLUED, RAISED

_STYLED_TAGS = styling.HEADING_TAGS | {
    "p",
    "ul",
    "ol",
    "li",
    "dl",
    "dt",
    "dd",
    "table",
    "thead",
    "tbody",
    "tr",
    "td",
    "th",
}
_FLAG_CLASSES = {styling.LINK: "link", styling.STRUCK: "struck", styling.BOLD: "bold", styling.CONTROL: "control"}
_STYLES = ("kept", "label", "agrees", "dropped", "pair")  # of marks that overlap, the first shows


@dataclass(frozen=True)
class Mark:
    start: int
    end: int
    style: str
    note: str = ""
    anchor: str = ""
    tag: str = ""  # shown after the text


def anchor_of(line: Line, entity: int, position: int) -> str:
    return f"at-{entity}-{line.candidate.detector.name}-{position}"


def span_on(page: Page, line: Line) -> tuple[int, int] | None:
    """Where a candidate stands in the page's body, if it does."""
    run = line.candidate.run
    if run is None or run >= page.body_end:
        return None
    if line.candidate.value.span:
        return line.candidate.value.span
    holder = next((it for it in page.owners[run].lineage() if it.element is line.candidate.element), None)
    return page.span(run, holder.end if holder else run + 1)


def redraw(account: Account) -> str:
    trace = account.trace
    page = trace.reading.page
    marks: dict[int, list[Mark]] = {}
    for mark in _marks(account):
        for run in range(page.run_at(mark.start), page.run_at(mark.end - 1) + 1):
            marks.setdefault(run, []).append(mark)
    frames = {} if trace.items else dict.fromkeys(trace.facts.regions, "region")
    for card in (item.card for item in trace.items if item.card):
        siblings = (it for it in page.nodes[card.first.index : card.final.last] if it.parent is card.first.parent)
        frames.update(dict.fromkeys(siblings, "card"))
    return "".join(_Drawing(page, marks, frames).parts())


def _marks(account: Account) -> Iterator[Mark]:
    page = account.trace.reading.page
    for statement in () if account.trace.items else account.trace.facts.statements:
        yield Mark(*statement.name, "label")
        yield Mark(*statement.value, "pair")
    for number, entity in enumerate(account.entities):
        for field in entity.fields:
            for position, line in enumerate(field.lines):
                if span := span_on(page, line):
                    style = line.fate if line.fate in _STYLES else "dropped"
                    note, anchor = f"{field.name}, {line.fate}: {line.reason}", anchor_of(line, number, position)
                    yield Mark(*span, style, note, anchor, field.name if line.fate == "kept" else "")
                if line.fate == "kept" and line.candidate.name:
                    yield Mark(*line.candidate.name, "label")


class _Drawing:
    def __init__(self, page: Page, marks: dict[int, list[Mark]], frames: dict[Node, str]) -> None:
        self._page, self._marks, self._frames = page, marks, frames
        self._run = 0

    def parts(self) -> Iterator[str]:
        """With a stack of its own, as pages nest deeper than Python may recurse."""
        opened: list[Node] = []
        for node in self._page.nodes[1:]:
            while opened and node.index >= opened[-1].last:
                yield from self._close(opened.pop())
            yield from self._text_up_to(node.start)
            if node.end > node.start or (node.tag in ("td", "th", "br", "img") and not node.flags & styling.HIDDEN):
                opened.append(node)
                yield f'<{_box(node)} class="{" ".join(self._classes(node))}">'
        while opened:
            yield from self._close(opened.pop())
        yield from self._text_up_to(self._page.body_end)

    def _classes(self, node: Node) -> Iterator[str]:
        if node.tag in _STYLED_TAGS or node.tag == "img":
            yield f"t-{node.tag}"
        own = node.flags & ~(node.parent.flags if node.parent else 0)
        yield from (name for flag, name in _FLAG_CLASSES.items() if own & flag)
        if node in self._frames:
            yield self._frames[node]

    def _close(self, node: Node) -> Iterator[str]:
        yield from self._text_up_to(node.end)
        yield f"</{_box(node)}>"

    def _text_up_to(self, end: int) -> Iterator[str]:
        page = self._page
        for run in range(self._run, end):
            yield "" if page.gaps[run] == GLUED else " "
            first, last, marks = page.starts[run], page.ends[run], self._marks.get(run, [])
            edges = {first, last, *(min(max(at, first), last) for mark in marks for at in (mark.start, mark.end))}
            for start, stop in pairwise(sorted(edges)):
                text = escape(page.text[start:stop].replace(RAISED, ""))
                yield _marked(text, [it for it in marks if it.start < stop and start < it.end], start, stop)
        self._run = max(self._run, end)


def _box(node: Node) -> str:
    return "span" if node.tag in styling.INLINE_TAGS else "div"


def _marked(text: str, marks: list[Mark], start: int, end: int) -> str:
    if not marks:
        return text
    style = min((mark.style for mark in marks), key=_STYLES.index)
    notes = escape("\n".join(mark.note for mark in marks if mark.note))
    anchors = "".join(f'<i id="{escape(it.anchor)}"></i>' for it in marks if it.anchor and it.start == start)
    tags = "".join(f'<span class="tag">{escape(it.tag)}</span>' for it in marks if it.tag and it.end == end)
    return f'<mark class="{style}" title="{notes}">{anchors}{text}</mark>{tags}'
