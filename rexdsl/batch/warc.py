"""The pages of a web archive."""

import io
import re
from collections.abc import Iterator
from typing import Any

from warcio.archiveiterator import WARCIterator
from warcio.bufferedreaders import ChunkedDataException, ChunkedDataReader
from warcio.exceptions import ArchiveLoadFailed
from warcio.statusandheaders import StatusAndHeadersParser

from rexdsl.batch.content import BLOCK_BYTES, read_limited
from rexdsl.batch.folders import is_asset
from rexdsl.batch.pages import TOO_LARGE, PageInput, is_url, without_login
from rexdsl.batch.streams import Unpacked
from rexdsl.errors import PageError

MAX_HEADER_BYTES = 1 << 20
_HTTP_HEADERS = StatusAndHeadersParser([], verify=False)


class _Rationed:
    """warcio reads a header line of any length; this ends the stream before one fills the memory."""

    def __init__(self, stream: Unpacked) -> None:
        self.stream, self.allowance = stream, MAX_HEADER_BYTES

    def read(self, size: int) -> bytes:
        if self.allowance <= 0:
            raise ArchiveLoadFailed("endless header")
        data = self.stream.read(size) or b""
        self.allowance -= len(data)
        return data


def read_warc(source: str, stream: Unpacked) -> Iterator[PageInput]:
    """Each HTML response, then an error if the archive does not end where it should."""
    rationed = _Rationed(stream)
    whole, fault, url = 0, None, None
    try:
        # Left to parse HTTP headers, warcio takes a cut among them for the end of the archive.
        for record in WARCIterator(rationed, no_record_parse=True):
            if not (record.rec_headers.get_header("Content-Length") or "").isdecimal():
                fault = "the archive is cut short or damaged"
                break
            rationed.allowance = record.length + MAX_HEADER_BYTES
            page = _page(PageInput(source, whole + 1), record)
            while record.raw_stream.read(BLOCK_BYTES):
                pass
            if record.raw_stream.tell() < record.length:
                fault, url = "the archive is cut short", page and page.url
                break
            whole += 1
            if page:
                yield page
    except ArchiveLoadFailed:
        fault = "the archive is cut short or damaged"
    if not whole and not url:
        fault = "not a WARC file, or one cut short"
    if fault := stream.fault or fault:
        yield PageInput(source, whole + 1, url or None, error=f"{fault}; {whole} whole records were read")


def _page(page: PageInput, record: Any) -> PageInput | None:
    """None for what is no page: requests, metadata, redirects and assets."""
    url = record.rec_headers.get_header("WARC-Target-URI") or ""
    if record.rec_type not in ("response", "resource") or not record.length:
        return None
    page = page._replace(url=without_login(url) if is_url(url) else None)
    if record.rec_type == "resource":
        page_or_none = _with_body(page, record.raw_stream, None) if "html" in (record.content_type or "") else None
    else:
        page_or_none = _response(page, record.raw_stream) if page.url else None
    if page_or_none and (reason := record.rec_headers.get_header("WARC-Truncated")):
        return page._replace(error=f"the crawler saved only a part of the page (WARC-Truncated: {reason})")
    return page_or_none


def _response(page: PageInput, block: Any) -> PageInput | None:
    head = io.BytesIO()
    while (line := block.readline(MAX_HEADER_BYTES)).strip() and head.tell() < MAX_HEADER_BYTES:
        head.write(line)
    headers = _HTTP_HEADERS.parse(io.BytesIO(head.getvalue() + b"\r\n"))
    status, media_type = headers.get_statuscode(), (headers.get_header("Content-Type") or "").lower()
    if status.startswith(("1", "3")):
        return None
    if not status.startswith("2"):
        return None if is_asset(page.url or "") else page._replace(error=f"HTTP {headers.statusline}")
    is_page = "html" in media_type if media_type else not is_asset(page.url or "")
    return _with_body(page, block, headers) if is_page else None


def _with_body(page: PageInput, block: Any, headers: Any) -> PageInput:
    try:
        body = read_limited(block)
    except PageError:
        return page._replace(error=TOO_LARGE)
    if headers is None:
        return page._replace(content=body)
    if "chunked" in (headers.get_header("Transfer-Encoding") or "").lower():
        try:
            body = ChunkedDataReader(io.BytesIO(body), raise_exceptions=_starts_with_chunk(body)).read()
        except ChunkedDataException:
            return page._replace(error="the crawler saved only a part of the page")
    return page._replace(content=body, coding=(headers.get_header("Content-Encoding") or "").strip().lower())


def _starts_with_chunk(body: bytes) -> bool:
    """Some crawlers join the chunks and keep the header."""
    return re.match(rb"[0-9a-fA-F]+(;.*)?\r\n", body) is not None
