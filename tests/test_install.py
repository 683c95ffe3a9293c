"""The wheel carries all that the commands need."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent


def test_the_installed_wheel_compiles_and_extracts_in_an_empty_folder(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    installed, empty = tmp_path / "installed", tmp_path / "empty"
    empty.mkdir()

    def run(*command):
        # The wheel's copy comes first on the path; its dependencies come from the environment of the tests.
        environment = os.environ | {"PYTHONPATH": str(installed)}
        done = subprocess.run(command, cwd=empty, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--no-compile", "-t", installed, wheel)
    run(installed / "bin" / "rexdsl", "compile")
    records = [json.loads(line) for line in run(installed / "bin" / "rexdsl", "extract").splitlines()]

    sources = json.loads((empty / "rulesets" / "realestate.json").read_text(encoding="utf-8"))["sources"]
    assert all(Path(source["path"]).is_relative_to(installed) for source in sources)
    assert {Path(it["source"]).name for it in records} == {it.name for it in ROOT.glob("domains/*/samples/*.html")}
    assert {record["domain"] for record in records} == {"realestate", "cars", "products", "books", "jobs"}
    assert all(record["fields"]["title"]["value"] for record in records)
    assert not [name for name in zipfile.ZipFile(wheel).namelist() if "__pycache__" in name or name.startswith("tests")]
