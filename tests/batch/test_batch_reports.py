import io
import json
from collections import Counter
from pathlib import Path

import pytest

from rexdsl import RexError, batch
from rexdsl.batch.reports import find_falls
from rexdsl.batch.summary import Tally


def night(pages):
    return "\n".join(json.dumps({"url": f"https://{host}/", "html": html}) for host, html in pages)


def test_the_report_counts_each_host(homes, save, home, listing):
    pages = [("www.a.example", home()), ("a.example", home(price=False)), ("b.example", listing(range(6)))]
    inputs = [save("crawl.jsonl", night([*pages, ("b.example", None)])), save("saved/a.html", "<p>Hello")]
    batch.run(homes, inputs, io.BytesIO(), report="report.json")
    hosts = json.loads(Path("report.json").read_text())["hosts"]
    assert {host: it["pages"] for host, it in hosts.items()} == {
        "a.example": {"detail": 2},
        "b.example": {"list": 1, "error": 1},
        "saved/": {"none": 1},
    }
    assert {"price": 0.5, "bedrooms": 1}.items() <= hosts["a.example"]["fill_rates"]["detail"].items()
    assert hosts["b.example"]["entities"] == {"item": 6}


def test_the_one_site_of_200_that_broke_is_named(command, save, home):
    hosts = [f"site{n}.example" for n in range(200)]
    save("monday.jsonl", night((host, home()) for host in hosts))
    save("tuesday.jsonl", night((host, home(price=host != "site77.example")) for host in hosts))
    assert command("-d", "realestate", "monday.jsonl", "--report", "r.json").returncode == 0
    done = command("-d", "realestate", "tuesday.jsonl", "--compare", "r.json", "--report", "r.json", "-q")
    assert done.returncode == 1
    assert done.stderr.splitlines()[1:] == ["  site77.example: price in detail pages 100% -> 0%"]
    assert list(json.loads(Path("r.json").read_text())["falls"]) == ["site77.example"]


def tally(detail=0, priced=0, lists=0, items=0, **others):
    pages, entities = Counter(detail=detail, list=lists, **others), Counter(detail=detail, item=items)
    return Tally(+pages, +entities, {"detail": Counter(price=priced)})


@pytest.mark.parametrize(
    ("before", "now", "wanted"),
    [
        (tally(100, 90), tally(100, 50), ["price in detail pages 90% -> 50%"]),
        (tally(200, 30), tally(200, 0), ["price in detail pages 15% -> 0%"]),
        (tally(100, 90), tally(100, 80), []),
        (tally(4, 3), tally(4, 1), []),
        (tally(100, 50), tally(100, 90), []),
        (tally(1, 1), tally(error=1), ["pages with a record 100% -> 0%"]),
        (tally(3, 3, none=1), tally(none=4), ["pages with a record 75% -> 0%"]),
        (tally(50, 50), tally(20, 20, none=30), ["pages with a record 100% -> 40%"]),
        (tally(lists=2, items=40), tally(lists=2, items=6), ["items on a list page 20 -> 3"]),
        (tally(50, 50, lists=2, items=40), tally(50, 50, none=2), ["list pages 2 -> 0"]),
        (tally(5, 5), Tally(), ["no page in this run, 5 before"]),
    ],
)
def test_a_fall_is_told_from_chance(before, now, wanted):
    assert find_falls({"a": before}, {"a": now}).get("a", []) == wanted


@pytest.mark.parametrize("content", ["[]", "{", '{"format": 1, "hosts": {"a": 1}}'])
def test_a_file_that_is_no_report_is_refused(homes, crawl, save, content):
    with pytest.raises(RexError, match="not a report"):
        batch.run(homes, crawl(1), io.BytesIO(), compare=save("r.json", content))
