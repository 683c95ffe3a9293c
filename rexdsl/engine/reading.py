"""All that is known of one page under one ruleset."""

import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from itertools import compress, filterfalse
from typing import NamedTuple
from urllib.parse import urlsplit

from rexdsl.engine.class_names import NameMatcher
from rexdsl.engine.detectors import Detector, Detectors
from rexdsl.engine.lexicon import Hit, Role, Sense
from rexdsl.language.ruleset import Phrase
from rexdsl.page.view import Page
from rexdsl.page.walk import Node
from rexdsl.values.amounts import Amount
from rexdsl.values.dates import is_month_first
from rexdsl.values.text import fold, shown

DECLARED_LANGUAGE_VOTES = 2  # templates often keep a wrong `lang`, so the page's words can outvote it
_GROUPED_PRICE = re.compile(r"[$£€](?:\s?\d{1,3}([.,])\d{3}(?!\d)|(?<=\d([.,])\d{3}\s€))")
_DIGIT = re.compile("[0-9]")
UNITED_STATES = "us"
MIN_PROSE_LENGTH = 140
_PROSE_TAGS = frozenset({"p", "span", "b", "strong", "i", "em", "u", "font"})


class Span(NamedTuple):
    start: int
    end: int


class Snippet:
    """A stretch of some text, with the amounts and phrases in it."""

    __slots__ = ("amounts", "end", "hits", "shown", "start", "text")

    def __init__(self, text: str, start: int, end: int, amounts: list[Amount], hits: list[Hit]) -> None:
        self.text, self.start, self.end, self.amounts, self.hits = text, start, end, amounts, hits
        self.shown = shown(text[start:end])


def senses_of(hits: list[Hit], role: Role, attribute: str = "") -> Iterator[tuple[Hit, Sense]]:
    """The hits in one role for one attribute; of two that overlap, the first and longest."""
    covered = 0
    for hit in hits:
        if hit.start >= covered:
            for sense in hit.senses:
                if sense.role == role and sense.attribute == attribute:
                    covered = hit.end
                    yield hit, sense
                    break


class Reading:
    """A page's short runs scanned for the ruleset's phrases and for amounts. Both are kept by run."""

    def __init__(self, detectors: Detectors, page: Page) -> None:
        self.detectors, self.page, self.settings = detectors, page, detectors.settings
        self.flags = [node.flags for node in page.owners]
        long_runs = page.runs_longer_than(detectors.scanned_length)
        self.short_runs = list(filterfalse(set(long_runs).__contains__, range(len(page.runs))))
        self.short_texts = [page.runs[run] for run in self.short_runs]
        self.hits = detectors.lexicon.scan(self._without_prose(long_runs), page.starts, page.ends)
        self.language = self._language()
        self.decimal_mark = self._decimal_mark()
        self.labels: dict[int, list[Hit]] = {}
        self.by_role: dict[Role, list[tuple[int, Hit, Sense]]] = {}
        self._index_hits()
        self.excepted = {sense.attribute for _, _, sense in self.by_role.get("except", ())}

    def _without_prose(self, long_runs: list[int]) -> str:
        """The folded text with spaces in place of its long runs, but for a label that one opens with."""
        page, pieces, reached = self.page, [], 0
        for run in long_runs:
            cut = page.starts[run] + max(page.runs[run].find(":", 0, self.settings.names_max_length), 0)
            pieces += [page.folded[reached:cut], " " * (page.ends[run] - cut)]
            reached = page.ends[run]
        return "".join([*pieces, page.folded[reached:]])

    def _language(self) -> str | None:
        voters = set()
        for hits in self.hits.values():
            for _, _, senses in hits:
                first = senses[0].phrase
                if first.language and (len(senses) == 1 or all(it.phrase.language == first.language for it in senses)):
                    voters.add(first)
        votes = Counter(phrase.language for phrase in sorted(voters))
        if declared := self.page.head.locale[:2]:
            is_known = declared in self.detectors.vocabulary.decimal_marks
            votes[declared] += DECLARED_LANGUAGE_VOTES if is_known else len(voters) + 1
        return votes.most_common(1)[0][0] if votes else None

    def _decimal_mark(self) -> str | None:
        """What settles "1.250": how the page groups its prices, else the custom of its country or language."""
        if grouped := _GROUPED_PRICE.search(self.page.text):
            return "," if "." in grouped.groups() else "."
        marks, locale = self.detectors.vocabulary.decimal_marks, self.page.head.locale
        return (marks.get(locale) if locale[:2] == self.language else None) or marks.get(self.language or "")

    def in_language(self, hit: Hit) -> Hit:
        """A phrase that the page's language defines means only what it means there."""
        if len(hit.senses) > 1 and any(sense.phrase.language == self.language for sense in hit.senses):
            return Hit(hit.start, hit.end, [it for it in hit.senses if it.phrase.language in (self.language, None)])
        return hit

    def _index_hits(self) -> None:
        for run, hits in self.hits.items():
            hits[:] = map(self.in_language, hits)
            for hit in hits:
                for sense in hit.senses:
                    self.by_role.setdefault(sense.role, []).append((run, hit, sense))
            if labels := labels_among(hits):
                self.labels[run] = labels

    @cached_property
    def names(self) -> dict[NameMatcher, dict[str, Phrase]]:
        return self.detectors.names.match(list(self.page.by_names))

    @cached_property
    def class_verdicts(self) -> dict[Detector, dict[str, bool]]:
        """For each attribute, the names that it prefers (True) or avoids. Avoiding wins."""
        return {
            detector: {
                names: is_preferred
                for is_preferred, matcher in sorted(detector.hint_contexts, key=lambda it: not it[0])
                for names in self.names.get(matcher, ())
            }
            for detector in self.detectors.all
            if detector.attribute.contexts
        }

    @cached_property
    def amounts(self) -> dict[int, list[Amount]]:
        page, reader = self.page, self.detectors.amounts
        found: dict[int, list[Amount]] = {}
        earlier, reached = None, 0
        for run in compress(self.short_runs, map(_DIGIT.search, self.short_texts)):
            start, end = max(page.starts[run], reached), page.ends[run]
            amounts = reader.find(page.text, page.folded, start, end, self.decimal_mark, reached)
            if earlier and amounts and reader.add_part(page.folded, earlier, amounts[0]):
                reached = amounts.pop(0).end
            if amounts:
                found[run], earlier, reached = amounts, amounts[-1], amounts[-1].end
        for run, hit, sense in self.by_role.get("number", ()):
            if any(label.start == hit.end + 1 for label in self.labels.get(run, ())):
                found.setdefault(run, []).append(Amount(hit.start, hit.end, hit.end, Decimal(sense.value)))
                found[run].sort(key=lambda amount: amount.start)
        return found

    def snippet(self, start: int, end: int) -> Snippet:
        """A stretch of the page's text."""
        first = self.page.run_at(start)
        amounts, hits = [], []
        for run in range(first, first + 1 if end <= self.page.ends[first] else self.page.run_at(end - 1) + 1):
            for amount in self.amounts.get(run, ()):
                if start < amount.number_end and amount.start < end:
                    amounts.append(amount)
            for hit in self.hits.get(run, ()):
                if start <= hit.start and hit.end <= end:
                    hits.append(hit)
        return Snippet(self.page.text, start, end, amounts, hits)

    def foreign_snippet(self, text: str, decimal_mark: str | None = None) -> Snippet:
        """A text from outside the page's own: an attribute's value, or embedded data."""
        folded = fold(text[: self.detectors.scanned_length])
        amounts = self.detectors.amounts.find(text, folded, 0, len(folded), decimal_mark)
        return Snippet(text, 0, len(text), amounts, list(map(self.in_language, self.detectors.lexicon.find(folded))))

    def labels_in(self, run: int, span: Span) -> list[Hit]:
        """The labels that start within a stretch of a run."""
        return [hit for hit in self.labels.get(run, ()) if span.start <= hit.start < span.end]

    def named(self, matcher: NameMatcher) -> list[tuple[Node, Phrase]]:
        """The nodes whose class or id holds one of the matcher's phrases."""
        by_names = self.page.by_names
        return [(node, phrase) for names, phrase in self.names.get(matcher, {}).items() for node in by_names[names]]

    @cached_property
    def prose_runs(self) -> set[int]:
        """The lines and paragraphs of the texts that a person wrote, as opposed to those that a template filled."""
        page = self.page
        long_runs = page.runs_longer_than(MIN_PROSE_LENGTH)
        texts = {next(it for it in page.owners[run].lineage() if it.tag not in _PROSE_TAGS) for run in long_runs}
        for detector in self.detectors.all:
            if detector.is_long:
                texts.update(node for node, _ in self.named(detector.hints) if page.length_of(node) > MIN_PROSE_LENGTH)
        found = set()
        for text in texts:
            for run in range(text.start, text.end):
                node = page.owners[run]
                while (
                    node is not text and node.parent and node.tag in _PROSE_TAGS and (node.tag == "p" or not node.names)
                ):
                    node = node.parent
                if node is text and text.tag not in ("body", "main"):
                    found.add(run)
        return found

    @cached_property
    def priced(self) -> set[int]:
        """The runs that hold an amount of money."""
        return {run for run, amounts in self.amounts.items() for amount in amounts if amount.sign}

    @cached_property
    def signs(self) -> set[str]:
        """The currency signs and codes of the page's amounts."""
        return {amount.sign for amounts in self.amounts.values() for amount in amounts if amount.sign}

    @cached_property
    def markup_currencies(self) -> set[str]:
        stated = (it.currency for item in self.page.markup for values in item.properties.values() for it in values)
        return {currency.lower() for currency in stated if currency}

    @cached_property
    def territories(self) -> list[str]:
        """Where the site seems to be: by its host's ending and its declared locale, or else by its words."""
        head = self.page.head
        try:
            ending = (urlsplit(head.url or "").hostname or "").rpartition(".")[2]
        except ValueError:
            ending = ""
        stated = [code for code in ("gb" if ending == "uk" else ending, head.locale[3:]) if len(code) == 2]
        if stated or self.language not in ("en", None) or self._has_foreign_money():
            return stated
        return [UNITED_STATES] if self.detectors.united_states.find(self.page.folded) else []

    def _has_foreign_money(self) -> bool:
        currencies = self.detectors.vocabulary.currencies
        meanings = (self.detectors.currencies[sign] for sign in self.signs)
        return any(all(UNITED_STATES not in currencies[code].territories for code in codes) for codes in meanings)

    @cached_property
    def is_month_first(self) -> bool | None:
        proved = is_month_first(self.page.folded)
        if proved is not None:
            return proved
        if self.territories:
            return self.territories[0] == UNITED_STATES
        is_foreign = self.language not in ("en", None) or (self._has_foreign_money() and "$" not in self.signs)
        return False if is_foreign else None  # English is written in both orders


def labels_among(hits: list[Hit]) -> list[Hit]:
    """The hits that are labels, without those that lie inside a longer label."""
    labels: list[Hit] = []
    for hit in hits:
        senses = [sense for sense in hit.senses if sense.role == "label" or sense.role == "weak"]
        if senses and labels and hit[:2] == labels[-1][:2]:
            labels[-1].senses.extend(senses)
        elif senses and not (labels and hit.end <= labels[-1].end):
            labels.append(Hit(hit.start, hit.end, senses))
    return labels
