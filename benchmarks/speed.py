"""CPU time a page, beside a bare lxml parse and three peers: python benchmarks/speed.py DOMAIN FOLDER...

DOMAIN may be `auto`. Peers that are not installed are left out; the `bench` extra has them.
"""

import argparse
import gzip
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

import lxml.html
import timing

import rexdsl

Reader = Callable[[bytes], object]
SELECTORS = [
    "h1::text",
    '[class*="price"]::text',
    'meta[property="og:image"]::attr(content)',
    "table td::text",
    "dl dd::text",
    'link[rel="canonical"]::attr(href)',
]


def with_parsel(_: list[bytes]) -> Reader:
    from parsel import Selector

    def read(page: bytes) -> object:
        selector = Selector(body=page)
        return [selector.css(query).get() for query in SELECTORS]

    return read


def with_extruct(_: list[bytes]) -> Reader:
    import extruct

    return lambda page: extruct.extract(page, syntaxes=["json-ld", "microdata", "opengraph"], errors="ignore")


def with_autoscraper(pages: list[bytes]) -> Reader:
    from autoscraper import AutoScraper

    scraper = AutoScraper()
    wanted = [text.strip() for text in lxml.html.fromstring(pages[0]).xpath("//h1//text() | //title/text()")]
    scraper.build(html=pages[0].decode(errors="replace"), wanted_list=[text for text in wanted if text])
    return lambda page: scraper.get_result_similar(html=page.decode(errors="replace"))


PEERS = {"parsel": with_parsel, "extruct": with_extruct, "autoscraper": with_autoscraper}


def read_pages(folders: list[Path]) -> list[bytes]:
    paths = sorted(path for folder in folders for path in folder.rglob("*.htm*"))
    pages = [gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes() for path in paths]
    return [page for page in pages if page.strip()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("domain")
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--rounds", type=int, default=3, help="the fastest round counts")
    parser.add_argument("--no-peers", action="store_true")
    arguments = parser.parse_args()
    if not (pages := read_pages(arguments.folders)):
        parser.error("no .html or .html.gz file in these folders")
    extractor = rexdsl.load() if arguments.domain == "auto" else rexdsl.load(arguments.domain)
    readers: dict[str, Reader] = {"lxml": lxml.html.fromstring, "rexdsl": extractor.extract}
    readers |= {name: make(pages) for name, make in PEERS.items() if not arguments.no_peers and find_spec(name)}
    times = timing.milliseconds(readers, pages, arguments.rounds)
    print(f"{len(pages)} pages of {sum(map(len, pages)) // len(pages) // 1000} kB on average")
    for name, each in times.items():
        print(f"{name:12}{each:8.2f} ms {each / times['lxml']:6.1f} x")


if __name__ == "__main__":
    main()
