"""What each weight earns: python benchmarks/ablation.py CORPUS_FOLDER [WEIGHT...]

Sets each weight of the resolver to zero in turn, and counts the sites that gain or lose errors.
"""

import gc
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

import corpus

from rexdsl.catalog import load_ruleset
from rexdsl.engine.detectors import Detectors
from rexdsl.engine.extract import extract
from rexdsl.engine.weights import KIND_WEIGHTS, WEIGHTS
from rexdsl.page.parse import parse
from rexdsl.page.view import Page


@cache
def detectors(domain: str) -> Detectors:
    return Detectors(load_ruleset(domain))


def main(folder: Path, names: list[str]) -> None:
    score = corpus.scorer(folder)

    def run(labels: dict[str, Any], page: Page) -> tuple[int, set[str]]:
        """The page's errors, and the weights that took part."""
        tally, trace = score["Tally"](), extract(detectors(labels["domain"]), page)
        score["score_page"](tally, labels, [record.to_dict() for record in trace.records], False)
        live = [it for entity in (trace.own, *trace.items) for it in entity.candidates if it.veto is None]
        return len(tally.errors), {name for it in live for name in (it.via, *it.evidence)}

    pages = [(labels, Page(parse(data))) for labels, data in corpus.pages(folder)]
    gc.freeze()
    baseline = [run(*page) for page in pages]
    for table in (WEIGHTS, KIND_WEIGHTS):
        for name in [name for name, weight in table.items() if weight and name in (names or table)]:
            weight, table[name] = table[name], 0
            added: Counter[str] = Counter()
            for (labels, page), (errors, used) in zip(pages, baseline, strict=True):
                if name in used or table is KIND_WEIGHTS:
                    added[labels["site"]] += run(labels, page)[0] - errors
            table[name] = weight
            print(f"{name:32}{weight:5.1f}  helps {len(+added):2} sites, hurts {len(-added):2}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
