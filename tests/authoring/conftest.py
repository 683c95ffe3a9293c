"""A small domain in a folder of its own, and the command line run there."""

import gc
import shlex
from pathlib import Path
from typing import NamedTuple

import pytest

from rexdsl.cli import main

SPEC = """\
domain boats
use common: title, price
units lengths {
  m  = 1      "m" | "metres"
  ft = 0.3048 "ft" | "feet"
}
base attribute berths: integer 1..20 {
  label "berths" | "sleeping places"
  example "Berths: 4" -> 4
}
base attribute length: quantity in lengths 2..200 {
  label "length" | "overall length"
}
base attribute builder: text {
  label "builder" | "shipyard"
}
attribute hull: enum {
  label "hull"
  option wood "wood" | "timber"
  option steel "steel"
}
attribute launched: date {
  label "launched"
}
attribute cabins: integer 0..9 {
  label "cabins"
}
"""

PAGE = """\
<html lang="en"><head><title>Grey Heron</title></head><body>
<form action="/search"><p>Berths: 8</p><input name="q"><select><option>Any</option></select></form>
<h1>Grey Heron</h1>
<p><del>€48,000</del> <strong>€41,500</strong></p>
<table class="facts" id="facts">
<tr><th>Berths</th><td>4</td></tr>
<tr><th>Length</th><td>9.5 m</td></tr>
<tr><th>Builder</th><td>Holm Yard</td></tr>
<tr><th>Cabins</th><td>40</td></tr>
<tr><th>Launched</th><td>Last spring</td></tr>
<tr><th>Draught</th><td>1.4 m</td></tr>
</table>
</body></html>
"""

RECORD = """\
kind: detail
fields:
  title: Grey Heron
  price: {value: 41500, currency: EUR}
  berths: 4
  length: {value: 9.5, unit: m}
  builder: Holm Yard
"""


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


class Boats:
    """The files of the domain, by paths relative to the working folder."""

    spec = Path("domains/boats/boats.rex")
    page = Path("domains/boats/samples/heron.html")
    record = Path("domains/boats/samples/heron.yaml")

    def write(self, path, text):
        path = Path(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def edit(self, path, old, new):
        text = path.read_text(encoding="utf-8")
        assert old in text
        self.write(path, text.replace(old, new, 1))

    def place_of(self, text):
        lines = self.spec.read_text(encoding="utf-8").splitlines()
        return f"{self.spec}:{next(number for number, line in enumerate(lines, 1) if text in line)}"

    def list_page(self, count):
        cards = (
            f'<li><a href="/b/{at}"><img src="/{at}.jpg"></a><h3><a href="/b/{at}">Sea Swallow mark {at}</a></h3>'
            f"<p>Berths: {at}</p><p>Length: {at + 5} m</p></li>"
            for at in range(1, count + 1)
        )
        return f"<html lang='en'><body><h1>Boats</h1><ul>{''.join(cards)}</ul></body></html>"


@pytest.fixture
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def boats(empty_folder):
    files = Boats()
    for path, text in ((files.spec, SPEC), (files.page, PAGE), (files.record, RECORD)):
        files.write(path, text)
    return files


@pytest.fixture
def run(monkeypatch, capsys):
    def run(arguments):
        monkeypatch.setattr("sys.argv", ["rexdsl", *shlex.split(arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        gc.unfreeze()  # the command froze the heap, expecting its process to end
        return Outcome(ended.value.code, *capsys.readouterr())

    return run
