"""The one place that chooses among candidates."""

from collections.abc import Hashable
from operator import attrgetter

from rexdsl.engine.candidates import Candidate, Value
from rexdsl.engine.evidence import HEAD_EVIDENCE, UNLABELLED, Scope, distance, examine
from rexdsl.engine.weights import AGREEMENT, MAX_AGREEING_SCORE, THRESHOLD, WEIGHTS, weigh

MAX_REDUCTION = 0.4  # a smaller part of a price is an instalment or a saving
TIE = 0.02  # of scores that differ by less, the one nearer the headline wins
_SCORE = attrgetter("score")
NEIGHBOURS = 5  # runs
MANY = 3  # different unlabelled values make a menu of choices, not a statement
MANY_HINTED = 6
MENU_GAP = 12  # runs
_READERS_OF_TEXT = UNLABELLED | {"label", "region"}
# The document's title only repeats the headline.
_WITNESSES = {evidence: part for part, evidence in HEAD_EVIDENCE.items()} | {"in the headline": "title"}


def judge(scope: Scope, candidates: list[Candidate]) -> None:
    """Examine candidates, each on its own and then beside its rivals."""
    by_attribute: dict[str, list[Candidate]] = {}
    for candidate in candidates:
        examine(scope, candidate)
        if candidate.veto is None or candidate.veto == "struck":
            by_attribute.setdefault(candidate.detector.name, []).append(candidate)
    for rivals in by_attribute.values():
        if len(rivals) > 1 or rivals[0].detector.is_prominent:
            _compare(scope, rivals)


def _compare(scope: Scope, rivals: list[Candidate]) -> None:
    shown = [it for it in rivals if it.veto is None and it.run is not None and it.via != "headline"]
    if not shown:
        return
    detector = shown[0].detector
    runs: dict[Hashable, set[int | None]] = {}
    for candidate in shown:
        runs.setdefault(candidate.key, set()).add(candidate.run)
    if len(runs) >= MANY:
        _note_choices(shown)
    if detector.type == "text" and detector.attribute.patterns:
        _note_parts(shown)
    for candidate in rivals:
        if candidate.veto or candidate.via == "headline":
            continue
        if (key := candidate.key) in runs:
            if len(runs[key]) > 1:
                candidate.evidence.append("repeated")
        elif any(it.veto == "struck" and it.key == key for it in rivals):
            candidate.drop("stale")
    if detector.is_prominent:
        _compare_prominent(scope, rivals, shown)


def _note_parts(shown: list[Candidate]) -> None:
    whole = {it.run: it.value.span for it in shown if it.via != "pattern"}
    for candidate in shown:
        span, outer = candidate.value.span, whole.get(candidate.run)
        is_inside = span and outer and span != outer and outer.start <= span.start and span.end <= outer.end
        if is_inside and candidate.via == "pattern":
            candidate.evidence.append("part of a longer value")


def _note_choices(shown: list[Candidate]) -> None:
    """Different words close together are a menu of choices, and a class on many different texts only styles them."""
    words = sorted((it for it in shown if it.via == "word" and "alone" in it.evidence), key=lambda it: it.run or 0)
    groups: dict[object, list[Candidate]] = {}
    first = 0
    for earlier, candidate in zip([*words[:1], *words], words, strict=False):
        first += (candidate.run or 0) - (earlier.run or 0) > MENU_GAP
        groups.setdefault(first, []).append(candidate)
    for candidate in shown:
        if candidate.via == "hint" and candidate.detector.type == "text" and not candidate.detector.is_long:
            groups.setdefault(candidate.place, []).append(candidate)
    for group in groups.values():
        is_hinted = group[0].via == "hint"
        if len({it.key for it in group}) >= (MANY_HINTED if is_hinted else MANY):
            for candidate in group:
                candidate.evidence.append("a styling class" if is_hinted else "one of many")


def _compare_prominent(scope: Scope, rivals: list[Candidate], shown: list[Candidate]) -> None:
    """The conventions by which a page sets the amount that it asks apart from the others."""
    plain: dict[int, Value] = {}
    alone = set()
    for candidate in shown:
        if candidate.value.sign and "avoided class" not in candidate.evidence:
            plain.setdefault(candidate.run or 0, candidate.value)
        if "alone" in candidate.evidence:
            alone.add(candidate.run)
    struck = {it.run for it in rivals if it.veto == "struck"}
    start = scope.headline.start if scope.headline and scope.zones else 0
    is_only = scope.zones is not None and len({value.key for value in plain.values()}) == 1
    first = min(filter(start.__le__, plain), default=None)
    for candidate in shown:
        run, value, evidence = candidate.run or 0, candidate.value, candidate.evidence
        near = plain.keys() & range(run - NEIGHBOURS, run + NEIGHBOURS + 1)
        others = [at for at in near if plain[at].value != value.value]
        if "avoided class" in evidence:
            # A class that marks the old price often marks a lone one too.
            evidence += ["no other beside it"] * (not others)
            continue
        if run == first:
            evidence.append("first of its kind")
        if is_only and run in alone:
            evidence.append("the only one")
        if struck and not struck.isdisjoint(range(run - 2, run + 3)):
            evidence.append("beside an old one")
        if others and any(abs(at - run) <= 2 and at in alone and _is_reduction(plain[at], value) for at in others):
            evidence.append("dearer than its neighbour")


def _is_reduction(low: Value, high: Value) -> bool:
    if (
        (low.sign, low.period) != (high.sign, high.period)
        or isinstance(low.value, str | list)
        or isinstance(high.value, str | list)
    ):
        return False
    return MAX_REDUCTION * high.value <= low.value < high.value


def choose(scope: Scope, candidates: list[Candidate]) -> dict[str, Candidate]:
    """The best candidate of each attribute that has a good one."""
    standing: dict[str, list[Candidate]] = {}
    for candidate in candidates:
        if candidate.veto is None:
            candidate.score = WEIGHTS[candidate.via] + weigh(candidate.evidence)
            if candidate.score > 0:
                standing.setdefault(candidate.detector.name, []).append(candidate)
    chosen = {}
    for name, rivals in standing.items():
        best = rivals[0] if len(rivals) == 1 else _best_of(scope, rivals)
        if best.score >= THRESHOLD:
            chosen[name] = best
    _settle_conflicts(chosen)
    return chosen


def _best_of(scope: Scope, rivals: list[Candidate]) -> Candidate:
    _add_agreement(rivals)
    top = max(rivals, key=_SCORE)
    least = max(top.score - TIE, THRESHOLD)
    tied = [it for it in rivals if it.score >= least]
    return min(tied, key=lambda it: 0 if it.run is None else distance(scope, it.run)) if len(tied) > 1 else top


def _add_agreement(rivals: list[Candidate]) -> None:
    agreeing: dict[Hashable, list[Candidate]] = {}
    for candidate in rivals:
        agreeing.setdefault(candidate.key, []).append(candidate)
    for group in agreeing.values():
        if len(group) > 1:
            witnesses = list(map(_witness, group))
            support: dict[str, float] = {}
            for candidate, own in zip(group, witnesses, strict=True):
                support[own] = max(support.get(own, 0), min(candidate.score, MAX_AGREEING_SCORE))
            for candidate, own in zip(group, witnesses, strict=True):
                candidate.score += AGREEMENT * (sum(support.values()) - support[own])


def _witness(candidate: Candidate) -> str:
    """Agreement counts between readers, and between the body and the parts of the head."""
    for evidence in candidate.evidence:
        if evidence in _WITNESSES:
            return _WITNESSES[evidence]
    return candidate.via


def _settle_conflicts(chosen: dict[str, Candidate]) -> None:
    """One number on the page is the value of one attribute of its type."""
    holders: dict[object, Candidate] = {}
    measures = {it.value.span for it in chosen.values() if it.name and it.detector.type in ("money", "quantity")}
    for candidate in sorted(chosen.values(), key=lambda it: (it.detector.is_struck, -it.score)):
        detector, span = candidate.detector, candidate.value.span
        if span and detector.is_numeric:
            holder = holders.setdefault((span.start, detector.type), candidate)
            if holder is not candidate and candidate.via in _READERS_OF_TEXT:
                candidate.drop("taken")
        elif span and detector.type == "text" and candidate.via == "pattern" and span in measures:
            candidate.drop("taken")  # an amount that looks like a postal code, say
        if detector.is_struck and candidate.name is None:  # what is struck out is not also what is asked
            asked = (it.key for it in chosen.values() if it is not candidate and it.detector.is_prominent)
            if candidate.key in asked:
                candidate.drop("taken")
        if candidate.veto:
            del chosen[detector.name]
