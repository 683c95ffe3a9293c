"""An evaluation as text, or as plain data."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict

from rexdsl.authoring.evaluate.scores import Evaluation, Result, Score
from rexdsl.batch.escapes import printable

MICRO = "micro-average"


def as_text(now: Evaluation, baseline: Evaluation | None, most_misses: int) -> str:
    blocks = []
    for measure, total in now.totals().items():
        old = _with_total(baseline, measure) if baseline else None
        if measure == "kind":
            blocks.append(f"kind: right on {total.right} of {total.labelled} pages")
        else:
            blocks.append(_table(f"{measure} by site", _with_total(now, measure), old))
        if measure == "fields":
            blocks.append(_table("by field", now.by_field(), baseline.by_field() if baseline else None))
    if now.unjudged:
        blocks.append(f"not judged, as no label names them: {', '.join(now.unjudged)}")
    if now.unknown:
        blocks.append(f"labelled, but not in the spec: {', '.join(now.unknown)}")
    blocks.append("\n".join(_listing("misses", now.misses(), most_misses)))
    if baseline:
        blocks.append("\n".join(_listing("gained (the baseline's misses)", now.mended_since(baseline), most_misses)))
        blocks.append("\n".join(_listing("lost", baseline.mended_since(now), most_misses)))
    return printable("\n\n".join(blocks))


def as_data(now: Evaluation, baseline: Evaluation | None) -> dict[str, object]:
    def scores(named: Mapping[str, Score]) -> dict[str, object]:
        return {
            name: asdict(it) | {"precision": it.precision, "recall": it.recall, "f1": it.f1}
            for name, it in named.items()
        }

    def listed(results: list[Result]) -> list[object]:
        return [
            {"page": page, "site": site, "measure": it.measure, "name": it.subject, "outcome": it.outcome}
            | {"wanted": it.wanted, "got": it.got}
            for page, site, it in results
        ]

    data: dict[str, object] = {
        "totals": scores(now.totals()),
        "sites": {measure: scores(now.by_site(measure)) for measure in now.totals()},
        "fields": scores(now.by_field()),
        "unjudged": now.unjudged,
        "unknown": now.unknown,
        "misses": listed(now.misses()),
    }
    if baseline:
        data["baseline"] = scores(baseline.totals())
        data["gained"], data["lost"] = listed(now.mended_since(baseline)), listed(baseline.mended_since(now))
    return data


def _with_total(evaluation: Evaluation, measure: str) -> dict[str, Score]:
    return evaluation.by_site(measure) | {MICRO: evaluation.totals().get(measure, Score(0, 0, 0))}


def _table(title: str, scores: Mapping[str, Score], old: Mapping[str, Score] | None) -> str:
    width = max(map(len, [title, *scores]))
    lines = [f"{title:{width}}  labelled  extracted  right  precision  recall     F1" + "  change" * (old is not None)]
    for name, it in scores.items():
        counts = f"{it.labelled:8}  {it.extracted:9}  {it.right:5}"
        change = "" if old is None else f"  {it.f1 - (old[name].f1 if name in old else 0):+.3f}"
        lines.append(f"{name:{width}}  {counts}  {it.precision:9.3f}  {it.recall:6.3f}  {it.f1:5.3f}{change}")
    return "\n".join(lines)


def _listing(title: str, results: list[Result], most: int) -> Iterator[str]:
    yield f"{title}: {len(results)}"
    yield from (f"  {it.page}: {it.verdict.outcome}: {it.verdict}" for it in results[:most])
    if len(results) > most:
        yield f"  and {len(results) - most} more (--misses N lists N)"
