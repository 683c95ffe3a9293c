"""A labelled corpus and its scorer: a folder with `score.py` and `corpus/gold.jsonl`."""

import gzip
import json
import runpy
from collections.abc import Iterator
from pathlib import Path
from typing import Any


def scorer(folder: Path) -> dict[str, Any]:
    """The names that the corpus's own scoring script defines."""
    return runpy.run_path(str(folder / "score.py"))


def pages(folder: Path) -> Iterator[tuple[dict[str, Any], bytes]]:
    """Each page's labels and bytes."""
    for line in (folder / "corpus/gold.jsonl").read_text(encoding="utf-8").splitlines():
        labels = json.loads(line)
        data = (folder / "corpus" / labels["page"]).read_bytes()
        yield labels, gzip.decompress(data) if labels["page"].endswith(".gz") else data
