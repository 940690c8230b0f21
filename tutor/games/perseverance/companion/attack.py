"""An attack, column by column, with the table's own dice. Walls and surviving soldiers are there at the next."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tutor.engine import Dial, Display, FrozenMap, Page, Step, Text, Way, joined, plain, quiet, ranked
from tutor.games.perseverance.box import Good, Zone
from tutor.games.perseverance.companion.memory import Battle, Memory, Table
from tutor.games.perseverance.names import amounts, column_name, zone_name
from tutor.games.perseverance.rules.attacks import AttackStep, Fight, RollTraps, RollWalls
from tutor.games.perseverance.state import ZONES, Attack, Column, Player, State, colour_of, kind_of
from tutor.games.perseverance.voice import say, step

FACES = (0, 1, 2, 3, 4)  # whatever a real die may show
_NOBODY, _MOST_PIECES, _MOST_COLUMNS = "nobody", 6, 6
_KINDS = {"light": "light-soldier", "heavy": "heavy-soldier", "leader": "leader"}


def zone_page(table: Table, place: Text) -> Page[Memory]:
    memory = table.memory
    if table.ref.reads("full-area", "all"):
        prompt, zones = say("companion.every-zone"), [_attack_on(memory, ZONES[0])]
    else:
        prompt, zones = (
            say("companion.which-zone"),
            [replace(_attack_on(memory, zone), kind="branch") for zone in ZONES],
        )
    ways = Way("back", say("companion.back"), replace(memory, step="play"), "back"), *zones
    return Page(place, say("companion.attack"), Display(prompt=prompt), ways, icon="attack")


def _attack_on(memory: Memory, zone: Zone) -> Way[Memory]:
    return Way(zone, zone_name(zone), replace(memory, step="column", battle=Battle(zone)))


class _Column:
    """Asks for one piece after another, while a dinosaur stands, and has the rules resolve each."""

    def __init__(self, table: Table, battle: Battle) -> None:
        self.table, self.battle, self.name = table, battle, f"{battle.zone}-{battle.column}"
        self.before = table.memory.defence.get(self.name, Column())
        herd = table.focus.number("dinosaurs", say("companion.dinosaurs"), quiet(table.ref).room.dinosaurs, 0, 12)
        self.dials, self.steps, self.icons = [herd], list[Step](), {herd.key: "raptor"}
        players = FrozenMap(dict.fromkeys(table.names, Player()))
        state = State(players, "attack", attack=Attack(battle.zone))
        self.state = state.with_column(self.name, dinosaurs=("raptor",) * int(herd))
        self.rolled = True  # every die that is due
        self.traps = self._roll("trap", RollTraps(), ())
        self.walls = self._roll("wall", RollWalls(), self.before.walls)
        self.soldiers = self._fight()

    @property
    def left(self) -> int:
        return len(self.state.column(self.name).dinosaurs)

    def _owners(self, piece: str, known: Iterable[str]) -> Iterator[tuple[int, str]]:
        """Those that were there last time, and then always room for one more."""
        starts, choices = dict(enumerate(known)), [(_NOBODY, say("companion.none")), *self.table.names.items()]
        for at in range(_MOST_PIECES):
            label = say(f"companion.{piece}", n=at + 1)
            dial = self.table.focus.choice(f"{piece}-{at}", label, starts.get(at, _NOBODY), choices)
            self.dials.append(dial)
            self.icons[dial.key] = "light-soldier" if piece == "defender" else piece
            if dial.value != _NOBODY:
                yield at, dial.value
            elif at >= len(starts):
                return

    def _roll(self, piece: str, stage: AttackStep, known: tuple[str, ...]) -> tuple[str, ...]:
        """The owners of the pieces, with any that were known and had nothing left to roll against."""
        if not (self.left and self.rolled):
            return known
        owners = []
        for at, owner in self._owners(piece, known):
            faces = [(str(face), plain(face)) for face in FACES]
            self.dials.append(die := self.table.focus.choice(f"{piece}-{at}-die", say("companion.kills"), "", faces))
            owners.append(owner)
            self.rolled = bool(die.value)
            if self.rolled:
                self._resolve(stage, self.state.with_column(self.name, **{f"{piece}s": (owner,)}), die.value)
            if not (self.left and self.rolled):
                return (*owners, *known[at + 1 :])
        return tuple(owners)

    def _fight(self) -> tuple[str, ...]:
        """The soldiers that are still there afterwards."""
        known = self.before.soldiers
        if not (self.left and self.rolled):
            return known
        state, kinds = self.state, [(kind, say(f"companion.{kind}")) for kind in _KINDS]
        for at, owner in self._owners("defender", map(colour_of, known)):
            start = kind_of(known[at]) if at < len(known) else "light"
            self.dials.append(
                kind := self.table.focus.choice(f"defender-{at}-kind", say("companion.kind"), start, kinds)
            )
            self.icons[f"defender-{at}"] = _KINDS[kind.value]
            if kind.value == "leader":
                state = state.with_player(owner, leader=self.name)
            else:
                state = state.with_piece(self.name, "soldiers", f"{owner}-{kind.value}")
        self._resolve(Fight(), state)
        return self.state.column(self.name).soldiers

    def _resolve(self, stage: AttackStep, state: State, *rolls: str) -> None:
        ref = self.table.ref.aside(rolls)
        self.state = stage.resolve(state, [self.name], ref)
        self.steps += map(self.table.renamed, ref.told())
        earned = getattr(self.battle, str(stage.track))
        for colour, kills in self.state.ongoing.kills.items():
            earned = earned.add(colour, kills - state.ongoing.kills.get(colour, 0))
        self.battle = replace(self.battle, **{str(stage.track): earned})

    def remembered(self, going: str) -> Memory:
        memory, spent = self.table.memory, self.table.memory.spent_traps
        for owner in self.traps:
            spent = spent.add(owner, 1)
        battle = replace(self.battle, column=self.battle.column + 1, through=self.battle.through + self.left)
        defence = memory.defence.set(self.name, Column(walls=self.walls, soldiers=self.soldiers))
        return replace(memory, step=going, battle=battle, defence=defence, spent_traps=spent)


def column_page(table: Table, place: Text, battle: Battle) -> Page[Memory]:
    column = _Column(table, battle)
    outcome = say("attack.left", n=column.left) if column.left else say("companion.held")
    fallen = [each.text for each in column.steps if each.rule.endswith(".attack.losses")]
    verdict = joined([outcome, *fallen], "\n") if column.rolled else None
    steps = (*column.steps, *[step("attack.breach", outcome)] * column.rolled)
    more = battle.column < quiet(table.ref).room.columns
    onward = Way("column", say("companion.next-column"), column.remembered("column"), ready=column.rolled)
    after = column.remembered("breach" if battle.through + column.left else "rewards")
    last = Way("rewards", say("companion.last-column"), after, ready=column.rolled)
    usual, other = (onward, last) if more else (last, onward)
    dials: tuple[Dial, ...] = tuple(column.dials)
    return Page(
        place,
        column_name(column.name),
        Display(prompt=say("companion.column"), verdict=verdict, good=not column.left, steps=steps, dials=dials),
        (usual, *[replace(other, kind="branch")] * (battle.column < _MOST_COLUMNS)),
        lead=say("companion.attack"),
        icon="attack",
        icons=column.icons,
        phases=("attack",),
        due=("attack.traps", "attack.walls", "attack.soldiers"),
    )


def rewards_page(table: Table, place: Text, battle: Battle) -> Page[Memory]:
    kills = {colour: battle.valor.get(colour, 0) + battle.safeguard.get(colour, 0) for colour in table.names}
    order = ranked({colour: count for colour, count in kills.items() if count})
    if battle.through:
        steps = [step("attack.blocked", say("companion.blocked"))]
    else:
        steps = [step("attack.breach", say("attack.held"))]
    for colour in (colour for tied in order for colour in tied):
        goods: dict[Good, int] = {"valor": battle.valor.get(colour, 0), "safeguard": battle.safeguard.get(colour, 0)}
        steps.append(step("attack.contribution", say("goods.gains", who=table.names[colour], goods=amounts(goods))))
    if order:
        takers = joined([table.names[colour] for tied in order for colour in tied], " → ")
        steps.append(step("attack.rewards", say("companion.spend", who=takers)))
        best = [table.names[colour] for colour in order[0]]
        steps.append(step("attack.best", say("companion.best-tied" if best[1:] else "companion.best", who=best)))
    after = step("attack.trap-spent", say("companion.after-attack"))
    leaders = step("second.leader-return", say("companion.leaders-return"))
    onward = Way("next", say("companion.play-on"), replace(table.memory, step="play", battle=None))
    if (waiting := ZONES[ZONES.index(battle.zone) + 1 :]) and table.ref.aside().reads("full-area", "all"):
        label = say("companion.next-zone", zone=zone_name(waiting[0]))
        onward = replace(_attack_on(table.memory, waiting[0]), id="next", label=label)
    return Page(
        place,
        say("companion.rewards"),
        Display(
            prompt=joined([after.text, leaders.text], " "),
            verdict=joined((each.text for each in steps), "\n"),
            good=not battle.through,
            steps=(*steps, after, leaders),
        ),
        (onward,),
        lead=say("companion.attack"),
        icon="breach" if battle.through else "valor",
        due=("attack.rewards", "attack.contribution", "attack.best"),
    )
