import pytest

from rexdsl.page import styling
from rexdsl.page.parse import parse
from rexdsl.page.view import Page


def view(html, url=None):
    return Page(parse(html), url)


def text(html):
    page = view(html)
    return page.text_of(page.nodes[0])


@pytest.mark.parametrize(
    "hidden",
    [
        "<p hidden>secret</p>",
        '<p style="color: red; DISPLAY : none">secret</p>',
        '<div style="visibility:hidden"><p>secret</p></div>',
        '<p class="note d-none">secret</p>',
        '<i class="material-icons">secret</i>',
        "<script>secret</script>",
        "<style>secret</style>",
        "<template><p>secret</p></template>",
        "<noscript>secret</noscript>",
        "<select><option>secret</option></select>",
        "<svg><text>secret</text></svg>",
        "<!-- secret -->",
    ],
)
def test_hidden_text_is_left_out_and_what_follows_is_kept(hidden):
    assert text(f"<div>before {hidden} after</div>") == "before after"


@pytest.mark.parametrize(
    "html",
    [
        '<p class="hidden md:block">fact</p>',
        '<p class="overflow-hidden">fact</p>',
        '<div role="tabpanel" hidden><p>fact</p></div>',
        '<div class="tab-pane" style="display:none"><p>fact</p></div>',
        '<div style="display:none"><h1>fact</h1></div>',
    ],
)
def test_text_that_a_click_a_script_or_a_wider_screen_shows_is_kept(html):
    assert text(html) == "fact"


@pytest.mark.parametrize(
    ("html", "wanted"),
    [
        ("<p>one\n   two&nbsp;three</p>", "one two three"),
        ("<p>one</p><p>two</p>", "one two"),
        ("<p>one<br>two</p>", "one two"),
        ("<p><span>3</span><span>beds</span></p>", "3 beds"),
        ("<p><a href='/'>Leeds</a>, UK</p>", "Leeds, UK"),
        ("<p>80 m<sup>2</sup></p>", "80 m²"),
        ("<p>Wohn&shy;fl\u200bäche</p>", "Wohnfläche"),
        ("<p>a\u0301rea</p>", "área"),
    ],
)
def test_text_is_as_a_reader_sees_it(html, wanted):
    assert text(html) == wanted


def test_raised_cents_are_not_glued_to_the_price():
    assert "1999" not in view("<p>$19<sup>99</sup></p>").text


@pytest.mark.parametrize(
    ("html", "flag"),
    [
        ("<del><b>x</b></del>", styling.STRUCK),
        ('<span style="text-decoration: line-through">x</span>', styling.STRUCK),
        ('<span class="line-through">x</span>', styling.STRUCK),
        ('<a href="/"><i>x</i></a>', styling.LINK),
        ("<h2><i>x</i></h2>", styling.HEADING),
        ("<aside><p>x</p></aside>", styling.ASIDE),
    ],
)
def test_a_flag_holds_inside_its_element_only(html, flag):
    assert [bool(owner.flags & flag) for owner in view(f"<div>{html}after</div>").owners] == [True, False]


def test_each_run_has_its_offsets_and_an_xpath_to_its_element():
    page = view("<div>a<p>b</p><p>c <b>d</b></p><o:p>e</o:p></div>")
    assert [page.text[start:end] for start, end in zip(page.starts, page.ends, strict=True)] == list("abcde")
    for owner in page.owners:
        assert page.root.xpath(page.xpath(owner.element)) == [owner.element]


@pytest.mark.parametrize(
    ("head", "url", "href", "wanted"),
    [
        ("", "https://example.com/a/b", "c", "https://example.com/a/c"),
        ('<base href="/x/">', "https://example.com/a/b", "c", "https://example.com/x/c"),
        ('<link rel="canonical" href="https://example.org/a/">', None, "c", "https://example.org/a/c"),
        ('<link rel="canonical" href="https://example.org/">', "https://example.com/", "c", "https://example.com/c"),
        ('<meta property="og:url" content="https://example.org/">', None, "c", "https://example.org/c"),
        ("", None, "/c", "/c"),
        ("", "https://example.com/", "javascript:go()", None),
        ("", "https://example.com/", "#top", None),
        ("", "https://example.com/", "http://[broken", None),
    ],
)
def test_links_are_absolute_where_a_base_is_known(head, url, href, wanted):
    assert view(f"<head>{head}</head><p>x</p>", url).link(href) == wanted
