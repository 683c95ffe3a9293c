"""Whether a page is about one entity of the domain, lists several, or neither."""

from math import log2

from rexdsl.engine.entities import Entity
from rexdsl.engine.lists.paging import next_page
from rexdsl.engine.lists.ranking import CardList
from rexdsl.engine.reading import Reading
from rexdsl.engine.weights import KIND_WEIGHTS
from rexdsl.engine.zones import Zones
from rexdsl.page import styling
from rexdsl.page.walk import Node

# What each sign adds to the fit. The default `min_fit` of 2 asks for two labelled base attributes, or the like.
BASE, HEADLINE_BASE, UNLABELLED_BASE, PROMINENT, OTHER, TYPE, CUE = 1.0, 0.75, 0.5, 0.5, 0.25, 1.5, 1.0
MAX_FROM_OTHERS = 0.75  # what many domains share, such as a price and a place, never makes a fit alone
MIN_CARD_QUALITY = 0.3
MAX_SHELL_TEXT = 300
MAX_LISTING_PHRASE = 40
SURE_SCORE = 2.8
MIN_DESCRIPTION = 300


def entity_fit(entity: Entity, *, trusts_markup: bool = False) -> float:
    """How much of the domain an entity states."""
    base = others = 0.0
    for candidate in entity.chosen.values():
        attribute = candidate.detector.attribute
        is_named = candidate.via in ("region", "label", "icon") and "weak label" not in candidate.evidence
        is_named = is_named or (candidate.via == "markup" and trusts_markup)
        if "prominent" in attribute.prefer:
            others += PROMINENT
        elif attribute.is_base:
            base += BASE if is_named else HEADLINE_BASE if "in the headline" in candidate.evidence else UNLABELLED_BASE
        elif is_named and "long" not in attribute.prefer:
            others += OTHER
    return base + min(others, MAX_FROM_OTHERS)


def _has_cue(reading: Reading, zones: Zones) -> bool:
    runs = [run for run, _, _ in reading.by_role.get("cue", ())]
    runs += [node.start for node, _ in reading.named(reading.detectors.entity_hints)]
    return any(run < len(zones.of_run) and zones.of_run[run] is None for run in runs)


def page_fit(reading: Reading, zones: Zones, entity: Entity) -> float:
    """How surely a page is about one entity of the domain."""
    fit = entity_fit(entity, trusts_markup=not reading.detectors.entity_types)
    return fit + TYPE * entity.is_typed + CUE * _has_cue(reading, zones)


def list_fit(reading: Reading, zones: Zones, items: list[Entity]) -> float:
    """How surely a list's cards are entities of the domain."""
    in_title = {
        sense.attribute or sense.role
        for run in reading.page.title_runs
        for hit in reading.hits.get(run, ())
        for sense in hit.senses
        if sense.role in ("option", "known", "cue")
    }
    return sum(map(entity_fit, items)) / len(items) + OTHER * (len(in_title) + _has_cue(reading, zones))


def _shows_own_price(entity: Entity) -> bool:
    return any(
        "prominent" in it.detector.attribute.prefer and it.value.sign and it.score >= SURE_SCORE and not it.value.max
        for it in entity.chosen.values()
    )


def is_list_page(reading: Reading, zones: Zones, main: CardList, own: Entity, headline: Node | None) -> bool:
    """Whether the main list is the page's subject, and not a row of suggestions beside its own entity."""
    if main.quality < MIN_CARD_QUALITY:
        return False
    page = reading.page
    runs = range(main.cards[0].runs.start, main.cards[-1].runs.stop)
    in_cards = sum(len(page.runs[run]) for card in main.cards for run in card.runs)
    outside = [
        len(page.runs[run])
        for run in range(page.body_end)
        if run not in runs and zones.of_run[run] is None and not reading.flags(run) & styling.LINK
    ]
    lead = range(headline.end if headline else runs.start, runs.start)
    own_facts = sum(it.via == "region" and it.detector.attribute.is_base for it in own.chosen.values())
    signs = {
        "doubled cards": log2(len(main.cards)),
        "share of the text": in_cards / (in_cards + sum(outside) + 1),
        "listing words": any(
            len(page.runs[run]) <= MAX_LISTING_PHRASE and run < runs.start
            for run, _, _ in reading.by_role.get("listing", ())
        ),
        "next page": next_page(reading, runs) is not None,
        "in a skipped zone": main.is_skipped,
        "own type": own.is_typed,
        "own price": _shows_own_price(own),
        "own type and price": own.is_typed and _shows_own_price(own),
        "own cue": _has_cue(reading, zones),
        "own facts": min(own_facts, 4),
        "own description": sum(len(page.runs[run]) for run in lead if run in reading.prose_runs) >= MIN_DESCRIPTION,
        "no own entity": page_fit(reading, zones, own) <= reading.settings.min_fit / 2,
        "bias": 1,
    }
    reading.signs_debug = signs
    return sum(KIND_WEIGHTS[name] * amount for name, amount in signs.items()) > 0


def is_shell(reading: Reading) -> bool:
    """Whether a page has scripts and next to no text."""
    page = reading.page
    has_code = any("json" not in script.get("type", "") for script in page.head.scripts)
    return has_code and page.length_of(page.nodes[0]) < MAX_SHELL_TEXT and not page.by_tag["h1"]
