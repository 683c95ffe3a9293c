from decimal import Decimal

import pytest
from babel import Locale
from babel.numbers import format_decimal, get_decimal_symbol
from hypothesis import given
from hypothesis import strategies as st

from rexdsl.page.walk import tidy
from rexdsl.values.numbers import NUMBER, plain_number, read_number

LOCALES = ["en_US", "en_IN", "pt_BR", "pt_PT", "es_ES", "es_MX", "de_DE", "de_AT", "fr_FR", "pl_PL", "ja_JP"]


def numbers_in(text, decimal_mark=None):
    return [plain_number(read_number(found[0], decimal_mark)) for found in NUMBER.finditer(tidy(text))]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("0", [0]),
        ("007", [7]),
        ("1,5", [1.5]),
        ("1.5", [1.5]),
        ("52,50", [52.5]),
        ("1.193", [1193]),
        ("1,193", [1193]),
        ("0.125", [0.125]),
        ("0,125", [0.125]),
        ("1234.567", [1234.567]),
        ("3.14159", [3.14159]),
        ("1.234.567", [1234567]),
        ("1,234,567.89", [1234567.89]),
        ("1.234.567,89", [1234567.89]),
        ("1 234 567,89", [1234567.89]),
        ("312\u202f000", [312000]),
        ("312\xa0000", [312000]),
        ("1'200.20", [1200.2]),
        ("1’200", [1200]),
        ("12,34,567", [1234567]),
        ("1,23,45,678.50", [12345678.5]),
        ("250,000 3 beds", [250000, 3]),
        ("2014 45.000", [2014, 45000]),
        ("3, 4 and 5.", [3, 4, 5]),
        ("2 1000", [2, 1000]),
        ("none", []),
    ],
)
def test_numbers_are_read_in_any_notation(text, wanted):
    assert numbers_in(text) == wanted


@pytest.mark.parametrize(
    ("text", "mark", "wanted"),
    [("1.250", ".", 1.25), ("1.250", ",", 1250), ("1,250", ",", 1.25), ("1,250", ".", 1250), ("45.000", ".", 45000)],
)
def test_the_languages_decimal_mark_settles_three_digits(text, mark, wanted):
    assert numbers_in(text, mark) == [wanted]


@given(st.integers(0, 10**13), st.integers(0, 2), st.sampled_from(LOCALES), st.booleans())
def test_a_number_in_any_locale_reads_back_without_knowing_the_locale(digits, places, locale, is_grouped):
    number = Decimal(digits).scaleb(-places)
    text = format_decimal(number, locale=locale, group_separator=is_grouped)
    assert numbers_in(f"about {text} in all") == [plain_number(number)]


@given(st.integers(0, 10**13), st.sampled_from("'’ \u202f\xa0"))
def test_apostrophes_and_spaces_group_thousands(cents, mark):
    number = Decimal(cents).scaleb(-2)
    assert numbers_in(f"{number:,}".replace(",", mark)) == [plain_number(number)]


@given(st.integers(0, 10**12), st.integers(0, 5), st.sampled_from(LOCALES))
def test_any_number_of_decimals_reads_back_given_the_decimal_mark(digits, places, locale):
    number = Decimal(digits).scaleb(-places)
    text = format_decimal(number, locale=locale, decimal_quantization=False)
    assert numbers_in(text, get_decimal_symbol(Locale.parse(locale))) == [plain_number(number)]


@given(st.text("0123456789.,' ", max_size=14))
def test_no_digit_is_lost_or_invented(text):
    for found in NUMBER.finditer(text):
        digits = "".join(map(str, read_number(found[0]).as_tuple().digits))
        assert int(digits) == int("".join(filter(str.isdigit, found[0])))


@given(st.integers(0, 10**13), st.integers(0, 2))
def test_a_json_number_prints_as_the_decimal_does(digits, places):
    number = Decimal(digits).scaleb(-places)
    assert str(plain_number(number)) == f"{number.normalize():f}"
