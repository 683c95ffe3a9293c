"""The picture of an entity."""

from collections.abc import Iterator
from itertools import islice

from rexdsl.engine.candidates import Candidate, Value
from rexdsl.engine.reading import Reading
from rexdsl.page.walk import Node

MAX_PICTURES = 3
MIN_SIDE = 50  # pixels; anything smaller is an icon
# Lazy loaders keep the real address in a data attribute and a placeholder in `src`.
_SOURCES = ("data-src", "data-lazy-src", "data-original", "data-lazy", "src", "srcset", "data-srcset")


def read_pictures(reading: Reading, images: list[Node]) -> Iterator[Candidate]:
    for detector in reading.detectors.pictures:
        pictures = ((image, url) for image in images[: MAX_PICTURES * 2] if (url := _address(reading, image)))
        # Only a `never` pattern can rule the first one out.
        for at, (image, url) in enumerate(islice(pictures, MAX_PICTURES if detector.never else 1)):
            place, evidence = detector.attribute.place, ["later value"] * (at > 0)
            yield Candidate(detector, Value(url, url), "picture", image.element, place, evidence=evidence)


def _address(reading: Reading, image: Node) -> str | None:
    stated = dict(image.element.items())
    for side in stated.get("width", ""), stated.get("height", ""):
        if side.isdecimal() and len(side) < 5 and int(side) < MIN_SIDE:
            return None
    for key in filter(stated.__contains__, _SOURCES):
        source = stated[key].strip()
        url = reading.page.link(source.partition(" ")[0] if key.endswith("set") else source)
        if url and not url.partition("?")[0].endswith((".svg", ".gif")):
            return url
    return None
