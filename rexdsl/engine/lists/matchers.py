"""How alike two subtrees are, from 0 to 1."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import starmap
from operator import attrgetter

from rexdsl.page import styling
from rexdsl.page.view import Page
from rexdsl.page.walk import Node

Matcher = Callable[[Node, Node], float]
MAX_COMPARED_NODES = 400  # the two exact matchers are quadratic
MAX_TREE_DEPTH = 8
_DIGITS = re.compile("[0-9]+")
_tag_and_names = attrgetter("tag", "names")


@lru_cache(styling.NAMES_REMEMBERED)
def _kind(tag: str, names: str) -> str:
    return f"{tag}.{_DIGITS.sub('', names.partition(' ')[0])}"


def kind_of(node: Node) -> str:
    """A node's tag and first class, without the digits that number it."""
    return _kind(node.tag, node.names)


def by_shape(page: Page) -> Matcher:
    """The overlap of the kinds of node that each holds. Optional badges and longer rows of icons change it little."""

    @cache
    def shape(node: Node) -> set[str]:
        held = page.nodes[node.index + 1 : min(node.last, node.index + MAX_COMPARED_NODES)]
        return {node.tag, *starmap(_kind, map(_tag_and_names, held))}

    def overlap(a: Node, b: Node) -> float:
        ours, theirs = shape(a), shape(b)
        return 2 * len(ours & theirs) / (len(ours) + len(theirs))

    return overlap


def by_tags(page: Page) -> Matcher:
    """Simple matching: the edit distance of the tag sequences (CS+DG, after MDR)."""
    from rapidfuzz.distance import Levenshtein

    @cache
    def tags(node: Node) -> list[str]:
        return [it.tag for it in page.nodes[node.index : min(node.last, node.index + MAX_COMPARED_NODES)]]

    return lambda a, b: Levenshtein.normalized_similarity(tags(a), tags(b))


def by_tree(page: Page) -> Matcher:
    """Tree matching: the most nodes that can be paired in order and level (CA, after DEPTA)."""

    @cache
    def children(node: Node) -> list[Node]:
        return [child for child in page.children(node) if child.index - node.index < MAX_COMPARED_NODES]

    def paired(a: Node, b: Node, depth: int) -> int:
        if a.tag != b.tag:
            return 0
        best = [0] * (len(children(b)) + 1)
        for ours in children(a) if depth < MAX_TREE_DEPTH else ():
            previous, best = best, [0]
            for at, theirs in enumerate(children(b)):
                best.append(max(best[at], previous[at + 1], previous[at] + paired(ours, theirs, depth + 1)))
        return best[-1] + 1

    @cache
    def size(node: Node, depth: int) -> int:
        return 1 + sum(size(child, depth + 1) for child in children(node) if depth < MAX_TREE_DEPTH)

    return lambda a, b: 2 * paired(a, b, 0) / (size(a, 0) + size(b, 0))


MATCHERS = {"shape": by_shape, "tags": by_tags, "tree": by_tree}
