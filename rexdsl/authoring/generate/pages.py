"""Entities, and the pages that state them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from html import escape

from hypothesis import strategies as st

from rexdsl.authoring.generate import distractors, layouts
from rexdsl.authoring.generate.facts import Fact, Facts
from rexdsl.authoring.generate.notation import DATE_STYLES, Notation, locales
from rexdsl.authoring.generate.wording import Wording, written
from rexdsl.authoring.labels import Expected, Item, Label
from rexdsl.authoring.verdicts import Judge, Verdict
from rexdsl.domain import Domain
from rexdsl.language.ruleset import Phrase
from rexdsl.records import PageKind, Record

DISTRACTORS = ("similar listings", "search form", "prose", "old price")
MIN_FACTS, MAX_FACTS = 2, 6
MAX_CARD_FACTS = 3
MIN_CARDS, MAX_CARDS = 4, 6
SIMILAR_CARDS = 3
SITE = "https://example.com"


@dataclass(frozen=True)
class Entity:
    """A made-up entity, in the words and notation of one site."""

    language: str
    title: str
    facts: tuple[Fact, ...]  # one with no label is the headline, or the price under it
    notation: Notation

    @property
    def fields(self) -> dict[str, Expected]:
        return {fact.attribute: fact.expected for fact in self.facts}

    @property
    def labelled(self) -> list[Fact]:
        return [fact for fact in self.facts if fact.label]


@dataclass(frozen=True)
class Page:
    """A made-up page with what it should give."""

    html: str
    label: Label = field(repr=False)
    entities: tuple[Entity, ...] = field(repr=False)
    unjudged: frozenset[str] = field(repr=False)  # fields that it may or may not be read to state
    kind: PageKind | None = None  # to pass to extraction, if the page says too little to be known by

    def faults(self, records: Sequence[Record]) -> list[Verdict]:
        """Where these records differ from what the page states."""
        return Judge(ignored=self.unjudged).faults(self.label, records)


class Site:
    """Makes the entities and pages of one domain in one language."""

    def __init__(self, domain: Domain, language: str) -> None:
        self.wording, self.ruleset = Wording(domain, language), domain.ruleset
        self.facts = {name: Facts(self.wording, it) for name, it in self.ruleset.attributes.items()}
        self.headlines = [it.name for it in domain.detectors.all if it.is_headline]
        self.plain = Notation(locales(language)[0])

    @cached_property
    def statable(self) -> list[Facts]:
        """The attributes that have a label and a value in this language; base attributes first."""
        found = [it for it in self.facts.values() if it.labels and it.name not in self.headlines]
        return sorted((it for it in found if it.usual(self.plain)), key=lambda it: not it.attribute.is_base)

    @cached_property
    def titles(self) -> list[str]:
        own = [fact.text for name in self.headlines[:1] for fact in self.facts[name].words]
        return own or [f"{word} {word}" for word in self.wording.invented]

    def preferring(self, signal: str) -> list[str]:
        return [name for name, attribute in self.ruleset.attributes.items() if signal in attribute.prefer]

    def notations(self) -> st.SearchStrategy[Notation]:
        return st.builds(
            lambda locale, sign, *rest: Notation(locale, sign[0], sign[1], *rest),
            st.sampled_from(locales(self.wording.language)),
            st.sampled_from(self.wording.signs),
            st.booleans(),
            st.booleans(),
            st.sampled_from(DATE_STYLES),
        )

    def draw_labels(self, draw: st.DrawFn, most: int) -> list[tuple[Facts, Phrase]]:
        if not self.statable:
            return []
        least = min(MIN_FACTS, len(self.statable))
        chosen = draw(st.lists(st.sampled_from(self.statable), min_size=least, max_size=most, unique=True))
        return [(facts, draw(st.sampled_from(facts.labels))) for facts in chosen]

    def draw_entity(self, draw: st.DrawFn) -> Entity:
        notation = draw(self.notations())
        facts = [draw(it.any(notation, label)) for it, label in self.draw_labels(draw, MAX_FACTS)]
        return self.entity(draw(st.sampled_from(self.titles)), facts, notation)

    def entity(self, title: str, facts: Sequence[Fact], notation: Notation) -> Entity:
        """An entity with those of the facts that do not speak of each other's attributes."""
        kept: list[Fact] = []
        headline = [it for name in self.headlines[:1] for it in self.facts[name].words if it.text == title]
        for fact in [*(self.facts[it.attribute].labelled(it, None) for it in headline), *facts]:
            if not any(fact.attribute in it.implies or it.attribute in fact.implies for it in kept):
                kept.append(fact)
        return Entity(self.wording.language, title, tuple(kept), notation)

    def detail_page(self, entity: Entity, layout: str, before: Sequence[str] = (), after: Sequence[str] = ()) -> Page:
        if layout == "value first" and len(entity.labelled) < MIN_FACTS:
            layout = "list"  # it takes two facts to show on which side the names stand
        parts = [*before, f"<h1>{escape(entity.title)}</h1>", *after[:1], layouts.LAYOUTS[layout](entity.labelled)]
        html = layouts.document(entity.notation.locale, entity.title, [*parts, *after[1:]])
        label = Label(kind="detail", fields=dict(entity.fields))
        return Page(html, label, (entity,), self._unjudged([entity]), None if self._is_telling(entity) else "detail")

    def draw_detail_page(self, draw: st.DrawFn, layout: str, allowed: Collection[str]) -> Page:
        entity = self.draw_entity(draw)
        wanted = {name for name in DISTRACTORS if name in allowed and draw(st.booleans())}
        skipped, notation = self.ruleset.settings.skip_inside, entity.notation
        form = price = prose = similar = ""
        unjudged: set[str] = set()
        if "search form" in wanted and "form" in skipped:
            form = distractors.search_form(self._draw_others(draw, notation))
        if "old price" in wanted and (found := self._draw_prices(draw, entity)):
            entity, price = found
            unjudged.update(set(self.preferring("struck")) - set(entity.fields))
        if "prose" in wanted and entity.labelled:
            facts = self.facts[draw(st.sampled_from(entity.labelled)).attribute]
            mention = draw(facts.any(notation, facts.labels[0]))
            prose = distractors.prose(self.wording.invented, mention)
            unjudged.update({*self.preferring("long"), *mention.implies} - set(entity.fields))
        headings = self.wording.spoken(self.ruleset.vocabulary.skip_sections)
        if "similar listings" in wanted and "section" in skipped and headings:
            titles = [title for title in self.titles if title != entity.title][:SIMILAR_CARDS]
            heading = written(draw(st.sampled_from(headings)))
            similar = distractors.similar_listings(heading, titles, self._draw_others(draw, notation))
        page = self.detail_page(entity, layout, [form], [price, prose, similar])
        return Page(page.html, page.label, page.entities, page.unjudged | unjudged, page.kind)

    def draw_list_page(self, draw: st.DrawFn) -> Page:
        notation, labels = draw(self.notations()), self.draw_labels(draw, MAX_CARD_FACTS)
        entities = [
            self.entity(
                self.titles[at % len(self.titles)], [draw(it.any(notation, name)) for it, name in labels], notation
            )
            for at in range(draw(st.integers(MIN_CARDS, MAX_CARDS)))
        ]
        items = [Item(url=f"{SITE}/item/{at}", fields=dict(it.fields)) for at, it in enumerate(entities, 1)]
        cards = [layouts.card(str(item.url), it.title, it.labelled) for item, it in zip(items, entities, strict=True)]
        title = self.wording.invented[-1]
        html = layouts.document(notation.locale, title, [f"<h1>{title}</h1>", "<div>", *cards, "</div>"])
        kind: PageKind | None = None if all(map(self._is_telling, entities)) else "list"
        return Page(html, Label(kind="list", items=items), tuple(entities), self._unjudged(entities), kind)

    def _draw_others(self, draw: st.DrawFn, notation: Notation) -> list[Fact]:
        return [draw(facts.any(notation, label)) for facts, label in self.draw_labels(draw, MAX_CARD_FACTS)]

    def _draw_prices(self, draw: st.DrawFn, entity: Entity) -> tuple[Entity, str] | None:
        """The entity with its prominent price under the headline, and that line, where a higher one is struck out."""
        prices = [it for name in self.preferring("prominent") if (it := self.facts[name]).attribute.type == "money"]
        if len(prices) != 1 or prices[0].attribute.is_list or not prices[0].usual(self.plain):
            return None
        pair = [draw(prices[0].any(entity.notation, None)) for _ in range(2)]
        price, old = sorted(pair, key=lambda fact: float(str(fact.expected.value)))
        replaced = {price.attribute, *self.preferring("struck")}
        facts = (*(fact for fact in entity.facts if fact.attribute not in replaced), price)
        line = distractors.price_line(price, old if old.expected != price.expected else None)
        return Entity(entity.language, entity.title, facts, entity.notation), line

    def _is_telling(self, entity: Entity) -> bool:
        """Whether an entity has enough base attributes for its page to be known as one of the domain."""
        return sum(self.ruleset.attributes[it.attribute].is_base for it in entity.labelled) >= max(
            self.ruleset.settings.min_fit, MIN_FACTS
        )

    def _unjudged(self, entities: Sequence[Entity]) -> frozenset[str]:
        implied = {name for entity in entities for fact in entity.facts for name in fact.implies}
        stated = set.intersection(*(set(entity.fields) for entity in entities))
        return frozenset({*implied, *self.headlines, *self.preferring("picture")} - stated)
