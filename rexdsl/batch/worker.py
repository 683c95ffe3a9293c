"""The program of a worker process: a job and pages on standard input, their records on standard output."""

import faulthandler
import os
import pickle
import sys
from contextlib import suppress

from rexdsl.batch.reader import Reader

READY = b"ready"
OVERTIME_STATUS = 1  # what faulthandler exits with


def main() -> None:
    requests, replies = sys.stdin.buffer, os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, sys.stdout.fileno())  # a stray print must not land among the replies
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):  # the run is over, or was killed
        reader = Reader.from_json(pickle.load(requests))
        reply = READY
        while True:
            pickle.dump(reply, replies)
            replies.flush()
            page = pickle.load(requests)
            # This watchdog is a C thread: it ends a page stuck in C code too, and needs no parent alive to do so.
            faulthandler.dump_traceback_later(reader.options.page_seconds, exit=True, file=nowhere)
            reply = reader.read(page)
            faulthandler.cancel_dump_traceback_later()
    os._exit(0)  # flushing to a closed pipe would complain


if __name__ == "__main__":
    main()
