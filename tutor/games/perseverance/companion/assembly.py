"""An Assembly, page by page. Settlements, influence and what the officers count carry over to the next."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from tutor.engine import Dial, Display, Focus, FrozenMap, Page, Standings, Step, Text, Way, joined, known, quiet
from tutor.games.perseverance.box import Good, Ref, Zone
from tutor.games.perseverance.companion.memory import Memory, Table, numbers
from tutor.games.perseverance.names import amounts, officer_name, zone_name
from tutor.games.perseverance.narration import rounds as words
from tutor.games.perseverance.rules.assembly import CHOICES, Award, Choice, places, vote_awards, zone_awards
from tutor.games.perseverance.rules.officers import Holdings, officer_awards
from tutor.games.perseverance.rules.rounds import full_length, length_rule, winners
from tutor.games.perseverance.state import OFFICERS, ZONES, Player, State
from tutor.games.perseverance.voice import say, step

# What each officer counts, besides the settlements and presence that the zones' pages have.
_COUNTED = {"mate": ("defence",), "security": ("patrols",), "steward": ("dice",), "engineer": ("traps", "walls")}
_DUE = {
    "zone": ("assembly.presence", "assembly.first", "assembly.second"),
    "votes": ("assembly.votes",),
    **{officer: ("officer.rank", f"officer.{officer}") for officer in OFFICERS},
}
_CARRIED = ("settled", "payout", "defence", "patrols", "traps", "walls")


@dataclass(frozen=True)
class _Item:
    """One item of business: what it asks, and what it gives."""

    prompt: Text
    dials: list[Dial]
    awards: list[Award] = field(default_factory=list)
    notes: dict[str, Text] = field(default_factory=dict)


class Assembly:
    def __init__(self, table: Table) -> None:
        self.table, self.names = table, table.names
        self.memory = replace(table.memory, entered=FrozenMap({**table.memory.entered, **table.focus.settings}))
        self.focus = Focus(settings=self.memory.entered)
        self.seated = State(FrozenMap(dict.fromkeys(self.names, Player())))
        self.last = self.memory.round >= full_length(self.seated, table.ref.aside())
        self.items: dict[str, Callable[[Ref], _Item]] = {
            **({"followers": self._followers} if self.last else {}),
            "settlements": self._settlements,
            **{zone: partial(self._zone, zone) for zone in ZONES},
            "votes": self._votes,
            **{officer: partial(self._officer, officer) for officer in OFFICERS},
        }

    def column(
        self, key: str, group: Text | None = None, start: Callable[[str], int] = lambda _colour: 0, high: int = 40
    ) -> dict[str, Dial]:
        return {
            colour: self.focus.number(f"{key}-{colour}", name, start(colour), 0, high, group)
            for colour, name in self.names.items()
        }

    def settled(self, zone: Zone) -> dict[str, Dial]:
        return self.column(f"settled-{zone}", zone_name(zone))

    def presence(self, zone: Zone) -> dict[str, int]:
        placed = self.column(f"placed-{zone}")
        return {colour: int(dial) + int(placed[colour]) for colour, dial in self.settled(zone).items()}

    def before(self) -> dict[str, Dial]:
        return self.column("followers", start=lambda colour: self.memory.won.get(colour, 0), high=400)

    def _followers(self, _ref: Ref) -> _Item:
        return _Item(say("companion.ask-followers"), list(self.before().values()))

    def _settlements(self, _ref: Ref) -> _Item:
        return _Item(say("companion.ask-settlements"), [dial for zone in ZONES for dial in self.settled(zone).values()])

    def _zone(self, zone: Zone, ref: Ref) -> _Item:
        placed, presence = self.column(f"placed-{zone}"), self.presence(zone)
        options, firsts = [(choice, say(f"pad.{choice}")) for choice in CHOICES], places(presence)[0]
        takes = {
            colour: self.focus.choice(
                f"takes-{zone}-{colour}", say("companion.takes", who=self.names[colour]), "votes", options
            )
            for colour in firsts
        }
        chosen: dict[str, Choice] = {
            who: "votes" if dial.value == "votes" else "production" for who, dial in takes.items()
        }
        awards = []
        if firsts:
            leads = say("pad.leads", zone=zone_name(zone), who=[self.names[each] for each in firsts])
            ref.tell(step("assembly.presence", leads))
            settled = {each: sum(numbers(self.settled(each)).values()) for each in ZONES}
            awards = zone_awards(zone, presence, chosen, settled, ref, self.names.__getitem__)
        notes = {dial.key: say("companion.presence", n=presence[colour]) for colour, dial in placed.items()}
        return _Item(say("companion.ask-zone"), [*placed.values(), *takes.values()], awards, notes)

    def _votes(self, ref: Ref) -> _Item:
        held, won = self.column("held"), self.gained(ZONES, "votes")
        votes = {colour: int(dial) + won[colour] for colour, dial in held.items()}
        boxed = (*quiet(ref).vote_payout, *[0] * len(held))[: len(held)]
        prizes = [
            self.focus.number(f"payout-{place}", say("pad.place", n=place), prize, group=say("companion.payout"))
            for place, prize in enumerate(boxed, 1)
        ]
        if not all(dial.key in self.focus.settings for dial in prizes):
            ref.box.vote_payout  # noqa: B018  (a payout that was not typed in from the real box is still a practice one)
        awards = vote_awards(votes, tuple(map(int, prizes)), ref, self.names.__getitem__)
        notes = {dial.key: say("companion.votes-note", won=won[who], n=votes[who]) for who, dial in held.items()}
        return _Item(say("companion.ask-votes"), [*held.values(), *prizes], awards, notes)

    def _officer(self, officer: str, ref: Ref) -> _Item:
        """Only those whom it pays are asked for their pieces."""
        influence = self.column(f"influence-{officer}", say("companion.influence"))
        paid = [colour for place in places(numbers(influence)) for colour in place]
        counts = {kind: self._counted(kind) for kind in _COUNTED[officer]}
        held = {
            colour: Holdings(
                community=sum(self.presence(zone)[colour] for zone in ZONES),
                settlements=sum(int(self.settled(zone)[colour]) for zone in ZONES),
                **{kind: int(dials[colour]) for kind, dials in counts.items()},
                where={},
            )
            for colour in paid
        }
        if officer == "mate" and any(each.defence for each in held.values()):
            ref.box.mate_pieces  # noqa: B018  (which defences count is assumed, and here it matters)
        awards = officer_awards(officer, numbers(influence), held, ref, self.names.__getitem__)
        asked = [dial for dials in counts.values() for colour, dial in dials.items() if colour in paid]
        return _Item(say(f"companion.ask-{officer}"), [*influence.values(), *asked], awards)

    def _counted(self, kind: str) -> dict[str, Dial]:
        """Starting from what the attacks have shown."""
        walls = [owner for column in self.memory.defence.values() for owner in column.walls]
        starts = {"traps": lambda colour: self.memory.spent_traps.get(colour, 0), "walls": walls.count}
        return self.column(kind, say(f"companion.count-{kind}"), starts.get(kind, lambda _colour: 0))

    def gained(self, items: Iterable[str], good: Good) -> dict[str, int]:
        awards = [award for item in items for award in self.items[item](self.table.ref.aside()).awards]
        return {
            colour: sum(int(each.step) for each in awards if (each.colour, each.good) == (colour, good))
            for colour in self.names
        }

    def followers(self, done: Iterable[str]) -> dict[str, int]:
        before = numbers(self.before()) if self.last else self.memory.won
        return {colour: before.get(colour, 0) + more for colour, more in self.gained(done, "followers").items()}

    def going(self, to: str) -> Memory:
        return replace(self.memory, step=to)


def _title(name: str) -> Text:
    if name in ZONES:
        return zone_name(name)
    return officer_name(name) if name in OFFICERS else say(f"companion.{name}")


def _gains(names: dict[str, Text], awards: list[Award]) -> Text | None:
    goods = {colour: dict[Good, int]() for colour in names}
    for award in awards:
        goods[award.colour][award.good] = goods[award.colour].get(award.good, 0) + int(award.step)
    lines = [
        say("goods.gains", who=names[who], goods=amounts(each)) for who, each in goods.items() if any(each.values())
    ]
    return joined(lines, "\n") if lines else None


def assembly_page(table: Table, place: Text) -> Page[Memory]:
    assembly = Assembly(table)
    order = ["play", *assembly.items, "closing"]
    name = order[1] if table.memory.step == "assembly" else known(table.memory.step, order)
    at = order.index(name)
    points = assembly.followers(each for each in order[1 : at + 1] if each in assembly.items)
    title = say("companion.standings" if assembly.last else "companion.from-assemblies")
    page = Page(
        place,
        _title(name),
        ways=(Way("back", _title(order[at - 1]), assembly.going(order[at - 1]), "back"),),
        icon=name if name in OFFICERS else {"votes": "vote", "settlements": "settlement"}.get(name, "assembly"),
        standings=Standings(title, tuple(points.values())) if any(points.values()) else None,
    )
    if name == "closing":
        return _closing(assembly, page, points)
    item = assembly.items[name](table.ref)
    ties = [each.text for each in table.ref.told() if each.rule.endswith(".assembly.ties")]
    verdict = [*dict.fromkeys(ties), *filter(None, [_gains(table.names, item.awards)])]
    carried = table.memory.round > 1 and name in ("settlements", *OFFICERS)
    return replace(
        page,
        lead=say("companion.carried" if carried else "companion.item", n=at, of=len(assembly.items)),
        display=Display(
            prompt=item.prompt, dials=tuple(item.dials), verdict=joined(verdict, "\n") if verdict else None
        ),
        notes=item.notes,
        ways=(*page.ways, Way("next", _title(order[at + 1]), assembly.going(order[at + 1]))),
        phases=("assembly",),
        due=("assembly.order", *_DUE.get("zone" if name in ZONES else name, ())),
    )


def _closing(assembly: Assembly, page: Page[Memory], points: dict[str, int]) -> Page[Memory]:
    table, memory, ref = assembly.table, assembly.memory, assembly.table.ref
    length = say(
        "length.over" if assembly.last else "length.more", n=memory.round, last=full_length(assembly.seated, ref)
    )
    steps: list[Step] = [step(length_rule(assembly.seated), length)]
    if assembly.last:
        state = State(FrozenMap({colour: Player(followers=count) for colour, count in points.items()}))
        won = [table.renamed(each) for each in words.won(state, winners(state))]
        display = Display(verdict=won[0].text, good=True, steps=(*steps, *won))
        return replace(page, display=display, result=won[0].text)
    stays = ref.reads("assembly-clear", "votes")
    steps += [step("assembly.reset", say("companion.new-pool"))]
    steps += [step("second.leader-return", say("companion.leaders-home"))]
    steps += words.carried(assembly.seated, dice=ref.reads("keep-dice", "kept"), influence=stays)
    lasting = (*_CARRIED, *["influence"] * stays)
    entered = FrozenMap({key: value for key, value in memory.entered.items() if key.partition("-")[0] in lasting})
    onward = replace(memory, step="play", round=memory.round + 1, entered=entered, won=FrozenMap(points))
    return replace(
        page,
        display=Display(verdict=joined((each.text for each in steps), "\n"), steps=tuple(steps)),
        ways=(*page.ways, Way("next", say("companion.round", n=memory.round + 1), onward)),
        due=("turn.next", "assembly.carry"),
    )
