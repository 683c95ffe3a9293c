"""Fetching the addresses that the user gave, and nothing else but their redirects and robots.txt."""

import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import lru_cache
from importlib.metadata import version
from threading import Event, Lock
from typing import NamedTuple

import httpx
from protego import Protego

from rexdsl.batch import addresses
from rexdsl.batch.content import decompress
from rexdsl.batch.hosts import Host, retry_after
from rexdsl.batch.ordering import in_order
from rexdsl.batch.pages import TOO_LARGE, PageInput, without_login
from rexdsl.errors import PageError, UsageError
from rexdsl.page.parse import MAX_PAGE_BYTES

ROBOT_NAME = "rexdsl"
CONNECTIONS = 16
PAGES_AHEAD = 2 * CONNECTIONS
SILENCE_SECONDS = 30.0  # to connect, and between two packets
DOWNLOAD_SECONDS = 120.0  # for a server that keeps dripping
ATTEMPTS = 3
BACKOFF_SECONDS = 1.0  # doubled after each attempt
MAX_REDIRECTS = 10
RETRIED_STATUSES = frozenset({408, 429, 500, 502, 503, 504})
MAX_ROBOTS_BYTES = 512_000  # RFC 9309's least
ROBOTS_SECONDS = 86_400  # RFC 9309's most
FAILED_ROBOTS_SECONDS = 60  # a dead host fails fast, and one bad minute does not cost a whole site
REMEMBERED_HOSTS = 4096


class _Reply(NamedTuple):
    response: httpx.Response
    body: bytes
    is_private: bool  # looked up for redirects only

    def as_page(self, source: str) -> PageInput:
        coding = self.response.headers.get("content-encoding", "").strip().lower()
        return PageInput(source, url=without_login(str(self.response.url)), content=self.body, coding=coding)

    @property
    def status(self) -> str:
        return f"HTTP {self.response.status_code} {httpx.codes.get_reason_phrase(self.response.status_code)}".strip()


@dataclass
class _Robots:
    lock: Lock = field(default_factory=Lock)
    rules: Protego | None = None
    fault: str = ""
    expires: float = float("-inf")


class Fetcher:
    def __init__(self, per_host: int, transport: httpx.BaseTransport | None = None) -> None:
        headers = {
            "User-Agent": f"{ROBOT_NAME}/{version('rexdsl-extract')}",
            "Accept": "text/html,application/xhtml+xml;q=0.9,*/*;q=0.5",
            "Accept-Encoding": "gzip",
        }
        try:
            self._client = httpx.Client(headers=headers, timeout=SILENCE_SECONDS, transport=transport)
        except (ValueError, ImportError, OSError, httpx.InvalidURL) as error:
            raise UsageError(f"the environment's proxy or certificate settings cannot be used: {error}") from error
        self._threads = ThreadPoolExecutor(CONNECTIONS)
        self._stopping, self._lock = Event(), Lock()
        self._hosts = lru_cache(REMEMBERED_HOSTS)(lambda _name: Host(per_host, self._stopping))
        self._robots = lru_cache(REMEMBERED_HOSTS)(lambda _url: _Robots())

    def fetch_all(self, pages: Iterable[PageInput]) -> Iterator[PageInput]:
        for _, job in in_order(pages, lambda page: self._threads.submit(self.fetch, page), PAGES_AHEAD, lambda _: 0):
            yield job.result()

    def fetch(self, page: PageInput) -> PageInput:
        """The page with its content and final address, or with the reason why it has none."""
        try:
            reply = self._follow(httpx.URL(page.url or ""), is_page=True, must_be_public=False)
            if reply.response.is_success:
                return reply.as_page(page.source)
            cause = reply.status
        except PageError as error:
            cause = str(error)
        except (httpx.InvalidURL, ValueError, OverflowError) as error:
            cause = f"not a valid address: {error}"
        return PageInput(page.source, url=page.source, error=cause)

    def close(self) -> None:
        self._stopping.set()
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._client.close()

    def _follow(self, url: httpx.URL, *, is_page: bool, must_be_public: bool) -> _Reply:
        for _ in range(MAX_REDIRECTS + 1):
            if url.scheme not in ("http", "https") or not url.host:
                raise PageError(f"not an http or https address: {without_login(str(url))}")
            if must_be_public:
                addresses.require_public(url)
            if is_page and not self._rules(url, must_be_public).can_fetch(without_login(str(url)), ROBOT_NAME):
                raise PageError("the site's robots.txt does not allow this page")
            reply = self._get(url, must_be_public)
            if reply.response.next_request is None:
                return reply
            url, must_be_public = reply.response.next_request.url, must_be_public or not reply.is_private
        raise PageError(f"more redirects than the limit of {MAX_REDIRECTS}")

    def _get(self, url: httpx.URL, must_be_public: bool) -> _Reply:
        host = self._host(url)
        for attempt in range(1, ATTEMPTS + 1):
            backoff = BACKOFF_SECONDS * 2 ** (attempt - 1) if attempt < ATTEMPTS else 0
            with host.turn():
                try:
                    reply = self._download(url, must_be_public)
                except httpx.HTTPError as error:
                    is_silent = isinstance(error, httpx.TimeoutException)
                    cause = f"no answer within the limit of {SILENCE_SECONDS:g} s" if is_silent else error
                    if attempt == ATTEMPTS:
                        raise PageError(f"cannot fetch from {url.host}: {cause}") from error
                    host.pause(backoff)
                    continue
                if reply.response.status_code not in RETRIED_STATUSES:
                    break
                asked = retry_after(reply.response.headers.get("retry-after", ""))
                host.pause(backoff if asked is None else asked)
        return reply

    def _download(self, url: httpx.URL, must_be_public: bool) -> _Reply:
        extensions = {"trace": addresses.PeerCheck(url)} if must_be_public else {}
        deadline, body = time.monotonic() + DOWNLOAD_SECONDS, bytearray()
        with self._client.stream("GET", url, extensions=extensions) as response:
            if not response.is_success:
                return _Reply(
                    response, b"", response.next_request is not None and addresses.came_from_private(response)
                )
            # Raw, since httpx unpacks without a limit; the worker unpacks with one.
            for block in response.iter_raw():
                body += block
                if len(body) > MAX_PAGE_BYTES:
                    raise PageError(TOO_LARGE)
                if time.monotonic() > deadline:
                    raise PageError(f"the download took longer than the limit of {DOWNLOAD_SECONDS:g} s")
        return _Reply(response, bytes(body), is_private=False)

    def _host(self, url: httpx.URL) -> Host:
        with self._lock:
            return self._hosts(url.host)

    def _rules(self, url: httpx.URL, must_be_public: bool) -> Protego:
        address = url.copy_with(raw_path=b"/robots.txt", fragment=None)
        with self._lock:
            robots = self._robots(address)
        with robots.lock:
            if time.monotonic() > robots.expires:
                try:
                    robots.rules = self._read_rules(address, must_be_public)
                except PageError as error:
                    robots.rules, robots.fault = None, f"not fetched, since robots.txt cannot be read: {error}"
                robots.expires = time.monotonic() + (ROBOTS_SECONDS if robots.rules else FAILED_ROBOTS_SECONDS)
            if robots.rules is None:
                raise PageError(robots.fault)
            return robots.rules

    def _read_rules(self, address: httpx.URL, must_be_public: bool) -> Protego:
        """As RFC 9309 has it: a missing file allows everything, and a server's failure nothing."""
        reply = self._follow(address, is_page=False, must_be_public=must_be_public)
        if reply.response.is_server_error or reply.response.status_code in RETRIED_STATUSES:
            raise PageError(reply.status)
        page = reply.as_page("")
        text = decompress(reply.body, page.coding)[:MAX_ROBOTS_BYTES].decode("utf-8-sig", "replace")
        rules = Protego.parse(text)
        self._host(address).delay = rules.crawl_delay(ROBOT_NAME) or 0.0
        return rules
