import pytest

HOME = "<h1>Casa clara no centro</h1><p>R$ 410.000</p>"


def rows(template, *pairs):
    return "".join(template.format(*pair) for pair in pairs)


FACTS = [("Quartos", "3"), ("Banheiros", "2"), ("Vista", "Mar"), ("Pé-direito", "3 m")]
LAYOUTS = {
    "table": f"<table>{rows('<tr><td>{}</td><td>{}</td></tr>', *FACTS)}</table>",
    "table with header cells": f"<table>{rows('<tr><th>{}</th><td>{}</td></tr>', *FACTS)}</table>",
    "header row": f"<table><tr>{rows('<th>{0}</th>', *FACTS)}</tr><tr>{rows('<td>{1}</td>', *FACTS)}</tr></table>",
    "definition list": f"<dl>{rows('<dt>{}</dt><dd>{}</dd>', *FACTS)}</dl>",
    "one node each": f"<ul>{rows('<li>{}: {}</li>', *FACTS)}</ul>",
    "flat children": f"<div>{rows('<b>{}:</b> {}<br>', *FACTS)}</div>",
    "one run": f"<div><p>{rows('{}: {} | ', *FACTS)}</p></div>",
    "value first": f"<div>{rows('<div><strong>{1}</strong><small>{0}</small></div>', *FACTS)}</div>",
    "colon in a node of its own": f"<ul>{rows('<li><span>{}</span><i>:</i><span>{}</span></li>', *FACTS)}</ul>",
    "two columns": "<div>"
    + "".join(f"<ul>{rows('<li><b>{}:</b> {}</li>', *half)}</ul>" for half in (FACTS[:2], FACTS[2:]))
    + "</div>",
}


@pytest.fixture
def pairs(records):
    def extract(body):
        [record] = records("realestate", HOME + body, lang="pt", kind="detail")
        return [(pair.name, pair.value) for pair in record.pairs]

    return extract


@pytest.mark.parametrize("layout", LAYOUTS)
def test_unknown_names_are_learned_from_where_known_ones_stand(pairs, layout):
    assert pairs(LAYOUTS[layout]) == FACTS


def test_mixed_phrases_give_their_names_without_joining_words(pairs):
    found = pairs("<ul><li>4 dormitórios sendo 2 suítes</li><li>Com piscina</li><li>95 m² de área útil</li></ul>")
    assert found == [("dormitórios", "4"), ("suítes", "2"), ("área útil", "95 m²")]


def test_one_base_attribute_anchors_a_region(pairs):
    assert pairs("<dl><dt>Vagas</dt><dd>1</dd><dt>Sol</dt><dd>Manhã</dd></dl>") == [("Vagas", "1"), ("Sol", "Manhã")]


def test_variants_of_one_attribute_make_a_region(pairs):
    found = pairs("<div><p>Área privativa: 70 m²</p><p>Área total: 88 m²</p></div>")
    assert found == [("Área privativa", "70 m²"), ("Área total", "88 m²")]


def test_a_value_that_is_also_a_label_stays_a_value(pairs):
    found = pairs("<div><b>Tipo:</b> Condomínio<br><b>Dorms.:</b> 2<br><b>Vagas:</b> 1</div>")
    assert found == [("Tipo", "Condomínio"), ("Dorms.", "2"), ("Vagas", "1")]


def test_a_list_of_features_gives_no_pairs(pairs):
    assert pairs("<ul><li>Garagem</li><li>Piscina</li><li>Quarto de hóspedes</li><li>Varanda</li></ul>") == []


def test_lines_of_the_description_are_not_pairs_beside_a_real_region(pairs):
    prose = "Uma casa ampla e arejada, perto de tudo o que importa. " * 4
    found = pairs(
        f"<ul><li>Quartos: 3</li><li>Vagas: 1</li></ul><div><p>{prose}<br>Banheiros: 2<br>Obs: ligue</p></div>"
    )
    assert found == [("Quartos", "3"), ("Vagas", "1")]


def test_buttons_and_notes_do_not_trail_a_value(pairs):
    body = "<dl><dt>Quartos</dt><dd>3</dd><dt>Condomínio</dt><dd>R$ 500 <button>Simular</button></dd></dl>"
    assert pairs(body) == [("Quartos", "3"), ("Condomínio", "R$ 500")]


def test_a_tooltip_names_a_number_that_has_only_a_unit(pairs):
    found = pairs('<ul><li title="Área">64 m²</li><li>2 quartos</li><li>1 vaga</li></ul>')
    assert found == [("Área", "64 m²"), ("quartos", "2"), ("vaga", "1")]


def test_a_specification_split_into_titled_tables_is_read_whole(records):
    tables = (
        "<table><caption>General</caption>"
        "<tr><th>Brand</th><td>Orla</td></tr><tr><th>Weight</th><td>2 kg</td></tr></table>"
        "<table><caption>Power</caption>"
        "<tr><th>Voltage</th><td>230 V</td></tr><tr><th>Plug</th><td>Type F</td></tr></table>"
    )
    [record] = records("products", f"<h1>Orla desk lamp</h1><p>€39.00</p><div>{tables}</div>")
    assert [pair.name for pair in record.pairs] == ["Brand", "Weight", "Voltage", "Plug"]


def test_a_bracket_around_two_pairs_belongs_to_neither(records):
    facts = "<ul><li>Bedrooms: 3</li><li>Bathrooms: 2</li><li>(Ref: A17 | Plan: B2)</li></ul>"
    [record] = records("realestate", f"<h1>Flat for sale</h1>{facts}")
    assert [(it.name, it.value) for it in record.pairs][2:] == [("Ref", "A17"), ("Plan", "B2")]
