"""CPU times that can be compared on a machine whose speed drifts."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

Page = TypeVar("Page")
PAGES_A_TURN = 10  # few enough to share the drift, and enough to warm the caches


def milliseconds(
    readers: Mapping[str, Callable[[Page], object]], pages: Sequence[Page], rounds: int
) -> dict[str, float]:
    """Each reader's mean time for a page. They take turns on a few pages; each turn's fastest round counts."""
    best: dict[str, dict[int, float]] = {name: {} for name in readers}
    for _ in range(rounds):
        for first in range(0, len(pages), PAGES_A_TURN):
            for name, read in readers.items():
                start = time.process_time()
                for page in pages[first : first + PAGES_A_TURN]:
                    read(page)
                seconds = time.process_time() - start
                best[name][first] = min(best[name].get(first, seconds), seconds)
    return {name: 1000 * sum(turns.values()) / len(pages) for name, turns in best.items()}
