import gzip
import json
import os
import pty
import re
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest

from rexdsl import catalog
from rexdsl.cli import progress

HOMES = ("-d", "realestate")


def on_terminal(command, *arguments, streams=("stdout", "stderr"), after_start=lambda: None):
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "120"}
    with command.start(*arguments, env=environment, **dict.fromkeys(streams, theirs)):
        os.close(theirs)
        after_start()
        shown = b""
        with suppress(OSError):  # how Linux ends a terminal's output
            while block := os.read(ours, 65536):
                shown += block
    os.close(ours)
    return shown.decode()


def test_piped_it_writes_utf8_json_lines_and_sums_up_on_standard_error(command, save, home, listing):
    inputs = [save("a.html", home()), save("b.html", listing(range(6))), save("c.html", "<p>Hello")]
    done = command(*HOMES, *inputs, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert done.returncode == 0
    assert [json.loads(line)["kind"] for line in done.stdout.splitlines()] == ["detail", *["item"] * 6, "none"]
    assert "84 m²".encode() in done.stdout
    assert "1 detail, 1 list (6 items), 1 none" in done.stderr
    assert "price 100%" in done.stderr and " area 14%" in done.stderr


def test_a_failed_page_gives_status_1_and_the_rest_of_the_output(command, crawl):
    done = command(*HOMES, "missing\x1bc.html", *crawl(1), "--format", "csv", "--quiet")
    assert (done.returncode, len(done.stdout.splitlines())) == (1, 3)
    assert done.stderr == "error: missing\\u001bc.html: cannot read the file: No such file or directory\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-d", "realestat"], "realestate"),
        ([*HOMES, "--resume"], "-o FILE"),
        ([*HOMES, "--workers", "0"], "at least 1"),
        ([*HOMES, "--url", "homes.example"], "whole http"),
        ([*HOMES, "--url", "https://homes.example/"], "one saved page"),
        ([*HOMES, "--format", "table", "-o", "out.txt"], "for the screen"),
    ],
)
def test_bad_usage_gives_status_2_and_the_cause(command, crawl, arguments, cause):
    done = command(*arguments, *crawl(2))
    assert (done.returncode, done.stdout) == (2, b"")
    assert cause in done.stderr


def test_without_a_domain_each_page_gets_the_best(command, crawl):
    cars = sorted(catalog.find("cars").parent.glob("samples/en-*.html"))[0]
    assert [record["domain"] for record in command.records(*crawl(1), cars)] == ["realestate", "cars"]


def test_without_inputs_each_sample_is_read_by_its_own_domain(command):
    wanted = {
        str(page): name for name, spec in catalog.all_specs().items() for page in spec.parent.glob("samples/*.html")
    }
    assert wanted and {record["source"]: record["domain"] for record in command.records()} == wanted


def test_local_domains_bring_their_own_samples(command, save, home):
    for name, label in (("beds", "bedrooms"), ("boats", "hull")):
        save(f"domains/{name}/{name}.rex", f'domain {name}\nbase attribute count: integer {{ label "{label}" }}')
        save(f"domains/{name}/samples/a.html", home())
    records = command.records()
    assert [(it["source"], it["domain"]) for it in records] == [
        ("domains/beds/samples/a.html", "beds"),
        ("domains/boats/samples/a.html", "boats"),
    ]


def test_url_and_kind_reach_the_engine(command, listing):
    page = listing(range(6)).encode()
    items = command.records(*HOMES, "-", "--url", "https://homes.example/search", input=page)
    assert (items[0]["source"], items[0]["url"]) == ("-", "https://homes.example/flat/0")
    assert [it["kind"] for it in command.records(*HOMES, "-", "--kind", "detail", input=page)] == ["detail"]


@pytest.mark.parametrize("form", ["gzip", "warc", "jsonl", "list"])
def test_standard_input_is_told_by_its_content(command, home, warc, save, form):
    data = {
        "gzip": gzip.compress(home().encode()),
        "warc": warc(("https://homes.example/", home()), gzip=True),
        "jsonl": json.dumps({"html": home()}).encode(),
        "list": save("a.html", home()).encode(),
    }[form]
    [record] = command.records(*HOMES, *["--list"] * (form == "list"), "-", input=data)
    assert record["fields"]["price"]["value"] == 200_001


@pytest.mark.parametrize("format", ["jsonl", "table"])
def test_a_closed_pipe_ends_quietly(command, crawl, format):
    with command.start(*HOMES, *crawl(1) * 500, "--format", format, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_standard_output_is_named(command, crawl):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with (
        Path("/dev/full").open("wb") as full,
        command.start(*HOMES, *crawl(1), stdout=full, env=environment) as process,
    ):
        assert process.stderr.read() == b"cannot write the output: No space left on device\n"
    assert process.returncode == 2


def test_a_terminal_gets_tables_in_which_page_text_stays_text(command, save, home, listing):
    page = save("\x1b]0;x\x07.html", home(title="[red]Flat[/red] &#x1b;[2J for sale \x9b2J :smile: now"))
    shown = on_terminal(command, *HOMES, page, save("list.html", listing(range(6), "/page/2")))
    text = re.sub(r"\x1b\[[\d;]*m", "", shown)
    assert re.search(r"price +200001 GBP +£200,001", text)
    assert re.search(r" 6 +Flat for sale, no. 5 +200005 GBP", text)
    assert "[red]Flat[/red]" in text
    assert ":smile:" in text
    assert "next page: /page/2" in text
    assert not {"\x1b", "\x9b", "\x07"} & set(text)


def test_a_long_run_shows_a_progress_bar(command, crawl, sabotage, wait_until):
    def release_late():
        wait_until(Path(f"{sabotage}.waiting").exists)
        time.sleep(progress.DELAY_SECONDS)
        sabotage.touch()

    arguments = (*HOMES, *crawl(4, {1: "WAIT"}), "-o", "out.csv")
    shown = on_terminal(command, *arguments, streams=["stderr"], after_start=release_late)
    assert "4/4" in shown and "4 pages in" in shown


def test_one_page_imports_nothing_that_it_does_not_need(command, crawl, homes):
    done = command(*HOMES, *crawl(1), env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "lxml" in imported
    assert not imported & {"rich", "httpx", "warcio", "pyarrow", "distributed", "lark", "rexdsl.batch.pool"}
