"""Locale data, copied into the ruleset when it is compiled so that extraction need not load Babel."""

from datetime import date

from babel import Locale
from babel.core import get_global
from babel.numbers import get_decimal_symbol, get_territory_currencies

from rexdsl.language.ruleset import Vocabulary
from rexdsl.values.text import fold


def add_locale_data(vocabulary: Vocabulary, languages: set[str]) -> None:
    for language in sorted(languages):
        locale = Locale.parse(language)
        vocabulary.decimal_marks[language] = get_decimal_symbol(locale)
        for context in ("format", "stand-alone"):
            for width in ("wide", "abbreviated"):
                for month, name in locale.months[context][width].items():
                    vocabulary.months.setdefault(fold(name).rstrip("."), month)
    for territory in sorted(get_global("territory_currencies")):
        for code in get_territory_currencies(territory, date.today())[:1]:
            if code in vocabulary.currencies:
                vocabulary.currencies[code].territories.append(territory.lower())
