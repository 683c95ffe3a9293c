"""`rexdsl compile` and `rexdsl domains`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from rexdsl.errors import RexError, UsageError


def compile_specs(
    specs: Annotated[
        list[str] | None, typer.Argument(help="Names or .rex files. Default: ./domains, else the shipped ones.")
    ] = None,
    out: Annotated[Path, typer.Option("--out", "-o", help="Folder for the rulesets.")] = Path("rulesets"),
) -> None:
    """Check specs and write each as a JSON ruleset."""
    from rexdsl import catalog

    faults = []
    compiled: dict[Path, Path] = {}
    for spec in specs or catalog.default_specs():
        try:
            source = catalog.find(spec)
            ruleset = catalog.load_ruleset(source) if source.suffix == ".json" else catalog.compile_ruleset(source)
        except RexError as error:
            faults.append(str(error))
            continue
        path = out / f"{ruleset.name}.json"
        if (earlier := compiled.setdefault(path, source)) != source:
            faults.append(f"{earlier} and {source} are both the domain {ruleset.name}; change one `domain` line")
            continue
        try:
            catalog.write_ruleset(ruleset, path)
        except OSError as error:
            raise UsageError(f"cannot write {path}: {error.strerror}") from error
        count = len(ruleset.attributes)
        print(f"{ruleset.name}: {count} attribute{'s' * (count != 1)} -> {path}", file=sys.stderr)
    if faults:
        raise UsageError("\n\n".join(dict.fromkeys(faults)))


def domains() -> None:
    """List the domains that can be named, with their fields."""
    from rexdsl import catalog

    for name, path in catalog.all_specs().items():
        try:
            ruleset = catalog.load_ruleset(path)
        except RexError:
            print(f"{name}: does not compile; see `rexdsl compile {name}`")
        else:
            print(f"{name}: {ruleset.description}\n  fields: {', '.join(ruleset.attributes)}\n  spec: {path}")
