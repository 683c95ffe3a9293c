"""How one page writes its numbers, money and dates."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache

from babel import Locale, localedata
from babel.dates import format_date
from babel.numbers import format_decimal

from rexdsl.authoring.generate.wording import DEFAULT_LANGUAGE

# Territories that write numbers or dates unlike their language's main one.
_OTHER_LOCALES = ("en_GB", "en_IN", "pt_PT", "es_MX", "de_CH", "fr_CA")
DATE_STYLES = ("iso", "long", "medium", "short")
MONTHS = 12


def locales(language: str) -> list[str]:
    main = language if localedata.exists(language) else DEFAULT_LANGUAGE
    return [main, *(name for name in _OTHER_LOCALES if name.startswith(f"{main}_"))]


_locale = cache(Locale.parse)


@dataclass(frozen=True)
class Notation:
    locale: str = DEFAULT_LANGUAGE
    sign: str = "€"
    currency: str = "EUR"
    is_grouped: bool = False
    is_sign_first: bool = True
    date_style: str = "iso"

    def number(self, number: Decimal, *, may_group: bool = True) -> str:
        pattern = _locale(self.locale).decimal_formats[None].pattern.partition(".")[0]
        places = max(-int(number.as_tuple().exponent), 0)
        pattern += "." + "0" * places if places else ""
        return format_decimal(number, pattern, _locale(self.locale), group_separator=self.is_grouped and may_group)

    def money(self, number: Decimal) -> str:
        text = self.number(number)
        if not self.is_sign_first or self.sign.islower() or self.sign.endswith("-") or number < 0:
            return f"{text} {self.sign}"
        return f"{self.sign}{text}" if len(self.sign) == 1 else f"{self.sign} {text}"

    def date(self, day: date) -> str:
        """A date that no reader can take for another: in digits alone only if the day is no month's number."""
        if self.date_style == "iso":
            return day.isoformat()
        pattern = _locale(self.locale).date_formats[self.date_style].pattern
        if "MMM" not in pattern and day.day <= MONTHS:
            return day.isoformat()
        return " ".join(format_date(day, pattern.replace("yy", "y"), _locale(self.locale)).split())
