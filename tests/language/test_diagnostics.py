"""Each fault of a spec gets its place, cause and fix. In the tables, ‸ marks where the caret must point."""

import pytest

from rexdsl.build import build
from rexdsl.language.compiler import compile_spec
from rexdsl.language.diagnostics import SpecError
from rexdsl.language.forms import FORMS, TOP, UNIT_FORM
from rexdsl.language.syntax import MAX_SYNTAX_ERRORS

BASE = "base attribute seats: integer\n"


def block(clauses, type_="integer"):
    return f"base attribute seats: {type_} {{\n  {clauses}\n}}\n"


def faults_of(path):
    with pytest.raises(SpecError) as raised:
        build(path)
    return raised.value.diagnostics


SYNTAX = [
    ("‸atribute seats: integer", "unknown keyword 'atribute'", "did you mean 'attribute'?"),
    (BASE + "‸import common", "unknown keyword 'import'", "use one of: domain, use"),
    (block('‸lable "seats"'), "unknown keyword 'lable'", "did you mean 'label'?"),
    (block('‸labels "seats"'), "unknown keyword 'labels'", "did you mean 'label'?"),
    (BASE + '‸label "seats"', "`label` cannot stand here", "in an attribute's block"),
    (BASE + "‸region grow off", "`region` cannot stand here", "in a `filters` block"),
    (block('label‸: "seats"'), "did not expect ':'", 'as in: label en "director"'),
    (block('label "seat"‸, "seats"'), "did not expect ','", "separate phrases with |"),
    (block('label "seat"\n  | "chair" ‸"stool"'), "did not expect", "separate phrases with |"),
    (block('label "seat"\n  ‸"chair"'), "no keyword", "start it with |"),
    (block("label seats‸"), "ends too early", "double quotes"),
    (block("label ‸'seats'"), "' does not quote text", "straight double quotes"),
    (block("label ‸“seats”"), "“ does not quote text", "straight double quotes"),
    (block('label ‸"seats'), 'this " is never closed', 'add the closing "'),
    (block('label pt‸-BR "lugares"'), "no region", "two letters alone"),
    (block(r"pattern ‸/\d+"), "this / is never closed", "add the closing /"),
    (block(r"pattern /\d+/‸g"), "did not expect 'g'", "the only flag is i"),
    (block('pattern ‸"seats"'), "did not expect", "as in: pattern /"),
    (block('example "Seats: 4"‸'), "ends too early", "as in: example"),
    (block('example "Seats: 1,5" -> 1‸,5', "number"), "did not expect ','", "1234.5"),
    ("base attribute seats ‸integer", "did not expect 'integer'", "as in: base attribute genres: list"),
    ("base attribute seats: integer 0‸-10", "did not expect '-10'", "0..10"),
    ("base attribute free‸-seats: integer", "cannot hold a hyphen", "with _"),
    ('base attribute seats: integer ‸{\n  label "seats"\n', "never closed", "add a }"),
    ('base attribute seats: integer ‸{\n  label "seats"\nattribute rows: integer', "never closed", "add a }"),
    ('base attribute seats: integer\n‸{\n  label "seats"\n}', "opens on the line of its statement", "line above"),
    (BASE + "‸}", "closes no block", "remove it"),
    ("‸// cinemas\n" + BASE, "does not start a comment", "with #"),
    (BASE + 'units lengths { ‸"mm" }', "did not expect", "start with the unit's name"),
    (BASE + 'skip ‸sections "more"', "did not expect 'sections'", "`skip section"),
    ('use common ‸title\nattribute title { label "film" }\n' + BASE, "did not expect 'title'", "use common: title"),
]
NAMES = [
    ("base attribute seats: ‸intger", "unknown type 'intger'", "did you mean 'integer'?"),
    ("base attribute seats: ‸string", "unknown type 'string'", "use one of: boolean, date"),
    ("use ‸comon: title\nbase attribute title", "no spec named 'comon'", "did you mean 'common'?"),
    ("extends ‸realestat", "no spec named 'realestat'", "did you mean 'realestate'?"),
    ('extends ‸"gone.rex"', "no spec named 'gone.rex'", "use one of:"),
    ("use common: ‸titel\n" + BASE, "common has nothing named 'titel'", "did you mean 'title'?"),
    ("extends books\nattribute ‸autor", "has no type and is not imported", "did you mean 'author'?"),
    (BASE + "attribute ‸price", "has no type and is not imported", "use common: price"),
    (BASE + "attribute ‸director", "has no type and is not imported", "attribute director: text"),
    ("base attribute load: quantity in ‸weight_units", "unknown units", "use common: weight_units"),
    ("base attribute span: quantity in ‸lengths", "unknown units", "units lengths {"),
    (block('label ‸english "seats"'), "not a language code", "ISO 639-1"),
    (block('label ‸xx "seats"'), "not a language code", "ISO 639-1"),
    (block("prefer ‸near titel"), "unknown signal", "did you mean 'near title'?"),
    (block('prefer ‸afer "only"'), "unknown signal before phrases", "did you mean 'after'?"),
    (BASE + 'words ‸mising "tba"', "unknown class of words", "did you mean 'missing'?"),
    (BASE + 'currency ‸usd "bucks"', "not a currency code", "three capitals"),
    (BASE + "filters { skip inside ‸links }", "unknown zone", "did you mean 'link'?"),
    (BASE + "filters { region ‸max_distanse 3 }", "unknown region setting", "did you mean 'max_distance'?"),
    (BASE + "list { prefer ‸most image }", "unknown list rule", "did you mean 'most images'?"),
]
RULES = [
    ("‸attribute seats: integer", "no base attribute", "write `base`"),
    ("\n‸domain cinemas", "no base attribute", "write `base`"),
    ("domain films\n‸domain shows\n" + BASE, "one `domain` line", "remove this one"),
    (BASE + "attribute ‸seats: text", "already defined at films.rex:1", "rename one"),
    ("extends books\nattribute ‸author: text", "already defined at", "leave out the type"),
    (BASE + 'attribute rows: integer { label ‸"Séats" }', "also a label of seats, at films.rex:1", "`weak label`"),
    (block('label ‸"number of seats"; max_length 10'), "15 characters, but seats has max_length 10", "at least 15"),
    (block(r"pattern /seats ‸(\d+/"), "bad pattern: missing )", "Python's re"),
    (block(r"pattern /seats ‸[\d+/i"), "bad pattern: unterminated character set", "Python's re"),
    (block(r"pattern ‸/\d*/"), "matches an empty text", "at least one character"),
    (block('label ‸"!"'), "no word in it", "use a pattern"),
    (block('label ‸"se*ts"'), "misplaced *", "ends a word"),
    (block('label ‸"s*"'), "misplaced *", "at least 3 letters"),
    (block("max_length ‸0"), "0 cannot stand here", "at least 1"),
    (BASE + 'number ‸1.5 "sesqui"', "1.5 cannot stand here", "whole number"),
    ("base attribute seats: integer ‸9..1", "range is empty", "smaller number first"),
    ("base attribute seats: text ‸1..9", "has no range", "max_length"),
    ("base attribute span: ‸quantity", "needs its units", "quantity in NAME"),
    ("base attribute span: number in ‸lengths", "only a quantity has units", "change number to quantity"),
    (BASE + 'units lengths { mm = ‸0 "mm" }', "above 0", "`= 1`"),
    (block('option top "A+"; option good ‸"A"', "enum"), "same words as 'A+' of the option top", "keep it on one"),
    ("base attribute ‸format: enum", "has no option", "option new"),
    (block('‸option few "few"'), "`option` is for the type enum", "change the type to enum"),
    (block("‸remove /approx/"), "`remove` is for the type text", "remove it"),
    (block("prefer ‸picture"), "`picture` is for the type url", "remove it"),
    (block("prefer ‸unlabelled"), "works with `avoid` only", "avoid unlabelled"),
    (block("avoid ‸after"), "`after` needs phrases", 'after "was"'),
    (block('option few "few"; pattern ‸/some/ -> fwe', "enum"), '"fwe" is not a value', "did you mean 'few'?"),
    (BASE + "filters { region grow ‸maybe }", "not a value of this setting", "'on' or 'off'"),
    (BASE + "list { cards similarity ‸2 }", "not a value of this setting", "less than or equal to 1"),
]
EXAMPLES = [
    (block('‸example "Seats: 4" -> 5'), "must give seats = 5, but gives 4", "correct the example"),
    (block('‸example "Chairs: 4" -> 4'), "gives no value", "add the `label` or `pattern`"),
    (block('‸example "Seats: 40" -> 40', "integer 1..9"), "gives no value", "out of range (see films.rex:1)"),
    (block('except "spare"\n  ‸example "Spare seats: 4" -> 4'), "no value", "`except` phrase (see films.rex:2)"),
    (block('‸example "Seats: €4" -> 4 GBP', "money"), "seats = 4 GBP, but gives 4 EUR", "name the currency"),
    (block('‸reject "Seats: 4"'), "must give no seats, but gives 4", "`except`"),
    (block('‸example "Seats: 4" -> "4"'), '"4" is not a value of seats', "without quotes"),
    (block('‸example "Seats: 4" -> 4', "text"), "4 is not a value of seats", "put it in quotes"),
    (block('‸example "Seats: yes" -> yes', "boolean"), "is not a value of seats", "true or false"),
    (block('‸example "Seats: A1" -> "A1"', "list of text"), "seats is a list", '["A1"]'),
    (block('‸example "Seats: 4" -> [4]'), "seats is not a list", "list of integer"),
    (block('‸example "Seats: €4" -> 4 eur', "money"), "not a unit or currency", "did you mean 'EUR'?"),
]


@pytest.mark.parametrize(("marked", "cause", "fix"), SYNTAX + NAMES + RULES + EXAMPLES)
def test_a_fault_gets_one_diagnostic_with_its_place_cause_and_fix(write_spec, marked, cause, fix):
    lines = marked.partition("‸")[0].split("\n")
    [fault] = faults_of(write_spec(marked.replace("‸", "")))
    assert (fault.path, fault.line, fault.column) == ("films.rex", len(lines), len(lines[-1]) + 1)
    assert cause in fault.cause
    assert fix in fault.fix


def test_a_diagnostic_prints_its_line_with_a_caret(write_spec):
    [fault] = faults_of(write_spec("domain films\nbase attribute\tseats: intger\n"))
    assert str(fault).split("\n") == [
        "films.rex:2:23: unknown type 'intger'",
        "    base attribute seats: intger",
        "                          ^",
        "  fix: did you mean 'integer'?",
    ]


def test_one_run_reports_faults_of_syntax_and_of_meaning_in_order(write_spec):
    spec = """base attribute seats: integer {
      lable "seats"
        | "chairs"
      pattern /(/; icon chair; max_length 0
    }
    atribute rows: integer {
      label "rows"
    }
    attribute screens: intger
    """
    assert [fault.line for fault in faults_of(write_spec(spec))] == [2, 4, 4, 4, 6, 9]


def test_every_failing_example_is_reported(write_spec):
    spec = block('example "Seats: 1" -> 2\nexample "Seats: 3" -> 3\nreject "Seats: 4"')
    assert [fault.line for fault in faults_of(write_spec(spec))] == [2, 4]


def test_a_file_that_is_no_spec_gets_a_bounded_report(write_spec):
    assert len(faults_of(write_spec("<p>a page</p>\n" * 500))) == MAX_SYNTAX_ERRORS


def test_a_fault_in_an_import_is_shown_in_that_file(write_spec):
    write_spec(BASE + "attribute rows: intger", "parts.rex")
    [fault] = faults_of(write_spec("extends parts"))
    assert (fault.path, fault.line, fault.source_line) == ("parts.rex", 2, "attribute rows: intger")


def test_an_import_cycle_is_spelt_out(write_spec):
    write_spec("use third", "second.rex")
    write_spec("\nextends films", "third.rex")
    [fault] = faults_of(write_spec("use second\n" + BASE))
    assert (fault.path, fault.line, fault.column) == ("third.rex", 2, 9)
    assert fault.cause == "import cycle: films -> second -> third -> films"


def test_two_languages_may_give_one_word_to_different_attributes(write_spec):
    spec = 'base attribute place: text { label en "location" }\nattribute rental: text { label fr "location" }'
    assert list(build(write_spec(spec)).attributes) == ["place", "rental"]


def in_its_place(place, keyword, form):
    if place == TOP:
        return form.replace("...", "")
    if "`" in place:
        return f"{place.split('`')[1]} {{ {form} }}"
    type_ = {"option": "enum", "assume": "quantity in duration_units"}.get(keyword, "text")
    return f"use common: duration_units\nattribute trial: {type_} {{ {form} }}"


@pytest.mark.parametrize(
    "line",
    [in_its_place(place, *form) for place, forms in FORMS.items() for form in forms.items()]
    + [f"units lengths {{ {UNIT_FORM} }}"],
)
def test_the_lines_that_fixes_recommend_compile(write_spec, line):
    assert "seats" in compile_spec(write_spec(BASE + line)).attributes
