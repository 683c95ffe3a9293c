"""What the surroundings of a candidate say for and against it."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field

from rexdsl.engine import contexts
from rexdsl.engine.candidates import Candidate
from rexdsl.engine.pairs.statement import Statement
from rexdsl.engine.reading import Reading, Span
from rexdsl.engine.typed import fits, is_in_range
from rexdsl.engine.zones import FORM, Zones
from rexdsl.page import styling
from rexdsl.page.walk import Node

BESIDE, NEAR, FAR = 6, 24, 90  # distances from the headline, in runs of content
MAX_STEPS_TO_CUE = 8
ABOVE_FACTOR = 3  # what stands before the headline is seldom about its entity
SHORT_TEXT, LONG_TEXT = 20, 120
SENTENCE = 45  # characters of a run besides the value
_ENTRY_START = re.compile(r"[|•·;,/–-] ?$|[\n\t\v]$")
_ENTRY_END = re.compile(r" ?[|•·;,/–-]|[\n\t\v]|$")
UNLABELLED = frozenset({"unit", "word", "currency", "pattern", "hint", "icon"})
HEAD_EVIDENCE = {
    "title": "in the document title",
    "description": "in the document's description",
    "url": "in the address",
}


@dataclass(slots=True)
class Scope:
    """The entity being read: a page's own, or a card's."""

    reading: Reading
    headline: Node | None
    claims: dict[int, list[Statement]]  # by the runs of their values
    zones: Zones | None = None  # None in a card
    region_runs: set[int] = field(default_factory=set)


def examine(scope: Scope, candidate: Candidate) -> None:
    """Add evidence to a candidate, or veto it."""
    run, span = candidate.run, candidate.value.span
    if scope.zones and run is not None and span and (zone := scope.zones.of_run[run]):
        if zone != FORM or not _is_price_in_form(scope, candidate, run):
            candidate.drop(*zone)
            return
        candidate.evidence.append("in a form")
    _check_value(candidate)
    if candidate.detector.is_long and "meta tag" not in candidate.evidence:
        length = len(candidate.value.raw)
        candidate.evidence += ["long text"] * (length > LONG_TEXT) + ["short text"] * (length < SHORT_TEXT)
    if run is None or span is None or candidate.veto:
        return
    _check_place(scope, candidate, run)
    _check_text(scope, candidate, run, span)
    _check_signals(scope, candidate, run)
    if candidate.detector.attribute.contexts and not candidate.veto:
        contexts.check_words(scope.reading, candidate, run, span)
        contexts.check_classes(scope.reading, candidate, run)


def _is_price_in_form(scope: Scope, candidate: Candidate, run: int) -> bool:
    """Shops put the price in the form that buys; in a choice of that form, it is another variant's."""
    is_after_headline = scope.headline is not None and run >= scope.headline.start
    return candidate.detector.is_prominent and is_after_headline and not scope.reading.flags[run] & styling.CHOICE


def is_plainly_labelled(reading: Reading, candidate: Candidate) -> bool:
    """Whether a labelled value is sure enough to anchor a region."""
    _check_value(candidate)
    if candidate.name and candidate.detector.name in reading.excepted:
        _check_exceptions(reading, candidate, candidate.name)
    return candidate.veto is None and {
        "label in a phrase",
        "itself a label",
        "far from label",
        "one of several rows",
    }.isdisjoint(candidate.evidence)


def _check_exceptions(reading: Reading, candidate: Candidate, stretch: Span) -> None:
    for hit in reading.hits.get(reading.page.run_at(stretch.start), ()):
        if hit.start < stretch.end and hit.end > stretch.start:
            for sense in hit.senses:
                if sense.role == "except" and sense.attribute == candidate.detector.name:
                    candidate.drop("except", sense.phrase.place)


def _check_value(candidate: Candidate) -> None:
    detector, value = candidate.detector, candidate.value
    attribute = detector.attribute
    for entry in value.value if isinstance(value.value, list) else (value.value,):
        if isinstance(entry, str):
            if attribute.type == "text" and len(entry) > attribute.max_length:
                candidate.drop("length", attribute.place)
        elif not is_in_range(detector, entry):
            candidate.drop("range", attribute.place)
    for regex, pattern in detector.never:
        if regex.search(value.raw):
            candidate.drop("never", pattern.place)
    if value.period and "periodic" in attribute.avoid:
        candidate.drop("periodic", attribute.place)


def distance(scope: Scope, run: int) -> int:
    """How far a run is from the headline."""
    if scope.headline is None or scope.zones is None or run >= scope.reading.page.body_end:
        return run if scope.zones is None else 0
    steps = scope.zones.steps
    if run >= scope.headline.start:
        return max(steps[run] - steps[scope.headline.end], 0)
    above = steps[scope.headline.start] - steps[run]
    return above if above <= BESIDE else ABOVE_FACTOR * above


def _check_place(scope: Scope, candidate: Candidate, run: int) -> None:
    evidence, owner = candidate.evidence, scope.reading.page.owners[run]
    if owner.flags & styling.HEAD:
        evidence.append(HEAD_EVIDENCE[owner.tag])
        return
    if scope.headline and scope.headline.holds(run):
        evidence.append("in the headline")
        if (
            "text before its label" in evidence
            and candidate.name
            and candidate.name.start > scope.reading.page.ends[scope.headline.end - 1]
        ):
            candidate.drop("taken")  # a label below the headline does not name it
    if scope.zones is None:
        if "one of several rows" in evidence:
            evidence.remove("one of several rows")
        evidence.append("in a card")
        return
    away = distance(scope, run)
    if "in the headline" not in evidence:
        if away <= NEAR:
            evidence.append("beside the headline" if away <= BESIDE and scope.headline else "near the headline")
        elif away > FAR:
            evidence.append(
                "above the headline" if scope.headline and run < scope.headline.start else "far from the headline"
            )
        if owner.flags & styling.LINK and _is_about_target(scope, candidate, run, away):
            evidence.append("in a link")
    if scope.zones.side_columns and any(run in column for column in scope.zones.side_columns):
        evidence.append("in a side column")
    if "title" in candidate.detector.attribute.prefer and (away <= NEAR or away > FAR):
        evidence.append("close to the title" if away <= NEAR else "far from the title")
    if candidate.via in UNLABELLED and run in scope.region_runs:
        evidence.append("in a region")


def _is_about_target(scope: Scope, candidate: Candidate, run: int, away: int) -> bool:
    """Whether a link's text speaks of the page that it leads to, as in a menu or a teaser."""
    page = scope.reading.page
    link = next(node for node in page.owners[run].lineage() if node.tag == "a")
    if "link" not in scope.reading.settings.skip_inside or not page.targets[link] or candidate.detector.type == "url":
        return False
    is_above = scope.headline is not None and run < scope.headline.start
    if candidate.name:  # a labelled value may well be a link
        return link.holds(page.run_at(candidate.name.start)) or (is_above and "unmarked label" in candidate.evidence)
    is_tag = candidate.via == "word" and page.length_of(link) == len(candidate.value.raw)
    return not (is_tag and scope.headline and not is_above and away <= BESIDE)


def _claim_on(scope: Scope, candidate: Candidate, run: int, span: Span) -> Span | None:
    """The name under which an unlabelled value stands; if it is another attribute's, that speaks against the value."""
    reading, detector = scope.reading, candidate.detector
    claim = next(
        (it for it in scope.claims[run] if it.value.start <= span.start < it.value.end and not it.is_unit), None
    )
    if claim is None or claim.is_bare:
        return claim.name if claim else None
    owners = {sense.attribute for hit in reading.labels_in(claim.name_run, claim.name) for sense in hit.senses}
    if detector.name not in owners:
        amounts = [it for it in reading.amounts.get(run, ()) if it.start <= span.start < it.end]
        rivals = [it for it in map(reading.detectors.by_name.__getitem__, owners) if any(fits(it, a) for a in amounts)]
        if any(rival.type == detector.type for rival in rivals):
            candidate.drop("claimed")
        elif (rivals or not owners) and candidate.via != "word" and (claim.is_marked or claim.is_in_region):
            candidate.evidence.append("under another name")
    return claim.name


def _between_amounts(reading: Reading, run: int, span: Span) -> Span:
    """A value's run, up to the amounts on either side of it."""
    others = [it for it in reading.amounts.get(run, ()) if it.sign or it.unit]
    return Span(
        max([reading.page.starts[run], *(it.end for it in others if it.end <= span.start)]),
        min([reading.page.ends[run], *(it.start for it in others if it.start >= span.end)]),
    )


def _check_text(scope: Scope, candidate: Candidate, run: int, span: Span) -> None:
    reading, detector = scope.reading, candidate.detector
    page = reading.page
    is_title = "in the headline" in candidate.evidence or run >= page.body_end
    name = candidate.name or (_claim_on(scope, candidate, run, span) if run in scope.claims else None)
    if detector.name in reading.excepted:
        # In a headline, the words around a label belong to other statements.
        if name and not is_title:
            _check_exceptions(reading, candidate, name)
        if is_title or name or len(page.runs[run]) > SENTENCE:
            _check_exceptions(reading, candidate, Span(max(page.starts[run], span.start - 1), span.end))
        else:
            _check_exceptions(reading, candidate, _between_amounts(reading, run, span))
    if is_title:
        return
    is_label = candidate.via == "word" and any(it.start <= span.start < it.end for it in reading.labels.get(run, ()))
    if is_label and not reading.priced.isdisjoint((run, run + 1)):
        candidate.evidence.append("labels a price")
    spare = len(page.runs[run]) - (span.end - span.start)
    if (
        detector.type != "text"
        and not (detector.type == "enum" and candidate.name and span.start - candidate.name.end < contexts.MAX_LEAD)
        and len(page.runs[run]) > detector.attribute.max_length
        and not _is_enumeration(page.runs[run], detector.attribute.max_length)
    ):
        candidate.drop("length", detector.attribute.place)
    elif spare > SENTENCE and not _is_enumeration(page.runs[run], SENTENCE):
        candidate.evidence.append("in a sentence")
    elif candidate.via in ("unit", "word", "currency", "pattern") and (spare <= 1 or _is_set_off(page.text, span)):
        candidate.evidence.append("alone")


def _is_set_off(text: str, span: Span) -> bool:
    """Whether a value is a whole entry of an enumeration."""
    before, after = text[max(span.start - 2, 0) : span.start], text[span.end : span.end + 2]
    return bool(_ENTRY_START.search(before) and _ENTRY_END.match(after))


def _is_enumeration(text: str, max_length: int) -> bool:
    """Whether a long run is short facts set off by marks, and not prose."""
    return all(len(part) <= max_length / 2 for part in re.split(r"[|•·;,:]\s|\s[-–/]\s", text))


def _check_signals(scope: Scope, candidate: Candidate, run: int) -> None:
    attribute, flags = candidate.detector.attribute, scope.reading.flags[run]
    if candidate.detector.is_struck:
        if flags & styling.STRUCK or candidate.via == "currency":
            candidate.evidence.append("struck through" if flags & styling.STRUCK else "not struck through")
    elif flags & styling.STRUCK:
        candidate.drop("struck")
    if candidate.detector.is_prominent:
        candidate.evidence += ["emphasised"] * bool(flags & (styling.HEADING | styling.BOLD))
        if zones := scope.zones:
            at = bisect_left(zones.cues, run)
            is_by_cue = at < len(zones.cues) and zones.steps[zones.cues[at]] - zones.steps[run] <= MAX_STEPS_TO_CUE
            if is_by_cue:
                candidate.evidence += ["before a cue"] + ["in the box of the cue"] * (
                    "close to the title" not in candidate.evidence
                )
    if "unlabelled" in attribute.avoid and candidate.via in ("unit", "word", "currency"):
        candidate.drop("unlabelled", attribute.place)
    is_choice = candidate.via == "word" and flags & styling.CHOICE
    if is_choice or (candidate.via == "hint" and attribute.type == "text" and flags & styling.CONTROL):
        candidate.drop("form")
    if "headline" in attribute.prefer and "in the headline" in candidate.evidence:
        candidate.evidence.append("preferred")
    if "headline" in attribute.avoid and ("in the headline" in candidate.evidence or flags & styling.HEAD):
        candidate.evidence.append("avoided")
