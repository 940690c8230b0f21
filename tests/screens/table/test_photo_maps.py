import base64
import io
import json
import re
from html import unescape
from pathlib import Path

import pytest
from PIL import Image

import tutor
from tests.browser.board_photo import MARKS, OUTLINES, WALLS, by_hand, sideways_photo
from tutor.engine import borders_of, codes
from tutor.uses.backup.archive import pack, unpack
from tutor.uses.backup.restoring import additions, restore

DOCS = Path(tutor.__file__).parent.parent / "docs" / "your-map.md"
SQUARE = [(100, 100), (300, 100), (300, 300), (100, 300)]


def jpeg(size=(800, 600), **notes):
    Image.new("RGB", size, "grey").save(file := io.BytesIO(), "JPEG", **notes)
    return file.getvalue()


def words(app):
    return unescape(re.sub(r"<[^>]+>", "", app.page.html))


def begin(app, photo=None):
    app.receive({"type": "go", "address": "/batman/table/maps"})
    app.press("photo:new", base64.b64encode(photo or jpeg()).decode())
    return app


def stroke(app, *path, grip="", reach=14):
    app.press("photo:gesture", json.dumps({"path": path, "grip": grip, "reach": reach}))
    return app.screen.own.tracing if app.screen.own else None


def draw(app, tool, *paths):
    app.press(f"photo:tool:{tool}")
    return [stroke(app, *path) for path in paths][-1]


@pytest.fixture
def editor(app):
    return begin(app("batman", "en"))


@pytest.fixture
def saved(editor):
    draw(editor, "marks", [(100, 300)], [(700, 300)], [(100, 550)])
    draw(editor, "walls", [(400, 200), (400, 400)])
    editor.press("photo:save")
    return editor


def test_the_sight_check_asks_for_a_photo_and_then_opens_on_the_map(app, home):
    first = app("batman", "en")
    first.press("tab:table")
    first.press("form:sight")
    assert "Take or choose a photo" in words(first)
    draw(begin(first), "marks", [(100, 300)], [(700, 300)])
    later = app("batman", "en")
    later.press("tab:table")
    later.press("tab:table")  # again, for its first page
    later.press("form:sight")
    assert later.page.address == "/batman/table/map/my-map-1"


def test_two_taps_give_the_verdict_and_the_line(saved):
    stroke(saved, (104, 297))
    stroke(saved, (690, 305))
    assert "No line of sight from the 1st area to the 2nd area." in words(saved)
    assert "A wall blocks the line." in words(saved)
    assert json.loads(saved.page.figures["photo-line"])["layout"]["shapes"]
    saved.press("photo:to", "3")
    assert "There is line of sight from the 1st area to the 3rd area." in words(saved)
    saved.receive({"type": "connect", "address": saved.page.address, "visit": saved.page.visit})
    assert "from the 1st area to the 3rd area" in words(saved)


def test_the_photo_is_sent_only_when_asked_for_and_is_stored_bare(app, home):
    photo = sideways_photo(800)
    assert Image.open(io.BytesIO(photo)).getexif()
    editor = begin(app("batman", "en"), photo)
    (file,) = home.glob("maps/batman/*.jpg")
    assert not Image.open(file).getexif() and b"Exif" not in file.read_bytes()
    assert "data-jpeg" not in editor.page.html
    editor.press("photo:send")
    assert base64.b64encode(file.read_bytes()).decode() in editor.page.html
    stroke(editor, (50, 50))
    assert "data-jpeg" not in editor.page.html


@pytest.mark.parametrize(
    ("sent", "said"),
    [
        ("", "cannot read"),
        ("not base 64 é", "cannot read"),
        (base64.b64encode(jpeg()[:100]).decode(), "cannot read"),
        (base64.b64encode(jpeg((40, 30))).decode(), "too small"),
        ("large", "60 MB"),
    ],
    ids=range(5),
)
def test_a_bad_picture_is_refused_and_nothing_is_stored(app, home, sent, said):
    start = app("batman", "en")
    start.go("maps", tab="table")
    start.repaint()
    start.press("photo:new", sent)
    assert said in words(start)
    assert not (home / "maps").exists()


@pytest.mark.parametrize(("off", "reach"), [(4, 14), (10, 50)], ids=["mouse", "finger"])
def test_fifteen_areas_take_one_wobbly_stroke_each(editor, off, reach):
    for mark in MARKS:
        stroke(editor, mark, reach=reach)
    editor.press("photo:tool:walls")
    for wall in WALLS:
        stroke(editor, *by_hand(wall, 0, off), reach=reach)
    editor.press("photo:tool:areas")
    for seed, outline in enumerate(OUTLINES):
        tracing = stroke(editor, *by_hand([*outline, outline[0]], seed, off), reach=reach)
    beside = [(n, n + 1) for n in range(1, 16) if n % 5]
    assert list(borders_of(tracing)) == sorted(beside + [(n, n + 5) for n in range(1, 11)])
    assert [ends for ends, border in borders_of(tracing).items() if border.walled != "no"] == [(1, 2), (8, 9), (9, 14)]
    assert [len(wall) for wall in tracing.walls] == [2, 3]


def test_corners_can_be_tapped_out_and_they_snap(editor):
    tracing = draw(editor, "areas", *([corner] for corner in [*SQUARE, (103, 98)]))
    assert list(tracing.areas[1].outline) == SQUARE
    assert "had no sight mark" in words(editor)
    assert draw(editor, "walls", [(304, 97)], [(305, 200)]).walls == (((300, 100), (300, 200)),)
    assert draw(editor, "obstacles", [(500, 500), (450, 420)]).obstacles[0][::2] == ((450, 420), (500, 500))


def test_anything_can_be_dragged_deleted_and_undone(editor):
    draw(editor, "marks", [(200, 200)], [(600, 200)])
    draw(editor, "areas", [SQUARE[0], SQUARE[2]])
    before = draw(editor, "walls", [(300, 100), (300, 300)])
    editor.press("photo:tool:adjust")
    assert stroke(editor, (202, 200), (222, 210), grip="mark:1").areas[1].mark == (220, 210)
    moved = stroke(editor, (300, 100), (350, 80), grip="corner:300,100")
    assert moved.walls[0][0] == moved.areas[1].outline[1] == (350, 80)
    assert stroke(editor, (320, 200), (900, 200), grip="wall:0").walls[0] == ((830, 80), (780, 300))
    editor.press("photo:remove")
    stroke(editor, (150, 150))
    assert stroke(editor, (154, 300), (150, 350), grip="bend").areas[1].outline[3] == (150, 350)
    editor.press("dial:height:more")
    after = editor.screen.own.tracing
    assert (after.walls, after.areas[1].settings) == ((), {"height": "1"})
    editor.press("photo:save")
    editor.press("photo:edit")
    for step, reached in (("undo", before), ("redo", after)):
        for _ in range(6):
            editor.press(f"photo:{step}")
        assert editor.screen.own.tracing == reached


def test_a_stroke_that_makes_no_sense_changes_nothing(editor):
    before = draw(editor, "marks", [(150, 200)], [(250, 200)])
    assert draw(editor, "areas", [SQUARE[0], SQUARE[2]]) == before
    assert "sight marks 1 and 2" in words(editor)
    before = stroke(editor, (100, 100), (200, 300))
    editor.press("photo:tool:adjust")
    assert stroke(editor, (150, 200), (500, 500), grip="mark:1") == before
    assert "must stay inside" in words(editor)
    assert stroke(editor, (1, 1), (9, 9), grip="wall:7") == before


def test_a_border_is_set_and_a_jump_added(editor):
    draw(editor, "areas", [(100, 100), (300, 300)], [(300, 100), (500, 300)], [(600, 100), (800, 300)])
    editor.press("photo:border", "2")
    editor.press("dial:jump:more")
    stroke(editor, (300, 200), grip="border:1/2")
    editor.press("dial:kind", "wall")
    assert editor.screen.own.tracing.borders == {"2/3": {"jump": "1"}, "1/2": {"kind": "wall"}}
    stroke(editor, (700, 150))
    editor.press("photo:remove")
    assert list(editor.screen.own.tracing.borders) == ["1/2"]
    editor.press("photo:save")
    editor.press("photo:lab")
    assert editor.page.address == "/batman/lab/board" and "2nd area" in words(editor)
    assert "the cheapest cost in movement points" in words(editor)
    editor.go()
    editor.repaint()
    editor.press("lab:map", "my-map-1")
    assert editor.page.address == "/batman/lab/board"


def test_a_second_tab_overwrites_nothing(editor, app):
    other = app("batman", "en")
    other.receive({"type": "go", "address": editor.page.address})
    stroke(editor, (100, 100))
    stroke(other, (200, 200))
    assert "changed somewhere else" in words(other)
    assert [area.mark for area in stroke(other, (200, 200)).areas.values()] == [(100, 100), (200, 200)]


def test_a_code_carries_the_map_without_the_photo(saved, app, home, monkeypatch):
    saved.press("photo:edit")
    saved.press("photo:name", "<b>우리</b> {x}")
    saved.press("photo:save")
    code, tracing = re.search(r'data-copy="(TT[^"]+)"', saved.page.html)[1], saved.screen.tracing
    assert set(codes.unpack(code)) == {"game", "name", "size", "areas", "walls"}
    assert tutor.from_code(code).fact("sight", "area-1", "area-2")[0] is False
    monkeypatch.setenv("TUTOR_HOME", str(home / "friend"))
    friend = app("twom", "en")
    friend.press("ask", code)
    stroke(friend, (100, 300))
    stroke(friend, (700, 300))
    assert "A wall blocks the line." in words(friend) and "<b>우리" not in friend.page.html
    friend.press("photo:keep")
    assert (friend.screen.own.tracing, friend.screen.own.photo) == (tracing, "")


def test_the_export_carries_map_and_photo_past_a_map_of_the_same_name(saved, app, home, monkeypatch):
    backup, photo = unpack(pack(saved.learner, saved.visit)), saved.screen.own.jpeg()
    monkeypatch.setenv("TUTOR_HOME", str(home / "elsewhere"))
    other = begin(app("batman", "en"), jpeg((600, 800)))
    assert additions(backup, other.learner, other.visit).things["maps"] == ["my-map-1-2"]
    restore(backup, other.learner, other.visit)
    other.go("map", "my-map-1-2")
    assert photo and other.screen.own.jpeg() == photo


def test_deleting_asks_first_and_keeps_a_photo_that_another_map_has(saved, home):
    begin(saved)
    saved.go("maps")
    saved.repaint()
    for name, left in (("my-map-1", [".jpg", ".yaml"]), ("my-map-2", [])):
        saved.press(f"photo:delete:{name}")
        assert (home / "maps" / "batman" / f"{name}.yaml").exists()
        saved.press("photo:delete")
        assert sorted(file.suffix for file in home.glob("maps/batman/*")) == left


def test_a_map_whose_photo_has_gone_still_works(saved, home, run):
    assert run("check", home / "maps").exit_code == 0
    next(home.glob("maps/batman/*.jpg")).unlink()
    stroke(saved, (100, 300))
    assert "data-photo" not in saved.page.html and "target" in words(saved)
    assert "is not beside this map" in run("check", home / "maps").stdout


def write_example(home, old="", new=""):
    file = home / "maps" / "batman" / "two-rooms.yaml"
    file.parent.mkdir(parents=True)
    example = re.findall(r"```yaml\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)[-1]
    assert old in example
    file.write_text(example.replace(old, new), "utf-8")
    return file


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("version: 1", "version: 2", "newer"),
        ("height: 1", "hieght: 1", "height"),
        ("height: 1", "height: 12", "0 to 9"),
        ("1/2", "1/3", "'1/3'"),
        ("[600, 300]", "[300, 300]", "Sight mark 2"),
        ("[400, 200]", "[400, 700]", "off the photo"),
        ("game: batman", "game: twom", "another game"),
    ],
)
def test_check_and_the_list_name_a_fault(home, run, app, old, new, said):
    result = run("check", write_example(home, old, new))
    assert result.exit_code == 1 and said in result.stdout
    start = app("batman", "en")
    start.receive({"type": "go", "address": "/batman/table/maps"})
    assert said in words(start)


def test_a_lesson_can_name_the_map(home, run):
    write_example(home)
    lesson = home / "lessons" / "batman" / "loft.yaml"
    lesson.parent.mkdir(parents=True)
    lesson.write_text(
        """{version: 1, title: Loft, summary: Climb., minutes: 1, teaches: [move.climb],
        position: {map: two-rooms, state: {figures!: {batman: area-1}}},
        steps: [{do: Climb up., goal: [played move figure=batman to=area-2], solution: [move figure=batman to=area-2],
                 hints: [Tap it.], done: Up.}]}"""
    )
    assert run("check", home, "--json").data["problems"] == []


def test_a_game_in_progress_leads_to_the_map_and_back(saved):
    saved.go("new")
    saved.repaint()
    saved.press("play")
    during = saved.screen.path
    saved.go(*during[:2], "sight")
    saved.repaint()
    assert saved.page.address == "/batman/table/map/my-map-1"
    saved.press("form:back")
    assert saved.screen.path == during


def test_boxes_dragged_over_a_leaning_board_are_still_neighbours(editor):
    # The line between the two areas runs from (320, 100) down to (295, 300).
    tracing = draw(editor, "areas", [(120, 100), (295, 300)], [(320, 100), (495, 300)])
    assert list(borders_of(tracing)) == [(1, 2)]
