"""`rexdsl eval`. The expected figures are worked out by hand from the labels."""

import json
from pathlib import Path

import pytest

LABELS = [
    {"page": "heron.html", "site": "north", "fields": {"berths": 4, "builder": "HOLM  yard", "length": 9.5}},
    # Right, wrong, missing, and (as another page labels it) noisy: length.
    {"page": "heron.html", "site": "south", "fields": {"berths": 4, "builder": "Other Yard", "hull": "wood"}},
]


@pytest.fixture
def labels(boats):
    def write(*entries):
        return boats.write(boats.page.with_name("labels.jsonl"), "\n".join(map(json.dumps, entries or LABELS)))

    return write


def counts(score):
    return score["labelled"], score["extracted"], score["right"]


def test_scores_are_given_by_site_by_field_and_micro_averaged(labels, run):
    data = json.loads(run(f"eval {labels()} --json").out)
    assert {site: counts(it) for site, it in data["sites"]["fields"].items()} == {
        "north": (3, 3, 3),
        "south": (3, 3, 1),
    }
    assert counts(data["fields"]["length"]) == (1, 2, 1)
    assert (data["fields"]["length"]["precision"], data["fields"]["length"]["recall"]) == (0.5, 1)
    assert data["fields"]["length"]["f1"] == pytest.approx(2 / 3)
    assert data["totals"]["fields"]["f1"] == pytest.approx(4 / 6)
    assert data["unjudged"] == ["price", "title"]


def test_the_micro_average_weighs_sites_by_their_counts(labels, run):
    one_miss = {"page": "heron.html", "site": "south", "kind": "detail", "pairs": []}
    pairs = [["BERTHS", "4"], ["Length", "9.5m"], ["Builder", "holm yard"], ["Masts", "1"]]
    data = json.loads(run(f"eval {labels({'page': 'heron.html', 'pairs': pairs}, one_miss)} --json").out)
    # Names are equal but for case and values but for spaces, so the builder is wrong. Each page gives six pairs.
    assert counts(data["totals"]["pairs"]) == (4, 12, 2)
    assert data["totals"]["pairs"]["f1"] == pytest.approx(2 * (2 / 12) * (2 / 4) / (2 / 12 + 2 / 4))


def test_the_text_lists_the_misses_by_name(labels, run):
    status, out, _ = run(f"eval {labels()}")
    assert status == 0
    assert "micro-average 6 6 4 0.667 0.667 0.667" in " ".join(out.split())
    assert "heron.html: Wrong: builder: wanted 'Other Yard', got 'Holm Yard'" in out
    assert "Missing: hull" in out
    assert "Noisy: length" in out


def test_labels_saved_as_an_indented_array_give_the_same_scores(boats, labels, run):
    loose = [entry | {"kind": "Detail ", "fields": entry["fields"] | {"cabins": {"value": None}}} for entry in LABELS]
    array = boats.write(boats.page.with_name("labels.json"), "\ufeff" + json.dumps(loose, indent=2))
    assert run(f"eval {array}") == run(f"eval {labels()}")


def test_a_folder_of_samples_is_read_by_the_spec_beside_it(boats, run):
    boats.write("domains/other.rex", "base attribute a: text")
    assert counts(json.loads(run("eval domains/boats --json").out)["totals"]["fields"]) == (5, 5, 5)


def test_corrected_output_of_extract_serves_as_labels(boats, run):
    boats.write("fleet.html", boats.list_page(8))
    records = run(f"extract -d boats fleet.html {boats.page}").out
    boats.write("labels.jsonl", records.replace("Holm Yard", "Holm & Sons"))
    data = json.loads(run("eval labels.jsonl --json").out)
    assert counts(data["totals"]["items"]) == (8, 8, 8)
    assert [(it["measure"], it["name"]) for it in data["misses"]] == [
        ("fields", "builder"),
        ("pairs", "pair 'Builder'"),
    ]


def test_a_lost_card_counts_against_items_and_its_fields(boats, labels, run):
    boats.write(boats.page.with_name("fleet.html"), boats.list_page(8))
    items = [{"url": f"/b/{at}", "fields": {"berths": at}} for at in range(2, 10)]
    totals = json.loads(run(f"eval {labels({'page': 'fleet.html', 'items': items})} --json").out)["totals"]
    assert counts(totals["items"]) == counts(totals["fields"]) == (8, 8, 7)


def test_a_baseline_shows_what_an_edit_gained_and_lost(boats, run):
    boats.edit(boats.record, "berths: 4", "berths: 4\n  cabins: 40")
    boats.write("old.rex", boats.spec.read_text(encoding="utf-8"))
    boats.edit(boats.spec, "0..9", "0..99")
    boats.edit(boats.spec, 'label "builder" | ', "label ")
    out = run("eval domains/boats --baseline old.rex").out
    gained, lost = out.partition("gained")[2].split("lost")
    assert ("Missing: cabins" in gained, "builder" in gained) == (True, False)
    assert ("Missing: builder" in lost, "cabins" in lost) == (True, False)
    assert "cabins 1 1 1 1.000 1.000 1.000 +1.000" in " ".join(out.split())


@pytest.mark.parametrize(
    ("minimum", "status", "message"),
    [
        ("0.66", 0, ""),
        ("0.67", 1, "fields: F1 0.6667 is below 0.67"),
        ("berths=1", 0, ""),
        ("fields.length=0.9", 1, "fields.length: F1 0.6667 is below 0.9"),
        ("pairs=0.5", 2, "the labels give no such measure"),
        ("90", 2, "give an F1 from 0 to 1"),
        ("nan", 2, "give an F1 from 0 to 1"),
    ],
)
def test_min_gates_on_f1(labels, run, minimum, status, message):
    outcome = run(f"eval {labels()} --min {minimum}")
    assert outcome.status == status
    assert message in outcome.err


def test_an_unreadable_page_is_a_miss_with_its_cause(boats, labels, run):
    boats.page.write_bytes(b"\x1f\x8b cut short")
    status, out, _ = run(f"eval {labels()} --min 0.1")
    assert status == 1
    assert "the gzip data is cut short" in out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no label"),
        ("page,berths\na.html,4", "labels.jsonl:1: not valid JSON"),
        ('\n{"fields": {"berths": 4}}', "labels.jsonl:2: the label does not name its page"),
        ('{"page": "gone.html", "fields": {}}', "gone.html does not exist"),
        ('{"page": "a.html", "berths": 4}', "none of the keys kind, fields, pairs and items"),
        ('"a.html"', "a label is a mapping"),
    ],
)
def test_faulty_labels_are_refused_with_their_line(boats, run, text, cause):
    Path("labels.jsonl").write_text(text, encoding="utf-8")
    status, out, err = run("eval labels.jsonl")
    assert (status, out) == (2, "")
    assert cause in err
