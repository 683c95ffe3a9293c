"""A spec means the same however an editor saved it."""

import unicodedata

import pytest

from rexdsl.errors import UsageError
from rexdsl.language.compiler import compile_spec
from rexdsl.language.diagnostics import SpecError
from rexdsl.language.files import MAX_SPEC_BYTES

SPEC = """domain filmes "Filmes em exibição"
base attribute duração: integer {
  label pt "duração" # em minutos
      | de "Länge" | fr "durée"
}
"""
SAVED = {
    "utf-8": SPEC.encode(),
    "utf-8 with a BOM": SPEC.encode("utf-8-sig"),
    "CRLF": SPEC.replace("\n", "\r\n").encode(),
    "CR": SPEC.replace("\n", "\r").encode(),
    "utf-16": SPEC.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + SPEC).encode("utf-16-be"),
    "windows-1252": SPEC.encode("windows-1252"),
    "tabs": SPEC.replace("  ", "\t").encode(),
    "no-break spaces": SPEC.replace("  ", "\xa0").encode(),
    "decomposed accents": unicodedata.normalize("NFD", SPEC).encode(),
    "no last line end": SPEC.rstrip().encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_spec_reads_the_same_however_it_was_saved(write_spec, way):
    ruleset = compile_spec(write_spec(SAVED[way]))
    labels = [(label.text, label.language, label.place.line) for label in ruleset.attributes["duração"].labels]
    assert ruleset.description == "Filmes em exibição"
    assert labels == [("duração", "pt", 3), ("Länge", "de", 4), ("durée", "fr", 4)]


@pytest.mark.parametrize("encoding", ["utf-8", "windows-1252"])
@pytest.mark.parametrize("label", ["área", "Größe", "año", "pièces", "preço", "prix en €", "câmbio", "cœur", "à", "m²"])
def test_a_single_accent_is_read_rightly(write_spec, encoding, label):
    ruleset = compile_spec(write_spec(f'base attribute size: text {{ label "{label}" }}'.encode(encoding)))
    assert ruleset.attributes["size"].labels[0].text == label


def test_a_byte_order_mark_does_not_move_the_caret(write_spec):
    with pytest.raises(SpecError, match=r"films\.rex:1:19: unknown type"):
        compile_spec(write_spec("base attribute a: txet\r\n".encode("utf-8-sig")))


def test_a_binary_file_is_named_as_such(write_spec):
    with pytest.raises(UsageError, match=r"films\.rex is not a text file"):
        compile_spec(write_spec(b"\x89PNG\r\n\x1a\n" + bytes(range(256))))


def test_a_huge_file_is_refused_with_the_limit(write_spec):
    with pytest.raises(UsageError, match="larger than the limit of 2 MB"):
        compile_spec(write_spec(b"#" * (MAX_SPEC_BYTES + 1)))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UsageError, match=r"cannot read .*gone\.rex: No such file"):
        compile_spec(tmp_path / "gone.rex")
