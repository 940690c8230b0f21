"""Each role's card: its size, and how it follows the night and the house rules."""

import html
import re

import pytest

import tutor
from tests.uses.made_up import made_up
from tutor.base.errors import DataError, TutorError
from tutor.base.frozen import FrozenMap
from tutor.base.phrases import say
from tutor.games import shipped_ids
from tutor.lessons.card_notes import read_cards
from tutor.screens.app import App
from tutor.screens.kit.addresses import address_of
from tutor.uses.box import noting
from tutor.uses.house import choose_house, found_house
from tutor.uses.night import Player, change_night, night_of
from tutor.uses.syllabus import seat
from tutor.uses.teach.cards import Occasion, card_html, card_of, occasion_of, page_of, roles_of


def card_page(game, night, role, lang):
    card = card_of(game, occasion_of(game, night), role or roles_of(game.about)[0].id)
    return page_of(game, lang, card_html(card, lang))


def sheets(game, role=None, lang="en", night=None):
    """The words of each half page."""
    page = card_page(game, night or night_of(game), role, lang)
    found = re.findall(r"(?s)<article.*?</article>", page)
    return [" ".join(html.unescape(re.sub(r"<[^>]+>", " ", each)).split()) for each in found]


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("name", shipped_ids())
def test_a_card_has_all_its_parts_in_under_300_words_and_loses_no_house_rule(name, lang):
    game = tutor.load(name)
    night = night_of(game).reseated(seat(game, 4, [option.id for option in game.about.options]))
    for role in roles_of(game.about):
        page = card_page(game, night_of(game), role.id, lang)
        assert all(part in page for part in ('<ol class="card-flow"', "<table", "<figure", '<ul class="card-key"'))
        assert not re.search(r"https?:|\b(src|href)=|<script|url\(", page)
        assert len(sheets(game, role.id, lang)) == 1
    rulings = game.rules.rulings.values()
    found_house(game, "All").changed(readings=FrozenMap({each.id: each.readings[1].id for each in rulings}))
    halves = [sheets(game, role.id, lang, night) for role in roles_of(game.about)]
    assert max(len(half.split()) for each in halves for half in each) < 300
    printed = "".join(half for each in halves for half in each).replace(" ", "")
    assert [each.id for each in rulings if each.question(lang).replace(" ", "") not in printed] == []


def test_a_line_is_worded_and_numbered_as_the_group_plays():
    game = tutor.load("perseverance")
    assert "A rival's die 2" in sheets(game)[0]
    free = game.rules.ruling("rival-die")
    found_house(game, "Ours").changed(
        readings=FrozenMap({free.id: free.readings[1].id}), components=FrozenMap({"turning": 3})
    )
    (card,) = sheets(game)
    assert "A rival's die Free ★" in card
    assert "No matching die 3 to turn one ★" in card


def test_a_line_that_says_more_than_its_rules_confirm_is_marked():
    (card,) = sheets(tutor.load("perseverance"))
    assert all(line in card for line in ("full of dinosaurs. †", "to turn one ‡", "for two †"))
    assert "If you have one. †" not in card


def test_the_owners_correction_and_answer_replace_the_cards_own_words():
    game = tutor.load("glenmore")
    noting.correct(game, game.rules["end.size"], "Lose 2 points a tile.")
    noting.choose(game, (coins := game.rules.ruling("coins-score")), coins.readings[1].id, "9")
    (card,) = sheets(tutor.load("glenmore"))
    assert ("Lose 2 points a tile." in card, "−3" in card) == (True, False)
    assert ("Nothing" in card, "1 point each" in card, "House rules" in card) == (True, False, False)


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_long_corrections_go_on_further_halves_under_their_numbers_and_lose_no_word(lang):
    game = tutor.load("glenmore")
    lengths = {"turn.advance": 90, "market.buy": 3, "end.size": 320}
    said = {rule: [f"{rule[0]}{n % 10}" for n in range(count)] for rule, count in lengths.items()}
    for rule, words in said.items():
        noting.correct(game, game.rules[rule], " ".join(words))
    front, *backs = halves = sheets(tutor.load("glenmore"), lang=lang)
    assert max(len(half.split()) for half in halves) < 300
    assert "m0 m1 m2" in front and "t0" not in front
    assert re.findall(r"\b[te]\d+\b", " ".join(backs)) == [*said["turn.advance"], *said["end.size"]]
    assert all(say("cards.corrected", number=number)(lang).strip("*") in front for number in (1, 2))
    assert [say("cards.continues")(lang) in half for half in halves] == [True] * len(backs) + [False]


def test_only_tonights_options_and_players_rules_are_on_it():
    game = tutor.load("glenmore")
    two, racing = (sheets(game, night=night_of(game).reseated(seat(game, *each)))[0] for each in [(2,), (4, ["boat"])])
    assert [("Die rearmost" in card, "X card" in card) for card in (two, racing)] == [(True, False), (False, True)]


def test_a_link_carries_the_night_and_the_house_rules_to_someone_who_has_neither(home):
    game = tutor.load("batman")
    night = night_of(game).with_player(0, Player(name="<i>민아", role="hero"))
    change_night(game, lambda _: night.model_copy(update={"mission": "Defuse **2** bombs :bomb:"}))
    spaces = game.rules.ruling("clear-spaces")
    found_house(game, "Ours").changed(readings=FrozenMap({spaces.id: spaces.readings[1].id}))
    teacher = App("batman", "en")
    teacher.receive({"type": "go", "address": "/batman/teach/cards"})
    address = address_of("batman", *teacher.screen.link())
    assert len(address) < 600

    (home / "nights" / "batman.yaml").unlink()
    choose_house(game, None)
    guest = App("glenmore", "en")
    guest.receive({"type": "go", "address": address})
    assert all(
        words in guest.page.html for words in ("&lt;i&gt;민아", "Defuse **2** bombs :bomb:", "stay until upkeep")
    )
    guest.press("role:villain")
    assert ("Dredge" in guest.page.html, "민아" in guest.page.html) == (True, False)
    assert not (home / "nights" / "batman.yaml").exists()
    with pytest.raises(TutorError, match="cut short"):
        Occasion.read(game, address.rpartition("/")[2][:-20])


@pytest.mark.parametrize("name", ["second-bonus", "villain-limits"])
def test_a_ruling_on_the_villain_is_on_the_villains_card_alone(name):
    game = tutor.load("batman")
    ruling, before = game.rules.ruling(name), sheets(game, "hero")
    noting.choose(game, ruling, ruling.readings[1].id)
    game = tutor.load("batman")
    assert sheets(game, "hero") == before
    assert f"But: {ruling.question('en')}" in " ".join(sheets(game, "villain"))


def test_a_game_with_no_cards_gets_one_from_its_rules(home):
    game = made_up(home, {f"r{n}": [] for n in range(200)}, extras={"r0": {"text": "Pay {two} coins."}})
    (card,) = sheets(game)
    assert "Pay {two} coins." in card
    assert len(card.split()) < 300


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("hero: {}", "Unknown role 'hero'"),
        ("player: {turn: [{text: Go, rules: [nope]}]}", "nope"),
        ("player: {key: [coin]}", "Unknown pictogram 'coin'"),
        ("player: {goal: {text: 'Win {}'}}", "braces"),
        ("player: {goal: {text: 'Win {'}}", "braces"),
    ],
)
def test_a_fault_in_an_authors_cards_is_named_with_its_line(home, written, cause):
    game = made_up(home, {"a": []})
    (game.folder / "cards.yaml").write_text(f"version: 1\ncards:\n  {written}\n")
    with pytest.raises(DataError, match=f"cards.yaml:3: .*{cause}"):
        read_cards(game)
