"""Worker processes that a page can hang or kill without harm to any other page.

They are plain subprocesses: multiprocessing's pools fail as a whole when one worker dies, import the caller's
script again, and cannot be started inside a Dask worker.
"""

import os
import pickle
import subprocess
import sys
import time
import weakref
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Lock
from typing import Any

from rexdsl.batch import worker
from rexdsl.batch.ordering import in_order
from rexdsl.batch.pages import PageInput
from rexdsl.batch.reader import Reader
from rexdsl.errors import RexError

PAGES_AHEAD = 32  # for each worker: the others stay busy while one reads a slow page
ATTEMPTS = 2  # a worker may be killed for no fault of its page


class WorkerError(RexError):
    """Workers cannot be started or reached."""


class _Process:
    def __init__(self) -> None:
        self.popen = subprocess.Popen(
            [sys.executable, "-P", "-m", worker.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl-C and Ctrl-Z are for the main process alone
        )

    def ask(self, request: object) -> bytes | None:
        """The reply, or None if the process died."""
        assert self.popen.stdin and self.popen.stdout
        try:
            pickle.dump(request, self.popen.stdin)
            self.popen.stdin.flush()
            return bytes(pickle.load(self.popen.stdout))
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            return None

    def stop(self) -> int:
        self.popen.kill()
        status = self.popen.wait()
        for pipe in filter(None, (self.popen.stdin, self.popen.stdout)):
            with suppress(OSError):
                pipe.close()
        return status


class Pool:
    """Lends each calling thread a process, starting one when none is idle. Its processes end with it."""

    def __init__(self, reader: Reader) -> None:
        self._reader, self._job = reader, reader.to_json()
        self._idle: list[_Process] = []
        self._all: set[_Process] = set()
        self._lock = Lock()
        self._finalizer = weakref.finalize(self, _stop_all, self._all)

    @classmethod
    def from_json(cls, job: str) -> "Pool":
        return cls(Reader.from_json(job))

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy on another machine starts its own processes."""
        return Pool.from_json, (self._job,)

    def read(self, page: PageInput) -> bytes:
        for _ in range(ATTEMPTS):
            process = self._borrow()
            start = time.monotonic()
            if (lines := process.ask(page)) is not None:
                self._idle.append(process)
                return lines
            status = self._discard(process)
            if status == worker.OVERTIME_STATUS and time.monotonic() - start >= self._reader.options.page_seconds:
                return self._reader.overtime(page)
        return self._reader.failure(page, f"the page killed its worker ({_describe(status)})")

    def close(self) -> None:
        with self._lock:
            self._finalizer()

    def _borrow(self) -> _Process:
        with suppress(IndexError):
            return self._idle.pop()
        for _ in range(ATTEMPTS):
            with self._lock:
                if not self._finalizer.alive:
                    raise WorkerError("the run is over")
                try:
                    self._all.add(process := _Process())
                except OSError as error:
                    raise WorkerError(f"cannot start a worker process: {error.strerror}") from error
            if process.ask(self._job) == worker.READY:
                return process
            status = self._discard(process)
        raise WorkerError(f"a worker process died as it started ({_describe(status)})")

    def _discard(self, process: _Process) -> int:
        with self._lock:
            self._all.discard(process)
        return process.stop()


def read_in_pool(reader: Reader, pages: Iterable[PageInput], workers: int) -> Iterator[tuple[PageInput, bytes]]:
    pool, threads = Pool(reader), ThreadPoolExecutor(workers)
    try:
        jobs = in_order(pages, lambda page: threads.submit(pool.read, page), workers * PAGES_AHEAD, lambda it: it.size)
        for page, job in jobs:
            yield page, job.result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        pool.close()


def _stop_all(processes: set[_Process]) -> None:
    for process in processes:
        process.stop()


def _describe(status: int) -> str:
    if status == -9:
        return "signal 9, which the system sends when memory runs out"
    return f"signal {-status}" if status < 0 else f"exit status {status}"
