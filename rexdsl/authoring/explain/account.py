"""A trace, arranged for reading: entity by entity, attribute by attribute."""

from collections.abc import Iterator
from dataclasses import dataclass

from rexdsl.authoring.labels import Expected
from rexdsl.authoring.reasons import Fate, candidates_for, fate, reason
from rexdsl.engine.candidates import Candidate
from rexdsl.engine.entities import Entity
from rexdsl.engine.extract import Trace
from rexdsl.errors import UsageError
from rexdsl.language.diagnostics import suggest
from rexdsl.language.ruleset import Attribute
from rexdsl.records import Record
from rexdsl.values.text import LINE_BREAK, shown

MAX_QUOTED = 70  # characters
MAX_LISTED = 6  # labels or names


@dataclass(frozen=True)
class Line:
    """One candidate, and what became of it."""

    candidate: Candidate
    fate: Fate
    raw: str
    label: str
    reason: str
    found_by: str  # path:line
    dropped_by: str | None


@dataclass(frozen=True)
class FieldAccount:
    name: str
    value: str | None
    lines: list[Line]
    why_empty: list[str]


@dataclass(frozen=True)
class EntityAccount:
    heading: str
    entity: Entity
    record: Record
    fields: list[FieldAccount]


@dataclass(frozen=True)
class Account:
    trace: Trace
    summary: str
    entities: list[EntityAccount]


def account_for(trace: Trace, *, field: str | None = None, item: int | None = None) -> Account:
    """`field` and `item` narrow it to one attribute and to the card at one position."""
    ruleset = trace.reading.detectors.ruleset
    if field is not None and field not in ruleset.attributes:
        raise UsageError(f"{ruleset.name} has no attribute {field!r}; {suggest(field, ruleset.attributes)}")
    if item is not None and not 0 < item <= len(trace.items):
        raise UsageError(f"there is no item {item}: the page has {len(trace.items) or 'no'} items")
    attributes = [it for it in ruleset.attributes.values() if field in (None, it.name)]
    entities = [
        EntityAccount(
            f"item {record.position}: {record.url or 'no link'}" if entity.card else "",
            entity,
            record,
            [_field(trace, entity, record, attribute) for attribute in attributes],
        )
        for entity, record in zip(trace.items or [trace.own], trace.records, strict=True)
        if item in (None, record.position)
    ]
    return Account(trace, _summary(trace), entities)


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= MAX_QUOTED else f'"{text[: MAX_QUOTED - 3]}..."'


def _summary(trace: Trace) -> str:
    name, record = trace.reading.detectors.ruleset.name, trace.records[0]
    fit = f"fit {trace.fit:.1f}, min_fit {trace.reading.settings.min_fit:g}"
    signs = ", ".join(f"{sign} {weight:+.1f}" for sign, weight in trace.list_signs.items() if weight)
    if trace.items:
        return f"a list of {len(trace.items)} items of {name}" + f" ({signs})" * bool(signs)
    if record.kind == "detail":
        return f"a detail page of {name} ({fit})"
    advice = record.note or "the fit grows with each base attribute that the page labels; --kind overrides the verdict"
    return f"no {name} entity ({fit}), so the record is empty: {advice}"


def _field(trace: Trace, entity: Entity, record: Record, attribute: Attribute) -> FieldAccount:
    ruleset, text = trace.reading.detectors.ruleset, trace.reading.page.text
    lines = [
        Line(
            candidate,
            fate(entity, candidate),
            candidate.value.raw,
            shown(text[slice(*candidate.name)]) if candidate.name else "",
            reason(entity, candidate),
            ruleset.where(candidate.place),
            ruleset.where(candidate.veto_place) if candidate.veto_place else None,
        )
        for candidate in candidates_for(entity, attribute.name)
    ]
    if field := record.fields.get(attribute.name):
        return FieldAccount(attribute.name, str(Expected.of(field)), lines, [])
    return FieldAccount(attribute.name, None, lines, list(_why_empty(trace, entity, attribute, lines)))


def _why_empty(trace: Trace, entity: Entity, attribute: Attribute, lines: list[Line]) -> Iterator[str]:
    ruleset = trace.reading.detectors.ruleset
    unread = list(_unread_labels(trace, entity, attribute))
    if attribute.name in entity.chosen:
        yield "a value was found, but the page was not taken for an entity of this domain"
    elif lines:
        yield (
            "every candidate was dropped"
            if all(it.fate == "dropped" for it in lines)
            else "no candidate is sure enough"
        )
    elif not unread:
        labels = [quoted(it.text) for it in attribute.labels + attribute.weak_labels]
        none = f"none of its labels is on the page ({_some(labels)}), and " if labels else ""
        yield f"{none}no {'other ' * bool(labels)}rule found a value  [{ruleset.where(attribute.place)}]"
    yield from unread[:MAX_LISTED]
    if not lines and not entity.card and (names := _unknown_names(trace)):
        yield f"names on the page that are no label yet: {_some(names)}"


def _unread_labels(trace: Trace, entity: Entity, attribute: Attribute) -> Iterator[str]:
    """The attribute's labels that the page has, and that led to no candidate."""
    reading, page = trace.reading, trace.reading.page
    used = [it.name for it in entity.candidates if it.name and it.detector.name == attribute.name]
    runs = entity.card.runs if entity.card else range(page.body_end)
    for run, hits in reading.labels.items():
        for hit in hits if run in runs else ():
            sense = next((it for it in hit.senses if it.attribute == attribute.name), None)
            if sense and not any(name.start <= hit.start < name.end for name in used):
                lines = page.text[page.starts[run] : page.ends[min(run + 1, runs.stop - 1)]].split(LINE_BREAK)
                line = " / ".join(map(shown, lines))
                where = reading.detectors.ruleset.where(sense.phrase.place)
                yield f"its label stands in {quoted(line)}, but with no {_wanted(attribute)}  [{where}]"


def _wanted(attribute: Attribute) -> str:
    if attribute.units:
        return f"number in {' or '.join(unit.name for unit in attribute.units)}"
    if attribute.options:
        return f"phrase of its options ({_some(list(attribute.options))})"
    if attribute.match:
        return "text that its `match` pattern accepts"
    if attribute.type == "date":
        return "date, or one whose order of day and month is unknown"
    return "amount of money" if attribute.type == "money" else f"{attribute.type} value"


def _unknown_names(trace: Trace) -> list[str]:
    reading = trace.reading
    unknown = (it.name for it in trace.facts.statements if not reading.labels_in(it.name_run, it.name))
    return list(dict.fromkeys(quoted(shown(reading.page.text[slice(*name)])) for name in unknown))


def _some(entries: list[str]) -> str:
    rest = len(entries) - MAX_LISTED
    return ", ".join(entries[:MAX_LISTED]) + f" and {rest} more" * (rest > 0)
