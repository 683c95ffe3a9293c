"""The ways in which sites lay out an entity's facts."""

from collections.abc import Callable, Sequence
from html import escape

from rexdsl.authoring.generate.facts import Fact

Layout = Callable[[Sequence[Fact]], str]


def each(template: str, facts: Sequence[Fact]) -> str:
    return "".join(template.format(name=escape(it.label, False), value=escape(it.text, False)) for it in facts)


def _rows(opening: str, row: str, closing: str) -> Layout:
    return lambda facts: opening + "\n" + each(f"  {row}\n", facts) + closing


def _header_row(facts: Sequence[Fact]) -> str:
    names, values = each("<th>{name}</th>", facts), each("<td>{value}</td>", facts)
    return f"<table>\n  <tr>{names}</tr>\n  <tr>{values}</tr>\n</table>"


LAYOUTS: dict[str, Layout] = {
    "table": _rows("<table>", "<tr><td>{name}</td><td>{value}</td></tr>", "</table>"),
    "header-row table": _header_row,
    "dl": _rows("<dl>", "<dt>{name}</dt><dd>{value}</dd>", "</dl>"),
    "list": _rows("<ul>", "<li><b>{name}:</b> <span>{value}</span></li>", "</ul>"),
    "one node": _rows("<div>", "<p>{name}: {value}</p>", "</div>"),
    "value first": _rows("<div>", "<div><strong>{value}</strong><br><small>{name}</small></div>", "</div>"),
    "flat run": _rows("<div>", "<b>{name}:</b> {value}", "</div>"),
}


def card(url: str, title: str, facts: Sequence[Fact]) -> str:
    link = f'<a href="{url}"><img src="{url}.jpg" alt=""></a><h3><a href="{url}">{escape(title)}</a></h3>'
    return f"<article>{link}\n{LAYOUTS['list'](facts)}</article>"


def document(locale: str, title: str, parts: Sequence[str]) -> str:
    head = f'<head><meta charset="utf-8"><title>{escape(title)}</title></head>'
    body = "\n".join(filter(None, parts))
    language = locale.replace("_", "-")
    return f'<!DOCTYPE html>\n<html lang="{language}">\n{head}\n<body>\n{body}\n</body>\n</html>\n'
