"""`rexdsl explain` at a terminal."""

import pytest


def test_kept_and_dropped_values_come_with_their_rule(boats, run):
    status, out, _ = run(f"explain {boats.page} -d boats")
    assert status == 0
    assert out.startswith(f"{boats.page}: a detail page of boats")
    label = boats.place_of('label "berths"')
    assert f'berths = 4\n  kept    "4" under "Berths", by region  [{label}]' in out
    assert f'  dropped "8" under "Berths", by label  [{label}]\n          it stands in a form' in out
    assert "it is struck through" in out
    assert "pairs\n  Berths: 4\n" in out


def test_with_no_domain_the_best_fitting_one_explains(boats, run):
    assert "a detail page of boats" in run(f"explain {boats.page}").out


def test_an_empty_field_names_the_line_that_dropped_its_value(boats, run):
    out = run(f"explain {boats.page} -d boats --field cabins").out
    assert "cabins is empty\n  every candidate was dropped" in out
    assert f"it is out of range  [{boats.place_of('attribute cabins')}]" in out
    assert "berths" not in out


def test_an_empty_field_whose_label_has_no_readable_value_quotes_the_page(boats, run):
    out = run(f"explain {boats.page} -d boats --field launched").out
    assert 'its label stands in "Launched / Last spring", but with no date' in out


def test_an_empty_field_with_no_label_on_the_page_lists_the_unknown_names(boats, run):
    out = run(f"explain {boats.page} -d boats --field hull").out
    assert 'none of its labels is on the page ("hull")' in out
    assert 'names on the page that are no label yet: "Draught"' in out


def test_a_page_that_is_no_entity_says_that_this_is_why(boats, run):
    boats.write("thin.html", "<h1>Notes</h1><dl><dt>Berths</dt><dd>4</dd></dl>")
    out = run("explain thin.html -d boats --field berths").out
    assert "no boats entity (fit 1.0, min_fit 2)" in out
    assert "a value was found, but the page was not taken for an entity" in out
    assert "berths = 4" in run("explain thin.html -d boats --field berths --kind detail").out


def test_a_list_is_explained_card_by_card(boats, run):
    boats.write("fleet.html", boats.list_page(8))
    out = run("explain fleet.html -d boats --item 3 --url https://example.com/all").out
    assert "a list of 8 items of boats (number of cards +1.5, share" in out
    assert out.count("== item") == 1
    assert "== item 3: https://example.com/b/3" in out
    assert "berths = 3" in out


def test_page_text_cannot_drive_the_terminal(boats, run):
    boats.edit(boats.page, "Holm Yard", "Holm \x9b2J\u202eYard")
    out = run(f"explain {boats.page} -d boats").out
    assert "Holm" in out
    assert not {"\x9b", "\u202e"} & set(out)


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("{page} --field berth", 2, "did you mean 'berths'?"),
        ("{page} --item 1", 2, "the page has no items"),
        ("{page} --html {page}", 2, "would be overwritten"),
        ("{page} --html nowhere/report.html", 2, "cannot write"),
        ("http://127.0.0.1:9/a", 2, "save the page"),
        ("gone.html", 1, "gone.html: cannot read the file"),
    ],
)
def test_bad_input_names_its_cause(boats, run, arguments, status, cause):
    before = boats.page.read_bytes()
    outcome = run(f"explain -d boats {arguments.format(page=boats.page)}")
    assert (outcome.status, outcome.out) == (status, "")
    assert cause in outcome.err
    assert boats.page.read_bytes() == before
