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
SIZE_TOLERANCE = 1.5
# The parts of a card's quality, and the factors that lower it.
FOR_ANY_CARD, FOR_FACTS, FOR_A_LINE = 0.2, 0.6, 0.1
AS_TEXT_ENTRY = 0.75  # things without a price are often listed without pictures
WITHOUT_IMAGE, AS_MENU_ENTRY, WITHOUT_LINK, IN_SKIPPED_ZONE, IN_ASIDE, DOUBTFUL = 0.45, 0.32, 0.3, 0.25, 0.5, 0.5


@dataclass(slots=True)
class CardList:
    cards: list[Card]
    quality: float  # of the average card, from 0 to 1
    is_skipped: bool  # it stands in a zone that is not the page's subject
    images: int
    is_bare: bool  # its cards state no facts, as reviews, or differ only in price, as sellers' offers

    @property
    def fit(self) -> float:
        return float(len(self.cards) ** SIZE_EXPONENT * self.quality**2 * (IN_SKIPPED_ZONE if self.is_skipped else 1))


def appraise(reading: Reading, zones: Zones, cards: list[Card], facts: dict[int, set[str]]) -> CardList:
    """Judge a group by how much of the spec its cards state. `facts` are the attributes found in each run."""
    page = reading.page
    states = [set().union(*(facts[run] for run in card.runs if run in facts)) for card in cards]
    # Cards state the same attributes; the rows of one entity's table each state another.
    least = max(min(2, len(cards)), MIN_USUAL_SHARE * len(cards))
    usual = {name for name, count in Counter(chain(*states)).items() if count >= least}
    total, skipped, seen = 0.0, 0, set()
    for card, stated in zip(cards, states, strict=True):
        if card.runs and (card.href is None or card.href not in seen):
            seen.add(card.href)
            total += _quality(reading, card, stated & usual, is_one_of_many=len(cards) >= FEW_CARDS)
            zone = zones.of_run[card.runs.start]
            skipped += zone is not None and zone[0] != "form" and zones.of_run[card.runs.stop - 1] == zone
    if len(cards) < FEW_CARDS:
        total *= _likeness(cards)
    wordings = {tuple(page.runs[run] for run in card.runs if run not in reading.priced) for card in cards[:FEW_CARDS]}
    is_bare = not usual or len(wordings) == 1 < len(cards)
    images = sum(len(card.within(page, "img")) for card in cards)
    return CardList(cards, total / len(cards), 2 * skipped > len(cards), images, is_bare)


def _quality(reading: Reading, card: Card, stated: set[str], *, is_one_of_many: bool) -> float:
    page, runs = reading.page, card.runs
    has_price = any(reading.detectors.by_name[name].is_prominent for name in stated)
    facts = has_price + (len(stated) - has_price) / ENOUGH_FACTS
    quality = min(FOR_ANY_CARD + FOR_FACTS * facts + FOR_A_LINE * min(len(runs) - 1, 2), 1)
    if not card.within(page, "img"):
        opens_with_link = any(reading.flags[run] & styling.LINK for run in runs[:2])
        is_entry = is_one_of_many and opens_with_link and len(stated) > 1 and not has_price
        quality *= AS_TEXT_ENTRY if is_entry else WITHOUT_IMAGE if len(runs) > 2 else AS_MENU_ENTRY
    start, end = page.span(runs.start, runs.stop)
    quality *= (1 if card.href else WITHOUT_LINK) * (IN_ASIDE if card.first.flags & styling.ASIDE else 1)
    return quality * (1 if end - start >= MIN_CARD_TEXT else DOUBTFUL) * min(MAX_CARD_RUNS / len(runs), 1)


def _likeness(cards: list[Card]) -> float:
    """Any two parts of a page may look alike; cards also agree in size and in their links."""
    if styling.is_panel(cards[0].core.names):
        return 0
    sizes = [len(card.runs) for card in cards]
    is_one_kind_of_link = len({_link_shape(card.href or "") for card in cards}) == 1
    return min(1, SIZE_TOLERANCE * min(sizes) / max(*sizes, 1)) * (1 if is_one_kind_of_link else DOUBTFUL)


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
