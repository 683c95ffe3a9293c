import gc

import pytest

import rexdsl

PAGES = {
    "realestate": "<h1>Flat for sale</h1><p>£210,000</p>"
    "<ul><li>2 beds</li><li>1 bath</li><li>Year built: 1998</li></ul>",
    "cars": "<h1>Ford Focus</h1><p>£6,250</p>"
    "<ul><li>Year: 2017</li><li>Fuel: Diesel</li><li>Engine size: 1499</li></ul>",
    "products": "<h1>Orla desk lamp</h1><p>$72.00</p><button>Add to cart</button><p>SKU: L-7</p>",
}
NO_ENTITY = {
    "empty": "",
    "article": "<h1>Buying your first home or car</h1><p>"
    + "A flat with 2 bedrooms may cost £210,000, and a diesel Ford with 40,000 miles far less than that. " * 3
    + "</p>",
    "form": '<h1>Sell with us</h1><form><p>Bedrooms <input name="b"></p><p>Mileage <input name="m"></p></form>',
    "block page": "<h1>Access denied</h1><p>Reference: 18.4c2f</p>",
}


@pytest.mark.parametrize("domain", PAGES)
@pytest.mark.parametrize("page", NO_ENTITY)
def test_a_page_without_an_entity_gives_none(records, domain, page):
    assert [(it.kind, it.fields) for it in records(domain, NO_ENTITY[page])] == [("none", {})]


@pytest.mark.parametrize(("domain", "other"), [("realestate", "cars"), ("cars", "realestate"), ("cars", "products")])
def test_a_page_of_another_domain_gives_none(records, domain, other):
    assert [it.kind for it in records(domain, PAGES[other])] == ["none"]


@pytest.mark.parametrize("domain", PAGES)
def test_without_a_domain_each_page_gets_the_one_that_fits(records, domain):
    assert [(it.kind, it.domain) for it in records(None, PAGES[domain])] == [("detail", domain)]


def test_a_javascript_shell_says_so(records):
    [shell] = records("products", '<div id="app"></div><script src="/app.js"></script>')
    [plain] = records("products", NO_ENTITY["article"] + '<script src="/app.js"></script>')
    assert (shell.kind, plain.note) == ("none", None)
    assert "JavaScript" in shell.note


def test_the_offers_of_several_sellers_do_not_make_a_list_page(records):
    offer = '<tr><td><a href="/go/{0}"><img src="{0}.gif"></a></td><td>In stock</td><td>$7{0}.00</td></tr>'
    offers = "".join(map(offer.format, range(6)))
    [record] = records("products", f"<h1>Orla desk lamp</h1><p>Brand: Orla | SKU: L-7</p><table>{offers}</table>")
    assert record.kind == "detail"


@pytest.mark.parametrize("is_enabled", [True, False])
def test_reading_leaves_the_cycle_collector_as_it_was_and_nothing_for_it_to_free(records, is_enabled):
    records(None, PAGES["cars"])
    gc.collect()
    (gc.enable if is_enabled else gc.disable)()
    try:
        records(None, PAGES["cars"])
        assert (gc.isenabled(), gc.collect()) == (is_enabled, 0)
    finally:
        gc.enable()


def test_a_domain_that_only_markup_speaks_for_is_not_passed_over(write_spec):
    names = ["hull", "keel", "mast", "sail", "helm"]
    boats = write_spec("\n".join(f"base attribute {name}: text" for name in names), "boats.rex")
    oars = write_spec("base attribute oar: text\nbase attribute seat: text", "oars.rex")
    markup = "".join(f'<meta name="{name}" content="Oak">' for name in names)
    page = f"{markup}<h1>Heron</h1><p>Oar: Ash</p><p>Seat: Pine</p>"
    assert rexdsl.load(oars, boats).extract(page)[0].domain == "boats"
