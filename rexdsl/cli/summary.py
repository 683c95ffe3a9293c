"""The words that end a run of `rexdsl extract`."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from rexdsl.batch.escapes import printable
from rexdsl.batch.summary import Summary, Tally
from rexdsl.language.ruleset import Ruleset

WIDTH = 100
_TIE = "\N{NO-BREAK SPACE}"  # keeps a field and its rate on one line


def describe(summary: Summary, rulesets: Sequence[Ruleset], seconds: float, output: Path | None, is_quiet: bool) -> str:
    lines = [*([] if is_quiet else _counts(summary, rulesets, seconds, output)), *_troubles(summary, output)]
    return "".join(printable(line).replace("\n", " ") + "\n" for line in lines)


def _counts(summary: Summary, rulesets: Sequence[Ruleset], seconds: float, output: Path | None) -> Iterator[str]:
    pages, items = summary.total.pages, summary.total.entities["item"]
    kinds = [
        f"{pages[kind]:,} {kind}" + (f" ({_plural(items, 'item')})" if kind == "list" else "")
        for kind in ("detail", "list", "none", "error")
        if pages[kind]
    ]
    resumed = f" ({summary.resumed:,} from the earlier run)" if summary.resumed else ""
    written = f" -> {output}" if output and not summary.kept_output else ""
    yield f"{_plural(summary.pages, 'page')}{resumed} in {seconds:.1f} s: {', '.join(kinds)}{written}"
    for ruleset in rulesets:
        if ruleset.name in summary.domains:
            yield from _fill_rates(ruleset, summary.domains[ruleset.name])


def _fill_rates(ruleset: Ruleset, tally: Tally) -> Iterator[str]:
    if entities := tally.entities.total():
        filled = sum(tally.filled.values(), Counter[str]())
        rates = ", ".join(f"{name}{_TIE}{_percent(filled[name], entities)}" for name in ruleset.attributes)
        text = f"{ruleset.name}, filled in {_plural(entities, 'record')}: {rates}"
        yield from (line.replace(_TIE, " ") for line in textwrap.wrap(text, WIDTH, subsequent_indent="  "))


def _troubles(summary: Summary, output: Path | None) -> Iterator[str]:
    yield from (f"error: {error}" for error in summary.errors)
    if more := summary.failed - len(summary.errors):
        yield f"and {_plural(more, 'more error')}"
    if summary.kept_output:
        yield f"every page failed, so {output} was left as it was"
    if summary.falls:
        yield f"{_plural(len(summary.falls), 'host')} fell since the earlier report:"
        yield from (f"  {host}: {'; '.join(falls)}" for host, falls in summary.falls.items())


def _percent(part: int, whole: int) -> str:
    """Only none is 0% and only all is 100%.

    >>> _percent(1, 1000), _percent(999, 1000), _percent(0, 3), _percent(3, 3)
    ('1%', '99%', '0%', '100%')
    """
    percent = round(100 * part / whole)
    return f"{percent if part in (0, whole) else min(max(percent, 1), 99)}%"


def _plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
