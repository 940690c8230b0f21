"""Which rule may build on which, going by the terms that they use."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import networkx as nx

from tutor.rules.search.language import Reader

_MOST = 2  # for one rule
_OFTEN = 4
_OF_ANY_NOTES = "game rule note example general overview play 게임 규칙 기타 참고 예시 주의 기준 진행"
_TERM = re.compile(r"[a-zà-ÿ]{3,}|[가-힣]+[가-힣](?<!다)")


def proposed_links(rules: Sequence[tuple[str, str]]) -> list[list[int]]:
    """For each title and text, the places of the rules that it may require. Only earlier ones, so there is no ring.

    A rule's terms are the words of its title, and those that it is the first to put in bold or to dwell on.
    The parts of a long section, which share its title, follow each other.
    """
    stems = partial(_stems, reader=Reader(text for rule in rules for text in rule))
    counts = [Counter(stems(text)) for _, text in rules]
    used = [set(each) for each in counts]
    spread = Counter(word for words in used for word in words)
    everyday = {word for word, count in spread.items() if count > max(4, len(rules) / 2)}
    goes_on = [False, *(one[0] == other[0] for one, other in pairwise(rules))]
    named: list[set[str]] = []
    owner: dict[str, int] = {}
    for at, (title, text) in enumerate(rules):
        bold = set(stems(" ".join(re.findall(r"\*\*([^*\n]{2,24})\*\*", text))))
        dwelt_on = {word for word, count in counts[at].items() if count >= _OFTEN}
        named.append(set() if goes_on[at] else set(stems(title)) - everyday)
        for word in (named[-1] | bold | dwelt_on) - everyday:
            owner.setdefault(word, at)
    graph: nx.DiGraph[int] = nx.DiGraph()
    graph.add_nodes_from(range(len(rules)))
    for at, words in enumerate(used):
        scores: dict[int, float] = {}
        for earlier in range(at):
            # It uses the earlier rule's term, or it explains a term that the earlier rule has brought up.
            taken = {word for word in words if word in named[earlier] or owner.get(word) == earlier}
            brought = named[at] & used[earlier] if named[at] <= used[earlier] else set()
            if shared := sorted(taken | brought):
                scores[earlier] = sum((3 if word in named[earlier] else 1) / spread[word] for word in shared)
        scores |= {at - 1: math.inf} if goes_on[at] else {}
        graph.add_edges_from((earlier, at) for earlier in sorted(scores, key=lambda each: -scores[each])[:_MOST])
    needed = nx.transitive_reduction(graph)
    return [sorted(needed.predecessors(at)) for at in range(len(rules))]


def _stems(text: str, reader: Reader) -> list[str]:
    """As Ask reads them. A Korean verb or a lone syllable is too common to be a term."""
    stems = (word.stems[0] for word in reader.words(text) if not word.minor)
    bland = {reader.language.stem(word) for word in _OF_ANY_NOTES.split()}
    return [stem for stem in stems if _TERM.fullmatch(stem) and stem not in bland]
