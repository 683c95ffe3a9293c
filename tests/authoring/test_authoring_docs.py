"""The tutorial, followed step by step, and the examples of docs/authoring.md."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import typer.main

from rexdsl.authoring.label_files import read_labels
from rexdsl.cli.app import app

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r"```(\w+)\n(.*?)```", re.DOTALL)
FILE_NAME = re.compile(r"`([\w/]+\.(?:rex|html))`")


def blocks_of(name):
    """Each code block, with the file that the prose before it last named."""
    text = (DOCS / name).read_text(encoding="utf-8")
    for block in BLOCK.finditer(text):
        named = FILE_NAME.findall(BLOCK.sub("", text[: block.start()]))
        yield block[1], block[2], Path(named[-1]) if named else None


def run_console(text, run):
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
        program, *arguments = shlex.split(command)
        if program == "rexdsl":
            status, out, err = run(shlex.join(arguments))
            assert status == ("FAIL" in shown), f"{command}\n{out}{err}"
            assert doctest.OutputChecker().check_output(shown, out, doctest.ELLIPSIS), f"{command}\n{out}"
        elif program == "cp":
            for source in arguments[:-1]:
                shutil.copy(source, arguments[-1])
        else:
            assert program == "rm"
            for path in arguments:
                Path(path).unlink()


def apply_diff(text, path):
    old, new = ("".join(line[1:] for line in text.splitlines(True) if line[0] == sign) for sign in "-+")
    before = path.read_text(encoding="utf-8")
    assert old in before
    path.write_text(before.replace(old, new), encoding="utf-8")


def test_the_tutorial_gives_the_output_that_it_shows(empty_folder, run):
    for language, text, path in blocks_of("tutorial.md"):
        if language == "console":
            run_console(text, run)
        elif language == "diff":
            apply_diff(text, path)
        elif language == "pycon":
            session = doctest.DocTestParser().get_doctest(text, {}, "tutorial", None, 0)
            assert doctest.DocTestRunner().run(session).failed == 0
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
    assert Path("report.html").is_file()


def test_the_property_in_the_reference_holds():
    (code,) = (text for language, text, _ in blocks_of("authoring.md") if language == "python")
    exec(code, names := {})
    names["test_our_banner_changes_no_field"]()


def test_the_labels_in_the_reference_are_read(boats):
    forms = [text for language, text, _ in blocks_of("authoring.md") if language == "yaml"]
    assert [read_labels(boats.write(boats.record, text))[0].label.kind for text in forms] == ["detail", "list"]


def test_the_reference_names_every_option_under_its_command():
    reference = (DOCS / "authoring.md").read_text(encoding="utf-8")
    commands = typer.main.get_command(app).commands
    for name in ("new", "suggest", "explain", "test", "eval"):
        section = reference.partition(f"\n## {name}\n")[2].partition("\n## ")[0]
        options = [option for parameter in commands[name].params for option in parameter.opts if option[0] == "-"]
        assert [option for option in options if f"`{option}" not in section] == []
