"""Checks that a rule graph says something true about the order of learning."""

from collections.abc import Iterator

import networkx as nx

from tutor.rules.errors import Problem
from tutor.rules.rulebook import Rulebook

MAX_TABLE_SHARE = 0.05


def graph_problems(rules: Rulebook) -> Iterator[Problem]:
    needed = nx.transitive_reduction(rules.graph)
    for rule in rules:
        origin = rules.origin(rule.id)
        for index, need in enumerate(rule.requires):
            if not needed.has_edge(need, rule.id):
                through = next(other for other in rule.requires if other != need and nx.has_path(needed, need, other))
                yield origin.problem(f"{rule.id} need not list {need}: {through} implies it", "requires", index)
            if rule.tier == "core" and rules[need].tier != "core":
                message = f"the core rule {rule.id} requires {need}, which is taught later"
                yield origin.problem(message, "requires", index)
        if len(rules) > 1 and not rules.links.degree(rule.id):
            yield origin.problem(f"{rule.id} has no edge to any other rule")
        if rule.tier == "later" and not rule.moment:
            yield origin.problem(f"the later rule {rule.id} needs a 'moment': when in play to raise it", "tier")
        if rule.standing == "outside" and not rule.source:
            yield origin.problem(f"the outside rule {rule.id} needs a 'source'", "standing")
    table = [rule for rule in rules if rule.table]
    if len(table) > MAX_TABLE_SHARE * len(rules):
        message = f"{len(table)} of {len(rules)} rules are marked 'table', which is over {MAX_TABLE_SHARE:.0%}"
        yield rules.origin(table[-1].id).problem(message, "table")
