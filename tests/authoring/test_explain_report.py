"""`rexdsl explain --html`, as markup and in a real browser."""

import os
import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from lxml import html

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
QUIET = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"

ACTIVE_PARTS = """
<script>document.title = "script ran"; fetch("{site}/fetch")</script>
<script src="{site}/script"></script><link rel="stylesheet" href="{site}/sheet">
<style>@import "{site}/import"; h1 {{ background: url({site}/background) }}</style>
<img src="{site}/picture" onerror="document.title = 'script ran'"><iframe src="{site}/frame"></iframe>
<p style="background: url({site}/inline)">&lt;img src="{site}/text"&gt;</p>
"""


def report(run, page):
    assert run(f"explain {page} -d boats --html report.html").status == 0
    return html.fromstring(Path("report.html").read_text(encoding="utf-8"))


def texts(tree, path):
    return [" ".join(it.text_content().split()) for it in tree.xpath(path)]


@pytest.fixture
def server():
    """A local site that notes every request."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}", requests
        site.shutdown()


def opened_in_chromium(page, profile):
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    options = ["--headless", *QUIET.split(), "--disable-sync", *as_root, f"--user-data-dir={profile}"]
    command = [CHROMIUM, *options, "--virtual-time-budget=2000", "--dump-dom", page.resolve().as_uri()]
    return html.fromstring(
        subprocess.run(command, capture_output=True, encoding="utf-8", check=True, timeout=90).stdout
    )


def test_regions_labels_and_values_are_highlighted_beside_the_record(boats, run):
    tree = report(run, boats.page)
    region = '//main//*[contains(@class, "region")]'
    assert texts(tree, f'{region}//mark[@class="kept"]') == ["4", "9.5 m", "Holm Yard"]
    assert "Draught" in texts(tree, f'{region}//mark[@class="label"]')
    assert {"8", "€48,000", "40"} <= set(texts(tree, '//main//mark[@class="dropped"]'))
    assert "length 9.5 m" in texts(tree, "//aside//summary")


def test_each_link_of_the_record_leads_to_its_place_on_the_page(boats, run):
    tree = report(run, boats.page)
    links = tree.xpath("//a/@href")
    assert len(links) > 5
    assert {link.removeprefix("#") for link in links} <= set(tree.xpath("//main//@id"))


def test_cards_are_framed(boats, run):
    tree = report(run, boats.write("fleet.html", boats.list_page(8)))
    assert len(tree.xpath('//main//*[contains(@class, "card")]')) == len(tree.xpath("//aside/h2")) == 8


def test_a_page_nested_deeper_than_python_recurses_is_drawn(boats, run):
    boats.edit(boats.page, "<h1>", "<div>" * 1500 + "<h1>")
    assert run(f"explain {boats.page} -d boats --html report.html").status == 0
    assert "Holm Yard</mark>" in Path("report.html").read_text(encoding="utf-8")


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium on PATH")
def test_opening_the_report_runs_no_script_and_makes_no_request(boats, run, server, tmp_path):
    site, requests = server
    boats.edit(boats.page, "</table>", "</table>" + ACTIVE_PARTS.format(site=site))
    boats.edit(boats.page, "Holm Yard", '"&gt;&lt;script&gt;document.title=1&lt;/script&gt;')

    # The page itself does both, which shows that this test would notice.
    assert opened_in_chromium(boats.page, tmp_path / "first").findtext(".//title") == "script ran"
    assert {"/script", "/picture", "/sheet"} <= set(requests)
    requests.clear()

    report(run, boats.page)
    tree = opened_in_chromium(Path("report.html"), tmp_path / "second")
    assert requests == []
    assert tree.findtext(".//title").endswith("rexdsl explain")
    assert {it.tag for it in tree.xpath("//main//*")} <= {"div", "span", "mark", "i"}
    assert tree.xpath("//script | //img | //iframe | //link") == []
    for side in ("main", "aside"):
        assert "<script>document.title=1</script>" in texts(tree, f"//{side}")[0]
