"""`rexdsl extract`."""

import os
import sys
import time
from contextlib import ExitStack
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from rexdsl.errors import UsageError

if TYPE_CHECKING:
    from rexdsl.batch.inputs import Input
    from rexdsl.domain import Extractor

INTERRUPTED = 130  # the shell's status for Ctrl-C


class Kind(StrEnum):
    detail = "detail"
    list = "list"


class Format(StrEnum):
    jsonl = "jsonl"
    csv = "csv"
    parquet = "parquet"
    table = "table"


def _option(panel: str, *names: str, help: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=help, metavar=metavar, rich_help_panel=panel, show_default=False)


def extract(
    inputs: Annotated[
        list[str] | None,
        typer.Argument(
            help="Files, folders, globs, .gz, WARC, JSON Lines of {url, html}, http(s) addresses, or - for standard "
            "input. Default: each domain's samples.",
            show_default=False,
        ),
    ] = None,
    domain: Annotated[
        list[str] | None,
        _option(
            "Input",
            *("--domain", "-d"),
            metavar="DOMAIN",
            help="A name, .rex file or compiled ruleset; repeat it to choose among several. Default: the best fit.",
        ),
    ] = None,
    lists: Annotated[
        list[str] | None,
        _option("Input", "--list", metavar="FILE", help="A file with an address or path on each line."),
    ] = None,
    url: Annotated[str | None, _option("Input", "--url", metavar="URL", help="The address of one saved page.")] = None,
    kind: Annotated[Kind | None, _option("Input", "--kind", help="Read every page as this kind.")] = None,
    output: Annotated[
        Path | None, _option("Output", "--output", "-o", metavar="FILE", help="A .jsonl, .csv or .parquet file.")
    ] = None,
    format: Annotated[
        Format | None,
        _option("Output", "--format", help="Default: by -o's extension; else tables at a terminal, or jsonl."),
    ] = None,
    unit: Annotated[
        list[str] | None,
        _option("Output", "--unit", metavar="UNIT", help="Convert quantities, as in m2 or lot_area=ha; repeatable."),
    ] = None,
    report: Annotated[
        Path | None, _option("Output", "--report", metavar="FILE", help="Write each host's fill rates as JSON.")
    ] = None,
    compare: Annotated[
        Path | None, _option("Output", "--compare", metavar="FILE", help="Name the hosts that fell since this report.")
    ] = None,
    quiet: Annotated[bool, _option("Output", "--quiet", "-q", help="Print only errors and falls.")] = False,
    resume: Annotated[bool, _option("Run", "--resume", help="Complete the output of a run that was stopped.")] = False,
    workers: Annotated[
        int | None, _option("Run", "--workers", "-j", metavar="N", help="Worker processes. Default: one a core.")
    ] = None,
    scheduler: Annotated[
        str | None, _option("Run", "--scheduler", metavar="ADDRESS", help="Read the pages on this Dask cluster.")
    ] = None,
    time_limit: Annotated[
        float | None, _option("Run", "--time-limit", metavar="SECONDS", help="For reading one page. Default: 60.")
    ] = None,
    per_host: Annotated[
        int | None, _option("Run", "--per-host", metavar="N", help="Requests to one host at a time. Default: 2.")
    ] = None,
) -> None:
    """Extract records from pages."""
    from rexdsl import batch
    from rexdsl.batch.runs import OutputError
    from rexdsl.cli.summary import describe

    start = time.monotonic()
    chosen: dict[str, Any] = {"url": url, "kind": kind and kind.value, "units": unit, "workers": workers}
    chosen |= {"scheduler": scheduler, "page_seconds": time_limit, "per_host": per_host}
    options = batch.Options(**{name: value for name, value in chosen.items() if value is not None})
    output = None if output == Path("-") else output
    on_screen = output is None and sys.stdout.isatty()
    format = format or (Format.table if on_screen else None)
    _check_format(format, output, on_screen)
    if scheduler:
        import logging

        logging.disable(logging.ERROR)  # Dask logs tracebacks for what the run reports in a line
    extractor, given = _load(domain or [], [*(inputs or []), *map(batch.InputList, lists or [])])
    try:
        with ExitStack() as stack:
            target: Any = output or sys.stdout.buffer
            progress = None
            if format is Format.table:
                from rexdsl.cli.tables import Tables

                target = Tables(extractor.rulesets).show
            if sys.stderr.isatty() and not on_screen and not quiet:
                from rexdsl.cli.progress import ProgressBar

                progress = stack.enter_context(ProgressBar()).update
            written: Any = None if format in (None, Format.table) else str(format)
            summary = batch.run(
                extractor,
                given,
                target,
                options,
                format=written,
                resume=resume,
                report=report,
                compare=compare,
                progress=progress,
            )
    except BrokenPipeError:
        _leave(0)
    except OutputError as error:
        print(error, file=sys.stderr)
        _leave(2)
    except KeyboardInterrupt:
        advice = f"; {output} is as it was, and the same command with --resume completes the run" if output else ""
        print(f"interrupted{advice}", file=sys.stderr)
        _leave(INTERRUPTED)
    sys.stderr.write(describe(summary, extractor.rulesets, time.monotonic() - start, output, is_quiet=quiet))
    raise typer.Exit(1 if summary.failed or summary.falls else 0)


def _check_format(format: Format | None, output: Path | None, on_screen: bool) -> None:
    if format is Format.table and output:
        raise UsageError("tables are for the screen; a file takes jsonl, csv or parquet")
    if format is Format.parquet and on_screen:
        raise UsageError("Parquet is not for the screen; give -o FILE")


def _load(domains: list[str], given: "list[Input]") -> "tuple[Extractor, list[Input]]":
    import rexdsl
    from rexdsl import catalog
    from rexdsl.batch.inputs import samples_of

    if given:
        return rexdsl.load(*domains), given
    extractor = rexdsl.load(*domains or catalog.default_specs().values())
    return extractor, [*samples_of(extractor.rulesets)]


def _leave(status: int) -> NoReturn:
    """Exit without flushing to a closed pipe or a full disk, or waiting for downloads under way."""
    sys.stderr.flush()
    os._exit(status)
