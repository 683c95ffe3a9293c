import csv
import io
import json
import os
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import rexdsl
from rexdsl import RexError, batch
from rexdsl.batch import extras

SPEC = """domain posts
base attribute position: text { label "position" }
base attribute staff: integer { label "staff" }
base attribute tools: list of text { label "tools" }
base attribute remote: boolean { label "remote" }
base attribute offset: number { label "offset" }
"""


def post(position="Cook", staff="4"):
    facts = {"Position": position, "Staff": staff, "Tools": "Knife, Pan", "Remote": "yes", "Offset": "-2.5"}
    rows = "".join(f"<tr><th>{name}</th><td>{value}</td></tr>" for name, value in facts.items())
    return f'<html lang="en"><body><h1>A post</h1><table>{rows}</table></body></html>'


def rows(path):
    with Path(path).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_csv_has_flat_columns_and_keeps_failures(homes, save, home):
    batch.run(homes, [save("a.html", home()), "missing.html"], "out.csv")
    good, bad = rows("out.csv")
    wanted = {"kind": "detail", "price": "200001", "price_currency": "GBP", "area": "84", "area_unit": "m2"}
    assert wanted.items() <= good.items()
    assert {"name": "Bedrooms", "value": "3"} in json.loads(good["pairs"])
    assert (bad["kind"], bad["price"]) == ("error", "")
    assert "No such file" in bad["error"]


def test_parquet_has_the_specs_types_whatever_the_pages_hold(homes, save, home):
    batch.run(homes, save("a.html", home()), "full.parquet")
    batch.run(homes, "missing.html", "bare.parquet")
    batch.run(homes, "missing.html", "bare.csv")
    table = pq.read_table("full.parquet")
    assert table.schema == pq.read_schema("bare.parquet")
    assert table.column_names == list(rows("bare.csv")[0])
    assert [table[name].type for name in ("bedrooms", "price", "deal")] == [pa.int64(), pa.float64(), pa.string()]
    assert {"bedrooms": 3, "price": 200_001.0, "area_unit": "m2"}.items() <= table.to_pylist()[0].items()


def test_lists_booleans_and_a_field_named_like_a_column(save):
    posts = rexdsl.load(save("posts.rex", SPEC))
    for name in ("out.csv", "out.parquet"):
        batch.run(posts, save("a.html", post()), name)
    wanted = {"position": None, "field_position": "Cook", "tools": ["Knife", "Pan"], "remote": True, "offset": -2.5}
    assert wanted.items() <= pq.read_table("out.parquet").to_pylist()[0].items()
    assert {"tools": '["Knife","Pan"]', "remote": "true", "offset": "-2.5"}.items() <= rows("out.csv")[0].items()


def test_domains_that_type_a_name_differently_share_a_text_column(save):
    other = save("other.rex", 'domain other\nbase attribute staff: text { label "crew" }')
    batch.run(rexdsl.load(save("posts.rex", SPEC), other), save("a.html", post()), "out.parquet")
    assert pq.read_table("out.parquet")["staff"].to_pylist() == ["4"]


def test_an_integer_too_large_for_parquet_is_kept_in_the_note(save):
    from rexdsl.batch.parquet import write_parquet
    from rexdsl.batch.results import Result

    line = json.dumps({"source": "a", "kind": "detail", "fields": {"staff": {"value": 2**63}}, "pairs": []})
    with Path("out.parquet").open("wb") as file:
        write_parquet([Result(line.encode(), "")], file, rexdsl.load(save("posts.rex", SPEC)).rulesets)
    [row] = pq.read_table("out.parquet").to_pylist()
    assert row["staff"] is None and str(2**63) in row["note"]


@pytest.mark.parametrize("start", ["+", "@"])
def test_text_that_starts_like_a_formula_stays_text_in_csv(homes, save, home, start):
    name = save("=a.html", home(title=f"{start}SUM(A1:A9) flat for sale"))
    batch.run(homes, name, "out.csv")
    [row] = rows("out.csv")
    assert (row["source"], row["title"]) == ("'=a.html", f"'{start}SUM(A1:A9) flat for sale")


@pytest.mark.parametrize("format", ["jsonl", "csv"])
def test_control_characters_are_escaped(homes, save, home, format):
    name = save("\x1b[2J\x9b\u202e.html", home())
    batch.run(homes, name, output := io.BytesIO(), format=format)
    text = output.getvalue().decode()
    assert r"\u001b[2J\u009b\u202e.html" in text
    assert not {"\x1b", "\x9b", "\u202e"} & set(text)


@pytest.mark.parametrize(
    ("area", "units", "wanted"),
    [
        ("1,400 sqft", ["m2"], (130.064256, None, "m2")),
        ("84 m²", ["m2"], (84, None, "m2")),
        ("84 m²", ["area=sqft", "m2"], (904.168475, None, "sqft")),
        ("1,000 - 2,000 sqft", ["m2"], (92.90304, 185.80608, "m2")),
        ("1,400 sqft", ["lot_area=m2"], (1400, None, "sqft")),
    ],
)
def test_quantities_convert_to_one_unit(homes, save, home, area, units, wanted):
    [record] = batch.extract(homes, save("a.html", home(area=area)), batch.Options(units=units))
    field = record.fields["area"]
    assert (field.value, field.max, field.unit) == wanted
    assert field.raw == area


@pytest.mark.parametrize("unit", ["furlong", "price=m2"])
def test_an_unknown_unit_is_refused_with_the_choices(read, unit):
    with pytest.raises(RexError, match=r"area \(m2, sqft"):
        read("a.html", units=[unit])


@pytest.mark.parametrize(
    ("output", "cause"),
    [("out.xlsx", "cannot tell the format"), ("no/out.csv", "no folder"), ("pages", "is a folder")],
)
def test_a_bad_output_is_refused(homes, crawl, output, cause):
    with pytest.raises(RexError, match=cause):
        batch.run(homes, crawl(1), output)


def test_a_missing_extra_is_named(homes, crawl, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda _: None)
    with pytest.raises(RexError, match=r"\[parquet\] extra"):
        batch.run(homes, crawl(1), "out.parquet")


@pytest.mark.parametrize("given", ["pages/crawl.jsonl", "pages", "pages/*", "link.jsonl", batch.InputList("list.txt")])
@pytest.mark.parametrize("role", ["output", "report"])
def test_an_output_never_overwrites_an_input(homes, save, home, given, role):
    path = Path(save("pages/crawl.jsonl", line := json.dumps({"html": home()})))
    os.link(path, "link.jsonl")
    save("list.txt", str(path))
    with pytest.raises(RexError, match="also an input"):
        batch.run(homes, given, **{"output": "out.jsonl"} | {role: path})
    assert path.read_text() == line


def test_an_output_never_overwrites_the_spec(save):
    with pytest.raises(RexError, match="also an input"):
        batch.run(rexdsl.load(save("posts.rex", SPEC)), save("a.html", post()), "posts.rex", format="csv")


def test_an_output_inside_the_input_folder_is_not_read_back(homes, crawl):
    crawl(2)
    assert [batch.run(homes, "pages", "pages/out.jsonl").pages for _ in range(2)] == [2, 2]
    assert sorted(path.name for path in Path("pages").iterdir()) == ["000.html", "001.html", "out.jsonl"]


def test_a_run_in_which_every_page_fails_keeps_the_output_and_the_report(homes, save):
    summary = batch.run(homes, "mistyped", save("out.csv", "precious"), report=save("report.json", "precious"))
    assert summary.kept_output
    assert {path.name: path.read_text() for path in Path().iterdir()} == {
        "out.csv": "precious",
        "report.json": "precious",
    }


def test_a_replaced_output_keeps_its_permissions_and_its_link(homes, crawl, save):
    (real := Path(save("real.jsonl", "old"))).chmod(0o600)
    Path("out.jsonl").symlink_to(real)
    batch.run(homes, crawl(1), "out.jsonl")
    assert json.loads(real.read_text())["kind"] == "detail"
    assert real.stat().st_mode & 0o777 == 0o600
