"""Whatever a page, an archive or a spec holds, the answer is a record or a diagnostic."""

import gzip
import io
import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import rexdsl
from rexdsl import catalog
from rexdsl.batch.streams import read_pages

SPECS = catalog.all_specs()
SAMPLES = [page.read_bytes() for spec in SPECS.values() for page in sorted(spec.parent.glob("samples/*.html"))]
PAGE_PIECES = [
    *(b"<", b">", b"</", b'"', b"&#0;", b"&#xD800;", b"\0", b"\xff", b"<!--", b"</html>", b"<table>", b"<script>"),
    *(b"9" * 400, b"1e999", b"NaN", b"-", b",", b".", b"[", b"{", b"null", b"\\ud800", b"http://[", "²٣½".encode()),
    *(b' colspan="99999999"', b' itemscope itemprop="', b' style="font-size:.px"', b"<base href='//['>", b"<a:b>"),
]
SPEC_PIECES = [
    *(b"{", b"}", b'"', b"/", b"|", b"..", b"\n", b"\\", b"*", b"(", b"->", b"-1", b"9" * 400, b'""', b"\0", b"\xff"),
    *(b" use ", b" extends ", b" attribute ", b" list of ", b" in ", b" = 0 ", b"\npattern /(/\n", b"\nmax_length 0\n"),
]


@st.composite
def mutated(draw, originals, pieces):
    data = bytearray(originals[draw(st.integers(0, len(originals) - 1))])
    random = draw(st.randoms(use_true_random=True))  # Hypothesis would crowd the changes at the start
    for _ in range(draw(st.integers(1, 6))):
        start, other = random.randrange(len(data) + 1), random.randrange(len(data) + 1)
        piece = random.choice([b"", random.choice(pieces), random.randbytes(2), data[other : other + 80]])
        data[start : start + random.choice([0, 0, 1, 5, 60])] = piece
    return bytes(data)


@pytest.fixture(scope="module")
def any_domain():
    return rexdsl.load(*SPECS.values())


def assert_gives_records(extractor, page):
    records = extractor.extract(page, url="https://site.example/a")
    assert records
    for record in records:
        assert json.dumps(record.to_dict(), allow_nan=False, ensure_ascii=False).encode()


@given(st.binary(max_size=300) | st.lists(st.sampled_from(PAGE_PIECES)).map(b"".join))
def test_arbitrary_bytes_give_a_record(any_domain, page):
    assert_gives_records(any_domain, page)


@settings(max_examples=150)
@given(mutated(SAMPLES, PAGE_PIECES))
def test_a_mutated_page_gives_a_record(any_domain, page):
    assert_gives_records(any_domain, page)


@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(mutated([spec.read_bytes() for spec in SPECS.values()], SPEC_PIECES))
def test_a_mutated_spec_works_or_gives_a_diagnostic(spec):
    Path("mutant.rex").write_bytes(spec)
    try:
        extractor = rexdsl.load("mutant.rex")
    except rexdsl.RexError as error:
        assert ".rex" in str(error)
    else:
        assert_gives_records(extractor, SAMPLES[0])


@settings(max_examples=400)
@given(data=st.data())
def test_a_mutated_archive_gives_pages_or_errors(warc, data):
    archive = warc(("https://a.example/", "5\r\nHello\r\n0\r\n\r\n", {"Transfer-Encoding": "chunked"}))
    lines = b'{"url": "https://a.example/", "html": "<p>Hello"}\n' * 3
    originals = [archive, gzip.compress(archive), lines, gzip.compress(lines), lines.decode().encode("utf-16")]
    for page in read_pages("-", io.BytesIO(data.draw(mutated(originals, [b"\r\n", b":", b"-1", b"\xff", b" "])))):
        assert (page.content is None) != (page.error is None)
