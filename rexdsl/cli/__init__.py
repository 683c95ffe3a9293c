"""The command line: arguments in, calls out."""

import sys


def main() -> None:
    from rexdsl.cli.app import app
    from rexdsl.errors import RexError

    try:
        app()
    except RexError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
