"""Finding a spec's phrases in text: whole words, whatever their case and accents."""

from collections.abc import Iterable
from operator import itemgetter
from typing import Literal, NamedTuple

from rexdsl.language.ruleset import Phrase
from rexdsl.values.text import MIN_STEM, WORD, words

Role = Literal["label", "weak", "except", "option", "known", "context", "listing", "section", "facts", "cue", "number"]


_PLACE = itemgetter(0, 1)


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


class Lexicon:
    """An index by first word. Unlike one large regex, it costs next to nothing to build."""

    def __init__(self, senses: Iterable[Sense]) -> None:
        phrases: dict[tuple[str, ...], list[Sense]] = {}
        for sense in senses:
            phrases.setdefault(phrase_words(sense.phrase.text), []).append(sense)
        self._by_word: dict[str, list[tuple[tuple[str, ...], list[Sense]]]] = {}
        self._stems: dict[str, list[str]] = {}
        for key, meanings in phrases.items():
            if key[0].endswith("*") and key[0] not in self._by_word:
                self._stems.setdefault(key[0][:MIN_STEM], []).append(key[0])
            self._by_word.setdefault(key[0], []).append((key[1:], meanings))

    def openings(self, present: Iterable[str]) -> dict[str, list[tuple[tuple[str, ...], list[Sense]]]]:
        """The phrases that each of these words can open."""
        by_word, stems = self._by_word, self._stems
        found = {word: by_word[word] for word in present if word in by_word}
        for word in [word for word in present if word[:MIN_STEM] in stems]:
            for stem in stems[word[:MIN_STEM]]:
                if word.startswith(stem[:-1]):
                    found[word] = found.get(word, []) + by_word[stem]
        return found

    def scan(self, folded: str, spans: list[tuple[int, int]]) -> dict[int, list[Hit]]:
        """The hits of each span that has any, by the span's index; of two that start together the longer is first."""
        span_words = [WORD.findall(folded, start, end) for start, end in spans]
        openings = self.openings(set().union(*span_words))
        is_idle = openings.keys().isdisjoint
        found = {}
        for index, tokens in enumerate(span_words):
            if is_idle(tokens):
                continue
            matches = []
            for at, token in enumerate(tokens):
                for rest, senses in openings.get(token, ()):
                    if not rest or _continues(rest, tokens, at + 1):
                        matches.append((at, -len(rest), senses))
            if matches:
                matches.sort(key=_PLACE)
                places = list(WORD.finditer(folded, *spans[index]))
                found[index] = [
                    Hit(places[at].start(), places[at - less].end(), senses) for at, less, senses in matches
                ]
        return found

    def find(self, folded: str) -> list[Hit]:
        return self.scan(folded, [(0, len(folded))]).get(0, [])


def _continues(rest: tuple[str, ...], tokens: list[str], at: int) -> bool:
    if at + len(rest) > len(tokens):
        return False
    for word in rest:
        if word != tokens[at] and not (word[-1] == "*" and tokens[at].startswith(word[:-1])):
            return False
        at += 1
    return True
