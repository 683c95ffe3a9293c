"""Time `rexdsl extract` with one worker and with two, and weigh its processes on a small crawl and a large one.

    python benchmarks/batch_crawl.py [--pages FOLDER] [speed] [memory] [start]

The crawl repeats the pages of a folder, by default the domain's samples. Needs Linux and the `bench` extra.
"""

import argparse
import compileall
import gzip
import io
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import psutil
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from rexdsl import catalog

EXTRACT = [str(Path(sys.executable).with_name("rexdsl")), "extract", "--quiet"]
BARE_IMPORTS = [sys.executable, "-c", "import lxml.html, pydantic, typer"]
MIN_SPEEDUP = 1.8
MAX_GROWTH = 1.10
MAX_MEGABYTES = 250
MAX_START_RATIO = 2.5
START_RUNS = 21
POLL_SECONDS = 0.25
HOSTS = 200


class Usage(NamedTuple):
    seconds: float
    main_megabytes: float
    worker_megabytes: float
    others_busy: float  # cores that the rest of the machine used meanwhile


def make_crawl(pages: list[Path], count: int, form: str, scratch: Path) -> Path:
    crawl = scratch / (f"{count}.warc.gz" if form == "warc" else str(count))
    if crawl.exists():
        return crawl
    if form == "folder":
        crawl.mkdir()
        for number, page in enumerate(islice(cycle(pages), count)):
            (crawl / f"{number:07}{''.join(page.suffixes)}").symlink_to(page.resolve())
        return crawl
    bodies = [gzip.decompress(it.read_bytes()) if it.suffix == ".gz" else it.read_bytes() for it in pages]
    with crawl.open("wb") as file:
        writer = WARCWriter(file)
        for number, body in enumerate(islice(cycle(bodies), count)):
            headers = StatusAndHeaders("200 OK", [("Content-Type", "text/html")], protocol="HTTP/1.1")
            url = f"https://site{number % HOSTS}.example/{number}"
            writer.write_record(
                writer.create_warc_record(url, "response", io.BytesIO(body), len(body), http_headers=headers)
            )
    return crawl


def measure(command: list[str]) -> Usage:
    peaks: dict[int, float] = {}
    busy, own, start = busy_seconds(), sum(os.times()[:4]), time.perf_counter()
    with psutil.Popen(command) as process:
        while True:
            with suppress(psutil.Error, OSError):
                for pid in (process.pid, *(child.pid for child in process.children())):
                    if peak := re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text()):
                        peaks[pid] = int(peak[1]) * 1024 / 1e6
            with suppress(psutil.TimeoutExpired):
                status = process.wait(POLL_SECONDS)
                break
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"exit status {status}: {' '.join(command)}")
    others = (busy_seconds() - busy - (sum(os.times()[:4]) - own)) / seconds
    return Usage(seconds, peaks.pop(process.pid), max(peaks.values(), default=0), max(0, others))


def busy_seconds() -> float:
    times = psutil.cpu_times()
    return times.user + times.nice + times.system + times.steal


def speed(command: list[str], crawl: Path, count: int, repeats: int) -> bool:
    runs: dict[int, list[Usage]] = {1: [], 2: []}
    for _ in range(repeats):
        for workers, usages in runs.items():
            usages.append(measure([*command, str(crawl), "--workers", str(workers)]))
    one, two = min(runs[1]), min(runs[2])
    for label, usage in (("1 worker ", one), ("2 workers", two)):
        rate = f"{count / usage.seconds:.0f} pages/s"
        print(f"{label}: {count:,} pages in {usage.seconds:.1f} s, {rate}; other load {usage.others_busy:.2f} cores")
    print(f"speed-up {one.seconds / two.seconds:.2f} (at least {MIN_SPEEDUP}), best of {repeats}")
    return one.seconds / two.seconds >= MIN_SPEEDUP


def memory(command: list[str], crawls: dict[int, Path]) -> bool:
    small, large = usages = [measure([*command, str(crawl), "--workers", "2"]) for crawl in crawls.values()]
    for count, usage in zip(crawls, usages, strict=True):
        print(f"{count:,} pages: main {usage.main_megabytes:.1f} MB, largest worker {usage.worker_megabytes:.1f} MB")
    growth = max(large.main_megabytes / small.main_megabytes, large.worker_megabytes / small.worker_megabytes)
    print(f"growth {growth:.3f} (at most {MAX_GROWTH}, and under {MAX_MEGABYTES} MB a process)")
    return growth <= MAX_GROWTH and max(large.main_megabytes, large.worker_megabytes) < MAX_MEGABYTES


def start(command: list[str]) -> bool:
    def seconds(argv: list[str]) -> float:
        begun = time.perf_counter()
        subprocess.run(argv, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - begun

    pairs = [(seconds(BARE_IMPORTS), seconds(command)) for _ in range(START_RUNS)]
    bare, whole = map(statistics.median, zip(*pairs, strict=True))
    print(f"one page {whole * 1000:.0f} ms, bare imports {bare * 1000:.0f} ms, medians of {START_RUNS}")
    print(f"ratio {whole / bare:.2f} (at most {MAX_START_RATIO})")
    return whole / bare <= MAX_START_RATIO


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="speed|memory|start", help="default: all")
    parser.add_argument("--domain", "-d", default="realestate")
    parser.add_argument("--pages", type=Path, help="a folder of .html or .html.gz files")
    parser.add_argument("--input", choices=["folder", "warc"], default="folder")
    parser.add_argument("--format", choices=["jsonl", "csv", "parquet"], default="jsonl")
    parser.add_argument("--count", type=int, default=5000, help="pages; the large crawl has ten times as many")
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()
    parts = args.parts or ["speed", "memory", "start"]
    if unknown := set(parts) - {"speed", "memory", "start"}:
        parser.error(f"no such part: {', '.join(unknown)}")
    if not (pages := sorted((args.pages or catalog.find(args.domain).parent / "samples").rglob("*.html*"))):
        parser.error("the folder has no pages")
    # The spec and the code are compiled once, outside the measurements, as installing and a first run would do.
    catalog.load_ruleset(args.domain)
    compileall.compile_dir(Path(catalog.__file__).parent, quiet=1)

    held = []
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        command = [*EXTRACT, "-d", args.domain, "-o", str(scratch / f"out.{args.format}")]
        if "speed" in parts:
            held.append(speed(command, make_crawl(pages, args.count, args.input, scratch), args.count, args.repeats))
        if "memory" in parts:
            counts = (args.count, 10 * args.count)
            held.append(memory(command, {count: make_crawl(pages, count, args.input, scratch) for count in counts}))
        if "start" in parts:
            usual = sorted(pages, key=lambda page: page.stat().st_size)[len(pages) // 2]
            held.append(start([*EXTRACT, "-d", args.domain, str(usual)]))
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
