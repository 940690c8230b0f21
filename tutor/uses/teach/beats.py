"""A plan as the guests hear it: the opening, the rules, one side's briefing, a first round, and what to remember."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, replace
from typing import Literal

from tutor.base.phrases import say
from tutor.base.text import LANGUAGES, Text, joined, plain
from tutor.lessons.beat_script import Scripted, script_of
from tutor.rules.model import Rule
from tutor.uses.house import chosen_house
from tutor.uses.night import Night
from tutor.uses.teach.plan import Plan
from tutor.uses.teach.plan.slides import OPENING_SECONDS

_MOST_REMINDERS = 6
Part = Literal["opening", "rules", "briefing", "round", "remember"]


@dataclass(frozen=True)
class Reminded:
    icon: str
    words: Text
    rule: Rule


@dataclass(frozen=True)
class Beat:
    part: Part
    section: Text
    sentence: Text
    rules: tuple[Rule, ...] = ()
    script: Scripted | None = None  # without one, its picture is its rule's demonstration
    seconds: int = 0
    seats: tuple[int, ...] | None = None  # whom it speaks to, if it lists the players
    typed: bool = False  # its sentence holds the user's own words, which are no markup
    reminders: tuple[Reminded, ...] = ()


def beats_of(plan: Plan, night: Night) -> list[Beat]:
    sides = plan.syllabus.table.single_roles
    needed = _needed(plan)
    told = rule_beats(plan, [rule for rule in plan.rules if rule.role not in sides], needed)
    told += [beat for role in sides for beat in _briefing(plan, night, role)]
    heard = {rule.id for beat in told for rule in beat.rules}
    return [*_opening(plan, night), *told, *_first_round(plan, night, heard), _remember(plan)]


def rule_beats(plan: Plan, rules: Sequence[Rule], others: Iterable[str] = ()) -> list[Beat]:
    """A written beat is used only if all that it says is to be heard: these rules, or `others` that are due anyway.

    Any other rule speaks for itself.
    """
    heard = plan.known_rules.union((rule.id for rule in rules), others)
    usable = [each for each in script_of(plan.game).beats if _holds(plan, each) and heard.issuperset(each.rules)]
    left, beats = {rule.id: rule for rule in rules}, list[Beat]()
    for rule in rules:
        if rule.id not in left:
            continue
        point = plan.syllabus.points.get(rule.id)
        section = point.title if point else rule.title
        together = {name for each in usable if rule.id in each.rules for name in each.rules}
        written = [each for each in usable if each.rules and together.issuperset(each.rules)]
        told = [Beat("rules", section, _as_played(plan, each), _cited(plan, each.rules), each) for each in written]
        told = told or [Beat("rules", section, rule.line, (rule,))]
        stated = [left.pop(each.id) for beat in told for each in beat.rules if each.id in left]
        seconds = sum(each.seconds for each in stated if each.id in plan.order)  # the first round's are not timed
        share, odd = divmod(seconds, len(told))
        beats += [replace(beat, seconds=share + (at < odd)) for at, beat in enumerate(told)]
        usable = [each for each in usable if each not in written]
    return beats


def _holds(plan: Plan, beat: Scripted) -> bool:
    """At this table, and with none of its rules put in other words by the owner."""
    in_play = all(rule in plan.syllabus.rules for rule in beat.rules)
    return in_play and beat.written.holds(plan.seating) and plan.game.rules.reworded.isdisjoint(beat.rules)


def _cited(plan: Plan, rules: Iterable[str]) -> tuple[Rule, ...]:
    return tuple(map(plan.syllabus.rule, rules))


def _as_played(plan: Plan, beat: Scripted) -> Text:
    if beat.written.house and (house := chosen_house(plan.game)):
        for name, sentence in beat.written.house.items():
            if house.reading(ruling := plan.game.rules.ruling(name)) != ruling.default:
                return sentence
    return beat.written.say or plan.syllabus.rule(beat.rules[0]).line


def _sentences(plan: Plan, beat: Scripted) -> list[Text]:
    """Its own, unless the owner has reworded a rule that it states."""
    reworded = plan.game.rules.reworded.intersection(beat.rules)
    return [rule.line for rule in _cited(plan, beat.rules)] if reworded else [_as_played(plan, beat)]


def _opening(plan: Plan, night: Night) -> Iterator[Beat]:
    about, script = plan.game.about, script_of(plan.game)
    parts = {"who": about.theme or about.blurb, "win": about.goal, "turn": about.turn}
    titles = {"who": "plan.theme", "win": "plan.goal", "turn": "plan.turn"}
    for key, words in parts.items():
        written, section = script.opening.get(key), say(titles[key])
        beat = Beat("opening", section, plain(""), _cited(plan, written.rules if written else ()), written)
        beat = replace(beat, seats=tuple(range(len(night.players))) if key == "who" else None)
        for at, sentence in enumerate(_sentences(plan, written) if written else [words] if words else []):
            yield replace(beat, sentence=sentence, seconds=OPENING_SECONDS if words and not at else 0)
        if key == "win" and night.mission:
            yield Beat("opening", say("night.mission"), plain(night.mission), typed=True)  # no picture could show it


def _briefing(plan: Plan, night: Night, role: str) -> list[Beat]:
    title = next(each.title for each in plan.game.about.roles if each.id == role)
    section = say("beats.briefing", role=title)
    needed = _cited(plan, _needed(plan))
    beats = rule_beats(plan, [rule for rule in (*plan.rules, *needed) if rule.role == role])
    seats = tuple(at for at, player in enumerate(night.players) if player.role == role)
    openers = [each for each in script_of(plan.game).briefings if each.written.by == role and beats]
    opening = [beat for each in openers for beat in _spoken_to(plan, night, each, seats)]
    return [replace(beat, part="briefing", section=section) for beat in (*opening, *beats)]


def _spoken_to(plan: Plan, night: Night, step: Scripted, seats: tuple[int, ...]) -> Iterator[Beat]:
    names = joined((night.names[at] for at in seats), ", ")
    for sentence in _sentences(plan, step):
        words = Text(*(sentence(lang).replace("{name}", names(lang)) for lang in LANGUAGES))  # type: ignore[arg-type]
        yield Beat("round", say("beats.first-round"), words, _cited(plan, step.rules), step, seats=seats, typed=True)


def _unheard(plan: Plan, rules: Iterable[str]) -> list[str]:
    """Those that only the time has left out: a rule that the teacher dropped stays out."""
    settled = {*plan.known_rules, *plan.order, *plan.dropped}
    return [rule for rule in dict.fromkeys(rules) if rule in plan.syllabus.rules and rule not in settled]


def _needed(plan: Plan) -> list[str]:
    """By the first round, though the plan has no time for them."""
    steps = (each for each in script_of(plan.game).first_round if each.written.holds(plan.seating))
    return _unheard(plan, [rule for step in steps for rule in step.needs])


def _first_round(plan: Plan, night: Night, heard: Set[str]) -> Iterator[Beat]:
    """A rule that the time had no room for is taught at the step that needs it."""
    section, count = say("beats.first-round"), len(night.players)
    if not (steps := script_of(plan.game).first_round):
        for at, name in enumerate(night.names):
            yield Beat("round", section, say("beats.your-turn", name=name), seats=(at,), typed=True)
        return
    taught, seat, due = set(heard), -1, _needed(plan)
    for step in (each for each in steps if each.written.holds(plan.seating)):
        needed = _cited(plan, [rule for rule in step.needs if rule in due and rule not in taught])
        for beat in rule_beats(plan, needed, due):
            taught.update(rule.id for rule in beat.rules)
            yield replace(beat, part="round", section=section)
        turns: list[tuple[int, ...]]
        match step.written.by:
            case None:
                turns = [()]
            case "next" | "same":
                seat = max(seat + (step.written.by == "next"), 0)
                turns = [(seat % count,)]
            case "rest":
                turns, seat = [(at,) for at in range(seat + 1, count)], count - 1
            case role:
                turns = [(at,) for at, player in enumerate(night.players) if player.role == role]
                turns = turns[nth - 1 : nth] if (nth := step.written.nth) else turns
        for seats in turns:
            yield from _spoken_to(plan, night, step, seats)


def _remember(plan: Plan) -> Beat:
    """Without a written list, the plan's first rules that are often got wrong."""
    book, written = plan.game.rules, script_of(plan.game).remember
    reminders = [
        Reminded(each.icon, rule.line if rule.id in book.reworded else each.say, rule)
        for each in written
        if each.holds(plan.seating)
        for rule in plan.syllabus.cited([each.rule])
        if rule.id not in plan.dropped
    ]
    if not written:
        reminders = [Reminded("check", rule.line, rule) for rule in sorted(plan.rules, key=lambda r: not r.mistake)]
    shown = tuple(reminders[:_MOST_REMINDERS])
    rules = tuple(each.rule for each in shown)
    return Beat("remember", say("present.closing"), say("beats.remember"), rules, reminders=shown)
