import rexdsl
from rexdsl.language.compiler import compile_spec

PARTS = """
units lengths { mm = 1 "mm" }
base attribute width: quantity in lengths
attribute maker: text
filters { region max_distance 2 }
entity { cue "in the showroom" }
words missing "ask us"
"""


def texts(phrases):
    return [phrase.text for phrase in phrases]


def values(spec, html):
    [record] = rexdsl.load(spec).extract(html)
    return {name: field.value for name, field in record.fields.items()}


def test_use_takes_only_what_it_names_and_the_vocabulary(write_spec):
    write_spec(PARTS, "parts.rex")
    ruleset = compile_spec(write_spec("use parts: width"))
    assert list(ruleset.attributes) == ["width"]
    assert [unit.name for unit in ruleset.attributes["width"].units] == ["mm"]
    assert "ask us" in texts(ruleset.vocabulary.words["missing"])
    assert ruleset.settings.region_max_distance != 2
    assert ruleset.entity.cues == []


def test_use_without_names_takes_every_attribute_and_unit(write_spec):
    write_spec(PARTS, "parts.rex")
    ruleset = compile_spec(write_spec("use parts"))
    assert (list(ruleset.attributes), list(ruleset.units)) == (["width", "maker"], ["lengths"])


def test_extends_takes_settings_too_and_the_child_overrides_them(write_spec):
    write_spec(PARTS + "list { cards match tags }", "parts.rex")
    ruleset = compile_spec(write_spec("list { cards match tree }\nextends parts"))
    assert (ruleset.name, ruleset.settings.region_max_distance, ruleset.settings.cards_match) == ("films", 2, "tree")
    assert texts(ruleset.entity.cues) == ["in the showroom"]


def test_five_lines_add_a_language_and_an_attribute_to_a_shipped_domain(write_spec):
    spec = write_spec(
        """domain bostader
        extends realestate
        attribute bedrooms { label sv "sovrum" }
        attribute area { label sv "boarea" }
        attribute saunas: integer { label sv "bastur" }"""
    )
    page = "<html lang=sv><ul><li>Sovrum: 2</li><li>Boarea: 64,5 m²</li><li>Bastur: 1</li></ul>"
    assert values(spec, page) == {"bedrooms": 2, "area": 64.5, "saunas": 1}
    assert values(spec, "<ul><li>Bedrooms: 4</li><li>Bathrooms: 2</li></ul>") == {"bedrooms": 4, "bathrooms": 2}
    assert "bedrooms" not in values("realestate", page)


def test_a_new_label_keeps_the_one_that_the_name_gave(write_spec):
    write_spec(PARTS, "parts.rex")
    ruleset = compile_spec(write_spec('extends parts\nattribute maker { label de "Hersteller" }'))
    assert texts(ruleset.attributes["maker"].labels) == ["maker", "Hersteller"]


def test_a_child_adds_units_to_its_parents_attribute(write_spec):
    write_spec(PARTS, "parts.rex")
    ruleset = compile_spec(write_spec('extends parts\nunits lengths { cm = 10 "cm"; mm "millimetres" }'))
    units = {unit.name: texts(unit.spellings) for unit in ruleset.attributes["width"].units}
    assert units == {"mm": ["mm", "millimetres"], "cm": ["cm"]}


def test_two_parents_may_share_a_third(write_spec):
    write_spec(PARTS, "parts.rex")
    write_spec('extends parts\nattribute maker { label de "Hersteller" }', "german.rex")
    write_spec('extends parts\nattribute maker { label fr "fabricant" }', "french.rex")
    ruleset = compile_spec(write_spec("extends german\nextends french"))
    assert texts(ruleset.attributes["maker"].labels) == ["maker", "Hersteller", "fabricant"]


def test_a_spec_may_extend_the_shipped_domain_of_its_own_name(write_spec):
    write_spec("extends books\nattribute pages: integer", "domains/books/books.rex")
    assert {"author", "pages"} <= set(rexdsl.load("books").ruleset.attributes)


def test_a_neighbouring_domain_hides_the_shipped_one(write_spec):
    write_spec(PARTS, "domains/books/books.rex")
    ruleset = compile_spec(write_spec("extends books", "domains/comics/comics.rex"))
    assert list(ruleset.attributes) == ["width", "maker"]


def test_a_quoted_path_is_relative_to_the_spec(write_spec):
    write_spec(PARTS, "shared parts/parts.rex")
    ruleset = compile_spec(write_spec('use "../shared parts/parts.rex": width', "specs/desks.rex"))
    assert list(ruleset.attributes) == ["width"]


def test_base_promotes_an_imported_attribute(write_spec):
    attributes = compile_spec(write_spec("base attribute location\nuse common: title, location")).attributes
    assert (attributes["title"].is_base, attributes["location"].is_base) == (False, True)


def test_a_signal_does_not_cost_an_attribute_its_own_name(write_spec):
    attribute = compile_spec(write_spec("base attribute head_chef: text { prefer near title }")).attributes["head_chef"]
    assert texts(attribute.labels) == texts(attribute.hints) == texts(attribute.markup) == ["head chef"]
