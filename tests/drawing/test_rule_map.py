from itertools import combinations
from random import Random

import pytest
from shapely import LineString, Polygon

import tutor
from tests.drawing.crowding import crowding
from tests.uses.made_up import made_up, progress_in
from tutor.drawing.map_pages import atlas_of
from tutor.drawing.rule_map import page_scene, topics_scene
from tutor.games import shipped_ids


def assert_readable(scene, least_scale):
    assert [fault for lang in ("en", "ko") for fault in crowding(scene, lang)] == []
    boxes = [Polygon(region.points) for region in scene.flat.regions if region.name]
    assert boxes
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
    insides = [each.buffer(-1) for each in boxes]
    assert not any(LineString(line.points).intersects(inside) for line in scene.flat.lines for inside in insides)
    assert min(830 / scene.width, 560 / scene.height) >= least_scale


@pytest.mark.parametrize("name", shipped_ids())
def test_no_words_or_boxes_overlap_or_are_cut_and_no_edge_runs_under_a_box(name):
    game = tutor.load(name)
    atlas, progress = atlas_of(game.rules), progress_in(game)
    progress.record({rule.id: "good" for rule in list(game.rules)[::2]})
    states = progress.states()
    scenes = [topics_scene(atlas, states)]
    scenes += [page_scene(atlas, page, states, rule) for page in atlas.pages.values() for rule in (None, *page.rules)]
    for scene in scenes:
        assert_readable(scene, 0.85)
        assert [label.text for label in scene.flat.labels if "…" in label.text("en") + label.text("ko")] == []


@pytest.mark.parametrize("name", shipped_ids())
def test_every_rule_stands_after_what_it_requires(name):
    game = tutor.load(name)
    atlas = atlas_of(game.rules)
    assert any(game.rules.graph.subgraph(page.rules).edges for page in atlas.pages.values())
    for page in atlas.pages.values():
        at = {region.id.removeprefix("rule:"): region.points[0] for region in page_scene(atlas, page).flat.regions}
        edges = game.rules.graph.subgraph(page.rules).edges
        assert any(all(at[need][axis] < at[rule][axis] for need, rule in edges) for axis in (0, 1))


def test_a_picked_rule_lights_what_it_builds_on_what_builds_on_it_and_its_exceptions(home):
    requires = {"a": "", "b": "a", "c": "b", "d": "c", "e": "c", "f": "a", "far": "d", "near": "c"}
    extras = {"e": {"overrides": ["c"]}, "far": {"topic": "other"}, "near": {"topic": "other"}}
    topics = [{"id": "all", "title": "All"}, {"id": "other", "title": "Other"}]
    atlas = atlas_of(made_up(home, requires, (), extras, topics=topics).rules)
    names = page_scene(atlas, atlas.page("all"), picked="toy.c").clickable()
    assert sorted(map(str, names.values())) == [
        "Rule a · it builds on this",
        "Rule b · it builds on this",
        "Rule c · picked",
        "Rule d · builds on it",
        "Rule e · an exception to it",
        "Rule f",
        "Rule near · Other · builds on it",
    ]


@pytest.mark.parametrize("topics", [1, 10, 60])
def test_a_game_of_800_rules_is_cut_into_pages_that_can_be_read(home, topics):
    random = Random(topics)
    requires = {f"r{n}": {f"r{random.randrange(max(n - 30, 0), n)}" for _ in range(2 * bool(n))} for n in range(800)}
    title = "An author's very long title, " * 3 + "Unbreakable" * 4
    extras = {
        f"r{n}": {"topic": f"t{n * topics // 800}"} | ({"title": title} if n % 90 == 0 else {}) for n in range(800)
    }
    about = [{"id": f"t{number}", "title": f"Topic {number}"} for number in range(topics)]
    game = made_up(home, requires, (), extras, topics=about)
    atlas, states = atlas_of(game.rules), progress_in(game).states()
    assert sorted(rule for page in atlas.pages.values() for rule in page.rules) == sorted(states)
    assert atlas.sheets
    for sheet in range(len(atlas.sheets)):
        assert_readable(topics_scene(atlas, states, sheet), 1)
    for page in list(atlas.pages.values())[::5]:
        assert_readable(page_scene(atlas, page, states, page.rules[-1]), 0.5)


def test_a_notebook_gets_the_map_as_a_plotly_figure():
    words = " ".join(tutor.rule_map("ferry", "row.cost", lang="ko").data[-1].text)
    assert "급류" in words and "먼저 알 규칙" in words
    assert "Rowing" in tutor.rule_map("ferry").data[-1].text
    with pytest.raises(tutor.TutorError, match="Did you mean 'rowing'"):
        tutor.rule_map("ferry", "rowin")
