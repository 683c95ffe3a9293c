import pytest

NAMES = ["Brass desk lamp", "Paper floor lamp", "Glass wall light", "Clip reading light", "Stone table lamp"]
PRICES = [20, 21, 22, 23, 24]


def card(n, extra="", price=None):
    price = f"<p>${PRICES[n]}.00</p>" if price is None else price
    link = f'href="/p/{n}"'
    return f'<div class="tile"><a {link}><img src="/{n}.jpg"></a><h3><a {link}>{NAMES[n]}</a></h3>{price}{extra}</div>'


def cards(numbers=range(5), between=""):
    return between.join(map(card, numbers))


MENU = "<ul>" + "".join(f'<li><a href="/under/{n}">Under ${n}0</a></li>' for n in range(1, 30)) + "</ul>"
LAYOUTS = {
    "plain": f"<div>{cards()}</div>",
    "beside a longer menu": f"{MENU}<div>{cards()}</div>",
    "with rules and scripts": f"<div>{cards(between='<hr><script>go()</script>')}</div>",
    "with a promo tile": f'<div>{cards(range(2))}<aside><a href="/club">Join the club</a></aside>'
    f"{cards(range(2, 5))}</div>",
    "in rows": f"<div><div>{cards(range(2))}</div><div>{cards(range(2, 4))}</div><div>{card(4)}</div></div>",
    "twice": f'<div class="wide">{cards()}</div><div class="narrow">{cards()}</div>',
    "with a hidden template": f"<div><div hidden>{card(0).replace('/p/0', '/p/x')}</div>{cards()}</div>",
    "before a carousel": f"<div>{cards()}</div><section><h2>Recently viewed</h2><ul>"
    + "".join(f'<li><a href="/q/{n}"><img src="q.jpg">Spare bulb number {n}</a> $3.00</li>' for n in range(7))
    + "</ul></section>",
    "over two siblings": "<dl>"
    + "".join(f'<dt><img src="/{n}.jpg"><a href="/p/{n}">{NAMES[n]}</a></dt><dd>${PRICES[n]}.00</dd>' for n in range(5))
    + "</dl>",
    "over the rows of a plain table": "<table>"
    + "".join(
        f'<tr><td><img src="/{n}.jpg"></td><td><a href="/p/{n}">{NAMES[n]}</a></td></tr>'
        f'<tr><td><a href="/p/{n}">More</a></td><td>${PRICES[n]}.00</td></tr>'
        for n in range(5)
    )
    + "</table>",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_card_gives_one_item_in_order(records, layout):
    items = records("products", "<h1>Lighting</h1>" + LAYOUTS[layout], url="https://example.com/lighting")
    assert [(it.kind, it.position, it.url, it.fields["title"].value, it.fields["price"].value) for it in items] == [
        ("item", n + 1, f"https://example.com/p/{n}", NAMES[n], PRICES[n]) for n in range(5)
    ]


@pytest.mark.parametrize("count", [1, 2])
def test_a_list_of_one_or_two(records, count):
    items = records("products", f"<h1>Lighting</h1><p>Sort by</p><div>{cards(range(count))}</div>")
    assert [(it.kind, it.url) for it in items] == [("item", f"/p/{n}") for n in range(count)]


def test_equal_and_missing_values_shift_no_row(records):
    grid = "".join(card(n, price="<p>Ask us</p>" if n == 2 else "<p>$9.00</p>") for n in range(5))
    items = records("products", f"<h1>Lighting</h1><div>{grid}</div>")
    assert [it.fields["price"].value if "price" in it.fields else None for it in items] == [9, 9, None, 9, 9]


def test_the_cards_own_link_is_not_a_swatchs_a_sellers_or_a_pictures(records):
    extra = '<a href="/big/{0}.jpg"><img src="z.jpg"></a><a href="/p/{0}?red">Red</a>'
    extra += '<a href="/seller/1">Lumo Trading Company</a>'
    items = records(
        "products", "<h1>Lighting</h1><div>" + "".join(card(n, extra.format(n)) for n in range(5)) + "</div>"
    )
    assert [it.url for it in items] == [f"/p/{n}" for n in range(5)]


def test_a_lazy_picture_gives_its_real_address(records):
    grid = cards().replace("<img src=", '<img src="data:," data-src=')
    assert records("products", f"<h1>Lighting</h1><div>{grid}</div>")[1].fields["image"].value == "/1.jpg"


@pytest.mark.parametrize(
    ("head", "pager"),
    [
        ('<link rel="next" href="?page=2">', ""),
        ("", '<a href="?page=1">1</a> <a href="?page=2">Next</a>'),
        ("", '<a href="?page=2" aria-label="Next page"><svg></svg></a>'),
    ],
)
def test_the_next_page_is_reported(records, head, pager):
    items = records("products", f"<h1>Lighting</h1><div>{cards()}</div>{pager}", head=head, url="https://example.com/l")
    assert {it.next_page for it in items} == {"https://example.com/l?page=2"}


def test_a_slot_that_is_clear_on_most_cards_settles_the_rest(records):
    def car(n, facts):
        heading = f'<h3><a href="/c/{n}">Ford Focus {n}</a></h3>'
        return f'<li><img src="{n}.jpg">{heading}<p>£5,00{n}</p><p class="x">{facts}</p></li>'

    stock = "".join(car(n, "Diesel") for n in range(4)) + car(4, "Runs on petrol")
    assert records("cars", f"<h1>Used cars</h1><ul>{stock}</ul>")[4].fields["fuel"].value == "petrol"


DETAIL = f"<h1>Orla desk lamp</h1><p>$72.00</p><button>Add to cart</button><div>{cards()}</div>"


def test_cards_beside_an_entity_leave_it_a_detail_page(records):
    assert [(it.kind, it.fields["price"].value) for it in records("products", DETAIL)] == [("detail", 72)]


def test_the_kind_can_be_forced(records):
    assert len(records("products", DETAIL, kind="list")) == 5
    assert [it.kind for it in records("products", f"<h1>Lighting</h1><div>{cards()}</div>", kind="detail")] == [
        "detail"
    ]


def test_a_card_with_no_heading_is_named_by_its_first_line_and_not_linked_by_its_share_button(records):
    share = '<a href="https://social.example/share?u=https://shop.example/p/{0}">Tell your friends about it</a>'
    entry = (
        '<li><p>Brass desk lamp {0}</p><img src="{0}.jpg"><p>$4{0}.00</p><a href="/p/{0}">View</a>' + share + "</li>"
    )
    items = records("products", "<h1>Lighting</h1><ul>" + "".join(map(entry.format, range(5))) + "</ul>")
    assert [(it.url, it.fields["title"].value) for it in items] == [
        (f"/p/{n}", f"Brass desk lamp {n}") for n in range(5)
    ]
