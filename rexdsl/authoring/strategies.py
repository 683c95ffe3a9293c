"""Hypothesis strategies derived from a spec, for properties of your own.

Each takes what `rexdsl.load` takes, or the extractor that it returned for one domain.
"""

from collections.abc import Collection
from os import PathLike

from hypothesis import strategies as st

from rexdsl import catalog
from rexdsl.authoring.generate.layouts import LAYOUTS
from rexdsl.authoring.generate.pages import DISTRACTORS, Entity, Page, Site
from rexdsl.authoring.generate.wording import languages
from rexdsl.domain import Domain, Extractor
from rexdsl.errors import UsageError
from rexdsl.language.diagnostics import suggest

__all__ = ["DISTRACTORS", "LAYOUTS", "Entity", "Page", "detail_pages", "entities", "list_pages"]

Spec = str | PathLike[str] | Extractor


def entities(spec: Spec, *, language: str | None = None) -> st.SearchStrategy[Entity]:
    """Entities with a few of the spec's attributes, each under one of its labels and within its range."""
    choices = _sites(spec, language)
    return st.composite(lambda draw: draw(choices).draw_entity(draw))()


def detail_pages(
    spec: Spec, *, layout: str | None = None, language: str | None = None, distractors: Collection[str] = DISTRACTORS
) -> st.SearchStrategy[Page]:
    """Pages about one entity, in one of LAYOUTS, with any of the given DISTRACTORS."""
    _require("layout", [layout] if layout else [], LAYOUTS)
    _require("distractor", distractors, DISTRACTORS)
    choices, layouts = _sites(spec, language), st.sampled_from([layout] if layout else list(LAYOUTS))
    return st.composite(lambda draw: draw(choices).draw_detail_page(draw, draw(layouts), distractors))()


def list_pages(spec: Spec, *, language: str | None = None) -> st.SearchStrategy[Page]:
    """Pages that list several entities as cards."""
    choices = _sites(spec, language)
    return st.composite(lambda draw: draw(choices).draw_list_page(draw))()


def _sites(spec: Spec, language: str | None) -> st.SearchStrategy[Site]:
    domain = spec if isinstance(spec, Extractor) else Domain(catalog.load_ruleset(spec))
    if not isinstance(domain, Domain):
        raise UsageError("pages are generated for one domain; give rexdsl.load exactly one")
    _require("language", [language] if language else [], languages(domain))
    return st.sampled_from([Site(domain, it) for it in ([language] if language else languages(domain))])


def _require(what: str, names: Collection[str], choices: Collection[str]) -> None:
    for name in names:
        if name not in choices:
            raise UsageError(f"no {what} named {name!r}; {suggest(name, choices)}")
