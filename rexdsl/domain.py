"""The objects that programs hold."""

import gc
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rexdsl.engine.detectors import Detectors
from rexdsl.engine.extract import Trace, extract, extract_best
from rexdsl.errors import PageError, UsageError
from rexdsl.language.ruleset import Ruleset
from rexdsl.page.parse import Html, parse
from rexdsl.page.view import Page
from rexdsl.records import PageKind, Record


@contextmanager
def collector_paused() -> Iterator[None]:
    """A page's thousands of objects form no cycles, so collections that they set off would free none of them."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Extractor(ABC):
    """Reads pages. No page affects the next, so threads may share it."""

    name: str | None
    rulesets: list[Ruleset]

    @abstractmethod
    def _trace(self, page: Page, kind: PageKind | None) -> Trace: ...

    def trace(self, html: Html, *, url: str | None = None, kind: PageKind | None = None) -> Trace:
        """The records of a page with every candidate behind them. Raises PageError for an unreadable page."""
        if kind not in (None, "detail", "list"):
            raise UsageError(f"kind is 'detail', 'list' or None, not {kind!r}")
        return self._trace(Page(parse(html), url), kind)

    def extract(
        self, html: Html, *, url: str | None = None, kind: PageKind | None = None, source: str | None = None
    ) -> list[Record]:
        """The records of a page: at least one, of kind `error` if the page cannot be read."""
        try:
            with collector_paused():
                records = self.trace(html, url=url, kind=kind).records
        except PageError as error:
            records = [Record(domain=self.name, kind="error", url=url, error=str(error))]
        for record in records:
            record.source = source
        return records


class Domain(Extractor):
    """Extracts the entities of one domain."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.name, self.ruleset, self.rulesets = ruleset.name, ruleset, [ruleset]
        self.detectors = Detectors(ruleset)

    def _trace(self, page: Page, kind: PageKind | None) -> Trace:
        return extract(self.detectors, page, kind)


class BestDomain(Extractor):
    """Extracts each page by the domain that fits it best."""

    def __init__(self, rulesets: Sequence[Ruleset]) -> None:
        self.name, self.rulesets = None, list(rulesets)
        self.detectors = [Detectors(ruleset) for ruleset in rulesets]

    def _trace(self, page: Page, kind: PageKind | None) -> Trace:
        return extract_best(self.detectors, page, kind)
