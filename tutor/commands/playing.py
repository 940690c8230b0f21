"""`tutor explain` and `tutor simulate`."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer

from tutor.base.errors import TutorError
from tutor.base.phrases import say
from tutor.base.text import Lang
from tutor.commands.common import AsJson, GameName, InLanguage, Options, Players, Seed, lang_of, print_json
from tutor.commands.waiting import working
from tutor.engine import codes
from tutor.engine.position import Position
from tutor.engine.record import Record
from tutor.engine.simulate import Policy, play_out, seated
from tutor.games import load, read_code, read_position_file


def explain(
    source: Annotated[str, typer.Argument(metavar="FILE|CODE", help="A position file, or a share code.")],
    ruling: Annotated[list[str] | None, typer.Option(metavar="ID=READING", help="Play under this reading.")] = None,
    as_json: AsJson = False,
    lang: InLanguage = None,
) -> None:
    """Play a position's actions and explain them."""
    from tutor.commands.explanation import Account

    tongue = lang_of(lang)
    with working(tongue):
        written = _read(source)
        account = Account(written.with_readings(dict(map(_reading, ruling or ()))), written.warnings())
        told = account.as_json(tongue) if as_json else "\n".join(account.lines(tongue))
    if as_json:
        print_json(told)
    else:
        print(told)


def simulate(
    game: GameName,
    players: Players = None,
    option: Options = None,
    seed: Seed = 0,
    games: Annotated[int, typer.Option(min=1, help="How many games; the seed goes up by one each.")] = 1,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="SEAT", help="Seat a bot; repeat it for more, or say 'all'.")
    ] = None,
    as_json: AsJson = False,
    lang: InLanguage = None,
) -> None:
    """Play whole games, at random or with bots."""
    tongue, start, played = lang_of(lang), load(game).new(players, option or ()), []
    policy = seated(start, bot or ())
    for number in range(games):
        with working(tongue, say("cli.simulating", number=number + 1, games=games)):
            played.append(summary := _simulated(start, seed + number, policy, tongue))
        if not as_json:
            counts = {"actions": summary["actions"], "rules": len(summary["rules"])}
            result = summary["result"] or say("cli.unfinished")
            print(say("cli.simulated", number=number + 1, result=result, **counts)(tongue), flush=True)
    if as_json:
        print_json(played)


def _simulated(position: Position, seed: int, policy: Policy, lang: Lang) -> dict[str, Any]:
    actions, rules = 0, set[str]()
    for position in play_out(position, seed, policy):  # noqa: B020
        actions += 1
        rules.update(position.trace.rules)
    result = position.result
    return {
        "finished": bool(result),
        "actions": actions,
        "result": result and result(lang),
        "rules": sorted(rules),
        "seats": list(position.seats),
        "winners": position.winners,
    }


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
