"""Money, quantities and ranges, as a spec with the common vocabulary reads them."""

from decimal import Decimal

import pytest
from babel.numbers import format_currency
from hypothesis import given
from hypothesis import strategies as st

import rexdsl

SPEC = """
use common: area_units, distance_units, weight_units
base attribute cost: money
base attribute floor: quantity in area_units
base attribute trip: quantity in distance_units
base attribute load: quantity in weight_units
base attribute count: integer
base attribute level: number
"""


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("amounts") / "amounts.rex"
    path.write_text(SPEC)
    domain = rexdsl.load(path)

    def run(name, text, language=""):
        """The value in the form "5..7 EUR month", or None."""
        page = f'<html lang="{language}"><dl><dt>{name}</dt><dd>{text}</dd></dl>'
        if field := domain.extract(page, kind="detail")[0].fields.get(name):
            number = f"{field.value}..{field.max}" if field.max else str(field.value)
            return " ".join(filter(None, [number, field.currency or field.unit, field.period]))
        return None

    return run


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("R$ 350.000", "350000 BRL"),
        ("R$1.199,90", "1199.9 BRL"),
        ("£8,995", "8995 GBP"),
        ("249.000,- €", "249000 EUR"),
        ("1 250,50 €", "1250.5 EUR"),
        ("12€50", "12.5 EUR"),
        ("CHF 1'200.50", "1200.5 CHF"),
        ("1200 USD", "1200 USD"),
        ("EUR 1,200", "1200 EUR"),
        ("US$ 40", "40 USD"),
        ("129,99 zł", "129.99 PLN"),
        ("₹ 12,50,000", "1250000 INR"),
        ("₹ 6.7 Cr", "67000000 INR"),
        ("₹ 45 lakh", "4500000 INR"),
        ("R$ 587 mil", "587000 BRL"),
        ("R$ 1,2 milhão", "1200000 BRL"),
        ("1,5 Mio. €", "1500000 EUR"),
        ("£1.25m", "1250000 GBP"),
        ("£450k", "450000 GBP"),
        ("R$ 450.000 mil", "450000 BRL"),
        ("£19<sup>99</sup>", "19.99 GBP"),
        ("<span>£</span><span>19</span><span>.</span><span>99</span>", "19.99 GBP"),
        ("£250,000 3 beds", "250000 GBP"),
        ("£1,250 pcm", "1250 GBP month"),
        ("900 €/mes", "900 EUR month"),
        ("£14 per hour", "14 GBP hour"),
        ("£30,000 - £40,000 a year", "30000..40000 GBP year"),
        ("20 - 35 €", "20..35 EUR"),
        ("£30k-£40k", "30000..40000 GBP"),
        ("£30-40k", "30000..40000 GBP"),
        ("$40", "40"),
        ("480", "480"),
        ("Não informado", None),
        ("on request", None),
        ("80 m²", None),
    ],
)
def test_money(read, text, wanted):
    assert read("cost", text) == wanted


@pytest.mark.parametrize(
    ("text", "language", "wanted"),
    [("$40", "en-US", "40 USD"), ("$40", "en-AU", "40 AUD"), ("$40", "es-MX", "40 MXN"), ("40 kr", "sv-SE", "40 SEK")],
)
def test_the_pages_locale_settles_a_shared_sign(read, text, language, wanted):
    assert read("cost", text, language) == wanted


@pytest.mark.parametrize(
    ("name", "text", "wanted"),
    [
        ("floor", "52,5 m²", "52.5 m2"),
        ("floor", "80m2", "80 m2"),
        ("floor", "80 m<sup>2</sup>", "80 m2"),
        ("floor", "ca. 80 qm", "80 m2"),
        ("floor", "1,400 sq. ft.", "1400 sqft"),
        ("floor", "1,400 SqFt (130 m²)", "1400 sqft"),
        ("floor", "45 a 70 m²", "45..70 m2"),
        ("floor", "45 m² – 70 m²", "45..70 m2"),
        ("floor", "12 km", None),
        ("floor", "€ 300", None),
        ("trip", "68.500 km", "68500 km"),
        ("trip", "45k miles", "45000 mi"),
        ("trip", "68 mil km", "68000 km"),
        ("trip", "0 km", "0 km"),
        ("trip", "2014 - 45.000 km", "45000 km"),
        ("trip", "120 km/h", None),
        ("load", "0,125 kg", "0.125 kg"),
        ("load", "1.8 lbs", "1.8 lb"),
        ("load", "980g", "980 g"),
        ("load", "7 lb 4 oz", "116 oz"),
    ],
)
def test_quantities(read, name, text, wanted):
    assert read(name, text) == wanted


@pytest.mark.parametrize(
    ("name", "text", "wanted"),
    [
        ("count", "3", "3"),
        ("count", "0", "0"),
        ("count", "three", "3"),
        ("count", "11,934", "11934"),
        ("count", "4+", "4"),
        ("count", "2-3", "2..3"),
        ("count", "2 to 4", "2..4"),
        ("count", "2.5", None),
        ("count", "-", None),
        ("count", "9" * 40, None),
        ("level", "2,5", "2.5"),
        ("level", "-3.5", "-3.5"),
        ("level", "7%", "7"),
        ("level", "1½", "1.5"),
        ("level", "1 1/2", "1.5"),
        ("level", "1.2 million", "1200000"),
    ],
)
def test_plain_numbers(read, name, text, wanted):
    assert read(name, text) == wanted


@given(
    st.integers(1, 10**11),
    st.sampled_from(["en_GB", "en_IN", "pt_BR", "pt_PT", "es_ES", "de_DE", "de_AT", "fr_FR", "nl_NL", "pl_PL"]),
    st.sampled_from(["EUR", "BRL", "CHF", "PLN"]),
)
def test_money_in_any_locale_reads_back(read, cents, locale, currency):
    amount = Decimal(cents).scaleb(-2)
    assert read("cost", format_currency(amount, currency, locale=locale)) == f"{amount.normalize():f} {currency}"
