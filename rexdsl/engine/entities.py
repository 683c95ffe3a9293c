"""Reading entities: the page's own, and those of its cards."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from rexdsl.engine.candidates import Candidate
from rexdsl.engine.evidence import Scope, is_plainly_labelled
from rexdsl.engine.lists.cards import Card
from rexdsl.engine.lists.matchers import kind_of
from rexdsl.engine.pairs.find import Facts
from rexdsl.engine.pairs.rows import Rows
from rexdsl.engine.pairs.statement import Statement, Wording
from rexdsl.engine.readers import embedded, hints, unlabelled
from rexdsl.engine.readers.card_headlines import card_headlines
from rexdsl.engine.readers.headlines import Headline
from rexdsl.engine.readers.labels import read_labelled, read_lone_labels
from rexdsl.engine.readers.pictures import read_pictures
from rexdsl.engine.reading import Reading, Snippet
from rexdsl.engine.resolver import choose, judge
from rexdsl.engine.typed import read_value
from rexdsl.engine.weights import MIN_ANCHOR_SCORE, weigh
from rexdsl.engine.zones import Zones
from rexdsl.records import Scalar

MIN_CARDS_FOR_SLOTS = 3
MIN_CARDS_ASKED = 9  # a sample of a long list shows its slots as well as all of it
MAX_CLAIMED_RUNS = 6


@dataclass(slots=True)
class Entity:
    """One entity with every candidate for its fields."""

    scope: Scope
    candidates: list[Candidate]
    chosen: dict[str, Candidate]
    card: Card | None = None
    is_typed: bool = False  # embedded data gives it one of the domain's types


@dataclass(slots=True)
class Findings:
    """What the readers find in the page's text, before it is known which entity each value belongs to."""

    rows: Rows
    statements: list[Statement]
    labelled: list[Statement]  # those whose name is plainly a label and whose value fits it
    candidates: list[Candidate]
    by_wording: dict[Wording, list[Candidate]]  # regions find most statements again, and need not read them again


def read_text(reading: Reading) -> Findings:
    rows = Rows(reading)
    statements = rows.statements(reading.labels, set())
    labelled = {statement: found for statement in statements if (found := list(read_labelled(reading, statement)))}
    candidates = [
        *(candidate for found in labelled.values() for candidate in found),
        *read_lone_labels(reading, list(labelled)),
        *unlabelled.read_amounts(reading),
        *_gathered(reading, unlabelled.read_words(reading)),
        *unlabelled.read_patterns(reading),
        *_gathered(reading, hints.read_hinted(reading)),
        *hints.read_icons(reading),
    ]
    plain = [
        statement for statement, found in labelled.items() if any(is_plainly_labelled(reading, it) for it in found)
    ]
    return Findings(rows, statements, plain, candidates, {it.wording: found for it, found in labelled.items()})


def _gathered(reading: Reading, candidates: Iterable[Candidate]) -> Iterator[Candidate]:
    """The entries of a list attribute that stand side by side make one candidate."""
    lists: dict[tuple[object, ...], list[Scalar]] = {}
    for candidate in candidates:
        entries = candidate.value.value
        if isinstance(entries, list) and candidate.run is not None:
            owner = reading.page.owners[candidate.run]
            row = next((node for node in owner.lineage() if node.end - node.start > 1), owner)
            gathered = lists.setdefault((candidate.detector, row, "outer hint" in candidate.evidence), entries)
            if gathered is not entries:
                gathered += [entry for entry in entries if entry not in gathered]
                continue
        yield candidate


def best_headline(headlines: list[Headline]) -> Headline | None:
    """The best of the headlines that stand in the page's text, if it is good enough to measure distances from."""
    best = max((it for it in headlines if it.node), key=lambda it: weigh(it.evidence), default=None)
    return best if best and weigh(best.evidence) >= MIN_ANCHOR_SCORE else None


def _headline_candidates(reading: Reading, headlines: list[Headline]) -> Iterator[Candidate]:
    for detector in reading.detectors.headlines:
        for headline in headlines:
            if value := read_value(reading, detector, Snippet(headline.text, 0, len(headline.text), [], [])):
                value.span = None
                run = headline.node.start if headline.node else None
                yield Candidate(
                    detector,
                    value,
                    "headline",
                    headline.element,
                    detector.attribute.place,
                    run,
                    evidence=list(headline.evidence),
                )


def _claims(reading: Reading, statements: list[Statement]) -> dict[int, list[Statement]]:
    claims: dict[int, list[Statement]] = {}
    for statement in statements:
        last = reading.page.run_at(statement.value.end - 1)
        for run in range(statement.value_run, min(last + 1, statement.value_run + MAX_CLAIMED_RUNS)):
            claims.setdefault(run, []).append(statement)
    return claims


def read_own_entity(
    reading: Reading, findings: Findings, headlines: list[Headline], zones: Zones, facts: Facts
) -> Entity:
    """The entity that the page itself is about."""
    detectors, headline = reading.detectors, best_headline(headlines)
    in_regions = {statement.name.start for statement in facts.statements}
    # Cards judge the same candidates by other surroundings, so these are copies.
    candidates = [it.copy() for it in findings.candidates if not (it.name and it.name.start in in_regions)]
    for statement in facts.statements:
        found = findings.by_wording.get(statement.wording) or read_labelled(reading, statement)
        candidates += (it.copy("region") for it in found)
    candidates += _headline_candidates(reading, headlines)
    candidates += [*unlabelled.read_address(reading), *unlabelled.read_site_name(reading, headline)]
    wanted = [detector for detector in detectors.all if not detector.is_headline]
    items = embedded.main_items(reading, _name_of(headlines))
    candidates += embedded.read_items(reading, items, wanted)
    region_runs = {run for statement in facts.statements for run in (statement.name_run, statement.value_run)}
    scope = Scope(
        reading,
        headline.node if headline else None,
        _claims(reading, facts.statements + findings.statements),
        zones,
        region_runs,
    )
    judge(scope, candidates)
    is_typed = any(item.types & detectors.entity_types for item in items)
    return Entity(scope, candidates, choose(scope, candidates), is_typed=is_typed)


def complete_from_state(entity: Entity, headlines: list[Headline]) -> None:
    """Script data is costly to parse, so it is read only for the facts that are still missing."""
    reading = entity.scope.reading
    missing = [it for it in reading.detectors.all if it.name not in entity.chosen and it.is_fact]
    items = embedded.state_items(reading, _name_of(headlines), missing)
    if found := list(embedded.read_items(reading, items, missing)):
        judge(entity.scope, found)
        entity.candidates += found
        entity.chosen = choose(entity.scope, entity.candidates)


def _name_of(headlines: list[Headline]) -> str:
    return max(headlines, key=lambda it: weigh(it.evidence)).text if headlines else ""


def read_cards(reading: Reading, findings: Findings, cards: list[Card]) -> list[Entity]:
    """Each card as a small page of its own."""
    page = reading.page
    by_run: dict[int | None, list[Candidate]] = {}
    for candidate in findings.candidates:
        by_run.setdefault(candidate.run, []).append(candidate)
    claims = _claims(reading, findings.statements)
    entities = []
    for card, headlines in zip(cards, card_headlines(reading, cards), strict=True):
        headline = best_headline(headlines)
        candidates = [it.copy() for run in card.runs for it in by_run.get(run, ())]
        candidates += [*_headline_candidates(reading, headlines), *read_pictures(reading, card.within(page, "img"))]
        scope = Scope(reading, headline.node if headline else None, claims)
        judge(scope, candidates)
        entities.append(Entity(scope, candidates, {}, card))
    if len(cards) >= MIN_CARDS_FOR_SLOTS:
        _note_usual_slots(reading, entities)
    for entity in entities:
        entity.chosen = choose(entity.scope, entity.candidates)
    return entities


def _note_usual_slots(reading: Reading, entities: list[Entity]) -> None:
    """A place that holds an attribute on most cards speaks for what it holds on the others."""

    @cache
    def place(run: int | None) -> tuple[object, ...] | None:
        node = None if run is None else reading.page.owners[run]
        return (node.depth, kind_of(node), node.parent and kind_of(node.parent)) if node else None

    def slot(candidate: Candidate) -> tuple[object, ...]:
        return candidate.detector, candidate.element.tag, place(candidate.run)

    asked = entities[:: max(len(entities) // MIN_CARDS_ASKED, 1)]
    uses = Counter(slot(it) for entity in asked for it in choose(entity.scope, entity.candidates).values())
    usual = {used for used, count in uses.items() if 2 * count > len(asked)}
    for entity in entities:
        for candidate in entity.candidates:
            if candidate.veto is None and slot(candidate) in usual:
                candidate.evidence.append("usual slot")
