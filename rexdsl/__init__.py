"""Describe a domain in a page of rules; get typed records from any site in it."""

from os import PathLike
from typing import TYPE_CHECKING

from rexdsl.errors import RexError

if TYPE_CHECKING:
    from rexdsl.domain import Extractor

__all__ = ["RexError", "load"]


def load(*domains: str | PathLike[str]) -> "Extractor":
    """An extractor for a domain, given by name, `.rex` file or compiled ruleset.

    With several domains each page gets the one that fits it best; with none, the best of all that have a name.
    """
    from rexdsl import catalog
    from rexdsl.domain import BestDomain, Domain

    rulesets = [catalog.load_ruleset(domain) for domain in domains or catalog.all_specs()]
    return Domain(rulesets[0]) if len(domains) == 1 else BestDomain(rulesets)
