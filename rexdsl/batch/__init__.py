"""Whole crawls: pages in from files, archives and the web; records out, in input order."""

from rexdsl.batch.inputs import InputList
from rexdsl.batch.options import Options
from rexdsl.batch.runs import extract, run
from rexdsl.batch.summary import Summary

__all__ = ["InputList", "Options", "Summary", "extract", "run"]
