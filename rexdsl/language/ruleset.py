"""A compiled spec: plain, versioned data with every import and default resolved."""

from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from rexdsl.language.files import shown_path

FORMAT = 1

Type = Literal["text", "integer", "number", "money", "quantity", "enum", "boolean", "date", "url"]
NUMERIC_TYPES = ("integer", "number", "money", "quantity")
Zone = Literal["link", "form", "chrome", "section", "cards"]
WordClass = Literal["missing", "yes", "no", "filler", "and", "range", "next", "listing", "ordinal", "united_states"]
Signal = Literal[
    "headline",
    "prominent",
    "title",
    "struck",
    "periodic",
    "picture",
    "address",
    "site",
    "long",
    "wrapped",
    "unlabelled",
]
Side = Literal["after", "before", "near", "hint"]
Ranking = Literal["best fit", "most items", "most images", "most items with images"]
Constant = bool | int | float | str
Count = Annotated[int, Field(ge=1)]


class Place(NamedTuple):
    """Where a rule was written; `source` indexes `Ruleset.sources`."""

    source: int
    line: int
    column: int


class Phrase(NamedTuple):
    text: str
    language: str | None
    place: Place


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Source(_Model):
    path: str
    digest: str


class Pattern(_Model):
    regex: str
    language: str | None = None
    value: Constant | None = None
    place: Place


class Unit(_Model):
    name: str
    factor: float | None = None  # to the common measure of its family
    spellings: list[Phrase]


class Context(_Model):
    """Words around a value, or in its class names, that speak for or against it."""

    is_preferred: bool
    side: Side
    phrases: list[Phrase]


class Example(_Model):
    """A text and the value that it must give; a `reject` line has the value None."""

    text: str
    language: str | None = None
    value: Constant | list[Constant] | None = None
    qualifier: str | None = None  # the unit or currency
    place: Place


class Attribute(_Model):
    name: str
    type: Type
    place: Place
    is_base: bool = False
    is_list: bool = False
    minimum: float | None = None
    maximum: float | None = None
    max_length: int = 60
    units: list[Unit] = []
    assumed_units: dict[str, str] = {}  # by language; "" stands for any
    labels: list[Phrase] = []
    weak_labels: list[Phrase] = []
    exceptions: list[Phrase] = []
    patterns: list[Pattern] = []
    icons: list[Phrase] = []
    hints: list[Phrase] = []
    markup: list[Phrase] = []
    options: dict[str, list[Phrase]] = {}
    known: list[Phrase] = []
    match: list[Pattern] = []
    never: list[Pattern] = []
    remove: list[Pattern] = []
    prefer: list[Signal] = []
    avoid: list[Signal] = []
    contexts: list[Context] = []
    examples: list[Example] = []


class Settings(_Model):
    """Limits and strategies; `region max_distance 4` in a spec sets `region_max_distance`."""

    model_config = ConfigDict(validate_assignment=True)

    skip_inside: list[Zone] = ["link", "form", "chrome", "section", "cards"]
    repeated_path: Literal["off", "tag", "tag and class"] = "off"
    repeated_from: Count = 2
    region_max_distance: Count = 5
    region_max_mean_text: Count | Literal["off"] = 120
    region_grow: Literal["on", "off"] = "on"
    names_by: Literal["document_tags", "region_tags", "region_classes"] = "region_tags"
    names_inline: Literal["on", "off"] = "on"
    names_max_length: Count = 50
    pairs_segment: Literal["nodes", "words"] = "nodes"
    pairs_overwrite: Literal["never", "always", "numeric"] = "never"
    pairs_max_length: Count = 300
    cards_match: Literal["shape", "tags", "tree"] = "shape"
    cards_similarity: Annotated[float, Field(gt=0, le=1)] = 0.6
    cards_min_fit: Annotated[float, Field(ge=0)] = 0.3
    cards_max_siblings: Count = 8
    list_prefer: list[Ranking] = ["best fit"]
    min_fit: Annotated[float, Field(ge=0)] = 2


class Currency(_Model):
    signs: list[Phrase] = []
    territories: list[str] = []


class Vocabulary(_Model):
    """The words that belong to no one attribute."""

    skip_sections: list[Phrase] = []
    skip_classes: list[Phrase] = []
    fact_sections: list[Phrase] = []
    words: dict[WordClass, list[Phrase]] = {}
    numbers: dict[int, list[Phrase]] = {}
    scales: dict[int, list[Phrase]] = {}
    periods: dict[str, list[Phrase]] = {}
    currencies: dict[str, Currency] = {}
    months: dict[str, int] = {}
    decimal_marks: dict[str, str] = {}  # by language


class Entity(_Model):
    """Signs, besides its attributes, that a page is about one of the domain's entities."""

    markup: list[Phrase] = []
    cues: list[Phrase] = []
    hints: list[Phrase] = []


class Ruleset(_Model):
    format: Literal[1] = 1
    name: str
    description: str = ""
    sources: list[Source] = []  # the spec itself, then all that it imports
    attributes: dict[str, Attribute] = {}
    units: dict[str, list[Unit]] = {}
    settings: Settings = Field(default_factory=Settings)
    vocabulary: Vocabulary = Field(default_factory=Vocabulary)
    entity: Entity = Field(default_factory=Entity)

    def where(self, place: Place) -> str:
        """A rule's place as `path:line`."""
        return f"{shown_path(Path(self.sources[place.source].path))}:{place.line}"
