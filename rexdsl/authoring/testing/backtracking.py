"""Finding the patterns of a spec that backtrack catastrophically.

Each repeat in a pattern is fed its own text again and again, and then something that it cannot match.
"""

import json
import subprocess
import sys
from collections.abc import Iterator

from rexdsl.authoring.generate.regexes import repeats
from rexdsl.authoring.testing.failures import Failure
from rexdsl.engine.detectors import MIN_SCANNED_LENGTH
from rexdsl.errors import RexError
from rexdsl.language.ruleset import Ruleset

SECONDS_FOR_A_TEXT = 2.0  # a sound pattern needs a thousandth of that
_ENDINGS = ("\x00", "!\n!")

# A search cannot be interrupted from within its process, so it runs in another, which a watchdog ends.
_SEARCHER = """
import faulthandler, json, re, sys
seconds, trials = json.load(sys.stdin)
for number, (regex, text) in enumerate(trials):
    print(number, flush=True)
    faulthandler.dump_traceback_later(seconds, exit=True)
    re.search(regex, text)
"""


def slow_patterns(ruleset: Ruleset, seconds: float = SECONDS_FOR_A_TEXT) -> Iterator[Failure]:
    patterns = {
        pattern.regex: (attribute, pattern)
        for attribute in ruleset.attributes.values()
        for pattern in (*attribute.patterns, *attribute.match, *attribute.never, *attribute.remove)
    }
    trials = [(regex, text) for regex in patterns for text in hard_texts(regex)]
    while trials and (stuck := _first_stuck(trials, seconds)) is not None:
        regex, text = trials[stuck]
        attribute, pattern = patterns[regex]
        yield Failure(
            "Slow",
            ruleset.where(pattern.place),
            f"{attribute.name}: this pattern backtracks for over {seconds:g} s on {len(text)} characters",
            f"the text starts {text[:30]!r}; let no two repeats match the same text, as those of (a+)+ do",
        )
        trials = [trial for trial in trials[stuck:] if trial[0] != regex]


def _first_stuck(trials: list[tuple[str, str]], seconds: float) -> int | None:
    command = [sys.executable, "-I", "-S", "-c", _SEARCHER]
    done = subprocess.run(command, input=json.dumps([seconds, trials]), capture_output=True, text=True, check=False)
    if done.returncode and "Timeout" not in done.stderr:
        raise RexError(f"the check of patterns could not run: {done.stderr.strip() or done.returncode}")
    return int(done.stdout.split()[-1]) if done.returncode else None


def hard_texts(regex: str) -> list[str]:
    """Texts as long as those that patterns are run on.

    >>> hard_texts("x(ab)+")[0][:7]
    'xababab'
    """
    return [
        prefix + pump * max((MIN_SCANNED_LENGTH - len(prefix)) // len(pump), 1) + ending
        for prefix, pump in repeats(regex)
        for ending in _ENDINGS
    ]
