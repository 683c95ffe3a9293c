import gzip
import json
import os
import unicodedata
from email.message import EmailMessage
from pathlib import Path

import pytest

import rexdsl
from rexdsl import RexError, batch


def sources(homes, *inputs):
    return [record.source for record in batch.extract(homes, inputs)]


def test_files_keep_their_order_and_the_name_they_were_given(homes, crawl):
    crawl(3)
    given = ["./pages/002.html", "pages//000.html", "pages/002.html"]
    assert sources(homes, *given) == given


def test_gzip_is_known_by_content_not_by_name(read, save, home):
    packed = gzip.compress(home(1).encode())
    assert read(save("a.html.gz", packed), save("b.html", packed), save("c.html.gz", home(2))) == [1, 1, 2]


def test_a_cut_gzip_is_an_error_and_not_half_a_page(read, save, home):
    [error] = read(save("a.html.gz", gzip.compress(home().encode())[:-12]))
    assert "cut short" in error


@pytest.fixture
def saved_by_a_browser(save, home):
    for name in ("b.html", "a.htm", "sub/show.php?photo=1.jpg", "sub/no-suffix", "b_used/c.html", "z_files/d.html"):
        save(f"saved/{name}", home())
    for name in ("b_files/frame.html", "a-Dateien/f.html", "logo.PNG", "s.css?v=2", ".DS_Store", "b.yaml", ".git/x"):
        save(f"saved/{name}", home())


@pytest.mark.parametrize("given", ["saved", "saved/*", "saved/**"])
def test_a_folder_gives_its_pages_without_their_assets(homes, saved_by_a_browser, given):
    names = ["a.htm", "b.html", "b_used/c.html", "sub/no-suffix", "sub/show.php?photo=1.jpg", "z_files/d.html"]
    assert sources(homes, given) == [f"saved/{name}" for name in names]


def test_a_glob_spans_folders(homes, saved_by_a_browser):
    assert sources(homes, "**/*.html") == ["saved/b.html", "saved/b_used/c.html", "saved/z_files/d.html"]


def test_a_file_named_like_a_glob_is_that_file(read, save, home):
    save("a1.html", home(2))
    assert read(save("a[1].html", home(1))) == [1]


def test_a_link_that_leads_back_up_is_not_walked_again(read, crawl):
    crawl(2)
    Path("pages/loop").symlink_to(Path("pages").resolve())
    assert read("pages") == [0, 1]


def test_a_file_name_that_is_not_utf8_is_read(read, save, home):
    save(os.fsdecode(b"pages/caf\xe9.html"), home(4))
    assert read("pages") == [4]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("missing.html", "No such file"),
        ("missing.warc.gz", "No such file"),
        ("", "cannot read"),
        ("empty", "holds no web page"),
        ("*.nothing", "no file matches"),
        ("blank.jsonl", "holds no web page"),
        ("ftp://files.example/a", "must start with http"),
        ("addresses.txt", "--list"),
        ("crawl.dat", "must end in .warc or .jsonl"),
        ("a.pdf", "application/pdf"),
        ("picture.html", "image/png"),
    ],
)
def test_an_input_without_a_page_gives_a_record_that_says_why(read, save, given, cause):
    Path("empty").mkdir()
    save("blank.jsonl", "\n")
    save("addresses.txt", "https://homes.example/1\r\nhttps://homes.example/2\r\n")
    save("crawl.dat", '{"html": "<p>3 bedrooms"}')
    save("a.pdf", b"%PDF-1.4\n%\xe2\xe3\n1 0 obj")
    save("picture.html", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    [error] = read(given)
    assert cause in error


def test_a_page_saved_as_mhtml_is_read(homes, save, home):
    message = EmailMessage()
    message["Subject"] = "Flat"
    message.add_related(home(title="Café flat for sale"), subtype="html", cte="quoted-printable")
    [record] = batch.extract(homes, save("a.mhtml", bytes(message)))
    assert (record.fields["title"].value, record.fields["area"].unit) == ("Café flat for sale", "m2")


def test_json_lines_give_each_page_its_address_and_line(homes, save, home):
    lines = [json.dumps({"url": "https://homes.example/1", "html": home()}), "", json.dumps({"html": home()})]
    records = batch.extract(homes, save("crawl.jsonl", "\n".join(lines)))
    assert [(it.source, it.entry, it.url, it.kind) for it in records] == [
        ("crawl.jsonl", 1, "https://homes.example/1", "detail"),
        ("crawl.jsonl", 3, None, "detail"),
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"html": "<p', "not JSON"),
        (b"[1]", 'no "html"'),
        (b'{"url": "https://homes.example/1"}', 'no "html"'),
        (b'{"html": "caf\xe9"}', "not UTF-8"),
        (b'{"a":' * 100_000, "not JSON"),
    ],
    ids=range(5),
)
def test_a_bad_json_line_costs_only_itself(read, save, home, line, cause):
    good = json.dumps({"html": home(1) + "\ud800"}).encode()
    first, error, last = read(save("crawl.jsonl", b"\n".join([good, line, good])))
    assert (first, last) == (1, 1)
    assert "line 2" in error and cause in error


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_lists_and_json_lines_may_be_saved_on_windows(read, save, home, encoding):
    save("crawl.jsonl", (json.dumps({"html": home(7)}, ensure_ascii=False) + "\r\n").encode(encoding))
    save("café.html", home(8))
    save("list.txt", '# tonight\r\ncrawl.jsonl\r\n\r\n "café.html"\t\r\n'.encode(encoding))
    assert read(batch.InputList("list.txt")) == [7, 8]


def test_a_json_array_with_a_page_on_each_line_is_read(read, save, home):
    assert read(save("a.json", "[\n" + ",\n".join(json.dumps({"html": home(n)}) for n in (1, 2)) + "\n]")) == [1, 2]


def test_cut_gzipped_json_lines_keep_their_whole_lines(read, save, home):
    packed = gzip.compress("".join(json.dumps({"html": home(n)}) + "\n" for n in range(6)).encode(), 0)
    *pages, error = read(save("crawl.jsonl.gz", packed[:-100]))
    assert pages == [0, 1, 2, 3, 4]
    assert "cut short" in error


def test_a_missing_list_is_bad_usage(read):
    with pytest.raises(RexError, match="cannot read the list"):
        read(batch.InputList("missing.txt"))


SAVED_AS = {
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "tabs": lambda text: text.replace("\n", "\n\t").replace("  ", "\t").encode(),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
}
PAGE = """<html lang="pt"><body><h1>Apartamento à venda em São João, com varanda e área de serviço</h1>
<ul>\n<li>Preço: R$ 350.000</li>\n<li>Área útil: 52,5 m²</li>\n<li>Dormitórios: 3</li>\n</ul></body></html>"""
SPEC = """domain casas "Imóveis à venda, com preço e área"
use common: title, area_units
base attribute area: quantity in area_units {\n  label pt "área útil"\n}
base attribute rooms: integer {\n  label pt "dormitórios"\n}
"""


@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_pages_and_specs_give_the_same_records_however_they_were_saved(save, saved_as):
    def records(folder, encode):
        extractor = rexdsl.load(save(f"{folder}/casas.rex", encode(SPEC)))
        found = batch.extract(extractor, save(f"{folder}/a.html", encode(PAGE)))
        return [record.model_dump(exclude={"source"}) for record in found]

    clean = records("clean", str.encode)
    assert clean[0]["fields"]["area"]["value"] == 52.5
    assert records("other", SAVED_AS[saved_as]) == clean
