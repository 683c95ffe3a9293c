"""What a page gave."""

from functools import cached_property
from pathlib import Path
from typing import Any

import orjson

from rexdsl.batch.pages import PageInput, host_of, is_url
from rexdsl.records import Record

UNKNOWN_SITE = "(unknown)"
RecordData = dict[str, Any]


class BatchRecord(Record):
    """A record that also says where its page is in a file of many."""

    entry: int | None = None


class Result:
    """The records of one page, and the site that it counts for."""

    def __init__(self, lines: bytes, site: str) -> None:
        self.lines, self.site = lines, site

    @classmethod
    def of(cls, page: PageInput, lines: bytes) -> "Result":
        result = cls(lines, UNKNOWN_SITE)
        # The address that was asked for comes first, so that a site keeps its name on the night that it fails.
        addresses = (page.source if is_url(page.source) else None, page.url, result.records[0].get("url"))
        if host := next((host for address in addresses if address and (host := host_of(address))), None):
            result.site = host.removeprefix("www.")
        elif page.path:
            result.site = f"{Path(page.path).parent.name}/"
        result.site = result.site.encode(errors="replace").decode()
        return result

    @cached_property
    def records(self) -> list[RecordData]:
        return [orjson.loads(line) for line in self.lines.splitlines()]
