import io
import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from distributed import Client

from rexdsl import RexError, batch
from rexdsl.batch import cluster

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture
def dask_cluster(sabotage, tmp_path, wait_until):
    """A real scheduler and two worker processes, in a working folder of their own. Gives them and the address."""
    (folder := tmp_path / "cluster").mkdir()
    contact, processes = folder / "scheduler.json", []

    def start(role, *arguments):
        argv = [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK, "--scheduler-file", contact]
        processes.append(subprocess.Popen([*argv, *arguments], cwd=folder, stderr=subprocess.DEVNULL))

    try:
        start("scheduler", "--port", "0")
        for _ in range(2):
            start("worker", "--no-nanny", "--nthreads", "1", "--local-directory", folder)
        wait_until(lambda: contact.exists() and contact.read_text().endswith("}"))
        address = json.loads(contact.read_text())["address"]
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
        yield address, processes[0], {process.pid: process for process in processes[1:]}
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_cluster_gives_the_same_bytes_though_a_worker_is_killed(
    homes, crawl, save, warc, home, dask_cluster, sabotage, wait_until
):
    address, _, workers = dask_cluster
    crawl(100, {3: "KILL", 40: "WAIT"})
    inputs = ["pages", save("a.warc", warc(("https://homes.example/", home()))), "missing.html"]

    def run(**options):
        batch.run(homes, inputs, output := io.BytesIO(), batch.Options(units=["sqft"], **options))
        return output.getvalue()

    with ThreadPoolExecutor() as threads:
        on_cluster = threads.submit(run, scheduler=address)
        try:
            waiting = Path(f"{sabotage}.waiting")
            wait_until(lambda: on_cluster.done() or (waiting.exists() and waiting.read_text().endswith("\n")))
            assert not on_cluster.done(), on_cluster.result()
            workers[int(waiting.read_text().split()[0])].kill()
            wait_until(lambda: len(set(waiting.read_text().split())) == 2)  # the other worker has taken the page
        finally:
            sabotage.touch()
    assert on_cluster.result() == run(workers=2)
    assert on_cluster.result().count(b'"kind":"detail"') == 100


def test_a_lost_scheduler_is_named_and_the_run_resumes_without_it(command, crawl, dask_cluster, sabotage, wait_until):
    address, scheduler, _ = dask_cluster
    arguments = ("-d", "realestate", *crawl(20, {18: "WAIT"}), "-o", "out.jsonl")
    with command.start(*arguments, "--scheduler", address) as process:
        records = Path("out.jsonl.partial/records.jsonl")
        wait_until(lambda: records.exists() and records.read_bytes().count(b"\n") == cluster.TASK_PAGES)
        scheduler.kill()
        message = process.stderr.read().decode()
    sabotage.touch()
    assert (process.returncode, "stopped working" in message, "Traceback" in message) == (2, True, False)
    assert f"20 pages ({cluster.TASK_PAGES} from the earlier run)" in command(*arguments, "--resume").stderr


def test_a_scheduler_that_is_not_there_is_named(read, crawl, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(RexError, match="cannot reach a Dask scheduler"):
            read(*crawl(1), scheduler=f"tcp://127.0.0.1:{unused.getsockname()[1]}")
