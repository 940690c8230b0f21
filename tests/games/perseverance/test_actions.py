import pytest

from tests.games.perseverance.helpers import at, blue, dinosaurs, play, refused

TRAIN = "place die=neutral-drill space=training-1"
FORTIFY = "place die=neutral-guard space=fortify-1"
POLITICS = "place die=neutral-talk space=politics-1"
SETTLE = "place die=neutral-build space=settle-1"
SALVAGE = "place die=neutral-gather space=salvage-1"


@pytest.mark.parametrize(("space", "food", "scrap"), [("rations-1", 2, 0), ("supply-1", 1, 1), ("salvage-1", 0, 2)])
def test_the_gathering_actions(space, food, scrap):
    after = blue(play(at("landing"), f"place die=neutral-gather space={space}"))
    assert (after.food, after.scrap) == (1 + food, 1 + scrap)


@pytest.mark.parametrize("die", ["neutral-talk", "blue-talk"])
def test_the_pub_gives_four_for_three_dice_as_in_the_summary(die):
    assert blue(play(at("midday"), f"place die={die} space=pub-1")).story == 2 + 4


def test_politics_in_the_pool_counts_the_new_die():
    after = play(at("midday"), POLITICS, "convert die=neutral-build")
    assert (blue(after).food, blue(after).followers, after.state.pool["blue-build"]) == (1, 18 + 4, 1)
    assert refused(at("midday"), POLITICS, "convert die=blue-talk") == ["action.politics-pool"]


def test_politics_on_the_board_costs_a_story_too_and_gives_two():
    after = play(at("midday"), POLITICS, "claim space=settle-2")
    assert (blue(after).food, blue(after).story, blue(after).followers) == (1, 1, 20)
    assert after.state.dice["settle-2"] == "blue"
    assert refused(at("midday"), POLITICS, "claim space=training-2") == ["action.politics-board"]


def test_one_settlement_costs_food_and_gives_its_bonus():
    after = play(at("midday"), SETTLE, "settle zone=military")
    assert (blue(after).food, blue(after).light, after.state.settled("military")) == (1, 3, ("blue",))


def test_the_second_settlement_gives_no_bonus():
    after = blue(play(at("midday"), SETTLE, "settle zone=military two=yes", "settle zone=protection"))
    assert (after.food, after.scrap, after.story, after.light) == (1, 0, 1, 3)


def test_the_first_bonus_cannot_pay_for_the_second_settlement():
    poor = at("midday", {"players.blue.scrap": 0})
    assert refused(poor, SETTLE, "settle zone=protection two=yes") == ["action.settle-two"]


def test_a_full_zone_or_column_takes_no_more():
    assert refused(at("midday", {"settlements.military": ["red"] * 6}), SETTLE, "settle zone=military") == [
        "setup.room"
    ]
    assert refused(at("midday"), FORTIFY, "fortify option=wall column=protection-1") == ["setup.room"]


@pytest.mark.parametrize(
    ("option", "food", "scrap", "story", "light", "heavy"),
    [
        ("recruit", 2, 1, 2, 3, 0),
        ("feed", 1, 1, 2, 3, 0),
        ("arm", 2, 0, 2, 2, 1),
        ("upgrade count=2", 2, 1, 1, 0, 2),
        ("deploy column=military-2", 2, 1, 1, 1, 0),
        ("story", 2, 1, 3, 2, 0),
    ],
)
def test_each_training_option(option, food, scrap, story, light, heavy):
    after = blue(play(at("midday"), TRAIN, f"train option={option}"))
    assert (after.food, after.scrap, after.story, after.light, after.heavy) == (food, scrap, story, light, heavy)


def test_training_is_three_different_options():
    assert refused(at("midday"), TRAIN, "train option=story", "train option=story") == ["action.training"]
    three = [f"train option={option}" for option in ("recruit", "feed", "story")]
    assert refused(at("midday"), TRAIN, *three, "train option=arm") == ["turn.order"]


def test_an_upgrade_is_for_at_most_two_undeployed_soldiers():
    assert refused(at("midday", {"players.blue.light": 3}), TRAIN, "train option=upgrade count=3") == [
        "action.training"
    ]
    deployed = at("midday", {"players.blue.light": 0, "defence.expansion-1.soldiers": ["blue-light"]})
    assert refused(deployed, TRAIN, "train option=upgrade") == ["action.training"]


@pytest.mark.parametrize(
    ("option", "traps", "walls", "held"),
    [
        ("trap", 1, 0, (2, 1, 2, 0, 18)),
        ("baited-trap", 1, 0, (1, 1, 2, 1, 18)),
        ("wall", 0, 1, (2, 0, 2, 0, 18)),
        ("grand-wall", 0, 1, (2, 0, 1, 0, 20)),
    ],
)
def test_each_fortify_option(option, traps, walls, held):
    after = play(at("midday"), FORTIFY, f"fortify option={option} column=protection-2")
    column, player = after.state.column("protection-2"), blue(after)
    assert (len(column.traps), len(column.walls)) == (traps, walls)
    assert (player.food, player.scrap, player.story, player.valor, player.followers) == held


def test_exactly_means_no_stopping_early_and_no_fortifying_with_nothing_to_pay():
    poor = {"players.blue": {"food": 0, "scrap": 0}}
    assert refused(at("midday"), TRAIN, "train option=story", "done") == ["action.training"]
    assert refused(at("midday", poor), FORTIFY) == ["draft.must-act", "action.fortify"]
    after = play(at("midday", poor, up_to="at-most"), FORTIFY, "fortify option=trap column=military-1", "done")
    assert after.state.phase == "secondary"
    assert refused(at("midday", up_to="at-most"), FORTIFY, "done") == ["draft.must-act"]


@pytest.mark.parametrize(
    "actions",
    [
        (SETTLE, "settle zone=military"),
        (FORTIFY, "fortify option=trap column=military-1"),
        (SALVAGE, "deploy column=military-1"),
        (SALVAGE, "influence officer=mate"),
    ],
)
def test_pieces_leave_the_dies_zone_under_one_reading_only(actions):
    assert "perseverance.action.any-zone" in play(at("midday"), *actions).trace.rules
    assert refused(at("midday", target_zone="die"), *actions) == ["action.any-zone"]


def test_each_zone_has_its_own_officer():
    assert (
        play(at("midday", target_zone="die"), SALVAGE, "influence officer=engineer").state.influence["engineer"]["blue"]
        == 1
    )


@pytest.mark.parametrize(("amount", "story"), [(1, 0), (2, 2), (3, 4)])
def test_the_price_of_influence(amount, story):
    after = play(at("midday", {"players.blue.story": 4}), SALVAGE, f"influence officer=steward amount={amount}")
    assert (after.state.influence["steward"], blue(after).story) == ({"blue": amount}, 4 - story)


@pytest.mark.parametrize("amount", [0, 3, 4])
def test_influence_that_cannot_be_had(amount):
    assert refused(at("midday"), SALVAGE, f"influence officer=steward amount={amount}") == ["second.influence"]


def test_a_leader_acts_on_an_empty_space_and_draws_no_dinosaurs():
    after = play(at("midday"), SALVAGE, "lead space=rations-2")
    assert (blue(after).food, dinosaurs(after, "sustenance"), after.state.turn) == (4, [1, 0], "red")
    assert refused(at("midday"), SALVAGE, "lead space=rations-1") == ["second.leader-act"]


def test_a_leaders_action_with_choices_is_still_the_only_secondary_action():
    assert play(at("midday"), SALVAGE, "lead space=settle-1", "settle zone=military").state.turn == "red"


@pytest.mark.parametrize("place", ["pub-1", "military-2"])
def test_a_placed_leader_waits_to_be_sent_back_unless_the_table_reads_otherwise(place):
    placed = {"players.blue.leader": place}
    assert refused(at("midday", placed), SALVAGE, "defend column=protection-2") == ["second.leader-return"]
    after = play(at("midday", placed, leader_return="any-turn"), SALVAGE, "defend column=protection-2")
    assert blue(after).leader == "protection-2"


def test_up_to_two_soldiers_are_deployed_and_nothing_else_is_done():
    one = play(at("midday", {"players.blue.light": 3}), SALVAGE, "deploy column=military-2")
    assert refused(one, "influence officer=mate") == ["second.choose"]
    assert play(one, "done").state.turn == "red"
    two = play(one, "deploy column=military-2")
    assert (two.state.turn, blue(two).light) == ("red", 1)
    assert refused(one, "deploy column=military-2 soldier=heavy") == ["second.deploy"]
