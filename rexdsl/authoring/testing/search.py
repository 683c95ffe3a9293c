"""Looking for the smallest input that breaks a property."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from hypothesis import HealthCheck, Phase, Verbosity, find, settings
from hypothesis import strategies as st
from hypothesis.errors import NoSuchExample

T = TypeVar("T")


@dataclass(frozen=True)
class Search:
    seed: int
    examples: int

    def failing(
        self, name: str, inputs: st.SearchStrategy[T], fails: Callable[[T], object], *, shrink: bool = True
    ) -> T | None:
        """An input that fails, if any does. Each name explores other inputs."""
        limits = settings(
            max_examples=self.examples,
            database=None,
            derandomize=False,
            deadline=None,
            verbosity=Verbosity.quiet,
            phases=[Phase.generate, Phase.shrink] if shrink else [Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        try:
            return find(inputs, lambda it: bool(fails(it)), settings=limits, random=Random(f"{self.seed} {name}"))
        except NoSuchExample:
            return None
