"""Files and pipes that may hold many pages."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from itertools import count
from typing import Any, BinaryIO

from rexdsl.batch.content import BLOCK_BYTES, GZIP_MAGIC, read_limited
from rexdsl.batch.folders import LINES_SUFFIXES
from rexdsl.batch.pages import TOO_LARGE, PageInput, without_login
from rexdsl.errors import PageError
from rexdsl.page.parse import MAX_PAGE_BYTES

_HEAD_BYTES = 64
_JSON_OBJECT = re.compile(r'\s*(\[\s*)?\{\s*"')


def holds_many(path: str) -> bool:
    return path.lower().removesuffix(".gz").endswith((".warc", ".json", *LINES_SUFFIXES))


class Unpacked(io.RawIOBase):
    """A stream, gunzipped if need be, that ends at a cut and notes it as `fault`.

    Buffered readers would drop the good bytes before an exception, and warcio takes EOFError for a clean end.
    """

    def __init__(self, file: BinaryIO) -> None:
        self.fault: str | None = None
        self._file: Any = file
        self.head = file.read(_HEAD_BYTES)
        self._unread = self.head

    @classmethod
    def of(cls, file: BinaryIO) -> "Unpacked":
        stream = cls(file)
        if stream.head.startswith(GZIP_MAGIC):
            packed, stream = stream, cls(io.BytesIO())
            stream._file = gzip.GzipFile(fileobj=packed)
            while len(stream.head) < _HEAD_BYTES and (more := stream._read_some(_HEAD_BYTES)):
                stream.head = stream._unread = stream.head + more
        return stream

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data, self._unread = self._unread[: len(buffer)], self._unread[len(buffer) :]
        data = data or self._read_some(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def _read_some(self, size: int) -> bytes:
        try:
            return b"" if self.fault else bytes(self._file.read1(size))
        except EOFError:
            self.fault = "the gzip data is cut short"
        except (OSError, zlib.error) as error:
            self.fault = f"the file is damaged: {error}"
        return b""


def read_pages(source: str, file: BinaryIO) -> Iterator[PageInput]:
    """The pages of a WARC, of JSON Lines, or the one page that the stream is."""
    stream = Unpacked.of(file)
    name = source.lower().removesuffix(".gz")
    if stream.head.startswith(b"WARC/") or name.endswith(".warc"):
        from rexdsl.batch.warc import read_warc

        yield from read_warc(source, stream)
    elif holds_many(name) or _JSON_OBJECT.match(stream.head.decode(_encoding(stream), "ignore")):
        for line in read_lines(source, stream):
            if not isinstance(line.content, str):
                yield line
            elif text := line.content.strip("[], \t\n"):  # Scrapy writes a JSON array with an object on each line
                yield _from_json(line._replace(content=text))
    else:
        try:
            content = read_limited(stream)
        except PageError as error:
            yield PageInput(source, error=str(error))
        else:
            yield PageInput(source, error=stream.fault) if stream.fault else PageInput(source, content=content)


def read_lines(source: str, stream: Unpacked) -> Iterator[PageInput]:
    """Each line that is not blank, as `content`, or the `error` that kept it from being read."""
    text = io.TextIOWrapper(io.BufferedReader(stream, BLOCK_BYTES), _encoding(stream), errors="replace")
    text.reconfigure(errors="surrogateescape" if text.encoding.startswith("utf-8") else "replace")
    for number in count(1):
        line = text.readline(MAX_PAGE_BYTES + 1)
        if len(line) > MAX_PAGE_BYTES:
            yield PageInput(source, number, error=TOO_LARGE)
            while line and not line.endswith("\n"):
                line = text.readline(BLOCK_BYTES)
        elif stream.fault and not line.endswith("\n"):
            yield PageInput(source, number, error=f"{stream.fault}; nothing after line {number - 1} could be read")
            return
        elif not line:
            return
        elif not _is_unicode(line):
            yield PageInput(source, number, error=f"line {number} is not UTF-8; save the file as UTF-8")
        elif not line.isspace():
            yield PageInput(source, number, content=line.lstrip("\ufeff"))  # joined files keep their marks


def _encoding(stream: Unpacked) -> str:
    return json.detect_encoding(stream.head)


def _is_unicode(line: str) -> bool:
    try:
        line.encode()
    except UnicodeEncodeError:
        return False
    return True


def _from_json(line: PageInput) -> PageInput:
    page = line._replace(content=None)
    try:
        data = json.loads(line.content or "")
    except (ValueError, RecursionError) as error:
        cause = error.msg.removesuffix(" at") if isinstance(error, json.JSONDecodeError) else "too large a structure"
        return page._replace(error=f"line {line.entry} is cut short or is not JSON: {cause}")
    data = data if isinstance(data, dict) else {}
    if isinstance(url := data.get("url"), str):
        page = page._replace(url=without_login(url.strip()) or None)
    if not isinstance(html := data.get("html"), str):
        return page._replace(error=f'line {line.entry} has no "html" text; a line is {{"url": ..., "html": ...}}')
    return page._replace(content=html)
