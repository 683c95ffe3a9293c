from functools import cache

import pytest

import rexdsl

load = cache(rexdsl.load)


@pytest.fixture
def records():
    """The records of a small page, given its body."""

    def extract(domain, body, *, lang="en", head="", url=None, kind=None):
        html = f'<html lang="{lang}"><head>{head}</head><body>{body}</body></html>'
        return (load(domain) if domain else load()).extract(html, url=url, kind=kind)

    return extract


@pytest.fixture
def values(records):
    """The field values of a small detail page."""

    def extract(domain, body, **options):
        [record] = records(domain, body, **options)
        assert record.kind == "detail"
        return {name: field.value for name, field in record.fields.items()}

    return extract
