"""Each rule changes the result as the reference says: the same page is read without it and with it."""

import pytest

import rexdsl

PRELUDE = "use common: title, weight_units\nbase attribute anchor: text\n"
FAR = "<p>more</p>" * 150
PROSE = " ".join(["She is long and wide."] * 15)
KEY = '<script type="application/ld+json">{"name": "Night Ferry", "extra": {"SIZE_OF": 4}}</script>'
LINKED = '<link rel="canonical" href="https://nightferry.example.com/item/88123456">'

# The type, the rule, the page under the headline, the value without the rule and with it.
CLAUSES = [
    ("integer", 'label "berth*"', "<p>Berths: 4</p>", None, 4),
    ("integer", 'label "size"; weak label "total"', "<p>Total: 9</p>", None, 9),
    ("integer", 'label "crew"; weak label "size"', "<p>Size: 9</p><p>Crew: 4</p>", 9, 4),
    ("integer", 'except "crew"', "<p>Crew size: 9</p>", 9, None),
    ("integer", r"pattern /\bS(\d)\b/", "<p>S4</p>", None, 4),
    ("integer", "pattern /solo/i -> 1", "<p>Solo</p>", None, 1),
    ("integer", 'markup "extra.sizeOf"', KEY, None, 4),
    ("integer", 'hint "berth count"', '<p class="card__berthCount">4</p>', None, 4),
    ("integer", 'icon "bunk"', '<p><img src="/icons/bunk.svg"> 4</p>', None, 4),
    ("integer", "never /^0/", "<p>Size: 007</p>", 7, None),
    ("integer", "max_length 10", "<p>Size: 4 when full</p>", 4, None),
    ("text", 'known "Panamax"', "<p>Panamax</p>", None, "Panamax"),
    ("text", "remove /class/", "<p>Size: Panamax class</p>", "Panamax class", "Panamax"),
    ("text", r"match /type (\w+)/", "<p>Size: old type B</p>", "old type B", "B"),
    ("text", r"match /\d/", "<p>Size: Panamax</p>", "Panamax", None),
    ("list of text", "max_length 5", "<p>Size: Small, Enormous</p>", ["Small", "Enormous"], None),
    (
        "list of date",
        'label "sailings"',
        "<p>Sailings: May 4, 2012, June 5, 2013</p>",
        None,
        ["2012-05-04", "2013-06-05"],
    ),
    ("text", "prefer headline", "", None, "Night Ferry"),
    ("text", "prefer address", LINKED + "<p>88123456</p>", None, "88123456"),
    ("text", "prefer site", '<meta property="og:site_name" content="Night">', None, "Night"),
    ("text", "prefer long; max_length 900", f'<p class="size">Big</p><p class="size">{PROSE}</p>', "Big", PROSE),
    ("money", "prefer prominent", "<h2>€40</h2><p>€40</p>", None, 40),
    ("money", "prefer struck", "<p><del>€50</del> €40</p>", None, 50),
    ("money", "avoid periodic", "<p>Size: €40 per month</p>", 40, None),
    ("integer", "prefer near title", FAR + "<p>Size 4</p>", 4, None),
    ("quantity in weight_units", "avoid unlabelled", "<p>4 kg</p>", 4, None),
    ("quantity in weight_units", 'avoid after "max"', "<p>max <b>9 kg</b></p>", 9, None),
    ("quantity in weight_units", 'avoid before "gross"', "<p><b>9 kg</b> gross</p>", 9, None),
    ("quantity in weight_units", 'avoid near "gross"', "<p><b>9 kg</b> gross</p>", 9, None),
    ("quantity in weight_units", 'prefer before "net"', "<p>9 kg</p><p><b>4 kg</b> net</p>", 9, 4),
    ("quantity in weight_units", 'prefer hint "net"', '<p>9 kg</p><p class="net">4 kg</p>', 9, 4),
    ("quantity in weight_units", 'avoid hint "gross"', '<p class="gross">9 kg</p><p>4 kg</p>', 9, 4),
]
VOCABULARY = [
    ("integer", 'skip section "other ships"', "<div><h2>Other ships</h2><p>Size: 4</p></div>", 4, None),
    ("integer", 'skip class "fleet"', '<div class="fleet"><p>Size: 4</p></div>', 4, None),
    ("integer", 'number 12 "dozen"', "<p>Size: dozen</p>", None, 12),
    ("integer", 'scale 1000 "grand"', "<p>Size: 4 grand</p>", 4, 4000),
    ("money", 'currency ISK "krónur"', "<p>Size: 400 krónur</p>", None, 400),
    ("text", 'words missing "secret"', "<p>Size: Secret</p>", "Secret", None),
    ("boolean", 'words yes "aye"', "<p>Size: Aye</p>", None, True),
    ("list of text", 'words and "och"', "<p>Size: A och B</p>", ["A och B"], ["A", "B"]),
]


@pytest.fixture
def read(write_spec):
    def run(spec, html):
        domain = rexdsl.load(write_spec(PRELUDE + spec))
        field = domain.extract(f"<h1>Night Ferry</h1>{html}", kind="detail")[0].fields.get("size")
        return field and field.value

    return run


@pytest.mark.parametrize(("type_", "rule", "html", "before", "after"), CLAUSES, ids=[case[1] for case in CLAUSES])
def test_a_clause_has_its_effect(read, type_, rule, html, before, after):
    plain = f"attribute size: {type_}"
    assert (read(plain, html), read(f"{plain} {{ {rule} }}", html)) == (before, after)


@pytest.mark.parametrize(("type_", "rule", "html", "before", "after"), VOCABULARY, ids=[case[1] for case in VOCABULARY])
def test_vocabulary_has_its_effect(read, type_, rule, html, before, after):
    plain = f"attribute size: {type_}"
    assert (read(plain, html), read(f"{plain}\n{rule}", html)) == (before, after)


@pytest.mark.parametrize(
    ("rule", "html"),
    [
        ('markup "Ship"', '<script type="application/ld+json">{"@type": "Ship", "name": "Night Ferry"}</script>'),
        ('cue "book a cabin"', "<button>Book a cabin</button>"),
        ('hint "deck plan"', '<p id="deck-plan">Decks</p>'),
        ("min_fit 1", ""),
    ],
)
def test_an_entity_rule_makes_a_page_with_one_fact_a_detail_page(write_spec, rule, html):
    page = f"<h1>Night Ferry</h1><p>Anchor: Steel</p>{html}"
    kinds = [rexdsl.load(write_spec(f"{PRELUDE}entity {{ {it} }}")).extract(page)[0].kind for it in ("", rule)]
    assert kinds == ["none", "detail"]


def test_a_fact_section_gives_pairs_without_a_base_attribute(write_spec):
    page = "<h1>Night Ferry</h1><h2>Vitals</h2><dl><dt>Flag</dt><dd>Malta</dd><dt>Hull</dt><dd>Steel</dd></dl>"
    names = [
        [pair.name for pair in rexdsl.load(write_spec(PRELUDE + rule)).extract(page, kind="detail")[0].pairs]
        for rule in ("", 'fact section "vitals"')
    ]
    assert names == [[], ["Flag", "Hull"]]
