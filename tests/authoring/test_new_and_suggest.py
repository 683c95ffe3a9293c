"""`rexdsl new` and `rexdsl suggest`."""

from html import escape
from pathlib import Path

import pytest

import rexdsl

ROWS = {
    "table": "<table>{}</table>|<tr><td>{}</td><td>{}</td></tr>",
    "dl": "<dl>{}</dl>|<dt>{}</dt><dd>{}</dd>",
    "lines": "<ul>{}</ul>|<li>{}: {}</li>",
    "tiles": "<div>{}</div>|<div><span>{}</span><span>{}</span></div>",
}


def write_pages(site, layout, columns):
    frame, row = ROWS[layout].split("|")
    Path("pages", site).mkdir(parents=True, exist_ok=True)
    for number, values in enumerate(zip(*columns.values(), strict=True)):
        rows = "".join(row.format(escape(name), escape(value)) for name, value in zip(columns, values, strict=True))
        page = f"<html lang='en'><h1>Thing {number}</h1>{frame.format(rows)}<footer>Phone: 555 0100</footer>"
        Path("pages", site, f"{number}.html").write_text(page, encoding="utf-8")


def test_a_new_domain_passes_its_tests(empty_folder, run):
    assert run("new gadgets").status == 0
    assert run("test gadgets --examples 10") == (0, "gadgets: 20 checks passed, 0 failed\n", "")


@pytest.mark.parametrize(
    ("name", "cause"), [("boats", "exists already"), ("../up", "cannot name"), ("common", "share")]
)
def test_new_refuses_a_bad_name_and_writes_nothing(boats, run, name, cause):
    before = {path: path.read_bytes() for path in Path().rglob("*.*")}
    status, _, err = run(f"new {name}")
    assert status == 2
    assert cause in err
    assert {path: path.read_bytes() for path in Path().rglob("*.*")} == before


@pytest.mark.parametrize("layout", ROWS)
def test_a_spec_drafted_from_nothing_reads_the_pages(empty_folder, run, layout):
    write_pages("a", layout, {"Players": ["4", "2"], "Designer": ["Ida Berg", "Tom Oke"], "Box": ["2 kg", "900 g"]})
    draft = run("suggest pages --name games").out
    Path("games.rex").write_text(draft, encoding="utf-8")
    (record,) = rexdsl.load("games.rex").extract(Path("pages/a/1.html").read_bytes())
    fields = {name: it.value for name, it in record.fields.items()}
    assert (record.domain, fields) == ("games", {"title": "Thing 1", "players": 2, "designer": "Tom Oke", "box": 900})
    assert "phone" not in draft


@pytest.mark.parametrize(
    ("values", "type_"),
    [
        (["3", "12", "n/a"], "integer"),
        (["3", "4.5", "2"], "number"),
        (["$5", "$1,200.50", "$8"], "money"),
        (["45 min", "2 hours", "5 min"], "quantity in duration_units"),
        (["230 V", "110 V", "12 V"], "quantity in thing_units"),
        (["25 May 2024", "2023-01-09", "June 2020"], "date"),
        (["Yes", "No", "Yes"], "boolean"),
        (["https://example.com/a", "www.example.org", "https://example.com/b"], "url"),
        (["Easy", "Hard", "Easy", "easy", "Hard", "Easy"], "enum"),
        (["Red, Green", "Blue, Red, Pink", "Teal"], "list of text"),
        (["9780306406157", "0061474304", "9780452296664"], "text"),
        (["Ida Berg", "4", "Tom Oke"], "text"),
    ],
)
def test_the_type_is_inferred_from_the_values(empty_folder, run, values, type_):
    write_pages("a", "dl", {"Thing": values, "Other": ["x"] * len(values)})
    draft = run("suggest pages").out
    assert f"attribute thing: {type_} {{" in draft
    Path("draft.rex").write_text(draft, encoding="utf-8")
    assert "thing" in rexdsl.load("draft.rex").extract(Path("pages/a/0.html").read_bytes(), kind="detail")[0].fields


def test_only_uncovered_names_are_suggested_the_most_widespread_first(boats, run):
    write_pages("a", "table", {"Berths": ["4", "2"], "Masts": ["1", "2"], "Draught": ["1.4 m", "2 m"]})
    write_pages("b", "lines", {"No. of berths": ["6"], "Shipyard": ["Holm"], "DRAUGHT": ["5 ft"]})
    out = run("suggest pages -d boats").out
    assert out.startswith(
        '# 2 of 2 sites, 3 of 3 pages: "1.4 m", "2 m", "5 ft"\nattribute draught: quantity in lengths'
    )
    assert out.count("attribute ") == 2
    assert "masts" not in run("suggest pages -d boats --min-sites 2").out

    boats.write(boats.spec, boats.spec.read_text(encoding="utf-8") + out)
    assert rexdsl.load("boats").extract(Path("pages/b/0.html").read_bytes())[0].fields["draught"].unit == "ft"
    assert run("suggest pages -d boats").out == "# These pages have no name that is not covered.\n"


def test_page_text_cannot_write_rules_or_drive_the_terminal(empty_folder, run):
    columns = {'Size" } use x {': ["a\u2028use y"], "Rate*\\": ["\x9b2J red"], "Title": ["Dr"], "List": ["A"]}
    write_pages("a", "dl", columns)
    draft = run("suggest pages").out
    assert "\x9b" not in draft
    Path("draft.rex").write_text(draft, encoding="utf-8")
    assert set(rexdsl.load("draft.rex").rulesets[0].attributes) == {"title", "size_use_x", "rate", "title_2", "list"}


def test_an_unreadable_page_is_reported_and_the_others_still_count(empty_folder, run):
    write_pages("a", "dl", {"Players": ["4"], "Designer": ["Ida Berg"]})
    status, out, err = run("suggest pages gone.html")
    assert (status, "attribute players" in out) == (1, True)
    assert "gone.html: cannot read the file" in err
