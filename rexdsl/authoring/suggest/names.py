"""Gathering the names under which pages state facts, and that a spec does not read yet."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from rexdsl.engine.detectors import word_key
from rexdsl.engine.extract import Trace
from rexdsl.engine.pairs.rows import Rows
from rexdsl.engine.pairs.statement import Statement
from rexdsl.engine.reading import Reading
from rexdsl.engine.zones import Zones
from rexdsl.page import styling
from rexdsl.values.text import shown, words

MAX_NAME_WORDS = 4
MAX_USES_ON_A_PAGE = 2  # a name that comes more often belongs to the rows of a list
MIN_ROWS = 3  # of two cells, side by side, before they count as a table of facts
MAX_VALUE_LENGTH = 200
MIN_PAGES_FOR_BOILERPLATE = 3
_NO_NAME = styling.LINK | styling.CONTROL | styling.UNSEEN


@dataclass
class Name:
    """One name, with every value that it had."""

    spellings: Counter[str] = field(default_factory=Counter)
    languages: Counter[str | None] = field(default_factory=Counter)
    values: dict[str, list[str]] = field(default_factory=dict)  # by site, one for each page

    @property
    def text(self) -> str:
        return self.spellings.most_common(1)[0][0]

    @property
    def all_values(self) -> list[str]:
        return [value for values in self.values.values() for value in values]

    @property
    def is_constant(self) -> bool:
        """Whether it says the same on every page of each site, as a shop's phone number does."""
        is_seen_often = any(len(values) >= MIN_PAGES_FOR_BOILERPLATE for values in self.values.values())
        return is_seen_often and all(len(set(values)) == 1 for values in self.values.values())


@dataclass
class Survey:
    names: dict[str, Name] = field(default_factory=dict)
    pages: Counter[str] = field(default_factory=Counter)  # by site
    fields: Counter[str] = field(default_factory=Counter)  # on how many pages the spec read each
    labelled: set[str] = field(default_factory=set)  # the fields that some page states under a label

    def add(self, trace: Trace, site: str) -> None:
        reading = trace.reading
        self.pages[site] += 1
        self.fields.update(trace.own.chosen.keys())
        self.labelled.update(name for name, it in trace.own.chosen.items() if it.name)
        found: dict[str, list[tuple[str, str]]] = {}
        for statement in _statements(trace):
            name, value = (shown(reading.page.text[slice(*span)]) for span in (statement.name, statement.value))
            if _is_name(name) and 0 < len(value) <= MAX_VALUE_LENGTH and not _is_covered(trace, statement):
                found.setdefault(word_key(name), []).append((name, value))
        for key, uses in found.items():
            if len(uses) <= MAX_USES_ON_A_PAGE:
                known = self.names.setdefault(key, Name())
                known.spellings[uses[0][0]] += 1
                known.languages[reading.language] += 1
                known.values.setdefault(site, []).append(uses[0][1])

    def ranked(self) -> list[Name]:
        """The names on most sites first, then those on most pages."""
        return sorted(self.names.values(), key=lambda it: (it.is_constant, -len(it.values), -len(it.all_values)))


def _statements(trace: Trace) -> Iterator[Statement]:
    """Those of the regions, and whatever else a colon, a tag or a table marks as a name with a value."""
    reading, page = trace.reading, trace.reading.page
    titles = (it.run for it in trace.own.chosen.values() if it.via == "headline" and it.run is not None)
    headline = next((page.owners[run] for run in titles), None)
    zones = Zones(reading, headline)
    runs = [run for run in reading.short_runs if run < page.body_end and zones.of_run[run] is None]
    firsts = _first_cells(reading, runs)
    others = (it for it in Rows(reading).statements(runs, firsts) if it.is_marked or it.name_run in firsts)
    seen = set()
    for statement in (*trace.facts.statements, *others):
        run = statement.name_run
        is_in_headline = headline is not None and headline.holds(run)
        if statement.name not in seen and not (statement.is_unit or is_in_headline or reading.flags[run] & _NO_NAME):
            seen.add(statement.name)
            yield statement


def _first_cells(reading: Reading, runs: list[int]) -> set[int]:
    """With no label to learn from, the names are the first cells of like rows that have two."""
    page, rows = reading.page, Rows(reading)
    tables: dict[object, list[int]] = {}
    for run in runs:
        row = rows.row_of(run)
        is_pair = row.end - row.start == 2 or (row.tag == "tr" and sum(1 for _ in page.children(row)) == 2)
        if is_pair and row.start == run and row.tag not in ("ul", "ol"):
            is_value_first = page.runs[run][0].isdigit()
            tables.setdefault((row.parent, row.tag, page.owners[run].tag), []).append(run + is_value_first)
    return {
        run for firsts in tables.values() for run in firsts if len(firsts) >= MIN_ROWS or page.owners[run].tag == "td"
    }


def _is_name(text: str) -> bool:
    parts = words(text)
    is_worded = text[:1].isalpha() and sum(map(str.isalpha, text)) > 1 and not any(mark in text for mark in "?!@,")
    return is_worded and sum(len(part) > 1 for part in parts) <= MAX_NAME_WORDS


def _is_covered(trace: Trace, statement: Statement) -> bool:
    """Whether the spec reads the statement, or knows its whole name as a label."""
    if any(it.name == statement.name for it in trace.own.chosen.values()):
        return True
    reading, name = trace.reading, statement.name
    hits = [it for it in reading.hits.get(statement.name_run, ()) if name.start <= it.start and it.end <= name.end]
    labels = [it for it in hits if any(sense.role in ("label", "weak") for sense in it.senses)]
    explained = {word for it in labels for word in words(reading.page.text[it.start : it.end])}
    rest = set(words(reading.page.text[slice(*name)])) - explained - reading.detectors.words["filler"]
    return bool(labels) and not any(map(str.isalpha, rest))
