"""`rexdsl explain`."""

import sys
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from rexdsl.cli.extract import Kind
from rexdsl.errors import PageError, UsageError


def explain(
    page: Annotated[str, typer.Argument(help="A saved page, or - for standard input.")],
    domain: Annotated[
        str | None, typer.Option("--domain", "-d", help="A name, .rex file or compiled ruleset. Default: the best fit.")
    ] = None,
    field: Annotated[str | None, typer.Option(help="All candidates of one attribute, or why it is empty.")] = None,
    item: Annotated[int | None, typer.Option(help="Only the card at this position of a list.")] = None,
    html: Annotated[Path | None, typer.Option(help="Write a report to this file, with the page highlighted.")] = None,
    url: Annotated[str | None, typer.Option(help="The page's address.")] = None,
    kind: Annotated[Kind | None, typer.Option(help="Read the page as this kind.")] = None,
) -> None:
    """Show what was kept and dropped for each attribute of a page, and by which rule."""
    import rexdsl
    from rexdsl.authoring.explain.account import account_for
    from rexdsl.authoring.explain.text import as_text
    from rexdsl.authoring.saved import saved_pages, trace_page
    from rexdsl.batch.escapes import printable

    extractor = rexdsl.load(domain) if domain else rexdsl.load()
    first, *others = islice(saved_pages([page], outputs=[html] if html else []), 2)
    if others:
        raise UsageError(f"{page} holds several pages; explain takes one")
    try:
        trace = trace_page(extractor, first._replace(url=url or first.url), kind.value if kind else None)
    except PageError as error:
        print(printable(str(error)), file=sys.stderr)
        raise typer.Exit(1) from error
    account = account_for(trace, field=field, item=item)
    if html is None:
        print(as_text(account, first.source, is_brief=field is None))
        return
    from rexdsl.authoring.explain.report import as_html

    try:
        html.write_text(as_html(account, first.source), encoding="utf-8", errors="replace")
    except OSError as error:
        raise UsageError(f"cannot write {html}: {error.strerror}") from error
    print(f"wrote {html}", file=sys.stderr)
