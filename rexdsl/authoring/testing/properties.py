"""What must hold of any spec: a page that states an entity in the spec's own words gives that entity back."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape

from hypothesis import strategies as st

from rexdsl.authoring.generate.facts import Fact, Facts
from rexdsl.authoring.generate.pages import Page, Site
from rexdsl.authoring.generate.wording import languages, written
from rexdsl.authoring.testing.failures import Failure, blame
from rexdsl.authoring.testing.search import Search
from rexdsl.domain import Domain
from rexdsl.language.ruleset import NUMERIC_TYPES, Attribute, Phrase

PLAINEST_LAYOUT = "dl"


def check_page(domain: Domain, page: Page, context: str = "") -> list[Failure]:
    trace = domain.trace(page.html, kind=page.kind)
    rules = {fact.attribute: fact.place for entity in page.entities for fact in entity.facts}
    failures = (blame(trace, verdict, rules) for verdict in page.faults(trace.records))
    return [
        replace(it, message=it.message + context, html=page.html, label=page.label, kind=page.kind) for it in failures
    ]


def round_trip(domain: Domain, search: Search, name: str, pages: st.SearchStrategy[Page]) -> list[Failure]:
    page = search.smallest(name, pages, lambda it: it.faults(domain.extract(it.html, kind=it.kind)))
    return check_page(domain, page)[:1] if page else []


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
                    yield from self._check(label.language, usual)

    def values(self) -> Iterator[Failure]:
        """Each attribute can have a value, and each option, known word and unit reads as itself."""
        for attribute in self.ruleset.attributes.values():
            if attribute.labels and not any(self._usual(attribute, label) for label in attribute.labels):
                yield self._impossible(attribute)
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

    def _check(self, language: str | None, fact: Fact, blamed: Phrase | None = None) -> Iterable[Failure]:
        site = self._site(language)
        if fact.attribute in site.headlines:
            entity = replace(site.entity(fact.text, [], site.plain), facts=(fact,))
        else:
            entity = site.entity(site.titles[0], [fact], site.plain)
        failures = check_page(self.domain, site.detail_page(entity, PLAINEST_LAYOUT), f", from {_line(fact)!r}")
        if blamed:
            return [
                replace(it, where=self.ruleset.where(blamed.place)) if it.name == "Wrong" else it for it in failures
            ]
        return failures

    def _impossible(self, attribute: Attribute) -> Failure:
        rules = [*attribute.never, *attribute.match, *attribute.remove]
        fix = "loosen its never, match and remove patterns or its max_length; if they are right, add an `example`"
        if attribute.type in NUMERIC_TYPES:
            fix = "widen its range, or loosen its never patterns"
        where = self.ruleset.where(rules[0].place if rules else attribute.place)
        return Failure("Missing", where, f"{attribute.name}: no value gets past its rules", fix)


def _line(fact: Fact) -> str:
    return f"{fact.label}: {fact.text}"
