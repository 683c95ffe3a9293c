"""pytest collects .rex files, in a process of its own, as in a user's project."""

import subprocess
import sys


def pytest_in_folder(*arguments):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_each_check_is_a_test_and_a_failure_points_at_the_spec(boats):
    boats.edit(boats.spec, '"sleeping places"', '"sleeping places"\nexcept "sleeping"')
    boats.write("domains/shared_words.rex", 'words missing "ask"')
    boats.write("script.rex", "/* REXX */ say 'hello'")
    done = pytest_in_folder("-k", "labels or sample or cards", "--rex-examples", "1")
    assert f"{boats.place_of('except')}: Missing: berths" in done.stdout
    assert "FAILED domains/boats/boats.rex::labels" in done.stdout
    assert "1 failed, 2 passed, 17 deselected" in done.stdout


def test_a_spec_that_does_not_compile_is_a_collection_error_with_its_diagnostic(boats):
    boats.edit(boats.spec, "berths: integer", "berths: intger")
    done = pytest_in_folder()
    assert done.returncode == 2
    assert "did you mean 'integer'?" in done.stdout
    assert "Traceback" not in done.stdout


def test_a_project_without_specs_pays_for_no_import(boats):
    loaded = "{name for name in sys.modules if name.startswith(('rexdsl', 'lxml', 'pydantic', 'lark'))}"
    light = {"rexdsl", "rexdsl.errors", "rexdsl.authoring", "rexdsl.authoring.pytest_plugin"}
    boats.write("plain/test_plain.py", f"import sys\ndef test_imports():\n    assert {loaded} == {light}\n")
    done = pytest_in_folder("plain")
    assert "1 passed" in done.stdout, done.stdout
