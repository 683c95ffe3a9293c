"""Each strategy of the two papers, as a setting, changes the result in the way that its paper says."""

from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rexdsl
from rexdsl.engine.pairs.segments import segment

BENCHMARKS = Path(__file__).parent.parent / "benchmarks"
OWN = {"Quartos": "3", "Vagas": "2"}


def rows(facts):
    return "".join(f"<li><b>{name}</b> <i>{value}</i></li>" for name, value in facts.items())


def facts(pairs, classes="facts"):
    return f'<ul class="{classes}">{rows(pairs)}</ul>'


@pytest.fixture
def pairs(write_spec):
    """The pairs of a page under one version of REX, with some of its settings changed."""

    def run(html, version, settings=""):
        spec = write_spec(f'extends "{BENCHMARKS}/rex/v{version}.rex"\nfilters {{ {settings} }}')
        [record] = rexdsl.load(spec).extract(html, kind="detail")
        return {pair.name: pair.value for pair in record.pairs}

    return run


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_every_version_learns_names_that_stand_like_the_base_attributes(pairs, version):
    assert pairs(facts(OWN | {"Andar": "7"}), version) == OWN | {"Andar": "7"}


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_every_version_for_cars_reads_a_car(version):
    car = {"Ano": "2019", "Cor": "Prata", "Placa": "ABC"}
    [record] = rexdsl.load(BENCHMARKS / f"rex/cars_v{version}.rex").extract(facts(car))
    assert {pair.name: pair.value for pair in record.pairs} == car


def test_a_node_past_its_length_limit_is_no_base_attribute(pairs):
    assert pairs(facts({"Quartos amplos e com muito sol da manhã": "3", "Vagas": "2"}), 1) == {}


@pytest.mark.parametrize(("zone", "wrapper"), [("link", '<a href="/b">{}</a>'), ("form", "<form>{}</form>")])
def test_links_and_forms_are_skipped(pairs, zone, wrapper):
    page = "<h1>Casa</h1>" + wrapper.format(facts(OWN))
    assert pairs(page, 1, f"skip inside {zone}") == {}
    assert pairs(page, 1, "skip inside nothing") == OWN


def similar(count):
    cards = (facts({"Banheiros": f"{n + 1}", "Área": f"{n + 5}0"}, "card") for n in range(count))
    return "".join(f"<div>{card}</div>" for card in cards)


def test_rt_removes_a_tag_path_that_comes_three_times(pairs):
    page = facts(OWN) + f"<div>{similar(3)}</div>"
    assert "Banheiros" in pairs(page, 1)
    assert pairs(page, 1, "skip repeated path by tag from 3") == OWN
    assert "Banheiros" in pairs(facts(OWN) + f"<div>{similar(2)}</div>", 1, "skip repeated path by tag from 3")


def test_rtc_tells_the_entity_from_others_that_share_its_tags(pairs):
    page = f"<main><div>{facts(OWN)}</div></main><main>{similar(3)}</main>"
    assert pairs(page, 2) == {}
    assert pairs(page, 2, "skip repeated path by tag and class from 2; region max_distance 2") == OWN


def test_a_region_lies_within_the_distance_limit(pairs):
    assert pairs(facts(OWN), 1, "region max_distance 2") == OWN
    assert pairs(facts(OWN), 1, "region max_distance 1") == {}


def test_hr_drops_a_region_of_prose(pairs):
    prose = "todos com armários planejados, piso de madeira e vista para o parque"
    page = facts({"Quartos": prose, "Banheiros": prose})
    assert pairs(page, 1) == {"Quartos": prose, "Banheiros": prose}
    assert pairs(page, 1, "region max_mean_text 50") == {}


def test_dt_learns_names_from_the_whole_document_and_st_from_the_region(pairs):
    page = facts(OWN | {"Vista": "para o mar"}) + facts({"Mar": "perto"})
    assert pairs(page, 1, "names by document_tags")["Vista"] == "para o"
    assert pairs(page, 1, "names by region_tags")["Vista"] == "para o mar"


def test_stc_tells_names_from_values_with_the_same_tag(pairs):
    row = '<li><span class="name">{}</span> <span class="value">{}</span></li>'.format
    page = f"<ul>{row('Quartos', 3)}{row('Vagas', 2)}{row('Face', 'Norte')}</ul>"
    assert pairs(page, 2) == OWN
    assert pairs(page, 3) == OWN | {"Face": "Norte"}


def test_av_finds_a_name_in_the_node_of_its_value(pairs):
    page = "<ul><li>3 quartos</li><li>2 vagas</li><li>1 suíte</li></ul>"
    assert pairs(page, 3) == {}
    assert pairs(page, 4) == {"quartos": "3", "vagas": "2", "suíte": "1"}


@pytest.mark.parametrize(("rule", "wanted"), [("always", "coberta"), ("numeric", "2")])
def test_hs_keeps_the_first_numeric_value(pairs, rule, wanted):
    repeats = "".join(rows({"Vagas": value}) for value in ("sim", "2", "4", "coberta"))
    assert pairs(f"<ul>{rows({'Quartos': '3'})}{repeats}</ul>", 1, f"pairs overwrite {rule}")["Vagas"] == wanted


WORDS = st.sampled_from("abcd")


@given(st.lists(WORDS, max_size=12), st.sets(st.lists(WORDS, min_size=1, max_size=3).map(tuple), max_size=5))
def test_segments_cover_the_words_and_take_the_longest_name_wherever_one_starts(tokens, names):
    def longest_name_at(at):
        return max((len(name) for name in names if tuple(tokens[at : at + len(name)]) == name), default=0)

    segments = segment(tokens, names)
    assert [at for start, end, _ in segments for at in range(start, end)] == list(range(len(tokens)))
    assert all(first[2] or second[2] for first, second in pairwise(segments))
    for start, end, is_name in segments:
        assert (
            end - start == longest_name_at(start) > 0 if is_name else not any(map(longest_name_at, range(start, end)))
        )


def group(name, count, images=0, tag="div"):
    picture = '<img src="/p.jpg">' * images
    cards = (f'<{tag}>{picture}<a href="/{name}/{n}">The {name} number {n}</a></{tag}>' for n in range(count))
    return "".join(cards)


def chosen(html, spec):
    """The names of the groups whose cards the spec gives, one for each card."""
    records = rexdsl.load(BENCHMARKS / "lists" / f"{spec}.rex").extract(html, kind="list")
    return [record.url.split("/")[1] for record in records if record.kind == "item"]


@pytest.mark.parametrize("matcher", ["tags", "tree"])
@pytest.mark.parametrize(
    ("rule", "wanted"),
    [("r1", ["menu"] * 8), ("r2", ["album"] * 2), ("r3", ["goods"] * 4), ("r2_r3", ["goods"] * 4 + ["album"] * 2)],
)
def test_each_list_rule_picks_its_list(rule, matcher, wanted):
    page = f"<ul>{group('menu', 8, tag='li')}</ul><main>{group('goods', 4, 1)}</main><div>{group('album', 2, 3)}</div>"
    assert chosen(page, f"{rule}_{matcher}") == wanted


def test_r3_picks_nothing_where_no_list_has_two_images():
    assert chosen(f"<ul>{group('menu', 8, tag='li')}</ul>", "r3_tree") == []


def test_r2_and_r3_together_drop_a_list_that_only_wraps_the_other():
    page = f"<div>{group('goods', 4, 1)}</div><div>{group('extras', 3, 1)}</div>"
    assert chosen(page, "r2_tree") == ["goods", "extras"]
    assert chosen(page, "r2_r3_tree") == ["goods"] * 4


def test_tree_matching_minds_the_nesting_that_a_tag_sequence_loses():
    flat = '<div><span></span><b></b><i></i><a href="/flat/1">The flat card</a></div>'
    nested = '<div><span><b><i><a href="/nested/1">The nested card</a></i></b></span></div>'
    assert chosen(flat + nested, "r1_tags") == ["flat", "nested"]
    assert chosen(flat + nested, "r1_tree") == []
