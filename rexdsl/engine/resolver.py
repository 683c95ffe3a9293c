"""The one place that chooses among candidates."""

from collections.abc import Hashable, Iterable

from rexdsl.engine.candidates import Candidate
from rexdsl.engine.evidence import HEAD_EVIDENCE, UNLABELLED, Scope, distance, examine
from rexdsl.engine.weights import AGREEMENT, MAX_AGREEING_SCORE, THRESHOLD, WEIGHTS, weigh
from rexdsl.values.text import fold

NEIGHBOURS = 5  # runs
MANY = 3  # different unlabelled values make a menu of choices, not a statement


def key(candidate: Candidate) -> Hashable:
    """What agreeing candidates have in common."""
    value = candidate.value.value
    if isinstance(value, list):
        return fold(repr(value))
    return fold(value) if isinstance(value, str) else value


def judge(scope: Scope, candidates: list[Candidate]) -> None:
    """Examine candidates, each on its own and then beside its rivals."""
    for candidate in candidates:
        examine(scope, candidate)
    for rivals in _by_attribute(candidates).values():
        _compare(scope, rivals)


def _by_attribute(candidates: Iterable[Candidate]) -> dict[str, list[Candidate]]:
    found: dict[str, list[Candidate]] = {}
    for candidate in candidates:
        found.setdefault(candidate.detector.name, []).append(candidate)
    return found


def _compare(scope: Scope, rivals: list[Candidate]) -> None:
    live = [it for it in rivals if it.veto is None and it.run is not None]
    struck = {key(it) for it in rivals if it.veto == "struck"} - {key(it) for it in live}
    runs: dict[Hashable, set[int | None]] = {}
    for candidate in live:
        runs.setdefault(key(candidate), set()).add(candidate.run)
    plain = {it.run: key(it) for it in live if "avoided class" not in it.evidence}
    listed = {key(it) for it in live if it.via == "word" and "alone" in it.evidence}
    stated = {key(it) for it in rivals if it.via == "markup" and it.veto is None}
    is_prominent = "prominent" in rivals[0].detector.attribute.prefer
    first = min(
        (it.run for it in live if it.run in plain and it.via == "currency" and not _is_above(scope, it)), default=None
    )
    for candidate in rivals:
        if is_prominent and candidate.run is not None and candidate.run in plain:
            candidate.evidence += ["first of its kind"] * (candidate.run == first) + ["as the markup says"] * (
                key(candidate) in stated
            )
        if candidate.run is None and key(candidate) in struck and live:
            candidate.drop("stale")
        elif candidate.veto is None and candidate.via != "headline":
            if len(runs.get(key(candidate), ())) > 1:
                candidate.evidence.append("repeated")
            if "avoided class" in candidate.evidence and not _has_neighbour(candidate, plain):
                candidate.evidence.append("no other beside it")
            if len(listed) >= MANY and candidate.via == "word" and "alone" in candidate.evidence:
                candidate.evidence.append("one of many")


def _is_above(scope: Scope, candidate: Candidate) -> bool:
    return scope.zones is not None and scope.headline is not None and (candidate.run or 0) < scope.headline.start


def _has_neighbour(candidate: Candidate, rivals: dict[int | None, Hashable]) -> bool:
    """Whether a different value stands close by. A class that marks the old price often marks a lone one too."""
    run = candidate.run or 0
    return candidate.detector.type != "money" or any(
        rivals.get(at, key(candidate)) != key(candidate) for at in range(run - NEIGHBOURS, run + NEIGHBOURS + 1)
    )


def choose(scope: Scope, candidates: list[Candidate]) -> dict[str, Candidate]:
    """The best candidate of each attribute that has a good one."""
    chosen = {}
    for name, rivals in _by_attribute(it for it in candidates if it.veto is None).items():
        _score(rivals)
        best = max(rivals, key=lambda it: (round(it.score, 2), -distance(scope, it.run) if it.run is not None else 0))
        if best.score >= THRESHOLD:
            chosen[name] = best
    _settle_conflicts(chosen)
    for candidate in candidates:
        candidate.is_chosen = chosen.get(candidate.detector.name) is candidate
    return chosen


def _score(rivals: list[Candidate]) -> None:
    support: dict[Hashable, dict[str, float]] = {}
    for candidate in rivals:
        candidate.score = WEIGHTS[candidate.via] + weigh(candidate.evidence)
        readers = support.setdefault(key(candidate), {})
        readers[_witness(candidate)] = max(
            readers.get(_witness(candidate), 0), min(candidate.score, MAX_AGREEING_SCORE)
        )
    for candidate in rivals:
        if candidate.score > 0:
            candidate.score += AGREEMENT * sum(
                score for via, score in support[key(candidate)].items() if via != _witness(candidate)
            )


def _witness(candidate: Candidate) -> str:
    """Agreement counts between readers, and between the body and the parts of the head."""
    return next((it for it in candidate.evidence if it in HEAD_EVIDENCE.values()), candidate.via)


def _settle_conflicts(chosen: dict[str, Candidate]) -> None:
    """One number on the page is the value of one attribute of its type."""
    holders: dict[object, Candidate] = {}
    for candidate in sorted(chosen.values(), key=lambda it: -it.score):
        span, kind = candidate.value.span, candidate.detector.type
        if span and kind in ("integer", "number", "money", "quantity"):
            holder = holders.setdefault((span.start, kind), candidate)
            if holder is not candidate and candidate.via in UNLABELLED | {"label", "region"}:
                candidate.drop("taken")
                del chosen[candidate.detector.name]
