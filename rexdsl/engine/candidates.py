"""What readers hand to the resolver."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from rexdsl.engine.detectors import Detector
from rexdsl.engine.reading import Span
from rexdsl.language.ruleset import Place
from rexdsl.page.parse import Element
from rexdsl.records import Scalar
from rexdsl.values.text import fold


@dataclass(slots=True)
class Value:
    value: Scalar | list[Scalar]
    raw: str
    max: int | float | None = None
    unit: str | None = None
    sign: str | None = None  # a currency's sign or code
    period: str | None = None
    span: Span | None = None  # within the text that it was read from
    key: Hashable = None  # kept by Candidate.key


@dataclass(slots=True, eq=False)
class Candidate:
    """A possible value of an attribute. Readers fill the first fields; the resolver fills the rest."""

    detector: Detector
    value: Value
    via: str
    element: Element
    place: Place  # of the rule that found it
    run: int | None = None  # None for embedded data
    name: Span | None = None  # of its label
    evidence: list[str] = field(default_factory=list)
    veto: str | None = None
    veto_place: Place | None = None
    score: float = 0.0

    def copy(self, via: str | None = None) -> "Candidate":
        """The candidate as its reader gave it, to be judged in another scope."""
        return Candidate(
            self.detector,
            self.value,
            via or self.via,
            self.element,
            self.place,
            self.run,
            self.name,
            list(self.evidence),
        )

    @property
    def key(self) -> Hashable:
        """What agreeing candidates have in common."""
        value = self.value
        if value.key is None:
            value.key = fold(str(value.value)) if isinstance(value.value, str | list) else value.value
        return value.key

    def drop(self, veto: str, place: Place | None = None) -> None:
        if self.veto is None:
            self.veto, self.veto_place = veto, place
