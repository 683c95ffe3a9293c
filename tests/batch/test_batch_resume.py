import json
import resource
import signal
from pathlib import Path

import psutil
import pyarrow.parquet as pq
import pytest

import rexdsl
from rexdsl import RexError, batch

PARTIAL = Path("out.jsonl.partial")


class Stop(Exception):
    pass


@pytest.fixture
def stopped_run(homes):
    def run(inputs, output="out.jsonl", done=3, **keywords):
        def progress(count, _total):
            if count > done:
                raise Stop

        with pytest.raises(Stop):
            batch.run(homes, inputs, output, progress=progress, **keywords)

    return run


def prices(path="out.jsonl"):
    return [json.loads(line)["fields"]["price"]["value"] - 200_000 for line in Path(path).read_bytes().splitlines()]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_keeps_the_old_output_and_resumes(command, crawl, save, sabotage, wait_until, stop):
    crawl(24, {12: "WAIT"})
    arguments = ("-d", "realestate", "pages", "-j", "2", "-o", save("out.jsonl", "old"))
    with command.start(*arguments, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        journal = PARTIAL / "journal"
        wait_until(lambda: journal.exists() and journal.read_bytes().count(b"\n") == 1 + 12)
        workers = psutil.Process(process.pid).children()
        process.send_signal(stop)
        process.wait()
        sabotage.touch()
        message = process.stderr.read().decode()  # ends only when every worker has
    assert len(workers) == 2 and "Traceback" not in message
    assert stop == signal.SIGKILL or (process.returncode == 130 and "--resume" in message)
    assert Path("out.jsonl").read_text() == "old"

    done = command(*arguments, "--resume")
    assert "24 pages (12 from the earlier run)" in done.stderr
    assert prices() == list(range(24))
    assert not PARTIAL.exists()


def test_a_full_disk_is_named_and_the_run_resumes(command, crawl, save, homes):
    def fill_at_4000_bytes():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))

    done = command("-d", "realestate", *crawl(8), "-o", save("out.jsonl", "old"), preexec_fn=fill_at_4000_bytes)
    assert done.returncode == 2
    assert "cannot write out.jsonl" in done.stderr and "--resume" in done.stderr
    assert Path("out.jsonl").read_text() == "old"
    assert 0 < batch.run(homes, crawl(8), "out.jsonl", resume=True).resumed < 8
    assert prices() == list(range(8))


@pytest.mark.parametrize("name", ["journal", "records.jsonl"])
@pytest.mark.parametrize("kept", [0, 0.2, 0.6, 0.99])
@pytest.mark.parametrize("filler", [b"", b"\0"], ids=["cut", "zeroed"])
def test_resuming_is_exact_wherever_the_files_were_cut(homes, crawl, save, listing, stopped_run, name, kept, filler):
    inputs = [save("list.html", listing(range(10, 16))), *crawl(4)]
    stopped_run(inputs)
    data = (PARTIAL / name).read_bytes()
    cut = int(len(data) * kept)
    (PARTIAL / name).write_bytes(data[:cut] + filler * (len(data) - cut))
    batch.run(homes, inputs, "out.jsonl", resume=True)
    assert prices() == [*range(10, 16), *range(4)]


def test_a_run_resumes_twice_inside_an_archive_to_the_same_table_and_report(homes, save, warc, home, stopped_run):
    archive = save("a.warc", warc(*((f"https://homes.example/{n}", home(n)) for n in range(7))))
    whole = batch.run(homes, archive, "whole.parquet", report="whole.json")
    stopped_run(archive, "out.parquet", done=2)
    stopped_run(archive, "out.parquet", done=5, resume=True)
    resumed = batch.run(homes, archive, "out.parquet", resume=True, report="out.json")
    assert (resumed.resumed, resumed.to_dict()) == (5, whole.to_dict())
    assert resumed.hosts["homes.example"].pages == {"detail": 7}
    assert pq.read_table("out.parquet") == pq.read_table("whole.parquet")


def test_pages_that_were_done_are_not_fetched_again(homes, site, home, stopped_run):
    site.routes = {f"/{n}": home(n) for n in range(5)}
    stopped_run(urls := [site.url + path for path in site.routes])
    site.requests.clear()
    batch.run(homes, urls, "out.jsonl", resume=True)
    assert sorted(site.paths) == ["/3", "/4", "/robots.txt"]
    assert prices() == list(range(5))


def test_resuming_another_job_is_refused_and_loses_nothing(homes, crawl, stopped_run):
    stopped_run(pages := crawl(5))
    for extractor, inputs, units in [
        (rexdsl.load("cars"), pages, []),
        (homes, pages, ["sqft"]),
        (homes, pages[1:], []),
        (homes, pages[:2], []),
    ]:
        with pytest.raises(RexError, match="cannot resume"):
            batch.run(extractor, inputs, "out.jsonl", batch.Options(units=units), resume=True)
    assert batch.run(homes, pages, "out.jsonl", resume=True).resumed == 3


def test_resuming_a_finished_run_or_starting_over_doubles_nothing(homes, crawl, stopped_run):
    stopped_run(pages := crawl(5))
    for resume in (False, True):
        batch.run(homes, pages, "out.jsonl", resume=resume)
        assert prices() == list(range(5))


def test_two_runs_cannot_write_one_output(homes, crawl):
    def intrude(*_):
        with pytest.raises(RexError, match="another run"):
            batch.run(homes, "pages", "out.jsonl")

    batch.run(homes, crawl(2), "out.jsonl", progress=intrude)
    assert prices() == [0, 1]
