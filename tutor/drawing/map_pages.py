"""The rule map's pages: a game cut into topics, and a long topic into parts, each small enough to read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

import networkx as nx

from tutor.base.errors import UnknownName
from tutor.base.phrases import say
from tutor.base.text import Text
from tutor.rules.rulebook import Rulebook

MOST_BOXES, MOST_LAYERS, MOST_IN_A_LAYER = 22, 8, 11
MOST_TOPICS = 12  # with arrows between them; more are shown as a grid
TOPICS_IN_A_GRID = 42


@dataclass(frozen=True)
class Page:
    id: str  # the topic's, with a number after a slash if it has several parts
    title: Text
    rules: tuple[str, ...]


class Atlas:
    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules
        self._number = {rule.id: index for index, rule in enumerate(rules)}
        self._by_topic: dict[str, list[str]] = {}
        # A bit for each rule that it builds on. As sets, these would grow with the square of the rules.
        self._before = dict.fromkeys(self._number, 0)
        for rule in nx.lexicographical_topological_sort(rules.prerequisites, self._number.get):
            self._by_topic.setdefault(rules[rule].topic, []).append(rule)
            for need in rules[rule].requires:
                self._before[rule] |= self._before[need] | 1 << self._number[need]
        self.pages = {page.id: page for topic in rules.about.topics for page in self._parts(topic.id, topic.title)}
        self.page_of = {rule: page for page in self.pages.values() for rule in page.rules}

    def builds_on(self, rule: str, need: str) -> bool:
        """By any chain of requirements."""
        return bool(self._before[rule] >> self._number[need] & 1)

    def page(self, name: str) -> Page:
        """A topic's id gives its first part."""
        if found := self.pages.get(name.lower()) or self.pages.get(f"{name.lower()}/1"):
            return found
        raise UnknownName(name, self.pages, say("kind.topic"))

    def graph_of(self, page: Page) -> nx.DiGraph[str]:
        """Its rules, with an edge wherever one builds on another, even by way of another topic."""
        graph: nx.DiGraph[str] = nx.DiGraph()
        graph.add_nodes_from(page.rules)
        for rule in page.rules:
            needs = [need for need in page.rules if self.builds_on(rule, need)]
            graph.add_edges_from((need, rule) for need in needs if not any(self.builds_on(n, need) for n in needs))
        return graph

    @cached_property
    def topics(self) -> nx.DiGraph[str]:
        """The main ways in which pages build on each other: in the author's order, except to join a lone one."""
        weights = Counter(
            (self.page_of[tail].id, self.page_of[head].id) for tail, head in self.rules.prerequisites.edges
        )
        number = {page: index for index, page in enumerate(self.pages)}
        graph: nx.DiGraph[str] = nx.DiGraph()
        graph.add_nodes_from(self.pages)
        for tail, head in sorted(weights, key=lambda edge: (number[edge[0]] > number[edge[1]], -weights[edge])):
            main = number[tail] < number[head] or not (graph.degree(tail) and graph.degree(head))
            if main and not nx.has_path(graph, head, tail):
                graph.add_edge(tail, head)
        graph.remove_edges_from(set(graph.edges) - set(nx.transitive_reduction(graph).edges))
        return graph

    @property
    def sheets(self) -> list[list[Page]]:
        """The pages, as many to a sheet of the overview as it holds."""
        pages = list(self.pages.values())
        return [pages[at : at + TOPICS_IN_A_GRID] for at in range(0, len(pages), TOPICS_IN_A_GRID)]

    def _parts(self, topic: str, title: Text) -> Iterable[Page]:
        parts: list[dict[str, int]] = []  # each rule's layer
        for rule in self._by_topic.get(topic, ()):
            part = parts[-1] if parts else {}
            layer = max((depth + 1 for other, depth in part.items() if self.builds_on(rule, other)), default=0)
            full = len(part) == MOST_BOXES or list(part.values()).count(layer) == MOST_IN_A_LAYER
            if not parts or full or layer == MOST_LAYERS:
                parts.append({rule: 0})
            else:
                part[rule] = layer
        if len(parts) == 1:
            return [Page(topic, title, tuple(parts[0]))]
        return [
            Page(f"{topic}/{number}", say("map.part", title=title, number=number, of=len(parts)), tuple(part))
            for number, part in enumerate(parts, 1)
        ]


@lru_cache(maxsize=16)
def atlas_of(rules: Rulebook) -> Atlas:
    return Atlas(rules)
