"""JSON-LD, microdata, meta tags and script state."""

import json
import re

import pytest

from rexdsl.page.parse import parse
from rexdsl.page.state import read_state
from rexdsl.page.view import Page

KETTLE = {"@type": "Product", "name": "Kettle"}


def json_ld(data):
    return f'<script type="application/ld+json">{data if isinstance(data, str) else json.dumps(data)}</script>'


def items(html, syntax):
    return [item for item in Page(parse(html)).markup if item.syntax == syntax]


def values(item, key):
    return [stated.value for stated in item.properties[key]]


@pytest.mark.parametrize(
    "data",
    [
        KETTLE,
        [KETTLE],
        {"@graph": [KETTLE]},
        {"@type": "ItemPage", "mainEntity": KETTLE},
        {"@type": ["https://schema.org/Product"], "name": "Kettle"},
        '{"@type": "Product", "name": "Kettle",}',
        '/*<![CDATA[*/ {"@type": "Product", "name": "Kettle"} /*]]>*/',
        '{"@type": "Product", "name": "Kettle", "description": "two\nlines"}',
    ],
)
def test_json_ld_is_found_in_every_wrapping(data):
    [item] = items(json_ld(data), "json-ld")
    assert (item.types, item.name) == ({"product"}, "Kettle")


@pytest.mark.parametrize("broken", ['{"name": ', "", "null", "7", "[" * 5000, '{"a":' * 3000 + "1" + "}" * 3000])
def test_a_broken_block_does_not_lose_the_others(broken):
    assert [item.name for item in items(json_ld(broken) + json_ld(KETTLE), "json-ld") if item.name] == ["Kettle"]


def test_an_offer_belongs_to_its_item_and_keeps_its_currency():
    [item] = items(json_ld(KETTLE | {"offers": [{"price": 20, "priceCurrency": "EUR"}, {"price": "25"}]}), "json-ld")
    assert [(it.value, it.currency) for it in item.properties["price"]] == [(20, "EUR"), ("25", None)]


def test_a_nested_object_has_dotted_keys_and_a_summary():
    nested = {"brand": {"name": "Acme"}, "address": {"streetAddress": "1 High St", "addressLocality": "Leeds"}}
    [item] = items(json_ld(KETTLE | nested), "json-ld")
    assert values(item, "brand") == values(item, "brand.name") == ["Acme"]
    assert values(item, "address") == ["1 High St, Leeds"]


def test_microdata_keeps_each_scope_apart():
    kettle, mug = items(
        """<div itemscope itemtype="https://schema.org/Product"><h1 itemprop="name">Kettle</h1>
          <img itemprop="image" src="k.jpg">
          <p itemprop="brand" itemscope><span itemprop="name">Acme</span></p>
          <p itemprop="offers" itemscope><b itemprop="price" content="19.90">19,90</b></p>
        </div><div itemscope itemtype="https://schema.org/Product"><p itemprop="name">Mug</p></div>""",
        "microdata",
    )
    found = [values(kettle, key) for key in ("name", "image", "brand", "price")]
    assert found == [["Kettle"], ["k.jpg"], ["Acme"], ["19.90"]]
    assert (mug.name, list(mug.properties)) == ("Mug", ["name"])


def test_meta_tags_make_one_item():
    tags = {"og:type": "product", "product:price:amount": "9.5", "product:price:currency": "GBP"}
    [item] = items("".join(f'<meta property="{key}" content="{value}">' for key, value in tags.items()), "meta")
    [price] = item.properties["product:price:amount"]
    assert (item.types, price.value, price.currency) == ({"product"}, "9.5", "GBP")


def state(html):
    return read_state(Page(parse(html)).head, "Café kettle", re.compile("sku"))


@pytest.mark.parametrize(
    "script",
    [
        '<script type="application/json">{"props": {"item": {"name": "Caf\\u00e9 kettle", "sku": "K1"}}}</script>',
        "<script>var a = 1; window.state = {item: {title: 'Café kettle', sku: 'K1'}}; start();</script>",
        '<script>track({"items": [{"name": "Mug", "sku": "M2"}, {"name": "Café kettle", "sku": "K1"}]})</script>',
    ],
)
def test_script_state_gives_the_object_that_bears_the_headline(script):
    assert [values(item, "sku") for item in state(script)] == [["K1"]]


@pytest.mark.parametrize(
    "script", ['<script>s = {"name": "Mug", "sku": "M2"}</script>', '<script>s = {"sku": ["Café kettle", </script>']
)
def test_other_or_broken_state_gives_nothing(script):
    assert state(script) == []
