"""What a batch run can be told."""

from collections.abc import Sequence
from dataclasses import dataclass

from rexdsl.batch.pages import host_of, is_url
from rexdsl.errors import UsageError
from rexdsl.records import PageKind

PAGE_SECONDS = 60.0  # real pages take well under one
MAX_PAGE_SECONDS = 86_400  # timers overflow on an endless limit
PER_HOST = 2


@dataclass(frozen=True, kw_only=True)
class Options:
    """How pages are read, and by what."""

    url: str | None = None  # the address of the one saved page
    kind: PageKind | None = None
    units: Sequence[str] = ()  # UNIT, or FIELD=UNIT
    workers: int | None = None  # None: one for each core, and none for a handful of pages
    scheduler: str | None = None
    page_seconds: float = PAGE_SECONDS
    per_host: int = PER_HOST

    def __post_init__(self) -> None:
        if self.url is not None and not (is_url(self.url) and host_of(self.url)):
            raise UsageError(f"the page's address must be a whole http or https URL, not {self.url!r}")
        if self.kind not in (None, "detail", "list"):
            raise UsageError(f"the kind is 'detail' or 'list', not {self.kind!r}")
        if self.workers is not None and self.workers < 1:
            raise UsageError(f"the number of workers must be at least 1, not {self.workers}")
        if self.workers and self.scheduler:
            raise UsageError("a cluster has its own workers: give a number of workers or a scheduler, not both")
        if not 0 < self.page_seconds <= MAX_PAGE_SECONDS:
            raise UsageError(f"the time limit must be above 0 and at most {MAX_PAGE_SECONDS} seconds")
        if self.per_host < 1:
            raise UsageError(f"the limit for each host must be at least 1, not {self.per_host}")
