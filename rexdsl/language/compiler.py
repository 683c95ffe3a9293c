"""A spec file, with all that it imports, to a Ruleset."""

from pathlib import Path

from lark import Token

from rexdsl.errors import UsageError
from rexdsl.language import attributes, checks, files, statements, syntax
from rexdsl.language.diagnostics import Diagnostic, SpecError, SpecText, suggest
from rexdsl.language.locales import add_locale_data
from rexdsl.language.reader import Branch, TokenReader, unquote
from rexdsl.language.ruleset import Phrase, Place, Ruleset, Source
from rexdsl.values.text import words

_VOCABULARY = {"skip_section", "skip_class", "fact_section", "words", "number", "scale", "currency", "period"}


def compile_spec(path: Path) -> Ruleset:
    """The ruleset of a spec. Raises SpecError with every fault found; examples are not run here."""
    return _Compiler().compile(path.resolve())


def diagnose(ruleset: Ruleset, place: Place, cause: str, fix: str) -> Diagnostic:
    """A diagnostic for a rule of a compiled spec."""
    path = Path(ruleset.sources[place.source].path)
    return _spec_text(path).fault(place.line, place.column, cause, fix)


def _spec_text(path: Path) -> SpecText:
    if path.is_file() and path.stat().st_size > files.MAX_SPEC_BYTES:
        raise UsageError(f"{path} is larger than the limit of {files.MAX_SPEC_BYTES // 1_000_000} MB for a spec")
    shown = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    return SpecText(str(shown), files.read_text(path))


class _Compiler:
    def __init__(self) -> None:
        self.ruleset = Ruleset(name="")
        self.faults: list[Diagnostic] = []
        self.parsed: dict[Path, tuple[TokenReader, list[Branch]]] = {}
        self.with_vocabulary: set[Path] = set()
        self.languages = {"en"}

    def compile(self, path: Path) -> Ruleset:
        ruleset = self.ruleset
        reader, body = self._parse(path)
        has_syntax_faults = bool(self.faults)
        # Every spec gets the common vocabulary; attributes and units come only on request.
        self._build(files.SHIPPED / files.COMMON / f"{files.COMMON}.rex", self._scratch(), [])
        self._build(path, ruleset, [])
        headers = [statement for statement in body if statement.data == "domain"]
        for extra in headers[1:]:
            reader.fault(extra, "a spec has one `domain` line", "remove this one, or move it to a file of its own")
        ruleset.name = str(headers[0].children[0]) if headers else path.stem
        ruleset.description = unquote(headers[0].children[1]) if headers and headers[0].children[1] else ""
        if not has_syntax_faults:  # lines left out would give false alarms
            start = reader.place(headers[0]) if headers else Place(0, 1, 1)
            self.faults += [diagnose(ruleset, *fault) for fault in checks.check(ruleset, start)]
        if self.faults:
            raise SpecError(self.faults)
        self._add_defaults()
        return ruleset

    def _scratch(self) -> Ruleset:
        """A ruleset for an imported spec, which shares only the sources and vocabulary."""
        return Ruleset.model_construct(name="", sources=self.ruleset.sources, vocabulary=self.ruleset.vocabulary)

    def _parse(self, path: Path) -> tuple[TokenReader, list[Branch]]:
        if path not in self.parsed:
            spec = _spec_text(path)
            tree, faults = syntax.parse(spec)
            self.faults += faults
            reader = TokenReader(spec, len(self.ruleset.sources), self.faults)
            self.ruleset.sources.append(Source(path=str(path), digest=files.digest(path)))
            self.parsed[path] = (
                reader,
                [child for child in tree.children if not isinstance(child, Token)] if tree else [],
            )
            for phrases in tree.find_data("phrases") if tree else ():
                self.languages.update(str(code) for code in phrases.children[::2] if code)
        return self.parsed[path]

    def _build(self, path: Path, target: Ruleset, importers: list[Path]) -> None:
        reader, body = self._parse(path)
        is_first_visit = path not in self.with_vocabulary
        self.with_vocabulary.add(path)
        # Imports, then units, then the rest, so that the order of statements does not matter.
        for statement in sorted(body, key=lambda it: {"extends": 0, "use": 1, "units": 2}.get(it.data, 3)):
            if statement.data in ("use", "extends"):
                self._import(reader, statement, target, [*importers, path])
            elif statement.data == "attribute":
                attributes.declare(reader, target, statement)
            elif statement.data != "domain" and (is_first_visit or statement.data not in _VOCABULARY):
                statements.apply(reader, target, statement)

    def _import(self, reader: TokenReader, statement: Branch, target: Ruleset, importers: list[Path]) -> None:
        token = statement.children[0].children[0]
        name = unquote(token)
        path = files.find_import(name, importers[-1]) if "\0" not in name and len(name) < 200 else None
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
            for wanted in statement.children[1].children if statement.children[1] else offered:
                if wanted in imported.units:
                    target.units.setdefault(str(wanted), imported.units[wanted])
                elif wanted in imported.attributes:
                    target.attributes.setdefault(str(wanted), imported.attributes[wanted])
                else:
                    reader.fault(wanted, f"{name} has nothing named {str(wanted)!r}", suggest(wanted, offered))

    def _add_defaults(self) -> None:
        for attribute in self.ruleset.attributes.values():
            own_name = [Phrase(" ".join(words(attribute.name)) or attribute.name, None, attribute.place)]
            attribute.hints = attribute.hints or list(own_name)
            attribute.markup = attribute.markup or list(own_name)
            if not (attribute.labels or attribute.weak_labels or attribute.prefer):
                attribute.labels = list(own_name)
        add_locale_data(self.ruleset.vocabulary, self.languages)
