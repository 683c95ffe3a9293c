"""From the nodes that name base attributes to the regions that hold the entity's facts (REX, 3.1 and 3.2)."""

from collections import Counter
from itertools import islice
from typing import NamedTuple

from rexdsl.engine.reading import Reading
from rexdsl.engine.zones import Zones
from rexdsl.page import styling
from rexdsl.page.walk import Node


class Anchor(NamedTuple):
    """A run that names a base attribute."""

    run: int
    attribute: str


def first_class(node: Node) -> str:
    return node.names.partition(" ")[0]


def detect(reading: Reading, zones: Zones) -> list[Anchor]:
    """The short runs with a base attribute's label, outside what the spec skips."""
    page, by_name = reading.page, reading.detectors.by_name
    skipped = styling.HEAD | (styling.LINK if "link" in reading.settings.skip_inside else 0)
    anchors = dict.fromkeys(
        Anchor(run, sense.attribute)
        for run, labels in reading.labels.items()
        if zones.of_run[run] is None and not reading.flags[run] & skipped
        for label in labels
        for sense in label.senses
        if (attribute := by_name[sense.attribute].attribute).is_base and len(page.runs[run]) <= attribute.max_length
    )
    return _without_repeated(reading, list(anchors))


def _without_repeated(reading: Reading, anchors: list[Anchor]) -> list[Anchor]:
    """One label found again and again under one path belongs to other entities (RT and RTC)."""
    settings, page = reading.settings, reading.page
    if settings.repeated_path == "off":
        return anchors

    def path(anchor: Anchor) -> tuple[str, ...]:
        node, *ancestors = page.owners[anchor.run].lineage()
        classes = map(first_class, ancestors) if settings.repeated_path == "tag and class" else ()
        return (node.tag, *(ancestor.tag for ancestor in ancestors), *classes)

    # Counting by wording spares an attribute's variants, which rightly share a path.
    paths = {anchor: path(anchor) for anchor in anchors}
    wording = {
        it: reading.page.folded[slice(*reading.labels[it.run][0][:2])] + page.runs[it.run].strip("0123456789")
        for it in anchors
    }
    counts = Counter((wording[anchor], paths[anchor]) for anchor in {it.run: it for it in anchors}.values())
    repeated = {path for (_, path), count in counts.items() if count >= settings.repeated_from}
    return [anchor for anchor in anchors if paths[anchor] not in repeated]


def find_regions(reading: Reading, anchors: list[Anchor]) -> list[Node]:
    """The lowest common ancestors of anchors at one depth, in reading order (algorithm 1).

    As printed it tries every two anchors. Noting each anchor on its few ancestors finds the same nodes in linear time.
    """
    settings, page = reading.settings, reading.page
    # Where regions may grow, two variants of one attribute are as good as two attributes.
    met: dict[tuple[Node, int, str], set[tuple[int, object]]] = {}
    for anchor in anchors:
        node, branch = page.owners[anchor.run], -anchor.run - 1
        for ancestor in islice(node.lineage(), settings.region_max_distance + 1):
            kind = anchor.run if settings.region_grow == "on" else anchor.attribute
            met.setdefault((ancestor, node.depth, node.tag if settings.region_grow == "on" else ""), set()).add(
                (branch, kind)
            )
            branch = ancestor.index
    roots = {root for (root, _, _), seen in met.items() if all(len(set(side)) > 1 for side in zip(*seen, strict=True))}
    return sorted((root for root in roots if is_terse(reading, root)), key=lambda root: root.index)


def is_terse(reading: Reading, root: Node) -> bool:
    """Whether a region's parts are short, as facts are and prose is not (HR)."""
    settings, page = reading.settings, reading.page
    if settings.region_max_mean_text == "off":
        return True
    # Counting runs rather than children spares facts laid out in columns.
    parts = (
        root.end - root.start if settings.region_grow == "on" else sum(it.end > it.start for it in page.children(root))
    )
    return page.length_of(root) <= settings.region_max_mean_text * max(parts, 1)
