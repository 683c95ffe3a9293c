"""The progress bar of `rexdsl extract`."""

import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

DELAY_SECONDS = 0.5  # a shorter run needs no bar, nor the time that it takes to import one
REFRESHES_PER_SECOND = 4


class ProgressBar:
    def __init__(self) -> None:
        self._start = time.monotonic()
        self._bar: Progress | None = None

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def update(self, done: int, total: int | None) -> None:
        if self._bar is None and done != total and time.monotonic() - self._start > DELAY_SECONDS:
            self._bar = _start_bar(done, total)
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=done)


def _start_bar(done: int, total: int | None) -> "Progress":
    from rich import progress
    from rich.console import Console

    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        "pages",
        progress.TimeRemainingColumn() if total else progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=REFRESHES_PER_SECOND,
    )
    bar.add_task("", total=total, completed=done)
    bar.start()
    return bar
