"""`rexdsl extract`."""

import gzip
from pathlib import Path
from typing import Annotated

import typer


def extract(inputs: list[str], domain: Annotated[str | None, typer.Option("--domain", "-d")] = None) -> None:
    """Extract records from pages."""
    import rexdsl

    extractor = rexdsl.load(domain) if domain else rexdsl.load()
    for source in inputs:
        data = Path(source).read_bytes()
        for record in extractor.extract(gzip.decompress(data) if source.endswith(".gz") else data, source=source):
            print(record.model_dump_json(exclude_none=True))
