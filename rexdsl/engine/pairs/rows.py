"""Statements whose name and value stand in different nodes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import islice
from operator import attrgetter

from rexdsl.engine.pairs.columns import cells_of, value_rows
from rexdsl.engine.pairs.phrases import COLON, read_phrases, trimmed
from rexdsl.engine.pairs.statement import Statement
from rexdsl.engine.reading import Reading, Span
from rexdsl.page import styling
from rexdsl.page.walk import Node
from rexdsl.values.text import LINE_BREAK, WORD

MAX_NAME_RUNS = 3
_DASHES = frozenset({"-", "--", "–", "—"})
_START = attrgetter("start")
_NAME_TAGS = frozenset({"dt", "th", "td", "label"})


class Strength(IntEnum):
    """How surely a cell is a name."""

    NONE = 0
    LEARNED = 1  # it stands as known labels do
    KNOWN = 2
    MARKED = 3


@dataclass(slots=True)
class Cell:
    """A child of a row, or a run of the row's own text."""

    first: int
    end: int
    tag: str  # empty for the row's own text
    is_set_off: bool = False  # a separator stands before it
    strength: Strength = Strength.NONE


class Rows:
    """Reads a page's statements. What does not depend on the learned names is worked out once."""

    def __init__(self, reading: Reading) -> None:
        self.reading, self.page = reading, reading.page
        self._learned: set[int] = set()
        self._rows: dict[int, Node] = {}
        self._phrases: dict[int, list[Statement]] = {}
        self._plain: dict[Node, list[Statement]] = {}  # of the rows that hold no learned name

    def statements(self, runs: Iterable[int], learned: set[int]) -> list[Statement]:
        """The statements that these runs take part in, given the runs learned to be names."""
        reading, self._learned = self.reading, learned
        found: list[Statement] = []
        seen: set[Node] = set()
        for run in runs:
            if run not in self._phrases:
                self._phrases[run] = read_phrases(reading, run)
            found += self._phrases[run]
            if run >= self.page.body_end or (row := self.row_of(run)) in seen:
                continue
            if row.tag == "ul" and reading.flags[run] & styling.LINK:
                continue  # an entry of a menu
            seen.add(row)
            if learned and not learned.isdisjoint(range(row.start, row.end)):
                found += self._read(row)
            else:
                found += self._plain[row] if row in self._plain else self._plain.setdefault(row, self._read(row))
        for statement in found:
            statement.is_in_prose = statement.name_run in reading.prose_runs
        return sorted(found, key=_START)

    def row_of(self, run: int) -> Node:
        """The lowest node that holds more than the name which the run is part of."""
        if run not in self._rows:
            node = self.page.owners[run]
            if node.flags & styling.TERM:
                node = next((it for it in islice(node.lineage(), 3) if it.tag == "dt" and it.start == run), node)
            while node.parent and (node.end - node.start == 1 or node.tag == "dt" or self._is_one_name(node)):
                node = node.parent
            self._rows[run] = node
        return self._rows[run]

    def _is_one_name(self, node: Node) -> bool:
        if node.end - node.start > MAX_NAME_RUNS:
            return False
        runs = self.page.runs[node.start : node.end]
        if runs[-1].endswith(":") and not any(run.endswith(":") or run[0].isdigit() for run in runs[:-1]):
            return LINE_BREAK not in self.page.gaps[node.start + 1 : node.end]
        return node.tag in ("dt", "th") or (
            sum(map(_has_words, runs)) < 2 and not any(map(self._is_sign_for_value, runs))
        )

    def _read(self, row: Node) -> list[Statement]:
        cells = self._cells(row)
        if len(cells) < 2:
            return []
        named = []
        for at, cell in enumerate(cells):
            cell.strength = cell.strength or self._strength(cell, cells)
            if cell.strength:
                named.append(at)
        if row.tag == "tr" and (columns := self._under_header(row, cells)) is not None:
            return columns
        if not named:
            return []
        return list(
            self._value_first(row, cells) if self._is_value_first(cells, named) else self._name_first(row, cells)
        )

    def _cells(self, row: Node) -> list[Cell]:
        page = self.page
        cells: list[Cell] = []
        run, is_set_off = row.start, False
        while run < row.end:
            child = page.owners[run]
            while child.depth > row.depth + 1 and child.parent:
                child = child.parent
            end, tag = (run + 1, "") if child is row else (child.end, child.tag)
            text = page.runs[run]
            if (
                end - run > 1
                or _has_words(text)
                or (self._is_sign_for_value(text) and (text not in _DASHES or (tag and cells and end == row.end)))
            ):
                cells.append(Cell(run, end, tag, is_set_off))
                is_set_off = False
                if (
                    text[0] == ":"
                    and len(cells) == 3
                    and cells[0].first in self.reading.labels
                    and cells[1].first not in self.reading.labels
                ):
                    del cells[1]  # a note between a label and its colon
                    cells[0].strength = Strength.MARKED
            elif text == ":" and cells:
                cells[-1].end = end
            else:
                is_set_off = text in "|•·"
            run = end
        return cells

    def _strength(self, cell: Cell, cells: list[Cell]) -> Strength:
        page, reading = self.page, self.reading
        if cell.tag == "dt" or (cell.tag == "th" and cells[-1].tag == "td"):
            return Strength.MARKED
        start, end = page.span(cell.first, cell.end)
        if cell.end - cell.first > MAX_NAME_RUNS or end - start > reading.settings.names_max_length:
            return Strength.NONE
        has_colon = page.text[end - 1] in ":：" or (cell.end < page.body_end and page.runs[cell.end][0] == ":")
        if not (has_colon or cell.first in reading.labels or cell.first in self._learned):
            return Strength.NONE
        if COLON.search(page.text, start + 1, end - 1):
            return Strength.NONE
        if has_colon:
            return Strength.MARKED
        if cell.tag not in _NAME_TAGS and sum(map(_has_words, page.runs[cell.first : cell.end])) > 1:
            return Strength.NONE
        labels = reading.labels.get(cell.first, ())
        if cell.first not in reading.amounts:
            return Strength.KNOWN if labels else Strength.LEARNED
        amounts = [it for it in reading.amounts[cell.first] if not it.is_in_word]
        if labels and all(
            any(hit.start <= it.start < hit.end for hit in labels) or "(" in page.text[start : it.start]
            for it in amounts
        ):
            return Strength.KNOWN
        is_numeric = bool(amounts) and (amounts[0].start <= start or bool(labels))
        return Strength.LEARNED if cell.first in self._learned and not is_numeric else Strength.NONE

    def _is_number(self, cell: Cell) -> bool:
        """Whether a cell is one amount and nothing else."""
        amounts = self.reading.amounts.get(cell.first, ())
        start, end = self.page.span(cell.first, cell.end)
        return len(amounts) == 1 and amounts[0].start <= start and amounts[0].end >= end - 1

    def _is_value_first(self, cells: list[Cell], named: list[int]) -> bool:
        first, last = named[0], named[-1]
        if first == 0 or cells[first].strength == Strength.MARKED:
            return (
                len(cells) == 2
                and cells[0].strength == Strength.LEARNED < cells[1].strength < Strength.MARKED
                and self._is_text_value(cells)
            )
        if last == len(cells) - 1:
            return len(cells) <= 3 or self._is_number(cells[first - 1])
        return self._is_number(cells[first - 1]) and not self._is_number(cells[last + 1])

    def _is_text_value(self, cells: list[Cell]) -> bool:
        return cells[1].first in self._learned and cells[0].first not in self._learned

    def _value_first(self, row: Node, cells: list[Cell]) -> Iterator[Statement]:
        for at, cell in enumerate(cells):
            if not at or not cell.strength or cell.is_set_off or cell.tag == "li":
                continue
            first = at - 1
            # The cells of one amount, as in <b>120</b> <i>m²</i>, make one value.
            if first and any(
                it.end > self.page.starts[cells[first].first]
                for it in self.reading.amounts.get(cells[first - 1].first, ())
            ):
                first -= 1
            value = cells[first]
            if (
                (not value.strength or len(cells) == 2)
                and not self._holds_statements(value)
                and (len(cells) == 2 or value.first in self.reading.amounts)
            ):
                yield self._statement(row, cell, value.first, cells[at - 1].end)

    def _name_first(self, row: Node, cells: list[Cell]) -> Iterator[Statement]:
        at = 0
        while at < len(cells) - 1:
            name, at = cells[at], at + 1
            if name.strength and at > 1 and self.page.runs[name.first].startswith("("):
                yield self._statement(
                    row, name, cells[at - 2].first, cells[at - 2].end
                )  # a role in brackets follows its bearer
                continue
            if not name.strength or not self._can_be_value(name, cells, at):
                continue
            first = cells[at]
            at += 1
            while at < len(cells) and self._continues(first, cells[at]):
                at += 1
            yield self._statement(row, name, first.first, cells[at - 1].end)

    def _can_be_value(self, name: Cell, cells: list[Cell], at: int) -> bool:
        cell = cells[at]
        if cell.strength == Strength.MARKED or cell.is_set_off:
            return False
        if cell.tag == "th" and all(it.tag == "th" for it in cells):
            return False
        if (
            name.first in self._learned
            and cell.first not in self._learned
            and not cell.strength
            and len(cells) > 2
            and name.tag != "li"
        ):
            return self.page.owners[name.first].names != self.page.owners[
                cell.first
            ].names or not self._holds_statements(cell)
        if name.tag in ("dt", "th") or (name.tag == "td" and len(cells) == 2):
            return True
        if name.strength == Strength.MARKED:
            return self.page.gaps[cell.first] != LINE_BREAK or not self._holds_statements(cell)
        if name.tag == "li" == cell.tag:
            return len(cells) == 2 or (self._is_number(cell) and not cell.strength)
        if cell.strength and len(cells) > 2:
            is_followed_by_value = at + 1 < len(cells) and not cells[at + 1].strength
            if is_followed_by_value or len(cells) % 2 or at % 2 == 0:
                return False
        if len(cells) > 2 and cell.first in self.reading.labels and cell.first in self.reading.amounts:
            return self._attributes(cell) == self._attributes(name) and not COLON.search(self.page.runs[cell.first])
        if cell.tag in ("ul", "ol") and name.tag in styling.HEADING_TAGS:
            by_name = self.reading.detectors.by_name
            if any(by_name[it].attribute.is_list for it in self._attributes(name)):
                return True  # whatever its entries are
        return not self._holds_statements(cell)

    def _attributes(self, cell: Cell) -> set[str]:
        return {sense.attribute for hit in self.reading.labels.get(cell.first, ()) for sense in hit.senses}

    def _holds_statements(self, cell: Cell) -> bool:
        start, end = self.page.span(cell.first, cell.end)
        if end - start > self.reading.settings.pairs_max_length:
            return cell.end - cell.first > 1
        labelled = sum(map(self.reading.labels.__contains__, range(cell.first, cell.end)))
        has_colon = COLON.search(self.page.text, start + 1, min(end, start + self.reading.settings.names_max_length))
        return has_colon is not None or (labelled > 0 and cell.end - cell.first > 2) or labelled > 1

    def _continues(self, first: Cell, cell: Cell) -> bool:
        if cell.tag == "dd" == first.tag:
            return True
        if cell.strength == Strength.MARKED or self.page.gaps[cell.first] == LINE_BREAK:
            return False
        if self.page.runs[cell.first].startswith(". "):
            return False  # the next sentence
        if cell.is_set_off:
            return cell.tag == "a" == first.tag and not cell.strength
        if any(amount.end > self.page.starts[cell.first] for amount in self.reading.amounts.get(first.first, ())):
            return True
        return not cell.strength and not COLON.search(self.page.runs[cell.first])

    def _under_header(self, row: Node, cells: list[Cell]) -> list[Statement] | None:
        """The statements of a table whose names stand in this row and whose values in those below, if it is one."""
        known = sum(cell.strength >= Strength.KNOWN for cell in cells)
        has_number = len(cells) > 2 and any(map(self._is_number, cells))
        lines = value_rows(self.reading, row, len(cells), known, has_number=has_number)
        if lines is None:
            return None
        found = [
            self._statement(row, Cell(name.start, name.end, name.tag, strength=Strength.MARKED), value.start, value.end)
            for values in lines
            for name, value in zip(cells_of(self.page, row), values, strict=True)
            if name.end > name.start and value.end > value.start
        ]
        for statement in found:
            statement.is_in_column, statement.is_one_of_rows = True, len(lines) > 1
            statement.row = self.page.holder(row.start, statement.value_run + 1)
        return found

    def _is_sign_for_value(self, text: str) -> bool:
        """Whether a run without words is a value all the same, as a dash or a tick is."""
        return (
            text in _DASHES or text in self.reading.detectors.words["yes"] or text in self.reading.detectors.words["no"]
        )

    def _value_end(self, first: int, end: int) -> int:
        """The end of a value without the buttons, links and notes that trail it."""
        page = self.page
        trailing = (styling.CONTROL | styling.UNSEEN | styling.LINK) & ~page.owners[first].flags
        while end - first > 1 and (
            page.owners[end - 1].flags & trailing
            or (page.owners[end - 1].flags & styling.LINK and self.reading.detectors.is_missing(page.runs[end - 1]))
            or not (_has_words(page.runs[end - 1]) or len(page.runs[end - 1]) == 1)
        ):
            end -= 1
        amounts = self.reading.amounts.get(first) or self.reading.amounts.get(first + 1)
        if amounts and amounts[0].start <= page.starts[first] + 2 and (amounts[0].sign or amounts[0].unit):
            last = page.run_at(amounts[0].end - 1)
            if last + 1 < end and (
                page.gaps[last + 1] == LINE_BREAK or not page.runs[last + 1].startswith(("(", "/", "-"))
            ):
                return last + 1
        return end

    def _statement(self, row: Node, name: Cell, first: int, end: int) -> Statement:
        page = self.page
        name_span = page.span(name.first, name.end)
        if name_span[1] - name_span[0] > self.reading.settings.names_max_length:
            name_span = page.span(name.first, name.first + 1)  # the rest is an explanation
        end = self._value_end(first, end)
        start, stop = page.span(first, end)
        if first in self.reading.amounts:
            start = min(start, self.reading.amounts[first][0].start)
        start += 2 * (page.text[start : start + 2].strip() == "+" and start + 2 < stop)  # as a bill adds its lines
        value = Span(trimmed(page.text, start, stop).start if page.text[start] == ":" else start, stop)
        return Statement(
            trimmed(page.text, *name_span), value, name.first, first, row, name.strength == Strength.MARKED
        )


def _has_words(text: str) -> bool:
    return text[0].isalnum() or WORD.search(text.replace("/", "")) is not None
