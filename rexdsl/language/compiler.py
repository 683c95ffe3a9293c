"""A spec file, with all that it imports, to a Ruleset."""

from pathlib import Path
from typing import Any

from lark import Token

from rexdsl.language import attributes, checks, files, statements, syntax
from rexdsl.language.diagnostics import Diagnostic, SpecError, SpecText, suggest
from rexdsl.language.locales import add_locale_data
from rexdsl.language.reader import Branch, TokenReader, unquote
from rexdsl.language.ruleset import Place, Ruleset, Source

_VOCABULARY = {"skip_section", "skip_class", "fact_section", "words", "number", "scale", "currency", "period"}


def compile_spec(path: Path) -> Ruleset:
    """The ruleset of a spec. Raises SpecError with every fault found; examples are not run here."""
    return _Compiler().compile(path.resolve())


def diagnose(ruleset: Ruleset, place: Place, cause: str, fix: str) -> Diagnostic:
    """A diagnostic for a rule of a compiled spec."""
    path = Path(ruleset.sources[place.source].path)
    return _spec_text(path).fault(place.line, place.column, cause, fix)


def _spec_text(path: Path) -> SpecText:
    return SpecText(files.shown_path(path), files.read_text(path))


class _Compiler:
    def __init__(self) -> None:
        self.ruleset = Ruleset(name="")
        self.faults: list[Diagnostic] = []
        self.parsed: dict[Path, tuple[TokenReader, list[Branch]]] = {}
        self.with_vocabulary: set[Path] = set()
        self.included: list[tuple[Path, Ruleset]] = []
        self.common = self._scratch()

    def compile(self, path: Path) -> Ruleset:
        ruleset = self.ruleset
        reader, body = self._parse(path)
        has_syntax_faults = bool(self.faults)
        # Every spec gets the common vocabulary; attributes and units come only on request.
        self._build(files.SHIPPED / files.COMMON / f"{files.COMMON}.rex", self.common, [])
        self._build(path, ruleset, [])
        headers = [statement for statement in body if statement.data == "domain"]
        for extra in headers[1:]:
            reader.fault(extra, "a spec has one `domain` line", "remove this one, or move it to a file of its own")
        ruleset.name = str(headers[0].children[0]) if headers else path.stem
        ruleset.description = unquote(headers[0].children[1]) if headers and headers[0].children[1] else ""
        readers = [reader for reader, _ in self.parsed.values()]
        if not has_syntax_faults:  # lines left out would give false alarms
            start = reader.place(headers[0]) if headers else Place(0, 1, 1)
            has_gaps = any(reader.has_gaps for reader in readers)
            self.faults += [diagnose(ruleset, *fault) for fault in checks.check(ruleset, start, has_gaps=has_gaps)]
        if self.faults:
            raise SpecError(self.faults)
        add_locale_data(ruleset.vocabulary, {code for reader in readers for code in reader.languages})
        return ruleset

    def _scratch(self) -> Ruleset:
        """A ruleset for an imported spec, which shares only the sources and vocabulary."""
        return Ruleset.model_construct(name="", sources=self.ruleset.sources, vocabulary=self.ruleset.vocabulary)

    def _parse(self, path: Path) -> tuple[TokenReader, list[Branch]]:
        if path not in self.parsed:
            # The digest comes first: an edit made meanwhile then counts as a change.
            self.ruleset.sources.append(Source(path=str(path), digest=files.digest(path)))
            reader = TokenReader(_spec_text(path), len(self.parsed), self.faults)
            tree, faults = syntax.parse(reader.spec)
            self.faults += faults
            reader.has_gaps = bool(faults)
            self.parsed[path] = reader, [it for it in tree.children if not isinstance(it, Token)] if tree else []
        return self.parsed[path]

    def _build(self, path: Path, target: Ruleset, importers: list[Path]) -> None:
        if any(path == done and target is into for done, into in self.included):  # two parents may share a third
            return
        self.included.append((path, target))
        reader, body = self._parse(path)
        is_first_visit = path not in self.with_vocabulary
        self.with_vocabulary.add(path)
        # Imports, then units, then the rest, so that the order of statements does not matter.
        for statement in sorted(body, key=lambda it: {"extends": 0, "use": 1, "units": 2}.get(it.data, 3)):
            if statement.data in ("use", "extends"):
                self._import(reader, statement, target, [*importers, path])
            elif statement.data == "attribute":
                attributes.declare(reader, target, statement, self.common)
            elif statement.data != "domain" and (is_first_visit or statement.data not in _VOCABULARY):
                statements.apply(reader, target, statement)

    def _import(self, reader: TokenReader, statement: Branch, target: Ruleset, importers: list[Path]) -> None:
        token = statement.children[0].children[0]
        name = unquote(token)
        path = files.find_import(name, importers[-1]) if "\0" not in name and len(name) < 200 else None
        reader.has_gaps |= path is None or path in importers
        if path is None:
            known = {*files.specs_in(importers[-1].parent), *files.specs_in(files.SHIPPED)} - {importers[-1].stem}
            reader.fault(token, f"no spec named {name!r}", suggest(name, known))
        elif path in importers:
            cycle = " -> ".join(step.stem for step in [*importers[importers.index(path) :], path])
            reader.fault(token, f"import cycle: {cycle}", "move what they share into a third spec")
        elif statement.data == "extends":
            self._build(path, target, importers)
        else:
            self._build(path, imported := self._scratch(), importers)
            offered = [*imported.units, *imported.attributes]
            names: list[Any] = statement.children[1].children if statement.children[1] else offered
            for wanted in names:
                if wanted in imported.units:
                    target.units.setdefault(str(wanted), imported.units[wanted])
                if wanted in imported.attributes:
                    target.attributes.setdefault(str(wanted), imported.attributes[wanted])
                if wanted not in offered:
                    reader.has_gaps = True
                    reader.fault(wanted, f"{name} has nothing named {str(wanted)!r}", suggest(wanted, offered))
