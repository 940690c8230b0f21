"""The market and the clan board."""

from itertools import permutations

import pytest

from tests.games.glenmore.helpers import BROKE, at, play, red, refusal, task

NO_WOOD = {"players.red.land.n1.goods!": {}}


def test_each_purchase_pays_the_leftmost_empty_space():
    position = at("glen", {"rondel.1": "chapel", "market.wood": 0})
    after = play(position, "take space=1", "buy good=wood", "buy good=wood")
    assert (red(after).coins, after.state.market["wood"], red(after).holds("wood")) == (4 - 1 - 2, 2, 1)


def test_a_full_row_sells_nothing():
    assert refusal(at("glen", {"market.wood": 3}), "take space=2", "buy good=wood") == "market.buy"
    assert refusal(at("glen", NO_WOOD | {"market.wood": 3}), "take space=2") == "market.buy"


def test_nothing_is_bought_to_keep():
    assert refusal(at("glen"), "buy good=cattle") == "market.immediate"
    assert refusal(at("glen"), "take space=2", "buy good=cattle") == "market.immediate"


def test_sales_take_the_rightmost_pile_and_do_not_use_the_turn():
    position = at("glen", {"players.red.land.n1e1.goods.stone": 3})
    after = play(position, "sell good=stone at=n1e1", "sell good=stone at=n1e1")
    assert (red(after).coins, after.state.piece, after.state.moved) == (4 + 2 + 1, "red", "")
    assert refusal(after, "sell good=stone at=n1e1") == "market.sell"


def test_whisky_is_neither_bought_nor_sold():
    assert refusal(at("glen"), "sell good=whisky") == "market.whisky"
    assert refusal(at("glen", {"players.red.whisky": 0}), "take space=12") == "market.whisky"


def test_a_cost_may_be_raised_by_selling_after_the_move():
    after = play(at("glen", {"players.red.coins": 0}), "take space=9", "sell good=stone at=n1e1")
    assert (red(after).coins, after.state.task.kind) == (0, "place")


def test_no_trade_can_strand_a_player_with_a_bill():
    frontier, seen = [play(at("glen", {"players.red.coins": 0}), "take space=8")], set()
    while frontier:
        position = frontier.pop()
        if position.state.task.kind == "pay" and position.state not in seen:
            seen.add(position.state)
            assert position.legal_actions()
            frontier += [position.play(action) for action in position.legal_actions()]
    assert len(seen) > 10


def test_a_person_stays_outside_the_territory_and_needs_an_empty_field():
    taken = play(at("glen"), "take space=12", "pay good=whisky")
    assert (red(taken).persons, len(red(taken).land), taken.state.ready) == (("poet",), 5, ())
    assert refusal(taken, "claim field=lorne") == "person.take"
    assert refusal(taken, "claim-nothing") == "clan.reach"


@pytest.mark.parametrize(("markers", "cost"), [({}, 0 + 1 + 3), ({"lewis": "green"}, 3), ({"skye": "red"}, 2)])
def test_the_road_starts_from_the_start_or_anyone_s_marker(markers, cost):
    after = play(at("midturn", task("clan") | {"clans!": markers}), "claim field=orkney")
    assert (red(after).coins, red(after).score) == (4 - cost, 8)


def test_cheapest_roads_against_brute_force():
    position = at("midturn", {"clans!": {"angus": "blue", "mull": "green"}})
    board = position.referee().box.clans
    cost = dict.fromkeys(board.fields, 99) | dict.fromkeys(["start", "angus", "mull"], 0)
    for _ in board.fields:
        for *ends, price in board.roads:
            for one, other in permutations(ends):
                cost[other] = min(cost[other], cost[one] + price)
    assert all(position.fact("road", field)[0] == cost[field] for field in board.fields)


def test_fields_on_the_way_give_nothing_and_a_dear_road_is_refused():
    after = play(at("midturn", task("clan")), "claim field=angus")  # by way of Moray and its 3 coins
    assert (red(after).coins, [each.kind for each in after.state.pending]) == (4 - 2, ["move"] * 3)
    assert refusal(at("midturn", task("clan") | BROKE), "claim field=angus") == "clan.road"


def test_with_no_field_in_reach_no_marker_is_placed():
    after = play(at("midturn", task("clan") | BROKE | {"clans.atholl": "green"}), "claim-nothing")
    assert "red" not in after.state.clans.values()


def test_david_hume_counts_as_two_persons():
    assert play(at("midturn", task("clan")), "claim field=lothian").fact("count", "red", "persons")[0] == 2
