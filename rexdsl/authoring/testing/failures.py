"""A failed check: its name, the spec's line, and the page that shows it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from rexdsl.authoring.label_files import to_yaml
from rexdsl.authoring.labels import Label
from rexdsl.authoring.reasons import candidates_for, reason
from rexdsl.authoring.verdicts import Outcome, Verdict
from rexdsl.engine.extract import Trace
from rexdsl.errors import UsageError
from rexdsl.language.ruleset import Place
from rexdsl.records import PageKind


@dataclass(frozen=True)
class Failure:
    name: Outcome | Literal["Slow", "Unlabelled"]
    where: str  # path:line
    message: str
    why: str = ""
    page: Path | None = None  # a file that shows it
    html: str | None = None  # or a made-up page, with its label
    label: Label | None = None
    kind: PageKind | None = None  # that extraction was told
    repeats: str = ""  # an earlier check in which the same rule failed in the same way

    def __str__(self) -> str:
        page = f"page: {self.page}" + f" (read with --kind {self.kind})" * bool(self.kind) if self.page else ""
        return "\n    ".join(filter(None, [f"{self.where}: {self.name}: {self.message}", self.why, page]))


def blame(trace: Trace, verdict: Verdict, rules: Mapping[str, Place] | None = None) -> Failure:
    """The failure for a verdict, at the rule that the trace holds responsible.

    `rules` are those that should have read each field, where that is known.
    """
    ruleset = trace.reading.detectors.ruleset
    place, why = next((it.place for it in ruleset.attributes.values() if it.is_base), Place(0, 1, 1)), ""
    if verdict.measure == "kind":
        why = f"the page's fit is {trace.fit:.1f}, and a detail page needs min_fit {ruleset.settings.min_fit:g}"
        why += "; each labelled `base` attribute adds 1"
    elif verdict.measure == "fields" and verdict.name not in ruleset.attributes:
        why = "the spec has no such attribute"
    elif verdict.measure == "fields":
        entity = trace.own if verdict.item is None else trace.items[verdict.item]
        place = (rules or {}).get(verdict.name) or ruleset.attributes[verdict.name].place
        why = "no rule found a value"
        candidates = candidates_for(entity, verdict.name)
        wanted = [it for it in candidates if f"{verdict.wanted} ".startswith(f"{it.value.value!r} ")]
        vetoed = [it for it in wanted if all(rival.veto for rival in wanted) and it.veto_place]
        if best := next(iter(vetoed or (candidates if verdict.got else wanted or candidates)), None):
            place = best.veto_place or best.place
            what = "taken" if verdict.got and not best.veto else "dropped"
            why = f"{best.value.raw!r} was {what}: {reason(entity, best)}"
    return Failure(verdict.outcome, ruleset.where(place), str(verdict), why)


def save_page(failure: Failure, folder: Path, name: str) -> Path:
    """Write a made-up page and its label, in the form of a sample."""
    page = folder / f"{name}.html"
    try:
        if not folder.exists():
            folder.mkdir(parents=True)
            (folder / ".gitignore").write_text("*\n", encoding="utf-8")
        page.write_text(failure.html or "", encoding="utf-8")
        if failure.label:
            page.with_suffix(".yaml").write_text(to_yaml(failure.label), encoding="utf-8")
    except OSError as error:
        raise UsageError(f"cannot write {page}: {error.strerror}; choose another folder with --failures") from error
    return page
