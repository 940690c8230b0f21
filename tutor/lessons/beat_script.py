"""`beats.yaml`: a teach as it is said aloud, one sentence and one small picture at a time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Annotated

from pydantic import Field

from tutor.base.errors import DataError, Problem, UnknownName
from tutor.base.frozen import Id, Model
from tutor.base.phrases import say
from tutor.base.reader import Document, named, read
from tutor.base.text import Text
from tutor.base.validation import Version, convert
from tutor.engine.game import Game, blame
from tutor.engine.record import PositionSpec, RecordedAction
from tutor.engine.showing.scene import Scene
from tutor.engine.showing.views import Focus
from tutor.lessons.demonstration import Demonstration, Picture, Viewpoint, WrittenDemonstration, demonstration, played
from tutor.rules.teaching_notes import Conditional

SEATS = ("next", "same", "rest")
_Pixels = Annotated[int, Field(ge=-1000, le=1000)]


class Cut(Viewpoint):
    """One part of a beat's picture."""

    frame: tuple[str, ...] = Field((), description="Scene ids, with * for any letters. The picture is cut to them.")
    headroom: int = Field(0, ge=0, le=500, description="Pixels to keep above the frame, for headings.")
    trim: tuple[_Pixels, _Pixels, _Pixels, _Pixels] = Field(
        (0, 0, 0, 0), description="Pixels to take off its left, top, right and bottom. Below 0, to add."
    )

    def scene_at(self, seen: Picture) -> Scene | None:
        """In its own view, where the position has that."""
        if not self.view:
            return seen.display.scene
        offered = any(each.id == self.view for each in seen.position.views())
        return seen.position.display(self.view, Focus(self.picks, self.settings)).scene if offered else None


class WrittenBeat(Conditional, Cut):
    say: Text | None = Field(
        None,
        description="One sentence, of up to 20 words. In a step `by` someone, `{name}` is their name. "
        "Without it, the `brief` of its one rule.",
    )
    rules: tuple[Id, ...] = Field((), description="Those that the sentence teaches.")
    house: dict[Id, Text] = Field({}, description="By ruling: the sentence for a group that does not take the default.")
    note: Text | None = Field(None, description="For the teacher alone.")
    show: Id | None = Field(None, description="The rule whose demonstration it borrows. Without it, its first rule.")
    position: PositionSpec | None = Field(None, description="Its own position, in place of a demonstration's.")
    play: tuple[RecordedAction, ...] = Field((), max_length=12, description="What is played on its own position.")
    then: Viewpoint = Field(Viewpoint(), description="What differs in the second picture.")
    still: bool = Field(False, description="Show only how the borrowed demonstration ends.")
    mark: tuple[str, ...] | None = Field(None, description="Scene ids to light, in place of what its rules concern.")
    also: tuple[Cut, ...] = Field((), max_length=5, description="More parts, of any view, to lay beside the frame.")
    passes: Id | None = Field(None, description="A pictogram, shown passing between tonight's players, for a board.")
    tally: tuple[Id, ...] | None = Field(None, description="The rules whose sum stands beside it, if not its own.")
    counts: tuple[Id, ...] = Field((), description="Without a sum: the meters whose change to show, by pictogram.")
    tells: tuple[Id, ...] = Field((), description="The rules whose steps stand beside it in words, such as a roll.")
    by: Id | None = Field(None, description="A role, or the `next` seat, the `same` one, or each of the `rest`.")
    nth: int | None = Field(None, ge=1, description="Only for that player of the role, counted round the table.")
    needs: tuple[Id, ...] = Field((), description="In the first round: rules to teach here if the plan had no time.")


class Reminder(Conditional):
    icon: Id = Field(description="A pictogram, or an icon at lucide.dev.")
    say: Text
    rule: Id


class BeatsFile(Model):
    version: Version
    who: WrittenBeat | None = Field(None, description="Who the players are.")
    win: WrittenBeat | None = Field(None, description="How to win.")
    turn: WrittenBeat | None = Field(None, description="The shape of a turn.")
    beats: tuple[WrittenBeat, ...] = Field((), description="A rule that has none is taught by its own `brief`.")
    briefings: tuple[WrittenBeat, ...] = Field((), description="How the briefing `by` a role for one player opens.")
    first_round: tuple[WrittenBeat, ...] = ()
    remember: tuple[Reminder, ...] = Field((), description="The last screen.")


@dataclass(frozen=True, eq=False)
class Scripted:
    """A written beat, with its rules by their full ids."""

    written: WrittenBeat
    origin: Document
    rules: tuple[str, ...]
    needs: tuple[str, ...]


@dataclass(frozen=True)
class Script:
    opening: dict[str, Scripted]
    beats: tuple[Scripted, ...] = ()
    briefings: tuple[Scripted, ...] = ()
    first_round: tuple[Scripted, ...] = ()
    remember: tuple[Reminder, ...] = ()


@lru_cache(maxsize=32)
def script_of(game: Game) -> Script:
    if not (files := named(game.folder, "beats")):
        return Script({})
    document = read(files[0])
    file = convert(document, BeatsFile, game.about.languages)
    options, roles = ([each.id for each in group] for group in (game.about.options, game.about.roles))

    def check_table(entry: Conditional, origin: Document) -> None:
        for key, option in (("option", entry.option), ("unless", entry.unless)):
            if option and option not in options:
                raise DataError(origin.problem(UnknownName(option, options, say("kind.option")), key))
        if strays := set(entry.players).difference(game.about.players):
            raise DataError(origin.problem(say("check.not-seated", count=min(strays)), "players"))

    def scripted(written: WrittenBeat, origin: Document) -> Scripted:
        def ids(key: str, names: tuple[str, ...]) -> tuple[str, ...]:
            with blame(origin, key):
                return tuple(game.rules[name].id for name in names)

        check_table(written, origin)
        if not written.say and len(written.rules) != 1:
            raise DataError(origin.problem(say("beats.unsaid")))
        if written.by and written.by not in (*SEATS, *roles):
            raise DataError(origin.problem(UnknownName(written.by, [*SEATS, *roles]), "by"))
        ids("show", (written.show,) if written.show else ())
        with blame(origin, "house"):
            for ruling in written.house:
                game.rules.ruling(ruling)
        ids("tally", written.tally or ())
        ids("tells", written.tells)
        return Scripted(written, origin, ids("rules", written.rules), ids("needs", written.needs))

    def listed(key: str) -> tuple[Scripted, ...]:
        return tuple(scripted(each, document.at(key, at)) for at, each in enumerate(getattr(file, key)))

    for at, reminder in enumerate(file.remember):
        check_table(reminder, document.at("remember", at))
        with blame(document, "remember", at, "rule"):
            game.rules[reminder.rule]
    parts = {"who": file.who, "win": file.win, "turn": file.turn}
    opening = {key: scripted(each, document.at(key)) for key, each in parts.items() if each}
    return Script(opening, listed("beats"), listed("briefings"), listed("first_round"), file.remember)


@lru_cache(maxsize=64)
def demonstration_for(game: Game, beat: Scripted, players: int | None = None) -> Demonstration | None:
    written = beat.written
    if not game.has_engine:
        return None
    if written.position:
        own = {key: getattr(written, key) for key in ("view", "picks", "settings", "position", "play", "then")}
        return played(game, WrittenDemonstration.model_construct(rules=beat.rules, **own), beat.origin)
    rule = game.rules.full_id(written.show) if written.show else next(iter(beat.rules), None)
    shown = demonstration(game, rule, players) if rule else None
    if shown and written.still:
        shown = replace(shown, before=shown.after, attempts=())
    if not (shown and written.view):
        return shown
    with blame(beat.origin, "view"):
        before = Picture(shown.before.position, written.view, written.picks, written.settings)
        after = replace(before, position=shown.after.position, view=written.then.view or written.view)
        return replace(shown, before=before, after=after, looked_up=after.display.steps)


def beat_problems(game: Game) -> Iterator[Problem]:
    try:
        script = script_of(game)
    except DataError as error:
        yield from error.problems
        return
    for beat in (*script.opening.values(), *script.beats, *script.briefings, *script.first_round):
        try:
            shown = demonstration_for(game, beat)
        except DataError as error:
            yield from error.problems
            continue
        if shown:
            yield from _unknown_ids(beat, shown)
            for each in shown.before.position.violations() if beat.written.position else ():
                yield beat.origin.problem(say("check.impossible", cause=each.text), "position")


def cuts_of(written: WrittenBeat | None) -> tuple[Cut, ...]:
    """The first is of the beat's own view, which its demonstration has."""
    if not written:
        return (Cut.model_construct(),)
    return Cut(frame=written.frame, headroom=written.headroom, trim=written.trim), *written.also


def _unknown_ids(beat: Scripted, shown: Demonstration) -> Iterator[Problem]:
    def unknown(key: str, names: tuple[str, ...], ids: set[str]) -> Iterator[Problem]:
        for name in names:
            if not any(fnmatchcase(known, name) for known in ids):
                yield beat.origin.problem(UnknownName(name, sorted(ids)), key)

    everything = set[str]()
    views = list(dict.fromkeys(view.id for each in (shown.before, shown.after) for view in each.position.views()))
    for at, cut in enumerate(cuts_of(beat.written)):
        if cut.view and cut.view not in views:
            yield beat.origin.problem(UnknownName(cut.view, views), "also")
            continue
        scenes = filter(None, map(cut.scene_at, (shown.before, shown.after)))
        everything |= (ids := {name for scene in scenes for name in scene.ids()})
        yield from unknown("also" if at else "frame", cut.frame, ids)
    yield from unknown("mark", beat.written.mark or (), everything)
