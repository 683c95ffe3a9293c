"""Reading regions node by node, and growing them over the blocks of facts that belong with them."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from rexdsl.engine.evidence import BESIDE, NEAR
from rexdsl.engine.pairs.names import lookalikes
from rexdsl.engine.pairs.phrases import COLON
from rexdsl.engine.pairs.regions import Anchor, find_regions, first_class, is_terse
from rexdsl.engine.pairs.rows import Rows
from rexdsl.engine.pairs.statement import Statement
from rexdsl.engine.reading import Reading
from rexdsl.engine.zones import Zones, section_under
from rexdsl.page import styling
from rexdsl.page.walk import Node

MIN_STATEMENTS = 2
MIN_OWN_BLOCK = 6  # runs; a block this large is a region by itself, however far its anchor's partner is
MAX_NESTING = 3
MAX_SIBLINGS_COMPARED = 30
MAX_PHRASE = 32  # characters of a run that is a fact with neither label nor colon
MAX_REPEATED_NAMES = 0.3  # a table that names the same things again and again is about several entities


@dataclass(slots=True)
class Block:
    root: Node
    models: list[Statement]  # those that anchor it
    statements: list[Statement]


class BlockReader:
    def __init__(self, rows: Rows, zones: Zones, headline: Node | None) -> None:
        self.rows, self.reading, self.page = rows, rows.reading, rows.page
        self.zones, self.headline = zones, headline
        self._headline_runs = range(headline.start, headline.end) if headline else range(0)

    def read(self, anchors: list[Anchor], labelled: list[Statement]) -> list[Block]:
        """The blocks around the anchors. Only failing those, what is written by hand or has no base attribute."""
        usable = [it for it in labelled if self._is_usable(it.name_run) and not it.is_bare]
        anchor_runs = {anchor.run for anchor in anchors}
        based = [it for it in usable if it.name_run in anchor_runs]
        grows = self.reading.settings.region_grow == "on"
        blocks = self._leading(self._around([it for it in based if not it.is_in_prose], anchors), anchors)
        blocks += self._titled() if grows else []
        if not blocks and grows:
            others = [it for it in usable if not it.is_in_prose and (it.is_marked or not it.is_inline)]
            blocks = self._around(others, [])
        return blocks or self._around([it for it in based if it.is_in_prose], anchors)

    def _is_usable(self, run: int) -> bool:
        return run < self.page.body_end and self.zones.of_run[run] is None and run not in self._headline_runs

    def _around(self, models: list[Statement], anchors: list[Anchor]) -> list[Block]:
        model_runs = {model.name_run for model in models}
        shared = set(find_regions(self.reading, [anchor for anchor in anchors if anchor.run in model_runs]))
        grows = self.reading.settings.region_grow == "on"
        by_root: dict[Node, list[Statement]] = {}
        grown: dict[Node, Node] = {}
        for model in models:
            lineage = islice(self.page.owners[model.name_run].lineage(), self.reading.settings.region_max_distance + 1)
            root = next((node for node in lineage if node in shared), None)
            if (
                grows
                and (lone := self._around_lone(model))
                and (root is None or lone.end - lone.start >= MIN_OWN_BLOCK)
            ):
                root = lone if root is None or lone.depth > root.depth else root
            if grows and not (root and root.holds(model.value_run)):
                root = model.row  # a table under its header row, or one run with several statements
            if grows and root:
                root = grown[root] = grown.get(root) or self._with_twins(root)
            if root:
                by_root.setdefault(root, []).append(model)
        blocks = (self._block(root, range(root.start, root.end), own) for root, own in _flattened(by_root).items())
        return [block for block in blocks if _is_table_of_facts(self.reading, block)]

    def _around_lone(self, model: Statement) -> Node | None:
        """For an anchor with no partner, the node that holds it and its neighbours."""
        runs = model.name_run, model.value_run, self.page.run_at(model.value.end - 1)
        root = next((node for node in model.row.lineage() if node.end - node.start > max(runs) - min(runs) + 1), None)
        return root if root and root.tag != "body" and is_terse(self.reading, root) else None

    def _with_twins(self, root: Node) -> Node:
        """A region with its other columns or rows: the siblings that are built like it."""
        page, top = self.page, root
        has_heading = root.tag in ("table", "tbody", "dl")  # long specifications are split into titled tables
        while top.parent and top.parent.end == root.end and top.parent.start >= root.start - has_heading:
            top = top.parent
        if top.parent is None or top.parent.tag == "body":
            return root

        def build(node: Node) -> tuple[object, ...]:
            first = page.owners[node.start]
            return node.tag, first_class(node), first.tag, first.depth

        has_twin = any(
            it is not top and it.end > it.start and build(it) == build(top)
            for it in islice(page.children(top.parent), MAX_SIBLINGS_COMPARED)
        )
        return top.parent if has_twin and is_terse(self.reading, top.parent) else root

    def _leading(self, blocks: list[Block], anchors: list[Anchor]) -> list[Block]:
        """The blocks that lead with the entity's facts. One that only repeats one of them is about something else."""
        named: dict[int, set[str]] = {}
        for anchor in anchors:
            named.setdefault(anchor.run, set()).add(anchor.attribute)
        stated = [(block, set().union(*(named.get(model.name_run, ()) for model in block.models))) for block in blocks]
        kept = []
        seen: set[str] = set()
        for block, attributes in sorted(stated, key=lambda it: -len(it[1])):
            is_beside = self.headline is not None and 0 <= block.root.start - self.headline.end <= BESIDE
            is_far = (
                self.headline is not None
                and self.zones.steps[block.root.start] - self.zones.steps[self.headline.end] > 2 * NEAR
            )
            if len(attributes) > 1 or is_beside or not (attributes <= seen or (seen and is_far)):
                kept.append(block)
                seen |= attributes
        return kept

    def _titled(self) -> list[Block]:
        """The blocks under a heading that the spec lists as a `fact section`."""
        headings = (run for run, _, _ in self.reading.by_role.get("facts", ()))
        sections = [
            runs for run in dict.fromkeys(headings) if (runs := section_under(self.reading, run, self.headline))
        ]
        blocks = (self._block(self.page.holder(runs.start, runs.stop), runs[1:], []) for runs in sections)
        return [block for block in blocks if _is_table_of_facts(self.reading, block)]

    def _block(self, root: Node, span: range, models: list[Statement]) -> Block:
        reading, page = self.reading, self.page
        runs = [run for run in span if self._is_usable(run)]
        alike = lookalikes(reading, (model.name_run for model in models), [root])
        learned = (
            self._learn([model for model in models if not model.is_inline], alike) if models else self._guess(runs)
        )
        speaking = [run for run in runs if run in learned or self._may_be_name(run)]
        usable = set(runs)
        model_names = {model.name for model in models}
        containers = {self._container(model) for model in models}
        is_prose = not models or any(model.is_in_prose for model in models)
        found, reached = [], 0
        for statement in sorted(self.rows.statements(speaking, learned), key=_precedence):
            run = statement.name_run
            if statement.start < reached or not {run, statement.value_run} <= usable or statement.is_one_of_rows:
                continue
            is_neighbour = self._container(statement) in containers
            if statement.name in model_names:
                is_wanted = True
            elif (
                reading.flags[run] & styling.UNSEEN
                or self._is_action(statement.value_run)
                or (statement.is_in_prose and not is_prose)
            ):
                is_wanted = False
            elif statement.is_marked:
                is_wanted = not models or run in alike or is_neighbour
            elif statement.is_inline:
                is_wanted = (
                    reading.settings.names_inline == "on"
                    and not statement.is_bare
                    and is_neighbour
                    and len(page.runs[run]) <= MAX_PHRASE
                )
            else:
                is_wanted = run in learned or (is_neighbour and statement.value_run in reading.amounts)
            if is_wanted:
                found.append(statement)
                reached = statement.end
        return Block(root, models, found)

    def _is_action(self, run: int) -> bool:
        """Whether a run is a button, or a link that acts as one."""
        owner = self.page.owners[run]
        if owner.flags & styling.LINK:
            return not any(self.page.targets[node] for node in owner.lineage() if node.tag == "a")
        return bool(owner.flags & styling.CONTROL)

    def _may_be_name(self, run: int) -> bool:
        reading = self.reading
        if run in reading.labels or run in reading.amounts or COLON.search(self.page.runs[run]):
            return True
        near = islice(self.page.owners[run].lineage(), 3) if reading.flags[run] & styling.TERM else ()
        return any(node.tag in ("dt", "th") for node in near)

    def _container(self, statement: Statement) -> Node | None:
        """The lowest node that holds more than a statement."""
        first, last = self.page.run_at(statement.start), self.page.run_at(statement.end - 1)
        node: Node | None = statement.row
        while node and node.start >= first and node.end <= last + 1:
            node = node.parent
        return node

    def _learn(self, models: list[Statement], alike: Iterable[int]) -> set[int]:
        names = {model.name_run for model in models}
        places = set(map(self._place, names))
        return {run for run in alike if run in names or self._place(run) in places} if places else set()

    def _place(self, run: int) -> tuple[object, ...]:
        """Where a run stands in its row, which tells names from values that have the same path."""
        row, node = self.rows.row_of(run), self.page.owners[run]
        if row.tag == "tr":
            cells = [it for it in self.page.children(row) if it.end > it.start]
            return "column", sum(cell.end <= run for cell in cells) % 2
        side = "first" if run == row.start else "last" if run == row.end - 1 else "inside"
        is_flat = (
            row.end - row.start > 4
            and sum(at in self.reading.labels for at in range(row.start, min(row.end, row.start + 20))) > 1
        )
        return (first_class(node), node.tag, row.tag) if is_flat else (side, row.tag, node.tag)

    def _guess(self, runs: list[int]) -> set[int]:
        """With no known label to learn from: the first halves of rows of two, if the halves are not of one kind."""
        page = self.page
        firsts = [
            run
            for run in runs
            if (row := self.rows.row_of(run)).start == run
            and row.tag not in ("ul", "ol")
            and (row.end - run == 2 or row.tag == "tr")
        ]
        firsts = [run for run in firsts if run + 1 < page.body_end]
        differ = sum(
            (page.owners[run].tag, page.owners[run].names) != (page.owners[run + 1].tag, page.owners[run + 1].names)
            or run + 1 in self.reading.amounts
            for run in firsts
        )
        return set(firsts) if 4 * differ >= len(firsts) else set()


def _flattened(by_root: dict[Node, list[Statement]]) -> dict[Node, list[Statement]]:
    """Regions nested deeper than real pages nest them join the one around them, so no run is read without end."""
    kept: dict[Node, list[Statement]] = {}
    around: list[Node] = []
    for root in sorted(by_root, key=lambda node: node.index):
        around = [node for node in around if root.index < node.last]
        if len(around) < MAX_NESTING:
            around.append(root)
        kept.setdefault(around[-1], []).extend(by_root[root])
    return kept


def _precedence(statement: Statement) -> tuple[int, bool, bool]:
    return statement.start, statement.is_inline, not statement.is_marked


def _is_table_of_facts(reading: Reading, block: Block) -> bool:
    names = [reading.page.folded[slice(*statement.name)] for statement in block.statements]
    return len(set(names)) >= MIN_STATEMENTS and len(set(names)) >= (1 - MAX_REPEATED_NAMES) * len(names)
