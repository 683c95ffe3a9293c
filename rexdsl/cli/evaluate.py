"""`rexdsl eval`."""

import sys
from pathlib import Path
from typing import Annotated

import typer


def evaluate(
    labels: Annotated[list[Path], typer.Argument(help="YAML files, folders of them, or JSON Lines.")],
    domain: Annotated[
        str | None, typer.Option("--domain", "-d", help="The spec to measure. Default: the labels' own domain.")
    ] = None,
    baseline: Annotated[str | None, typer.Option(help="An earlier spec: show what was gained and lost.")] = None,
    minimums: Annotated[
        list[str] | None, typer.Option("--min", help="Fail below this F1, as in 0.9, pairs=0.8 or fields.price=1.")
    ] = None,
    misses: Annotated[int, typer.Option(min=0, help="How many misses to list.")] = 50,
    json: Annotated[bool, typer.Option("--json", help="Print JSON, with every miss.")] = False,
) -> None:
    """Measure precision, recall and F1 against labelled pages, by site and by field."""
    import orjson

    from rexdsl.authoring.evaluate import report, scores
    from rexdsl.authoring.label_files import read_labels
    from rexdsl.batch.escapes import printable, printable_json

    limits = [scores.Minimum.parse(text) for text in minimums or ()]
    pages = [page for path in labels for page in read_labels(path)]
    now = scores.evaluate(pages, domain)
    before = scores.evaluate(pages, baseline) if baseline else None
    shortfalls = list(filter(None, map(now.shortfall, limits)))
    if json:
        print(printable_json(orjson.dumps(report.as_data(now, before)).decode()))
    else:
        print(report.as_text(now, before, misses))
    if shortfalls:
        print(printable("\n".join(shortfalls)), file=sys.stderr)
        raise typer.Exit(1)
