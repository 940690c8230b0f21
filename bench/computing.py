"""The rows that need no browser."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from typing import Any

from bench.rows import Row


def command_rows() -> Iterator[Row]:
    def timed(*words: str) -> float:
        start = time.perf_counter()
        subprocess.run([sys.executable, *words], check=True, stdout=subprocess.DEVNULL)
        return (time.perf_counter() - start) * 1000

    pairs = [
        (timed("-m", "tutor", "rules", "batman"), timed("-c", "import networkx, pydantic, typer")) for _ in range(9)
    ]
    ours, bare = map(statistics.median, zip(*pairs, strict=True))
    yield Row("`tutor rules batman`", ours, bare, "ms", 2)


def odds_rows() -> Iterator[Row]:
    import icepool

    import tutor
    from tutor.games.batman.state import Die, Roll
    from tutor.games.batman.views.chances import wound_chances

    position = tutor.load("batman").position("rooftop")
    ref, roll = position.referee(), Roll("gunman-1", "ranged", target="batman")
    colours = ["orange"] * 4 + ["red"] * 2 + ["yellow", "black"]
    attack, guard = [Die(colour, free=True) for colour in colours], [Die("yellow")] + [Die("orange")] * 3
    start = time.perf_counter()
    ours = wound_chances(position.state, ref, roll, attack, guard)
    middle = time.perf_counter()

    def die(colour: str, reroll: bool) -> Any:
        faces = ref.box.dice[colour]
        poor = [face for face in faces if reroll and face < statistics.mean(faces)]
        return icepool.Die(faces).reroll(poor, depth=1)

    pool = [die(each.colour, each.free) for each in (*attack, *guard)]
    whole = icepool.map(lambda *faces: max(sum(faces[:8]) - sum(faces[8:]), 0), *pool)
    end = time.perf_counter()
    assert ours == {wounds: whole.probability(wounds) for wounds in whole.outcomes()}, "the two methods disagree"
    yield Row(
        "Odds for 8 attack dice with rerolls against 4", (middle - start) * 1000, (end - middle) * 1000, "ms", 0.05
    )
