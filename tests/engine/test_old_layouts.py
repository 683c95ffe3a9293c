"""Pages laid out with tables, fonts and line breaks, read by a spec that has no price and no markup."""

import pytest

import rexdsl

SPEC = """
use common: title, location, duration_units
base attribute curator: list of text { label "curator" | "curated by" }
base attribute medium: list of text { known "Oil" | "Ink" | "Bronze" }
base attribute hall: text
attribute tour: quantity in duration_units
attribute code: text
attribute website: url { label "website"; pattern /www\\.\\S+/ }
attribute access: enum { option free "free"; option paid "ticketed" }
"""
FACTS = "<b>Curator:</b> Ines Varo<br><b>Hall:</b> North wing<br>"
SHOWS = ["Slow Rivers", "Paper Moons", "Tin Gardens", "Late Light", "Salt Houses"]


@pytest.fixture
def read(write_spec):
    shows = rexdsl.load(write_spec(SPEC, "shows.rex"))

    def read(body, title="Slow Rivers"):
        records = shows.extract(f"<title>{title}</title><body>{body}")
        fields = [{name: field.value for name, field in record.fields.items()} for record in records]
        return fields if records[0].kind == "item" else fields[0]

    return read


def table(*rows):
    return "<table>" + "".join("<tr><td>" + "</td><td>".join(row) + "</td></tr>" for row in rows) + "</table>"


@pytest.mark.parametrize(
    ("title", "top"),
    [
        ("Slow Rivers tickets and opening hours - ArtDesk", "<font size=5>Slow Rivers</font><br>"),
        ("Slow Rivers | Exhibition Details | ArtDesk", "<div>Slow Rivers</div>"),
        ("What is on - Slow Rivers - At a glance", "<h2>Slow Rivers</h2>"),
        ("Artdesk.com: Slow Rivers show", "<h1>Artdesk.com</h1><div>Slow Rivers</div>"),
        ("Slow Rivers | Shows | ArtDesk", '<div id="logo"><h1>ArtDesk Guides</h1></div><h2>Slow Rivers</h2>'),
        ("Slow Rivers | Shows | ArtDesk", '<h1><a href="/">ArtDesk Guides</a></h1><h2>Slow Rivers</h2>'),
    ],
)
def test_the_name_is_found_without_an_h1_of_its_own(read, title, top):
    assert read(top + FACTS, title)["title"] == "Slow Rivers"


@pytest.mark.parametrize(
    ("line", "name", "wanted"),
    [
        ("<b>Medium:</b><br>Oil<br>Gold leaf<br><br>Closed today", "medium", ["Oil", "Gold leaf"]),
        ("<b>Medium:</b> Oil<br>Closed today", "medium", ["Oil"]),
        ('<b>Medium:</b> <a href="/o">Oil</a><br><a href="/g">Gold leaf</a>', "medium", ["Oil", "Gold leaf"]),
        ('<p>Medium: <a href="/o">Oil</a> <a href="/all">See more</a></p>', "medium", ["Oil"]),
        ('<p>Medium: <a href="/g">Gold leaf</a>. Lent by <a href="/l">a trust</a>.</p>', "medium", ["Gold leaf"]),
        ("<h3>Medium</h3><div><button>All</button><button>New</button></div>", "medium", None),
        ("<b>Address:</b> 9 Quay Lane<br>Salem, OR 97301<br>", "location", "9 Quay Lane Salem, OR 97301"),
        ("<b>Address:</b> 9 Quay Lane<br>Step-free entrance<br>", "location", "9 Quay Lane"),
        ("<p>Code: E41R &nbsp; Ref: 7781</p>", "code", "E41R"),
        ("<p>Tour: <b>1</b> hr <b>5</b> mins</p>", "tour", 65),
        ('<p>Tour: 1<span class="sr-only"> hour</span> <i>hr</i> <b>5</b> mins</p>', "tour", 65),
        ('<p>Website: <a href="/out?id=4">www.slow.example</a></p>', "website", "http://www.slow.example"),
        ('<p><a href="https://www.slow.example/en">www.slow.example</a></p>', "website", "https://www.slow.example/en"),
        ("<p><b>Access:</b> Free on weekdays for all who live in the town and come before noon</p>", "access", "free"),
    ],
)
def test_a_value_ends_where_a_reader_would_end_it(read, line, name, wanted):
    assert read(f"<h1>Slow Rivers</h1><div>{FACTS}{line}</div>").get(name) == wanted


def test_the_next_column_header_is_no_value(read):
    visits = table(["Year", "Code", "Days", "Visits"], *([f"201{n}", "AB", "90", "4000"] for n in range(4)))
    assert "code" not in read(f"<h1>Slow Rivers</h1>{FACTS}{visits}")


def test_a_header_row_of_plain_cells_is_told_by_its_style(read):
    people = table(["<span>Curator</span>", "<span>Opened</span>"], ['<a href="/p">Ines Varo</a>', "2011"])
    assert read(f"<h1>Slow Rivers</h1>{people}<p>Hall: North wing</p>")["curator"] == ["Ines Varo"]


@pytest.mark.parametrize(
    "side",
    [
        '<b>Hall</b><br><a href="/e">East wing</a><br><a href="/w">West wing</a>',
        '<b>Similar shows</b><br><a href="/s">Tin Gardens</a>',
        '<b>Opening soon</b><br><a href="/s">Tin Gardens</a><br>Hall: East wing',
    ],
)
def test_a_side_column_neither_wins_nor_hides_the_main_one(read, side):
    assert read(table([side, f"<h1>Slow Rivers</h1>{FACTS}Open daily"]))["hall"] == "North wing"


def test_linked_tags_under_the_headline_are_the_entitys_own(read):
    tags = '<div><a href="/t/oil">Oil</a> <a href="/t/ink">Ink</a></div>'
    assert read(f"<h1>Slow Rivers</h1>{tags}<p>{FACTS}</p>")["medium"] == ["Oil", "Ink"]


@pytest.mark.parametrize(
    "entry",
    [
        '<b><a href="/s/{0}">{1}</a></b><br>Curator: Ines Varo<br>Hall: Room {0}<br><br>',
        '<h3><a href="/s/{0}">{1}</a></h3><p>Curator: Ines Varo</p><p>Hall: Room {0}</p><hr>',
        '<p><b><a href="/s/{0}">{1}</a></b><br>Curator: Ines Varo<br>Hall: Room {0}</p>',
        '<div><h4>{0}. <a href="/s/{0}">{1}</a></h4><p>Curator: Ines Varo</p><p>Hall: Room {0}</p></div>',
    ],
)
def test_a_list_needs_no_pictures_and_no_element_for_each_card(read, entry):
    items = read("<h1>Now open</h1>" + "".join(entry.format(*it) for it in enumerate(SHOWS, 1)), "Now open")
    assert [(it["title"], it["hall"]) for it in items] == [(name, f"Room {n}") for n, name in enumerate(SHOWS, 1)]


def test_reviews_with_portraits_do_not_make_a_list_page(read):
    review = '<div><a href="/u/{0}"><img src="{0}.jpg"></a><a href="/u/{0}">Visitor {0}</a><p>Good</p><p>{1}</p></div>'
    reviews = "".join(review.format(n, "We stayed all afternoon and would go again. " * 5) for n in range(5))
    assert read(f"<h1>Slow Rivers</h1><p>Oil</p><p>{FACTS}</p><div>{reviews}</div>")["title"] == "Slow Rivers"


def test_a_name_with_a_dot_is_not_the_sites_host(read):
    assert read(f"<h1>River.js</h1>{FACTS}", "River.js - ArtDesk")["title"] == "River.js"


def test_a_tree_of_links_is_a_menu_but_a_plain_list_of_them_is_a_value(read):
    links = "".join(f'<li><a href="/m/{n}">Glaze {n}</a></li>' for n in range(25))
    top = f"<h1>Slow Rivers</h1><p>{FACTS}</p><h2>Medium</h2>"
    assert len(read(f"{top}<ul>{links}</ul>")["medium"]) == 25
    assert "medium" not in read(f'{top}<ul><li><a href="/m">All</a><ul>{links}</ul></li></ul>')
