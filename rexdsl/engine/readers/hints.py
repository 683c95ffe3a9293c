"""Values that the markup around them names: a class, an icon or a tooltip."""

from collections.abc import Iterator
from itertools import zip_longest

from rexdsl.engine.candidates import Candidate
from rexdsl.engine.detectors import Detector
from rexdsl.engine.reading import Reading, labels_among
from rexdsl.engine.typed import read_value
from rexdsl.language.ruleset import Place
from rexdsl.page.walk import Node
from rexdsl.values.text import fold, name_words

MAX_HINTED_RUNS = 8
MAX_ICON_VALUE = 24
MAX_TOOLTIP = 40
MAX_ROW_NODES = 60  # more is no row of icons
_TEXT_ATTRIBUTES = ("alt", "title", "aria-label", "data-original-title", "data-label")
_FILE_ATTRIBUTES = ("src", "href", "xlink:href", "data-icon", "data-src", "name")
Clues = tuple[tuple[str, ...], str]  # an icon's tooltips; its classes, files and tooltips as one text


def read_hinted(reading: Reading) -> Iterator[Candidate]:
    page = reading.page
    for detector in reading.detectors.all:
        if detector.hints not in reading.names or detector.is_headline or "picture" in detector.attribute.prefer:
            continue
        # Of nested nodes with the same text, the innermost speaks for all.
        named = sorted(reading.named(detector.hints), key=lambda it: it[0].index)
        nodes = list(
            {(node.start, node.end): (node, phrase) for node, phrase in named if node.end > node.start}.values()
        )
        for (node, phrase), following in zip_longest(nodes, nodes[1:]):
            if node.end - node.start > MAX_HINTED_RUNS and not detector.is_long:
                continue
            if detector.type == "text" and page.within("h1", node.index, node.last) and not detector.attribute.patterns:
                continue
            first = _after_label(reading, node, detector)
            if first == node.end or (detector.type != "text" and page.length_of(node) > detector.attribute.max_length):
                continue
            if value := read_value(reading, detector, reading.snippet(*page.span(first, node.end))):
                run = page.run_at(value.span.start) if value.span else first
                evidence = ["outer hint"] if following and following[0].index < node.last else []
                if evidence and node.tag == "address" and "wrapped" in detector.attribute.prefer:
                    evidence = ["with its next line"]
                yield Candidate(detector, value, "hint", node.element, phrase.place, run, evidence=evidence)


def _after_label(reading: Reading, node: Node, detector: Detector) -> int:
    """A node's first run that is not its label. If label and value share a run, the label's reader has it."""
    page, run = reading.page, node.start
    if detector.type != "text":
        return run
    labels = [it for it in reading.labels.get(run, ()) if it.start == page.starts[run]]
    if not (page.runs[run].endswith(":") or labels):
        return run
    if page.runs[run].endswith(":") or labels[0].end >= page.ends[run] - 1:
        return run + 1
    return node.end if any(sense.attribute == detector.name for sense in labels[0].senses) else run


def read_icons(reading: Reading) -> Iterator[Candidate]:
    page = reading.page
    if not reading.detectors.with_icons:
        return
    meanings: dict[Clues, dict[Detector, Place]] = {}  # cards repeat their icons
    for run, amounts in reading.amounts.items():
        if (
            run >= page.body_end
            or len(page.runs[run]) > MAX_ICON_VALUE
            or amounts[0].start > page.starts[run]
            or amounts[0].sign
        ):
            continue
        if amounts[0].end < page.ends[run] - 1:
            continue
        for icon in _icons_of(reading, run):
            if (clues := _clues(icon)) not in meanings:
                meanings[clues] = dict(_named_by(reading, *clues))
            named = meanings[clues]
            for detector, place in named.items():
                if value := read_value(reading, detector, reading.snippet(amounts[0].start, amounts[0].end)):
                    yield Candidate(detector, value, "icon", page.owners[run].element, place, run)
            if named:
                break


def _icons_of(reading: Reading, run: int) -> Iterator[Node]:
    """The nodes that may picture what a run counts, nearest first."""
    page = reading.page
    holder = owner = page.owners[run]
    end = page.run_at(reading.amounts[run][0].end - 1) + 1
    wrappers = []
    for node in owner.lineage():
        if node.start < run or node.end > end:
            break
        wrappers.append(holder := node)
    inside = [node for node in page.nodes[holder.index : holder.last] if node.start == node.end] if wrappers else []
    yield from inside
    yield from wrappers
    row = holder.parent if wrappers else owner
    if row is None or inside or row.last - row.index > MAX_ROW_NODES:
        return
    # In a flat row, icons stand on the side on which the first one does.
    empty = [node for node in page.nodes[row.index + 1 : row.last] if node.start == node.end and node.tag != "br"]
    if empty:
        is_before = empty[0].start == row.start or empty[-1].start < row.end
        yield from (node for node in reversed(empty) if node.start == (run if is_before else end))


def _clues(icon: Node) -> Clues:
    element = icon.element
    texts, files = [], []
    for part in element.iter("svg", "use", "title") if icon.tag == "svg" else [element]:
        stated = dict(part.items())
        for text in (*map(stated.get, _TEXT_ATTRIBUTES), part.text if icon.start == icon.end else None):
            if text and len(text) <= MAX_TOOLTIP:
                texts.append(text)
        for address in filter(None, map(stated.get, _FILE_ATTRIBUTES)) if icon.tag != "a" else ():
            files.append(address.rpartition("/")[2][: MAX_TOOLTIP * 2])
    return tuple(texts), " ".join([icon.names, *files, *texts])


def _named_by(reading: Reading, texts: tuple[str, ...], names: str) -> Iterator[tuple[Detector, Place]]:
    detectors = reading.detectors
    for text in texts:
        for label in labels_among(list(map(reading.in_language, detectors.lexicon.find(fold(text))))):
            yield from ((detectors.by_name[sense.attribute], sense.phrase.place) for sense in label.senses)
            return
    spaced_words = name_words(names)
    for detector in detectors.with_icons:
        if phrase := detector.icons.find(spaced_words):
            yield detector, phrase.place
