"""Which site a saved page is from."""

from pathlib import Path

from rexdsl.batch.pages import host_of


def site_of(url: str | None, source: str) -> str:
    """The host of its address; failing that, the folder that it was saved in."""
    host = host_of(url) if url else None
    return host.removeprefix("www.") if host else Path(source).absolute().parent.name
