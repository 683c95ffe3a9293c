"""An unfinished run on disk, from which the output is made in one step or the run goes on."""

import hashlib
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO

import orjson
from filelock import FileLock, Timeout

from rexdsl.batch.folders import PARTIAL_SUFFIX
from rexdsl.batch.pages import PageInput
from rexdsl.batch.results import Result
from rexdsl.errors import UsageError


class Checkpoint:
    """A folder beside the output. `records.jsonl` grows page by page, and `journal` has a line for each page.

    A page counts as done only if its line is whole and its checksum fits, so the two files may be cut anywhere.
    """

    def __init__(self, output: Path, job: str) -> None:
        self.output = output
        self.folder = output.with_name(output.name + PARTIAL_SUFFIX)
        self.records_path, self.draft_path = self.folder / "records.jsonl", self.folder / "draft"
        self._heading = hashlib.sha256(job.encode(errors="replace")).hexdigest().encode() + b"\n"

    def __enter__(self) -> "Checkpoint":
        self.folder.mkdir(exist_ok=True)
        with ExitStack() as stack:
            try:
                stack.enter_context(FileLock(self.folder / "lock", timeout=0))
            except Timeout:
                raise UsageError(f"another run is writing {self.output}") from None
            # Unbuffered, so that closing has nothing left to write to a full disk.
            self._records = stack.enter_context(self.records_path.open("ab", buffering=0))
            self._journal = stack.enter_context((self.folder / "journal").open("ab", buffering=0))
            self._stack = stack.pop_all()
        self._is_spent = False
        return self

    def __exit__(self, *_: object) -> None:
        is_empty = os.fstat(self._journal.fileno()).st_size <= len(self._heading)
        self._stack.close()
        if self._is_spent or is_empty:
            for name in (self.records_path.name, self.draft_path.name, "journal", "lock"):
                (self.folder / name).unlink(missing_ok=True)
            with suppress(OSError):  # someone else's files are in it
                self.folder.rmdir()

    def restart(self) -> None:
        self._cut(0, 0)

    def resume(self, pages: Iterator[PageInput]) -> Iterator[Result]:
        """The results of the pages already done, which are taken off `pages`."""
        with Path(self._journal.name).open("rb") as journal:
            if (heading := journal.readline()).endswith(b"\n") and heading != self._heading:
                raise UsageError(self._refusal("the spec or the options have changed"))
        ends = (0, 0)
        for key, result, ends in self._entries():  # noqa: B007  the last ends are where to go on
            if (page := next(pages, None)) is None or key != page_key(page):
                raise UsageError(self._refusal(f"the inputs have changed at {result.records[0]['source']!r}"))
            yield result
        self._cut(*ends)

    def add(self, key: int, result: Result) -> None:
        _write(self._records, result.lines)
        _write(self._journal, orjson.dumps([key, len(result.lines), zlib.crc32(result.lines), result.site]) + b"\n")

    def results(self) -> Iterator[Result]:
        return (result for _, result, _ in self._entries())

    def publish(self, finished: Path) -> None:
        self._records.close()  # Windows moves no open file
        replace(self.output, finished)
        self.discard()

    def discard(self) -> None:
        self._is_spent = True

    def _entries(self) -> Iterator[tuple[int, Result, tuple[int, int]]]:
        with Path(self._journal.name).open("rb") as journal, self.records_path.open("rb") as records:
            journal.readline()
            for line in journal:
                try:
                    key, size, checksum, site = orjson.loads(line)
                except ValueError:
                    return
                lines = records.read(size)
                if not line.endswith(b"\n") or len(lines) != size or zlib.crc32(lines) != checksum:
                    return
                yield key, Result(lines, site), (journal.tell(), records.tell())

    def _cut(self, journal_end: int, records_end: int) -> None:
        self._journal.truncate(journal_end)
        self._records.truncate(records_end)
        self.draft_path.unlink(missing_ok=True)
        if not journal_end:
            _write(self._journal, self._heading)

    def _refusal(self, cause: str) -> str:
        return f"cannot resume {self.output}: {cause}; give the same command as before, or start again without --resume"


def page_key(page: PageInput) -> int:
    """Tells a page, before it is fetched or read, from another in its place."""
    content = page.content.encode(errors="replace") if isinstance(page.content, str) else page.content or b""
    return zlib.crc32(content, zlib.crc32(ascii((page.source, page.entry)).encode()))


def replace(path: Path, finished: Path) -> None:
    """Put a finished file in the place of another in one step, with the other's permissions."""
    with finished.open("ab") as file:
        os.fsync(file.fileno())
    if path.exists():
        shutil.copymode(path, finished)
    finished.replace(path)


def _write(file: BinaryIO, data: bytes) -> None:
    while data:  # an unbuffered file may take only a part
        data = data[file.write(data) :]
