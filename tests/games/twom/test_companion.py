"""The companion at a real table. Every expected number is worked out from the rule."""

from random import Random

import pytest

import tutor
from tests.games.test_companions import turned
from tutor.base.text import plain
from tutor.engine import Focus, Party
from tutor.engine.position import Position
from tutor.uses.table.moments import due_on

GAME = tutor.load("twom")
CARDS = [("Anton", 0, 8, 4), ("Katia", 1, 6, 5), ("Roman", 3, 2, 6)]  # prowess, empathy, inventory


class Table:
    """Reads and presses by the words on the page, as a player does."""

    def __init__(self, players=("Ann", "Bo", "Cy"), **readings):
        self.companion, self.party = GAME.engine.companion, Party(tuple(map(plain, players)))
        self.blank = Position(GAME, None).with_readings({key.replace("_", "-"): to for key, to in readings.items()})
        self.memory, self.settings = self.companion.start(self.party, self.blank.referee()), {}
        for card in CARDS:
            self.set(*zip(("Name", "Prowess", "Empathy", "Inventory"), card, strict=True)).go()
        if len(players) > 1:
            self.set(("Leader", players[1])).go()

    @property
    def page(self):
        ref = self.blank.with_figures(self.companion.figures(self.memory)).referee()
        return self.companion.page(self.memory, self.party, ref, Focus(settings=self.settings))

    @property
    def verdict(self):
        return str(self.page.display.verdict).split("\n")

    def set(self, *entries):
        for label, value in entries:
            dials = [each for each in self.page.display.dials if label.lower() in each.title("en").lower()]
            dial = next((each for each in dials if each.title("en") == label), dials[-1])
            self.settings[dial.key] = next((key for key, words in dial.choices if words("en") == value), str(value))
            assert dial.accepts(self.settings[dial.key])
        return self

    def go(self, *ways):
        for name in ways or ["next"]:
            (way,) = [each for each in self.page.ways if each.id == name]
            assert way.ready
            self.memory, self.settings = way.memory, {}
        return self

    def until(self, title):
        while self.page.title("en") != title:
            if self.page.title("en") == "Water":
                self.settings = {dial.key: "yes" for dial in self.page.display.dials}
            elif self.page.title("en") == "Food":
                self.set(*((who, "vegetable") for who, *_ in CARDS))
            elif self.page.title("en") == "Evening":
                self.set(("Anton", "Guard"), ("Katia", "Scavenge"), ("Roman", "Scavenge"))
            elif self.page.title("en") == "Where to?":
                self.set(("Location", "Near"))
            self.go("empty" if self.page.title("en") == "Explore" else "next")
        return self

    def levels(self, of):
        return [each.level(of) for each in self.memory.state.group.values()]


def test_hunger_2_leaves_two_rounds_and_the_journal_goes_left_after_each_step():
    table, seen = Table(), []
    for _ in range(4):
        seen.append((table.page.title("en"), table.page.lead("en")))
        assert table.page.urgent == seen[-1][1].startswith("Pass")
        if seen[-1][0] == "Water":
            table.set(*((who, "yes") for who, *_ in CARDS))
        table.go()
    assert seen == [
        ("Morning", "Leader: Bo"),
        ("Action round 1", "Pass the journal to Cy"),
        ("Action round 2", "Pass the journal to Ann"),
        ("Water", "Pass the journal to Bo"),
    ]


def test_a_sniper_takes_away_the_next_round():
    table = Table().go().go("outside").set(("Who", "Katia"), ("sniper", 1))
    assert table.verdict[0] == "Katia: wounds 0 → 2."
    assert table.go().go().verdict == ["Acting now: Anton and Roman."]


def test_nobody_drinks_until_the_table_says_so():
    page = Table().until("Water").page
    assert [dial.value for dial in page.display.dials] == ["", "", ""]
    assert not (page.ways[0].ready or page.display.verdict)


def test_the_thirsty_roll_and_a_roll_stays_with_its_roller():
    table = Table().until("Water").set(("Katia", "yes"), ("Anton", "no"), ("Roman", "no"), ("Anton's thirst", 6))
    assert not table.page.ways[0].ready
    table.set(("Roman's thirst", 5))
    assert table.verdict == ["Anton: misery 0 → 1.", "Roman: hunger 2 → 3.", "Discard water ×1."]
    table.settings["drinks-survivor-1"] = "yes"
    assert table.verdict == ["Roman: hunger 2 → 3.", "Discard water ×2."]


@pytest.mark.parametrize(("reading", "offered"), [("several", True), ("one", False)])
def test_meals(reading, offered):
    table = Table(second_helping=reading).until("Food")
    table.set(("Anton", "none"), ("Katia", "raw-food"), ("Roman", "canned-food"))
    assert any(dial.key == "more" for dial in table.page.display.dials) == offered
    assert table.go().levels("hunger") == [3, 1, 0]


def test_no_guard_loses_the_game_and_says_so_first():
    table = Table().until("Evening").set(*((who, "Floor") for who, *_ in CARDS))
    assert (table.page.display.good, table.page.ways[0].label("en")) == (False, "Game over")
    assert "script 333" in table.go().page.result("en")


def test_noise_carries_from_card_to_card_until_someone_hears():
    table = Table().until("Explore").set(("Noise", 4)).go().set(("calls for", "yes"), ("d10", 5))
    assert "nobody hears" in table.verdict[0]
    assert table.set(("d10", 4)).verdict[-1] == "Draw a resident card and resolve it."
    assert table.go().memory.state.noise == 1


def test_the_haul_is_held_to_our_own_inventories():
    table = Table().until("The haul").set(("Weight", 12))
    assert (table.page.display.good, table.page.ways[0].ready) == (False, False)
    assert table.set(("Weight", 8)).verdict[0].startswith("Room for 3 more")


def test_a_fight_guns_first_then_the_rest_then_remorse():
    table = Table().until("Explore").go("enemies").set(("Weapon", "Knife"), ("Enemy B", 1)).go()
    table.set(("Roman", "Pistol")).go().set(("Roman's red", 3), ("from Roman", "Enemy A"))
    asked = [dial.label("en") for dial in table.page.display.dials]
    assert asked[-1] == "Katia's grey die"
    table.set(("Katia's grey", "fate"), ("Enemy B's grey", 2), ("Katia's §", 1), ("from Enemy B", "Katia"))
    assert not any("Enemy A's" in dial.label("en") for dial in table.page.display.dials)
    assert {"Katia: wounds 0 → 2.", "Enemy B: wounds 0 → 1.", "Roman discards 1 ammo."} <= set(table.verdict)
    table.go().go().set(("Roman's red", 2), ("remorse", 6), ("remorse", 7))
    assert (table.go().page.title("en"), table.levels("misery")) == ("Explore", [0, 1, 0])


def test_fleeing_takes_a_backstab_and_leads_to_the_haul():
    table = Table().until("Explore").go("enemies", "next", "flee").set(("Enemy A's", 1), ("from Enemy A", "Roman"))
    assert (table.go().page.title("en"), table.levels("wounds")) == ("The haul", [0, 0, 1])


def test_a_raid_spends_icons_and_board_ups_as_the_table_chooses():
    table = Table().until("Arm the guards").set(("Anton", "Pistol")).go()
    table.set(("Losses", 4), ("Wounds", 2), ("Board-ups", 1)).go().set(("Anton's red", 2), ("Prevent", "Wounds"))
    assert table.verdict[-1].startswith("Discard 3 from storage")
    table.set(("(2 left)", "Losses"))
    assert (table.verdict[0], table.verdict[-1][:9]) == ("Anton: wounds 0 → 1.", "Discard 2")
    table.go().until("The raid card")
    assert [int(dial) for dial in table.page.display.dials] == [0, 0, 1]


def test_a_hatchets_own_icon_drives_the_raiders_off():
    table = Table().until("Arm the guards").set(("Anton", "Hatchet")).go().set(("Losses", 6), ("Wounds", 2)).go()
    assert table.set(("yellow", "hatchet")).verdict[-1] == "Nothing is taken from storage."
    assert table.go().levels("wounds") == [0, 0, 0]


def test_fate_uses_up_the_bandages_and_a_death_brings_grief():
    table = Table().go("states").set(("state", "Wounds"), ("Katia", 2), ("Roman", 3)).go().until("Dawn")
    table.set(("Katia · Bandages", "yes")).go().set(("With bandages", 1), ("Untreated", 1))
    assert table.go("states", "back", "next").levels("wounds") == [0, 1]
    assert not table.memory.state.group["survivor-2"].medicine
    table.go().set(("grief", 7)).go()
    assert (table.levels("misery"), table.page.place("en")) == ([2, 0], "Day 2 · Morning")


def test_two_bandages_used_are_two_discarded():
    table = Table().go("states").set(("state", "Wounds"), ("Katia", 1), ("Roman", 1)).go().until("Dawn")
    table.set(("Katia · Bandages", "yes"), ("Roman · Bandages", "yes")).go().set(("With bandages", 0), ("Untreated", 1))
    assert table.verdict == ["Discard bandages ×2."]


def test_a_detour_from_the_fate_card_does_not_ask_for_its_harm_twice():
    table = Table().go("states").set(("state", "Wounds"), ("Katia", 1)).go().until("The fate card")
    table.set(("Untreated", 1)).go("states", "back")
    assert (table.page.display.dials, table.levels("wounds")) == ((), [0, 2, 0])
    assert table.go().until("The fate card").page.display.dials


def rare_moments():
    """Pages that a table which presses anything seldom reaches, each with the rule whose moment it is."""
    ill = Table().go("states").set(("state", "Illness"), ("Katia", 1)).go().until("Dawn")
    yield "dawn.herbal", ill.set(("Katia · Herbal meds", "yes")).page
    fight = Table().until("Explore").go("enemies").set(("Weapon", "Rifle"), ("thugs", "yes")).go()
    yield "combat.enemy-ammo", fight.page
    yield "combat.rifle", fight.page
    fight = Table().until("Explore").go("enemies").set(("thugs", "yes")).go().set(("Roman", "Shotgun")).go()
    yield "combat.instant-kill", fight.set(("Roman's red", "shotgun")).page
    yield "combat.firearms-first", fight.page
    yield "combat.intruders", fight.page
    death = Table().until("Explore").go("other", "leave").set(("Who", "Roman"), ("d10", 6))
    yield "scavenge.dropped-out", death.page
    yield "group.max-four", Table().go("other", "join").page
    yield "raid.cancel", Table().until("Arm the guards").set(("Anton", "Hatchet")).page
    yield "action.seek-arrival", Table().go("other", "leave").set(("Who", "Anton")).go().go().page


def test_rare_rules_are_due_at_their_moment_and_not_on_a_plain_day():
    plain_day = [Table().until(title).page for title in ("Action round 1", "Explore", "Arm the guards", "Dawn")]
    for name, page in rare_moments():
        rules = [GAME.rules[name]]
        assert due_on(page, rules) == rules and not any(due_on(each, rules) for each in plain_day)


def test_only_a_starting_character_wins_and_a_fifth_cannot_join():
    table = Table(["Ann"]).go("other", "join").set(("Name", "Anton")).go().go("other")
    assert [way.ready for way in table.page.ways if way.id == "join"] == [False]
    assert "You win" in table.go("ceasefire").page.result("en")
    table = Table(["Ann"]).go("other", "join").set(("Name", "Anton")).go()
    for who, *_ in CARDS:
        table.go("other", "leave").set(("Who", who)).go()
    assert [name("en") for name, _ in table.page.roster] == ["Anton 2"]
    assert "The game is lost" in table.go("other", "ceasefire").page.result("en")


def wander(seed, pages):
    """The pages of a table that presses anything, under any readings, but seldom ends the game on purpose."""
    random = Random(seed)
    readings = {each.id: random.choice(each.readings).id for each in GAME.rules.rulings.values()}
    table = Table(**readings)
    for _ in range(pages):
        for _ in range(60):
            yield (page := table.page)
            ready = [
                way for way in page.ways if way.ready and not (way.memory.state.ending != "none" and page.ways[1:])
            ]
            dials = page.display.dials
            if not dials or (any(way.id == "next" for way in ready) and random.random() < 0.6):
                break
            dial = random.choice([each for each in dials if each.kind == "choice" and not each.value] or dials)
            table.settings[dial.key] = turned(dial, random)
        if not ready:
            assert page.result or any(way.ready for way in page.ways), page.title
            return
        table.go(random.choices(ready, [6 if way.id in ("next", "enemies") else 1 for way in ready])[0].id)
