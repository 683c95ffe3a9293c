"""What tags, roles, inline styles and the common CSS frameworks say of an element's text."""

import re
from functools import lru_cache
from itertools import islice

from lxml import etree

from rexdsl.page.parse import Element
from rexdsl.values.text import name_words

# Flags pass from an element to all that it holds.
LINK = 1
HEADING = 2
STRUCK = 4
BOLD = 8
CONTROL = 16  # a button or the like
ASIDE = 32
UNSEEN = 64  # for screen readers, or in a panel that a click opens
HEAD = 128  # not in the body: the document's title, description and address
HIDDEN = 256
CHOICE = 512  # the caption of a checkbox or the like
TERM = 1024  # in a <dt> or a <th>

HEADING_TAGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
TAG_FLAGS = {
    **dict.fromkeys(HEADING_TAGS, HEADING),
    **dict.fromkeys(("s", "del", "strike"), STRUCK),
    **dict.fromkeys(("b", "strong", "big", "ins"), BOLD),
    **dict.fromkeys(("dt", "th"), TERM),
    "button": CONTROL,
    "aside": ASIDE,
    "label": CHOICE,
}
INLINE_TAGS = frozenset(
    {"a", "abbr", "b", "bdi", "bdo", "big", "cite", "code", "data", "del", "em", "font", "i", "img", "input", "ins"}
    | {"label", "mark", "meta", "nobr", "s", "small", "span", "strike", "strong", "sub", "sup", "svg", "time", "u"}
    | {"wbr", "script", "style", "link", "picture", "source"}
)
TEXTLESS_TAGS = frozenset(
    {"head", "script", "style", "template", "noscript", "svg", "select", "textarea", "iframe", "datalist", "title"}
    | {"video", "audio", "canvas", "object", "map", "noframes", "noembed"}
)
NAMES_REMEMBERED = 2048  # about the class attributes of one site
MAX_LINKS = 20  # more than a breadcrumb trail or a row of page numbers has
CLUTTER_TAGS = frozenset({"sup", "header", "ul"})
CHROME_TAGS = frozenset({"nav", "footer", "dialog"})
CHROME_ROLES = frozenset({"navigation", "contentinfo", "dialog", "alertdialog", "menu", "menubar", "search", "tooltip"})

# Classes that only style, as "text-brand" does, say nothing of what an element holds.
_UTILITY_PREFIXES = ("text-", "bg-", "btn-", "border-", "font-", "fill-", "navbar-", "ring-")
_LONG_WORD = re.compile(r"\w+-\w{10}")

_CLASS_CLUE = re.compile(r"hid|none|only|screen|strike|through|icons|symbols")
_HIDING_CLASSES = frozenset({"hidden", "hide", "d-none", "is-hidden", "u-hidden", "ng-hide", "display-none"})
_SHOWN_AT_SOME_WIDTH = re.compile(r"(?:sm|md|lg|xl)[:-](?:block|flex|inline|grid|table)")
_FOR_SCREEN_READERS = re.compile(r"sr-only|visually-?hidden|screen-?reader|off-?screen", re.IGNORECASE)
_STRIKING_CLASS = re.compile(r"(?<![:\w])(?:line-?through)|strike", re.IGNORECASE)
_ICON_FONT = re.compile(r"material-(?:icons|symbols)")
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_IS_TREE_OF_LINKS = etree.XPath("li//ul and not(descendant::text()[normalize-space()][not(ancestor::a)][5])")
_PANEL = re.compile(r" (?:tab(?:s|panel?|content)? |accordion|collaps)")


@lru_cache(NAMES_REMEMBERED)
def class_flags(classes: str) -> int:
    """The flags that a class attribute gives."""
    if not _CLASS_CLUE.search(classes.lower()):
        return 0
    if not _HIDING_CLASSES.isdisjoint(classes.split()) and not _SHOWN_AT_SOME_WIDTH.search(classes):
        return HIDDEN
    if _ICON_FONT.search(classes):
        return HIDDEN  # its text is the name of a glyph
    return (UNSEEN if _FOR_SCREEN_READERS.search(classes) else 0) | (STRUCK if _STRIKING_CLASS.search(classes) else 0)


def style_flags(style: str) -> int:
    """The flags that a style attribute gives."""
    style = style.lower()
    return (HIDDEN if _HIDING_STYLE.search(style) else 0) | (STRUCK if "line-through" in style else 0)


@lru_cache(NAMES_REMEMBERED)
def telling_words(names: str) -> str:
    """The words of an element's classes and id, each between spaces."""
    kept = [
        it for it in names.split() if ":" not in it and (not it.startswith(_UTILITY_PREFIXES) or _LONG_WORD.match(it))
    ]
    return name_words(" ".join(kept))


def is_panel(names: str) -> bool:
    """Whether class names mark a tab or an accordion."""
    return _PANEL.search(name_words(names)) is not None


def is_revealed_later(element: Element, names: str) -> bool:
    """Whether a hidden element is content all the same: a closed tab, or a page that waits for its scripts."""
    if len(element) == 0:
        return False
    is_closed = element.get("role") == "tabpanel" or element.get("hidden") == "until-found" or is_panel(names)
    is_streamed = element.get("id", "").startswith("S:")  # how React sends the late parts of a page
    return is_closed or is_streamed or next(element.iter("h1"), None) is not None


def is_clutter(element: Element, tag: str, *, is_chrome: bool) -> bool:
    """Whether an element is a footnote's mark or a large menu. Menus hold a quarter of the nodes of real pages."""
    if tag == "sup":
        return (len(element) > 0 and element[0].tag == "a") or (element.text or "").startswith("[")
    if next(islice(element.iter("a"), MAX_LINKS, None), None) is None:
        return False
    if tag == "ul" and not is_chrome:
        return next(element.iter("img", "h1"), None) is None and _IS_TREE_OF_LINKS(element)
    return next(element.iter("h1", "main"), None) is None
