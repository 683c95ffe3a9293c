import json

import pytest

CAR = "<h1>Seat Ibiza 1.2 Style</h1><p>£6,250</p>"
HOME = "<h1>Terraced house for sale</h1><p>£310,000</p>"
LAMP = "<h1>Orla desk lamp</h1><p>$72.00</p><button>Add to cart</button>"


def json_ld(data):
    return f'<script type="application/ld+json">{json.dumps(data)}</script>'


def test_facts_without_labels_are_read_by_unit_and_word(values):
    found = values("cars", CAR + "<p>2017 · 41,200 miles · Petrol · Manual</p>")
    wanted = {"make": "Seat", "year": 2017, "mileage": 41200, "fuel": "petrol", "transmission": "manual"}
    assert found.items() >= wanted.items()


def test_a_label_outweighs_the_headline_and_its_echoes(values):
    body = "<h1>Fiat Palio 1.0 3p</h1><ul><li>Portas: 2</li><li>Ano: 2012</li><li>Cor: Prata</li></ul>"
    assert values("cars", body, lang="pt", head="<title>Fiat Palio 1.0 3p</title>")["doors"] == 2


def test_the_next_label_is_not_the_unit_of_a_number(values):
    body = "<h1>Fiat Palio</h1><div><span>Portas:</span> <b>4</b> <span>Km:</span> <b>52000</b></div>"
    assert values("cars", body, lang="pt").items() >= {"doors": 4, "mileage": 52000}.items()


def test_equipment_is_not_taken_for_fuel_gearbox_or_colour(values):
    equipment = "<ul><li>Electric windows</li><li>Automatic headlights</li><li>Black leather seats</li></ul>"
    assert not {"fuel", "transmission", "color"} & values("cars", CAR + equipment, kind="detail").keys()


@pytest.mark.parametrize(
    "icon",
    [
        '<i class="icon icon-bed"></i>',
        '<img src="/i/bed.svg">',
        '<img src="/i/7.png" alt="Bedrooms">',
        '<svg><use href="#bed"></use></svg>',
        "<svg><title>Bedrooms</title></svg>",
    ],
)
def test_an_icon_names_the_number_beside_it(values, icon):
    assert values("realestate", f"{HOME}<div><span>{icon} 3</span></div>")["bedrooms"] == 3


def test_a_search_form_does_not_leak(values):
    form = '<form><p>Bathrooms: <label><input type="radio"> 4</label></p><input type="submit"></form>'
    assert "bathrooms" not in values("realestate", f"{form}{HOME}<p>3 bedrooms</p>")


def test_a_form_that_only_wraps_the_facts_is_read(values):
    facts = "".join(f"<dt>Note {n}</dt><dd>None</dd>" for n in range(6))
    assert values("realestate", f"{HOME}<form><dl><dt>Bedrooms</dt><dd>3</dd>{facts}</dl></form>")["bedrooms"] == 3


def test_a_section_of_similar_listings_does_not_leak(values):
    similar = "<section><h2>Similar homes</h2><p>Cottage by the lock</p><p>4 bathrooms</p><p>£99,000</p></section>"
    found = values("realestate", f"<main>{HOME}<p>3 bedrooms</p></main>{similar}")
    assert found["price"] == 310000
    assert "bathrooms" not in found


def test_rows_whose_values_are_links_are_not_cards(values):
    facts = "".join(
        f'<div><img src="{name}.png"><span>{name}</span><a href="/find?{name}={n}">{n}</a></div>'
        for name, n in (("Bedrooms", 3), ("Bathrooms", 2), ("Parking", 1))
    )
    assert values("realestate", f"{HOME}<div>{facts}</div>").items() >= {"bedrooms": 3, "parking": 1}.items()


def test_a_closed_tab_is_read(values):
    tab = '<div id="tabDetails" style="display:none"><p>Bedrooms: 3</p></div>'
    assert values("realestate", HOME + tab)["bedrooms"] == 3


def test_a_word_means_what_it_does_in_the_language_of_the_page(values):
    body = "<h1>Appartement lumineux</h1><p>Location</p><p>780 €</p><ul><li>2 pièces</li><li>1 chambre</li></ul>"
    found = values("realestate", body, lang="fr")
    assert found["deal"] == "rent"
    assert "location" not in found


def test_the_whole_address_beats_the_place_in_the_headline_and_the_agents_own(values):
    body = (
        "<h1>Flat for sale in Headingley</h1><p>£210,000</p><p class='address'>14 Mill Lane, Headingley, LS6</p>"
        "<p>2 bedrooms</p><div class='agent'><p class='address'>1 High Street, York, YO1</p></div>"
    )
    assert values("realestate", body)["location"] == "14 Mill Lane, Headingley, LS6"


@pytest.mark.parametrize(
    ("head", "body"),
    [
        ("<title>Lamps and more</title>", '<h1><a href="/">Lumo</a></h1><h1>Orla desk lamp</h1>'),
        ("<title>Orla desk lamp - Lumo Shop Online</title>", "<h1>Lumo Shop Online</h1><h2>Orla desk lamp</h2>"),
        ("<title>Orla desk lamp - Lamps - Lumo</title>", "<b>Orla desk lamp</b>"),
        ("<title>Orla desk lamp | Lumo</title>", ""),
    ],
)
def test_the_title_is_the_entitys_and_not_the_sites(values, head, body):
    assert (
        values("products", f"{body}<p>$72.00</p><button>Add to cart</button>", head=head)["title"] == "Orla desk lamp"
    )


def test_markup_of_a_recommendation_is_left_alone(values):
    products = [
        {"@type": "Product", "name": name, "sku": sku} for name, sku in (("Bulb", "B-1"), ("Orla desk lamp", "L-7"))
    ]
    assert values("products", LAMP, head=json_ld(products))["sku"] == "L-7"


def test_script_state_gives_the_object_that_bears_the_headline(values):
    state = {"also": [{"name": "Bulb", "sku": "B-1"}], "item": {"name": "Orla desk lamp", "sku": "L-7"}}
    assert values("products", LAMP, head=f"<script>window.state = {json.dumps(state)};</script>")["sku"] == "L-7"


def test_a_product_is_in_stock_if_any_variant_is(values):
    offers = [{"availability": f"https://schema.org/{state}"} for state in ("OutOfStock", "InStock")]
    head = json_ld({"@type": "Product", "name": "Orla desk lamp", "offers": offers})
    assert values("products", LAMP, head=head)["availability"] == "InStock"


def test_an_identifier_in_the_address_counts_only_if_the_page_shows_it_too(values):
    url = "https://example.com/lamp/48151623"
    assert "sku" not in values("products", LAMP, url=url)
    assert values("products", LAMP + "<p>48151623</p>", url=url)["sku"] == "48151623"


def test_a_shop_that_bears_the_first_word_of_the_headline_is_the_brand(values):
    lamp = LAMP.replace("Orla", "Orlando")
    assert values("products", lamp, url="https://orlando.example/p")["brand"] == "Orlando"
    assert "brand" not in values("products", lamp, url="https://lamps.example/p")


def test_a_class_that_only_styles_is_no_hint(values):
    assert "brand" not in values("products", LAMP + '<p class="text-brand">Free returns</p>')


def test_a_role_in_brackets_follows_its_bearer(values):
    body = '<h1>Tides</h1><p><a href="/a">Ana Lima</a> (Author), <a href="/b">Rui Costa</a> (Translator)</p>'
    assert values("books", body + "<p>ISBN: 9780306406157</p>")["author"] == ["Ana Lima"]


def test_each_value_says_how_and_where_it_was_read(records):
    from lxml import html

    [record] = records("realestate", HOME + "<dl><dt>Beds</dt><dd>3</dd><dt>Baths</dt><dd>2</dd></dl>")
    field = record.fields["bathrooms"]
    tree = html.fromstring(f"<html><body>{HOME}<dl><dt>Beds</dt><dd>3</dd><dt>Baths</dt><dd>2</dd></dl></body></html>")
    assert (field.via, tree.xpath(field.xpath)[0].text) == ("region", "2")
    assert record.fields["deal"].score < field.score <= 1


def test_half_an_emoji_in_markup_is_left_out(values):
    data = json_ld({"@type": "Product", "name": "Orla desk lamp", "description": "A lamp that bends any way \ud83d"})
    assert values("products", LAMP + data)["description"] == "A lamp that bends any way"


def test_a_label_with_a_qualifier_names_another_text(values):
    rows = "<tr><th>Location</th><td>Leeds</td></tr><tr><th>Company of choice</th><td>Yes please</td></tr>"
    assert "company" not in values("jobs", f"<h1>Welder</h1><table>{rows}</table>", kind="detail")


def test_a_price_is_no_postcode(values):
    assert "location" not in values("realestate", "<h1>Wohnung</h1><p>Preis: 10000 Dhs</p>", lang="de", kind="detail")


def test_a_label_and_its_own_word_need_no_colon(values):
    body = "<h1>Fiat Palio</h1><p>Cor prata</p><p>Câmbio manual</p>"
    assert values("cars", body, lang="pt").items() >= {"color": "prata", "transmission": "manual"}.items()


def test_a_far_menu_of_choices_does_not_weaken_the_word_by_the_headline(values):
    menu = '<p><a href="/h">Hybrid</a></p><p><a href="/e">Electric</a></p>' + "<p>Open daily</p>" * 15
    assert values("cars", menu + CAR + "<p>Diesel</p>", kind="detail")["fuel"] == "diesel"


def test_a_class_on_many_different_texts_names_no_value(values):
    headings = "".join(f'<p class="brand-type">{text}</p>' for text in ("Specs", "Care", "Fit", "Size", "Help", "News"))
    assert "brand" not in values("products", LAMP + headings)


def test_the_label_of_the_price_tells_the_deal(values):
    body = "<h1>Sobrado</h1><p>Venda R$ 48.000,00</p><p>3 quartos</p><p>2 vagas</p>"
    assert values("realestate", body, lang="pt")["deal"] == "sale"


@pytest.mark.parametrize("line", ["<label>Small: sold out</label>", "<span>Sale</span> <span>Sold out</span>"])
def test_a_sold_out_variant_or_template_badge_is_not_the_products_state(values, line):
    assert "availability" not in values("products", f"{LAMP}<p>{line}</p>")


@pytest.mark.parametrize(
    ("line", "wanted"),
    [("Dallas, TX", "2010-11-05"), ("£30,000", "2010-05-11"), ("Perth", None), ("£30,000, $45,000, NY", None)],
)
def test_an_english_page_shows_its_order_of_dates_by_words_or_money(values, line, wanted):
    body = f"<h1>Welder</h1><p>Company: Northwind</p><p>Posted: 11/05/2010</p><p>{line}</p>"
    assert values("jobs", body, kind="detail").get("date_posted") == wanted


@pytest.mark.parametrize(
    ("price", "wanted"), [("$72.00 CAD", "CAD"), ("$72.00</p><p>Zip code", "USD"), ("$72.00", None)]
)
def test_a_dollar_is_settled_by_a_code_after_it_or_by_the_pages_words(records, price, wanted):
    [record] = records("products", LAMP.replace("$72.00", price))
    assert record.fields["price"].currency == wanted


def test_a_new_car_is_known_by_its_engine_and_its_price_is_not_the_invoice(values):
    prices = "<table><tr><td>Invoice</td><td>MSRP</td></tr><tr><td>$19,207</td><td>$21,180</td></tr></table>"
    found = values("cars", f"<h1>2011 Honda Accord</h1>{prices}<p>Engine: 2.4L I4</p><p>23 city / 33 hwy</p>")
    assert found.items() >= {"price": 21180, "engine": "2.4L I4", "fuel_economy": "23 city / 33 hwy"}.items()
