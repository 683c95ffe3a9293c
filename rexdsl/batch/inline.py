"""Reading a handful of pages in this process, which is quicker than starting another."""

import signal
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from rexdsl.batch.pages import PageInput
from rexdsl.batch.reader import Reader

HANDFUL = 8  # starting a worker takes longer than reading this many
MAX_INLINE_BYTES = 3_000_000  # a larger page could exhaust the memory, which only a worker can be let to do


class _Overtime(BaseException):
    """Not an Exception, so that nothing on the way takes it for the page's own."""


def take_handful(pages: Iterator[PageInput]) -> tuple[list[PageInput], bool]:
    """The first pages, and whether they are all there is and fit to be read here."""
    taken = []
    for page in pages:
        taken.append(page)
        if len(taken) > HANDFUL or _size(page) > MAX_INLINE_BYTES:
            return taken, False
    return taken, _has_free_timer()


def read_inline(reader: Reader, page: PageInput) -> bytes:
    previous = signal.signal(signal.SIGALRM, _interrupt)
    try:
        try:
            signal.setitimer(signal.ITIMER_REAL, reader.options.page_seconds)
            return reader.read(page)
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
    except _Overtime:
        return reader.overtime(page)
    finally:
        signal.signal(signal.SIGALRM, previous)


def _has_free_timer() -> bool:
    is_main_thread = threading.current_thread() is threading.main_thread()
    return is_main_thread and hasattr(signal, "setitimer") and not signal.getitimer(signal.ITIMER_REAL)[0]


def _interrupt(*_: object) -> None:
    raise _Overtime


def _size(page: PageInput) -> int:
    with suppress(OSError, ValueError):
        return Path(page.path).stat().st_size if page.path else page.size
    return 0
