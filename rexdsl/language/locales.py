"""Locale data, copied into the ruleset when it is compiled so that extraction need not load Babel."""

from datetime import date
from functools import cache

from babel import Locale
from babel.core import get_global
from babel.languages import get_official_languages
from babel.localedata import exists
from babel.numbers import get_decimal_symbol, get_territory_currencies

from rexdsl.language.ruleset import Vocabulary
from rexdsl.values.text import fold


def add_locale_data(vocabulary: Vocabulary, languages: set[str]) -> None:
    for language in sorted(languages):
        locale = Locale.parse(language)
        vocabulary.decimal_marks[language] = get_decimal_symbol(locale)
        vocabulary.decimal_marks.update(_regional_marks(language))
        for context in ("format", "stand-alone"):
            for width in ("wide", "abbreviated"):
                for month, name in locale.months[context][width].items():
                    vocabulary.months.setdefault(fold(name).rstrip("."), month)
    for territory in sorted(get_global("territory_currencies")):
        for code in get_territory_currencies(territory, date.today())[:1]:
            if code in vocabulary.currencies:
                vocabulary.currencies[code].territories.append(territory.lower())


@cache
def _regional_marks(language: str) -> dict[str, str]:
    """The decimal marks of the countries that differ from their language, as Mexico does from Spanish."""
    countries = (
        f"{language}_{code}"
        for code in get_global("territory_languages")
        if language in get_official_languages(code, de_facto=True)
    )
    marks = {name: get_decimal_symbol(name) for name in countries if exists(name)}
    return {
        name.lower().replace("_", "-"): mark for name, mark in marks.items() if mark != get_decimal_symbol(language)
    }
