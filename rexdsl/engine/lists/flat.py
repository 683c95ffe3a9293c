"""Lists whose cards have no element of their own: a linked name, then loose lines, again and again."""

from collections.abc import Collection
from itertools import pairwise

from rexdsl.engine.lists.cards import Card
from rexdsl.engine.lists.matchers import kind_of
from rexdsl.page import styling
from rexdsl.page.view import Page
from rexdsl.page.walk import Node
from rexdsl.values.text import LINE_BREAK

MIN_CARDS = 4  # fewer linked lines may be anything
MAX_NAME_RUNS, MAX_CARD_RUNS = 2, 20


def flat_cards(page: Page, parent: Node, fact_runs: Collection[int]) -> list[Card]:
    """The cards among a node's children, if each of the lines that are one kind of link has facts below it."""
    if parent.end - parent.start < 2 * MIN_CARDS:
        return []
    children = list(page.children(parent))
    kinds: dict[str, list[int]] = {}
    for at, child in enumerate(children):
        is_line = 0 < child.end - child.start <= MAX_NAME_RUNS and page.gaps[child.start] == LINE_BREAK
        if is_line and page.owners[child.start].flags & styling.LINK:
            kinds.setdefault(kind_of(child), []).append(at)
    for heads in kinds.values():
        bodies = [range(children[a].end, children[b].start) for a, b in pairwise(heads)]
        if len(heads) >= MIN_CARDS and all(
            len(body) <= MAX_CARD_RUNS and any(run in fact_runs for run in body) for body in bodies
        ):
            # The last card is no longer than the others.
            limit = children[heads[-1]].end + max(map(len, bodies))
            end = next((at for at in range(heads[-1], len(children)) if children[at].end > limit), len(children))
            return [Card(children[a], children[b - 1], children[a]) for a, b in pairwise([*heads, end])]
    return []
