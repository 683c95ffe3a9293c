"""Tables whose names stand side by side in a header row, above their values."""

from collections.abc import Iterator
from itertools import islice

from rexdsl.engine.reading import Reading
from rexdsl.page.view import Page
from rexdsl.page.walk import Node

ROWS_AS_PROOF = 3


def cells_of(page: Page, row: Node) -> list[Node]:
    return [cell for cell in page.children(row) if cell.tag in ("td", "th")]


def value_rows(reading: Reading, row: Node, filled: int, known: int, *, has_number: bool) -> list[list[Node]] | None:
    """The rows of values that a row heads, or None if it is no header. `known` of its `filled` cells are names."""
    page = reading.page
    if filled < 2 or (filled == 2 and not known):
        return None
    is_first = row.parent is not None and row.parent.start == row.start
    names = [cell for cell in cells_of(page, row) if cell.end > cell.start]
    is_marked = all(cell.tag == "th" for cell in names)
    is_mostly_names = filled > 2 and 2 * known > filled and not has_number
    below = list(islice(_rows_below(page, row), ROWS_AS_PROOF)) if is_first or is_marked or is_mostly_names else []
    if not below:
        return None
    if is_marked or (is_first and _heads_columns(reading, names, below)):
        # With one known name, many rows are about other things: its seasons, sizes or sellers.
        return list(_rows_below(page, row)) if known > 1 or len(below) == 1 else []
    is_all_names = is_first and known == filled and (filled > 2 or len(below) == 1)
    return below[:1] if is_all_names or is_mostly_names else None  # rows of names and of values may take turns


def _heads_columns(reading: Reading, names: list[Node], below: list[list[Node]]) -> bool:
    """Whether plain cells are a header: words alone, over rows that hold no names and are not written as they are."""
    page = reading.page

    def is_name(run: int) -> bool:
        return page.runs[run].endswith(":") or (run in reading.labels and run not in reading.amounts)

    def style(run: int) -> tuple[str, str]:
        return page.owners[run].tag, page.owners[run].names

    runs = [cell.start for cell in names]
    # In a table of names and values, these would be names.
    firsts = [cell.start for line in below for cell in line[::2] if cell.end > cell.start]
    if not firsts or any(map(is_name, firsts)):
        return False
    if any(it.end - it.start > 1 or it.start in reading.amounts or page.runs[it.start].endswith(":") for it in names):
        return False
    if len(set(map(style, runs))) == 1 and page.owners[runs[0]].tag != "td" and style(runs[0]) != style(firsts[0]):
        return True
    is_odd = any(map(is_name, runs[1::2])) or any(run in reading.amounts for run in firsts)
    return is_odd and len(runs) > 2 and len(below) == ROWS_AS_PROOF


def _rows_below(page: Page, row: Node) -> Iterator[list[Node]]:
    """The cells of each following row, as long as it has as many and is no header itself."""
    width = len(cells_of(page, row))
    table = next((node for node in row.lineage() if node.tag == "table"), row)
    index = row.last
    while index < table.last:
        line = page.nodes[index]
        index = line.last if line.tag == "tr" else index + 1
        if line.tag == "tr":
            cells = cells_of(page, line)
            if len(cells) != width or all(cell.tag == "th" for cell in cells):
                return
            yield cells
