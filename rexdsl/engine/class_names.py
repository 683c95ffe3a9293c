"""Finding a spec's phrases among the words of class names and ids."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

from ahocorasick_rs import BytesAhoCorasick

from rexdsl.language.ruleset import Phrase
from rexdsl.page import styling
from rexdsl.values.text import name_words


class NameMatcher:
    """The phrases of one rule."""

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        spaced = ((name_words(phrase.text), phrase) for phrase in phrases)
        self.needles = [
            (it.rstrip() if phrase.text.endswith("*") else it, phrase) for it, phrase in spaced if it.strip()
        ]

    def find(self, spaced_words: str) -> Phrase | None:
        for needle, phrase in self.needles:
            if needle in spaced_words:
                return phrase
        return None


class NameIndex:
    """The phrases of many rules. Splitting a name into words is slow, so a search for clues comes first."""

    def __init__(self, matchers: Iterable[NameMatcher]) -> None:
        by_clue: dict[str, list[tuple[NameMatcher, str, Phrase]]] = {}
        for matcher in matchers:
            for needle, phrase in matcher.needles:
                by_clue.setdefault(max(needle.split(), key=len), []).append((matcher, needle, phrase))
        self._clues, self._rules = BytesAhoCorasick(map(str.encode, by_clue)), list(by_clue.values())

    def match(self, all_names: list[str]) -> dict[NameMatcher, dict[str, Phrase]]:
        """For each rule, the names that hold one of its phrases."""
        text = "\n".join(all_names).encode("ascii", "replace")  # the words of names are ASCII
        ends = list(accumulate([len(names) + 1 for names in all_names]))
        found: dict[NameMatcher, dict[str, Phrase]] = {}
        for clue, start, _ in self._clues.find_matches_as_indexes(text.lower(), overlapping=True):
            if start and (joint := text[start - 1 : start + 1]).isalpha() and joint.islower():
                continue  # the end of a longer word
            names = all_names[bisect_right(ends, start)]
            spaced_words = styling.telling_words(names)
            for matcher, needle, phrase in self._rules[clue]:
                if needle in spaced_words:
                    found.setdefault(matcher, {}).setdefault(names, phrase)
        return found
