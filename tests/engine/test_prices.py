import json

import pytest

TITLE = "<h1>Orla desk lamp, brass</h1>"
BUY = "<button>Add to cart</button>"


def markup(**offer):
    product = {"@type": "Product", "name": "Orla desk lamp, brass", "offers": offer}
    return f'<script type="application/ld+json">{json.dumps(product)}</script>'


@pytest.mark.parametrize(
    ("box", "price"),
    [
        ("<p><s>$90.00</s> $72.00</p>", 72),
        ('<p><span style="text-decoration: line-through">$90.00</span> <span>$72.00</span></p>', 72),
        ('<p><span class="price-old">$90.00</span> <span class="price">$72.00</span></p>', 72),
        ("<p><span>$90.00</span> <span>$72.00</span></p>", 72),
        ('<p class="original-price">$72.00</p>', 72),
        ("<p>Was $90.00, now $72.00. You save $18.00</p>", 72),
        ("<p>Free shipping over $50</p><p>$72.00</p>", 72),
        ("<p>4 payments of $18.00</p><p>$72.00</p>", 72),
        ("<p>$6.00/month</p><p>$72.00</p>", 72),
        ("<p>$72.00</p><p>Member Price $65.00</p>", 72),
        ("<p>de R$ 90,00 por R$ 72,00 ou 6x de R$ 12,00</p>", 72),
        ("<p>$72<sup>50</sup></p>", 72.5),
        ("<p><sup>$</sup>1,072<sup>.50</sup></p>", 1072.5),
        ("<p><span>€</span><span>72</span><span>,</span><span>50</span></p>", 72.5),
        ("<p>72€50</p>", 72.5),
        ('<p hidden>$10.00</p><p style="display:none">$11.00</p><p>$72.00</p>', 72),
        ('<p><span class="sr-only">$72.50</span><span aria-hidden="true">$72<sup>50</sup></span></p>', 72.5),
    ],
)
def test_the_asked_price_is_told_from_the_amounts_around_it(values, box, price):
    assert values("products", TITLE + box + BUY)["price"] == price


def test_the_struck_price_is_the_regular_one(values):
    assert values("products", f"{TITLE}<p><del>$90.00</del> $72.00</p>{BUY}")["regular_price"] == 90


def test_a_lone_price_is_not_also_the_regular_one(values):
    assert "regular_price" not in values("products", f'{TITLE}<p class="original-price">$72.00</p>{BUY}')


def test_what_the_page_shows_beats_stale_markup(values):
    assert values("products", f'{TITLE}<p class="price">$72.00</p>{BUY}', head=markup(price=90))["price"] == 72


def test_markup_gives_the_price_that_the_page_does_not_show(values):
    assert values("products", TITLE + BUY, head=markup(price="72.00"))["price"] == 72


def test_a_long_menu_does_not_put_the_price_far_from_the_title(values):
    menu = "".join(f'<li><a href="/c/{n}">Aisle {n}</a></li>' for n in range(200))
    assert values("products", f"{TITLE}<ul>{menu}</ul><p>$72.00</p>")["price"] == 72


def test_a_single_teaser_is_another_entity(values):
    teaser = (
        '<div><a href="/p/2"><img src="2.jpg"></a><a href="/p/2">Spare brass shade</a><p class="price">$15.00</p></div>'
    )
    assert values("products", TITLE + teaser + BUY, head=markup(price=72))["price"] == 72


@pytest.mark.parametrize(
    ("options", "currency"),
    [
        ({}, None),
        ({"lang": "en-US"}, "USD"),
        ({"lang": "en-US", "url": "https://shop.example.com.au/lamp"}, "AUD"),
        ({"head": markup(price=72, priceCurrency="CAD")}, "CAD"),
        ({"head": '<script>shop = {"currencyCode": "NZD"}</script>'}, "NZD"),
    ],
)
def test_a_bare_dollar_is_settled_or_left_open(records, options, currency):
    [record] = records("products", f"{TITLE}<p>$72.00</p>{BUY}<p>Also ships for SGD 20</p>", **options)
    assert (record.fields["price"].value, record.fields["price"].currency) == (72, currency)


def test_a_rent_keeps_its_period_and_the_fees_are_not_the_price(records):
    body = "<h1>Apartamento para alugar</h1><p>Condomínio R$ 640</p><p>R$ 2.300/mês</p><p>R$ 38/m²</p><p>2 quartos</p>"
    [record] = records("realestate", body, lang="pt")
    price = record.fields["price"]
    assert (price.value, price.currency, price.period) == (2300, "BRL", "month")
    assert (record.fields["condo_fee"].value, record.fields["deal"].value) == (640, "rent")


def test_a_currency_between_two_numbers_is_not_taken_by_one_that_has_a_unit(values):
    body = "<h1>Piso en venta</h1><p><span><b>91.000</b> eur</span><span><b>64</b> m²</span><span>2 hab.</span></p>"
    found = values("realestate", body, lang="es")
    assert (found["price"], found["area"]) == (91000, 64)


def test_the_next_lines_name_is_not_the_period_of_the_price(values):
    body = "<h1>Ford Focus</h1><dl><dt>Price</dt><dd>£5,995</dd><dt>Monthly payment</dt><dd>£120</dd></dl>"
    assert values("cars", body, kind="detail")["price"] == 5995
