"""A run from its inputs to its output."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import BinaryIO

from rexdsl.batch.inputs import Input, InputList, Inputs
from rexdsl.batch.options import Options
from rexdsl.batch.pages import PageInput
from rexdsl.batch.pipeline import at_address, results_of
from rexdsl.batch.reader import Reader
from rexdsl.batch.results import BatchRecord, Result
from rexdsl.batch.summary import Summary
from rexdsl.batch.writers import Format, Writer, format_of, write_jsonl, writer_for
from rexdsl.domain import Extractor
from rexdsl.errors import RexError, UsageError

Given = Input | Iterable[Input]
FileName = str | os.PathLike[str]
Show = Callable[[Result], None]
Progress = Callable[[int, int | None], None]
_DEFAULTS = Options()


class OutputError(RexError):
    """The output cannot be written."""


def extract(extractor: Extractor, inputs: Given, options: Options = _DEFAULTS) -> Generator[BatchRecord, None, None]:
    """The records of every page, in input order."""
    pages = at_address(Inputs(_many(inputs)), options.url)
    with closing(results_of(Reader(extractor, options), pages)) as results:
        for result in results:
            yield from map(BatchRecord.model_validate, result.records)


def run(
    extractor: Extractor,
    inputs: Given,
    output: FileName | BinaryIO | Show,
    options: Options = _DEFAULTS,
    *,
    format: Format | None = None,
    resume: bool = False,
    report: FileName | None = None,
    compare: FileName | None = None,
    progress: Progress | None = None,
) -> Summary:
    """Write the records of every page to a file or a binary stream, or hand each page's result to a function.

    `progress` is called after each page with the number done and, if known, the number in all.
    """
    path = Path(output) if isinstance(output, str | os.PathLike) else None
    report_path = Path(report) if report else None
    targets = [target for target in (path, report_path) if target]
    _check_targets(targets)
    writer = writer_for(format or (format_of(path) if path and not _is_device(path) else "jsonl"))
    if resume and (path is None or _is_device(path)):
        raise UsageError("only a run that writes to a file can be resumed; give -o FILE")
    if compare or report:
        from rexdsl.batch import reports
    earlier = reports.read_report(Path(compare)) if compare else None
    if path and compare and path.exists() and path.samefile(compare):
        raise UsageError(f"{path} is the report to compare with and would be overwritten; choose another name")

    sources = Inputs(_many(inputs), targets)
    for spec in (source.path for ruleset in extractor.rulesets for source in ruleset.sources):
        sources.protect(spec)
    summary, total = Summary(counts_hosts=bool(report or compare)), sources.survey() if targets or progress else None
    job = _Run(Reader(extractor, options), writer, summary, progress, total)
    pages = at_address(sources, options.url)
    if isinstance(output, str | os.PathLike):
        job.write_file(pages, Path(output), resume)
    elif callable(output):
        job.show(pages, output)
    else:
        with _writing("the output"):
            job.write_stream(pages, output)

    if earlier is not None:
        summary.falls = reports.find_falls(earlier, summary.hosts)
    if report_path and not summary.kept_output:
        with _writing(report_path):
            reports.write_report(summary, report_path)
    return summary


class _Run:
    def __init__(
        self, reader: Reader, writer: Writer, summary: Summary, progress: Progress | None, total: int | None
    ) -> None:
        self.summary = summary
        self._reader, self._writer, self._progress, self._total = reader, writer, progress, total

    def show(self, pages: Iterator[PageInput], show: Show) -> None:
        with closing(results_of(self._reader, pages)) as results:
            for result in self._counted(results):
                show(result)

    def write_stream(self, pages: Iterator[PageInput], file: BinaryIO) -> None:
        with closing(results_of(self._reader, pages)) as results:
            self._writer(self._counted(results), file, self._reader.extractor.rulesets)
        file.flush()

    def write_file(self, pages: Iterator[PageInput], path: Path, resume: bool) -> None:
        from rexdsl.batch.checkpoint import Checkpoint, page_key

        if _is_device(path):
            with _writing(path), path.open("wb") as file:
                return self.write_stream(pages, file)
        keys: deque[int] = deque()  # of the pages under way

        def noted(page: PageInput) -> PageInput:
            keys.append(page_key(page))
            return page

        checkpoint = Checkpoint(path.resolve(), self._reader.fingerprint())
        with _writing(path, "; the pages done so far are kept, and --resume goes on from them"), checkpoint:
            if resume:
                self.summary.resumed = sum(1 for _ in self._counted(checkpoint.resume(pages)))
            else:
                checkpoint.restart()
            with closing(results_of(self._reader, map(noted, pages))) as results:
                for result in self._counted(results):
                    checkpoint.add(keys.popleft(), result)
            if self.summary.failed == self.summary.pages and path.exists():
                self.summary.kept_output = True
                checkpoint.discard()
            elif self._writer is write_jsonl:
                checkpoint.publish(checkpoint.records_path)
            else:
                with checkpoint.draft_path.open("wb") as draft:
                    self._writer(checkpoint.results(), draft, self._reader.extractor.rulesets)
                checkpoint.publish(checkpoint.draft_path)
        return None

    def _counted(self, results: Iterable[Result]) -> Iterator[Result]:
        for result in results:
            self.summary.add(result)
            if self._progress:
                self._progress(self.summary.pages, self._total)
            yield result


def _many(inputs: Given) -> Iterable[Input]:
    return [inputs] if isinstance(inputs, str | os.PathLike | InputList | PageInput) else inputs


def _is_device(path: Path) -> bool:
    """A pipe or a device is written to, never replaced."""
    return path.exists() and not path.is_file()


def _check_targets(targets: list[Path]) -> None:
    """Fail now, not after hours of work."""
    for target in targets:
        with _writing(target):
            if target.is_dir():
                raise UsageError(f"cannot write {target}: it is a folder")
            if not target.parent.is_dir():
                raise UsageError(f"cannot write {target}: there is no folder {target.parent}")
            if not os.access(target if target.exists() else target.parent, os.W_OK):
                raise UsageError(f"cannot write {target}: permission denied")
    if len({target.resolve() for target in targets}) < len(targets):
        raise UsageError("the output and the report need different names")


@contextmanager
def _writing(target: Path | str, advice: str = "") -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise OutputError(f"cannot write {target}: {error.strerror or error}{advice}") from error
