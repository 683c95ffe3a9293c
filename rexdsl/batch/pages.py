"""A page on its way to being read."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from rexdsl.page.parse import MAX_PAGE_BYTES

TOO_LARGE = f"the page is larger than the limit of {MAX_PAGE_BYTES // 1_000_000} MB"


class PageInput(NamedTuple):
    """One page: held in `content`, waiting at `path`, failed with `error`, or else still to be fetched from `url`."""

    source: str
    entry: int | None = None  # its line or record in a file of many pages
    url: str | None = None
    path: str | None = None
    content: bytes | str | None = None
    coding: str = ""  # the HTTP Content-Encoding of `content`
    error: str | None = None
    domain: str | None = None  # set for a domain's own samples

    @property
    def needs_fetching(self) -> bool:
        return self.path is None and self.content is None and self.error is None

    @property
    def size(self) -> int:
        """What it holds in memory."""
        return len(self.content or "")


def is_url(text: str) -> bool:
    return text[:8].lower().startswith(("http://", "https://"))


def host_of(url: str) -> str | None:
    try:
        return urlsplit(url).hostname
    except ValueError:
        return None


def without_login(url: str) -> str:
    """An address fit for a record.

    >>> without_login("https://ann:secret@example.com/a@b")
    'https://example.com/a@b'
    """
    return re.sub(r"^(\w+://)[^/?#]*@", r"\1", url)
