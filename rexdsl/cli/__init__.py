"""The command line: arguments in, calls out."""

import io
import sys


def main() -> None:
    from rexdsl.cli.app import app
    from rexdsl.errors import RexError

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # pages hold letters that a terminal's encoding may lack
    try:
        app()
    except RexError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
