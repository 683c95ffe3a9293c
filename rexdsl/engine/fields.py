"""Chosen candidates to the fields of a record."""

from rexdsl.engine.candidates import Candidate
from rexdsl.engine.reading import Reading
from rexdsl.engine.weights import confidence
from rexdsl.records import Field


def to_fields(reading: Reading, chosen: dict[str, Candidate], candidates: list[Candidate]) -> dict[str, Field]:
    return {name: _to_field(reading, chosen[name], candidates) for name in reading.detectors.by_name if name in chosen}


def _to_field(reading: Reading, best: Candidate, candidates: list[Candidate]) -> Field:
    value, detector = best.value, best.detector
    unit = period = currency = None
    if detector.type in ("money", "quantity"):
        # What one statement of a value leaves out, another may say.
        key, assumed = best.key, detector.attribute.assumed_units
        same = [value] + [it.value for it in candidates if it.detector is detector and not it.veto and it.key == key]
        period = next((it.period for it in same if it.period), None)
        if detector.type == "money":
            currency = _currency(reading, [it.sign for it in same if it.sign])
        else:
            unit = next((it.unit for it in same if it.unit), assumed.get(reading.language or "") or assumed.get(""))
    return Field(
        value=value.value,
        max=value.max,
        unit=unit,
        currency=currency,
        period=period,
        raw=value.raw,
        via=best.via,
        xpath=reading.page.xpath(best.element),
        score=confidence(best.score),
    )


def _currency(reading: Reading, signs: list[str]) -> str | None:
    """The currency that the signs mean; where several share a sign, the one that the page or its place names."""
    detectors = reading.detectors
    signs = signs or list(reading.signs)[:1] * (len(reading.signs) == 1)
    if not signs:
        return None
    codes = detectors.currencies[signs[0]]
    if len(codes) == 1:
        return codes[0]
    for clues in (signs[1:], reading.markup_currencies):
        named = {
            meant[0] for clue in clues if len(meant := detectors.currencies.get(clue, [])) == 1 and meant[0] in codes
        }
        if len(named) == 1:
            return named.pop()
    currencies = detectors.vocabulary.currencies
    if reading.page.script_currency in codes:
        return reading.page.script_currency
    return next(
        (code for place in reading.territories for code in codes if place in currencies[code].territories), None
    )
