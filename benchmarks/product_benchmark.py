"""Score rexdsl on a checkout of scrapinghub/product-extraction-benchmark: python benchmarks/product_benchmark.py FOLDER

Reads the pages `dataset/html/ID.html.gz`, and `dataset/ground-truth.json`, which gives each ID its address and the
values that count as right. It fetches nothing.
"""

import argparse
import gzip
import json
from collections import Counter
from pathlib import Path
from typing import Any

import rexdsl

FIELDS = ("price", "sku", "availability")
UNSTATED = {"availability": "InStock"}  # the benchmark takes silence for this


def accepted(labels: dict[str, Any], field: str) -> list[Any]:
    """The right values of a field, whose key may be a path such as `offers.price`."""
    stated = next((value for key, value in labels.items() if key.rpartition(".")[2] == field), None)
    values = [value for value in (stated if isinstance(stated, list) else [stated]) if value not in (None, "")]
    return [float(value) for value in values] if field == "price" else [str(value) for value in values]


def score(dataset: Path) -> dict[str, Counter[str]]:
    products = rexdsl.load("products")
    counts: dict[str, Counter[str]] = {field: Counter() for field in FIELDS}
    for name, labels in json.loads((dataset / "ground-truth.json").read_bytes()).items():
        html = gzip.decompress((dataset / "html" / f"{name}.html.gz").read_bytes())
        record = products.extract(html, url=labels.get("url"))[0]
        found = {key: field.value for key, field in record.fields.items()} if record.kind == "detail" else {}
        for field, count in counts.items():
            value, right = (UNSTATED | found).get(field), accepted(labels, field)
            count.update(labelled=bool(right), extracted=value is not None, right=value in right)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    try:
        counts = score(parser.parse_args().folder / "dataset")
    except FileNotFoundError as error:
        parser.error(f"not a checkout of the benchmark: {error.filename} is missing")
    if unlabelled := [field for field, count in counts.items() if not count["labelled"]]:
        parser.error(f"ground-truth.json has no labels for {', '.join(unlabelled)}")
    print(f"{'field':14}{'labelled':>9}{'precision':>11}{'recall':>8}{'F1':>7}")
    for field, count in counts.items():
        right, extracted, labelled = count["right"], count["extracted"], count["labelled"]
        f1 = 2 * right / (extracted + labelled)
        print(f"{field:14}{labelled:9}{right / max(extracted, 1):11.3f}{right / labelled:8.3f}{f1:7.3f}")


if __name__ == "__main__":
    main()
