"""The pages under samples/ beside a spec, each with the record that it must give."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import unified_diff
from pathlib import Path

from hypothesis import strategies as st

from rexdsl.authoring.label_files import PAGE_SUFFIXES, YAML_SUFFIXES, is_yaml, read_labels, to_yaml
from rexdsl.authoring.labels import Label
from rexdsl.authoring.saved import trace_file
from rexdsl.authoring.testing.edits import Edit, edited, label_texts, possible_edits
from rexdsl.authoring.testing.failures import Failure, blame
from rexdsl.authoring.testing.search import Search
from rexdsl.authoring.verdicts import Judge, Verdict
from rexdsl.domain import Domain
from rexdsl.errors import UsageError
from rexdsl.language.files import read_text, shown_path

FOLDER = "samples"
MAX_EDITS = 3


@dataclass(frozen=True)
class Sample:
    name: str
    page: Path
    record: Path  # which may not exist yet

    def label(self, domain: Domain) -> Label | None:
        if not self.record.is_file():
            return None
        first, *others = read_labels(self.record)
        if others:
            raise UsageError(f"{self.record}: a sample has one record, and this file has {len(others) + 1}")
        return first.typed_for(domain.ruleset)

    def check(self, domain: Domain) -> Iterator[Failure]:
        label = self.label(domain)
        if label is None:
            fix = "write it, or let `rexdsl test --update` write it and check what it says"
            yield Failure("Unlabelled", str(self.page), f"this page has no {self.record.name}", fix)
            return
        trace = trace_file(domain, self.page, url=label.url)
        # A record that leaves out its fields or items says that there are none.
        whole = label.model_copy(update={"fields": label.fields or {}, "items": label.items or []})
        for verdict in Judge().faults(whole, trace.records):
            yield replace(blame(trace, verdict), page=self.page)

    def check_edits(self, domain: Domain, search: Search) -> Iterator[Failure]:
        """Harmless edits of the page, alone and together, must leave its fields as they are."""
        label = self.label(domain)
        url = label.url if label else None
        trace = trace_file(domain, self.page, url=url)
        root, names = trace.reading.page.root, label_texts(trace)
        wanted = Label.of(domain.extract(edited(root, [], names), url=url))
        wanted.pairs, wanted.url = None, url

        def faults(edits: Sequence[Edit]) -> list[Verdict]:
            found = Judge().faults(wanted, domain.extract(edited(root, edits, names), url=url))
            return [it for it in found if str(it.wanted).lower() != str(it.got).lower() or it.measure != "fields"]

        choices = possible_edits(root)
        mixes = st.lists(st.sampled_from(choices), min_size=2, max_size=MAX_EDITS, unique=True)
        edits = next(([it] for it in choices if faults([it])), None) or search.failing(self.name, mixes, faults)
        if edits:
            html = edited(root, edits, names)
            failure = blame(domain.trace(html, url=url), faults(edits)[0])
            message = f"{failure.message}, with {' and '.join(map(str, edits))}"
            yield replace(failure, message=message, html=html, label=wanted)

    def update(self, domain: Domain) -> str:
        """Make the record say what the page gives now. Returns the difference; a record that holds is left as it is."""
        old = self.label(domain)
        if old and not any(self.check(domain)):
            return ""
        new = Label.of(trace_file(domain, self.page, url=old.url if old else None).records)
        if old:
            new.url, new.domain, new.site, new.page = old.url, old.domain, old.site, old.page
            new.pairs = None if old.pairs is None and old.kind == "detail" else new.pairs
        before, after = read_text(self.record) if old else "", to_yaml(new)
        try:
            self.record.write_text(after, encoding="utf-8")
        except OSError as error:
            raise UsageError(f"cannot write {self.record}: {error.strerror}") from error
        name = str(self.record)
        return "\n".join(unified_diff(before.splitlines(), after.splitlines(), name, name, n=1, lineterm=""))


def find_samples(spec: Path, domain: str) -> list[Sample]:
    """Every page and record in the folder. Where specs share one, a record's `domain` says whose it is."""
    folder = Path(shown_path(spec.parent / FOLDER))
    files = sorted(it for it in folder.glob("*") if it.is_file() and not it.name.startswith("."))
    labelled = [read_labels(file)[0] for file in files if is_yaml(file)]
    samples = [Sample(it.file.stem, it.page, it.file) for it in labelled if it.label.domain in (None, domain)]
    for file in files:
        suffix = next((it for it in PAGE_SUFFIXES if file.name.lower().endswith(it)), None)
        if suffix and not any(file.samefile(it.page) for it in labelled):
            name = file.name[: -len(suffix)]
            samples.append(Sample(name, file, file.with_name(name + YAML_SUFFIXES[0])))
    return sorted(samples, key=lambda sample: sample.name)
