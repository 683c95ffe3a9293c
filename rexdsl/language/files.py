"""Where the grammar and the specs are, and how a spec file is read."""

import hashlib
import unicodedata
from pathlib import Path

from rexdsl.errors import UsageError

MAX_SPEC_BYTES = 2_000_000
COMMON = "common"
# A spec has too few accents to tell one legacy encoding from another.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "windows-1252")

_PACKAGE = Path(__file__).resolve().parent.parent
# The wheel carries the data inside the package; a checkout has it beside the package.
_DATA = _PACKAGE if (_PACKAGE / "grammar").is_dir() else _PACKAGE.parent
GRAMMAR = _DATA / "grammar" / "rex.lark"
SHIPPED = _DATA / "domains"
LOCAL = Path("domains")


def specs_in(folder: Path) -> dict[str, Path]:
    """The specs of a folder by name: NAME.rex and NAME/NAME.rex."""
    nested = [path for path in folder.glob("*/*.rex") if path.stem == path.parent.name]
    return {path.stem: path.resolve() for path in sorted([*folder.glob("*.rex"), *nested]) if path.is_file()}


def find_import(name: str, importer: Path) -> Path | None:
    """The spec that `use NAME` means: one beside the importer, else a shipped one. No spec imports itself by name."""
    if name.endswith(".rex"):
        path = importer.parent / name
        return path.resolve() if path.is_file() else None
    folders = [importer.parent, *([importer.parent.parent] if importer.parent.name == importer.stem else []), SHIPPED]
    places = (folder / place for folder in folders for place in (f"{name}.rex", f"{name}/{name}.rex"))
    return next((path.resolve() for path in places if path.is_file() and path.resolve() != importer), None)


def shown_path(path: Path) -> str:
    """A path as short as the working folder allows."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def digest(path: Path) -> str:
    return hashlib.sha256(_read_bytes(path)).hexdigest()


def read_text(path: Path) -> str:
    """A text file however it was saved, with composed accents and plain line ends."""
    import chardet

    data = _read_bytes(path)
    encoding = chardet.detect(data, max_bytes=max(len(data), 1), include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise UsageError(f"{shown_path(path)} is not a text file")
    return unicodedata.normalize("NFC", data.decode(encoding, "replace")).replace("\r\n", "\n").replace("\r", "\n")


def _read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_SPEC_BYTES:
            raise UsageError(f"{shown_path(path)} is larger than the limit of {MAX_SPEC_BYTES // 1_000_000} MB")
        return path.read_bytes()
    except OSError as error:
        raise UsageError(f"cannot read {shown_path(path)}: {error.strerror}") from error
