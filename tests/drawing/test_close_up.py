"""Parts of scenes, cut out and laid side by side."""

from tutor.base.text import plain
from tutor.drawing.close_up import mounted
from tutor.engine.showing.scene import Label, Piece, Region, Scene, box

ROW = Scene(
    plain("Three cards"),
    regions=tuple(Region(name, box(100 * at, 0, 96, 100)) for at, name in enumerate("abc")),
    pieces=(Piece("on a", (50, 50)), Piece("on b", (150, 50)), Piece("on c", (250, 50))),
    labels=(Label((100, 80), plain("across two cards")),),
)
ENDS = [(0, 0, 104, 100), (196, 0, 300, 100)]


def test_what_lies_between_the_parts_or_across_an_edge_is_left_out():
    scene = mounted([ROW, ROW], ENDS, 2, "en")
    assert scene.ids() == {"a", "c", "on a", "on c"}
    assert not scene.labels
    first, second = (piece.at for piece in scene.pieces)
    assert first[1] == second[1] and 100 < second[0] - first[0] < 120


def test_an_upright_room_stacks_the_parts_and_an_empty_part_keeps_its_place():
    both, one = mounted([ROW, ROW], ENDS, 0.5, "en"), mounted([None, ROW], ENDS, 0.5, "en")
    assert both.height > 200 > both.width
    assert one.pieces == both.pieces[1:]
