"""Pages, archives, a loopback site and the command itself, for the batch tests."""

import io
import json
import os
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

import rexdsl
from rexdsl import batch

# Loaded by every Python process that has its folder on the path, so that a page can misbehave in a real worker.
SABOTAGE = """
import os, re, time
from rexdsl.domain import Extractor

extract = Extractor.extract

def sabotaged(self, html, **options):
    if b"RAISE" in html:
        raise ZeroDivisionError("on purpose")
    if b"HANG" in html:
        re.match("(a+)+$", "a" * 99 + "!")
    if b"KILL" in html:
        os.kill(os.getpid(), 9)
    if b"ONCE" in html and not os.path.exists(os.environ["GATE"]):
        open(os.environ["GATE"], "w").close()
        os.kill(os.getpid(), 9)
    if b"WAIT" in html:
        with open(os.environ["GATE"] + ".waiting", "a") as file:
            print(os.getppid(), file=file)
        while not os.path.exists(os.environ["GATE"]):
            time.sleep(0.02)
    return extract(self, html, **options)

Extractor.extract = sabotaged
"""


def _home(number=1, *, area="84 m²", price=True, title=None, extra=""):
    cost = f'<p class="price">Price: £{200_000 + number:,}</p>' if price else ""
    return (
        f'<html lang="en"><head><title>Flat</title></head><body><h1>{title or f"Flat for sale, no. {number}"}</h1>\n'
        f"{cost}\n<ul>\n<li>Bedrooms: 3</li>\n<li>Bathrooms: 2</li>\n<li>Floor area: {area}</li>\n</ul>{extra}"
        "</body></html>"
    )


def _listing(numbers, next_page=None):
    cards = "".join(
        f'<li class="card"><a href="/flat/{n}"><img src="/{n}.jpg"><h2>Flat for sale, no. {n}</h2></a>'
        f'<p class="price">£{200_000 + n:,}</p><p><span>3 bedrooms</span> <span>2 bathrooms</span></p></li>'
        for n in numbers
    )
    following = f'<a rel="next" href="{next_page}">Next</a>' if next_page else ""
    return f'<html lang="en"><body><h1>Search results</h1><ul>{cards}</ul>{following}</body></html>'


@pytest.fixture(scope="session")
def home():
    """Makes a detail page whose price is 200,000 plus its number."""
    return _home


@pytest.fixture(scope="session")
def listing():
    return _listing


@pytest.fixture(scope="session")
def homes():
    return rexdsl.load("realestate")


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NO_PROXY", "*")
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def save():
    def save(name, content):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return save


@pytest.fixture
def crawl(save):
    """Saves numbered pages in `pages`; `marks` adds text to some, by number."""

    def crawl(count, marks=None):
        return [save(f"pages/{n:03}.html", _home(n, extra=(marks or {}).get(n, ""))) for n in range(count)]

    return crawl


@pytest.fixture
def read(homes):
    """Each record of some inputs as its price less 200,000, or else its error or its kind."""

    def read(*inputs, **options):
        return [
            record.fields["price"].value - 200_000 if "price" in record.fields else record.error or record.kind
            for record in batch.extract(homes, inputs, batch.Options(**options))
        ]

    return read


@pytest.fixture(scope="session")
def warc():
    def warc(*responses, gzip=False):
        """Each response is (url, body), and then perhaps headers and a status."""
        file = io.BytesIO()
        writer = WARCWriter(file, gzip=gzip)
        writer.write_record(writer.create_warcinfo_record("crawl", {"software": "test"}))
        for url, body, *rest in responses:
            headers = {"Content-Type": "text/html"} | (rest[0] if rest else {})
            http = StatusAndHeaders(rest[1] if rest[1:] else "200 OK", list(headers.items()), protocol="HTTP/1.1")
            payload = io.BytesIO(body.encode() if isinstance(body, str) else body)
            length = len(payload.getvalue())
            writer.write_record(writer.create_warc_record(url, "response", payload, length, http_headers=http))
        return file.getvalue()

    return warc


class Command:
    """`rexdsl extract`, as a process."""

    argv = (sys.executable, "-c", "from rexdsl.cli import main; main()", "extract")

    def __call__(self, *arguments, input=b"", **options):
        done = subprocess.run([*self.argv, *arguments], input=input, capture_output=True, timeout=120, **options)
        assert b"Traceback" not in done.stderr
        done.stderr = done.stderr.decode()
        return done

    def records(self, *arguments, **options):
        return [json.loads(line) for line in self(*arguments, **options).stdout.splitlines()]

    def start(self, *arguments, **options):
        return subprocess.Popen([*self.argv, *arguments], **{"stderr": subprocess.PIPE} | options)


@pytest.fixture(scope="session")
def command():
    return Command()


@pytest.fixture
def sabotage(tmp_path, monkeypatch):
    """Makes pages that hold RAISE, HANG, KILL, ONCE or WAIT misbehave in new processes. Gives the gate of WAIT."""
    (folder := tmp_path / "sabotage").mkdir()
    (folder / "sitecustomize.py").write_text(SABOTAGE)
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    monkeypatch.setenv("GATE", str(gate := folder / "gate"))
    yield gate
    gate.touch()


@pytest.fixture(scope="session")
def wait_until():
    def wait_until(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.02)

    return wait_until


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        answer = self.server.routes.get(self.path, (404, {}, ""))
        answer = answer() if callable(answer) else answer
        status, headers, body = answer if isinstance(answer, tuple) else (200, {}, answer)
        body = body.encode() if isinstance(body, str) else body
        self.send_response(status)
        for name, value in ({"Content-Type": "text/html", "Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    """`routes` maps a path to a body, to (status, headers, body), or to a function that gives either."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.routes, self.requests, self.url = {}, [], f"http://127.0.0.1:{self.server_port}"

    @property
    def paths(self):
        return [path for path, _ in self.requests]

    def handle_error(self, *_):
        """Clients hang up on purpose."""


@pytest.fixture
def site():
    with Site() as site:
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        yield site
        site.shutdown()
