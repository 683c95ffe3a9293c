"""What the user gave, turned into pages."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from rexdsl.batch import folders, streams
from rexdsl.batch.pages import PageInput, is_url, without_login
from rexdsl.errors import UsageError
from rexdsl.language.ruleset import Ruleset

STDIN = "-"


@dataclass(frozen=True)
class InputList:
    """A text file that names an address or a path on each line; `#` starts a comment line."""

    path: str | os.PathLike[str]


Input = str | os.PathLike[str] | InputList | PageInput


def samples_of(rulesets: Sequence[Ruleset]) -> list[PageInput]:
    """The pages in `samples` beside each spec, each to be read by its own domain."""
    pages = []
    for ruleset in rulesets:
        for spec in ruleset.sources[:1]:
            for path in sorted(Path(spec.path).parent.glob("samples/*.html")):
                shown = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
                pages.append(PageInput(str(shown), path=str(path), domain=ruleset.name))
    if not pages:
        raise UsageError("no input was given, and no spec has pages in a `samples` folder beside it")
    return pages


class Inputs:
    """The pages of a run, in order. Every input gives at least one, if only to say what is wrong with it."""

    def __init__(self, given: Iterable[Input], outputs: Sequence[Path] = ()) -> None:
        self._given = given
        self._outputs = {identity: path for path in outputs if (identity := _identity(path))}

    def __iter__(self) -> Iterator[PageInput]:
        for page in self._located():
            if page.path is None:
                yield page
            elif _is_stream(page.path):
                yield from _or_error(_read_stream(page.source, page.path), page.source, "the file holds no web page")
            else:
                yield page._replace(path=str(Path(page.path).absolute()))  # workers have other working folders

    def survey(self) -> int | None:
        """Check the inputs without reading any page. Gives the number of pages, if that shows it."""
        if not isinstance(self._given, Sequence):
            return None
        if any(isinstance(it, InputList) and _is_pipe(os.fspath(it.path)) for it in self._given):
            return None
        total, is_exact = 0, True
        for page in self._located():
            total += 1
            is_exact = is_exact and not (page.path and _is_stream(page.path))
        return total if is_exact else None

    def _located(self) -> Iterator[PageInput]:
        for given in self._given:
            if isinstance(given, InputList):
                self.protect(path := os.fspath(given.path))
                pages = _or_error(_listed(path), path, "the list names no input")
            else:
                pages = iter([given]) if isinstance(given, PageInput) else _locate(os.fspath(given))
            for page in pages:
                if page.path:
                    self.protect(page.path)
                yield page

    def protect(self, path: str) -> None:
        """Refuse to go on if this input is also an output, by whatever name."""
        if self._outputs and (output := self._outputs.get(_identity(path) or (0, 0))):
            raise UsageError(f"{output} is also an input and would be overwritten; choose another name for it")


def _locate(given: str) -> Iterator[PageInput]:
    if is_url(given):
        yield PageInput(without_login(given), url=given)
    elif (status := _status(given)) and stat.S_ISDIR(status.st_mode) and given != STDIN:
        yield from _or_error(folders.walk(given), given, "the folder holds no web page")
    elif status or given == STDIN:
        yield PageInput(given, path=given)
    elif "\0" not in given and any(sign in given for sign in "*?["):
        yield from _or_error(folders.match(given), given, "no file matches this pattern")
    elif "://" in given or given.startswith("www."):
        yield PageInput(without_login(given), error="no such file; an address must start with http:// or https://")
    else:
        yield PageInput(given, path=given)  # reading it will tell why it is not there


def _listed(path: str) -> Iterator[PageInput]:
    try:
        opened = _open(path)
    except OSError as error:
        raise UsageError(f"cannot read the list {path}: {error.strerror}") from error
    with opened as file:
        for line in streams.read_lines(path, streams.Unpacked.of(file)):
            if not isinstance(line.content, str):
                yield line
            elif (given := line.content.strip().strip('"')) and not given.startswith("#"):
                yield from _locate(given)


def _read_stream(source: str, path: str) -> Iterator[PageInput]:
    try:
        with _open(path) as file:
            yield from streams.read_pages(source, file)
    except OSError as error:
        yield PageInput(source, error=f"cannot read the file: {error.strerror}")


def _or_error(pages: Iterator[PageInput], source: str, error: str) -> Iterator[PageInput]:
    yield next(pages, PageInput(source, error=error))
    yield from pages


def _open(path: str) -> AbstractContextManager[BinaryIO]:
    return nullcontext(sys.stdin.buffer) if path == STDIN else Path(path).open("rb")


def _is_stream(path: str) -> bool:
    """Whether it must be read here and now; a worker opens any other file by itself."""
    return streams.holds_many(path) or _is_pipe(path)


def _is_pipe(path: str) -> bool:
    return path == STDIN or bool((status := _status(path)) and not stat.S_ISREG(status.st_mode))


def _identity(path: str | Path) -> tuple[int, int] | None:
    status = _status(path)
    return (status.st_dev, status.st_ino) if status and stat.S_ISREG(status.st_mode) else None


def _status(path: str | Path) -> os.stat_result | None:
    with suppress(OSError, ValueError):
        return os.fstat(sys.stdin.fileno()) if path == STDIN else os.stat(path)  # noqa: PTH116  Path("") is a folder
    return None
