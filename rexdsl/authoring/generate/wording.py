"""The words of a spec that a page in one language may use."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import product

from rexdsl.domain import Domain
from rexdsl.engine.lexicon import Sense
from rexdsl.language.ruleset import Attribute, Phrase
from rexdsl.values.amounts import spelling
from rexdsl.values.text import fold, words

DEFAULT_LANGUAGE = "en"
_SYLLABLES = (("Vor", "Tem", "Quil", "Zan", "Brel", "Osk"), ("lith", "wick", "dova", "nuri"))


def languages(domain: Domain) -> list[str]:
    """The languages of the base attributes' labels, the best served first."""
    served: dict[str, set[str]] = {}
    for attribute in domain.ruleset.attributes.values():
        for label in attribute.labels if attribute.is_base else ():
            served.setdefault(label.language or DEFAULT_LANGUAGE, set()).add(attribute.name)
    return sorted(served, key=lambda language: -len(served[language])) or [DEFAULT_LANGUAGE]


def written(phrase: Phrase) -> str:
    """A phrase as a page would start a line with it."""
    text = phrase.text.replace("*", "")
    return text[:1].upper() + text[1:] if len(text[:1].upper()) == 1 else text


def is_barred(attribute: Attribute, text: str) -> bool:
    return any(re.search(pattern.regex, text) for pattern in attribute.never)


class Wording:
    def __init__(self, domain: Domain, language: str) -> None:
        self.domain, self.ruleset, self.language = domain, domain.ruleset, language

    def spoken(self, phrases: Iterable[Phrase]) -> list[Phrase]:
        return [phrase for phrase in phrases if phrase.language in (self.language, None)]

    def senses(self, text: str) -> Iterator[Sense]:
        """All that the spec's phrases in a text can mean."""
        for hit in self.domain.detectors.lexicon.find(fold(text)):
            yield from hit.senses

    def implied(self, attribute: Attribute, label: Phrase | None, text: str) -> frozenset[str]:
        """The other attributes that the spec itself says a statement may speak of.

        "Monthly rent" also tells the kind of deal, and two attributes may share a label if it is weak in one.
        """
        name = written(label) if label else ""
        by_word = {it.attribute for it in self.senses(f"{name} | {text}") if it.role in ("option", "known")}
        by_label = {
            it.attribute
            for it in self.senses(name)
            if label and it.role in ("label", "weak") and words(it.phrase.text) == words(label.text)
        }
        by_inference = {
            it.name
            for it in self.ruleset.attributes.values()
            for pattern in it.patterns
            if pattern.value is not None and re.search(pattern.regex, text)
        }
        return frozenset(by_word | by_label | by_inference) - {attribute.name}

    def unit_named(self, attribute: Attribute, label: Phrase) -> str | None:
        """The unit that a label such as "miles" fixes."""
        parts = words(label.text)
        stretches = {"".join(parts[at:end]) for at in range(len(parts)) for end in range(at + 1, len(parts) + 1)}
        named = (unit.name for unit in attribute.units for it in unit.spellings if spelling(it.text) in stretches)
        return next(named, None)

    @cached_property
    def invented(self) -> list[str]:
        """Words that mean nothing to the spec."""
        return [word for word in map("".join, product(*_SYLLABLES)) if not any(self.senses(word))]

    @cached_property
    def signs(self) -> list[tuple[str, str]]:
        """The signs that mean one currency only, each with its code; symbols before letters."""
        currencies, meanings = self.ruleset.vocabulary.currencies, self.domain.detectors.currencies
        signs = [
            (sign, code)
            for code, currency in currencies.items()
            for sign in [*(phrase.text for phrase in self.spoken(currency.signs)), code]
            if len(set(meanings[spelling(sign)])) == 1
        ]
        return sorted(signs, key=lambda it: len(it[0]))
