"""What a run found, in all and site by site."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from rexdsl.batch.results import Result

SHOWN_ERRORS = 10
REPORT_FORMAT = 1


@dataclass
class Tally:
    """Counts of pages by kind (`detail`, `list`, `none`, `error`), of entities and of their filled fields."""

    pages: Counter[str] = field(default_factory=Counter)
    entities: Counter[str] = field(default_factory=Counter)  # by kind: `detail` or `item`
    filled: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))  # by kind, then field

    def add(self, result: Result) -> None:
        kind = result.records[0]["kind"]
        self.pages["list" if kind == "item" else kind] += 1
        if kind in ("detail", "item"):
            self.entities[kind] += len(result.records)
            self.filled[kind].update(name for record in result.records for name in record["fields"])

    def to_dict(self) -> dict[str, Any]:
        rates = {
            kind: {name: round(count / self.entities[kind], 4) for name, count in counts.items()}
            for kind, counts in self.filled.items()
        }
        return {"pages": self.pages, "entities": self.entities, "filled": self.filled, "fill_rates": rates}


@dataclass
class Summary:
    counts_hosts: bool = False  # only for a report: a crawl of the open web has about as many hosts as pages
    total: Tally = field(default_factory=Tally)
    domains: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    hosts: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    errors: list[str] = field(default_factory=list)  # the first few, each with its source
    falls: dict[str, list[str]] = field(default_factory=dict)  # by host, against an earlier report
    resumed: int = 0  # pages that an earlier run had done
    kept_output: bool = False  # every page failed, so the existing output was left as it was

    @property
    def pages(self) -> int:
        return self.total.pages.total()

    @property
    def failed(self) -> int:
        return self.total.pages["error"]

    def add(self, result: Result) -> None:
        first = result.records[0]
        self.total.add(result)
        if self.counts_hosts:
            self.hosts[result.site].add(result)
        if "domain" in first:
            self.domains[first["domain"]].add(result)
        if first["kind"] == "error" and len(self.errors) < SHOWN_ERRORS:
            entry = f", entry {first['entry']}" if "entry" in first else ""
            self.errors.append(f"{first['source']}{entry}: {first['error']}")

    def to_dict(self) -> dict[str, Any]:
        """The report."""
        hosts = {host: self.hosts[host].to_dict() for host in sorted(self.hosts)}
        return {"format": REPORT_FORMAT, "falls": self.falls, "total": self.total.to_dict(), "hosts": hosts}
