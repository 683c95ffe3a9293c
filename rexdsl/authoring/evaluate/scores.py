"""Precision, recall and F1, as in section 4.3 of the REX thesis."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import NamedTuple, get_args

from rexdsl import catalog
from rexdsl.authoring.label_files import LabelledPage
from rexdsl.authoring.labels import Label
from rexdsl.authoring.saved import trace_file
from rexdsl.authoring.sites import site_of
from rexdsl.authoring.verdicts import Judge, Measure, Verdict
from rexdsl.domain import Domain
from rexdsl.errors import PageError, UsageError
from rexdsl.language.diagnostics import suggest
from rexdsl.records import Record

MEASURES: tuple[Measure, ...] = get_args(Measure)


@dataclass(frozen=True)
class Score:
    labelled: int  # the thesis's N
    extracted: int  # E
    right: int  # C

    @property
    def precision(self) -> float:
        return self.right / self.extracted if self.extracted else 0.0

    @property
    def recall(self) -> float:
        return self.right / self.labelled if self.labelled else 0.0

    @property
    def f1(self) -> float:
        return 2 * self.right / (self.labelled + self.extracted) if self.right else 0.0


class Result(NamedTuple):
    page: str
    site: str
    verdict: Verdict


@dataclass(frozen=True)
class Evaluation:
    results: list[Result]
    unjudged: list[str]  # fields that were extracted, and that no label names
    unknown: list[str]  # fields that were labelled, and that the spec lacks

    def totals(self) -> dict[str, Score]:
        """Each measure that has labels, micro-averaged: its counts are summed over all sites."""
        scores = _scores(self.results, lambda it: it.verdict.measure)
        return {name: scores[name] for name in MEASURES if name in scores}

    def by_site(self, measure: str) -> dict[str, Score]:
        return _scores((it for it in self.results if it.verdict.measure == measure), lambda it: it.site)

    def by_field(self) -> dict[str, Score]:
        return _scores((it for it in self.results if it.verdict.measure == "fields"), lambda it: it.verdict.name)

    def misses(self) -> list[Result]:
        return [it for it in self.results if not it.verdict.is_right]

    def mended_since(self, other: "Evaluation") -> list[Result]:
        """The other's misses that are none here."""

        def key(result: Result) -> object:
            verdict = result.verdict
            is_pair = verdict.measure == "pairs"  # of which several may share a name
            return result.page, verdict.measure, verdict.subject, is_pair and (verdict.wanted or verdict.got)

        remaining = set(map(key, self.misses()))
        return [it for it in other.misses() if key(it) not in remaining]

    def shortfall(self, minimum: "Minimum") -> str | None:
        fields = {f"fields.{name}": score for name, score in self.by_field().items()}
        scores = self.totals() | fields
        name = minimum.measure or next(iter(scores))
        name = name if name in scores or f"fields.{name}" not in scores else f"fields.{name}"
        if name not in scores:
            raise UsageError(f"--min {name}: the labels give no such measure; {suggest(name, scores)}")
        return f"{name}: F1 {scores[name].f1:.4f} is below {minimum.f1:g}" if scores[name].f1 < minimum.f1 else None


class Minimum(NamedTuple):
    measure: str  # empty for the first that has labels
    f1: float

    @classmethod
    def parse(cls, text: str) -> "Minimum":
        measure, _, number = text.rpartition("=")
        try:
            if 0 <= (f1 := float(number)) <= 1:
                return cls(measure.strip(), f1)
        except ValueError:
            pass
        raise UsageError(f"--min {text}: give an F1 from 0 to 1, as in --min 0.9 or --min pairs=0.85")


def evaluate(pages: Sequence[LabelledPage], spec: str | PathLike[str] | None = None) -> Evaluation:
    """With no spec, each page is read by the domain that its label names, or whose sample it is."""
    specs = [spec or _spec_of(page) for page in pages]
    domains = {name: Domain(catalog.load_ruleset(name)) for name in dict.fromkeys(specs)}
    labels = [page.typed_for(domains[name].ruleset) for page, name in zip(pages, specs, strict=True)]
    named: dict[object, set[str]] = {name: set() for name in domains}
    for name, label in zip(specs, labels, strict=True):
        named[name].update(field for entity in label.entities() for field in entity.fields or ())
    results, unjudged = [], set()
    for page, name, label in zip(pages, specs, labels, strict=True):
        records = _records(domains[name], page.page, label)
        ignored = {field for record in records for field in record.fields} - named[name]
        unjudged |= ignored
        site = label.site or site_of(label.url or (None if records[0].position else records[0].url), str(page.page))
        verdicts = Judge(is_lenient=True, ignored=ignored).verdicts(label, records)
        results += [Result(str(page.page), site, verdict) for verdict in verdicts]
    unknown = {field for name, domain in domains.items() for field in named[name] - set(domain.ruleset.attributes)}
    return Evaluation(results, sorted(unjudged), sorted(unknown))


def _records(domain: Domain, page: Path, label: Label) -> list[Record]:
    try:
        return trace_file(domain, page, url=label.url).records
    except PageError as error:
        return [Record(kind="error", error=str(error))]


def _spec_of(page: LabelledPage) -> str | Path:
    folder = page.file.absolute().parent
    beside = list(folder.parent.glob("*.rex")) if folder.name == "samples" else []
    own = [it for it in beside if it.stem == (page.label.domain or folder.parent.name)]
    if found := next(iter(own), page.label.domain):
        return found
    if len(specs := beside or list(catalog.local_specs().values())) == 1:
        return specs[0]
    raise UsageError(f"{page.origin}: the label names no domain; give one with -d, or add a `domain` key")


def _scores(results: Iterable[Result], key: Callable[[Result], str]) -> dict[str, Score]:
    groups: dict[str, list[Verdict]] = {}
    for result in results:
        groups.setdefault(key(result), []).append(result.verdict)
    return {
        name: Score(
            labelled=sum(it.wanted is not None for it in verdicts),
            extracted=sum(it.got is not None for it in verdicts),
            right=sum(it.is_right for it in verdicts),
        )
        for name, verdicts in sorted(groups.items())
    }
