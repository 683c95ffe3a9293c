"""What is built once from a ruleset and then used on every page."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import get_args

from rexdsl.engine.class_names import NameIndex, NameMatcher
from rexdsl.engine.lexicon import Lexicon, Role, Sense
from rexdsl.language.ruleset import NUMERIC_TYPES, Attribute, Pattern, Phrase, Ruleset, WordClass
from rexdsl.values.amounts import AmountReader, Size, spelling
from rexdsl.values.text import words

MAX_MISSING = 40  # characters
MIN_SCANNED_LENGTH = 160  # longer runs are prose, unless an attribute allows that much


class Detector:
    """One attribute's rules, ready to run."""

    def __init__(self, attribute: Attribute) -> None:
        self.attribute, self.name, self.type = attribute, attribute.name, attribute.type
        self.units = {spelling(phrase.text): unit.name for unit in attribute.units for phrase in unit.spellings}
        self.hints = NameMatcher(attribute.hints)
        self.icons = NameMatcher(attribute.icons)
        self.hint_contexts = [
            (context.is_preferred, NameMatcher(context.phrases))
            for context in attribute.contexts
            if context.side == "hint"
        ]
        self.markup = {markup_key(phrase.text): phrase for phrase in attribute.markup}
        self.is_prominent, self.is_long = "prominent" in attribute.prefer, "long" in attribute.prefer
        self.is_struck, self.is_numeric = "struck" in attribute.prefer, attribute.type in NUMERIC_TYPES
        self.is_fact = attribute.is_base or self.is_prominent
        self.is_headline = "headline" in attribute.prefer and attribute.type == "text" and not attribute.known

    @cached_property
    def never(self) -> list[tuple[re.Pattern[str], Pattern]]:
        return [(re.compile(pattern.regex), pattern) for pattern in self.attribute.never]

    def senses(self) -> Iterator[Sense]:
        attribute = self.attribute
        roles: dict[Role, list[Phrase]] = {
            "label": attribute.labels,
            "weak": attribute.weak_labels,
            "except": attribute.exceptions,
            "known": attribute.known,
        }
        yield from (Sense(role, phrase, self.name) for role, phrases in roles.items() for phrase in phrases)
        for option, phrases in attribute.options.items():
            yield from (Sense("option", phrase, self.name, option) for phrase in phrases)
        for index, context in enumerate(attribute.contexts):
            if context.side != "hint":
                yield from (Sense("context", phrase, self.name, index) for phrase in context.phrases)


def markup_key(path: str) -> str:
    """A key of embedded data without the case and separators in which its writers differ."""
    return path.lower().replace("_", "").replace("-", "").replace(" ", "")


class Detectors:
    """A ruleset, ready to run."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.settings, self.vocabulary = ruleset, ruleset.settings, ruleset.vocabulary
        vocabulary = self.vocabulary
        self.by_name = {name: Detector(attribute) for name, attribute in ruleset.attributes.items()}
        self.all = list(self.by_name.values())
        self.lexicon = Lexicon(self._senses())
        self.scanned_length = max(
            [MIN_SCANNED_LENGTH, *(it.attribute.max_length for it in self.all if it.attribute.is_base)]
        )
        self.currencies: dict[str, list[str]] = {}  # by sign
        for code, currency in vocabulary.currencies.items():
            for sign in {spelling(text) for text in [code, *(phrase.text for phrase in currency.signs)]}:
                self.currencies.setdefault(sign, []).append(code)
        families = [*ruleset.units.values(), *(detector.attribute.units for detector in self.all)]
        self.amounts = AmountReader(
            signs=[phrase.text for currency in vocabulary.currencies.values() for phrase in currency.signs],
            codes=vocabulary.currencies,
            units={
                phrase.text: Size(family[0].name, unit.factor)
                for family in families
                for unit in family
                for phrase in unit.spellings
            },
            scales={phrase.text: factor for factor, phrases in vocabulary.scales.items() for phrase in phrases},
            periods={phrase.text: name for name, phrases in vocabulary.periods.items() for phrase in phrases},
            ordinals=[phrase.text for phrase in vocabulary.words.get("ordinal", [])],
            range_words=[phrase.text for phrase in vocabulary.words.get("range", [])],
        )
        self.words: dict[WordClass, set[str]] = {
            kind: {word_key(phrase.text) for phrase in vocabulary.words.get(kind, ())} for kind in get_args(WordClass)
        }
        self.headlines = [detector for detector in self.all if detector.is_headline]
        self.pictures = [detector for detector in self.all if "picture" in detector.attribute.prefer]
        self.with_icons = [detector for detector in self.all if detector.icons.needles]
        self.skip_classes = NameMatcher(vocabulary.skip_classes)
        self.listing_classes = NameMatcher(vocabulary.words.get("listing", []))
        self.entity_hints = NameMatcher(ruleset.entity.hints)
        self.entity_types = {phrase.text.lower() for phrase in ruleset.entity.markup}
        matchers = [
            self.skip_classes,
            self.listing_classes,
            self.entity_hints,
            *(detector.hints for detector in self.all),
            *(matcher for detector in self.all for _, matcher in detector.hint_contexts),
        ]
        self.names = NameIndex(matchers)

    @cached_property
    def united_states(self) -> Lexicon:
        return Lexicon(Sense("cue", phrase) for phrase in self.vocabulary.words.get("united_states", []))

    def is_missing(self, text: str) -> bool:
        """Whether a text only says that there is no value."""
        return len(text) <= MAX_MISSING and not text.isdecimal() and word_key(text) in self.words["missing"]

    def _senses(self) -> Iterator[Sense]:
        for detector in self.all:
            yield from detector.senses()
        yield from (Sense("section", phrase) for phrase in self.vocabulary.skip_sections)
        yield from (Sense("facts", phrase) for phrase in self.vocabulary.fact_sections)
        yield from (Sense("cue", phrase) for phrase in self.ruleset.entity.cues)
        yield from (Sense("listing", phrase) for phrase in self.vocabulary.words.get("listing", []))
        for number, phrases in self.vocabulary.numbers.items():
            yield from (Sense("number", phrase, value=number) for phrase in phrases)


def word_key(text: str) -> str:
    return " ".join(words(text)) or text.strip()
