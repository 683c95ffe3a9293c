"""Time each feature on a labelled corpus, through the API and the command line: python benchmarks/features.py FOLDER"""

import compileall
import io
import json
import subprocess
import sys
import tempfile
import timeit
from functools import cache, partial
from pathlib import Path

import corpus
import lxml.html
import timing
from warcio.warcwriter import WARCWriter

import rexdsl
from rexdsl.domain import collector_paused
from rexdsl.page.parse import parse
from rexdsl.page.view import Page

ROUNDS = 3  # the fastest counts
DOMAIN = "realestate"  # of the commands
COMMAND = Path(sys.executable).with_name("rexdsl")
load = cache(rexdsl.load)


def view_of(data: bytes) -> None:
    """All that `extract` does before it consults a spec."""
    with collector_paused():
        _ = Page(parse(data)).markup


def time_api(name: str, pages: list[tuple[tuple[str, ...], bytes]]) -> None:
    """CPU time for pages, each with the arguments of its `load`."""
    readers = {
        "parse": lambda page: lxml.html.fromstring(page[1]),
        "view": lambda page: view_of(page[1]),
        "ours": lambda page: load(*page[0]).extract(page[1]),
    }
    floor, view, ours = timing.milliseconds(readers, pages, ROUNDS).values()
    ratios = f"{ours / floor:4.1f} x a parse of {floor:.1f} ms; the view alone {view / floor:.1f} x"
    print(f"{name:18}{len(pages):4} pages {ours:6.1f} ms, {ratios}")


def time_commands(pages: list[bytes], folder: Path) -> None:
    (folder / "pages").mkdir()
    with (folder / "pages.warc.gz").open("wb") as archive, (folder / "pages.jsonl").open("w") as lines:
        writer = WARCWriter(archive)
        for number, data in enumerate(pages):
            (folder / f"pages/{number}.html").write_bytes(data)
            print(json.dumps({"html": data.decode(errors="replace")}), file=lines)
            url, body = f"https://example.com/{number}", io.BytesIO(data)
            writer.write_record(writer.create_warc_record(url, "resource", body, warc_content_type="text/html"))
    by_size = sorted(range(len(pages)), key=lambda number: len(pages[number]))
    usual, largest = (f"pages/{number}.html" for number in (by_size[len(pages) // 2], by_size[-1]))
    print(f"{len(pages)} pages; {usual} is of the median size, and {largest} is the largest")
    for command in [
        *(f"extract -d {DOMAIN} {source} -o out.jsonl" for source in ("pages", "pages.warc.gz", "pages.jsonl")),
        *(f"extract -d {DOMAIN} pages -o out.{ending}" for ending in ("csv", "parquet")),
        "extract pages -o out.jsonl",
        *(f"explain -d {DOMAIN} {page}{option}" for page in (usual, largest) for option in ("", " --html out.html")),
        f"compile {DOMAIN}",
        f"test {DOMAIN}",
    ]:
        print(f"{time_command(command, folder):6.2f} s  rexdsl {command}")


def time_command(command: str, folder: Path) -> float:
    run = partial(subprocess.run, [COMMAND, *command.split()], cwd=folder, capture_output=True, check=True)
    return min(timeit.repeat(run, number=1, repeat=ROUNDS))


def main(folder: Path) -> None:
    compileall.compile_dir(Path(rexdsl.__file__).parent, quiet=1)  # as an installation has it
    real = [(labels, data) for labels, data in corpus.pages(folder) if labels["suite"] not in ("cases", "crossed")]
    for kind in ("detail", "list", "none"):
        time_api(kind, [((labels["domain"],), data) for labels, data in real if labels["kind"] == kind])
    time_api("detail, no domain", [((), data) for labels, data in real if labels["kind"] == "detail"])
    with tempfile.TemporaryDirectory() as scratch:
        time_commands([data for labels, data in real if labels["suite"] == DOMAIN], Path(scratch))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
