import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rexdsl.language.compiler import compile_spec
from rexdsl.language.diagnostics import SpecError, SpecText
from rexdsl.language.ruleset import Ruleset
from rexdsl.language.syntax import parse

SPEC = r"""domain films "Films"
use common: title, duration_units
entity { markup "Movie"; min_fit 1.5 }
filters { skip repeated path by tag and class from 2; region max_distance 4, grow off }
list { prefer most images, most items }
units lengths { mm = 1 "mm" | "millimetres" }
scale 1_000 en "grand"
base attribute runtime: quantity in duration_units 1..600 {
  label en "runtime" | pt "duração"
  assume min en
  pattern /(\d+)'/i
  avoid unlabelled, after "trailer"
  example "Runtime: 90 min" -> 90 min
}
attribute genres: list of enum { option drama "drama"; example "Genres: Drama" -> [drama] }
"""
TOKENS = re.findall(r'"[^"]*"|/.*/i|[\w.]+|->|\S|\n', SPEC)


@pytest.fixture(scope="module")
def compile_text(tmp_path_factory):
    path = tmp_path_factory.mktemp("properties") / "films.rex"

    def run(text):
        path.write_text(text, encoding="utf-8")
        return compile_spec(path)

    return run


@st.composite
def damaged_specs(draw):
    tokens = list(TOKENS)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(tokens) - 1))
        odd = st.sampled_from([*TOKENS, "9" * 400, "1e9", "-1", "0.5", "_", '""', '"*"', '"."', "'", "#", "\\"])
        tokens[at : at + draw(st.integers(0, 2))] = draw(st.lists(odd, max_size=2))
    return " ".join(tokens)


def assert_points_into(text, faults):
    lines = text.split("\n")
    assert faults
    for fault in faults:
        assert fault.source_line == lines[fault.line - 1]
        assert 1 <= fault.column <= len(fault.source_line) + 1
        assert fault.cause and fault.fix


@settings(max_examples=120)
@given(damaged_specs())
def test_a_damaged_spec_gives_diagnostics_or_a_ruleset_that_survives_json(compile_text, text):
    try:
        ruleset = compile_text(text)
    except SpecError as error:
        assert_points_into(text, error.diagnostics)
    else:
        assert Ruleset.model_validate_json(ruleset.model_dump_json()).model_dump() == ruleset.model_dump()


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*TOKENS, " ", '"', "/", "#"]) | st.text(max_size=3), max_size=20).map("".join))
def test_any_text_gives_a_tree_or_diagnostics_that_point_into_it(text):
    tree, faults = parse(SpecText("films.rex", text))
    if tree is None or faults:
        assert_points_into(text, faults)


@given(st.data())
def test_layout_and_comments_do_not_change_the_tree(data):
    space = st.sampled_from([" ", "\t", "   "])
    layouts = {
        "\n": st.sampled_from(["\n", ";", "\n\n", ' # a "note" | {\n', "\n# note\n", ";\n"]),
        "|": st.sampled_from(["|", "\n|", "|\n", " # note\n  | ", "| # note\n"]),
    }
    text = "".join(data.draw(layouts.get(token, st.just(token))) + data.draw(space) for token in TOKENS)
    assert parse(SpecText("films.rex", text)) == (parse(SpecText("films.rex", SPEC))[0], [])


@settings(max_examples=30)
@given(st.text('abé日#|;{}/"\\ ', max_size=12))
def test_a_quoted_phrase_keeps_every_sign(compile_text, signs):
    phrase = " ".join(f"x{signs}".split())
    quoted = phrase.replace("\\", "\\\\").replace('"', '\\"')
    ruleset = compile_text(f'base attribute note: text {{ label "{quoted}" }}')
    assert [label.text for label in ruleset.attributes["note"].labels] == [phrase]
