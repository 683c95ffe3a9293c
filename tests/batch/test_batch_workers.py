import gzip
import io
import resource
import subprocess
import sys
from itertools import count, islice
from pathlib import Path

import psutil
import pytest

import rexdsl
from rexdsl import batch
from rexdsl.batch import pool


def test_any_number_of_workers_gives_the_same_bytes(crawl, save, listing, home):
    inputs = [*crawl(3), save("list.html", listing(range(6))), "missing.html", save("b.html", home(area="900 sqft"))]
    extractor, outputs = rexdsl.load("cars", "realestate"), []
    for workers in (None, 1, 3):
        batch.run(extractor, inputs, output := io.BytesIO(), batch.Options(workers=workers, units=["m2"]))
        outputs.append(output.getvalue())
    assert outputs[0].count(b"\n") == 11
    assert outputs[1:] == outputs[:1] * 2


def test_a_handful_of_pages_starts_no_process_and_more_use_every_core(read, crawl, monkeypatch):
    asked, read_in_pool = [], pool.read_in_pool
    monkeypatch.setattr("os.sched_getaffinity", lambda _: {0, 1, 2}, raising=False)
    monkeypatch.setattr(pool, "read_in_pool", lambda *given: asked.append(given[2]) or read_in_pool(*given))
    assert (read(*crawl(8)), asked) == (list(range(8)), [])
    assert (read(*crawl(200)), asked) == (list(range(200)), [3])


def test_endless_inputs_are_read_only_a_little_ahead_and_stopping_ends_the_workers(homes, crawl):
    [page], taken, before = crawl(1), count(), psutil.Process().children()
    records = batch.extract(homes, (page for _ in taken), batch.Options(workers=2))
    assert len(list(islice(records, 5))) == 5
    records.close()
    assert next(taken) <= 5 + 2 * pool.PAGES_AHEAD
    assert psutil.Process().children() == before


def test_a_page_that_raises_hangs_or_kills_its_worker_costs_only_itself(read, crawl, sabotage):
    results = read(*crawl(8, {1: "RAISE", 3: "HANG", 5: "KILL", 7: "ONCE"}), workers=2, page_seconds=1.5)
    assert [results[n] for n in (0, 2, 4, 6, 7)] == [0, 2, 4, 6, 7]
    assert "ZeroDivisionError: on purpose" in results[1]
    assert "time limit of 1.5 s" in results[3]
    assert "killed its worker (signal 9" in results[5]


def test_a_page_that_hangs_is_stopped_without_a_pool_too(command, crawl, sabotage):
    hung, good = command.records("-d", "realestate", "--time-limit", "1", *crawl(2, {0: "HANG"}))
    assert "time limit of 1 s" in hung["error"]
    assert good["kind"] == "detail"


def test_a_script_needs_no_main_guard_and_its_folder_cannot_shadow_the_workers_modules(save, crawl):
    crawl(1)
    save("json.py", "raise SystemExit('shadowed')")
    call = "batch.extract(load('realestate'), 'pages', batch.Options(workers=1))"
    save("tools/job.py", f"from rexdsl import batch, load\nprint([it.kind for it in {call}])")
    assert subprocess.check_output([sys.executable, "tools/job.py"], text=True) == "['detail']\n"


@pytest.mark.parametrize("workers", [[], ["--workers", "1"]])
def test_limits_hold_under_a_memory_cap(command, save, home, warc, workers):
    bomb = gzip.compress(b"<p>" + b"a" * 10_000_000) * 200  # 2 GB
    with Path("large.html").open("wb") as file:
        file.truncate(2_000_000_000)
    inputs = [
        save("bomb.html.gz", bomb),
        save("bomb.warc", warc(("https://homes.example/", bomb, {"Content-Encoding": "gzip"}))),
        save("bomb.jsonl.gz", bomb[: len(bomb) // 10]),
        *(["large.html"] if workers else []),
        save("deep.html", "<div>" * 3000 + home()),
        save("good.html", home()),
    ]

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (700_000_000,) * 2)

    *large, deep, good = command.records("-d", "realestate", *workers, *inputs, preexec_fn=cap)
    assert {record["error"] for record in large} == {"the page is larger than the limit of 50 MB"}
    assert len(large) == len(inputs) - 2
    assert "limit of 2048 levels" in deep["error"]
    assert good["kind"] == "detail"


def test_a_page_too_large_for_the_memory_is_an_error_and_never_read_in_part(command, save, home):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (400_000_000,) * 2)

    inputs = [save("dense.html", home(extra="<br a b c d e f g h i j k l>" * 400_000)), save("good.html", home())]
    dense, good = command.records("-d", "realestate", "--workers", "1", *inputs, preexec_fn=cap)
    assert "memory" in dense["error"]
    assert good["kind"] == "detail"
