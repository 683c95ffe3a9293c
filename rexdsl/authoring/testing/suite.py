"""All the checks of one spec, in the order in which they run."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from hypothesis.strategies import SearchStrategy

from rexdsl.authoring import strategies
from rexdsl.authoring.labels import Expected
from rexdsl.authoring.testing.backtracking import slow_patterns
from rexdsl.authoring.testing.failures import Failure, blame, save_page
from rexdsl.authoring.testing.properties import RoundTrips, Vocabulary
from rexdsl.authoring.testing.samples import find_samples
from rexdsl.authoring.testing.search import Search
from rexdsl.authoring.verdicts import Verdict
from rexdsl.build import example_page, failed_examples
from rexdsl.domain import Domain
from rexdsl.errors import UsageError
from rexdsl.language.compiler import compile_spec

EXAMPLES = 50  # pages for each property
EDIT_MIXES = 5  # for each sample, besides every edit on its own
FAILURES = Path(".rexdsl-failures")
MAX_SAVED_PAGES = 10  # for each check


@dataclass(frozen=True)
class Check:
    name: str
    find: Callable[[], Iterable[Failure]]


class Suite:
    """Raises SpecError if the spec does not compile."""

    def __init__(self, spec: Path, *, seed: int = 0, examples: int = EXAMPLES, failures: Path = FAILURES) -> None:
        if spec.suffix == ".json":
            raise UsageError(f"{spec} is a compiled ruleset; give the .rex file that it was made from")
        self.domain = Domain(compile_spec(spec))
        self.name = self.domain.ruleset.name
        self.samples = find_samples(spec, self.name)
        self._search, self._failures = Search(seed, examples), failures

    @cached_property
    def slow_patterns(self) -> list[Failure]:
        """While there are any, no other check can be trusted to end."""
        return list(slow_patterns(self.domain.ruleset))

    def checks(self) -> list[Check]:
        domain, vocabulary = self.domain, Vocabulary(self.domain)
        mixes = replace(self._search, examples=EDIT_MIXES)
        trips, detail_pages = RoundTrips(domain, self._search), strategies.detail_pages
        pages: dict[str, Callable[[Domain], SearchStrategy[strategies.Page]]] = {
            **{f"layout {it}": partial(detail_pages, layout=it, distractors=()) for it in strategies.LAYOUTS},
            "layout cards": strategies.list_pages,
            **{f"distractor {it}": partial(detail_pages, distractors=[it]) for it in strategies.DISTRACTORS},
            "all distractors": detail_pages,
        }
        return [
            Check("patterns", lambda: self.slow_patterns),
            Check("examples", self._examples),
            *(Check(f"sample {it.name}", partial(it.check, domain)) for it in self.samples),
            *(Check(f"edits {it.name}", partial(it.check_edits, domain, mixes)) for it in self.samples),
            Check("labels", vocabulary.labels),
            Check("values", vocabulary.values),
            Check("kind", vocabulary.kind),
            *(Check(name, partial(trips.check, name, make)) for name, make in pages.items()),
        ]

    def update(self) -> list[str]:
        """Rewrite the samples' records that no longer hold, and give the differences."""
        return [] if self.slow_patterns else list(filter(None, (it.update(self.domain) for it in self.samples)))

    def run(self, check: Check) -> list[Failure]:
        """The failures of a check, with the made-up pages among them saved."""
        stem = re.sub(r"\W+", "-", check.name)
        failures = list(check.find())
        for number, failure in enumerate(failures[:MAX_SAVED_PAGES]):
            if failure.html is not None:
                page = save_page(failure, self._failures / self.name, f"{stem}-{number + 1}")
                failures[number] = replace(failure, page=page)
        return failures

    def _examples(self) -> Iterator[Failure]:
        for attribute, example, got in failed_examples(self.domain.ruleset):
            wanted = None if example.value is None else f"{example.value!r} {example.qualifier or ''}".strip()
            verdict = Verdict("fields", attribute.name, wanted, None if got is None else str(Expected.of(got)), False)
            html = example_page(example)
            failure = blame(self.domain.trace(html, kind="detail"), verdict)
            why = f"{failure.why}; see {failure.where}"
            yield replace(failure, where=self.domain.ruleset.where(example.place), why=why, html=html, kind="detail")
