"""`rexdsl new` and `rexdsl suggest`."""

import sys
from typing import Annotated

import typer


def new(name: Annotated[str, typer.Argument(help="The domain's name.")]) -> None:
    """Start a domain under ./domains: a working spec, a sample and its record."""
    from rexdsl.authoring.scaffold import new_domain

    for path in new_domain(name):
        print(f"wrote {path}")
    print(f"next: edit the spec, replace the sample with pages of your own, and run `rexdsl test {name} --update`")


def suggest(
    pages: Annotated[list[str], typer.Argument(help="Saved detail pages: files, folders, globs or archives.")],
    domain: Annotated[
        str | None, typer.Option("--domain", "-d", help="The spec to grow. Default: draft one from nothing.")
    ] = None,
    name: Annotated[str, typer.Option(help="The name of a domain drafted from nothing.")] = "draft",
    top: Annotated[int, typer.Option(min=1, help="How many names to suggest.")] = 20,
    min_sites: Annotated[int, typer.Option(min=1, help="Only names found on this many sites.")] = 1,
) -> None:
    """Print rules for the names on some pages that a spec does not cover yet."""
    from rexdsl import catalog
    from rexdsl.authoring.saved import saved_pages
    from rexdsl.authoring.scaffold import check_name
    from rexdsl.authoring.suggest.draft import suggest_rules
    from rexdsl.batch.escapes import printable

    check_name(name)
    ruleset = catalog.load_ruleset(domain) if domain else None
    suggestion = suggest_rules(saved_pages(pages), ruleset, name=name, top=top, min_sites=min_sites)
    if suggestion.pages:
        print(suggestion.text)
    if suggestion.unreadable:
        print(printable("\n".join(suggestion.unreadable)), file=sys.stderr)
        raise typer.Exit(1)
