"""Reading regions node by node, and growing them over the blocks of facts that belong with them."""

from itertools import islice

from rexdsl.engine.pairs.names import lookalikes
from rexdsl.engine.pairs.phrases import COLON
from rexdsl.engine.pairs.regions import Anchor, find_regions, first_class, is_terse
from rexdsl.engine.pairs.rows import Rows, read_statements
from rexdsl.engine.pairs.statement import Statement
from rexdsl.engine.reading import Reading
from rexdsl.engine.zones import Zones, section_under
from rexdsl.page import styling
from rexdsl.page.walk import Node

MIN_STATEMENTS = 2
MAX_TWIN_DISTANCE = 3  # levels above a region in which blocks built like it are sought


def read_regions(
    reading: Reading, zones: Zones, anchors: list[Anchor], labelled: list[Statement], headline: Node | None
) -> tuple[list[Node], list[Statement]]:
    page = reading.page
    anchor_runs = {anchor.run for anchor in anchors if not (headline and headline.holds(anchor.run))}
    models = [it for it in labelled if it.name_run in anchor_runs and not it.is_bare]
    model_runs = {statement.name_run for statement in models}
    regions = find_regions(reading, [anchor for anchor in anchors if anchor.run in model_runs])
    regions = _innermost(reading, regions, model_runs)
    titled: list[range] = []
    if reading.settings.region_grow == "on":
        regions += _around_lone(reading, models, regions)
        regions += _twins(reading, regions)
        titled = [
            runs for run, _, _ in reading.by_role.get("facts", ()) if (runs := section_under(reading, run, headline))
        ]
    statements: dict[int, Statement] = {}
    kept = []
    for root, runs in [
        *((root, range(root.start, root.end)) for root in dict.fromkeys(regions)),
        *((page.holder(it.start, it.stop), it[1:]) for it in titled),
    ]:
        usable = [run for run in runs if zones.of_run[run] is None and not (headline and headline.holds(run))]
        found = _read_block(reading, root, usable, models, is_titled=runs.start != root.start or root not in regions)
        if len(found) >= MIN_STATEMENTS:
            kept.append(root)
            statements.update((statement.name.start, statement) for statement in found)
    for statement in statements.values():
        statement.is_in_region = True
    return kept, [statements[start] for start in sorted(statements)]


def _innermost(reading: Reading, regions: list[Node], model_runs: set[int]) -> list[Node]:
    """The regions that are the nearest one of some anchor."""
    roots = set(regions)
    nearest = {next((node for node in reading.page.owners[run].lineage() if node in roots), None) for run in model_runs}
    return [root for root in regions if root in nearest]


def _around_lone(reading: Reading, models: list[Statement], regions: list[Node]) -> list[Node]:
    """For an anchor with no partner, the node that holds it and its neighbours."""
    roots, found = set(regions), []
    for model in models:
        if roots.isdisjoint(model.row.lineage()):
            runs = model.name_run, model.value_run, reading.page.run_at(model.value.end - 1)
            size = max(runs) - min(runs) + 1
            root = next((node for node in model.row.lineage() if node.end - node.start > size), None)
            if root and root.tag != "body" and is_terse(reading, root):
                found.append(root)
    return found


def _twins(reading: Reading, regions: list[Node]) -> list[Node]:
    """The nodes near a region that are built like it: its other columns and sections."""
    page, found = reading.page, []

    def build(node: Node) -> tuple[object, ...]:
        first = next((child for child in page.children(node) if child.end > child.start), node)
        return node.depth, node.tag, first_class(node), first.tag, node.parent and node.parent.tag

    wanted: dict[Node, set[tuple[object, ...]]] = {}
    for region in regions:
        *_, top = islice(region.lineage(), MAX_TWIN_DISTANCE + 1)
        if first_class(region) or region.tag in ("ul", "dl", "table", "tbody"):
            wanted.setdefault(top, set()).add(build(region))
    for top, builds in wanted.items():
        depths = {it[0] for it in builds}
        found += [
            it
            for it in page.nodes[top.index : top.last]
            if it.depth in depths and it.end - it.start > 1 and build(it) in builds
        ]
    return found


def _read_block(
    reading: Reading, root: Node, runs: list[int], models: list[Statement], *, is_titled: bool
) -> list[Statement]:
    page = reading.page
    own = [model for model in models if root.holds(model.name_run)]
    rows = Rows(reading, set())
    split = [model for model in own if not model.is_inline]
    if split:
        places = {_place(reading, rows, model.name_run) for model in split}
        learned = {
            run
            for run in lookalikes(reading, (it.name_run for it in split), [root])
            if _place(reading, rows, run) in places
        }
    else:
        learned = {run for run in runs if _is_first_of_two(reading, rows, run)}
    inline = lookalikes(reading, (model.name_run for model in own if model.is_inline), [root])
    usable = set(runs)
    speaking = [
        run
        for run in runs
        if run in learned
        or run in reading.labels
        or run in reading.amounts
        or COLON.search(page.runs[run])
        or page.owners[run].tag in ("dt", "th")
    ]
    statements = [
        it for it in read_statements(reading, speaking, learned) if it.name_run in usable and it.value_run in usable
    ]
    found, reached = [], 0
    for statement in sorted(
        statements, key=lambda it: (min(it.name.start, it.value.start), it.is_inline, not it.is_marked)
    ):
        start, end = min(statement.name.start, statement.value.start), max(statement.name.end, statement.value.end)
        if start < reached or reading.flags(statement.name_run) & styling.CONTROL:
            continue
        if statement.is_inline and not statement.is_marked:
            is_known = any(model.name == statement.name for model in own)
            is_alike = (
                reading.settings.names_inline == "on"
                and statement.name_run in inline
                and len(page.runs[statement.name_run]) <= 30
            )
            if not (is_known or is_alike or (statement.is_unit and own)) or statement.is_bare:
                continue
        found.append(statement)
        reached = end
    return found


def _place(reading: Reading, rows: Rows, run: int) -> tuple[object, ...]:
    """Where a run stands in its row, which tells names from values that have the same path."""
    row, node = rows.row_of(run), reading.page.owners[run]
    if row.tag == "tr":
        cell = next((it for it in node.lineage() if it.parent is row), node)
        return (
            "column",
            [it for it in reading.page.children(row) if it.end > it.start].index(cell) % 2 if cell is not row else 0,
        )
    if run == row.start:
        return ("first",)
    return ("last",) if run == row.end - 1 else (first_class(node), node.tag)


def _is_first_of_two(reading: Reading, rows: Rows, run: int) -> bool:
    row = rows.row_of(run)
    return run == row.start and row.tag not in ("ul", "ol") and (row.end - row.start == 2 or row.tag == "tr")
