"""The data that a page's scripts carry for its own use."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

from rexdsl.page.head import Head
from rexdsl.page.markup import Item, read_json

MAX_OBJECTS_A_SCRIPT = 3
MAX_MENTIONS = 8
REACH = 2000  # characters from the name within which a key of the same object is sought
MAX_CLUE = 40
MIN_AGREEMENT = 0.8
_CONTAINERS = (dict, list)
_CURRENCY = re.compile(r"""urrency(?:_?[cC]ode)?\\?["']?\s?[:=]\s?\\?["']([A-Z]{3})\\?["']""")
_ASSIGNED_OBJECT = re.compile(r"[=(]\s*(?=[{\[]\s*[\"'{\w])")
_PLAIN_STRETCH = re.compile(r"[A-Za-z0-9 ,.-]+")


def _named(data: Any, name: str) -> Iterator[dict[str, Any]]:
    """The objects that have `name` as one of their values, outermost first."""
    queue = [data]
    for entry in queue:
        values = entry.values() if isinstance(entry, dict) else entry
        if isinstance(entry, dict) and name in values:
            yield entry
        queue += [value for value in values if type(value) in _CONTAINERS]


def read_state(head: Head, name: str, keys: re.Pattern[str]) -> list[Item]:
    """The objects in scripts that bear the given name, and so describe the page's own entity.

    Parsing is costly, so only scripts that mention the name near one of the wanted `keys` are parsed.
    """
    clue = max(_PLAIN_STRETCH.findall(name), key=len, default=name)[:MAX_CLUE]  # JSON may escape the rest
    items = []
    for script in head.scripts:
        text, kind = script.text or "", script.get("type", "")
        if (
            "ld+json" in kind
            or (at := text.find(clue)) < 0
            or not any(
                keys.search(text, max(found.start() - REACH, 0), found.start() + REACH)
                for found in islice(re.finditer(re.escape(clue), text), MAX_MENTIONS)
            )
        ):
            continue
        starts = [0] if "json" in kind else [match.end() for match in _ASSIGNED_OBJECT.finditer(text, 0, at)]
        for start in reversed(starts[-MAX_OBJECTS_A_SCRIPT:]):
            data = read_json(text[start:].rstrip("; \n"))
            if isinstance(data, dict | list) and (objects := list(_named(data, name))):
                items.append(item := Item("state", script))
                item.add(max(objects, key=len))
                break
    return items


def read_currency(head: Head) -> str | None:
    """The currency that the scripts name, if nearly all that name one agree."""
    named = Counter(code for script in head.scripts for code in _CURRENCY.findall(script.text or ""))
    return next((code for code, count in named.items() if count >= MIN_AGREEMENT * named.total()), None)
