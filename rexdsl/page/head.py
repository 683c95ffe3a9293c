"""What a page says of itself outside its body."""

import re
from dataclasses import dataclass, field
from urllib.parse import urljoin, urlsplit

from rexdsl.page.parse import Element
from rexdsl.page.walk import tidy

_PLAIN_ADDRESS = re.compile(r"https?://[\w.:-]+(?:/|$)", re.ASCII)  # most links; splitting one is slow


def resolve(base: str | None, href: str | None) -> str | None:
    """A link's target, absolute if a base is known; None if it leads to no web page."""
    href = (href or "").strip()
    if not href or href.startswith("#"):
        return None
    try:
        target = urljoin(base, href) if base and not href.startswith(("http://", "https://")) else href
        return target if _PLAIN_ADDRESS.match(target) or urlsplit(target).scheme in ("", "http", "https") else None
    except ValueError:
        return None


@dataclass(slots=True)
class Head:
    """The document's title, meta tags, links and scripts, wherever they stand."""

    title: Element | None = None
    meta: dict[str, list[tuple[str, Element]]] = field(default_factory=dict)  # a name may be repeated
    links: dict[str, str] = field(default_factory=dict)  # by `rel`
    scripts: list[Element] = field(default_factory=list)
    url: str | None = None
    base: str | None = None
    locale: str = ""  # as "pt-br"

    def content(self, name: str) -> str:
        return self.meta[name][0][0] if name in self.meta else ""


def read_head(root: Element, url: str | None) -> Head:
    head = Head()
    base = None
    for element in root.iter("title", "meta", "link", "base", "script"):
        if (tag := element.tag) == "script":
            head.scripts.append(element)
        elif tag == "meta":
            name = element.get("property") or element.get("name") or element.get("http-equiv")
            if name and (content := element.get("content")):
                head.meta.setdefault(name.lower(), []).append((tidy(content), element))
        elif tag == "link":
            head.links.setdefault(element.get("rel", "").lower(), element.get("href", ""))
        elif tag == "base":
            base = base or element.get("href")
        elif head.title is None and next(element.iterancestors("svg"), None) is None:
            head.title = element
    stated = (resolve(None, link) for link in (head.links.get("canonical"), head.content("og:url")))
    head.url = url or next((link for link in stated if link and urlsplit(link).scheme), None)
    head.base = resolve(head.url, base) or head.url
    locales = [
        root.get("lang") or root.get("xml:lang") or "",
        head.content("content-language"),
        head.content("og:locale"),
    ]
    locales = [locale.strip().lower().replace("_", "-") for locale in locales if locale.strip()]
    head.locale = next((it for it in locales if "-" in it and it[:2] == locales[0][:2]), locales[0] if locales else "")
    return head
