"""Whether a page is about one entity of the domain, lists several, or neither."""

from rexdsl.engine.entities import Entity
from rexdsl.engine.lists.ranking import CardList
from rexdsl.engine.readers.embedded import main_items
from rexdsl.engine.reading import Reading
from rexdsl.engine.zones import Zones
from rexdsl.page.walk import Node

# What each sign adds to a page's fit. The default `min_fit` of 2 asks for two base attributes, or the like.
BASE, OTHER_LABELLED, PROMINENT, TYPE, CUE = 1.0, 0.5, 1.0, 1.5, 1.0
UNSURE = 0.5  # the part that a value earns when nothing on the page names it
MIN_CARD_QUALITY = 0.3
MAX_SHELL_TEXT = 300


def entity_fit(entity: Entity) -> float:
    """How much of the domain an entity states."""
    fit = 0.0
    for candidate in entity.chosen.values():
        attribute = candidate.detector.attribute
        is_named = candidate.via in ("region", "label", "icon", "markup") and "weak label" not in candidate.evidence
        if attribute.is_base:
            fit += BASE * (1 if is_named else UNSURE)
        elif "prominent" in attribute.prefer:
            fit += PROMINENT
        elif is_named and candidate.via != "markup" and "long" not in attribute.prefer:
            fit += OTHER_LABELLED
    return fit


def page_fit(reading: Reading, zones: Zones, entity: Entity, title: str) -> float:
    """How surely a page is about one entity of the domain."""
    detectors = reading.detectors
    is_typed = any(item.types & detectors.entity_types for item in main_items(reading, title))
    cues = [run for run, _, _ in reading.by_role.get("cue", ())]
    cues += [
        min(node.start, len(zones.of_run) - 1) for node, _ in reading.named(detectors.entity_hints) if zones.of_run
    ]
    has_cue = any(zones.of_run[run] is None for run in cues)
    return entity_fit(entity) + TYPE * is_typed + CUE * has_cue


def is_list_page(reading: Reading, main: CardList, own: Entity, fit: float, headline: Node | None) -> bool:
    """Whether the main list is the page's subject, and not a row of suggestions beside its own entity."""
    if main.quality < MIN_CARD_QUALITY:
        return False
    if fit < reading.settings.min_fit:
        return not main.is_skipped or len(main.cards) > 8
    return not main.is_skipped and len(main.cards) > 4 * fit


def is_shell(reading: Reading) -> bool:
    """Whether a page has scripts and next to no text."""
    page = reading.page
    return (
        page.length_of(page.nodes[0]) < MAX_SHELL_TEXT
        and not page.by_tag["h1"]
        and any("json" not in it.get("type", "") for it in page.head.scripts)
    )
