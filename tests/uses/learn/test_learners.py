"""Learners' names, and moving their progress between computers."""

import pytest

from tests.stored import V1
from tests.uses.made_up import DAY, Clock
from tutor import TutorError
from tutor.uses.learn.learner import Learner
from tutor.uses.learn.progress import Place, Progress
from tutor.uses.learn.store import FILE, Mark, Store
from tutor.uses.learn.transfer import bring_in, can_undo_import, export, read_export, undo_import

EXPORT = (V1 / "progress.json").read_text(encoding="utf-8")
LESSON = "ferry/rowing"


@pytest.fixture
def me(home):
    return Learner(Store(home / FILE), "", Clock())


def elsewhere(game, later):
    """The export of someone at step 1 with one rule learnt, so many seconds after the tests' now."""
    there = Learner(Store(None), "Ann", Clock())
    there.clock.now += later
    Progress(there, game).record({"turn.roll": "good"}, {f"place:{LESSON}": Place(step=1)})
    return read_export(export(there).encode())


@pytest.mark.parametrize(
    "name",
    ["me", "나", "Me\u3164", "\u041c\u0435", "IAN", "lan", "\uff29an", "I\u0430n", "Ian\ufe0f", "\u1106\u1175\u11ab"],
)
def test_no_two_learners_look_alike(me, name):
    for each in ("Ian", "민"):
        me.added(each)
    with pytest.raises(TutorError, match="looks too much like"):
        me.added(name)
    with pytest.raises(TutorError, match="looks too much like"):
        me.added("Bo").renamed(name)


def test_names_that_differ_are_let_in_and_a_blank_one_is_not(me):
    names = ["Ali", "All", "Zoe", "Zoë", "민아", "미나", "Meg", "나리"]
    assert [me.added(name).name for name in names] == names
    with pytest.raises(TutorError, match="Type a name"):
        me.added(" \u3164")


def test_stored_names_that_look_alike_stay_apart_and_are_numbered(me):
    me.store.write(*(Mark(name, "", "joined", "", 1) for name in ("Me", "Ann", "\u0410nn")))
    assert [str(each.title) for each in me.everyone()] == ["Me", "Ann", "Me (2)", "\u0410nn (2)"]
    assert [me.named(name).name for name in ("", "Me", "me", "\u0410nn")] == ["", "Me", "Me", "\u0410nn"]


def test_a_renamed_learner_keeps_their_progress(me, ferry):
    Progress(me, ferry).record({"turn.roll": "good"}, {f"place:{LESSON}": Place(step=2)})
    progress = Progress(me.renamed("ann").renamed("Ann"), ferry)
    assert (progress.learnt, progress.place(LESSON).step) == ({"ferry.turn.roll"}, 2)
    assert me.store.learners() == ["Ann"]


@pytest.mark.parametrize(("later", "step"), [(-DAY, 3), (60, 1), (1000 * DAY, 3)])
def test_an_import_adds_answers_once_and_the_later_place_stands_unless_it_is_in_the_future(me, ferry, later, step):
    Progress(me, ferry).record({"row.upstream": "again"}, {f"place:{LESSON}": Place(step=3)})
    file = elsewhere(ferry, later)
    for _ in range(2):
        bring_in(file, me)
    progress = Progress(me, ferry)
    assert (len(progress.answers), progress.learnt, progress.place(LESSON).step) == (2, {"ferry.turn.roll"}, step)


def test_undoing_an_import_leaves_what_was_there_and_what_was_done_since(me, ferry):
    Progress(me, ferry).record({"row.upstream": "again"}, {f"place:{LESSON}": Place(step=3)})
    before = export(me)
    bring_in(elsewhere(ferry, 60), me)
    undo_import(me)
    assert export(me) == before and not can_undo_import(me)

    bring_in(elsewhere(ferry, 60), me)
    Progress(me, ferry).record({"row.cost": "good"}, {f"place:{LESSON}": Place(step=2)})
    undo_import(me)
    progress = Progress(me, ferry)
    assert (progress.learnt, progress.place(LESSON).step) == ({"ferry.row.cost"}, 2)


def test_undoing_the_import_that_made_a_learner_unmakes_them(me, ferry):
    bring_in(elsewhere(ferry, 0), ann := me.newcomer("Ann"))
    undo_import(ann)
    assert me.store.learners() == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_that_an_editor_saved_again_is_read(encoding):
    assert read_export(EXPORT.encode(encoding)).learner == "민아"


@pytest.mark.parametrize(
    ("content", "english", "korean"),
    [
        (EXPORT[:-9].encode(), "cut short or edited", "잘렸거나"),
        (EXPORT.replace('"good"', '"grand"').encode(), "cut short or edited", "잘렸거나"),
        (EXPORT.replace('"version": 1', '"version": 2').encode(), "newer", "더 새로운"),
        (b"[]", "not a file that the tutor exported", "튜터에서 내보낸 파일이 아닙니다"),
        (b"", "not a file that the tutor exported", "튜터에서 내보낸 파일이 아닙니다"),
        (b"[" * 100_000, "not a file that the tutor exported", "튜터에서 내보낸 파일이 아닙니다"),
        (bytes(range(256)), "not a file that the tutor exported", "튜터에서 내보낸 파일이 아닙니다"),
        (b" " * 6_000_001, "too large", "6MB"),
    ],
    ids=range(8),
)
def test_a_bad_import_gets_advice_in_either_language(content, english, korean):
    with pytest.raises(TutorError) as raised:
        read_export(content)
    assert english in raised.value.text("en") and korean in raised.value.text("ko")
