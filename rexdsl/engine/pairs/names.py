"""Learning the page's own names from where the known ones stand (REX, 3.3)."""

from collections.abc import Iterable

from rexdsl.engine.pairs.regions import first_class
from rexdsl.engine.reading import Reading
from rexdsl.page.walk import Node


def lookalikes(reading: Reading, runs: Iterable[int], regions: list[Node]) -> set[int]:
    """The runs that the path to one of the given runs also selects (algorithm 2, with DT, ST or STC)."""
    page, strategy = reading.page, reading.settings.names_by
    roots = set(regions)
    models: dict[Node, list[Node]] = {}
    for run in runs:
        node = page.owners[run]
        root = (
            page.nodes[0] if strategy == "document_tags" else next((it for it in node.lineage() if it in roots), None)
        )
        if root is not None:
            models.setdefault(root, []).append(node)
    found: set[int] = set()
    for root, nodes in models.items():
        depths = {node.depth for node in nodes}
        wanted = {_selector(reading, node, root) for node in nodes}
        owners = enumerate(page.owners[root.start : root.end], root.start)
        found.update(run for run, node in owners if node.depth in depths and _selector(reading, node, root) in wanted)
    return found


def _selector(reading: Reading, node: Node, root: Node) -> tuple[object, ...]:
    tags = []
    step = node
    while step is not root and step.parent:
        tags.append(step.tag)
        step = step.parent
    if reading.settings.names_by != "region_classes" or node is root or node.parent is None:
        return tuple(tags)
    position = None if node.parent is root else node.start - node.parent.start
    return (*tags, first_class(node) or position)
