"""Records to bytes, in each output format."""

import csv
import io
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, BinaryIO, Literal

import orjson

from rexdsl.batch.columns import columns_of
from rexdsl.batch.escapes import spreadsheet_text
from rexdsl.batch.extras import require_extra
from rexdsl.batch.results import Result
from rexdsl.errors import UsageError
from rexdsl.language.ruleset import Ruleset

Format = Literal["jsonl", "csv", "parquet"]
Writer = Callable[[Iterable[Result], BinaryIO, Sequence[Ruleset]], None]
_SUFFIXES: dict[str, Format] = {".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv", ".parquet": "parquet"}


def format_of(path: Path) -> Format:
    if path.suffix.lower() not in _SUFFIXES:
        raise UsageError(
            f"cannot tell the format of {path}: end its name in .jsonl, .csv or .parquet, or give --format"
        )
    return _SUFFIXES[path.suffix.lower()]


def writer_for(format: Format) -> Writer:
    if format == "parquet":
        require_extra("pyarrow", "parquet", "Parquet output")
        from rexdsl.batch.parquet import write_parquet

        return write_parquet
    if format not in ("jsonl", "csv"):
        raise UsageError(f"the format is 'jsonl', 'csv' or 'parquet', not {format!r}")
    return write_csv if format == "csv" else write_jsonl


def write_jsonl(results: Iterable[Result], file: BinaryIO, _rulesets: Sequence[Ruleset]) -> None:
    for result in results:
        file.write(result.lines)
        file.flush()


def write_csv(results: Iterable[Result], file: BinaryIO, rulesets: Sequence[Ruleset]) -> None:
    columns = columns_of(rulesets)
    file.write(_csv_rows([[column.name for column in columns]]))
    for result in results:
        file.write(_csv_rows([_cell(column.of(record)) for column in columns] for record in result.records))
        file.flush()


def _csv_rows(rows: Iterable[list[Any]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def _cell(value: Any) -> Any:
    if isinstance(value, list | bool):
        value = orjson.dumps(value).decode()
    return spreadsheet_text(value) if isinstance(value, str) else value
