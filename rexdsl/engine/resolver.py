"""The one place that chooses among candidates."""

from collections.abc import Hashable, Iterable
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
# The document's title only repeats the headline.
_WITNESSES = {evidence: part for part, evidence in HEAD_EVIDENCE.items()} | {"in the headline": "title"}


def judge(scope: Scope, candidates: list[Candidate]) -> None:
    """Examine candidates, each on its own and then beside its rivals."""
    for candidate in candidates:
        examine(scope, candidate)
    for rivals in _by_attribute(candidates).values():
        if len(rivals) > 1 or rivals[0].detector.is_prominent:
            _compare(scope, rivals)


def _by_attribute(candidates: Iterable[Candidate]) -> dict[str, list[Candidate]]:
    found: dict[str, list[Candidate]] = {}
    for candidate in candidates:
        found.setdefault(candidate.detector.name, []).append(candidate)
    return found


def _compare(scope: Scope, rivals: list[Candidate]) -> None:
    shown = [it for it in rivals if it.veto is None and it.run is not None and it.via != "headline"]
    runs: dict[Hashable, set[int | None]] = {}
    for candidate in shown:
        runs.setdefault(candidate.key, set()).add(candidate.run)
    if len(runs) >= MANY:
        _note_choices(shown)
    whole = {it.run: it.value.span for it in shown if it.via != "pattern" and it.detector.type == "text"}
    for candidate in shown if whole else ():
        span, outer = candidate.value.span, whole.get(candidate.run)
        if (
            candidate.via == "pattern"
            and span
            and outer
            and span != outer
            and outer.start <= span.start
            and span.end <= outer.end
        ):
            candidate.evidence.append("part of a longer value")
    struck = {it.key for it in rivals if it.veto == "struck"} - runs.keys()
    for candidate in rivals:
        if candidate.run is None and shown and candidate.key in struck:
            candidate.drop("stale")
        elif candidate.via != "headline" and len(runs.get(candidate.key, ())) > 1:
            candidate.evidence.append("repeated")
    if rivals[0].detector.is_prominent:
        _compare_prominent(scope, rivals, shown)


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
    plain = {
        it.run: it.value
        for it in reversed(shown)
        if it.run is not None and "avoided class" not in it.evidence and it.value.sign
    }
    alone = {it.run for it in shown if "alone" in it.evidence}
    struck = {it.run for it in rivals if it.veto == "struck"}
    start = scope.headline.start if scope.headline and scope.zones else 0
    is_only = scope.zones is not None and len({value.key for value in plain.values()}) == 1
    first = min((run for run in plain if run >= start), default=None)
    for candidate in shown:
        run, value = candidate.run or 0, candidate.value
        around = [
            (at, plain[at])
            for at in range(run - NEIGHBOURS, run + NEIGHBOURS + 1)
            if at in plain and plain[at].value != value.value
        ]
        if "avoided class" in candidate.evidence:
            # A class that marks the old price often marks a lone one too.
            candidate.evidence += ["no other beside it"] * (not around)
            continue
        signs = {
            "first of its kind": run == first,
            "the only one": is_only and run in alone,
            "beside an old one": not struck.isdisjoint(range(run - 2, run + 3)),
            "dearer than its neighbour": any(
                abs(at - run) <= 2 and at in alone and _is_reduction(other, value) for at, other in around
            ),
        }
        candidate.evidence += [name for name, holds in signs.items() if holds]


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
    chosen = {}
    for name, rivals in _by_attribute(it for it in candidates if it.veto is None).items():
        _score(rivals)
        if (top := max(map(_SCORE, rivals))) >= THRESHOLD:
            tied = [it for it in rivals if it.score > top - TIE]
            chosen[name] = (
                min(tied, key=lambda it: 0 if it.run is None else distance(scope, it.run)) if tied[1:] else tied[0]
            )
    _settle_conflicts(chosen)
    for candidate in candidates:
        candidate.is_chosen = chosen.get(candidate.detector.name) is candidate
    return chosen


def _score(rivals: list[Candidate]) -> None:
    for candidate in rivals:
        candidate.score = WEIGHTS[candidate.via] + weigh(candidate.evidence)
    if len(rivals) == 1:
        return
    support: dict[Hashable, dict[str, float]] = {}
    standing = [(it, support.setdefault(it.key, {}), _witness(it)) for it in rivals if it.score > 0]
    for candidate, witnesses, own in standing:
        witnesses[own] = max(witnesses.get(own, 0), min(candidate.score, MAX_AGREEING_SCORE))
    for candidate, witnesses, own in standing:
        candidate.score += AGREEMENT * (sum(witnesses.values()) - witnesses[own])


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
    for candidate in sorted(chosen.values(), key=lambda it: ("struck" in it.detector.attribute.prefer, -it.score)):
        span, kind = candidate.value.span, candidate.detector.type
        if span and kind in ("integer", "number", "money", "quantity"):
            holder = holders.setdefault((span.start, kind), candidate)
            if holder is not candidate and candidate.via in UNLABELLED | {"label", "region"}:
                candidate.drop("taken")
        elif span and kind == "text" and candidate.via == "pattern" and span in measures:
            candidate.drop("taken")  # an amount that looks like a postal code, say
        # What is struck out is not also what is asked.
        asked = (it.key for it in chosen.values() if it is not candidate and it.detector.is_prominent)
        if "struck" in candidate.detector.attribute.prefer and candidate.name is None and candidate.key in asked:
            candidate.drop("taken")
        if candidate.veto:
            del chosen[candidate.detector.name]
