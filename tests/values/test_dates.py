from datetime import date

import pytest
from babel.dates import format_date
from hypothesis import given
from hypothesis import strategies as st

from rexdsl.language.locales import add_locale_data
from rexdsl.language.ruleset import Vocabulary
from rexdsl.values.dates import is_month_first, read_date

LANGUAGES = ["en", "pt", "es", "de", "fr"]


@pytest.fixture(scope="module")
def months():
    add_locale_data(vocabulary := Vocabulary(), set(LANGUAGES))
    return vocabulary.months


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("2010-05-25", "2010-05-25"),
        ("2024-09-12T08:00:00+02:00", "2024-09-12"),
        ("2010/5/3", "2010-05-03"),
        ("2010-06", "2010-06"),
        ("25/05/2010", "2010-05-25"),
        ("05/25/2010", "2010-05-25"),
        ("25.05.10", "2010-05-25"),
        ("25-05-98", "1998-05-25"),
        ("03/03/2021", "2021-03-03"),
        ("08/2022", "2022-08"),
        ("May 25, 2010", "2010-05-25"),
        ("Sept. 3rd, 2019", "2019-09-03"),
        ("Tuesday, 1st June 2010", "2010-06-01"),
        ("the 4th of July 1976", "1976-07-04"),
        ("12-Mar-2015", "2015-03-12"),
        ("June 2010", "2010-06"),
        ("25 de março de 2010", "2010-03-25"),
        ("3. März 2021", "2021-03-03"),
        ("1er août 2020", "2020-08-01"),
        ("2012年5月4日", "2012-05-04"),
        ("first printed in 1984", "1984"),
        ("01/02/2024", None),
        ("31/02/2024", None),
        ("February 30, 2024", None),
        ("3 days ago", None),
        ("12345", None),
    ],
)
def test_dates_are_as_precise_as_the_text(months, text, wanted):
    assert read_date(text, months) == wanted


@pytest.mark.parametrize(("month_first", "wanted"), [(True, "2024-01-02"), (False, "2024-02-01")])
def test_a_known_order_settles_day_and_month(month_first, wanted):
    assert read_date("01/02/2024", {}, month_first) == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [("03/04/2024 04/30/2024", True), ("30.04.2024", False), ("03/04/2024", None), ("04/30/2024 30/04/2024", None)],
)
def test_other_dates_prove_the_order(text, wanted):
    assert is_month_first(text) is wanted


@given(
    st.dates(date(1900, 1, 1), date(2100, 1, 1)),
    st.sampled_from(LANGUAGES),
    st.sampled_from(["medium", "long", "full"]),
)
def test_a_date_in_any_shipped_language_reads_back(months, day, language, width):
    assert read_date(format_date(day, width, locale=language), months, language == "en") == day.isoformat()


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("25-May-10", "2010-05-25"),
        ("2010 May 25", "2010-05-25"),
        ("2000. január 1.", "2000-01-01"),
        ("2010 May", "2010-05"),
    ],
)
def test_the_year_may_be_short_or_stand_before_the_name_of_the_month(text, wanted):
    assert read_date(text, {"may": 5, "januar": 1}) == wanted
