"""Numbers in any locale's notation."""

import re
from decimal import Decimal
from functools import lru_cache

NUMBER = re.compile(
    r"""
    \d(?:
        \d{0,2} (?P<group>[.,'’\ ]) \d{3} (?:(?P=group)\d{3})* (?!\d)  # thousands, all set off by one mark
        (?: (?!(?P=group)) [.,] \d+ )?                                 # and decimals after the other
      | \d? (?:,\d\d)+ ,\d{3} (?!\d) (?:\.\d+)?                        # the Indian grouping
      | \d* (?:[.,]\d+)?
    )
    """,
    re.VERBOSE | re.ASCII,
)
_MARKS = re.compile(r"\D")


@lru_cache(1024)
def read_number(text: str, decimal_mark: str | None = None) -> Decimal:
    """The value of a match of NUMBER.

    One mark before three digits groups thousands, unless it is the given decimal mark.

    >>> [str(read_number(text)) for text in ("1.193", "1,5", "1’200.20", "0.125", "12,34,567")]
    ['1193', '1.5', '1200.20', '0.125', '1234567']
    >>> str(read_number("1.250", decimal_mark="."))
    '1.250'
    """
    if text.isdecimal():
        return Decimal(text)
    marks = _MARKS.findall(text)
    *whole, last = _MARKS.split(text)
    if marks[-1] not in ".," or marks.count(marks[-1]) > 1:
        has_decimals = False
    elif len(marks) > 1 or len(last) != 3 or len(whole[0]) > 3 or whole[0] == "0":
        has_decimals = True
    else:
        has_decimals = marks[0] == decimal_mark and last != "000"
    return Decimal("".join(whole) + ("." if has_decimals else "") + last)


def plain_number(number: Decimal) -> int | float:
    """A JSON number that prints as the decimal does."""
    return int(number) if number == number.to_integral_value() else float(number)
