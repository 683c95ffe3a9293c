import json
import re
from pathlib import Path

import rexdsl

README = (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")
PAGE = """<html lang="de"><h1>Nordwind 34</h1><p><del>89.000 €</del> <b>84.500 €</b></p>
<dl><dt>Länge</dt><dd>10,30 m</dd><dt>Kabinen</dt><dd>2</dd><dt>Motor</dt><dd>Diesel</dd></dl>"""


def block(language):
    return re.search(f"```{language}\n(.*?)```", README, re.DOTALL)[1]


def test_the_spec_gives_the_record_beside_it(write_spec):
    [record] = rexdsl.load(write_spec(block("rex"), "boats.rex")).extract(PAGE)
    left_out = {"fields": {"__all__": {"raw", "via", "xpath", "score"}}}
    assert record.model_dump(exclude=left_out, exclude_none=True) == json.loads(block("json"))
