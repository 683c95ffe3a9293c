"""The quirks of libxml2 and of saved pages, and the limits."""

import gzip

import lxml.html
import pytest
from lxml import etree

import rexdsl
from rexdsl.errors import PageError
from rexdsl.page import parse as parsing
from rexdsl.page.parse import MAX_DEPTH, parse
from rexdsl.page.view import Page

SENTENCE = "Apartamento à venda com três dormitórios, área útil de 82 m² e condomínio próximo à estação."
BOOK = """<html><head><title>Tide Pools</title><script>var a = 1;</script></head><body><!-- note -->
<h1>Tide Pools</h1><p hidden>Author: Nobody</p>
<p>Author: Nora <!-- x -->Vale</p><p>Publisher: Saltmarsh</p></body></html>"""


def runs(html):
    page = Page(parse(html))
    return page.runs[: page.body_end]


@pytest.mark.parametrize("declared", ["utf-8", "iso-8859-1", "shift_jis", "nonsense"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "windows-1252", "utf-16"])
def test_bytes_are_read_rightly_whatever_the_page_declares(declared, encoding):
    assert runs(f'<meta charset="{declared}"><p>{SENTENCE}</p>'.encode(encoding)) == [SENTENCE]


@pytest.mark.parametrize(
    ("encoding", "text"), [("iso-8859-1", "52 m², três"), ("iso-8859-2", "Łódź, śródmieście"), ("iso-8859-15", "90 €")]
)
def test_a_short_text_is_read_by_its_declared_encoding(encoding, text):
    assert runs(f'<meta charset="{encoding}"><p>{text}</p>'.encode(encoding)) == [text]


@pytest.mark.xfail(reason="chardet judges an undeclared single-byte encoding by the start of the page")
def test_an_accent_far_into_the_page_still_decides_the_encoding():
    assert runs(f"<script>{'var a = 1;' * 40_000}</script><p>{SENTENCE}</p>".encode("windows-1252")) == [SENTENCE]


def test_text_with_an_xml_declaration_is_read():
    assert runs(f'<?xml version="1.0" encoding="iso-8859-1"?><html><p>{SENTENCE}</p></html>') == [SENTENCE]


def test_what_follows_the_closing_html_tag_is_kept():
    assert runs("<html><body><p>first</p></body></html><p>second</p>") == ["first", "second"]


def test_nesting_past_255_levels_loses_nothing():
    assert runs(f"{'<div>' * 1500}deep{'</div>' * 1500}<p>after</p>") == ["deep", "after"]


def test_nesting_past_the_limit_is_an_error_and_not_a_silent_loss():
    with pytest.raises(PageError, match=f"deeper than the limit of {MAX_DEPTH}"):
        parse("<div>" * (MAX_DEPTH + 10) + "deep")


def test_a_page_past_the_size_limit_is_refused(monkeypatch):
    monkeypatch.setattr(parsing, "MAX_PAGE_BYTES", 1_000_000)
    with pytest.raises(PageError, match="larger than the limit of 1 MB"):
        parse(b" " * 1_000_001)


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n" + bytes(range(256)), gzip.compress(BOOK.encode(), mtime=0)], ids=["png", "gzip"]
)
def test_binary_data_is_an_error_record(data):
    [record] = rexdsl.load("books").extract(data)
    assert record.kind == "error"
    assert "not a web page" in record.error


@pytest.mark.parametrize("html", ["", b"", " \n", "<!-- nothing -->", "<!DOCTYPE html>"])
def test_an_empty_page_has_no_text(html):
    assert runs(html) == []


def test_nul_bytes_and_lone_surrogates_do_not_cut_the_page_short():
    assert runs("<p>a\0b</p><p>\ud800</p><p>last</p>")[::2] == ["ab", "last"]


def test_another_type_is_refused_by_name():
    with pytest.raises(TypeError, match="not int"):
        parse(5)


@pytest.mark.parametrize("make", [lxml.html.fromstring, etree.HTML, lambda html: etree.HTML(html).getroottree()])
def test_a_given_tree_gives_the_same_values_and_is_left_unchanged(make):
    tree = make(BOOK)
    before = etree.tostring(tree)
    [record] = rexdsl.load("books").extract(tree)
    assert etree.tostring(tree) == before
    assert {name: field.value for name, field in record.fields.items()} == {
        "title": "Tide Pools",
        "author": ["Nora Vale"],
        "publisher": "Saltmarsh",
    }


def test_a_given_element_is_read_without_its_surroundings():
    tree = etree.HTML("<p>before</p><div><p>inside</p></div>tail<p>after</p>")
    assert runs(tree.find(".//div")) == ["inside"]
