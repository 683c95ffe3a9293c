"""How often, and how many at a time, one host is asked."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from threading import Event, Lock, Semaphore

from rexdsl.errors import PageError

MAX_WAIT_SECONDS = 120  # a host that asks for a longer pause gets it, but the run does not wait


class Host:
    def __init__(self, connections: int, stopping: Event) -> None:
        self.delay = 0.0  # between the starts of two requests
        self._slots, self._stopping = Semaphore(connections), stopping
        self._lock = Lock()
        self._not_before = 0.0

    def pause(self, seconds: float) -> None:
        """Hold back every request to the host, not only the one that was told to wait."""
        with self._lock:
            self._not_before = max(self._not_before, time.monotonic() + seconds)

    @contextmanager
    def turn(self) -> Iterator[None]:
        with self._slots:
            while (wait := self._claim()) > 0:
                if wait > MAX_WAIT_SECONDS:
                    raise PageError(f"the host asks for a longer pause than the limit of {MAX_WAIT_SECONDS} s")
                if self._stopping.wait(wait):
                    raise PageError("the run is over")
            yield

    def _claim(self) -> float:
        """Take the next turn if it has come; else, the time until it does."""
        with self._lock:
            now = time.monotonic()
            if (wait := self._not_before - now) <= 0:
                self._not_before = now + self.delay
            return wait


def retry_after(header: str) -> float | None:
    """The seconds that a Retry-After header asks for.

    >>> retry_after("3"), retry_after("Sun, 06 Nov 1994 08:49:37 GMT"), retry_after("soon")
    (3.0, 0.0, None)
    """
    if header.strip().isdecimal():
        return float(header)
    try:
        date = parsedate_to_datetime(header)
    except (ValueError, OverflowError):
        return None
    return max(0.0, (date.replace(tzinfo=date.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
