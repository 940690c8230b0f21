"""What every companion promises, on random walks through it."""

from random import Random

import pytest
from pydantic import TypeAdapter

from tutor.base.text import LANGUAGES, plain
from tutor.engine import Focus, Party
from tutor.engine.position import Position
from tutor.games import load, shipped_ids
from tutor.uses.syllabus import seat, syllabus_of

GAMES = [name for name in shipped_ids() if load(name).engine.companion]


def turned(dial, random):
    if dial.kind == "number":
        return str(random.randint(dial.low, min(dial.high, dial.low + 6)))
    if dial.kind == "text":
        return random.choice(["", "Ann", "<b>보라"])
    return random.choice([value for value, _ in dial.choices] or ["yes", "no"])


def words_of(page):
    display = page.display
    yield from (page.place, page.title, page.lead, page.result, display.prompt, display.verdict, *page.notes.values())
    yield from (way.label for way in page.ways)
    yield from (dial.title for dial in display.dials)
    yield from (step.text for each in display.steps for step in each.walk())


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_every_page_reads_cites_real_rules_and_leads_on(name, seed):
    game, random = load(name), Random(seed)
    options = [option.id for option in game.about.options if seed and random.random() < 0.6]
    seating = seat(game, game.about.players[-1 if options else 0], options)
    names = tuple(plain(each) for each in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")[: seating.players])
    phases = tuple(syllabus_of(game, seating).phases)
    party, companion = Party(names, seating.options, (None,) * len(names), phases), game.engine.companion
    shape, blank = TypeAdapter(companion.memory), Position(game, None)
    memory = companion.start(party, blank.referee())
    for _ in range(80):
        assert shape.validate_python(shape.dump_python(memory, mode="json", exclude_defaults=True)) == memory
        position, settings = blank.with_figures(companion.figures(memory)), {}
        for _ in range(12):
            page = companion.page(memory, party, position.referee(), Focus(settings=settings))
            assert all(words(lang).strip() for words in words_of(page) if words for lang in LANGUAGES)
            assert all(game.rules[step.rule] for each in page.display.steps for step in each.walk())
            assert set(page.checks) <= {form.id for form in game.engine.forms}
            assert len({way.id for way in page.ways}) == len(page.ways)
            ready = [way for way in page.ways if way.ready and way.kind != "back"]
            if not page.display.dials or (ready and random.random() < 0.4):
                break
            unset = [dial for dial in page.display.dials if dial.kind == "choice" and not dial.value]
            dial = random.choice(unset or page.display.dials)
            settings = settings | {dial.key: turned(dial, random)}
        if page.result:
            break
        assert page.ways
        memory = random.choice(ready).memory if ready else memory


def page_of(name, readings, **remembered):
    game = load(name)
    phases = tuple(syllabus_of(game, seat(game, 3)).phases)
    party = Party((plain("Ann"), plain("Bo"), plain("Cy")), (), (None,) * 3, phases)
    companion, position = game.engine.companion, Position(game, None).with_readings(readings)
    memory = TypeAdapter(companion.memory).validate_python(remembered)
    return companion.page(memory, party, position.referee(), Focus())


@pytest.mark.parametrize(("reading", "told"), [("twice", "cubes to fatigue"), ("upkeep", "stay on their spaces")])
def test_the_heroes_turn_ends_as_the_group_plays(reading, told):
    page = page_of("batman", {"clear-spaces": reading}, first="heroes", phase="hero-end")
    assert told in page.display.prompt("en")


def test_leaders_are_sent_back_in_plain_sight():
    attack = page_of("perseverance", {}, step="rewards", battle={"zone": "military"})
    assert "Leaders who defended come back." in attack.display.prompt("en")
    assert "Leaders in the community area" in page_of("perseverance", {}, step="closing").display.verdict("en")
