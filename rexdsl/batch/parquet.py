"""Parquet, with a schema that the specs fix."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq

from rexdsl.batch.columns import Column, columns_of
from rexdsl.batch.results import RecordData, Result
from rexdsl.language.ruleset import Ruleset

GROUP_ROWS = 2000  # held in memory at a time
_TYPES = {"text": pa.string(), "integer": pa.int64(), "number": pa.float64(), "boolean": pa.bool_()}


def write_parquet(results: Iterable[Result], file: BinaryIO, rulesets: Sequence[Ruleset]) -> None:
    columns = columns_of(rulesets)
    schema = pa.schema((it.name, pa.list_(_TYPES[it.type]) if it.is_list else _TYPES[it.type]) for it in columns)
    rows = (_row(record, columns) for result in results for record in result.records)
    with pq.ParquetWriter(file, schema, compression="zstd") as writer:
        while group := list(islice(rows, GROUP_ROWS)):
            writer.write_table(pa.Table.from_pylist(group, schema))


def _row(record: RecordData, columns: list[Column]) -> dict[str, Any]:
    row: dict[str, Any] = {}
    for column in columns:
        if (value := column.of(record)) is None:
            continue
        values = value if column.is_list else [value]
        if column.type == "integer" and not all(isinstance(it, int) and it.bit_length() < 64 for it in values):
            row["note"] = "; ".join(filter(None, (row.get("note"), f"{column.name} does not fit its column: {value}")))
        elif column.type == "number":  # Arrow refuses a whole number that a float would round
            row[column.name] = list(map(float, values)) if column.is_list else float(value)
        else:
            row[column.name] = value
    return row
