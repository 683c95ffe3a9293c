"""Makes pytest collect `.rex` files. Every run of pytest loads this, so it imports nothing until it meets one."""

import re
from pathlib import Path

import pytest

_DOMAIN = re.compile(r"(?:^|;)\s*(?:base\s+attribute|extends)\s", re.MULTILINE)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("rexdsl")
    group.addoption("--rex-seed", type=int, default=0, help="seed of the pages generated from .rex files")
    group.addoption("--rex-examples", type=int, help="generated pages for each property of a .rex file")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix != ".rex":
        return None
    from rexdsl.language.files import read_text

    # A file with no base attribute is a part for others to import, or is in another language that uses the suffix.
    if not parent.session.isinitpath(file_path) and not _DOMAIN.search(read_text(file_path)):
        return None
    from rexdsl.authoring.testing.pytest_items import SpecFile

    return SpecFile.from_parent(parent, path=file_path)
