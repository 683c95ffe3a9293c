"""Finding domains, and never using a stale ruleset."""

import json
import os
from pathlib import Path

import pytest
from typer.testing import CliRunner

import rexdsl
from rexdsl import build, catalog
from rexdsl.cli.app import app
from rexdsl.errors import UsageError
from rexdsl.language.diagnostics import SpecError

STORED = Path(__file__).with_name("format-1.json")
SEATS, ROWS = "base attribute seats: integer\n", "base attribute aisle: integer\n"


def run(*arguments):
    return CliRunner().invoke(app, list(arguments), catch_exceptions=False)


def names(domain):
    return list(catalog.load_ruleset(domain).attributes)


def test_compile_takes_the_specs_under_domains_when_there_are_any(write_spec):
    write_spec(SEATS, "domains/cinemas/cinemas.rex")
    write_spec(ROWS, "domains/theatres.rex")
    assert run("compile").exit_code == 0
    assert sorted(path.name for path in Path("rulesets").iterdir()) == ["cinemas.json", "theatres.json"]
    assert json.loads(Path("rulesets/cinemas.json").read_text())["format"] == 1


@pytest.mark.parametrize("broken", ["base atribute seats", 'base attribute seats: integer { reject "Seats: 4" }'])
def test_a_failed_compile_leaves_the_last_good_ruleset(write_spec, broken):
    write_spec(SEATS)
    run("compile", "films.rex")
    good = Path("rulesets/films.json").read_bytes()
    write_spec(broken)
    with pytest.raises(UsageError, match=r"films\.rex:1:"):
        run("compile", "films.rex")
    assert [path.read_bytes() for path in Path("rulesets").iterdir()] == [good]


def test_one_bad_spec_does_not_stop_the_others(write_spec):
    write_spec("nonsense", "domains/a.rex")
    write_spec(SEATS, "domains/b.rex")
    write_spec("more nonsense", "domains/c.rex")
    with pytest.raises(UsageError, match=r"(?s)a\.rex:1:1.*c\.rex:1:1"):
        run("compile")
    assert [path.name for path in Path("rulesets").iterdir()] == ["b.json"]


def test_two_specs_of_one_name_do_not_overwrite_each_other(write_spec):
    write_spec("domain venues\n" + SEATS, "a.rex")
    write_spec("domain venues\n" + ROWS, "b.rex")
    with pytest.raises(UsageError, match="both the domain venues"):
        run("compile", "a.rex", "b.rex")
    assert names("rulesets/venues.json") == ["seats"]


def test_an_unwritable_folder_is_named(write_spec):
    write_spec(SEATS)
    with pytest.raises(UsageError, match=r"cannot write films\.rex/films\.json"):
        run("compile", "films.rex", "--out", "films.rex")


def test_domains_lists_fields_and_marks_a_broken_spec(write_spec):
    write_spec('domain cinemas "Picture houses"\n' + SEATS, "domains/cinemas.rex")
    write_spec("nonsense", "domains/broken.rex")
    listing = run("domains").stdout
    assert "cinemas: Picture houses\n  fields: seats\n" in listing
    assert "broken: does not compile" in listing
    assert "realestate: " in listing


def test_an_unchanged_spec_is_compiled_once(write_spec, monkeypatch):
    spec = write_spec(SEATS)
    names(spec)
    monkeypatch.delattr(build, "build")
    assert names(spec) == ["seats"]


def test_an_edit_is_seen_even_with_the_same_size_and_time(write_spec):
    spec = write_spec(SEATS)
    before = spec.stat()
    names(spec)
    os.utime(write_spec(ROWS), ns=(before.st_atime_ns, before.st_mtime_ns))
    assert names(spec) == ["aisle"]


def test_an_edit_of_an_import_is_seen(write_spec):
    write_spec(SEATS, "parts.rex")
    names(spec := write_spec("extends parts"))
    write_spec(ROWS, "parts.rex")
    assert names(spec) == ["aisle"]


def test_a_new_file_that_hides_an_import_is_seen(write_spec):
    assert "author" in names(spec := write_spec("extends books"))
    write_spec(SEATS, "books.rex")
    assert names(spec) == ["seats"]


def test_a_compiled_ruleset_follows_its_edited_spec(write_spec):
    write_spec(SEATS)
    run("compile", "films.rex")
    write_spec(ROWS)
    assert names("rulesets/films.json") == ["aisle"]
    write_spec("nonsense")
    with pytest.raises(SpecError):
        names("rulesets/films.json")


def test_a_compiled_ruleset_works_without_its_spec(write_spec):
    spec = write_spec(SEATS)
    run("compile", "films.rex")
    spec.unlink()
    assert names("rulesets/films.json") == ["seats"]


def test_a_damaged_or_unwritable_cache_does_no_harm(write_spec, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    names(spec := write_spec(SEATS))
    [entry] = tmp_path.glob("cache/rexdsl/*")
    entry.write_text("{")
    assert names(spec) == ["seats"]
    monkeypatch.setenv("XDG_CACHE_HOME", str(spec))
    assert names(spec) == ["seats"]


def test_a_stored_ruleset_of_format_1_still_extracts():
    page = "<h1>The Salt Road</h1><p>Runtime: 94 min</p><p>Genre: Drama</p><p>Released: 4 May 2012</p><p>Budget: €5</p>"
    [record] = rexdsl.load(STORED).extract(page)
    assert {name: (field.value, field.unit or field.currency) for name, field in record.fields.items()} == {
        "title": ("The Salt Road", None),
        "runtime": (94, "min"),
        "genre": ("drama", None),
        "released": ("2012-05-04", None),
        "budget": (5, "EUR"),
    }


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"format": 2, "name": "films"}', "format 2, which needs a newer rexdsl"),
        ("[1, 2]", "not a ruleset"),
        ('{"name": "films", "colour": 1}', "not a ruleset"),
        ("{", "not a ruleset"),
    ],
)
def test_a_json_file_that_is_no_ruleset_is_refused(write_spec, content, message):
    with pytest.raises(UsageError, match=message):
        rexdsl.load(write_spec(content, "films.json"))


def test_a_domain_may_be_named_by_its_folder(write_spec):
    assert names(write_spec(SEATS, "specs/cinemas/cinemas.rex").parent) == ["seats"]


@pytest.mark.parametrize(
    ("domain", "message"),
    [("realstate", "did you mean 'realestate'"), ("gone.rex", "no such file: gone.rex"), ("zzz", "use one of: books")],
)
def test_an_unknown_domain_is_named(domain, message):
    with pytest.raises(UsageError, match=message):
        rexdsl.load(domain)
