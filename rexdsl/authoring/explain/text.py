"""An account as text for a terminal."""

from collections.abc import Iterator

from rexdsl.authoring.explain.account import Account, EntityAccount, FieldAccount, Line, quoted
from rexdsl.batch.escapes import printable

MAX_BRIEF_LINES = 4  # candidates of an attribute, unless it is the only one asked for


def as_text(account: Account, source: str, *, is_brief: bool) -> str:
    blocks = [f"{source}: {account.summary}"]
    blocks += ["\n".join(_entity(entity, is_brief)) for entity in account.entities]
    if is_brief and (pairs := account.trace.records[0].pairs):
        blocks.append("\n".join(["pairs", *(f"  {pair.name}: {pair.value}" for pair in pairs)]))
    return printable("\n\n".join(blocks))


def _entity(entity: EntityAccount, is_brief: bool) -> Iterator[str]:
    if entity.heading:
        yield f"== {entity.heading}"
    unseen = [it.name for it in entity.fields if is_brief and not it.lines]
    for field in entity.fields:
        if field.name not in unseen:
            yield from _field(field, MAX_BRIEF_LINES if is_brief else len(field.lines))
    if unseen:
        yield f"no candidate for: {', '.join(unseen)}" + ("" if entity.heading else " (--field NAME says why)")


def _field(field: FieldAccount, most: int) -> Iterator[str]:
    yield f"{field.name} is empty" if field.value is None else f"{field.name} = {field.value}"
    yield from (f"  {cause}" for cause in field.why_empty)
    for line in field.lines[:most]:
        yield from _line(line)
    if len(field.lines) > most:
        yield f"  and {len(field.lines) - most} more (--field {field.name} lists them)"


def _line(line: Line) -> Iterator[str]:
    label = f" under {quoted(line.label)}" if line.label else ""
    yield f"  {line.fate:8}{quoted(line.raw)}{label}, by {line.candidate.via}  [{line.found_by}]"
    yield f"  {'':8}{line.reason}" + (f"  [{line.dropped_by}]" if line.dropped_by else "")
