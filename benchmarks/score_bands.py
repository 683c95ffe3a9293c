"""Precision of field values by their `score`: python benchmarks/score_bands.py CORPUS_FOLDER"""

import sys
from bisect import bisect_right
from collections import Counter
from functools import cache
from pathlib import Path

import corpus

import rexdsl

EDGES = [0.0, 0.8, 0.9, 0.95]


def main(folder: Path) -> None:
    score, load = corpus.scorer(folder), cache(rexdsl.load)
    given: Counter[int] = Counter()
    right: Counter[int] = Counter()
    for page, data in corpus.pages(folder):
        records = [record.to_dict() for record in load(page["domain"]).extract(data)]
        judged = [(page.get("fields", {}), record) for record in records if record["kind"] == "detail"]
        for item in page.get("items", []):
            judged += [(item, record) for record in records if score["same_link"](item["href"], record.get("url"))][:1]
        for labels, record in judged:
            for name, field in record["fields"].items():
                if name in labels and (labels[name] is not None or record["kind"] == "detail" or name == "price"):
                    band = bisect_right(EDGES, field["score"]) - 1
                    given[band] += 1
                    right[band] += labels[name] is not None and score["agrees"](name, field, labels)
    for band, edge in enumerate(EDGES):
        print(f"score from {edge:.2f}: {given[band]:5} values, precision {right[band] / max(given[band], 1):.3f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
