"""The pages in a folder, without what browsers and rexdsl itself save beside them."""

import glob
import os
from collections.abc import Iterator
from pathlib import Path

from rexdsl.batch.pages import PageInput

PARTIAL_SUFFIX = ".partial"  # of the folder that holds an unfinished run
LINES_SUFFIXES = (".jsonl", ".ndjson", ".jl")
# Crawlers save pages under any name, so the files to leave out are listed, not those to take.
_ASSET_SUFFIXES = tuple(
    f".{suffix}"
    for group in (
        "apng avif bmp gif ico jpeg jpg png svg tif tiff webp",
        "css download eot js map mjs otf ttf wasm webmanifest woff woff2",
        "avi m4a mov mp3 mp4 ogg wav webm",
        "cdx cdxj csv db ini json log md parquet pdf py rex rss toml tsv txt xlsx xml yaml yml",
    )
    for suffix in group.split()
)
# What browsers add to a page's name, in their various translations, to name the folder of its assets.
_ASSET_FOLDER_SUFFIXES = (
    *("_files", ".files", "_file", "-filer", "-Dateien", "_fichiers", "_archivos", "_arquivos", "_ficheiros"),
    *("_bestanden", "_pliki", "_soubory", "_elemei", "_dosyalar", "_tiedostot", "_fitxers", "_datoteke"),
)


def is_asset(name: str) -> bool:
    """Whether a file's name or an address says that it is no page.

    >>> is_asset("site.CSS?v=2"), is_asset("show.php?picture=a.png")
    (True, False)
    """
    return name.partition("?")[0].lower().removesuffix(".gz").endswith(_ASSET_SUFFIXES)


def walk(folder: str, ancestors: frozenset[Path] = frozenset()) -> Iterator[PageInput]:
    """The files of a folder and its subfolders, by name."""
    if (real := Path(folder).resolve()) in ancestors:  # a link that leads back up
        return
    try:
        names = os.listdir(folder)  # noqa: PTH208  a Path for each of a million names would weigh too much
    except OSError as error:
        yield PageInput(folder, error=f"cannot read the folder: {error.strerror}")
        return
    names.sort()
    for name in names:
        path = os.path.join(folder, name)  # noqa: PTH118  keeps the folder's name as it was given
        if name.startswith("."):
            continue
        if Path(path).is_dir():
            if not _is_side_folder(Path(path)):
                yield from walk(path, ancestors | {real})
        elif not is_asset(name) and not _is_output(path):
            yield PageInput(path, path=path)


def match(pattern: str) -> Iterator[PageInput]:
    """The files that a glob matches, by name; `**` spans folders."""
    is_deep = "**" in pattern
    for path in sorted(glob.iglob(pattern, recursive=True)):  # noqa: PTH207  Path.glob takes no absolute pattern
        if any(map(_is_side_folder, (Path(path), *Path(path).parents))):
            continue
        if Path(path).is_dir():
            if not is_deep:  # else the pattern reaches the folder's files by itself
                yield from walk(path)
        elif not (pattern.endswith("*") and is_asset(path)) and not _is_output(path):
            yield PageInput(path, path=path)


def _is_side_folder(folder: Path) -> bool:
    """Whether it holds the assets of the saved page beside it, or an unfinished run."""
    if folder.name.endswith(PARTIAL_SUFFIX):
        return folder.is_dir()
    stems = (folder.name.removesuffix(suffix) for suffix in _ASSET_FOLDER_SUFFIXES if folder.name.endswith(suffix))
    return any(
        (folder.parent / f"{stem}{suffix}").is_file() for stem in stems for suffix in (".html", ".htm", ".xhtml")
    )


def _is_output(path: str) -> bool:
    """Whether it holds records, or is the still empty file that they are being piped to."""
    if not path.lower().endswith(LINES_SUFFIXES):
        return False
    try:
        with Path(path).open("rb") as file:
            head = file.readline(1 << 16)
    except OSError:
        return False  # reading it will report the cause
    return not head or (head.startswith(b'{"source":') and b'"kind":' in head and b'"html":' not in head)
