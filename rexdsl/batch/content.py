"""A page's bytes, unpacked and within the size limit."""

import gzip
import io
import re
import zlib
from pathlib import Path
from typing import Any

from rexdsl.batch.pages import TOO_LARGE, PageInput
from rexdsl.errors import PageError
from rexdsl.page.parse import MAX_PAGE_BYTES

GZIP_MAGIC = b"\x1f\x8b"
BLOCK_BYTES = 1 << 18  # asking for the whole limit at once would reserve that much for every page
_ADDRESS_LIST = re.compile(rb"(?:\xef\xbb\xbf)?\s*https?://[^\s<]+\s*(?:\n|$)")
_MANY_PAGES = re.compile(rb'WARC/\d|(?:\xef\xbb\xbf)?[\s\[]*\{\s*"')
_WEB_ARCHIVE = re.compile(rb"(?:[\w-]+:.*\n(?:[ \t].*\n)*)*?Content-Type: *multipart/related", re.IGNORECASE)
_HEAD_BYTES = 4096  # enough to tell what a file is


def content_of(page: PageInput) -> bytes | str:
    """Raises PageError if the page cannot be had whole."""
    if page.error is not None:
        raise PageError(page.error)
    if isinstance(page.content, str):
        return page.content
    data = decompress(_read_file(page.path) if page.path is not None else page.content or b"", page.coding)
    if _ADDRESS_LIST.match(data, 0, _HEAD_BYTES) and b"<" not in data:
        raise PageError("not a web page but a list of addresses; to fetch them, give the file to --list")
    if _MANY_PAGES.match(data, 0, _HEAD_BYTES):
        raise PageError("not one web page but WARC or JSON data; a file of many pages must end in .warc or .jsonl")
    return _html_part(data) if _WEB_ARCHIVE.match(data, 0, _HEAD_BYTES) else data


def read_limited(stream: Any) -> bytes:
    """All of a stream. Reading stops at the size limit, so a decompression bomb costs no more than a large page."""
    blocks, size = [], 0
    while block := stream.read(BLOCK_BYTES):
        if (size := size + len(block)) > MAX_PAGE_BYTES:
            raise PageError(TOO_LARGE)
        blocks.append(block)
    return b"".join(blocks)


def _read_file(path: str) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return read_limited(file)
    except OSError as error:
        raise PageError(f"cannot read the file: {error.strerror}") from error


def decompress(data: bytes, coding: str) -> bytes:
    # Gzip is known by its first bytes: files lose their suffix, and archives keep the header of a body they unpacked.
    if data.startswith(GZIP_MAGIC):
        try:
            return read_limited(gzip.GzipFile(fileobj=io.BytesIO(data)))
        except (OSError, EOFError, zlib.error) as error:
            raise PageError(f"the gzip data is cut short or damaged: {error}") from error
    if coding in ("", "identity", "gzip", "x-gzip"):
        return data
    import urllib3

    try:
        headers = {"content-encoding": coding}
        return read_limited(urllib3.HTTPResponse(io.BytesIO(data), headers, preload_content=False))
    except urllib3.exceptions.HTTPError as error:
        raise PageError(f"the page's {coding} data is damaged") from error


def _html_part(data: bytes) -> bytes:
    """The page in a file that a browser saved as MHTML."""
    import email

    for part in email.message_from_bytes(data).walk():
        if part.get_content_type() == "text/html" and isinstance(html := part.get_payload(decode=True), bytes):
            return html
    raise PageError("the MHTML file holds no web page")
