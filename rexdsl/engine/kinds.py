"""Whether a page is about one entity of the domain, lists several, or neither."""

from math import log2

from rexdsl.engine.candidates import Candidate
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
UNFORESEEN = 1.0  # what icons, class names and patterns may add to the phrases
MIN_CARD_QUALITY = 0.3
MANY_CARDS = 24
MAX_SHELL_TEXT = 300
MAX_LISTING_PHRASE = 40
SURE_SCORE = 2.8
MIN_DESCRIPTION = 300


def entity_fit(entity: Entity, *, trusts_markup: bool = False) -> float:
    """How much of the domain an entity states."""
    base = others = 0.0
    # An unlabelled reader may outscore a label that states the same value.
    in_regions = {(it.detector, it.run) for it in entity.candidates if it.via == "region" and _is_named(it)}
    for candidate in entity.chosen.values():
        attribute = candidate.detector.attribute
        is_named = _is_named(candidate) or (candidate.detector, candidate.run) in in_regions
        is_named = is_named or (candidate.via == "markup" and trusts_markup)
        if candidate.detector.is_prominent:
            others += PROMINENT
            base += BASE * (attribute.is_base and _is_sure_price(candidate))
        elif attribute.is_base:
            base += BASE if is_named else HEADLINE_BASE if "in the headline" in candidate.evidence else UNLABELLED_BASE
        elif is_named and not candidate.detector.is_long:
            others += OTHER
    return base + min(others, MAX_FROM_OTHERS)


def _is_named(candidate: Candidate) -> bool:
    return (
        candidate.via in ("region", "label", "icon") and not candidate.veto and "weak label" not in candidate.evidence
    )


def page_fit(reading: Reading, zones: Zones, entity: Entity) -> float:
    """How surely a page is about one entity of the domain."""
    fit = entity_fit(entity, trusts_markup=not reading.detectors.entity_types)
    return fit + TYPE * entity.is_typed + CUE * bool(zones.cues)


def list_fit(reading: Reading, zones: Zones, items: list[Entity]) -> float:
    """How surely a list's cards are entities of the domain."""
    in_title = {
        sense.attribute or sense.role
        for run in reading.page.title_runs
        for hit in reading.hits.get(run, ())
        for sense in hit.senses
        if sense.role in ("option", "known", "cue")
    }
    return sum(map(entity_fit, items)) / len(items) + OTHER * (len(in_title) + bool(zones.cues))


def fit_ceiling(reading: Reading) -> float:
    """A generous guess at a page's fit, from the phrases and markup types on it alone."""
    detectors = reading.detectors
    spoken_of = {
        sense.attribute for role in ("label", "option", "known") for _, _, sense in reading.by_role.get(role, ())
    }
    if not detectors.entity_types:  # any markup then counts as a label does
        spoken_of |= detectors.by_name.keys()
    base = sum(it.attribute.is_base and (it.name in spoken_of or it.is_prominent) for it in detectors.all)
    is_typed = any(item.types & detectors.entity_types for item in reading.page.markup)
    return BASE * base + MAX_FROM_OTHERS + UNFORESEEN + TYPE * is_typed + CUE * ("cue" in reading.by_role)


def _is_sure_price(candidate: Candidate) -> bool:
    is_price = candidate.detector.is_prominent and candidate.value.sign is not None
    return is_price and candidate.score >= SURE_SCORE


def list_signs(reading: Reading, zones: Zones, main: CardList, own: Entity, headline: Node | None) -> dict[str, float]:
    """What speaks for the main list being the page's subject, and not a row of suggestions beside its own entity."""
    fit = page_fit(reading, zones, own)
    if main.quality < MIN_CARD_QUALITY or (
        main.is_skipped and fit >= reading.settings.min_fit and not has_listing_words(reading, main)
    ):
        return {}
    page = reading.page
    runs = range(main.cards[0].runs.start, main.cards[-1].runs.stop)
    in_cards = sum(sum(map(len, page.runs[card.runs.start : card.runs.stop])) for card in main.cards)
    outside = [
        len(page.runs[run])
        for run in (*range(runs.start), *range(runs.stop, page.body_end))
        if zones.of_run[run] is None and not reading.flags[run] & styling.LINK
    ]
    lead = range(headline.end if headline else runs.start, runs.start)
    own_facts = sum(it.via == "region" and it.detector.attribute.is_base for it in own.chosen.values())
    has_price = any(_is_sure_price(it) and not it.value.max for it in own.chosen.values())
    signs = {
        "number of cards": log2(min(len(main.cards), MANY_CARDS)),
        "share of the text": main.quality * in_cards / (in_cards + sum(outside) + 1),
        "listing words": has_listing_words(reading, main),
        "bare cards": main.is_bare,
        "in a skipped zone": main.is_skipped,
        "own type": own.is_typed,
        "own price": has_price,
        "own type and price": own.is_typed and has_price,
        "own cue and price": has_price and any("before a cue" in it.evidence for it in own.chosen.values()),
        "own cue": bool(zones.cues),
        "own facts": min(own_facts, 4),
        "own description": sum(len(page.runs[run]) for run in lead if run in reading.prose_runs) >= MIN_DESCRIPTION,
        "no own entity": fit <= reading.settings.min_fit / 2,
        "bias": 1,
    }
    weights = {name: KIND_WEIGHTS[name] * amount for name, amount in signs.items()}
    # Searching the links is slow, and it seldom can tip the balance.
    if -KIND_WEIGHTS["next page"] < sum(weights.values()) <= 0 and next_page(reading, runs):
        weights["next page"] = KIND_WEIGHTS["next page"]
    return weights


def has_listing_words(reading: Reading, main: CardList) -> bool:
    runs = (run for run, _, _ in reading.by_role.get("listing", ()) if run < main.cards[0].runs.start)
    return any(len(reading.page.runs[run]) <= MAX_LISTING_PHRASE for run in runs)


def is_shell(reading: Reading) -> bool:
    """Whether a page has scripts and next to no text."""
    page = reading.page
    has_code = any("json" not in script.get("type", "") for script in page.head.scripts)
    return has_code and page.length_of(page.nodes[0]) < MAX_SHELL_TEXT and not page.by_tag["h1"]
