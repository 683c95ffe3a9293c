"""Check that time and memory grow linearly with a page: each shape is read at one size and at ten times that.

    python benchmarks/scaling.py [SHAPE...]

Each reading runs in a new process. Needs Linux, for the peak of its memory.
"""

import argparse
import multiprocessing
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path

import rexdsl

FACTOR = 10
MAX_GROWTH = 2 * FACTOR  # linear work gives 10 and quadratic 100; larger pages also miss the caches more
LEAST_MEGABYTES = 3  # below this, a difference between two peaks is noise
TIMEOUT_SECONDS = 120
REPEAT_SECONDS = 0.5  # a quick page is read for this long, and the best time counts
FACTS = "<h1>Flat for sale</h1><p class=price>£250,000</p><ul><li>3 bedrooms</li><li>2 bathrooms</li></ul>"
SECTION = (  # about 1 kB of what fills real pages
    '<section class="block b{0}"><h3>About the area, part {0}</h3><div class="row"><div class="col"><p>'
    + "The street is quiet and lined with trees, {0} metres from the station and the shops. " * 4
    + '</p></div><nav><ul class="links">'
    + '<li class="link"><a href="/guide/{0}"><span class="icon"></span>Guide {0}</a></li>' * 4
    + '</ul></nav></div><script>window.slot{0} = {{"id": {0}, "sizes": [[300, 250], [728, 90]]}};</script></section>'
)
CARD = '<li class=card><a href="/flat/{0}"><img src="/{0}.jpg"><h2>Flat {0}</h2></a><p>£2{0},000</p><p>3 beds</p></li>'


def repeated(template: str, before: str = "<div>", after: str = "</div>") -> Callable[[int], str]:
    return lambda count: FACTS + before + "".join(map(template.format, range(count))) + after


# The larger count of each shape, and its page.
SHAPES: dict[str, tuple[int, Callable[[int], str]]] = {
    "page": (2_000, repeated(SECTION)),  # the smaller is a usual page of 200 kB
    "siblings": (100_000, repeated("<p>Note {0}</p>")),
    "matches": (10_000, repeated("<p>Bedrooms: 3</p>")),
    "scattered-matches": (10_000, repeated('<div class="c{0}"><div><div><p>{0} bathrooms</p></div></div></div>')),
    "table-rows": (10_000, repeated("<tr><th>Area {0}</th><td>{0} m²</td></tr>", "<table>", "</table>")),
    "prices": (10_000, repeated("<span class=price>£1{0}</span> ")),
    "headings": (10_000, repeated("<h2>Similar listings</h2><p>Flat {0}</p>")),
    "cards": (10_000, repeated(CARD, "<ul>", "</ul>")),
    "flat-cards": (10_000, repeated('<b><a href="/flat/{0}">Flat {0}</a></b><br>Bedrooms: 3<br>Bathrooms: 2<br>')),
    "lines": (10_000, repeated("Address: {0} High Street<br>Leeds, LS1<br>")),
    "header-rows": (
        10_000,
        repeated("<tr><td>Bedrooms</td><td>Size</td><td>Bathrooms</td></tr>", "<table>", "</table>"),
    ),
    "few-cards": (1_000, repeated(CARD, "<ul>", "</ul>")),
    "one-text": (100_000, repeated("3 bedrooms for £{0}, ", "<p>", "</p>")),
    "depth": (2_000, lambda count: FACTS + "<div>2 bathrooms " * count),
    "json-ld": (10_000, repeated('<script type="application/ld+json">{{"@type": "House", "name": "{0}"}}</script>')),
}


def megabytes(key: str) -> float:
    return int(re.findall(rf"{key}:\s*(\d+) kB", Path("/proc/self/status").read_text())[0]) * 1024 / 1e6


def read(shape: str, count: int) -> tuple[float, float, float]:
    """The page's size in MB, the CPU seconds to read it, and the MB that this took."""
    homes = rexdsl.load("realestate")
    homes.extract(FACTS.encode() + "£".encode())
    page = f'<html lang="en"><body>{SHAPES[shape][1](count)}</body></html>'.encode()
    Path("/proc/self/clear_refs").write_text("5")  # forgets the peak so far
    before, times, peak = megabytes("VmRSS"), [], 0.0
    while sum(times) < REPEAT_SECONDS:
        start = time.process_time()
        records = homes.extract(page)
        times.append(time.process_time() - start)
        peak = peak or megabytes("VmHWM")
    if records[0].error:
        raise rexdsl.RexError(f"{shape}: {records[0].error}")
    return len(page) / 1e6, min(times), peak - before


def read_apart(shape: str, count: int) -> tuple[float, float, float]:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply_async(read, (shape, count)).get(TIMEOUT_SECONDS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shapes", nargs="*", help=f"default: {', '.join(SHAPES)}")
    shapes = parser.parse_args().shapes or list(SHAPES)
    if unknown := set(shapes) - set(SHAPES):
        parser.error(f"no such shape: {', '.join(unknown)}")
    rexdsl.load("realestate")  # compiled once, outside the measurements
    print(f"{'shape':18}{'count':>8}{'page MB':>9}{'seconds':>9}{'growth':>8}{'peak MB':>9}{'growth':>8}")
    is_linear = True
    for shape in shapes:
        count = SHAPES[shape][0]
        try:
            (_, few_seconds, few_peak), (size, seconds, peak) = (read_apart(shape, n) for n in (count // FACTOR, count))
        except multiprocessing.TimeoutError:
            print(f"{shape:18}{count:8,}  over {TIMEOUT_SECONDS} s", flush=True)
            is_linear = False
            continue
        growths = seconds / few_seconds, peak / max(few_peak, LEAST_MEGABYTES)
        is_linear &= max(growths) <= MAX_GROWTH
        print(f"{shape:18}{count:8,}{size:9.1f}{seconds:9.2f}{growths[0]:8.1f}{peak:9.0f}{growths[1]:8.1f}", flush=True)
    return 0 if is_linear else 1


if __name__ == "__main__":
    sys.exit(main())
