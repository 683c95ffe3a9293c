"""Which of a page's lists is the main one."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain

from rexdsl.engine.lists.cards import Card
from rexdsl.engine.reading import Reading
from rexdsl.engine.zones import Zones
from rexdsl.page import styling

MIN_IMAGES = 2  # of rule R3: a list has two items, each with its picture
MIN_CARD_TEXT = 12
MAX_CARD_RUNS = 40  # more is a part of the page's layout
FEW_CARDS = 4
ENOUGH_FACTS = 3
MIN_USUAL_SHARE = 0.3
SIZE_EXPONENT = 0.8  # twice the cards is not quite twice as good, so a long menu loses to a short list
WITHOUT_IMAGE, WITHOUT_LINK, IN_SKIPPED_ZONE, IN_ASIDE = 0.45, 0.3, 0.25, 0.5


@dataclass(slots=True)
class CardList:
    cards: list[Card]
    quality: float  # of the average card, from 0 to 1
    is_skipped: bool  # it stands in a zone that is not the page's subject
    images: int

    @property
    def fit(self) -> float:
        return float(len(self.cards) ** SIZE_EXPONENT * self.quality**2 * (IN_SKIPPED_ZONE if self.is_skipped else 1))


def appraise(reading: Reading, zones: Zones, cards: list[Card], facts: dict[int, set[str]]) -> CardList:
    """Judge a group by how much of the spec its cards state. `facts` are the attributes found in each run."""
    page = reading.page
    total, images, skipped, seen = 0.0, 0, 0, set()
    states = [set().union(*(facts[run] for run in card.runs if run in facts)) for card in cards]
    # Cards state the same attributes; the rows of one entity's table each state another.
    usual = {
        name
        for name, count in Counter(chain(*states)).items()
        if count >= max(min(2, len(cards)), MIN_USUAL_SHARE * len(cards))
    }
    for card, stated in zip(cards, states, strict=True):
        runs, stated = card.runs, stated & usual
        pictures = len(card.within(page, "img"))
        images += pictures
        if not runs or (card.href is not None and card.href in seen):
            continue
        seen.add(card.href)
        has_price = any(reading.detectors.by_name[name].is_prominent for name in stated)
        quality = min(
            0.2 + 0.6 * has_price + 0.6 * (len(stated) - has_price) / ENOUGH_FACTS + 0.1 * min(len(runs) - 1, 2), 1
        )
        start, end = page.span(runs.start, runs.stop)
        quality *= (1 if pictures else WITHOUT_IMAGE if len(runs) > 2 else WITHOUT_IMAGE / 1.4) * (
            1 if card.href else WITHOUT_LINK
        )
        quality *= (IN_ASIDE if card.first.flags & styling.ASIDE else 1) * (1 if end - start >= MIN_CARD_TEXT else 0.5)
        total += quality * min(MAX_CARD_RUNS / len(runs), 1)
        zone = zones.of_run[runs.start]
        skipped += zone is not None and zone[0] != "form" and zones.of_run[runs.stop - 1] == zone
    if len(cards) < FEW_CARDS:  # any two parts of a page may look alike; cards also agree in size and in their links
        total *= not styling.is_panel(cards[0].core.names)
        sizes = [len(card.runs) for card in cards]
        total *= min(1, 1.5 * min(sizes) / max(*sizes, 1)) * (
            1 if len({_link_shape(card.href or "") for card in cards}) == 1 else 0.5
        )
    return CardList(cards, total / len(cards), 2 * skipped > len(cards), images)


def _link_shape(href: str) -> tuple[str, int]:
    path = href.partition("?")[0]
    return path.partition("//")[2].partition("/")[0], path.count("/")


def choose(reading: Reading, lists: list[CardList]) -> list[CardList]:
    """The lists that the spec's rules pick, in reading order."""
    picked: dict[str, CardList] = {}
    for rule in reading.settings.list_prefer:
        pool = [it for it in lists if it.images >= MIN_IMAGES] if rule == "most items with images" else lists
        if pool and rule == "best fit":
            picked[rule] = max(pool, key=lambda it: it.fit)
        elif pool:
            picked[rule] = max(pool, key=lambda it: it.images if rule == "most images" else len(it.cards))
    # R2+R3: a list with the most images that only wraps the list with the most items is not a list of its own.
    outer, inner = picked.get("most images"), picked.get("most items with images") or picked.get("most items")
    if outer and inner and outer is not inner and any(inner.cards[0].first.start in card.runs for card in outer.cards):
        del picked["most images"]
    return sorted({id(it): it for it in picked.values()}.values(), key=lambda it: it.cards[0].first.index)
