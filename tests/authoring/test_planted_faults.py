"""Each fault is planted in a sound spec, and must be found from the spec alone, by name and at its line."""

import pytest

from rexdsl.authoring.testing import backtracking
from rexdsl.authoring.testing.suite import Suite
from rexdsl.language import files
from rexdsl.language.compiler import compile_spec

BERTHS, BUILDER, CABINS = '"sleeping places"', '"shipyard"', 'label "cabins"'

# name: (after this text, add this, the check that finds it, the failure's name, text of the line that it points at)
FAULTS = {
    "an exception that cancels a label": (BERTHS, '\nexcept "sleeping"', "labels", "Missing", "except"),
    "a stem that takes another's label": (CABINS, '\nlabel "ber*"', "labels", "Noisy", "ber*"),
    "a pattern that takes any number": (CABINS, "\npattern /(\\d)/", "layout dl", "Noisy", "pattern"),
    "a never that bars every number": (CABINS, "\nnever /\\d/", "values", "Missing", "never"),
    "a remove that leaves nothing": (BUILDER, "\nremove /.+/", "values", "Missing", "remove"),
    "a match that nothing can meet": (BUILDER, "\nmatch /a^b/", "values", "Missing", "match"),
    "a never that bars an option": ('option steel "steel"', "\nnever /ste/i", "values", "Missing", "never"),
    "an exception that cancels an option": ('option steel "steel"', '\nexcept "timber"', "values", "Missing", "except"),
    "a spelling of two units": ('"ft" | "feet"', ' | "metres"', "values", "Wrong", "metres"),
    "a max_length too short for a line": (CABINS, "\nmax_length 7", "layout one node", "Missing", "attribute cabins"),
    "a min_fit that no page reaches": ("price", "\nentity { min_fit 20 }", "kind", "Wrong", "base attribute"),
    "a skipped section that is a label": ("price", '\nskip section "shipyard"', "layout table", "Missing", "skip"),
    "a price that prefers the old one": (
        "price",
        "\nattribute price { prefer struck }",
        "distractor old price",
        "Wrong",
        "attribute price",
    ),
    "a wrong example": (CABINS, '\nexample "Cabins: 2" -> 3', "examples", "Wrong", "-> 3"),
    "an example out of range": (CABINS, '\nexample "Cabins: 12" -> 12', "examples", "Missing", "-> 12"),
    "a reject that is read": (CABINS, '\nreject "Cabins: 2"', "examples", "Noisy", "reject"),
    "a catastrophic pattern": (BUILDER, "\npattern /(\\w+\\s?)+ Yard$/", "patterns", "Slow", "pattern"),
}


def failures_of(spec, name):
    suite = Suite(spec)
    return suite.run(next(check for check in suite.checks() if check.name == name))


def test_the_sound_spec_passes_every_check(boats, run):
    assert run("test") == (0, "boats: 20 checks passed, 0 failed\n", "")


@pytest.mark.parametrize(("anchor", "addition", "check", "name", "line"), FAULTS.values(), ids=FAULTS)
def test_a_planted_fault_is_named_at_its_line(boats, anchor, addition, check, name, line):
    boats.edit(boats.spec, anchor, anchor + addition)
    failure = failures_of(boats.spec, check)[0]
    assert failure.name == name
    # An imported attribute is found by the rules of its own file.
    imported = f"{files.SHIPPED}/common/common.rex:"
    assert failure.where.startswith(imported) if "price" in line else failure.where == boats.place_of(line)


def test_a_failing_page_is_shrunk_and_saved_with_its_record(boats, run):
    boats.edit(boats.spec, CABINS, CABINS + "\nmax_length 7")
    (failure,) = failures_of(boats.spec, "layout one node")
    html = failure.page.read_text(encoding="utf-8")
    assert html.count("<p>") <= 3
    assert "<p>Cabins: 0</p>" in html
    assert "Missing: cabins: wanted 0" in run(f"eval {failure.page.with_suffix('.yaml')} -d boats").out


def test_one_faulty_rule_is_told_once(boats, run):
    boats.edit(boats.spec, CABINS, CABINS + '\nexcept "cabins"')
    status, out, _ = run("test -k layout --examples 20")
    assert status == 1
    assert out.count("Missing: cabins") == 1
    assert "FAIL boats: layout dl (same rule as in layout table)" in out


def test_the_same_seed_gives_the_same_report(boats, run):
    boats.edit(boats.spec, BERTHS, BERTHS + '\nexcept "berths"')
    first = run("test -k 'layout dl' --seed 7")
    assert first.status == 1
    assert run("test -k 'layout dl' --seed 7") == first


@pytest.mark.parametrize("regex", [r"^(a|aa)+$", r"code (?:\d+-?)+x", r"(?:[^,]*,?)*;", r"(x+x+)+y"])
def test_backtracking_is_found_wherever_the_repeat_stands(boats, regex):
    boats.edit(boats.spec, BUILDER, f"{BUILDER}\nnever /{regex}/")
    (failure,) = backtracking.slow_patterns(compile_spec(boats.spec), seconds=0.5)
    assert failure.where == boats.place_of("never")


def test_nested_repeats_that_cannot_overlap_are_sound(boats):
    boats.edit(boats.spec, BUILDER, BUILDER + r"; never /^(?:\w+ )+\d++(?=[^\W\d])$/")
    assert list(backtracking.slow_patterns(compile_spec(boats.spec))) == []


def test_nothing_else_runs_while_a_pattern_could_hang(boats, run):
    boats.edit(boats.spec, BUILDER, BUILDER + "\npattern /(.+)+!!/")
    status, out, _ = run("test --update")
    assert status == 1
    assert out.endswith("0 checks passed, 1 failed; the others wait until the patterns are mended\n")
