"""Doing work at once and taking its results in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Protocol, TypeVar

MAX_WAITING_BYTES = 32_000_000  # of pages read ahead, however few they are

Item = TypeVar("Item")
Value_co = TypeVar("Value_co", covariant=True)


class Promise(Protocol[Value_co]):
    def done(self) -> bool: ...

    def result(self) -> Value_co: ...


def in_order(
    items: Iterable[Item], submit: Callable[[Item], Promise[Value_co]], ahead: int, size: Callable[[Item], int]
) -> Iterator[tuple[Item, Promise[Value_co]]]:
    """Submit items at most `ahead` in front of the one given back, so that memory stays flat on any number."""
    waiting: deque[tuple[Item, Promise[Value_co]]] = deque()
    held = 0
    for item in items:
        waiting.append((item, submit(item)))
        held += size(item)
        while waiting and (len(waiting) >= ahead or held > MAX_WAITING_BYTES or waiting[0][1].done()):
            held -= size(waiting[0][0])
            yield waiting.popleft()
    while waiting:
        yield waiting.popleft()
