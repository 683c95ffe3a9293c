"""What must hold of any spec: a page that states an entity in the spec's own words gives that entity back."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from html import escape

from hypothesis import strategies as st

from rexdsl.authoring.generate.facts import Fact, Facts
from rexdsl.authoring.generate.pages import Page, Site
from rexdsl.authoring.generate.wording import is_barred, languages, written
from rexdsl.authoring.testing.failures import Failure, blame
from rexdsl.authoring.testing.search import Search
from rexdsl.domain import Domain
from rexdsl.language.ruleset import NUMERIC_TYPES, Attribute, Phrase

PLAINEST_LAYOUT = "dl"


def check_page(domain: Domain, page: Page, context: str = "") -> list[Failure]:
    trace = domain.trace(page.html, kind=page.kind)
    if trace.records[0].kind == "none" and page.label.kind == "detail":
        # A page too thin to be known has lost a field, and that is the cause to show.
        forced = domain.trace(page.html, kind="detail")
        trace = forced if page.faults(forced.records) else trace
    rules = {fact.attribute: fact.place for entity in page.entities for fact in entity.facts}
    failures = (blame(trace, verdict, rules) for verdict in page.faults(trace.records))
    return [
        replace(it, message=it.message + context, html=page.html, label=page.label, kind=page.kind) for it in failures
    ]


class RoundTrips:
    """Extracts generated pages until one fails."""

    def __init__(self, domain: Domain, search: Search) -> None:
        self._domain, self._search = domain, search
        self._shown: dict[tuple[str, str], str] = {}  # the check that first showed each rule's failure

    def check(self, name: str, pages: Callable[[Domain], st.SearchStrategy[Page]]) -> list[Failure]:
        """One faulty rule breaks many layouts and shrinking is slow, so only its first page is shrunk."""
        strategy = pages(self._domain)
        found = self._find(name, strategy, shrink=False)
        if found and (found.where, found.name) not in self._shown:
            found = self._find(name, strategy, shrink=True) or found
        if found is None:
            return []
        first = self._shown.setdefault((found.where, found.name), name)
        return [found if first == name else replace(found, repeats=first)]

    def _find(self, name: str, pages: st.SearchStrategy[Page], *, shrink: bool) -> Failure | None:
        page = self._search.failing(name, pages, partial(check_page, self._domain), shrink=shrink)
        return check_page(self._domain, page)[0] if page else None


class Vocabulary:
    """Tries each label, option and unit of a spec once, in its own language."""

    def __init__(self, domain: Domain) -> None:
        self.domain, self.ruleset = domain, domain.ruleset
        self._sites: dict[str, Site] = {}
        self.main = self._site(languages(domain)[0])

    def labels(self) -> Iterator[Failure]:
        """Each label fills its own attribute and no other."""
        for attribute in self.ruleset.attributes.values():
            for label in attribute.labels + attribute.weak_labels:
                if usual := self._usual(attribute, label):
                    yield from self._check(label.language, usual) or self._rivals(label.language, usual)

    def values(self) -> Iterator[Failure]:
        """Each attribute can have a value, and each option, known word and unit reads as itself."""
        for attribute in self.ruleset.attributes.values():
            if attribute.labels and not any(self._usual(attribute, label) for label in attribute.labels):
                yield self._impossible(attribute)
            for option, spellings in attribute.options.items():
                if all(is_barred(attribute, written(it)) for it in spellings):
                    where = self.ruleset.where(attribute.never[0].place)
                    yield Failure("Missing", where, f"{attribute.name}: `never` bars every phrase of option {option}")
            phrases = [*attribute.known, *(it for option in attribute.options.values() for it in option)]
            for phrase in phrases:
                facts, label = self._facts(attribute, phrase.language), self._label(attribute, phrase.language)
                own = (it for it in facts.words if it.text == written(phrase))
                for fact in own if label else ():
                    yield from self._check(phrase.language, facts.labelled(fact, label))
            for unit, phrase in [(it.name, phrase) for it in attribute.units for phrase in it.spellings]:
                facts, label = self._facts(attribute, phrase.language), self._label(attribute, phrase.language)
                for number in facts.usual_numbers[:1] if label else ():
                    fact = replace(facts.amount(self.main.plain, number, (unit, phrase)), place=phrase.place)
                    yield from self._check(phrase.language, facts.labelled(fact, label), blamed=phrase)

    def kind(self) -> Iterator[Failure]:
        """A page that states all that the spec knows is taken for one of the domain without being told."""
        site, signs = self.main, self.ruleset.entity
        facts = [self._usual(it.attribute, it.labels[0]) for it in site.statable]
        entity = site.entity(site.titles[0], list(filter(None, facts)), site.plain)
        cues = [f"<button>{escape(written(it))}</button>" for it in signs.cues[:1]]
        cues += [f'<div class="{escape(written(it))}"><input type="submit"></div>' for it in signs.hints[:1]]
        markup = [
            f'<script type="application/ld+json">{{"@type": "{escape(it.text)}", "name": "{entity.title}"}}</script>'
            for it in signs.markup[:1]
        ]
        page = replace(site.detail_page(entity, PLAINEST_LAYOUT, markup, ["", *cues]), kind=None)
        yield from check_page(self.domain, page, ", on a page that states every attribute")

    def _site(self, language: str | None) -> Site:
        if language is None:
            return self.main
        return self._sites.get(language) or self._sites.setdefault(language, Site(self.domain, language))

    def _facts(self, attribute: Attribute, language: str | None) -> Facts:
        return self._site(language).facts[attribute.name]

    def _label(self, attribute: Attribute, language: str | None) -> Phrase | None:
        """A label of the language, or failing that of any, that leaves the unit open."""
        facts = self._facts(attribute, language)
        labels = (it for it in facts.labels + attribute.labels if not facts.wording.unit_named(attribute, it))
        return next(labels, None)

    def _usual(self, attribute: Attribute, label: Phrase) -> Fact | None:
        facts = self._facts(attribute, label.language)
        fact = facts.usual(self._site(label.language).plain, label)
        return fact and facts.labelled(replace(fact, place=attribute.place), label)

    def _page(self, language: str | None, fact: Fact) -> Page:
        site = self._site(language)
        if fact.attribute in site.headlines:
            entity = replace(site.entity(fact.text, [], site.plain), facts=(fact,))
        else:
            entity = site.entity(site.titles[0], [fact], site.plain)
        return site.detail_page(entity, PLAINEST_LAYOUT)

    def _check(self, language: str | None, fact: Fact, blamed: Phrase | None = None) -> list[Failure]:
        failures = check_page(self.domain, self._page(language, fact), f", from {_line(fact)!r}")
        where = self.ruleset.where(blamed.place) if blamed else None
        return [replace(it, where=where) if where and it.name == "Wrong" else it for it in failures]

    def _rivals(self, language: str | None, fact: Fact) -> Iterator[Failure]:
        """Another attribute's label that fits as well is a fault, even where the right one happens to win the tie."""
        if not any(
            it.role == "label" and it.attribute != fact.attribute for it in self.main.wording.senses(fact.label)
        ):
            return
        page = self._page(language, fact)
        own = self.domain.trace(page.html, kind="detail").own
        for rival in own.candidates:
            name = rival.detector.name
            is_tied = rival.veto == "taken" and rival.score >= own.chosen[fact.attribute].score
            if is_tied and rival.name and name != fact.attribute and name not in page.unjudged:
                message = f"{name}: its label also fits {fact.label!r}, which is a label of {fact.attribute}"
                yield Failure("Noisy", self.ruleset.where(rival.place), message, html=page.html, kind="detail")

    def _impossible(self, attribute: Attribute) -> Failure:
        rules = [*attribute.never, *attribute.match, *attribute.remove]
        fix = "loosen its never, match and remove patterns or its max_length; if they are right, add an `example`"
        if attribute.type in NUMERIC_TYPES:
            fix = "widen its range, or loosen its never patterns"
        where = self.ruleset.where(rules[0].place if rules else attribute.place)
        return Failure("Missing", where, f"{attribute.name}: no value gets past its rules", fix)


def _line(fact: Fact) -> str:
    return f"{fact.label}: {fact.text}"
