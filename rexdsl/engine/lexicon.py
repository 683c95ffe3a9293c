"""Finding a spec's phrases in text: whole words, whatever their case and accents."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import reduce
from typing import Literal, NamedTuple

from ahocorasick_rs import AhoCorasick, BytesAhoCorasick, Implementation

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


class Lexicon:
    """A tree of the phrases' words. A compiled search finds their first words, so Python sees few of a page's."""

    def __init__(self, senses: Iterable[Sense]) -> None:
        root = _Branch()
        for sense in senses:
            reduce(_Branch.grown, phrase_words(sense.phrase.text), root).senses.append(sense)
        openings = [(word, branch, it is root.stems) for it in (root.words, root.stems) for word, branch in it.items()]
        self._latin = [it for it in openings if it[0].isascii() and it[0].isalpha()]
        self._others = [it for it in openings if not (it[0].isascii() and it[0].isalpha())]
        # The spaces spare the many finds inside longer words.
        needles = (f" {word}{'' if is_stem else ' '}".encode() for word, _, is_stem in self._latin)
        self._latin_search = BytesAhoCorasick(needles, implementation=Implementation.NoncontiguousNFA)
        self._other_search = AhoCorasick(word for word, _, _ in self._others)

    def scan(self, folded: str, starts: list[int], ends: list[int]) -> dict[int, list[Hit]]:
        """The hits of each stretch that has any, by its index; of two that start together the longer is first."""
        letters = f" {folded} ".encode("ascii", "replace").translate(_LETTERS_ONLY)
        found: list[tuple[int, int, int, int, list[Sense]]] = []  # in an order that sorts the hits
        for openings, matches in (
            (self._latin, self._latin_search.find_matches_as_indexes(letters, overlapping=True)),
            (self._others, self._other_search.find_matches_as_indexes(folded, overlapping=True)),
        ):
            for opening, start, _ in matches:
                index = bisect_right(starts, start) - 1
                word, branch, is_stem = openings[opening]
                end, limit = start + len(word), ends[index]
                if end > limit:
                    continue
                if is_stem or folded[start - 1 : start].isalnum() or folded[end : end + 1].isalnum():
                    whole = None if _is_inside_word(folded, start) else WORD.match(folded, start, limit)
                    if not whole or not (is_stem or whole.end() == end):
                        continue
                    end = whole.end()
                reached = [(branch, end)]
                for branch, end in reached:
                    if branch.senses:
                        found.append((start, -end, len(found), index, branch.senses))
                    if (branch.words or branch.stems) and (following := WORD.search(folded, end, limit)):
                        if (word := following[0]) in branch.words:
                            reached.append((branch.words[word], following.end()))
                        for stem in branch.stems:
                            if word.startswith(stem):
                                reached.append((branch.stems[stem], following.end()))
        hits: dict[int, list[Hit]] = {}
        for start, negative_end, _, index, senses in sorted(found):
            hits.setdefault(index, []).append(Hit(start, -negative_end, senses))
        return hits

    def find(self, folded: str) -> list[Hit]:
        return self.scan(folded, [0], [len(folded)]).get(0, [])


def _is_inside_word(folded: str, at: int) -> bool:
    return at > 0 and WORD.fullmatch(folded, at - 1, at + 1) is not None
