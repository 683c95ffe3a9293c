"""Reading labels from YAML and JSON Lines, and writing them as YAML."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import orjson
import yaml
from pydantic import ValidationError

from rexdsl.authoring.labels import Item, Label
from rexdsl.errors import UsageError
from rexdsl.language.files import read_text
from rexdsl.language.ruleset import Ruleset

YAML_SUFFIXES = (".yaml", ".yml")
PAGE_SUFFIXES = (".html", ".htm", ".html.gz", ".htm.gz")
LINE_WIDTH = 200


@dataclass
class LabelledPage:
    label: Label
    page: Path
    file: Path  # that holds the label
    line: int | None = None

    @property
    def origin(self) -> str:
        return f"{self.file}:{self.line}" if self.line else str(self.file)

    def typed_for(self, ruleset: Ruleset) -> Label:
        label = self.label.model_copy(deep=True)
        try:
            label.settle_types(ruleset)
        except ValueError as error:
            raise UsageError(f"{self.origin}: {error}") from error
        return label


class _TextLoader(yaml.SafeLoader):
    """Leaves every scalar but null as text, and refuses a key that comes twice."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        first: [(tag, regex) for tag, regex in resolvers if tag.endswith(":null")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys = [key.value for key, _ in node.value]
        for at, (key, _) in enumerate(node.value):
            if key.value in keys[:at]:
                raise yaml.MarkedYAMLError(problem=f"{key.value!r} is given twice", problem_mark=key.start_mark)
        return super().construct_mapping(node, deep)


def read_labels(path: Path) -> list[LabelledPage]:
    """The labels of a YAML file, a JSON Lines file, or every YAML file under a folder."""
    if path.is_dir():
        files = sorted(file for file in path.rglob("*") if is_yaml(file))
        found = [labelled for file in files for labelled in read_labels(file)]
    elif is_yaml(path):
        found = [_labelled(data, path, None) for data in _yaml_entries(path)]
    else:
        found = [_labelled(data, path, line) for line, data in _json_entries(path)]
    if not found:
        raise UsageError(f"{path} holds no label")
    return found


def is_yaml(path: Path) -> bool:
    # macOS leaves a binary ._NAME beside each file that it copies.
    return path.suffix.lower() in YAML_SUFFIXES and not path.name.startswith(".")


def _yaml_entries(path: Path) -> list[Any]:
    try:
        documents = list(yaml.load_all(read_text(path), _TextLoader))
    except yaml.MarkedYAMLError as error:
        line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UsageError(f"{path}{line}: not valid YAML: {error.problem}") from error
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise UsageError(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from error
    return [entry for it in documents if it is not None for entry in (it if isinstance(it, list) else [it])]


def _json_objects(path: Path) -> Iterator[tuple[int, Any]]:
    """The objects of JSON Lines with their line, or those of one JSON array with their position."""
    text = read_text(path)
    is_array = text.lstrip().startswith("[")
    for number, line in enumerate([text] if is_array else text.split("\n"), 1):
        try:
            if line.strip():
                yield from enumerate(orjson.loads(line), 1) if is_array else [(number, orjson.loads(line))]
        except orjson.JSONDecodeError as error:
            fix = "labels are JSON Lines, with one object a line, or .yaml files"
            raise UsageError(f"{path}:{number + error.lineno - 1}: not valid JSON: {error.msg}; {fix}") from error


def _json_entries(path: Path) -> list[tuple[int, Any]]:
    """What `rexdsl extract` writes is taken too, so the lines of one list's items are joined."""
    lists: dict[str, dict[str, Any]] = {}
    entries = []
    for number, data in _json_objects(path):
        if isinstance(data, dict) and isinstance(data.get("source"), str):
            data.setdefault("page", data["source"])
        if isinstance(data, dict) and data.get("kind") == "item":
            if (page := str(data.get("page"))) not in lists:
                lists[page] = {key: data.get(key) for key in ("page", "domain", "site")} | {"items": []}
                entries.append((number, lists[page]))
            lists[page]["items"].append(data)
        else:
            entries.append((number, data))
    return entries


def _labelled(data: Any, file: Path, line: int | None) -> LabelledPage:
    origin = f"{file}:{line}" if line else str(file)
    if not isinstance(data, dict):
        raise UsageError(f"{origin}: a label is a mapping with keys such as kind and fields")
    try:
        label = Label.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(map(str, fault["loc"][:4]))
        cause = fault["msg"].removeprefix("Value error, ")
        raise UsageError(": ".join(filter(None, [origin, key, cause]))) from error
    if label.page:
        name = label.page.replace("\\", "/")
        places = [file.parent / name, Path(name)]
    elif line is None:
        places = [file.with_name(file.stem + suffix) for suffix in PAGE_SUFFIXES]
    else:
        raise UsageError(f"{origin}: the label does not name its page; add a `page` key with the file's path")
    page = next((place for place in places if _is_file(place)), None)
    if page is None:
        raise UsageError(f"{origin}: its page {places[0]} does not exist")
    return LabelledPage(label, page, file, line)


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name too long to be a file's
        return False


class _Inline(list[object]):
    """A list that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_plain(self, data: Any) -> yaml.Node:
        if isinstance(data, dict):
            is_one_value = "value" in data and not isinstance(data, _Block)
            return self.represent_mapping("tag:yaml.org,2002:map", data.items(), flow_style=is_one_value)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=isinstance(data, _Inline))


class _Block(dict[str, object]):
    """A mapping that is written a key a line, even if a key is named `value`."""


for _kind in (dict, list, _Inline, _Block):
    _Dumper.add_representer(_kind, _Dumper.represent_plain)


def to_yaml(label: Label) -> str:
    """A label in the samples' form."""

    def entity(item: Item) -> dict[str, object]:
        plain = {name: it and it.plain() for name, it in (item.fields or {}).items()}
        fields = _Block({name: _Inline(it) if isinstance(it, list) else it for name, it in plain.items()})
        return _without_none({"url": item.url, "fields": None if item.fields is None else fields})

    data = {
        **label.model_dump(include={"kind", "domain", "site", "page"}),
        **entity(label),
        "pairs": None if label.pairs is None else [_Inline(pair) for pair in label.pairs],
        "items": None if label.items is None else [entity(item) for item in label.items],
    }
    return yaml.dump(_without_none(data), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=LINE_WIDTH)


def _without_none(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value is not None}
