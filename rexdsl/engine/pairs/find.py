"""The stages of pair finding, in order."""

from dataclasses import dataclass

from rexdsl.engine.pairs.blocks import BlockReader
from rexdsl.engine.pairs.names import lookalikes
from rexdsl.engine.pairs.regions import detect, find_regions
from rexdsl.engine.pairs.rows import Rows
from rexdsl.engine.pairs.segments import read_words
from rexdsl.engine.pairs.statement import Statement
from rexdsl.engine.reading import Reading
from rexdsl.engine.zones import Zones
from rexdsl.page.walk import Node, tidy
from rexdsl.records import Pair
from rexdsl.values.text import fold, shown, words

_FOOTNOTE_MARKS = " †‡◊"


@dataclass(slots=True)
class Facts:
    regions: list[Node]
    statements: list[Statement]  # those of the regions, in reading order


def find_facts(rows: Rows, zones: Zones, labelled: list[Statement], headline: Node | None) -> Facts:
    """The entity's regions and their statements. `labelled` are those that have a known label and a good value."""
    reading = rows.reading
    anchors = detect(reading, zones)
    if reading.settings.pairs_segment == "words":
        regions = find_regions(reading, anchors)
        names = lookalikes(reading, (anchor.run for anchor in anchors), regions)
        return Facts(regions, list(read_words(reading, regions, names)))
    blocks = BlockReader(rows, zones, headline).read(anchors, labelled)
    statements: list[Statement] = []
    for statement in sorted((it for block in blocks for it in block.statements), key=lambda it: it.start):
        if not statements or statement.start >= statements[-1].end:
            statement.is_in_region = True
            statements.append(statement)
    return Facts([block.root for block in blocks], statements)


def to_pairs(reading: Reading, statements: list[Statement]) -> list[Pair]:
    """The statements as text, with the spec's rule for a name that comes twice (HS)."""
    text, settings = reading.page.text, reading.settings
    pairs: dict[object, Pair] = {}
    # A number that has only its unit for a name adds nothing to a pair that names it.
    units = {statement for statement in statements if _is_named_by_unit(reading, statement)}
    named = {"".join(words(text[slice(*it.value)])) for it in statements} if units else ()
    for statement in statements:
        is_unit = statement in units
        if is_unit and "".join(words(text[statement.start : statement.end])) in named:
            continue
        name, value = shown(text[slice(*statement.name)]), shown(text[slice(*statement.value)])
        pair = Pair(name=_balanced(name), value=_balanced(f" {value}".removesuffix(" *").rstrip(_FOOTNOTE_MARKS)))
        if is_unit and (tooltip := _tooltip(statement)):
            pair = Pair(name=tooltip, value=shown(text[statement.start : statement.end]))
        if not pair.name or not 0 < len(pair.value) <= settings.pairs_max_length:
            continue
        key = (fold(pair.name), fold(pair.value) if settings.pairs_overwrite == "never" else "")
        earlier = pairs.setdefault(key, pair)
        is_more_numeric = pair.value[0].isdigit() and not earlier.value[0].isdigit()
        if settings.pairs_overwrite == "always" or (settings.pairs_overwrite == "numeric" and is_more_numeric):
            pairs[key] = pair
    return list(pairs.values())


def _is_named_by_unit(reading: Reading, statement: Statement) -> bool:
    amounts = reading.amounts.get(statement.value_run, ())
    return statement.is_unit or any(
        it.unit and it.end == statement.name.end and it.start == statement.start for it in amounts
    )


def _balanced(text: str) -> str:
    """A text without the half of a bracket that stood around several statements."""
    return (text.removeprefix("(") if ")" not in text else text.removesuffix(")") if "(" not in text else text).strip()


def _tooltip(statement: Statement) -> str:
    title = tidy(statement.row.element.get("title", ""))
    return "" if any(map(str.isdigit, title)) else title
