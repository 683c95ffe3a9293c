"""Starting a domain: a spec that works, a sample and its record."""

import re
from pathlib import Path

from rexdsl.authoring.rendering import render
from rexdsl.errors import UsageError
from rexdsl.language import files

_NAME = re.compile(r"[^\W\d]\w{0,63}")


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        raise UsageError(f"{name!r} cannot name a domain; use letters, digits and _, as in job_adverts")
    if name in {path.stem for path in (files.SHIPPED / files.COMMON).glob("*.rex")}:
        raise UsageError(f"{name!r} names rules that all domains share; choose another name")


def new_domain(name: str, parent: Path = files.LOCAL) -> list[Path]:
    """Write the files and give their paths. Nothing that exists is touched."""
    check_name(name)
    folder = parent / name
    paths = [folder / f"{name}.rex", folder / "samples" / "first.html", folder / "samples" / "first.yaml"]
    if taken := next((path for path in [*paths, parent / f"{name}.rex"] if path.exists()), None):
        raise UsageError(f"{taken} exists already; choose another name, or remove it")
    try:
        (folder / "samples").mkdir(parents=True, exist_ok=True)
        for path in paths:
            path.write_text(render(f"new{path.suffix}", name=name), encoding="utf-8")
    except OSError as error:
        raise UsageError(f"cannot write {error.filename}: {error.strerror}") from error
    return paths
