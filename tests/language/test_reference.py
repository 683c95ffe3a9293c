"""docs/language.md is complete, and its examples work."""

import re
from pathlib import Path
from typing import get_args

import pytest
import yaml

import rexdsl
from rexdsl.authoring.labels import Expected
from rexdsl.language.compiler import compile_spec
from rexdsl.language.files import GRAMMAR
from rexdsl.language.ruleset import Ranking, Settings, Side, Signal, Type, WordClass, Zone

PATH = Path(__file__).parents[2] / "docs" / "language.md"
REFERENCE = PATH.read_text(encoding="utf-8")
BLOCK = re.compile(r"```(\w+)\n(.*?)```", re.DOTALL)
SECTIONS = {text.partition("\n")[0]: dict(BLOCK.findall(text)) for text in re.split(r"\n#+ ", REFERENCE)}
QUOTED = " ".join(re.findall(r"`([^`]+)`", BLOCK.sub("", REFERENCE)))


@pytest.mark.parametrize("heading", [heading for heading, blocks in SECTIONS.items() if "rex" in blocks])
def test_a_spec_compiles_and_gives_the_record_shown(write_spec, heading):
    blocks = SECTIONS[heading]
    domain = rexdsl.load(write_spec(blocks["rex"]))
    if "html" in blocks:
        [record] = domain.extract(blocks["html"])
        fields = {name: Expected.of(field).plain() for name, field in record.fields.items()}
        assert fields == yaml.safe_load(blocks["yaml"])
    else:
        assert any(attribute.examples for attribute in domain.ruleset.attributes.values())


def test_no_section_has_a_second_spec_that_would_go_untested():
    assert REFERENCE.count("```rex") == sum("rex" in blocks for blocks in SECTIONS.values())


def test_every_word_of_the_language_is_explained():
    keywords = re.findall(r'"([a-z_]+)"', GRAMMAR.read_text(encoding="utf-8"))
    choices = [word for kind in (Type, Zone, WordClass, Signal, Side, Ranking) for word in get_args(kind)]
    assert [word for word in keywords + choices if not re.search(rf"\b{word}\b", QUOTED)] == []


@pytest.mark.parametrize(
    "name", [name for name in Settings.model_fields if name.startswith(("region_", "names_", "pairs_", "cards_"))]
)
def test_every_setting_has_a_row_with_its_default(name):
    assert f"| `{name.replace('_', ' ', 1)}` | `{getattr(Settings(), name)}` |" in REFERENCE


def test_the_other_defaults_are_as_stated():
    settings = Settings()
    assert f"| `skip inside` | `{', '.join(settings.skip_inside)}` |" in REFERENCE
    assert f"| `prefer` | `{', '.join(settings.list_prefer)}` |" in REFERENCE
    assert f"| `min_fit N` | Default {settings.min_fit}." in REFERENCE


def test_all_that_common_offers_is_listed(write_spec):
    common = compile_spec(write_spec("use common\nbase attribute title"))
    rows = [f"| `{name}` |" for name in common.attributes]
    rows += [f"| `{name}` | {', '.join(f'`{it.name}`' for it in units)} |" for name, units in common.units.items()]
    assert [row for row in rows if row not in REFERENCE] == []


def test_links_lead_somewhere():
    anchors = {"#" + heading.lower().replace(" ", "-") for heading in SECTIONS}
    targets = re.findall(r"\]\(([^)]+)\)", BLOCK.sub("", REFERENCE))
    assert [it for it in targets if it not in anchors and not (PATH.parent / it).exists()] == []
