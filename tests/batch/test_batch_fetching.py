import gzip
import socket
import threading
import time
from contextlib import closing
from types import SimpleNamespace

import httpx
import pytest

from rexdsl import batch
from rexdsl.batch import fetch, hosts
from rexdsl.batch.addresses import PeerCheck
from rexdsl.batch.pages import PageInput
from rexdsl.errors import PageError, UsageError


@pytest.fixture(autouse=True)
def short_backoff(monkeypatch):
    monkeypatch.setattr(fetch, "BACKOFF_SECONDS", 0.001)


def test_only_the_given_pages_their_redirects_and_robots_are_fetched(homes, site, home, listing):
    site.routes = {"/old": (302, {"Location": "/new"}, ""), "/new": home(), "/list": listing(range(6))}
    first, *items = batch.extract(homes, [site.url + "/old", site.url + "/list"])
    assert (first.source, first.url, first.kind) == (site.url + "/old", site.url + "/new", "detail")
    assert items[0].url == site.url + "/flat/0"
    assert sorted(site.paths) == ["/list", "/new", "/old", "/robots.txt"]
    assert all(headers["User-Agent"].startswith("rexdsl/") for _, headers in site.requests)


def test_addresses_and_files_in_a_list_keep_their_order(read, save, site, home):
    site.routes = {"/1": home(1), "/3": (200, {"Content-Encoding": "gzip"}, gzip.compress(home(3).encode()))}
    lines = [site.url + "/1", save("2.html", home(2)), site.url + "/3", site.url + "/4"]
    assert read(batch.InputList(save("list.txt", "\n".join(lines)))) == [1, 2, 3, "HTTP 404 Not Found"]


def test_a_password_is_sent_but_never_written(homes, site, home):
    site.routes = {"/1": home()}
    address = site.url.replace("//", "//ann:secret@")
    records = list(batch.extract(homes, [address + "/1", address + "/2"]))
    assert [record.kind for record in records] == ["detail", "error"]
    assert "secret" not in repr(records)
    assert all(headers["Authorization"] for _, headers in site.requests)


def test_robots_txt_is_obeyed_at_redirects_too(read, site, home):
    site.routes = {
        "/robots.txt": "\ufeffUser-agent: rexdsl\nDisallow: /private*\n",
        "/open": home(1),
        "/sly": (302, {"Location": "/private/2"}, ""),
    }
    page, *errors = read(site.url + "/open", site.url + "/private/1", site.url + "/sly")
    assert page == 1
    assert ["robots.txt does not allow" in error for error in errors] == [True, True]
    assert sorted(site.paths) == ["/open", "/robots.txt", "/sly"]


def test_nothing_is_fetched_while_robots_txt_fails(read, site, home):
    site.routes = {"/robots.txt": (500, {}, ""), "/1": home()}
    assert ["HTTP 500" in error for error in read(site.url + "/1", site.url + "/2")] == [True, True]
    assert site.paths == ["/robots.txt"] * fetch.ATTEMPTS


def test_a_proxy_setting_that_cannot_work_is_named(read, site, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("http_proxy", "gopher://127.0.0.1:1")
    with pytest.raises(UsageError, match="proxy"):
        read(site.url + "/1")


def test_retries_are_bounded(read, site):
    site.routes = {"/1": (503, {}, "")}
    assert read(site.url + "/1") == ["HTTP 503 Service Unavailable"]
    assert site.paths.count("/1") == fetch.ATTEMPTS


@pytest.fixture
def waits(monkeypatch):
    """A clock that moves only when the fetcher waits. Gives the waits."""
    waits = []
    monkeypatch.setattr(hosts, "time", SimpleNamespace(monotonic=lambda: sum(waits)))
    monkeypatch.setattr(fetch, "Event", lambda: SimpleNamespace(wait=waits.append, set=lambda: None))
    return waits


def test_retry_after_is_honoured(read, site, home, waits):
    site.routes = {"/1": iter([(429, {"Retry-After": "17"}, ""), home(1)]).__next__}
    assert read(site.url + "/1") == [1]
    assert waits == [17]


def test_too_long_a_retry_after_is_neither_waited_for_nor_ignored(read, site, waits):
    site.routes = {"/1": (429, {"Retry-After": "3600"}, "")}
    [error] = read(site.url + "/1")
    assert "longer pause than the limit" in error
    assert (site.paths.count("/1"), waits) == (1, [])


def test_crawl_delay_is_honoured(read, site, home, waits):
    site.routes = {"/robots.txt": "User-agent: *\nCrawl-delay: 7\n", "/1": home(1)}
    assert read(*[site.url + "/1"] * 3, per_host=1) == [1, 1, 1]
    assert waits == [7, 7]


def test_a_host_gets_as_many_requests_at_a_time_as_allowed_and_no_more(read, site, home):
    under_way, counts, together = [], [], threading.Barrier(3, timeout=20)

    def page():
        under_way.append(None)
        counts.append(len(under_way))
        together.wait()
        time.sleep(0.05)
        under_way.pop()
        return home(1)

    site.routes = {"/1": page}
    assert read(*[site.url + "/1"] * 6, per_host=3) == [1] * 6
    assert max(counts) == 3


def test_a_silent_server_times_out(read, site, monkeypatch):
    monkeypatch.setattr(fetch, "SILENCE_SECONDS", 0.2)
    site.routes = {"/1": lambda: time.sleep(3)}
    [error] = read(site.url + "/1")
    assert "no answer within the limit" in error


def test_a_download_has_a_time_limit(read, site, home, monkeypatch):
    monkeypatch.setattr(fetch, "DOWNLOAD_SECONDS", 0)
    site.routes = {"/1": home()}
    [error] = read(site.url + "/1")
    assert "download took longer" in error


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda: (200, {"Content-Encoding": "gzip"}, gzip.compress(b" " * 1_000_000) * 60), "limit of 50 MB"),
        (lambda: b" " * 50_000_001, "limit of 50 MB"),
        ((200, {"Content-Length": "999"}, "<p>cut"), "cannot fetch"),
        ((302, {"Location": "/1"}, ""), "more redirects"),
        ((302, {"Location": "ftp://127.0.0.1/a"}, ""), "not an http or https address"),
        (b"%PDF-1.4\n%\xe2\xe3", "application/pdf"),
    ],
)
def test_a_bad_answer_is_an_error_that_names_it(read, site, answer, cause):
    site.routes = {"/1": answer}
    [error] = read(site.url + "/1")
    assert cause in error


@pytest.fixture
def mock_web(monkeypatch):
    """Fetches with no network at all: names resolve from a table, and a mock transport answers."""
    names = {"public.example": ["93.184.216.34"], "other.example": ["93.184.216.35"], "intranet.example": ["10.0.0.5"]}
    names |= {"mixed.example": ["93.184.216.34", "192.168.0.1"], "nowhere.example": []}
    monkeypatch.setattr(
        socket, "getaddrinfo", lambda name, *_, **__: [(0, 0, 0, "", (it, 0)) for it in names.get(name, [name])]
    )

    def get(url, redirects):
        asked = []

        def answer(request):
            asked.append(request.url.host)
            if target := redirects.get(str(request.url)):
                return httpx.Response(302, headers={"Location": target})
            return httpx.Response(200, content=iter([b"<p>page"]))

        with closing(fetch.Fetcher(1, httpx.MockTransport(answer))) as fetcher:
            return fetcher.fetch(PageInput(url, url=url)), set(asked)

    return get


@pytest.mark.parametrize(
    "host",
    [
        "127.0.0.1",
        "10.1.2.3",
        "169.254.1.1",
        "100.64.0.1",
        "[::1]",
        "[::ffff:10.0.0.1]",
        "intranet.example",
        "mixed.example",
        "nowhere.example",
    ],
)
@pytest.mark.parametrize("path", ["/a", "/robots.txt"])
def test_a_public_host_cannot_redirect_to_a_private_address(mock_web, host, path):
    page, asked = mock_web("http://public.example/a", {f"http://public.example{path}": f"http://{host}/secret"})
    assert "refused a redirect" in page.error
    assert asked == {"public.example"}


def test_a_private_start_does_not_excuse_a_public_hop(mock_web):
    redirects = {"http://intranet.example/": "http://public.example/", "http://public.example/": "http://10.0.0.9/"}
    page, asked = mock_web("http://intranet.example/", redirects)
    assert "private address" in page.error
    assert "10.0.0.9" not in asked


@pytest.mark.parametrize(("start", "end"), [("public.example", "other.example"), ("intranet.example", "10.0.0.9")])
def test_other_redirects_are_followed(mock_web, start, end):
    page, _ = mock_web(f"http://{start}/", {f"http://{start}/": f"http://{end}/"})
    assert (page.url, page.content) == (f"http://{end}/", b"<p>page")


def test_a_name_that_turns_private_on_connecting_is_refused_but_a_private_proxy_is_not():
    closed = []
    stream = SimpleNamespace(get_extra_info=lambda _: ("10.0.0.5", 80), close=lambda: closed.append(True))

    def connect(host):
        check = PeerCheck(httpx.URL("http://public.example/"))
        check("connection.connect_tcp.started", {"host": host})
        check("connection.connect_tcp.complete", {"return_value": stream})

    connect("proxy.example")
    assert not closed
    with pytest.raises(PageError, match="private address"):
        connect("public.example")
    assert closed


@pytest.mark.parametrize("url", ["http://", "http://[::g]/", "http://public.example:port/"])
def test_a_malformed_address_is_an_error(mock_web, url):
    page, asked = mock_web(url, {})
    assert "address" in page.error and not asked
