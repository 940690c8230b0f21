"""The Assembly: its order, zone rewards and votes. The awards need only counts, so the score pad shares them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tutor.engine import Step, Text, quiet, ranked
from tutor.games.perseverance.box import Good, Ref, Zone
from tutor.games.perseverance.names import Names, officer_name, who, zone_name
from tutor.games.perseverance.narration import assembly as words
from tutor.games.perseverance.rules.goods import gain
from tutor.games.perseverance.rules.turn import PerseveranceAction
from tutor.games.perseverance.state import OFFICERS, ZONES, Source, State
from tutor.games.perseverance.voice import say, step, tally, term

Choice = Literal["production", "votes"]
CHOICES: tuple[Choice, ...] = ("production", "votes")


@dataclass(frozen=True)
class Award:
    colour: str
    good: Good
    step: Step  # its value is how many


def _spaces_in(zone: Zone, ref: Ref) -> list[str]:
    return [name for name, space in quiet(ref).spaces.items() if space.zone == zone]


def _present(state: State, zone: Zone, colour: str, spaces: list[str]) -> tuple[int, list[str], list[str]]:
    """A colour's settlements there, and the spaces of its dice and of its leader."""
    dice = [f"space:{space}" for space in spaces if state.dice.get(space) == colour]
    leader = [f"space:{space}" for space in spaces if state.players[colour].leader == space]
    return state.settled(zone).count(colour), dice, leader


def presence(state: State, zone: Zone, colour: str, ref: Ref) -> Step:
    rule, (settled, dice, leader) = "assembly.presence", _present(state, zone, colour, _spaces_in(zone, ref))
    return tally(
        rule,
        say("presence.total", who=who(colour), zone=zone_name(zone)),
        term(rule, settled, say("presence.settlements"), about=[f"zone:{zone}"]),
        term(rule, len(dice), say("presence.dice"), about=dice),
        term(rule, len(leader), say("presence.leader"), about=leader),
    )


def presences(state: State, zone: Zone, ref: Ref) -> dict[str, int]:
    """With no words, since every check in the Assembly asks."""
    spaces = _spaces_in(zone, ref)
    found = {colour: _present(state, zone, colour, spaces) for colour in state.seats}
    return {colour: settled + len(dice) + len(leader) for colour, (settled, dice, leader) in found.items()}


def settlement_counts(state: State) -> dict[Zone, int]:
    return {zone: len(state.settled(zone)) for zone in ZONES}


def _placed(counts: Mapping[str, int]) -> list[list[str]]:
    return ranked({colour: count for colour, count in counts.items() if count > 0})


def places(counts: Mapping[str, int]) -> tuple[list[str], list[str]]:
    """Who is first and who second. Nobody places with 0, and a shared first place leaves no second."""
    firsts, seconds = [*_placed(counts), [], []][:2]
    return firsts, seconds if len(firsts) == 1 else []


def halved(rule: str, award: Award, ref: Ref, name: Text, *, up: bool) -> Award:
    """`up` is how the summary rounds this half."""
    if int(award.step) % 2 and not ref.reads("rounding", "mixed"):
        up = ref.reads("rounding", "up")
    return replace(award, step=words.half(rule, award.step, award.good, (int(award.step) + up) // 2, name))


def shares_first(firsts: Sequence[str], place: str, ref: Ref, names: Names) -> bool:
    """`assembly.ties`: whether a tie cuts the first's reward down to a second's."""
    cut = len(firsts) > 1 and ref.reads("zone-tie", "second")
    ref.tell(words.tie("tie.halved" if cut else "tie.whole", firsts, place, names))
    return cut


def zone_reward(zone: Zone, choice: Choice, colour: str, settled: Mapping[Zone, int], ref: Ref, name: Text) -> Award:
    """`assembly.first`: the zone's production, or a vote for each settlement."""
    good: Good = "votes"
    if choice == "production":
        good, count, why = ref.box.resources[zone], ref.box.production, "zone.production"
    elif ref.reads("vote-scope", "zone"):
        count, why = settled[zone], "zone.votes"
    else:
        count, why = sum(settled.values()), "zone.votes-board"
    return Award(colour, good, words.zone_reward(why, zone, good, count, name))


def zone_awards(
    zone: Zone,
    presence: Mapping[str, int],
    choices: Mapping[str, Choice],
    settled: Mapping[Zone, int],
    ref: Ref,
    names: Names = who,
) -> list[Award]:
    """What these firsts' choices give them, and leave to the second."""
    firsts, seconds = places(presence)
    cut, awards = shares_first(firsts, f"zone:{zone}", ref, names), []
    for first, choice in choices.items():
        award = zone_reward(zone, choice, first, settled, ref, names(first))
        awards.append(halved("assembly.first", award, ref, names(first), up=False) if cut else award)
        ref.tell(awards[-1].step, words.tie("tie.second", seconds, f"zone:{zone}", names))
        other: Choice = "votes" if choice == "production" else "production"
        for second in seconds:
            award = zone_reward(zone, other, second, settled, ref, names(second))
            awards.append(halved("assembly.second", award, ref, names(second), up=False))
            ref.tell(awards[-1].step)
    return awards


def vote_awards(votes: Mapping[str, int], payout: Sequence[int], ref: Ref, names: Names = who) -> list[Award]:
    """Tied players split what their places pay together."""
    awards, place = [], 0
    for tied in _placed(votes):
        if prize := sum(payout[place : place + len(tied)]):
            ref.tell(words.tie("tie.votes", tied, "votes", names))
            for colour in tied:
                ref.tell(share := words.vote_prize(prize // len(tied), votes[colour], names(colour)))
                awards.append(Award(colour, "followers", share))
        place += len(tied)
    if not awards:
        ref.tell(step("assembly.votes", say("votes.none"), about=["votes"]))
    return awards


def chooser(state: State, ref: Ref) -> tuple[Zone, str] | None:
    """The zone whose reward is due, and the first who chooses it."""
    for zone in ZONES if state.phase == "assembly" else ():
        for colour in places(presences(state, zone, ref))[0]:
            if f"{zone}-{colour}" not in state.scored:
                return zone, colour
    return None


def business(state: State, ref: Ref) -> str:
    """What the Assembly does next: `zones`, `votes`, an officer, or `adjourn`."""
    if chooser(state, ref):
        return "zones"
    agenda = ["votes", *(officer for officer in OFFICERS if state.influence_on(officer))]
    return next((item for item in agenda if item not in state.scored), "adjourn")


def out_of_order(state: State, item: str, ref: Ref) -> Iterator[Step]:
    if (due := business(state, ref)) != item:
        name = officer_name(due) if due in OFFICERS else say(f"business.{due}")
        yield step("assembly.first" if due == "zones" else "assembly.order", say("turn.not-now", due=name))


def paid(state: State, item: str, awards: Iterable[Award], source: Source) -> State:
    for award in awards:
        state = gain(state, award.colour, {award.good: int(award.step)}, source)
    return replace(state, scored=(*state.scored, item))


class AssemblyAction(PerseveranceAction):
    phases, timing = ("assembly",), "assembly.trigger"


@dataclass(frozen=True)
class Choose(AssemblyAction):
    reward: Choice

    def refusals(self, state: State, ref: Ref) -> Iterator[Step]:
        yield from out_of_order(state, "zones", ref)

    def play(self, state: State, ref: Ref) -> State:
        due = chooser(state, ref)
        assert due
        zone, colour = due
        ref.tell(words.ranking(zone, {each: presence(state, zone, each, ref) for each in state.seats}))
        awards = zone_awards(zone, presences(state, zone, ref), {colour: self.reward}, settlement_counts(state), ref)
        return paid(state, f"{zone}-{colour}", awards, "votes")

    def label(self, state: State, ref: Ref) -> Text:
        return say(f"label.choose-{self.reward}")

    def target(self, state: State) -> str:
        return f"choice:{self.reward}"


@dataclass(frozen=True)
class CountVotes(AssemblyAction):
    def refusals(self, state: State, ref: Ref) -> Iterator[Step]:
        yield from out_of_order(state, "votes", ref)

    def play(self, state: State, ref: Ref) -> State:
        ref.tell(step("assembly.order", say("order.votes"), about=[self.target(state)]))
        votes = {colour: state.players[colour].votes for colour in state.seats}
        return paid(state, "votes", vote_awards(votes, ref.box.vote_payout, ref), "votes")

    def label(self, state: State, ref: Ref) -> Text:
        return say("label.count-votes")

    def target(self, state: State) -> str:
        return "votes"
