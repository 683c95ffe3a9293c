"""One page to its records, whatever goes wrong."""

import json
from collections.abc import Sequence
from typing import Any

from rexdsl.batch.content import content_of
from rexdsl.batch.escapes import printable_json
from rexdsl.batch.options import Options
from rexdsl.batch.pages import PageInput
from rexdsl.batch.units import Converter
from rexdsl.domain import BestDomain, Domain, Extractor
from rexdsl.errors import PageError
from rexdsl.language.ruleset import Ruleset
from rexdsl.records import Record


class Reader:
    """Gives each page's records as JSON Lines, the form in which they travel between processes."""

    def __init__(self, extractor: Extractor, options: Options) -> None:
        self.extractor, self.options = extractor, options
        self._converter = Converter(extractor.rulesets, options.units)
        self._named: dict[str | None, Extractor] = {None: extractor, extractor.name: extractor}

    def to_json(self) -> str:
        """What another process needs to rebuild the reader."""
        rulesets = [ruleset.model_dump(mode="json") for ruleset in self.extractor.rulesets]
        options = {"kind": self.options.kind, "units": [*self.options.units], "page_seconds": self.options.page_seconds}
        return json.dumps({"name": self.extractor.name, "rulesets": rulesets, "options": options})

    def fingerprint(self) -> str:
        """What must be the same for a run to go on from another."""
        rulesets = [ruleset.model_dump_json(exclude={"sources"}) for ruleset in self.extractor.rulesets]
        return repr((self.extractor.name, rulesets, self.options.kind, [*self.options.units], self.options.url))

    @classmethod
    def from_json(cls, text: str) -> "Reader":
        job = json.loads(text)
        rulesets = [Ruleset.model_validate(ruleset) for ruleset in job["rulesets"]]
        return cls(Domain(rulesets[0]) if job["name"] else BestDomain(rulesets), Options(**job["options"]))

    def read(self, page: PageInput) -> bytes:
        try:
            records = self._extractor_for(page).extract(content_of(page), url=page.url, kind=self.options.kind)
            for record in records:
                self._converter.convert(record)
            return _lines(page, records)
        except PageError as error:
            cause = str(error)
        except MemoryError:
            cause = "the page needs more memory than the limit set for this process"
        except Exception as error:
            cause = f"rexdsl failed on this page: {type(error).__name__}: {error}"
        return self.failure(page, cause)

    def failure(self, page: PageInput, cause: str) -> bytes:
        return _lines(
            page, [Record(domain=page.domain or self.extractor.name, kind="error", url=page.url, error=cause)]
        )

    def overtime(self, page: PageInput) -> bytes:
        return self.failure(page, f"the page took longer than the time limit of {self.options.page_seconds:g} s")

    def _extractor_for(self, page: PageInput) -> Extractor:
        if page.domain not in self._named:
            self._named[page.domain] = Domain(next(it for it in self.extractor.rulesets if it.name == page.domain))
        return self._named[page.domain]


def _lines(page: PageInput, records: Sequence[Record]) -> bytes:
    origin: dict[str, Any] = {"source": page.source} | ({"entry": page.entry} if page.entry else {})
    lines = (json.dumps(origin | record.to_dict(), ensure_ascii=False, separators=(",", ":")) for record in records)
    # A file name that is not UTF-8 holds surrogates, which strict JSON readers refuse even when escaped.
    return printable_json("\n".join(lines) + "\n").encode(errors="replace")
