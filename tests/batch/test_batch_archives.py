import gzip
import io
import re
import zlib

import brotli
import pytest

from rexdsl import batch
from rexdsl.batch.streams import read_pages

URL = "https://homes.example/"


@pytest.mark.parametrize("packing", ["plain", "each record", "whole file"])
def test_an_archive_gives_its_pages_with_their_addresses(homes, save, warc, home, packing):
    data = warc((URL + "1", home(1)), (URL + "2", home(2)), gzip=packing == "each record")
    name = "a.warc" if packing == "plain" else "a.warc.gz"
    records = batch.extract(homes, save(name, gzip.compress(data) if packing == "whole file" else data))
    assert [(it.source, it.entry, it.url, it.fields["price"].value) for it in records] == [
        (name, 2, URL + "1", 200_001),
        (name, 3, URL + "2", 200_002),
    ]


def test_assets_and_redirects_are_skipped_but_a_refused_page_is_an_error(read, save, warc, home):
    data = warc(
        (URL + "a.png", b"\x89PNG", {"Content-Type": "image/png"}),
        (URL + "old", "moved", {"Location": "/1"}, "301 Moved Permanently"),
        (URL + "robots.txt", "none", {}, "404 Not Found"),
        (URL + "1", home(1)),
        (URL + "2", home(2), {}, "403 Forbidden"),
    )
    assert read(save("a.warc", data)) == [1, "HTTP 403 Forbidden"]


def chunked(data):
    return b"".join(b"%x\r\n%s\r\n" % (len(part), part) for part in (data[:90], data[90:], b""))


@pytest.mark.parametrize(
    ("headers", "encode"),
    [
        ({"Content-Encoding": "gzip"}, gzip.compress),
        ({"Content-Encoding": "deflate"}, zlib.compress),
        ({"Content-Encoding": "br"}, brotli.compress),
        ({"Transfer-Encoding": "chunked"}, chunked),
        ({"Transfer-Encoding": "Chunked", "Content-Encoding": "gzip"}, lambda data: chunked(gzip.compress(data))),
        ({"Transfer-Encoding": "chunked", "Content-Encoding": "gzip"}, bytes),  # unpacked by the crawler
    ],
)
def test_bodies_are_decoded_as_they_were_sent(read, save, warc, home, headers, encode):
    assert read(save("a.warc", warc((URL, encode(home(5).encode()), headers)))) == [5]


def test_a_page_that_the_crawler_cut_is_an_error(read, save, warc, home):
    marked = warc((URL, home())).replace(b"WARC-Type: response", b"WARC-Truncated: length\r\nWARC-Type: response")
    unmarked = warc((URL, chunked(home().encode())[:-30], {"Transfer-Encoding": "chunked"}))
    errors = read(save("a.warc", marked + unmarked))
    assert ["only a part" in error for error in errors] == [True, True]


@pytest.mark.parametrize("is_packed", [False, True])
def test_an_archive_cut_anywhere_keeps_its_whole_pages_and_reports_the_cut(warc, is_packed):
    bodies = [b"<p>one</p>", b"<p>two</p>"]
    data = warc(*((URL, body) for body in bodies), gzip=is_packed)
    starts = [found.start() for found in re.finditer(b"\x1f\x8b\x08\0\0\0" if is_packed else b"WARC/1", data)]
    ends = [*starts[1:], len(data)]
    for cut in range(1, len(data)):
        pages = list(read_pages("a.warc", io.BytesIO(data[:cut])))
        whole = [page.content for page in pages if not page.error]
        assert whole == bodies[: len(whole)]
        assert len(whole) >= sum(end <= cut for end in ends[1:])
        if not any(0 <= end - cut <= (0 if is_packed else len("\r\n\r\n")) for end in ends):
            assert pages and pages[-1].error, cut


@pytest.mark.parametrize(
    "content", [b"<html>no archive</html>", gzip.compress(b"WARC/1.0\r\nA: " + b"a" * 5_000_000)], ids=range(2)
)
def test_a_file_that_is_no_archive_is_an_error(read, save, content):
    [error] = read(save("a.warc.gz", content))
    assert "not a WARC" in error
