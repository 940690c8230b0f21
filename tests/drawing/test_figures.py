import base64
from xml.etree import ElementTree

import pytest
import shapely
from plotly.graph_objects import Figure

import tutor
from tests.drawing.crowding import crowding
from tutor.drawing.chart import chart_alt, chart_figure
from tutor.drawing.display import scene_figure
from tutor.drawing.outlines import hatching
from tutor.drawing.plot import plot_figure
from tutor.engine import Chart, Label, Piece, Region, Scene, Series, box, plain
from tutor.games import shipped_ids
from tutor.rules.pictograms import Pictograms

ALT = plain("a board")


def test_every_kind_of_chart_and_a_scene_are_valid_plotly(ferry):
    series = (Series(plain("a"), (3, -1)), Series(plain("b"), (1, 2), "red"))
    for kind, expected in {"bars": "bar", "stacked": "bar", "lines": "scatter", "waterfall": "waterfall"}.items():
        chart = Chart(plain("title"), tuple(map(plain, "xyz")), series, kind)
        assert [trace.type for trace in Figure(chart_figure(chart, "en")).data] == [expected] * 2
    assert "1번 나루" in ferry.position("jetty").figure("river", lang="ko").data[-1].text


@pytest.mark.parametrize(("kind", "low", "high"), [("bars", -6, 20), ("stacked", -8, 25), ("waterfall", 0, 20)])
def test_charts_side_by_side_share_a_scale_that_holds_them_all(kind, low, high):
    names = tuple(map(plain, "xyz"))
    tall = Chart(ALT, names, (Series(ALT, (20, -6)), Series(ALT, (5, -2))), kind)
    short = Chart(ALT, names, (Series(ALT, (1, 2)),), kind)
    one, other = (chart_figure(each, "en", beside=[tall, short])["layout"]["yaxis"]["range"] for each in (tall, short))
    assert one == other
    assert low - 5 < one[0] <= low and high < one[1] < high + 5


def test_a_waterfall_ends_in_its_total_and_says_so_in_words():
    chart = Chart(
        plain("Score"), tuple(map(plain, ["play", "size", "total"])), (Series(plain("Ann"), (20, -6)),), "waterfall"
    )
    assert chart_alt(chart, "en") == "Score. Ann: play +20, size −6, total 14"


def keys_in(image):
    picture = ElementTree.fromstring(base64.b64decode(image.source.partition(",")[2]))
    return {each.get("data-key") for each in picture.iter()} - {None}


@pytest.mark.parametrize("name", [*shipped_ids(), "ferry"])
def test_every_view_is_a_whole_figure(name):
    game = tutor.load(name)
    views = {view.id: position for position in map(game.position, game.position_files()) for view in position.views()}
    assert len(views) > 1
    for view, position in views.items():
        display = position.display(view)
        if not (display.scene or display.chart):
            continue
        figure = position.figure(view)
        assert isinstance(figure, Figure)
        if display.chart:
            assert len(figure.data) == len(display.chart.series), view
            continue
        scene, keys = display.scene, [key for image in figure.layout.images for key in keys_in(image)]
        for layer in ("pieces", "regions", "icons"):
            assert sum(key.startswith(layer) for key in keys) >= len(getattr(scene, layer)), view
        assert len(figure.data[0].text) >= len(scene.flat.labels), view


def test_a_figures_pieces_lie_over_its_shading_and_its_scenery_under_it():
    shading = Scene(ALT, (Region("seen", box(0, 0, 99, 99)),))
    scene = Scene(ALT, (Region("dock", box(0, 0, 99, 99)),), pieces=(Piece("hero", (50, 50)),), plot=shading)
    layout = Figure(scene_figure(scene, "en", Pictograms())).layout
    # Among things "below", plotly draws the paper's images, then the axes' shapes, then the axes' images.
    assert {each.layer for each in (*layout.images, *layout.shapes)} == {"below"}
    assert {image.xref: keys_in(image) for image in layout.images} == {
        "paper": {"regions dock 1"},
        "x": {"pieces hero 1"},
    }


def test_a_typed_name_stays_text():
    scene = Scene(ALT, labels=(Label((50, 50), plain("<a href='x'>Ann</a>")),))
    assert scene_figure(scene, "en", Pictograms())["data"][-1]["text"] == ["&lt;a href='x'&gt;Ann&lt;/a&gt;"]


def test_regions_share_a_shape_unless_that_would_hide_one():
    def fills(*regions):
        return [shape["fillcolor"] for shape in plot_figure(Scene(ALT, regions), "en")["layout"]["shapes"]]

    left, mat = Region("a", box(0, 0, 10, 10), "red"), Region("b", box(20, 0, 50, 50), "blue")
    assert len(fills(left, mat, Region("c", box(100, 0, 10, 10), "red"))) == 2
    assert len(fills(left, mat, Region("c", box(30, 10, 10, 10), "red"))) == 3


def test_hatching_covers_a_bent_region_and_stays_inside_it():
    corners = ((3, 1), (100, 1), (100, 31), (33, 31), (33, 70), (100, 70), (100, 100), (3, 100))
    region, strokes = shapely.Polygon(corners), shapely.MultiLineString(hatching(corners, 10))
    diagonals = shapely.MultiLineString([((0, at), (at, 0)) for at in range(10, 210, 10)])
    assert region.buffer(0.01).contains(strokes)
    assert strokes.length == pytest.approx(region.intersection(diagonals).length)


def test_crowding_finds_overlap_and_clipping():
    labels = (Label((100, 50), plain("Rooftop")), Label((825, 50), plain("Warehouse")), Label((400, 50), plain("Dock")))
    scene = Scene(ALT, pieces=(Piece("hero", (110, 52), text=plain("H")),), labels=labels)
    assert crowding(scene, "en") == ["'Warehouse' runs off the scene", "'Rooftop' overlaps 'the piece H'"]
