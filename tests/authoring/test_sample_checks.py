"""`rexdsl test` on the samples beside a spec."""

import gzip
from pathlib import Path

import pytest
import yaml

import rexdsl
from rexdsl.authoring.testing.edits import Edit, edited
from rexdsl.page.parse import parse


@pytest.mark.parametrize(
    ("old", "new", "report"),
    [
        ("berths: 4", "berths: 5", "Wrong: berths: wanted 5, got 4"),
        ("  berths: 4\n", "", "Noisy: berths: wanted nothing, got 4"),
        ("berths: 4", "berths: 4\n  cabins: 40", "Missing: cabins: wanted 40, got nothing"),
        ("unit: m", "unit: ft", "Wrong: length: wanted 9.5 ft, got 9.5 m"),
        ("{value: 41500, currency: EUR}", "41500", "Wrong: price: wanted 41500, got 41500 EUR"),
        ("berths: 4", "berths: 4\n  masts: 2", "the spec has no such attribute"),
        ("fields:", "pairs: [[Berths, 5]]\nfields:", "Wrong: pair 'Berths': wanted '5', got '4'"),
    ],
)
def test_a_sample_that_differs_from_its_record_fails(boats, run, old, new, report):
    boats.edit(boats.record, old, new)
    status, out, _ = run("test -k sample")
    assert status == 1
    assert report in out
    assert f"page: {boats.page}" in out


def test_a_missing_field_points_at_the_rule_that_dropped_it(boats, run):
    boats.edit(boats.record, "berths: 4", "berths: 4\n  cabins: 40")
    out = run("test -k sample").out
    assert f"{boats.place_of('attribute cabins')}: Missing" in out
    assert "'40' was dropped: it is out of range" in out


def test_update_rewrites_the_record_and_shows_the_difference(boats, run):
    boats.edit(boats.record, "kind: detail", "kind: detail\nurl: https://example.com/heron")
    boats.edit(boats.page, "<td>4</td>", "<td>6</td>")
    status, out, _ = run("test -k sample --update")
    assert status == 0
    assert "-  berths: 4\n+  berths: 6\n" in out
    record = yaml.safe_load(boats.record.read_text(encoding="utf-8"))
    assert (record["url"], record["fields"]["berths"], "pairs" in record) == ("https://example.com/heron", 6, False)


def test_update_leaves_a_record_that_holds_as_it_was_written(boats, run):
    boats.edit(boats.record, "kind: detail", "# checked against the page\nkind: detail")
    before = boats.record.read_bytes()
    assert run("test -k sample --update").status == 0
    assert boats.record.read_bytes() == before


def test_a_page_without_a_record_fails_until_update_writes_one(boats, run):
    boats.page.with_name("fleet.html.gz").write_bytes(gzip.compress(boats.list_page(8).encode()))
    assert "Unlabelled: this page has no fleet.yaml" in run("test -k sample").out
    assert run("test -k sample --update").status == 0
    record = yaml.safe_load(boats.page.with_name("fleet.yaml").read_text(encoding="utf-8"))
    assert (record["kind"], len(record["items"]), record["items"][2]["fields"]["berths"]) == ("list", 8, 3)


@pytest.mark.parametrize("builder", ["no", "0123", "1.10", "12:30", "2010-05-25"])
def test_text_that_yaml_would_take_for_another_type_stays_text(boats, run, builder):
    boats.edit(boats.page, "Holm Yard", builder)
    boats.edit(boats.record, "Holm Yard", builder)
    assert run("test -k sample").status == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_record_is_read_however_it_was_saved(boats, run, encoding):
    boats.edit(boats.page, "Holm Yard", "Chantier Bénéteau à Saint-Gilles")
    text = boats.record.read_text(encoding="utf-8").replace("Holm Yard", "Chantier Bénéteau à Saint-Gilles")
    boats.record.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert run("test -k sample").status == 0


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("fields:", "feilds:", "unknown key 'feilds'; did you mean 'fields'?"),
        ("berths: 4", "berths: 4\n  berths: 5", "heron.yaml:6: not valid YAML: 'berths' is given twice"),
        ("berths: 4", "berths: 4,000", "berths: '4,000' is not a number"),
        ("berths: 4", "launched: 01/02/2024", "launched: '01/02/2024' is not an ISO date"),
        ("  berths", "\tberths", "heron.yaml:5: not valid YAML"),
        ("kind: detail", "kind: boat", "kind: Input should be 'detail', 'list' or 'none'"),
        ("kind: detail", "kind: none", "only kind detail has fields"),
        ("kind: detail", "kind: detail\npage: gone.html", "gone.html does not exist"),
        ("title: Grey Heron", "title: !!python/object/apply:os.getcwd []", "not valid YAML"),
    ],
)
def test_a_faulty_record_is_refused_with_its_cause(boats, run, old, new, cause):
    boats.edit(boats.record, old, new)
    status, _, err = run("test -k sample")
    assert status == 2
    assert cause in err


def test_specs_that_share_a_folder_test_only_their_own_samples(boats, run):
    boats.write(boats.page.with_name("other.html"), "<p>Not a boat</p>")
    boats.write(boats.page.with_name("other.yaml"), "domain: cars\nfields: {doors: 3}")
    assert run("test -k sample").out == "boats: 1 checks passed, 0 failed\n"


def test_a_spec_that_depends_on_the_case_of_a_label_fails_the_edits(boats, run):
    boats.edit(boats.spec, '"shipyard"', '"shipyard"\n}\nattribute keel: boolean {\npattern /Draught/ -> true')
    boats.edit(boats.page, "<h1>Grey Heron</h1>", "<h1>Grey Heron</h1><p>Draught</p>")
    status, out, _ = run("test -k edits")
    assert status == 1
    assert "keel: wanted True, got nothing, with labels in capitals" in out
    assert "DRAUGHT" in Path(".rexdsl-failures/boats/edits-heron-1.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("edit", "trace"),
    [
        (Edit("wrappers", "td"), "<td><span>4</span></td>"),
        (Edit("wrappers", "body"), "<body><div>"),
        (Edit("whitespace"), "Holm \n  Yard"),
        (Edit("case"), "<th>BERTHS</th>"),
        (Edit("attribute order"), 'id="facts" class="facts"'),
    ],
)
def test_each_edit_changes_the_markup_and_not_the_fields(boats, edit, trace):
    original = boats.page.read_text(encoding="utf-8")
    html = edited(parse(original), [edit], {"Berths"})
    assert trace in html
    before, after = (rexdsl.load("boats").extract(it)[0].fields for it in (original, html))
    assert {name: it.value for name, it in after.items()} == {name: it.value for name, it in before.items()}


def test_a_spec_that_does_not_compile_does_not_stop_the_others(boats, run):
    boats.write("domains/aaa.rex", "base attribute a: intger")
    status, out, err = run("test -k sample")
    assert (status, out) == (2, "boats: 1 checks passed, 0 failed\n")
    assert "did you mean 'integer'?" in err


def test_a_filter_that_selects_nothing_is_an_error(boats, run):
    assert run("test -k nonesuch") == (2, "", "boats has no check with 'nonesuch' in its name\n")
