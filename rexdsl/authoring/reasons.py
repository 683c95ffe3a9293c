"""What became of a candidate, in words. All of it is read from the trace."""

from typing import Literal

from rexdsl.engine.candidates import Candidate
from rexdsl.engine.entities import Entity
from rexdsl.engine.weights import THRESHOLD, VETOES, WEIGHTS

Fate = Literal["kept", "agrees", "lost", "weak", "dropped"]


def candidates_for(entity: Entity, name: str) -> list[Candidate]:
    """An attribute's candidates: the chosen one, its rivals from the best down, then the vetoed."""
    own = (it for it in entity.candidates if it.detector.name == name)
    return sorted(own, key=lambda it: (it is not entity.chosen.get(name), bool(it.veto), 0 if it.veto else -it.score))


def fate(entity: Entity, candidate: Candidate) -> Fate:
    chosen = entity.chosen.get(candidate.detector.name)
    if candidate.veto:
        return "dropped"
    if chosen is None:
        return "weak"
    return "kept" if chosen is candidate else "agrees" if chosen.key == candidate.key else "lost"


def reason(entity: Entity, candidate: Candidate) -> str:
    """Its veto, or the sum that made its score."""
    if candidate.veto:
        return VETOES[candidate.veto]
    terms = [(name, WEIGHTS[name]) for name in (candidate.via, *candidate.evidence)]
    if rest := round(candidate.score - sum(weight for _, weight in terms), 1):
        terms.append(("other readers", rest))
    total = f"score {candidate.score:.1f}"
    if fate(entity, candidate) == "weak" and candidate.score < THRESHOLD:
        total += f", below the {THRESHOLD:g} needed"
    return f"{total} ({', '.join(f'{name} {weight:+.1f}' for name, weight in terms if weight)})"
