"""The companion: four scorings whose counts carry over, and the final scoring."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache

from tutor.engine import (
    Companion,
    Dial,
    Display,
    Focus,
    FrozenMap,
    Page,
    Party,
    Standings,
    Step,
    Text,
    Value,
    Way,
    joined,
    known,
)
from tutor.games.glenmore.box import Box, Ref
from tutor.games.glenmore.lab.chronicle_pads import PAGES, PadPage
from tutor.games.glenmore.rules import scoring
from tutor.games.glenmore.rules.chronicles.haggis import MOST_SHOWN, SERVED_AT, haggis_points
from tutor.games.glenmore.rules.scoring import CATEGORIES, SCORINGS
from tutor.games.glenmore.state import COLOURS
from tutor.games.glenmore.voice import say, step, tally, term

_ICONS = {
    "landmarks": "landmark",
    "whisky": "whisky",
    "persons": "person",
    "castle": "home-castle",
    "haggis": "haggis",
    "points": "points",
    "size": "territory-tile",
    "coins": "coin",
    "bonus": "landmark",
    "tome": "event",
    "vote": "yes-marker",
    "mob": "mobster",
    "resources": "resource",
}
_TURN = ("move", "place", "activate", "clan", "mob", "refill")
_IN_A_TURN = (
    *("turn.*", "place.*", "activate.*", "market.*", "person.*", "clan.*", "landmark.*", "die.move", "die.discard"),
    *("boat.*", "cask.*", "hammer.*", "mob.action", "vote.call", "vote.double"),
    *("mountain.order", "mountain.toll", "mountain.climb", "haggis.gain", "tome.kept", "tome.event"),
)
_DUE_AT_THE_END = {
    "size": ("end.size",),
    "coins": ("end.coins", "boat.last"),
    "tome": ("tome.score",),
    "vote": ("vote.tie",),
    "mob": ("mob.score",),
    "resources": ("end.winner",),
}
_AS_THE_END_APPEARS = ("die.end", "mountain.end", "end.trigger")


@dataclass(frozen=True)
class Memory(Value):
    step: str = "play-1"
    entered: FrozenMap[str, str] = field(default_factory=FrozenMap)  # only the dials that were touched
    final_alone: bool = False


class Sheet:
    """The whole game's sums, from what has been entered. A step is `what-N` in scoring N, or a part of the final."""

    def __init__(self, memory: Memory, party: Party, ref: Ref, focus: Focus) -> None:
        self.memory = replace(memory, entered=FrozenMap({**memory.entered, **focus.settings}))
        self.focus, self.ref, self.options = Focus(settings=self.memory.entered), ref, party.options
        self.names = dict(zip(COLOURS, party.names, strict=False))
        self.counted, self.so_far = cache(self._counted), cache(self._so_far)  # every total asks for both again
        self.fourth_added = self.focus.switch("fourth-added", say("companion.fourth-added"))
        self.extras: dict[str, PadPage] = {
            key: PAGES[key](self.focus, self.names) for key in ("tome", "vote", "mob") if key in self.options
        }

    def column(self, key: str, start: dict[str, int] | None = None, low: int = 0, high: int = 99) -> dict[str, Dial]:
        return {
            who: self.focus.number(f"{key}-{who}", called, start[who] if start else low, low, high)
            for who, called in self.names.items()
        }

    def _counted(self, category: str, number: int) -> dict[str, Dial]:
        """Nothing is handed in at a scoring, so each starts from the last."""
        before = _numbers(self.counted(category, number - 1)) if number > 1 else None
        return self.column(f"{category}-{number}", before, high=40)

    def counts(self, number: int, categories: Iterable[str] = CATEGORIES) -> scoring.Counts:
        columns = {category: self.counted(category, number) for category in categories}
        return {who: {category: int(dials[who]) for category, dials in columns.items()} for who in self.names}

    def haggis(self, number: int, who: str) -> tuple[Dial, Dial, Step]:
        called = self.names[who]
        shown = self.focus.number(f"haggis-{number}-{who}", say("companion.shown"), 0, 0, MOST_SHOWN, called)
        total = self.focus.number(f"haggis-sum-{number}-{who}", say("companion.sum"), 0, 0, 18, called)
        return shown, total, haggis_points(int(shown), int(total), called)

    def parts(self, number: int) -> list[str]:
        return [*CATEGORIES, *["haggis"] * ("haggis" in self.options and number in SERVED_AT)]

    def scored(self, number: int, who: str, parts: Iterable[str]) -> Step:
        counts, called = self.counts(number), self.names[who]
        terms = [
            self.haggis(number, who)[2]
            if part == "haggis"
            else scoring.category_points(counts, who, part, called, self.ref)
            for part in parts
        ]
        return tally("score.categories", say("score.total", who=called), *terms)

    def _so_far(self, number: int) -> dict[str, int]:
        """From the scorings before this one."""
        return {
            who: sum(int(self.scored(each, who, self.parts(each))) for each in range(1, number)) for who in self.names
        }

    def points(self) -> dict[str, Dial]:
        return self.column("points", None if self.memory.final_alone else self.so_far(SCORINGS), high=400)

    def crossed(self) -> dict[str, Dial]:
        group = say("companion.crossed")
        boats = self.names if "boat" in self.options else {}
        return {who: self.focus.switch(f"x-{who}", called, group=group) for who, called in boats.items()}

    def sizes(self) -> dict[str, Dial]:
        return self.column("size", dict.fromkeys(self.names, 15), 2, 60)

    def final_term(self, part: str, who: str) -> Step:
        if part == "size":
            return scoring.size_points(_numbers(self.sizes()), who)
        if part == "coins":
            crossed = who in self.crossed() and self.crossed()[who].on
            voided = step("boat.last", say("boat.voided")) if crossed else None
            return scoring.coin_points(int(self.column("coins")[who]), voided, self.ref)
        if part == "bonus":
            return term("end.coins", int(self.column("bonus")[who]), say("end.landmarks"))
        return self.extras[part].terms[who]

    @property
    def final_parts(self) -> list[str]:
        return ["size", "coins", "bonus", *self.extras]

    @property
    def last_scoring(self) -> list[str]:
        return [] if self.fourth_added.on else self.parts(SCORINGS)

    def total(self, who: str, done: list[str]) -> Step:
        """With only the steps that are `done`."""
        fourth = [part for part in self.last_scoring if f"{part}-{SCORINGS}" in done]
        return tally(
            "end.winner",
            say("end.total", who=self.names[who]),
            term("end.winner", int(self.points()[who]), say("companion.before")),
            replace(self.scored(SCORINGS, who, fourth), text=say("companion.in-fourth")),
            *(self.final_term(part, who) for part in self.final_parts if part in done),
        )

    def totals(self, done: list[str]) -> dict[str, int]:
        return {who: int(self.total(who, done)) for who in self.names}

    def steps(self) -> list[str]:
        steps = []
        for number in () if self.memory.final_alone else range(1, SCORINGS):
            steps += [f"{part}-{number}" for part in ("play", *self.parts(number))]
        steps += [f"play-{SCORINGS}"] * (not self.memory.final_alone)
        steps += ["points", *(f"{part}-{SCORINGS}" for part in self.last_scoring), *self.final_parts]
        totals = list(self.totals(steps).values())
        return [*steps, *["resources"] * (totals.count(max(totals)) > 1), "result"]

    def going(self, to: str) -> Memory:
        return replace(self.memory, step=to)


def _numbers(dials: dict[str, Dial]) -> dict[str, int]:
    return {who: int(dial) for who, dial in dials.items()}


def _title(name: str) -> Text:
    part, _, number = name.partition("-")
    if part == "play":
        return say("companion.stack", stack="ABCD"[int(number) - 1])
    return say(f"count.{part}" if part in (*CATEGORIES, "size", "coins", "resources") else f"companion.{part}")


def _playing(sheet: Sheet, page: Page[Memory], number: int) -> Page[Memory]:
    last = number == SCORINGS
    display = Display(prompt=say("companion.play-last" if last else "companion.play", stack="ABCD"[number - 1]))
    ways = [replace(way, label=say("companion.score-now")) if way.kind == "onward" else way for way in page.ways]
    if number == 1:
        alone = replace(sheet.going("points"), final_alone=True)
        ways.append(Way("final-alone", say("companion.final-alone"), alone, "branch"))
    else:
        gains = [sheet.scored(number - 1, who, sheet.parts(number - 1)) for who in sheet.names]
        each = [say("companion.gain", who=who, n=int(n)) for who, n in zip(sheet.names.values(), gains, strict=True)]
        opened = step("turn.landmarks", say("companion.lay-landmarks", stack="ABCD"[number - 1]))
        verdict = joined([say("companion.add", gains=each), opened.text], "\n")
        display = replace(display, verdict=verdict, steps=(*gains, opened))
    return replace(
        page,
        place=say("companion.before-scoring", n=number),
        icon="stack",
        display=display,
        ways=tuple(ways),
        phases=_TURN,
        moments=(*_IN_A_TURN, *_AS_THE_END_APPEARS * last),
        standings=_from_scorings(sheet.so_far(number)) if number > 1 else None,
    )


def _from_scorings(points: dict[str, int]) -> Standings:
    return Standings(say("companion.from-scorings"), tuple(points.values()))


def _scoring(sheet: Sheet, page: Page[Memory], part: str, number: int) -> Page[Memory]:
    parts, lead = sheet.parts(number), "companion.part"
    if part == "haggis":
        rows = [sheet.haggis(number, who) for who in sheet.names]
        dials, steps = [dial for row in rows for dial in row[:2]], [row[2] for row in rows]
        notes = {total.key: say("companion.points-note", n=int(points)) for _, total, points in rows}
    else:
        counts, column = sheet.counts(number, [part]), sheet.counted(part, number)
        dials = list(column.values())
        steps = [scoring.category_points(counts, who, part, called, sheet.ref) for who, called in sheet.names.items()]
        leads = [scoring.lead_of(counts, who, part) for who in sheet.names]
        notes = {
            dial.key: say("companion.ahead" if ahead else "companion.lowest", lead=ahead, n=int(points))
            for dial, ahead, points in zip(dials, leads, steps, strict=True)
        }
        lead = "companion.carried" if number > 1 and not sheet.memory.final_alone else lead
    prompt = say(f"companion.ask-{part}") if part in ("persons", "castle", "haggis") else None
    hume = [step("clan.hume", say("companion.ask-persons"))] if part == "persons" else []
    if number < SCORINGS:
        done, before = parts[: parts.index(part) + 1], sheet.so_far(number)
        points = {who: before[who] + int(sheet.scored(number, who, done)) for who in sheet.names}
        page = replace(page, standings=_from_scorings(points))
    return replace(
        page,
        place=say("companion.scoring", n=number),
        lead=say(lead, n=parts.index(part) + 1, of=len(parts), last=number - 1),
        display=Display(prompt=prompt, dials=tuple(dials), steps=(*steps, *hume)),
        notes=notes,
        phases=("score",),
        due=("score.*", *["haggis.reveal", "haggis.score"] * (part == "haggis")),
    )


def _final(sheet: Sheet, page: Page[Memory], part: str) -> Page[Memory]:
    prompt = say(f"pad.prompt-{part}" if part in sheet.extras else f"companion.ask-{part}")
    if part == "size":
        covered = say("companion.covered" if sheet.ref.reads("overbuild-size", "yes") else "companion.not-covered")
        prompt = joined([prompt, covered], " ")
    if part == "points":
        return replace(page, display=Display(prompt=prompt, dials=(*sheet.points().values(), sheet.fourth_added)))
    if part == "resources":
        totals = sheet.totals(sheet.steps())
        tied = tuple(dial for who, dial in sheet.column(part).items() if totals[who] == max(totals.values()))
        return replace(page, display=Display(prompt=prompt, dials=tied))
    terms = {who: sheet.final_term(part, who) for who in sheet.names}
    steps = tuple(
        replace(each, text=say("pad.line", who=sheet.names[who], what=each.text)) for who, each in terms.items()
    )
    if part in sheet.extras:
        return replace(page, display=Display(prompt=prompt, dials=sheet.extras[part].dials, steps=steps))
    column = sheet.sizes() if part == "size" else sheet.column(part)
    dials = (*column.values(), *(sheet.crossed().values() if part == "coins" else ()))
    notes = {dial.key: say("companion.points-note", n=int(terms[who])) for who, dial in column.items()}
    return replace(
        page, display=Display(prompt=prompt, dials=dials, steps=steps), notes=notes if part != "bonus" else {}
    )


def _result(sheet: Sheet, page: Page[Memory]) -> Page[Memory]:
    done = sheet.steps()
    result = scoring.verdict(sheet.totals(done), _numbers(sheet.column("resources")), sheet.names)
    steps = tuple(sheet.total(who, done) for who in sheet.names)
    return replace(page, display=Display(verdict=result, good=True, steps=steps), result=result, phases=())


def page_at(memory: Memory, party: Party, ref: Ref, focus: Focus) -> Page[Memory]:

    sheet = Sheet(memory, party, ref, focus)
    steps = sheet.steps()
    # Another reading of a ruling can undo the tie that led to the resources.
    name = "result" if memory.step == "resources" and "resources" not in steps else known(memory.step, steps)
    at, (part, _, number) = steps.index(name), name.partition("-")
    ways = [Way("back", _title(each), sheet.going(each), "back") for each in steps[max(at - 1, 0) : at]]
    if memory.final_alone and not at:
        ways.append(Way("back", _title("play-1"), replace(sheet.going("play-1"), final_alone=False), "back"))
    ways += [Way("next", _title(each), sheet.going(each)) for each in steps[at + 1 : at + 2]]
    page = Page(say("companion.final"), _title(name), ways=tuple(ways), icon=_ICONS.get(part, "final-scoring"))
    if at >= steps.index("points"):
        standings = Standings(say("companion.standings"), tuple(sheet.totals(steps[: at + 1]).values()))
        page = replace(page, standings=standings, phases=("final",), due=_DUE_AT_THE_END.get(part, ()))
    if part == "play":
        return _playing(sheet, page, int(number))
    if number:
        return _scoring(sheet, page, part, int(number))
    return _result(sheet, page) if part == "result" else _final(sheet, page, part)


COMPANION: Companion[Memory, Box] = Companion(Memory, lambda _party, _ref: Memory(), page_at)
