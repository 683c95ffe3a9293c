"""Reports on disk, and finding the site that broke between two of them."""

import json
import os
from collections import Counter
from collections.abc import Iterator
from math import sqrt
from pathlib import Path

from pydantic import BaseModel, NonNegativeInt, ValidationError

from rexdsl.batch.checkpoint import replace
from rexdsl.batch.escapes import printable_json
from rexdsl.batch.summary import REPORT_FORMAT, Summary, Tally
from rexdsl.errors import UsageError
from rexdsl.language.files import read_text

MIN_FALL = 0.2  # of a rate: sites change their stock every night
MIN_Z = 3  # standard errors: 200 sites of 20 fields give many falls by chance
MIN_ITEMS_KEPT = 0.5  # of the items on a list page


class _SavedTally(BaseModel):
    pages: dict[str, NonNegativeInt]
    entities: dict[str, NonNegativeInt]
    filled: dict[str, dict[str, NonNegativeInt]]


class _SavedReport(BaseModel):
    format: int
    hosts: dict[str, _SavedTally]


def write_report(summary: Summary, path: Path) -> None:
    text = printable_json(json.dumps(summary.to_dict(), ensure_ascii=False, indent=1)) + "\n"
    if path.exists() and not path.is_file():  # a pipe or a device
        path.write_text(text, encoding="utf-8")
        return
    draft = path.resolve().with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_text(text, encoding="utf-8")
        replace(path.resolve(), draft)
    finally:
        draft.unlink(missing_ok=True)


def read_report(path: Path) -> dict[str, Tally]:
    """The tally of each host."""
    try:
        report = _SavedReport.model_validate_json(read_text(path))
    except ValidationError as error:
        raise UsageError(f"{path} is not a report written by `rexdsl extract --report`") from error
    if report.format != REPORT_FORMAT:
        raise UsageError(f"{path} is a report of format {report.format}, which this rexdsl cannot read")
    return {
        host: Tally(Counter(it.pages), Counter(it.entities), {kind: Counter(n) for kind, n in it.filled.items()})
        for host, it in report.hosts.items()
    }


def find_falls(before: dict[str, Tally], now: dict[str, Tally]) -> dict[str, list[str]]:
    """What fell on each host where something did, the host with the deepest fall first."""
    falls = {host: sorted(_falls(tally, now.get(host, Tally())), reverse=True) for host, tally in before.items()}
    worst_first = sorted((host for host in falls if falls[host]), key=lambda host: (-falls[host][0][0], host))
    return {host: [text for _, text in falls[host]] for host in worst_first}


def _falls(before: Tally, now: Tally) -> Iterator[tuple[float, str]]:
    if not now.pages:
        if before.entities.total():
            yield 1, f"no page in this run, {before.pages.total()} before"
        return
    if before.entities.total() and not now.entities.total():
        hits, size = _with_entities(before)
        yield 1, f"pages with a record {hits / size:.0%} -> 0%"
        return
    yield from _fall("pages with a record", _with_entities(before), _with_entities(now))
    for kind, label in (("detail", "detail pages"), ("item", "list items")):
        for name, count in before.filled.get(kind, {}).items():
            filled = now.filled.get(kind, Counter())[name]
            yield from _fall(f"{name} in {label}", (count, before.entities[kind]), (filled, now.entities[kind]))
    if before.pages["list"] and now.pages["list"]:
        was, has = (tally.entities["item"] / tally.pages["list"] for tally in (before, now))
        if has < was * MIN_ITEMS_KEPT:
            yield 1 - has / was, f"items on a list page {was:.0f} -> {has:.0f}"
    for kind in ("detail", "list"):  # a site's few list pages can all break without moving its total
        if before.pages[kind] and not now.pages[kind]:
            yield 1, f"{kind} pages {before.pages[kind]} -> 0"


def _with_entities(tally: Tally) -> tuple[int, int]:
    return tally.pages["detail"] + tally.pages["list"], tally.pages.total()


def _fall(label: str, before: tuple[int, int], now: tuple[int, int]) -> Iterator[tuple[float, str]]:
    """A fall counts if it is large and unlikely by chance, or from always to never however few the pages."""
    (hits_before, size_before), (hits_now, size_now) = before, now
    if not size_before or not size_now:
        return
    was, has = hits_before / size_before, hits_now / size_now
    pooled = (hits_before + hits_now) / (size_before + size_now)
    chance = sqrt(max(0, pooled * (1 - pooled)) * (1 / size_before + 1 / size_now))
    is_large = was - has >= MIN_FALL or (was > 0 and has == 0)
    if was - has == 1 or (is_large and was - has >= MIN_Z * chance):
        yield was - has, f"{label} {was:.0%} -> {has:.0%}"
