"""The command line: arguments in, calls out."""

import gc
import io
import os
import sys

GC_THRESHOLD = 100_000  # new objects; Python's 700 has it search all that is imported many times over


def main() -> None:
    gc.set_threshold(GC_THRESHOLD)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them reads every installed package's metadata
    from rexdsl.cli.app import app
    from rexdsl.errors import RexError

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # pages hold letters that a terminal's encoding may lack
    try:
        app()
    except RexError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    finally:
        gc.freeze()  # spares the last collection, which frees only what the system is about to
