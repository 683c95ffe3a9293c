"""Finding a spec's phrases in text: whole words, whatever their case and accents."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import reduce
from typing import Literal, NamedTuple

from ahocorasick_rs import AhoCorasick, BytesAhoCorasick

from rexdsl.language.ruleset import Phrase
from rexdsl.values.text import WORD, words

Role = Literal["label", "weak", "except", "option", "known", "context", "listing", "section", "facts", "cue", "number"]
_LETTERS_ONLY = bytes(code if bytes([code]).islower() else ord(" ") for code in range(256))


class Sense(NamedTuple):
    """One thing that a phrase means."""

    role: Role
    phrase: Phrase
    attribute: str = ""
    value: str | int = ""  # an option's name, a number, or the index of a context rule


class Hit(NamedTuple):
    start: int
    end: int
    senses: list[Sense]


def phrase_words(text: str) -> tuple[str, ...]:
    """A phrase's words; a stem keeps its `*`."""
    if "*" not in text:
        return tuple(words(text))
    *stems, rest = map(words, text.split("*"))
    return (*(word for part in stems for word in [*part[:-1], part[-1] + "*"]), *rest)


class _Branch:
    """The phrases that open with the same words."""

    __slots__ = ("senses", "stems", "words")

    def __init__(self) -> None:
        self.senses: list[Sense] = []  # of the phrase that ends here
        self.words: dict[str, _Branch] = {}
        self.stems: dict[str, _Branch] = {}

    def grown(self, word: str) -> "_Branch":
        branches, key = (self.stems, word[:-1]) if word.endswith("*") else (self.words, word)
        return branches.get(key) or branches.setdefault(key, _Branch())

    def going_on(self, word: re.Match[str]) -> list[tuple["_Branch", int]]:
        """The branches that take this as their next word, each with where it ends."""
        found = [(self.words[word[0]], word.end())] if word[0] in self.words else []
        for stem, branch in self.stems.items():
            if word[0].startswith(stem):
                found.append((branch, word.end()))
        return found


class _Opening(NamedTuple):
    """A first word of phrases."""

    word: str
    is_stem: bool
    branch: _Branch


class Lexicon:
    """A tree of the phrases' words. A compiled search finds their first words, so Python sees few of a page's."""

    def __init__(self, senses: Iterable[Sense]) -> None:
        root = _Branch()
        for sense in senses:
            reduce(_Branch.grown, phrase_words(sense.phrase.text), root).senses.append(sense)
        self._latin: list[_Opening] = []
        self._others: list[_Opening] = []
        for is_stem, branches in ((False, root.words), (True, root.stems)):
            for word, branch in branches.items():
                kind = self._latin if word.isascii() and word.isalpha() else self._others
                kind.append(_Opening(word, is_stem, branch))
        # The spaces spare the many finds inside longer words.
        self._latin_search = BytesAhoCorasick(f" {it.word}{'' if it.is_stem else ' '}".encode() for it in self._latin)
        self._other_search = AhoCorasick(it.word for it in self._others)

    def scan(self, folded: str, starts: list[int], ends: list[int]) -> dict[int, list[Hit]]:
        """The hits of each stretch that has any, by its index.

        Of two that start together the longer is first, and then the one that opens with a whole word.
        """
        hits: dict[int, list[Hit]] = {}
        for start, (word, is_stem, branch) in self._openings(folded):
            index = bisect_right(starts, start) - 1
            end, limit = start + len(word), ends[index]
            if is_stem or folded[start - 1 : start].isalnum() or folded[end : end + 1].isalnum():
                whole = None if _is_inside_word(folded, start) else WORD.match(folded, start, limit)
                if not whole or not (is_stem or whole.end() == end):
                    continue
                end = whole.end()
            reached = [(branch, end)]
            for branch, end in reached:
                if branch.senses:
                    hits.setdefault(index, []).append(Hit(start, end, branch.senses))
                if (branch.words or branch.stems) and (following := WORD.search(folded, end, limit)):
                    reached += branch.going_on(following)
        for held in hits.values():
            held.sort(key=lambda hit: (hit.start, -hit.end))
        return dict(sorted(hits.items()))

    def find(self, folded: str) -> list[Hit]:
        return self.scan(folded, [0], [len(folded)]).get(0, [])

    def _openings(self, folded: str) -> Iterator[tuple[int, _Opening]]:
        """Where first words stand, though perhaps as a part of another word. Whole words come before stems."""
        letters = f" {folded} ".encode("ascii", "replace").translate(_LETTERS_ONLY)
        for number, start, _ in sorted(self._latin_search.find_matches_as_indexes(letters, overlapping=True)):
            yield start, self._latin[number]
        for number, start, _ in sorted(self._other_search.find_matches_as_indexes(folded, overlapping=True)):
            yield start, self._others[number]


def _is_inside_word(folded: str, at: int) -> bool:
    return at > 0 and WORD.fullmatch(folded, at - 1, at + 1) is not None
