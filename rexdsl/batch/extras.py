"""Features whose libraries are installed on request."""

from importlib.util import find_spec

from rexdsl.errors import UsageError


def require_extra(module: str, extra: str, feature: str) -> None:
    if find_spec(module) is None:
        raise UsageError(f"{feature} needs {module}: install rexdsl-extract with its [{extra}] extra")
