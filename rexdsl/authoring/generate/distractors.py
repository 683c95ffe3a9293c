"""Parts of a page that look like the entity's facts and are not."""

from collections.abc import Sequence
from html import escape

from rexdsl.authoring.generate.facts import Fact
from rexdsl.authoring.generate.layouts import card, each

PROSE_WORDS = 24  # on each side of what the prose mentions


def similar_listings(heading: str, titles: Sequence[str], facts: Sequence[Fact]) -> str:
    cards = "\n".join(card(f"/other/{at}", title, facts) for at, title in enumerate(titles, 1))
    return f"<section><h2>{escape(heading)}</h2>\n{cards}\n</section>"


def search_form(facts: Sequence[Fact]) -> str:
    menus = each(
        "  <p><label>{name}</label> <select><option></option><option>{value}</option></select></p>\n", facts[1:]
    )
    choice = each('  <p><span>{name}:</span> <label><input type="checkbox"> {value}</label></p>\n', facts[:1])
    return f'<form action="/search">\n{choice}{menus}  <input type="submit">\n</form>'


def prose(filler: Sequence[str], fact: Fact) -> str:
    """A paragraph that mentions an attribute in passing, with another value."""
    padding = " ".join(filler[at % len(filler)].lower() for at in range(PROSE_WORDS))
    return f"<p>{padding.capitalize()} {escape(fact.label.lower())} {escape(fact.text)} {padding}.</p>"


def price_line(price: Fact, old: Fact | None) -> str:
    struck = f"<del>{escape(old.text)}</del> " if old else ""
    return f"<p>{struck}<strong>{escape(price.text)}</strong></p>"
