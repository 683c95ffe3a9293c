"""The stages of list finding, in order."""

from rexdsl.engine.candidates import Candidate
from rexdsl.engine.lists.cards import Card
from rexdsl.engine.lists.groups import GroupFinder
from rexdsl.engine.lists.ranking import CardList, appraise, choose
from rexdsl.engine.reading import Reading
from rexdsl.engine.zones import Zones
from rexdsl.page.walk import Node

MIN_OTHER_ENTITY_QUALITY = 0.41  # above what a picture and a link earn without any fact


def find_lists(
    reading: Reading, zones: Zones, candidates: list[Candidate], headline: Node | None, *, is_forced: bool
) -> list[CardList]:
    """The page's groups of cards, each appraised. The paper's rules choose among all groups, menus included."""
    facts: dict[int, set[str]] = {}
    for candidate in candidates:
        if candidate.detector.is_fact and candidate.run is not None and candidate.run < reading.page.body_end:
            facts.setdefault(candidate.run, set()).add(candidate.detector.name)
    finder, groups = GroupFinder(reading), []
    is_by_fit = reading.settings.list_prefer == ["best fit"]
    if is_by_fit:
        prices = sorted({it.run for it in candidates if it.via == "currency" and it.run is not None})
        groups = finder.groups_with(facts, prices)
        groups += finder.lone_cards(prices, groups)
    if not is_by_fit or (is_forced and not groups):
        groups = finder.all_groups()
    if headline is not None and headline.tag == "h1" and len(reading.page.by_tag["h1"]) == 1:
        groups = [cards for cards in groups if not any(headline.start in card.runs for card in cards)]
    return [appraise(reading, zones, cards, facts) for cards in groups]


def mark_other_entities(reading: Reading, zones: Zones, lists: list[CardList], headline: Node | None) -> None:
    """Keep the page's own entity clear of the cards around it."""
    for found in lists:
        if found.quality >= MIN_OTHER_ENTITY_QUALITY and not (
            headline and any(headline.start in card.runs for card in found.cards)
        ):
            for card in found.cards:
                if card.href:
                    zones.mark(card.runs.start, card.runs.stop, "cards")


def main_cards(reading: Reading, lists: list[CardList]) -> tuple[CardList | None, list[Card]]:
    """The main list and its cards, without blanks and without the doubles of a list that stands twice."""
    chosen = choose(reading, lists)
    cards = [card for found in chosen for card in found.cards if card.runs]
    if 2 * sum(card.href is not None for card in cards) > len(cards):
        firsts = {card.href: card for card in reversed(cards) if card.href}
        cards = [card for card in cards if firsts.get(card.href or "") is card]
    return (chosen[0] if chosen else None), cards
