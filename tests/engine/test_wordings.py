"""The ways in which pages word a value, each read by an attribute with no rules but its name and type."""

import pytest

import rexdsl

LINKS = '<a href="/a">Ana Reyes</a><sup>1</sup>, <a href="/b">Bo Lund</a><sup>2,3</sup>'
METAS = '<meta name="crew" content="Reyes, Ana"><meta name="crew" content="Lund, Bo">'
WORDINGS = [
    ("crew: list of text", f"<p>Crew: {LINKS}</p>", ["Ana Reyes", "Bo Lund"]),
    ("crew: list of text", METAS, ["Reyes, Ana", "Lund, Bo"]),
    ("crew: list of text", "<p>Crew: Reyes, Ana; Lund, Bo</p>", ["Reyes, Ana", "Lund, Bo"]),
    ("crew: list of text", "<p>Crew: Bo Lund, Jr., Ana Reyes</p>", ["Bo Lund, Jr.", "Ana Reyes"]),
    (
        "crew: list of text",
        "<h2>Crew</h2><ul><li>Cook</li><li>Anchor hand</li><li>Mate</li></ul>",
        ["Cook", "Anchor hand", "Mate"],
    ),
    ("pets: boolean", "<p>Pets: Not allowed</p>", False),
    ("pets: boolean", "<ul><li>No pets</li><li>Bar</li></ul>", False),
    ("pets: boolean", "<ul><li>Pets</li><li>Bar</li></ul>", True),
    ("pets: boolean", "<ul><li>Exotic pets</li><li>Bar</li></ul>", None),
    ("trips: integer", "<p>3M trips</p>", 3_000_000),
    ("trips: integer", "<p>Flag: Malta Port: Valletta Trips: 40 Owner: Harbor Lines Class: Ice Built: 1998</p>", 40),
    ("slope: number", "<p>13,5% slope</p>", 13.5),
    ("refitted: date", "<p>Refitted on March 3, 2024</p>", "2024-03-03"),
    ("flag: text", "<p>Flag - Malta</p>", "Malta"),
    ("flag: text", "<div><b>Flag</b></div><p>Former flag: Panama 2</p><p>Bar</p>", None),
]


@pytest.mark.parametrize(("attribute", "body", "wanted"), WORDINGS)
def test_a_wording_gives_its_value(write_spec, attribute, body, wanted):
    ships = rexdsl.load(write_spec(f"use common: title\nbase attribute anchor: text\nattribute {attribute}"))
    [record] = ships.extract(f"<h1>Night Ferry</h1>{body}", kind="detail")
    field = record.fields.get(attribute.partition(":")[0])
    assert (field and field.value) == wanted
