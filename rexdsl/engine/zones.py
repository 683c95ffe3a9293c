"""The parts of a page that are not about its own entity."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from rexdsl.engine.reading import Reading
from rexdsl.language.ruleset import Place, Zone
from rexdsl.page import styling
from rexdsl.page.walk import Node

MAX_HEADING_LENGTH = 70
MAX_WORDS_BEFORE_PHRASE = 20  # in characters: "See also these similar ..."
MAX_ZONE_SHARE = 0.6  # of the page's runs; a larger form or class is the page's own wrapper
MIN_SECTION_RUNS = 2
MIN_COLUMN_RUNS = 6
MAX_RUNS_A_CONTROL = 6  # a form with more text than this only wraps content
FORM = ("form", None)  # of a <form>, as opposed to what a class name marks as a filter


class Zones:
    """The zone of each run, with the rule that put it there. No zone holds the headline."""

    def __init__(self, reading: Reading, headline: Node | None) -> None:
        self._reading, self._headline = reading, headline
        page = reading.page
        self.of_run: list[tuple[Zone, Place | None] | None] = [None] * len(page.runs)
        buttons = self._all_cues(styling.CONTROL | styling.LINK)
        for form in page.by_tag["form"]:
            # A form with the entity's cue, such as a button to buy it, is about the entity.
            if (
                self._is_apart(form)
                and _is_mostly_controls(form)
                and bisect_left(buttons, form.start) == bisect_left(buttons, form.end)
            ):
                self.mark(form.start, form.end, "form")
        for node, phrase in reading.named(reading.detectors.listing_classes):
            if self._is_apart(node):
                self.mark(node.start, node.end, "form", phrase.place)
        for node in page.chrome:
            if self._is_apart(node):
                self.mark(node.start, node.end, "chrome")
        for node, phrase in reading.named(reading.detectors.skip_classes):
            if self._is_apart(node):
                self.mark(node.start, node.end, "section", phrase.place)
        for run, hit, sense in reading.by_role.get("section", ()):
            if hit.start - page.starts[run] <= MAX_WORDS_BEFORE_PHRASE and (
                runs := section_under(reading, run, headline)
            ):
                self.mark(runs.start, runs.stop, "section", sense.phrase.place)

    def mark(self, start: int, end: int, zone: Zone, place: Place | None = None) -> None:
        if zone in self._reading.settings.skip_inside:
            self.of_run[start:end] = [(zone, place)] * (end - start)

    @cached_property
    def steps(self) -> list[int]:
        """How many runs of content stand before each run. Menus, forms and buttons put nothing far away."""
        idle = styling.LINK | styling.CONTROL | styling.UNSEEN
        runs = zip(self.of_run, self._reading.flags, strict=True)
        return [0, *accumulate([not flags & idle and (zone is None or zone[0] == "cards") for zone, flags in runs])]

    @cached_property
    def side_columns(self) -> tuple[range, ...]:
        """Where a table lays out the page: the runs of the cells on either side of the headline's."""
        cells = [it for it in self._headline.lineage() if it.tag == "td"] if self._headline else []
        for cell in reversed(cells):
            row = cell.parent
            if row and cell.end - cell.start >= MIN_COLUMN_RUNS and row.end - row.start > cell.end - cell.start:
                return range(row.start, cell.start), range(cell.end, row.end)
        return ()

    @cached_property
    def cues(self) -> list[int]:
        """The runs at which the entity's cues stand, outside every zone."""
        return [run for run in self._all_cues() if run < len(self.of_run) and self.of_run[run] is None]

    def _all_cues(self, flags: int = 0) -> list[int]:
        reading = self._reading
        runs = [run for run, _, _ in reading.by_role.get("cue", ()) if not flags or reading.flags[run] & flags]
        return sorted(runs + [node.start for node, _ in reading.named(reading.detectors.entity_hints)])

    def _is_apart(self, node: Node) -> bool:
        if self._headline is not None and node.holds(self._headline.start):
            return False
        return node.end - node.start <= MAX_ZONE_SHARE * self._reading.page.body_end or node.tag in ("form", "nav")


def _is_mostly_controls(form: Node) -> bool:
    controls = sum(it.get("type") != "hidden" for it in form.element.iter("input", "select", "textarea", "button"))
    return form.end - form.start <= MAX_RUNS_A_CONTROL * max(controls, 1)


def section_under(reading: Reading, run: int, headline: Node | None) -> range | None:
    """The runs that a heading stands over, if the run is a heading."""
    page = reading.page
    flags = reading.flags[run]
    if len(page.runs[run]) > MAX_HEADING_LENGTH or flags & (styling.HEAD | styling.CONTROL):
        return None
    if (flags & styling.LINK and not flags & styling.HEADING) or (headline and headline.holds(run)):
        return None
    heading = page.owners[run]
    while heading.parent and heading.parent.end - run <= MIN_SECTION_RUNS + 1 and not _holds(heading.parent, headline):
        heading = heading.parent
    parent = heading.parent
    if parent is None or heading.tag == "li":
        return None
    if heading.tag == "td" and heading.end > run + 1:
        return range(run, heading.end)  # the next cell is another column
    end = run + 1
    is_loose = _holds(parent, headline) or (parent.start < run - MIN_SECTION_RUNS)
    for sibling in _following(reading, heading):
        if _holds(sibling, headline) or (sibling.tag == heading.tag and heading.flags & styling.HEADING):
            break
        end = sibling.end
        if is_loose and not flags & styling.HEADING and end - run > MIN_SECTION_RUNS:
            break
    else:
        end = parent.end
    return range(run, end)


def _holds(node: Node, headline: Node | None) -> bool:
    return headline is not None and node.holds(headline.start)


def _following(reading: Reading, node: Node) -> Iterator[Node]:
    nodes, index = reading.page.nodes, node.last
    while node.parent and index < node.parent.last:
        yield nodes[index]
        index = nodes[index].last
