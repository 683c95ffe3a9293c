"""Bytes or text to an lxml tree. Every quirk of the parser is handled here."""

from contextlib import suppress

import chardet
from lxml import etree

from rexdsl.errors import PageError

Element = etree._Element
Html = bytes | str | Element | etree._ElementTree

MAX_PAGE_BYTES = 50_000_000
MAX_TAGS = 1_000_000  # opening and closing; memory grows with these, not with bytes
MAX_DEPTH = 2048  # libxml2's own limit
# chardet mistakes windows-1252 for these more often than pages use them. Parts 1, 2 and 15 are often declared.
_RARE_ENCODINGS = ("johab", *(f"iso8859-{part}" for part in (3, 4, 5, 6, 7, 8, 9, 10, 13, 14, 16)))


def parse(html: Html) -> Element:
    """The root of the page's tree. A tree that is given is used as it is."""
    if isinstance(html, etree._ElementTree):
        return html.getroot()
    if isinstance(html, Element):
        return html
    if not isinstance(html, bytes | str):
        raise TypeError(f"a page is bytes, str or an lxml tree, not {type(html).__name__}")
    if len(html) > MAX_PAGE_BYTES:
        raise PageError(f"the page is larger than the limit of {MAX_PAGE_BYTES // 1_000_000} MB")
    # Handing libxml2 UTF-8 makes it ignore what the page declares, which is often wrong.
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True, collect_ids=False)
    data = _as_utf8(html).replace(b"\0", b"")
    if len(data) > 3 * MAX_TAGS and data.count(b"<") > MAX_TAGS:  # a tag has three bytes or more
        raise PageError(f"the page has more tags than the limit of {MAX_TAGS:,}")
    root: Element | None = None
    with suppress(etree.XMLSyntaxError):  # the log says why
        root = etree.fromstring(data, parser)
    if any(error.type == etree.ErrorTypes.ERR_NO_MEMORY for error in parser.error_log):
        raise PageError("there is not enough memory to parse the page")
    if any(error.type == etree.ErrorTypes.ERR_RESOURCE_LIMIT for error in parser.error_log):
        raise PageError(f"the page nests elements deeper than the limit of {MAX_DEPTH} levels")
    return etree.Element("html") if root is None else root


def _as_utf8(html: bytes | str) -> bytes:
    if isinstance(html, bytes):
        if html.startswith(b"\x1f\x8b"):
            raise PageError("not a web page but gzip data: decompress it first")
        detected = chardet.detect(
            html,
            max_bytes=max(len(html), 1),
            prefer_superset=True,
            encoding_era=chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_ISO,
            exclude_encodings=_RARE_ENCODINGS,
        )
        if detected["encoding"] is None:
            raise PageError(f"not a web page but {detected['mime_type'] or 'binary data'}")
        if detected["encoding"] == "utf-8":
            return html
        html = html.decode(detected["encoding"], "replace")
    return html.encode("utf-8", "replace")
