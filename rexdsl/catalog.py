"""Finding a domain by name or path, and keeping its compiled ruleset fresh."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

import orjson
from pydantic import ValidationError

from rexdsl.errors import UsageError
from rexdsl.language import files
from rexdsl.language.ruleset import FORMAT, Ruleset


def local_specs() -> dict[str, Path]:
    """The domains under ./domains, by name."""
    return {name: path for name, path in files.specs_in(files.LOCAL).items() if name != files.COMMON}


def all_specs() -> dict[str, Path]:
    """Every domain that a name can mean; one under ./domains hides the shipped one of its name."""
    shipped = {name: path for name, path in files.specs_in(files.SHIPPED).items() if name != files.COMMON}
    return shipped | local_specs()


def default_specs() -> dict[str, Path]:
    """What a command works on when it is given no spec."""
    return local_specs() or all_specs()


def find(domain: str | os.PathLike[str]) -> Path:
    """The spec or compiled ruleset that a name or path means."""
    path, specs = Path(domain), all_specs()
    if str(domain) in specs:
        return specs[str(domain)]
    if path.is_dir() and (inner := path / f"{path.resolve().name}.rex").is_file():
        return inner.resolve()
    if path.is_file():
        return path.resolve()
    if path.suffix:
        raise UsageError(f"no such file: {domain}")
    from rexdsl.language.diagnostics import suggest

    raise UsageError(f"no domain named {str(domain)!r}; {suggest(str(domain), specs)}")


def load_ruleset(domain: str | os.PathLike[str]) -> Ruleset:
    """The current ruleset of a domain. A stale one is never used: its spec is compiled again."""
    path = find(domain)
    if path.suffix == ".json":
        ruleset = read_ruleset(path)
        has_spec = bool(ruleset.sources) and Path(ruleset.sources[0].path).is_file()
        if not has_spec or _is_fresh(ruleset):
            return ruleset
        path = Path(ruleset.sources[0].path)
    with suppress(UsageError):
        if _is_fresh(ruleset := read_ruleset(_cache_path(path))):
            return ruleset
    return compile_ruleset(path)


def compile_ruleset(spec: Path) -> Ruleset:
    """Compile a spec and run its examples, whatever the cache holds."""
    from rexdsl.build import build

    ruleset = build(spec)
    with suppress(OSError):  # without a cache, start-up is only slower
        write_ruleset(ruleset, _cache_path(spec))
    return ruleset


def read_ruleset(path: Path) -> Ruleset:
    try:
        data = orjson.loads(path.read_bytes())
        if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > FORMAT:
            raise UsageError(f"{path} has format {data['format']}, which needs a newer rexdsl")
        return Ruleset.model_validate(data)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from error
    except (orjson.JSONDecodeError, ValidationError) as error:
        raise UsageError(f"{path} is not a ruleset written by `rexdsl compile`; compile its spec again") from error


def write_ruleset(ruleset: Ruleset, path: Path) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_text(ruleset.model_dump_json(), encoding="utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _is_fresh(ruleset: Ruleset) -> bool:
    return all(
        Path(source.path).is_file() and files.digest(Path(source.path)) == source.digest for source in ruleset.sources
    )


def _cache_path(spec: Path) -> Path:
    """One entry for each spec, state of the compiler, and set of neighbours that an import could mean."""
    compiler = [path.stat().st_mtime_ns for path in [files.GRAMMAR, *sorted(Path(files.__file__).parent.glob("*.py"))]]
    folders = [spec.parent, *([spec.parent.parent] if spec.parent.name == spec.stem else [])]
    neighbours = [list(files.specs_in(folder)) for folder in folders]
    key = hashlib.sha256(repr((spec, files.SHIPPED, compiler, neighbours)).encode()).hexdigest()[:16]
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "rexdsl" / f"{spec.stem}-{key}.json"
