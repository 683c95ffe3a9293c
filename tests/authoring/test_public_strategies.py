"""The strategies that users build their own properties on."""

import re

import pytest
from hypothesis import find, given, settings

import rexdsl
from rexdsl.authoring import strategies
from rexdsl.errors import UsageError


def example(strategy, condition):
    return find(strategy, condition, settings=settings(max_examples=2000, phases=["generate"]))


def test_entities_keep_to_the_spec(boats):
    @settings(max_examples=60)
    @given(strategies.entities("boats"))
    def check(entity):
        for fact in entity.facts:
            if fact.attribute == "berths":
                assert fact.label in ("Berths", "Sleeping places")
                assert fact.expected.value in range(1, 21)
            if fact.attribute == "length":
                assert 2 <= fact.expected.value <= 200
                assert fact.expected.unit in ("m", "ft")
        assert len(entity.fields) >= 3

    check()


@pytest.mark.parametrize(
    ("language", "notation"),
    [("en", r"\d,\d{3}\.\d\d"), ("en", r"\d,\d\d,\d{3}"), ("pt", r"\d\.\d{3},\d\d"), ("fr", "\\d\u202f\\d{3}")],
)
def test_numbers_come_in_the_notations_of_the_language(empty_folder, language, notation):
    (empty_folder / "sums.rex").write_text(f'base attribute sum: number 100000..900000 {{ label {language} "sum" }}')
    entity = example(strategies.entities("sums.rex"), lambda it: re.search(notation, it.facts[0].text))
    digits = re.sub(r"\D", "", entity.facts[0].text)
    assert digits.startswith(str(int(entity.fields["sum"].value)))


@pytest.mark.parametrize(
    ("distractor", "markup"),
    [("similar listings", "<section>"), ("search form", "<form"), ("prose", ".</p>"), ("old price", "<del>")],
)
def test_a_distractor_is_on_the_page_only_if_asked_for(boats, distractor, markup):
    page = example(strategies.detail_pages("boats", distractors=[distractor]), lambda it: markup in it.html)
    assert page.faults(rexdsl.load("boats").extract(page.html, kind=page.kind)) == []

    @settings(max_examples=15)
    @given(strategies.detail_pages("boats", layout="dl", distractors=set(strategies.DISTRACTORS) - {distractor}))
    def check(page):
        assert markup not in page.html

    check()


def test_a_page_names_what_an_extraction_got_wrong(boats):
    page = example(strategies.list_pages("boats"), lambda it: "berths" in it.entities[0].fields)
    records = rexdsl.load("boats").extract(page.html, kind=page.kind)
    del records[1].fields["berths"]
    assert [(it.outcome, it.subject) for it in page.faults(records)] == [("Missing", "berths of item 2")]


def test_text_that_only_a_match_pattern_describes_is_generated_from_it(empty_folder):
    (empty_folder / "papers.rex").write_text(r"base attribute doi: text { match /10\.\d{4}\/[a-z]+/ }")
    entity = example(strategies.entities("papers.rex"), bool)
    assert re.fullmatch(r"10\.\d{4}/[a-z]+", entity.fields["doi"].value)


def test_a_match_pattern_with_a_group_is_stated_whole_and_expected_in_part(empty_folder):
    (empty_folder / "lots.rex").write_text(r"base attribute lot: text { match /Ref-(\d{3})/ }")
    (fact,) = example(strategies.entities("lots.rex"), bool).facts
    assert fact.text == f"Ref-{fact.expected.value}"


@pytest.mark.parametrize("option", [{"layout": "tabel"}, {"language": "xx"}, {"distractors": ["noise"]}])
def test_an_unknown_choice_is_refused(boats, option):
    with pytest.raises(UsageError, match=r"no \w+ named"):
        strategies.detail_pages("boats", **option)
