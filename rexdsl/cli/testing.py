"""`rexdsl test`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rexdsl.errors import RexError, UsageError

if TYPE_CHECKING:
    from rexdsl.authoring.testing.suite import Suite

MAX_SHOWN = 10  # failures of one check


def run_tests(
    context: typer.Context,
    specs: Annotated[
        list[str] | None, typer.Argument(help="Names or .rex files. Default: ./domains, else the shipped ones.")
    ] = None,
    update: Annotated[
        bool, typer.Option("--update", help="First rewrite the samples' records, and show the difference.")
    ] = False,
    only: Annotated[str, typer.Option("--only", "-k", help="Run the checks whose name holds this text.")] = "",
    seed: Annotated[int, typer.Option(help="Another seed generates other pages.")] = 0,
    examples: Annotated[int | None, typer.Option(min=1, help="Pages for each property. Default: 50.")] = None,
    failures: Annotated[Path | None, typer.Option(help="Folder for failing pages. Default: .rexdsl-failures")] = None,
) -> None:
    """Test specs: their examples, their samples, and pages generated from their rules."""
    from tempfile import TemporaryDirectory

    from hypothesis.configuration import set_hypothesis_home_dir

    from rexdsl import catalog
    from rexdsl.authoring.testing.suite import EXAMPLES, FAILURES, Suite
    from rexdsl.batch.escapes import printable

    status = 0
    scratch = context.with_resource(TemporaryDirectory())
    context.call_on_close(lambda: set_hypothesis_home_dir(None))
    set_hypothesis_home_dir(scratch)  # or it would leave a .hypothesis folder wherever this is run
    for spec in specs or catalog.default_specs():
        try:
            suite = Suite(catalog.find(spec), seed=seed, examples=examples or EXAMPLES, failures=failures or FAILURES)
            for difference in suite.update() if update else ():
                print(printable(difference))
            status = max(status, _run(suite, only))
        except RexError as error:
            print(printable(str(error)), file=sys.stderr)
            status = 2
    raise typer.Exit(status)


def _run(suite: "Suite", only: str) -> int:
    from rexdsl.batch.escapes import printable

    checks = [check for check in suite.checks() if only in check.name]
    if not checks:
        raise UsageError(f"{suite.name} has no check with {only!r} in its name")
    if suite.slow_patterns:
        checks = suite.checks()[:1]
    failed = 0
    for check in checks:
        found = suite.run(check)
        failed += bool(found)
        if found and found[0].repeats:
            print(f"FAIL {suite.name}: {check.name} (same rule as in {found[0].repeats})")
        elif found:
            print(f"FAIL {suite.name}: {check.name}")
            for failure in found[:MAX_SHOWN]:
                print(printable(f"  {failure}"))
            if len(found) > MAX_SHOWN:
                print(f"  and {len(found) - MAX_SHOWN} more")
    skipped = "; the others wait until the patterns are mended" if suite.slow_patterns else ""
    print(f"{suite.name}: {len(checks) - failed} checks passed, {failed} failed{skipped}", flush=True)
    return int(failed > 0)
