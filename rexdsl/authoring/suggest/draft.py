"""A survey of pages as spec text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path

from rexdsl.authoring.explain.account import quoted
from rexdsl.authoring.saved import trace_page
from rexdsl.authoring.sites import site_of
from rexdsl.authoring.suggest.names import Name, Survey
from rexdsl.authoring.suggest.types import Guess, Guesser
from rexdsl.batch.escapes import printable
from rexdsl.batch.pages import PageInput
from rexdsl.domain import Domain
from rexdsl.errors import PageError
from rexdsl.language.compiler import compile_spec
from rexdsl.language.ruleset import Attribute, Ruleset
from rexdsl.values.text import fold, words

BLANK = Path(__file__).with_name("blank.spec")
SHOWN_VALUES = 3
MIN_BASES, MAX_BASES = 2, 6
COMMON_SHARE = 0.5  # of the pages must have a shared attribute, or a name, for it to be imported, or to be base
LENGTH_STEP = 50
DEFAULT_MAX_LENGTH = Attribute.model_fields["max_length"].default


@dataclass
class Suggestion:
    text: str
    pages: int  # that were read
    unreadable: list[str] = field(default_factory=list)


def suggest_rules(
    pages: Iterable[PageInput], ruleset: Ruleset | None = None, *, name: str, top: int, min_sites: int = 1
) -> Suggestion:
    """Rules to paste at the end of a spec; with no ruleset, a whole spec of the given name."""
    blank = Domain(compile_spec(BLANK))
    domain, survey, unreadable = Domain(ruleset) if ruleset else blank, Survey(), []
    for page in pages:
        try:
            trace = trace_page(domain, page, "detail")
        except PageError as error:
            unreadable.append(str(error))
        else:
            survey.add(trace, site_of(trace.reading.page.head.url, page.source))
    names = [it for it in survey.ranked() if len(it.values) >= min_sites]
    draft = _Draft(survey, domain, blank, is_whole=ruleset is None)
    rules = [draft.attribute(it) for it in names[:top]]
    left = [f"# {len(names) - top} rarer names are left out; --top lists more."] if len(names) > top else []
    blocks = [*draft.header(name), *rules, *left] if rules else ["# These pages have no name that is not covered."]
    return Suggestion(printable("\n\n".join(blocks)), survey.pages.total(), unreadable)


class _Draft:
    def __init__(self, survey: Survey, domain: Domain, blank: Domain, *, is_whole: bool) -> None:
        self._survey, self._ruleset, self._is_whole = survey, domain.ruleset, is_whole
        self._guesser = Guesser([domain.detectors, blank.detectors])
        self._taken = {*domain.ruleset.attributes}
        self._bases = 0
        pages = survey.pages.total()
        # Pages name a place or a price in passing; without a label, it counts only if most pages have one.
        usual = {name for name, count in survey.fields.items() if count >= COMMON_SHARE * pages}
        shared = [name for name in blank.ruleset.attributes if name in usual | survey.labelled]
        self._imports = shared if is_whole else []

    def header(self, name: str) -> Iterator[str]:
        if self._is_whole:
            yield f"domain {name}"
        if self._imports:
            yield f"use common: {', '.join(self._imports)}"

    def attribute(self, name: Name) -> str:
        guess, identifier = self._guesser.guess(name.all_values, name.text), self._identifier(name.text)
        label = _phrase(name.text.lower() if len(name.text.lower()) == len(name.text) else name.text)
        language = name.languages.most_common(1)[0][0]
        clauses = [f"label {language} {label}" if language and re.fullmatch("[a-z]{2}", language) else f"label {label}"]
        type_, units = guess.type, []
        if guess.type == "quantity":
            type_, units = f"quantity in {guess.family or identifier + '_units'}", self._units(identifier, guess)
        elif guess.type == "enum":
            clauses += [f"option {_word(option, 'option')} {_phrase(option)}" for option in guess.words]
        longest = len(name.text) + len(": ") + max(map(len, name.all_values))
        if longest > DEFAULT_MAX_LENGTH:
            clauses.append(f"max_length {ceil(longest / LENGTH_STEP) * LENGTH_STEP}")
        opening = f"{'base ' * self._is_base(name)}attribute {identifier}: {type_} {{"
        return "\n".join([self._evidence(name), *units, opening, *(f"  {clause}" for clause in clauses), "}"])

    def _evidence(self, name: Name) -> str:
        pages = self._survey.pages
        examples = ", ".join(map(quoted, list(dict.fromkeys(name.all_values))[:SHOWN_VALUES]))
        counts = f"{len(name.values)} of {len(pages)} sites, {len(name.all_values)} of {pages.total()} pages"
        return f"# {counts}: {examples}" + " (the same on every page)" * name.is_constant

    def _is_base(self, name: Name) -> bool:
        is_frequent = len(name.all_values) >= COMMON_SHARE * self._survey.pages.total() and not name.is_constant
        is_base = self._is_whole and self._bases < (MAX_BASES if is_frequent else MIN_BASES)
        self._bases += is_base
        return is_base

    def _identifier(self, text: str) -> str:
        stem = identifier = _word(text, "field")
        number = 1
        while identifier in self._taken:
            identifier = f"{stem}_{(number := number + 1)}"
        self._taken.add(identifier)
        return identifier

    def _units(self, identifier: str, guess: Guess) -> list[str]:
        if guess.family is None:
            units = "; ".join(f"{_word(it, 'unit')} {_phrase(it)}" for it in guess.words)
            return [f"units {identifier}_units {{ {units} }}"]
        if guess.family not in self._imports and (self._is_whole or guess.family not in self._ruleset.units):
            self._imports.append(guess.family)
        return []


def _word(text: str, fallback: str) -> str:
    """A text as a name of the language."""
    name = "_".join(re.findall(r"[^\W_]+", fold(text)))
    return name if name[:1].isalpha() else f"{fallback}_{name}".rstrip("_")


def _phrase(text: str) -> str:
    """A text as a phrase of the language, where quotes, backslashes and stars have a meaning."""
    plain = " ".join(re.sub(r'["\\*]', " ", text).split())
    return f'"{plain if plain.isprintable() else " ".join(words(plain))}"'
