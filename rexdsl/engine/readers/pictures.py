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
    for detector in reading.detectors.all:
        if "picture" in detector.attribute.prefer:
            pictures = ((image, url) for image in images[: MAX_PICTURES * 2] if (url := _address(reading, image)))
            # Only a `never` pattern can rule the first one out.
            for at, (image, url) in enumerate(islice(pictures, MAX_PICTURES if detector.never else 1)):
                evidence = ["later value"] * (at > 0)
                yield Candidate(
                    detector, Value(url, url), "picture", image.element, detector.attribute.place, evidence=evidence
                )


def _address(reading: Reading, image: Node) -> str | None:
    element = image.element
    if any(
        (side := element.get(key, "")).isdecimal() and len(side) < 5 and int(side) < MIN_SIDE
        for key in ("width", "height")
    ):
        return None
    for key in _SOURCES:
        source = element.get(key, "").strip()
        url = reading.page.link(source.partition(" ")[0] if key.endswith("set") else source)
        if url and not url.partition("?")[0].endswith((".svg", ".gif")):
            return url
    return None
