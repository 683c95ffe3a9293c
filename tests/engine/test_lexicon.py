import pytest

from rexdsl.engine.lexicon import Lexicon, Sense
from rexdsl.language.ruleset import Phrase, Place
from rexdsl.values.text import fold


def lexicon(*phrases):
    return Lexicon(Sense("label", Phrase(text, None, Place(0, 1, 1))) for text in phrases)


def found(text, *phrases):
    return [text[hit.start : hit.end] for hit in lexicon(*phrases).find(fold(text))]


@pytest.mark.parametrize(
    ("phrase", "text", "wanted"),
    [
        ("bed", "Bed, BED and bed", ["Bed", "BED", "bed"]),
        ("bed", "3bed", ["bed"]),
        ("bed", "·bed’", ["bed"]),
        ("bed", "bedside flowerbed", []),
        ("bed", "bedß øbed", []),
        ("área útil", "AREA - UTIL", ["AREA - UTIL"]),
        ("dorm*", "2 dormitórios, adormecer", ["dormitórios"]),
        ("vaga* de garage*", "vagas de garagem, vagas de moto", ["vagas de garagem"]),
        ("цена", "Цена: 5, оценка, расцена, ценам", ["Цена"]),
        ("цен*", "ценам, оценка", ["ценам"]),
        ("售价", "本店售价5元", ["售价"]),
        ("sku", "商品sku编号", ["sku"]),
        ("4x4", "4x4, 14x4, 4x40", ["4x4"]),
        ("/sq", "$5/sq ft, /square", ["/sq"]),
    ],
)
def test_a_phrase_is_found_as_whole_words(phrase, text, wanted):
    assert found(text, phrase) == wanted


def test_the_longer_of_two_phrases_that_start_together_is_first():
    assert found("sale price", "price", "sale", "sale price") == ["sale price", "sale", "price"]


def test_a_whole_word_is_before_a_stem_that_also_fits():
    hits = lexicon("ber*", "berths").find("berths")
    assert [hit.senses[0].phrase.text for hit in hits] == ["berths", "ber*"]


def test_a_phrase_lies_within_one_stretch():
    hits = lexicon("sale price", "price").scan("sale\nprice", [0, 5], [4, 10])
    assert {index: [hit[:2] for hit in held] for index, held in hits.items()} == {1: [(5, 10)]}
