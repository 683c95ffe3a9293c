"""The one table of weights and the one list of vetoes."""

from math import exp

# A candidate's score is the weight of its reader plus that of each piece of its evidence.
THRESHOLD = 2.0  # below it, no value is better than a doubtful one
MIN_ANCHOR_SCORE = 1.5  # of a headline from which distances are measured
AGREEMENT = 0.45  # the part of another reader's score that a candidate gains when they agree
MAX_AGREEING_SCORE = 3.0

WEIGHTS: dict[str, float] = {
    # Readers
    "region": 4.8,
    "label": 3.2,
    "markup": 3.0,
    "icon": 2.5,
    "lone label": 2.2,
    "picture": 2.5,
    "state": 2.1,
    "hint": 1.6,
    "address": 1.6,
    "site": 2.2,
    "pattern": 1.5,
    "unit": 1.2,
    "word": 0.8,
    "currency": 0.5,
    "headline": 0.0,
    # Labels
    "weak label": -1.4,
    "qualified label": -1.5,
    "label in a phrase": -3.2,
    "unmarked label": -1.0,
    "text before its label": -1.5,
    "no separator": -1.6,
    "far from label": -2.0,
    "one of several rows": -3.0,
    "bare number": -1.1,
    "itself a label": -4.0,
    "with its next line": 0.3,
    "outer hint": -0.3,
    # Embedded data
    "echoed on the page": 0.6,
    "later key": -0.3,
    "later value": -0.4,
    "meta tag": -0.4,
    # Where it stands
    "alone": 0.6,
    "in a sentence": -1.0,
    "in a region": 0.8,
    "under another name": -1.5,
    "in the headline": 2.0,
    "in the document title": 0.9,
    "in the document's description": -0.2,
    "in the address": 0.3,
    "beside the headline": 0.9,
    "near the headline": 0.5,
    "far from the headline": -0.7,
    "above the headline": -0.7,
    "in a side column": -1.2,
    "in a link": -1.5,
    "in a form": -1.5,
    "in a card": 1.0,
    "part of a longer value": -1.0,
    "repeated": 0.3,
    "one of many": -1.2,
    "a styling class": -4.0,
    "labels a price": 0.8,
    "usual slot": 1.2,
    # What the attribute's rules ask for
    "close to the title": 1.0,
    "far from the title": -1.2,
    "first of its kind": 0.7,
    "before a cue": 0.4,
    "in the box of the cue": 1.4,
    "beside an old one": 1.2,
    "dearer than its neighbour": -1.7,
    "the only one": 1.0,
    "another kind of it": -2.3,
    "emphasised": 0.5,
    "preferred words": 1.0,
    "preferred class": 0.8,
    "avoided class": -2.2,
    "no other beside it": 1.5,
    "struck through": 3.0,
    "not struck through": -2.5,
    "long text": 2.0,
    "short text": -3.0,
    "preferred": 1.0,
    "avoided": -1.8,
    # Headlines of pages
    "h1": 3.9,
    "not in the title": -0.7,
    "heading": 1.0,
    "in the title": 1.5,
    "most of the title": 1.0,
    "opens the title": 0.7,
    "first part of the title": 0.7,
    "a part of the title": 0.4,
    "last part of the title": -1.8,
    "heads the facts": 2.4,
    "echo above the facts": 1.7,
    "linked heading": -1.6,
    "site name": -5.0,
    "heading in chrome": -1.0,
    "document title": 2.8,
    "markup name": 3.3,
    # Headlines of cards
    "card text": 1.5,
    "card heading": 1.6,
    "named a title": 1.2,
    "opens the card": 0.6,
    "in own link": 1.0,
    "as the caption": 1.6,
    "as the address": 1.0,
    "caption": 2.1,
    "one word": -1.2,
    "two words": -0.4,
    "holds money": -1.8,
    "heading of most cards": -1.2,
    "same on most cards": -3.0,
}

# A page is a list page if these add up to more than nothing.
KIND_WEIGHTS: dict[str, float] = {
    "number of cards": 0.5,
    "share of the text": 5.0,
    "listing words": 2.0,
    "next page": 1.0,
    "bare cards": -2.5,
    "in a skipped zone": -2.5,
    "own type": -2.0,
    "own price": -2.0,
    "own cue and price": -1.3,
    "own cue": -0.5,
    "own type and price": -1.5,
    "own facts": -0.7,
    "own description": -1.0,
    "no own entity": 0.8,
    "bias": -2.0,
}

VETOES: dict[str, str] = {
    "section": "it stands in a section about other entities",
    "cards": "it stands in the card of another entity",
    "chrome": "it stands in a menu, footer or dialog",
    "form": "it stands in a form",
    "struck": "it is struck through",
    "stale": "the page shows it struck through",
    "range": "it is out of range",
    "length": "its text is longer than max_length",
    "except": "its name or text has an `except` phrase",
    "never": "it matches a `never` pattern",
    "words": "an avoided phrase stands beside it",
    "periodic": "it is an amount for each period",
    "unlabelled": "it has no label",
    "claimed": "it is labelled as another attribute",
    "taken": "it is the value of another attribute",
}


def weigh(names: list[str]) -> float:
    return sum(map(WEIGHTS.__getitem__, names))


def confidence(score: float) -> float:
    """A score on the scale from 0 to 1."""
    return round(1 / (1 + exp(-0.6 * score + 0.2)), 2)
