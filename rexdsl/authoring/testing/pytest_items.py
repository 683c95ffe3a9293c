"""A spec as a pytest file, and each of its checks as a test."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from rexdsl.authoring.testing.suite import EXAMPLES, FAILURES, Check, Suite
from rexdsl.batch.escapes import printable
from rexdsl.errors import RexError


class SpecFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        seed, examples = self.config.getoption("rex_seed"), self.config.getoption("rex_examples")
        try:
            suite = Suite(self.path, seed=seed, examples=examples or EXAMPLES, failures=self.config.rootpath / FAILURES)
        except RexError as error:
            raise self.CollectError(printable(str(error))) from error
        for check in suite.checks():
            yield CheckItem.from_parent(self, name=check.name.replace(" ", "-"), suite=suite, check=check)


class CheckItem(pytest.Item):
    def __init__(self, *, suite: Suite, check: Check, **node: Any) -> None:
        super().__init__(**node)
        self._suite, self._check = suite, check

    def runtest(self) -> None:
        if self._suite.slow_patterns and self._check.name != "patterns":
            pytest.skip("a pattern of the spec backtracks catastrophically")
        if failures := self._suite.run(self._check):
            raise RexError("\n".join(map(str, failures)))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, RexError):
            return printable(str(excinfo.value))
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self._suite.name}: {self._check.name}"
