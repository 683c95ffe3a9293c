"""A name with its value, as found on the page."""

from dataclasses import dataclass

from rexdsl.engine.reading import Span
from rexdsl.page.walk import Node

Wording = tuple[Span, Span, bool, bool]


@dataclass(slots=True, eq=False)
class Statement:
    name: Span
    value: Span
    name_run: int
    value_run: int
    row: Node  # the node that holds both
    is_marked: bool = False  # a colon or a tag says that the name is one
    is_unit: bool = False  # the name is only the value's unit
    is_bare: bool = False  # name and text value share a run, with nothing between them
    is_in_column: bool = False  # its name stands in a header row, apart from it
    is_one_of_rows: bool = False  # its name heads a column of several values
    is_in_region: bool = False
    is_in_prose: bool = False  # it is a line of a text written by hand, not of a template

    @property
    def start(self) -> int:
        return self.value.start if self.is_in_column or self.value < self.name else self.name.start

    @property
    def end(self) -> int:
        return max(self.name.end, self.value.end)

    @property
    def wording(self) -> Wording:
        return self.name, self.value, self.is_marked, self.is_bare

    @property
    def is_inline(self) -> bool:
        return self.name_run == self.value_run
