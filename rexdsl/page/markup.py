"""Embedded data (JSON-LD, microdata, meta tags) as flat items."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

import orjson
from lxml import etree

from rexdsl.page.head import Head
from rexdsl.page.parse import Element
from rexdsl.page.walk import tidy

MAX_NESTING = 6
MAX_TEXTS = 200  # of one microdata property
MAX_REPEATS = 50  # offers, variants or images of one item

# schema.org properties whose object is the same entity, seen from another side.
_SAME_ENTITY = frozenset({"offers", "mainentity", "itemoffered", "about", "pricespecification", "hasvariant"})
_ADDRESS_PARTS = ("streetAddress", "addressLocality", "addressRegion", "postalCode")
_SCOPES = etree.XPath("descendant-or-self::*/@itemscope")  # several times faster than a predicate
_PROPERTIES = etree.XPath("descendant::*/@itemprop")
_MICRODATA_SOURCES = {"a": "href", "link": "href", "img": "src", "time": "datetime", "data": "value"}
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


class Property(NamedTuple):
    value: str | int | float | bool
    element: Element
    currency: str | None = None


@dataclass(slots=True)
class Item:
    """One described thing. Keys are dotted paths in lower case."""

    syntax: str
    element: Element
    types: set[str] = field(default_factory=set)
    properties: dict[str, list[Property]] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return str(self.properties["name"][0].value) if "name" in self.properties else ""

    def add(self, data: Any, path: str = "", depth: int = 0, currency: str | None = None) -> None:
        """Take in JSON data that stands under `path`."""
        if isinstance(data, (str, int, float)):
            if data != "":
                self.properties.setdefault(path, []).append(Property(data, self.element, currency))
        elif isinstance(data, list) and depth <= MAX_NESTING:
            for entry in data[:MAX_REPEATS]:
                self.add(entry, path, depth + 1, currency)
        elif isinstance(data, dict) and depth <= MAX_NESTING:
            self._add_object(data, path, depth, currency)
        elif isinstance(data, Property):
            self.properties.setdefault(path, []).append(Property(data.value, data.element, currency))

    def _add_object(self, data: dict[str, Any], path: str, depth: int, currency: str | None) -> None:
        currency = _scalar(data.get("priceCurrency") or data.get("currency")) or currency
        if not path:
            self.types |= _types(data)
            if data.get("priceType") and "price" in data:  # a list price, say, beside the one that is asked
                self.add(data["price"], f"{_last_word(_scalar(data['priceType']))}.price", depth + 1, currency)
                return
        elif summary := _summary(data):
            self.add(summary, path, depth + 1, currency)
        for key, value in data.items():
            key = str(key).lower()
            if key in _SAME_ENTITY:
                self.add(value, path, depth + 1, currency)
            elif not key.startswith("@"):
                self.add(value, f"{path}.{key}" if path else key, depth + 1, currency)


def plain_text(value: str) -> str:
    """Embedded strings often carry entities and tags."""
    return tidy(_TAG.sub(" ", html.unescape(value)))


def _scalar(data: Any) -> str:
    if data is None:
        return ""
    while isinstance(data, list) and data:
        data = data[0]
    data = data.value if isinstance(data, Property) else data
    return str(data) if isinstance(data, str | int | float) else ""


def _last_word(iri: str) -> str:
    return re.split(r"[/:#]", iri.rstrip("/"))[-1].lower()


def _types(data: dict[str, Any]) -> set[str]:
    stated = data.get("@type") or []
    return {_last_word(str(name)) for name in (stated if isinstance(stated, list) else [stated])}


def _summary(data: dict[str, Any]) -> str:
    """The text that stands for an object: an address, a quantity or a name."""
    if parts := [part for key in _ADDRESS_PARTS if (part := _scalar(data.get(key)).strip(" ,"))]:
        return ", ".join(dict.fromkeys(parts))
    if value := _scalar(data.get("value")):
        return f"{value} {_scalar(data.get('unitCode') or data.get('unitText'))}".strip()
    if "imageobject" in _types(data):
        return _scalar(data.get("contentUrl") or data.get("url"))
    return _scalar(data.get("name"))


def read_json(text: str) -> Any:
    """The first JSON or JavaScript value of a text, or None."""
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        import chompjs

        try:
            return chompjs.parse_js_object(text, loader_kwargs={"strict": False})
        except (ValueError, RecursionError):
            return None


def _objects(data: Any, depth: int = 0) -> Iterator[dict[str, Any]]:
    if isinstance(data, list) and depth < MAX_NESTING:
        for entry in data:
            yield from _objects(entry, depth + 1)
    elif isinstance(data, dict):
        inner = data.get("@graph") or data.get("mainEntity")
        if inner and depth < MAX_NESTING and all(kind.endswith("page") for kind in _types(data)):
            yield from _objects(inner, depth + 1)
        else:
            yield data


def _microdata(root: Element) -> Iterator[tuple[Element, dict[str, Any]]]:
    if not (properties := _PROPERTIES(root)):
        return
    scopes: dict[Element, dict[str, Any]] = {root: {}}  # the root takes the properties that no item claims
    for element in (attribute.getparent() for attribute in _SCOPES(root)):
        scopes[element] = {"@type": element.get("itemtype", "").split()}
    nested = set()
    for attribute in properties:
        element, keys = attribute.getparent(), [key for key in attribute.split() if not key.startswith("@")]
        owner = next(scopes[above] for above in element.iterancestors() if above in scopes)
        if element in scopes and all(kind.endswith("page") for kind in _types(owner)):
            continue
        nested.add(element)
        value = scopes[element] if element in scopes else Property(_microdata_value(element, keys), element)
        for key in keys:
            owner.setdefault(key, []).append(value)
    yield from ((element, data) for element, data in scopes.items() if data and element not in nested)


def _microdata_value(element: Element, keys: list[str]) -> str:
    # Sites link a brand's or an author's name, and mean the name.
    is_linked_name = element.tag == "a" and {"url", "image", "availability"}.isdisjoint(keys)
    source = "content" if is_linked_name else _MICRODATA_SOURCES.get(str(element.tag), "content")
    return element.get("content") or element.get(source) or " ".join(islice(element.itertext(), MAX_TEXTS))


def read_markup(root: Element, head: Head) -> list[Item]:
    """Every item that the page describes; a broken block loses only itself."""
    described = [
        ("json-ld", script, data)
        for script in head.scripts
        if "ld+json" in script.get("type", "") and script.text
        for data in _objects(read_json(script.text))
    ]
    described += [("microdata", element, data) for element, data in _microdata(root)]
    items = []
    for syntax, element, data in described:
        items.append(item := Item(syntax, element))
        item.add(data)
    meta = Item("meta", root, {head.content("og:type").lower()})
    currency = head.content("product:price:currency") or head.content("og:price:currency") or None
    meta.properties = {
        name: [Property(content, tag, currency) for content, tag in tags] for name, tags in head.meta.items()
    }
    return [*items, meta]
