"""A plain, sensible way to play: eat, sleep, keep a guard, bring home food and water, and avoid fights."""

WORTH = {"canned-food": 9, "raw-food": 8, "water": 7, "knife": 6, "hatchet": 6}


def sensibly(position, _random):
    legal = position.legal_actions()
    return next(action for pattern in wishes(position) for action in legal if action.matches(pattern))


def wishes(position):
    state = position.state
    if state.fight or state.raid:
        yield from _in_a_clash(state)
    yield "walk-away"
    yield from (f"choose option={option}" for option in ("pick", "dig", "pass", "leave", "refuse"))
    yield from _by_stage(state)
    yield from (str(action) for action in position.legal_actions() if action.verb not in ("serve", "arm"))


def _neediest(state, of):
    return sorted(state.group, key=lambda who: -state.group[who].level(of))


def _in_a_clash(state):
    yield from _arming(state)
    yield from ("attack", "defend")
    yield from (f"reroll die={number}" for number, die in enumerate(state.dice, 1) if die.face in ("miss", "fate"))
    yield from ("keep", "block what=wound", "block what=loss")
    yield from (f"hit who={who}" for who in reversed(_neediest(state, "wounds")))


def _arming(state):
    for who, character in state.group.items():
        if character.weapon == "none":
            yield f"arm who={who} weapon=hatchet|knife"


def _by_stage(state):
    match state.stage:
        case "actions":
            yield "build fitting=bed"
            yield "place at=g5|u5|u2|u1|u6|g7|u7|a5|a7|c8"
            yield "place at=g6|a4|a2|c7" if "shovel" in state.storage else "poke take=components"
            yield from ("poke take=wood", "resolve")
        case "water":
            yield from (f"serve who={who} item=water" for who in _neediest(state, "hunger"))
        case "food":
            for who in _neediest(state, "hunger"):
                foods = ("canned-food", "raw-food", "vegetable")
                if not state.group[who].fed:
                    yield from (
                        f"serve who={who} item={food}" for food in foods[:: 1 if state.group[who].hunger > 1 else -1]
                    )
        case "evening":
            *rest, guard = _neediest(state, "wounds")
            yield f"assign who={guard} to=guard"
            yield from (f"assign who={who} to=scavenge" for who in rest)
        case "haul":
            yield from ("gather item=water",) if state.findings.get("water", 0) < 4 else ()
            yield "head-home"
            yield from (f"leave item={item}" for item in sorted(state.findings, key=lambda item: WORTH.get(item, 0)))
        case "arming":
            yield from _arming(state)
        case "medicine":
            yield "serve item=bandages|meds|herbal-meds"
        case "story":
            yield from ("story card=nursing", "story card=old-songs")
        case "rest":
            yield "new-day"
