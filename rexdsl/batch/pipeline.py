"""Pages to results: fetched if need be, then read here, in a pool or on a cluster."""

import os
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, closing
from itertools import chain, groupby, islice

from rexdsl.batch import inline
from rexdsl.batch.extras import require_extra
from rexdsl.batch.pages import PageInput
from rexdsl.batch.reader import Reader
from rexdsl.batch.results import Result
from rexdsl.errors import UsageError


def results_of(reader: Reader, pages: Iterable[PageInput]) -> Generator[Result, None, None]:
    """One result for each page, in order. Closing the generator stops every worker."""
    with closing(_fetched(pages, reader.options.per_host)) as fetched, closing(_read(reader, fetched)) as read:
        for page, lines in read:
            yield Result.of(page, lines)


def at_address(pages: Iterable[PageInput], url: str | None) -> Iterator[PageInput]:
    """The pages; with a `url`, the one saved page that it is the address of."""
    if url is None:
        return iter(pages)
    first = list(islice(pages, 2))
    if len(first) != 1 or first[0].url:
        raise UsageError("--url is the address of one saved page; for many, use JSON Lines of {url, html} or a WARC")
    return iter([first[0]._replace(url=url)])


def _fetched(pages: Iterable[PageInput], per_host: int) -> Generator[PageInput, None, None]:
    with ExitStack() as stack:
        fetcher = None
        for needs_fetching, group in groupby(pages, lambda page: page.needs_fetching):
            if needs_fetching:
                from rexdsl.batch.fetch import Fetcher

                fetcher = fetcher or stack.enter_context(closing(Fetcher(per_host)))
                yield from fetcher.fetch_all(group)
            else:
                yield from group


def _read(reader: Reader, pages: Iterator[PageInput]) -> Generator[tuple[PageInput, bytes], None, None]:
    options = reader.options
    if options.scheduler:
        require_extra("distributed", "dask", "--scheduler")
        from rexdsl.batch.cluster import read_on_cluster

        yield from read_on_cluster(reader, pages, options.scheduler)
        return
    if options.workers is None:
        first, is_all = inline.take_handful(pages)
        if is_all:
            yield from ((page, inline.read_inline(reader, page)) for page in first)
            return
        pages = chain(iter(first), pages)
        del first  # the chain lets go of them as it moves on
    from rexdsl.batch.pool import read_in_pool

    yield from read_in_pool(reader, pages, options.workers or _cores())


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
