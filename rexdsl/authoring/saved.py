"""Tracing saved pages. These tools never fetch: their results must not change with a site."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rexdsl.batch.content import content_of
from rexdsl.batch.inputs import Inputs
from rexdsl.batch.pages import PageInput
from rexdsl.domain import Extractor
from rexdsl.engine.extract import Trace
from rexdsl.errors import PageError, UsageError
from rexdsl.records import PageKind


def saved_pages(inputs: Sequence[str], outputs: Sequence[Path] = ()) -> Iterator[PageInput]:
    """The pages of files, folders, globs and archives. None of them may be one of the outputs."""
    for page in Inputs(inputs, outputs):
        if page.needs_fetching:
            raise UsageError(f"{page.source} is an address; save the page, and give the file")
        yield page


def trace_page(extractor: Extractor, page: PageInput, kind: PageKind | None = None) -> Trace:
    """Raises PageError, with the page's name, if it cannot be read."""
    try:
        return extractor.trace(content_of(page), url=page.url, kind=kind)
    except PageError as error:
        raise PageError(f"{page.source}: {error}") from error


def trace_file(extractor: Extractor, path: Path, *, url: str | None = None) -> Trace:
    return trace_page(extractor, PageInput(str(path), url=url, path=str(path)))
