"""Skills and traits, and the load that can switch them off."""

from dataclasses import replace
from typing import NamedTuple

from tutor.engine import Step, Text
from tutor.games.batman.box import TRAITS, Asset, Ref, Skill
from tutor.games.batman.names import card, who
from tutor.games.batman.narration import skills as narration
from tutor.games.batman.state import State
from tutor.games.batman.voice import say, step, tally, term


class Ability(NamedTuple):
    level: int
    off: Step | None = None  # why some or all of it does not work
    stacked: Step | None = None  # how its levels add up, if it has them from several places


_LACKING = Ability(0)


def assets_of(state: State, ref: Ref, figure: str) -> list[Asset]:
    hero = state.heroes.get(figure)
    return [ref.box.assets[name] for name in (*hero.equipment, *hero.gadgets)] if hero else []


def load(state: State, ref: Ref, figure: str) -> int:
    return sum(asset.weight for asset in assets_of(state, ref, figure) if not asset.gadget)


def encumbrance(state: State, ref: Ref, figure: str) -> Step:
    held = assets_of(state, ref, figure)
    weights = [term("asset.encumbrance", asset.weight, asset.name) for asset in held if not asset.gadget]
    key = "load.gadgets" if len(weights) < len(held) else "load"
    return tally("asset.encumbrance", say(key), *weights, about=[f"gear:{figure}"])


def ability(state: State, ref: Ref, figure: str, skill: Skill) -> Ability:
    own = card(ref, figure).knacks.get(skill)
    lent = [(asset.name, asset.knacks[skill]) for asset in assets_of(state, ref, figure) if asset.knacks.get(skill)]
    if own is None and not lent:
        return _LACKING
    about = [f"skills:{figure}"]
    if figure in state.heroes and state.heroes[figure].dazed and skill not in TRAITS:
        return Ability(0, step("neutral.hero", say("skill.dazed", who=who(ref, figure)), about=about))
    if own and own.off_at is not None and (weight := load(state, ref, figure)) >= own.off_at:
        text = say("skill.heavy", skill=say(f"skill.{skill}"), at=own.off_at, load=weight)
        return _stack(skill, lent, step("asset.skill-off", text, about=about))
    return _stack(skill, [(who(ref, figure), own.level), *lent] if own and own.level else lent)


def _stack(skill: Skill, levels: list[tuple[Text, int]], off: Step | None = None) -> Ability:
    """skill.stack: levels of one skill add up."""
    return Ability(sum(level for _, level in levels), off, narration.stacked(skill, levels) if levels[1:] else None)


def skill_term(rule: str, skill: Skill, has: Ability, cancels: int | None = None) -> Step | None:
    """What a skill adds to a sum or, with `cancels`, takes off that amount."""
    if not has.level and not has.off:
        return None
    made = term(
        rule, has.level, say("skill.for", skill=say(f"skill.{skill}")), has.off, has.stacked if has.level else None
    )
    return made if cancels is None else replace(made, value=-min(has.level, cancels))
