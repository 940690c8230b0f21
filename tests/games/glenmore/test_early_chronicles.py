"""The boat race, the mountain, the casks and the Englishman."""

import pytest

from tests.games.glenmore.helpers import BROKE, GAME, at, every_tile, finished, play, points, red, refusal, set_up, task


def racing(berth, changes=None):
    moved = {"moved": "red", "pieces.red": 1, "rondel.1": None, "boat.started": True, "boat.boats.red": berth}
    return at("race", moved | task("move") | (changes or {}))


@pytest.mark.parametrize(("players", "places", "each"), [(2, 4, 2), (3, 4, 3), (4, 4, 4)])
def test_prizes_lie_on_each_castle_and_neutral_tile(players, places, each):
    state = set_up(players, "boat").state
    assert [len(prizes) for prizes in state.boat.prizes.values()] == [each] * places
    assert (state.buried["b"].tile, state.buried["b"].depth) == ("start", 16 // 3)


def test_no_boat_moves_until_a_piece_has_passed_the_start():
    assert refusal(racing("red-e1", {"boat.started": False}), "sail") == "boat.start"
    assert not play(at("race"), "take space=4").state.boat.started
    assert play(at("race"), "take space=7").state.boat.started


def test_the_waiting_boats_have_every_piece_behind_the_start():
    state = at("race").state
    start = next(space for space, tile in state.rondel.items() if tile == "start")
    assert not state.boat.started and max(state.pieces.values()) < start


@pytest.mark.parametrize(
    ("start", "to"),
    [("red-e1", "red-home"), ("red-home", "blue-e1"), ("blue-w1", "green-e1"), ("green-home", "neutral-green")],
)
def test_a_boat_sails_left_and_on_to_the_left_neighbour_instead_of_a_scotsman(start, to):
    after = play(racing(start), "sail")
    assert after.state.boat.boats["red"] == to and all(each.kind != "move" for each in after.state.pending)


def test_one_prize_is_chosen_from_those_that_lie_there():
    arrived = play(racing("red-home"), "sail")
    assert refusal(arrived, "take-prize prize=ribbon") == "boat.prize"
    after = play(arrived, "take-prize prize=purse")
    assert (red(after).coins, after.state.boat.prizes["blue-e1"], after.state.pending) == (6, ("dram", "lamb"), ())


@pytest.mark.parametrize(("home", "reward", "crossed"), [([], 12, ()), (["blue"], 8, ("green",))])
def test_boats_are_rewarded_in_order_and_the_last_one_out_takes_the_x(home, reward, crossed):
    after = play(racing("neutral-green", {"boat.home": home}), "sail")
    assert (red(after).score, after.state.boat.crossed) == (reward, crossed)


def test_every_boat_still_out_at_the_end_loses_its_coins():
    over = finished(at("finale", {"options": ["boat"], "boat.home": ["blue"]}))
    assert (points(over, "coins"), over.state.boat.crossed) == ([0, 5, 0], ("red", "green"))


MOUNTAIN = {"options": ["mountain"], "rondel.4": "mountain", "mountain.pile": {"coin": 2, "sheep": 1}}


@pytest.mark.parametrize(("action", "tiles"), [("set-up", 14 - 4 - 1 - 2), ("set-up variant=steep", 14 - 4 - 1 - 1)])
def test_the_mountain_covers_two_spaces_or_one(action, tiles):
    state = GAME.new(4, ["mountain"]).play(action, seed=0).state
    assert state.rondel[state.spaces - 1] == "mountain" and len(state.rondel) - 1 == tiles


def test_passing_the_mountain_costs_a_coin_or_a_resource_if_there_is_one():
    passed = play(at("glen", MOUNTAIN), "take space=9")
    assert refusal(passed, "place at=s1") == refusal(passed, "toll good=whisky") == "mountain.toll"
    assert play(passed, "toll good=barley at=s1").state.mountain.pile == {"coin": 2, "sheep": 1, "barley": 1}
    assert red(play(passed, "toll good=coin")).coins == 4 - 1 - 2
    assert play(at("glen", MOUNTAIN | BROKE | {"rondel.6": "forest"}), "take space=6").state.task.kind == "place"


def test_the_toll_and_the_tile_must_both_be_within_reach():
    one_coin = at("glen", MOUNTAIN | BROKE | {"players.red.coins": 1, "rondel.1": "piper", "rondel.6": "piper"})
    assert red(play(one_coin, "take space=1")).persons == ("piper",)
    assert refusal(one_coin, "take space=6") == "mountain.order"


@pytest.mark.parametrize(
    ("name", "options", "move"),
    [("glen", ["mountain"], "discard space=6"), ("englishman", ["mountain", "hammer"], "raze space=6")],
)
def test_the_coin_for_a_discard_comes_too_late_to_pay_the_toll(name, options, move):
    one_sheep = {"options": options, "rondel.1": "fair", "rondel.7": "fair", "players.red.land.e1.goods": {"sheep": 1}}
    passed = play(at(name, MOUNTAIN | BROKE | one_sheep), move)
    assert refusal(passed, "toll good=coin") == "mountain.toll"
    paid = red(play(passed, "toll good=sheep at=e1"))
    assert (paid.coins, paid.resources) == (1, 0)
    assert red(play(passed, "sell good=sheep at=e1", "toll good=coin")).coins == 1


def test_the_die_lays_a_coin_in_passing():
    assert play(at("duel", MOUNTAIN), "roll", chance=[2]).state.mountain.pile["coin"] == 3


def test_the_climber_pays_nothing_stands_alone_and_takes_all_on_leaving():
    climbed = play(at("glen", MOUNTAIN), "stop space=4", "end-turn")
    assert red(climbed).coins == 4
    assert refusal(climbed, "stop space=4") == "mountain.climb"
    turn = play(climbed, "take space=7", "toll good=coin", "pay good=sheep at=n1", "claim field=moray", "end-turn")
    assert refusal(turn, "take space=6") == "mountain.climb"
    after = play(turn, "descend", "store at=e1", "take space=9", "place at=s1", "end-turn")
    assert (red(after).coins, red(after).land["e1"].goods) == (4 + 3 - 2, {"sheep": 1})
    assert after.state.rondel[4] == "mountain"


@pytest.mark.parametrize(("reading", "coins"), [("resources", 4), ("coins", 6)])
def test_the_piece_on_the_mountain_at_the_end(reading, coins):
    over = play(at("finale", MOUNTAIN, mountain_end=reading), "stop space=4", "end-turn")
    assert (red(over).holds("sheep"), points(over, "coins")[0]) == (1, coins)


def test_the_last_climber_is_told_what_finds_no_room():
    land = {
        "home": {"tile": "home", "scots": 1, "goods": {"stone": 3}},
        "e1": {"tile": "castle", "goods": {"stone": 2}},
    }
    position = at("finale", MOUNTAIN | {"mountain.pile!": {"wood": 3}, "players.red.land!": land})
    over = play(position, "stop space=4", "end-turn")
    assert red(over).holds("wood") == 1
    assert ["2 wood" in step.text("en") for step in over.trace if step.rule.endswith("activate.storage")] == [True]


def cellar(*casks, more=None, base="midturn", **readings):
    held = {"options": ["cask"], "players.red.whisky": len(casks), "cask.casks.red": [at for at in casks if at]}
    return at(base, held | (more or {}), **readings)


def test_the_chronicle_s_distilleries_replace_the_base_ones():
    tiles = every_tile(set_up(3, "cask").state)
    assert [tiles.count(tile) for tile in ("distillery", "malthouse", "still", "shop-b")] == [0, 4, 3, 1]


@pytest.mark.parametrize(("before", "after"), [((), (1,)), ((1, 3), (1, 2, 3)), ((1, 2, 3), (1, 2, 3))])
def test_a_new_cask_takes_the_first_cellar_s_leftmost_space_or_space_0(before, after):
    gained = play(cellar(*before, more=task("clan") | {"cask.bought.red": ["oak"]}), "claim field=mull")
    assert (gained.state.cask.casks["red"], red(gained).whisky) == (after, len(before) + 1)


def test_any_cask_pays_a_cost():
    taken = play(cellar(0, 3, base="glen"), "take space=12")
    assert refusal(taken, "pay good=whisky") == "cask.store"
    assert [play(taken, f"pay-cask space={space}").state.cask.casks["red"] for space in (0, 3)] == [(3,), ()]


def test_ageing_never_jumps_and_goes_as_far_as_the_reading_allows():
    assert play(cellar(0, 3, more=task("age")), "age space=0").state.cask.casks["red"] == (1, 3)
    assert refusal(cellar(0, 3, more=task("age")), "age space=0 by=2") == "cask.age"
    assert refusal(cellar(0, 3, more=task("age")), "age space=3") == "cask.age"
    assert play(cellar(0, 3, more=task("age"), age_step="any"), "age space=0 by=2").state.cask.casks["red"] == (2, 3)
    assert refusal(cellar(1, 2, more=task("age"), age_step="any"), "age space=1 by=2") == "cask.age"


def test_a_cellar_is_a_free_action_and_one_of_a_kind():
    after = play(cellar(3, more=task("age")), "buy-cellar cellar=oak", "pay good=wood at=n1", "age space=3")
    assert after.state.cask.casks["red"] == (4,)
    assert refusal(after, "buy-cellar cellar=oak") == "cask.cellar"


@pytest.mark.parametrize("kind", ["move", "clan", "shop"])
def test_a_cellar_may_be_bought_in_the_middle_of_a_turn(kind):
    position = cellar(1, more=task(kind))
    assert position.action("buy-cellar cellar=oak") in position.legal_actions()
    after = play(position, "buy-cellar cellar=oak", "pay good=wood at=n1")
    assert (after.state.cask.bought["red"], red(after).holds("wood"), after.state.task.kind) == (("oak",), 0, kind)


def test_a_cellar_may_be_bought_with_a_tile_in_hand_but_not_while_its_cost_is_owed():
    taken = play(cellar(1, base="glen"), "take space=11")  # the Ford, for a stone
    assert refusal(taken, "buy-cellar cellar=oak") == "cask.cellar"
    after = play(taken, "pay good=stone at=n1e1", "buy-cellar cellar=oak", "pay good=wood at=n1", "place at=w1")
    assert (after.state.cask.bought["red"], red(after).land["w1"].tile) == (("oak",), "ford")


@pytest.mark.parametrize(
    ("move", "sold", "sales"),
    [("take space=4", 0, 1), ("take space=4", 3, 0), ("stop space=2", 2, 2), ("stop space=2", 3, 1)],
)
def test_a_shop_buys_one_cask_while_it_has_room_and_one_more_on_landing(move, sold, sales):
    position = play(cellar(1, 2, 3, base="glen", more={"rondel.2": "shop-b", "cask.sold.shop-b": sold}), move)
    after = play(position, *[f"sell-cask space={space}" for space in (3, 2)[:sales]])
    assert (red(after).score, red(after).whisky) == (sum((3, 2)[:sales]), 3 - sales)
    assert after.state.task.kind != "shop"


def test_the_englishman_takes_the_first_a_tile_s_place():
    state = set_up(4, "hammer").state
    assert (state.pieces["englishman"], 4 + 5 in state.rondel, state.market["england"]) == (4 + 5, False, 1)
    assert "fort" in state.stacks["b"]


def test_the_token_goes_to_the_first_to_pass_or_with_an_english_landmark():
    waiting = {"options": ["hammer"], "pieces.englishman": 4, "rondel.4": None, "rondel.1": "fort"}
    assert play(at("glen", waiting), "take space=6").state.hammer.holder == "red"
    held = at("glen", waiting | {"hammer": {"holder": "green", "passed": True}})
    assert play(held, "take space=6").state.hammer.holder == "green"
    assert play(held, "take space=1", "pay good=stone at=n1e1", "place at=s1e1").state.hammer.holder == "red"


@pytest.mark.parametrize(("reading", "holder"), [("anew", "blue"), ("once", "red")])
def test_passing_him_after_he_has_moved(reading, holder):
    position = at("englishman", {"pieces": {"blue": 2, "red": 3}}, hammer_pass=reading)
    assert play(position, "raze space=4", "end-turn", "take space=9").state.hammer.holder == holder


@pytest.mark.parametrize(("reading", "coins"), [("yes", 4 - 2 - 2), ("no", 4 - 2)])
def test_playing_him_as_one_s_own_pays_his_row(reading, coins):
    after = play(at("englishman", hammer_cost=reading), "take space=9", "place at=s1")
    assert (red(after).coins, after.state.market["england"], red(after).land["s1"].tile) == (coins, 2, "estate")
    assert (after.state.pieces["englishman"], after.state.pieces["red"]) == (9, 2)


def test_with_a_full_row_he_can_only_discard_and_collect():
    position = at("englishman", {"market.england": 3})
    assert refusal(position, "take space=1") == "hammer.row"
    after = play(position, "raze space=6")
    assert (red(after).coins, after.state.market["england"], 6 in after.state.rondel) == (4 + 3, 2, False)


def test_he_never_moves_to_his_own_chronicle_s_tiles():
    assert refusal(at("englishman"), "take space=8") == refusal(at("englishman"), "raze space=8") == "hammer.barred"


def test_he_is_never_stuck():
    walled = at("englishman", {"rondel!": {"1": "fort", "4": "garrison"}})
    assert play(walled, "raze space=13", "end-turn").state.piece == "red"


def test_with_an_empty_row_he_discards_for_nothing():
    after = play(at("englishman", {"market.england": 0}), "raze space=6")
    assert red(after).coins == 4 and "glenmore.hammer.row" in after.trace.rules


def test_no_piece_lands_on_the_start():
    assert refusal(at("race"), "stop space=6") == "boat.sign"


def test_a_shop_stays_holds_one_piece_and_gives_no_tile():
    landed = play(cellar(base="glen", more={"rondel.4": "shop-b"}), "stop space=4", "end-turn")
    assert (landed.state.rondel[4], len(red(landed).land)) == ("shop-b", 5)
    assert refusal(landed, "stop space=4") == "cask.landing"
