"""Finding the groups of siblings that repeat."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from rexdsl.engine.lists.cards import Card, assign_links
from rexdsl.engine.lists.flat import flat_cards
from rexdsl.engine.lists.matchers import MATCHERS, kind_of
from rexdsl.engine.reading import Reading
from rexdsl.page.walk import Node

MAX_KINDS_OF_SIBLING = 8  # keeps clustering linear
MIN_REGULAR_GAPS = 0.7
MAX_LONE_CARD = 30  # runs
MAX_PART = 120  # runs; anything larger is a part of the layout, and not worth comparing
MIN_LINK_TEXT = 12
SAME_CLASS = 0.65  # under one class, cards may differ more: those below the fold often lack their picture
MAX_UNPROVED_SIZE = 3  # siblings a card, when one gap is all there is to judge by


class GroupFinder:
    def __init__(self, reading: Reading) -> None:
        self.page, self.settings = reading.page, reading.settings
        self._similarity = MATCHERS[self.settings.cards_match](self.page)

    def _is_alike(self, a: Node, b: Node) -> bool:
        if a.tag != b.tag:
            return False
        least = self.settings.cards_similarity
        if self.settings.cards_match == "shape":
            if a.end - a.start > MAX_PART or b.end - b.start > MAX_PART:
                return False
            if a.names and a.names == b.names:
                least *= SAME_CLASS
        return self._similarity(a, b) >= least

    def all_groups(self) -> list[list[Card]]:
        """Every list of the page, menus included."""
        parents = (node for node in self.page.nodes if node.end - node.start > 1)
        return self._linked(group for parent in parents for group in self._under(parent, None, []))

    def groups_with(self, fact_runs: Collection[int], price_runs: list[int]) -> list[list[Card]]:
        """The lists whose cards hold these runs; those that a grid splits into rows or sections are joined."""
        holders: set[Node] = set()
        forks: set[Node] = set()  # the nodes under which the paths to two of the runs meet
        for run in fact_runs:
            node = self.page.owners[run]
            while node not in holders and node.parent:
                holders.add(node)
                node = node.parent
            forks.add(node)
        linked = (
            it
            for it in sorted(forks - {self.page.nodes[0]}, key=lambda node: node.index)
            if len(self.page.within("a", it.index, it.last)) > 1 or len(self.page.within("img", it.index, it.last)) > 1
        )
        groups: list[list[Card]] = []
        flat = []
        for parent in linked:
            if cards := flat_cards(self.page, parent, fact_runs):
                flat.append(cards)
            groups += self._under(parent, holders, price_runs)
        return self._linked([*self._joined(groups, holders), *flat])

    def lone_cards(self, price_runs: list[int], groups: list[list[Card]]) -> list[list[Card]]:
        """Cards that nothing repeats: a price with a picture and a text that both link to one page."""
        page = self.page
        found: dict[Node, list[Card]] = {}
        covered = {
            run
            for group in groups
            if len(group) > 2
            for card in group
            for run in card.runs
            if len(card.runs) <= MAX_LONE_CARD
        }
        for run in price_runs:
            for node in page.owners[run].lineage() if run not in covered and run < page.body_end else ():
                if node.end - node.start > MAX_LONE_CARD or node in found:
                    break
                links = page.within("a", node.index, node.last)
                pictured = {page.targets[link] for link in links if page.within("img", link.index, link.last)}
                if named := [
                    it for it in links if page.targets[it] in pictured - {None} and page.length_of(it) >= MIN_LINK_TEXT
                ]:
                    # A seller's logo and name, side by side, are no card for the price that stands near them.
                    twins = [it for it in links if page.targets[it] == page.targets[named[0]]]
                    if next(it for it in twins[0].lineage() if it.last >= twins[-1].last).holds(run):
                        found[node] = [Card(node, node, node, page.targets[named[0]])]
                    break
        return list(found.values())

    def _linked(self, groups: Iterable[list[Card]]) -> list[list[Card]]:
        found = list(groups)
        for group in found:
            assign_links(self.page, group)
        return found

    def _under(self, parent: Node, holders: set[Node] | None, price_runs: list[int]) -> Iterator[list[Card]]:
        page = self.page
        children = [it for it in page.children(parent) if it.end > it.start or page.within("img", it.index, it.last)]
        clusters: list[list[int]] = []
        # Siblings with facts found the clusters; the others can only join one.
        for at in sorted(range(len(children)), key=lambda at: holders is not None and children[at] not in holders):
            child = children[at]
            for cluster in clusters:
                first, last = children[cluster[0]], children[cluster[-1]]
                if self._is_alike(first, child) or (last is not first and self._is_alike(last, child)):
                    cluster.append(at)
                    break
            else:
                if len(clusters) < MAX_KINDS_OF_SIBLING and (holders is None or child in holders):
                    clusters.append([at])
        for cluster in clusters:
            if len(cluster) > 1:
                yield self._as_cards(children, sorted(cluster))
                # The rows of a plain table all look alike, yet only every few rows may hold a price.
                priced = sorted(
                    at
                    for at in cluster
                    if bisect_left(price_runs, children[at].start) < bisect_left(price_runs, children[at].end)
                )
                if 1 < len(priced) <= len(cluster) / 2 + 1 and len(priced) < len(cluster):
                    cards = self._as_cards(children, priced)
                    if cards[0].first is not cards[0].final:
                        yield cards

    def _as_cards(self, children: list[Node], positions: list[int]) -> list[Card]:
        """Where the repeats stand at a regular distance, the siblings between them are parts of the cards."""
        size, count = Counter(b - a for a, b in pairwise(positions)).most_common(1)[0]
        limit = (
            self.settings.cards_max_siblings if count > 1 else min(self.settings.cards_max_siblings, MAX_UNPROVED_SIZE)
        )
        if not 1 < size <= limit or count < MIN_REGULAR_GAPS * (len(positions) - 1):
            return [Card(children[at], children[at], children[at]) for at in positions]

        def windows(lead: int) -> list[Card]:
            starts = [max(at - lead, floor + 1) for floor, at in zip([-1, *positions], positions, strict=False)]
            ends = [
                min(at - lead + size, limit) for at, limit in zip(positions, [*starts[1:], len(children)], strict=True)
            ]
            return [
                Card(children[a], children[max(b - 1, at)], children[at])
                for a, b, at in zip(starts, ends, positions, strict=True)
            ]

        def tidiness(lead: int) -> tuple[int, ...]:
            cards = windows(lead)
            links = sum(len({self.page.targets[link] for link in card.within(self.page, "a")}) for card in cards)
            is_whole = positions[0] >= lead and self._is_alike(cards[0].first, cards[1].first)
            return is_whole, positions[-1] - lead + size <= len(children), -links, lead

        return windows(max(range(size), key=tidiness))

    def _joined(self, groups: list[list[Card]], holders: set[Node]) -> Iterator[list[Card]]:
        def setting(node: Node) -> tuple[int, str, str]:
            return node.depth, node.tag, node.parent.tag if node.parent else ""

        joined: dict[tuple[int, str, str], list[list[Card]]] = {}
        for group in groups:
            others = joined.setdefault(setting(group[0].core), [])
            twin = next(
                (it for it in others[:MAX_KINDS_OF_SIBLING] if self._is_same_grid(it[0].core, group[0].core)), None
            )
            if twin is None:
                others.append(group)
            else:
                twin += group
        # A last row may hold a single card, which no sibling repeats.
        taken = {card.core for group in groups for card in group}
        depths = {depth for depth, _, _ in joined}
        for node in [it for it in holders - taken if it.depth in depths]:
            for group in joined.get(setting(node), ())[:MAX_KINDS_OF_SIBLING] if node.end - node.start > 1 else ():
                if group[0].first is group[0].final and self._is_same_grid(group[0].core, node):
                    group.append(Card(node, node, node))
                    break
        return (sorted(group, key=lambda card: card.first.index) for others in joined.values() for group in others)

    def _is_same_grid(self, a: Node, b: Node) -> bool:
        if a.parent is b.parent or not self._is_alike(a, b):
            return False
        differences = 0
        while a.parent and b.parent and a.parent is not b.parent:
            a, b = a.parent, b.parent
            if a.tag != b.tag:
                return False
            differences += kind_of(a) != kind_of(b)
        return differences < 2
