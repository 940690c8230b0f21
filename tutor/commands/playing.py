"""`tutor explain` and `tutor simulate`."""

import os
import textwrap
from pathlib import Path
from typing import Annotated, Any

import typer

from tutor.commands.common import AsJson, GameName, InLanguage, Options, Players, Seed, lang_of, print_json
from tutor.commands.waiting import working
from tutor.engine import codes
from tutor.engine.caveats import caveats, deciding
from tutor.engine.position import Position
from tutor.engine.record import Record, Replay
from tutor.engine.simulate import play_out
from tutor.engine.trace import Trace
from tutor.games import load, read_code, read_position_file
from tutor.rules.errors import TutorError
from tutor.rules.phrases import say
from tutor.rules.text import Lang, Text


def explain(
    source: Annotated[str, typer.Argument(metavar="FILE|CODE", help="A position file, or a share code.")],
    ruling: Annotated[list[str] | None, typer.Option(metavar="ID=READING", help="Play under this reading.")] = None,
    as_json: AsJson = False,
    lang: InLanguage = None,
) -> None:
    """Play a position's actions and explain them."""
    tongue = lang_of(lang)
    with working(tongue):
        record = _read(source).with_readings(dict(map(_reading, ruling or ())))
        replay = record.replay()
        notes = _caveats(replay)
    if as_json:
        print_json(_as_json(record, replay, notes, tongue))
        return
    print(f"{record.start.game.title(tongue)}: {record.start.status(tongue)}")
    if broken := record.start.violations():
        print(f"\n{say('cli.impossible')(tongue)}\n{_indented(broken, tongue)}")
    for attempt in replay.attempts:
        print(f"\n{attempt.before.label(attempt.action)(tongue)}")
        if attempt.refused:
            print(f"  {say('cli.refused')(tongue)}")
        print(_indented(attempt.trace, tongue))
    print()
    for note in notes if replay.attempts else [say("cli.no-actions")]:
        print(note(tongue))


def simulate(
    game: GameName,
    players: Players = None,
    option: Options = None,
    seed: Seed = 0,
    games: Annotated[int, typer.Option(min=1, help="How many games; the seed goes up by one each.")] = 1,
    as_json: AsJson = False,
    lang: InLanguage = None,
) -> None:
    """Play random legal games."""
    tongue, start, played = lang_of(lang), load(game).new(players, option or ()), []
    for number in range(games):
        with working(tongue, say("cli.simulating", number=number + 1, games=games)):
            played.append(summary := _simulated(start, seed + number, tongue))
        if not as_json:
            counts = {"actions": summary["actions"], "rules": len(summary["rules"])}
            result = summary["result"] or say("cli.unfinished")
            print(say("cli.simulated", number=number + 1, result=result, **counts)(tongue), flush=True)
    if as_json:
        print_json(played)


def _simulated(position: Position, seed: int, lang: Lang) -> dict[str, Any]:
    actions, rules = 0, set[str]()
    for position in play_out(position, seed):  # noqa: B020
        actions += 1
        rules.update(position.trace.rules)
    result = position.result
    return {"finished": bool(result), "actions": actions, "result": result and result(lang), "rules": sorted(rules)}


def _read(source: str) -> Record:
    if os.path.exists(source):  # noqa: PTH110  (Path.exists raises on a code longer than a file name)
        return read_position_file(Path(source))
    if codes.looks_like_code(source):
        return read_code(source)
    raise TutorError(say("error.no-file-or-code", words=source[:200]))


def _reading(flag: str) -> tuple[str, str]:
    ruling, _, reading = flag.partition("=")
    if not (ruling and reading):
        raise TutorError(say("error.ruling-flag", words=flag))
    return ruling.strip(), reading.strip()


def _as_json(record: Record, replay: Replay, notes: list[Text], lang: Lang) -> dict[str, Any]:
    refusal = [step.as_json(lang) for step in replay.refusal or ()]
    return {
        "steps": [step.as_json(lang) for step in replay.trace],
        "refusal": refusal[0] | {"violations": refusal} if refusal else None,
        "state": replay.position.snapshot(),
        "impossible": [step.as_json(lang) for step in record.start.violations()],
        "caveats": [note(lang) for note in notes],
    }


def _caveats(replay: Replay) -> list[Text]:
    trace = Trace(replay.position.game.rules, (*replay.trace, *(replay.refusal or ())))
    rulings = dict.fromkeys(ruling for attempt in replay.attempts for ruling in deciding(attempt))
    return caveats(replay.position, trace, rulings)


def _indented(trace: Trace, lang: Lang) -> str:
    return textwrap.indent(trace.text(lang), "  ")
