"""Exporting everything, and importing it in another folder."""

import base64
import io
import json
import tracemalloc
import unicodedata
import zipfile

import pytest

from tutor.base import preferences
from tutor.base.errors import TutorError
from tutor.base.paths import save
from tutor.uses.backup.archive import INDEX, pack, unpack
from tutor.uses.backup.restoring import additions, restore
from tutor.uses.house import chosen_house
from tutor.uses.learn.learner import Learner
from tutor.uses.learn.progress import Progress
from tutor.uses.table.pads import Pad
from tutor.uses.visit import Visit

HOUSE = "version: 1\ngame: ferry\nhouse: {}\n"
FILES = {
    "house-rules/ferry/club.yaml": HOUSE.format("Theirs").encode(),
    "plans/ferry/목요일.yaml": "name: 목요일".encode("cp949"),
    "games/pond/game.yaml": b"title: Pond",
    "games/pond/rules.yaml": b"rules: []",
}


@pytest.fixture
def exported(home, ferry, tmp_path, monkeypatch):
    """The user's folder is a new, empty one afterwards."""
    monkeypatch.setenv("TUTOR_HOME", str(old := tmp_path / "old"))
    for name, content in (FILES | {".cookie-secret": b"secret"}).items():
        save(old / name, content)
    Progress(Learner.last().added("Mina"), ferry).record({"row.cost": "good"})
    Pad("ferry", "trip").enter("oars", "3", {})
    preferences.remember("house:ferry", "club")
    content = pack(Learner.last(), Visit())
    monkeypatch.setenv("TUTOR_HOME", str(home))
    return content


def bring(content):
    restore(unpack(content), Learner.last(), Visit())


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def contents(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_everything_arrives_and_a_second_import_adds_nothing(exported, home, ferry):
    assert contents(exported).keys() == {INDEX, *FILES}
    bring(exported)
    assert {name: (home / name).read_bytes() for name in FILES} == FILES
    assert list(Progress(Learner.last().named("Mina"), ferry).history) == ["ferry.row.cost"]
    assert Pad("ferry", "trip").settings == {"oars": "3"} and chosen_house(ferry).name == "Theirs"
    assert not additions(unpack(exported), Learner.last(), Visit())


def test_nothing_here_is_written_over(exported, home, ferry):
    save(home / "house-rules/ferry/club.yaml", HOUSE.format("Mine"))
    save(home / "games/pond/game.yaml", "title: My pond")
    (pad := Pad("ferry", "trip")).enter("oars", "9", {})
    assert additions(unpack(exported), Learner.last(), Visit()).clashes == ["pond"]
    bring(exported)
    assert "Mine" in (home / "house-rules/ferry/club.yaml").read_text() and chosen_house(ferry).name == "Theirs"
    assert [file.name for file in (home / "games/pond").iterdir()] == ["game.yaml"]
    assert not additions(unpack(exported), Learner.last(), Visit())
    assert pad.settings == {"oars": "9"}
    pad.restore()
    assert pad.settings == {"oars": "3"}


def test_the_screen_shows_what_it_will_add_before_it_adds_anything(exported, app, home):
    opened = app("ferry", "en")
    opened.press("data")
    opened.press("data:import", base64.b64encode(exported).decode())
    for line in (
        "Progress for Mina (new answers: 1)",
        "House rules: club",
        "Plans: 목요일",
        "Games: pond",
        "checks: 1",
    ):
        assert line in opened.page.html
    assert not (home / "plans").exists()
    opened.press("data:add")
    assert (home / "plans/ferry/목요일.yaml").exists()


def test_it_opens_after_being_unpacked_and_zipped_again(exported):
    again = {f"export/{name}": content for name, content in contents(exported).items()} | {"__MACOSX/export/._x": b""}
    assert unpack(zipped(again)) == unpack(exported)


@pytest.mark.parametrize(("encoding", "slash"), [("utf-8", "/"), ("cp949", "/"), ("cp949", "\\")])
def test_korean_names_survive_a_zip_program_that_does_not_name_their_encoding(exported, encoding, slash):
    preferences.remember("language", "ko")
    spelt = unicodedata.normalize("NFD" if encoding == "utf-8" else "NFC", "목요일").encode(encoding)
    filler = "X" * len(spelt)
    again = {name.replace("목요일", filler).replace("/", slash): each for name, each in contents(exported).items()}
    assert unpack(zipped(again).replace(filler.encode(), spelt)).files == FILES


def test_a_name_too_long_for_this_system_is_told_before_anything_is_added(exported, home):
    (home / "plans").mkdir(parents=True)
    with pytest.raises(TutorError, match="too long"):
        bring(zipped(contents(exported) | {f"plans/{'가' * 150}.yaml": b"x"}))
    assert not (home / "games").exists()


def test_an_entry_is_not_unpacked_past_the_size_that_it_states(exported):
    content = bytearray(zipped(contents(exported) | {"plans/ferry/big.yaml": bytes(20_000_000)}))
    size = content.rfind(b"PK\x01\x02") + 24
    content[size : size + 4] = (100).to_bytes(4, "little")
    tracemalloc.start()
    try:
        with pytest.raises(TutorError, match="cut short or edited"):
            unpack(bytes(content))
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", ["../x.yaml", "/x.yaml", "plans/../../x", "plans/a\\..\\x", "preferences.json"])
def test_a_file_can_land_only_in_its_own_folders(exported, name):
    assert unpack(zipped(contents(exported) | {name: b"x"})).files == FILES


def test_what_is_no_whole_export_is_refused_with_its_cause(exported):
    parts = contents(exported)
    newer = json.dumps(json.loads(parts[INDEX]) | {"version": 2})
    for content, cause in (
        (b"hello", "not a file from"),
        (zipped({"a.txt": "a"}), "not a file from"),
        (zipped(parts, zipfile.ZIP_LZMA), "not a file from"),
        (exported[:-40], "cut short"),
        (zipped(parts | {INDEX: newer}), "newer"),
        (zipped(parts | {"plans/ferry/big.yaml": bytes(60_000_000)}), "unpacks to over 60 MB"),
    ):
        with pytest.raises(TutorError, match=cause):
            unpack(content)
