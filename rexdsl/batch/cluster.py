"""Reading pages on a Dask cluster."""

import pickle
from collections.abc import Iterable, Iterator
from typing import Any

from distributed import Client, KilledWorker
from distributed.client import ClosedClientError, FutureCancelledError

from rexdsl.batch.ordering import in_order
from rexdsl.batch.pages import PageInput
from rexdsl.batch.pool import Pool, WorkerError
from rexdsl.batch.reader import Reader

CONNECT_SECONDS = 10
FIRST_WORKER_SECONDS = 300  # a cluster that scales on demand starts with none
TASK_PAGES = 16  # scheduling a task costs about as much as reading a page
TASK_BYTES = 2_000_000
TASKS_AHEAD = 256  # enough for about a hundred worker threads


def read_on_cluster(reader: Reader, pages: Iterable[PageInput], address: str) -> Iterator[tuple[PageInput, bytes]]:
    try:
        client: Any = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise WorkerError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        try:
            yield from _read(client, reader, pages)
        except ImportError as error:
            raise WorkerError(f"the cluster needs this version of rexdsl on every machine: {error}") from error
        except (ClosedClientError, FutureCancelledError, KilledWorker, TimeoutError) as error:
            raise WorkerError(f"the cluster at {address} stopped working: {error}") from error


def _read(client: Any, reader: Reader, pages: Iterable[PageInput]) -> Iterator[tuple[PageInput, bytes]]:
    # As a task's result the pool is sent to each machine once, remade if lost, and dropped when the client goes.
    pool = client.submit(Pool.from_json, reader.to_json(), pure=False)
    client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)

    def submit(task: list[PageInput]) -> Any:
        # Pickled here, or Dask would search every page for keys of its own.
        return client.submit(_read_task, pool, pickle.dumps(task), pure=False)

    def read_alone(page: PageInput) -> bytes:
        try:
            return bytes(submit([page]).result()[0])
        except KilledWorker as error:
            if error.task == pool.key:
                raise
            return reader.failure(page, "the page killed every Dask worker that tried it")

    for task, job in in_order(_tasks(pages), submit, TASKS_AHEAD, lambda task: sum(page.size for page in task)):
        try:
            lines = job.result()
        except KilledWorker:
            lines = map(read_alone, task)
        yield from zip(task, lines, strict=True)


def _tasks(pages: Iterable[PageInput]) -> Iterator[list[PageInput]]:
    task: list[PageInput] = []
    for page in pages:
        task.append(page)
        if len(task) == TASK_PAGES or sum(it.size for it in task) > TASK_BYTES:
            yield task
            task = []
    if task:
        yield task


def _read_task(pool: Pool, task: bytes) -> list[bytes]:
    return [pool.read(page) for page in pickle.loads(task)]
