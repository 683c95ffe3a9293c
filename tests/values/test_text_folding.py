import pytest
from hypothesis import given
from hypothesis import strategies as st

from rexdsl.values.text import fold, words


@given(st.text())
def test_folding_keeps_every_offset(text):
    assert len(fold(text)) == len(text)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("ÁREA Útil", ["area", "util"]),
        ("İzmir", ["izmir"]),
        ("3br/2ba", ["3", "br", "/", "2", "ba"]),
        ("Objekt-Nr.:", ["objekt", "nr"]),
        ("release_date", ["release", "date"]),
        ("Цена", ["цена"]),
        ("価格", ["価", "格"]),
    ],
)
def test_words_ignore_case_accents_and_marks(text, wanted):
    assert words(text) == wanted
