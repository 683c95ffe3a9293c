"""The engine's stages, in order."""

from dataclasses import dataclass, field

from rexdsl.engine import kinds
from rexdsl.engine.detectors import Detectors
from rexdsl.engine.entities import Entity, best_headline, complete_from_state, read_cards, read_own_entity, read_text
from rexdsl.engine.fields import to_fields
from rexdsl.engine.lists.cards import Card
from rexdsl.engine.lists.find import find_lists, main_cards, mark_other_entities
from rexdsl.engine.lists.paging import next_page
from rexdsl.engine.pairs.find import Facts, find_facts, to_pairs
from rexdsl.engine.readers.headlines import page_headlines
from rexdsl.engine.reading import Reading
from rexdsl.engine.zones import Zones
from rexdsl.page.view import Page
from rexdsl.records import PageKind, Record

SHELL_NOTE = "the page is a JavaScript shell: render it in a browser and extract the result"


@dataclass(slots=True)
class Trace:
    """A page's records and how they came about."""

    reading: Reading
    facts: Facts
    own: Entity  # the page read as a detail page, whatever its kind turned out to be
    fit: float
    records: list[Record]
    items: list[Entity] = field(default_factory=list)
    list_signs: dict[str, float] = field(default_factory=dict)  # for which the page was taken as a list


def extract(detectors: Detectors, page: Page, kind: PageKind | None = None) -> Trace:
    return _extract(Reading(detectors, page), kind)


def _extract(reading: Reading, kind: PageKind | None) -> Trace:
    findings = read_text(reading)
    headlines = page_headlines(reading, findings.labelled)
    best = best_headline(headlines)
    headline = best.node if best else None
    zones = Zones(reading, headline)
    lists = find_lists(reading, zones, findings.candidates, headline, is_forced=kind == "list")
    mark_other_entities(reading, zones, lists, headline)
    facts = find_facts(findings.rows, zones, findings.labelled, headline)
    own = read_own_entity(reading, findings, headlines, zones, facts)
    main, cards = main_cards(reading, lists)
    signs = kinds.list_signs(reading, zones, main, own, headline) if main and cards and not kind else {}
    if cards and (kind == "list" or sum(signs.values()) > 0):
        items = read_cards(reading, findings, cards)
        fit = kinds.list_fit(reading, zones, items)
        if kind or fit >= reading.settings.cards_min_fit:
            return Trace(reading, facts, own, fit, _item_records(reading, cards, items), items, signs)
        return Trace(reading, facts, own, fit, [_no_entity(reading)])
    complete_from_state(own, headlines)
    fit = kinds.page_fit(reading, zones, own)
    is_detail = kind == "detail" if kind else fit >= reading.settings.min_fit
    return Trace(reading, facts, own, fit, [_detail_record(reading, own, facts) if is_detail else _no_entity(reading)])


def extract_best(domains: list[Detectors], page: Page, kind: PageKind | None = None) -> Trace:
    """The trace of the domain that fits the page best. Those whose words could not earn as much are not read on."""
    readings = [Reading(detectors, page) for detectors in domains]
    ceilings = {reading: kinds.fit_ceiling(reading) for reading in readings}
    traces: dict[Reading, Trace] = {}
    for reading in sorted(readings, key=lambda it: -ceilings[it]):
        if not any(it.records[0].kind != "none" and it.fit > ceilings[reading] for it in traces.values()):
            traces[reading] = _extract(reading, kind)
    best = max(filter(None, map(traces.get, readings)), key=lambda it: (it.records[0].kind != "none", it.fit))
    if best.records[0].kind == "none":
        best.records[0].domain = None
    return best


def _no_entity(reading: Reading) -> Record:
    note = SHELL_NOTE if kinds.is_shell(reading) else None
    return Record(domain=reading.detectors.ruleset.name, kind="none", url=reading.page.head.url, note=note)


def _detail_record(reading: Reading, own: Entity, facts: Facts) -> Record:
    return Record(
        domain=reading.detectors.ruleset.name,
        kind="detail",
        url=reading.page.head.url,
        fields=to_fields(reading, own.chosen, own.candidates),
        pairs=to_pairs(reading, facts.statements),
    )


def _item_records(reading: Reading, cards: list[Card], items: list[Entity]) -> list[Record]:
    following = next_page(reading, range(cards[0].runs.start, cards[-1].runs.stop))
    return [
        Record(
            domain=reading.detectors.ruleset.name,
            kind="item",
            url=reading.page.link(card.href),
            position=position,
            next_page=following,
            fields=to_fields(reading, item.chosen, item.candidates),
            pairs=[],
        )
        for position, (card, item) in enumerate(zip(cards, items, strict=True), 1)
    ]
